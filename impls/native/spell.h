/* Spells values as C, in the one line that is being written. */
#ifndef PLUGFEST_NATIVE_SPELL_H
#define PLUGFEST_NATIVE_SPELL_H

#include "impls/native/types.h"

enum spelling {
    SPELL_ARGUMENT,
    SPELL_ELEMENT, /* inside braces, where a structure needs no type */
    SPELL_OUTPUT,  /* the same, but the implementation wrote it: no pointer is followed */
};

/* The name of a constant, which lasts until the next call; or NULL. */
const char *word_of(const struct native_type *type, uint64_t value);
void spell(const char *text);
/* `count` is that of what a pointer leads to. */
void spell_value(const struct native_type *type, struct native_place place, size_t count,
                 enum spelling how);
void spell_elements(const struct native_type *type, const void *first, size_t count,
                    enum spelling how);
void spell_bytes(const uint8_t *bytes, size_t size);
/* Ends the line, which lasts until the next is begun. One that was too long ends in "...". */
const char *spelled(void);

#endif
