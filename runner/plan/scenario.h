/*
 * A scenario: one variant of one case, worked out for one pair. Every name is resolved, every
 * number evaluated, and the steps that do not apply are gone. It serves one run, on one thread,
 * which keeps its own state in the members named `run`.
 */
#ifndef PLUGFEST_PLAN_SCENARIO_H
#define PLUGFEST_PLAN_SCENARIO_H

#include "impls/adapter.h"
#include "runner/load/case.h"
#include "runner/plan/side.h"
#include "runner/protocol.h"

enum { MOST_OBJECTS = 1024, MOST_STEPS = 10000 };

/* A party's part in the case. */
struct role {
    const char *name;
    size_t index;
    int side;
    int line;
    struct list objects;
    json_t *settings; /* by API */
};

struct range {
    struct object *object;
    int64_t offset;
    int64_t length;
    bool open_ended;
};

/* What a field was read as. Which members count depends on its reader. */
struct value {
    const char *key;         /* NULL for a step's subject */
    const struct node *node; /* NULL if the field was left out */
    int64_t number;
    const char *text;
    struct role *role;
    struct object *object;
    struct label *label;
    struct list list; /* of ranges or labels */
    json_t *json;
    struct citation citation;
};

/* A step, or the declaration of an object. */
struct step {
    const struct step_type *type;
    struct role *role;
    const struct node *node;
    const char *keyword;
    struct list values; /* of the fields that it has; a subject comes first */
    json_t *settings;   /* by API; a native step's arguments are among them */
    struct label *label;
    bool conditional; /* whether it runs depends on the implementations */
};

struct object {
    const char *name;
    enum pf_kind kind;
    struct role *role;
    const struct step *declaration;
    struct object *zone;
    bool later;

    /* A region, or a window as it was last bound. */
    int64_t size;
    struct object *buffer; /* whose memory it lies in; NULL if it is made from a list */
    int64_t start;         /* within that */
    struct list fills;     /* of a buffer, so far */
    json_t *content;       /* of a buffer, at first */
    struct object *marked; /* the endpoint whose marker it is, or NULL */

    /* An endpoint. */
    struct object *transmit;
    struct object *receive;
    struct object *marker;
    struct list peers;
    bool passive;

    struct {
        const json_t *remote;     /* of a region or window */
        const json_t *old_remote; /* of a window, before its last bind */
        struct list peer_ids;     /* replies to `connect`, in the order of `peers` */
        bool ended;               /* an endpoint's connection */
        bool guard_reported;
        const char *backing; /* the path of the memory that a region shares, or NULL */
    } run;
};

/* The name of an operation, or of a completion that a check took. */
struct label {
    const char *name;
    size_t number;           /* from 1, in the scenario's labels */
    const struct step *step; /* that defines it; NULL for a marker */
    struct role *role;
    bool is_operation;
    enum pf_opcode opcode;
    struct object *endpoint; /* NULL if it has none, or we cannot know */
    struct object *peer;
    enum { DELIVERY_UNASKED, DELIVERY_BY_LEVEL, DELIVERY_BY_MARKER } delivery;
    bool silent;   /* it has no completion if it succeeds */
    bool examined; /* its outcome is a later check's to judge, or nobody's */

    struct {
        const json_t *reply; /* to the post */
        struct event *completion;
        struct label *marker; /* whose outcome shows that it was delivered */
        bool overdue;         /* a deadline passed while we waited for it */
        bool missed;          /* a check has reported that its completion never came */
    } run;
};

struct connection {
    struct object *from;
    struct object *to;
};

struct scenario {
    struct reading reading; /* its memory, and what is wrong with the case */
    const struct case_file *file;
    const struct variant *variant;
    const char *addressing;
    struct list roles;
    struct list connections; /* made before the first step */
    struct list steps;
    struct list labels;
    bool uses_markers;
    bool markers_read; /* else a marker is a message */
    bool connector_sends_first;
    bool has_native_steps;
    int64_t page;

    const char *skip; /* why this pair cannot run it, or NULL */
    json_t *needs;    /* capabilities */
    json_t *uses;     /* those, and the ones that it asks about */
    json_t *kept;     /* references that end with the scenario */
};

/* What cases are read against. */
struct language {
    const struct catalog *catalog;
    const struct step_type *const *steps; /* NULL ends it, an empty row each table */
};

/* With NULL for `sides` it only checks the case: every condition on an implementation holds. */
void scenario_plan(struct scenario *scenario, const struct language *language,
                   const struct case_file *file, const struct variant *variant,
                   const struct side *const *sides);
void scenario_release(struct scenario *scenario);

/* Takes over the reference, and returns it. */
json_t *scenario_keep(struct scenario *scenario, json_t *json);
struct label *add_label(struct scenario *scenario, struct role *role, const char *name);

/* The value of a field; an empty one if it was left out. */
const struct value *field(const struct step *step, const char *key);
/* That of the step's keyword. */
const struct value *subject(const struct step *step);
bool given(const struct step *step, const char *key);
/* The first of the value's ranges, or NULL. */
const struct range *range_in(const struct value *value);
int64_t total_length(const struct list *ranges);

struct object *role_object(const struct role *role, const char *name);
/* NULL if it has none. */
struct object *first_endpoint(const struct role *role);

#endif
