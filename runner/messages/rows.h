/* How the tables of members are written, and what they take from each other. */
#ifndef PLUGFEST_MESSAGES_ROWS_H
#define PLUGFEST_MESSAGES_ROWS_H

#include <stddef.h>

#include "runner/messages/codec.h"

/* These fill in a row's type and place, for the structure that OWNER names at the time. */
#define AS(type, member) MEMBER_##type, offsetof(OWNER, member)
#define GUARDED_BY(flag) .guard = (offsetof(OWNER, flag) + 1)
#define MAYBE(member)                                                                              \
    MEMBER_NUMBER, offsetof(OWNER, member) + offsetof(struct maybe, value), GUARDED_BY(member)
#define SHARED_SHAPE(name) const struct shape name##_shape = {sizeof(OWNER), name##_members}
#define SHAPE(name) static SHARED_SHAPE(name)

#define REPORT                                                                                     \
    {"status", AS(WORD, report.status), REQUIRED, .words = code_words},                            \
        {"native", AS(TEXT, report.native)},                                                       \
    {                                                                                              \
        "facts", AS(FACTS, report.facts)                                                           \
    }

extern const struct shape span_shape, remote_shape, tally_shape;
extern const struct member crowd_request[], tally_request[];

#endif
