/*
 * MPA (RFC 5044, and RFC 6581 for revision 2): the frames that start a connection, and the FPDUs
 * that carry one DDP segment each. Markers are never used. These functions keep no state.
 */
#ifndef REF_WIRE_MPA_H
#define REF_WIRE_MPA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/uio.h>

enum {
    MPA_FRAME_HEADER = 20,
    MPA_MAX_PRIVATE_DATA = 512, /* including the enhanced data */
    MPA_ENHANCED_DATA = 4,
    MPA_MAX_FRAME = MPA_FRAME_HEADER + MPA_MAX_PRIVATE_DATA,
    MPA_DEPTH_UNNEGOTIATED = 0x3fff, /* RFC 6581 9.1 */

    MPA_LENGTH_FIELD = 2,
    MPA_MAX_TRAILER = 3 + 4, /* padding and CRC */
    MPA_MAX_FPDU = MPA_LENGTH_FIELD + UINT16_MAX + MPA_MAX_TRAILER,
};

enum mpa_frame_kind { MPA_REQUEST, MPA_REPLY };

/* The zero-length messages that can say "ready to receive" (RFC 6581 9.2). */
enum mpa_ready { MPA_READY_SEND = 1, MPA_READY_WRITE = 2, MPA_READY_READ = 4 };

struct mpa_frame {
    enum mpa_frame_kind kind;
    uint8_t revision;
    bool markers, crc, rejected;
    bool enhanced; /* the next four fields are present (RFC 6581 9) */
    bool peer_to_peer;
    unsigned ready; /* a set of enum mpa_ready */
    uint16_t ird, ord;
    const uint8_t *private_data; /* the consumer's part */
    size_t private_size;
};

/* Returns the frame's size. Its private data must fit. */
size_t mpa_encode_frame(const struct mpa_frame *frame, uint8_t out[MPA_MAX_FRAME]);

/* The size of the frame with this header, or 0 if it is not a proper frame of that kind. */
size_t mpa_frame_size(const uint8_t header[MPA_FRAME_HEADER], enum mpa_frame_kind kind);

/* Decodes a whole frame that mpa_frame_size() approved. The private data stays in `in`. */
struct mpa_frame mpa_decode_frame(const uint8_t *in);

/* The largest ULPDU to send where TCP's segments hold `emss` bytes (RFC 5044 4.5). */
size_t mpa_max_ulpdu(size_t emss);

/* The size of the padding and CRC that follow a ULPDU. */
size_t mpa_trailer_size(size_t ulpdu_size);

/* Writes the trailer for an FPDU whose length field and ULPDU are `parts`; returns its size. */
size_t mpa_encode_trailer(const struct iovec *parts, size_t count, bool crc,
                          uint8_t out[MPA_MAX_TRAILER]);

bool mpa_crc_is_good(const uint8_t *fpdu, size_t size);

#endif
