#include "runner/execute/markers.h"

static struct operation *post_on_marker(struct session *session, enum pf_opcode opcode,
                                        struct object *endpoint, struct object *peer)
{
    const struct label label = {"(marker)",       .role = endpoint->role, .is_operation = true,
                                .opcode = opcode, .endpoint = endpoint,   .peer = peer};
    struct operation *operation = record_add_operation(&session->record, &label);
    /* A marker leaves from byte 0 and lands on byte 4, so two can cross. */
    struct range local = {endpoint->marker, opcode == PF_OP_SEND ? 0 : 4, 1};
    struct request request = post_request(session, operation->label);
    list_append(session->arena, &request.post.segments, span_of(session, &local));
    if (opcode == PF_OP_READ)
        request.post.remote = remote_of(session, &(struct range){peer->marker, 0, 1}, false);
    post_operation(session, operation, &request);
    return operation;
}

/* A read needs nothing of the peer's case: it uses no receive and raises no event there. */
struct operation *post_marker(struct session *session, struct object *endpoint, struct object *peer)
{
    if (session->scenario->markers_read)
        return post_on_marker(session, PF_OP_READ, endpoint, peer);
    struct operation *arrival = post_on_marker(session, PF_OP_RECEIVE, peer, endpoint);
    struct operation *marker = post_on_marker(session, PF_OP_SEND, endpoint, peer);
    marker->marker = arrival;
    return marker;
}

static bool is_declared(struct session *session, const struct label *label, const char *order)
{
    return side_declares(side_of(session->scenario, label->role), order) &&
           side_declares(side_of(session->scenario, label->peer->role), order);
}

static bool is_granted(struct session *session, const struct label *label, const char *order)
{
    return is_declared(session, label, order) &&
           !has_word(party_of(session, label->role)->withheld, " ", order) &&
           !has_word(party_of(session, label->peer->role)->withheld, " ", order);
}

/* The data of a longer write may land late, whatever the order of the operations. */
static bool is_too_long(struct session *session, const struct label *label)
{
    int64_t length = total_length(&label->step->post.local);
    return label->opcode == PF_OP_WRITE &&
           (length > side_limit(side_of(session->scenario, label->role), "max_ordered") ||
            length > side_limit(side_of(session->scenario, label->peer->role), "max_ordered"));
}

static bool may_be_under_way(struct session *session, const struct operation *operation)
{
    const struct label *label = operation->label;
    const struct arrival *completion = operation->completion;
    bool by_level = label->delivery == DELIVERY_BY_LEVEL ||
                    label->step->post.options->level >= PF_LEVEL_DELIVERY;
    if (!was_posted(operation) ||
        (completion && (by_level || !succeeded(&completion->event.report))))
        return false;
    const struct role *receiver = label->peer->role;
    struct observation now = {.role = receiver, .moment = session->record.moment};
    now.arrived = arrivals_of(&session->record, receiver)->count;
    return label->opcode == PF_OP_WRITE || messages_under_way(&session->record, &now) > 0;
}

static bool goes_to(const struct label *label, const struct object *endpoint,
                    const struct object *peer)
{
    return label->step && label->endpoint == endpoint && label->peer == peer &&
           (label->opcode == PF_OP_SEND || label->opcode == PF_OP_WRITE);
}

static void note_disorder(struct session *session, const struct operation *earlier,
                          const char *order, bool by_marker)
{
    if (is_declared(session, earlier->label, order) && !is_granted(session, earlier->label, order))
        array_add_once(session->orders, order);
    if (is_granted(session, earlier->label, order))
        order = "order for a write of that length";
    session_observe(session,
                    (struct observation){SAW_DISORDER, earlier->label->role, .operation = earlier,
                                         .text = order, .by_marker = by_marker});
}

struct operation *post_marker_behind(struct session *session, struct object *endpoint,
                                     struct object *peer)
{
    static const char *const orders[2][2] = {{"send-after-send", "send-after-write"},
                                             {"read-after-send", "read-after-write"}};
    const struct list *operations = &session->record.operations;
    for (size_t i = 0; i < operations->count && !session->stopped; i++) {
        const struct operation *earlier = operations->items[i];
        const struct label *label = earlier->label;
        const char *order = orders[session->scenario->markers_read][label->opcode == PF_OP_WRITE];
        if (earlier->reply && goes_to(label, endpoint, peer) &&
            (!is_granted(session, label, order) || is_too_long(session, label)) &&
            may_be_under_way(session, earlier))
            note_disorder(session, earlier, order, true);
    }
    return post_marker(session, endpoint, peer);
}

void rely_on_send_order(struct session *session, const struct label *send)
{
    static const char order[] = "send-after-send";
    if (!send->peer || is_granted(session, send, order))
        return;
    for (size_t i = send->number - 1; i-- > 0;) {
        const struct operation *earlier = session->record.operations.items[i];
        if (goes_to(earlier->label, send->endpoint, send->peer) &&
            earlier->label->opcode == PF_OP_SEND) {
            if (may_be_under_way(session, earlier))
                note_disorder(session, earlier, order, false);
            return;
        }
    }
}
