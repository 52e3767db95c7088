/*
 * DDP and MPA on the way out: cuts a message into segments (RFC 5041 5.2), frames each as an FPDU
 * (RFC 5044 4.1), and hands a batch of them to TCP straight from the consumer's memory.
 *
 * No pointer to that memory outlives the call, since the region may be gone by the next one. If TCP
 * stops inside an FPDU, its rest is copied to the backlog; later FPDUs are framed afresh.
 */
#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/param.h>
#include <sys/socket.h>

#include "impls/ref/engine/stream.h"
#include "impls/ref/wire/bytes.h"

enum {
    BATCH_FPDUS = 32,
    BATCH_PARTS = 512,
    /* A CRC is wasted on an FPDU that TCP turns away, and best made while the peer checks one. */
    BATCH_BYTES_WITH_CRC = 128 * 1024,
};

struct fpdu {
    uint8_t head[MPA_LENGTH_FIELD + DDP_UNTAGGED_HEADER];
    uint8_t trailer[MPA_MAX_TRAILER];
    struct iovec *parts; /* head, payload, trailer */
    size_t part_count;
    size_t size, payload_size;
};

struct batch {
    struct fpdu fpdus[BATCH_FPDUS];
    struct iovec parts[BATCH_PARTS];
    size_t fpdu_count, part_count;
};

/* The payload must be at fpdu->parts + 1, with room for one more part behind it. */
static void frame(struct fpdu *fpdu, const struct ddp_header *header, const struct pieces *payload,
                  bool crc)
{
    uint8_t *at = fpdu->head;

    put_field(&at, MPA_LENGTH_FIELD, ddp_header_size(header) + payload->bytes);
    at += ddp_encode(header, at);
    fpdu->parts[0] = (struct iovec){fpdu->head, at - fpdu->head};

    size_t trailer_size = mpa_encode_trailer(fpdu->parts, 1 + payload->count, crc, fpdu->trailer);

    fpdu->parts[1 + payload->count] = (struct iovec){fpdu->trailer, trailer_size};
    fpdu->part_count = payload->count + 2;
    fpdu->payload_size = payload->bytes;
    fpdu->size = fpdu->parts[0].iov_len + payload->bytes + trailer_size;
}

static void add_to_backlog(struct outbound *out, const struct fpdu *fpdu, size_t skipped)
{
    for (size_t i = 0; i < fpdu->part_count; i++) {
        size_t skip = MIN(skipped, fpdu->parts[i].iov_len);
        size_t size = fpdu->parts[i].iov_len - skip;

        memmove(out->backlog + out->backlog_end, (uint8_t *)fpdu->parts[i].iov_base + skip, size);
        out->backlog_end += size;
        skipped -= skip;
    }
}

/*
 * The owner of a region may write to it while a peer reads it, and the CRC must match what is sent.
 * So a Read Response goes out from a copy, in the far half of the empty backlog.
 */
static bool needs_snapshot(const struct ref_endpoint *endpoint)
{
    return endpoint->crc && endpoint->out.message.first.opcode == RDMAP_READ_RESPONSE;
}

static void take_snapshot(struct outbound *out, struct pieces *payload)
{
    uint8_t *copy = out->backlog + BACKLOG_SIZE / 2;

    pieces_gather(payload, copy);
    payload->list[0] = (struct iovec){copy, payload->bytes};
    payload->count = 1;
}

/* Frames the segment at `offset`, as long as the MULPDU and the batch's room allow. */
static const struct fpdu *add_fpdu(struct ref_endpoint *endpoint, struct batch *batch,
                                   uint32_t offset)
{
    struct outbound *out = &endpoint->out;
    struct ddp_header header = out->message.first;
    struct fpdu *fpdu = &batch->fpdus[batch->fpdu_count++];
    struct pieces payload = {.list = &batch->parts[batch->part_count + 1],
                             .capacity = BATCH_PARTS - batch->part_count - 2};
    size_t wanted = MIN(out->message.size - offset, out->max_ulpdu - ddp_header_size(&header));

    if (!message_map(endpoint, offset, wanted, &payload))
        return NULL;
    if (needs_snapshot(endpoint))
        take_snapshot(out, &payload);
    header.offset += offset;
    header.last = offset + payload.bytes == out->message.size;
    fpdu->parts = &batch->parts[batch->part_count];
    frame(fpdu, &header, &payload, endpoint->crc);
    batch->part_count += fpdu->part_count;
    return fpdu;
}

/* TCP's segment size grows with the peer's window, so ask again whenever it matters. */
static void update_max_ulpdu(struct ref_endpoint *endpoint)
{
    struct outbound *out = &endpoint->out;
    int emss = UINT16_MAX;

    if (out->message.size - out->message.framed + DDP_UNTAGGED_HEADER <= out->max_ulpdu)
        return;
    getsockopt(endpoint->watch.fd, IPPROTO_TCP, TCP_MAXSEG, &emss, &(socklen_t){sizeof(emss)});
    out->max_ulpdu = mpa_max_ulpdu(emss);
}

static bool fill_batch(struct ref_endpoint *endpoint, struct batch *batch)
{
    const struct message *message = &endpoint->out.message;
    size_t budget = needs_snapshot(endpoint) ? 0 : endpoint->crc ? BATCH_BYTES_WITH_CRC : SIZE_MAX;
    uint32_t offset = message->framed;

    batch->fpdu_count = batch->part_count = 0;
    update_max_ulpdu(endpoint);
    do {
        const struct fpdu *fpdu = add_fpdu(endpoint, batch, offset);

        if (!fpdu)
            return false;
        offset += fpdu->payload_size;
    } while (offset < message->size && offset - message->framed < budget &&
             batch->fpdu_count < BATCH_FPDUS && batch->part_count < BATCH_PARTS / 2);
    return true;
}

/* Returns how many bytes TCP took. */
static size_t send_parts(struct ref_endpoint *endpoint, struct iovec *parts, size_t count,
                         int flags)
{
    struct msghdr header = {.msg_iov = parts, .msg_iovlen = count};
    ssize_t sent = sendmsg(endpoint->watch.fd, &header, MSG_NOSIGNAL | flags);

    if (sent >= 0 || errno == EAGAIN)
        return MAX(sent, 0);
    /* A Terminate that says why may be waiting: the receiving side will end the stream. */
    endpoint->out.failed = errno != EPIPE;
    endpoint->out.allowed = false;
    shutdown(endpoint->watch.fd, SHUT_RDWR);
    return 0;
}

/*
 * The Read that confirms a message travels with it. Else the peer could take the message as its cue
 * to close, before it has seen the Read.
 */
static bool confirmation_follows(const struct outbound *out)
{
    const struct entry *entry = out->message.entry;

    return entry && entry->work.flags & REF_DELIVERED &&
           entry->messages_sent + 1 < entry->message_count && out->reads_in_flight < out->ord;
}

/* These two return whether TCP took everything. */

static bool send_batch(struct ref_endpoint *endpoint)
{
    struct message *message = &endpoint->out.message;
    struct batch batch;

    if (!fill_batch(endpoint, &batch))
        return false;

    size_t sent = send_parts(endpoint, batch.parts, batch.part_count,
                             confirmation_follows(&endpoint->out) ? MSG_MORE : 0);

    for (size_t i = 0; i < batch.fpdu_count; i++) {
        const struct fpdu *fpdu = &batch.fpdus[i];

        if (sent == 0)
            return false;
        message->framed += fpdu->payload_size;
        message->all_framed = message->framed == message->size;
        if (sent < fpdu->size) {
            add_to_backlog(&endpoint->out, fpdu, sent);
            return false;
        }
        sent -= fpdu->size;
    }
    return true;
}

static bool send_backlog(struct ref_endpoint *endpoint)
{
    struct outbound *out = &endpoint->out;
    struct iovec rest = {out->backlog + out->backlog_start, out->backlog_end - out->backlog_start};

    out->backlog_start += send_parts(endpoint, &rest, 1, 0);
    if (out->backlog_start < out->backlog_end)
        return false;
    out->backlog_start = out->backlog_end = 0;
    return true;
}

void transmit(struct ref_endpoint *endpoint)
{
    struct outbound *out = &endpoint->out;
    bool taken = true;

    while (taken && is_streaming(endpoint)) {
        if (!out->message.active && !message_start(endpoint))
            break;
        if (!out->allowed)
            break;
        if (out->backlog_end > 0)
            taken = send_backlog(endpoint);
        else if (!out->message.all_framed)
            taken = send_batch(endpoint);
        else
            message_sent(endpoint);
    }
    out->blocked = !taken && out->allowed;
}

void transmit_terminate(struct ref_endpoint *endpoint, const struct rdmap_terminate *terminate)
{
    struct ddp_header header = rdmap_ddp_header(RDMAP_TERMINATE);
    uint8_t body[RDMAP_MAX_HEADER];
    struct iovec parts[3];
    struct pieces payload = {.list = &parts[1], .capacity = 1};
    struct fpdu fpdu = {.parts = parts};

    header.msn = ++endpoint->out.msn[RDMAP_QUEUE_TERMINATE];
    header.last = true;
    pieces_add(&payload, body, rdmap_encode_terminate(terminate, body));
    frame(&fpdu, &header, &payload, endpoint->crc);
    add_to_backlog(&endpoint->out, &fpdu, 0);
}
