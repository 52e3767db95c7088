/* The step that times operations. What it finds is recorded, and never judged. */
#include <inttypes.h>

#include "runner/protocol.h"
#include "runner/steps/steps.h"

enum quantity { POST, ROUND_TRIP, STREAM, REGISTRATION };
enum copying { COPY_NO, COPY_YES, COPY_IF_SMALL };
enum { USUAL_BURST = 16 };

static const char *const quantity_words[] = {"post", "round-trip", "stream", "registration", NULL};
static const char *const op_words[] = {"send", "write", NULL};
static const char *const copying_words[] = {"no", "yes", "if-small", NULL};
static const char *const after_words[] = {"post", "wait", NULL};

static const struct field measure_fields[] = {
    {NULL, read_choice, .words = quantity_words},
    {"op", read_choice, .words = op_words},
    {"from", read_local_ranges},
    {"to", read_remote_range},
    {"reply", read_remote_range},
    {"answer", read_memory_range},
    {"inject", read_choice, .words = copying_words},
    {"signal", read_flag},
    {"after", read_choice, .words = after_words},
    {"burst", read_size},
    {"region", read_object, .kind = PF_KIND_REGION},
    {0},
};

static bool writes(const struct step *step)
{
    return same(field(step, "op")->text, "write");
}

static int64_t burst_of(const struct step *step)
{
    if (subject(step)->number == ROUND_TRIP)
        return 1;
    return given(step, "burst") ? field(step, "burst")->number : USUAL_BURST;
}

/* The range that the peer sends its answer from. */
static const struct range *reply_of(const struct step *step)
{
    return range_in(field(step, given(step, "reply") ? "reply" : "to"));
}

static void plan_transfers(struct scope *scope, const struct step *step)
{
    const struct list *from = &field(step, "from")->list;
    const struct range *to = range_in(field(step, "to"));
    const struct range *answer = range_in(field(step, "answer"));
    const struct object *endpoint = chosen_endpoint(scope, step, "endpoint");
    int64_t length = total_length(from);
    if (!length || !to || !answer || !endpoint || !endpoint->peers.count ||
        ((const struct object *)endpoint->peers.items[0])->role != to->object->role) {
        complain(scope->reading, step->node, "this needs 'from', 'answer', and the peer's 'to'");
        return;
    }
    bool echoes = subject(step)->number == ROUND_TRIP;
    const struct range *reply = reply_of(step);
    int64_t returned = echoes ? length : 1;
    if (to->length < length || answer->length < returned)
        complain(scope->reading, step->node, "'to' or 'answer' is too short");
    else if (reply && (reply->object->role != to->object->role || reply->length < returned))
        complain(scope->reading, step->node, "'reply' must be the peer's, and hold the answer");
    if (burst_of(step) < 1 || burst_of(step) > LONGEST_BURST || (echoes && writes(step)))
        complain(scope->reading, step->node,
                 "a burst has 1 to %d operations, and a round trip sends", LONGEST_BURST);
    need(scope, NULL, "reliable");
    need(scope, NULL, writes(step) ? "rdma-write" : "send");
    need_limit(scope, NULL, "max_message", length);
    need_limit(scope, step->role, "max_segments", (int64_t)from->count);
    if (field(step, "inject")->number == COPY_YES) {
        need(scope, step->role, "inject");
        need_limit(scope, step->role, "max_inject", length);
    }
}

static void plan_measure(struct scope *scope, struct step *step)
{
    const struct object *region = field(step, "region")->object;
    if (subject(step)->number != REGISTRATION)
        plan_transfers(scope, step);
    else if (!region || !region->later)
        complain(scope->reading, step->node, "this needs a 'region' that is 'later'");
    else
        need(scope, step->role, "zone-regions");
}

static json_t *operation(struct session *session, enum pf_opcode opcode, struct object *endpoint,
                         json_t *segments)
{
    const struct label label = {
        .name = "", .opcode = opcode, .endpoint = endpoint, .peer = endpoint->peers.items[0]};
    json_t *post = post_request(session, &label);
    json_object_set_new(post, "segments", segments);
    return post;
}

static json_t *start_of(const struct range *range, int64_t length)
{
    return json_pack("[o]", range_to_json(&(struct range){range->object, range->offset, length}));
}

/* `if-small` is what a tuned program does: the API's own call for small messages, where it fits. */
static json_t *with_copying(struct session *session, const struct step *step,
                            const struct role *role, json_t *post)
{
    const struct side *side = side_of(session, role);
    int64_t copying = field(step, "inject")->number;
    bool fits = side_declares(side, "inject") &&
                total_length(&field(step, "from")->list) <= side_limit(side, "max_inject");
    if (copying != COPY_NO && fits)
        json_object_set_new(post, "inject", json_true());
    if (copying == COPY_IF_SMALL && fits && side_declares(side, "call-forms")) {
        set_text(post, "form", form_words[PF_FORM_INJECT]);
        json_object_set_new(post, "silent", json_true());
    }
    return post;
}

static json_t *arm_request(struct session *session, struct object *endpoint, int64_t arrivals,
                           const struct range *inbox)
{
    json_t *request = new_request("arm");
    set_text(request, "transmit", endpoint->transmit->name);
    set_text(request, "receive", endpoint->receive->name);
    set_number(request, "arrivals", arrivals);
    set_number(request, "patience_ms", (int64_t)(session->settings.timeout * 1000));
    json_object_set_new(
        request, "inbox",
        operation(session, PF_OP_RECEIVE, endpoint, start_of(inbox, inbox->length)));
    return request;
}

/* Other than in a round trip, one byte closes each burst, and one byte answers it. */
static void arm_both(struct session *session, const struct step *step, struct object *endpoint)
{
    const struct list *from = &field(step, "from")->list;
    const struct range *to = range_in(field(step, "to"));
    struct object *peer = endpoint->peers.items[0];
    bool echoes = subject(step)->number == ROUND_TRIP;

    json_t *request = arm_request(session, peer, (writes(step) ? 0 : burst_of(step)) + !echoes, to);
    json_t *post = operation(session, PF_OP_SEND, peer,
                             start_of(reply_of(step), echoes ? total_length(from) : 1));
    json_object_set_new(request, "closing",
                        echoes ? with_copying(session, step, peer->role, post) : post);
    session_demand(session, peer->role, request);

    request = arm_request(session, endpoint, 1, range_in(field(step, "answer")));
    post =
        operation(session, writes(step) ? PF_OP_WRITE : PF_OP_SEND, endpoint, ranges_to_json(from));
    if (writes(step))
        json_object_set_new(post, "remote", remote_range_to_json(session, to));
    if (given(step, "signal") && !field(step, "signal")->number)
        json_object_set_new(post, "silent", json_true());
    json_object_set_new(request, "burst", with_copying(session, step, step->role, post));
    set_number(request, "count", burst_of(step));
    if (!echoes)
        json_object_set_new(request, "closing",
                            operation(session, PF_OP_SEND, endpoint, start_of(from->items[0], 1)));
    session_demand(session, step->role, request);
}

/* It stays well within the time in which a party must answer. */
static json_t *timing_request(const struct session *session, const char *op)
{
    double seconds = session->settings.seconds > 0 ? session->settings.seconds : 0.2;
    json_t *request = new_request(op);
    if (seconds > session->settings.timeout)
        seconds = session->settings.timeout;
    set_number(request, "duration_ms", (int64_t)(seconds * 1000));
    return request;
}

static const json_t *time_transfers(struct session *session, const struct step *step)
{
    struct object *endpoint = first_endpoint(step->role);
    const struct role *peer = ((const struct object *)endpoint->peers.items[0])->role;
    arm_both(session, step, endpoint);
    struct ticket serving = session_send(session, peer, new_request("serve"));
    json_t *request = timing_request(session, "time-transfers");
    json_object_set_new(request, "each_post", json_boolean(subject(step)->number == POST));
    json_object_set_new(request, "after_wait",
                        json_boolean(same(field(step, "after")->text, "wait")));
    const json_t *reply = session_demand(session, step->role, request);
    session_drain(session);
    return session_insist(session, serving) ? reply : NULL;
}

/* `operations` of `bytes` each make one sample. */
static void keep_figures(struct session *session, const struct step *step, const char *name,
                         const json_t *measured, int64_t bytes, int64_t operations)
{
    static const char *const keys[] = {"samples", "min", "q1",   "median", "q3",
                                       "p99",     "max", "mean", "timer"};
    json_t *figures = json_object();
    set_text(figures, "name", name);
    set_number(figures, "bytes", bytes);
    set_number(figures, "operations", operations);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        set_number(figures, keys[i], number_at(measured, keys[i]));
    if (!session->figures)
        session->figures = json_array();
    json_array_append_new(session->figures, figures);

    struct check note = session_check(session, step->role, CHECK_OBSERVE);
    struct comparison comparison = {.held = true};
    text_add(&comparison.observed, "%s: median %" PRId64 " ns", name,
             number_at(measured, "median"));
    session_judge(session, &note, &comparison);
}

static void run_measure(struct session *session, const struct step *step)
{
    const struct object *region = field(step, "region")->object;
    const json_t *reply;
    if (subject(step)->number == REGISTRATION) {
        json_t *request = timing_request(session, "time-registration");
        json_object_set_new(request, "create", create_request(session, region));
        reply = session_demand(session, step->role, request);
    } else {
        reply = time_transfers(session, step);
    }
    const json_t *all = json_object_get(reply, "figures");
    if (reply && subject(step)->number == REGISTRATION) {
        keep_figures(session, step, "register", json_array_get(all, 0), region->size, 1);
        keep_figures(session, step, "free", json_array_get(all, 1), region->size, 1);
    } else if (reply) {
        keep_figures(session, step, subject(step)->text, json_array_get(all, 0),
                     total_length(&field(step, "from")->list),
                     subject(step)->number == STREAM ? burst_of(step) : 1);
    }
}

const struct step_type measure_steps[] = {
    {"measure", false, {measure_fields}, plan_measure, run_measure},
    {0},
};
