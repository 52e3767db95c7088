/* The calls of fi_rma(3), into the normal form and back. */
#include "impls/faults/ofi/wrap/layer.h"

ssize_t issue_rma(const struct fault_post *post, enum pf_form form, uint64_t flags)
{
    struct fid_ep *ep = post->endpoint->handle;
    const struct fi_ops_rma *calls = &real(ep)->rma;
    bool read = post->opcode == PF_OP_READ;
    fi_addr_t peer = post->ofi.peer;
    uint64_t address = post->remote.at[0].address;
    uint64_t key = post->remote.at[0].key;
    struct fi_rma_iov remote[FAULT_MAX_RANGES];
    struct vector local;

    to_vector(&post->local, &local);
    for (size_t i = 0; i < post->remote.count; i++) {
        const struct fault_range *range = &post->remote.at[i];

        remote[i] = (struct fi_rma_iov){range->address, range->length, range->key};
    }

    struct fi_msg_rma msg = {local.iov, local.desc,         local.count,   peer,
                             remote,    post->remote.count, post->context, post->data};
    void *buffer = local.iov->iov_base;
    size_t length = local.iov->iov_len;

    if (form == PF_FORM_MESSAGE)
        return (read ? calls->readmsg : calls->writemsg)(ep, &msg, flags);
    if (form == PF_FORM_VECTOR)
        return (read ? calls->readv : calls->writev)(ep, local.iov, local.desc, local.count, peer,
                                                     address, key, post->context);
    if (read)
        return calls->read(ep, buffer, length, *local.desc, peer, address, key, post->context);
    if (form == PF_FORM_INJECT)
        return post->has_data
                   ? calls->injectdata(ep, buffer, length, post->data, peer, address, key)
                   : calls->inject(ep, buffer, length, peer, address, key);
    if (post->has_data)
        return calls->writedata(ep, buffer, length, *local.desc, post->data, peer, address, key,
                                post->context);
    return calls->write(ep, buffer, length, *local.desc, peer, address, key, post->context);
}

static ssize_t transfer(struct fid_ep *ep, enum pf_opcode opcode, enum pf_form form,
                        struct fi_msg_rma msg, uint64_t flags)
{
    struct fault_post post = {.opcode = opcode,
                              .form = form,
                              .context = msg.context,
                              .has_data = flags & FI_REMOTE_CQ_DATA,
                              .data = msg.data,
                              .flags = flags,
                              .ofi.peer = msg.addr};

    from_vector(&post.local, msg.msg_iov, msg.desc, msg.iov_count);
    from_remote_vector(&post.remote, msg.rma_iov, msg.rma_iov_count);
    if (form != PF_FORM_MESSAGE && post.local.count <= FAULT_MAX_RANGES)
        post.remote.at[0].length = total_length(&post.local);
    return submit(ep, &post);
}

/* The message that a call with one remote range stands for. */
#define MSG(iov, desc, count, peer, address, key, context, data)                                   \
    (struct fi_msg_rma)                                                                            \
    {                                                                                              \
        iov, desc, count, peer, &(struct fi_rma_iov){address, 0, key}, 1, context, data            \
    }

static ssize_t rma_read(struct fid_ep *ep, void *buffer, size_t length, void *desc, fi_addr_t peer,
                        uint64_t address, uint64_t key, void *context)
{
    return transfer(ep, PF_OP_READ, PF_FORM_DEFAULT,
                    MSG(ONE(buffer, length), &desc, 1, peer, address, key, context, 0), 0);
}

static ssize_t rma_readv(struct fid_ep *ep, const struct iovec *iov, void **desc, size_t count,
                         fi_addr_t peer, uint64_t address, uint64_t key, void *context)
{
    return transfer(ep, PF_OP_READ, PF_FORM_VECTOR,
                    MSG(iov, desc, count, peer, address, key, context, 0), 0);
}

static ssize_t rma_readmsg(struct fid_ep *ep, const struct fi_msg_rma *msg, uint64_t flags)
{
    return transfer(ep, PF_OP_READ, PF_FORM_MESSAGE, *msg, flags);
}

static ssize_t rma_write(struct fid_ep *ep, const void *buffer, size_t length, void *desc,
                         fi_addr_t peer, uint64_t address, uint64_t key, void *context)
{
    return transfer(ep, PF_OP_WRITE, PF_FORM_DEFAULT,
                    MSG(ONE(buffer, length), &desc, 1, peer, address, key, context, 0), 0);
}

static ssize_t rma_writev(struct fid_ep *ep, const struct iovec *iov, void **desc, size_t count,
                          fi_addr_t peer, uint64_t address, uint64_t key, void *context)
{
    return transfer(ep, PF_OP_WRITE, PF_FORM_VECTOR,
                    MSG(iov, desc, count, peer, address, key, context, 0), 0);
}

static ssize_t rma_writemsg(struct fid_ep *ep, const struct fi_msg_rma *msg, uint64_t flags)
{
    return transfer(ep, PF_OP_WRITE, PF_FORM_MESSAGE, *msg, flags);
}

static ssize_t rma_inject(struct fid_ep *ep, const void *buffer, size_t length, fi_addr_t peer,
                          uint64_t address, uint64_t key)
{
    return transfer(ep, PF_OP_WRITE, PF_FORM_INJECT,
                    MSG(ONE(buffer, length), NULL, 1, peer, address, key, NULL, 0), 0);
}

static ssize_t rma_writedata(struct fid_ep *ep, const void *buffer, size_t length, void *desc,
                             uint64_t data, fi_addr_t peer, uint64_t address, uint64_t key,
                             void *context)
{
    return transfer(ep, PF_OP_WRITE, PF_FORM_DEFAULT,
                    MSG(ONE(buffer, length), &desc, 1, peer, address, key, context, data),
                    FI_REMOTE_CQ_DATA);
}

static ssize_t rma_injectdata(struct fid_ep *ep, const void *buffer, size_t length, uint64_t data,
                              fi_addr_t peer, uint64_t address, uint64_t key)
{
    return transfer(ep, PF_OP_WRITE, PF_FORM_INJECT,
                    MSG(ONE(buffer, length), NULL, 1, peer, address, key, NULL, data),
                    FI_REMOTE_CQ_DATA);
}

const struct ofi_calls rma_calls = {
    .rma = {0, rma_read, rma_readv, rma_readmsg, rma_write, rma_writev, rma_writemsg, rma_inject,
            rma_writedata, rma_injectdata},
};
