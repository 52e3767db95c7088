/*
 * Inside the engine: an endpoint and its stream. The files that share this, in the order in which
 * a message meets them:
 *
 *   startup.c   MPA's request and reply          listener.c  the responder's sockets until accept
 *   endpoint.c  queues and completions           stream.c    the socket's events; teardown
 *   message.c   RDMAP: which message goes next   transmit.c  DDP and MPA: segments and FPDUs out
 *   receive.c   MPA: FPDUs in, and placement     buffers.c   DDP: where a segment may be placed
 *   deliver.c   RDMAP: what a whole message does
 */
#ifndef REF_STREAM_H
#define REF_STREAM_H

#include "impls/ref/engine/connection.h"
#include "impls/ref/engine/memory.h"
#include "impls/ref/engine/watch.h"
#include "impls/ref/wire/mpa.h"
#include "impls/ref/wire/rdmap.h"

/* Posted work. A request becomes up to three messages: a write, its data, and a Read to confirm. */
struct entry {
    STAILQ_ENTRY(entry) link;
    struct ref_work work;
    uint32_t length;
    enum ref_status failure; /* what it completes with if the stream ends now */
    bool silent;             /* the engine's own */

    enum rdmap_opcode messages[3];
    unsigned message_count, messages_sent;
    uint32_t msn[RDMAP_QUEUES]; /* of its latest message on each queue */
    bool awaits_response;
    uint32_t response_bytes; /* placed so far */

    struct ref_segment segments[];
};

STAILQ_HEAD(entry_queue, entry);

struct ref_receive_queue {
    const void *domain; /* if shared */
    struct entry_queue entries;
    size_t length;
    TAILQ_HEAD(, ref_endpoint) held; /* waiting for a receive */
};

/* A segment that arrived. */
struct segment {
    struct ddp_header header;
    uint32_t payload_size;
};

/* A Read Request or Atomic Request that is not answered yet. */
struct response {
    STAILQ_ENTRY(response) link;
    struct segment request;
    union {
        struct rdmap_read read;
        struct rdmap_atomic atomic;
    };
};

/* The message being sent. Its payload is `header`, or else its entry's or response's memory. */
struct message {
    bool active, all_framed;
    struct ddp_header first; /* of the first segment */
    uint32_t size, framed;
    uint8_t header[RDMAP_MAX_HEADER];
    struct entry *entry;
    struct response *response;
};

struct outbound {
    bool allowed; /* not before the responder has had an FPDU (RFC 5044 7.1.2), nor after a close */
    bool blocked; /* the socket is full */
    bool failed;  /* TCP refused to send, other than to a peer that had closed */
    uint32_t msn[RDMAP_QUEUES]; /* the last used */
    size_t max_ulpdu;
    unsigned ord, reads_in_flight;
    struct message message;
    /* The rest of an FPDU that the socket took only in part. */
    uint8_t *backlog;
    size_t backlog_start, backlog_end;
};

/* An untagged queue, whose messages arrive one after the other. */
struct inbound_queue {
    uint32_t msn; /* the last delivered */
    bool started; /* a segment of the next has come, with this opcode: */
    enum rdmap_opcode opcode;
    uint8_t header[RDMAP_MAX_HEADER]; /* the buffer for a message that is all header */
};

struct inbound {
    uint8_t *buffer; /* bytes from the socket that are not parsed yet */
    size_t start, end;
    bool has_begun; /* an FPDU has come */
    bool placing;   /* `segment` is admitted */
    struct segment segment;
    uint32_t placed;

    struct inbound_queue queues[RDMAP_QUEUES];
    bool ready_send_due;   /* the first Send only says "ready to receive" */
    struct entry *receive; /* taken by the message that is arriving */
    bool held;             /* for want of one */
    bool peer_has_closed;  /* behind what is held */
    bool has_data;         /* for the next Send */
    uint32_t data;

    STAILQ_HEAD(, response) responses;
    unsigned response_count;
};

struct frame_buffer {
    uint8_t bytes[MPA_MAX_FRAME];
    size_t size;
};

enum state {
    IDLE,
    CONNECTING,     /* TCP */
    AWAITING_REPLY, /* MPA */
    AWAITING_READY, /* the initiator's first FPDU (RFC 6581 9.2) */
    ESTABLISHED,
    DRAINING,    /* requests, before a graceful close */
    HALF_CLOSED, /* by us */
    ENDED,
};

struct ref_endpoint {
    struct ref_engine *engine;
    struct ref_endpoint_attr attr;
    enum state state;
    struct watch watch;
    union ref_address local, peer;
    struct frame_buffer frame; /* the initiator's request, then the reply to it */
    bool crc;

    struct entry_queue requests;
    struct entry *unsent; /* the first request with messages left */
    size_t request_count;
    struct ref_receive_queue own_receives, *receives;
    TAILQ_ENTRY(ref_endpoint) held;

    struct outbound out;
    struct inbound in;
};

/* Whether FPDUs flow. Any call that can deliver, complete or terminate may change the answer. */
static inline bool is_streaming(const struct ref_endpoint *endpoint)
{
    return endpoint->state >= AWAITING_READY && endpoint->state <= HALF_CLOSED;
}

/* What a region names, if it is to serve this endpoint. */
static inline const void *known_as(const struct ref_endpoint *endpoint)
{
    return endpoint->attr.group ? endpoint->attr.group : endpoint;
}

/* startup.c */
enum frame_progress { FRAME_PARTIAL, FRAME_WHOLE, FRAME_FAILED };
enum frame_progress startup_read_frame(int fd, enum mpa_frame_kind kind,
                                       struct frame_buffer *frame);
void startup_reject(int fd, const struct mpa_frame *request, const void *private_data, size_t size);
/* Takes over `fd`. The outcome is an event. */
void startup_accept(struct ref_endpoint *endpoint, int fd, const struct mpa_frame *request,
                    const void *private_data, size_t size);

/* endpoint.c */
/* Queues a zero-length request of the engine's own ahead of all others. */
int endpoint_post_first(struct ref_endpoint *endpoint, enum ref_operation operation);
/* Completes the requests at the head of the queue that are done. */
void endpoint_complete_requests(struct ref_endpoint *endpoint);
/* Moves a receive to in.receive, or sets in.held, or fails. */
enum rdmap_error endpoint_take_receive(struct ref_endpoint *endpoint);
/* Completes in.receive, if there is one, and otherwise reports a completion without work. */
void endpoint_complete_receive(struct ref_endpoint *endpoint, struct ref_completion *completion);
void endpoint_flush(struct ref_endpoint *endpoint);
/* Adds a range of the entry's segments to `pieces`. If it cannot, the entry is marked as failed. */
enum rdmap_error entry_map(struct ref_endpoint *endpoint, struct entry *entry, uint32_t offset,
                           uint32_t length, struct pieces *pieces);

/* stream.c */
/* Enters MPA's full operation on the watched socket. */
int stream_start(struct ref_endpoint *endpoint, enum state state);
/* Sends what can be sent, and watches for what is needed next. */
void stream_advance(struct ref_endpoint *endpoint);
/* Gives up the socket and everything that belongs to the stream, but not the posted work. */
void stream_release(struct ref_endpoint *endpoint);
void stream_end(struct ref_endpoint *endpoint, enum ref_event event);
void stream_end_with_data(struct ref_endpoint *endpoint, enum ref_event event,
                          const void *private_data, size_t size);
/* Sends a Terminate about `segment`, and about `read` if it is one; either may be null. */
void stream_terminate(struct ref_endpoint *endpoint, enum rdmap_error error,
                      const struct segment *segment, const struct rdmap_read *read);

/* message.c */
/* Fills in out.message, if anything may be sent. */
bool message_start(struct ref_endpoint *endpoint);
/* Adds a range of its payload to `pieces`, or terminates the stream. */
bool message_map(struct ref_endpoint *endpoint, uint32_t offset, uint32_t length,
                 struct pieces *pieces);
void message_sent(struct ref_endpoint *endpoint);
/* Judges the peer's request from `offset` on; `pieces` may be null. */
enum rdmap_error response_map(struct ref_endpoint *endpoint, const struct response *response,
                              uint32_t offset, uint32_t length, struct pieces *pieces);

/* transmit.c */
enum { BACKLOG_SIZE = 2 * MPA_MAX_FPDU };
void transmit(struct ref_endpoint *endpoint);
/* Puts a Terminate behind whatever is in the backlog. */
void transmit_terminate(struct ref_endpoint *endpoint, const struct rdmap_terminate *terminate);

/* receive.c */
enum { RECEIVE_BUFFER_SIZE = 120 * 1024 };
void receive(struct ref_endpoint *endpoint);
/* Carries on after a hold. */
void receive_resume(struct ref_endpoint *endpoint);

/* buffers.c; both are about in.segment */
/* Makes the checks that come before placement. May set in.held. */
enum rdmap_error buffers_admit(struct ref_endpoint *endpoint);
/* Adds the destination of the payload that is not placed yet, up to `length` bytes, to `pieces`. */
enum rdmap_error buffers_map(struct ref_endpoint *endpoint, uint32_t length, struct pieces *pieces);

/* deliver.c */
/* Acts on in.segment, which is placed. May set in.held, and is then called again. */
enum rdmap_error deliver(struct ref_endpoint *endpoint);
/* The request that the next response must belong to, if it sent this opcode. */
struct entry *awaiting_response(const struct ref_endpoint *endpoint, enum rdmap_opcode request);

/* How many bytes the entry's Read Request asks for: none, if it only confirms delivery. */
static inline uint32_t read_size(const struct entry *entry)
{
    return entry->work.operation == REF_READ ? entry->length : 0;
}

/* A Read's sink is no region, but a tagged buffer for its one response, named after its MSN. */
static inline uint32_t sink_stag(const struct entry *entry)
{
    return entry->msn[RDMAP_QUEUE_REQUEST] | 1U << 31;
}

#endif
