/* The findings of a finished result. */
#ifndef PLUGFEST_JUDGE_FINDINGS_H
#define PLUGFEST_JUDGE_FINDINGS_H

#include "util/json.h"

/* Of a finding or a result: 2 for a fail or a mismatch, 1 for a warning, and else 0. */
int gravity_of(const json_t *finding);
/* Whether the result has a grave finding that the same party made at the line of `like`. */
bool breaks_same_check(const json_t *result, const json_t *like);
/* Whether another run has such a finding, and of the same rule. */
bool finding_recurs(const json_t *finding, const json_t *again);
/* Turns the finding into an error that keeps its evidence, and the result too if it rested on it.
 */
void withdraw_finding(json_t *result, json_t *finding, const char *why);

#endif
