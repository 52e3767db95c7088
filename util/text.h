/* Small operations on text. Whatever returns `char *` returns a text that the caller frees. */
#ifndef PLUGFEST_UTIL_TEXT_H
#define PLUGFEST_UTIL_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "util/alloc.h"

/* A growing text. A zeroed one is empty. */
struct text {
    char *bytes;
    size_t length;
    size_t room;
};

void text_add_bytes(struct text *text, const void *bytes, size_t length);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds `separator` first, unless the text is empty. */
void text_join(struct text *text, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds one word of a command line, quoted if a shell would not take it as it is. */
void text_add_shell_word(struct text *text, const char *word);
/* Hands over the bytes, never NULL, and leaves the text empty. */
char *text_take(struct text *text);

/* Planning asks these two millions of times, and the first letter nearly always decides. */
static inline bool same(const char *a, const char *b)
{
    return a && b && *a == *b && strcmp(a, b) == 0;
}

/* The same, in any letter case. */
static inline bool same_word(const char *a, const char *b)
{
    return a && b && !((*a ^ *b) & ~0x20) && strcasecmp(a, b) == 0;
}

/* A copy whose first `length` bytes are in lower case. */
const char *lower_case(struct arena *arena, const char *text, size_t length);
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
/* Whether `word` is one of `words`, which have any of `separators` between them. */
bool has_word(const char *words, const char *separators, const char *word);
/* Splits at any of `separators`, and drops empty parts. */
struct list split_words(struct arena *arena, const char *words, const char *separators);
/* Splits a command at spaces, with a shell's quotes and backslashes but none of its expansions. */
bool split_command(struct arena *arena, const char *command, struct list *words);

/* Compares dotted numbers, like strcmp(). A missing part is 0. */
int compare_versions(const char *a, const char *b);

/* Valid UTF-8 that is safe on a terminal and in XML: any other byte, and any control character but
 * newline and tab, is spelled \xNN. */
char *printable(const char *bytes, size_t length);

char *to_hex(const void *bytes, size_t size);
/* Returns how many bytes it stored; stops at `room` or at the first character that is no digit. */
size_t from_hex(const char *hex, void *bytes, size_t room);

/* Finds the known word that `word` most likely stands for. Zero all but `word` first. */
struct nearest {
    const char *word;
    const char *best; /* NULL while nothing is close */
    size_t distance;
};

void nearest_consider(struct nearest *nearest, const char *candidate);
/* "; did you mean 'BEST'?", or nothing. */
const char *nearest_hint(struct arena *arena, const struct nearest *nearest);

#endif
