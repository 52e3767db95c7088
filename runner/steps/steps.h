/*
 * The steps of the scenario language (docs/scenarios.md). A step is one row in one of these tables
 * and the function that runs it.
 */
#ifndef PLUGFEST_STEPS_STEPS_H
#define PLUGFEST_STEPS_STEPS_H

#include "runner/execute/operation.h"

extern const struct step_type *const all_steps[];

extern const struct step_type post_steps[];
extern const struct step_type object_steps[];
extern const struct step_type connection_steps[];
extern const struct step_type memory_steps[];
extern const struct step_type completion_steps[];
extern const struct step_type process_steps[];
extern const struct step_type native_steps[];
extern const struct step_type measure_steps[];

/* What every call takes, and every check. */
extern const struct field call_fields[];
extern const struct field check_fields[];

/* Whether the step can judge a rule of its own, as against a control. */
bool step_judges(const struct step *step);

/* The check that a step of expect, control or observe makes. */
struct check step_check(struct session *session, const struct step *step);
/* The step's `status`, widened to any error where its rule names none. NULL means success. */
const json_t *wanted_statuses(struct session *session, const struct step *step);

/* Sends a call's request with the step's settings. NULL if the session has stopped. */
const json_t *make_call(struct session *session, const struct step *step, json_t *request);
/*
 * Judges what a call returned: by the step's own status, facts and rule if it has any; as a note
 * if it may fail; else by `control`. Returns whether the call succeeded.
 */
bool judge_call(struct session *session, const struct step *step, const struct check *control,
                const json_t *reply);
bool has_own_expectation(const struct step *step);
bool may_fail(const struct step *step);
/* Such as "write first". */
const char *step_title(struct session *session, const struct step *step);

/* The step's `endpoint`, or its party's first; NULL after a complaint. */
struct object *chosen_endpoint(struct scope *scope, const struct step *step, const char *key);
/* Plans for a marker from this endpoint. */
void plan_marker(struct scope *scope, const struct step *step, const struct object *endpoint);
/* The peer's range that a post goes to, or NULL. */
const struct range *remote_range_of(const struct step *step);

#endif
