/*
 * Atomics: fi_atomic(3). RFC 7306 has two, each on one 64-bit word, and both return its old value.
 * So there are a fetching FI_SUM and FI_CSWAP, and no call that does not fetch.
 */
#include "impls/ref/ofi/region.h"
#include "impls/ref/ofi/transfer.h"

/* One of a call's lists of buffers. */
struct words {
    const struct fi_ioc *list;
    void **descriptors;
    size_t count;
};

static int judge(enum fi_datatype type, enum fi_op op, enum fi_op possible, size_t *count)
{
    if ((type != FI_INT64 && type != FI_UINT64) || op != possible)
        return -FI_EOPNOTSUPP;
    *count = 1;
    return 0;
}

int atomic_query(struct fid_domain *fid, enum fi_datatype type, enum fi_op op,
                 struct fi_atomic_attr *attr, uint64_t flags)
{
    (void)fid;
    if (flags & ~(FI_FETCH_ATOMIC | FI_COMPARE_ATOMIC | FI_TAGGED) ||
        (flags & FI_FETCH_ATOMIC && flags & FI_COMPARE_ATOMIC))
        return -FI_EBADFLAGS;
    if (flags != FI_FETCH_ATOMIC && flags != FI_COMPARE_ATOMIC)
        return -FI_EOPNOTSUPP;
    attr->size = sizeof(uint64_t);
    return judge(type, op, flags == FI_FETCH_ATOMIC ? FI_SUM : FI_CSWAP, &attr->count);
}

static int check_one_word(struct words words)
{
    if (words.count != 1 || !words.list || !words.list->addr || words.list->count == 0)
        return -FI_EINVAL;
    return words.list->count > 1 ? -FI_EMSGSIZE : 0;
}

/* The value travels in the request, but FI_MR_LOCAL wants its buffer registered all the same. */
static int find_word(const struct fid_ep *fid, const struct transfer *transfer, struct words words,
                     const void **word)
{
    LOCKED;
    const struct handle *handle = (const struct handle *)fid;
    uint64_t flags = transfer->with_defaults ? handle->transmit_flags : transfer->flags;
    int error = check_one_word(words);

    if (!error && handle->endpoint->domain->mr_mode & FI_MR_LOCAL && !(flags & FI_INJECT))
        error = region_locate(handle->endpoint, words.descriptors ? *words.descriptors : NULL,
                              (struct iovec){words.list->addr, sizeof(uint64_t)}, FI_WRITE,
                              &(struct ref_segment){0});
    if (!error)
        *word = words.list->addr;
    return error;
}

/* `compare` is null for a fetch. Flags are the endpoint's defaults if `flags` is null. */
static ssize_t post_atomic(struct fid_ep *fid, const struct fi_msg_atomic *message,
                           const struct words *compare, struct words result, const uint64_t *flags)
{
    struct words operand = {message->msg_iov, message->desc, message->iov_count};
    struct transfer transfer = {
        .operation = compare ? REF_COMPARE_SWAP : REF_FETCH_ADD,
        .flags = flags ? *flags : 0,
        .with_defaults = !flags,
        .descriptors = result.descriptors,
        .count = 1,
        .context = message->context,
        .peer = message->addr,
    };
    int error = judge(message->datatype, message->op, compare ? FI_CSWAP : FI_SUM, &(size_t){0});

    if (!error)
        error = check_one_word(result);
    if (!error)
        error = find_word(fid, &transfer, operand, &transfer.operand);
    if (!error && compare)
        error = find_word(fid, &transfer, *compare, &transfer.compare);
    if (error)
        return error;
    if (message->rma_iov_count != 1 || !message->rma_iov || message->rma_iov->count != 1)
        return -FI_EINVAL;

    struct iovec part = {result.list->addr, sizeof(uint64_t)};

    transfer.parts = &part;
    transfer.address = message->rma_iov->addr;
    transfer.key = message->rma_iov->key;
    return post(fid, &transfer);
}

static ssize_t fetch_message(struct fid_ep *fid, const struct fi_msg_atomic *message,
                             struct fi_ioc *results, void **result_descriptors, size_t result_count,
                             uint64_t flags)
{
    return post_atomic(fid, message, NULL,
                       (struct words){results, result_descriptors, result_count}, &flags);
}

static ssize_t fetch_vector(struct fid_ep *fid, const struct fi_ioc *operands, void **descriptors,
                            size_t count, struct fi_ioc *results, void **result_descriptors,
                            size_t result_count, fi_addr_t peer, uint64_t address, uint64_t key,
                            enum fi_datatype type, enum fi_op op, void *context)
{
    struct fi_rma_ioc target = {address, 1, key};
    struct fi_msg_atomic message = {operands, descriptors, count, peer,    &target,
                                    1,        type,        op,    context, 0};

    return post_atomic(fid, &message, NULL,
                       (struct words){results, result_descriptors, result_count}, NULL);
}

static ssize_t fetch_buffer(struct fid_ep *fid, const void *operand, size_t count, void *descriptor,
                            void *result, void *result_descriptor, fi_addr_t peer, uint64_t address,
                            uint64_t key, enum fi_datatype type, enum fi_op op, void *context)
{
    return fetch_vector(fid, &(struct fi_ioc){(void *)operand, count}, &descriptor, 1,
                        &(struct fi_ioc){result, count}, &result_descriptor, 1, peer, address, key,
                        type, op, context);
}

static ssize_t compare_message(struct fid_ep *fid, const struct fi_msg_atomic *message,
                               const struct fi_ioc *compares, void **compare_descriptors,
                               size_t compare_count, struct fi_ioc *results,
                               void **result_descriptors, size_t result_count, uint64_t flags)
{
    return post_atomic(fid, message, &(struct words){compares, compare_descriptors, compare_count},
                       (struct words){results, result_descriptors, result_count}, &flags);
}

static ssize_t compare_vector(struct fid_ep *fid, const struct fi_ioc *operands, void **descriptors,
                              size_t count, const struct fi_ioc *compares,
                              void **compare_descriptors, size_t compare_count,
                              struct fi_ioc *results, void **result_descriptors,
                              size_t result_count, fi_addr_t peer, uint64_t address, uint64_t key,
                              enum fi_datatype type, enum fi_op op, void *context)
{
    struct fi_rma_ioc target = {address, 1, key};
    struct fi_msg_atomic message = {operands, descriptors, count, peer,    &target,
                                    1,        type,        op,    context, 0};

    return post_atomic(fid, &message, &(struct words){compares, compare_descriptors, compare_count},
                       (struct words){results, result_descriptors, result_count}, NULL);
}

static ssize_t compare_buffer(struct fid_ep *fid, const void *operand, size_t count,
                              void *descriptor, const void *compare, void *compare_descriptor,
                              void *result, void *result_descriptor, fi_addr_t peer,
                              uint64_t address, uint64_t key, enum fi_datatype type, enum fi_op op,
                              void *context)
{
    return compare_vector(fid, &(struct fi_ioc){(void *)operand, count}, &descriptor, 1,
                          &(struct fi_ioc){(void *)compare, count}, &compare_descriptor, 1,
                          &(struct fi_ioc){result, count}, &result_descriptor, 1, peer, address,
                          key, type, op, context);
}

static int fetch_is_valid(struct fid_ep *fid, enum fi_datatype type, enum fi_op op, size_t *count)
{
    (void)fid;
    return judge(type, op, FI_SUM, count);
}

static int compare_is_valid(struct fid_ep *fid, enum fi_datatype type, enum fi_op op, size_t *count)
{
    (void)fid;
    return judge(type, op, FI_CSWAP, count);
}

static ssize_t not_fetching(void)
{
    return -FI_EOPNOTSUPP;
}

struct fi_ops_atomic atomic_ops = {
    .size = sizeof(atomic_ops),
    .write = (void *)not_fetching,
    .writev = (void *)not_fetching,
    .writemsg = (void *)not_fetching,
    .inject = (void *)not_fetching,
    .readwrite = fetch_buffer,
    .readwritev = fetch_vector,
    .readwritemsg = fetch_message,
    .compwrite = compare_buffer,
    .compwritev = compare_vector,
    .compwritemsg = compare_message,
    .writevalid = (void *)not_fetching,
    .readwritevalid = fetch_is_valid,
    .compwritevalid = compare_is_valid,
};
