/* The statuses and values that a case expects. */
#ifndef PLUGFEST_PLAN_MATCHER_H
#define PLUGFEST_PLAN_MATCHER_H

#include "runner/messages/message.h"

enum { CODE_ANY_ERROR = -1, CODE_NATIVE = -2 };

struct wanted_status {
    const char *word;
    int code; /* as a report's status, or one of those two */
};

/* Whether the list names that code. An empty list names success. */
bool names_status(const struct list *statuses, int code);
/* Whether the list lets nothing but success pass. */
bool wants_success(const struct list *statuses);

enum test { TEST_IS, TEST_AT_LEAST, TEST_AT_MOST, TEST_NOT, TEST_HAS, TEST_LACKS, TEST_COUNT };
extern const char *const test_words[];

struct operand {
    const char *text;
    struct maybe number;
};

/* One operand of TEST_IS must fit, if it has any, and all those of the other tests. */
struct matcher {
    const char *name;
    struct list operands[TEST_COUNT];
};

#endif
