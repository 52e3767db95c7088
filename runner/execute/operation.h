/* Posted operations: what became of them, and the markers that show what the peer has seen. */
#ifndef PLUGFEST_EXECUTE_OPERATION_H
#define PLUGFEST_EXECUTE_OPERATION_H

#include "runner/execute/objects.h"

/* The start of a `post` request for a label. */
json_t *post_request(struct session *session, const struct label *label);
/* What a `post` or `native` request needs so that completions find their label. */
void name_operation(json_t *request, const struct label *label);

/* The control that the operation works, as plain use. */
struct check operation_control(struct session *session, const struct label *label);
/* Such as "receive 'first' on rx: success, len 4". */
void describe_completion(struct text *text, const struct event *event);

/* Waits for the operation's first completion and claims it. NULL if none came. */
struct event *await_completion(struct session *session, struct label *label);

/*
 * Waits until the operation has ended, and with a marker behind it until that has too. The result
 * is a report: the call's, the completion's, or one with the status connection-lost or timeout.
 * With `patient`, the connection's end does not end the wait. NULL if the session has stopped.
 */
const json_t *await_outcome(struct session *session, struct label *label, bool patient);

/* Posts a marker on the endpoint, toward `peer` or its first. Its outcome is for the caller. */
struct label *post_marker(struct session *session, struct object *endpoint, struct object *peer);

#endif
