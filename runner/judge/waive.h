/* Applying waivers to results. */
#ifndef PLUGFEST_JUDGE_WAIVE_H
#define PLUGFEST_JUDGE_WAIVE_H

#include "runner/load/waiver.h"
#include "runner/plan/side.h"

/* The waivers of a run, and what became of each. One thread at a time. */
struct waiving {
    struct list waivers;
    int *states;
    bool strict;
};

void waiving_start(struct waiving *waiving, struct arena *arena, struct list waivers, bool strict);
/* Turns a covered failure into `xfail`, or into `warn` if all of it is admitted; and a pass that
 * was not expected into `xpass`. */
void waive(struct waiving *waiving, json_t *result, const struct side *const *sides);
/* The `waivers` of the result file. */
json_t *waiving_report(const struct waiving *waiving);

#endif
