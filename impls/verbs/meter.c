/* The bare calls, for measurements and crowds. */
#include "impls/verbs/party.h"

#include <arpa/inet.h>
#include <errno.h>

static _Thread_local struct pf_status last_failure;

struct shot {
    struct ibv_qp *qp;
    struct ibv_send_wr request;
    struct ibv_recv_wr receive;
    struct ibv_sge segments[];
};

static struct pf_status prepare(struct pf_operation *operation)
{
    int count = (int)operation->segment_count;
    struct shot *shot = new_handle(sizeof(*shot) + count * sizeof(*shot->segments));

    shot->qp = ((const struct endpoint *)operation->endpoint)->qp;
    shot->receive = (struct ibv_recv_wr){
        .wr_id = (uintptr_t)operation, .sg_list = shot->segments, .num_sge = count};
    struct pf_status status = describe_request(operation, shot->segments, &shot->request);
    shot->request.send_flags |= send_flags(operation);
    operation->adapter_data = shot;
    return status;
}

static enum pf_code fire(struct pf_operation *operation)
{
    struct shot *shot = operation->adapter_data;
    struct ibv_send_wr *refused_request;
    struct ibv_recv_wr *refused_receive;
    int error = operation->opcode == PF_OP_RECEIVE
                    ? ibv_post_recv(shot->qp, &shot->receive, &refused_receive)
                    : ibv_post_send(shot->qp, &shot->request, &refused_request);

    if (error && error != ENOMEM)
        last_failure = status_of_errno(error);
    return error == 0 ? PF_SUCCESS : error == ENOMEM ? PF_AGAIN : PF_OTHER;
}

static enum pf_code reap(void *queue)
{
    struct ibv_wc completion;
    int count = ibv_poll_cq(((struct queue *)queue)->cq, 1, &completion);

    if (count == 0)
        return PF_AGAIN;
    return count > 0 && completion.status == IBV_WC_SUCCESS ? PF_SUCCESS : PF_OTHER;
}

static size_t gather(void *queue, struct pf_bare_completion *completions, size_t most)
{
    struct ibv_wc taken[PF_MAX_BATCH];
    int count = ibv_poll_cq(((struct queue *)queue)->cq, (int)most, taken);

    if (count < 0) {
        last_failure = status_of_errno(count);
        *completions = (struct pf_bare_completion){.failed = true};
        return 1;
    }
    /* Backwards, so that the first failure is the one that is kept. */
    for (int i = count; i-- > 0;) {
        completions[i] = (struct pf_bare_completion){
            .context = (void *)(uintptr_t)taken[i].wr_id,
            .failed = taken[i].status != IBV_WC_SUCCESS,
            .remote_write = taken[i].opcode == IBV_WC_RECV_RDMA_WITH_IMM,
            .has_data = taken[i].wc_flags & IBV_WC_WITH_IMM,
            .data = ntohl(taken[i].imm_data),
            .length = taken[i].byte_len,
        };
        if (completions[i].failed)
            last_failure = status_of_completion(taken[i].status);
    }
    return (size_t)count;
}

static struct pf_status failure(void)
{
    return last_failure;
}

const struct pf_meter verbs_meter = {prepare, fire, reap, gather, failure};
