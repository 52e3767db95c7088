/* From a neutral operation to a transfer: its flags, its form of call and its buffers. */
#include "impls/ofi/connection.h"
#include "impls/ofi/transfer.h"

#include <rdma/fi_trigger.h>
#include <string.h>
#include <sys/param.h>

static const uint64_t level_flags[] = {
    [PF_LEVEL_INJECT] = FI_INJECT_COMPLETE,
    [PF_LEVEL_TRANSMIT] = FI_TRANSMIT_COMPLETE,
    [PF_LEVEL_DELIVERY] = FI_DELIVERY_COMPLETE,
    [PF_LEVEL_COMMIT] = FI_COMMIT_COMPLETE,
};

static bool is_message(const struct pf_operation *operation)
{
    return operation->opcode == PF_OP_SEND || operation->opcode == PF_OP_RECEIVE;
}

static uint64_t transmit_flags(const struct pf_operation *operation)
{
    const struct ofi_endpoint *endpoint = operation->endpoint;
    /* Whatever fetches data is delivery-complete by itself: fi_cq(3). */
    bool has_level = operation->opcode == PF_OP_SEND || operation->opcode == PF_OP_WRITE;

    return (has_level ? level_flags[operation->level] : 0) | (operation->inject ? FI_INJECT : 0) |
           (operation->fence ? FI_FENCE : 0) |
           (endpoint->spec.selective && operation->signalled ? FI_COMPLETION : 0);
}

static uint64_t receive_flags(const struct pf_operation *operation)
{
    const struct ofi_endpoint *endpoint = operation->endpoint;

    return endpoint && endpoint->selective_receives && operation->signalled ? FI_COMPLETION : 0;
}

/* The plain and vector calls take the endpoint's default flags, so they serve if those say it. */
static bool defaults_suffice(const struct pf_operation *operation, uint64_t flags)
{
    const struct ofi_endpoint *endpoint = operation->endpoint;

    if (!endpoint)
        return flags == 0;
    bool receives = operation->opcode == PF_OP_RECEIVE;
    uint64_t defaults = receives ? endpoint->receive_flags : endpoint->transmit_flags;
    bool selective = receives ? endpoint->selective_receives : endpoint->spec.selective;

    return !(flags & ~defaults) && !(selective && (defaults & ~flags & FI_COMPLETION));
}

static void set_threshold(void *context, struct fid_cntr *counter, uint64_t threshold)
{
    struct fi_triggered_context2 trigger = {.event_type = FI_TRIGGER_THRESHOLD,
                                            .trigger.threshold = {counter, threshold}};

    memcpy(context, &trigger, sizeof trigger);
}

/* The context becomes one that defers the operation: fi_trigger(3). */
static struct pf_status set_trigger(struct pf_operation *operation)
{
    const struct ofi_endpoint *endpoint = operation->endpoint;

    for (size_t i = 0; endpoint && i < OFI_COUNTED_KINDS; i++) {
        if (!endpoint->counters[i] || !ofi_says("counter", ofi_counted_kinds[i].name))
            continue;
        CALL_VOID(THRESHOLD, set_threshold, (void *)operation, endpoint->counters[i]->cntr,
                  ofi_number("threshold", 0));
        return ofi_success();
    }
    return pf_harness_error("ofi.threshold needs ofi.counter, one of the endpoint's counters");
}

static struct pf_status choose_form(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    bool stray_data = ofi_host->argument("unflagged-data");
    uint64_t flags = 0;
    struct pf_status status = ofi_setting("flags", ofi_flags, &flags);

    flags |=
        operation->opcode == PF_OP_RECEIVE ? receive_flags(operation) : transmit_flags(operation);
    if (ofi_host->argument("threshold") && !ofi_failed(status)) {
        flags |= FI_TRIGGER;
        status = set_trigger(transfer->operation);
    }
    if (transfer->notice || transfer->context != operation)
        flags |= FI_CLAIM;
    transfer->flags = flags | (operation->has_data ? FI_REMOTE_CQ_DATA : 0);

    transfer->data = ofi_number("unflagged-data", operation->data);

    transfer->form = operation->form;
    if (transfer->form == PF_FORM_INJECT)
        return transfer->count > 1 ? pf_harness_error("an inject call takes one range") : status;
    if (transfer->form == PF_FORM_DEFAULT && transfer->count > 1)
        transfer->form = PF_FORM_VECTOR;
    if (!defaults_suffice(operation, flags) || stray_data || transfer->target_count > 1 ||
        (transfer->form == PF_FORM_VECTOR && operation->has_data))
        transfer->form = PF_FORM_MESSAGE;
    return status;
}

static void add_part(struct ofi_transfer *transfer, const struct pf_segment *segment)
{
    transfer->parts[transfer->count] = (struct iovec){segment->address, segment->length};
    transfer->descriptors[transfer->count++] = ofi_descriptor(segment);
}

static void copy_in(const struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    uint8_t *next = (uint8_t *)transfer->scratch.address + transfer->prefix;

    for (size_t i = 0; i < operation->segment_count; i++)
        next = mempcpy(next, operation->segments[i].address, operation->segments[i].length);
}

void ofi_copy_out(const struct ofi_transfer *transfer, size_t length)
{
    const struct pf_operation *operation = transfer->operation;
    const uint8_t *next = (uint8_t *)transfer->scratch.address + transfer->prefix;

    for (size_t i = 0; transfer->copied && i < operation->segment_count; i++) {
        size_t size = MIN(length, operation->segments[i].length);

        memcpy(operation->segments[i].address, next, size);
        next += size;
        length -= size;
    }
}

static size_t count_changed(const uint8_t *bytes, size_t length)
{
    size_t changed = 0;

    for (size_t i = 0; i < length; i++)
        changed += bytes[i] != OFI_DEFAULT_FILL;
    return changed;
}

size_t ofi_bytes_placed(const struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    size_t placed = 0;

    if (transfer->copied)
        return count_changed((uint8_t *)transfer->scratch.address + transfer->prefix,
                             transfer->length);
    for (size_t i = 0; i < operation->segment_count; i++)
        placed += count_changed(operation->segments[i].address, operation->segments[i].length);
    return placed;
}

/* A provider may ask for it in one direction alone: fi_endpoint(3), mode, under each context. */
static bool needs_prefix(const struct pf_operation *operation)
{
    const struct fi_info *info = ofi_party.info;
    uint64_t mode = operation->opcode == PF_OP_SEND ? info->tx_attr->mode : info->rx_attr->mode;

    if (!((info->tx_attr->mode | info->rx_attr->mode) & FI_MSG_PREFIX))
        mode = info->mode;
    return is_message(operation) && (mode & FI_MSG_PREFIX) && info->ep_attr->msg_prefix_size > 0;
}

/* A transfer that is posted again keeps the memory of its first try. */
static struct pf_status ensure_scratch(struct ofi_transfer *transfer, size_t size)
{
    if (transfer->scratch.address)
        return ofi_success();
    return ofi_scratch(transfer->operation, size, &transfer->scratch);
}

/* The prefix is a segment of its own where the call allows one more: fi_getinfo(3), MODE. */
static struct pf_status add_prefix(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    const struct fi_info *info = ofi_party.info;
    size_t limit =
        operation->opcode == PF_OP_SEND ? info->tx_attr->iov_limit : info->rx_attr->iov_limit;

    transfer->prefix = info->ep_attr->msg_prefix_size;
    transfer->copied = operation->form == PF_FORM_INJECT || limit == 1;
    struct pf_status status =
        ensure_scratch(transfer, transfer->prefix + (transfer->copied ? transfer->length : 0));
    if (transfer->copied)
        copy_in(transfer);
    add_part(transfer, &transfer->scratch);
    return status;
}

static struct pf_status gather(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    struct pf_status status = ofi_success();

    transfer->count = 0;
    transfer->length = 0;
    for (size_t i = 0; i < operation->segment_count; i++)
        transfer->length += operation->segments[i].length;
    if (needs_prefix(operation))
        status = add_prefix(transfer);
    for (size_t i = 0; i < operation->segment_count && !transfer->copied; i++) {
        struct pf_segment segment = operation->segments[i];

        if (operation->opcode == PF_OP_READ && !ofi_failed(status))
            status = ofi_admit_read(&segment);
        add_part(transfer, &segment);
    }
    return status;
}

/* The case counts tag bits from both ends, since it cannot know how many there are. */
static uint64_t tag_setting(const char *key)
{
    uint64_t mask = ofi_tag_mask(ofi_party.info);

    return ofi_says(key, "top") ? mask ^ mask >> 1 : ofi_number(key, 0) & mask;
}

static struct pf_status aim_message(struct ofi_transfer *transfer)
{
    const struct pf_value *peek = ofi_host->argument("claim");

    transfer->tagged = ofi_host->argument("tag") && !ofi_says("tag", "none");
    transfer->tag = tag_setting("tag");
    transfer->ignore = tag_setting("ignore");
    if (transfer->operation->tagged) {
        transfer->tagged = true;
        transfer->tag = transfer->operation->tag;
    }
    if (!transfer->tagged && ofi_is_tagged_only(ofi_party.info)) {
        transfer->tagged = true;
        transfer->tag = ofi_plain_tag(ofi_party.info);
    }
    if (peek && peek->kind != PF_KIND_OPERATION)
        return pf_harness_error("ofi.claim: %s is not the label of a peek", peek->text);
    if (peek) {
        transfer->context = peek->object;
        ofi_transfer_of(peek->object)->heir = transfer->operation;
    }
    return ofi_success();
}

static struct pf_status add_target(struct ofi_transfer *transfer, const struct pf_remote *remote,
                                   size_t length)
{
    const struct ofi_endpoint *endpoint = transfer->operation->endpoint;
    struct fi_rma_iov *target = &transfer->targets[transfer->target_count++];

    target->addr = remote->address + ofi_number("add-to-address", 0);
    target->len = length;
    return ofi_remote_key(endpoint->spec.zone, remote, &target->key);
}

static struct pf_status aim_remote(struct ofi_transfer *transfer)
{
    const struct pf_remote *first = &transfer->operation->remote;
    const struct pf_value *more = ofi_host->argument("then");

    transfer->target_count = 0;
    struct pf_status status = add_target(transfer, first, more ? first->length : transfer->length);
    for (; more && !ofi_failed(status); more = more->next) {
        if (!more->remote || transfer->target_count == PF_MAX_SEGMENTS)
            return pf_harness_error("ofi.then takes up to %d ranges of a peer",
                                    PF_MAX_SEGMENTS - 1);
        status = add_target(transfer, more->remote, more->remote->length);
    }
    return status;
}

static struct fid_ep *handle_for(const struct ofi_endpoint *endpoint, enum pf_opcode opcode)
{
    if (ofi_number("alias", false) && ofi_is_open(&endpoint->alias))
        return (struct fid_ep *)endpoint->alias.fid;
    if (opcode == PF_OP_RECEIVE && endpoint->receive_context.fid)
        return (struct fid_ep *)endpoint->receive_context.fid;
    return endpoint->ep;
}

static struct pf_status aim(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    const struct ofi_peer *peer = (const struct ofi_peer *)(uintptr_t)operation->peer;
    struct ofi_endpoint *endpoint = operation->endpoint;
    struct ofi_pool *pool = operation->pool;

    transfer->ep = pool ? pool->context : handle_for(endpoint, operation->opcode);
    if (!transfer->ep)
        return pf_harness_error("libfabric has no endpoint to post to before it accepts a request");
    if (!pool && ofi_host->argument("peer")) {
        peer = ofi_named_peer(endpoint);
        if (!peer)
            return pf_harness_error("ofi.peer: write the number of one of the zone's peers");
    }
    if (operation->opcode == PF_OP_RECEIVE && !ofi_number("directed", operation->directed))
        peer = NULL;
    transfer->peer = peer ? peer->address : FI_ADDR_UNSPEC;
    if (peer && ofi_is_scalable())
        transfer->peer = CALL(fi_rx_addr, peer->address,
                              (int)(ofi_number("context", 0) % OFI_CONTEXTS), OFI_CONTEXT_BITS);
    return is_message(operation) ? aim_message(transfer) : aim_remote(transfer);
}

/* A neutral atomic gives its operands as numbers, and libfabric wants them in memory. */
static struct pf_status describe_atomic(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    const uint64_t operands[] = {operation->operand, operation->compare};
    bool adds = operation->opcode == PF_OP_FETCH_ADD;

    if (!ofi_host->owns(operation->segments[0].address, sizeof *operands))
        return pf_harness_error("an atomic's result lies outside the party's buffers");
    struct pf_status status = ofi_scratch(operation, sizeof operands, &transfer->scratch);

    transfer->atomic = (struct ofi_atomic){
        .family = adds ? OFI_FETCH_ATOMIC : OFI_COMPARE_ATOMIC,
        .op = adds ? FI_SUM : FI_CSWAP,
        .datatype = FI_UINT64,
        .count = 1,
        .element_size = sizeof *operands,
        .operand = transfer->scratch,
        .compare = transfer->scratch,
        .result = operation->segments[0],
    };
    transfer->atomic.compare.address = (uint64_t *)transfer->scratch.address + 1;
    CALL_VOID(memcpy, memcpy, transfer->scratch.address, operands, sizeof operands);
    return status;
}

static struct pf_status prepare_atomic(struct ofi_transfer *transfer)
{
    struct pf_status status = transfer->atomic.count ? ofi_success() : describe_atomic(transfer);
    return ofi_failed(status) ? status : ofi_admit_read(&transfer->atomic.result);
}

ssize_t ofi_call(struct ofi_transfer *transfer)
{
    switch (transfer->operation->opcode) {
    case PF_OP_SEND:
        return transfer->tagged ? ofi_call_tagged_send(transfer) : ofi_call_send(transfer);
    case PF_OP_RECEIVE:
        return transfer->tagged ? ofi_call_tagged_receive(transfer) : ofi_call_receive(transfer);
    case PF_OP_WRITE:
        return ofi_call_write(transfer);
    case PF_OP_READ:
        return ofi_call_read(transfer);
    default:
        return ofi_call_atomic(transfer);
    }
}

struct ofi_transfer *ofi_transfer_of(struct pf_operation *operation)
{
    if (!operation->adapter_data) {
        struct ofi_transfer *transfer = ofi_allocate(sizeof *transfer);

        transfer->operation = operation;
        transfer->context = operation;
        operation->adapter_data = transfer;
    }
    return operation->adapter_data;
}

/* A plain call always names a buffer, and FI_MR_LOCAL wants a valid descriptor for it: fi_mr(3). */
static struct pf_status lend_empty_buffer(struct ofi_transfer *transfer)
{
    if (transfer->count > 0 || transfer->form != PF_FORM_DEFAULT ||
        !ofi_uses_local_keys(ofi_party.info))
        return ofi_success();

    struct pf_status status = ensure_scratch(transfer, 1);
    if (!ofi_failed(status)) {
        transfer->parts[0] = (struct iovec){transfer->scratch.address, 0};
        transfer->descriptors[0] = ofi_descriptor(&transfer->scratch);
    }
    return status;
}

struct pf_status ofi_prepare(struct pf_operation *operation)
{
    struct ofi_transfer *transfer = ofi_transfer_of(operation);
    bool atomic = operation->opcode == PF_OP_FETCH_ADD || operation->opcode == PF_OP_COMPARE_SWAP;
    if (!atomic && (operation->opcode < PF_OP_SEND || operation->opcode > PF_OP_READ))
        return pf_harness_error("libfabric has no such operation");
    struct pf_status status = gather(transfer);

    if (!ofi_failed(status))
        status = aim(transfer);
    if (!ofi_failed(status))
        status = choose_form(transfer);
    if (!ofi_failed(status))
        status = lend_empty_buffer(transfer);
    return ofi_failed(status) || !atomic ? status : prepare_atomic(transfer);
}

struct pf_status ofi_post(struct pf_operation *operation)
{
    struct ofi_transfer *transfer = ofi_transfer_of(operation);
    struct pf_status status = ofi_prepare(operation);

    bool kept = operation->opcode == PF_OP_RECEIVE && ofi_is_buffered() && !transfer->notice;
    if (!ofi_failed(status))
        status = kept ? ofi_keep_receive(transfer) : ofi_returned(ofi_call(transfer));
    if (!ofi_failed(status) && transfer->form == PF_FORM_INJECT)
        ofi_return_scratch(&transfer->scratch);

    /* The list is the caller's again, as one on the stack would be, unless FI_ASYNC_IOV is set. */
    if (!(ofi_mode(ofi_party.info) & FI_ASYNC_IOV)) {
        memset(transfer->parts, 0, sizeof transfer->parts);
        memset(transfer->targets, 0, sizeof transfer->targets);
        memset(transfer->descriptors, 0, sizeof transfer->descriptors);
    }
    return status;
}
