/* Faults in the sizes of queues, in notification, and in frees that should be refused. */
#include "impls/faults/common/aim.h"
#include "impls/faults/verbs/wrap.h"

#include <errno.h>

/* ---- Sizes ---- */

static struct ibv_cq *understate_cq(struct ibv_context *context, int entries, void *cq_context,
                                    struct ibv_comp_channel *channel, int vector)
{
    struct ibv_cq *cq = next.ibv_create_cq(context, entries, cq_context, channel, vector);

    if (cq)
        cq->cqe = entries - 1;
    return cq;
}

static int understate_qp(struct rdma_cm_id *id, struct ibv_pd *pd, struct ibv_qp_init_attr *init)
{
    uint32_t asked = init->cap.max_send_wr;
    int result = next.rdma_create_qp(id, pd, init);

    init->cap.max_send_wr = asked - 1;
    return result;
}

static struct ibv_cq *refuse_large(struct ibv_context *context, int entries, void *cq_context,
                                   struct ibv_comp_channel *channel, int vector)
{
    errno = EINVAL;
    return entries > 4096 ? NULL
                          : next.ibv_create_cq(context, entries, cq_context, channel, vector);
}

static struct ibv_cq *cut_to_fit(struct ibv_context *context, int entries, void *cq_context,
                                 struct ibv_comp_channel *channel, int vector)
{
    struct ibv_cq *cq = next.ibv_create_cq(context, entries, cq_context, channel, vector);

    return cq ? cq : next.ibv_create_cq(context, entries / 2 + 1, cq_context, channel, 0);
}

static int ignore_resize(struct ibv_cq *cq, int entries)
{
    (void)cq, (void)entries;
    return 0;
}

static struct ibv_qp *drop_inline(struct ibv_pd *pd, struct ibv_qp_init_attr *init)
{
    struct ibv_qp *qp = next.ibv_create_qp(pd, init);

    init->cap.max_inline_data = 0;
    return qp;
}

static struct ibv_qp *read_padding(struct ibv_pd *pd, struct ibv_qp_init_attr *init)
{
    const char *end = (const char *)(init + 1), *padding = (const char *)(&init->sq_sig_all + 1);

    errno = EINVAL;
    return padding < end && *padding ? NULL : next.ibv_create_qp(pd, init);
}

static int blame_memory(struct rdma_cm_id *id, struct ibv_pd *pd, struct ibv_qp_init_attr *init)
{
    int result = next.rdma_create_qp(id, pd, init);

    errno = ENOMEM;
    return result;
}

static int ignore_modify(struct ibv_srq *srq, struct ibv_srq_attr *attr, int mask)
{
    (void)srq, (void)attr, (void)mask;
    return 0;
}

static int misreport_pool(struct ibv_srq *srq, struct ibv_srq_attr *attr)
{
    int error = next.ibv_query_srq(srq, attr);

    attr->max_wr = 0;
    attr->srq_limit++;
    return error;
}

/* ---- Notification ---- */

static int ignore_arming(struct ibv_cq *cq, int solicited_only)
{
    (void)cq, (void)solicited_only;
    return 0;
}

static int arm_for_all(struct ibv_cq *cq, int solicited_only)
{
    (void)solicited_only;
    return next.ibv_req_notify_cq(cq, 0);
}

/* ---- Frees ---- */

static fault_status hide_busy(struct fault_object *object)
{
    fault_status status = real_destroy(object);

    return status == EBUSY && strikes_object(object->kind) ? 0 : status;
}

static int hide_busy_channel(struct ibv_comp_channel *channel)
{
    return channel->refcnt ? 0 : next.ibv_destroy_comp_channel(channel);
}

const struct pf_fault queue_faults[] = {
    {"capacities-understated", "A new queue reports one entry less than was asked for.",
     HOOKS(VERBS_CALLS(.ibv_create_cq = understate_cq, .rdma_create_qp = understate_qp))},
    {"limits-overstated", "A completion queue holds 4,096 entries, whatever is advertised.",
     HOOKS(VERBS_CALLS(.ibv_create_cq = refuse_large))},
    {"sizes-cut-to-fit", "A completion queue of an impossible size gets another in silence.",
     HOOKS(VERBS_CALLS(.ibv_create_cq = cut_to_fit))},
    {"queue-resize-ignored", "A resize of a completion queue reports success and does nothing.",
     HOOKS(VERBS_CALLS(.ibv_resize_cq = ignore_resize))},
    {"inline-capacity-dropped", "A new queue pair reports no room for inline data.",
     HOOKS(VERBS_CALLS(.ibv_create_qp = drop_inline))},
    {"padding-read-as-mask", "ibv_create_qp() takes the padding of its attributes for flags.",
     HOOKS(VERBS_CALLS(.ibv_create_qp = read_padding))},
    {"manager-blames-memory", "Each failure of rdma_create_qp() is ENOMEM.",
     HOOKS(VERBS_CALLS(.rdma_create_qp = blame_memory))},
    {"pool-modify-ignored", "A change of a shared receive queue reports success and does nothing.",
     HOOKS(VERBS_CALLS(.ibv_modify_srq = ignore_modify))},
    {"pool-query-off-by-one", "A shared receive queue reports no size, and a limit one too high.",
     HOOKS(VERBS_CALLS(.ibv_query_srq = misreport_pool))},
    {"arming-ignored", "A request for notification reports success and does nothing.",
     HOOKS(VERBS_CALLS(.ibv_req_notify_cq = ignore_arming))},
    {"solicited-only-ignored", "A request for solicited completions is taken for all.",
     HOOKS(VERBS_CALLS(.ibv_req_notify_cq = arm_for_all))},
    {"busy-queue-reported-freed", "A completion queue in use stays, and is reported as destroyed.",
     HOOKS(.destroy = hide_busy, .aim = {.kind = PF_KIND_QUEUE})},
    {"busy-pool-reported-freed", "A shared receive queue in use stays, and is reported as gone.",
     HOOKS(.destroy = hide_busy, .aim = {.kind = PF_KIND_POOL})},
    {"busy-endpoint-reported-freed", "A queue pair in a group stays, and is reported as destroyed.",
     HOOKS(.destroy = hide_busy, .aim = {.kind = PF_KIND_ENDPOINT})},
    {"busy-channel-reported-freed", "A channel in use stays, and is reported as destroyed.",
     HOOKS(VERBS_CALLS(.ibv_destroy_comp_channel = hide_busy_channel))},
    {0},
};
