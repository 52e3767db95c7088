/* Allocation that cannot fail: without memory, the program ends with status 3. */
#ifndef PLUGFEST_UTIL_ALLOC_H
#define PLUGFEST_UTIL_ALLOC_H

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Zeroed. The caller frees what these return. */
void *allocate(size_t size);
void *reallocate(void *memory, size_t size);
char *copy_text(const char *text);
char *format_text(const char *format, ...) PRINTF_LIKE(1, 2);
char *vformat_text(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* Memory that is released all at once. A zeroed arena is empty. One thread at a time. */
struct arena {
    struct arena_block *blocks;
};

void *arena_allocate(struct arena *arena, size_t size);
char *arena_copy(struct arena *arena, const char *text, size_t length);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
/* Moves a text from the heap into the arena. */
char *arena_adopt(struct arena *arena, char *text);
/* Takes over all that `other` holds, and leaves it empty. */
void arena_absorb(struct arena *arena, struct arena *other);
/* The sum of what `weigh` says of each piece that the arena has taken from the heap. */
size_t arena_weight(const struct arena *arena, size_t (*weigh)(void *memory));
void arena_release(struct arena *arena);

/* A growing array of pointers that lives in an arena. A zeroed list is empty. */
struct list {
    void **items;
    size_t count;
};

void list_append(struct arena *arena, struct list *list, const void *item);

#endif
