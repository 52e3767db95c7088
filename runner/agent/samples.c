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

static int64_t percentile(const struct samples *sorted, size_t percent)
{
    size_t rank = (percent * sorted->count + 99) / 100;
    return sorted->nanoseconds[rank ? rank - 1 : 0];
}

struct figures samples_summarise(struct samples *samples)
{
    qsort(samples->nanoseconds, samples->count, sizeof(int64_t), ascending);
    int64_t total = 0;
    for (size_t i = 0; i < samples->count; i++)
        total += samples->nanoseconds[i];
    struct figures figures = {
        .samples = (int64_t)samples->count,
        .min = percentile(samples, 0),
        .q1 = percentile(samples, 25),
        .median = percentile(samples, 50),
        .q3 = percentile(samples, 75),
        .p99 = percentile(samples, 99),
        .max = percentile(samples, 100),
        .mean = samples->count ? total / (int64_t)samples->count : 0,
        .timer = timer_cost(),
    };
    free(samples->nanoseconds);
    *samples = (struct samples){0};
    return figures;
}
