/*
 * What the runner and a party say about a crowd: thousands of transfers that the party makes and
 * checks by itself. They travel in lanes, each from one endpoint to one peer. Transfer number N of
 * a lane is of the kind and size of slot N modulo the number of slots, so both ends know it.
 */
#ifndef PLUGFEST_MESSAGES_CROWD_H
#define PLUGFEST_MESSAGES_CROWD_H

#include "runner/messages/parts.h"

enum {
    MOST_CROWD_THREADS = 16,
    MOST_CROWD_LANES = 4096,    /* of all parties */
    MOST_CROWD_BUFFERS = 8192,  /* of one party: its lanes' slots, and its receives */
    MOST_CROWD_COUNT = 1 << 22, /* in one lane */
    CROWD_HEADER = 8,           /* bytes that name a transfer, and the least size of one */
};

/* A write is read back; the others are checked as they complete. */
enum crowd_kind {
    CROWD_SEND,
    CROWD_SEND_DATA,
    CROWD_TAGGED,
    CROWD_WRITE,
    CROWD_WRITE_DATA,
    CROWD_READ,
    CROWD_FETCH_ADD,
};
extern const char *const crowd_kind_words[];

static inline bool is_message_kind(enum crowd_kind kind)
{
    return kind <= CROWD_TAGGED;
}

static inline bool is_write_kind(enum crowd_kind kind)
{
    return kind == CROWD_WRITE || kind == CROWD_WRITE_DATA;
}

struct crowd_slot {
    enum crowd_kind kind;
    enum pf_form form;
    enum pf_level level;
    int64_t offset; /* in a lane's memory, at either end */
    int64_t length;
    bool split; /* into two segments */
};

/* One end of a lane. At the far end, `memory` is what its reads and writes reach. */
struct crowd_lane {
    int64_t number;
    const char *endpoint;
    const struct span *memory;
    int64_t thread;
    struct maybe peer;
    const struct remote *remote;
};

/* Receives that are posted in turn: an endpoint's plain ones, or those for the tag of one lane. */
struct crowd_inbox {
    const char *endpoint;
    const struct span *memory;
    int64_t thread;
    int64_t depth;
    struct maybe tag;
    struct maybe peer; /* the sender that they name */
};

struct crowd_queue {
    const char *name;
    struct maybe thread; /* without one, all read it */
};

struct crowd_request {
    int64_t count; /* in each lane */
    int64_t threads;
    int64_t batch;
    bool interrupted;        /* the threads are stopped for a moment, at random places */
    bool data_takes_receive; /* here */
    bool thread_safe;        /* the party's other calls need not wait for the threads */
    struct list slots;
    struct list outbound; /* lanes */
    struct list inbound;
    struct list inboxes;
    struct list queues;
};

struct tally_request {
    int64_t limit; /* transfers that each lane may have started */
    bool deaf;     /* no receive is posted yet */
    bool last;     /* the threads end */
};

/* What can go wrong with a crowd. */
enum crowd_aspect { CROWD_COMPLETE, CROWD_ONCE, CROWD_WHOLE, CROWD_IN_ORDER, CROWD_REFUSED };
extern const char *const crowd_aspect_words[];

struct departure {
    enum crowd_aspect aspect;
    int64_t count;
    const char *first;
    struct report report; /* the status, where there is one */
};

struct tally {
    bool done;    /* up to the limit */
    bool refused; /* some lane's last post said "try again" */
    int64_t started;
    int64_t finished;
    int64_t arrived;
    int64_t awaited;     /* arrivals that are due, up to the limit */
    int64_t loops;       /* of the thread that has made fewest */
    int64_t nanoseconds; /* from its first post to its last completion */
    struct list departures;
};

#endif
