#include "impls/dat/steps/waiter.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "impls/dat/events.h"

/* Below the time after which the runner takes a call for hung. */
enum { PATIENCE_MICROSECONDS = 3500000, LARGEST_TIME_SCALE = 100 };

static struct {
    pthread_t thread;
    bool started;
    _Atomic pid_t id;
    atomic_bool done;
    struct wait wait;
} waiter;

DAT_TIMEOUT patience(void)
{
    const char *variable = getenv("PLUGFEST_TIME_SCALE");
    double scale = variable ? strtod(variable, NULL) : 1;
    return (DAT_TIMEOUT)(PATIENCE_MICROSECONDS *
                         (scale > 1 && scale <= LARGEST_TIME_SCALE ? scale : 1));
}

int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void wait_here(struct wait *wait, enum native_manner manner)
{
    memset(&wait->event, UNSET_BYTE, sizeof(wait->event));
    memset(&wait->nmore, UNSET_BYTE, sizeof(wait->nmore));
    memset(&wait->notified, UNSET_BYTE, sizeof(wait->notified));
    int64_t start = microseconds_now();
    if (wait->on_cno)
        wait->result =
            DAT_AS(manner, cno_wait, handle_of(wait->on), wait->timeout, &wait->notified);
    else
        wait->result = DAT_AS(manner, evd_wait, handle_of(wait->on), wait->timeout, wait->threshold,
                              &wait->event, &wait->nmore);
    /* With room for a timer that rounds down. */
    wait->timeout_passed = microseconds_now() - start >= wait->timeout / 4 * 3;
}

static void *run(void *unused)
{
    waiter.id = gettid();
    wait_here(&waiter.wait, NATIVE_BARE);
    waiter.done = true;
    return unused;
}

static bool is_running(pid_t thread)
{
    char text[512];
    snprintf(text, sizeof(text), "/proc/self/task/%d/stat", thread);
    FILE *file = fopen(text, "re");
    if (!file)
        return false;
    const char *name_end = fgets(text, sizeof(text), file) ? strrchr(text, ')') : NULL;
    fclose(file);
    return name_end && strncmp(name_end, ") S", 3) != 0;
}

bool waiter_start(const struct wait *wait)
{
    if (waiter.started)
        return false;
    waiter.wait = *wait;
    waiter.id = 0;
    waiter.done = false;
    if (wait->on_cno)
        CALLED_ASIDE(dat_cno_wait, handle_of(wait->on), wait->timeout, &waiter.wait.notified);
    else
        CALLED_ASIDE(dat_evd_wait, handle_of(wait->on), wait->timeout, wait->threshold,
                     &waiter.wait.event, &waiter.wait.nmore);
    waiter.started = pthread_create(&waiter.thread, NULL, run, NULL) == 0;

    /* DAT gives no sign that a wait has begun. A provider that spins never sleeps: go on then. */
    int64_t deadline = microseconds_now() + patience() / 16;
    while (waiter.started && !waiter.done && (!waiter.id || is_running(waiter.id)) &&
           microseconds_now() < deadline)
        sched_yield();
    return waiter.started;
}

const struct wait *waiter_join(void)
{
    if (!waiter.started)
        return NULL;
    pthread_join(waiter.thread, NULL);
    waiter.started = false;
    JOINED(waiter.wait.result, dat_evd_wait);
    return &waiter.wait;
}
