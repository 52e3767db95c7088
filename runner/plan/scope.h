/* What planning a step can draw on: variables, limits, conditions, needs and the field readers. */
#ifndef PLUGFEST_PLAN_SCOPE_H
#define PLUGFEST_PLAN_SCOPE_H

#include "runner/load/number.h"
#include "runner/plan/scenario.h"

struct scope {
    struct scenario *scenario;
    struct reading *reading;
    struct arena *arena;
    const struct language *language;
    const struct side *const *sides; /* NULL when the case is only checked */
    struct list bindings;            /* the last of a name counts */
    bool conditional;                /* within a condition that cannot be decided yet */
    int64_t patterns;                /* how many were handed out */
    size_t entries;                  /* of `steps`, so far */
    struct list unanswered;          /* `connect` steps that wait for an accept or a reject */
};

struct field;
typedef void field_reader(struct scope *scope, struct step *step, const struct field *field,
                          struct value *value);

struct field {
    const char *key;
    field_reader *read;
    bool required;
    const char *needs;        /* a capability of the step's party, unless the value is `no` */
    enum pf_kind kind;        /* for read_object; PF_KIND_NONE takes any */
    const char *const *words; /* for read_choice */
};

struct session;

/*
 * One row of the language. Its first field reads the subject: the value of the keyword. A check
 * has none; its name is the subject of `expect`, `control` or `observe`.
 */
struct step_type {
    const char *name;
    bool is_check;
    const struct field *fields[4]; /* tables that end with an empty row */
    /* Optional: derives needs, and objects to what no single field can. */
    void (*plan)(struct scope *scope, struct step *step);
    void (*run)(struct session *session, const struct step *step);
    int variant; /* for rows that share their functions */
};

/* The name of the row that serves every API.NAME step. */
#define NATIVE_STEP "API.NAME"

/* scope.c */
/* The node that a lone $name stands for, else the node itself. */
const struct node *resolve(struct scope *scope, const struct node *node);
/* A scalar's text with its variables put in; NULL after a complaint. */
const char *expand(struct scope *scope, const struct node *node);
const char *expand_text(struct scope *scope, const struct node *where, const char *text);
struct number try_number(struct scope *scope, const char *text);
/* Complains and gives 0 if it is no number. */
wide_int evaluate(struct scope *scope, const struct node *where, const char *text);
void bind_name(struct scope *scope, const char *name, const struct node *value);
struct role *role_named(const struct scope *scope, const char *name);

/* condition.c: with NULL for `role`, these apply to every party. */
void need(struct scope *scope, const struct role *role, const char *capability);
void need_limit(struct scope *scope, const struct role *role, const char *limit, int64_t least);
void need_conditions(struct scope *scope, const struct role *role, const struct node *conditions);
/* Sets scope->conditional if only a real pair could decide. */
bool conditions_hold(struct scope *scope, const struct role *role, const struct node *conditions);
/* Whether both sides declare it; true when the case is only checked. */
bool all_declare(struct scope *scope, const char *capability);

/* fields.c */
struct step *read_step(struct scope *scope, const struct step_type *type, struct role *role,
                       const struct node *map, const char *keyword);
field_reader read_text, read_number, read_size, read_flag, read_choice, read_access;
field_reader read_role, read_object, read_endpoint_anywhere;
field_reader read_new_label, read_label, read_labels, read_citation;
struct object *find_object(struct scope *scope, const struct node *where, const struct role *role,
                           const char *name, enum pf_kind kind);
struct label *find_label(struct scope *scope, const struct step *step, const struct node *name);

/* range.c */
field_reader read_local_ranges, read_memory_range, read_remote_range;
/* Any party's; by default the role's own. NULL after a complaint, or in silence with `quiet`. */
struct range *parse_range(struct scope *scope, const struct role *role, const struct node *node,
                          bool quiet);
/* Complains unless the range is plain memory that we can touch. */
bool check_memory(struct scope *scope, const struct node *where, const struct range *range);

/* content.c: what memory holds, as the pieces of docs/agent-protocol.md. */
json_t *fill_range(struct scope *scope, const struct range *range, const struct node *with,
                   const struct value *word);
void add_content_of(json_t *pieces, const struct range *range);
int64_t read_byte(struct scope *scope, const struct node *node);

/* native.c */
/* Reads every `API.key` of the map into settings by API; NULL if it has none. */
json_t *read_settings(struct scope *scope, const struct role *role, const struct node *map,
                      const char *except);
void read_native_arguments(struct scope *scope, struct step *step);
bool is_setting(const char *key);

/* parties.c */
void read_parties(struct scope *scope, const struct node *parties);
void read_connections(struct scope *scope, const struct node *connections);
void pair_endpoints(struct scope *scope, struct object *from, struct object *to);
void add_markers(struct scope *scope);
/* What creating the object takes. */
void need_for_object(struct scope *scope, const struct object *object);

#endif
