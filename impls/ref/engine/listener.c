/* Listening sockets, and the connections that they yield until the face decides on them. */
#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "impls/ref/engine/stream.h"

enum {
    REQUEST_PATIENCE_MICROSECONDS = 60 * 1000 * 1000, /* RFC 5044 7.1.2, rules 8 and 10 */
    SHORTAGE_PAUSE_MICROSECONDS = 100 * 1000,
};

struct arrival {
    struct ref_request request; /* first, so that one leads to the other */
    struct ref_listener *listener;
    LIST_ENTRY(arrival) link;
    struct watch watch; /* until the frame is whole */
    int fd;
    struct frame_buffer frame;
};

struct ref_listener {
    struct watch watch;
    ref_request_handler *handler;
    void *context;
    LIST_HEAD(, arrival) unfinished;
};

/* close() alone would leave the socket alive in a child that the consumer has forked. */
static void hang_up(int fd)
{
    shutdown(fd, SHUT_RDWR);
    close(fd);
}

static void stop_reading(struct arrival *arrival)
{
    LIST_REMOVE(arrival, link);
    watch_stop(&arrival->watch);
}

static void on_arrival_socket(void *owner, uint32_t events)
{
    struct arrival *arrival = owner;
    enum frame_progress progress =
        events ? startup_read_frame(arrival->fd, MPA_REQUEST, &arrival->frame) : FRAME_FAILED;

    if (progress == FRAME_PARTIAL)
        return;
    stop_reading(arrival);
    if (progress == FRAME_FAILED) {
        ref_refuse(&arrival->request);
        return;
    }

    struct mpa_frame frame = mpa_decode_frame(arrival->frame.bytes);

    arrival->request.private_data = frame.private_data;
    arrival->request.private_size = frame.private_size;
    if (frame.markers)
        ref_reject(&arrival->request, NULL, 0);
    else
        arrival->listener->handler(arrival->listener->context, &arrival->request);
}

void ref_listener_adopt(struct ref_listener *listener, int fd)
{
    struct arrival *arrival = calloc(1, sizeof(*arrival));

    if (!arrival) {
        close(fd);
        return;
    }
    if (watch_start(&arrival->watch, listener->watch.engine, fd, EPOLLIN, on_arrival_socket,
                    arrival)) {
        free(arrival);
        return;
    }
    arrival->listener = listener;
    arrival->fd = fd;
    getpeername(fd, &arrival->request.peer.any, &(socklen_t){sizeof(arrival->request.peer)});
    LIST_INSERT_HEAD(&listener->unfinished, arrival, link);
    watch_set_deadline(&arrival->watch, REQUEST_PATIENCE_MICROSECONDS);
    on_arrival_socket(arrival, EPOLLIN);
}

static void on_listening_socket(void *owner, uint32_t events)
{
    struct ref_listener *listener = owner;
    int fd = accept4(listener->watch.fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);

    (void)events;
    /* The connection stays queued, and the socket readable: do not spin on it. */
    if (fd < 0 && (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)) {
        watch_change(&listener->watch, 0);
        watch_set_deadline(&listener->watch, SHORTAGE_PAUSE_MICROSECONDS);
        return;
    }
    watch_change(&listener->watch, EPOLLIN);
    if (fd >= 0)
        ref_listener_adopt(listener, fd);
}

/* Returns a socket or a negative errno. */
static int open_listening_socket(union ref_address *address)
{
    int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    socklen_t size = ref_address_size(address);

    if (fd < 0)
        return -errno;
    /* Connections of an earlier listener must not keep the port. */
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(fd, &address->any, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, &address->any, &size) == 0)
        return fd;

    int error = -errno;

    close(fd);
    return error;
}

int ref_listen(struct ref_engine *engine, union ref_address *address, ref_request_handler *handler,
               void *context, struct ref_listener **created)
{
    struct ref_listener *listener = malloc(sizeof(*listener));

    if (!listener)
        return -ENOMEM;
    *listener = (struct ref_listener){.handler = handler, .context = context};

    int fd = open_listening_socket(address);
    int error =
        fd < 0 ? fd
               : watch_start(&listener->watch, engine, fd, EPOLLIN, on_listening_socket, listener);

    if (error)
        free(listener);
    else
        *created = listener;
    return error;
}

void ref_listener_close(struct ref_listener *listener)
{
    for (struct arrival *arrival = LIST_FIRST(&listener->unfinished), *next; arrival;
         arrival = next) {
        next = LIST_NEXT(arrival, link);
        stop_reading(arrival);
        ref_refuse(&arrival->request);
    }
    hang_up(watch_stop(&listener->watch));
    free(listener);
}

int ref_accept(struct ref_request *request, struct ref_endpoint *endpoint, const void *private_data,
               size_t size)
{
    struct arrival *arrival = (struct arrival *)request;
    struct mpa_frame frame = mpa_decode_frame(arrival->frame.bytes);

    if (endpoint->state != IDLE)
        return -EISCONN;
    if (size > REF_MAX_PRIVATE_DATA)
        return -EMSGSIZE;
    endpoint->peer = request->peer;
    startup_accept(endpoint, arrival->fd, &frame, private_data, size);
    free(arrival);
    return 0;
}

void ref_reject(struct ref_request *request, const void *private_data, size_t size)
{
    struct arrival *arrival = (struct arrival *)request;
    struct mpa_frame frame = mpa_decode_frame(arrival->frame.bytes);

    startup_reject(arrival->fd, &frame, private_data, size);
    ref_refuse(request);
}

void ref_refuse(struct ref_request *request)
{
    struct arrival *arrival = (struct arrival *)request;

    hang_up(arrival->fd);
    free(arrival);
}
