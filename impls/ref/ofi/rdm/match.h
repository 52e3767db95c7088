/* The receiving side: messages that have arrived, receives that were posted, and how they meet. */
#ifndef REF_OFI_RDM_MATCH_H
#define REF_OFI_RDM_MATCH_H

#include "impls/ref/ofi/rdm/link.h"

/* A message, or a write's CQ data, from its envelope to its completion. */
struct arrival {
    TAILQ_ENTRY(arrival) link; /* in its matcher, and then among its sender's pulls */
    struct port *port;
    union ref_address source;
    struct envelope envelope;
    struct inbound *sender; /* while that awaits the last answer */
    uint8_t *bytes;         /* null if they are with the sender alone */
    size_t charge;          /* against the matcher's limit; if not 0, `bytes` is its own copy */
    const void *claim;      /* the context of the peek that has claimed it */

    /* Once it is matched: */
    struct receive *receive;
    uint32_t offset, size;
};

TAILQ_HEAD(arrivals, arrival);

struct receive {
    TAILQ_ENTRY(receive) link;
    struct operation *operation;
    bool tagged;
    uint64_t tag, ignore;
    union ref_address source; /* of the family AF_UNSPEC for any */

    /* FI_MULTI_RECV: */
    uint8_t *start;
    uint32_t used;
    size_t least_room;
    unsigned filling; /* messages that have a place in it, and have not completed */
    bool is_spent, is_cancelled;

    struct ref_work work;
    struct ref_segment segments[];
};

/* Tagged and untagged messages never meet each other's receives: the arrays have one of each. */
struct matcher {
    TAILQ_HEAD(receives, receive) posted[2];
    struct arrivals unexpected[2], claimed;
    size_t charged;
    LIST_HEAD(, port) ports; /* that it serves */
};

static inline struct matcher *matcher_of(const struct endpoint *endpoint)
{
    return (endpoint->shared ? endpoint->shared : endpoint)->matcher;
}

static inline bool takes_many(const struct receive *receive)
{
    return receive->operation->flags & FI_MULTI_RECV;
}

/* match.c */
struct matcher *matcher_create(void);
void matcher_destroy(struct matcher *matcher);
/* Takes over `arrival`, whose bytes are only lent. */
void match_arrival(struct arrival *arrival);
int match_receive(struct endpoint *endpoint, const struct transfer *transfer,
                  const struct ref_work *work, struct operation *operation);
bool match_cancel(struct endpoint *endpoint, const void *context);
/* Drops the messages that can no longer be had from this link, or all that came for this port. */
void match_forget_sender(struct matcher *matcher, const struct inbound *sender);
void match_forget_port(struct port *port);

/* place.c */
/* Gives the message its place in the receive, and returns whether that has room for no other. */
bool place_reserve(struct arrival *arrival, struct receive *receive);
/* Moves the bytes there, now or once they have been pulled, and then calls place_finish(). */
void place_fill(struct arrival *arrival);
/* Completes the receive, if there is one, and frees the arrival. */
void place_finish(struct arrival *arrival, enum reason reason);
/* Reports and frees a receive that takes nothing more, unless messages are still filling it. */
void place_release(struct endpoint *endpoint, struct receive *receive);
void arrival_describe(const struct arrival *arrival, struct completion *completion);
/* Tells the sender, if it still waits, that its operation is complete. */
void arrival_confirm(struct arrival *arrival);
void arrival_free(struct arrival *arrival);

/* inbound.c */
void inbound_answer(struct inbound *in, enum answer_kind kind, const struct arrival *arrival);
void inbound_pull(struct inbound *in, struct arrival *arrival);

#endif
