#include "runner/agent/limits.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "util/clock.h"

enum { BUFFER_SHARES = 32, MOST_FORKS = 4 };

/* Pages in a file need not be mapped, so no measurement finds them: each party has an even share.
 */
json_t *limits_for_party(const struct limits *limits)
{
    json_t *allowance = json_object();
    set_number(allowance, "buffers", (int64_t)(limits->memory / BUFFER_SHARES));
    set_number(allowance, "files", (int64_t)(limits->memory / limits->parties));
    set_number(allowance, "forks", MOST_FORKS);
    set_text(allowance, "peers", limits->peers);
    return allowance;
}

/* The pages of libraries are left out, since all parties share them. */
static size_t memory_of(pid_t process)
{
    char line[256];
    snprintf(line, sizeof(line), "/proc/%d/status", (int)process);
    FILE *status = fopen(line, "re");
    size_t kib = 0;
    while (status && fgets(line, sizeof(line), status)) {
        if (starts_with(line, "RssAnon:") || starts_with(line, "RssShmem:") ||
            starts_with(line, "VmSwap:"))
            kib += strtoul(strchr(line, ':') + 1, NULL, 10);
    }
    if (status)
        fclose(status);
    return kib << 10;
}

/* A party is its whole process group, with its wrapper and its forks. Returns the sum. */
static size_t measure(struct child *children)
{
    size_t total = 0;
    for (struct child *child = children; child; child = child->next)
        child->memory = 0;
    DIR *processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        pid_t group = pid > 0 ? getpgid(pid) : -1;
        struct child *child = children;
        while (child && (child->pid != group || child->expelled))
            child = child->next;
        size_t memory = child ? memory_of(pid) : 0;
        if (child)
            child->memory += memory;
        total += memory;
    }
    if (processes)
        closedir(processes);
    return total;
}

static void expel(struct child *child, char *why)
{
    child->expelled = why;
    child->memory = 0;
    child_kill(child);
}

static void expel_the_largest(const struct limits *limits, struct child *children)
{
    for (size_t total = measure(children); total > limits->memory;) {
        struct child *largest = children;
        for (struct child *child = children; child; child = child->next)
            largest = child->memory > largest->memory ? child : largest;
        total -= largest->memory;
        expel(largest, format_text("the agent ended it: its parties may take %zu MiB together "
                                   "(agent --memory); a lower -j may do",
                                   limits->memory >> 20));
    }
}

void limits_patrol(const struct limits *limits, struct child *children)
{
    static double last;
    double now = monotonic_now();
    if (!children || now - last < PATROL_MS / 1000.0)
        return;
    last = now;
    for (struct child *child = children; child; child = child->next) {
        if (!child->expelled && now - child->started > limits->seconds)
            expel(child, format_text("the agent ended it: a party may live %g s (agent --seconds)",
                                     limits->seconds));
    }
    expel_the_largest(limits, children);
}
