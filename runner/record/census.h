/* How far a crowd had come, by the tallies of all its parties at one time. */
#ifndef PLUGFEST_RECORD_CENSUS_H
#define PLUGFEST_RECORD_CENSUS_H

#include "runner/messages/crowd.h"

struct census {
    const struct tally *tallies[MOST_PARTIES]; /* NULL for a party that has no share, or is dead */
    bool bereaved;                             /* the case has killed one that had a share */
    bool too_slow;                             /* it was still moving when its time was up */
    bool cut_short;                            /* before its last round, or a party is paused */
};

/* Counts are added up, `refused` holds if it does anywhere, and the time is the longest. */
struct tally census_sum(const struct census *census);
bool census_is_done(const struct census *census);
/* The first party's, whose index goes to `party` unless that is NULL; or NULL. */
const struct departure *census_departure(const struct census *census, enum crowd_aspect aspect,
                                         size_t *party);

#endif
