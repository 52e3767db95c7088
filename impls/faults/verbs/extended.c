/* Faults in the extended calls, whose entries lie in each queue pair and each queue. */
#include "impls/faults/verbs/wrap.h"

#include <byteswap.h>

/* The provider's entries, which are the same in all of a party's objects. */
static struct ibv_qp_ex builders;
static struct ibv_cq_ex readers;

static struct ibv_qp_ex *note_builders(struct ibv_qp *qp)
{
    struct ibv_qp_ex *extended = next.ibv_qp_to_qp_ex(qp);

    builders = *extended;
    return extended;
}

static void set_short_sge(struct ibv_qp_ex *qp, uint32_t lkey, uint64_t address, uint32_t length)
{
    builders.wr_set_sge(qp, lkey, address, length - (length > 1));
}

static void set_short_inline(struct ibv_qp_ex *qp, void *address, size_t length)
{
    builders.wr_set_inline_data(qp, address, length - (length > 1));
}

static struct ibv_qp_ex *shorten_setters(struct ibv_qp *qp)
{
    struct ibv_qp_ex *extended = note_builders(qp);

    extended->wr_set_sge = set_short_sge;
    extended->wr_set_inline_data = set_short_inline;
    return extended;
}

static void set_and_post(struct ibv_qp_ex *qp, uint32_t lkey, uint64_t address, uint32_t length)
{
    builders.wr_set_sge(qp, lkey, address, length);
    builders.wr_complete(qp);
    builders.wr_start(qp);
}

static struct ibv_qp_ex *hasten_setter(struct ibv_qp *qp)
{
    struct ibv_qp_ex *extended = note_builders(qp);

    extended->wr_set_sge = set_and_post;
    return extended;
}

static int complete_anyway(struct ibv_qp_ex *qp)
{
    builders.wr_complete(qp);
    return 0;
}

static struct ibv_qp_ex *hide_refusals(struct ibv_qp *qp)
{
    struct ibv_qp_ex *extended = note_builders(qp);

    extended->wr_complete = complete_anyway;
    return extended;
}

static void swap_and_compare(struct ibv_qp_ex *qp, uint32_t rkey, uint64_t address, uint64_t first,
                             uint64_t second)
{
    builders.wr_atomic_cmp_swp(qp, rkey, address, second, first);
}

static struct ibv_qp_ex *swap_operands(struct ibv_qp *qp)
{
    struct ibv_qp_ex *extended = note_builders(qp);

    extended->wr_atomic_cmp_swp = swap_and_compare;
    return extended;
}

static struct ibv_cq_ex *note_readers(struct ibv_context *context, struct ibv_cq_init_attr_ex *init)
{
    struct ibv_cq_ex *cq = next.ibv_create_cq_ex(context, init);

    if (cq)
        readers = *cq;
    return cq;
}

static __be32 read_swapped(struct ibv_cq_ex *cq)
{
    return bswap_32(readers.read_imm_data(cq));
}

static struct ibv_cq_ex *swap_reader(struct ibv_context *context, struct ibv_cq_init_attr_ex *init)
{
    struct ibv_cq_ex *cq = note_readers(context, init);

    if (cq)
        cq->read_imm_data = read_swapped;
    return cq;
}

static int start_and_generalize(struct ibv_cq_ex *cq, struct ibv_poll_cq_attr *attr)
{
    int error = readers.start_poll(cq, attr);

    if (!error && cq->status != IBV_WC_SUCCESS)
        cq->status = IBV_WC_GENERAL_ERR;
    return error;
}

static struct ibv_cq_ex *blur_errors(struct ibv_context *context, struct ibv_cq_init_attr_ex *init)
{
    struct ibv_cq_ex *cq = note_readers(context, init);

    if (cq)
        cq->start_poll = start_and_generalize;
    return cq;
}

const struct pf_fault extended_faults[] = {
    {"setter-loses-last-byte", "The setters of one buffer leave its last byte out.",
     HOOKS(VERBS_CALLS(.ibv_qp_to_qp_ex = shorten_setters))},
    {"setter-posts-at-once", "ibv_wr_set_sge() posts what was built so far.",
     HOOKS(VERBS_CALLS(.ibv_qp_to_qp_ex = hasten_setter))},
    {"builder-hides-refusal", "ibv_wr_complete() reports success for a batch that it refused.",
     HOOKS(VERBS_CALLS(.ibv_qp_to_qp_ex = hide_refusals))},
    {"builder-swaps-operands", "ibv_wr_atomic_cmp_swp() swaps its two values.",
     HOOKS(VERBS_CALLS(.ibv_qp_to_qp_ex = swap_operands))},
    {"iterator-swaps-data", "ibv_wc_read_imm_data() gives the value in host order.",
     HOOKS(VERBS_CALLS(.ibv_create_cq_ex = swap_reader))},
    {"iterator-errors-are-general", "ibv_start_poll() gives each error as IBV_WC_GENERAL_ERR.",
     HOOKS(VERBS_CALLS(.ibv_create_cq_ex = blur_errors))},
    {0},
};
