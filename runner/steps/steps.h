/*
 * The steps of the scenario language (docs/scenarios.md). A step is one row in one of these tables
 * and the function that runs it. That only records what it saw: runner/judge/ says what it means.
 */
#ifndef PLUGFEST_STEPS_STEPS_H
#define PLUGFEST_STEPS_STEPS_H

#include "runner/execute/markers.h"
#include "runner/plan/scope.h"

extern const struct step_type *const all_steps[];

extern const struct step_type post_steps[];
extern const struct step_type object_steps[];
extern const struct step_type connection_steps[];
extern const struct step_type memory_steps[];
extern const struct step_type completion_steps[];
extern const struct step_type process_steps[];
extern const struct step_type native_steps[];
extern const struct step_type measure_steps[];
extern const struct step_type crowd_steps[];

/* What every call takes, and every check. */
extern const struct field call_fields[];
extern const struct field check_fields[];
/* For a subject that says nothing, as in `kill: now`. */
extern const struct field any_word[];

/* Sends a call's request with the step's settings. NULL if the session has stopped. */
const struct reply *make_call(struct session *session, const struct step *step,
                              struct request request);
/* Records what the step's call returned. True if it succeeded, and the case goes on. */
bool observe_call(struct session *session, const struct step *step, const struct reply *reply);

/* The step's endpoint, or its party's first; NULL after a complaint. */
struct object *chosen_endpoint(struct scope *scope, const struct step *step);
/* Plans for a marker from this endpoint. */
void plan_marker(struct scope *scope, const struct step *step, const struct object *endpoint);
/* The endpoint's peer that the step names, or else the first, or the first that owns `range`. */
struct object *chosen_peer(struct scope *scope, const struct step *step,
                           const struct object *endpoint, const struct range *range);

#endif
