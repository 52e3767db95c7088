/* The data transfer calls of fi_msg(3), fi_rma(3) and fi_atomic(3), each in all its forms. */
#include "impls/ofi/transfer.h"

#include <inttypes.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <stdio.h>

static void trace(const char *call, const struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    char more[sizeof(struct ofi_words) + 256] = "";
    size_t used = 0;

    if (transfer->form == PF_FORM_VECTOR || transfer->form == PF_FORM_MESSAGE)
        used += snprintf(more + used, sizeof more - used, " in %zu", transfer->count);
    if (transfer->peer != FI_ADDR_UNSPEC)
        used += snprintf(more + used, sizeof more - used, ", peer %#" PRIx64, transfer->peer);
    if (operation->opcode != PF_OP_SEND && operation->opcode != PF_OP_RECEIVE)
        used += snprintf(more + used, sizeof more - used, ", address %#" PRIx64 ", key %#" PRIx64,
                         operation->remote.address, transfer->key);
    if (operation->has_data)
        used += snprintf(more + used, sizeof more - used, ", data %#" PRIx64, operation->data);
    if (transfer->form == PF_FORM_MESSAGE)
        snprintf(more + used, sizeof more - used, ", flags %s",
                 ofi_words(ofi_flags, transfer->flags).text);
    ofi_host->trace("%s(%s, %zu bytes%s)", call, transfer->owner, transfer->length, more);
}

static struct fi_msg message(struct ofi_transfer *t)
{
    return (struct fi_msg){
        t->parts,          t->descriptors, t->count, t->peer, t->notice ? t->notice : t->operation,
        t->operation->data};
}

ssize_t ofi_call_send(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    struct fi_msg whole = message(t);
    void *buffer = t->parts[0].iov_base;
    size_t length = t->parts[0].iov_len;

    if (t->form == PF_FORM_MESSAGE) {
        trace("fi_sendmsg", t);
        return fi_sendmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        trace("fi_sendv", t);
        return fi_sendv(t->ep, t->parts, t->descriptors, t->count, t->peer, operation);
    }
    if (t->form == PF_FORM_INJECT) {
        trace(operation->has_data ? "fi_injectdata" : "fi_inject", t);
        return operation->has_data ? fi_injectdata(t->ep, buffer, length, operation->data, t->peer)
                                   : fi_inject(t->ep, buffer, length, t->peer);
    }
    trace(operation->has_data ? "fi_senddata" : "fi_send", t);
    if (operation->has_data)
        return fi_senddata(t->ep, buffer, length, t->descriptors[0], operation->data, t->peer,
                           operation);
    return fi_send(t->ep, buffer, length, t->descriptors[0], t->peer, operation);
}

ssize_t ofi_call_receive(struct ofi_transfer *t)
{
    struct fi_msg whole = message(t);

    if (t->form == PF_FORM_MESSAGE) {
        trace("fi_recvmsg", t);
        return fi_recvmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        trace("fi_recvv", t);
        return fi_recvv(t->ep, t->parts, t->descriptors, t->count, t->peer, t->operation);
    }
    trace("fi_recv", t);
    return fi_recv(t->ep, t->parts[0].iov_base, t->parts[0].iov_len, t->descriptors[0], t->peer,
                   t->operation);
}

static struct fi_msg_rma rma_message(struct ofi_transfer *t)
{
    t->target = (struct fi_rma_iov){t->operation->remote.address, t->length, t->key};
    return (struct fi_msg_rma){t->parts, t->descriptors, t->count,          t->peer, &t->target,
                               1,        t->operation,   t->operation->data};
}

ssize_t ofi_call_write(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    struct fi_msg_rma whole = rma_message(t);
    uint64_t address = operation->remote.address;
    void *buffer = t->parts[0].iov_base;

    if (t->form == PF_FORM_MESSAGE) {
        trace("fi_writemsg", t);
        return fi_writemsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        trace("fi_writev", t);
        return fi_writev(t->ep, t->parts, t->descriptors, t->count, t->peer, address, t->key,
                         operation);
    }
    if (t->form == PF_FORM_INJECT) {
        trace(operation->has_data ? "fi_inject_writedata" : "fi_inject_write", t);
        if (operation->has_data)
            return fi_inject_writedata(t->ep, buffer, t->length, operation->data, t->peer, address,
                                       t->key);
        return fi_inject_write(t->ep, buffer, t->length, t->peer, address, t->key);
    }
    trace(operation->has_data ? "fi_writedata" : "fi_write", t);
    if (operation->has_data)
        return fi_writedata(t->ep, buffer, t->length, t->descriptors[0], operation->data, t->peer,
                            address, t->key, operation);
    return fi_write(t->ep, buffer, t->length, t->descriptors[0], t->peer, address, t->key,
                    operation);
}

ssize_t ofi_call_read(struct ofi_transfer *t)
{
    struct fi_msg_rma whole = rma_message(t);
    uint64_t address = t->operation->remote.address;

    if (t->form == PF_FORM_MESSAGE) {
        trace("fi_readmsg", t);
        return fi_readmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        trace("fi_readv", t);
        return fi_readv(t->ep, t->parts, t->descriptors, t->count, t->peer, address, t->key,
                        t->operation);
    }
    trace("fi_read", t);
    return fi_read(t->ep, t->parts[0].iov_base, t->length, t->descriptors[0], t->peer, address,
                   t->key, t->operation);
}

/* The scratch memory holds the operand, then the value to compare with. */
ssize_t ofi_call_atomic(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    bool adds = operation->opcode == PF_OP_FETCH_ADD;
    enum fi_op op = adds ? FI_SUM : FI_CSWAP;
    uint64_t *operands = t->scratch.address;
    void *own = ofi_descriptor(&t->scratch);
    uint64_t address = operation->remote.address;
    struct fi_ioc operand = {operands, 1};
    struct fi_ioc compare = {operands + 1, 1};
    struct fi_ioc result = {t->parts[0].iov_base, 1};
    struct fi_rma_ioc target = {address, 1, t->key};
    struct fi_msg_atomic whole = {&operand, &own,      1,  t->peer,   &target,
                                  1,        FI_UINT64, op, operation, 0};

    if (t->form == PF_FORM_MESSAGE) {
        trace(adds ? "fi_fetch_atomicmsg" : "fi_compare_atomicmsg", t);
        if (adds)
            return fi_fetch_atomicmsg(t->ep, &whole, &result, t->descriptors, 1, t->flags);
        return fi_compare_atomicmsg(t->ep, &whole, &compare, &own, 1, &result, t->descriptors, 1,
                                    t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        trace(adds ? "fi_fetch_atomicv" : "fi_compare_atomicv", t);
        if (adds)
            return fi_fetch_atomicv(t->ep, &operand, &own, 1, &result, t->descriptors, 1, t->peer,
                                    address, t->key, FI_UINT64, op, operation);
        return fi_compare_atomicv(t->ep, &operand, &own, 1, &compare, &own, 1, &result,
                                  t->descriptors, 1, t->peer, address, t->key, FI_UINT64, op,
                                  operation);
    }
    trace(adds ? "fi_fetch_atomic" : "fi_compare_atomic", t);
    if (adds)
        return fi_fetch_atomic(t->ep, operands, 1, own, result.addr, t->descriptors[0], t->peer,
                               address, t->key, FI_UINT64, op, operation);
    return fi_compare_atomic(t->ep, operands, 1, own, operands + 1, own, result.addr,
                             t->descriptors[0], t->peer, address, t->key, FI_UINT64, op, operation);
}
