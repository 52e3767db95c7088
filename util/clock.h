/* Time. */
#ifndef PLUGFEST_UTIL_CLOCK_H
#define PLUGFEST_UTIL_CLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <time.h>

/* Seconds on CLOCK_MONOTONIC. */
double monotonic_now(void);
struct timespec to_timespec(double seconds);

/* How much slower than usual the machine is said to be: PLUGFEST_TIME_SCALE, or else 1. */
double time_scale(void);

/* How long the process has been ready to run and had no processor; 0 if Linux does not say. */
int64_t starved_ms(pid_t process);
/* How often it has been given one. */
int64_t processor_turns(pid_t process);

/* Whether it wants no processor at this moment; false if Linux does not say. */
bool is_asleep(pid_t process);
/* Whether a signal has stopped it. */
bool is_stopped(pid_t process);

struct timestamp {
    char text[sizeof("2026-12-25T08:00:00Z")];
};

struct timestamp utc_now(void);

#endif
