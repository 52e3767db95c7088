/* The bare calls for measurements. */
#include "impls/ofi/transfer.h"

static struct pf_status prepare(struct pf_operation *operation)
{
    if (ofi_is_buffered())
        return pf_harness_error("buffered receives cannot be measured");
    if (ofi_is_tagged_only(ofi_party.info))
        return pf_harness_error("a provider without FI_MSG cannot be measured");
    return ofi_prepare(operation);
}

static ssize_t send_or_receive(struct ofi_transfer *t)
{
    struct pf_operation *operation = t->operation;
    void *buffer = t->parts[0].iov_base;
    size_t length = t->parts[0].iov_len;
    bool sends = operation->opcode == PF_OP_SEND;

    if (t->form == PF_FORM_INJECT)
        return fi_inject(t->ep, buffer, length, t->peer);
    if (t->form == PF_FORM_DEFAULT)
        return sends ? fi_send(t->ep, buffer, length, t->descriptors[0], t->peer, operation)
                     : fi_recv(t->ep, buffer, length, t->descriptors[0], t->peer, operation);
    if (t->form == PF_FORM_VECTOR)
        return sends ? fi_sendv(t->ep, t->parts, t->descriptors, t->count, t->peer, operation)
                     : fi_recvv(t->ep, t->parts, t->descriptors, t->count, t->peer, operation);
    struct fi_msg whole = {t->parts, t->descriptors, t->count, t->peer, operation, 0};
    return sends ? fi_sendmsg(t->ep, &whole, t->flags) : fi_recvmsg(t->ep, &whole, t->flags);
}

static ssize_t write_remote(struct ofi_transfer *t)
{
    const struct fi_rma_iov *to = t->targets;
    void *buffer = t->parts[0].iov_base;

    if (t->form == PF_FORM_INJECT)
        return fi_inject_write(t->ep, buffer, t->length, t->peer, to->addr, to->key);
    if (t->form == PF_FORM_DEFAULT)
        return fi_write(t->ep, buffer, t->length, t->descriptors[0], t->peer, to->addr, to->key,
                        t->operation);
    if (t->form == PF_FORM_VECTOR)
        return fi_writev(t->ep, t->parts, t->descriptors, t->count, t->peer, to->addr, to->key,
                         t->operation);
    struct fi_msg_rma whole = {t->parts, t->descriptors, t->count, t->peer, to, 1, t->operation, 0};
    return fi_writemsg(t->ep, &whole, t->flags);
}

static enum pf_code fire(struct pf_operation *operation)
{
    struct ofi_transfer *transfer = operation->adapter_data;
    ssize_t result =
        operation->opcode == PF_OP_WRITE ? write_remote(transfer) : send_or_receive(transfer);

    return result == 0 ? PF_SUCCESS : result == -FI_EAGAIN ? PF_AGAIN : PF_OTHER;
}

static enum pf_code reap(void *queue)
{
    struct fi_cq_tagged_entry entry; /* the largest format */
    ssize_t result = fi_cq_read(((struct ofi_queue *)queue)->cq, &entry, 1);

    return result > 0 ? PF_SUCCESS : result == 0 || result == -FI_EAGAIN ? PF_AGAIN : PF_OTHER;
}

const struct pf_meter ofi_meter = {prepare, fire, reap};
