/* A crowd as it is planned: which transfers it makes, along which lanes, and in what memory. */
#ifndef PLUGFEST_PLAN_CROWD_H
#define PLUGFEST_PLAN_CROWD_H

#include "runner/plan/scope.h"

struct planned_lane {
    struct object *from;
    struct object *to;
    struct range source; /* at either end */
    struct range target;
    int64_t thread;
};

struct planned_inbox {
    struct object *endpoint;
    struct range memory;
    int64_t depth;
    int64_t thread;
    struct maybe tag;
};

struct crowd_plan {
    const struct step *step;
    struct list slots; /* of struct crowd_slot */
    struct list lanes; /* by number */
    struct list inboxes;
    struct list endpoints;
    struct list regions; /* by endpoint */
    /* Where a message must find its receive posted, each lane makes this many transfers and then
     * waits for all the others. Else it is the step's round. */
    int64_t round;
    bool has_rounds;
    bool thread_safe;
};

/* The plan of a `crowd` step, or NULL after a complaint or a skip. */
struct crowd_plan *plan_crowd(struct scope *scope, const struct step *step);
/* The thread that serves the endpoint alone, unless the crowd's threads share everything. */
struct maybe thread_of(const struct crowd_plan *plan, const struct object *endpoint);
bool crowd_reads(const struct crowd_plan *plan, const struct object *queue);

#endif
