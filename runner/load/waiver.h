/* Waiver files, as docs/rules.md describes them. */
#ifndef PLUGFEST_LOAD_WAIVER_H
#define PLUGFEST_LOAD_WAIVER_H

#include "runner/load/impl.h"

struct waiver {
    const struct node *node;
    struct list impls; /* of struct impl; a name in reports has only its label */
    struct list peers; /* empty for any */
    struct list cases;
    struct list variants; /* empty for all */
    struct list rules;
    struct list observed; /* empty for anything */
    bool only_mismatches; /* and then no rules stand for all */
    const char *reason;
    /* These may be NULL. */
    const char *link;
    const char *since;
    const char *before;
    const char *expires;
    bool intermittent;
};

/* Adds the waivers of a file, or of every file in a folder. */
void waivers_load(struct list *waivers, const struct catalog *catalog, struct reading *reading,
                  const char *path);

#endif
