/* Which rules the cases cover. */
#ifndef PLUGFEST_CLI_COVERAGE_H
#define PLUGFEST_CLI_COVERAGE_H

#include "runner/cli/suite.h"

/*
 * Every rule of an API, as in a result file, with its `id`, the `cases` that cite it, and its
 * `state`: covered, untestable, uncovered, or not-judged if breaking it could cost nothing.
 */
json_t *rule_coverage(const struct suite *suite);
/* Counts by source, and then each rule that no case judges, with the reason. */
void print_coverage(const json_t *rules);
/* Complains of each uncovered rule, and if a tenth of them or more are untestable. */
void check_coverage(const struct suite *suite, struct reading *reading);

#endif
