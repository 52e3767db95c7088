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
    size_t entries;                  /* of `steps`, and rounds of `repeat`, so far */
    const struct crowd_plan *crowd;  /* that runs, or NULL */
    struct list unanswered;          /* `connect` steps that wait for an accept or a reject */
};

/* One key of a step, as it is being read. */
struct entry {
    struct step *step;
    const struct field *row;
    const struct node *node;
    void *slot; /* the member of the step that it fills */
};

/* A kind of value: how to read it, and what a schema can say of its form. */
struct reader {
    void (*read)(struct scope *scope, const struct entry *entry);
    enum { SYNTAX_VALUE, SYNTAX_VALUES, SYNTAX_ANY } syntax;
};

#define INTO(member) offsetof(struct step, member)

struct field {
    const char *key; /* NULL for a step's subject: the value of its keyword */
    const struct reader *reader;
    size_t offset; /* INTO(member) */
    bool required;
    const char *needs;           /* a capability of the step's party, unless the value is `no` */
    enum pf_kind kind;           /* for an_object; PF_KIND_NONE takes any */
    const char *const *words;    /* for a_choice */
    int first;                   /* the first of those that a case can use */
    const struct member *option; /* the row of post_options[] that it stands for */
};

struct session;

/* One row of the language. A check's name is the subject of a keyword such as `expect`. */
struct step_type {
    const char *name;
    const char *about;
    const struct field *fields[4]; /* tables that end with an empty row */
    /* Optional: derives needs, and objects to what no single field can. */
    void (*plan)(struct scope *scope, struct step *step);
    void (*run)(struct session *session, const struct step *step);
    const char *claim; /* that its call answers to, if the step cites nothing */
    bool is_check;
    bool disrupts;         /* see struct scenario */
    enum pf_opcode opcode; /* that it posts; it then takes that one's post_options[] too */
};

/* Goes through a type's fields. Zero all but `type` first. */
struct field_walk {
    const struct step_type *type;
    size_t table;
    size_t index;
    struct field option;
};

const struct field *next_field(struct field_walk *walk);

/* By enum check_mode. */
extern const char *const check_keywords[];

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
/* The pair cannot run the case. The first reason counts. */
void skip(struct scope *scope, const char *reason);
void need_limit(struct scope *scope, const struct role *role, const char *limit, int64_t least);
void need_conditions(struct scope *scope, const struct role *role, const struct node *conditions);
/* Sets scope->conditional if only a real pair could decide. */
bool conditions_hold(struct scope *scope, const struct role *role, const struct node *conditions);
/* Whether both sides declare it; true when the case is only checked. */
bool all_declare(struct scope *scope, const char *capability);

/* fields.c */
struct step *read_step(struct scope *scope, const struct step_type *type, struct role *role,
                       const struct node *map, const char *keyword);
bool takes_key(const struct step_type *type, const char *key);
/* Each with the type of its slot. */
extern const struct reader a_text;       /* const char * */
extern const struct reader a_node;       /* const struct node *, of one value */
extern const struct reader a_number;     /* struct maybe */
extern const struct reader a_size;       /* struct maybe */
extern const struct reader some_rights;  /* struct maybe, of pf_access bits */
extern const struct reader a_side;       /* struct maybe: that of a party, or `either` */
extern const struct reader a_flag;       /* bool */
extern const struct reader an_opposite;  /* bool, which `no` sets */
extern const struct reader a_choice;     /* an enumeration */
extern const struct reader some_choices; /* struct list, for number_in() */
extern const struct reader some_sizes;   /* likewise */
extern const struct reader an_object;    /* struct object *, of the step's party */
extern const struct reader any_endpoint; /* struct object *: PARTY.ENDPOINT, or PARTY's first */
extern const struct reader a_new_label;  /* struct label * */
extern const struct reader a_label;      /* struct label * */
extern const struct reader some_labels;  /* struct list */
extern const struct reader a_citation;   /* struct citation */
/* These are NULL after a complaint. */
struct role *find_role(struct scope *scope, const struct node *name);
struct object *find_endpoint(struct scope *scope, const struct node *name);
struct object *find_object(struct scope *scope, const struct node *where, const struct role *role,
                           const char *name, enum pf_kind kind);
struct label *find_label(struct scope *scope, const struct step *step, const struct node *name);
struct label *add_label(struct scope *scope, struct step *step, const char *name);

/* matcher.c */
extern const struct reader some_statuses; /* struct list */
extern const struct reader a_matcher;     /* const struct matcher * */
extern const struct reader some_facts;    /* struct list, of matchers */

/* range.c */
extern const struct reader local_ranges;   /* struct list */
extern const struct reader a_memory_range; /* const struct range * */
extern const struct reader a_remote_range; /* const struct range * */
/* Any party's; by default the role's own. NULL after a complaint, or in silence with `quiet`. */
struct range *parse_range(struct scope *scope, const struct role *role, const struct node *node,
                          bool quiet);
/* Complains unless the range is plain memory that we can touch. */
bool check_memory(struct scope *scope, const struct node *where, const struct range *range);

/* content.c: what memory holds, as the pieces of docs/agent-protocol.md. */
struct list fill_range(struct scope *scope, const struct range *range, const struct node *with,
                       struct maybe word);
void add_content_of(struct scope *scope, struct list *pieces, const struct range *range);
int64_t read_byte(struct scope *scope, const struct node *node);

/* native.c */
/* Reads every `API.key` of the map. */
struct list read_settings(struct scope *scope, const struct role *role, const struct node *map,
                          const char *except);
void read_native_arguments(struct scope *scope, struct step *step);
bool is_setting(const char *key);

/* parties.c */
/* What each kind of object takes, from PF_KIND_ZONE to PF_KIND_WINDOW. */
extern const struct step_type object_types[];
void read_parties(struct scope *scope, const struct node *parties);
void read_connections(struct scope *scope, const struct node *connections);
void pair_endpoints(struct scope *scope, struct object *from, struct object *to);
void add_markers(struct scope *scope);
/* A region of the runner's own for the endpoint, with these remote rights and no buffer yet. */
struct object *add_own_region(struct scope *scope, struct object *endpoint, const char *name,
                              unsigned rights);
void give_buffer(struct scope *scope, struct object *region, int64_t size);
/* What creating the object takes. */
void need_for_object(struct scope *scope, const struct object *object);

#endif
