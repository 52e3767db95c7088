/* What the man pages of verbs leave open. */
#include "impls/faults/common/liberties.h"
#include "impls/faults/verbs/wrap.h"

static struct ibv_cq *create_larger_cq(struct ibv_context *context, int entries, void *cq_context,
                                       struct ibv_comp_channel *channel, int vector)
{
    entries = entries > 0 ? (int)rounded_up(entries) : entries;
    return next.ibv_create_cq(context, entries, cq_context, channel, vector);
}

static struct ibv_srq *create_larger_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *init)
{
    init->attr.max_wr = rounded_up(init->attr.max_wr);
    return next.ibv_create_srq(pd, init);
}

static int create_larger_qp(struct rdma_cm_id *id, struct ibv_pd *pd, struct ibv_qp_init_attr *init)
{
    init->cap.max_send_wr = rounded_up(init->cap.max_send_wr);
    init->cap.max_recv_wr = rounded_up(init->cap.max_recv_wr);
    return next.rdma_create_qp(id, pd, init);
}

static int poll_and_litter(struct ibv_cq *cq, int most, struct ibv_wc *entries)
{
    int count = next.ibv_poll_cq(cq, most, entries);

    for (struct ibv_wc *wc = entries; wc < entries + count; wc++) {
        if (wc->status != IBV_WC_SUCCESS) {
            wc->opcode = IBV_WC_RECV_RDMA_WITH_IMM;
            wc->wc_flags = IBV_WC_WITH_IMM;
            wc->vendor_err = wc->byte_len = wc->imm_data = wc->src_qp = (uint32_t)RUBBISH;
        } else if (!(wc->wc_flags & (IBV_WC_WITH_IMM | IBV_WC_WITH_INV))) {
            wc->imm_data = (uint32_t)RUBBISH;
        }
    }
    return count;
}

const struct pf_liberty verbs_liberties[] = {
    {"sizes-rounded-up", "ibv_create_cq(3), NOTES; ibv_create_qp(3), DESCRIPTION",
     "Small queues are made far larger than was asked for.",
     HOOKS(VERBS_CALLS(.ibv_create_cq = create_larger_cq, .ibv_create_srq = create_larger_srq,
                       .rdma_create_qp = create_larger_qp))},
    {"rubbish-after-failure", "ibv_poll_cq(3), DESCRIPTION",
     "The members of a completion that are not valid hold rubbish.",
     HOOKS(VERBS_CALLS(.ibv_poll_cq = poll_and_litter))},
    {0},
};
