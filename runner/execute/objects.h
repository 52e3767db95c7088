/* Requests about a party's objects and ranges, which set-up and steps share. */
#ifndef PLUGFEST_EXECUTE_OBJECTS_H
#define PLUGFEST_EXECUTE_OBJECTS_H

#include "runner/execute/session.h"

json_t *range_to_json(const struct range *range);
json_t *ranges_to_json(const struct list *ranges);
/* A peer's range as its key and address. NULL, after an error, if it was never registered. */
json_t *remote_range_to_json(struct session *session, const struct range *range);

/* Adds those of `settings` that are for the party's API, as the request's `arguments`. */
void add_arguments(struct session *session, const struct role *role, const json_t *settings,
                   json_t *request);

json_t *create_request(struct session *session, const struct object *object);
const char *creation_claim(const struct object *object);
/* Keeps what later steps need from a reply to create_request(). */
void note_created(struct object *object, const json_t *reply);
/* The same, and judges as a control that it was made. */
bool require_created(struct session *session, struct object *object, const json_t *reply);

/* Claims the party's next event of one of these kinds. `endpoint` may be NULL. */
struct event *await_event(struct session *session, const struct role *role, const char *kinds,
                          const struct object *endpoint);
/* Its first connection request that has no answer yet. Gives up if `connector` is turned away. */
struct event *await_request(struct session *session, const struct role *role,
                            const struct object *connector);
/* A request about an endpoint. */
json_t *endpoint_request(const char *op, const struct object *endpoint);

#endif
