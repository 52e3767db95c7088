/* The progress thread, for a face whose consumers may wait on memory without calling it. */
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "impls/ref/engine/engine.h"

struct ref_thread {
    pthread_t id;
    int work, stop; /* descriptors */
    void (*turn)(void *context);
    void *context;
};

static void *run(void *argument)
{
    const struct ref_thread *thread = argument;
    struct pollfd watched[] = {{.fd = thread->stop, .events = POLLIN},
                               {.fd = thread->work, .events = POLLIN}};

    for (;;) {
        if (poll(watched, 2, -1) <= 0)
            continue;
        if (watched[0].revents)
            return NULL;
        thread->turn(thread->context);
    }
}

/* The consumer's signals belong to the consumer's threads. */
static int create_with_signals_blocked(struct ref_thread *thread)
{
    sigset_t all, before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    int error = pthread_create(&thread->id, NULL, run, thread);

    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return -error;
}

int ref_thread_start(struct ref_engine *engine, void (*turn)(void *context), void *context,
                     struct ref_thread **started)
{
    struct ref_thread *thread = malloc(sizeof(*thread));
    int error = -EMFILE;

    if (!thread)
        return -ENOMEM;
    *thread = (struct ref_thread){.work = ref_engine_descriptor(engine),
                                  .stop = eventfd(0, EFD_CLOEXEC),
                                  .turn = turn,
                                  .context = context};
    if (thread->stop < 0)
        goto free_thread;
    error = create_with_signals_blocked(thread);
    if (error)
        goto close_stop;
    *started = thread;
    return 0;

close_stop:
    close(thread->stop);
free_thread:
    free(thread);
    return error;
}

void ref_thread_stop(struct ref_thread *thread)
{
    eventfd_write(thread->stop, 1);
    pthread_join(thread->id, NULL);
    close(thread->stop);
    free(thread);
}
