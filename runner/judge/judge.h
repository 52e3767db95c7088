/*
 * The judge: a function of a scenario and its record, with no input or output of its own. It goes
 * through the observations in order, and gives each check one of the answers of ledger.h.
 */
#ifndef PLUGFEST_JUDGE_JUDGE_H
#define PLUGFEST_JUDGE_JUDGE_H

#include "runner/judge/match.h"

/* Adds the verdict, and all that goes with it, to the result. */
void judge(const struct scenario *scenario, const struct record *record, bool strict,
           json_t *result);

/* What one observation means for a case that is still running. */
struct bearing {
    bool departs; /* something was not as expected */
    bool ends;    /* no further step would make sense */
};

/* The judge part of the way through a record. A session keeps one, to know when to stop. */
struct judging {
    const struct scenario *scenario;
    const struct record *record;
    struct arena arena;
    struct ledger ledger;

    const struct observation *seen;            /* the one in hand */
    struct bearing bearing;                    /* of that */
    size_t begun;                              /* steps */
    bool *answered;                            /* by step: its own check has had an answer */
    int stopped_at;                            /* the line, or 0 */
    bool rest_is_moot;                         /* an `assume` did not hold */
    bool undefined;                            /* anything may happen from here on */
    const struct step *vouching[MOST_PARTIES]; /* the last with `survives` */
    struct list weights[MOST_PARTIES];         /* replies */
    struct list missed;  /* operations whose missing completion is a finding already */
    struct list damaged; /* buffers whose guards are */

    /* Why a check that holds by finding nothing new shows nothing: more may be on its way. */
    const char *unsettled;
    /* Why a check that is broken shows nothing: the implementation was free to reorder. */
    const char *reordered;
    bool only_failures_reordered; /* what should have had no effect still must have none */
};

void judging_open(struct judging *judging, const struct scenario *scenario,
                  const struct record *record, bool strict);
struct bearing judging_take(struct judging *judging, const struct observation *seen);
void judging_release(struct judging *judging);

/* Whether a failure of the step's own check would count against anyone. */
bool counts_against_anyone(const struct judging *judging, const struct step *step);
/* The step's `status`, widened to any error where its rule names none. */
const struct list *wanted_statuses(const struct judging *judging, const struct step *step);
/* Whether a `nothing` step, at that moment, objects to the arrival. */
bool is_unwanted(const struct step *step, moment now, const struct arrival *arrival);

#endif
