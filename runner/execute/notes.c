/* What a session makes of each message from or about a party. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "runner/execute/session.h"
#include "runner/protocol.h"

/* " during NAME" if the trace ends in a call that has not returned, else "". */
static const char *unfinished_call(struct arena *arena, const char *trace)
{
    const char *last = strrchr(trace, '\n');
    char name[64];
    char bracket[2];
    if (!last || strstr(last, " = ") ||
        sscanf(last, "%*s %*s %63[A-Za-z0-9_]%1[(]", name, bracket) != 2)
        return "";
    return arena_format(arena, " during %s", name);
}

static const char *describe_crash(struct arena *arena, const char *who, const json_t *ended)
{
    const char *signal = text_at(ended, "signal");
    const char *call = unfinished_call(arena, text_at(ended, "trace"));
    if (*signal)
        return arena_format(arena, "%s died of %s%s", who, signal, call);
    return arena_format(arena, "%s exited with status %" PRId64 "%s", who, number_at(ended, "exit"),
                        call);
}

static void note_ending(struct session *session, const struct session_party *party)
{
    const json_t *ended = party->ended;
    const struct role *role = party->role;
    const char *signal = text_at(ended, "signal");
    bool garbled = party->garbled || flag_at(ended, "garbled");
    /* A wait that runs late can read the reply to `close` and the ending in one go. */
    bool closed = party->closing && party->replies.count == party->requests;
    if (party->leaving || closed || session->broken)
        return;
    session->broken = true;
    if (*text_at(ended, "error"))
        session_error(session, role, "%s: %s", party->station->side.impl->label,
                      text_at(ended, "error"));
    else if (same(signal, "SIGKILL") && !garbled)
        session_error(session, role, "%s was killed from outside, or for lack of memory",
                      role->name);
    else if (*text_at(ended, "outside") && !garbled)
        session_error(session, role, "%s was sent %s from outside", role->name,
                      text_at(ended, "outside"));
    else if (!party->replies.count && impl_option(party->station->side.impl, "wrap"))
        session_error(session, role, "%s did not start under wrap=: %s", role->name,
                      text_at(ended, "stderr"));
    else
        session_break_down(
            session, role, "PF-CRASH", session->in_contact ? EVIDENCE_OBSERVED : EVIDENCE_LOCAL,
            "no crash",
            garbled ? arena_format(session->arena, "%s wrote to a descriptor of ours", role->name)
                    : describe_crash(session->arena, role->name, ended));
}

/* The error of an operation that asked for no completion may lack its context: fi_cq(3). */
static struct label *silent_operation_on(struct session *session, const struct role *role,
                                         const char *queue)
{
    const struct list *labels = &session->scenario->labels;
    for (size_t i = labels->count; i-- > 0;) {
        struct label *label = labels->items[i];
        if (label->role == role && label->silent && label->run.reply && !label->run.completion &&
            label->endpoint && same(label->endpoint->transmit->name, queue))
            return label;
    }
    return NULL;
}

static void note_event(struct session *session, struct session_party *party, const json_t *report)
{
    struct event *event = arena_allocate(session->arena, sizeof(*event));
    const char *kind = text_at(report, "kind");
    *event = (struct event){.report = report, .is_completion = same(kind, "completion")};
    list_append(session->arena, &party->events, event);
    session->disrupted |=
        has_word("ended rejected async", " ", kind) || (event->is_completion && !succeeded(report));

    const struct list *labels = &session->scenario->labels;
    size_t number = (size_t)number_at(report, "operation");
    struct label *label = number && number <= labels->count ? labels->items[number - 1] : NULL;
    if (!label && !succeeded(report))
        label = silent_operation_on(session, party->role, text_at(report, "queue"));
    if (event->is_completion && label && label->role == party->role) {
        event->operation = label;
        if (!label->run.completion)
            label->run.completion = event;
    }
    struct object *endpoint = role_object(party->role, text_at(report, "endpoint"));
    if (endpoint && has_word("ended rejected", " ", kind))
        endpoint->run.ended = true;
}

void session_note(struct session *session, struct session_party *party, const json_t *message)
{
    const json_t *reply = json_object_get(message, "reply");
    const json_t *event = json_object_get(message, "event");
    party->ended = json_object_get(message, "ended");
    if (party->ended) {
        note_ending(session, party);
    } else if (reply && party->replies.count < party->requests) {
        list_append(session->arena, &party->replies, reply);
        /* A post says `again` only once it has run out of patience. */
        session->overdue |= same(text_at(reply, "status"), "again");
        session->disrupted |= has_word("flushed other", " ", text_at(reply, "status"));
    } else if (event && party->events.count < MOST_EVENTS) {
        note_event(session, party, event);
    } else if (json_object_get(message, "starved_ms")) {
        party->starvation = message;
    } else if (flag_at(message, "killed")) {
        party->killed = true;
    } else if (flag_at(message, "garbled")) {
        party->garbled = true;
        link_send(party->station->link, party->id, new_request("kill"));
    }
}
