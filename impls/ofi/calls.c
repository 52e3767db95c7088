/* The data transfer calls of fi_msg(3), fi_tagged(3) and fi_rma(3), each in all its forms. */
#include "impls/ofi/transfer.h"

#include <rdma/fi_tagged.h>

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

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_sendmsg, t, &whole, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_sendv, t, t->parts, ofi_descriptors(t), t->count, t->peer, operation);
    if (t->form == PF_FORM_INJECT) {
        return operation->has_data
                   ? TRANSFER(fi_injectdata, t, buffer, length, operation->data, t->peer)
                   : TRANSFER(fi_inject, t, buffer, length, t->peer);
    }
    if (operation->has_data)
        return TRANSFER(fi_senddata, t, buffer, length, t->descriptors[0], operation->data, t->peer,
                        operation);
    return TRANSFER(fi_send, t, buffer, length, t->descriptors[0], t->peer, operation);
}

ssize_t ofi_call_receive(struct ofi_transfer *t)
{
    struct fi_msg whole = message(t);

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_recvmsg, t, &whole, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_recvv, t, t->parts, ofi_descriptors(t), t->count, t->peer, t->operation);
    return TRANSFER(fi_recv, t, t->parts[0].iov_base, t->parts[0].iov_len, t->descriptors[0],
                    t->peer, t->operation);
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

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_tsendmsg, t, &whole, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_tsendv, t, t->parts, ofi_descriptors(t), t->count, t->peer, t->tag,
                        operation);
    if (t->form == PF_FORM_INJECT) {
        if (operation->has_data)
            return TRANSFER(fi_tinjectdata, t, buffer, length, operation->data, t->peer, t->tag);
        return TRANSFER(fi_tinject, t, buffer, length, t->peer, t->tag);
    }
    if (operation->has_data)
        return TRANSFER(fi_tsenddata, t, buffer, length, t->descriptors[0], operation->data,
                        t->peer, t->tag, operation);
    return TRANSFER(fi_tsend, t, buffer, length, t->descriptors[0], t->peer, t->tag, operation);
}

ssize_t ofi_call_tagged_receive(struct ofi_transfer *t)
{
    struct fi_msg_tagged whole = tagged_message(t);

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_trecvmsg, t, &whole, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_trecvv, t, t->parts, ofi_descriptors(t), t->count, t->peer, t->tag,
                        t->ignore, t->operation);
    return TRANSFER(fi_trecv, t, t->parts[0].iov_base, t->parts[0].iov_len, t->descriptors[0],
                    t->peer, t->tag, t->ignore, t->operation);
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

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_writemsg, t, &whole, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_writev, t, t->parts, ofi_descriptors(t), t->count, t->peer, address, key,
                        operation);
    if (t->form == PF_FORM_INJECT) {
        if (operation->has_data)
            return TRANSFER(fi_inject_writedata, t, buffer, t->length, operation->data, t->peer,
                            address, key);
        return TRANSFER(fi_inject_write, t, buffer, t->length, t->peer, address, key);
    }
    if (operation->has_data)
        return TRANSFER(fi_writedata, t, buffer, t->length, t->descriptors[0], operation->data,
                        t->peer, address, key, operation);
    return TRANSFER(fi_write, t, buffer, t->length, t->descriptors[0], t->peer, address, key,
                    operation);
}

ssize_t ofi_call_read(struct ofi_transfer *t)
{
    struct fi_msg_rma whole = rma_message(t);
    uint64_t address = t->targets[0].addr;
    uint64_t key = t->targets[0].key;

    if (t->form == PF_FORM_MESSAGE)
        return TRANSFER(fi_readmsg, t, &whole, t->flags);
    if (t->form == PF_FORM_VECTOR)
        return TRANSFER(fi_readv, t, t->parts, ofi_descriptors(t), t->count, t->peer, address, key,
                        t->operation);
    return TRANSFER(fi_read, t, t->parts[0].iov_base, t->length, t->descriptors[0], t->peer,
                    address, key, t->operation);
}
