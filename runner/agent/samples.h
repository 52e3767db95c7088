/* The samples of one measurement, and the figures that they come to. */
#ifndef PLUGFEST_AGENT_SAMPLES_H
#define PLUGFEST_AGENT_SAMPLES_H

#include <time.h>

#include "runner/messages/message.h"

/* A measurement ends when its time is up or when this is full; no sample is dropped. */
enum { MOST_SAMPLES = 1 << 20 };

struct samples {
    int64_t *nanoseconds;
    size_t count;
};

static inline int64_t nanoseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Its pages are touched already, so that no sample pays for a fault. */
struct samples samples_create(void);
/* Sorts and releases the samples, of which there must be at least one. */
struct figures samples_summarise(struct samples *samples);

#endif
