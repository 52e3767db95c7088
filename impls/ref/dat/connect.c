/* An endpoint's connection: the active side's calls, disconnecting, and the events of both sides.
 */
#include <errno.h>

#include "impls/ref/dat/face.h"

void connect_on_event(void *context, enum ref_event event, const void *private_data, size_t size)
{
    static const DAT_EVENT_NUMBER numbers[] = {
        [REF_ESTABLISHED] = DAT_CONNECTION_EVENT_ESTABLISHED,
        [REF_REJECTED] = DAT_CONNECTION_EVENT_PEER_REJECTED,
        [REF_REFUSED] = DAT_CONNECTION_EVENT_NON_PEER_REJECTED,
        [REF_UNREACHABLE] = DAT_CONNECTION_EVENT_UNREACHABLE,
        [REF_TIMED_OUT] = DAT_CONNECTION_EVENT_TIMED_OUT,
        [REF_ACCEPT_FAILED] = DAT_CONNECTION_EVENT_ACCEPT_COMPLETION_ERROR,
        [REF_DISCONNECTED] = DAT_CONNECTION_EVENT_DISCONNECTED,
        [REF_BROKEN] = DAT_CONNECTION_EVENT_BROKEN,
    };
    struct ep *ep = context;
    struct queued_event queued = {.event.event_number = numbers[event]};

    if (ep->dying)
        return;
    ep->state = event == REF_ESTABLISHED ? DAT_EP_STATE_CONNECTED : DAT_EP_STATE_DISCONNECTED;
    queued.event.event_data.connect_event_data = (DAT_CONNECTION_EVENT_DATA){
        ep->object.handle, (DAT_COUNT)size, size > 0 ? (void *)private_data : NULL};
    evd_post(ep->links.connect_evd, &queued, true);
    /* This says that the endpoint takes no more of the SRQ's receives. dtestsrq waits for it. */
    if (ep->links.srq && (event == REF_DISCONNECTED || event == REF_BROKEN))
        ia_post_async(ep->object.ia, DAT_ASYNC_ERROR_EP_BROKEN, ep, DAT_EP_OTHER_ERROR);
}

DAT_RETURN check_private_data(DAT_COUNT size, const void *private_data, int position)
{
    if (size < 0 || size > REF_MAX_PRIVATE_DATA)
        return invalid_argument(position);
    return size > 0 && !private_data ? invalid_argument(position + 1) : DAT_SUCCESS;
}

static DAT_RETURN start(struct ep *ep, const union ref_address *peer, DAT_TIMEOUT timeout,
                        DAT_COUNT size, const void *private_data, DAT_QOS qos)
{
    struct ref_connect_attr attr = {
        .local = &ep->object.ia->settings.address,
        .peer = *peer,
        .private_data = private_data,
        .private_size = size,
        .timeout = timeout == DAT_TIMEOUT_INFINITE ? REF_NO_TIMEOUT : timeout,
    };

    if (ep->state != DAT_EP_STATE_UNCONNECTED)
        return ep_wrong_state(ep);
    if (qos != DAT_QOS_BEST_EFFORT)
        return failure(DAT_MODEL_NOT_SUPPORTED, DAT_NO_SUBTYPE);
    if (timeout == 0)
        return failure(DAT_INVALID_PARAMETER, DAT_NO_SUBTYPE);
    ep->state = DAT_EP_STATE_ACTIVE_CONNECTION_PENDING;
    ep->is_active = true;

    int error = ref_connect(ep->endpoint, &attr);

    if (!error)
        return DAT_SUCCESS;
    ep->state = DAT_EP_STATE_UNCONNECTED;
    if (error == -EADDRNOTAVAIL)
        return failure(DAT_INVALID_ADDRESS, DAT_INVALID_ADDRESS_UNREACHABLE);
    return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_DEVICE);
}

static DAT_RETURN ep_connect(DAT_EP_HANDLE handle, DAT_IA_ADDRESS_PTR address,
                             DAT_CONN_QUAL qualifier, DAT_TIMEOUT timeout, DAT_COUNT size,
                             DAT_PVOID private_data, DAT_QOS qos, DAT_CONNECT_FLAGS flags)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);
    union ref_address peer;
    DAT_RETURN status = check_private_data(size, private_data, 5);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (status != DAT_SUCCESS)
        return status;
    if (!address)
        return failure(DAT_INVALID_ADDRESS, DAT_INVALID_ADDRESS_MALFORMED);
    if (address->sa_family != ep->object.ia->settings.address.any.sa_family ||
        !ref_address_copy(&peer, address))
        return failure(DAT_INVALID_ADDRESS, DAT_INVALID_ADDRESS_UNSUPPORTED);
    if (qualifier > UINT16_MAX)
        return invalid_argument(3);
    if (flags & ~(DAT_CONNECT_MULTIPATH_REQUESTED_FLAG | DAT_CONNECT_MULTIPATH_REQUIRED_FLAG))
        return invalid_argument(8);
    if (flags & DAT_CONNECT_MULTIPATH_REQUIRED_FLAG)
        return failure(DAT_MODEL_NOT_SUPPORTED, DAT_NO_SUBTYPE);
    ref_address_set_port(&peer, qualifier);
    return start(ep, &peer, timeout, size, private_data, qos);
}

static DAT_RETURN dup_connect(DAT_EP_HANDLE handle, DAT_EP_HANDLE model_handle, DAT_TIMEOUT timeout,
                              DAT_COUNT size, DAT_PVOID private_data, DAT_QOS qos)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);
    const struct ep *model = object_find(model_handle, DAT_HANDLE_TYPE_EP);
    DAT_RETURN status = check_private_data(size, private_data, 4);

    if (!ep || !model)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (status != DAT_SUCCESS)
        return status;
    /* The peer of a passive endpoint has no qualifier to connect to. */
    if (model->state != DAT_EP_STATE_CONNECTED || !model->is_active)
        return ep_wrong_state(model);
    return start(ep, ref_peer_address(model->endpoint), timeout, size, private_data, qos);
}

static DAT_RETURN disconnect(DAT_EP_HANDLE handle, DAT_CLOSE_FLAGS flags)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (flags != DAT_CLOSE_ABRUPT_FLAG && flags != DAT_CLOSE_GRACEFUL_FLAG)
        return invalid_argument(2);
    switch (ep->state) {
    case DAT_EP_STATE_CONNECTED:
        ep->state = DAT_EP_STATE_DISCONNECT_PENDING;
        break;
    case DAT_EP_STATE_ACTIVE_CONNECTION_PENDING:
    case DAT_EP_STATE_COMPLETION_PENDING:
    case DAT_EP_STATE_DISCONNECT_PENDING:
    case DAT_EP_STATE_DISCONNECTED:
        break;
    default:
        return ep_wrong_state(ep);
    }
    ref_disconnect(ep->endpoint, flags == DAT_CLOSE_GRACEFUL_FLAG);
    return DAT_SUCCESS;
}

static DAT_RETURN reset(DAT_EP_HANDLE handle)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (ep->state != DAT_EP_STATE_DISCONNECTED && ep->state != DAT_EP_STATE_UNCONNECTED)
        return ep_wrong_state(ep);
    ref_endpoint_reset(ep->endpoint);
    ep->state = DAT_EP_STATE_UNCONNECTED;
    return DAT_SUCCESS;
}

void connect_install(DAT_PROVIDER *table)
{
    table->ep_connect_func = ep_connect;
    table->ep_dup_connect_func = dup_connect;
    table->ep_disconnect_func = disconnect;
    table->ep_reset_func = reset;
}
