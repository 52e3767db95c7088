/* Completions on their way to the caller: they take the normal form, and leave it again. */
#include "impls/faults/ofi/wrap/layer.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct ofi_entry) <= sizeof(((struct fault_completion *)0)->native),
               "it must fit");

/* Of the rows that fit, the first counts. */
static const struct {
    enum pf_opcode opcode;
    uint64_t direction, family;
} operations[] = {{PF_OP_REMOTE_WRITE, FI_REMOTE_WRITE, FI_RMA},
                  {PF_OP_RECEIVE, FI_RECV, FI_MSG},
                  {PF_OP_SEND, FI_SEND, FI_MSG},
                  {PF_OP_WRITE, FI_WRITE, FI_RMA},
                  {PF_OP_READ, FI_READ, FI_RMA},
                  {PF_OP_FETCH_ADD, FI_READ, FI_ATOMIC},
                  {PF_OP_COMPARE_SWAP, FI_READ, FI_ATOMIC}};

enum { OPERATION_COUNT = sizeof(operations) / sizeof(*operations) };

static struct fault_completion decode(const struct ofi_entry *native)
{
    const struct fi_cq_err_entry *entry = &native->entry;
    struct fault_completion completion = {.context = entry->op_context,
                                          .status = entry->err ? PF_OTHER : PF_SUCCESS,
                                          .length = entry->len,
                                          .has_data = entry->flags & FI_REMOTE_CQ_DATA,
                                          .data = entry->data};

    memcpy(completion.native, native, sizeof(*native));
    for (enum pf_code code = PF_AGAIN; code < PF_OTHER; code++)
        if (refusal(code) == -entry->err)
            completion.status = code;
    for (size_t i = 0; i < OPERATION_COUNT && !completion.opcode; i++)
        if ((entry->flags & operations[i].direction) &&
            (!(entry->flags & FI_ATOMIC) || operations[i].family == FI_ATOMIC))
            completion.opcode = operations[i].opcode;
    return completion;
}

/* Only what the hook changed is written back, so that the rest stays the provider's. */
static struct ofi_entry encode(const struct fault_completion *completion)
{
    struct ofi_entry native;

    memcpy(&native, completion->native, sizeof(native));

    struct fi_cq_err_entry *entry = &native.entry;
    struct fault_completion was = decode(&native);

    for (size_t i = 0; i < OPERATION_COUNT; i++)
        if (completion->opcode != was.opcode && completion->opcode == operations[i].opcode)
            entry->flags = operations[i].direction | operations[i].family;
    if (completion->status != was.status)
        entry->err = -refusal(completion->status);
    entry->op_context = completion->context;
    entry->len = completion->length;
    entry->flags = with_flag(entry->flags, FI_REMOTE_CQ_DATA, completion->has_data);
    entry->data = completion->data;
    return native;
}

/* Every format is a prefix of the error entry. */
static size_t entry_size(const struct fault_object *queue)
{
    switch (queue->ofi->format) {
    case FI_CQ_FORMAT_MSG:
        return sizeof(struct fi_cq_msg_entry);
    case FI_CQ_FORMAT_DATA:
        return sizeof(struct fi_cq_data_entry);
    case FI_CQ_FORMAT_TAGGED:
        return sizeof(struct fi_cq_tagged_entry);
    default:
        return sizeof(struct fi_cq_entry);
    }
}

/* The arguments of the four calls that read. */
struct reading {
    void *buffer;
    size_t count;
    bool with_sources, blocks;
    fi_addr_t *sources;
    const void *condition;
    int timeout;
};

static ssize_t real_read(struct fid_cq *cq, struct reading how)
{
    const struct fi_ops_cq *calls = &real(cq)->cq;

    enter_provider();
    if (how.blocks && how.with_sources)
        return leave_provider(
            calls->sreadfrom(cq, how.buffer, how.count, how.sources, how.condition, how.timeout));
    if (how.blocks)
        return leave_provider(calls->sread(cq, how.buffer, how.count, how.condition, how.timeout));
    if (how.with_sources)
        return leave_provider(calls->readfrom(cq, how.buffer, how.count, how.sources));
    return leave_provider(calls->read(cq, how.buffer, how.count));
}

static ssize_t real_read_error(struct fid_cq *cq, struct fi_cq_err_entry *entry, uint64_t flags)
{
    enter_provider();
    return leave_provider(real(cq)->cq.readerr(cq, entry, flags));
}

static void show(struct fault_object *queue, const struct ofi_entry *native)
{
    struct fault_completion completion = decode(native);

    completion.queue = queue;
    on_completion(&completion);
}

/* Makes the caller's own read and shows the hook what came. Returns 0 if anything did. */
static ssize_t pull(struct fault_object *queue, struct reading how)
{
    ssize_t got = real_read(queue->handle, how);
    size_t size = entry_size(queue);

    if (got == -FI_EAVAIL) {
        struct ofi_entry native = {.source = FI_ADDR_NOTAVAIL};

        if (real_read_error(queue->handle, &native.entry, 0) != 1)
            return got;
        show(queue, &native);
        return 0;
    }
    for (ssize_t i = 0; i < got; i++) {
        struct ofi_entry native = {.source = how.sources ? how.sources[i] : FI_ADDR_NOTAVAIL};

        memcpy(&native.entry, (char *)how.buffer + i * size, size);
        show(queue, &native);
    }
    return got > 0 ? 0 : got == 0 ? -FI_EAGAIN : got;
}

static bool error_is_next(const struct fault_object *queue)
{
    const struct fault_completion *oldest = STAILQ_FIRST(&queue->delivered);

    return oldest && encode(oldest).entry.err != 0;
}

static struct ofi_entry take(struct fault_object *queue)
{
    struct fault_completion completion;

    take_delivered(queue, &completion);
    return encode(&completion);
}

static ssize_t read_queue(struct fid_cq *cq, struct reading how)
{
    struct fault_object *queue = object_of(cq);
    size_t size = entry_size(queue);
    size_t count = 0;

    if (called_by_provider() || how.count == 0 || !how.buffer)
        return real_read(cq, how);
    on_poll(queue);
    while (STAILQ_EMPTY(&queue->delivered)) {
        ssize_t status = pull(queue, how);

        if (status != 0)
            return status;
    }
    for (; count < how.count && !STAILQ_EMPTY(&queue->delivered) && !error_is_next(queue);
         count++) {
        struct ofi_entry native = take(queue);

        memcpy((char *)how.buffer + count * size, &native.entry, size);
        if (how.sources)
            how.sources[count] = native.source;
    }
    return count ? (ssize_t)count : -FI_EAVAIL;
}

static ssize_t cq_read(struct fid_cq *cq, void *buffer, size_t count)
{
    return read_queue(cq, (struct reading){.buffer = buffer, .count = count});
}

static ssize_t cq_readfrom(struct fid_cq *cq, void *buffer, size_t count, fi_addr_t *sources)
{
    return read_queue(cq, (struct reading){buffer, count, true, false, sources, NULL, 0});
}

static ssize_t cq_sread(struct fid_cq *cq, void *buffer, size_t count, const void *condition,
                        int timeout)
{
    return read_queue(cq, (struct reading){buffer, count, false, true, NULL, condition, timeout});
}

static ssize_t cq_sreadfrom(struct fid_cq *cq, void *buffer, size_t count, fi_addr_t *sources,
                            const void *condition, int timeout)
{
    return read_queue(cq, (struct reading){buffer, count, true, true, sources, condition, timeout});
}

static ssize_t cq_readerr(struct fid_cq *cq, struct fi_cq_err_entry *entry, uint64_t flags)
{
    struct fault_object *queue = object_of(cq);

    if (called_by_provider() || STAILQ_EMPTY(&queue->delivered))
        return real_read_error(cq, entry, flags);
    if (!error_is_next(queue))
        return -FI_EAGAIN;

    struct ofi_entry native = take(queue);

    /* fi_cq(3), err_data: a caller that gives a buffer gets a copy. */
    if (entry->err_data && entry->err_data_size) {
        size_t size = native.entry.err_data ? native.entry.err_data_size : 0;

        native.entry.err_data_size = size < entry->err_data_size ? size : entry->err_data_size;
        if (size)
            memcpy(entry->err_data, native.entry.err_data, native.entry.err_data_size);
        native.entry.err_data = entry->err_data;
    }
    memcpy(entry, &native,
           FI_VERSION_GE(api_version, FI_VERSION(1, 20)) ? sizeof(native) : sizeof(*entry));
    return 1;
}

const struct ofi_calls queue_calls = {
    .cq = {.read = cq_read,
           .readfrom = cq_readfrom,
           .readerr = cq_readerr,
           .sread = cq_sread,
           .sreadfrom = cq_sreadfrom},
};
