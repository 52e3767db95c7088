/* The passive side: public and reserved service points, and their connection requests. */
#include <errno.h>

#include "impls/ref/dat/face.h"

struct service_point {
    struct object object;
    DAT_CONN_QUAL qualifier; /* the TCP port */
    DAT_PSP_FLAGS flags;
    DAT_EVD_HANDLE evd_handle;
    DAT_EP_HANDLE ep_handle; /* an RSP's */
    /* Null once an RSP has had its request: */
    struct ref_listener *listener;
    struct evd *evd;
    struct ep *reserved;
};

struct cr {
    struct object object;
    struct ref_request *request; /* null once it is answered */
    struct ep *ep;               /* the RSP's, or the one that the provider made; may be null */
};

bool service_point_is_spent(const struct object *object)
{
    return !((const struct service_point *)object)->listener;
}

static void stop_listening(struct service_point *point)
{
    if (point->listener)
        ref_listener_close(point->listener);
    if (point->reserved)
        point->reserved->state = DAT_EP_STATE_UNCONNECTED;
    object_release(point->evd);
    point->listener = NULL;
    point->evd = NULL;
    point->reserved = NULL;
}

void service_point_destroy(struct object *object)
{
    stop_listening((struct service_point *)object);
    object_destroy(object);
}

void cr_destroy(struct object *object)
{
    struct cr *cr = (struct cr *)object;

    if (cr->request)
        ref_refuse(cr->request);
    if (cr->ep && cr->ep->state == DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING)
        ep_destroy(&cr->ep->object);
    else if (cr->ep)
        cr->ep->state = DAT_EP_STATE_UNCONNECTED;
    object_destroy(object);
}

static void announce(const struct service_point *point, const struct cr *cr)
{
    struct queued_event queued = {.event.event_number = DAT_CONNECTION_REQUEST_EVENT};

    queued.event.event_data.cr_arrival_event_data = (DAT_CR_ARRIVAL_EVENT_DATA){
        .sp_handle.psp_handle = point->object.handle,
        .local_ia_address_ptr = &point->object.ia->settings.address.any,
        .conn_qual = point->qualifier,
        .cr_handle = cr->object.handle,
    };
    evd_post(point->evd, &queued, true);
}

static void on_request(void *context, struct ref_request *request)
{
    struct service_point *point = context;
    struct ia *ia = point->object.ia;
    /* dat_psp_create(3DAT): the EVD's length is the backlog. */
    bool has_room = point->evd->count < point->evd->length;
    struct cr *cr = has_room ? ia_create_object(ia, DAT_HANDLE_TYPE_CR, sizeof(*cr)) : NULL;

    if (!cr) {
        ref_refuse(request);
        return;
    }
    cr->request = request;
    if (point->flags == DAT_PSP_PROVIDER_FLAG) {
        cr->ep = ep_create(ia, NULL);
        if (!cr->ep) {
            cr_destroy(&cr->object);
            return;
        }
        cr->ep->state = DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING;
    }
    announce(point, cr);
    if (point->reserved) {
        cr->ep = point->reserved;
        stop_listening(point);
        cr->ep->state = DAT_EP_STATE_PASSIVE_CONNECTION_PENDING;
    }
}

static DAT_RETURN listen_failure(int error, bool any_port)
{
    if (error == -EADDRINUSE)
        return failure(any_port ? DAT_CONN_QUAL_UNAVAILABLE : DAT_CONN_QUAL_IN_USE, DAT_NO_SUBTYPE);
    if (error == -EACCES)
        return invalid_argument(2);
    if (error == -EADDRNOTAVAIL)
        return failure(DAT_INVALID_ADDRESS, DAT_INVALID_ADDRESS_UNREACHABLE);
    return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_DEVICE);
}

/* A qualifier of 0 is replaced by a free one. With an endpoint, this makes an RSP. */
static DAT_RETURN create(struct ia *ia, DAT_CONN_QUAL *qualifier, DAT_EVD_HANDLE evd_handle,
                         DAT_PSP_FLAGS flags, struct ep *reserved, DAT_HANDLE *created)
{
    struct evd *evd = object_find_in(ia, evd_handle, DAT_HANDLE_TYPE_EVD);

    if (!evd || !(evd->flags & DAT_EVD_CR_FLAG))
        return invalid_handle(ia ? DAT_INVALID_HANDLE_EVD_CR : DAT_INVALID_HANDLE_IA);
    if (!qualifier || *qualifier > UINT16_MAX)
        return invalid_argument(2);
    if (flags != DAT_PSP_CONSUMER_FLAG && flags != DAT_PSP_PROVIDER_FLAG)
        return invalid_argument(4);
    if (!created)
        return invalid_argument(5);

    union ref_address address = ia->settings.address;
    struct service_point *point =
        ia_create_object(ia, reserved ? DAT_HANDLE_TYPE_RSP : DAT_HANDLE_TYPE_PSP, sizeof(*point));

    if (!point)
        return out_of_memory();
    ref_address_set_port(&address, *qualifier);

    int error = ref_listen(ia->engine, &address, on_request, point, &point->listener);

    if (error) {
        object_destroy(&point->object);
        return listen_failure(error, *qualifier == 0);
    }
    point->qualifier = *qualifier = ref_address_port(&address);
    point->flags = flags;
    point->evd = evd;
    point->evd_handle = evd_handle;
    point->reserved = reserved;
    point->ep_handle = handle_of(reserved);
    object_use(evd);
    *created = point->object.handle;
    return DAT_SUCCESS;
}

static DAT_RETURN psp_create(DAT_IA_HANDLE ia, DAT_CONN_QUAL qualifier, DAT_EVD_HANDLE evd,
                             DAT_PSP_FLAGS flags, DAT_PSP_HANDLE *created)
{
    LOCKED;

    return create(object_find(ia, DAT_HANDLE_TYPE_IA), qualifier ? &qualifier : NULL, evd, flags,
                  NULL, created);
}

static DAT_RETURN psp_create_any(DAT_IA_HANDLE ia, DAT_CONN_QUAL *qualifier, DAT_EVD_HANDLE evd,
                                 DAT_PSP_FLAGS flags, DAT_PSP_HANDLE *created)
{
    LOCKED;

    if (qualifier)
        *qualifier = 0;
    return create(object_find(ia, DAT_HANDLE_TYPE_IA), qualifier, evd, flags, NULL, created);
}

static DAT_RETURN rsp_create(DAT_IA_HANDLE ia_handle, DAT_CONN_QUAL qualifier,
                             DAT_EP_HANDLE ep_handle, DAT_EVD_HANDLE evd, DAT_RSP_HANDLE *created)
{
    LOCKED;
    struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);
    struct ep *ep = object_find_in(ia, ep_handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(ia ? DAT_INVALID_HANDLE_EP : DAT_INVALID_HANDLE_IA);
    if (ep->state != DAT_EP_STATE_UNCONNECTED)
        return ep_wrong_state(ep);

    DAT_RETURN status =
        create(ia, qualifier ? &qualifier : NULL, evd, DAT_PSP_CONSUMER_FLAG, ep, created);

    if (status == DAT_SUCCESS)
        ep->state = DAT_EP_STATE_RESERVED;
    return status;
}

static DAT_RETURN psp_query(DAT_PSP_HANDLE handle, DAT_PSP_PARAM_MASK mask, DAT_PSP_PARAM *param)
{
    LOCKED;
    const struct service_point *psp = object_find(handle, DAT_HANDLE_TYPE_PSP);
    DAT_RETURN status =
        psp ? check_query(mask, DAT_PSP_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_PSP);

    if (status == DAT_SUCCESS)
        *param = (DAT_PSP_PARAM){ia_consumer_handle(psp->object.ia), psp->qualifier,
                                 psp->evd_handle, psp->flags};
    return status;
}

static DAT_RETURN rsp_query(DAT_RSP_HANDLE handle, DAT_RSP_PARAM_MASK mask, DAT_RSP_PARAM *param)
{
    LOCKED;
    const struct service_point *rsp = object_find(handle, DAT_HANDLE_TYPE_RSP);
    DAT_RETURN status =
        rsp ? check_query(mask, DAT_RSP_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_RSP);

    if (status == DAT_SUCCESS)
        *param = (DAT_RSP_PARAM){ia_consumer_handle(rsp->object.ia), rsp->qualifier,
                                 rsp->evd_handle, rsp->ep_handle};
    return status;
}

static DAT_RETURN free_point(DAT_HANDLE handle, DAT_HANDLE_TYPE type, DAT_RETURN_SUBTYPE which)
{
    LOCKED;
    struct object *point = object_find(handle, type);

    if (!point)
        return invalid_handle(which);
    service_point_destroy(point);
    return DAT_SUCCESS;
}

static DAT_RETURN psp_free(DAT_PSP_HANDLE handle)
{
    return free_point(handle, DAT_HANDLE_TYPE_PSP, DAT_INVALID_HANDLE_PSP);
}

static DAT_RETURN rsp_free(DAT_RSP_HANDLE handle)
{
    return free_point(handle, DAT_HANDLE_TYPE_RSP, DAT_INVALID_HANDLE_RSP);
}

static DAT_RETURN cr_query(DAT_CR_HANDLE handle, DAT_CR_PARAM_MASK mask, DAT_CR_PARAM *param)
{
    LOCKED;
    const struct cr *cr = object_find(handle, DAT_HANDLE_TYPE_CR);
    DAT_RETURN status =
        cr ? check_query(mask, DAT_CR_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_CR);

    if (status != DAT_SUCCESS)
        return status;
    *param = (DAT_CR_PARAM){
        .remote_ia_address_ptr = &cr->request->peer.any,
        .remote_port_qual = ref_address_port(&cr->request->peer),
        .private_data_size = (DAT_COUNT)cr->request->private_size,
        .private_data = cr->request->private_size > 0 ? (void *)cr->request->private_data : NULL,
        .local_ep_handle = handle_of(cr->ep),
    };
    return DAT_SUCCESS;
}

static DAT_RETURN cr_accept(DAT_CR_HANDLE handle, DAT_EP_HANDLE ep_handle, DAT_COUNT size,
                            DAT_PVOID private_data)
{
    LOCKED;
    struct cr *cr = object_find(handle, DAT_HANDLE_TYPE_CR);

    if (!cr)
        return invalid_handle(DAT_INVALID_HANDLE_CR);

    struct ep *ep =
        ep_handle ? object_find_in(cr->object.ia, ep_handle, DAT_HANDLE_TYPE_EP) : cr->ep;
    DAT_RETURN status = check_private_data(size, private_data, 3);

    if (!ep || (cr->ep && ep != cr->ep))
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (!cr->ep && ep->state != DAT_EP_STATE_UNCONNECTED)
        return ep_wrong_state(ep);
    if (status != DAT_SUCCESS)
        return status;
    ep->state = DAT_EP_STATE_COMPLETION_PENDING;
    ep->is_active = false;
    ref_accept(cr->request, ep->endpoint, private_data, size);
    object_destroy(&cr->object);
    return DAT_SUCCESS;
}

static DAT_RETURN cr_reject(DAT_CR_HANDLE handle, DAT_COUNT size, DAT_PVOID private_data)
{
    LOCKED;
    struct cr *cr = object_find(handle, DAT_HANDLE_TYPE_CR);
    DAT_RETURN status =
        cr ? check_private_data(size, private_data, 2) : invalid_handle(DAT_INVALID_HANDLE_CR);

    if (status != DAT_SUCCESS)
        return status;
    ref_reject(cr->request, private_data, size);
    cr->request = NULL;
    cr_destroy(&cr->object);
    return DAT_SUCCESS;
}

static struct service_point *find_listening(const struct ia *ia, DAT_HANDLE_TYPE type,
                                            DAT_CONN_QUAL qualifier)
{
    struct object *object;

    LIST_FOREACH (object, &ia->objects[type], link) {
        struct service_point *point = (struct service_point *)object;

        if (point->listener && point->qualifier == qualifier)
            return point;
    }
    return NULL;
}

static DAT_RETURN cr_handoff(DAT_CR_HANDLE handle, DAT_CONN_QUAL qualifier)
{
    LOCKED;
    struct cr *cr = object_find(handle, DAT_HANDLE_TYPE_CR);

    if (!cr)
        return invalid_handle(DAT_INVALID_HANDLE_CR);

    struct ref_request *request = cr->request;
    struct service_point *point = find_listening(cr->object.ia, DAT_HANDLE_TYPE_PSP, qualifier);

    if (!point)
        point = find_listening(cr->object.ia, DAT_HANDLE_TYPE_RSP, qualifier);
    if (!point)
        return invalid_argument(2);
    cr->request = NULL;
    cr_destroy(&cr->object);
    on_request(point, request);
    return DAT_SUCCESS;
}

void service_point_install(DAT_PROVIDER *table)
{
    table->psp_create_func = psp_create;
    table->psp_create_any_func = psp_create_any;
    table->psp_query_func = psp_query;
    table->psp_free_func = psp_free;
    table->rsp_create_func = rsp_create;
    table->rsp_query_func = rsp_query;
    table->rsp_free_func = rsp_free;
    table->cr_query_func = cr_query;
    table->cr_accept_func = cr_accept;
    table->cr_reject_func = cr_reject;
    table->cr_handoff_func = cr_handoff;
}
