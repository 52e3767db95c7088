#include "util/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double monotonic_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double time_scale(void)
{
    static _Atomic double scale;
    if (scale == 0) {
        const char *text = getenv("PLUGFEST_TIME_SCALE");
        double given = text ? strtod(text, NULL) : 1;
        scale = given > 1 && given <= 1000 ? given : 1;
    }
    return scale;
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

struct line {
    char text[128];
};

/* The start of /proc/PROCESS/NAME; empty if there is none. */
static struct line read_about(pid_t process, const char *name)
{
    struct line line;
    snprintf(line.text, sizeof(line.text), "/proc/%d/%s", (int)process, name);
    FILE *file = fopen(line.text, "re");
    if (!file || !fgets(line.text, sizeof(line.text), file))
        *line.text = '\0';
    if (file)
        fclose(file);
    return line;
}

/* It reads "RAN WAITED TURNS", the first two in nanoseconds. */
int64_t starved_ms(pid_t process)
{
    struct line line = read_about(process, "schedstat");
    char *waited;
    return strtoull(line.text, &waited, 10) ? strtoll(waited, NULL, 10) / 1000000 : 0;
}

int64_t processor_turns(pid_t process)
{
    struct line line = read_about(process, "schedstat");
    const char *last = strrchr(line.text, ' ');
    return last ? strtoll(last, NULL, 10) : 0;
}

/* It reads "PID (NAME) STATE ...", where S is asleep and T stopped. */
static int state_of(pid_t process)
{
    struct line line = read_about(process, "stat");
    const char *name_end = strrchr(line.text, ')');
    return name_end && name_end[1] ? name_end[2] : '?';
}

bool is_asleep(pid_t process)
{
    int state = state_of(process);
    return state == 'S' || state == 'T';
}

bool is_stopped(pid_t process)
{
    return state_of(process) == 'T';
}
