#include "impls/ref/wire/rdmap.h"

#include "impls/ref/wire/bytes.h"

/* The header control bits of a Terminate: M, D and R. */
enum { LENGTH_VALID = 0x8000, DDP_INCLUDED = 0x4000, RDMAP_INCLUDED = 0x2000 };
enum { TERMINATE_CONTROL = 4, SEGMENT_LENGTH = 2 };

#define FOR_NEXT_SEND 0x80000000U

const struct rdmap_usage rdmap_usage[RDMAP_OPCODES] = {
    [RDMAP_WRITE] = {.tagged = true},
    [RDMAP_READ_REQUEST] = {.queue = RDMAP_QUEUE_REQUEST, .header_size = RDMAP_READ_REQUEST_SIZE},
    [RDMAP_READ_RESPONSE] = {.tagged = true},
    [RDMAP_SEND] = {.queue = RDMAP_QUEUE_SEND},
    [RDMAP_SEND_INVALIDATE] = {.queue = RDMAP_QUEUE_SEND, .invalidates = true},
    [RDMAP_SEND_SE] = {.queue = RDMAP_QUEUE_SEND, .solicited = true},
    [RDMAP_SEND_SE_INVALIDATE] = {.queue = RDMAP_QUEUE_SEND,
                                  .solicited = true,
                                  .invalidates = true},
    [RDMAP_TERMINATE] = {.queue = RDMAP_QUEUE_TERMINATE, .header_size = RDMAP_MAX_HEADER},
    [RDMAP_IMMEDIATE] = {.queue = RDMAP_QUEUE_SEND, .header_size = RDMAP_IMMEDIATE_SIZE},
    [RDMAP_IMMEDIATE_SE] = {.queue = RDMAP_QUEUE_SEND,
                            .header_size = RDMAP_IMMEDIATE_SIZE,
                            .solicited = true},
    [RDMAP_ATOMIC_REQUEST] = {.queue = RDMAP_QUEUE_REQUEST,
                              .header_size = RDMAP_ATOMIC_REQUEST_SIZE},
    [RDMAP_ATOMIC_RESPONSE] = {.queue = RDMAP_QUEUE_ATOMIC_RESPONSE,
                               .header_size = RDMAP_ATOMIC_RESPONSE_SIZE},
};

struct ddp_header rdmap_ddp_header(enum rdmap_opcode opcode)
{
    return (struct ddp_header){
        .tagged = rdmap_usage[opcode].tagged,
        .version = DDP_VERSION,
        .rdmap_version = RDMAP_VERSION,
        .opcode = opcode,
        .queue = rdmap_usage[opcode].queue,
    };
}

bool rdmap_is_protection_error(enum rdmap_error error)
{
    unsigned type = error & 0xff00;

    return type == RDMAP_INVALID_STAG || (type == DDP_INVALID_STAG && error != DDP_TAGGED_VERSION);
}

size_t rdmap_encode_read(const struct rdmap_read *read, uint8_t *out)
{
    put_field(&out, 4, read->sink_stag);
    put_field(&out, 8, read->sink_offset);
    put_field(&out, 4, read->size);
    put_field(&out, 4, read->source_stag);
    put_field(&out, 8, read->source_offset);
    return RDMAP_READ_REQUEST_SIZE;
}

struct rdmap_read rdmap_decode_read(const uint8_t *in)
{
    struct rdmap_read read;

    read.sink_stag = get_field(&in, 4);
    read.sink_offset = get_field(&in, 8);
    read.size = get_field(&in, 4);
    read.source_stag = get_field(&in, 4);
    read.source_offset = get_field(&in, 8);
    return read;
}

size_t rdmap_encode_atomic(const struct rdmap_atomic *atomic, uint8_t *out)
{
    put_field(&out, 4, atomic->opcode);
    put_field(&out, 4, atomic->identifier);
    put_field(&out, 4, atomic->stag);
    put_field(&out, 8, atomic->offset);
    put_field(&out, 8, atomic->data);
    put_field(&out, 8, atomic->mask);
    put_field(&out, 8, atomic->compare);
    put_field(&out, 8, atomic->compare_mask);
    return RDMAP_ATOMIC_REQUEST_SIZE;
}

struct rdmap_atomic rdmap_decode_atomic(const uint8_t *in)
{
    struct rdmap_atomic atomic;

    atomic.opcode = get_field(&in, 4) & 0xf;
    atomic.identifier = get_field(&in, 4);
    atomic.stag = get_field(&in, 4);
    atomic.offset = get_field(&in, 8);
    atomic.data = get_field(&in, 8);
    atomic.mask = get_field(&in, 8);
    atomic.compare = get_field(&in, 8);
    atomic.compare_mask = get_field(&in, 8);
    return atomic;
}

uint64_t rdmap_atomic_result(const struct rdmap_atomic *atomic, uint64_t original)
{
    uint64_t mask = atomic->mask;

    /* The mask marks the top bit of each field. Adding without those bits keeps carries inside. */
    if (atomic->opcode == RDMAP_FETCH_ADD)
        return ((original & ~mask) + (atomic->data & ~mask)) ^ ((original ^ atomic->data) & mask);
    if ((original ^ atomic->compare) & atomic->compare_mask)
        return original;
    return (original & ~mask) | (atomic->data & mask);
}

size_t rdmap_encode_atomic_response(const struct rdmap_atomic_response *response, uint8_t *out)
{
    put_field(&out, 4, response->identifier);
    put_field(&out, 8, response->original);
    return RDMAP_ATOMIC_RESPONSE_SIZE;
}

struct rdmap_atomic_response rdmap_decode_atomic_response(const uint8_t *in)
{
    struct rdmap_atomic_response response;

    response.identifier = get_field(&in, 4);
    response.original = get_field(&in, 8);
    return response;
}

size_t rdmap_encode_immediate(const struct rdmap_immediate *immediate, uint8_t *out)
{
    put_field(&out, 4, immediate->value);
    put_field(&out, 4, immediate->for_next_send ? FOR_NEXT_SEND : immediate->write_length);
    return RDMAP_IMMEDIATE_SIZE;
}

struct rdmap_immediate rdmap_decode_immediate(const uint8_t *in)
{
    uint32_t value = get_field(&in, 4);
    uint32_t meaning = get_field(&in, 4);

    return (struct rdmap_immediate){value, meaning & FOR_NEXT_SEND, meaning & ~FOR_NEXT_SEND};
}

size_t rdmap_encode_terminate(const struct rdmap_terminate *terminate, uint8_t *out)
{
    uint8_t *at = out;

    put_field(&at, 2, terminate->error);
    put_field(&at, 2,
              (terminate->has_segment ? LENGTH_VALID | DDP_INCLUDED : 0) |
                  (terminate->has_read ? RDMAP_INCLUDED : 0));
    if (terminate->has_segment) {
        put_field(&at, SEGMENT_LENGTH, terminate->segment_size);
        at += ddp_encode(&terminate->segment, at);
    }
    if (terminate->has_read)
        at += rdmap_encode_read(&terminate->read, at);
    return at - out;
}

struct rdmap_terminate rdmap_decode_terminate(const uint8_t *in, size_t size)
{
    struct rdmap_terminate terminate = {.error = RDMAP_UNSPECIFIED};
    const uint8_t *end = in + size;

    if (size < TERMINATE_CONTROL)
        return terminate;
    terminate.error = get_field(&in, 2);

    unsigned included = get_field(&in, 2);

    if (included & DDP_INCLUDED) {
        if (end - in < SEGMENT_LENGTH)
            return terminate;
        terminate.segment_size = get_field(&in, SEGMENT_LENGTH);
        terminate.has_segment = ddp_decode(in, end - in, &terminate.segment) > 0;
        if (!terminate.has_segment)
            return terminate;
        in += ddp_header_size(&terminate.segment);
    }
    terminate.has_read = included & RDMAP_INCLUDED && end - in >= RDMAP_READ_REQUEST_SIZE;
    if (terminate.has_read)
        terminate.read = rdmap_decode_read(in);
    return terminate;
}
