#include "impls/dat/post.h"

#include <stdlib.h>
#include <string.h>

#include "impls/dat/memory.h"
#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

DAT_DTO_COOKIE cookie_for(struct pf_operation *operation)
{
    DAT_DTO_COOKIE cookie = {.as_64 = 0};
    cookie.as_ptr = operation;
    return cookie;
}

struct dto *prepare_dto(struct pf_operation *operation)
{
    free(operation->adapter_data);
    struct dto *dto =
        allocate(sizeof(*dto) + (operation->segment_count + 1) * sizeof(DAT_LMR_TRIPLET));
    operation->adapter_data = dto;

    dto->endpoint = handle_of(operation->endpoint);
    dto->cookie = cookie_for(operation);
    dto->flags = number_argument("flags", completion_flag_names, DAT_COMPLETION_DEFAULT_FLAG);
    if (!operation->signalled && operation->opcode != PF_OP_RECEIVE)
        dto->flags |= DAT_COMPLETION_SUPPRESS_FLAG;
    if (operation->fence)
        dto->flags |= DAT_COMPLETION_BARRIER_FENCE_FLAG;
    dto->remote = (DAT_RMR_TRIPLET){
        .virtual_address = operation->remote.address,
        .segment_length = number_argument("remote_length", NULL, (int64_t)operation->remote.length),
        .rmr_context = operation->remote.key};
    dto->count = (DAT_COUNT)operation->segment_count;
    dto->local = dto->count ? dto->triplets : NULL;

    bool junk = number_argument("junk_empty_segments", NULL, false);
    for (DAT_COUNT i = 0; i < dto->count; i++) {
        dto->triplets[i] = triplet_for(&operation->segments[i]);
        if (junk && !dto->triplets[i].segment_length)
            dto->triplets[i] = (DAT_LMR_TRIPLET){.virtual_address = 0xBAD, .lmr_context = 0xBAD};
    }
    return dto;
}

DAT_RETURN post_dto(const struct pf_operation *operation, enum native_manner manner)
{
    struct dto *dto = operation->adapter_data;
    DAT_EP_HANDLE ep = dto->endpoint;
    switch (operation->opcode) {
    case PF_OP_SEND:
        return DAT_AS(manner, ep_post_send, ep, dto->count, dto->local, dto->cookie, dto->flags);
    case PF_OP_RECEIVE:
        if (operation->pool)
            return DAT_AS(manner, srq_post_recv, handle_of(operation->pool), dto->count, dto->local,
                          dto->cookie);
        return DAT_AS(manner, ep_post_recv, ep, dto->count, dto->local, dto->cookie, dto->flags);
    case PF_OP_WRITE:
        if (operation->has_data)
            return DAT_EXTENSION(manner, dat_ib_post_rdma_write_immed, ep,
                                 DAT_IB_RDMA_WRITE_IMMED_OP, dto->count, dto->local, dto->cookie,
                                 &dto->remote, (DAT_UINT32)operation->data, dto->flags);
        return DAT_AS(manner, ep_post_rdma_write, ep, dto->count, dto->local, dto->cookie,
                      &dto->remote, dto->flags);
    case PF_OP_READ:
        return DAT_AS(manner, ep_post_rdma_read, ep, dto->count, dto->local, dto->cookie,
                      &dto->remote, dto->flags);
    case PF_OP_FETCH_ADD:
        return DAT_EXTENSION(manner, dat_ib_post_fetch_and_add, ep, DAT_IB_FETCH_AND_ADD_OP,
                             (DAT_UINT64)operation->operand, dto->local, dto->cookie, &dto->remote,
                             dto->flags);
    default:
        return DAT_EXTENSION(manner, dat_ib_post_cmp_and_swap, ep, DAT_IB_CMP_AND_SWAP_OP,
                             (DAT_UINT64)operation->compare, (DAT_UINT64)operation->operand,
                             dto->local, dto->cookie, &dto->remote, dto->flags);
    }
}

static struct pf_status post_bind(struct pf_operation *operation, struct dto *dto)
{
    struct object *rmr = operation->window;
    struct object *bound = rmr ? rmr->lmr : NULL;
    struct object *lmr = dto->count ? operation->segments[0].region : bound;
    DAT_LMR_TRIPLET *range = dto->triplets;
    /* An unbind is a bind of no bytes. Name the LMR all the same, as no page says it is ignored. */
    if (!dto->count && lmr)
        *range = triplet_for(&(struct pf_segment){.region = lmr});

    struct extent extent = {
        .lmr_context = range->lmr_context,
        .base = range->virtual_address,
        .length = range->segment_length,
        .privileges = privileges_for(operation->access &
                                     ~(unsigned)(PF_ACCESS_LOCAL_READ | PF_ACCESS_LOCAL_WRITE)),
    };
    struct pf_status status =
        called(DAT(rmr_bind, handle_of(rmr), handle_of(lmr), range, extent.privileges,
                   party.zero_based ? DAT_VA_TYPE_ZB : DAT_VA_TYPE_VA, dto->endpoint, dto->cookie,
                   dto->flags, &extent.rmr_context));
    if (failed(status) || !rmr)
        return status;

    rmr->lmr = dto->count ? lmr : NULL;
    rmr->extent = extent;
    if (dto->count)
        operation->remote = (struct pf_remote){.address = party.zero_based ? 0 : extent.base,
                                               .length = extent.length,
                                               .key = extent.rmr_context};
    return status;
}

struct pf_status prepare_operation(struct pf_operation *operation)
{
    if (operation->opcode < PF_OP_SEND || operation->opcode > PF_OP_COMPARE_SWAP)
        return pf_harness_error("DAT has no such operation");
    if (party.ia->freed)
        return pf_harness_error("a case cannot post after it has closed the IA");
    if (operation->opcode == PF_OP_SEND && operation->has_data)
        return pf_harness_error("DAT cannot send immediate data with a message");
    struct dto *dto = prepare_dto(operation);
    struct pf_status status = success();
    for (DAT_COUNT i = 0; operation->opcode == PF_OP_READ && i < dto->count && !failed(status); i++)
        status = admit_read(&operation->segments[i], &dto->triplets[i]);
    return status;
}

struct pf_status post_operation(struct pf_operation *operation)
{
    struct pf_status status = prepare_operation(operation);
    if (failed(status))
        return checked(status);
    struct dto *dto = operation->adapter_data;
    status = operation->opcode == PF_OP_BIND ? post_bind(operation, dto)
                                             : called(post_dto(operation, NATIVE_TRACED));
    if (number_argument("reuse_iov", NULL, false))
        memset(dto->triplets, 0xFF, dto->count * sizeof(dto->triplets[0]));
    /* That is how a full work queue shows, and completions make room. */
    if (status.code == PF_NO_RESOURCES)
        status.code = PF_AGAIN;
    return checked(status);
}
