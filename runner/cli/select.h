/* Which cases and variants a run is limited to. */
#ifndef PLUGFEST_CLI_SELECT_H
#define PLUGFEST_CLI_SELECT_H

#include "runner/cli/suite.h"

/* As the options give them. Within a list any may fit; every filter that is given must. */
struct filters {
    struct list areas;
    struct list rules;
    struct list patterns;
    const char *variant;
    const char *shard;
    const char *only_failed;
};

struct choice {
    const struct case_file *file;
    const struct variant *variant;
};

/* A list of choices. Complains of a filter that fits nothing, since that is likely a slip. */
struct list select_variants(const struct suite *suite, struct reading *reading,
                            const struct filters *filters);

#endif
