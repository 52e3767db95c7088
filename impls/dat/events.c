#include "impls/dat/events.h"

#include <stdio.h>
#include <string.h>

#include "impls/dat/memory.h"
#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

/* DAT always names the endpoint, so a wrong handle must not read as "not said". */
static struct object *endpoint_for(DAT_EP_HANDLE handle)
{
    static struct object stranger = {.label = "unknown"};
    struct object *endpoint = object_with_handle(handle);
    host->fact("ep", "%s", label_of_handle(handle));
    return endpoint && endpoint->type == DAT_HANDLE_TYPE_EP ? endpoint : &stranger;
}

static enum pf_opcode opcode_for(unsigned operation)
{
    switch (operation) {
    case DAT_DTO_SEND:
        return PF_OP_SEND;
    case DAT_DTO_RDMA_WRITE:
        return PF_OP_WRITE;
    case DAT_DTO_RDMA_READ:
        return PF_OP_READ;
    case DAT_DTO_RECEIVE:
    case DAT_DTO_RECEIVE_WITH_INVALIDATE:
        return PF_OP_RECEIVE;
    case DAT_DTO_BIND_MW:
        return PF_OP_BIND;
    default:
        return PF_OP_UNKNOWN;
    }
}

static void translate_dto(const DAT_DTO_COMPLETION_EVENT_DATA *data, struct pf_event *event)
{
    event->kind = PF_EVENT_COMPLETION;
    event->status = status_of_completion(data->status);
    event->endpoint = endpoint_for(data->ep_handle);
    event->context = data->user_cookie.as_ptr;
    if (failed(event->status))
        return;
    event->opcode = opcode_for(data->operation);
    event->has_length = true;
    event->length = data->transfered_length;
    host->fact("operation", "%s", word_for(operation_names, data->operation));
}

/* In an extended event it is the extension's type that says what happened. */
static void translate_extension(const DAT_EVENT *native, struct pf_event *event)
{
    DAT_IB_EXTENSION_EVENT_DATA data;
    _Static_assert(offsetof(DAT_IB_EXTENSION_EVENT_DATA, remote_ah) <=
                       sizeof(native->event_extension_data),
                   "the part that is read fits the event");
    memcpy(&data, native->event_extension_data, offsetof(DAT_IB_EXTENSION_EVENT_DATA, remote_ah));
    host->fact("extension_type", "%s", word_for(extension_type_names, data.type));

    /* The header does not say which of a write's two types is the target's. */
    const struct pf_operation *operation = host->operation_of(event->context);
    bool inbound =
        operation ? operation->opcode == PF_OP_RECEIVE : data.type == DAT_IB_RDMA_WRITE_IMMED_DATA;
    switch (data.type) {
    case DAT_IB_FETCH_AND_ADD:
        event->opcode = PF_OP_FETCH_ADD;
        break;
    case DAT_IB_CMP_AND_SWAP:
        event->opcode = PF_OP_COMPARE_SWAP;
        break;
    case DAT_IB_RDMA_WRITE_IMMED:
    case DAT_IB_RDMA_WRITE_IMMED_DATA:
        event->opcode = inbound ? PF_OP_REMOTE_WRITE : PF_OP_WRITE;
        event->has_data = inbound;
        break;
    case DAT_IB_RECV_IMMED_DATA:
        event->opcode = PF_OP_RECEIVE;
        event->has_data = true;
        break;
    default:
        break;
    }
    if (event->has_data)
        event->data = data.val.immed.data;
}

static void translate_bind(const DAT_RMR_BIND_COMPLETION_EVENT_DATA *data, struct pf_event *event)
{
    event->kind = PF_EVENT_COMPLETION;
    event->status = status_of_completion(data->status);
    event->context = data->user_cookie.as_ptr;
    event->opcode = PF_OP_BIND;
    host->fact("rmr", "%s", label_of_handle(data->rmr_handle));
}

static void copy_private_data(const void *data, DAT_COUNT size, struct pf_event *event)
{
    if (!data || size <= 0)
        return;
    event->private_data_size = smaller(size, PF_MAX_PRIVATE_DATA);
    memcpy(event->private_data, data, event->private_data_size);
}

static void keep_private_data(struct object *object, const void *data, const struct pf_event *event)
{
    object->private_data = data;
    object->private_data_size = (DAT_COUNT)event->private_data_size;
    object->private_data_then =
        memcpy(allocate(event->private_data_size), event->private_data, event->private_data_size);
}

struct pf_status query_request(struct object *request, DAT_CR_PARAM *parameters)
{
    memset(parameters, 0, sizeof(*parameters));
    struct pf_status status =
        called(DAT(cr_query, handle_of(request), DAT_CR_FIELD_ALL, parameters));
    if (failed(status))
        return status;
    /* A PSP of the provider's model brings an endpoint of its own. */
    if (parameters->local_ep_handle && !object_with_handle(parameters->local_ep_handle))
        object_add(DAT_HANDLE_TYPE_EP, parameters->local_ep_handle, "provider-ep");
    host->fact("local_ep", "%s", label_of_handle(parameters->local_ep_handle));
    host->fact_number("private_data_size", parameters->private_data_size);
    host->fact_number("has_remote_address", parameters->remote_ia_address_ptr != NULL);
    return status;
}

static void translate_request(const DAT_CR_ARRIVAL_EVENT_DATA *data, struct pf_event *event)
{
    const struct object *point = object_with_handle(data->sp_handle.psp_handle);
    const struct object *listener = point ? point : party.listener;
    host->fact("service_point", "%s", label_of_handle(data->sp_handle.psp_handle));
    host->fact_number("same_conn_qual", listener && listener->qualifier == data->conn_qual);

    struct object *earlier = object_with_label("request");
    if (earlier)
        snprintf(earlier->label, sizeof(earlier->label), "earlier-request");

    event->kind = PF_EVENT_REQUEST;
    event->request = object_add(DAT_HANDLE_TYPE_CR, data->cr_handle, "request");
    DAT_CR_PARAM parameters;
    struct pf_status status = query_request(event->request, &parameters);
    if (failed(status)) {
        event->status = status;
        return;
    }
    copy_private_data(parameters.private_data, parameters.private_data_size, event);
    keep_private_data(event->request, parameters.private_data, event);
}

static void translate_connection(const DAT_EVENT *native, enum pf_event_kind kind,
                                 struct pf_event *event)
{
    const DAT_CONNECTION_EVENT_DATA *data = &native->event_data.connect_event_data;
    struct object *endpoint = endpoint_for(data->ep_handle);
    event->kind = kind;
    event->endpoint = endpoint;
    endpoint->connected = kind == PF_EVENT_ESTABLISHED;
    if (kind != PF_EVENT_ESTABLISHED && native->event_number != DAT_CONNECTION_EVENT_PEER_REJECTED)
        return;
    host->fact_number("private_data_size", data->private_data_size);
    copy_private_data(data->private_data, data->private_data_size, event);
    if (kind == PF_EVENT_ESTABLISHED)
        keep_private_data(endpoint, data->private_data, event);
}

void translate_event(struct object *evd, const DAT_EVENT *native, struct pf_event *event)
{
    const DAT_EVENT_DATA *data = &native->event_data;
    const char *name = word_for(event_names, native->event_number);
    event->status = named_status(PF_OTHER, name);
    host->fact("event", "%s", name);
    host->fact("evd", "%s", label_of(evd));
    host->fact("evd_handle", "%s", label_of_handle(native->evd_handle));

    switch ((int)native->event_number) {
    case DAT_DTO_COMPLETION_EVENT:
    case DAT_IB_DTO_EVENT:
        translate_dto(&data->dto_completion_event_data, event);
        if ((int)native->event_number == DAT_IB_DTO_EVENT && !failed(event->status))
            translate_extension(native, event);
        return;
    case DAT_RMR_BIND_COMPLETION_EVENT:
        translate_bind(&data->rmr_completion_event_data, event);
        return;
    case DAT_CONNECTION_REQUEST_EVENT:
        event->status.code = PF_SUCCESS;
        translate_request(&data->cr_arrival_event_data, event);
        return;
    case DAT_CONNECTION_EVENT_ESTABLISHED:
        event->status.code = PF_SUCCESS;
        translate_connection(native, PF_EVENT_ESTABLISHED, event);
        break;
    case DAT_CONNECTION_EVENT_PEER_REJECTED:
    case DAT_CONNECTION_EVENT_NON_PEER_REJECTED:
    case DAT_CONNECTION_EVENT_ACCEPT_COMPLETION_ERROR:
    case DAT_CONNECTION_EVENT_TIMED_OUT:
    case DAT_CONNECTION_EVENT_UNREACHABLE:
        translate_connection(native, PF_EVENT_REJECTED, event);
        break;
    case DAT_CONNECTION_EVENT_DISCONNECTED:
        event->status.code = PF_SUCCESS;
        translate_connection(native, PF_EVENT_ENDED, event);
        break;
    case DAT_CONNECTION_EVENT_BROKEN:
        translate_connection(native, PF_EVENT_ENDED, event);
        break;
    case DAT_SOFTWARE_EVENT:
        event->kind = PF_EVENT_ASYNC;
        event->status.code = PF_SUCCESS;
        host->fact_number("pointer", (intptr_t)data->software_event_data.pointer);
        break;
    default:
        event->kind = PF_EVENT_ASYNC;
        host->fact("object", "%s", label_of_handle(data->asynch_error_event_data.dat_handle));
        host->fact_number("reason", data->asynch_error_event_data.reason);
        if (native->event_number == DAT_ASYNC_ERROR_EP_BROKEN)
            party.broken = object_with_handle(data->asynch_error_event_data.dat_handle);
        break;
    }
}

static bool poll_evd(struct object *evd, struct pf_event *event)
{
    if (!evd || evd->freed)
        return false;
    DAT_EVENT native;
    memset(&native, UNSET_BYTE, sizeof(native));
    DAT_RETURN result = libdat.evd_dequeue(evd->handle, &native);
    if (DAT_GET_TYPE(result) == DAT_QUEUE_EMPTY)
        return false;

    /* An EVD that has failed, as after an overflow, fails each time. Once is news. */
    bool repeated = evd->broken;
    evd->broken = failed(status_of_return(result));
    if (evd->broken && repeated)
        return false;
    CALLED(result, dat_evd_dequeue, evd->handle, &native);
    if (evd->broken) {
        event->kind = PF_EVENT_ASYNC;
        event->status = called(result);
    } else {
        translate_event(evd, &native, event);
    }
    return true;
}

/* An EP that the async EVD calls broken has ended, whether or not a connection event says so. */
static bool take_broken(struct pf_event *event)
{
    struct object *endpoint = party.broken;
    party.broken = NULL;
    if (!endpoint || !endpoint->connected)
        return false;
    endpoint->connected = false;
    event->kind = PF_EVENT_ENDED;
    event->endpoint = endpoint;
    event->status = named_status(PF_OTHER, word_for(event_names, DAT_ASYNC_ERROR_EP_BROKEN));
    return true;
}

bool poll_queue(void *queue, struct pf_event *event)
{
    if (!party.ia || party.ia->freed)
        return false;
    if (!queue)
        return poll_evd(party.cr_evd, event) || poll_evd(party.connect_evd, event) ||
               take_broken(event) || poll_evd(party.async_evd, event);
    if (!poll_evd(queue, event))
        return false;
    sync_regions();
    return true;
}
