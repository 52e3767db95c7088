/*
 * A program while it is being written: variables, and statements in the one order in which its
 * processes take turns. The stages that work on it are declared here. It lives in one arena.
 */
#ifndef PLUGFEST_EXPORT_DRAFT_H
#define PLUGFEST_EXPORT_DRAFT_H

#include "runner/export/code.h"
#include "runner/export/failure.h"
#include "runner/export/recipe.h"
#include "runner/plan/scope.h"

struct variable {
    const struct role *role;
    const char *mention; /* how code names it */
    const char *name;    /* as wished for, until tidy() has settled it */
    const char *traced;  /* its name there, or NULL */
    const char *type;
    size_t count;        /* of an array's elements, or 0 */
    const char *initial; /* or NULL */
    bool by_address;     /* the trace had an array of one, or a context */

    bool named_by_case;
    bool is_context;
    struct variable *original;   /* that stands in for this copy */
    const struct object *buffer; /* whose first byte it points to */
    bool assigned;               /* so far */
    bool from_progress;          /* an event has brought it, */
    size_t request;              /* and if it came with a connection request, which, from 1 */

    size_t uses;
    bool is_declared;       /* and not only named like another process's */
    bool shared;            /* another process reads it */
    struct variable *array; /* that a loop has made it an element of, */
    size_t position;        /* and where */
};

struct statement {
    const struct role *role; /* NULL if every process runs it */
    const char *code;
    const char *comment;      /* or NULL */
    struct variable *defines; /* if that is all it does, so that it can go with the variable */
    bool alone;               /* in the set-up, before any party knows of another */
    bool is_local;            /* in the set-up too, and no other party bears on it */
    int nesting;              /* 1 opens a loop, and -1 closes it */
};

/* Where a key, an address or the like came from. */
struct origin {
    const char *value; /* as the trace spells it */
    const struct role *role;
    const struct object *object; /* that it was made for, or NULL */
    const char *code;
    const struct exchange *exchange;
};

/* A queue that progress() reads. */
struct queue {
    const struct role *role;
    const struct object *object; /* NULL for one of events */
    const struct variable *handle;
    const struct variable *owner; /* that takes it along when it is closed */
    const char *reader;
    const struct variable *held; /* a flag, if the program ever stops reading it */
};

/* The request in hand, and the calls that served it, as the program makes them. */
struct serving {
    const struct role *role;
    const struct exchange *exchange;
    const struct step *step; /* or NULL */
    struct list calls;
    struct list arguments;              /* for each call, a list of code */
    const struct native_call *deciding; /* whose result is the status; or NULL */
    bool has_thread;                    /* it has started one */
    bool has_result;                    /* the program keeps that */
    const struct variable *context;     /* of the operation that it posts */
};

struct draft {
    struct arena arena;
    const struct recipe *recipe;
    const struct scenario *scenario;
    const struct record *record;
    const struct observation *failure;
    const json_t *finding;
    bool patient; /* every step leaves the others some time, as the runner's round trips do */
    bool spares_markers;
    bool has_margins; /* around its buffers */

    struct list variables;
    struct list statements;
    const char *refusal; /* why there can be no program */
    bool concluded;

    json_t *traced[MOST_PARTIES]; /* the numbers of variables, by their names in the trace */
    struct list origins;
    struct list queues;
    const struct variable **handles;            /* by object */
    const struct variable **contexts;           /* by operation, from 1 */
    bool *awaited;                              /* likewise */
    size_t requests[MOST_PARTIES];              /* for connections, so far */
    const struct operation *marker;             /* the last one */
    const struct role *acceptor;                /* of the last connection */
    const char *address;                        /* that the last `address` request gave */
    const struct variable *roots[MOST_PARTIES]; /* the handle that a party's address is asked of */
    const char *watch;                          /* code for progress(), */
    const struct variable *copy;                /* which sets this */
    const char *fault_module;                   /* if it seeds a fault */
    struct serving serving;
    bool in_contact;
};

/* ---- draft.c ---- */

#define FORMAT(draft, ...) arena_format(&(draft)->arena, __VA_ARGS__)

struct variable *add_variable(struct draft *draft, const struct role *role, const char *type,
                              const char *name);
/* The one that a mention stands for. */
struct variable *mentioned(const struct draft *draft, const char *mention);
/* The first that the code mentions, or NULL. */
struct variable *first_mentioned(const struct draft *draft, const char *code);
/* Its value as an argument: with its address taken, if it is passed so. */
const char *reference_to(struct draft *draft, const struct variable *variable);
/* A name that C takes, made of any text. */
const char *identifier(struct draft *draft, const char *text);

struct statement *say(struct draft *draft, const struct role *role, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* A new variable, which the program sets to that only if it needs it. */
struct variable *define(struct draft *draft, const struct role *role, const char *type,
                        const char *name, const char *value);
/* The first reason counts. */
void refuse(struct draft *draft, const char *format, ...) PRINTF_LIKE(2, 3);

/* What a program reports. `values` fill in the format, and may be NULL. */
struct symptom_code {
    const char *condition;
    const char *format;
    const char *values;
};

/* Ends the program with its one check. Without a condition, it is enough to get that far. */
void conclude_with(struct draft *draft, const struct role *role, struct symptom_code symptom);

/* ---- notation.c: the trace's notation as C ---- */

void declare_traced(struct draft *draft, const struct role *role);
struct variable *traced_variable(const struct draft *draft, const struct role *role,
                                 const char *name, size_t length);
/* It may add statements that the expression needs before it. */
const char *translate(struct draft *draft, const char *text);

/* ---- origins.c: values that differ from run to run ---- */

/* After the statement of a call whose code is `code`. */
void note_outputs(struct draft *draft, const struct native_call *call, const char *code);
void note_origin(struct draft *draft, const char *value, const char *code);
/* Gives the address that the reply has for peers an origin. */
void note_remote(struct draft *draft, const struct remote *remote);
/* Code for a marked number or for an address, or NULL if it has no origin. */
const char *code_for_number(struct draft *draft, const char *mark, uint64_t number);
const char *code_for_address(struct draft *draft, const char *spelling);

/* ---- arguments.c, calls.c and templates.c ---- */

const char *code_for_argument(struct draft *draft, const struct native_call *call, size_t index);
/* Whether the request in hand has the call that the finding is about. */
bool serves_failure(const struct draft *draft);
/* Whether a sound implementation may refuse the request in hand. */
bool may_be_refused(const struct draft *draft);
void write_calls(struct draft *draft);
/* Fills in a template of the recipe for the request in hand. */
const char *fill_for_step(struct draft *draft, const char *template);
const char *fill_for_fact(struct draft *draft, const char *template, const char *name,
                          const char *observed);
/* Code for what the case calls so, or NULL. */
const char *code_for_name(struct draft *draft, const struct role *role, const char *name);

/* ---- memory.c ---- */

/* Whether the case needs buffers that start within a page, or touches bytes around them. */
bool needs_margins(const struct draft *draft);
/* Says how the buffer is made, if that is its first mention. */
void provide_buffer(struct draft *draft, struct variable *variable);
const char *pointer_to(struct draft *draft, const struct range *range);
void write_fill(struct draft *draft, const struct range *at, const struct list *pieces);
void write_remap(struct draft *draft, const struct step *step);
/* Whether the failure is a change of memory, which no later event could undo. */
bool is_about_change(const struct observation *seen);
void check_memory_content(struct draft *draft);
void check_guards(struct draft *draft);

/* ---- waits.c, checks.c and values.c ---- */

const char *context_code(struct draft *draft, const struct operation *operation);
/* Code for the entry that the party's log has for the arrival, or would have had. */
const char *completion_code(struct draft *draft, const struct observation *seen);
/* The same without a wait: by the arrival's context, or by its place in its queue. */
const char *lookup_code(struct draft *draft, const struct role *role, const struct arrival *arrival,
                        bool by_context);
/* `kind` counts if no event came. */
const char *event_code(struct draft *draft, const struct observation *seen,
                       enum pf_event_kind kind);
const char *queue_code(struct draft *draft, const struct role *role, const char *name);
/* How many of the party's first arrivals are of that kind, and on that queue unless it is NULL. */
size_t count_arrivals(const struct draft *draft, const struct role *role, size_t first,
                      enum pf_event_kind kind, const char *queue);
void await_operation(struct draft *draft, const struct operation *operation, bool must_work);
void write_wait(struct draft *draft, const struct observation *seen);
void write_check(struct draft *draft);
void check_call(struct draft *draft);
/* The first of the failing step's matchers that the report breaks, or NULL. */
const struct matcher *broken_fact(const struct draft *draft, const struct report *report);
/* Its entry in the recipe, for a step or a section of facts; or NULL. */
const struct node *fact_entry(struct draft *draft, const char *section, const char *name);
struct symptom_code compare_in_c(struct draft *draft, const struct matcher *matcher,
                                 const struct fact *observed, const struct node *entry);

/* ---- The stages, in their order ---- */

/* Whether the failure shows without the runner's markers, and is a fault without them too. */
bool can_spare_markers(const struct draft *draft);
/* Whether the request posts a marker, or registers its buffer. */
bool is_for_marker(const struct draft *draft, const struct role *role,
                   const struct request *request);
void write_story(struct draft *draft);
void tidy(struct draft *draft);
/* Counts the mentions of each variable, and finds those that must be shared. */
void count_all_uses(struct draft *draft);
void roll_loops(struct draft *draft);
void settle_names(struct draft *draft);
/* The recipe's parts that `play` and `main` use, around them, below their headers. */
const char *assemble(struct draft *draft, json_t *values, const char *play, const char *main);
/* All below the opening comment. */
const char *print_program(struct draft *draft, bool two_hosts);

/* ---- names.c and environment.c ---- */

/* With the settled names in the place of mentions. */
const char *spell_out(struct draft *draft, const char *code);
/* How C names the party. */
const char *party_constant(struct draft *draft, const struct role *role);
void write_environment(struct draft *draft, const struct role *role);
/* What main() does first, for what a library reads as it is loaded. */
const char *start_up_code(struct draft *draft);
const char *seeding_code(struct draft *draft, const struct role *role, const char *what,
                         const char *arguments);

#endif
