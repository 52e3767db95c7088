/* The steps that go to the limits of a device and of its queues. */
#include "impls/verbs/party.h"

#include <string.h>

/* Each of these makes an object of that size, and frees it again. */
typedef struct pf_status trial(const struct endpoint *model, int size);

static struct ibv_cq *create_cq(int entries, int vector)
{
    struct ibv_cq_init_attr_ex init = {
        .cqe = entries, .channel = party.notifications, .comp_vector = vector};

    if (!wants_extended_calls())
        return VERB(ibv_create_cq, party.id->verbs, entries, NULL, party.notifications, vector);
    struct ibv_cq_ex *extended = VERB(ibv_create_cq_ex, party.id->verbs, &init);
    return extended ? CALL(ibv_cq_ex_to_cq, extended) : NULL;
}

static struct pf_status try_queue(int entries, int vector)
{
    struct ibv_cq *cq = create_cq(entries, vector);

    return cq ? status_of_errno(VERB(ibv_destroy_cq, cq)) : returned_pointer(NULL);
}

static struct pf_status try_entries(const struct endpoint *model, int size)
{
    (void)model;
    return try_queue(size, 0);
}

static struct pf_status try_vectors(const struct endpoint *model, int size)
{
    (void)model;
    return try_queue(1, size - 1);
}

static struct pf_status try_managed(struct ibv_pd *zone, struct ibv_qp_init_attr *init)
{
    struct rdma_cm_id *id;
    struct pf_status status = create_bound_id(&party.address, NULL, &id);

    if (status.code)
        return status;
    status = returned_minus_one(VERB(rdma_create_qp, id, zone, init));
    if (!status.code) {
        TAKEN(id, qp, &a_qp);
        status = status_of_errno(VERB(ibv_destroy_qp, id->qp));
    }
    CALL(rdma_destroy_id, id);
    return status;
}

static struct pf_status try_queue_pair(const struct endpoint *model, struct ibv_qp_cap cap)
{
    struct ibv_qp_init_attr init;

    /* A program that sets each member leaves rubbish in the padding, which must not count. */
    memset(&init, 0xFF, sizeof(init));
    init.qp_context = NULL;
    init.send_cq = model->qp->send_cq;
    init.recv_cq = model->qp->recv_cq;
    init.srq = NULL;
    init.cap = cap;
    init.qp_type = IBV_QPT_RC;
    init.sq_sig_all = 0;
    if (number_argument("managed", false))
        return try_managed(model->zone, &init);

    struct ibv_qp *qp = VERB(ibv_create_qp, model->zone, &init);
    if (!qp)
        return returned_pointer(NULL);
    party.host->fact_number("max_inline_data", init.cap.max_inline_data);
    return status_of_errno(VERB(ibv_destroy_qp, qp));
}

static struct pf_status try_requests(const struct endpoint *model, int size)
{
    return try_queue_pair(model, (struct ibv_qp_cap){size, 1, 1, 1});
}

static struct pf_status try_receives(const struct endpoint *model, int size)
{
    return try_queue_pair(model, (struct ibv_qp_cap){1, size, 1, 1});
}

static struct pf_status try_segments(const struct endpoint *model, int size)
{
    return try_queue_pair(model, (struct ibv_qp_cap){1, 1, size, size});
}

static struct pf_status try_inline_data(const struct endpoint *model, int size)
{
    return try_queue_pair(model, (struct ibv_qp_cap){1, 1, 1, 1, size});
}

static struct pf_status try_pool(const struct endpoint *model, uint32_t depth, uint32_t segments)
{
    struct ibv_srq_init_attr init = {.attr = {depth, segments}};
    struct ibv_srq *srq = VERB(ibv_create_srq, model->zone, &init);

    return srq ? status_of_errno(VERB(ibv_destroy_srq, srq)) : returned_pointer(NULL);
}

static struct pf_status try_pool_requests(const struct endpoint *model, int size)
{
    return try_pool(model, size, 1);
}

static struct pf_status try_pool_segments(const struct endpoint *model, int size)
{
    return try_pool(model, 1, size);
}

struct pf_status try_limit(void)
{
    const struct endpoint *model = subject(PF_KIND_ENDPOINT);
    const struct pf_value *name = party.host->argument("limit");
    const struct limit {
        const char *name;
        int64_t value;
        trial *try;
    } limits[] = {
        {"max_cqe", party.device.max_cqe, try_entries},
        {"num_comp_vectors", party.id->verbs->num_comp_vectors, try_vectors},
        {"max_send_wr", party.device.max_qp_wr, try_requests},
        {"max_recv_wr", party.device.max_qp_wr, try_receives},
        {"max_inline_data", 0, try_inline_data},
        {"max_sge", party.device.max_sge, try_segments},
        {"max_srq_wr", party.device.max_srq_wr, try_pool_requests},
        {"max_srq_sge", party.device.max_srq_sge, try_pool_segments},
        {0},
    };

    if (!model)
        return wrong_subject("an endpoint");
    for (const struct limit *each = limits; name && each->name; each++) {
        if (strcmp(each->name, name->text) != 0)
            continue;
        int64_t size = number_argument("size", each->value) + number_argument("plus", 0);
        struct pf_status status = each->try(model, (int)size);

        if (status.code)
            party.host->fact("errno", "%s", status.native);
        return status;
    }
    return pf_harness_error("verbs.try_limit needs a limit, such as max_cqe");
}

/* Posts until the queue refuses, or has taken far more than it said that it holds. */
struct pf_status fill_queue(void)
{
    const struct endpoint *endpoint = subject(PF_KIND_ENDPOINT);
    const struct pool *pool = subject(PF_KIND_POOL);
    const struct pf_value *from = party.host->argument("from");
    const struct pf_value *range = from ? from : party.host->argument("to");
    struct pf_status status = SUCCESS;
    int64_t taken = 0;

    if (!(endpoint || (pool && !from)) || !range || !range->segment)
        return pf_harness_error("verbs.fill_queue takes an endpoint with `from` or `to`, or a pool "
                                "with `to`");
    struct ibv_sge segment = native_segment(range->segment);
    const struct ibv_recv_wr buffer = {.wr_id = OWN_REQUEST, .sg_list = &segment, .num_sge = 1};
    const struct ibv_send_wr request = {
        .wr_id = OWN_REQUEST, .sg_list = &segment, .num_sge = 1, .opcode = IBV_WR_SEND};
    int64_t size = pool   ? pool->attributes.max_wr
                   : from ? endpoint->cap.max_send_wr
                          : endpoint->cap.max_recv_wr;

    while (!status.code && taken < 4 * size + 64) {
        status = from ? submit_request(endpoint, request) : submit_receive(endpoint, pool, buffer);
        taken += !status.code;
    }
    party.host->fact_number("taken", taken);
    party.host->fact_number("spare", taken - size);
    if (status.code == PF_AGAIN)
        status.code = PF_OTHER; /* nothing will make room */
    return status;
}
