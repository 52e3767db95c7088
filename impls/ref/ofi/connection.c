/* An active endpoint's one connection: fi_cm(3). */
#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/passive.h"

static enum reason failure_of(enum ref_event event)
{
    switch (event) {
    case REF_REJECTED:
        return REASON_REJECTED;
    case REF_REFUSED:
        return REASON_REFUSED;
    case REF_UNREACHABLE:
        return REASON_UNREACHABLE;
    case REF_TIMED_OUT:
        return REASON_TIMED_OUT;
    default:
        return REASON_ABORTED;
    }
}

/* Messages that wait for a receive can still be received after this. */
void connection_report_shutdown(void *context)
{
    struct endpoint *endpoint = context;

    if (endpoint->state == CONNECTED && !endpoint->shutdown_is_reported)
        eq_add_connection(endpoint->eq, FI_SHUTDOWN, &endpoint->handle.fid.fid, NULL, NULL, 0);
    endpoint->shutdown_is_reported = true;
}

/* An end that the application has brought about itself is not reported. */
void connection_changed(void *context, enum ref_event event, const void *data, size_t size)
{
    struct endpoint *endpoint = context;
    struct fid *fid = &endpoint->handle.fid.fid;

    if (endpoint->state >= ENDED)
        return;
    if (event == REF_ESTABLISHED) {
        endpoint->state = CONNECTED;
        endpoint->has_connected = true;
        eq_add_connection(endpoint->eq, FI_CONNECTED, fid, NULL, data, size);
        return;
    }
    if (endpoint->has_connected)
        connection_report_shutdown(endpoint);
    else
        eq_add_error(endpoint->eq, fid, failure_of(event), data, size);
    endpoint->state = ENDED;
}

static int begin_connecting(struct endpoint *endpoint)
{
    int error = endpoint->state > ENABLED ? -FI_EOPBADSTATE : endpoint_enable(endpoint);

    if (error)
        return error;
    name_release(&endpoint->name);
    endpoint->state = CONNECTING;
    return 0;
}

static int end_call(struct endpoint *endpoint, int error)
{
    if (error)
        endpoint->state = ENABLED;
    else
        endpoint->name.address = *ref_local_address(endpoint->stream);
    return error;
}

static int connect_to(struct fid_ep *fid, const void *address, const void *data, size_t size)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);
    struct ref_connect_attr attr = {
        .local = &endpoint->name.address,
        .peer = endpoint->destination,
        .private_data = data,
        .private_size = private_data_size(data, size),
        .timeout = REF_NO_TIMEOUT,
    };

    if (endpoint->request || (address && !ref_address_copy(&attr.peer, address)) ||
        attr.peer.any.sa_family != attr.local->any.sa_family)
        return -FI_EINVAL;

    int error = begin_connecting(endpoint);

    return error ? error : end_call(endpoint, ref_connect(endpoint->stream, &attr));
}

static int accept_request(struct fid_ep *fid, const void *data, size_t size)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);
    int error = endpoint->request ? begin_connecting(endpoint) : -FI_EOPBADSTATE;

    if (error)
        return error;
    error = ref_accept(endpoint->request->pending, endpoint->stream, data,
                       private_data_size(data, size));
    if (!error)
        request_forget(endpoint->request);
    return end_call(endpoint, error);
}

/* The peer may be waiting to hear that what has arrived here was delivered: answer that first. */
static void disconnect(struct endpoint *endpoint, enum endpoint_state state)
{
    bool connected = endpoint->state == CONNECTED;

    endpoint->state = state;
    if (connected && state != CLOSING)
        ref_engine_progress(endpoint->domain->fabric->engine);
    ref_disconnect(endpoint->stream, false);
}

static int shut_down(struct fid_ep *fid, uint64_t flags)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);

    if (flags)
        return -FI_EBADFLAGS;
    if (endpoint->state < CONNECTING)
        return -FI_EOPBADSTATE;
    disconnect(endpoint, ENDED);
    return 0;
}

void connection_close(struct endpoint *endpoint)
{
    disconnect(endpoint, CLOSING);
    if (endpoint->request)
        request_refuse(endpoint->request);
    name_release(&endpoint->name);
}

static int set_name(fid_t fid, void *address, size_t size)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);

    if (endpoint->state > ENABLED || endpoint->request)
        return -FI_EOPBADSTATE;
    return name_set(&endpoint->name, address, size);
}

static int get_name(fid_t fid, void *address, size_t *size)
{
    LOCKED;

    return name_get(&endpoint_of(fid)->name, address, size);
}

static int get_peer(struct fid_ep *fid, void *address, size_t *size)
{
    LOCKED;
    const struct endpoint *endpoint = endpoint_of(fid);

    if (!endpoint->has_connected)
        return -FI_ENOTCONN;
    return address_export(ref_peer_address(endpoint->stream), address, size);
}

struct fi_ops_cm connection_ops = {
    .size = sizeof(connection_ops),
    .setname = set_name,
    .getname = get_name,
    .getpeer = get_peer,
    .connect = connect_to,
    .listen = UNSUPPORTED,
    .accept = accept_request,
    .reject = UNSUPPORTED,
    .shutdown = shut_down,
    .join = UNSUPPORTED,
};
