/*
 * The connection to one agent. A thread of its own reads it, and sorts each message into the
 * mailbox of the party that it names. Open and close on the main thread; the rest is for any.
 * Nothing that arrives is trusted.
 */
#ifndef PLUGFEST_EXECUTE_LINK_H
#define PLUGFEST_EXECUTE_LINK_H

#include <pthread.h>
#include <stdatomic.h>

#include "runner/load/impl.h"

/* Set by a signal handler, or when the output is gone: every wait then ends early. */
extern atomic_bool interrupted;

struct mailbox {
    pthread_mutex_t lock;
    pthread_cond_t arrived;
    json_t *messages; /* all so far; they last until it is closed */
    size_t taken;
    size_t bytes;
};

void mailbox_open(struct mailbox *mailbox);
/* NULL at the deadline, which is on the monotonic clock, or when interrupted. */
const json_t *mailbox_take(struct mailbox *mailbox, double deadline);
void mailbox_close(struct mailbox *mailbox);

struct link;

/* Starts the agent, here or through `via`. If that fails, the link is lost from the start. */
struct link *link_open(const struct impl *impl);
void link_close(struct link *link);

/* A new party's id. When the link is lost, its mailbox gets an `ended` message with the `error`. */
int64_t link_attach(struct link *link, struct mailbox *mailbox);
/* The id of the agent's own answers is 0. */
void link_attach_agent(struct link *link, struct mailbox *mailbox);
void link_detach(struct link *link, int64_t id);

/* Takes the reference. */
void link_send(struct link *link, int64_t id, json_t *message);
/* Gives up on an agent that does not answer. */
void link_abandon(struct link *link, const char *why);
bool link_is_lost(struct link *link);

/* {"op": op} */
json_t *new_request(const char *op);

#endif
