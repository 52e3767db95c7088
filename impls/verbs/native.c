/* The steps that only verbs has. docs/verbs.md lists them. */
#include "impls/verbs/party.h"

void *subject(enum pf_kind kind)
{
    const struct pf_value *value = party.host->argument("it");

    return value && value->kind == kind ? value->object : NULL;
}

struct pf_status wrong_subject(const char *kind)
{
    return pf_harness_error("the subject of this step must be %s that exists", kind);
}

static struct pf_status query_cq(void)
{
    const struct queue *queue = subject(PF_KIND_QUEUE);

    if (!queue)
        return wrong_subject("a queue");
    party.host->fact_number("cqe", queue->cq->cqe);
    return SUCCESS;
}

static struct pf_status resize_cq(void)
{
    const struct queue *queue = subject(PF_KIND_QUEUE);
    int entries = number_argument("cqe", 0);

    if (!queue)
        return wrong_subject("a queue");
    struct pf_status status = status_of_errno(VERB(ibv_resize_cq, queue->cq, entries));
    party.host->fact_number("cqe", queue->cq->cqe);
    return status;
}

static struct pf_status req_notify_cq(void)
{
    const struct queue *queue = subject(PF_KIND_QUEUE);
    int solicited_only = number_argument("solicited_only", false);

    if (!queue)
        return wrong_subject("a queue");
    return status_of_errno(VERB(ibv_req_notify_cq, queue->cq, solicited_only));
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
    return status_of_errno(VERB(ibv_destroy_comp_channel, party.notifications));
}

static struct pf_status modify_srq(void)
{
    struct pool *pool = subject(PF_KIND_POOL);
    struct ibv_srq_attr attributes = {.max_wr = number_argument("max_wr", 0),
                                      .srq_limit = number_argument("srq_limit", 0)};
    int mask = (party.host->argument("max_wr") ? IBV_SRQ_MAX_WR : 0) |
               (party.host->argument("srq_limit") ? IBV_SRQ_LIMIT : 0);

    if (!pool)
        return wrong_subject("a pool");
    struct pf_status status = status_of_errno(VERB(ibv_modify_srq, pool->srq, &attributes, mask));
    if (!status.code && (mask & IBV_SRQ_MAX_WR))
        pool->attributes.max_wr = attributes.max_wr;
    return status;
}

static struct pf_status query_srq(void)
{
    const struct pool *pool = subject(PF_KIND_POOL);
    struct ibv_srq_attr attributes = {0};

    if (!pool)
        return wrong_subject("a pool");
    struct pf_status status = status_of_errno(VERB(ibv_query_srq, pool->srq, &attributes));
    party.host->fact_number("max_wr", attributes.max_wr);
    party.host->fact_number("srq_limit", attributes.srq_limit);
    return status;
}

/* Flips a high bit of the kernel's number for an object, so a second such step puts it back. */
#define FORGE(object)                                                                              \
    do {                                                                                           \
        (object)->handle ^= 1U << 30;                                                              \
        STORED(object, handle, &a_hex);                                                            \
    } while (0)

static struct pf_status forge_handle(void)
{
    const struct endpoint *endpoint = subject(PF_KIND_ENDPOINT);
    const struct queue *queue = subject(PF_KIND_QUEUE);
    const struct pool *pool = subject(PF_KIND_POOL);
    const struct region *region = subject(PF_KIND_REGION);
    const struct window *window = subject(PF_KIND_WINDOW);
    struct ibv_pd *zone = subject(PF_KIND_ZONE);

    if (endpoint)
        FORGE(endpoint->qp);
    else if (queue)
        FORGE(queue->cq);
    else if (pool)
        FORGE(pool->srq);
    else if (region)
        FORGE(region->mr);
    else if (window)
        FORGE(window->mw);
    else if (zone)
        FORGE(zone);
    else
        return wrong_subject("an object");
    return SUCCESS;
}

const struct pf_native_step native_steps[] = {
    {"query_qp", "", query_qp},
    {"modify_qp", "bare without " QP_ATTRIBUTES, modify_qp},
    {"query_cq", "", query_cq},
    {"resize_cq", "cqe", resize_cq},
    {"req_notify_cq", "solicited_only", req_notify_cq},
    {"count_cq_events", "", count_cq_events},
    {"destroy_comp_channel", "", destroy_comp_channel},
    {"modify_srq", "max_wr srq_limit", modify_srq},
    {"query_srq", "", query_srq},
    {"try_limit", "limit plus size extended managed", try_limit},
    {"make_many", "kind count threads keep over", make_many},
    {"fill_queue", "from to", fill_queue},
    {"create_ah_from_wc", "grh", create_ah_from_wc},
    {"attach_mcast", "", attach_mcast},
    {"detach_mcast", "", detach_mcast},
    {"forge_handle", "", forge_handle},
    {"query_device", "", query_device},
    {"query_port", "beyond", query_port},
    {"query_gid_table", "max_entries", query_gid_table},
    {"query_pkey", "", query_pkey},
    {"fork_init", "", fork_init},
    {0},
};
