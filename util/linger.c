#include "util/linger.h"

#include <math.h>
#include <sched.h>
#include <stdatomic.h>

#include "util/clock.h"

static const double moment = 200e-6;
/* A yield that takes longer has lost its time to other work. */
static const double longest_yield = 2e-3;
/* Such losses may take this share of the time, and run ahead of it by these seconds. */
static const double loss_share = 0.05;
static const double loss_credit = 10e-3;

/* When the losses so far will be within their share. Threads may overwrite each other's. */
static _Atomic double paid_off_at;

bool lingering_pays(void)
{
    return time_scale() == 1 && (paid_off_at - monotonic_now()) * loss_share < loss_credit;
}

static void give_way(void)
{
    double start = monotonic_now();
    sched_yield();
    double taken = monotonic_now() - start;
    if (taken > longest_yield)
        paid_off_at = fmax(paid_off_at, start) + fmin(taken, loss_credit) / loss_share;
}

int poll_lingering(struct pollfd *fds, nfds_t count, double seconds, double since)
{
    double deadline = monotonic_now() + seconds;
    while (monotonic_now() < fmin(since + moment, deadline) && lingering_pays()) {
        give_way();
        int ready = poll(fds, count, 0);
        if (ready)
            return ready;
    }
    struct timespec pause = to_timespec(fmax(deadline - monotonic_now(), 0));
    return ppoll(fds, count, &pause, NULL);
}
