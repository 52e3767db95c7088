/*
 * MPA on the way in: finds the FPDUs in the stream, and moves each payload to where DDP wants it.
 *
 * With CRCs, an FPDU is buffered whole, since nothing of it may be placed before its CRC is checked
 * (RFC 5044 4.4). Without, only headers need the buffer: a long payload goes from the socket
 * straight to the consumer's memory.
 */
#include <errno.h>
#include <string.h>
#include <sys/param.h>
#include <sys/socket.h>

#include "impls/ref/engine/stream.h"
#include "impls/ref/wire/bytes.h"

enum {
    LONGEST_HEAD = MPA_LENGTH_FIELD + DDP_UNTAGGED_HEADER,
    READ_AHEAD = 8192, /* without CRCs: many small messages, or the start of a long one */
    PIECES = 64,
    READS_PER_TURN = 32, /* other streams and threads are waiting */
};

static size_t buffered(const struct inbound *in)
{
    return in->end - in->start;
}

static uint32_t unplaced(const struct inbound *in)
{
    return in->placing ? in->segment.payload_size - in->placed : 0;
}

static size_t trailer_size(const struct segment *segment)
{
    return mpa_trailer_size(ddp_header_size(&segment->header) + segment->payload_size);
}

/* Returns whether parsing may go on. */
static bool settle(struct ref_endpoint *endpoint, enum rdmap_error error)
{
    const struct segment *segment = &endpoint->in.segment;

    if (!error)
        return is_streaming(endpoint) && !endpoint->in.held;

    struct rdmap_read read = rdmap_decode_read(endpoint->in.queues[RDMAP_QUEUE_REQUEST].header);
    bool is_read = segment->header.opcode == RDMAP_READ_REQUEST;

    /* The requests before the bad one were good: answer them, as far as TCP has room. */
    if (endpoint->attr.callbacks->last_words)
        endpoint->attr.callbacks->last_words(endpoint->attr.context);
    transmit(endpoint);
    if (is_streaming(endpoint))
        stream_terminate(endpoint, error, segment, is_read ? &read : NULL);
    return false;
}

/* RFC 5044 7.1.2, rule 4, and RFC 6581 9.2 */
static void note_first_fpdu(struct ref_endpoint *endpoint)
{
    endpoint->in.has_begun = true;
    endpoint->out.allowed = endpoint->state != HALF_CLOSED && !endpoint->out.failed;
}

static void note_ready(struct ref_endpoint *endpoint)
{
    endpoint->state = ESTABLISHED;
    watch_clear_deadline(&endpoint->watch);
    endpoint->attr.callbacks->event(endpoint->attr.context, REF_ESTABLISHED, NULL, 0);
}

/* The next three take a step through the buffered bytes, and return whether they could. */

static bool admit_segment(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;
    const uint8_t *fpdu = in->buffer + in->start, *ulpdu = fpdu;

    if (buffered(in) < MPA_LENGTH_FIELD)
        return false;

    size_t ulpdu_size = get_field(&ulpdu, MPA_LENGTH_FIELD);
    size_t fpdu_size = MPA_LENGTH_FIELD + ulpdu_size + mpa_trailer_size(ulpdu_size);

    if (buffered(in) < (endpoint->crc ? fpdu_size : MIN(fpdu_size, LONGEST_HEAD)))
        return false;
    if (endpoint->crc && !mpa_crc_is_good(fpdu, fpdu_size)) {
        stream_terminate(endpoint, MPA_BAD_CRC, NULL, NULL);
        return false;
    }
    if (!in->has_begun)
        note_first_fpdu(endpoint);

    size_t header_size = ddp_decode(ulpdu, ulpdu_size, &in->segment.header);

    if (header_size == 0) {
        stream_terminate(endpoint, DDP_LOCAL_CATASTROPHIC, NULL, NULL);
        return false;
    }
    if (endpoint->state == AWAITING_READY && in->segment.header.opcode != RDMAP_TERMINATE)
        note_ready(endpoint);
    in->segment.payload_size = ulpdu_size - header_size;
    in->placed = 0;
    if (!settle(endpoint, buffers_admit(endpoint)))
        return false;
    in->start += MPA_LENGTH_FIELD + header_size;
    in->placing = true;
    return true;
}

static bool place_payload(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;
    struct iovec list[PIECES];
    struct pieces destination = {.list = list, .capacity = PIECES};
    uint32_t size = MIN(unplaced(in), buffered(in));

    if (size == 0 || !settle(endpoint, buffers_map(endpoint, size, &destination)))
        return false;
    pieces_scatter(&destination, in->buffer + in->start);
    in->start += destination.bytes;
    in->placed += destination.bytes;
    return true;
}

static bool finish_segment(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;

    if (buffered(in) < trailer_size(&in->segment) || !settle(endpoint, deliver(endpoint)))
        return false;
    in->start += trailer_size(&in->segment);
    in->placing = false;
    return true;
}

static void parse(struct ref_endpoint *endpoint)
{
    bool stepped = true;

    while (stepped) {
        if (!endpoint->in.placing)
            stepped = admit_segment(endpoint);
        else if (unplaced(&endpoint->in) > 0)
            stepped = place_payload(endpoint);
        else
            stepped = finish_segment(endpoint);
    }
}

/* The free part of the buffer, or as much of it as should be filled now. */
static struct iovec make_room(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;
    size_t wanted = endpoint->crc ? RECEIVE_BUFFER_SIZE : READ_AHEAD;

    if (buffered(in) == 0 || !endpoint->crc || in->start + MPA_MAX_FPDU > RECEIVE_BUFFER_SIZE) {
        memmove(in->buffer, in->buffer + in->start, buffered(in));
        in->end -= in->start;
        in->start = 0;
    }
    /* More of a long message follows: stop at its next header, so as to place that directly too. */
    if (in->placing && !in->segment.header.last && in->segment.payload_size > READ_AHEAD)
        wanted = MPA_MAX_TRAILER + LONGEST_HEAD;
    return (struct iovec){in->buffer + in->end, MIN(wanted, RECEIVE_BUFFER_SIZE - in->end)};
}

/* Returns whether the socket may hold more. */
static bool read_socket(struct ref_endpoint *endpoint)
{
    struct inbound *in = &endpoint->in;
    struct iovec list[PIECES + 1];
    struct pieces direct = {.list = list, .capacity = PIECES};
    struct iovec room = make_room(endpoint);

    if (unplaced(in) > 0 && !settle(endpoint, buffers_map(endpoint, unplaced(in), &direct)))
        return false;
    if (direct.bytes < unplaced(in))
        room.iov_len = 0;
    list[direct.count] = room;

    struct msghdr header = {.msg_iov = list, .msg_iovlen = direct.count + 1};
    ssize_t got = recvmsg(endpoint->watch.fd, &header, 0);

    if (got < 0 && errno == EAGAIN)
        return false;
    if (got <= 0) {
        bool orderly = got == 0 && !in->placing && buffered(in) == 0 && !endpoint->out.failed;

        stream_end(endpoint,
                   orderly || endpoint->state == HALF_CLOSED ? REF_DISCONNECTED : REF_BROKEN);
        return false;
    }

    size_t placed = MIN((size_t)got, direct.bytes);

    in->placed += placed;
    in->end += got - placed;
    parse(endpoint);
    return (size_t)got == direct.bytes + room.iov_len;
}

void receive(struct ref_endpoint *endpoint)
{
    for (int i = 0; i < READS_PER_TURN && is_streaming(endpoint) && !endpoint->in.held; i++) {
        if (!read_socket(endpoint))
            break;
    }
}

void receive_resume(struct ref_endpoint *endpoint)
{
    TAILQ_REMOVE(&endpoint->receives->held, endpoint, held);
    endpoint->in.held = false;
    parse(endpoint);
    stream_advance(endpoint);
}
