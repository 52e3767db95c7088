/*
 * Runs cases on threads, a pair's batch after another's. A case that is only waiting for a deadline
 * gives up its place, so a provider that hangs holds up neither its own cases nor the next pair's.
 * One thread calls all of these, and the callbacks run on that.
 */
#ifndef PLUGFEST_EXECUTE_POOL_H
#define PLUGFEST_EXECUTE_POOL_H

#include "runner/execute/self_pair.h"

struct job {
    struct trial trial;
    json_t *result; /* set beforehand if there is nothing to run */
    bool done;
};

struct batch {
    struct data_path path;
    struct self_pair *alone[2]; /* by side */
    struct job *jobs;
    size_t count;
    void *context; /* for the callbacks */

    /* The pool's own, which start as zero. */
    struct batch *next;
    size_t started;
    size_t delivered;
};

struct pool_settings {
    int width; /* cases that work at once */
    struct session_settings session;
    /* Gets each job that has a result, in the order of the batches and within them. */
    void (*finished)(void *context, struct job *job);
    /* The pool has let go of the batch. */
    void (*ended)(void *context);
};

struct pool *pool_open(const struct pool_settings *settings);
/* Returns when all its jobs have started, and there is room for one more. */
void pool_run(struct pool *pool, struct batch *batch);
/* Returns when every batch has ended. */
void pool_close(struct pool *pool);

#endif
