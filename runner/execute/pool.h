/*
 * Runs a pair's cases on threads. A case that is only waiting for a deadline gives up its place,
 * so a provider that hangs does not hold up the rest.
 */
#ifndef PLUGFEST_EXECUTE_POOL_H
#define PLUGFEST_EXECUTE_POOL_H

#include "runner/execute/play.h"

struct job {
    const struct case_file *file;
    const struct variant *variant;
    int repeat;
    json_t *result; /* set beforehand if an earlier run has it */
};

struct pool_settings {
    int width; /* cases that work at once */
    struct session_settings session;
    /* Gets each job that has a result, in order, on the calling thread. */
    void (*finished)(void *context, struct job *job);
    void *context;
};

void pool_run(const struct pair *pair, struct job *jobs, size_t count,
              const struct pool_settings *settings);

#endif
