/* The messages of RDMAP (RFC 5040 4) and of its extensions (RFC 7306 4). No state is kept. */
#ifndef REF_WIRE_RDMAP_H
#define REF_WIRE_RDMAP_H

#include "impls/ref/wire/ddp.h"

enum { RDMAP_VERSION = 1 };

enum rdmap_opcode {
    RDMAP_WRITE,
    RDMAP_READ_REQUEST,
    RDMAP_READ_RESPONSE,
    RDMAP_SEND,
    RDMAP_SEND_INVALIDATE,
    RDMAP_SEND_SE,
    RDMAP_SEND_SE_INVALIDATE,
    RDMAP_TERMINATE,
    RDMAP_IMMEDIATE,
    RDMAP_IMMEDIATE_SE,
    RDMAP_ATOMIC_REQUEST,
    RDMAP_ATOMIC_RESPONSE,
    RDMAP_OPCODES
};

enum rdmap_queue {
    RDMAP_QUEUE_SEND,
    RDMAP_QUEUE_REQUEST,
    RDMAP_QUEUE_TERMINATE,
    RDMAP_QUEUE_ATOMIC_RESPONSE,
    RDMAP_QUEUES
};

enum {
    RDMAP_READ_REQUEST_SIZE = 28,
    RDMAP_ATOMIC_REQUEST_SIZE = 52,
    RDMAP_ATOMIC_RESPONSE_SIZE = 12,
    RDMAP_IMMEDIATE_SIZE = 8,
    /* The longest header of all: a Terminate that quotes an Atomic Request. */
    RDMAP_MAX_HEADER = 4 + 2 + DDP_UNTAGGED_HEADER + RDMAP_ATOMIC_REQUEST_SIZE,
};

/* How an opcode uses DDP (RFC 5040 4.1, RFC 7306 4.1), and what follows DDP's header. */
struct rdmap_usage {
    enum rdmap_queue queue; /* if untagged */
    bool tagged;
    uint8_t header_size; /* exact, or for a Terminate the most; 0 if consumer data follows */
    bool solicited, invalidates;
};

extern const struct rdmap_usage rdmap_usage[RDMAP_OPCODES];

/* The header of a message's first segment, less the STag, offset and MSN. */
struct ddp_header rdmap_ddp_header(enum rdmap_opcode opcode);

/* A Terminate's layer (4 bits), error type (4) and error code (8). */
enum rdmap_error {
    RDMAP_OK = 0,
    /* RFC 5040 4.8; a local catastrophic error may carry any code. */
    RDMAP_LOCAL_CATASTROPHIC = 0x00ff,
    RDMAP_INVALID_STAG = 0x0100,
    RDMAP_BASE_OR_BOUNDS = 0x0101,
    RDMAP_ACCESS_RIGHTS = 0x0102,
    RDMAP_STAG_NOT_ASSOCIATED = 0x0103,
    RDMAP_TO_WRAP = 0x0104,
    RDMAP_CANNOT_INVALIDATE = 0x0109,
    RDMAP_INVALID_VERSION = 0x0205,
    RDMAP_UNEXPECTED_OPCODE = 0x0206,
    RDMAP_STREAM_CATASTROPHIC = 0x0207,
    RDMAP_UNSPECIFIED = 0x02ff,
    /* RFC 5041 7.2 */
    DDP_LOCAL_CATASTROPHIC = 0x1000,
    DDP_INVALID_STAG = 0x1100,
    DDP_BASE_OR_BOUNDS = 0x1101,
    DDP_STAG_NOT_ASSOCIATED = 0x1102,
    DDP_TO_WRAP = 0x1103,
    DDP_TAGGED_VERSION = 0x1104,
    DDP_INVALID_QUEUE = 0x1201,
    DDP_NO_BUFFER = 0x1202,
    DDP_MSN_RANGE = 0x1203,
    DDP_INVALID_OFFSET = 0x1204,
    DDP_TOO_LONG = 0x1205,
    DDP_UNTAGGED_VERSION = 0x1206,
    /* RFC 5044 8, RFC 6581 8 */
    MPA_BAD_CRC = 0x2002,
    MPA_INSUFFICIENT_IRD = 0x2006,
    MPA_NO_MATCHING_READY = 0x2007,
};

/* Whether the error is about an STag or the memory behind it. */
bool rdmap_is_protection_error(enum rdmap_error error);

/* RFC 5040 4.4 */
struct rdmap_read {
    uint32_t sink_stag;
    uint64_t sink_offset;
    uint32_t size;
    uint32_t source_stag;
    uint64_t source_offset;
};

/* RFC 7306 5.2.1 */
enum rdmap_atomic_opcode { RDMAP_FETCH_ADD = 0, RDMAP_COMPARE_SWAP = 2 };

struct rdmap_atomic {
    enum rdmap_atomic_opcode opcode;
    uint32_t identifier;
    uint32_t stag;
    uint64_t offset;
    uint64_t data, mask; /* to add or to swap */
    uint64_t compare, compare_mask;
};

/* RFC 7306 5.2.2 */
struct rdmap_atomic_response {
    uint32_t identifier;
    uint64_t original;
};

/* RFC 7306 6.2 leaves the eight bytes to the consumer; docs/reference.md gives this use of them. */
struct rdmap_immediate {
    uint32_t value;
    bool for_next_send;
    uint32_t write_length; /* 31 bits */
};

/* RFC 5040 4.8 */
struct rdmap_terminate {
    enum rdmap_error error;
    bool has_segment; /* the next two fields describe the offending segment */
    uint16_t segment_size;
    struct ddp_header segment;
    bool has_read;
    struct rdmap_read read;
};

/* Each encoder returns the size written. Each decoder but the last takes a whole header. */
size_t rdmap_encode_read(const struct rdmap_read *read, uint8_t *out);
size_t rdmap_encode_atomic(const struct rdmap_atomic *atomic, uint8_t *out);
size_t rdmap_encode_atomic_response(const struct rdmap_atomic_response *response, uint8_t *out);
size_t rdmap_encode_immediate(const struct rdmap_immediate *immediate, uint8_t *out);
size_t rdmap_encode_terminate(const struct rdmap_terminate *terminate, uint8_t *out);

struct rdmap_read rdmap_decode_read(const uint8_t *in);
struct rdmap_atomic rdmap_decode_atomic(const uint8_t *in);
struct rdmap_atomic_response rdmap_decode_atomic_response(const uint8_t *in);
struct rdmap_immediate rdmap_decode_immediate(const uint8_t *in);
/* Takes as much as is there. */
struct rdmap_terminate rdmap_decode_terminate(const uint8_t *in, size_t size);

/* What the operation leaves in memory that held `original` (RFC 7306 5.1). */
uint64_t rdmap_atomic_result(const struct rdmap_atomic *atomic, uint64_t original);

#endif
