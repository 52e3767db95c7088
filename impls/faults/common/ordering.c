/* Faults by which an operation takes effect later than it should. */
#include "impls/faults/common/postpone.h"
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

static fault_status hold_first(struct fault_post *post, bool fits)
{
    static bool done;

    if (!fits || done)
        return real_post(post);
    done = true;
    return postpone(post, false);
}

static fault_status hold_send(struct fault_post *post)
{
    return hold_first(post, post->opcode == PF_OP_SEND && total_length(&post->local) >= 32);
}

static fault_status hold_write(struct fault_post *post)
{
    return hold_first(post, post->opcode == PF_OP_WRITE && is_transfer(post));
}

static fault_status hold_read(struct fault_post *post)
{
    return hold_first(post, post->opcode == PF_OP_READ && is_transfer(post));
}

static fault_status hold_atomic(struct fault_post *post)
{
    return hold_first(post, post->opcode == PF_OP_FETCH_ADD);
}

static fault_status complete_before_reading(struct fault_post *post)
{
    post_postponed();
    if (post->opcode != PF_OP_READ && is_transfer(post) && post->signalled &&
        total_length(&post->local) >= 128)
        return postpone(post, true);
    return real_post(post);
}

static fault_status ignore_fence(struct fault_post *post)
{
    post->fence = false;
    return real_post(post);
}

const struct pf_fault ordering_faults[] = {
    {"sends-swapped", "The first send of 32 bytes or more is overtaken by those after it.",
     HOOKS(.post = hold_send, .polled = post_overdue)},
    {"write-falls-behind", "The first write is overtaken by what follows it, fenced or not.",
     HOOKS(.post = hold_write, .polled = post_overdue)},
    {"read-falls-behind", "The first read is overtaken by what follows it, fenced or not.",
     HOOKS(.post = hold_read, .polled = post_overdue)},
    {"fence-ignored", "A fenced operation starts without waiting.", HOOKS(.post = ignore_fence)},
    {"atomic-falls-behind", "The first fetch-and-add is overtaken by what follows it.",
     HOOKS(.post = hold_atomic, .polled = post_overdue)},
    {"completes-before-reading",
     "A send or write of 128 bytes or more completes before its source has been read.",
     HOOKS(.post = complete_before_reading, .polled = post_overdue)},
    {0},
};
