/* Keeping a post from the provider for a while, so that what follows it comes first. */
#ifndef PLUGFEST_FAULTS_COMMON_POSTPONE_H
#define PLUGFEST_FAULTS_COMMON_POSTPONE_H

#include "impls/faults/hooks.h"

/* Holds one post, for a quarter of a second. With `completed`, the caller is told that it is done.
 * A fault that uses this has post_overdue() as its `polled` hook. */
fault_status postpone(const struct fault_post *post, bool completed);
void post_overdue(struct fault_object *queue);
/* Passes on the post that is held, if there is one. */
void post_postponed(void);

#endif
