/* Making and ending connections. Addresses are IPv4 or IPv6, with their port. */
#ifndef REF_CONNECTION_H
#define REF_CONNECTION_H

#include <netinet/in.h>

#include "impls/ref/engine/endpoint.h"

enum { REF_MAX_PRIVATE_DATA = 508 };

#define REF_NO_TIMEOUT UINT64_MAX

union ref_address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

socklen_t ref_address_size(const union ref_address *address);
uint16_t ref_address_port(const union ref_address *address);
void ref_address_set_port(union ref_address *address, uint16_t port);
/* These two return false for anything but a numeric IPv4 or IPv6 address. */
bool ref_address_copy(union ref_address *address, const struct sockaddr *from);
bool ref_address_parse(union ref_address *address, const char *text);

struct ref_listener;

/* A connection request. The face reads these fields, and ends it with one of three calls. */
struct ref_request {
    union ref_address peer;
    const void *private_data;
    size_t private_size;
};

typedef void ref_request_handler(void *context, struct ref_request *request);

/* With port 0 the system picks one, and `address` is updated. */
int ref_listen(struct ref_engine *engine, union ref_address *address, ref_request_handler *handler,
               void *context, struct ref_listener **created);

/* Starts MPA as the responder on a non-blocking stream socket that was connected elsewhere. */
void ref_listener_adopt(struct ref_listener *listener, int fd);

/* The handler may call this. Requests that it was given stay valid. */
void ref_listener_close(struct ref_listener *listener);

/*
 * The endpoint must be new or reset (else -EISCONN), and may belong to another engine than the
 * listener. On success the request is gone, and the outcome is an event.
 */
int ref_accept(struct ref_request *request, struct ref_endpoint *endpoint, const void *private_data,
               size_t size);

/* The initiator sees REF_REJECTED and the private data, of at most REF_MAX_PRIVATE_DATA bytes. */
void ref_reject(struct ref_request *request, const void *private_data, size_t size);

/* The initiator sees REF_REFUSED, as if nobody had listened. */
void ref_refuse(struct ref_request *request);

struct ref_connect_attr {
    const union ref_address *local; /* may be null */
    union ref_address peer;
    const void *private_data;
    size_t private_size;
    uint64_t timeout; /* microseconds, or REF_NO_TIMEOUT */
};

/* The endpoint must be new or reset (else -EISCONN). On success the outcome is an event. */
int ref_connect(struct ref_endpoint *endpoint, const struct ref_connect_attr *attr);

/* The ends of the latest connection. */
const union ref_address *ref_local_address(const struct ref_endpoint *endpoint);
const union ref_address *ref_peer_address(const struct ref_endpoint *endpoint);

/* Whether TCP has seen the peer close or vanish, even if progress has not come to that yet. */
bool ref_peer_has_closed(const struct ref_endpoint *endpoint);

/*
 * Ends a connection, or the making of one, with REF_DISCONNECTED. That happens at once, unless
 * `graceful` is set on an established one: then posted requests go first, and the peer's close is
 * awaited. Without a connection this does nothing.
 */
void ref_disconnect(struct ref_endpoint *endpoint, bool graceful);

/* Ends an established connection with a Terminate and REF_BROKEN. */
void ref_break(struct ref_endpoint *endpoint);

#endif
