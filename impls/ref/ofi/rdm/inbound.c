/* The end of a link that answers. The engine serves the peer's RMA and atomics by itself. */
#include <stdlib.h>
#include <sys/param.h>

#include "impls/ref/ofi/rdm/match.h"

struct inbound {
    struct link link;
    struct ref_request *request; /* until it is accepted */
    struct arrivals pulls;       /* whose bodies are to come, in this order */
    size_t unanswered;           /* envelopes */
    size_t unsent;               /* answers that TCP has not taken */
    uint8_t *answers;            /* for the next turn */
    size_t answers_size, answers_room;
    uint8_t inbox[ENVELOPE_SIZE + MAX_EAGER];
};

/* Answers */

static bool make_room_for_answer(struct inbound *in)
{
    size_t room = 2 * in->answers_room + ANSWER_SIZE;

    if (in->answers_size < in->answers_room)
        return true;

    uint8_t *answers = realloc(in->answers, room);

    if (!answers)
        return false;
    in->answers = answers;
    in->answers_room = room;
    return true;
}

void inbound_answer(struct inbound *in, enum answer_kind kind, const struct arrival *arrival)
{
    struct answer answer = {kind, arrival->envelope.number,
                            kind == ANSWER_PULL ? arrival->size : 0};

    if (in->link.state != LINK_OPEN)
        return;
    if (!make_room_for_answer(in)) {
        link_end(&in->link);
        return;
    }
    answer_encode(&answer, in->answers + in->answers_size);
    in->answers_size += ANSWER_SIZE;
    in->unsent++;
    in->unanswered -= kind != ANSWER_PULL;
    link_ask_for_turn(&in->link);
}

void inbound_pull(struct inbound *in, struct arrival *arrival)
{
    TAILQ_INSERT_TAIL(&in->pulls, arrival, link);
    inbound_answer(in, ANSWER_PULL, arrival);
}

static void send_answers(struct inbound *in)
{
    const size_t most = (size_t)MAX_ANSWERS * ANSWER_SIZE;

    for (size_t at = 0; at < in->answers_size; at += most)
        link_send(&in->link, in->answers + at, MIN(most, in->answers_size - at), 0);
    in->answers_size = 0;
}

/* Envelopes and bodies. These return false if the link cannot go on. */

static bool is_wanted(const struct endpoint *endpoint, const struct envelope *envelope)
{
    static const uint64_t needs[] = {
        [ENVELOPE_MESSAGE] = FI_MSG | FI_RECV,
        [ENVELOPE_TAGGED] = FI_TAGGED | FI_RECV,
        [ENVELOPE_WRITE] = FI_RMA | FI_REMOTE_WRITE,
    };

    return (endpoint->caps & needs[envelope->kind]) == needs[envelope->kind];
}

/* No transmit context is so deep that its owner could be waiting for more answers than this. */
static bool is_flooded(const struct inbound *in)
{
    return in->unanswered > MAX_DEPTH || in->unsent > MAX_DEPTH;
}

static bool admit(struct inbound *in, const struct envelope *envelope)
{
    struct arrival *arrival = is_flooded(in) ? NULL : malloc(sizeof(*arrival));

    if (!arrival)
        return false;
    *arrival = (struct arrival){
        .port = in->link.port, .source = in->link.peer, .envelope = *envelope, .sender = in};
    if (!is_message(envelope) || envelope->length <= MAX_EAGER)
        arrival->bytes = in->inbox + ENVELOPE_SIZE;
    in->unanswered++;
    if (is_wanted(arrival->port->endpoint, envelope)) {
        match_arrival(arrival);
    } else {
        inbound_answer(in, ANSWER_UNWANTED, arrival);
        free(arrival);
    }
    link_expect(&in->link, in->inbox, sizeof(in->inbox));
    return true;
}

static bool take_envelope(struct inbound *in, size_t size)
{
    struct arrival *pulled = TAILQ_FIRST(&in->pulls);
    struct envelope envelope;

    if (!envelope_decode(in->inbox, size, &envelope))
        return false;
    if (envelope.kind != ENVELOPE_BODY)
        return admit(in, &envelope);
    if (!pulled || envelope.number != pulled->envelope.number || envelope.length != pulled->size)
        return false;
    link_post_part(&in->link, &pulled->receive->work, pulled->offset, pulled->size, pulled);
    return true;
}

static void finish_pull(struct inbound *in, struct arrival *arrival, enum reason reason)
{
    TAILQ_REMOVE(&in->pulls, arrival, link);
    place_finish(arrival, reason);
}

static bool take_body(struct inbound *in, struct arrival *arrival, size_t size)
{
    if (size != arrival->size)
        return false;
    finish_pull(in, arrival, REASON_NONE);
    link_expect(&in->link, in->inbox, sizeof(in->inbox));
    return true;
}

static void completed(struct link *link, const struct ref_completion *completion)
{
    struct inbound *in = (struct inbound *)link;
    struct arrival *pulled = completion->work->context;

    if (completion->status != REF_SUCCESS)
        link_end(link);
    if (completion->status == REF_LOCAL_PROTECTION)
        finish_pull(in, pulled, REASON_REGION_CLOSED);
    if (completion->work->operation == REF_SEND)
        in->unsent -= completion->length / ANSWER_SIZE;
    if (link->state != LINK_OPEN || completion->work->operation != REF_RECEIVE)
        return;
    if (pulled ? !take_body(in, pulled, completion->length)
               : !take_envelope(in, completion->length))
        link_end(link);
}

/* The life of the link */

static bool opened(struct link *link, const void *greeting, size_t size)
{
    struct inbound *in = (struct inbound *)link;

    (void)greeting;
    (void)size;
    link_expect(link, in->inbox, sizeof(in->inbox));
    return true;
}

/* A link waits with the endpoint that listens, until the context that it leads to is enabled. */
static void accept_if_enabled(struct inbound *in)
{
    struct link *link = &in->link;
    const struct scalable *scalable = link->port->scalable;
    struct port *port = scalable ? scalable->receivers.ports[link->context] : link->port;
    uint8_t greeting[GREETING_SIZE];

    if (!port || port->endpoint->state != ENABLED)
        return;
    LIST_REMOVE(link, in_port);
    LIST_INSERT_HEAD(&port->links, link, in_port);
    link->port = port;
    ref_endpoint_attr(link->stream)->denied = denied_access(port->endpoint->caps);
    link_greet(link, greeting);
    ref_accept(in->request, link->stream, greeting, sizeof(greeting));
    in->request = NULL;
}

static void advance(struct link *link)
{
    struct inbound *in = (struct inbound *)link;

    if (in->request)
        accept_if_enabled(in);
    send_answers(in);
}

static void destroy(struct link *link)
{
    struct inbound *in = (struct inbound *)link;

    if (in->request)
        ref_refuse(in->request);
    while (!TAILQ_EMPTY(&in->pulls))
        finish_pull(in, TAILQ_FIRST(&in->pulls), REASON_PEER_LOST);
    if (in->unanswered > 0)
        match_forget_sender(matcher_of(link->port->endpoint), in);
    free(in->answers);
    free(in);
}

/* The peer is known by the host that it calls from, and the port that it says it listens on. */
void inbound_request(void *context, struct ref_request *request)
{
    static const struct role role = {opened, completed, advance, NULL, destroy};
    struct port *port = context;
    struct greeting greeting;
    bool is_ours = greeting_decode(request->private_data, request->private_size, &greeting) &&
                   greeting.context < (port->scalable ? port->scalable->receivers.count : 1);
    struct inbound *in = is_ours ? calloc(1, sizeof(*in)) : NULL;

    if (!in || link_init(&in->link, port, &role)) {
        free(in);
        ref_reject(request, NULL, 0);
        return;
    }
    in->link.peer = request->peer;
    ref_address_set_port(&in->link.peer, greeting.port);
    in->link.context = greeting.context;
    in->request = request;
    TAILQ_INIT(&in->pulls);
    link_ask_for_turn(&in->link);
}
