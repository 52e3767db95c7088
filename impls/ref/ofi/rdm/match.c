/*
 * Which receive takes which message: fi_msg(3) and fi_tagged(3). A message is matched by its
 * envelope, in the order of arrival, so no receive ever meets one that is half there. Senders are
 * compared by address, so it does not matter when they were inserted.
 */
#include "impls/ref/ofi/rdm/match.h"

#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/rdm/vector.h"

struct matcher *matcher_create(void)
{
    struct matcher *matcher = calloc(1, sizeof(*matcher));

    if (!matcher)
        return NULL;
    for (int tagged = 0; tagged < 2; tagged++) {
        TAILQ_INIT(&matcher->posted[tagged]);
        TAILQ_INIT(&matcher->unexpected[tagged]);
    }
    TAILQ_INIT(&matcher->claimed);
    return matcher;
}

/* The arrivals have gone with their ports, and the operations go with their work queue. */
void matcher_destroy(struct matcher *matcher)
{
    for (int tagged = 0; tagged < 2; tagged++) {
        for (struct receive *each = TAILQ_FIRST(&matcher->posted[tagged]), *next; each;
             each = next) {
            next = TAILQ_NEXT(each, link);
            free(each);
        }
    }
    free(matcher);
}

static bool fits(const struct receive *receive, const struct arrival *arrival)
{
    return !((receive->tag ^ arrival->envelope.tag) & ~receive->ignore) &&
           (receive->source.any.sa_family == AF_UNSPEC ||
            address_compare(&receive->source, &arrival->source) == 0);
}

/* Arrivals */

/*
 * Past the limit only the envelope is kept, and the send stays outstanding. That holds the sender
 * back, and yet a later message can reach its receive.
 */
static void keep(struct matcher *matcher, struct arrival *arrival)
{
    size_t limit = arrival->port->endpoint->domain->fabric->settings.buffered;
    size_t size = eager_size(&arrival->envelope), charge = sizeof(*arrival) + size;
    const uint8_t *lent = arrival->bytes;

    arrival->bytes = lent && charge <= limit - matcher->charged ? malloc(size + 1) : NULL;
    if (!arrival->bytes)
        return;
    memcpy(arrival->bytes, lent, size);
    arrival->charge = charge;
    matcher->charged += charge;
    if (!arrival->envelope.awaits_match)
        arrival_confirm(arrival);
}

void match_arrival(struct arrival *arrival)
{
    const struct endpoint *endpoint = arrival->port->endpoint;
    struct matcher *matcher = matcher_of(endpoint);
    bool tagged = arrival->envelope.kind == ENVELOPE_TAGGED;
    struct receive *receive = TAILQ_FIRST(&matcher->posted[tagged]);

    if (!is_message(&arrival->envelope) && !(endpoint->mode & FI_RX_CQ_DATA)) {
        place_finish(arrival, REASON_NONE);
        return;
    }
    while (receive && !fits(receive, arrival))
        receive = TAILQ_NEXT(receive, link);
    if (!receive) {
        keep(matcher, arrival);
        TAILQ_INSERT_TAIL(&matcher->unexpected[tagged], arrival, link);
        return;
    }
    if (place_reserve(arrival, receive))
        TAILQ_REMOVE(&matcher->posted[tagged], receive, link);
    place_fill(arrival);
}

/* A claim must be answered, so its message stays, if only to fail. */
static void forget_in(struct arrivals *arrivals, const struct port *port,
                      const struct inbound *sender)
{
    for (struct arrival *each = TAILQ_FIRST(arrivals), *next; each; each = next) {
        bool is_orphaned = sender && each->sender == sender;

        next = TAILQ_NEXT(each, link);
        if (is_orphaned)
            each->sender = NULL;
        if (each->port == port || (is_orphaned && !each->bytes && !each->claim)) {
            TAILQ_REMOVE(arrivals, each, link);
            arrival_free(each);
        }
    }
}

static void forget(struct matcher *matcher, const struct port *port, const struct inbound *sender)
{
    forget_in(&matcher->unexpected[false], port, sender);
    forget_in(&matcher->unexpected[true], port, sender);
    forget_in(&matcher->claimed, port, sender);
}

void match_forget_sender(struct matcher *matcher, const struct inbound *sender)
{
    forget(matcher, NULL, sender);
}

void match_forget_port(struct port *port)
{
    forget(matcher_of(port->endpoint), port, NULL);
}

/* Receives */

static struct arrival *first_fit(struct arrival *arrival, const struct receive *receive)
{
    while (arrival && !fits(receive, arrival))
        arrival = TAILQ_NEXT(arrival, link);
    return arrival;
}

static void post_receive(struct matcher *matcher, struct receive *receive)
{
    struct arrivals *unexpected = &matcher->unexpected[receive->tagged];
    struct arrival *next = TAILQ_FIRST(unexpected), *arrival;

    while ((arrival = first_fit(next, receive))) {
        bool is_spent = place_reserve(arrival, receive);

        next = TAILQ_NEXT(arrival, link);
        TAILQ_REMOVE(unexpected, arrival, link);
        place_fill(arrival);
        if (is_spent)
            return;
    }
    TAILQ_INSERT_TAIL(&matcher->posted[receive->tagged], receive, link);
}

/* Completes a peek or a discard, which tells of a message without receiving it. */
static void report_look(struct operation *operation, const struct arrival *arrival)
{
    arrival_describe(arrival, &operation->completion);
    operation_finish(arrival->port->endpoint, operation, REASON_NONE);
}

static void discard(struct arrival *arrival)
{
    arrival_confirm(arrival);
    arrival_free(arrival);
}

/* A shared context has no queue of its own to say on that nothing was found. */
static int peek(struct matcher *matcher, const struct receive *receive)
{
    struct operation *operation = receive->operation;
    const void *context = operation->completion.entry.op_context;
    uint64_t flags = operation->flags;
    struct arrival *arrival = first_fit(TAILQ_FIRST(&matcher->unexpected[true]), receive);

    if (LIST_EMPTY(&matcher->ports))
        return -FI_EOPBADSTATE;
    operation->flags |= FI_COMPLETION;
    if (!arrival) {
        operation->completion.entry.tag = receive->tag;
        operation_finish(LIST_FIRST(&matcher->ports)->endpoint, operation, REASON_NO_MESSAGE);
        return 0;
    }
    report_look(operation, arrival);
    if (flags & (FI_CLAIM | FI_DISCARD))
        TAILQ_REMOVE(&matcher->unexpected[true], arrival, link);
    if (flags & FI_DISCARD) {
        discard(arrival);
    } else if (flags & FI_CLAIM) {
        arrival->claim = context;
        TAILQ_INSERT_TAIL(&matcher->claimed, arrival, link);
    }
    return 0;
}

static struct arrival *take_claimed(struct matcher *matcher, const void *context)
{
    struct arrival *arrival = TAILQ_FIRST(&matcher->claimed);

    while (arrival && arrival->claim != context)
        arrival = TAILQ_NEXT(arrival, link);
    if (arrival)
        TAILQ_REMOVE(&matcher->claimed, arrival, link);
    return arrival;
}

static int claim(struct matcher *matcher, struct receive *receive)
{
    struct operation *operation = receive->operation;
    struct arrival *arrival = take_claimed(matcher, operation->completion.entry.op_context);

    if (!arrival)
        return -FI_EINVAL;
    if (operation->flags & FI_DISCARD) {
        report_look(operation, arrival);
        discard(arrival);
        free(receive);
    } else {
        place_reserve(arrival, receive);
        place_fill(arrival);
    }
    return 0;
}

/* Without FI_DIRECTED_RECV the address is ignored, and so is that of a claim. */
static int direct(struct receive *receive, const struct endpoint *endpoint,
                  const struct transfer *transfer)
{
    const struct port *port = LIST_FIRST(&endpoint->matcher->ports);

    if (!(endpoint->caps & FI_DIRECTED_RECV) || transfer->peer == FI_ADDR_UNSPEC ||
        (transfer->flags & (FI_PEEK | FI_CLAIM)) == FI_CLAIM)
        return 0;

    const union ref_address *source = port ? vector_address(port->vector, transfer->peer) : NULL;

    if (!source)
        return -FI_EINVAL;
    receive->source = *source;
    return 0;
}

static int check(const struct transfer *transfer)
{
    uint64_t flags = transfer->flags;

    if (flags & FI_DISCARD && !(flags & (FI_PEEK | FI_CLAIM)))
        return -FI_EBADFLAGS;
    if ((flags & FI_CLAIM && !transfer->context) || (flags & FI_MULTI_RECV && transfer->count != 1))
        return -FI_EINVAL;
    return 0;
}

static struct receive *receive_create(const struct transfer *transfer, const struct ref_work *work)
{
    size_t list_size = work->segment_count * sizeof(*work->segments);
    struct receive *receive = malloc(sizeof(*receive) + list_size);

    if (!receive)
        return NULL;
    *receive = (struct receive){
        .tagged = transfer->tagged,
        .tag = transfer->tag,
        .ignore = transfer->ignore,
        .start = transfer->flags & FI_MULTI_RECV ? transfer->parts->iov_base : NULL,
        .work = *work,
    };
    receive->work.flags &= REF_UNREGISTERED;
    receive->work.segments = memcpy(receive->segments, work->segments, list_size);
    return receive;
}

int match_receive(struct endpoint *endpoint, const struct transfer *transfer,
                  const struct ref_work *work, struct operation *operation)
{
    struct receive *receive = receive_create(transfer, work);
    int error = receive ? check(transfer) : -FI_ENOMEM;

    if (!error)
        error = direct(receive, endpoint, transfer);
    if (!error) {
        receive->operation = operation;
        receive->least_room = endpoint->min_multi_receive;
        if (transfer->flags & FI_PEEK)
            error = peek(endpoint->matcher, receive);
        else if (transfer->flags & FI_CLAIM)
            error = claim(endpoint->matcher, receive);
        else
            post_receive(endpoint->matcher, receive);
    }
    if (error || transfer->flags & FI_PEEK)
        free(receive);
    return error;
}

static bool cancel_in(struct receives *posted, struct endpoint *endpoint, const void *context)
{
    struct receive *receive = TAILQ_FIRST(posted);

    while (receive && receive->operation->completion.entry.op_context != context)
        receive = TAILQ_NEXT(receive, link);
    if (!receive)
        return false;
    TAILQ_REMOVE(posted, receive, link);
    receive->is_spent = receive->is_cancelled = true;
    place_release(endpoint, receive);
    return true;
}

bool match_cancel(struct endpoint *endpoint, const void *context)
{
    struct matcher *matcher = matcher_of(endpoint);

    return cancel_in(&matcher->posted[false], endpoint, context) ||
           cancel_in(&matcher->posted[true], endpoint, context);
}
