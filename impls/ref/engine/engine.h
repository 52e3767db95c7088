/*
 * The reference's software RDMA engine, whose wire is iWARP over TCP. It knows neither DAT nor
 * libfabric: a face builds its API from this header, region.h, endpoint.h and connection.h.
 *
 * Threads. The engine has no lock. A face makes sure that one thread at a time is inside an engine
 * and its objects. No call blocks, and nothing moves except inside a call: posting sends what the
 * socket takes at once, and ref_engine_progress() does the rest.
 *
 * Callbacks run inside those calls, so a request may complete before ref_post() returns. A callback
 * may work on regions, reject a connection request and create an endpoint, and one that reports a
 * success may post a receive to its endpoint's own queue. Any other posting, and accepting, ending,
 * destroying and making progress, it must leave to a task.
 *
 * Functions that can fail return 0 or a negative errno.
 */
#ifndef REF_ENGINE_H
#define REF_ENGINE_H

#include <stdbool.h>
#include <sys/queue.h>

struct ref_engine;
struct ref_thread;

int ref_engine_open(struct ref_engine **opened);

/* Every region, endpoint, listener and connection request must be gone, and the thread stopped. */
void ref_engine_close(struct ref_engine *engine);

/* Does whatever the sockets and the clock allow now, and then runs the tasks. */
void ref_engine_progress(struct ref_engine *engine);

/* Something that a face does once the callbacks have returned. It must not make progress. */
struct ref_task {
    void (*run)(void *context);
    void *context;

    /* The engine's, and zero at first. */
    bool is_due;
    TAILQ_ENTRY(ref_task) link;
};

/* However often a task is deferred, it runs once. */
void ref_task_defer(struct ref_engine *engine, struct ref_task *task);
void ref_task_cancel(struct ref_engine *engine, struct ref_task *task);

/* The descriptor does not tell of tasks: a face calls this after whatever may have deferred one. */
void ref_engine_run_tasks(struct ref_engine *engine);

/* A descriptor that is readable while ref_engine_progress() has work. Any thread may poll it. */
int ref_engine_descriptor(const struct ref_engine *engine);

/*
 * Starts a progress thread, with all signals blocked, that calls `turn` whenever the engine has
 * work. `turn` takes the face's lock and calls ref_engine_progress().
 */
int ref_thread_start(struct ref_engine *engine, void (*turn)(void *context), void *context,
                     struct ref_thread **started);

/* Waits for the thread's end, so the caller must not hold the face's lock. */
void ref_thread_stop(struct ref_thread *thread);

#endif
