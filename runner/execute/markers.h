/*
 * Markers, which show what a peer has seen, and the order that they rest on. Asking for an order
 * changes the path that is tested, so a case first runs with only what it uses. Where that is not
 * enough the record says so, and the session notes what a second run should ask for.
 */
#ifndef PLUGFEST_EXECUTE_MARKERS_H
#define PLUGFEST_EXECUTE_MARKERS_H

#include "runner/execute/operation.h"

/* Posts a marker on the endpoint, toward one of its peers. Its outcome is for the caller. */
struct operation *post_marker(struct session *session, struct object *endpoint,
                              struct object *peer);
/* The same, for one that must not pass what the endpoint has posted to that peer before. */
struct operation *post_marker_behind(struct session *session, struct object *endpoint,
                                     struct object *peer);
/* Before a send is posted: a case takes it that this will not pass an earlier one. */
void rely_on_send_order(struct session *session, const struct label *send);

#endif
