/* What the liberties of both APIs share. */
#ifndef PLUGFEST_FAULTS_COMMON_LIBERTIES_H
#define PLUGFEST_FAULTS_COMMON_LIBERTIES_H

#include "impls/faults/common/tools.h"

/* For a field that is not valid. */
#define RUBBISH UINT64_C(0x5ADBAD5ADBAD5ADB)

/* A size far above a small one. Others, and 0 for the default, stay as they are. */
size_t rounded_up(size_t size);

/* A queue that rests is not looked at, for a moment. These use its `note`. */
void start_rest(struct fault_object *queue);
bool is_resting(const struct fault_object *queue);
void end_rests(void);

/* A `completion` hook that drops those of an endpoint that is gone. */
void deliver_unless_freed(struct fault_completion *completion);

#endif
