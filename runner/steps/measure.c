/* The step that times operations. What it finds is recorded, and never judged. */
#include <inttypes.h>

#include "runner/steps/steps.h"

enum { USUAL_BURST = 16 };

static const char *const quantity_words[] = {"post", "round-trip", "stream", "registration", NULL};
static const char *const op_words[] = {"send", "write", NULL};
static const char *const copying_words[] = {"no", "yes", "if-small", NULL};
static const char *const after_words[] = {"post", "wait", NULL};

static const struct field measure_fields[] = {
    {NULL, &a_choice, INTO(measure.quantity), .words = quantity_words},
    {"op", &a_choice, INTO(measure.writes), .words = op_words},
    {"from", &local_ranges, INTO(measure.from)},
    {"to", &a_remote_range, INTO(measure.to)},
    {"reply", &a_remote_range, INTO(measure.reply)},
    {"answer", &a_memory_range, INTO(measure.answer)},
    {"inject", &a_choice, INTO(measure.copying), .words = copying_words},
    {"signal", &an_opposite, INTO(measure.unsignalled)},
    {"after", &a_choice, INTO(measure.after_wait), .words = after_words},
    {"burst", &a_size, INTO(measure.burst)},
    {"region", &an_object, INTO(object), .kind = PF_KIND_REGION},
    {0},
};

static bool echoes(const struct measure_step *measure)
{
    return measure->quantity == MEASURE_ROUND_TRIP;
}

static int64_t burst_of(const struct measure_step *measure)
{
    return echoes(measure) ? 1 : measure->burst.given ? measure->burst.value : USUAL_BURST;
}

static void plan_transfers(struct scope *scope, struct step *step)
{
    struct measure_step *measure = &step->measure;
    const struct range *to = measure->to;
    const struct object *endpoint = step->endpoint = chosen_endpoint(scope, step);
    int64_t length = total_length(&measure->from);
    if (!length || !to || !measure->answer || !endpoint || !endpoint->peers.count ||
        ((const struct object *)endpoint->peers.items[0])->role != to->object->role) {
        complain(scope->reading, step->node, "this needs 'from', 'answer', and the peer's 'to'");
        return;
    }
    const struct range *reply = measure->reply = measure->reply ? measure->reply : to;
    int64_t returned = echoes(measure) ? length : 1;
    if (to->length < length || measure->answer->length < returned)
        complain(scope->reading, step->node, "'to' or 'answer' is too short");
    else if (reply->object->role != to->object->role || reply->length < returned)
        complain(scope->reading, step->node, "'reply' must be the peer's, and hold the answer");
    if (burst_of(measure) < 1 || burst_of(measure) > LONGEST_BURST ||
        (echoes(measure) && measure->writes))
        complain(scope->reading, step->node,
                 "a burst has 1 to %d operations, and a round trip sends", LONGEST_BURST);
    need(scope, NULL, "reliable");
    need(scope, NULL, measure->writes ? "rdma-write" : "send");
    need_limit(scope, NULL, "max_message", length);
    need_limit(scope, step->role, "max_segments", (int64_t)measure->from.count);
    if (measure->copying == COPY_YES) {
        need(scope, step->role, "inject");
        need_limit(scope, step->role, "max_inject", length);
    }
}

static void plan_measure(struct scope *scope, struct step *step)
{
    if (step->measure.quantity != MEASURE_REGISTRATION)
        plan_transfers(scope, step);
    else if (!step->object || !step->object->later)
        complain(scope->reading, step->node, "this needs a 'region' that is 'later'");
    else
        need(scope, step->role, "zone-regions");
}

static struct request *template(struct session *session, enum pf_opcode opcode,
                                struct object *endpoint, struct list segments)
{
    const struct label label = {
        .opcode = opcode, .endpoint = endpoint, .peer = endpoint->peers.items[0]};
    struct request *request = arena_allocate(session->arena, sizeof(*request));
    *request = post_request(session, &label);
    request->post.segments = segments;
    return request;
}

static struct list start_of(struct session *session, const struct range *range, int64_t length)
{
    struct list spans = {0};
    list_append(session->arena, &spans,
                span_of(session, &(struct range){range->object, range->offset, length}));
    return spans;
}

/* `if-small` is what a tuned program does: the API's own call for small messages, where it fits. */
static void choose_copying(struct session *session, const struct measure_step *measure,
                           const struct role *role, struct post_request *post)
{
    static const struct pf_operation by_flag = {.inject = true};
    static const struct pf_operation by_call = {.inject = true, .form = PF_FORM_INJECT};
    const struct side *side = side_of(session->scenario, role);
    if (measure->copying == COPY_NO || !side_declares(side, "inject") ||
        total_length(&measure->from) > side_limit(side, "max_inject"))
        return;
    bool has_call = measure->copying == COPY_IF_SMALL && side_declares(side, "call-forms");
    post->options = has_call ? &by_call : &by_flag;
    post->silent |= has_call;
}

static void arm(struct session *session, struct object *endpoint, const struct range *inbox,
                struct arm_request arming)
{
    arming.transmit = endpoint->transmit->name;
    arming.receive = endpoint->receive->name;
    arming.patience_ms = (int64_t)(session->settings.timeout * 1000);
    arming.inbox =
        template(session, PF_OP_RECEIVE, endpoint, start_of(session, inbox, inbox->length));
    session_demand(session, endpoint->role, &(struct request){OP_ARM, .arm = arming});
}

/* Other than in a round trip, one byte closes each burst, and one byte answers it. */
static void arm_both(struct session *session, const struct step *step)
{
    const struct measure_step *measure = &step->measure;
    struct object *endpoint = step->endpoint;
    struct object *peer = endpoint->peers.items[0];

    int64_t returned = echoes(measure) ? total_length(&measure->from) : 1;
    struct request *answer =
        template(session, PF_OP_SEND, peer, start_of(session, measure->reply, returned));
    if (echoes(measure))
        choose_copying(session, measure, peer->role, &answer->post);
    int64_t arrivals = (measure->writes ? 0 : burst_of(measure)) + !echoes(measure);
    arm(session, peer, measure->to, (struct arm_request){.arrivals = arrivals, .closing = answer});

    struct request *burst = template(session, measure->writes ? PF_OP_WRITE : PF_OP_SEND, endpoint,
                                     spans_of(session, &measure->from));
    burst->post.remote = measure->writes ? remote_of(session, measure->to, false) : NULL;
    burst->post.silent = measure->unsignalled;
    choose_copying(session, measure, step->role, &burst->post);
    struct arm_request arming = {.arrivals = 1, .count = burst_of(measure), .burst = burst};
    if (!echoes(measure))
        arming.closing =
            template(session, PF_OP_SEND, endpoint, start_of(session, measure->from.items[0], 1));
    arm(session, endpoint, measure->answer, arming);
}

/* It stays well within the time in which a party must answer. */
static int64_t duration_ms(const struct session *session)
{
    double seconds = session->settings.seconds > 0 ? session->settings.seconds : 0.2;
    return (int64_t)((seconds < session->settings.timeout ? seconds : session->settings.timeout) *
                     1000);
}

/* `operations` of `bytes` each make one sample. */
static void keep_figures(struct session *session, const struct step *step, const char *name,
                         const struct figures *measured, int64_t bytes, int64_t operations)
{
    json_t *figures = json_pack("{s:s,s:I,s:I}", "name", name, "bytes", (json_int_t)bytes,
                                "operations", (json_int_t)operations);
    json_object_update_new(figures, encode_figures(measured));
    if (!session->figures)
        session->figures = json_array();
    json_array_append_new(session->figures, figures);
    const char *text =
        arena_format(session->arena, "%s: median %" PRId64 " ns", name, measured->median);
    session_observe(session, (struct observation){SAW_FIGURE, step->role, .text = text});
}

static void time_transfers(struct session *session, const struct step *step)
{
    const struct measure_step *measure = &step->measure;
    const struct role *peer = ((const struct object *)step->endpoint->peers.items[0])->role;
    arm_both(session, step);
    struct ticket serving = session_send(session, peer, &(struct request){OP_SERVE});
    struct request request = {
        OP_TIME_TRANSFERS,
        .timing = {duration_ms(session), measure->quantity == MEASURE_POST, measure->after_wait}};
    const struct reply *reply = session_demand(session, step->role, &request);
    session_drain(session);
    if (session_insist(session, serving) && reply->figures.count)
        keep_figures(session, step, quantity_words[measure->quantity], reply->figures.items[0],
                     total_length(&measure->from),
                     measure->quantity == MEASURE_STREAM ? burst_of(measure) : 1);
}

static void time_registration(struct session *session, const struct step *step)
{
    static const char *const names[] = {"register", "free"};
    struct request *create = arena_allocate(session->arena, sizeof(*create));
    *create = create_request(session, step->object);
    const struct reply *reply =
        session_demand(session, step->role,
                       &(struct request){OP_TIME_REGISTRATION,
                                         .timing = {duration_ms(session), .create = create}});
    for (size_t i = 0; reply && i < reply->figures.count && i < COUNT_OF(names); i++)
        keep_figures(session, step, names[i], reply->figures.items[i], step->object->size, 1);
}

static void run_measure(struct session *session, const struct step *step)
{
    if (step->measure.quantity == MEASURE_REGISTRATION)
        time_registration(session, step);
    else
        time_transfers(session, step);
}

const struct step_type measure_steps[] = {
    {"measure", "times operations", {measure_fields}, plan_measure, run_measure},
    {0},
};
