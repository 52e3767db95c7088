#include "runner/execute/operation.h"

#include <inttypes.h>

#include "runner/protocol.h"

void name_operation(json_t *request, const struct label *label)
{
    set_text(request, "label", label->name);
    set_number(request, "operation", (int64_t)label->number);
}

json_t *post_request(struct session *session, const struct label *label)
{
    json_t *request = endpoint_request("post", label->endpoint);
    name_operation(request, label);
    set_text(request, "opcode", opcode_words[label->opcode]);
    json_object_set_new(request, "patience", json_real(session->settings.timeout));
    const struct object *endpoint = label->endpoint;
    for (size_t i = 0; endpoint && i < endpoint->run.peer_ids.count; i++) {
        if (endpoint->peers.items[i] == label->peer)
            set_number(request, "peer", number_at(endpoint->run.peer_ids.items[i], "peer"));
    }
    return request;
}

struct check operation_control(struct session *session, const struct label *label)
{
    static const char *const claims[] = {
        [PF_OP_SEND] = "send-works",           [PF_OP_RECEIVE] = "receive-works",
        [PF_OP_WRITE] = "write-works",         [PF_OP_READ] = "read-works",
        [PF_OP_BIND] = "bind-works",           [PF_OP_FETCH_ADD] = "atomic-works",
        [PF_OP_COMPARE_SWAP] = "atomic-works",
    };
    struct check check = session_control(session, label->role, claims[label->opcode]);
    if (succeeded(label->run.reply) && label->opcode != PF_OP_BIND)
        check.by = SIDE_EITHER;
    return check;
}

void describe_completion(struct text *text, const struct event *event)
{
    const json_t *report = event->report;
    const char *op = text_at(report, "op");
    text_add(text, "%s", same(op, "unknown") ? "completion" : op);
    if (event->operation)
        text_add(text, " of %s", event->operation->name);
    text_add(text, " on %s: ", text_at(report, "queue"));
    describe_status(text, report);
    if (json_object_get(report, "len"))
        text_add(text, ", len %" PRId64, number_at(report, "len"));
    if (json_object_get(report, "data"))
        text_add(text, ", data 0x%" PRIx64, (uint64_t)number_at(report, "data"));
}

static bool has_completed(struct session *session, const void *label)
{
    (void)session;
    return ((const struct label *)label)->run.completion != NULL;
}

struct event *await_completion(struct session *session, struct label *label)
{
    bool may_come = !label->is_operation || succeeded(label->run.reply);
    if (may_come && label->is_operation && !label->run.overdue)
        label->run.overdue = !session_wait(session, has_completed, label);
    if (label->run.completion)
        label->run.completion->claimed = true;
    return label->run.completion;
}

static const json_t *made_up(struct session *session, const char *status, const char *native)
{
    json_t *report = scenario_keep(session->scenario, json_object());
    set_text(report, "status", status);
    set_text(report, "native", native);
    return report;
}

/* What is certain so far, or NULL. */
static const json_t *known_outcome(const struct label *label)
{
    const json_t *completion = label->run.completion ? label->run.completion->report : NULL;
    if (!succeeded(label->run.reply))
        return label->run.reply;
    if (!label->run.marker || (completion && !succeeded(completion)))
        return completion;
    const json_t *marker = known_outcome(label->run.marker);
    if (marker && !succeeded(marker))
        return marker;
    return marker && label->silent && !completion ? label->run.reply : marker ? completion : NULL;
}

static bool outcome_is_known(struct session *session, const void *label)
{
    (void)session;
    return known_outcome(label) != NULL;
}

static bool wait_is_over(struct session *session, const void *argument)
{
    const struct label *label = argument;
    return outcome_is_known(session, label) || (label->endpoint && label->endpoint->run.ended);
}

const json_t *await_outcome(struct session *session, struct label *label, bool patient)
{
    if (!label->run.overdue)
        label->run.overdue =
            !session_wait(session, patient ? outcome_is_known : wait_is_over, label);
    /* The operation's own error may be just behind the news of the connection or the marker. */
    if (!label->run.completion && succeeded(label->run.reply))
        session_drain(session);
    if (session->stopped)
        return NULL;
    if (label->run.completion)
        label->run.completion->claimed = true;

    const json_t *outcome = known_outcome(label);
    const struct label *marker = label->run.marker;
    if (outcome && marker && outcome == known_outcome(marker))
        return made_up(
            session, "connection-lost",
            arena_format(session->arena, "the marker behind it: %s", text_at(outcome, "native")));
    if (outcome)
        return outcome;
    if (label->endpoint && label->endpoint->run.ended)
        return made_up(session, "connection-lost", "");
    return made_up(session, "timeout",
                   arena_format(session->arena, "%s did not complete in %g s",
                                label->run.completion ? "the marker behind it" : "it",
                                session->settings.timeout));
}

static struct label *post_on_marker(struct session *session, enum pf_opcode opcode,
                                    struct object *endpoint, struct object *peer)
{
    struct label *label = add_label(session->scenario, endpoint->role, "(marker)");
    label->is_operation = label->examined = true;
    label->opcode = opcode;
    label->endpoint = endpoint;
    label->peer = peer;
    /* A marker leaves from byte 0 and lands on byte 4, so two can cross. */
    struct range local = {endpoint->marker, opcode == PF_OP_SEND ? 0 : 4, 1};
    json_t *request = post_request(session, label);
    json_object_set_new(request, "segments", json_pack("[o]", range_to_json(&local)));
    if (opcode == PF_OP_READ)
        json_object_set_new(request, "remote",
                            remote_range_to_json(session, &(struct range){peer->marker, 0, 1}));
    label->run.reply = session_call(session, endpoint->role, request);
    return label;
}

/* A read needs nothing of the peer's case: it uses no receive and raises no event there. */
struct label *post_marker(struct session *session, struct object *endpoint, struct object *peer)
{
    if (!peer)
        peer = endpoint->peers.items[0];
    if (session->scenario->markers_read)
        return post_on_marker(session, PF_OP_READ, endpoint, peer);
    struct label *arrival = post_on_marker(session, PF_OP_RECEIVE, peer, NULL);
    struct label *marker = post_on_marker(session, PF_OP_SEND, endpoint, peer);
    marker->run.marker = arrival;
    return marker;
}
