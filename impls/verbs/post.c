/* Turns operations into work requests. */
#include "impls/verbs/party.h"

#include <arpa/inet.h>
#include <string.h>

struct ibv_sge native_segment(const struct pf_segment *segment)
{
    const struct region *region = segment->region;

    return (struct ibv_sge){
        .addr = region ? region->iova + segment->offset : (uintptr_t)segment->address,
        .length = segment->length,
        .lkey = region ? region->lkey : 0,
    };
}

unsigned send_flags(const struct pf_operation *operation)
{
    return (operation->signalled ? IBV_SEND_SIGNALED : 0) |
           (operation->fence ? IBV_SEND_FENCE : 0) | (operation->inject ? IBV_SEND_INLINE : 0);
}

static struct pf_status post_request(struct pf_operation *operation, struct ibv_send_wr *request)
{
    request->wr_id = (uintptr_t)operation;
    request->send_flags |= send_flags(operation);
    return submit_request(operation->endpoint, *request);
}

static struct pf_status bind_type_1(struct pf_operation *operation, struct ibv_mw_bind_info info)
{
    const struct endpoint *endpoint = operation->endpoint;
    struct window *window = operation->window;
    struct ibv_mw_bind bind = {(uintptr_t)operation, send_flags(operation), info};

    int error = VERB(ibv_bind_mw, endpoint->qp, window->mw, &bind);
    struct pf_status status = status_of_errno(error);
    if (means_full(error))
        status.code = PF_AGAIN;
    operation->remote.key = window->rkey = window->mw->rkey;
    FOUND(window->mw, rkey, &a_remote_key);
    return status;
}

/* Before a window of type 2 is bound anew. It has a completion only if the queue pair insists. */
static struct pf_status invalidate_first(const struct pf_operation *operation)
{
    const struct window *window = operation->window;
    struct ibv_send_wr request = {
        .wr_id = OWN_REQUEST, .opcode = IBV_WR_LOCAL_INV, .invalidate_rkey = window->rkey};

    return submit_request(operation->endpoint, request);
}

/* ibv_alloc_mw(3): a work request binds a window of type 2, and an invalidation unbinds it. */
static struct pf_status bind_type_2(struct pf_operation *operation, struct ibv_mw_bind_info info)
{
    struct window *window = operation->window;
    struct ibv_send_wr request = {.opcode = IBV_WR_LOCAL_INV, .invalidate_rkey = window->rkey};
    bool binds = operation->segment_count > 0;
    bool frees_first = binds && window->bound && !number_argument("still_bound", false);
    struct pf_status status = frees_first ? invalidate_first(operation) : SUCCESS;

    if (status.code)
        return status;
    if (binds) {
        window->rkey = CALL(ibv_inc_rkey, window->rkey);
        request = (struct ibv_send_wr){.opcode = IBV_WR_BIND_MW,
                                       .bind_mw = {window->mw, window->rkey, info}};
    }
    operation->remote.key = window->rkey;
    status = post_request(operation, &request);
    window->bound = binds && !status.code;
    /* Providers name the window by this member, and update it only in ibv_bind_mw(). */
    if (window->bound) {
        window->mw->rkey = window->rkey;
        STORED(window->mw, rkey, &a_remote_key);
    }
    return status;
}

static struct pf_status post_bind(struct pf_operation *operation, const struct ibv_sge *segments)
{
    struct window *window = operation->window;
    struct ibv_mw_bind_info info = {0};

    operation->signalled &= !number_argument("unsignalled", false);
    if (operation->segment_count) {
        struct pf_status status =
            access_flags(operation->access & ~PF_ACCESS_LOCAL_WRITE, &info.mw_access_flags);
        if (status.code)
            return status;
        window->region = operation->segments[0].region;
        info.addr = segments[0].addr;
        info.length = segments[0].length;
    }
    /* ibv_bind_mw(3) does not say that an unbind may leave the region out. */
    info.mr = window->region ? window->region->mr : NULL;
    operation->remote.address = info.mw_access_flags & IBV_ACCESS_ZERO_BASED ? 0 : info.addr;
    operation->remote.length = info.length;
    return window->mw->type == IBV_MW_TYPE_1 ? bind_type_1(operation, info)
                                             : bind_type_2(operation, info);
}

static void set_send(const struct pf_operation *operation, struct ibv_send_wr *request)
{
    const struct pf_value *invalidate = party.host->argument("invalidate");

    request->opcode = operation->has_data ? IBV_WR_SEND_WITH_IMM : IBV_WR_SEND;
    if (invalidate && invalidate->remote) {
        request->opcode = IBV_WR_SEND_WITH_INV;
        request->invalidate_rkey = invalidate->remote->key;
    }
}

/* Providers follow the address handle of any request on such a queue pair, be it no send. */
static void address_datagram(const struct endpoint *endpoint, struct ibv_send_wr *request)
{
    request->wr.ud.ah = endpoint->ah;
    request->wr.ud.remote_qpn = endpoint->peer_qp_num;
    request->wr.ud.remote_qkey = number_argument("remote_qkey", USUAL_QKEY);
}

static void set_rdma(const struct pf_operation *operation, struct ibv_send_wr *request)
{
    if (operation->opcode == PF_OP_READ)
        request->opcode = IBV_WR_RDMA_READ;
    else
        request->opcode = operation->has_data ? IBV_WR_RDMA_WRITE_WITH_IMM : IBV_WR_RDMA_WRITE;
    request->wr.rdma.remote_addr = operation->remote.address;
    request->wr.rdma.rkey = operation->remote.key;
}

static void set_atomic(const struct pf_operation *operation, struct ibv_send_wr *request)
{
    bool adds = operation->opcode == PF_OP_FETCH_ADD;

    request->opcode = adds ? IBV_WR_ATOMIC_FETCH_AND_ADD : IBV_WR_ATOMIC_CMP_AND_SWP;
    request->wr.atomic.remote_addr = operation->remote.address;
    request->wr.atomic.rkey = operation->remote.key;
    request->wr.atomic.compare_add = adds ? operation->operand : operation->compare;
    request->wr.atomic.swap = adds ? 0 : operation->operand;
}

struct pf_status describe_request(const struct pf_operation *operation, struct ibv_sge *segments,
                                  struct ibv_send_wr *request)
{
    const struct pf_value *exceed = party.host->argument("exceed");
    const struct endpoint *endpoint = operation->endpoint;

    *request = (struct ibv_send_wr){
        .wr_id = (uintptr_t)operation, .sg_list = segments, .num_sge = operation->segment_count};
    for (size_t i = 0; i < operation->segment_count; i++) {
        segments[i] = native_segment(&operation->segments[i]);
        struct pf_status status = operation->opcode == PF_OP_READ
                                      ? admit_read(operation->segments[i].region, &segments[i])
                                      : SUCCESS;
        if (status.code)
            return status;
        if (operation->inject) /* the processor copies these, so no iova applies */
            segments[i].addr = (uintptr_t)operation->segments[i].address;
    }
    if (operation->has_data)
        request->imm_data = htonl(operation->data); /* ibv_post_send(3) wants network order */
    if (number_argument("solicited", false))
        request->send_flags = IBV_SEND_SOLICITED;
    if (exceed && strcmp(exceed->text, "max_sge") != 0)
        request->send_flags |= IBV_SEND_INLINE;

    if (operation->opcode == PF_OP_SEND)
        set_send(operation, request);
    else if (operation->opcode == PF_OP_WRITE || operation->opcode == PF_OP_READ)
        set_rdma(operation, request);
    else if (operation->opcode == PF_OP_FETCH_ADD || operation->opcode == PF_OP_COMPARE_SWAP)
        set_atomic(operation, request);
    else if (operation->opcode != PF_OP_RECEIVE && operation->opcode != PF_OP_BIND)
        return pf_harness_error("verbs cannot post operation %d", operation->opcode);
    if (endpoint && endpoint->type == IBV_QPT_UD)
        address_datagram(endpoint, request);
    return SUCCESS;
}

struct pf_status post_operation(struct pf_operation *operation)
{
    struct ibv_sge segments[PF_MAX_SEGMENTS];
    struct ibv_send_wr request;
    struct pf_status status = describe_request(operation, segments, &request);

    if (status.code)
        return status;
    if (operation->opcode == PF_OP_RECEIVE)
        return submit_receive(
            operation->endpoint, operation->pool,
            (struct ibv_recv_wr){request.wr_id, NULL, request.sg_list, request.num_sge});

    const struct endpoint *endpoint = operation->endpoint;
    if (endpoint->type == IBV_QPT_UD && (operation->opcode == PF_OP_BIND || !endpoint->ah))
        return pf_harness_error("a datagram endpoint needs a peer, and binds no window");
    return operation->opcode == PF_OP_BIND ? post_bind(operation, segments)
                                           : post_request(operation, &request);
}
