#include <inttypes.h>
#include <stdlib.h>

#include "runner/execute/operation.h"
#include "runner/execute/stages.h"

static void check_guards(struct session *session, const struct role *role, const json_t *damage)
{
    for (size_t i = 0; i < json_array_size(damage); i++) {
        const json_t *entry = json_array_get(damage, i);
        struct object *region = role_object(role, text_at(entry, "region"));
        if (!region || region->run.guard_reported)
            continue;
        region->run.guard_reported = true;
        struct check check = session_general(session, role, "PF-GUARD");
        check.line = region->declaration->node->line;
        struct comparison comparison = {.held = false};
        text_add(&comparison.expected, "the bytes around %s unchanged", region->name);
        text_add(&comparison.observed, "%s from offset %" PRId64 " of its %" PRId64 " bytes",
                 text_at(entry, "observed"), number_at(entry, "first"), region->size);
        session_judge(session, &check, &comparison);
    }
}

static bool is_inbound(const struct event *event)
{
    return event->is_completion && succeeded(event->report) &&
           (!event->operation || event->operation->opcode == PF_OP_RECEIVE);
}

/* Whether more came in at the party than the others sent. */
static bool has_surplus(struct session *session, const struct session_party *party)
{
    size_t sent = 0;
    size_t came = 0;
    for (size_t i = 0; i < session->scenario->labels.count; i++) {
        const struct label *label = session->scenario->labels.items[i];
        bool notifies = label->opcode == PF_OP_SEND || (label->step && given(label->step, "data"));
        sent += label->run.reply && notifies && (!label->peer || label->peer->role == party->role);
    }
    for (size_t i = 0; i < party->events.count; i++)
        came += is_inbound(party->events.items[i]);
    return came > sent && !session->scenario->has_native_steps;
}

/* An error with no context may be the only way that an API has to report one, so it is let be. */
static const char *why_stray(const struct event *event, bool surplus)
{
    if (!event->is_completion || event->claimed)
        return NULL;
    if (event->operation && event->operation->run.completion != event)
        return "a second completion";
    if (json_object_get(event->report, "unknown_context") && succeeded(event->report))
        return "a completion with a context that nobody gave";
    return surplus && is_inbound(event) ? "a completion for something that nobody sent" : NULL;
}

static void check_strays(struct session *session, const struct session_party *party)
{
    bool surplus = has_surplus(session, party);
    for (size_t i = 0; i < party->events.count; i++) {
        const struct event *event = party->events.items[i];
        const char *why = why_stray(event, surplus);
        if (!why)
            continue;
        struct check check = session_general(session, party->role, "PF-STRAY");
        struct comparison comparison = {.held = false};
        text_add(&comparison.expected, "no further completion at %s", party->role->name);
        text_add(&comparison.observed, "%s: ", why);
        describe_completion(&comparison.observed, event);
        session_judge(session, &check, &comparison);
        return;
    }
}

/* An operation that nobody waited for must not have failed either, unless it was flushed. */
static void check_unawaited(struct session *session)
{
    for (size_t i = 0; i < session->scenario->labels.count; i++) {
        const struct label *label = session->scenario->labels.items[i];
        const struct event *completion = label->run.completion;
        if (!label->step || !label->endpoint || label->examined || !completion ||
            completion->claimed || label->opcode == PF_OP_RECEIVE || label->endpoint->run.ended ||
            same(text_at(completion->report, "status"), "flushed"))
            continue;
        struct check check = operation_control(session, label);
        check.line = label->step->node->line;
        session_require(session, &check, label->role, label->name, completion->report);
    }
}

static void final_checks(struct session *session, bool ran_to_the_end)
{
    struct ticket tickets[MOST_PARTIES];
    size_t count = session->party_count;
    for (size_t i = 0; i < count; i++) {
        json_t *request = new_request("drain");
        json_object_set_new(request, "guards", json_true());
        tickets[i] = session_send(session, session->parties[i].role, request);
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *reply = session_reply(session, tickets[i]);
        check_guards(session, session->parties[i].role, json_object_get(reply, "guards"));
    }
    /* After a failure, what no step claimed is more likely its echo than a second fault. */
    if (!ran_to_the_end || json_array_size(session->ledger.violated))
        return;
    for (size_t i = 0; i < count; i++)
        check_strays(session, &session->parties[i]);
    if (!session->undefined)
        check_unawaited(session);
}

static bool accepts(const struct role *role)
{
    for (size_t i = 0; i < role->objects.count; i++) {
        if (((const struct object *)role->objects.items[i])->passive)
            return true;
    }
    return false;
}

/* The connecting side goes first: otherwise the listeners' ports pile up in TIME_WAIT. */
static void close_parties(struct session *session)
{
    for (int passive = 0; passive <= 1; passive++) {
        for (size_t i = 0; i < session->party_count; i++) {
            struct session_party *party = &session->parties[i];
            if (accepts(party->role) != passive || party->ended || party->dismissed)
                continue;
            session->stopped = session->broken;
            party->closing = true;
            party->leaving = session_call(session, party->role, new_request("close")) != NULL;
        }
    }
}

void tear_down(struct session *session)
{
    bool ran_to_the_end = !session->stopped;
    session->line = 0;
    session->stopped = session->broken;
    final_checks(session, ran_to_the_end);
    close_parties(session);
    for (size_t i = 0; i < session->party_count; i++) {
        struct session_party *party = &session->parties[i];
        if (party->leaving)
            session_await_end(session, party);
        session_kill(session, party);
    }
    for (size_t i = 0; i < session->party_count; i++) {
        link_detach(session->parties[i].station->link, session->parties[i].id);
        free(session->parties[i].outbox.bytes);
    }
}
