#include "impls/ref/ofi/rdm/wire.h"

#include <string.h>

#include "impls/ref/engine/endpoint.h"
#include "impls/ref/wire/bytes.h"

enum { HAS_DATA = 1 << 0, AWAITS_MATCH = 1 << 1 };

static const uint8_t mark[] = {'r', 'e', 'f', '-', 'r', 'd', 'm', WIRE_VERSION};

void greeting_encode(const struct greeting *greeting, uint8_t *out)
{
    out = mempcpy(out, mark, sizeof(mark));
    put_field(&out, 2, greeting->port);
    put_field(&out, 2, greeting->context);
}

bool greeting_decode(const uint8_t *in, size_t size, struct greeting *greeting)
{
    if (size != GREETING_SIZE || memcmp(in, mark, sizeof(mark)) != 0)
        return false;
    in += sizeof(mark);
    greeting->port = get_field(&in, 2);
    greeting->context = get_field(&in, 2);
    return greeting->port != 0;
}

void envelope_encode(const struct envelope *envelope, uint8_t *out)
{
    put_field(&out, 1, envelope->kind);
    put_field(&out, 1,
              (envelope->has_data ? HAS_DATA : 0) | (envelope->awaits_match ? AWAITS_MATCH : 0));
    put_field(&out, 8, envelope->number);
    put_field(&out, 4, envelope->length);
    put_field(&out, 4, envelope->data);
    put_field(&out, 8, envelope->tag);
}

bool envelope_decode(const uint8_t *in, size_t send_size, struct envelope *envelope)
{
    if (send_size < ENVELOPE_SIZE)
        return false;
    envelope->kind = get_field(&in, 1);

    unsigned flags = get_field(&in, 1);

    envelope->has_data = flags & HAS_DATA;
    envelope->awaits_match = flags & AWAITS_MATCH;
    envelope->number = get_field(&in, 8);
    envelope->length = get_field(&in, 4);
    envelope->data = get_field(&in, 4);
    envelope->tag = get_field(&in, 8);
    return envelope->kind >= ENVELOPE_MESSAGE && envelope->kind <= ENVELOPE_BODY &&
           !(flags & ~(HAS_DATA | AWAITS_MATCH)) && envelope->length <= REF_MAX_MESSAGE &&
           (envelope->kind == ENVELOPE_TAGGED || envelope->tag == 0) &&
           send_size == ENVELOPE_SIZE + eager_size(envelope);
}

void answer_encode(const struct answer *answer, uint8_t *out)
{
    put_field(&out, 1, answer->kind);
    put_field(&out, 8, answer->number);
    put_field(&out, 4, answer->length);
}

bool answer_decode(const uint8_t *in, struct answer *answer)
{
    answer->kind = get_field(&in, 1);
    answer->number = get_field(&in, 8);
    answer->length = get_field(&in, 4);
    return answer->kind >= ANSWER_DONE && answer->kind <= ANSWER_UNWANTED;
}
