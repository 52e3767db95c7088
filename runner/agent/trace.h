/*
 * A party's native calls, in memory that it shares with the agent, so that they outlive a crash.
 * Each line is "TURN LINE TEXT". Once it is full, the middle is dropped: a case's set-up and its
 * last calls say the most.
 */
#ifndef PLUGFEST_AGENT_TRACE_H
#define PLUGFEST_AGENT_TRACE_H

#include <stdint.h>

#include "util/text.h"

struct trace {
    size_t length;
    int outside_signal; /* another process sent it, and it ended the party */
    char text[65536 - 2 * sizeof(size_t)];
};

/* A descriptor for an empty trace, or -1. */
int trace_create(void);
/* NULL on failure. */
struct trace *trace_map(int fd);
/* With NULL for `trace`, these two do nothing. */
void trace_add_line(struct trace *trace, int64_t turn, int64_t line, const char *format,
                    va_list arguments) PRINTF_LIKE(4, 0);
void trace_extend_line(struct trace *trace, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);
/* The lines as one text, to free. Trusts nothing in the trace, which the party may have
 * overwritten. */
char *trace_collect(int fd);
int trace_outside_signal(int fd);

#endif
