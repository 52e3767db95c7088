/*
 * A step as it was read. The tables of runner/steps/ say which key of a case fills which member;
 * after that, nobody looks at the case's text again. A key that was left out leaves zero.
 */
#ifndef PLUGFEST_PLAN_STEP_H
#define PLUGFEST_PLAN_STEP_H

#include "runner/messages/message.h"
#include "runner/plan/matcher.h"
#include "runner/plan/side.h"

struct range {
    struct object *object;
    int64_t offset;
    int64_t length;
    bool open_ended;
};

/* An `API.key` setting, or an argument of a native step. */
struct setting {
    const char *api;
    const char *key;
    struct list values;
};

struct setting_value {
    const char *text;
    struct maybe number;
    const struct range *range;
};

/* In the order of their keywords. A call is the first, or with `may-fail` the third. */
enum check_mode { CHECK_EXPECT, CHECK_CONTROL, CHECK_OBSERVE, CHECK_ASSUME };

/* What a call or a check should see, and what follows if it does not. */
struct expectation {
    enum check_mode mode;
    struct list statuses; /* none means success */
    struct list facts;    /* matchers */
    struct citation rule;
    struct maybe by; /* a side */
    const char *convention;
    bool may_fail;
    bool undefined;
    bool stop;
    bool blocks;
    bool survives;
};

struct declaration {
    bool later;
    struct object *zone;
    struct maybe depth;
    struct object *transmit;
    struct object *receive;
    struct object *pool;
    bool selective;
    struct maybe size;
    struct maybe offset;
    const struct node *fill;
    struct list over; /* ranges */
    enum pf_layout layout;
    struct maybe access;
    struct maybe key;
};

enum until { UNTIL_POSTED, UNTIL_COMPLETED, UNTIL_DELIVERED };

struct post_step {
    struct pf_operation *options; /* as post_options[] has read them */
    struct list local;            /* ranges */
    const struct range *remote;
    struct object *pool;
    enum until until;
    struct maybe within; /* milliseconds */
    bool unsignalled;
    struct maybe flip_key;
    bool old_key;
    struct maybe operand;
    struct maybe access;
};

struct completion_check {
    const char *context_name; /* a label, or "none" */
    bool if_any;
    bool refusal;
    enum pf_opcode op;
    const struct matcher *len;
    const struct matcher *data;
    const struct object
        *unread; /* for `nothing`: a queue in question that the party cannot drain */
};

/* What memory should hold, or is to hold. */
struct content {
    struct list pieces;
    const char *text;
    bool is_copy; /* of other ranges, so that finding it shows a transfer */
};

struct memory_step {
    const struct range *at;
    const struct node *with;
    struct maybe fill_word;
    struct content content;
    struct maybe lacks;
    const struct matcher *word;
    struct label *as_of;
    const char *when;
};

enum connection_state { CONNECTION_ANY, CONNECTION_ALIVE, CONNECTION_ENDED };
extern const char *const connection_words[];

struct connection_step {
    const char *private_data; /* hex; NULL if it was left out */
    bool graceful;
    enum connection_state state;
    enum pf_event_kind event;
};

struct remap_step {
    enum remap how;
    enum backing onto;
    struct object *sharing;
};

enum quantity { MEASURE_POST, MEASURE_ROUND_TRIP, MEASURE_STREAM, MEASURE_REGISTRATION };
enum copying { COPY_NO, COPY_YES, COPY_IF_SMALL };

struct measure_step {
    enum quantity quantity;
    int writes;     /* 0 sends */
    int after_wait; /* 0 posts at once */
    struct list from;
    const struct range *to;
    const struct range *reply;
    const struct range *answer;
    enum copying copying;
    bool unsignalled;
    struct maybe burst;
};

enum flow { FLOW_BOTH, FLOW_OUT, FLOW_IN };

struct crowd_step {
    struct maybe count;
    struct list kinds; /* these three, of numbers */
    struct list sizes;
    struct list forms;
    struct maybe spread;
    struct maybe round;
    struct maybe window;
    struct maybe receives;
    struct maybe batch;
    struct maybe threads;
    enum flow flow;
    bool deaf;
    bool delivers;
    bool directed;
    bool interrupted;
    bool apart; /* each thread has endpoints of its own */
    const struct crowd_plan *plan;
};

/* A step, or the declaration of an object. */
struct step {
    const struct step_type *type;
    struct role *role;
    const struct node *node;
    const char *keyword;
    const char *subject; /* the keyword's value, if that is one text */
    size_t index;        /* among the scenario's steps */
    bool conditional;    /* whether it runs depends on the implementations */
    struct list settings;
    struct expectation expects;

    /* What it names, whichever key it does that with. */
    struct object *object;
    struct object *endpoint;
    struct object *peer;
    struct object *queue;
    struct label *label; /* that it defines */
    struct label *of;
    struct list labels;

    union {
        struct declaration declared;
        struct post_step post;
        struct completion_check completion;
        struct memory_step memory;
        struct connection_step connection;
        struct remap_step remap;
        struct measure_step measure;
        struct crowd_step crowd;
        enum crowd_aspect aspect;
        enum holding holding;
        struct maybe rounds;
    };
};

/* Whether it can judge a rule of its own, as against a control. */
bool step_judges(const struct step *step);
bool has_own_expectation(const struct step *step);
bool may_fail(const struct step *step);

int64_t number_in(const struct list *numbers, size_t index);
int64_t total_length(const struct list *ranges);

#endif
