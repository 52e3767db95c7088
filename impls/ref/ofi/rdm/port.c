/* An rdm endpoint's address, and its life from opening to closing. */
#include <stdlib.h>

#include "impls/ref/ofi/rdm/match.h"
#include "impls/ref/ofi/rdm/vector.h"

static void attach(struct port *port, struct vector *vector)
{
    port->vector = vector;
    LIST_INSERT_HEAD(&vector->ports, port, in_vector);
}

int rdm_bind_vector(struct endpoint *endpoint, struct fid *other, uint64_t flags)
{
    struct vector *vector = (struct vector *)other;
    struct port *port = endpoint->port;

    if (!port || port->vector || vector->family != home_of(port)->name.address.any.sa_family)
        return -FI_EINVAL;
    if (vector->domain != endpoint->domain)
        return -FI_EDOMAIN;
    if (flags)
        return -FI_EBADFLAGS;
    attach(port, vector);
    return 0;
}

/* From the moment that the application knows the address. Callers wait until it is enabled. */
static int start_listening(struct endpoint *endpoint)
{
    struct port *port = endpoint->port;

    if (port->listener)
        return 0;
    name_release(&endpoint->name);
    return ref_listen(endpoint->domain->fabric->engine, &endpoint->name.address, inbound_request,
                      port, &port->listener);
}

static void stop_listening(struct port *port)
{
    if (port->listener)
        ref_listener_close(port->listener);
    port->listener = NULL;
    while (!LIST_EMPTY(&port->links))
        link_destroy(LIST_FIRST(&port->links));
}

int rdm_enable(struct endpoint *endpoint)
{
    struct port *port = endpoint->port, *home = home_of(port)->port;
    int error = port->vector || home->vector ? start_listening(home->endpoint) : -FI_ENOAV;
    struct link *link;

    if (error)
        return error;
    if (!port->vector)
        attach(port, home->vector);
    endpoint->state = ENABLED;
    LIST_INSERT_HEAD(&matcher_of(endpoint)->ports, port, in_matcher);
    LIST_FOREACH (link, &home->links, in_port)
        link_ask_for_turn(link);
    return 0;
}

static void close_port(struct port *port)
{
    struct endpoint *endpoint = port->endpoint;

    if (endpoint->state == ENABLED)
        LIST_REMOVE(port, in_matcher);
    endpoint->state = CLOSING;
    stop_listening(port);
    match_forget_port(port);
    if (port->vector)
        LIST_REMOVE(port, in_vector);
    if (endpoint->parent) {
        *port->slot = NULL;
        endpoint->parent->users--;
    }
    free(port->scalable);
    free(port);
}

void rdm_close(struct endpoint *endpoint)
{
    if (endpoint->port)
        close_port(endpoint->port);
    matcher_destroy(endpoint->matcher);
}

int rdm_post(struct endpoint *endpoint, const struct transfer *transfer,
             const struct ref_work *work, struct operation *operation)
{
    if (work->operation == REF_RECEIVE)
        return match_receive(endpoint, transfer, work, operation);
    return outbound_post(endpoint->port, transfer, work, operation);
}

void rdm_cancel(struct endpoint *endpoint, const void *context)
{
    if (!match_cancel(endpoint, context))
        outbound_cancel(endpoint->port, context);
}

static int set_name(fid_t fid, void *bytes, size_t size)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);
    union ref_address address;

    if (endpoint->state != DISABLED || endpoint->parent)
        return -FI_EOPBADSTATE;
    if (!address_import(&address, bytes, size) ||
        address.any.sa_family != endpoint->name.address.any.sa_family)
        return -FI_EINVAL;
    stop_listening(endpoint->port);

    int error = name_set(&endpoint->name, bytes, size);

    return error ? error : start_listening(endpoint);
}

static int get_name(fid_t fid, void *address, size_t *size)
{
    LOCKED;
    struct endpoint *endpoint = home_of(endpoint_of(fid)->port);
    int error = start_listening(endpoint);

    return error ? error : address_export(&endpoint->name.address, address, size);
}

static struct fi_ops_cm port_ops = {
    .size = sizeof(port_ops),
    .setname = set_name,
    .getname = get_name,
    .getpeer = UNSUPPORTED,
    .connect = UNSUPPORTED,
    .listen = UNSUPPORTED,
    .accept = UNSUPPORTED,
    .reject = UNSUPPORTED,
    .shutdown = UNSUPPORTED,
    .join = UNSUPPORTED,
};

int rdm_open(struct endpoint *endpoint)
{
    endpoint->matcher = matcher_create();
    if (!endpoint->matcher)
        return -FI_ENOMEM;
    endpoint->handle.fid.tagged = &tagged_ops;
    endpoint->min_multi_receive = MAX_EAGER;
    if (is_shared_context(endpoint))
        return 0;
    endpoint->port = calloc(1, sizeof(*endpoint->port));
    if (!endpoint->port) {
        matcher_destroy(endpoint->matcher);
        return -FI_ENOMEM;
    }
    endpoint->port->endpoint = endpoint;
    endpoint->handle.fid.cm = &port_ops;
    return 0;
}
