/* The bare calls, for measurements and crowds. */
#include "impls/ofi/transfer.h"

static _Thread_local int last_error;

/* A crowd's own signals may cut a call short, and no page says that they must not. */
static bool is_put_off(ssize_t result)
{
    return result == -FI_EAGAIN || result == -FI_EINTR;
}

static struct pf_status prepare(struct pf_operation *operation)
{
    if (ofi_is_buffered())
        return pf_harness_error("buffered receives cannot be measured");
    ofi_transfer_of(operation)->bare = true;
    return ofi_prepare(operation);
}

static enum pf_code fire(struct pf_operation *operation)
{
    ssize_t result = ofi_call(operation->adapter_data);
    if (result == 0)
        return PF_SUCCESS;
    last_error = (int)-result;
    return is_put_off(result) ? PF_AGAIN : PF_OTHER;
}

static enum pf_code reap(void *queue)
{
    struct fi_cq_tagged_entry entry; /* the largest format */
    ssize_t result = fi_cq_read(((struct ofi_queue *)queue)->cq, &entry, 1);
    return result > 0 ? PF_SUCCESS : result == 0 || result == -FI_EAGAIN ? PF_AGAIN : PF_OTHER;
}

/* Another thread may have taken the error meanwhile. */
static size_t gather_error(struct fid_cq *cq, ssize_t result, struct pf_bare_completion *completion)
{
    struct ofi_entry entry = {0};
    if (result == -FI_EAVAIL)
        result = fi_cq_readerr(cq, &entry.fields, 0);
    if (result == 0 || is_put_off(result))
        return 0;
    last_error = result < 0 ? (int)-result : entry.fields.err ? entry.fields.err : FI_EOTHER;
    *completion = (struct pf_bare_completion){entry.fields.op_context, .failed = true};
    return 1;
}

/* Each format starts as the next smaller one does. */
static size_t gather(void *handle, struct pf_bare_completion *completions, size_t most)
{
    const struct ofi_queue *queue = handle;
    bool has_tag = queue->format == FI_CQ_FORMAT_TAGGED;
    size_t size = has_tag ? sizeof(struct fi_cq_tagged_entry) : sizeof(struct fi_cq_data_entry);
    struct fi_cq_tagged_entry entries[PF_MAX_BATCH];
    ssize_t count = has_tag || queue->format == FI_CQ_FORMAT_DATA
                        ? fi_cq_read(queue->cq, entries, most)
                        : -FI_ENOSYS;
    if (count <= 0)
        return gather_error(queue->cq, count, completions);
    for (size_t i = 0; i < (size_t)count && i < most; i++) {
        const struct fi_cq_data_entry *entry = (const void *)((const char *)entries + i * size);
        completions[i] = (struct pf_bare_completion){
            .context = entry->op_context,
            .remote_write = entry->flags & FI_REMOTE_WRITE,
            .has_data = entry->flags & FI_REMOTE_CQ_DATA,
            .data = entry->data,
            .length = entry->len,
        };
    }
    return (size_t)count < most ? (size_t)count : most;
}

static struct pf_status failure(void)
{
    return ofi_status(last_error);
}

const struct pf_meter ofi_meter = {prepare, fire, reap, gather, failure};
