/* MPA's start-up (RFC 5044 7.1), with the negotiation of RFC 6581 9. */
#include <errno.h>
#include <netinet/tcp.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <unistd.h>

#include "impls/ref/engine/stream.h"

/* RFC 5044 7.1.2, rule 10 */
enum { READY_PATIENCE_MICROSECONDS = 60 * 1000 * 1000 };

_Static_assert(REF_MAX_PRIVATE_DATA == MPA_MAX_PRIVATE_DATA - MPA_ENHANCED_DATA, "RFC 6581 9");

/* Never reads past the frame: what follows it is FPDUs. */
enum frame_progress startup_read_frame(int fd, enum mpa_frame_kind kind, struct frame_buffer *frame)
{
    for (;;) {
        size_t wanted =
            frame->size < MPA_FRAME_HEADER ? MPA_FRAME_HEADER : mpa_frame_size(frame->bytes, kind);

        if (wanted == 0)
            return FRAME_FAILED;
        if (frame->size == wanted)
            return FRAME_WHOLE;

        ssize_t got = recv(fd, frame->bytes + frame->size, wanted - frame->size, 0);

        if (got <= 0)
            return got < 0 && errno == EAGAIN ? FRAME_PARTIAL : FRAME_FAILED;
        frame->size += got;
    }
}

/* A frame is the first thing sent, and small, so a working socket takes it whole. */
static bool send_frame(int fd, const struct frame_buffer *frame)
{
    return send(fd, frame->bytes, frame->size, MSG_NOSIGNAL) == (ssize_t)frame->size;
}

static void prepare_socket(struct ref_endpoint *endpoint, int fd)
{
    socklen_t size = sizeof(endpoint->local);

    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    getsockname(fd, &endpoint->local.any, &size);
}

/* RFC 6581 9.1. Without enhanced data, the depths are for the consumers to agree on. */
static unsigned agreed_ord(const struct ref_endpoint *endpoint, const struct mpa_frame *peers)
{
    unsigned ord = MIN(endpoint->attr.max_reads, REF_MAX_READS);

    return peers->enhanced ? MIN(ord, peers->ird) : ord;
}

/* A Write costs least: it takes no buffer and needs no answer. */
static enum mpa_ready best_ready(unsigned offered)
{
    if (offered & MPA_READY_WRITE || !offered)
        return MPA_READY_WRITE;
    return offered & MPA_READY_READ ? MPA_READY_READ : MPA_READY_SEND;
}

static void report_established(struct ref_endpoint *endpoint, const void *private_data, size_t size)
{
    endpoint->attr.callbacks->event(endpoint->attr.context, REF_ESTABLISHED, private_data, size);
}

/* The responder */

static struct mpa_frame reply_to(const struct mpa_frame *request, unsigned ord)
{
    return (struct mpa_frame){
        .kind = MPA_REPLY,
        .revision = request->revision,
        .crc = request->crc,
        .enhanced = request->enhanced,
        .peer_to_peer = request->peer_to_peer,
        .ready = request->peer_to_peer ? best_ready(request->ready) : 0,
        .ird = request->ord == MPA_DEPTH_UNNEGOTIATED ? MPA_DEPTH_UNNEGOTIATED : REF_MAX_READS,
        .ord = request->ird == MPA_DEPTH_UNNEGOTIATED ? MPA_DEPTH_UNNEGOTIATED : ord,
    };
}

static bool send_reply(int fd, struct mpa_frame *reply, const void *private_data, size_t size)
{
    struct frame_buffer frame;

    reply->private_data = private_data;
    reply->private_size = MIN(size, REF_MAX_PRIVATE_DATA);
    frame.size = mpa_encode_frame(reply, frame.bytes);
    return send_frame(fd, &frame);
}

void startup_reject(int fd, const struct mpa_frame *request, const void *private_data, size_t size)
{
    struct mpa_frame reply = reply_to(request, 0);

    reply.rejected = true;
    send_reply(fd, &reply, private_data, size);
}

static bool initiator_has_left(int fd)
{
    ssize_t got = recv(fd, &(char){0}, 1, MSG_PEEK);

    return got == 0 || (got < 0 && errno != EAGAIN);
}

void startup_accept(struct ref_endpoint *endpoint, int fd, const struct mpa_frame *request,
                    const void *private_data, size_t size)
{
    unsigned ord = agreed_ord(endpoint, request);
    struct mpa_frame reply = reply_to(request, ord);

    reply.crc |= endpoint->attr.crc;
    endpoint->crc = reply.crc;
    endpoint->out.ord = ord;
    endpoint->in.ready_send_due = reply.ready == MPA_READY_SEND;
    prepare_socket(endpoint, fd);
    if (watch_start(&endpoint->watch, endpoint->engine, fd, EPOLLIN, NULL, endpoint) ||
        stream_start(endpoint, reply.peer_to_peer ? AWAITING_READY : ESTABLISHED) ||
        initiator_has_left(fd) || !send_reply(fd, &reply, private_data, size))
        stream_end(endpoint, REF_ACCEPT_FAILED);
    else if (reply.peer_to_peer)
        watch_set_deadline(&endpoint->watch, READY_PATIENCE_MICROSECONDS);
    else
        report_established(endpoint, NULL, 0);
}

/* The initiator */

static enum rdmap_error judge_reply(const struct mpa_frame *reply)
{
    if (reply->ord > REF_MAX_READS && reply->ord != MPA_DEPTH_UNNEGOTIATED)
        return MPA_INSUFFICIENT_IRD;
    return reply->peer_to_peer && !reply->ready ? MPA_NO_MATCHING_READY : RDMAP_OK;
}

/*
 * The responder may not send before it has had an FPDU (RFC 5044 7.1.2, rule 4). Where no "ready"
 * message was negotiated, a zero-length Write frees it all the same, and no consumer notices one.
 */
static int post_ready(struct ref_endpoint *endpoint, const struct mpa_frame *reply)
{
    switch (best_ready(reply->ready)) {
    case MPA_READY_READ:
        endpoint->out.ord = MAX(endpoint->out.ord, 1);
        return endpoint_post_first(endpoint, REF_READ);
    case MPA_READY_SEND:
        return endpoint_post_first(endpoint, REF_SEND);
    default:
        return endpoint_post_first(endpoint, REF_WRITE);
    }
}

static void take_reply(struct ref_endpoint *endpoint)
{
    struct mpa_frame reply = mpa_decode_frame(endpoint->frame.bytes);
    enum rdmap_error error = judge_reply(&reply);

    if (reply.rejected) {
        stream_end_with_data(endpoint, REF_REJECTED, reply.private_data, reply.private_size);
        return;
    }
    if (reply.markers || (reply.revision == 2 && endpoint->attr.mpa_revision == 1) ||
        stream_start(endpoint, AWAITING_REPLY) || post_ready(endpoint, &reply)) {
        stream_end(endpoint, REF_REFUSED);
        return;
    }
    endpoint->crc = endpoint->attr.crc || reply.crc;
    endpoint->out.ord = MAX(endpoint->out.ord, agreed_ord(endpoint, &reply));
    endpoint->out.allowed = true;
    if (error) {
        stream_terminate(endpoint, error, NULL, NULL);
        return;
    }
    endpoint->state = ESTABLISHED;
    report_established(endpoint, reply.private_data, reply.private_size);
    stream_advance(endpoint);
}

static enum ref_event connect_failure(int error)
{
    return error == ECONNREFUSED || error == ECONNRESET ? REF_REFUSED : REF_UNREACHABLE;
}

static void send_request(struct ref_endpoint *endpoint)
{
    int error = 0;

    getsockopt(endpoint->watch.fd, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof(error)});
    if (error || !send_frame(endpoint->watch.fd, &endpoint->frame)) {
        stream_end(endpoint, error ? connect_failure(error) : REF_REFUSED);
        return;
    }
    endpoint->frame.size = 0;
    endpoint->state = AWAITING_REPLY;
    watch_change(&endpoint->watch, EPOLLIN);
}

static void on_initiator_socket(void *owner, uint32_t events)
{
    struct ref_endpoint *endpoint = owner;

    if (!events) {
        stream_end(endpoint, endpoint->state == CONNECTING ? REF_UNREACHABLE : REF_TIMED_OUT);
        return;
    }
    if (endpoint->state == CONNECTING) {
        send_request(endpoint);
        return;
    }

    enum frame_progress progress =
        startup_read_frame(endpoint->watch.fd, MPA_REPLY, &endpoint->frame);

    if (progress == FRAME_WHOLE)
        take_reply(endpoint);
    else if (progress == FRAME_FAILED)
        stream_end(endpoint, REF_REFUSED);
}

static void prepare_request(struct ref_endpoint *endpoint, const struct ref_connect_attr *attr)
{
    bool enhanced = endpoint->attr.mpa_revision != 1;
    struct mpa_frame request = {
        .kind = MPA_REQUEST,
        .revision = enhanced ? 2 : 1,
        .crc = endpoint->attr.crc,
        .enhanced = enhanced,
        .peer_to_peer = true,
        .ready = MPA_READY_SEND | MPA_READY_WRITE | MPA_READY_READ,
        .ird = REF_MAX_READS,
        .ord = MIN(endpoint->attr.max_reads, REF_MAX_READS),
        .private_data = attr->private_data,
        .private_size = attr->private_size,
    };

    endpoint->frame.size = mpa_encode_frame(&request, endpoint->frame.bytes);
}

/* Returns a socket or a negative errno. */
static int open_socket(const struct ref_connect_attr *attr)
{
    int fd = socket(attr->peer.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

    if (fd < 0)
        return -errno;
    /* Once in TIME_WAIT it must not keep its port from siw, which picks ports without asking TCP.
     */
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (!attr->local)
        return fd;
    /* Leave the choice of port to connect(), which can share one between peers. */
    setsockopt(fd, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &(int){1}, sizeof(int));
    if (bind(fd, &attr->local->any, ref_address_size(attr->local)) == 0)
        return fd;

    int error = -errno;

    close(fd);
    return error;
}

int ref_connect(struct ref_endpoint *endpoint, const struct ref_connect_attr *attr)
{
    if (endpoint->state != IDLE)
        return -EISCONN;
    if (attr->private_size > REF_MAX_PRIVATE_DATA)
        return -EMSGSIZE;

    int fd = open_socket(attr);

    if (fd < 0)
        return fd;

    int failure = connect(fd, &attr->peer.any, ref_address_size(&attr->peer)) < 0 ? errno : 0;
    int error = watch_start(&endpoint->watch, endpoint->engine, fd, EPOLLOUT, on_initiator_socket,
                            endpoint);

    if (error)
        return error;
    endpoint->state = CONNECTING;
    endpoint->peer = attr->peer;
    prepare_socket(endpoint, fd);
    prepare_request(endpoint, attr);
    if (failure && failure != EINPROGRESS)
        stream_end(endpoint, connect_failure(failure));
    else if (attr->timeout != REF_NO_TIMEOUT)
        watch_set_deadline(&endpoint->watch, attr->timeout);
    return 0;
}

const union ref_address *ref_local_address(const struct ref_endpoint *endpoint)
{
    return &endpoint->local;
}

const union ref_address *ref_peer_address(const struct ref_endpoint *endpoint)
{
    return &endpoint->peer;
}
