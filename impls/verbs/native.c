/* The steps that only verbs has. docs/verbs.md lists them. */
#include "impls/verbs/party.h"

/* The step's subject, or NULL if it is not of that kind. */
static void *subject(enum pf_kind kind)
{
    const struct pf_value *value = party.host->argument("it");

    return value && value->kind == kind ? value->object : NULL;
}

static struct pf_status wrong_subject(const char *kind)
{
    return pf_harness_error("the subject of this step must be %s that exists", kind);
}

static struct pf_status query_qp(void)
{
    const struct endpoint *endpoint = subject(PF_KIND_ENDPOINT);
    struct ibv_qp_init_attr created = {0};
    struct ibv_qp_attr now = {0};

    if (!endpoint)
        return wrong_subject("an endpoint");
    struct pf_status status = status_of_errno(CALL(
        ibv_query_qp, endpoint->qp, &now,
        IBV_QP_STATE | IBV_QP_CAP | IBV_QP_MAX_QP_RD_ATOMIC | IBV_QP_MAX_DEST_RD_ATOMIC, &created));
    party.host->fact("qp_state", "%s", qp_state_name(now.qp_state));
    party.host->fact_number("max_send_wr", now.cap.max_send_wr);
    party.host->fact_number("max_recv_wr", now.cap.max_recv_wr);
    party.host->fact_number("max_rd_atomic", now.max_rd_atomic);
    party.host->fact_number("max_dest_rd_atomic", now.max_dest_rd_atomic);
    party.host->fact_number("sq_sig_all", created.sq_sig_all != 0);
    return status;
}

static struct pf_status resize_cq(void)
{
    const struct queue *queue = subject(PF_KIND_QUEUE);
    int entries = number_argument("cqe", 0);

    if (!queue)
        return wrong_subject("a queue");
    struct pf_status status = status_of_errno(CALL(ibv_resize_cq, queue->cq, entries));
    party.host->fact_number("cqe", queue->cq->cqe);
    return status;
}

static struct pf_status req_notify_cq(void)
{
    const struct queue *queue = subject(PF_KIND_QUEUE);
    int solicited_only = number_argument("solicited_only", false);

    if (!queue)
        return wrong_subject("a queue");
    return status_of_errno(CALL(ibv_req_notify_cq, queue->cq, solicited_only));
}

/* Those that the party has taken from the channel so far. */
static struct pf_status count_cq_events(void)
{
    const struct queue *queue = subject(PF_KIND_QUEUE);

    if (!queue)
        return wrong_subject("a queue");
    party.host->fact_number("count", queue->notifications);
    return SUCCESS;
}

static struct pf_status destroy_comp_channel(void)
{
    return status_of_errno(CALL(ibv_destroy_comp_channel, party.notifications));
}

static struct pf_status modify_srq(void)
{
    struct ibv_srq *srq = subject(PF_KIND_POOL);
    struct ibv_srq_attr attributes = {.max_wr = number_argument("max_wr", 0),
                                      .srq_limit = number_argument("srq_limit", 0)};
    int mask = (party.host->argument("max_wr") ? IBV_SRQ_MAX_WR : 0) |
               (party.host->argument("srq_limit") ? IBV_SRQ_LIMIT : 0);

    if (!srq)
        return wrong_subject("a pool");
    return status_of_errno(CALL(ibv_modify_srq, srq, &attributes, mask));
}

static struct pf_status query_srq(void)
{
    struct ibv_srq *srq = subject(PF_KIND_POOL);
    struct ibv_srq_attr attributes = {0};

    if (!srq)
        return wrong_subject("a pool");
    struct pf_status status = status_of_errno(CALL(ibv_query_srq, srq, &attributes));
    party.host->fact_number("max_wr", attributes.max_wr);
    party.host->fact_number("srq_limit", attributes.srq_limit);
    return status;
}

const struct pf_native_step native_steps[] = {
    {"query_qp", "", query_qp},
    {"resize_cq", "cqe", resize_cq},
    {"req_notify_cq", "solicited_only", req_notify_cq},
    {"count_cq_events", "", count_cq_events},
    {"destroy_comp_channel", "", destroy_comp_channel},
    {"modify_srq", "max_wr srq_limit", modify_srq},
    {"query_srq", "", query_srq},
    {0},
};
