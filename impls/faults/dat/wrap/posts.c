/* Every call that posts, into the normal form and back. */
#include "impls/faults/dat/wrap/layer.h"

static const DAT_COMPLETION_FLAGS silent = DAT_COMPLETION_SUPPRESS_FLAG;
static const DAT_COMPLETION_FLAGS fenced = DAT_COMPLETION_BARRIER_FENCE_FLAG;

static DAT_RETURN real_bind(const struct fault_post *post, const DAT_LMR_TRIPLET *range,
                            DAT_COMPLETION_FLAGS flags)
{
    DAT_RETURN status = real.rmr_bind_func(
        post->dat.window->handle, post->dat.lmr, range, post->dat.privileges, post->dat.va_type,
        post->endpoint->handle, (DAT_CONTEXT){post->context}, flags, post->dat.rmr_context);

    if (status == DAT_SUCCESS)
        post->dat.window->bound_to = total_length(&post->local) ? object_of(post->dat.lmr) : NULL;
    return status;
}

fault_status real_post(const struct fault_post *post)
{
    DAT_HANDLE ep = post->endpoint->handle;
    DAT_DTO_COOKIE cookie = {post->context};
    DAT_COUNT count = post->local.count;
    DAT_LMR_TRIPLET segments[FAULT_MAX_RANGES];
    DAT_LMR_TRIPLET *local = count ? segments : NULL;
    const struct fault_range *far = post->remote.at;
    DAT_RMR_TRIPLET target = {far->address, far->length, far->key};
    DAT_RMR_TRIPLET *remote = post->remote.count ? &target : NULL;
    DAT_COMPLETION_FLAGS flags =
        with_flag(with_flag(post->flags, silent, !post->signalled), fenced, post->fence);

    for (DAT_COUNT i = 0; i < count; i++) {
        const struct fault_range *range = &post->local.at[i];

        segments[i] = (DAT_LMR_TRIPLET){range->address, range->length, range->key};
    }
    switch (post->opcode) {
    case PF_OP_SEND:
        return real.ep_post_send_func(ep, count, local, cookie, flags);
    case PF_OP_RECEIVE:
        if (post->endpoint->kind == PF_KIND_POOL)
            return real.srq_post_recv_func(ep, count, local, cookie);
        return real.ep_post_recv_func(ep, count, local, cookie, flags);
    case PF_OP_READ:
        return real.ep_post_rdma_read_func(ep, count, local, cookie, remote, flags);
    case PF_OP_WRITE:
        if (post->has_data)
            return real_extension(ep, DAT_IB_RDMA_WRITE_IMMED_OP, count, local, cookie, remote,
                                  (DAT_UINT32)post->data, flags);
        return real.ep_post_rdma_write_func(ep, count, local, cookie, remote, flags);
    case PF_OP_FETCH_ADD:
        return real_extension(ep, DAT_IB_FETCH_AND_ADD_OP, post->dat.operand, local, cookie, remote,
                              flags);
    case PF_OP_COMPARE_SWAP:
        return real_extension(ep, DAT_IB_CMP_AND_SWAP_OP, post->dat.compare, post->dat.operand,
                              local, cookie, remote, flags);
    default:
        return real_bind(post, local, flags);
    }
}

/* Completes a post that has its opcode and whatever only that opcode takes. */
static DAT_RETURN submit(struct fault_post *post, DAT_HANDLE ep, DAT_COUNT count,
                         const DAT_LMR_TRIPLET *local, DAT_DTO_COOKIE cookie,
                         const DAT_RMR_TRIPLET *remote, DAT_COMPLETION_FLAGS flags)
{
    if (count < 0 || count > FAULT_MAX_RANGES || (count && !local))
        return refusal(PF_INVALID);
    post->endpoint = record_of(ep, PF_KIND_ENDPOINT);
    post->context = cookie.as_ptr;
    post->flags = flags;
    post->signalled = !(flags & silent);
    post->fence = flags & fenced;
    post->local.count = count;
    for (DAT_COUNT i = 0; i < count; i++)
        post->local.at[i] = (struct fault_range){local[i].virtual_address, local[i].segment_length,
                                                 local[i].lmr_context};
    if (remote) {
        post->remote.count = 1;
        post->remote.at[0] = (struct fault_range){remote->virtual_address, remote->segment_length,
                                                  remote->rmr_context};
    }
    return on_post(post);
}

static DAT_RETURN post_send(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local,
                            DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    return submit(&(struct fault_post){.opcode = PF_OP_SEND}, ep, count, local, cookie, NULL,
                  flags);
}

static DAT_RETURN post_recv(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local,
                            DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    return submit(&(struct fault_post){.opcode = PF_OP_RECEIVE}, ep, count, local, cookie, NULL,
                  flags);
}

static DAT_RETURN srq_post_recv(DAT_SRQ_HANDLE srq, DAT_COUNT count, DAT_LMR_TRIPLET *local,
                                DAT_DTO_COOKIE cookie)
{
    if (record_of(srq, PF_KIND_POOL)->kind != PF_KIND_POOL)
        return real.srq_post_recv_func(srq, count, local, cookie);
    return post_recv(srq, count, local, cookie, DAT_COMPLETION_DEFAULT_FLAG);
}

static DAT_RETURN post_read(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local,
                            DAT_DTO_COOKIE cookie, const DAT_RMR_TRIPLET *remote,
                            DAT_COMPLETION_FLAGS flags)
{
    return submit(&(struct fault_post){.opcode = PF_OP_READ}, ep, count, local, cookie, remote,
                  flags);
}

static DAT_RETURN post_write(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local,
                             DAT_DTO_COOKIE cookie, const DAT_RMR_TRIPLET *remote,
                             DAT_COMPLETION_FLAGS flags)
{
    return submit(&(struct fault_post){.opcode = PF_OP_WRITE}, ep, count, local, cookie, remote,
                  flags);
}

static DAT_RETURN rmr_bind(DAT_RMR_HANDLE rmr, DAT_LMR_HANDLE lmr, const DAT_LMR_TRIPLET *range,
                           DAT_MEM_PRIV_FLAGS privileges, DAT_VA_TYPE va_type, DAT_EP_HANDLE ep,
                           DAT_RMR_COOKIE cookie, DAT_COMPLETION_FLAGS flags,
                           DAT_RMR_CONTEXT *rmr_context)
{
    struct fault_post post = {.opcode = PF_OP_BIND,
                              .dat = {.window = record_of(rmr, PF_KIND_WINDOW),
                                      .lmr = lmr,
                                      .privileges = privileges,
                                      .va_type = va_type,
                                      .rmr_context = rmr_context}};

    return submit(&post, ep, range != NULL, range, cookie, NULL, flags);
}

/* The order of the arguments is that of the macros in dat_ib_extensions.h. */
bool post_extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args, DAT_RETURN *status)
{
    struct fault_post post = {0};
    DAT_COUNT count = 1;

    if (op == DAT_IB_RDMA_WRITE_IMMED_OP) {
        post.opcode = PF_OP_WRITE;
        post.has_data = true;
        count = va_arg(args, DAT_COUNT);
    } else if (op == DAT_IB_CMP_AND_SWAP_OP) {
        post.opcode = PF_OP_COMPARE_SWAP;
        post.dat.compare = va_arg(args, DAT_UINT64);
        post.dat.operand = va_arg(args, DAT_UINT64);
    } else if (op == DAT_IB_FETCH_AND_ADD_OP) {
        post.opcode = PF_OP_FETCH_ADD;
        post.dat.operand = va_arg(args, DAT_UINT64);
    } else {
        return false;
    }

    const DAT_LMR_TRIPLET *local = va_arg(args, DAT_LMR_TRIPLET *);
    DAT_DTO_COOKIE cookie = va_arg(args, DAT_DTO_COOKIE);
    const DAT_RMR_TRIPLET *remote = va_arg(args, DAT_RMR_TRIPLET *);

    if (post.has_data)
        post.data = va_arg(args, DAT_UINT32);
    *status = submit(&post, handle, count, local, cookie, remote, va_arg(args, int));
    return true;
}

const DAT_PROVIDER post_calls = {
    .ep_post_send_func = post_send,
    .ep_post_recv_func = post_recv,
    .srq_post_recv_func = srq_post_recv,
    .ep_post_rdma_read_func = post_read,
    .ep_post_rdma_write_func = post_write,
    .rmr_bind_func = rmr_bind,
};
