/* RDMAP on the way out: turns requests and the peer's Reads and atomics into messages. */
#include <stdlib.h>
#include <string.h>

#include "impls/ref/engine/stream.h"

static struct message *begin(struct ref_endpoint *endpoint, enum rdmap_opcode opcode)
{
    struct message *message = &endpoint->out.message;

    *message = (struct message){.active = true, .first = rdmap_ddp_header(opcode)};
    if (!message->first.tagged)
        message->first.msn = ++endpoint->out.msn[message->first.queue];
    return message;
}

/* Responses */

enum rdmap_error response_map(struct ref_endpoint *endpoint, const struct response *response,
                              uint32_t offset, uint32_t length, struct pieces *pieces)
{
    static const enum rdmap_error errors[] = {
        [REF_ALLOWED] = RDMAP_OK,
        [REF_INVALID_KEY] = RDMAP_INVALID_STAG,
        [REF_WRONG_DOMAIN] = RDMAP_STAG_NOT_ASSOCIATED,
        [REF_NO_RIGHT] = RDMAP_ACCESS_RIGHTS,
        [REF_ADDRESS_WRAPS] = RDMAP_TO_WRAP,
        [REF_OUT_OF_BOUNDS] = RDMAP_BASE_OR_BOUNDS,
    };
    bool is_read = response->request.header.opcode == RDMAP_READ_REQUEST;
    struct access access = {
        .domain = endpoint->attr.domain,
        .remote = known_as(endpoint),
        .right = is_read ? REF_REMOTE_READ : REF_REMOTE_ATOMIC,
        .key = is_read ? response->read.source_stag : response->atomic.stag,
        .address = (is_read ? response->read.source_offset : response->atomic.offset) + offset,
        .length = length,
    };

    /* RFC 5040 5.2.1: a zero-length Read is not validated. */
    if (length == 0)
        return RDMAP_OK;
    if (endpoint->attr.denied & access.right)
        return errors[REF_NO_RIGHT];
    return errors[memory_map(endpoint->engine, &access, pieces)];
}

static enum rdmap_error begin_read_response(struct ref_endpoint *endpoint,
                                            const struct response *response)
{
    struct message *message = begin(endpoint, RDMAP_READ_RESPONSE);

    message->first.stag = response->read.sink_stag;
    message->first.offset = response->read.sink_offset;
    message->size = response->read.size;
    if (message->size == 0 && !memory_sync(endpoint->engine, endpoint->attr.domain))
        return RDMAP_LOCAL_CATASTROPHIC;
    return RDMAP_OK;
}

/* The operation happens here, after the Reads that came before it have been served. */
static enum rdmap_error begin_atomic_response(struct ref_endpoint *endpoint,
                                              const struct response *response)
{
    struct iovec list[sizeof(uint64_t)];
    struct pieces word = {.list = list, .capacity = sizeof(uint64_t)};
    struct rdmap_atomic_response answer = {.identifier = response->atomic.identifier};
    enum rdmap_error error = response_map(endpoint, response, 0, sizeof(uint64_t), &word);

    if (error)
        return error;
    pieces_gather(&word, (uint8_t *)&answer.original);

    uint64_t result = rdmap_atomic_result(&response->atomic, answer.original);
    struct message *message = begin(endpoint, RDMAP_ATOMIC_RESPONSE);

    if (result != answer.original)
        pieces_scatter(&word, (const uint8_t *)&result);
    message->size = rdmap_encode_atomic_response(&answer, message->header);
    return RDMAP_OK;
}

static bool begin_response(struct ref_endpoint *endpoint, struct response *response)
{
    enum rdmap_error error = response->request.header.opcode == RDMAP_READ_REQUEST
                                 ? begin_read_response(endpoint, response)
                                 : begin_atomic_response(endpoint, response);

    if (error)
        stream_terminate(endpoint, error, &response->request, NULL);
    else
        endpoint->out.message.response = response;
    return !error;
}

/* Requests */

static size_t encode_read(const struct entry *entry, uint8_t *out)
{
    struct rdmap_read read = {
        .sink_stag = sink_stag(entry),
        .size = read_size(entry),
        .source_stag = entry->work.remote_key,
        .source_offset = entry->work.remote_address,
    };

    return rdmap_encode_read(&read, out);
}

static size_t encode_atomic(const struct entry *entry, uint8_t *out)
{
    bool swaps = entry->work.operation == REF_COMPARE_SWAP;
    struct rdmap_atomic atomic = {
        .opcode = swaps ? RDMAP_COMPARE_SWAP : RDMAP_FETCH_ADD,
        .identifier = entry->msn[RDMAP_QUEUE_REQUEST],
        .stag = entry->work.remote_key,
        .offset = entry->work.remote_address,
        .data = entry->work.operand,
        .mask = swaps ? UINT64_MAX : 0,
        .compare = swaps ? entry->work.compare : 0,
        .compare_mask = UINT64_MAX,
    };

    return rdmap_encode_atomic(&atomic, out);
}

static size_t encode_immediate(const struct entry *entry, uint8_t *out)
{
    struct rdmap_immediate immediate = {
        .value = entry->work.data,
        .for_next_send = entry->work.operation == REF_SEND,
        .write_length = entry->length,
    };

    return rdmap_encode_immediate(&immediate, out);
}

static void begin_request(struct ref_endpoint *endpoint, struct entry *entry)
{
    enum rdmap_opcode opcode = entry->messages[entry->messages_sent];
    struct message *message = begin(endpoint, opcode);

    message->entry = entry;
    if (!message->first.tagged)
        entry->msn[message->first.queue] = message->first.msn;
    if (opcode == RDMAP_WRITE || rdmap_usage[opcode].invalidates)
        message->first.stag = entry->work.remote_key;
    if (opcode == RDMAP_WRITE)
        message->first.offset = entry->work.remote_address;

    if (opcode == RDMAP_READ_REQUEST)
        message->size = encode_read(entry, message->header);
    else if (opcode == RDMAP_ATOMIC_REQUEST)
        message->size = encode_atomic(entry, message->header);
    else if (opcode == RDMAP_IMMEDIATE || opcode == RDMAP_IMMEDIATE_SE)
        message->size = encode_immediate(entry, message->header);
    else
        message->size = entry->length;
}

static bool may_start(const struct ref_endpoint *endpoint, const struct entry *entry)
{
    const struct outbound *out = &endpoint->out;

    if (entry->work.operation == REF_BARRIER)
        return entry == STAILQ_FIRST(&endpoint->requests);
    if (entry->work.flags & REF_FENCE && out->reads_in_flight > 0)
        return false;
    return rdmap_usage[entry->messages[entry->messages_sent]].queue != RDMAP_QUEUE_REQUEST ||
           out->reads_in_flight < out->ord;
}

static void request_sent(struct ref_endpoint *endpoint)
{
    endpoint->unsent = STAILQ_NEXT(endpoint->unsent, link);
    endpoint_complete_requests(endpoint);
}

/* Responses go first: the peer may be unable to go on without them. */
bool message_start(struct ref_endpoint *endpoint)
{
    struct response *response = STAILQ_FIRST(&endpoint->in.responses);

    if (response && endpoint->out.allowed)
        return begin_response(endpoint, response);
    while (endpoint->unsent && may_start(endpoint, endpoint->unsent)) {
        if (endpoint->unsent->work.operation == REF_BARRIER) {
            request_sent(endpoint);
            continue;
        }
        if (endpoint->out.allowed)
            begin_request(endpoint, endpoint->unsent);
        return endpoint->out.allowed;
    }
    return false;
}

/* RFC 5040 4.8: the quoted Read Request says how far the Read had come. */
static void abandon_read(struct ref_endpoint *endpoint, enum rdmap_error error)
{
    const struct message *message = &endpoint->out.message;
    struct rdmap_read rest = message->response->read;

    rest.sink_offset += message->framed;
    rest.source_offset += message->framed;
    rest.size -= message->framed;
    stream_terminate(endpoint, error, &message->response->request, &rest);
}

bool message_map(struct ref_endpoint *endpoint, uint32_t offset, uint32_t length,
                 struct pieces *pieces)
{
    struct message *message = &endpoint->out.message;
    enum rdmap_error error = RDMAP_OK;

    if (rdmap_usage[message->first.opcode].header_size > 0) {
        pieces_add(pieces, message->header + offset, length);
    } else if (message->entry) {
        error = entry_map(endpoint, message->entry, offset, length, pieces);
        if (error)
            stream_terminate(endpoint, error, NULL, NULL);
    } else {
        error = response_map(endpoint, message->response, offset, length, pieces);
        if (error)
            abandon_read(endpoint, error);
    }
    return !error;
}

void message_sent(struct ref_endpoint *endpoint)
{
    struct message *message = &endpoint->out.message;
    struct entry *entry = message->entry;

    message->active = false;
    if (!entry) {
        STAILQ_REMOVE_HEAD(&endpoint->in.responses, link);
        endpoint->in.response_count--;
        free(message->response);
        return;
    }
    if (message->first.queue == RDMAP_QUEUE_REQUEST) {
        entry->awaits_response = true;
        endpoint->out.reads_in_flight++;
    }
    if (++entry->messages_sent == entry->message_count)
        request_sent(endpoint);
}
