/* The data transfer calls of fi_msg(3), fi_tagged(3) and fi_rma(3), each in all its forms. */
#include "impls/ofi/transfer.h"

#include <inttypes.h>
#include <rdma/fi_tagged.h>
#include <stdio.h>

void ofi_trace_call(const char *call, const struct ofi_transfer *transfer)
{
    if (transfer->bare)
        return;
    const struct pf_operation *operation = transfer->operation;
    char more[sizeof(struct ofi_words) + 256] = "";
    size_t used = 0;

    if (transfer->form == PF_FORM_VECTOR || transfer->form == PF_FORM_MESSAGE)
        used += snprintf(more + used, sizeof more - used, " in %zu", transfer->count);
    if (transfer->peer != FI_ADDR_UNSPEC)
        used += snprintf(more + used, sizeof more - used, ", peer %#" PRIx64, transfer->peer);
    if (operation->opcode != PF_OP_SEND && operation->opcode != PF_OP_RECEIVE)
        used += snprintf(more + used, sizeof more - used, ", address %#" PRIx64 ", key %#" PRIx64,
                         transfer->targets[0].addr, transfer->targets[0].key);
    if (transfer->tagged)
        used += snprintf(more + used, sizeof more - used, ", tag %#" PRIx64 ", ignore %#" PRIx64,
                         transfer->tag, transfer->ignore);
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
        t->parts, ofi_descriptors(t), t->count, t->peer, t->notice ? t->notice : t->operation,
        t->data};
}

ssize_t ofi_call_send(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    struct fi_msg whole = message(t);
    void *buffer = t->parts[0].iov_base;
    size_t length = t->parts[0].iov_len;

    if (t->form == PF_FORM_MESSAGE) {
        ofi_trace_call("fi_sendmsg", t);
        return fi_sendmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        ofi_trace_call("fi_sendv", t);
        return fi_sendv(t->ep, t->parts, ofi_descriptors(t), t->count, t->peer, operation);
    }
    if (t->form == PF_FORM_INJECT) {
        ofi_trace_call(operation->has_data ? "fi_injectdata" : "fi_inject", t);
        return operation->has_data ? fi_injectdata(t->ep, buffer, length, operation->data, t->peer)
                                   : fi_inject(t->ep, buffer, length, t->peer);
    }
    ofi_trace_call(operation->has_data ? "fi_senddata" : "fi_send", t);
    if (operation->has_data)
        return fi_senddata(t->ep, buffer, length, t->descriptors[0], operation->data, t->peer,
                           operation);
    return fi_send(t->ep, buffer, length, t->descriptors[0], t->peer, operation);
}

ssize_t ofi_call_receive(struct ofi_transfer *t)
{
    struct fi_msg whole = message(t);

    if (t->form == PF_FORM_MESSAGE) {
        ofi_trace_call("fi_recvmsg", t);
        return fi_recvmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        ofi_trace_call("fi_recvv", t);
        return fi_recvv(t->ep, t->parts, ofi_descriptors(t), t->count, t->peer, t->operation);
    }
    ofi_trace_call("fi_recv", t);
    return fi_recv(t->ep, t->parts[0].iov_base, t->parts[0].iov_len, t->descriptors[0], t->peer,
                   t->operation);
}

static struct fi_msg_tagged tagged_message(struct ofi_transfer *t)
{
    return (struct fi_msg_tagged){t->parts, ofi_descriptors(t), t->count,   t->peer,
                                  t->tag,   t->ignore,          t->context, t->data};
}

ssize_t ofi_call_tagged_send(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    struct fi_msg_tagged whole = tagged_message(t);
    void *buffer = t->parts[0].iov_base;
    size_t length = t->parts[0].iov_len;

    if (t->form == PF_FORM_MESSAGE) {
        ofi_trace_call("fi_tsendmsg", t);
        return fi_tsendmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        ofi_trace_call("fi_tsendv", t);
        return fi_tsendv(t->ep, t->parts, ofi_descriptors(t), t->count, t->peer, t->tag, operation);
    }
    if (t->form == PF_FORM_INJECT) {
        ofi_trace_call(operation->has_data ? "fi_tinjectdata" : "fi_tinject", t);
        if (operation->has_data)
            return fi_tinjectdata(t->ep, buffer, length, operation->data, t->peer, t->tag);
        return fi_tinject(t->ep, buffer, length, t->peer, t->tag);
    }
    ofi_trace_call(operation->has_data ? "fi_tsenddata" : "fi_tsend", t);
    if (operation->has_data)
        return fi_tsenddata(t->ep, buffer, length, t->descriptors[0], operation->data, t->peer,
                            t->tag, operation);
    return fi_tsend(t->ep, buffer, length, t->descriptors[0], t->peer, t->tag, operation);
}

ssize_t ofi_call_tagged_receive(struct ofi_transfer *t)
{
    struct fi_msg_tagged whole = tagged_message(t);

    if (t->form == PF_FORM_MESSAGE) {
        ofi_trace_call("fi_trecvmsg", t);
        return fi_trecvmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        ofi_trace_call("fi_trecvv", t);
        return fi_trecvv(t->ep, t->parts, ofi_descriptors(t), t->count, t->peer, t->tag, t->ignore,
                         t->operation);
    }
    ofi_trace_call("fi_trecv", t);
    return fi_trecv(t->ep, t->parts[0].iov_base, t->parts[0].iov_len, t->descriptors[0], t->peer,
                    t->tag, t->ignore, t->operation);
}

static struct fi_msg_rma rma_message(struct ofi_transfer *t)
{
    return (struct fi_msg_rma){t->parts,   ofi_descriptors(t), t->count,     t->peer,
                               t->targets, t->target_count,    t->operation, t->data};
}

ssize_t ofi_call_write(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    struct fi_msg_rma whole = rma_message(t);
    uint64_t address = t->targets[0].addr;
    uint64_t key = t->targets[0].key;
    void *buffer = t->parts[0].iov_base;

    if (t->form == PF_FORM_MESSAGE) {
        ofi_trace_call("fi_writemsg", t);
        return fi_writemsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        ofi_trace_call("fi_writev", t);
        return fi_writev(t->ep, t->parts, ofi_descriptors(t), t->count, t->peer, address, key,
                         operation);
    }
    if (t->form == PF_FORM_INJECT) {
        ofi_trace_call(operation->has_data ? "fi_inject_writedata" : "fi_inject_write", t);
        if (operation->has_data)
            return fi_inject_writedata(t->ep, buffer, t->length, operation->data, t->peer, address,
                                       key);
        return fi_inject_write(t->ep, buffer, t->length, t->peer, address, key);
    }
    ofi_trace_call(operation->has_data ? "fi_writedata" : "fi_write", t);
    if (operation->has_data)
        return fi_writedata(t->ep, buffer, t->length, t->descriptors[0], operation->data, t->peer,
                            address, key, operation);
    return fi_write(t->ep, buffer, t->length, t->descriptors[0], t->peer, address, key, operation);
}

ssize_t ofi_call_read(struct ofi_transfer *t)
{
    struct fi_msg_rma whole = rma_message(t);
    uint64_t address = t->targets[0].addr;
    uint64_t key = t->targets[0].key;

    if (t->form == PF_FORM_MESSAGE) {
        ofi_trace_call("fi_readmsg", t);
        return fi_readmsg(t->ep, &whole, t->flags);
    }
    if (t->form == PF_FORM_VECTOR) {
        ofi_trace_call("fi_readv", t);
        return fi_readv(t->ep, t->parts, ofi_descriptors(t), t->count, t->peer, address, key,
                        t->operation);
    }
    ofi_trace_call("fi_read", t);
    return fi_read(t->ep, t->parts[0].iov_base, t->length, t->descriptors[0], t->peer, address, key,
                   t->operation);
}
