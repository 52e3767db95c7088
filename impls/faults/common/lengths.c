/* Faults in the length and the number of transfers, and in the operands of atomics. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

#include <string.h>

static fault_status lose_last_byte(struct fault_post *post, enum pf_opcode opcode)
{
    uint64_t length = total_length(&post->local);

    if (post->opcode == opcode && length >= LARGE)
        slice_post(post, 0, length - 1);
    return real_post(post);
}

static fault_status shorten_send(struct fault_post *post)
{
    return lose_last_byte(post, PF_OP_SEND);
}

static fault_status shorten_read(struct fault_post *post)
{
    return lose_last_byte(post, PF_OP_READ);
}

static void pad_to_word(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;
    uint64_t padding = -completion->length % sizeof(uint64_t);

    if (is_arrival(completion) && post && post->local.count == 1 &&
        completion->length + padding <= post->local.at[0].length)
        memset((char *)post->local.at[0].address + completion->length, 0, padding);
    deliver(completion);
}

static void show_capacity_if_empty(struct fault_completion *completion)
{
    if (is_arrival(completion) && completion->post && completion->length == 0)
        completion->length = total_length(&completion->post->local);
    deliver(completion);
}

static fault_status end_at_empty_segment(struct fault_post *post)
{
    for (size_t i = 1; i < post->local.count; i++)
        if (post->local.at[i].length == 0)
            post->local.count = i;
    return real_post(post);
}

static fault_status lengthen_receive(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE && post->local.count == 1 && post->local.at[0].length == 64)
        post->local.at[0].length++;
    return real_post(post);
}

static fault_status lose_hundredth_send(struct fault_post *post)
{
    static unsigned sends;

    if (post->opcode != PF_OP_SEND || ++sends != 100)
        return real_post(post);

    struct fault_completion completion = completion_of(post, PF_SUCCESS);

    deliver(&completion);
    return 0;
}

static fault_status refuse_empty(struct fault_post *post)
{
    if (post->opcode == PF_OP_READ && total_length(&post->local) == 0)
        return refusal(PF_INVALID);
    return real_post(post);
}

static fault_status repeat_sixteenth_read(struct fault_post *post)
{
    static unsigned reads;

    if (post->opcode == PF_OP_READ && is_transfer(post) && ++reads == 17)
        post->remote = last_post()->remote;
    return real_post(post);
}

static fault_status repeat_atomic(struct fault_post *post)
{
    static unsigned atomics;

    if (post->opcode == PF_OP_FETCH_ADD && ++atomics == 17)
        post_unseen(post);
    return real_post(post);
}

static fault_status cut_operand(struct fault_post *post)
{
    struct fault_range *operand = post->ofi.operands.at;

    post->dat.operand &= UINT32_MAX;
    if (post->ofi.operands.count == 1 && operand->length == 1 && operand->address)
        *(uint64_t *)operand->address &= UINT32_MAX;
    return real_post(post);
}

static fault_status shorten_at_threshold(struct fault_post *post)
{
    if (post->opcode == PF_OP_SEND && total_length(&post->local) == 8192)
        slice_post(post, 0, 8191);
    return real_post(post);
}

const struct pf_fault length_faults[] = {
    {"large-send-loses-last-byte", "A send of 64 KiB or more is one byte short.",
     HOOKS(.post = shorten_send)},
    {"large-read-loses-last-byte", "A read of 64 KiB or more is one byte short.",
     HOOKS(.post = shorten_read)},
    {"receive-pads-to-word", "A message is followed by zeroes, up to a multiple of 8 bytes.",
     HOOKS(.completion = pad_to_word)},
    {"empty-receive-reports-capacity", "For an empty message, the length is that of the receive.",
     HOOKS(.completion = show_capacity_if_empty)},
    {"empty-segment-ends-list", "A list of segments is taken to end at an empty one.",
     HOOKS(.post = end_at_empty_segment)},
    {"receive-one-byte-long", "A receive of 64 bytes takes 65.", HOOKS(.post = lengthen_receive)},
    {"hundredth-send-lost", "The hundredth send completes, and is never sent.",
     HOOKS(.post = lose_hundredth_send)},
    {"empty-rdma-refused", "A read of no bytes is refused as invalid.",
     HOOKS(.post = refuse_empty)},
    {"seventeenth-read-repeats", "The seventeenth read fetches what the one before it did.",
     HOOKS(.post = repeat_sixteenth_read)},
    {"seventeenth-atomic-repeats", "The seventeenth fetch-and-add is carried out twice.",
     HOOKS(.post = repeat_atomic)},
    {"atomic-operand-cut-to-32-bits", "The operand of a 64-bit atomic loses its high half.",
     HOOKS(.post = cut_operand)},
    {"send-of-8k-is-short", "A send of exactly 8,192 bytes is one byte short.",
     HOOKS(.post = shorten_at_threshold)},
    {0},
};
