/* Sockets whose endpoint has ended: they send their last bytes, then wait for the peer's close. */
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "impls/ref/engine/watch.h"

enum { PATIENCE_MICROSECONDS = 10 * 1000 * 1000, DISCARDS_PER_TURN = 256 };

struct closing {
    struct watch watch;
    LIST_ENTRY(closing) link;
    bool peer_closed, closed;
    size_t size, sent;
    uint8_t bytes[];
};

static void discard_input(struct closing *closing)
{
    char unwanted[16384];
    ssize_t got = 1;

    for (int i = 0; i < DISCARDS_PER_TURN && got > 0; i++)
        got = recv(closing->watch.fd, unwanted, sizeof(unwanted), 0);
    if (got == 0 || (got < 0 && errno != EAGAIN))
        closing->peer_closed = true;
}

static void send_last_bytes(struct closing *closing)
{
    if (closing->sent < closing->size) {
        ssize_t sent = send(closing->watch.fd, closing->bytes + closing->sent,
                            closing->size - closing->sent, MSG_NOSIGNAL);

        if (sent >= 0)
            closing->sent += sent;
        else if (errno != EAGAIN)
            closing->sent = closing->size;
    }
    if (closing->sent == closing->size && !closing->closed) {
        shutdown(closing->watch.fd, SHUT_WR);
        closing->closed = true;
    }
}

/* Unless the time is up, `events` is not 0. */
static void on_socket(void *owner, uint32_t events)
{
    struct closing *closing = owner;

    send_last_bytes(closing);
    discard_input(closing);
    if (events && !(closing->closed && closing->peer_closed)) {
        watch_change(&closing->watch,
                     (closing->peer_closed ? 0 : EPOLLIN) | (closing->closed ? 0 : EPOLLOUT));
        return;
    }
    close(watch_stop(&closing->watch));
    LIST_REMOVE(closing, link);
    free(closing);
}

void closing_start(struct ref_engine *engine, int fd, const void *bytes, size_t size)
{
    struct closing *closing = malloc(sizeof(*closing) + size);

    if (!closing) {
        close(fd);
        return;
    }
    *closing = (struct closing){.size = size};
    if (size > 0)
        memcpy(closing->bytes, bytes, size);
    if (watch_start(&closing->watch, engine, fd, EPOLLIN, on_socket, closing)) {
        free(closing);
        return;
    }
    LIST_INSERT_HEAD(&engine->closings, closing, link);
    watch_set_deadline(&closing->watch, PATIENCE_MICROSECONDS);
    on_socket(closing, EPOLLOUT);
}

void closing_end_all(struct ref_engine *engine)
{
    for (struct closing *closing = LIST_FIRST(&engine->closings), *next; closing; closing = next) {
        next = LIST_NEXT(closing, link);
        on_socket(closing, 0);
    }
}
