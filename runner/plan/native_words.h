/*
 * Whether some adapter can ever report the fact or the status that a step names. A step API.NAME
 * has that API's words, any other step those of every API. Nothing is called unknown while one of
 * them has not told its words.
 */
#ifndef PLUGFEST_PLAN_NATIVE_WORDS_H
#define PLUGFEST_PLAN_NATIVE_WORDS_H

#include "runner/plan/scope.h"

/* Returns the adapter's own spelling. */
const char *check_fact(struct scope *scope, const struct step *step, const struct node *name);
/* For a status that is none of the language's own. */
void check_native_status(struct scope *scope, const struct step *step, const struct node *name);

#endif
