/* The forms of sending and receiving: fi_msg(3). */
#include "impls/ref/ofi/transfer.h"

static struct transfer plain(enum ref_operation operation, fi_addr_t peer, void *context)
{
    return (struct transfer){.operation = operation, .peer = peer, .context = context};
}

static ssize_t post_message(struct fid_ep *fid, enum ref_operation operation,
                            const struct fi_msg *message, uint64_t flags)
{
    struct transfer transfer = {
        .operation = operation,
        .flags = flags,
        .parts = message->msg_iov,
        .descriptors = message->desc,
        .count = message->iov_count,
        .context = message->context,
        .data = message->data,
        .peer = message->addr,
    };

    return post(fid, &transfer);
}

static ssize_t receive_buffer(struct fid_ep *fid, void *buffer, size_t length, void *descriptor,
                              fi_addr_t peer, void *context)
{
    return post_buffer(fid, plain(REF_RECEIVE, peer, context), buffer, length, descriptor);
}

static ssize_t receive_vector(struct fid_ep *fid, const struct iovec *parts, void **descriptors,
                              size_t count, fi_addr_t peer, void *context)
{
    return post_vector(fid, plain(REF_RECEIVE, peer, context), parts, descriptors, count);
}

static ssize_t receive_message(struct fid_ep *fid, const struct fi_msg *message, uint64_t flags)
{
    return post_message(fid, REF_RECEIVE, message, flags);
}

static ssize_t send_buffer(struct fid_ep *fid, const void *buffer, size_t length, void *descriptor,
                           fi_addr_t peer, void *context)
{
    return post_buffer(fid, plain(REF_SEND, peer, context), buffer, length, descriptor);
}

static ssize_t send_vector(struct fid_ep *fid, const struct iovec *parts, void **descriptors,
                           size_t count, fi_addr_t peer, void *context)
{
    return post_vector(fid, plain(REF_SEND, peer, context), parts, descriptors, count);
}

static ssize_t send_message(struct fid_ep *fid, const struct fi_msg *message, uint64_t flags)
{
    return post_message(fid, REF_SEND, message, flags);
}

static ssize_t send_with_data(struct fid_ep *fid, const void *buffer, size_t length,
                              void *descriptor, uint64_t data, fi_addr_t peer, void *context)
{
    return post_buffer(fid, with_data(plain(REF_SEND, peer, context), data), buffer, length,
                       descriptor);
}

static ssize_t inject(struct fid_ep *fid, const void *buffer, size_t length, fi_addr_t peer)
{
    return post_inject(fid, plain(REF_SEND, peer, NULL), buffer, length);
}

static ssize_t inject_with_data(struct fid_ep *fid, const void *buffer, size_t length,
                                uint64_t data, fi_addr_t peer)
{
    return post_inject(fid, with_data(plain(REF_SEND, peer, NULL), data), buffer, length);
}

struct fi_ops_msg message_ops = {
    .size = sizeof(message_ops),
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
