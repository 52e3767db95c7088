/* One side of a pair: what its implementation declares, and so which rules hold for it. */
#ifndef PLUGFEST_PLAN_SIDE_H
#define PLUGFEST_PLAN_SIDE_H

#include "runner/load/impl.h"

enum { SIDE_IMPL, SIDE_PEER, SIDE_EITHER };

struct side {
    const struct impl *impl;
    json_t *description; /* its entry under `implementations` in the result file */
};

/* What a check rests on: a claim, or rules by id. Empty if it cites nothing. */
struct citation {
    const struct claim *claim;
    struct list rules;
};

bool side_declares(const struct side *side, const char *capability);
int64_t side_limit(const struct side *side, const char *name);
const char *side_fact(const struct side *side, const char *name);
const char *side_convention(const struct side *side, const char *name);

/* The strongest rule of the citation that holds for this side, or NULL. */
const struct rule *side_rule(const struct side *side, const struct citation *citation);
bool cites_any(const struct citation *citation);
/* All that it may stand for. */
const struct list *citation_rules(const struct citation *citation);

#endif
