/* What becomes of a message that has met its receive: its place, its bytes and its completion. */
#include <stdlib.h>
#include <sys/param.h>

#include "impls/ref/ofi/rdm/match.h"
#include "impls/ref/ofi/rdm/vector.h"

void arrival_confirm(struct arrival *arrival)
{
    if (arrival->sender)
        inbound_answer(arrival->sender, ANSWER_DONE, arrival);
    arrival->sender = NULL;
}

void arrival_free(struct arrival *arrival)
{
    if (arrival->charge > 0) {
        matcher_of(arrival->port->endpoint)->charged -= arrival->charge;
        free(arrival->bytes);
    }
    free(arrival);
}

/* fi_cq(3), fi_cq_readfrom. The sender is looked up only now, since it may be new in the vector. */
static void describe_source(const struct arrival *arrival, struct completion *completion)
{
    uint64_t caps = arrival->port->endpoint->caps;

    if (!(caps & FI_SOURCE))
        return;
    completion->has_source =
        vector_identify(arrival->port->vector, &arrival->source, &completion->source);
    if (!completion->has_source && caps & FI_SOURCE_ERR)
        completion->stranger = arrival->source;
}

void arrival_describe(const struct arrival *arrival, struct completion *completion)
{
    static const uint64_t flags[] = {
        [ENVELOPE_MESSAGE] = FI_MSG | FI_RECV,
        [ENVELOPE_TAGGED] = FI_TAGGED | FI_RECV,
        [ENVELOPE_WRITE] = FI_RMA | FI_REMOTE_WRITE,
    };
    const struct envelope *envelope = &arrival->envelope;
    struct fi_cq_tagged_entry *entry = &completion->entry;

    entry->flags = flags[envelope->kind] | (envelope->has_data ? FI_REMOTE_CQ_DATA : 0);
    entry->len =
        envelope->length + (is_message(envelope) ? prefix_size(arrival->port->endpoint) : 0);
    entry->data = envelope->has_data ? envelope->data : 0;
    entry->tag = envelope->tag;
    describe_source(arrival, completion);
}

static uint32_t message_length(const struct arrival *arrival)
{
    return is_message(&arrival->envelope) ? arrival->envelope.length : 0;
}

bool place_reserve(struct arrival *arrival, struct receive *receive)
{
    size_t room = receive->operation->length - receive->used;

    arrival->receive = receive;
    arrival->offset = receive->used;
    arrival->size = MIN(message_length(arrival), room);
    receive->used += arrival->size;
    receive->filling++;
    receive->is_spent = !takes_many(receive) || room - arrival->size < MAX(receive->least_room, 1);
    return receive->is_spent;
}

void place_fill(struct arrival *arrival)
{
    const struct domain *domain = arrival->port->endpoint->domain;

    if (arrival->bytes || arrival->size == 0) {
        bool copied = ref_work_copy(domain->fabric->engine, domain, &arrival->receive->work,
                                    arrival->offset, arrival->bytes, arrival->size);

        place_finish(arrival, copied ? REASON_NONE : REASON_REGION_CLOSED);
    } else if (arrival->sender) {
        inbound_pull(arrival->sender, arrival);
    } else {
        place_finish(arrival, REASON_PEER_LOST);
    }
}

/* The release of a multi-receive buffer is an entry of its own: fi_cq(3), FI_MULTI_RECV. */
void place_release(struct endpoint *endpoint, struct receive *receive)
{
    struct operation *operation = receive->operation;
    struct fi_cq_tagged_entry *entry = &operation->completion.entry;

    if (!receive->is_spent || receive->filling > 0)
        return;
    if (takes_many(receive))
        entry->flags = FI_MULTI_RECV | (receive->is_cancelled ? entry->flags : 0);
    entry->tag = receive->tag;
    operation_finish(endpoint, operation, receive->is_cancelled ? REASON_CANCELLED : REASON_NONE);
    free(receive);
}

static void describe_placement(const struct arrival *arrival, enum reason reason,
                               struct completion *completion)
{
    size_t lost = message_length(arrival) - arrival->size;

    arrival_describe(arrival, completion);
    completion->entry.len = reason ? 0 : completion->entry.len - lost;
    completion->overflow = reason ? 0 : lost;
    completion->reason = completion->overflow > 0 ? REASON_TOO_LONG : reason;
}

void place_finish(struct arrival *arrival, enum reason reason)
{
    struct endpoint *endpoint = arrival->port->endpoint;
    struct receive *receive = arrival->receive;
    struct completion own = {0};

    if (!receive) {
        arrival_describe(arrival, &own);
        operation_report(endpoint, NULL, &own);
    } else if (takes_many(receive)) {
        describe_placement(arrival, reason, &own);
        own.entry.buf = receive->start + arrival->offset;
        operation_report(endpoint, receive->operation, &own);
        receive->filling--;
        place_release(endpoint, receive);
    } else {
        struct completion *completion = &receive->operation->completion;

        describe_placement(arrival, reason, completion);
        operation_finish(endpoint, receive->operation, completion->reason);
        free(receive);
    }
    arrival_confirm(arrival);
    arrival_free(arrival);
}
