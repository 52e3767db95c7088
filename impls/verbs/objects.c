/* Makes and frees protection domains, queues, queue pairs, regions and windows. */
#include "impls/verbs/party.h"

#include <stdlib.h>
#include <sys/param.h>

enum { DEFAULT_INLINE_DATA = 64 };

void *new_handle(size_t size)
{
    return party.host->allocate(size);
}

struct pf_status create_zone(void **zone)
{
    *zone = CALL(ibv_alloc_pd, party.id->verbs);
    return returned_pointer(*zone);
}

struct pf_status create_queue(void *zone, size_t depth, void **handle)
{
    struct queue *queue = *handle = new_handle(sizeof(*queue));
    int entries = MIN(depth, (size_t)party.device.max_cqe);

    (void)zone; /* a completion queue belongs to the device */
    queue->cq = CALL(ibv_create_cq, party.id->verbs, entries, queue, party.notifications, 0);
    struct pf_status status = returned_pointer(queue->cq);
    if (!status.code)
        party.host->fact_number("cqe", queue->cq->cqe);
    return status;
}

struct pf_status create_pool(void *zone, size_t depth, void **pool)
{
    struct ibv_srq_init_attr init = {
        .attr.max_wr = MIN(depth, (size_t)party.device.max_srq_wr),
        .attr.max_sge = MIN(max_segments(), (unsigned)party.device.max_srq_sge),
    };

    *pool = CALL(ibv_create_srq, zone, &init);
    struct pf_status status = returned_pointer(*pool);
    party.host->fact_number("max_wr", init.attr.max_wr);
    return status;
}

static struct pf_status create_queue_pair(struct endpoint *endpoint,
                                          const struct pf_endpoint_spec *spec, unsigned inline_data)
{
    uint32_t depth = MIN(spec->depth, (size_t)party.device.max_qp_wr);
    struct ibv_qp_init_attr init = {
        .qp_type = IBV_QPT_RC,
        .qp_context = endpoint,
        .send_cq = ((struct queue *)spec->transmit_queue)->cq,
        .recv_cq = ((struct queue *)spec->receive_queue)->cq,
        .srq = spec->pool,
        .sq_sig_all = !spec->selective,
        .cap = {.max_send_wr = depth,
                .max_send_sge = max_segments(),
                .max_recv_wr = spec->pool ? 0 : depth,
                .max_recv_sge = spec->pool ? 0 : max_segments(),
                .max_inline_data = inline_data},
    };

    if (CALL(rdma_create_qp, endpoint->id, spec->zone, &init) != 0)
        return returned_minus_one(-1);
    endpoint->qp = endpoint->id->qp;
    TAKEN(endpoint->id, qp, &a_qp);
    endpoint->qp_num = endpoint->qp->qp_num;
    endpoint->max_inline_data = init.cap.max_inline_data;
    party.host->fact_number("max_send_wr", init.cap.max_send_wr);
    party.host->fact_number("max_recv_wr", init.cap.max_recv_wr);
    party.host->fact_number("max_send_sge", init.cap.max_send_sge);
    party.host->fact_number("max_recv_sge", init.cap.max_recv_sge);
    return SUCCESS;
}

struct pf_status create_endpoint(const struct pf_endpoint_spec *spec, void **handle)
{
    struct endpoint *endpoint = *handle = new_handle(sizeof(*endpoint));
    unsigned inline_data = DEFAULT_INLINE_DATA;

    struct pf_status status = number_option("inline", UINT16_MAX, &inline_data);
    if (!status.code)
        status = create_bound_id(&party.address, endpoint, &endpoint->id);
    if (status.code)
        return status;
    /* A device's limit on inline data shows only in a refusal. */
    status = create_queue_pair(endpoint, spec, inline_data);
    while (status.code && inline_data > 0) {
        inline_data /= 2;
        status = create_queue_pair(endpoint, spec, inline_data);
    }
    if (status.code) {
        CALL(rdma_destroy_id, endpoint->id);
        return status;
    }
    endpoint->next = party.endpoints;
    party.endpoints = endpoint;
    return SUCCESS;
}

struct endpoint *endpoint_numbered(uint32_t qp_num)
{
    struct endpoint *endpoint = party.endpoints;

    while (endpoint && endpoint->qp_num != qp_num)
        endpoint = endpoint->next;
    return endpoint;
}

static struct pf_status register_memory(struct region *region, struct ibv_pd *zone, void *address,
                                        size_t length, bool with_iova)
{
    if (with_iova) {
        region->mr = CALL(ibv_reg_mr_iova, zone, address, length, region->iova, region->access);
    } else {
        region->mr = CALL(ibv_reg_mr, zone, address, length, region->access);
    }
    if (!region->mr)
        return returned_pointer(NULL);
    region->lkey = region->mr->lkey;
    return SUCCESS;
}

struct pf_status create_region(const struct pf_region_spec *spec, void **handle,
                               struct pf_remote *remote)
{
    struct region *region = *handle = new_handle(sizeof(*region));
    void *address = spec->segments[0].address;
    size_t length = spec->segments[0].length;

    if (spec->layout != PF_LAYOUT_CONTIGUOUS)
        return pf_harness_error("verbs registers only contiguous memory");
    struct pf_status status = access_flags(spec->access, &region->access);
    if (status.code)
        return status;
    if (usual_window_type() && !party.host->argument("access"))
        region->access |= IBV_ACCESS_MW_BIND;
    region->iova =
        number_argument("iova", region->access & IBV_ACCESS_ZERO_BASED ? 0 : (intptr_t)address);

    status = register_memory(region, spec->zone, address, length, party.host->argument("iova"));
    if (!status.code)
        *remote =
            (struct pf_remote){.address = region->iova, .length = length, .key = region->mr->rkey};
    return status;
}

/*
 * On iWARP a read's answer arrives like a write, so cards want the right to be written remotely for
 * its destination. A second region has that right, and the key that peers know stays without it.
 */
struct pf_status admit_read(struct region *region, struct ibv_sge *segment)
{
    const unsigned writes = IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_WRITE;

    if (!is_iwarp() || !region || (region->access & writes) != IBV_ACCESS_LOCAL_WRITE)
        return SUCCESS;
    if (!region->sink && !region->freed) {
        const struct ibv_mr *mr = region->mr;
        struct region sink = {.iova = region->iova, .access = writes};
        struct pf_status status =
            register_memory(&sink, mr->pd, mr->addr, mr->length, sink.iova != (uintptr_t)mr->addr);

        if (status.code)
            return status;
        region->sink = new_handle(sizeof(sink));
        *region->sink = sink;
    }
    if (region->sink)
        segment->lkey = region->sink->lkey;
    return SUCCESS;
}

struct pf_status create_window(void *zone, void **handle)
{
    struct window *window = *handle = new_handle(sizeof(*window));
    enum ibv_mw_type type = number_argument("type", usual_window_type());

    window->mw = CALL(ibv_alloc_mw, zone, type);
    struct pf_status status = returned_pointer(window->mw);
    if (!status.code)
        window->rkey = window->mw->rkey;
    return status;
}

static struct pf_status destroy_endpoint(struct endpoint *endpoint)
{
    /* rdma_destroy_qp() would hide the status. */
    struct pf_status status = status_of_errno(CALL(ibv_destroy_qp, endpoint->qp));
    if (status.code)
        return status;
    endpoint->phase = PHASE_FREED;
    endpoint->id->qp = NULL;
    STORED(endpoint->id, qp, &a_qp);
    return returned_minus_one(CALL(rdma_destroy_id, endpoint->id));
}

static struct pf_status deregister(struct region *region)
{
    struct pf_status status = status_of_errno(CALL(ibv_dereg_mr, region->mr));
    region->freed |= !status.code;
    return status;
}

/* A sink that stays shows when its protection domain is freed. */
static struct pf_status destroy_region(struct region *region)
{
    struct pf_status status = deregister(region);

    if (!status.code && region->sink && !region->sink->freed)
        deregister(region->sink);
    return status;
}

struct pf_status destroy_object(enum pf_kind kind, void *object)
{
    const struct queue *queue = object;
    const struct window *window = object;

    switch (kind) {
    case PF_KIND_ZONE:
        return status_of_errno(CALL(ibv_dealloc_pd, object));
    case PF_KIND_QUEUE:
        return status_of_errno(CALL(ibv_destroy_cq, queue->cq));
    case PF_KIND_POOL:
        return status_of_errno(CALL(ibv_destroy_srq, object));
    case PF_KIND_ENDPOINT:
        return destroy_endpoint(object);
    case PF_KIND_REGION:
        return destroy_region(object);
    case PF_KIND_WINDOW:
        return status_of_errno(CALL(ibv_dealloc_mw, window->mw));
    default:
        return pf_harness_error("verbs cannot free an object of kind %d", kind);
    }
}
