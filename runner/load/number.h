/* Numbers as people write them: `4k`, `0x10`, `2*page+1`, `min(max_inject 64)`. */
#ifndef PLUGFEST_LOAD_NUMBER_H
#define PLUGFEST_LOAD_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Holds every int64_t and every uint64_t, which is also the range of a valid number. */
__extension__ typedef __int128 wide_int;

/* Where the names in an expression come from. */
struct number_names {
    void *context;
    bool (*constant)(void *context, const char *name, wide_int *value);
    /* The expression that $name stands for, or NULL. */
    const char *(*variable)(void *context, const char *name);
};

struct number {
    wide_int value;
    char problem[160]; /* empty if it is valid */
};

/* `names` may be NULL. */
struct number number_evaluate(const char *text, const struct number_names *names);

#endif
