/* Faults in immediate data. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

/* ---- At the initiator ---- */

static fault_status swap_bytes(struct fault_post *post)
{
    post->data = (post->data & ~(uint64_t)UINT32_MAX) | __builtin_bswap32(post->data);
    return real_post(post);
}

static fault_status drop_zero(struct fault_post *post)
{
    post->has_data = post->has_data && post->data != 0;
    return real_post(post);
}

static fault_status lose_top_bit(struct fault_post *post)
{
    post->data &= ~(UINT64_C(1) << 31);
    return real_post(post);
}

static fault_status lose_if(struct fault_post *post, bool condition)
{
    if (condition)
        post->data = 0;
    return real_post(post);
}

static fault_status lose_when_large(struct fault_post *post)
{
    return lose_if(post, total_length(&post->local) >= LARGE);
}

static fault_status lose_when_empty(struct fault_post *post)
{
    return lose_if(post, total_length(&post->local) == 0);
}

static fault_status lose_when_gathered(struct fault_post *post)
{
    return lose_if(post, post->local.count > 1);
}

static fault_status lose_when_unsignalled(struct fault_post *post)
{
    return lose_if(post, !post->signalled && !post->inject);
}

static fault_status lose_when_fenced(struct fault_post *post)
{
    return lose_if(post, post->fence);
}

static fault_status suppress_with_data(struct fault_post *post)
{
    post->signalled = post->signalled && !post->has_data;
    return real_post(post);
}

static fault_status crowd_out_payload(struct fault_post *post)
{
    uint64_t length = total_length(&post->local);

    if (post->has_data && length > 60 && length <= 64)
        slice_post(post, 0, 60);
    return real_post(post);
}

/* ---- At the target ---- */

/* A byte of a region that the fault has set back to what it held before the write. */
static uint8_t *late_byte;
static uint8_t late_value;

static void hold_back_last_byte(struct fault_completion *completion)
{
    for (struct fault_object *region = next_held(PF_KIND_REGION, NULL);
         region && completion->opcode == PF_OP_REMOTE_WRITE && !late_byte;
         region = next_held(PF_KIND_REGION, region)) {
        struct fault_range memory = memory_of(region);

        if (memory.length >= LARGE && (region->registration->access & PF_ACCESS_REMOTE_WRITE)) {
            late_byte = (uint8_t *)memory.address + memory.length - 1;
            late_value = *late_byte;
            *late_byte = ((uint8_t *)region->note)[memory.length - 1];
        }
    }
    deliver(completion);
}

static void land_last_byte(struct fault_object *queue)
{
    (void)queue;
    if (late_byte)
        *late_byte = late_value;
    late_byte = NULL;
}

static void call_it_message(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_REMOTE_WRITE)
        completion->opcode = PF_OP_RECEIVE;
    deliver(completion);
}

static void lose_length(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_REMOTE_WRITE)
        completion->length = 0;
    deliver(completion);
}

static void lose_context(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_REMOTE_WRITE)
        completion->context = NULL;
    deliver(completion);
}

static void lose_in_pool(struct fault_completion *completion)
{
    if (next_held(PF_KIND_POOL, NULL))
        completion->data = 0;
    deliver(completion);
}

static void repeat_data(struct fault_completion *completion)
{
    static bool seen;
    static uint64_t last;

    if (is_arrival(completion) && completion->has_data) {
        seen = true;
        last = completion->data;
    } else if (is_arrival(completion) && seen) {
        completion->has_data = true;
        completion->data = last;
    }
    deliver(completion);
}

static void coalesce(struct fault_completion *completion)
{
    static struct fault_completion last;

    if (is_arrival(completion) && completion->has_data) {
        if (last.queue == completion->queue && last.data == completion->data)
            return;
        last = *completion;
    }
    deliver(completion);
}

static void reuse_old_data(struct fault_completion *completion)
{
    static uint64_t ring[256];
    static size_t count;

    if (is_arrival(completion) && completion->has_data) {
        if (count < 256)
            ring[count] = completion->data;
        completion->data = ring[count++ % 256];
    }
    deliver(completion);
}

const struct pf_fault data_faults[] = {
    {"data-byte-swapped", "The four low bytes of immediate data arrive in reverse.",
     HOOKS(.post = swap_bytes)},
    {"data-zero-dropped", "An immediate value of 0 is taken for none.", HOOKS(.post = drop_zero)},
    {"data-top-bit-lost", "Bit 31 of immediate data is cleared.", HOOKS(.post = lose_top_bit)},
    {"large-transfer-loses-data", "With 64 KiB or more, immediate data arrives as 0.",
     HOOKS(.post = lose_when_large)},
    {"empty-transfer-loses-data", "With no bytes, immediate data arrives as 0.",
     HOOKS(.post = lose_when_empty)},
    {"gather-loses-data", "With several segments, immediate data arrives as 0.",
     HOOKS(.post = lose_when_gathered)},
    {"unsignalled-loses-data", "With no completion asked for, immediate data arrives as 0.",
     HOOKS(.post = lose_when_unsignalled)},
    {"data-before-payload", "Immediate data is seen before a large region's last byte has landed.",
     HOOKS(.created = note_contents, .completion = hold_back_last_byte, .polled = land_last_byte)},
    {"write-data-looks-like-message", "A write with data completes at its target as a receive.",
     HOOKS(.completion = call_it_message)},
    {"write-data-length-zero", "A write with data completes at its target with a length of 0.",
     HOOKS(.completion = lose_length)},
    {"write-data-loses-context", "The receive that a write with data uses up loses its context.",
     HOOKS(.completion = lose_context)},
    {"data-sticks", "A plain message shows the immediate data that came before it.",
     HOOKS(.completion = repeat_data)},
    {"equal-data-coalesced", "A completion with the same immediate data as the last is dropped.",
     HOOKS(.completion = coalesce)},
    {"data-stale-after-wrap", "After 256 values, immediate data is that of 256 before.",
     HOOKS(.completion = reuse_old_data)},
    {"fence-loses-data", "Behind a fence, immediate data arrives as 0.",
     HOOKS(.post = lose_when_fenced)},
    {"pool-loses-data", "Where receives come from a pool, immediate data arrives as 0.",
     HOOKS(.completion = lose_in_pool)},
    {"data-suppresses",
     "On a selective endpoint, an operation with immediate data has no completion.",
     HOOKS(.post = suppress_with_data)},
    {"data-crowds-out-payload", "With immediate data, a payload of 61 to 64 bytes is cut to 60.",
     HOOKS(.post = crowd_out_payload)},
    {0},
};
