#include "runner/record/census.h"

/* An agent can say any number. */
static void add(int64_t *sum, int64_t count)
{
    *sum = (int64_t)((uint64_t)*sum + (uint64_t)count);
}

struct tally census_sum(const struct census *census)
{
    struct tally sum = {.done = !census->bereaved && !census->cut_short};
    for (size_t i = 0; i < MOST_PARTIES; i++) {
        const struct tally *tally = census->tallies[i];
        if (!tally)
            continue;
        sum.done &= tally->done;
        sum.refused |= tally->refused;
        add(&sum.started, tally->started);
        add(&sum.finished, tally->finished);
        add(&sum.arrived, tally->arrived);
        add(&sum.awaited, tally->awaited);
        if (tally->nanoseconds > sum.nanoseconds)
            sum.nanoseconds = tally->nanoseconds;
    }
    return sum;
}

bool census_is_done(const struct census *census)
{
    return census_sum(census).done;
}

const struct departure *census_departure(const struct census *census, enum crowd_aspect aspect,
                                         size_t *party)
{
    for (size_t i = 0; i < MOST_PARTIES; i++) {
        for (size_t j = 0; census->tallies[i] && j < census->tallies[i]->departures.count; j++) {
            const struct departure *departure = census->tallies[i]->departures.items[j];
            if (departure->aspect != aspect)
                continue;
            if (party)
                *party = i;
            return departure;
        }
    }
    return NULL;
}
