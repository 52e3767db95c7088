/* Steps that set up, probe and end connections, and the checks of their events. */
#include <stdlib.h>
#include <string.h>

#include "runner/execute/stages.h"
#include "runner/protocol.h"
#include "runner/steps/steps.h"

/* A number stands for that many bytes of one fixed pattern. The value's text is hex. */
static void read_private_data(struct scope *scope, struct step *step, const struct field *row,
                              struct value *value)
{
    read_text(scope, step, row, value);
    if (!value->text)
        return;
    struct number count = try_number(scope, value->node->text);
    wide_int size = *count.problem ? (wide_int)strlen(value->text) : count.value;
    if (size < 0 || size > PF_MAX_PRIVATE_DATA) {
        complain(scope->reading, value->node, "private data has from 0 to %d bytes",
                 PF_MAX_PRIVATE_DATA);
        size = 0;
    }
    uint8_t bytes[PF_MAX_PRIVATE_DATA];
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = *count.problem ? (uint8_t)value->text[i] : pattern_byte((uint32_t)size, i);
    /* A zero in the middle shows whoever takes the data for a string. */
    if (!*count.problem && size > 2)
        bytes[size / 2] = 0;
    value->number = (int64_t)size;
    value->text = arena_adopt(scope->arena, to_hex(bytes, (size_t)size));
}

static const struct field an_endpoint[] = {{NULL, read_object, .kind = PF_KIND_ENDPOINT}, {0}};
static const struct field private_fields[] = {
    {"private-data", read_private_data, .needs = "private-data"},
    {0},
};
static const struct field connect_fields[] = {{"to", read_endpoint_anywhere, .required = true},
                                              {0}};

static void plan_connect(struct scope *scope, struct step *step)
{
    need(scope, NULL, "connected");
    list_append(scope->arena, &scope->unanswered, step);
}

static bool call_with_private_data(struct session *session, const struct step *step,
                                   json_t *request)
{
    if (given(step, "private-data"))
        set_text(request, "private_data", field(step, "private-data")->text);
    if (subject(step)->object)
        subject(step)->object->run.ended = false;
    struct check control = session_control(session, step->role, "connect-works");
    return judge_call(session, step, &control, make_call(session, step, request));
}

static void run_connect(struct session *session, const struct step *step)
{
    json_t *request = endpoint_request("connect", subject(step)->object);
    set_text(request, "address", address_of(session, field(step, "to")->object));
    call_with_private_data(session, step, request);
}

/* An answer goes to the oldest `connect` to this party that has none, and that should work. */
static void plan_answer(struct scope *scope, struct step *step)
{
    struct object *endpoint = subject(step)->object;
    need(scope, NULL, "connected");
    for (size_t i = 0; i < scope->unanswered.count; i++) {
        const struct step *connect = scope->unanswered.items[i];
        const json_t *statuses = connect ? field(connect, "status")->json : NULL;
        if (!connect || field(connect, "to")->role != step->role ||
            (statuses && !array_has(statuses, "success")))
            continue;
        if (endpoint && subject(connect)->object)
            pair_endpoints(scope, subject(connect)->object, endpoint);
        scope->unanswered.items[i] = NULL;
        break;
    }
    if (endpoint)
        endpoint->passive = true;
}

static void run_answer(struct session *session, const struct step *step)
{
    struct event *event = await_request(session, step->role, NULL);
    if (!event) {
        struct check control = session_control(session, step->role, "connect-works");
        struct comparison comparison = {.held = true};
        control.by = SIDE_EITHER;
        compare_words(&comparison, "", "a connection request", "none in time");
        session_judge(session, &control, &comparison);
        return;
    }
    json_t *request = endpoint_request(step->type->name, subject(step)->object);
    set_number(request, "request", number_at(event->report, "request"));
    event->answered = call_with_private_data(session, step, request);
}

static const struct field reject_fields[] = {{NULL, read_text}, {0}};
static const struct field disconnect_fields[] = {{"graceful", read_flag}, {0}};

static void plan_connected(struct scope *scope, struct step *step)
{
    need(scope, step->role, "connected");
}

static void run_disconnect(struct session *session, const struct step *step)
{
    json_t *request = endpoint_request("disconnect", subject(step)->object);
    json_object_set_new(request, "graceful", json_boolean(field(step, "graceful")->number));
    struct check control = session_control(session, step->role, NULL);
    judge_call(session, step, &control, make_call(session, step, request));
}

static const struct field settle_fields[] = {{"peer", read_endpoint_anywhere}, {0}};

static void plan_settle(struct scope *scope, struct step *step)
{
    const struct object *endpoint = subject(step)->object;
    const struct value *peer = field(step, "peer");
    plan_marker(scope, step, endpoint);
    bool connected = false;
    for (size_t i = 0; endpoint && i < endpoint->peers.count; i++)
        connected |= endpoint->peers.items[i] == peer->object;
    if (endpoint && peer->object && !connected)
        complain(scope->reading, peer->node, "%s is not connected to %s", endpoint->name,
                 peer->text);
}

static void run_settle(struct session *session, const struct step *step)
{
    struct object *endpoint = subject(step)->object;
    if (!endpoint->run.ended)
        await_outcome(session, post_marker(session, endpoint, field(step, "peer")->object), false);
    session_drain(session);
}

static const char *const state_words[] = {"alive", "ended", NULL};
static const struct field state_fields[] = {
    {"is", read_choice, .words = state_words},
    {"endpoint", read_object, .kind = PF_KIND_ENDPOINT},
    {0},
};

static void plan_state(struct scope *scope, struct step *step)
{
    if (!same_word(step->keyword, "observe"))
        node_require(scope->reading, step->node, "is");
    if (same(field(step, "is")->text, "ended"))
        plan_connected(scope, step);
    plan_marker(scope, step, chosen_endpoint(scope, step, "endpoint"));
}

static bool has_ended(struct session *session, const void *endpoint)
{
    (void)session;
    return ((const struct object *)endpoint)->run.ended;
}

/* An end is news that must come by itself; life is shown by a marker that gets through. */
static void run_state(struct session *session, const struct step *step)
{
    struct object *endpoint =
        given(step, "endpoint") ? field(step, "endpoint")->object : first_endpoint(step->role);
    struct check check = step_check(session, step);
    const char *wanted = field(step, "is")->text;
    const json_t *probe = NULL;
    if (same(wanted, "ended") && ledger_judges(&session->ledger, &check))
        session_wait(session, has_ended, endpoint);
    else if (!endpoint->run.ended)
        probe = await_outcome(session, post_marker(session, endpoint, NULL), false);
    if (probe && !succeeded(probe))
        session_drain(session);

    const char *state = endpoint->run.ended ? "ended"
                        : !probe            ? "not ended in time"
                        : succeeded(probe)  ? "alive"
                                            : "unusable";
    struct comparison comparison = {.held = true};
    compare_words(&comparison, "connection", wanted ? wanted : state, state);
    if (same(state, "unusable")) {
        text_add(&comparison.observed, ": ");
        describe_status(&comparison.observed, probe);
    }
    session_judge(session, &check, &comparison);
}

static const struct field event_fields[] = {
    {"is", read_choice, .required = true, .words = event_words + PF_EVENT_REQUEST},
    {"endpoint", read_object, .kind = PF_KIND_ENDPOINT},
    {"status", read_statuses},
    {"facts", read_facts},
    {"as", read_new_label},
    {"of", read_label},
    {0},
};

/* Transports may pad private data, so only its start is compared. */
static void compare_private_data(struct session *session, struct comparison *comparison,
                                 const struct value *wanted, const json_t *report)
{
    const char *observed = text_at(report, "private_data");
    size_t length = wanted->number ? strnlen(observed, strlen(wanted->text)) : strlen(observed);
    compare_words(comparison, "private data", wanted->number ? wanted->text : "none",
                  length ? arena_copy(session->arena, observed, length) : "none");
}

static void run_event(struct session *session, const struct step *step)
{
    const char *kind = field(step, "is")->text;
    /* The one excludes the other, so there is no need to wait out the deadline. */
    const char *kinds = has_word("established rejected", " ", kind) ? "established rejected" : kind;
    struct event *event = given(step, "of") ? field(step, "of")->label->run.completion
                                            : await_event(session, step->role, kinds,
                                                          field(step, "endpoint")->object);
    if (step->label)
        step->label->run.completion = event;
    if (!event && given(step, "of"))
        return;
    struct check check = step_check(session, step);
    struct comparison comparison = {.held = true};
    compare_words(&comparison, "event", kind,
                  event ? text_at(event->report, "kind") : "none in time");
    if (event && given(step, "status"))
        compare_status(&comparison, field(step, "status")->json, event->report);
    if (event && *text_at(event->report, "native") &&
        (!given(step, "status") || succeeded(event->report)))
        text_add(&comparison.observed, " (%s)", text_at(event->report, "native"));
    /* Framing can explain other bytes, but not an event that is missing or of another kind. */
    if (!comparison.held)
        check.convention = NULL;
    if (event && given(step, "private-data"))
        compare_private_data(session, &comparison, field(step, "private-data"), event->report);
    if (event)
        compare_facts(&comparison, field(step, "facts")->json, event->report);
    session_judge(session, &check, &comparison);
}

const struct step_type connection_steps[] = {
    {"connect",
     false,
     {an_endpoint, connect_fields, private_fields, call_fields},
     plan_connect,
     run_connect},
    {"accept", false, {an_endpoint, private_fields, call_fields}, plan_answer, run_answer},
    {"reject", false, {reject_fields, private_fields, call_fields}, plan_answer, run_answer},
    {"disconnect",
     false,
     {an_endpoint, disconnect_fields, call_fields},
     plan_connected,
     run_disconnect},
    {"settle", false, {an_endpoint, settle_fields}, plan_settle, run_settle},
    {"connection", true, {state_fields, check_fields}, plan_state, run_state},
    {"event", true, {event_fields, private_fields, check_fields}, NULL, run_event},
    {0},
};
