/* RDMAP on the way in: what a message does once it is placed (RFC 5040 5, RFC 7306 5 and 6). */
#include <stdlib.h>

#include "impls/ref/engine/stream.h"

/* Sends and immediate data */

static enum rdmap_error invalidate(struct ref_endpoint *endpoint, uint32_t key)
{
    struct ref_region *region = ref_region_find(endpoint->engine, endpoint->attr.domain, key);

    if (!region)
        return RDMAP_INVALID_STAG;
    if (region->attr.domain != endpoint->attr.domain ||
        (region->attr.endpoint && region->attr.endpoint != known_as(endpoint)))
        return RDMAP_STAG_NOT_ASSOCIATED;
    if (!(region->attr.access & REF_REMOTE_INVALIDATE) || region->attr.disabled)
        return RDMAP_CANNOT_INVALIDATE;
    region->attr.disabled = true;
    return RDMAP_OK;
}

static enum rdmap_error deliver_send(struct ref_endpoint *endpoint, uint32_t size)
{
    struct inbound *in = &endpoint->in;
    const struct rdmap_usage *usage = &rdmap_usage[in->segment.header.opcode];
    struct ref_completion completion = {
        .length = size,
        .solicited = usage->solicited,
        .has_data = in->has_data,
        .data = in->has_data ? in->data : 0,
        .has_invalidated = usage->invalidates,
        .invalidated_key = usage->invalidates ? in->segment.header.stag : 0,
    };

    if (in->ready_send_due) {
        in->ready_send_due = false;
        return RDMAP_OK;
    }
    if (size > in->receive->length) {
        in->receive->failure = REF_TOO_LONG;
        return DDP_TOO_LONG;
    }

    enum rdmap_error error =
        usage->invalidates ? invalidate(endpoint, completion.invalidated_key) : RDMAP_OK;

    if (error)
        return error;
    in->has_data = false;
    endpoint_complete_receive(endpoint, &completion);
    return RDMAP_OK;
}

static enum rdmap_error deliver_immediate(struct ref_endpoint *endpoint, const uint8_t *header)
{
    struct inbound *in = &endpoint->in;
    struct rdmap_immediate immediate = rdmap_decode_immediate(header);
    struct ref_completion completion = {
        .length = immediate.write_length,
        .solicited = rdmap_usage[in->segment.header.opcode].solicited,
        .is_write = true,
        .has_data = true,
        .data = immediate.value,
    };

    if (immediate.for_next_send) {
        in->has_data = true;
        in->data = immediate.value;
        return RDMAP_OK;
    }
    /* The write may be a commit, which nobody must hear of before it is persistent. */
    if (!memory_sync(endpoint->engine, endpoint->attr.domain))
        return RDMAP_LOCAL_CATASTROPHIC;

    enum rdmap_error error =
        endpoint->attr.write_data_takes_receive ? endpoint_take_receive(endpoint) : RDMAP_OK;

    if (!error && !in->held)
        endpoint_complete_receive(endpoint, &completion);
    return error;
}

/* The peer's Reads and atomics. They are judged now, so that nothing behind a bad one is placed. */

static enum rdmap_error queue_response(struct ref_endpoint *endpoint, const struct response *judged,
                                       uint32_t length)
{
    enum rdmap_error error = response_map(endpoint, judged, 0, length, NULL);

    if (error)
        return error;

    struct response *response = malloc(sizeof(*response));

    if (!response)
        return RDMAP_LOCAL_CATASTROPHIC;
    *response = *judged;
    STAILQ_INSERT_TAIL(&endpoint->in.responses, response, link);
    endpoint->in.response_count++;
    return RDMAP_OK;
}

static enum rdmap_error deliver_read_request(struct ref_endpoint *endpoint, const uint8_t *header)
{
    struct response response = {.request = endpoint->in.segment, .read = rdmap_decode_read(header)};

    return queue_response(endpoint, &response, response.read.size);
}

static enum rdmap_error deliver_atomic_request(struct ref_endpoint *endpoint, const uint8_t *header)
{
    struct response response = {.request = endpoint->in.segment,
                                .atomic = rdmap_decode_atomic(header)};

    if (response.atomic.opcode != RDMAP_FETCH_ADD && response.atomic.opcode != RDMAP_COMPARE_SWAP)
        return RDMAP_UNEXPECTED_OPCODE;
    /* RFC 7306 8.2 */
    if (response.atomic.offset % sizeof(uint64_t) != 0)
        return RDMAP_STREAM_CATASTROPHIC;
    return queue_response(endpoint, &response, sizeof(uint64_t));
}

/* Responses. They come in the order of the requests, and all requests before have completed. */

struct entry *awaiting_response(const struct ref_endpoint *endpoint, enum rdmap_opcode request)
{
    struct entry *oldest = STAILQ_FIRST(&endpoint->requests);

    if (!oldest || !oldest->awaits_response)
        return NULL;
    return oldest->messages[oldest->message_count - 1] == request ? oldest : NULL;
}

static enum rdmap_error answered(struct ref_endpoint *endpoint, struct entry *entry)
{
    entry->awaits_response = false;
    endpoint->out.reads_in_flight--;
    endpoint_complete_requests(endpoint);
    return RDMAP_OK;
}

static enum rdmap_error answered_wrongly(struct entry *entry)
{
    entry->failure = REF_BAD_RESPONSE;
    return RDMAP_STREAM_CATASTROPHIC;
}

static enum rdmap_error deliver_read_response(struct ref_endpoint *endpoint)
{
    struct entry *read = awaiting_response(endpoint, RDMAP_READ_REQUEST);

    read->response_bytes += endpoint->in.segment.payload_size;
    if (!endpoint->in.segment.header.last)
        return RDMAP_OK;
    return read->response_bytes == read_size(read) ? answered(endpoint, read)
                                                   : answered_wrongly(read);
}

static enum rdmap_error deliver_atomic_response(struct ref_endpoint *endpoint,
                                                const uint8_t *header)
{
    struct rdmap_atomic_response response = rdmap_decode_atomic_response(header);
    struct entry *atomic = awaiting_response(endpoint, RDMAP_ATOMIC_REQUEST);
    struct iovec list[sizeof(uint64_t)];
    struct pieces result = {.list = list, .capacity = sizeof(uint64_t)};

    if (!atomic)
        return RDMAP_UNEXPECTED_OPCODE;
    if (response.identifier != atomic->msn[RDMAP_QUEUE_REQUEST])
        return answered_wrongly(atomic);

    enum rdmap_error error = entry_map(endpoint, atomic, 0, sizeof(uint64_t), &result);

    if (error)
        return error;
    pieces_scatter(&result, (const uint8_t *)&response.original);
    return answered(endpoint, atomic);
}

/* Terminate */

static bool is_culprit(const struct entry *entry, const struct rdmap_terminate *terminate)
{
    const struct ddp_header *segment = &terminate->segment;

    if (terminate->has_read)
        return entry->awaits_response && sink_stag(entry) == terminate->read.sink_stag;
    if (!terminate->has_segment)
        return false;
    if (!segment->tagged)
        return segment->queue < RDMAP_QUEUES && segment->msn != 0 &&
               entry->msn[segment->queue] == segment->msn;
    return segment->opcode == RDMAP_WRITE && entry->work.operation == REF_WRITE &&
           entry->work.remote_key == segment->stag &&
           segment->offset - entry->work.remote_address < entry->length;
}

static enum ref_status status_of(enum rdmap_error error)
{
    if (rdmap_is_protection_error(error))
        return REF_REMOTE_ACCESS;
    return error == DDP_NO_BUFFER ? REF_REMOTE_NOT_READY : REF_REMOTE_ERROR;
}

/* The request to blame may have completed already. Then all that remain are merely flushed. */
static void deliver_terminate(struct ref_endpoint *endpoint, const uint8_t *header, uint32_t size)
{
    struct rdmap_terminate terminate = rdmap_decode_terminate(header, size);
    struct entry *entry;

    STAILQ_FOREACH (entry, &endpoint->requests, link) {
        if (is_culprit(entry, &terminate)) {
            entry->failure = status_of(terminate.error);
            break;
        }
        if (entry == endpoint->unsent)
            break;
    }
    stream_end(endpoint, REF_BROKEN);
}

static enum rdmap_error deliver_untagged(struct ref_endpoint *endpoint, enum rdmap_opcode opcode,
                                         const uint8_t *header, uint32_t size)
{
    if (opcode == RDMAP_TERMINATE) {
        deliver_terminate(endpoint, header, size);
        return RDMAP_OK;
    }
    if (rdmap_usage[opcode].header_size == 0)
        return deliver_send(endpoint, size);
    if (size != rdmap_usage[opcode].header_size)
        return RDMAP_STREAM_CATASTROPHIC;
    switch (opcode) {
    case RDMAP_READ_REQUEST:
        return deliver_read_request(endpoint, header);
    case RDMAP_ATOMIC_REQUEST:
        return deliver_atomic_request(endpoint, header);
    case RDMAP_ATOMIC_RESPONSE:
        return deliver_atomic_response(endpoint, header);
    default:
        return deliver_immediate(endpoint, header);
    }
}

enum rdmap_error deliver(struct ref_endpoint *endpoint)
{
    const struct segment *segment = &endpoint->in.segment;

    if (segment->header.opcode == RDMAP_READ_RESPONSE)
        return deliver_read_response(endpoint);
    /* RFC 5040 5.1: the consumer is not told of a Write. */
    if (segment->header.tagged || !segment->header.last)
        return RDMAP_OK;

    struct inbound_queue *queue = &endpoint->in.queues[segment->header.queue];
    enum rdmap_error error = deliver_untagged(endpoint, queue->opcode, queue->header,
                                              segment->header.offset + segment->payload_size);

    if (!endpoint->in.held) {
        queue->started = false;
        queue->msn++;
    }
    return error;
}
