/* The bare calls for measurements. */
#include "impls/verbs/party.h"

#include <errno.h>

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

    for (int i = 0; i < count; i++)
        shot->segments[i] = native_segment(&operation->segments[i]);
    shot->qp = ((const struct endpoint *)operation->endpoint)->qp;
    shot->receive = (struct ibv_recv_wr){
        .wr_id = (uintptr_t)operation, .sg_list = shot->segments, .num_sge = count};
    shot->request = (struct ibv_send_wr){
        .wr_id = (uintptr_t)operation,
        .sg_list = shot->segments,
        .num_sge = count,
        .opcode = operation->opcode == PF_OP_WRITE ? IBV_WR_RDMA_WRITE : IBV_WR_SEND,
        .send_flags = send_flags(operation),
        .wr.rdma = {operation->remote.address, operation->remote.key},
    };
    operation->adapter_data = shot;
    return SUCCESS;
}

static enum pf_code fire(struct pf_operation *operation)
{
    struct shot *shot = operation->adapter_data;
    struct ibv_send_wr *refused_request;
    struct ibv_recv_wr *refused_receive;
    int error = operation->opcode == PF_OP_RECEIVE
                    ? ibv_post_recv(shot->qp, &shot->receive, &refused_receive)
                    : ibv_post_send(shot->qp, &shot->request, &refused_request);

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

const struct pf_meter verbs_meter = {prepare, fire, reap};
