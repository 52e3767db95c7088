/* The messages for one session, from a link's thread to the session's. */
#ifndef PLUGFEST_EXECUTE_MAILBOX_H
#define PLUGFEST_EXECUTE_MAILBOX_H

#include <pthread.h>
#include <stdatomic.h>

#include "util/json.h"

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
/* Takes the reference. False if the mailbox is over its limit. */
bool mailbox_put(struct mailbox *mailbox, json_t *message, size_t bytes);
/* NULL at the deadline, which is on the monotonic clock, or when interrupted. */
const json_t *mailbox_take(struct mailbox *mailbox, double deadline);
void mailbox_close(struct mailbox *mailbox);

/* {"op": op} */
json_t *new_request(const char *op);

#endif
