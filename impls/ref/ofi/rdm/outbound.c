/*
 * The end of a link that transmits. Nothing completes before the peer has confirmed it, so whatever
 * a link takes with it when it ends is reported as failed.
 */
#include <search.h>
#include <stdlib.h>

#include "impls/ref/ofi/rdm/link.h"
#include "impls/ref/ofi/rdm/vector.h"

struct transmit {
    TAILQ_ENTRY(transmit) link;
    STAILQ_ENTRY(transmit) pulled;
    struct operation *operation;
    struct envelope envelope; /* of no kind for RMA without data, and for atomics */
    bool awaits_answer;
    unsigned works; /* that the engine has yet to complete */
    enum reason failure;
    struct ref_work work;
    struct ref_segment segments[]; /* and behind them what was injected */
};

struct outbound {
    struct link link;
    TAILQ_HEAD(transmits, transmit) waiting, begun;
    STAILQ_HEAD(, transmit) pulled;
    uint64_t numbered;
    bool is_route, was_open, may_reopen, retires;
    bool after_atomic; /* one has been posted since the engine's last fence */
    uint8_t inbox[MAX_ANSWERS * ANSWER_SIZE];
};

/* Completing */

static void finish(struct outbound *out, struct transmits *list, struct transmit *transmit,
                   enum reason reason)
{
    TAILQ_REMOVE(list, transmit, link);
    operation_finish(out->link.port->endpoint, transmit->operation,
                     transmit->failure ? transmit->failure : reason);
    free(transmit);
}

static void finish_if_done(struct outbound *out, struct transmit *transmit)
{
    if (transmit->works > 0 || transmit->awaits_answer)
        return;
    finish(out, &out->begun, transmit, REASON_NONE);
    link_ask_for_turn(&out->link);
}

static bool take_answer(struct outbound *out, const struct answer *answer)
{
    struct transmit *transmit = TAILQ_FIRST(&out->begun);

    while (transmit && transmit->envelope.number != answer->number)
        transmit = TAILQ_NEXT(transmit, link);
    if (!transmit || !transmit->awaits_answer)
        return false;
    if (answer->kind != ANSWER_PULL) {
        transmit->awaits_answer = false;
        transmit->failure = answer->kind == ANSWER_UNWANTED ? REASON_UNWANTED : REASON_NONE;
        finish_if_done(out, transmit);
        return true;
    }
    if (!is_message(&transmit->envelope) || answer->length > transmit->envelope.length)
        return false;
    transmit->envelope = (struct envelope){
        .kind = ENVELOPE_BODY, .number = answer->number, .length = answer->length};
    transmit->works++;
    STAILQ_INSERT_TAIL(&out->pulled, transmit, pulled);
    link_ask_for_turn(&out->link);
    return true;
}

static void take_answers(struct outbound *out, size_t size)
{
    bool valid = size % ANSWER_SIZE == 0 && out->link.state == LINK_OPEN;
    struct answer answer;

    for (size_t at = 0; valid && at < size; at += ANSWER_SIZE)
        valid = answer_decode(out->inbox + at, &answer) && take_answer(out, &answer);
    if (valid)
        link_expect(&out->link, out->inbox, sizeof(out->inbox));
    else
        link_end(&out->link);
}

/* After a failure the stream ends, and the transmit with it. */
static void completed(struct link *link, const struct ref_completion *completion)
{
    struct outbound *out = (struct outbound *)link;
    struct transmit *transmit = completion->work->context;

    if (completion->status != REF_SUCCESS) {
        if (transmit && completion->status != REF_FLUSHED)
            transmit->failure = reason_of_status(completion->status);
    } else if (transmit) {
        transmit->works--;
        finish_if_done(out, transmit);
    } else if (completion->work->operation == REF_RECEIVE) {
        take_answers(out, completion->length);
    }
}

/* Beginning */

/* The target may put off an atomic like a read, so what is ordered after a write must wait. */
static unsigned fence_after_atomic(struct outbound *out)
{
    bool needed = out->after_atomic;

    out->after_atomic = false;
    return needed ? REF_FENCE : 0;
}

static void begin_access(struct outbound *out, struct transmit *transmit)
{
    struct ref_work *work = &transmit->work;

    if (work->operation == REF_WRITE)
        work->flags |= REF_DELIVERED | fence_after_atomic(out);
    else if (work->operation != REF_READ)
        out->after_atomic = true;
    transmit->works++;
    link_post(&out->link, work);
}

static void send_envelope(struct outbound *out, struct transmit *transmit)
{
    const struct domain *domain = out->link.port->endpoint->domain;
    uint8_t bytes[ENVELOPE_SIZE + MAX_EAGER];
    uint32_t size = eager_size(&transmit->envelope);
    /* The Read that confirms a write also makes it persistent, and nobody may hear of it before. */
    unsigned fence = transmit->operation->flags & FI_COMMIT_COMPLETE ? REF_FENCE : 0;

    if (!ref_work_copy(domain->fabric->engine, domain, &transmit->work, 0, bytes + ENVELOPE_SIZE,
                       size)) {
        finish(out, &out->begun, transmit, REASON_REGION_CLOSED);
        return;
    }
    envelope_encode(&transmit->envelope, bytes);
    link_send(&out->link, bytes, ENVELOPE_SIZE + size, fence | fence_after_atomic(out));
}

static void begin(struct outbound *out, struct transmit *transmit)
{
    bool has_envelope = transmit->envelope.kind;

    TAILQ_REMOVE(&out->waiting, transmit, link);
    TAILQ_INSERT_TAIL(&out->begun, transmit, link);
    transmit->awaits_answer = has_envelope;
    transmit->envelope.number = ++out->numbered;
    if (transmit->work.operation != REF_SEND)
        begin_access(out, transmit);
    if (has_envelope)
        send_envelope(out, transmit);
}

static void send_body(struct outbound *out)
{
    struct transmit *transmit = STAILQ_FIRST(&out->pulled);
    uint8_t bytes[ENVELOPE_SIZE];

    STAILQ_REMOVE_HEAD(&out->pulled, pulled);
    envelope_encode(&transmit->envelope, bytes);
    link_send(&out->link, bytes, sizeof(bytes), 0);
    link_post_part(&out->link, &transmit->work, 0, transmit->envelope.length, transmit);
}

static bool may_begin(const struct outbound *out, const struct transmit *transmit)
{
    return transmit && out->link.state == LINK_OPEN &&
           (!(transmit->operation->flags & FI_FENCE) || TAILQ_EMPTY(&out->begun));
}

static void advance(struct link *link)
{
    struct outbound *out = (struct outbound *)link;

    while (link->state == LINK_OPEN && !STAILQ_EMPTY(&out->pulled))
        send_body(out);
    for (struct transmit *each = TAILQ_FIRST(&out->waiting), *next; may_begin(out, each);
         each = next) {
        next = TAILQ_NEXT(each, link);
        begin(out, each);
    }
    if (out->retires && TAILQ_EMPTY(&out->waiting) && TAILQ_EMPTY(&out->begun))
        link_end(link);
}

/* The life of the link */

static int call_peer(struct link *link)
{
    union ref_address local = home_of(link->port)->name.address;
    uint8_t greeting[GREETING_SIZE];
    struct ref_connect_attr attr = {
        .local = &local,
        .peer = link->peer,
        .private_data = greeting,
        .private_size = sizeof(greeting),
        .timeout = REF_NO_TIMEOUT,
    };

    link_greet(link, greeting);
    ref_address_set_port(&local, 0);
    link->state = LINK_OPENING;
    return ref_connect(link->stream, &attr);
}

static bool opened(struct link *link, const void *greeting, size_t size)
{
    struct outbound *out = (struct outbound *)link;

    out->was_open = greeting_decode(greeting, size, &(struct greeting){0});
    link_expect(link, out->inbox, sizeof(out->inbox));
    return out->was_open;
}

/*
 * A refusal may be older than the latest transfer, and the peer may have tired of a start-up that
 * the application gave no progress. Nothing has been sent, so one more try does no harm.
 */
static bool reopen(struct link *link)
{
    struct outbound *out = (struct outbound *)link;

    if (link->state != LINK_ENDED || out->was_open || !out->may_reopen)
        return false;
    out->may_reopen = false;
    ref_endpoint_reset(link->stream);
    return call_peer(link) == 0;
}

static int compare_routes(const void *one, const void *other)
{
    const struct link *a = one, *b = other;

    return a->context == b->context ? address_compare(&a->peer, &b->peer)
                                    : (int)a->context - (int)b->context;
}

static void leave_routes(struct outbound *out)
{
    if (out->is_route)
        tdelete(out, &out->link.port->routes, compare_routes);
    out->is_route = false;
}

static void destroy(struct link *link)
{
    struct outbound *out = (struct outbound *)link;
    enum reason reason = out->was_open                  ? REASON_PEER_LOST
                         : link->end == REF_UNREACHABLE ? REASON_UNREACHABLE
                                                        : REASON_REFUSED;

    leave_routes(out);
    TAILQ_CONCAT(&out->begun, &out->waiting, link);
    for (struct transmit *each = TAILQ_FIRST(&out->begun), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        finish(out, &out->begun, each, reason);
    }
    free(out);
}

static const struct role role = {opened, completed, advance, reopen, destroy};

static int open_route(struct port *port, const struct link *wanted, struct outbound **route)
{
    struct outbound *out = calloc(1, sizeof(*out));

    if (!out || link_init(&out->link, port, &role)) {
        free(out);
        return -FI_ENOMEM;
    }
    out->link.peer = wanted->peer;
    out->link.context = wanted->context;
    TAILQ_INIT(&out->waiting);
    TAILQ_INIT(&out->begun);
    STAILQ_INIT(&out->pulled);
    out->is_route = tsearch(out, &port->routes, compare_routes);

    int error = out->is_route ? call_peer(&out->link) : -FI_ENOMEM;

    if (error)
        link_destroy(&out->link);
    else
        *route = out;
    return error;
}

/* If the peer has gone, another may have its address by now. Such a link ends by itself. */
static bool is_stale(const struct outbound *out)
{
    return out->was_open && (out->link.state != LINK_OPEN || ref_peer_has_closed(out->link.stream));
}

static int choose_route(struct port *port, fi_addr_t value, struct outbound **route)
{
    const union ref_address *peer = vector_address(port->vector, value);

    if (!peer)
        return -FI_EINVAL;

    struct link wanted = {.peer = *peer, .context = vector_context(port->vector, value)};
    struct outbound **found = tfind(&wanted, &port->routes, compare_routes);

    if (found && !is_stale(*found)) {
        *route = *found;
        return 0;
    }
    if (found)
        leave_routes(*found);
    return open_route(port, &wanted, route);
}

void outbound_retire(struct port *port, const union ref_address *peer)
{
    struct link *link;

    LIST_FOREACH (link, &port->links, in_port) {
        if (link->role == &role && address_compare(&link->peer, peer) == 0) {
            ((struct outbound *)link)->retires = true;
            link_ask_for_turn(link);
        }
    }
}

/* Posting */

static struct envelope envelope_for(const struct transfer *transfer, size_t length)
{
    struct envelope envelope = {.has_data = transfer->flags & FI_REMOTE_CQ_DATA, .length = length};

    if (transfer->operation == REF_SEND) {
        envelope.kind = transfer->tagged ? ENVELOPE_TAGGED : ENVELOPE_MESSAGE;
        envelope.awaits_match = transfer->flags & FI_MATCH_COMPLETE;
        envelope.tag = transfer->tag;
    } else if (envelope.has_data) {
        envelope.kind = ENVELOPE_WRITE;
    }
    envelope.data = envelope.has_data ? transfer->data : 0;
    return envelope;
}

static struct transmit *transmit_create(const struct ref_work *work, size_t length)
{
    bool injected = work->flags & REF_INLINE;
    size_t count = injected ? 1 : work->segment_count;
    struct transmit *transmit =
        malloc(sizeof(*transmit) + count * sizeof(*work->segments) + (injected ? length : 0));

    if (!transmit)
        return NULL;
    *transmit = (struct transmit){.work = *work};
    transmit->work.flags &= REF_UNREGISTERED;
    transmit->work.segments = transmit->segments;
    transmit->work.segment_count = count;
    transmit->work.context = transmit;
    if (injected) {
        void *copy = &transmit->segments[1];

        ref_work_copy(NULL, NULL, work, 0, copy, length);
        transmit->segments[0] = (struct ref_segment){.address = (uintptr_t)copy, .length = length};
    } else {
        for (size_t i = 0; i < count; i++)
            transmit->segments[i] = work->segments[i];
    }
    return transmit;
}

int outbound_post(struct port *port, const struct transfer *transfer, const struct ref_work *work,
                  struct operation *operation)
{
    struct outbound *out;
    int error = choose_route(port, transfer->peer, &out);

    if (error)
        return error;

    struct transmit *transmit = transmit_create(work, operation->length);

    if (!transmit)
        return -FI_ENOMEM;
    transmit->operation = operation;
    transmit->envelope = envelope_for(transfer, operation->length);
    TAILQ_INSERT_TAIL(&out->waiting, transmit, link);
    out->may_reopen = true;
    out->retires = false;
    link_ask_for_turn(&out->link);
    return 0;
}

static bool cancel_on(struct outbound *out, const void *context)
{
    struct transmit *transmit = TAILQ_FIRST(&out->waiting);

    while (transmit && transmit->operation->completion.entry.op_context != context)
        transmit = TAILQ_NEXT(transmit, link);
    if (!transmit)
        return false;
    finish(out, &out->waiting, transmit, REASON_CANCELLED);
    link_ask_for_turn(&out->link);
    return true;
}

void outbound_cancel(struct port *port, const void *context)
{
    struct link *link;

    LIST_FOREACH (link, &port->links, in_port) {
        if (link->role == &role && cancel_on((struct outbound *)link, context))
            return;
    }
}
