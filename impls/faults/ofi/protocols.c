/* Faults in the protocols of long messages, and in what follows one that was too long. */
#include "impls/faults/common/tools.h"
#include "impls/faults/ofi/wrap.h"

#include <string.h>

/* Above this, providers send a message in segments or fetch it. */
enum { EAGER = 16 * 1024, SPILL = 8 };

static bool is_long_arrival(const struct fault_completion *completion)
{
    return is_arrival(completion) && completion->length > EAGER;
}

static bool is_long_transfer(const struct fault_completion *completion)
{
    return is_transfer(completion->post) && total_length(&completion->post->local) > EAGER;
}

static void drop_long_arrival(struct fault_completion *completion)
{
    if (!is_long_arrival(completion))
        deliver(completion);
}

static void drop_long_transfer(struct fault_completion *completion)
{
    if (!is_long_transfer(completion))
        deliver(completion);
}

static void lose_long_flags(struct fault_completion *completion)
{
    if (is_long_arrival(completion) || is_long_transfer(completion))
        entry_of(completion)->entry.flags &= FI_REMOTE_CQ_DATA;
    deliver(completion);
}

static void lose_first_segment(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    if (is_long_arrival(completion) && post && post->local.count > 0)
        memset((void *)post->local.at[0].address, 0, post->local.at[0].length / 2);
    deliver(completion);
}

static void take_following_bytes(struct fault_completion *completion)
{
    static bool taken;
    const struct fault_post *post = completion->post;

    if (taken && is_arrival(completion) && completion->length >= SPILL)
        completion->length -= SPILL;
    taken = is_long_arrival(completion) && post && post->local.count == 1 &&
            completion->length + SPILL <= post->local.at[0].length;
    if (taken)
        memset((char *)post->local.at[0].address + completion->length, 0, SPILL);
    deliver(completion);
}

static void lose_levelled_entry(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    if (!post || post->opcode != PF_OP_SEND || post->level == PF_LEVEL_DEFAULT)
        deliver(completion);
}

/* Whether it is the first arrival after a truncated one. */
static bool follows_truncation(struct fault_completion *completion)
{
    static bool truncated;
    bool follows = truncated && is_arrival(completion);

    truncated = (truncated && !follows) || entry_of(completion)->entry.err == FI_ETRUNC;
    return follows;
}

static void spill_excess(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    if (follows_truncation(completion) && post)
        memset((void *)post->local.at[0].address, 0, post->local.at[0].length);
    if (entry_of(completion)->entry.err == FI_ETRUNC && post)
        *((char *)post->local.at[0].address + post->local.at[0].length) = 0;
    deliver(completion);
}

const struct pf_fault protocol_faults[] = {
    {"long-arrival-unreported", "A message of more than 16 KiB has no entry at its receiver.",
     HOOKS(.completion = drop_long_arrival)},
    {"long-transfer-unreported", "A transfer of more than 16 KiB has no entry at its initiator.",
     HOOKS(.completion = drop_long_transfer)},
    {"long-transfer-loses-flags", "The entries of a transfer of more than 16 KiB have no flags.",
     HOOKS(.completion = lose_long_flags)},
    {"first-segment-lost", "A message of more than 16 KiB starts with zeros.",
     HOOKS(.completion = lose_first_segment)},
    {"receive-takes-following-bytes",
     "A roomy receive of more than 16 KiB also takes the start of the next message.",
     HOOKS(.completion = take_following_bytes)},
    {"level-loses-completion", "A send that names a completion level has no entry.",
     HOOKS(.completion = lose_levelled_entry)},
    {"truncation-spills", "A truncated message's excess lands behind its receive, and in the next.",
     HOOKS(.completion = spill_excess)},
    {0},
};
