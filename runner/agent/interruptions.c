#include "runner/agent/interruptions.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* In nanoseconds. The share bounds the cost where a sleeper has to queue for a processor. */
enum { SOONEST = 10000, LATEST = 25000, STAY = 20000, IN_A_ROW = 4, SHARE = 1000 };

static _Thread_local struct {
    bool started;
    timer_t timer;
    unsigned seed;
    int used;
    volatile sig_atomic_t due; /* how many are still to come */
} own;

static void set_timer(void)
{
    struct itimerspec when = {.it_value.tv_nsec = SOONEST + rand_r(&own.seed) % (LATEST - SOONEST)};
    timer_settime(own.timer, 0, &when, NULL);
}

static void stand_still(int number)
{
    int saved = errno;
    (void)number;
    nanosleep(&(struct timespec){.tv_nsec = STAY}, NULL);
    if (--own.due > 0)
        set_timer();
    errno = saved;
}

void interruptions_start(void)
{
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMAX - 1};
    struct sigaction action = {.sa_handler = stand_still, .sa_flags = SA_RESTART};
    event._sigev_un._tid = gettid();
    own.seed = (unsigned)gettid();
    own.started = sigaction(event.sigev_signo, &action, NULL) == 0 &&
                  timer_create(CLOCK_MONOTONIC, &event, &own.timer) == 0;
}

void interrupt_soon(void)
{
    if (!own.started || own.due || own.used >= SHARE)
        return;
    own.used += IN_A_ROW;
    own.due = IN_A_ROW;
    set_timer();
}

void interruptions_stop(void)
{
    if (own.started)
        timer_delete(own.timer);
    own.started = false;
}
