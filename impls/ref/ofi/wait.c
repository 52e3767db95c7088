#include "impls/ref/ofi/wait.h"

#include <errno.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS_PER_MILLISECOND = 1000 * 1000 };

/* Each has a bell of its own, so that none can silence another's. */
struct sleeper {
    LIST_ENTRY(sleeper) link;
    int bell;
    bool interrupted;
};

static bool watch(int set, int fd)
{
    return epoll_ctl(set, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN}) == 0;
}

int wait_open(struct wait *wait, enum fi_wait_obj kind, const struct fabric *fabric)
{
    *wait = (struct wait){.kind = kind, .engine = fabric->engine, .descriptor = -1, .bell = -1};
    if (kind == FI_WAIT_NONE || kind == FI_WAIT_UNSPEC || kind == FI_WAIT_YIELD)
        return 0;
    if (kind != FI_WAIT_FD)
        return kind <= FI_WAIT_POLLFD ? -FI_ENOSYS : -FI_EINVAL;
    wait->descriptor = epoll_create1(EPOLL_CLOEXEC);
    wait->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (watch(wait->descriptor, wait->bell) &&
        watch(wait->descriptor, ref_engine_descriptor(wait->engine)))
        return 0;
    wait_close(wait);
    return -FI_EMFILE;
}

void wait_close(struct wait *wait)
{
    if (wait->descriptor >= 0)
        close(wait->descriptor);
    if (wait->bell >= 0)
        close(wait->bell);
}

int wait_control(const struct wait *wait, int command, void *argument)
{
    if (command != FI_GETWAIT && command != FI_GETWAITOBJ)
        return -FI_ENOSYS;
    if (!argument)
        return -FI_EINVAL;
    if (command == FI_GETWAITOBJ)
        *(enum fi_wait_obj *)argument = wait->kind;
    else if (wait->kind == FI_WAIT_FD)
        *(int *)argument = wait->descriptor;
    else
        return -FI_ENODATA;
    return 0;
}

int wait_try(const struct wait *wait)
{
    if (wait->kind == FI_WAIT_NONE)
        return -FI_EINVAL;
    return wait->ready ? -FI_EAGAIN : 0;
}

void wait_set_ready(struct wait *wait, bool ready)
{
    struct sleeper *sleeper;

    if (wait->bell >= 0 && ready && !wait->ready)
        eventfd_write(wait->bell, 1);
    if (wait->bell >= 0 && !ready && wait->ready)
        eventfd_read(wait->bell, &(eventfd_t){0});
    wait->ready = ready;
    if (!ready)
        return;
    LIST_FOREACH (sleeper, &wait->sleepers, link)
        eventfd_write(sleeper->bell, 1);
}

int wait_interrupt(struct wait *wait)
{
    struct sleeper *sleeper;

    if (wait->kind == FI_WAIT_NONE)
        return -FI_EINVAL;
    wait->interrupted = LIST_EMPTY(&wait->sleepers);
    LIST_FOREACH (sleeper, &wait->sleepers, link) {
        sleeper->interrupted = true;
        eventfd_write(sleeper->bell, 1);
    }
    return 0;
}

static int sleep_once(struct wait *wait, int timeout)
{
    struct sleeper sleeper = {.bell = eventfd(0, EFD_CLOEXEC)};
    struct pollfd watched[] = {{.fd = sleeper.bell, .events = POLLIN},
                               {.fd = ref_engine_descriptor(wait->engine), .events = POLLIN}};

    if (sleeper.bell < 0)
        return -errno;
    LIST_INSERT_HEAD(&wait->sleepers, &sleeper, link);
    provider_unlock(NULL);

    int error = poll(watched, 2, timeout) < 0 ? -errno : 0;

    provider_lock();
    LIST_REMOVE(&sleeper, link);
    close(sleeper.bell);
    /* NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): it is unlinked */
    return sleeper.interrupted ? -FI_EINTR : error;
}

static int64_t now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 * NANOSECONDS_PER_MILLISECOND + time.tv_nsec;
}

int wait_until(struct wait *wait, bool (*holds)(const void *subject), const void *subject,
               int timeout)
{
    int64_t start = now();
    int error = 0;

    if (wait->kind == FI_WAIT_NONE)
        return -FI_EINVAL;
    for (;;) {
        int64_t left = timeout - (now() - start) / NANOSECONDS_PER_MILLISECOND;

        ref_engine_progress(wait->engine);
        if (holds(subject))
            return 0;
        if (error)
            return error;
        if (wait->interrupted) {
            wait->interrupted = false;
            return -FI_EINTR;
        }
        if (timeout >= 0 && left <= 0)
            return -FI_ETIMEDOUT;
        error = sleep_once(wait, timeout < 0 ? -1 : (int)left);
    }
}

static bool is_ready(const void *wait)
{
    return ((const struct wait *)wait)->ready;
}

int wait_until_ready(struct wait *wait, int timeout)
{
    int error = wait_until(wait, is_ready, wait, timeout);

    return error == -FI_ETIMEDOUT || error == -FI_EINTR ? 0 : error;
}
