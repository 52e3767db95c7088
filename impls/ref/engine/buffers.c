/* DDP on the way in: which buffer a segment is for, and whether it may go there (RFC 5041 7.1). */
#include <sys/param.h>

#include "impls/ref/engine/stream.h"

/* Tagged buffers */

static enum rdmap_error map_write(struct ref_endpoint *endpoint, uint32_t length,
                                  struct pieces *pieces)
{
    static const enum rdmap_error errors[] = {
        [REF_ALLOWED] = RDMAP_OK,
        [REF_INVALID_KEY] = DDP_INVALID_STAG,
        [REF_WRONG_DOMAIN] = DDP_STAG_NOT_ASSOCIATED,
        [REF_NO_RIGHT] = DDP_INVALID_STAG, /* DDP has no code for a missing right */
        [REF_ADDRESS_WRAPS] = DDP_TO_WRAP,
        [REF_OUT_OF_BOUNDS] = DDP_BASE_OR_BOUNDS,
    };
    const struct ddp_header *header = &endpoint->in.segment.header;
    struct access access = {
        .domain = endpoint->attr.domain,
        .remote = known_as(endpoint),
        .right = REF_REMOTE_WRITE,
        .key = header->stag,
        .address = header->offset + endpoint->in.placed,
        .length = length,
    };

    if (endpoint->attr.denied & access.right)
        return errors[REF_NO_RIGHT];
    return errors[memory_map(endpoint->engine, &access, pieces)];
}

static enum rdmap_error admit_read_response(struct ref_endpoint *endpoint)
{
    const struct segment *segment = &endpoint->in.segment;
    struct entry *read = awaiting_response(endpoint, RDMAP_READ_REQUEST);
    enum rdmap_error error = RDMAP_OK;

    if (!read)
        return RDMAP_UNEXPECTED_OPCODE;
    if (segment->payload_size == 0)
        return RDMAP_OK;
    if (segment->header.stag != sink_stag(read))
        error = DDP_INVALID_STAG;
    else if (segment->payload_size > read_size(read) - read->response_bytes ||
             segment->header.offset > read_size(read) - segment->payload_size)
        error = DDP_BASE_OR_BOUNDS;
    if (error)
        read->failure = REF_BAD_RESPONSE;
    return error;
}

static enum rdmap_error admit_tagged(struct ref_endpoint *endpoint)
{
    const struct segment *segment = &endpoint->in.segment;

    if (segment->header.opcode == RDMAP_READ_RESPONSE)
        return admit_read_response(endpoint);
    /* RFC 5041 5.2: the STag and offset of an empty segment are not checked. */
    return segment->payload_size == 0 ? RDMAP_OK : map_write(endpoint, segment->payload_size, NULL);
}

/* Untagged buffers */

static enum rdmap_error check_fit(const struct segment *segment, uint32_t buffer_size)
{
    if (segment->header.offset > buffer_size)
        return DDP_INVALID_OFFSET;
    return segment->payload_size > buffer_size - segment->header.offset ? DDP_TOO_LONG : RDMAP_OK;
}

static enum rdmap_error admit_send(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;

    if (in->ready_send_due)
        return check_fit(&in->segment, 0);

    enum rdmap_error error = in->receive ? RDMAP_OK : endpoint_take_receive(endpoint);

    if (error || in->held)
        return error;
    if (endpoint->attr.truncates && !check_fit(&in->segment, REF_MAX_MESSAGE))
        return RDMAP_OK;
    error = check_fit(&in->segment, in->receive->length);
    if (error)
        in->receive->failure = REF_TOO_LONG;
    return error;
}

static enum rdmap_error admit_untagged(struct ref_endpoint *endpoint)
{
    const struct segment *segment = &endpoint->in.segment;
    const struct rdmap_usage *usage = &rdmap_usage[segment->header.opcode];
    struct inbound_queue *queue = &endpoint->in.queues[segment->header.queue];

    if (segment->header.queue != usage->queue ||
        (queue->started && queue->opcode != segment->header.opcode))
        return RDMAP_UNEXPECTED_OPCODE;
    /* RFC 5041 5.3: messages are sent in order, and TCP keeps them so. */
    if (segment->header.msn != queue->msn + 1)
        return DDP_MSN_RANGE;
    if (usage->queue == RDMAP_QUEUE_REQUEST && endpoint->in.response_count == REF_MAX_READS)
        return DDP_NO_BUFFER;
    queue->started = true;
    queue->opcode = segment->header.opcode;
    return usage->header_size > 0 ? check_fit(segment, usage->header_size) : admit_send(endpoint);
}

enum rdmap_error buffers_admit(struct ref_endpoint *endpoint)
{
    const struct ddp_header *header = &endpoint->in.segment.header;

    if (header->version != DDP_VERSION)
        return header->tagged ? DDP_TAGGED_VERSION : DDP_UNTAGGED_VERSION;
    if (!header->tagged && header->queue >= RDMAP_QUEUES)
        return DDP_INVALID_QUEUE;
    /* RFC 5040 7.2 */
    if (header->rdmap_version != RDMAP_VERSION)
        return RDMAP_INVALID_VERSION;
    if (header->opcode >= RDMAP_OPCODES || rdmap_usage[header->opcode].tagged != header->tagged)
        return RDMAP_UNEXPECTED_OPCODE;
    return header->tagged ? admit_tagged(endpoint) : admit_untagged(endpoint);
}

/* What lies beyond a truncating receive is dropped. */
static enum rdmap_error map_send(struct ref_endpoint *endpoint, uint32_t offset, uint32_t length,
                                 struct pieces *pieces)
{
    static _Thread_local uint8_t dropped[4096];

    if (offset < endpoint->in.receive->length)
        return entry_map(endpoint, endpoint->in.receive, offset, length, pieces);
    pieces_add(pieces, dropped, MIN(length, sizeof(dropped)));
    return RDMAP_OK;
}

enum rdmap_error buffers_map(struct ref_endpoint *endpoint, uint32_t length, struct pieces *pieces)
{
    struct inbound *in = &endpoint->in;
    const struct ddp_header *header = &in->segment.header;
    uint32_t offset = header->offset + in->placed;

    if (header->opcode == RDMAP_WRITE)
        return map_write(endpoint, length, pieces);
    if (header->opcode == RDMAP_READ_RESPONSE)
        return entry_map(endpoint, awaiting_response(endpoint, RDMAP_READ_REQUEST), offset, length,
                         pieces);
    if (rdmap_usage[header->opcode].header_size == 0)
        return map_send(endpoint, offset, length, pieces);
    pieces_add(pieces, in->queues[header->queue].header + offset, length);
    return RDMAP_OK;
}
