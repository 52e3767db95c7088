/* Inside the engine: its state, and the sockets and deadlines that it waits for. */
#ifndef REF_WATCH_H
#define REF_WATCH_H

#include <stddef.h>
#include <stdint.h>
#include <sys/epoll.h>
#include <sys/queue.h>

#include "impls/ref/engine/engine.h"

/* `events` are epoll's, or 0 if the deadline has passed. The handler may stop any watch. */
typedef void watch_handler(void *owner, uint32_t events);

struct watch {
    struct ref_engine *engine; /* null unless started */
    int fd;
    uint32_t events;
    watch_handler *handler;
    void *owner;
    uint64_t deadline; /* microseconds of CLOCK_MONOTONIC, or 0 */
    LIST_ENTRY(watch) timed;
};

enum { REGION_BUCKETS = 1024, READY_BATCH = 32 };

LIST_HEAD(region_list, ref_region);

struct ref_engine {
    int epoll;
    struct epoll_event ready[READY_BATCH]; /* being handled */
    int ready_count;

    struct watch timer;
    uint64_t timer_expiry; /* or 0 */
    LIST_HEAD(, watch) timed;

    LIST_HEAD(, closing) closings;
    TAILQ_HEAD(, ref_task) tasks;

    struct region_list regions[REGION_BUCKETS]; /* by key */
    struct region_list unsynced;                /* persistent, and written to */
    uint32_t key_count;
};

/* Takes over `fd`, even on failure. */
int watch_start(struct watch *watch, struct ref_engine *engine, int fd, uint32_t events,
                watch_handler *handler, void *owner);
void watch_change(struct watch *watch, uint32_t events);
void watch_set_deadline(struct watch *watch, uint64_t microseconds_from_now);
void watch_clear_deadline(struct watch *watch);
/* Hands the descriptor back. */
int watch_stop(struct watch *watch);

/*
 * Takes over a socket, sends these last bytes and closes it in the background. A plain close()
 * would reset a connection with unread input, and the peer would lose what we sent last.
 */
void closing_start(struct ref_engine *engine, int fd, const void *bytes, size_t size);
void closing_end_all(struct ref_engine *engine);

#endif
