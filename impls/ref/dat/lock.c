/* The provider's lock, and the two things that need it released: waiting, and proxy agents. */
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "impls/ref/dat/object.h"

struct agent_call {
    STAILQ_ENTRY(agent_call) link;
    DAT_OS_WAIT_PROXY_AGENT agent;
    DAT_EVD_HANDLE evd;
};

struct waiter {
    LIST_ENTRY(waiter) link;
    pthread_cond_t wake;
    bool woken;
    DAT_RETURN verdict;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static STAILQ_HEAD(, agent_call) agent_calls = STAILQ_HEAD_INITIALIZER(agent_calls);

int provider_lock(void)
{
    return pthread_mutex_lock(&lock);
}

void provider_unlock(const int *unused)
{
    struct agent_call *call = STAILQ_FIRST(&agent_calls);

    (void)unused;
    STAILQ_INIT(&agent_calls);
    pthread_mutex_unlock(&lock);
    for (struct agent_call *next; call; call = next) {
        next = STAILQ_NEXT(call, link);
        call->agent.proxy_agent_func(call->agent.instance_data, call->evd);
        free(call);
    }
}

static void before_fork(void)
{
    pthread_mutex_lock(&lock);
}

static void after_fork(void)
{
    pthread_mutex_unlock(&lock);
}

/* A child must not inherit the lock from a progress thread: libdat2 calls in when it exits. */
__attribute__((constructor)) static void guard_forks(void)
{
    pthread_atfork(before_fork, after_fork, after_fork);
}

void call_agent_later(DAT_OS_WAIT_PROXY_AGENT agent, DAT_EVD_HANDLE evd)
{
    struct agent_call *call = malloc(sizeof(*call));

    if (!call)
        return;
    *call = (struct agent_call){.agent = agent, .evd = evd};
    STAILQ_INSERT_TAIL(&agent_calls, call, link);
}

static struct timespec time_after(DAT_TIMEOUT microseconds)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);

    long long nanoseconds = time.tv_nsec + microseconds * 1000LL;

    time.tv_sec += nanoseconds / 1000000000;
    time.tv_nsec = nanoseconds % 1000000000;
    return time;
}

DAT_RETURN waiters_block(struct waiters *waiters, DAT_TIMEOUT timeout)
{
    struct waiter waiter = {.verdict = failure(DAT_TIMEOUT_EXPIRED, DAT_NO_SUBTYPE)};
    struct timespec deadline = time_after(timeout);
    pthread_condattr_t monotonic;
    int error = 0;

    if (timeout == 0)
        return waiter.verdict;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&waiter.wake, &monotonic);
    LIST_INSERT_HEAD(waiters, &waiter, link);
    while (!waiter.woken && error != ETIMEDOUT)
        error = timeout == DAT_TIMEOUT_INFINITE
                    ? pthread_cond_wait(&waiter.wake, &lock)
                    : pthread_cond_timedwait(&waiter.wake, &lock, &deadline);
    if (!waiter.woken)
        LIST_REMOVE(&waiter, link);
    pthread_cond_destroy(&waiter.wake);
    return waiter.verdict; /* NOLINT(clang-analyzer-core.StackAddressEscape): it is unlinked */
}

void waiters_wake(struct waiters *waiters, DAT_RETURN verdict)
{
    struct waiter *waiter;

    LIST_FOREACH (waiter, waiters, link) {
        waiter->woken = true;
        waiter->verdict = verdict;
        pthread_cond_signal(&waiter->wake);
    }
    LIST_INIT(waiters);
}
