/* Starting a crowd in the parties, and following it to its end. */
#ifndef PLUGFEST_EXECUTE_CROWDS_H
#define PLUGFEST_EXECUTE_CROWDS_H

#include "runner/execute/objects.h"

/* It runs beside the steps that follow. */
void start_crowd(struct session *session, const struct crowd_plan *plan);
/* Waits until the running crowd stands still. */
const struct census *await_standstill(struct session *session);
/* Waits until it is over or stuck, ends its threads, and records how it went. */
void finish_crowd(struct session *session);
/* Ends the threads of one that no step has waited for. */
void abandon_crowd(struct session *session);

#endif
