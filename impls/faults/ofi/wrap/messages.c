/* The calls of fi_msg(3) and fi_tagged(3), into the normal form and back. */
#include "impls/faults/ofi/wrap/layer.h"

static ssize_t issue_untagged(struct fid_ep *ep, const struct fault_post *post, enum pf_form form,
                              const struct fi_msg *msg, uint64_t flags)
{
    const struct fi_ops_msg *calls = &real(ep)->msg;
    bool receive = post->opcode == PF_OP_RECEIVE;
    void *buffer = msg->msg_iov->iov_base;
    size_t length = msg->msg_iov->iov_len;

    if (form == PF_FORM_MESSAGE)
        return (receive ? calls->recvmsg : calls->sendmsg)(ep, msg, flags);
    if (form == PF_FORM_VECTOR)
        return (receive ? calls->recvv : calls->sendv)(ep, msg->msg_iov, msg->desc, msg->iov_count,
                                                       msg->addr, msg->context);
    if (receive)
        return calls->recv(ep, buffer, length, *msg->desc, msg->addr, msg->context);
    if (form == PF_FORM_INJECT)
        return post->has_data ? calls->injectdata(ep, buffer, length, msg->data, msg->addr)
                              : calls->inject(ep, buffer, length, msg->addr);
    if (post->has_data)
        return calls->senddata(ep, buffer, length, *msg->desc, msg->data, msg->addr, msg->context);
    return calls->send(ep, buffer, length, *msg->desc, msg->addr, msg->context);
}

static ssize_t issue_tagged(struct fid_ep *ep, const struct fault_post *post, enum pf_form form,
                            const struct fi_msg_tagged *msg, uint64_t flags)
{
    const struct fi_ops_tagged *calls = &real(ep)->tagged;
    bool receive = post->opcode == PF_OP_RECEIVE;
    void *buffer = msg->msg_iov->iov_base;
    size_t length = msg->msg_iov->iov_len;

    if (form == PF_FORM_MESSAGE)
        return (receive ? calls->recvmsg : calls->sendmsg)(ep, msg, flags);
    if (form == PF_FORM_VECTOR && receive)
        return calls->recvv(ep, msg->msg_iov, msg->desc, msg->iov_count, msg->addr, msg->tag,
                            msg->ignore, msg->context);
    if (form == PF_FORM_VECTOR)
        return calls->sendv(ep, msg->msg_iov, msg->desc, msg->iov_count, msg->addr, msg->tag,
                            msg->context);
    if (receive)
        return calls->recv(ep, buffer, length, *msg->desc, msg->addr, msg->tag, msg->ignore,
                           msg->context);
    if (form == PF_FORM_INJECT)
        return post->has_data
                   ? calls->injectdata(ep, buffer, length, msg->data, msg->addr, msg->tag)
                   : calls->inject(ep, buffer, length, msg->addr, msg->tag);
    if (post->has_data)
        return calls->senddata(ep, buffer, length, *msg->desc, msg->data, msg->addr, msg->tag,
                               msg->context);
    return calls->send(ep, buffer, length, *msg->desc, msg->addr, msg->tag, msg->context);
}

ssize_t issue_message(const struct fault_post *post, enum pf_form form, uint64_t flags)
{
    struct fid_ep *ep = post->endpoint->handle;
    struct vector local;

    to_vector(&post->local, &local);
    if (post->ofi.tagged)
        return issue_tagged(ep, post, form,
                            &(struct fi_msg_tagged){local.iov, local.desc, local.count,
                                                    post->ofi.peer, post->ofi.tag, post->ofi.ignore,
                                                    post->context, post->data},
                            flags);
    return issue_untagged(ep, post, form,
                          &(struct fi_msg){local.iov, local.desc, local.count, post->ofi.peer,
                                           post->context, post->data},
                          flags);
}

/* What tells the calls apart. Each gives its other arguments as a tagged message. */
struct call {
    enum pf_opcode opcode;
    enum pf_form form;
    bool tagged;
    uint64_t flags;
};

static ssize_t message(struct fid_ep *ep, struct call call, struct fi_msg_tagged msg)
{
    struct fault_post post = {
        .opcode = call.opcode,
        .form = call.form,
        .context = msg.context,
        .has_data = call.flags & FI_REMOTE_CQ_DATA,
        .data = msg.data,
        .flags = call.flags,
        .ofi = {.peer = msg.addr, .tagged = call.tagged, .tag = msg.tag, .ignore = msg.ignore}};

    from_vector(&post.local, msg.msg_iov, msg.desc, msg.iov_count);
    return submit(ep, &post);
}

#define UNTAGGED(opcode, form, flags)                                                              \
    (struct call)                                                                                  \
    {                                                                                              \
        PF_OP_##opcode, PF_FORM_##form, false, (flags)                                             \
    }
#define TAGGED(opcode, form, flags)                                                                \
    (struct call)                                                                                  \
    {                                                                                              \
        PF_OP_##opcode, PF_FORM_##form, true, (flags)                                              \
    }
#define MSG(...)                                                                                   \
    (struct fi_msg_tagged)                                                                         \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

/* ---- fi_msg(3) ---- */

static ssize_t msg_recv(struct fid_ep *ep, void *buffer, size_t length, void *desc, fi_addr_t peer,
                        void *context)
{
    return message(ep, UNTAGGED(RECEIVE, DEFAULT, 0),
                   MSG(ONE(buffer, length), &desc, 1, peer, 0, 0, context, 0));
}

static ssize_t msg_recvv(struct fid_ep *ep, const struct iovec *iov, void **desc, size_t count,
                         fi_addr_t peer, void *context)
{
    return message(ep, UNTAGGED(RECEIVE, VECTOR, 0), MSG(iov, desc, count, peer, 0, 0, context, 0));
}

static struct fi_msg_tagged without_tag(const struct fi_msg *msg)
{
    return MSG(msg->msg_iov, msg->desc, msg->iov_count, msg->addr, 0, 0, msg->context, msg->data);
}

static ssize_t msg_recvmsg(struct fid_ep *ep, const struct fi_msg *msg, uint64_t flags)
{
    return message(ep, UNTAGGED(RECEIVE, MESSAGE, flags), without_tag(msg));
}

static ssize_t msg_send(struct fid_ep *ep, const void *buffer, size_t length, void *desc,
                        fi_addr_t peer, void *context)
{
    return message(ep, UNTAGGED(SEND, DEFAULT, 0),
                   MSG(ONE(buffer, length), &desc, 1, peer, 0, 0, context, 0));
}

static ssize_t msg_sendv(struct fid_ep *ep, const struct iovec *iov, void **desc, size_t count,
                         fi_addr_t peer, void *context)
{
    return message(ep, UNTAGGED(SEND, VECTOR, 0), MSG(iov, desc, count, peer, 0, 0, context, 0));
}

static ssize_t msg_sendmsg(struct fid_ep *ep, const struct fi_msg *msg, uint64_t flags)
{
    return message(ep, UNTAGGED(SEND, MESSAGE, flags), without_tag(msg));
}

static ssize_t msg_inject(struct fid_ep *ep, const void *buffer, size_t length, fi_addr_t peer)
{
    return message(ep, UNTAGGED(SEND, INJECT, 0),
                   MSG(ONE(buffer, length), NULL, 1, peer, 0, 0, NULL, 0));
}

static ssize_t msg_senddata(struct fid_ep *ep, const void *buffer, size_t length, void *desc,
                            uint64_t data, fi_addr_t peer, void *context)
{
    return message(ep, UNTAGGED(SEND, DEFAULT, FI_REMOTE_CQ_DATA),
                   MSG(ONE(buffer, length), &desc, 1, peer, 0, 0, context, data));
}

static ssize_t msg_injectdata(struct fid_ep *ep, const void *buffer, size_t length, uint64_t data,
                              fi_addr_t peer)
{
    return message(ep, UNTAGGED(SEND, INJECT, FI_REMOTE_CQ_DATA),
                   MSG(ONE(buffer, length), NULL, 1, peer, 0, 0, NULL, data));
}

/* ---- fi_tagged(3) ---- */

static ssize_t tagged_recv(struct fid_ep *ep, void *buffer, size_t length, void *desc,
                           fi_addr_t peer, uint64_t tag, uint64_t ignore, void *context)
{
    return message(ep, TAGGED(RECEIVE, DEFAULT, 0),
                   MSG(ONE(buffer, length), &desc, 1, peer, tag, ignore, context, 0));
}

static ssize_t tagged_recvv(struct fid_ep *ep, const struct iovec *iov, void **desc, size_t count,
                            fi_addr_t peer, uint64_t tag, uint64_t ignore, void *context)
{
    return message(ep, TAGGED(RECEIVE, VECTOR, 0),
                   MSG(iov, desc, count, peer, tag, ignore, context, 0));
}

static ssize_t tagged_recvmsg(struct fid_ep *ep, const struct fi_msg_tagged *msg, uint64_t flags)
{
    return message(ep, TAGGED(RECEIVE, MESSAGE, flags), *msg);
}

static ssize_t tagged_send(struct fid_ep *ep, const void *buffer, size_t length, void *desc,
                           fi_addr_t peer, uint64_t tag, void *context)
{
    return message(ep, TAGGED(SEND, DEFAULT, 0),
                   MSG(ONE(buffer, length), &desc, 1, peer, tag, 0, context, 0));
}

static ssize_t tagged_sendv(struct fid_ep *ep, const struct iovec *iov, void **desc, size_t count,
                            fi_addr_t peer, uint64_t tag, void *context)
{
    return message(ep, TAGGED(SEND, VECTOR, 0), MSG(iov, desc, count, peer, tag, 0, context, 0));
}

static ssize_t tagged_sendmsg(struct fid_ep *ep, const struct fi_msg_tagged *msg, uint64_t flags)
{
    return message(ep, TAGGED(SEND, MESSAGE, flags), *msg);
}

static ssize_t tagged_inject(struct fid_ep *ep, const void *buffer, size_t length, fi_addr_t peer,
                             uint64_t tag)
{
    return message(ep, TAGGED(SEND, INJECT, 0),
                   MSG(ONE(buffer, length), NULL, 1, peer, tag, 0, NULL, 0));
}

static ssize_t tagged_senddata(struct fid_ep *ep, const void *buffer, size_t length, void *desc,
                               uint64_t data, fi_addr_t peer, uint64_t tag, void *context)
{
    return message(ep, TAGGED(SEND, DEFAULT, FI_REMOTE_CQ_DATA),
                   MSG(ONE(buffer, length), &desc, 1, peer, tag, 0, context, data));
}

static ssize_t tagged_injectdata(struct fid_ep *ep, const void *buffer, size_t length,
                                 uint64_t data, fi_addr_t peer, uint64_t tag)
{
    return message(ep, TAGGED(SEND, INJECT, FI_REMOTE_CQ_DATA),
                   MSG(ONE(buffer, length), NULL, 1, peer, tag, 0, NULL, data));
}

const struct ofi_calls message_calls = {
    .msg = {0, msg_recv, msg_recvv, msg_recvmsg, msg_send, msg_sendv, msg_sendmsg, msg_inject,
            msg_senddata, msg_injectdata},
    .tagged = {0, tagged_recv, tagged_recvv, tagged_recvmsg, tagged_send, tagged_sendv,
               tagged_sendmsg, tagged_inject, tagged_senddata, tagged_injectdata},
};
