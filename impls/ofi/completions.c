/* Reading a completion queue. */
#include "impls/ofi/transfer.h"

#include <inttypes.h>
#include <string.h>

/* Every format is a prefix of the error entry, which grows with the API version. */
union entry {
    struct fi_cq_err_entry fields;
    uint8_t room_to_grow[256];
};

static enum pf_opcode opcode_of(uint64_t flags, const struct pf_operation *posted)
{
    if (flags & FI_REMOTE_WRITE)
        return PF_OP_REMOTE_WRITE;
    if (flags & FI_RECV)
        return PF_OP_RECEIVE;
    if (flags & FI_SEND)
        return PF_OP_SEND;
    /* The flags do not tell one atomic from another. */
    if (flags & FI_ATOMIC)
        return posted && posted->opcode == PF_OP_COMPARE_SWAP ? PF_OP_COMPARE_SWAP
                                                              : PF_OP_FETCH_ADD;
    if (flags & FI_WRITE)
        return PF_OP_WRITE;
    return flags & FI_READ ? PF_OP_READ : PF_OP_UNKNOWN;
}

/* Where the provider need not say what completed, an application goes by the context. */
static enum pf_opcode implied_opcode(uint64_t flags, const struct pf_operation *posted)
{
    if (posted)
        return posted->opcode;
    return flags & FI_REMOTE_CQ_DATA ? PF_OP_REMOTE_WRITE : PF_OP_UNKNOWN;
}

static void translate(const struct fi_cq_err_entry *entry, enum fi_cq_format format,
                      struct pf_event *event)
{
    const struct pf_operation *posted = ofi_host->operation_of(entry->op_context);
    const struct ofi_transfer *transfer = posted ? posted->adapter_data : NULL;
    bool terse =
        format == FI_CQ_FORMAT_CONTEXT || (ofi_mode(ofi_party.info) & OFI_NOTIFY_FLAGS_ONLY);

    event->kind = PF_EVENT_COMPLETION;
    event->context = entry->op_context;
    event->opcode = opcode_of(entry->flags, posted);
    if (terse && event->opcode == PF_OP_UNKNOWN)
        event->opcode = implied_opcode(entry->flags, posted);
    if (format == FI_CQ_FORMAT_CONTEXT)
        return;

    ofi_host->fact("flags", "%s", ofi_words(ofi_flags, entry->flags).text);
    event->has_length = event->opcode == PF_OP_RECEIVE || event->opcode == PF_OP_REMOTE_WRITE ||
                        (posted && posted->opcode == PF_OP_RECEIVE);
    event->length = entry->len;
    if (transfer && posted->opcode == PF_OP_RECEIVE && event->opcode != PF_OP_REMOTE_WRITE) {
        event->length -= entry->len < transfer->prefix ? entry->len : transfer->prefix;
        ofi_copy_out(transfer, event->length);
    }
    if (format == FI_CQ_FORMAT_MSG)
        return;

    event->has_data = entry->flags & FI_REMOTE_CQ_DATA;
    event->data = event->has_data ? entry->data : 0;
}

static void trace_entry(const struct fi_cq_err_entry *entry, const struct pf_event *event)
{
    ofi_host->returned("%s, context %p, flags %s, len %zu, data %#" PRIx64, event->status.native,
                       entry->op_context, ofi_words(ofi_flags, entry->flags).text, entry->len,
                       event->data);
}

static void take_error(struct ofi_queue *queue, struct pf_event *event)
{
    union entry entry;

    memset(&entry, 0, sizeof entry);
    ofi_host->trace("fi_cq_readerr(%s)", queue->object.name);
    ssize_t result = fi_cq_readerr(queue->cq, &entry.fields, 0);
    if (result < 0) {
        event->status = ofi_returned(result);
        return;
    }
    event->status = ofi_status(entry.fields.err);
    if (event->status.code == PF_SUCCESS)
        event->status.code = PF_OTHER;
    translate(&entry.fields, FI_CQ_FORMAT_TAGGED, event);
    ofi_host->fact_number("count", result);
    ofi_host->fact_number("err", entry.fields.err);
    ofi_host->fact_number("olen", (int64_t)entry.fields.olen);
    trace_entry(&entry.fields, event);
}

bool ofi_poll_queue(struct ofi_queue *queue, struct pf_event *event)
{
    union entry entry;

    if (!ofi_is_open(&queue->object) || !queue->readable)
        return false;
    memset(&entry, 0, sizeof entry);
    ssize_t result = fi_cq_read(queue->cq, &entry, 1);
    if (result == -FI_EAGAIN || result == 0)
        return false;

    ofi_host->trace("fi_cq_read(%s)", queue->object.name);
    if (result > 0 && ofi_is_buffered() && (entry.fields.flags & (FI_RECV | FI_CLAIM)) == FI_RECV) {
        ofi_host->returned("a buffered message of %zu bytes", entry.fields.len);
        event->kind = PF_EVENT_ASYNC;
        event->status = ofi_claim_message(entry.fields.op_context);
        return ofi_failed(event->status);
    }
    if (result > 0) {
        event->status = ofi_success();
        translate(&entry.fields, queue->format, event);
        trace_entry(&entry.fields, event);
        return true;
    }
    event->kind = PF_EVENT_ASYNC;
    event->status = ofi_returned(result);
    if (result == -FI_EAVAIL)
        take_error(queue, event);
    return true;
}
