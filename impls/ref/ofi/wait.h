/* The wait object of a queue or counter, and the threads that sleep on it. */
#ifndef REF_OFI_WAIT_H
#define REF_OFI_WAIT_H

#include "impls/ref/ofi/fabric.h"

struct wait {
    enum fi_wait_obj kind;
    struct ref_engine *engine;
    bool ready; /* there is something to read */
    /* FI_WAIT_FD: an epoll set of the engine's descriptor and `bell`, which follows `ready`. */
    int descriptor, bell;
    LIST_HEAD(, sleeper) sleepers;
    bool interrupted; /* while nobody slept */
};

int wait_open(struct wait *wait, enum fi_wait_obj kind, const struct fabric *fabric);
void wait_close(struct wait *wait);

/* fi_control, and fi_trywait. */
int wait_control(const struct wait *wait, int command, void *argument);
int wait_try(const struct wait *wait);

/* Setting it, even again, makes the sleepers look at their conditions. */
void wait_set_ready(struct wait *wait, bool ready);

/* Ends the sleep of all sleepers, or else of the next. */
int wait_interrupt(struct wait *wait);

/*
 * Makes progress, and sleeps without the lock, until `holds` does. Fails with -FI_ETIMEDOUT after
 * `timeout` milliseconds, unless that is negative, and with -FI_EINTR on a signal or interruption.
 */
int wait_until(struct wait *wait, bool (*holds)(const void *subject), const void *subject,
               int timeout);

/* The same until it is ready; running out of time and being interrupted are not errors. */
int wait_until_ready(struct wait *wait, int timeout);

#endif
