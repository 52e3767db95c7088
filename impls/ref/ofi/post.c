/* From a transfer to the engine's work, with every check that the endpoint's modes call for. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/rdm/rdm.h"
#include "impls/ref/ofi/region.h"
#include "impls/ref/ofi/transfer.h"

#define TRANSMIT_FLAGS (TRANSMIT_DEFAULTS | FI_MORE | FI_FENCE | FI_TRIGGER)

enum { PREFIX_FILLER = 0xF1 };

static const struct usage {
    uint64_t kind; /* the capabilities that it needs, and its completion's flags */
    uint64_t flags;
} usages[] = {
    [REF_RECEIVE] = {FI_MSG | FI_RECV, RECEIVE_DEFAULTS | FI_MORE},
    [REF_SEND] = {FI_MSG | FI_SEND, TRANSMIT_FLAGS | FI_REMOTE_CQ_DATA},
    [REF_WRITE] = {FI_RMA | FI_WRITE, TRANSMIT_FLAGS | FI_REMOTE_CQ_DATA},
    [REF_READ] = {FI_RMA | FI_READ, TRANSMIT_FLAGS},
    [REF_FETCH_ADD] = {FI_ATOMIC | FI_READ, TRANSMIT_FLAGS},
    [REF_COMPARE_SWAP] = {FI_ATOMIC | FI_READ, TRANSMIT_FLAGS},
};

static struct usage usage_of(const struct endpoint *endpoint, const struct transfer *transfer)
{
    struct usage usage = usages[transfer->operation];

    if (transfer->tagged)
        usage.kind ^= FI_MSG | FI_TAGGED;
    if (transfer->tagged && usage.kind & FI_RECV)
        usage.flags |= FI_PEEK | FI_CLAIM | FI_DISCARD;
    if (transfer->tagged || !(endpoint->caps & FI_MULTI_RECV))
        usage.flags &= ~FI_MULTI_RECV;
    return usage;
}

static bool sends_bytes(const struct transfer *transfer)
{
    return transfer->operation == REF_SEND || transfer->operation == REF_WRITE;
}

static bool is_injected(const struct transfer *transfer)
{
    return sends_bytes(transfer) && transfer->flags & FI_INJECT;
}

static int check(const struct endpoint *endpoint, const struct transfer *transfer)
{
    struct usage usage = usage_of(endpoint, transfer);
    bool is_receive = transfer->operation == REF_RECEIVE;

    if (endpoint->domain->fabric->settings.habits & NO_WRITEDATA &&
        transfer->operation == REF_WRITE && transfer->flags & FI_REMOTE_CQ_DATA)
        return -FI_ENOSYS;
    if ((endpoint->caps & usage.kind) != usage.kind || (is_receive && endpoint->shared))
        return -FI_EOPNOTSUPP;
    if (endpoint->state < (is_receive || endpoint->port ? ENABLED : CONNECTED))
        return -FI_EOPBADSTATE;
    if (transfer->flags & ~usage.flags)
        return -FI_EBADFLAGS;
    if (transfer->count > MAX_SEGMENTS || (transfer->count > 0 && !transfer->parts))
        return -FI_EINVAL;
    /* An STag has 32 bits, and the rest of a longer key must not be dropped in silence. */
    return transfer->key > UINT32_MAX ? -FI_EINVAL : 0;
}

static bool needs_descriptors(const struct endpoint *endpoint, const struct transfer *transfer)
{
    return endpoint->domain->mr_mode & FI_MR_LOCAL && !is_injected(transfer);
}

/* Fills in `segments`, without the prefix, and returns their length or an error. */
static ssize_t gather(const struct endpoint *endpoint, const struct transfer *transfer,
                      size_t prefix, struct ref_segment *segments)
{
    uint64_t access = usages[transfer->operation].kind & (FI_SEND | FI_RECV | FI_READ | FI_WRITE);
    size_t length = 0;

    if (prefix > 0 && (transfer->count == 0 || transfer->parts->iov_len < prefix))
        return -FI_EINVAL;
    for (size_t i = 0; i < transfer->count; i++, prefix = 0) {
        struct iovec part = transfer->parts[i];
        const void *descriptor = transfer->descriptors ? transfer->descriptors[i] : NULL;
        size_t size = part.iov_len - prefix;

        /* A receive may be longer than any message. */
        if (size > REF_MAX_MESSAGE - length && transfer->operation != REF_RECEIVE)
            return -FI_EMSGSIZE;
        size = MIN(size, REF_MAX_MESSAGE - length);
        segments[i] = (struct ref_segment){.address = (uintptr_t)part.iov_base, .length = size};
        if (part.iov_len > 0 && !part.iov_base)
            return -FI_EINVAL;
        if (part.iov_len > 0 && needs_descriptors(endpoint, transfer)) {
            int error = region_locate(endpoint, descriptor, part, access, &segments[i]);

            if (error)
                return error;
        }
        segments[i].address += prefix;
        length += size;
    }
    if (transfer->operation == REF_SEND && endpoint->domain->fabric->settings.direct &&
        length > MAX_DIRECT_SEND)
        return -FI_EMSGSIZE;
    return is_injected(transfer) && length > MAX_INJECT ? -FI_EMSGSIZE : (ssize_t)length;
}

/*
 * iWARP acknowledges nothing, so every level above FI_INJECT_COMPLETE takes a round trip. The
 * target may put off an atomic like a read, so the orders after a write hold for it only with a
 * fence.
 */
static unsigned work_flags(const struct endpoint *endpoint, const struct transfer *transfer)
{
    bool fenced = transfer->flags & FI_FENCE || (endpoint->after_atomic && sends_bytes(transfer));

    return (needs_descriptors(endpoint, transfer) ? 0 : REF_UNREGISTERED) |
           (is_injected(transfer) ? REF_INLINE : 0) |
           (transfer->flags & FI_REMOTE_CQ_DATA ? REF_WITH_DATA : 0) | (fenced ? REF_FENCE : 0) |
           (sends_bytes(transfer) && transfer->flags & ACKNOWLEDGED_LEVELS ? REF_DELIVERED : 0);
}

static int give_to_engine(struct endpoint *endpoint, const struct ref_work *work)
{
    int error = endpoint->pool ? ref_receive_queue_post(endpoint->pool, work)
                               : ref_post(endpoint->stream, work);

    if (!error && usages[work->operation].kind & FI_ATOMIC)
        endpoint->after_atomic = true;
    else if (!error && work->flags & REF_FENCE)
        endpoint->after_atomic = false;
    return error;
}

int submit(struct endpoint *endpoint, const struct transfer *transfer,
           const struct ref_segment *segments, struct operation *operation)
{
    struct ref_work work = {
        .operation = transfer->operation,
        .flags = work_flags(endpoint, transfer),
        .segments = segments,
        .segment_count = transfer->count,
        .remote_key = transfer->key,
        .remote_address = transfer->address,
        .data = transfer->data,
        .context = operation,
    };

    if (transfer->operand)
        memcpy(&work.operand, transfer->operand, sizeof(work.operand));
    if (transfer->compare)
        memcpy(&work.compare, transfer->compare, sizeof(work.compare));
    return endpoint->matcher ? rdm_post(endpoint, transfer, &work, operation)
                             : give_to_engine(endpoint, &work);
}

/* `trigger` is null unless the transfer is to wait for it. */
static ssize_t start(struct endpoint *endpoint, const struct transfer *transfer,
                     struct trigger *trigger)
{
    uint64_t kind = usage_of(endpoint, transfer).kind;
    bool has_prefix = kind & (FI_MSG | FI_TAGGED) && !(transfer->flags & ONLY_LOOKS);
    size_t prefix = has_prefix ? prefix_size(endpoint) : 0;
    struct ref_segment segments[MAX_SEGMENTS];
    struct operation *operation;
    ssize_t length = gather(endpoint, transfer, prefix, segments);

    if (length < 0)
        return length;

    int error = operation_begin(endpoint, transfer, kind, length, &operation);

    /* A caller that tries again without reading a queue must still get on. */
    if (error == -FI_EAGAIN)
        ref_engine_progress(endpoint->domain->fabric->engine);
    if (error)
        return error;
    if (prefix > 0)
        memset(transfer->parts->iov_base, PREFIX_FILLER, prefix);
    if (trigger)
        trigger_arm(trigger, endpoint, segments, operation);
    else
        error = submit(endpoint, transfer, segments, operation);
    if (error)
        operation_abandon(operation);
    return error;
}

ssize_t post(struct fid_ep *fid, const struct transfer *transfer)
{
    LOCKED;
    const struct handle *handle = (const struct handle *)fid;
    struct transfer whole = *transfer;

    if (transfer->with_defaults)
        whole.flags |=
            transfer->operation == REF_RECEIVE ? handle->receive_flags : handle->transmit_flags;
    if (transfer->with_defaults && transfer->tagged)
        whole.flags &= ~FI_MULTI_RECV;
    if (transfer->silent)
        whole.flags |= FI_INJECT;

    struct trigger *trigger = NULL;
    ssize_t error = check(handle->endpoint, &whole);

    if (!error && whole.flags & FI_TRIGGER)
        error = trigger_create(handle->endpoint, &whole, &trigger);
    if (!error)
        error = start(handle->endpoint, &whole, trigger);
    if (error)
        free(trigger);
    return error;
}

ssize_t post_vector(struct fid_ep *fid, struct transfer transfer, const struct iovec *parts,
                    void **descriptors, size_t count)
{
    transfer.with_defaults = !transfer.silent;
    transfer.parts = parts;
    transfer.descriptors = descriptors;
    transfer.count = count;
    return post(fid, &transfer);
}

ssize_t post_buffer(struct fid_ep *fid, struct transfer transfer, const void *buffer, size_t length,
                    void *descriptor)
{
    return post_vector(fid, transfer, &(struct iovec){(void *)buffer, length}, &descriptor, 1);
}

ssize_t post_inject(struct fid_ep *fid, struct transfer transfer, const void *buffer, size_t length)
{
    transfer.silent = true;
    return post_buffer(fid, transfer, buffer, length, NULL);
}
