/* From a neutral operation to a transfer: its flags, its form of call and its buffers. */
#include "impls/ofi/transfer.h"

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

/* The plain and vector calls take the endpoint's default flags, so they serve if those say it. */
static struct pf_status choose_form(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    const struct ofi_endpoint *endpoint = operation->endpoint;
    uint64_t extra = transfer->notice ? FI_CLAIM : 0;
    struct pf_status status = ofi_setting("flags", ofi_flags, &extra);
    bool plain = extra == 0;

    if (operation->opcode != PF_OP_RECEIVE) {
        uint64_t flags = transmit_flags(operation);
        uint64_t defaults = endpoint->transmit_flags;

        plain &= !(flags & ~defaults) &&
                 !(endpoint->spec.selective && (defaults & ~flags & FI_COMPLETION));
        transfer->flags = flags | (operation->has_data ? FI_REMOTE_CQ_DATA : 0);
    }
    transfer->flags |= extra;

    transfer->form = operation->form;
    if (transfer->form == PF_FORM_INJECT)
        return status;
    if (transfer->form == PF_FORM_DEFAULT && transfer->count > 1)
        transfer->form = PF_FORM_VECTOR;
    if (!plain || (transfer->form == PF_FORM_VECTOR && operation->has_data))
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

/* The prefix is a segment of its own where the call allows one more: fi_getinfo(3), MODE. */
static struct pf_status add_prefix(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    const struct fi_info *info = ofi_party.info;
    size_t limit =
        operation->opcode == PF_OP_SEND ? info->tx_attr->iov_limit : info->rx_attr->iov_limit;
    struct pf_status status = ofi_success();

    transfer->prefix = info->ep_attr->msg_prefix_size;
    transfer->copied = operation->form == PF_FORM_INJECT || limit == 1;
    if (!transfer->scratch.address)
        status =
            ofi_scratch(operation, transfer->prefix + (transfer->copied ? transfer->length : 0),
                        &transfer->scratch);
    if (transfer->copied && operation->opcode == PF_OP_SEND)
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
    if (is_message(operation) && (ofi_mode(ofi_party.info) & FI_MSG_PREFIX) &&
        ofi_party.info->ep_attr->msg_prefix_size > 0)
        status = add_prefix(transfer);
    for (size_t i = 0; i < operation->segment_count && !transfer->copied; i++)
        add_part(transfer, &operation->segments[i]);
    return status;
}

static struct pf_status aim(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;
    struct ofi_endpoint *endpoint = operation->endpoint;
    struct ofi_pool *pool = operation->pool;

    transfer->ep = pool ? pool->context : endpoint->ep;
    transfer->owner = pool ? pool->object.name : endpoint->object.name;
    if (!transfer->ep)
        return ofi_broken("libfabric has no endpoint to post to before it accepts a request");
    transfer->peer = ofi_party.query.type == FI_EP_MSG || operation->opcode == PF_OP_RECEIVE
                         ? FI_ADDR_UNSPEC
                         : operation->peer;
    if (is_message(operation))
        return ofi_success();
    return ofi_remote_key(endpoint->spec.zone, &operation->remote, &transfer->key);
}

static struct pf_status call(struct ofi_transfer *transfer)
{
    const struct pf_operation *operation = transfer->operation;

    switch (operation->opcode) {
    case PF_OP_SEND:
        return ofi_returned(ofi_call_send(transfer));
    case PF_OP_RECEIVE:
        return ofi_returned(ofi_call_receive(transfer));
    case PF_OP_WRITE:
        return ofi_returned(ofi_call_write(transfer));
    case PF_OP_READ:
        return ofi_returned(ofi_call_read(transfer));
    case PF_OP_FETCH_ADD:
    case PF_OP_COMPARE_SWAP:
        if (!transfer->scratch.address) {
            const uint64_t operands[] = {operation->operand, operation->compare};
            struct pf_status status = ofi_scratch(operation, sizeof operands, &transfer->scratch);

            if (ofi_failed(status))
                return status;
            memcpy(transfer->scratch.address, operands, sizeof operands);
        }
        return ofi_returned(ofi_call_atomic(transfer));
    default:
        return ofi_broken("libfabric has no such operation");
    }
}

struct pf_status ofi_post(struct pf_operation *operation)
{
    if (!operation->adapter_data)
        operation->adapter_data = ofi_allocate(sizeof(struct ofi_transfer));
    struct ofi_transfer *transfer = operation->adapter_data;

    transfer->operation = operation;
    struct pf_status status = aim(transfer);
    if (!ofi_failed(status) && operation->opcode == PF_OP_RECEIVE && ofi_is_buffered() &&
        !transfer->notice)
        return ofi_keep_receive(transfer);
    if (!ofi_failed(status))
        status = gather(transfer);
    if (!ofi_failed(status))
        status = choose_form(transfer);
    if (!ofi_failed(status))
        status = call(transfer);

    /* The list is the caller's again, as one on the stack would be, unless FI_ASYNC_IOV is set. */
    if (!(ofi_mode(ofi_party.info) & FI_ASYNC_IOV)) {
        memset(transfer->parts, 0, sizeof transfer->parts);
        memset(transfer->descriptors, 0, sizeof transfer->descriptors);
    }
    return status;
}
