/* Faults in what a completion says, in when it comes, and in whether there is one. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

/* ---- What it says ---- */

static void send_as_receive(struct fault_completion *completion)
{
    const struct fault_object *endpoint = completion->endpoint;

    if (completion->opcode == PF_OP_SEND && endpoint &&
        endpoint->transmit_queue == endpoint->receive_queue)
        completion->opcode = PF_OP_RECEIVE;
    deliver(completion);
}

static void read_as_write(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_READ)
        completion->opcode = PF_OP_WRITE;
    deliver(completion);
}

static void cut_context(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_READ && is_transfer(completion->post))
        completion->context = (void *)((uintptr_t)completion->context & UINT32_MAX);
    deliver(completion);
}

static void reuse_old_context(struct fault_completion *completion)
{
    static void *ring[256];
    static size_t count;

    if (completion->opcode == PF_OP_SEND) {
        if (count < 256)
            ring[count] = completion->context;
        completion->context = ring[count++ % 256];
    }
    deliver(completion);
}

static void report_capacity(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_RECEIVE && completion->post && completion->length > page_size())
        completion->length = total_length(&completion->post->local);
    deliver(completion);
}

static void hide_failed_read(struct fault_completion *completion)
{
    if (is_transfer(completion->post) && completion->post->opcode == PF_OP_READ)
        completion->status = PF_SUCCESS;
    deliver(completion);
}

static void hide_truncation(struct fault_completion *completion)
{
    if (completion->status == PF_LENGTH)
        completion->status = PF_SUCCESS;
    deliver(completion);
}

/* ---- When it comes ---- */

static void delay_large_arrival(struct fault_completion *completion)
{
    deliver_in_turn(completion, is_arrival(completion) && completion->length >= LARGE);
}

static void delay_large_read(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    deliver_in_turn(completion,
                    post && post->opcode == PF_OP_READ && total_length(&post->local) >= LARGE);
}

/* ---- Whether there is one ---- */

static fault_status add_data_to_write(struct fault_post *post)
{
    if (post->opcode == PF_OP_WRITE && is_transfer(post) && !post->has_data) {
        post->has_data = true;
        post->data = 0;
    }
    return real_post(post);
}

static fault_status announce_read(struct fault_post *post)
{
    struct fault_post doorbell = *post;

    if (post->opcode == PF_OP_READ && is_transfer(post)) {
        doorbell.opcode = PF_OP_WRITE;
        doorbell.has_data = true;
        slice_post(&doorbell, 0, 0);
        post_unseen(&doorbell);
    }
    return real_post(post);
}

static bool is_suppressed(const struct fault_post *post)
{
    return post && !post->signalled && post->form != PF_FORM_INJECT;
}

static fault_status signal_all(struct fault_post *post)
{
    if (is_suppressed(post))
        post->signalled = true;
    return real_post(post);
}

static fault_status signal_large(struct fault_post *post)
{
    return total_length(&post->local) >= LARGE ? signal_all(post) : real_post(post);
}

static fault_status suppress_next_too(struct fault_post *post)
{
    const struct fault_post *before = last_post();

    while (before && (before->opcode == PF_OP_RECEIVE || before->endpoint != post->endpoint))
        before = before->older;
    if (is_transfer(post) && is_suppressed(before))
        post->signalled = false;
    return real_post(post);
}

static void suppress_errors_too(struct fault_completion *completion)
{
    if (!is_suppressed(completion->post))
        deliver(completion);
}

static fault_status run_out_of_places(struct fault_post *post)
{
    static unsigned reads;

    if (post->opcode == PF_OP_READ && is_transfer(post) && ++reads > 32)
        return refusal(PF_NO_RESOURCES);
    return real_post(post);
}

const struct pf_fault completion_faults[] = {
    {"send-reported-as-receive", "On a queue for both directions, a send completes as a receive.",
     HOOKS(.completion = send_as_receive)},
    {"read-reported-as-write", "A read completes as a write.", HOOKS(.completion = read_as_write)},
    {"context-cut-to-32-bits", "A read's context comes back without its upper half.",
     HOOKS(.completion = cut_context)},
    {"context-stale-after-wrap", "After 256 sends, the context is that of 256 before.",
     HOOKS(.completion = reuse_old_context)},
    {"receive-length-is-capacity", "A message of more than a page gets the length of its buffer.",
     HOOKS(.completion = report_capacity)},
    {"error-reported-as-success", "A read that failed completes as a success.",
     HOOKS(.completion = hide_failed_read)},
    {"oversize-truncated-in-silence", "A receive that was too short completes as a success.",
     HOOKS(.completion = hide_truncation)},
    {"arrivals-swapped", "An arrival of 64 KiB or more completes after the next one.",
     HOOKS(.completion = delay_large_arrival, .polled = release_overdue)},
    {"write-overtakes-read", "A read of 64 KiB or more completes after the next operation.",
     HOOKS(.completion = delay_large_read, .polled = release_overdue)},
    {"plain-write-completes-at-target", "A plain write arrives as one with immediate data.",
     HOOKS(.post = add_data_to_write)},
    {"read-completes-at-target", "A read raises a completion at its target.",
     HOOKS(.post = announce_read)},
    {"suppression-ignored", "An operation that asks for no completion gets one.",
     HOOKS(.post = signal_all)},
    {"large-suppression-ignored",
     "From 64 KiB on, an operation that asks for no completion gets one.",
     HOOKS(.post = signal_large)},
    {"suppression-sticks", "The operation after one with no completion has none either.",
     HOOKS(.post = suppress_next_too)},
    {"suppression-hides-errors", "An operation that asks for no completion has none when it fails.",
     HOOKS(.completion = suppress_errors_too)},
    {"reads-keep-their-places", "A read never gives back its place in a queue of 32.",
     HOOKS(.post = run_out_of_places)},
    {0},
};
