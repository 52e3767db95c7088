/* IMPL: an implementation and its options, from the command line or from a profile. */
#ifndef PLUGFEST_LOAD_IMPL_H
#define PLUGFEST_LOAD_IMPL_H

#include "runner/load/catalog.h"

struct impl_option {
    const char *key;
    const char *value;
};

struct impl {
    const char *argument; /* what named it, for a command that does so again */
    const char *spec;     /* API:NAME and every option */
    const char *label;    /* its name in reports */
    const char *api;
    const char *name;
    struct list options;
    struct list waiver_files; /* those that a profile names */
};

/* NULL after a complaint. It lives in the reading's arena. */
const struct impl *impl_load(const struct catalog *catalog, struct reading *reading,
                             const char *argument);
/* Only splits the text, with no look at what is built here. */
struct impl *impl_parse(struct reading *reading, const struct node *text);

const char *impl_option(const struct impl *impl, const char *key);
/* Whether only the runner acts on this option, so that the agent never sees it. */
bool option_is_the_runners(const char *key);

#endif
