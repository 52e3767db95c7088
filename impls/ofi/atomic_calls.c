/* The calls of fi_atomic(3): three families, each in all its forms. */
#include "impls/ofi/transfer.h"

#include <rdma/fi_atomic.h>

/* One of an atomic's three buffers, as a list. */
struct list {
    struct fi_ioc parts[2];
    void *descriptors[2];
    size_t count;
};

struct lists {
    struct list operand, compare, result;
    struct fi_rma_ioc targets[PF_MAX_SEGMENTS];
    struct fi_msg_atomic message;
};

/* Two parts wherever two are possible, so that the forms with lists differ from the plain one. */
static struct list as_list(const struct ofi_atomic *atomic, const struct pf_segment *segment)
{
    void *descriptor = ofi_descriptor(segment);
    struct list list = {{{segment->address, atomic->count}}, {descriptor, descriptor}, 1};

    if (segment->address && atomic->count > 1 && ofi_party.info->tx_attr->iov_limit > 1) {
        list.parts[0].count = 1;
        list.parts[1].addr = (uint8_t *)segment->address + atomic->element_size + atomic->gap;
        list.parts[1].count = atomic->count - 1;
        list.count = 2;
    }
    return list;
}

static void **descriptors_of(const struct ofi_transfer *transfer, struct list *list)
{
    const struct ofi_endpoint *endpoint = transfer->operation->endpoint;

    return endpoint->no_descriptors ? NULL : list->descriptors;
}

static ssize_t call_base(const struct ofi_transfer *t, struct lists *l)
{
    const struct ofi_atomic *a = &t->atomic;

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_atomicmsg, t, &l->message, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_atomicv, t, l->operand.parts, descriptors_of(t, &l->operand),
                        l->operand.count, t->peer, l->targets->addr, l->targets->key, a->datatype,
                        a->op, t->operation);
    if (t->form == PF_FORM_INJECT)
        return TRANSFER(fi_inject_atomic, t, a->operand.address, a->count, t->peer,
                        l->targets->addr, l->targets->key, a->datatype, a->op);
    return TRANSFER(fi_atomic, t, a->operand.address, a->count, l->operand.descriptors[0], t->peer,
                    l->targets->addr, l->targets->key, a->datatype, a->op, t->operation);
}

static ssize_t call_fetch(const struct ofi_transfer *t, struct lists *l)
{
    const struct ofi_atomic *a = &t->atomic;

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_fetch_atomicmsg, t, &l->message, l->result.parts,
                        descriptors_of(t, &l->result), l->result.count, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_fetch_atomicv, t, l->operand.parts, descriptors_of(t, &l->operand),
                        l->operand.count, l->result.parts, descriptors_of(t, &l->result),
                        l->result.count, t->peer, l->targets->addr, l->targets->key, a->datatype,
                        a->op, t->operation);
    return TRANSFER(fi_fetch_atomic, t, a->operand.address, a->count, l->operand.descriptors[0],
                    a->result.address, l->result.descriptors[0], t->peer, l->targets->addr,
                    l->targets->key, a->datatype, a->op, t->operation);
}

static ssize_t call_compare(const struct ofi_transfer *t, struct lists *l)
{
    const struct ofi_atomic *a = &t->atomic;

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_compare_atomicmsg, t, &l->message, l->compare.parts,
                        descriptors_of(t, &l->compare), l->compare.count, l->result.parts,
                        descriptors_of(t, &l->result), l->result.count, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_compare_atomicv, t, l->operand.parts, descriptors_of(t, &l->operand),
                        l->operand.count, l->compare.parts, descriptors_of(t, &l->compare),
                        l->compare.count, l->result.parts, descriptors_of(t, &l->result),
                        l->result.count, t->peer, l->targets->addr, l->targets->key, a->datatype,
                        a->op, t->operation);
    return TRANSFER(fi_compare_atomic, t, a->operand.address, a->count, l->operand.descriptors[0],
                    a->compare.address, l->compare.descriptors[0], a->result.address,
                    l->result.descriptors[0], t->peer, l->targets->addr, l->targets->key,
                    a->datatype, a->op, t->operation);
}

/* The lists outlive the call, as FI_ASYNC_IOV may require. */
ssize_t ofi_call_atomic(struct ofi_transfer *transfer)
{
    const struct ofi_atomic *atomic = &transfer->atomic;

    if (!transfer->atomic_lists)
        transfer->atomic_lists = ofi_allocate(sizeof(struct lists));
    struct lists *lists = transfer->atomic_lists;

    lists->operand = as_list(atomic, &atomic->operand);
    lists->compare = as_list(atomic, &atomic->compare);
    lists->result = as_list(atomic, &atomic->result);
    for (size_t i = 0; i < transfer->target_count; i++) {
        const struct fi_rma_iov *target = &transfer->targets[i];
        size_t count =
            transfer->target_count > 1 ? target->len / atomic->element_size : atomic->count;

        lists->targets[i] = (struct fi_rma_ioc){target->addr, count, target->key};
    }
    lists->message = (struct fi_msg_atomic){
        .msg_iov = lists->operand.parts,
        .desc = descriptors_of(transfer, &lists->operand),
        .iov_count = lists->operand.count,
        .addr = transfer->peer,
        .rma_iov = lists->targets,
        .rma_iov_count = transfer->target_count,
        .datatype = atomic->datatype,
        .op = atomic->op,
        .context = transfer->operation,
    };
    transfer->count = lists->operand.count;
    if (atomic->family == OFI_BASE_ATOMIC)
        return call_base(transfer, lists);
    return atomic->family == OFI_FETCH_ATOMIC ? call_fetch(transfer, lists)
                                              : call_compare(transfer, lists);
}
