/* Reading a completion queue. */
#include "impls/ofi/transfer.h"

#include <string.h>
#include <sys/param.h>

static struct ofi_own_operation *own_operations;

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

/* Providers may give an endpoint's context for an operation that had none: fi_endpoint(3), NOTES.
 */
static const struct pf_operation *identify(void *context, struct pf_event *event)
{
    struct pf_operation *posted = ofi_host->operation_of(context);

    for (struct ofi_endpoint *each = ofi_party.endpoints; each; each = each->next) {
        if (each == context && ofi_failed(event->status)) {
            event->endpoint = each;
            return NULL;
        }
    }
    if (posted && ofi_transfer_of(posted)->heir)
        context = posted = ofi_transfer_of(posted)->heir;
    if (posted && !ofi_transfer_of(posted)->reported) {
        ofi_transfer_of(posted)->reported = true;
        ofi_return_scratch(&ofi_transfer_of(posted)->scratch);
    }
    event->context = context;
    return posted;
}

void ofi_report_source(fi_addr_t source)
{
    for (const struct ofi_endpoint *each = ofi_party.endpoints; each && source != FI_ADDR_NOTAVAIL;
         each = each->next) {
        const struct ofi_zone *zone = each->spec.zone;

        for (const struct ofi_peer *peer = zone->peers; peer; peer = peer->next) {
            if ((peer->user_id ? peer->user_id : peer->address) == source) {
                ofi_host->fact_number("source", peer->ordinal);
                return;
            }
        }
    }
    ofi_host->fact("source", "%s", source == FI_ADDR_NOTAVAIL ? "FI_ADDR_NOTAVAIL" : "unknown");
}

static void report_tag(uint64_t tag)
{
    uint64_t mask = ofi_tag_mask(ofi_party.info);

    ofi_host->fact_number("tag", (int64_t)(tag & mask >> 1));
    ofi_host->fact_number("tag_top", (tag & (mask ^ mask >> 1)) != 0);
    ofi_host->fact_number("tag_ones", (tag & mask) == mask);
}

static void translate(const struct ofi_entry *whole, enum fi_cq_format format,
                      struct pf_event *event)
{
    const struct fi_cq_err_entry *entry = &whole->fields;
    const struct pf_operation *posted = identify(entry->op_context, event);
    bool received = posted && posted->opcode == PF_OP_RECEIVE;
    bool terse =
        format == FI_CQ_FORMAT_CONTEXT || (ofi_mode(ofi_party.info) & OFI_NOTIFY_FLAGS_ONLY);

    event->kind = PF_EVENT_COMPLETION;
    event->opcode = opcode_of(entry->flags, posted);
    if (terse && event->opcode == PF_OP_UNKNOWN)
        event->opcode = implied_opcode(entry->flags, posted);
    if (whole->has_source)
        ofi_report_source(whole->source);
    if (format == FI_CQ_FORMAT_CONTEXT)
        return;

    ofi_host->fact("flags", "%s", ofi_words(ofi_flags, entry->flags).text);
    event->has_length =
        received || event->opcode == PF_OP_RECEIVE || event->opcode == PF_OP_REMOTE_WRITE;
    event->length = entry->len;
    if (received && event->opcode != PF_OP_REMOTE_WRITE) {
        const struct ofi_transfer *transfer = posted->adapter_data;
        size_t payload = entry->len - MIN(entry->len, transfer->prefix);

        /* A success that does not even count its prefix must not read as an empty message. */
        event->length = whole->failed ? payload : entry->len - transfer->prefix;
        ofi_copy_out(transfer, payload);
    }
    if (format == FI_CQ_FORMAT_MSG)
        return;

    event->has_data = entry->flags & FI_REMOTE_CQ_DATA;
    event->data = event->has_data ? entry->data : 0;
    if (format == FI_CQ_FORMAT_TAGGED && received &&
        ((const struct ofi_transfer *)posted->adapter_data)->tagged)
        report_tag(entry->tag);
}

/* A provider need not place all that fits, so the entry is compared with the memory. */
static void report_truncation(const struct fi_cq_err_entry *entry)
{
    struct pf_operation *posted = ofi_host->operation_of(entry->op_context);
    int64_t length = (int64_t)entry->len - (int64_t)ofi_party.info->ep_attr->msg_prefix_size;

    ofi_host->fact_number("olen", (int64_t)entry->olen);
    ofi_host->fact_number("truncated_len", length);
    if (!posted)
        return;
    if (ofi_transfer_of(posted)->heir)
        posted = ofi_transfer_of(posted)->heir;
    int64_t placed = (int64_t)ofi_bytes_placed(ofi_transfer_of(posted));

    ofi_host->fact_number("placed_and_olen", placed + (int64_t)entry->olen);
    ofi_host->fact("len_is", "%s",
                   MAX(length, 0) == placed ? "exact"
                   : entry->len == 0        ? "unset"
                   : length > placed        ? "too-large"
                                            : "too-small");
}

void ofi_add_own_operation(struct ofi_own_operation *own)
{
    own->next = own_operations;
    own_operations = own;
}

/* False if the entry is the adapter's own business. */
static bool report(struct ofi_queue *queue, const struct ofi_entry *entry, struct pf_event *event)
{
    const struct fi_cq_err_entry *fields = &entry->fields;

    event->status = ofi_status(fields->err);
    if (entry->failed && !fields->err)
        event->status.code = PF_OTHER;
    for (struct ofi_own_operation *own = own_operations; own; own = own->next) {
        if (&own->operation == fields->op_context) {
            own->completed(own, entry);
            return false;
        }
    }
    if (!entry->failed && ofi_is_buffered() && (fields->flags & (FI_RECV | FI_CLAIM)) == FI_RECV) {
        event->kind = PF_EVENT_ASYNC;
        event->status = ofi_claim_message(fields->op_context);
        return ofi_failed(event->status);
    }
    if (entry->failed)
        ofi_host->fact_number("err", fields->err);
    if (entry->failed && (fields->flags & FI_WRITE) && !ofi_host->operation_of(fields->op_context))
        queue->orphaned_writes++;
    if (fields->err == FI_ETRUNC) {
        report_truncation(fields);
    } else {
        ofi_host->fact("olen", "none");
        ofi_host->fact("truncated_len", "none");
    }
    translate(entry, entry->failed ? FI_CQ_FORMAT_TAGGED : queue->format, event);
    return true;
}

void ofi_keep_entry(struct ofi_queue *queue, const struct ofi_entry *entry)
{
    struct ofi_entry **last = &queue->backlog;

    while (*last)
        last = &(*last)->next;
    *last = ofi_allocate(sizeof **last);
    **last = *entry;
}

/* Returns what fi_cq_read did, or fi_cq_readerr after it. */
static ssize_t read_entry(struct ofi_queue *queue, struct ofi_entry *entry)
{
    if (queue->backlog) {
        *entry = *queue->backlog;
        queue->backlog = entry->next;
        return 1;
    }
    memset(entry, 0, sizeof *entry);
    entry->has_source = ofi_party.query.wish.caps & FI_SOURCE;
    entry->source = FI_ADDR_NOTAVAIL - 1;
    ofi_expect_entries(queue->format);
    ssize_t result = entry->has_source ? POLL(fi_cq_readfrom, queue->cq, entry, 1, &entry->source)
                                       : POLL(fi_cq_read, queue->cq, entry, 1);
    if (result == -FI_EAGAIN || result == 0)
        return 0;

    if (result != -FI_EAVAIL)
        return result;
    memset(entry, 0, sizeof *entry);
    entry->failed = true;
    result = CALL(fi_cq_readerr, queue->cq, &entry->fields, 0);
    return result < 0 ? result : 1;
}

bool ofi_poll_queue(struct ofi_queue *queue, struct pf_event *event)
{
    struct ofi_entry entry;

    while (ofi_is_open(&queue->object) && queue->readable) {
        ssize_t result = read_entry(queue, &entry);

        if (result == 0)
            break;
        if (result < 0) {
            event->kind = PF_EVENT_ASYNC;
            event->status = ofi_returned(result);
            return true;
        }
        if (report(queue, &entry, event))
            return true;
    }
    return false;
}
