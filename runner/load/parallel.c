#include "runner/load/parallel.h"

#include <pthread.h>

enum { MOST_THREADS = 8, ITEMS_FOR_A_THREAD = 16 };

/* A run of items for one thread. */
struct share {
    item_reader *read;
    const void *context;
    void **items; /* each gives way to its result */
    size_t count;
    struct reading reading;
    pthread_t thread;
    bool started;
};

static void *read_share(void *argument)
{
    struct share *share = argument;
    struct reading reading = {0}; /* apart from its neighbours, whose cache line it would share */
    for (size_t i = 0; i < share->count; i++)
        share->items[i] = share->read(&reading, share->items[i], share->context);
    share->reading = reading;
    return NULL;
}

struct list read_in_parallel(struct reading *reading, const struct list *items, item_reader *read,
                             const void *context)
{
    struct list results = {0};
    for (size_t i = 0; i < items->count; i++)
        list_append(&reading->arena, &results, items->items[i]);
    size_t count = (items->count + ITEMS_FOR_A_THREAD - 1) / ITEMS_FOR_A_THREAD;
    count = count < MOST_THREADS ? count : MOST_THREADS;

    struct share shares[MOST_THREADS];
    for (size_t i = 0; i < count; i++) {
        struct share *share = &shares[i];
        size_t from = items->count * i / count;
        size_t to = items->count * (i + 1) / count;
        *share = (struct share){read, context, results.items + from, to - from};
        share->started = i && pthread_create(&share->thread, NULL, read_share, share) == 0;
    }
    for (struct share *share = shares; share < shares + count; share++) {
        if (share->started)
            pthread_join(share->thread, NULL);
        else
            read_share(share);
        for (size_t i = 0; i < share->reading.problems.count; i++)
            repeat_problem(reading, share->reading.problems.items[i]);
        arena_absorb(&reading->arena, &share->reading.arena);
    }
    return results;
}
