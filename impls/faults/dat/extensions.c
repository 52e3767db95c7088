/* Faults by which a write with immediate data misses what the plain posts get right. */
#include "impls/faults/dat/wrap.h"

static fault_status lose_solicited_data(struct fault_post *post)
{
    if (post->flags & DAT_COMPLETION_SOLICITED_WAIT_FLAG)
        post->data = 0;
    return real_post(post);
}

static fault_status lose_late_write(struct fault_post *post)
{
    DAT_EP_STATE state = DAT_EP_STATE_CONNECTED;
    DAT_BOOLEAN idle;

    if (post->has_data)
        next.ep_get_status_func(post->endpoint->handle, &state, &idle, &idle);
    return state == DAT_EP_STATE_DISCONNECTED ? 0 : real_post(post);
}

const struct pf_fault extension_faults[] = {
    {"solicited-write-loses-data", "With the solicited flag, a write's immediate value is 0.",
     HOOKS(.post = lose_solicited_data)},
    {"late-immediate-write-lost",
     "A write with immediate data on a disconnected endpoint never completes.",
     HOOKS(.post = lose_late_write)},
    {0},
};
