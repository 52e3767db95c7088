/* What rdm endpoints say to each other in MPA's private data and in Sends: docs/reference-ofi.md.
 */
#ifndef REF_OFI_RDM_WIRE_H
#define REF_OFI_RDM_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WIRE_VERSION = 1,
    GREETING_SIZE = 12,
    ENVELOPE_SIZE = 26,
    ANSWER_SIZE = 13,
    MAX_ANSWERS = 256,     /* in one Send */
    MAX_EAGER = 16 * 1024, /* a message up to this length travels with its envelope */
};

/* From both sides, when a link opens. */
struct greeting {
    uint16_t port;    /* on which its sender listens */
    uint16_t context; /* the receive context that the link leads to */
};

/* From the side that opened the link. */
struct envelope {
    enum envelope_kind {
        ENVELOPE_MESSAGE = 1,
        ENVELOPE_TAGGED,
        ENVELOPE_WRITE, /* the CQ data of the Write before it */
        ENVELOPE_BODY,  /* the next Send is what was pulled */
    } kind;
    bool has_data;
    bool awaits_match; /* FI_MATCH_COMPLETE */
    uint64_t number;
    uint32_t length, data;
    uint64_t tag;
};

/* From the other side, about the envelope with this number. */
struct answer {
    enum answer_kind {
        ANSWER_DONE = 1,
        ANSWER_PULL,     /* send the first `length` bytes */
        ANSWER_UNWANTED, /* the endpoint lacks the capability */
    } kind;
    uint64_t number;
    uint32_t length;
};

static inline bool is_message(const struct envelope *envelope)
{
    return envelope->kind == ENVELOPE_MESSAGE || envelope->kind == ENVELOPE_TAGGED;
}

/* How many bytes follow the envelope in its Send. */
static inline uint32_t eager_size(const struct envelope *envelope)
{
    return is_message(envelope) && envelope->length <= MAX_EAGER ? envelope->length : 0;
}

void greeting_encode(const struct greeting *greeting, uint8_t *out);
void envelope_encode(const struct envelope *envelope, uint8_t *out);
void answer_encode(const struct answer *answer, uint8_t *out);

/* These return false for what no rdm endpoint would send. */
bool greeting_decode(const uint8_t *in, size_t size, struct greeting *greeting);
bool envelope_decode(const uint8_t *in, size_t send_size, struct envelope *envelope);
bool answer_decode(const uint8_t *in, struct answer *answer);

#endif
