/* What several kinds of message are made of. */
#ifndef PLUGFEST_MESSAGES_PARTS_H
#define PLUGFEST_MESSAGES_PARTS_H

#include "impls/adapter.h"
#include "runner/protocol.h"
#include "util/alloc.h"

/* A number whose absence says something. */
struct maybe {
    bool given; /* first, so that its place is that of the whole */
    int64_t value;
};

static inline struct maybe just(int64_t value)
{
    return (struct maybe){true, value};
}

struct span {
    const char *region;
    int64_t offset;
    int64_t length;
};

struct remote {
    int64_t address;
    int64_t length;
    int64_t key;
    const char *raw_key; /* hex */
};

/* Part of what memory holds: one of a byte, a word and a pattern, from a position in it. */
struct piece {
    int64_t length;
    struct maybe byte;
    struct maybe word;
    struct maybe pattern;
    int64_t from;
};

struct fact {
    const char *name;
    const char *text; /* NULL for a number */
    int64_t number;
};

/* One value of an argument, in each reading that fits it. */
struct reading_of_argument {
    const char *text;
    struct maybe number;
    const struct span *range;
    const struct remote *remote;
};

struct argument {
    const char *name;
    struct list readings;
};

/* Ends of an operation that no party reports, but the runner sees. They follow enum pf_code. */
enum { CODE_CONNECTION_LOST = PF_HARNESS + 1, CODE_TIMEOUT };

struct report {
    int status; /* an enum pf_code, or one of those */
    const char *native;
    struct list facts;
};

#endif
