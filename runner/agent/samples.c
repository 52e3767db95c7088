#include "runner/agent/samples.h"

#include <stdlib.h>
#include <string.h>

#include "util/alloc.h"

enum { TIMER_SAMPLES = 1001 };

struct samples samples_create(void)
{
    size_t size = MOST_SAMPLES * sizeof(int64_t);
    return (struct samples){memset(allocate(size), 1, size), 0};
}

static int ascending(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* What a sample of nothing at all comes to. */
static int64_t timer_cost(void)
{
    int64_t costs[TIMER_SAMPLES];
    for (size_t i = 0; i < TIMER_SAMPLES; i++) {
        int64_t start = nanoseconds_now();
        costs[i] = nanoseconds_now() - start;
    }
    qsort(costs, TIMER_SAMPLES, sizeof(*costs), ascending);
    return costs[TIMER_SAMPLES / 2];
}

json_t *samples_summarise(struct samples *samples)
{
    static const struct {
        const char *name;
        size_t percent;
    } ranks[] = {{"min", 0}, {"q1", 25}, {"median", 50}, {"q3", 75}, {"p99", 99}, {"max", 100}};
    int64_t *times = samples->nanoseconds;
    size_t count = samples->count;
    qsort(times, count, sizeof(*times), ascending);
    json_t *figures = json_object();
    set_number(figures, "samples", (int64_t)count);
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        size_t rank = (ranks[i].percent * count + 99) / 100;
        set_number(figures, ranks[i].name, times[rank ? rank - 1 : 0]);
    }
    int64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += times[i];
    set_number(figures, "mean", total / (int64_t)count);
    set_number(figures, "timer", timer_cost());
    free(times);
    *samples = (struct samples){0};
    return figures;
}
