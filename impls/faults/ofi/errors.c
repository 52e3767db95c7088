/* Faults in the fields of error entries, and in the cancelling that makes some. */
#include "impls/faults/ofi/wrap.h"

static void lose_write_context(struct fault_completion *completion)
{
    if (completion->status != PF_SUCCESS && completion->opcode == PF_OP_WRITE)
        completion->context = NULL;
    deliver(completion);
}

static void reverse_direction(struct fault_completion *completion)
{
    if (completion->status != PF_SUCCESS && completion->opcode == PF_OP_WRITE)
        completion->opcode = PF_OP_READ;
    if (completion->status != PF_SUCCESS && completion->opcode == PF_OP_RECEIVE)
        completion->opcode = PF_OP_SEND;
    deliver(completion);
}

static void lose_tag(struct fault_completion *completion)
{
    if (completion->status != PF_SUCCESS)
        entry_of(completion)->entry.tag = 0;
    deliver(completion);
}

static void lose_failed_receive(struct fault_completion *completion)
{
    if (completion->status == PF_SUCCESS || completion->opcode != PF_OP_RECEIVE)
        deliver(completion);
}

static const struct fault_post *post_of(const void *context)
{
    const struct fault_post *post = last_post();

    while (post && post->context != context)
        post = post->older;
    return post;
}

static ssize_t skip_directed(fid_t fid, void *context)
{
    const struct fault_post *post = post_of(context);

    return post && post->ofi.peer != FI_ADDR_UNSPEC ? 0 : next(fid)->ep.cancel(fid, context);
}

static ssize_t skip_multi_receive(fid_t fid, void *context)
{
    const struct fault_post *post = post_of(context);

    return post && (post->flags & FI_MULTI_RECV) ? 0 : next(fid)->ep.cancel(fid, context);
}

static void lose_later_failures(struct fault_completion *completion)
{
    static unsigned failures;

    if (completion->status == PF_SUCCESS || failures++ == 0)
        deliver(completion);
}

const struct pf_fault error_entry_faults[] = {
    {"only-first-failure-reported", "No operation but the first that fails has an entry.",
     HOOKS(.completion = lose_later_failures)},
    {"failed-write-loses-context", "The error entry of a write has a NULL context.",
     HOOKS(.completion = lose_write_context)},
    {"error-flags-reversed", "A failed write is flagged as a read, and a receive as a send.",
     HOOKS(.completion = reverse_direction)},
    {"error-loses-tag", "An error entry has the tag 0.", HOOKS(.completion = lose_tag)},
    {"failed-receive-unreported", "A receive that fails has no entry.",
     HOOKS(.completion = lose_failed_receive)},
    {"cancel-skips-directed", "fi_cancel does not find a receive that names its sender.",
     HOOKS(.post = pass_on, OFI_CALLS(.ep.cancel = skip_directed))},
    {"cancel-skips-multi-receive", "fi_cancel does not find a multi-receive buffer.",
     HOOKS(.post = pass_on, OFI_CALLS(.ep.cancel = skip_multi_receive))},
    {0},
};
