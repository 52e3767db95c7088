/* Posting data transfer operations. Whatever can be judged locally is refused at once. */
#include <errno.h>
#include <sys/param.h>

#include "impls/ref/dat/face.h"

static DAT_RETURN check_flags(DAT_COMPLETION_FLAGS flags, DAT_COMPLETION_FLAGS configured,
                              unsigned forbidden)
{
    if (!(configured & DAT_COMPLETION_UNSIGNALLED_FLAG))
        forbidden |= DAT_COMPLETION_UNSIGNALLED_FLAG;
    if (flags & (forbidden | ~ALL_COMPLETION_FLAGS))
        return failure(DAT_INVALID_PARAMETER, DAT_NO_SUBTYPE);
    return DAT_SUCCESS;
}

DAT_RETURN dto_check_request(const struct ep *ep, DAT_COMPLETION_FLAGS flags)
{
    if (ep->state != DAT_EP_STATE_CONNECTED && ep->state != DAT_EP_STATE_DISCONNECTED)
        return ep_wrong_state(ep);
    if (ref_pending_requests(ep->endpoint) >= (size_t)ep->attr.max_request_dtos)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_TEP);
    return check_flags(flags, ep->attr.request_completion_flags, 0);
}

static DAT_RETURN check_receive(const struct ep *ep, DAT_COMPLETION_FLAGS flags)
{
    if (ep->links.srq)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_SRQ_IN_USE);
    if (ref_pending_receives(ep->endpoint) >= (size_t)ep->attr.max_recv_dtos)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_TEP);
    /* dat_ep_modify(3DAT), Recv Completion Flags */
    return check_flags(flags, ep->attr.recv_completion_flags,
                       DAT_COMPLETION_SUPPRESS_FLAG | DAT_COMPLETION_BARRIER_FENCE_FLAG);
}

static DAT_RETURN check_segment(const struct pz *pz, const struct ref_segment *segment, bool reads)
{
    /* dat.h: the address and context of an empty segment mean nothing. */
    if (segment->length == 0)
        return DAT_SUCCESS;
    if (!pz)
        return failure(DAT_PROTECTION_VIOLATION, DAT_NO_SUBTYPE);

    const struct ref_region *region = ref_region_find(pz->object.ia->engine, pz, segment->key);

    switch (ref_region_check(region, pz, reads ? REF_LOCAL_READ : REF_LOCAL_WRITE, segment->address,
                             segment->length)) {
    case REF_ALLOWED:
        return DAT_SUCCESS;
    case REF_INVALID_KEY:
    case REF_NO_RIGHT:
        return failure(DAT_PRIVILEGES_VIOLATION,
                       reads ? DAT_PRIVILEGES_READ : DAT_PRIVILEGES_WRITE);
    case REF_WRONG_DOMAIN:
        return failure(DAT_PROTECTION_VIOLATION,
                       reads ? DAT_PROTECTION_READ : DAT_PROTECTION_WRITE);
    default:
        return invalid_argument(3);
    }
}

/* A write moves its local segments; a read, its remote buffer; an atomic, one word. */
static DAT_RETURN fit_to_remote(const DAT_RMR_TRIPLET *remote, struct ref_segment *list,
                                struct ref_work *work)
{
    uint64_t local = 0;

    if (!remote)
        return invalid_argument(5);
    for (size_t i = 0; i < work->segment_count; i++)
        local += list[i].length;

    uint64_t moved = work->operation == REF_WRITE  ? local
                     : work->operation == REF_READ ? remote->segment_length
                                                   : sizeof(uint64_t);

    if (moved > local || moved > remote->segment_length)
        return failure(DAT_LENGTH_ERROR, DAT_NO_SUBTYPE);
    for (size_t i = 0; i < work->segment_count; i++) {
        list[i].length = MIN(list[i].length, moved);
        moved -= list[i].length;
    }
    work->remote_key = remote->rmr_context;
    work->remote_address = remote->virtual_address;
    return DAT_SUCCESS;
}

DAT_RETURN dto_prepare(const struct dto *dto, const struct pz *pz,
                       struct ref_segment list[MAX_SEGMENTS], struct ref_work *work)
{
    enum ref_operation operation = dto->work.operation;

    if (dto->segment_count > 0 && !dto->segments)
        return invalid_argument(3);
    for (DAT_COUNT i = 0; i < dto->segment_count; i++) {
        const DAT_LMR_TRIPLET *triplet = &dto->segments[i];

        list[i] = (struct ref_segment){triplet->virtual_address, triplet->segment_length,
                                       triplet->lmr_context};

        DAT_RETURN status =
            check_segment(pz, &list[i], operation == REF_SEND || operation == REF_WRITE);

        if (status != DAT_SUCCESS)
            return status;
    }
    *work = dto->work;
    work->segments = list;
    work->segment_count = dto->segment_count;
    work->cookie = dto->cookie.as_64;
    work->face_flags = face_flags(dto->operation, dto->flags);
    work->flags |= (dto->flags & DAT_COMPLETION_SOLICITED_WAIT_FLAG ? REF_SOLICITED : 0) |
                   (dto->flags & DAT_COMPLETION_BARRIER_FENCE_FLAG ? REF_FENCE : 0);
    if (operation == REF_SEND || operation == REF_RECEIVE)
        return DAT_SUCCESS;
    return fit_to_remote(dto->remote, list, work);
}

/* Programs written for DAT 1.1 leave the two limits for RDMA at 0. */
static DAT_COUNT most_segments(const DAT_EP_ATTR *attr, enum ref_operation operation)
{
    switch (operation) {
    case REF_RECEIVE:
        return attr->max_recv_iov;
    case REF_READ:
        return MAX(attr->max_request_iov, attr->max_rdma_read_iov);
    case REF_WRITE:
        return MAX(attr->max_request_iov, attr->max_rdma_write_iov);
    default:
        return attr->max_request_iov;
    }
}

DAT_RETURN dto_post(DAT_EP_HANDLE handle, const struct dto *dto)
{
    LOCKED;
    const struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);
    struct ref_segment list[MAX_SEGMENTS];
    struct ref_work work;

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);

    DAT_RETURN status = dto->work.operation == REF_RECEIVE ? check_receive(ep, dto->flags)
                                                           : dto_check_request(ep, dto->flags);

    if (status != DAT_SUCCESS)
        return status;
    if (dto->segment_count < 0 ||
        dto->segment_count > most_segments(&ep->attr, dto->work.operation))
        return invalid_argument(2);
    status = dto_prepare(dto, ep->links.pz, list, &work);
    if (status != DAT_SUCCESS)
        return status;

    int error = ref_post(ep->endpoint, &work);

    if (error == -EMSGSIZE)
        return failure(DAT_LENGTH_ERROR, DAT_NO_SUBTYPE);
    if (error == -EOPNOTSUPP)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_CREDITS);
    return error ? out_of_memory() : DAT_SUCCESS;
}

static DAT_RETURN post_recv(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *segments,
                            DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    struct ref_work work = {.operation = REF_RECEIVE};

    return dto_post(ep, &(struct dto){DAT_DTO_RECEIVE, count, segments, NULL, cookie, flags, work});
}

static DAT_RETURN post_send_with_invalidate(DAT_EP_HANDLE ep, DAT_COUNT count,
                                            DAT_LMR_TRIPLET *segments, DAT_DTO_COOKIE cookie,
                                            DAT_COMPLETION_FLAGS flags, DAT_BOOLEAN invalidates,
                                            DAT_RMR_CONTEXT context)
{
    struct ref_work work = {
        .operation = REF_SEND, .flags = invalidates ? REF_INVALIDATE : 0, .remote_key = context};

    return dto_post(ep, &(struct dto){DAT_DTO_SEND, count, segments, NULL, cookie, flags, work});
}

static DAT_RETURN post_send(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *segments,
                            DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    return post_send_with_invalidate(ep, count, segments, cookie, flags, DAT_FALSE, 0);
}

static DAT_RETURN post_rdma_write(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *segments,
                                  DAT_DTO_COOKIE cookie, const DAT_RMR_TRIPLET *remote,
                                  DAT_COMPLETION_FLAGS flags)
{
    struct ref_work work = {.operation = REF_WRITE};

    return dto_post(
        ep, &(struct dto){DAT_DTO_RDMA_WRITE, count, segments, remote, cookie, flags, work});
}

static DAT_RETURN post_rdma_read(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *segments,
                                 DAT_DTO_COOKIE cookie, const DAT_RMR_TRIPLET *remote,
                                 DAT_COMPLETION_FLAGS flags)
{
    struct ref_work work = {.operation = REF_READ};

    return dto_post(ep,
                    &(struct dto){DAT_DTO_RDMA_READ, count, segments, remote, cookie, flags, work});
}

void dto_install(DAT_PROVIDER *table)
{
    table->ep_post_recv_func = post_recv;
    table->ep_post_send_func = post_send;
    table->ep_post_send_with_invalidate_func = post_send_with_invalidate;
    table->ep_post_rdma_write_func = post_rdma_write;
    table->ep_post_rdma_read_func = post_rdma_read;
}
