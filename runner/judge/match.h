/* Expected values: reading them from a case, and holding them against what a party reported. */
#ifndef PLUGFEST_JUDGE_MATCH_H
#define PLUGFEST_JUDGE_MATCH_H

#include "runner/plan/scope.h"

/* Both sides of a check, as they are put into words. Start it with `held` true. */
struct comparison {
    bool held;
    struct text expected;
    struct text observed;
};

field_reader read_statuses, read_matcher, read_facts;

/* A report is a reply or an event: it has `status`, and may have `native` and `facts`. */
bool succeeded(const json_t *report);
/* Such as "busy (FI_EBUSY)". */
void describe_status(struct text *text, const json_t *report);
/* With NULL for `statuses`, expects success. */
void compare_status(struct comparison *comparison, const json_t *statuses, const json_t *report);
/* `observed` is a number, a text, or NULL for none. */
void compare_value(struct comparison *comparison, const char *name, const json_t *matcher,
                   const json_t *observed);
void compare_facts(struct comparison *comparison, const json_t *matchers, const json_t *report);
/* For values that are already words. */
void compare_words(struct comparison *comparison, const char *name, const char *expected,
                   const char *observed);

/* Puts "name: " before both sides. */
void name_comparison(struct comparison *comparison, const char *name);

/* Empties both sides. */
void comparison_release(struct comparison *comparison);

#endif
