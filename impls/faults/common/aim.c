#include "impls/faults/common/aim.h"

#include "impls/faults/core.h"

static bool strikes(bool fits)
{
    static unsigned seen;

    return fits && seen++ >= hooks->aim.spared;
}

static bool fits_post(const struct fault_post *post)
{
    if (post->ofi.atomic || post->opcode == PF_OP_FETCH_ADD || post->opcode == PF_OP_COMPARE_SWAP)
        return hooks->aim.opcode == PF_OP_FETCH_ADD;
    if (hooks->aim.opcode == PF_OP_REMOTE_WRITE)
        return post->opcode == PF_OP_WRITE && post->has_data;
    /* The runner's markers, and the message by which it sees that a pair can talk at all. */
    if ((post->opcode == PF_OP_READ && total_length(&post->local) == 1) ||
        (post->opcode == PF_OP_RECEIVE && total_length(&post->local) == 16 && !hooks->aim.spared))
        return false;
    return post->opcode == hooks->aim.opcode;
}

bool strikes_post(const struct fault_post *post)
{
    return strikes(fits_post(post));
}

bool strikes_completion(const struct fault_completion *completion)
{
    if (completion->status != PF_SUCCESS)
        return false;
    if (completion->opcode == PF_OP_REMOTE_WRITE || hooks->aim.opcode == PF_OP_REMOTE_WRITE)
        return strikes(completion->opcode == hooks->aim.opcode);
    return completion->post && strikes_post(completion->post);
}

bool has_several_endpoints(void)
{
    const struct fault_object *newest = next_held(PF_KIND_ENDPOINT, NULL);

    return newest && next_held(PF_KIND_ENDPOINT, newest);
}

bool strikes_object(enum pf_kind kind)
{
    return strikes(kind == hooks->aim.kind);
}

fault_status misreported(fault_status due, fault_status status)
{
    return strikes(due == hooks->aim.due) ? hooks->aim.given : status;
}
