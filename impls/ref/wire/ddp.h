/* The header of a DDP segment (RFC 5041 4), with the fields that RDMAP keeps in it. */
#ifndef REF_WIRE_DDP_H
#define REF_WIRE_DDP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DDP_VERSION = 1, DDP_TAGGED_HEADER = 14, DDP_UNTAGGED_HEADER = 18 };

struct ddp_header {
    bool tagged, last;
    uint8_t version;
    uint8_t rdmap_version, opcode; /* RFC 5040 4.1 */
    uint32_t stag;                 /* if untagged, RDMAP's Invalidate STag */
    uint64_t offset;               /* the Tagged Offset or the Message Offset */
    uint32_t queue, msn;           /* untagged only */
};

static inline size_t ddp_header_size(const struct ddp_header *header)
{
    return header->tagged ? DDP_TAGGED_HEADER : DDP_UNTAGGED_HEADER;
}

/* Returns the header's size. */
size_t ddp_encode(const struct ddp_header *header, uint8_t *out);

/* Returns the header's size, or 0 if the `size` bytes at `in` do not hold all of it. */
size_t ddp_decode(const uint8_t *in, size_t size, struct ddp_header *header);

#endif
