/*
 * A party's share of a crowd. The main thread builds it and reads its counters. Each lane and each
 * inbox is posted to by one worker thread; a completion is checked by whichever thread takes it.
 */
#ifndef PLUGFEST_AGENT_CROWD_H
#define PLUGFEST_AGENT_CROWD_H

#include <pthread.h>
#include <stdatomic.h>

#include "runner/agent/party.h"

enum shot_state {
    SHOT_FREE,
    SHOT_READY,  /* its bytes are in place, but its post was refused */
    SHOT_FLYING, /* posted */
    SHOT_LANDED, /* a receive that its owner has to look at, or a write to read back */
    SHOT_IN_HAND /* its completion is being checked, or it is being read back */
};

/* An operation that is fired again and again. Its address is its context. */
struct shot {
    struct pf_operation operation;
    _Atomic enum shot_state state;
    uint8_t *bytes;
    struct lane *lane; /* NULL for a receive */
    const struct crowd_slot *slot;
    struct shot *write; /* that this one reads back, or NULL */
    struct shot *echo;  /* that reads this one back, or NULL */
    struct inbox *inbox;
    /* Of what it carries. For a receive, the source is NULL unless it took a sound message. */
    struct source *source;
    int64_t number;
};

struct lane {
    const struct crowd_lane *given;
    struct shot **shots; /* by slot */
    int64_t started;
    atomic_int_least64_t unread; /* writes that wait to be read back */
    atomic_bool refused;
    atomic_uchar *fetched; /* a bit for each value that a fetch-add has returned */
};

/* A lane that ends here. */
struct source {
    const struct crowd_lane *given;
    atomic_uchar *arrived; /* a bit for each of its transfers */
    int64_t latest[2];     /* one more than the number of its last plain and tagged message */
    atomic_int_least64_t notices; /* of writes with data */
};

struct inbox {
    const struct crowd_inbox *given;
    struct shot *shots;
    int64_t total; /* of the receives that it will need */
    atomic_int_least64_t posted;
    atomic_int_least64_t retired;
};

struct worker {
    pthread_t thread;
    int64_t index;
    atomic_int_least64_t loops;
};

struct crowd {
    struct crowd_request given;
    const struct pf_meter *calls;
    struct shot *shots;
    size_t shot_count;
    struct lane *lanes;
    struct source *sources;
    struct source *source_numbered[MOST_CROWD_LANES];
    struct inbox *inboxes;
    struct party_object **queues;
    struct worker workers[MOST_CROWD_THREADS];
    int64_t worker_count; /* that run */

    atomic_int_least64_t limit;
    atomic_bool deaf;
    atomic_bool halted; /* an operation has failed, so nothing more is posted */
    atomic_bool ending;
    atomic_int_least64_t started, finished, arrived;
    int64_t began; /* in nanoseconds */
    atomic_int_least64_t last_activity;

    /* Workers share this. Unless the party is thread safe, its main thread takes it alone. */
    pthread_rwlock_t gate;
    atomic_bool gate_wanted;

    pthread_mutex_t lock; /* guards the departures */
    struct {
        int64_t count;
        char first[300];
        struct pf_status status;
    } departures[CROWD_REFUSED];
};

/* There is one at a time. */
extern struct crowd *crowd;

/* How many of a lane's first transfers are of the kinds whose bits are set. */
int64_t crowd_count_of(unsigned kinds, int64_t transfers);

/* crowd_work.c */
void *crowd_work(void *worker);

/* crowd_checks.c */
void crowd_depart(enum crowd_aspect aspect, const struct pf_status *status, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Fills the bytes as only that transfer of that lane does. There are at least CROWD_HEADER. */
void crowd_paint(uint8_t *bytes, size_t length, int64_t lane, int64_t number);
/* The immediate value of a lane. It reads the same in either byte order. */
uint32_t crowd_data(int64_t lane);
void crowd_take(const struct pf_bare_completion *completion);
void crowd_take_outbound(struct shot *shot);
/* In the order of posting, once a receive has completed. */
void crowd_check_order(const struct shot *receive);

const struct crowd_slot *crowd_slot_of(int64_t number);
/* Such as "send 17 of lane 2, of 64 bytes". */
struct crowd_name {
    char text[80];
};
struct crowd_name crowd_name_of(int64_t lane, int64_t number);

#endif
