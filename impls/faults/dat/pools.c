/* Faults in shared receive queues, and in watermarks. */
#include "impls/faults/dat/wrap.h"

static bool is_for_pool(const struct fault_post *post)
{
    return post->endpoint->kind == PF_KIND_POOL;
}

static fault_status reuse_first_buffer(struct fault_post *post)
{
    static unsigned posted;
    static struct fault_range first;

    if (is_for_pool(post) && posted++ == 0)
        first = post->local.at[0];
    else if (is_for_pool(post) && posted == 4)
        post->local.at[0] = first;
    return real_post(post);
}

static fault_status pass_to_pool(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE && post->endpoint->pool)
        post->endpoint = post->endpoint->pool;
    return real_post(post);
}

static fault_status leak_slot(struct fault_post *post)
{
    static DAT_COUNT posted;
    DAT_SRQ_PARAM param = {0};

    if (!is_for_pool(post))
        return real_post(post);
    next.srq_query_func(post->endpoint->handle, DAT_SRQ_FIELD_ALL, &param);
    if (++posted > param.max_recv_dtos && param.outstanding_dto_count == param.max_recv_dtos - 1)
        return refusal(PF_OTHER);
    return real_post(post);
}

/* Posts are only recorded for a fault that has a hook for them. */
static fault_status pass_on(struct fault_post *post)
{
    return real_post(post);
}

static DAT_RETURN disconnect_and_flush(DAT_EP_HANDLE ep, DAT_CLOSE_FLAGS flags)
{
    struct fault_object *endpoint = object_of(ep);

    for (const struct fault_post *post = last_post(); post; post = post->older) {
        if (endpoint && post->endpoint == endpoint->pool) {
            struct fault_post own = *post;

            own.endpoint = endpoint;
            struct fault_completion completion = completion_of(&own, PF_FLUSHED);

            deliver(&completion);
        }
    }
    return next.ep_disconnect_func(ep, flags);
}

static DAT_RETURN free_despite_endpoints(DAT_SRQ_HANDLE srq)
{
    next.srq_free_func(srq);
    return DAT_SUCCESS;
}

static DAT_RETURN confuse_counts(DAT_SRQ_HANDLE srq, DAT_SRQ_PARAM_MASK mask, DAT_SRQ_PARAM *param)
{
    DAT_RETURN status = next.srq_query_func(srq, mask | DAT_SRQ_FIELD_AVAILABLE_DTO_COUNT, param);

    param->outstanding_dto_count = param->available_dto_count;
    return status;
}

static DAT_COUNT claimed_depth;

static DAT_RETURN pretend_to_resize(DAT_SRQ_HANDLE srq, DAT_COUNT depth)
{
    next.srq_resize_func(srq, depth);
    claimed_depth = depth;
    return DAT_SUCCESS;
}

static DAT_RETURN claim_depth(DAT_SRQ_HANDLE srq, DAT_SRQ_PARAM_MASK mask, DAT_SRQ_PARAM *param)
{
    DAT_RETURN status = next.srq_query_func(srq, mask, param);

    if (claimed_depth)
        param->max_recv_dtos = claimed_depth;
    return status;
}

static DAT_RETURN arm_once(DAT_SRQ_HANDLE srq, DAT_COUNT mark)
{
    static unsigned calls;

    return calls++ ? DAT_SUCCESS : next.srq_set_lw_func(srq, mark);
}

static DAT_RETURN clip_watermark(DAT_SRQ_HANDLE srq, DAT_COUNT mark)
{
    DAT_SRQ_PARAM param = {0};

    next.srq_query_func(srq, DAT_SRQ_FIELD_MAX_RECV_DTO, &param);
    return next.srq_set_lw_func(srq, mark < param.max_recv_dtos ? mark : param.max_recv_dtos);
}

static DAT_RETURN swap_watermarks(DAT_EP_HANDLE ep, DAT_COUNT first, DAT_COUNT second)
{
    return next.ep_set_watermark_func(ep, second, first);
}

const struct pf_fault pool_faults[] = {
    {"pool-reuses-first-buffer", "A pool's fourth receive lands in the buffer of its first.",
     HOOKS(.post = reuse_first_buffer)},
    {"own-receive-goes-to-pool", "An endpoint on a pool passes its own receives on to the pool.",
     HOOKS(.post = pass_to_pool)},
    {"pool-leaks-slot", "Once it has wrapped around, a pool holds one receive less.",
     HOOKS(.post = leak_slot)},
    {"disconnect-flushes-pool", "A disconnect reports the pool's receives as flushed.",
     HOOKS(.post = pass_on, DAT_CALLS(.ep_disconnect_func = disconnect_and_flush))},
    {"pool-free-ignores-endpoints", "Freeing a pool that is in use reports success.",
     HOOKS(DAT_CALLS(.srq_free_func = free_despite_endpoints))},
    {"pool-counts-confused", "A pool's outstanding count is its available count.",
     HOOKS(DAT_CALLS(.srq_query_func = confuse_counts))},
    {"pool-shrinks-below-outstanding", "A pool takes on any depth, even below what it holds.",
     HOOKS(DAT_CALLS(.srq_resize_func = pretend_to_resize, .srq_query_func = claim_depth))},
    {"watermark-armed-once", "Only the first low watermark that is set takes effect.",
     HOOKS(DAT_CALLS(.srq_set_lw_func = arm_once))},
    {"watermark-clipped", "A low watermark above the depth is taken for the depth.",
     HOOKS(DAT_CALLS(.srq_set_lw_func = clip_watermark))},
    {"high-watermarks-swapped", "An endpoint's soft and hard watermarks change places.",
     HOOKS(DAT_CALLS(.ep_set_watermark_func = swap_watermarks))},
    {0},
};
