/* Requests about a party's objects and ranges, which set-up and steps share. */
#ifndef PLUGFEST_EXECUTE_OBJECTS_H
#define PLUGFEST_EXECUTE_OBJECTS_H

#include "runner/execute/session.h"

/* What these return lives in the session's arena. */
struct span *span_of(struct session *session, const struct range *range);
struct list spans_of(struct session *session, const struct list *ranges);
/* A peer's range as its key and address: those of now, or the `old` ones of a window. NULL, after
 * an error, if it has none. */
struct remote *remote_of(struct session *session, const struct range *range, bool old);
/* What a connectionless endpoint calls its peer. */
struct maybe peer_number(struct session *session, const struct object *endpoint,
                         const struct object *peer);
/* Adds those of `settings` that are for the party's API. */
void add_arguments(struct session *session, const struct role *role, const struct list *settings,
                   struct request *request);

struct request create_request(struct session *session, const struct object *object);
/* Keeps what later steps need from a reply to that. */
void note_created(struct session *session, const struct object *object, const struct reply *reply);
/* The same, for an object that the case takes for granted. */
void observe_creation(struct session *session, const struct object *object,
                      const struct reply *reply);

/* Claims the party's next event whose kind's bit is in `kinds`. `endpoint` may be NULL. */
struct arrival *await_event(struct session *session, const struct role *role, unsigned kinds,
                            const struct object *endpoint);
/* Its first connection request that has no answer yet. Gives up if `connector` is turned away. */
struct arrival *await_request(struct session *session, const struct role *role,
                              const struct object *connector);
/* Marks it as taken by the running step, unless an earlier one has it. It may be NULL. */
struct arrival *claim(struct session *session, struct arrival *arrival);

/* NULL for NULL. */
const char *name_of(const struct object *object);

#endif
