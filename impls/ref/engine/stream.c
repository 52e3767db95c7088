/* The life of a stream after start-up: its socket's events, and its end (RFC 5040 6.2). */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "impls/ref/engine/stream.h"

/* How long a graceful close waits for the peer's. */
enum { CLOSE_PATIENCE_MICROSECONDS = 5 * 1000 * 1000 };

static void on_socket(void *owner, uint32_t events)
{
    struct ref_endpoint *endpoint = owner;

    /* A deadline has passed, or a held stream, which reads nothing, has lost its connection. */
    if (!events || (endpoint->in.held && events & (EPOLLERR | EPOLLHUP))) {
        stream_end(endpoint, endpoint->state == HALF_CLOSED ? REF_DISCONNECTED : REF_BROKEN);
        return;
    }
    if (events & EPOLLRDHUP) {
        endpoint->in.peer_has_closed = true;
        if (endpoint->attr.callbacks->closed_while_held)
            endpoint->attr.callbacks->closed_while_held(endpoint->attr.context);
    }
    if (events & ~EPOLLOUT)
        receive(endpoint);
    if (events & EPOLLOUT || !endpoint->out.blocked || endpoint->in.held)
        stream_advance(endpoint);
}

int stream_start(struct ref_endpoint *endpoint, enum state state)
{
    endpoint->in.buffer = malloc(RECEIVE_BUFFER_SIZE);
    endpoint->out.backlog = malloc(BACKLOG_SIZE);
    if (!endpoint->in.buffer || !endpoint->out.backlog)
        return -ENOMEM;
    STAILQ_INIT(&endpoint->in.responses);
    endpoint->out.max_ulpdu = mpa_max_ulpdu(0);
    endpoint->state = state;
    endpoint->watch.handler = on_socket;
    watch_clear_deadline(&endpoint->watch);
    watch_change(&endpoint->watch, EPOLLIN);
    return 0;
}

void stream_advance(struct ref_endpoint *endpoint)
{
    transmit(endpoint);
    if (!is_streaming(endpoint))
        return;
    if (endpoint->state == DRAINING && STAILQ_EMPTY(&endpoint->requests) &&
        !endpoint->out.blocked) {
        shutdown(endpoint->watch.fd, SHUT_WR);
        endpoint->state = HALF_CLOSED;
        endpoint->out.allowed = false;
        watch_set_deadline(&endpoint->watch, CLOSE_PATIENCE_MICROSECONDS);
    }

    uint32_t while_held = endpoint->in.peer_has_closed ? 0 : EPOLLRDHUP;

    watch_change(&endpoint->watch, (endpoint->in.held ? while_held : EPOLLIN) |
                                       (endpoint->out.blocked ? EPOLLOUT : 0));
}

void stream_release(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;
    struct outbound *out = &endpoint->out;
    size_t unsent = out->backlog_end - out->backlog_start;

    if (endpoint->watch.engine)
        closing_start(endpoint->engine, watch_stop(&endpoint->watch),
                      unsent ? out->backlog + out->backlog_start : NULL, unsent);
    free(out->backlog);
    *out = (struct outbound){0};

    if (in->held)
        TAILQ_REMOVE(&endpoint->receives->held, endpoint, held);
    in->held = false;
    for (struct response *response = STAILQ_FIRST(&in->responses), *next; response;
         response = next) {
        next = STAILQ_NEXT(response, link);
        free(response);
    }
    STAILQ_INIT(&in->responses);
    free(in->buffer);
    in->buffer = NULL;
}

void stream_end_with_data(struct ref_endpoint *endpoint, enum ref_event event,
                          const void *private_data, size_t size)
{
    stream_release(endpoint);
    endpoint->state = ENDED;
    endpoint_flush(endpoint);
    endpoint->attr.callbacks->event(endpoint->attr.context, event, private_data, size);
}

/* A connection that the face never saw established has not broken: it has failed to start. */
void stream_end(struct ref_endpoint *endpoint, enum ref_event event)
{
    if (endpoint->state == AWAITING_READY)
        event = REF_ACCEPT_FAILED;
    else if (endpoint->state == AWAITING_REPLY && event == REF_BROKEN)
        event = REF_REFUSED;
    stream_end_with_data(endpoint, event, NULL, 0);
}

/* RFC 5040 4.8, figure 10, says which errors quote which headers. */
void stream_terminate(struct ref_endpoint *endpoint, enum rdmap_error error,
                      const struct segment *segment, const struct rdmap_read *read)
{
    struct rdmap_terminate terminate = {.error = error};

    if (segment && error != RDMAP_LOCAL_CATASTROPHIC) {
        terminate.has_segment = true;
        terminate.segment = segment->header;
        terminate.segment_size = ddp_header_size(&segment->header) + segment->payload_size;
    }
    if (read && rdmap_is_protection_error(error)) {
        terminate.has_read = true;
        terminate.read = *read;
    }
    if (endpoint->out.allowed)
        transmit_terminate(endpoint, &terminate);
    stream_end(endpoint, REF_BROKEN);
}

bool ref_peer_has_closed(const struct ref_endpoint *endpoint)
{
    struct pollfd socket = {.fd = endpoint->watch.fd, .events = POLLRDHUP};

    return endpoint->watch.engine && poll(&socket, 1, 0) > 0;
}

void ref_disconnect(struct ref_endpoint *endpoint, bool graceful)
{
    if (endpoint->state == IDLE || endpoint->state == ENDED)
        return;
    if (!graceful || endpoint->state < ESTABLISHED) {
        stream_end_with_data(endpoint, REF_DISCONNECTED, NULL, 0);
    } else if (endpoint->state == ESTABLISHED) {
        endpoint->state = DRAINING;
        stream_advance(endpoint);
    }
}

void ref_break(struct ref_endpoint *endpoint)
{
    if (is_streaming(endpoint))
        stream_terminate(endpoint, RDMAP_LOCAL_CATASTROPHIC, NULL, NULL);
}
