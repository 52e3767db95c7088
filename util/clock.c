#include "util/clock.h"

#include <stdio.h>
#include <stdlib.h>

double monotonic_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

struct timespec to_timespec(double seconds)
{
    time_t whole = (time_t)seconds;
    return (struct timespec){whole, (long)((seconds - (double)whole) * 1e9)};
}

struct timestamp utc_now(void)
{
    struct timestamp stamp;
    struct tm parts;
    time_t now = time(NULL);
    strftime(stamp.text, sizeof(stamp.text), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    return stamp;
}

int64_t starved_ms(pid_t process)
{
    char line[128];
    char *waited;
    int64_t result = 0;
    snprintf(line, sizeof(line), "/proc/%d/schedstat", (int)process);
    FILE *file = fopen(line, "re");
    if (!file)
        return 0;
    if (fgets(line, sizeof(line), file) && strtoull(line, &waited, 10))
        result = strtoll(waited, NULL, 10) / 1000000;
    fclose(file);
    return result;
}
