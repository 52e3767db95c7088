/* The forms of reading and writing: fi_rma(3). */
#include "impls/ref/ofi/transfer.h"

static struct transfer remote(enum ref_operation operation, fi_addr_t peer, uint64_t address,
                              uint64_t key, void *context)
{
    return (struct transfer){
        .operation = operation, .peer = peer, .context = context, .address = address, .key = key};
}

static bool lengths_agree(const struct fi_msg_rma *message)
{
    size_t length = 0;

    for (size_t i = 0; message->msg_iov && i < message->iov_count && i < MAX_SEGMENTS; i++)
        length += message->msg_iov[i].iov_len;
    return length == message->rma_iov->len;
}

static ssize_t post_message(struct fid_ep *fid, enum ref_operation operation,
                            const struct fi_msg_rma *message, uint64_t flags)
{
    if (message->rma_iov_count != 1 || !message->rma_iov || !lengths_agree(message))
        return -FI_EINVAL;

    struct transfer transfer = {
        .operation = operation,
        .flags = flags,
        .parts = message->msg_iov,
        .descriptors = message->desc,
        .count = message->iov_count,
        .context = message->context,
        .data = message->data,
        .peer = message->addr,
        .address = message->rma_iov->addr,
        .key = message->rma_iov->key,
    };

    return post(fid, &transfer);
}

static ssize_t read_buffer(struct fid_ep *fid, void *buffer, size_t length, void *descriptor,
                           fi_addr_t peer, uint64_t address, uint64_t key, void *context)
{
    return post_buffer(fid, remote(REF_READ, peer, address, key, context), buffer, length,
                       descriptor);
}

static ssize_t read_vector(struct fid_ep *fid, const struct iovec *parts, void **descriptors,
                           size_t count, fi_addr_t peer, uint64_t address, uint64_t key,
                           void *context)
{
    return post_vector(fid, remote(REF_READ, peer, address, key, context), parts, descriptors,
                       count);
}

static ssize_t read_message(struct fid_ep *fid, const struct fi_msg_rma *message, uint64_t flags)
{
    return post_message(fid, REF_READ, message, flags);
}

static ssize_t write_buffer(struct fid_ep *fid, const void *buffer, size_t length, void *descriptor,
                            fi_addr_t peer, uint64_t address, uint64_t key, void *context)
{
    return post_buffer(fid, remote(REF_WRITE, peer, address, key, context), buffer, length,
                       descriptor);
}

static ssize_t write_vector(struct fid_ep *fid, const struct iovec *parts, void **descriptors,
                            size_t count, fi_addr_t peer, uint64_t address, uint64_t key,
                            void *context)
{
    return post_vector(fid, remote(REF_WRITE, peer, address, key, context), parts, descriptors,
                       count);
}

static ssize_t write_message(struct fid_ep *fid, const struct fi_msg_rma *message, uint64_t flags)
{
    return post_message(fid, REF_WRITE, message, flags);
}

static ssize_t write_with_data(struct fid_ep *fid, const void *buffer, size_t length,
                               void *descriptor, uint64_t data, fi_addr_t peer, uint64_t address,
                               uint64_t key, void *context)
{
    return post_buffer(fid, with_data(remote(REF_WRITE, peer, address, key, context), data), buffer,
                       length, descriptor);
}

static ssize_t inject(struct fid_ep *fid, const void *buffer, size_t length, fi_addr_t peer,
                      uint64_t address, uint64_t key)
{
    return post_inject(fid, remote(REF_WRITE, peer, address, key, NULL), buffer, length);
}

static ssize_t inject_with_data(struct fid_ep *fid, const void *buffer, size_t length,
                                uint64_t data, fi_addr_t peer, uint64_t address, uint64_t key)
{
    return post_inject(fid, with_data(remote(REF_WRITE, peer, address, key, NULL), data), buffer,
                       length);
}

struct fi_ops_rma rma_ops = {
    .size = sizeof(rma_ops),
    .read = read_buffer,
    .readv = read_vector,
    .readmsg = read_message,
    .write = write_buffer,
    .writev = write_vector,
    .writemsg = write_message,
    .inject = inject,
    .writedata = write_with_data,
    .injectdata = inject_with_data,
};
