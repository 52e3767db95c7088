/* Faults in the matching of tagged messages. */
#include "impls/faults/common/postpone.h"
#include "impls/faults/ofi/wrap.h"

static fault_status ignore_low_bit(struct fault_post *post)
{
    post->ofi.ignore |= 1;
    return real_post(post);
}

static fault_status cut_tag(struct fault_post *post)
{
    post->ofi.tag &= UINT32_MAX;
    return real_post(post);
}

static fault_status drop_ignore(struct fault_post *post)
{
    post->ofi.ignore = 0;
    return real_post(post);
}

static void show_posted_tag(struct fault_completion *completion)
{
    if (completion->post && completion->post->ofi.tagged)
        entry_of(completion)->entry.tag = completion->post->ofi.tag;
    deliver(completion);
}

static fault_status put_wildcard_last(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE && post->ofi.tagged && post->ofi.ignore)
        return postpone(post, false);
    return real_post(post);
}

static fault_status send_zero_untagged(struct fault_post *post)
{
    if (post->opcode == PF_OP_SEND && post->ofi.tag == 0)
        post->ofi.tagged = false;
    return real_post(post);
}

static void let_peek_succeed(struct fault_completion *completion)
{
    if (entry_of(completion)->entry.err == FI_ENOMSG)
        completion->status = PF_SUCCESS;
    deliver(completion);
}

static fault_status ignore_discard(struct fault_post *post)
{
    if (post->flags & FI_PEEK)
        post->flags &= ~FI_DISCARD;
    return real_post(post);
}

static fault_status cut_injected_tag(struct fault_post *post)
{
    return post->form == PF_FORM_INJECT ? cut_tag(post) : real_post(post);
}

static void lose_claimed_data(struct fault_completion *completion)
{
    if (completion->post && (completion->post->flags & (FI_PEEK | FI_CLAIM)) == FI_CLAIM)
        completion->data = 0;
    deliver(completion);
}

static fault_status refuse_claimed_discard(struct fault_post *post)
{
    return (post->flags & FI_CLAIM) && (post->flags & FI_DISCARD) ? -FI_EINVAL : real_post(post);
}

static fault_status claim_into_first_buffer(struct fault_post *post)
{
    if ((post->flags & FI_CLAIM) && post->local.count > 1)
        post->local.count = 1;
    return real_post(post);
}

static void peek_at_eager_part(struct fault_completion *completion)
{
    if (completion->post && (completion->post->flags & FI_PEEK) && completion->length > LARGE)
        completion->length = LARGE;
    deliver(completion);
}

static fault_status end_list_at_empty(struct fault_post *post)
{
    for (size_t i = 1; post->ofi.tagged && i < post->local.count; i++)
        if (post->local.at[i].length == 0)
            post->local.count = i;
    return real_post(post);
}

static fault_status lose_257th(struct fault_post *post)
{
    static unsigned sends;

    if (post->opcode != PF_OP_SEND || !post->ofi.tagged || ++sends != 257)
        return real_post(post);

    struct fault_completion completion = completion_of(post, PF_SUCCESS);

    deliver(&completion);
    return 0;
}

const struct pf_fault tagged_faults[] = {
    {"tag-low-bit-ignored", "Tags match whatever their lowest bit.", HOOKS(.post = ignore_low_bit)},
    {"tag-cut-to-32-bits", "A tag loses its high half.", HOOKS(.post = cut_tag)},
    {"ignore-dropped", "A tagged receive ignores no bit, whatever its mask.",
     HOOKS(.post = drop_ignore)},
    {"completion-has-posted-tag", "A completion has the receive's tag, not the message's.",
     HOOKS(.completion = show_posted_tag)},
    {"wildcard-receive-goes-last", "A receive with a mask is searched after later ones without.",
     HOOKS(.post = put_wildcard_last, .polled = post_overdue)},
    {"tag-zero-sent-untagged", "A message with the tag 0 is sent as an untagged one.",
     HOOKS(.post = send_zero_untagged)},
    {"empty-peek-succeeds", "A peek that finds nothing completes with success.",
     HOOKS(.completion = let_peek_succeed)},
    {"discard-ignored", "A peek with FI_DISCARD leaves the message.",
     HOOKS(.post = ignore_discard)},
    {"inject-tag-cut-to-32-bits", "The tag of an inject call loses its high half.",
     HOOKS(.post = cut_injected_tag)},
    {"claim-loses-data", "A claimed message's CQ data arrives as 0.",
     HOOKS(.completion = lose_claimed_data)},
    {"claimed-discard-refused", "FI_DISCARD is refused for a message that was claimed.",
     HOOKS(.post = refuse_claimed_discard)},
    {"claim-fills-first-buffer", "A claim uses only the first buffer of its list.",
     HOOKS(.post = claim_into_first_buffer)},
    {"peek-reports-eager-part", "A peek gives a length of at most 64 KiB.",
     HOOKS(.completion = peek_at_eager_part)},
    {"tagged-list-ends-at-empty", "The list of a tagged call ends at its first empty buffer.",
     HOOKS(.post = end_list_at_empty)},
    {"tagged-sequence-wraps", "The 257th tagged send completes, and is lost.",
     HOOKS(.post = lose_257th)},
    {0},
};
