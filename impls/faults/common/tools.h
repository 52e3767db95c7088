/* What several files of faults ask about regions, posts and completions. */
#ifndef PLUGFEST_FAULTS_COMMON_TOOLS_H
#define PLUGFEST_FAULTS_COMMON_TOOLS_H

#include "impls/faults/hooks.h"

enum { REMOTE_RIGHTS = PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_WRITE };

uint64_t page_below(uint64_t address);
uint64_t page_above(uint64_t address);

/* A region's memory if that is one virtual range; for anything else, even NULL, an empty one. */
struct fault_range memory_of(const struct fault_object *object);
/* One that the caller holds, or NULL. */
const struct fault_object *region_with_local_key(uint64_t key);
/* A `created` hook that makes a copy of each region's bytes its `note`. */
void note_contents(struct fault_object *object);

/* Whether it is a send, a write or a read that is longer than the runner's markers. */
bool is_transfer(const struct fault_post *post);
/* Whether it is a successful receive, or a peer's write with data. */
bool is_arrival(const struct fault_completion *completion);

/* The monotonic clock. */
double seconds(void);

/* Delivers a completion after the next one on its queue, or after 0.5 s if none comes. A
 * fault that uses this has release_overdue() as its `polled` hook and delivers the others here. */
void deliver_in_turn(const struct fault_completion *completion, bool late);
void release_overdue(struct fault_object *queue);

#endif
