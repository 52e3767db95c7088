#include "runner/agent/kept.h"

#include <stdlib.h>

static struct kept {
    struct kept *next;
    int64_t party;
    char *trace;
    char *variables;
} * newest;

void keep_trace(int64_t party, struct ending *ending)
{
    struct kept *kept = allocate(sizeof(*kept));
    *kept = (struct kept){newest, party, copy_text(ending->trace), copy_text(ending->variables)};
    newest = kept;
    ending->trace = ending->variables = NULL;
    ending->trace_kept = true;
}

struct ending take_trace(struct arena *arena, int64_t party)
{
    struct kept **place = &newest;
    while (*place && (*place)->party != party)
        place = &(*place)->next;
    struct kept *kept = *place;
    if (!kept)
        return (struct ending){0};
    struct ending ending = {.trace = arena_adopt(arena, kept->trace),
                            .variables = arena_adopt(arena, kept->variables)};
    *place = kept->next;
    free(kept);
    return ending;
}
