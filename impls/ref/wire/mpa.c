#include "impls/ref/wire/mpa.h"

#include <endian.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/wire/bytes.h"
#include "impls/ref/wire/crc32c.h"

/* RFC 5044 7.1.1 and RFC 6581 6 */
enum { KEY_SIZE = 16, MARKERS = 0x80, CRC = 0x40, REJECTED = 0x20, ENHANCED = 0x10 };
/* RFC 6581 9: flags A and B share a field with the IRD, C and D with the ORD. */
enum { FLAG_A = 0x8000, FLAG_B = 0x4000, FLAG_C = 0x8000, FLAG_D = 0x4000, DEPTH = 0x3fff };
/* RFC 5044 3 */
enum { MIN_MULPDU = 128, MAX_MULPDU = 64768 };

static const char *const keys[] = {
    [MPA_REQUEST] = "MPA ID Req Frame",
    [MPA_REPLY] = "MPA ID Rep Frame",
};

size_t mpa_encode_frame(const struct mpa_frame *frame, uint8_t out[MPA_MAX_FRAME])
{
    uint8_t *at = mempcpy(out, keys[frame->kind], KEY_SIZE);

    put_field(&at, 1,
              (frame->markers ? MARKERS : 0) | (frame->crc ? CRC : 0) |
                  (frame->rejected ? REJECTED : 0) | (frame->enhanced ? ENHANCED : 0));
    put_field(&at, 1, frame->revision);
    put_field(&at, 2, frame->private_size + (frame->enhanced ? MPA_ENHANCED_DATA : 0));
    if (frame->enhanced) {
        put_field(&at, 2,
                  (frame->peer_to_peer ? FLAG_A : 0) |
                      (frame->ready & MPA_READY_SEND ? FLAG_B : 0) | frame->ird);
        put_field(&at, 2,
                  (frame->ready & MPA_READY_WRITE ? FLAG_C : 0) |
                      (frame->ready & MPA_READY_READ ? FLAG_D : 0) | frame->ord);
    }
    if (frame->private_size > 0)
        at = mempcpy(at, frame->private_data, frame->private_size);
    return at - out;
}

/* Leaves the enhanced data, if any, inside the private data. */
static struct mpa_frame decode_header(const uint8_t *in)
{
    const uint8_t *at = in + KEY_SIZE;
    unsigned flags = get_field(&at, 1);
    struct mpa_frame frame = {
        .kind = memcmp(in, keys[MPA_REPLY], KEY_SIZE) == 0 ? MPA_REPLY : MPA_REQUEST,
        .markers = flags & MARKERS,
        .crc = flags & CRC,
    };

    frame.rejected = frame.kind == MPA_REPLY && flags & REJECTED;
    frame.revision = get_field(&at, 1);
    /* In revision 1 the bit is reserved, and must not be looked at. */
    frame.enhanced = frame.revision >= 2 && flags & ENHANCED;
    frame.private_size = get_field(&at, 2);
    frame.private_data = at;
    return frame;
}

size_t mpa_frame_size(const uint8_t header[MPA_FRAME_HEADER], enum mpa_frame_kind kind)
{
    struct mpa_frame frame = decode_header(header);

    if (memcmp(header, keys[kind], KEY_SIZE) != 0 || frame.revision < 1 || frame.revision > 2)
        return 0;
    if (frame.private_size > MPA_MAX_PRIVATE_DATA ||
        (frame.enhanced && frame.private_size < MPA_ENHANCED_DATA))
        return 0;
    return MPA_FRAME_HEADER + frame.private_size;
}

struct mpa_frame mpa_decode_frame(const uint8_t *in)
{
    struct mpa_frame frame = decode_header(in);

    if (!frame.enhanced)
        return frame;

    unsigned inbound = get_field(&frame.private_data, 2);
    unsigned outbound = get_field(&frame.private_data, 2);

    frame.private_size -= MPA_ENHANCED_DATA;
    frame.ird = inbound & DEPTH;
    frame.ord = outbound & DEPTH;
    frame.peer_to_peer = inbound & FLAG_A;
    if (frame.peer_to_peer)
        frame.ready = (inbound & FLAG_B ? MPA_READY_SEND : 0) |
                      (outbound & FLAG_C ? MPA_READY_WRITE : 0) |
                      (outbound & FLAG_D ? MPA_READY_READ : 0);
    return frame;
}

size_t mpa_max_ulpdu(size_t emss)
{
    size_t overhead = 6 + emss % 4;

    return emss < MIN_MULPDU + overhead ? MIN_MULPDU : MIN(emss - overhead, MAX_MULPDU);
}

size_t mpa_trailer_size(size_t ulpdu_size)
{
    return (4 - (MPA_LENGTH_FIELD + ulpdu_size) % 4) % 4 + sizeof(uint32_t);
}

size_t mpa_encode_trailer(const struct iovec *parts, size_t count, bool crc,
                          uint8_t out[MPA_MAX_TRAILER])
{
    size_t covered = 0;
    uint32_t sum = 0;

    for (size_t i = 0; i < count; i++) {
        covered += parts[i].iov_len;
        if (crc)
            sum = crc32c(sum, parts[i].iov_base, parts[i].iov_len);
    }

    size_t padding = mpa_trailer_size(covered - MPA_LENGTH_FIELD) - sizeof(sum);

    memset(out, 0, padding);
    /* As in iSCSI, the CRC's low byte goes first (RFC 5044 4.4, figure 5). */
    sum = crc ? htole32(crc32c(sum, out, padding)) : 0;
    memcpy(out + padding, &sum, sizeof(sum));
    return padding + sizeof(sum);
}

bool mpa_crc_is_good(const uint8_t *fpdu, size_t size)
{
    uint32_t sum;

    memcpy(&sum, fpdu + size - sizeof(sum), sizeof(sum));
    return le32toh(sum) == crc32c(0, fpdu, size - sizeof(sum));
}
