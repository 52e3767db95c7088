/* What all calls that post have in common: their flags, their vectors, and the choice of a call. */
#include "impls/faults/ofi/wrap/layer.h"

#include <string.h>

static const uint64_t levels[] = {[PF_LEVEL_INJECT] = FI_INJECT_COMPLETE,
                                  [PF_LEVEL_TRANSMIT] = FI_TRANSMIT_COMPLETE,
                                  [PF_LEVEL_DELIVERY] = FI_DELIVERY_COMPLETE,
                                  [PF_LEVEL_COMMIT] = FI_COMMIT_COMPLETE};

void to_vector(const struct fault_ranges *ranges, struct vector *vector)
{
    vector->count = ranges->count;
    vector->iov[0] = (struct iovec){0};
    vector->desc[0] = NULL;
    for (size_t i = 0; i < ranges->count; i++) {
        vector->iov[i] = (struct iovec){(void *)ranges->at[i].address, ranges->at[i].length};
        vector->desc[i] = (void *)ranges->at[i].key;
    }
}

/* A list that does not fit keeps its count, by which submit() knows it. */
void from_vector(struct fault_ranges *ranges, const void *iov, void **desc, size_t count)
{
    ranges->count = count && !iov ? SIZE_MAX : count;
    for (size_t i = 0; ranges->count <= FAULT_MAX_RANGES && i < ranges->count; i++) {
        struct iovec item;

        memcpy(&item, (const struct iovec *)iov + i, sizeof(item));
        ranges->at[i] = (struct fault_range){(uintptr_t)item.iov_base, item.iov_len,
                                             desc ? (uintptr_t)desc[i] : 0};
    }
}

void from_remote_vector(struct fault_ranges *ranges, const void *iov, size_t count)
{
    ranges->count = count && !iov ? SIZE_MAX : count;
    for (size_t i = 0; ranges->count <= FAULT_MAX_RANGES && i < ranges->count; i++) {
        struct fi_rma_iov item;

        memcpy(&item, (const struct fi_rma_iov *)iov + i, sizeof(item));
        ranges->at[i] = (struct fault_range){item.addr, item.len, item.key};
    }
}

void from_buffer(struct fault_ranges *ranges, const void *buffer, size_t length, void *desc)
{
    from_vector(ranges, &(struct iovec){(void *)buffer, length}, &desc, 1);
}

static bool is_selective(const struct fault_post *post)
{
    const struct ofi_object *endpoint = post->endpoint->ofi;

    return post->opcode == PF_OP_RECEIVE ? endpoint->selective_receive
                                         : endpoint->selective_transmit;
}

/* The flags that a call without any implies. */
static uint64_t implied_flags(const struct fault_post *post)
{
    const struct ofi_object *endpoint = post->endpoint->ofi;
    uint64_t flags =
        post->opcode == PF_OP_RECEIVE ? endpoint->receive_flags : endpoint->transmit_flags;

    if (post->form == PF_FORM_INJECT)
        flags = FI_INJECT;
    return with_flag(flags, FI_REMOTE_CQ_DATA, post->has_data);
}

static enum pf_level level_of(uint64_t flags)
{
    enum pf_level level = PF_LEVEL_COMMIT;

    while (level != PF_LEVEL_DEFAULT && !(flags & levels[level]))
        level--;
    return level;
}

static uint64_t flags_of(const struct fault_post *post)
{
    uint64_t flags = post->flags;

    if (post->level != level_of(flags))
        flags = (flags & ~levels[level_of(flags)]) | levels[post->level];
    if (is_selective(post))
        flags = with_flag(flags, FI_COMPLETION, post->signalled);
    flags = with_flag(flags, FI_FENCE, post->fence);
    flags = with_flag(flags, FI_INJECT, post->inject);
    return with_flag(flags, FI_REMOTE_CQ_DATA, post->has_data);
}

/* The caller's own form, unless a hook has asked for more than that can say. */
static enum pf_form form_of(const struct fault_post *post, uint64_t flags)
{
    bool one_range = post->local.count <= 1 && post->ofi.operands.count <= 1;

    if (flags != implied_flags(post) || post->remote.count > 1)
        return PF_FORM_MESSAGE;
    if (post->form == PF_FORM_VECTOR)
        return post->has_data ? PF_FORM_MESSAGE : PF_FORM_VECTOR;
    if (post->form == PF_FORM_INJECT && post->signalled)
        return PF_FORM_MESSAGE;
    return one_range ? post->form : PF_FORM_MESSAGE;
}

fault_status real_post(const struct fault_post *post)
{
    uint64_t flags = flags_of(post);
    enum pf_form form = form_of(post, flags);

    enter_provider();
    if (post->ofi.atomic)
        return leave_provider(issue_atomic(post, form, flags));
    if (post->opcode == PF_OP_WRITE || post->opcode == PF_OP_READ)
        return leave_provider(issue_rma(post, form, flags));
    return leave_provider(issue_message(post, form, flags));
}

ssize_t submit(struct fid_ep *ep, struct fault_post *post)
{
    if (post->local.count > FAULT_MAX_RANGES || post->remote.count > FAULT_MAX_RANGES ||
        post->ofi.operands.count > FAULT_MAX_RANGES || post->ofi.compares.count > FAULT_MAX_RANGES)
        return -FI_EINVAL;
    post->endpoint = object_of(ep);
    if (post->form != PF_FORM_MESSAGE)
        post->flags = implied_flags(post);
    post->level = level_of(post->flags);
    post->fence = post->flags & FI_FENCE;
    post->inject = post->flags & FI_INJECT;
    post->has_data = post->flags & FI_REMOTE_CQ_DATA;
    post->signalled =
        post->form != PF_FORM_INJECT && (!is_selective(post) || (post->flags & FI_COMPLETION));
    return called_by_provider() ? real_post(post) : on_post(post);
}
