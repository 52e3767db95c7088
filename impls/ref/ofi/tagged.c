/* The forms of sending and receiving with a tag: fi_tagged(3). */
#include "impls/ref/ofi/transfer.h"

static struct transfer to(fi_addr_t peer, uint64_t tag, void *context)
{
    return (struct transfer){
        .operation = REF_SEND, .peer = peer, .tagged = true, .tag = tag, .context = context};
}

static struct transfer from(fi_addr_t peer, uint64_t tag, uint64_t ignore, void *context)
{
    struct transfer transfer = to(peer, tag, context);

    transfer.operation = REF_RECEIVE;
    transfer.ignore = ignore;
    return transfer;
}

/* A discard ignores its buffers, and a peek need not fill them. */
static ssize_t post_message(struct fid_ep *fid, struct transfer transfer,
                            const struct fi_msg_tagged *message, uint64_t flags)
{
    transfer.flags = flags;
    transfer.parts = message->msg_iov;
    transfer.descriptors = message->desc;
    transfer.count = flags & ONLY_LOOKS ? 0 : message->iov_count;
    transfer.data = message->data;
    return post(fid, &transfer);
}

static ssize_t receive_buffer(struct fid_ep *fid, void *buffer, size_t length, void *descriptor,
                              fi_addr_t peer, uint64_t tag, uint64_t ignore, void *context)
{
    return post_buffer(fid, from(peer, tag, ignore, context), buffer, length, descriptor);
}

static ssize_t receive_vector(struct fid_ep *fid, const struct iovec *parts, void **descriptors,
                              size_t count, fi_addr_t peer, uint64_t tag, uint64_t ignore,
                              void *context)
{
    return post_vector(fid, from(peer, tag, ignore, context), parts, descriptors, count);
}

static ssize_t receive_message(struct fid_ep *fid, const struct fi_msg_tagged *message,
                               uint64_t flags)
{
    return post_message(fid, from(message->addr, message->tag, message->ignore, message->context),
                        message, flags);
}

static ssize_t send_buffer(struct fid_ep *fid, const void *buffer, size_t length, void *descriptor,
                           fi_addr_t peer, uint64_t tag, void *context)
{
    return post_buffer(fid, to(peer, tag, context), buffer, length, descriptor);
}

static ssize_t send_vector(struct fid_ep *fid, const struct iovec *parts, void **descriptors,
                           size_t count, fi_addr_t peer, uint64_t tag, void *context)
{
    return post_vector(fid, to(peer, tag, context), parts, descriptors, count);
}

static ssize_t send_message(struct fid_ep *fid, const struct fi_msg_tagged *message, uint64_t flags)
{
    return post_message(fid, to(message->addr, message->tag, message->context), message, flags);
}

static ssize_t send_with_data(struct fid_ep *fid, const void *buffer, size_t length,
                              void *descriptor, uint64_t data, fi_addr_t peer, uint64_t tag,
                              void *context)
{
    return post_buffer(fid, with_data(to(peer, tag, context), data), buffer, length, descriptor);
}

static ssize_t inject(struct fid_ep *fid, const void *buffer, size_t length, fi_addr_t peer,
                      uint64_t tag)
{
    return post_inject(fid, to(peer, tag, NULL), buffer, length);
}

static ssize_t inject_with_data(struct fid_ep *fid, const void *buffer, size_t length,
                                uint64_t data, fi_addr_t peer, uint64_t tag)
{
    return post_inject(fid, with_data(to(peer, tag, NULL), data), buffer, length);
}

struct fi_ops_tagged tagged_ops = {
    .size = sizeof(tagged_ops),
    .recv = receive_buffer,
    .recvv = receive_vector,
    .recvmsg = receive_message,
    .send = send_buffer,
    .sendv = send_vector,
    .sendmsg = send_message,
    .inject = inject,
    .senddata = send_with_data,
    .injectdata = inject_with_data,
};
