/* Faults in one form of call, in one flag, or in a list of remote ranges. */
#include "impls/faults/common/postpone.h"
#include "impls/faults/common/tools.h"
#include "impls/faults/ofi/wrap.h"

#include <string.h>

static fault_status shorten_form(struct fault_post *post, enum pf_form form)
{
    if (post->form == form && is_transfer(post))
        slice_post(post, 0, total_length(&post->local) - 1);
    return real_post(post);
}

static fault_status shorten_vector(struct fault_post *post)
{
    return shorten_form(post, PF_FORM_VECTOR);
}

static fault_status shorten_message(struct fault_post *post)
{
    return shorten_form(post, PF_FORM_MESSAGE);
}

static fault_status start_late(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE && post->form != PF_FORM_DEFAULT &&
        total_length(&post->local) > 1)
        slice(&post->local, 1, total_length(&post->local) - 1);
    return real_post(post);
}

static fault_status inject_late(struct fault_post *post)
{
    post_postponed();
    return post->inject ? postpone(post, false) : real_post(post);
}

static fault_status report_early(struct fault_post *post, enum pf_level level)
{
    return post->level == level && is_transfer(post) ? postpone(post, true) : real_post(post);
}

static fault_status report_delivery_early(struct fault_post *post)
{
    return report_early(post, PF_LEVEL_DELIVERY);
}

static fault_status report_commit_early(struct fault_post *post)
{
    return report_early(post, PF_LEVEL_COMMIT);
}

/* A copy stands in for the pages that a cache has kept pinned. */
static fault_status cache_source(struct fault_post *post)
{
    static struct fault_range cached;
    static void *pages;
    struct fault_range *source = post->local.at;

    if (post->opcode != PF_OP_SEND || post->local.count != 1 || source->length < 64 * 1024 ||
        source->key)
        return real_post(post);
    if (source->address != cached.address || source->length != cached.length)
        pages = memcpy(allocate(source->length), (void *)source->address, source->length);
    cached = *source;
    source->address = (uintptr_t)pages;
    return real_post(post);
}

static void drop_if_flagged(struct fault_completion *completion, uint64_t flag)
{
    if (!completion->post || !(completion->post->flags & flag))
        deliver(completion);
}

static void drop_after_more(struct fault_completion *completion)
{
    drop_if_flagged(completion, FI_MORE);
}

static void drop_after_inject(struct fault_completion *completion)
{
    drop_if_flagged(completion, FI_INJECT);
}

static fault_status send_any_data(struct fault_post *post)
{
    post->has_data |= post->form == PF_FORM_MESSAGE && post->data != 0;
    return real_post(post);
}

static fault_status send_and_refuse(struct fault_post *post)
{
    static unsigned sends;

    if (post->opcode != PF_OP_SEND || ++sends != 5)
        return real_post(post);
    post_unseen(post);
    return -FI_EAGAIN;
}

static fault_status cut_address(struct fault_post *post)
{
    if (post->endpoint->zone->ofi->zero_based)
        post->remote.at[0].address &= UINT32_MAX;
    return real_post(post);
}

static fault_status reverse_remote_list(struct fault_post *post)
{
    if (post->remote.count > 1) {
        struct fault_range first = post->remote.at[0];

        post->remote.at[0] = post->remote.at[post->remote.count - 1];
        post->remote.at[post->remote.count - 1] = first;
    }
    return real_post(post);
}

static fault_status signal_receives(struct fault_post *post)
{
    post->signalled |= post->opcode == PF_OP_RECEIVE;
    return real_post(post);
}

static fault_status add_defaults(struct fault_post *post)
{
    if (post->opcode != PF_OP_RECEIVE && post->form == PF_FORM_MESSAGE)
        post->signalled |= (post->endpoint->ofi->transmit_flags & FI_COMPLETION) != 0;
    return real_post(post);
}

static fault_status ignore_source(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE)
        post->ofi.peer = FI_ADDR_UNSPEC;
    return real_post(post);
}

/* The one sender that the cases name never sends, so such a receive never completes. */
static fault_status match_source(struct fault_post *post)
{
    return post->opcode == PF_OP_RECEIVE && post->ofi.peer != FI_ADDR_UNSPEC ? 0 : real_post(post);
}

static fault_status run_out_of_places(struct fault_post *post)
{
    static unsigned silent;

    return !post->signalled && ++silent > 32 ? -FI_EAGAIN : real_post(post);
}

static fault_status copy_first_buffer(struct fault_post *post)
{
    if (post->inject && post->local.count > 1)
        slice_post(post, 0, post->local.at[0].length);
    return real_post(post);
}

static fault_status make_room_for_data(struct fault_post *post)
{
    uint64_t length = total_length(&post->local);

    if (post->form == PF_FORM_INJECT && post->has_data && length >= 64)
        slice_post(post, 0, length - sizeof(post->data));
    return real_post(post);
}

static fault_status lose_data_of_remote_list(struct fault_post *post)
{
    if (post->remote.count > 1)
        post->data = 0;
    return real_post(post);
}

static fault_status ignore_defaults(struct fault_post *post)
{
    if (post->opcode == PF_OP_WRITE && post->form == PF_FORM_VECTOR)
        post->signalled = false;
    return real_post(post);
}

static fault_status refuse_empty_inject(struct fault_post *post)
{
    bool is_empty = post->form == PF_FORM_INJECT && total_length(&post->local) == 0;

    return is_empty ? -FI_EINVAL : real_post(post);
}

const struct pf_fault post_faults[] = {
    {"vector-form-one-short", "A transfer by a vector call is one byte short.",
     HOOKS(.post = shorten_vector)},
    {"message-form-one-short", "A transfer by a message call is one byte short.",
     HOOKS(.post = shorten_message)},
    {"listed-receive-starts-late", "A receive by a vector or message call skips its first byte.",
     HOOKS(.post = start_late)},
    {"inject-reads-late", "An injected source is read only after the call has returned.",
     HOOKS(.post = inject_late, .polled = post_overdue)},
    {"delivery-reported-early", "FI_DELIVERY_COMPLETE is reported before anything was sent.",
     HOOKS(.post = report_delivery_early, .polled = post_overdue)},
    {"commit-reported-early", "FI_COMMIT_COMPLETE is reported before anything was sent.",
     HOOKS(.post = report_commit_early, .polled = post_overdue)},
    {"send-source-cached",
     "A large send from an address that was sent from before carries the old bytes.",
     HOOKS(.post = cache_source)},
    {"more-loses-completion", "An operation with FI_MORE has no completion.",
     HOOKS(.completion = drop_after_more)},
    {"inject-flag-suppresses", "FI_INJECT suppresses the completion, as fi_inject does.",
     HOOKS(.completion = drop_after_inject)},
    {"data-sent-without-flag", "A message call sends its data member without FI_REMOTE_CQ_DATA.",
     HOOKS(.post = send_any_data)},
    {"again-has-sent", "The fifth send returns -FI_EAGAIN after it has been sent.",
     HOOKS(.post = send_and_refuse)},
    {"address-cut-to-32-bits", "An offset into a remote region loses its high half.",
     HOOKS(.post = cut_address)},
    {"remote-list-reversed", "The first and last of a list of remote ranges change places.",
     HOOKS(.post = reverse_remote_list)},
    {"receives-never-suppressed", "Selective completion has no effect on receives.",
     HOOKS(.post = signal_receives)},
    {"defaults-added-to-flags",
     "An endpoint's default FI_COMPLETION also applies to message calls.",
     HOOKS(.post = add_defaults)},
    {"source-ignored", "A receive takes any sender's message, whichever it names.",
     HOOKS(.post = ignore_source)},
    {"source-always-matched",
     "A receive waits for the sender that it names, even without FI_DIRECTED_RECV.",
     HOOKS(.post = match_source)},
    {"silent-sends-keep-their-places",
     "An operation without a completion never gives back its place in a queue of 32.",
     HOOKS(.post = run_out_of_places)},
    {"inject-copies-first-buffer", "With FI_INJECT, only the first buffer of a list is sent.",
     HOOKS(.post = copy_first_buffer)},
    {"data-takes-inject-room", "With CQ data, an inject of 64 bytes or more is 8 bytes short.",
     HOOKS(.post = make_room_for_data)},
    {"remote-list-loses-data", "With several remote ranges, CQ data arrives as 0.",
     HOOKS(.post = lose_data_of_remote_list)},
    {"vector-write-ignores-defaults",
     "An endpoint's default FI_COMPLETION does not apply to fi_writev.",
     HOOKS(.post = ignore_defaults)},
    {"empty-inject-refused", "An inject call of no bytes is refused as invalid.",
     HOOKS(.post = refuse_empty_inject)},
    {0},
};
