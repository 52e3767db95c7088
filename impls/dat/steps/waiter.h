/*
 * A call of dat_evd_wait() or dat_cno_wait(), on the main thread or on the party's one other
 * thread. That thread calls only the provider. Everything here is for the main thread.
 */
#ifndef DAT_ADAPTER_WAITER_H
#define DAT_ADAPTER_WAITER_H

#include "impls/dat/objects.h"

struct wait {
    struct object *on; /* an EVD or a CNO */
    bool on_cno;
    DAT_TIMEOUT timeout;
    DAT_COUNT threshold;

    DAT_RETURN result;
    DAT_EVENT event;
    DAT_COUNT nmore;
    DAT_EVD_HANDLE notified;
    bool timeout_passed;
};

/* How long, in microseconds, to wait for what should be there at once. */
DAT_TIMEOUT patience(void);
int64_t microseconds_now(void);

void wait_here(struct wait *wait, enum native_manner manner);

/* Returns once the thread sleeps or is done. False if it cannot start, or one runs already. */
bool waiter_start(const struct wait *wait);
/* The finished wait, or NULL if there was none. */
const struct wait *waiter_join(void);

#endif
