/* The event loop: one epoll set for the sockets, and one timer for all the deadlines. */
#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

#include "impls/ref/engine/watch.h"

enum { MILLION = 1000000 };

static uint64_t now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * MILLION + time.tv_nsec / 1000;
}

/* Also clears an expiry that has not been read. */
static void set_timer(struct ref_engine *engine, uint64_t expiry)
{
    struct itimerspec setting = {.it_value = {expiry / MILLION, expiry % MILLION * 1000}};

    engine->timer_expiry = expiry;
    timerfd_settime(engine->timer.fd, TFD_TIMER_ABSTIME, &setting, NULL);
}

static struct watch *earliest(const struct ref_engine *engine)
{
    struct watch *first = NULL;
    struct watch *watch;

    LIST_FOREACH (watch, &engine->timed, timed) {
        if (!first || watch->deadline < first->deadline)
            first = watch;
    }
    return first;
}

static void on_timer(void *owner, uint32_t events)
{
    struct ref_engine *engine = owner;
    struct watch *watch;

    (void)events;
    while ((watch = earliest(engine)) && watch->deadline <= now()) {
        watch_clear_deadline(watch);
        watch->handler(watch->owner, 0);
    }
    set_timer(engine, watch ? watch->deadline : 0);
}

int watch_start(struct watch *watch, struct ref_engine *engine, int fd, uint32_t events,
                watch_handler *handler, void *owner)
{
    struct epoll_event interest = {.events = events, .data.ptr = watch};

    if (epoll_ctl(engine->epoll, EPOLL_CTL_ADD, fd, &interest) < 0) {
        close(fd);
        return -ENOMEM;
    }
    *watch = (struct watch){
        .engine = engine, .fd = fd, .events = events, .handler = handler, .owner = owner};
    return 0;
}

void watch_change(struct watch *watch, uint32_t events)
{
    struct epoll_event interest = {.events = events, .data.ptr = watch};

    if (events != watch->events)
        epoll_ctl(watch->engine->epoll, EPOLL_CTL_MOD, watch->fd, &interest);
    watch->events = events;
}

void watch_set_deadline(struct watch *watch, uint64_t microseconds_from_now)
{
    struct ref_engine *engine = watch->engine;

    if (!watch->deadline)
        LIST_INSERT_HEAD(&engine->timed, watch, timed);
    watch->deadline = now() + microseconds_from_now;
    if (!engine->timer_expiry || watch->deadline < engine->timer_expiry)
        set_timer(engine, watch->deadline);
}

void watch_clear_deadline(struct watch *watch)
{
    if (watch->deadline)
        LIST_REMOVE(watch, timed);
    watch->deadline = 0;
}

int watch_stop(struct watch *watch)
{
    struct ref_engine *engine = watch->engine;

    watch_clear_deadline(watch);
    epoll_ctl(engine->epoll, EPOLL_CTL_DEL, watch->fd, NULL);
    for (int i = 0; i < engine->ready_count; i++) {
        if (engine->ready[i].data.ptr == watch)
            engine->ready[i].data.ptr = NULL;
    }
    watch->engine = NULL;
    return watch->fd;
}

int ref_engine_open(struct ref_engine **opened)
{
    struct ref_engine *engine = calloc(1, sizeof(*engine));
    int error;

    if (!engine)
        return -ENOMEM;
    TAILQ_INIT(&engine->tasks);
    engine->epoll = epoll_create1(EPOLL_CLOEXEC);
    if (engine->epoll < 0) {
        error = -errno;
        goto free_engine;
    }

    int timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);

    error =
        timer < 0 ? -errno : watch_start(&engine->timer, engine, timer, EPOLLIN, on_timer, engine);
    if (error)
        goto close_epoll;
    /* Two engines should not hand out the same keys, or a key mix-up would go unnoticed. */
    if (getrandom(&engine->key_count, sizeof(engine->key_count), GRND_NONBLOCK) < 0)
        engine->key_count = (uint32_t)now();
    *opened = engine;
    return 0;

close_epoll:
    close(engine->epoll);
free_engine:
    free(engine);
    return error;
}

void ref_engine_close(struct ref_engine *engine)
{
    closing_end_all(engine);
    close(watch_stop(&engine->timer));
    close(engine->epoll);
    free(engine);
}

void ref_engine_progress(struct ref_engine *engine)
{
    engine->ready_count = epoll_wait(engine->epoll, engine->ready, READY_BATCH, 0);
    for (int i = 0; i < engine->ready_count; i++) {
        struct watch *watch = engine->ready[i].data.ptr;

        if (watch)
            watch->handler(watch->owner, engine->ready[i].events);
    }
    engine->ready_count = 0;
    ref_engine_run_tasks(engine);
}

void ref_task_defer(struct ref_engine *engine, struct ref_task *task)
{
    if (!task->is_due)
        TAILQ_INSERT_TAIL(&engine->tasks, task, link);
    task->is_due = true;
}

void ref_task_cancel(struct ref_engine *engine, struct ref_task *task)
{
    if (task->is_due)
        TAILQ_REMOVE(&engine->tasks, task, link);
    task->is_due = false;
}

void ref_engine_run_tasks(struct ref_engine *engine)
{
    struct ref_task *task;

    while ((task = TAILQ_FIRST(&engine->tasks))) {
        ref_task_cancel(engine, task);
        task->run(task->context);
    }
}

int ref_engine_descriptor(const struct ref_engine *engine)
{
    return engine->epoll;
}
