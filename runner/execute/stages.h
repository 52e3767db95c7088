/* The parts of a session that every case has, before and after its own steps. */
#ifndef PLUGFEST_EXECUTE_STAGES_H
#define PLUGFEST_EXECUTE_STAGES_H

#include "runner/execute/session.h"

/* Starts the parties, makes their objects, and connects them. */
void set_up(struct session *session);
/* Where the endpoint can be reached; this starts its party listening. Empty if that failed. */
const char *address_of(struct session *session, const struct object *endpoint);
/* Checks guards and stray completions, and ends every party, whatever state the session is in. */
void tear_down(struct session *session);
/* Once the verdict is known: brings the traces into the record, or lets the agents drop them. */
void settle_traces(struct session *session, bool wanted);

#endif
