/* Time. */
#ifndef PLUGFEST_UTIL_CLOCK_H
#define PLUGFEST_UTIL_CLOCK_H

#include <time.h>

/* Seconds on CLOCK_MONOTONIC. */
double monotonic_now(void);
struct timespec to_timespec(double seconds);

struct timestamp {
    char text[sizeof("2026-12-25T08:00:00Z")];
};

struct timestamp utc_now(void);

#endif
