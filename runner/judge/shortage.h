/* What to do when a party runs out of resources, by the limits that its agent has declared. */
#ifndef PLUGFEST_JUDGE_SHORTAGE_H
#define PLUGFEST_JUDGE_SHORTAGE_H

#include "runner/plan/side.h"

const char *shortage_advice(struct arena *arena, const struct side *side);

#endif
