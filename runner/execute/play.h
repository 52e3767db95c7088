/* One case, from its plan to its result. Any thread may call. */
#ifndef PLUGFEST_EXECUTE_PLAY_H
#define PLUGFEST_EXECUTE_PLAY_H

#include "runner/execute/session.h"

struct pair {
    const struct language *language;
    const struct station *stations[2]; /* by side; the same one if it is paired with itself */
    const struct side *sides[2];
};

struct pair pair_of(const struct language *language, const struct station *impl,
                    const struct station *peer);

/* Why the sides cannot talk, or NULL. */
const char *no_shared_wire(struct arena *arena, const struct pair *pair);

/* A result with only what names it. */
json_t *new_result(const struct pair *pair, const char *id, const char *area, const char *variant,
                   int repeat);

/* NULL if the run was interrupted. */
json_t *play(const struct pair *pair, const struct case_file *file, const struct variant *variant,
             int repeat, const struct session_settings *settings);

#endif
