#include "util/alloc.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_SIZE = 4000 };

struct arena_block {
    struct arena_block *next;
    size_t used;
    size_t size;
    alignas(max_align_t) char bytes[];
};

static void *checked(void *memory)
{
    if (!memory) {
        fputs("plugfest: out of memory\n", stderr);
        _exit(3);
    }
    return memory;
}

void *allocate(size_t size)
{
    return checked(calloc(1, size ? size : 1));
}

void *reallocate(void *memory, size_t size)
{
    return checked(realloc(memory, size ? size : 1));
}

char *copy_text(const char *text)
{
    return checked(strdup(text));
}

char *vformat_text(const char *format, va_list arguments)
{
    char *text;
    return checked(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *format_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = vformat_text(format, arguments);
    va_end(arguments);
    return text;
}

void *arena_allocate(struct arena *arena, size_t size)
{
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct arena_block *block = arena->blocks;
    if (!block || block->size - block->used < size) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = allocate(sizeof(*block) + room);
        block->size = room;
        block->next = arena->blocks;
        arena->blocks = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

char *arena_copy(struct arena *arena, const char *text, size_t length)
{
    return memcpy(arena_allocate(arena, length + 1), text, length);
}

char *arena_adopt(struct arena *arena, char *text)
{
    char *copy = arena_copy(arena, text, strlen(text));
    free(text);
    return copy;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = vformat_text(format, arguments);
    va_end(arguments);
    return arena_adopt(arena, text);
}

void arena_absorb(struct arena *arena, struct arena *other)
{
    while (other->blocks) {
        struct arena_block *block = other->blocks;
        other->blocks = block->next;
        block->next = arena->blocks;
        arena->blocks = block;
    }
}

size_t arena_weight(const struct arena *arena, size_t (*weigh)(void *memory))
{
    size_t sum = 0;
    for (struct arena_block *block = arena->blocks; block; block = block->next)
        sum += weigh(block);
    return sum;
}

void arena_release(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}

void list_append(struct arena *arena, struct list *list, const void *item)
{
    /* The room is always the next power of two. */
    if ((list->count & (list->count - 1)) == 0) {
        void **items = arena_allocate(arena, (list->count ? 2 * list->count : 1) * sizeof(*items));
        if (list->count)
            memcpy(items, list->items, list->count * sizeof(*items));
        list->items = items;
    }
    list->items[list->count++] = (void *)item;
}
