/* Shared receive queues, and the watermarks on them and on an endpoint's receives. */
#include "impls/ref/dat/face.h"

/* Watermarks */

static void check_low_watermark(struct srq *srq)
{
    if (!srq->low_watermark_armed ||
        ref_receive_queue_length(srq->queue) >= (size_t)srq->attr.low_watermark)
        return;
    srq->low_watermark_armed = false;
    ia_post_async(srq->object.ia, WATERMARK_EVENT, srq, DAT_SRQ_LOW_WATERMARK_EVENT);
}

static bool exceeds(const struct ep *ep, DAT_COUNT watermark)
{
    return watermark >= 0 && ref_pending_receives(ep->endpoint) > (size_t)watermark;
}

/* Returns whether the connection may live. */
static bool check_high_watermarks(struct ep *ep)
{
    if (ep->soft_watermark_armed && exceeds(ep, ep->attr.srq_soft_hw)) {
        ep->soft_watermark_armed = false;
        ia_post_async(ep->object.ia, WATERMARK_EVENT, ep, DAT_SRQ_SOFT_HIGH_WATERMARK_EVENT);
    }
    return !exceeds(ep, ep->hard_watermark);
}

bool srq_on_receive_taken(void *context)
{
    struct ep *ep = context;

    if (ep->links.srq)
        check_low_watermark(ep->links.srq);
    return check_high_watermarks(ep);
}

static DAT_RETURN set_lw(DAT_SRQ_HANDLE handle, DAT_COUNT watermark)
{
    LOCKED;
    struct srq *srq = object_find(handle, DAT_HANDLE_TYPE_SRQ);

    if (!srq)
        return invalid_handle(DAT_INVALID_HANDLE_SRQ);
    if (watermark < 0 || watermark > srq->attr.max_recv_dtos)
        return invalid_argument(2);
    srq->attr.low_watermark = watermark;
    srq->low_watermark_armed = true;
    check_low_watermark(srq);
    return DAT_SUCCESS;
}

static DAT_RETURN ep_set_watermark(DAT_EP_HANDLE handle, DAT_COUNT soft, DAT_COUNT hard)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (soft < DAT_WATERMARK_INFINITE || hard < DAT_WATERMARK_INFINITE)
        return invalid_argument(soft < DAT_WATERMARK_INFINITE ? 2 : 3);
    ep->attr.srq_soft_hw = soft;
    ep->soft_watermark_armed = true;
    ep->hard_watermark = hard;
    if (!check_high_watermarks(ep))
        ref_break(ep->endpoint);
    return DAT_SUCCESS;
}

/* Messages arrive in order, so the receives that an endpoint holds leave no gaps. */
static DAT_RETURN ep_recv_query(DAT_EP_HANDLE handle, DAT_COUNT *allocated, DAT_COUNT *span)
{
    LOCKED;
    const struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (allocated)
        *allocated = (DAT_COUNT)ref_pending_receives(ep->endpoint);
    if (span)
        *span = (DAT_COUNT)ref_pending_receives(ep->endpoint);
    return DAT_SUCCESS;
}

/* The queue */

void srq_note_reaped(DAT_SRQ_HANDLE handle)
{
    struct srq *srq = object_find(handle, DAT_HANDLE_TYPE_SRQ);

    if (srq)
        srq->outstanding--;
}

void srq_destroy(struct object *object)
{
    struct srq *srq = (struct srq *)object;

    ref_receive_queue_destroy(srq->queue);
    object_release(srq->pz);
    object_destroy(object);
}

static bool is_valid(const DAT_SRQ_ATTR *attr)
{
    return attr->max_recv_dtos >= 1 && attr->max_recv_dtos <= MAX_DTOS && attr->max_recv_iov >= 0 &&
           attr->max_recv_iov <= MAX_SEGMENTS && attr->low_watermark >= 0 &&
           attr->low_watermark <= attr->max_recv_dtos;
}

static DAT_RETURN create(DAT_IA_HANDLE ia_handle, DAT_PZ_HANDLE pz_handle, DAT_SRQ_ATTR *attr,
                         DAT_SRQ_HANDLE *created)
{
    LOCKED;
    struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);
    struct pz *pz = object_find_in(ia, pz_handle, DAT_HANDLE_TYPE_PZ);

    if (!pz)
        return invalid_handle(ia ? DAT_INVALID_HANDLE_PZ : DAT_INVALID_HANDLE_IA);
    if (!attr || !is_valid(attr))
        return invalid_argument(3);
    if (!created)
        return invalid_argument(4);

    struct srq *srq = ia_create_object(ia, DAT_HANDLE_TYPE_SRQ, sizeof(*srq));

    if (!srq)
        return out_of_memory();
    if (ref_receive_queue_create(pz, &srq->queue)) {
        object_destroy(&srq->object);
        return out_of_memory();
    }
    srq->pz = pz;
    object_use(pz);
    srq->attr = *attr;
    /* dat_srq_create(3DAT): the queue is empty, so any watermark fires at once. */
    srq->low_watermark_armed = true;
    check_low_watermark(srq);
    *created = srq->object.handle;
    return DAT_SUCCESS;
}

static DAT_RETURN post_recv(DAT_SRQ_HANDLE handle, DAT_COUNT count, DAT_LMR_TRIPLET *segments,
                            DAT_DTO_COOKIE cookie)
{
    LOCKED;
    struct srq *srq = object_find(handle, DAT_HANDLE_TYPE_SRQ);
    struct dto dto = {.operation = DAT_DTO_RECEIVE,
                      .segment_count = count,
                      .segments = segments,
                      .cookie = cookie,
                      .work.operation = REF_RECEIVE};
    struct ref_segment list[MAX_SEGMENTS];
    struct ref_work work;

    if (!srq)
        return invalid_handle(DAT_INVALID_HANDLE_SRQ);
    if (count < 0 || count > srq->attr.max_recv_iov)
        return invalid_argument(2);
    if (srq->outstanding >= srq->attr.max_recv_dtos)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_SRQ);

    DAT_RETURN status = dto_prepare(&dto, srq->pz, list, &work);

    if (status != DAT_SUCCESS)
        return status;
    if (ref_receive_queue_post(srq->queue, &work))
        return out_of_memory();
    srq->outstanding++;
    return DAT_SUCCESS;
}

static DAT_RETURN query(DAT_SRQ_HANDLE handle, DAT_SRQ_PARAM_MASK mask, DAT_SRQ_PARAM *param)
{
    LOCKED;
    const struct srq *srq = object_find(handle, DAT_HANDLE_TYPE_SRQ);
    DAT_RETURN status =
        srq ? check_query(mask, DAT_SRQ_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_SRQ);

    if (status != DAT_SUCCESS)
        return status;
    *param = (DAT_SRQ_PARAM){
        .ia_handle = ia_consumer_handle(srq->object.ia),
        .srq_state = DAT_SRQ_STATE_OPERATIONAL,
        .pz_handle = handle_of(srq->pz),
        .max_recv_dtos = srq->attr.max_recv_dtos,
        .max_recv_iov = srq->attr.max_recv_iov,
        .low_watermark = srq->attr.low_watermark,
        .available_dto_count = (DAT_COUNT)ref_receive_queue_length(srq->queue),
        .outstanding_dto_count = srq->outstanding,
    };
    return DAT_SUCCESS;
}

static DAT_RETURN resize(DAT_SRQ_HANDLE handle, DAT_COUNT length)
{
    LOCKED;
    struct srq *srq = object_find(handle, DAT_HANDLE_TYPE_SRQ);

    if (!srq)
        return invalid_handle(DAT_INVALID_HANDLE_SRQ);
    if (length < 1 || length > MAX_DTOS)
        return invalid_argument(2);
    if (length < srq->outstanding || length < srq->attr.low_watermark)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_SRQ_IN_USE);
    srq->attr.max_recv_dtos = length;
    return DAT_SUCCESS;
}

static DAT_RETURN srq_free(DAT_SRQ_HANDLE handle)
{
    LOCKED;
    struct srq *srq = object_find(handle, DAT_HANDLE_TYPE_SRQ);

    if (!srq)
        return invalid_handle(DAT_INVALID_HANDLE_SRQ);
    if (srq->object.users > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_SRQ_IN_USE);
    srq_destroy(&srq->object);
    return DAT_SUCCESS;
}

void srq_install(DAT_PROVIDER *table)
{
    table->srq_create_func = create;
    table->srq_post_recv_func = post_recv;
    table->srq_query_func = query;
    table->srq_resize_func = resize;
    table->srq_set_lw_func = set_lw;
    table->srq_free_func = srq_free;
    table->ep_set_watermark_func = ep_set_watermark;
    table->ep_recv_query_func = ep_recv_query;
}
