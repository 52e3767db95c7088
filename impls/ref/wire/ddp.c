#include "impls/ref/wire/ddp.h"

#include "impls/ref/wire/bytes.h"

enum { TAGGED = 0x80, LAST = 0x40, VERSION = 0x03, RDMAP_VERSION_SHIFT = 6, OPCODE = 0x0f };

size_t ddp_encode(const struct ddp_header *header, uint8_t *out)
{
    uint8_t *at = out;

    put_field(&at, 1, (header->tagged ? TAGGED : 0) | (header->last ? LAST : 0) | header->version);
    put_field(&at, 1, header->rdmap_version << RDMAP_VERSION_SHIFT | header->opcode);
    put_field(&at, 4, header->stag);
    if (header->tagged) {
        put_field(&at, 8, header->offset);
    } else {
        put_field(&at, 4, header->queue);
        put_field(&at, 4, header->msn);
        put_field(&at, 4, header->offset);
    }
    return at - out;
}

size_t ddp_decode(const uint8_t *in, size_t size, struct ddp_header *header)
{
    if (size < DDP_TAGGED_HEADER)
        return 0;
    *header = (struct ddp_header){
        .tagged = in[0] & TAGGED,
        .last = in[0] & LAST,
        .version = in[0] & VERSION,
        .rdmap_version = in[1] >> RDMAP_VERSION_SHIFT,
        .opcode = in[1] & OPCODE,
    };
    if (size < ddp_header_size(header))
        return 0;

    const uint8_t *at = in + 2;

    header->stag = get_field(&at, 4);
    if (header->tagged) {
        header->offset = get_field(&at, 8);
    } else {
        header->queue = get_field(&at, 4);
        header->msn = get_field(&at, 4);
        header->offset = get_field(&at, 4);
    }
    return at - in;
}
