/*
 * Whose fault a mixed pair's finding is. The party that saw it need not be the one that erred, so
 * the blame goes to the side that also fails the variant with itself.
 */
#ifndef PLUGFEST_JUDGE_BLAME_H
#define PLUGFEST_JUDGE_BLAME_H

#include "util/json.h"

/* Whether the result is a mixed pair's, blames someone, and lacks what would decide that. */
bool blame_is_open(const json_t *result);
/* Whether any of its findings could be the peer's doing. */
bool blame_needs_experiment(const json_t *result);
/* `alone` has, by side, the result of that side with itself; or NULLs if none is needed. */
void blame_decide(json_t *result, json_t *const *alone);

#endif
