/*
 * Endpoints and the work posted to them. An endpoint is one RDMAP stream at a time, with a queue of
 * requests and a queue of receives. Each queue completes in the order of posting, and every posted
 * piece of work completes exactly once, unless its endpoint or queue is destroyed first.
 */
#ifndef REF_ENDPOINT_H
#define REF_ENDPOINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "impls/ref/engine/engine.h"

enum {
    REF_MAX_MESSAGE = 1 << 30,
    REF_MAX_READS = 128, /* Reads and atomics in flight: every endpoint's IRD, and the most ORD */
};

struct ref_endpoint;
struct ref_receive_queue;

enum ref_operation {
    REF_RECEIVE,
    REF_SEND,
    REF_WRITE,
    REF_READ,
    REF_FETCH_ADD,
    REF_COMPARE_SWAP,
    /* Completes after all earlier requests and before a later one starts, and does nothing. A face
     * binds and invalidates regions in its completion. */
    REF_BARRIER,
};

enum ref_work_flags {
    REF_UNREGISTERED = 1 << 0, /* the segments' addresses are pointers, and their keys unused */
    REF_INLINE = 1 << 1,       /* the same, and the bytes are copied at once (send, write) */
    REF_WITH_DATA = 1 << 2,    /* carries `data` (send, write) */
    REF_SOLICITED = 1 << 3,    /* (send, write with data) */
    REF_INVALIDATE = 1 << 4,   /* disables the peer's region `remote_key` (send) */
    REF_FENCE = 1 << 5,        /* starts once earlier reads and atomics have completed */
    /* A send or write completes when TCP has taken it. With this flag a zero-length Read follows,
     * so it completes when the peer has placed it, and synced it if the region is persistent. */
    REF_DELIVERED = 1 << 6,
};

struct ref_segment {
    uint64_t address;
    uint32_t length;
    uint32_t key;
};

struct ref_work {
    enum ref_operation operation;
    unsigned flags;
    const struct ref_segment *segments; /* a read fills all; an atomic, 8 bytes in host order */
    size_t segment_count;
    uint32_t remote_key;
    uint64_t remote_address;
    uint32_t data;
    uint64_t operand, compare; /* what an atomic adds or swaps in, and what it compares with */

    /* The face's, handed back in the completion. */
    uint64_t cookie;
    uint64_t face_flags;
    void *context;
};

enum ref_status {
    REF_SUCCESS,
    REF_FLUSHED,          /* the stream ended first */
    REF_TOO_LONG,         /* the message did not fit this receive */
    REF_LOCAL_PROTECTION, /* a segment was not, or no longer, accessible */
    REF_BAD_RESPONSE,     /* the peer answered a read or atomic wrongly */
    /* The peer terminated the stream because of this request: */
    REF_REMOTE_ACCESS,
    REF_REMOTE_NOT_READY,
    REF_REMOTE_ERROR,
};

struct ref_completion {
    const struct ref_work *work; /* null for a write's data that took no receive */
    enum ref_status status;
    uint32_t length; /* bytes moved; for REF_TOO_LONG, the least that the message holds */

    /* Of what arrived: */
    bool solicited;
    bool is_write; /* a write's data: `length` is the write's, and the receive is untouched */
    bool has_data, has_invalidated;
    uint32_t data, invalidated_key;
};

/* After any event but the first, the endpoint has ended and all its work has completed. */
enum ref_event {
    REF_ESTABLISHED,
    REF_REJECTED,      /* by the peer's consumer */
    REF_REFUSED,       /* nobody listens, or the start-up failed */
    REF_UNREACHABLE,   /* no TCP connection could be made */
    REF_TIMED_OUT,     /* no reply came */
    REF_ACCEPT_FAILED, /* the initiator left before the connection was complete */
    REF_DISCONNECTED,  /* either side closed */
    REF_BROKEN,        /* a Terminate was sent or received, or TCP failed */
};

/* Each gets the endpoint's `context`. engine.h says what they may do. */
struct ref_callbacks {
    void (*completed)(void *context, const struct ref_completion *completion);
    /* The private data of a reply stays valid until the endpoint connects again or is destroyed. */
    void (*event)(void *context, enum ref_event event, const void *private_data, size_t size);
    /* Optional: a message has claimed a receive. Returning false breaks the connection. */
    bool (*receive_taken)(void *context);
    /* Optional: the peer has closed, but what it sent before is still held for want of a receive.
     */
    void (*closed_while_held)(void *context);
    /* Optional: a Terminate is about to answer what the peer sent. This one may post before it. */
    void (*last_words)(void *context);
};

struct ref_endpoint_attr {
    const struct ref_callbacks *callbacks;
    void *context;
    const void *domain;               /* see struct ref_region_attr */
    const void *group;                /* if not null, regions know the endpoint by this */
    struct ref_receive_queue *shared; /* if not null, receives come from here */
    unsigned max_reads;               /* the ORD to ask for */
    unsigned mpa_revision;            /* 1 or 2, as initiator; a responder answers in kind */
    bool crc;                         /* it is off only if neither side wants it */
    /* With no receive posted, stop reading the stream until one is, and do not terminate it. */
    bool hold_without_receive;
    bool write_data_takes_receive;
    /* A message that is too long fills its receive, and ends the stream only once it is over. */
    bool truncates;
    unsigned denied; /* a set of enum ref_access that the peer lacks, whatever a region allows */
};

int ref_endpoint_create(struct ref_engine *engine, const struct ref_endpoint_attr *attr,
                        struct ref_endpoint **created);

/* A face may change these, `shared` excepted, while the endpoint has no connection. */
struct ref_endpoint_attr *ref_endpoint_attr(struct ref_endpoint *endpoint);

/* Sets `shared` in an endpoint that has had neither a receive nor a connection. */
void ref_endpoint_share_receives(struct ref_endpoint *endpoint, struct ref_receive_queue *shared);

/* Closes the connection and drops all work, with no callback. */
void ref_endpoint_destroy(struct ref_endpoint *endpoint);

/* Lets an endpoint that has ended connect again. */
void ref_endpoint_reset(struct ref_endpoint *endpoint);

/*
 * Posts a copy of `work`; queues have no limit but the face's. Receives can be posted at any time,
 * requests from connect or accept until disconnect (else -ENOTCONN). On an endpoint that has ended
 * both are flushed at once. Segments are checked when they are used. -EMSGSIZE: too many bytes.
 * -EOPNOTSUPP: the work needs a Read, and the ORD is 0.
 */
int ref_post(struct ref_endpoint *endpoint, const struct ref_work *work);

/*
 * Drops, with no callback, the first piece of work with this `context` that has not begun: a
 * receive, which may be the shared queue's, or a request. Returns whether there was one.
 */
bool ref_withdraw(struct ref_endpoint *endpoint, const void *context);

/*
 * Copies between `bytes` and a range of the segments of `work`, in the direction of its operation.
 * Returns false if a segment is not accessible in `domain`.
 */
bool ref_work_copy(struct ref_engine *engine, const void *domain, const struct ref_work *work,
                   uint32_t offset, void *bytes, uint32_t length);

/* How much work has not completed. A shared queue's receive counts once a message has taken it. */
size_t ref_pending_requests(const struct ref_endpoint *endpoint);
size_t ref_pending_receives(const struct ref_endpoint *endpoint);

/* Receives that several endpoints draw on. The queue must outlive them. */
int ref_receive_queue_create(const void *domain, struct ref_receive_queue **created);
void ref_receive_queue_destroy(struct ref_receive_queue *queue);
int ref_receive_queue_post(struct ref_receive_queue *queue, const struct ref_work *work);
size_t ref_receive_queue_length(const struct ref_receive_queue *queue);

#endif
