/* Steps that set up, probe and end connections, and the checks of their events. */
#include <string.h>

#include "runner/execute/stages.h"
#include "runner/steps/steps.h"

/* A number stands for that many bytes of one fixed pattern. The slot gets hex. */
static void read_private_data(struct scope *scope, const struct entry *entry)
{
    const char *text = expand(scope, entry->node);
    if (!text)
        return;
    struct number count = try_number(scope, entry->node->text);
    wide_int size = *count.problem ? (wide_int)strlen(text) : count.value;
    if (size < 0 || size > PF_MAX_PRIVATE_DATA) {
        complain(scope->reading, entry->node, "private data has from 0 to %d bytes",
                 PF_MAX_PRIVATE_DATA);
        size = 0;
    }
    uint8_t bytes[PF_MAX_PRIVATE_DATA];
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = *count.problem ? (uint8_t)text[i] : pattern_byte((uint32_t)size, i);
    /* A zero in the middle shows whoever takes the data for a string. */
    if (!*count.problem && size > 2)
        bytes[size / 2] = 0;
    *(const char **)entry->slot = arena_adopt(scope->arena, to_hex(bytes, (size_t)size));
}

static const struct reader some_private_data = {read_private_data};

static const struct field an_endpoint[] = {
    {NULL, &an_object, INTO(endpoint), .kind = PF_KIND_ENDPOINT},
    {0},
};

static const struct field private_fields[] = {
    {"private-data", &some_private_data, INTO(connection.private_data), .needs = "private-data"},
    {0},
};

static const struct field connect_fields[] = {
    {"to", &any_endpoint, INTO(peer), .required = true},
    {0},
};

static void plan_connect(struct scope *scope, struct step *step)
{
    need(scope, NULL, "connected");
    list_append(scope->arena, &scope->unanswered, step);
    if (step->endpoint)
        step->endpoint->given_up = false;
}

static bool call_with_private_data(struct session *session, const struct step *step,
                                   struct request request)
{
    request.connection.endpoint = name_of(step->endpoint);
    request.connection.private_data = step->connection.private_data;
    if (step->endpoint)
        state_of(session, step->endpoint)->ended = false;
    return observe_call(session, step, make_call(session, step, request));
}

static void run_connect(struct session *session, const struct step *step)
{
    call_with_private_data(
        session, step,
        (struct request){OP_CONNECT, .connection.address = address_of(session, step->peer)});
}

/* An answer goes to the oldest `connect` to this party that has none, and that should work. */
static void plan_answer(struct scope *scope, struct step *step)
{
    need(scope, NULL, "connected");
    for (size_t i = 0; i < scope->unanswered.count; i++) {
        const struct step *connect = scope->unanswered.items[i];
        if (!connect || !connect->peer || connect->peer->role != step->role ||
            !names_status(&connect->expects.statuses, PF_SUCCESS))
            continue;
        if (step->endpoint && connect->endpoint)
            pair_endpoints(scope, connect->endpoint, step->endpoint);
        scope->unanswered.items[i] = NULL;
        break;
    }
    if (step->endpoint) {
        step->endpoint->passive = true;
        step->endpoint->given_up = false;
    }
}

static void run_answer(struct session *session, const struct step *step)
{
    struct arrival *arrival = await_request(session, step->role, NULL);
    if (!arrival) {
        session_observe(session, (struct observation){SAW_NO_REQUEST, step->role});
        return;
    }
    struct request request = {step->endpoint ? OP_ACCEPT : OP_REJECT,
                              .connection.request = arrival->event.request};
    arrival->answered = call_with_private_data(session, step, request);
}

static const struct field disconnect_fields[] = {
    {"graceful", &a_flag, INTO(connection.graceful)},
    {0},
};

static void plan_disconnect(struct scope *scope, struct step *step)
{
    need(scope, step->role, "connected");
    if (step->endpoint)
        step->endpoint->given_up = true;
}

static void run_disconnect(struct session *session, const struct step *step)
{
    struct request request = {
        OP_DISCONNECT, .connection = {step->endpoint->name, .graceful = step->connection.graceful}};
    observe_call(session, step, make_call(session, step, request));
}

static const struct field settle_fields[] = {{"peer", &any_endpoint, INTO(peer)}, {0}};

static void plan_settle(struct scope *scope, struct step *step)
{
    plan_marker(scope, step, step->endpoint);
    step->peer = chosen_peer(scope, step, step->endpoint, NULL);
}

static void run_settle(struct session *session, const struct step *step)
{
    static const struct report lost = {CODE_CONNECTION_LOST, ""};
    const struct report *outcome =
        state_of(session, step->endpoint)->ended
            ? &lost
            : await_outcome(session, post_marker_behind(session, step->endpoint, step->peer),
                            false);
    session_drain(session);
    session_observe(session, (struct observation){SAW_SETTLING, step->role, .outcome = outcome});
}

static const struct field state_fields[] = {
    {"is", &a_choice, INTO(connection.state), .words = connection_words, .first = CONNECTION_ALIVE},
    {"endpoint", &an_object, INTO(endpoint), .kind = PF_KIND_ENDPOINT},
    {0},
};

static void plan_state(struct scope *scope, struct step *step)
{
    if (step->expects.mode != CHECK_OBSERVE)
        node_require(scope->reading, step->node, "is");
    if (step->connection.state == CONNECTION_ENDED)
        need(scope, step->role, "connected");
    scope->scenario->disrupts |= step->connection.state != CONNECTION_ALIVE;
    step->endpoint = chosen_endpoint(scope, step);
    step->peer = chosen_peer(scope, step, step->endpoint, NULL);
    plan_marker(scope, step, step->endpoint);
}

static bool has_ended(struct session *session, const void *endpoint)
{
    return state_of(session, endpoint)->ended;
}

/* An end is news that must come by itself; life is shown by a marker that gets through. */
static void run_state(struct session *session, const struct step *step)
{
    const struct report *probe = NULL;
    if (step->connection.state == CONNECTION_ENDED &&
        counts_against_anyone(&session->preview, step))
        session_wait(session, has_ended, step->endpoint);
    else if (!has_ended(session, step->endpoint))
        probe = await_outcome(session, post_marker(session, step->endpoint, step->peer), false);
    if (probe && !succeeded(probe))
        session_drain(session);
    session_observe(session, (struct observation){SAW_STATE, step->role, .outcome = probe,
                                                  .ended = has_ended(session, step->endpoint)});
}

static const struct field event_fields[] = {
    {"is", &a_choice, INTO(connection.event), .required = true, .words = event_words,
     .first = PF_EVENT_REQUEST},
    {"endpoint", &an_object, INTO(endpoint), .kind = PF_KIND_ENDPOINT},
    {"status", &some_statuses, INTO(expects.statuses)},
    {"facts", &some_facts, INTO(expects.facts)},
    {"as", &a_new_label, INTO(label)},
    {"of", &a_label, INTO(of)},
    {0},
};

static void plan_event(struct scope *scope, struct step *step)
{
    scope->scenario->disrupts |= step->connection.event > PF_EVENT_ESTABLISHED;
}

static void run_event(struct session *session, const struct step *step)
{
    /* The one excludes the other, so there is no need to wait out the deadline. */
    const unsigned answers = 1U << PF_EVENT_ESTABLISHED | 1U << PF_EVENT_REJECTED;
    unsigned kind = 1U << step->connection.event;
    struct arrival *arrival =
        step->of
            ? operation_of(&session->record, step->of)->completion
            : await_event(session, step->role, kind & answers ? answers : kind, step->endpoint);
    if (step->label)
        operation_of(&session->record, step->label)->completion = arrival;
    session_observe(session, (struct observation){SAW_EVENT, step->role, .arrival = arrival});
}

const struct step_type connection_steps[] = {
    {"connect",
     "starts to connect",
     {an_endpoint, connect_fields, private_fields, call_fields},
     plan_connect,
     run_connect,
     .claim = "connect-works"},
    {"accept",
     "accepts a request",
     {an_endpoint, private_fields, call_fields},
     plan_answer,
     run_answer,
     .claim = "connect-works"},
    {"reject",
     "rejects a request",
     {any_word, private_fields, call_fields},
     plan_answer,
     run_answer,
     .claim = "connect-works",
     .disrupts = true},
    {"disconnect",
     "ends the connection",
     {an_endpoint, disconnect_fields, call_fields},
     plan_disconnect,
     run_disconnect,
     .disrupts = true},
    {"settle",
     "waits until the peer has answered a marker",
     {an_endpoint, settle_fields},
     plan_settle,
     run_settle},
    {"connection", NULL, {state_fields, check_fields}, plan_state, run_state, .is_check = true},
    {"event",
     NULL,
     {event_fields, private_fields, check_fields},
     plan_event,
     run_event,
     .is_check = true},
    {0},
};
