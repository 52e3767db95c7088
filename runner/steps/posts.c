/* Steps that post an operation, or wait for one. */
#include <stdlib.h>
#include <string.h>

#include "runner/protocol.h"
#include "runner/steps/steps.h"

enum until { UNTIL_POSTED, UNTIL_COMPLETED, UNTIL_DELIVERED };
static const char *const until_words[] = {"posted", "completed", "delivered", NULL};

static const struct field post_fields[] = {
    {"endpoint", read_object, .kind = PF_KIND_ENDPOINT},
    {"until", read_choice, .words = until_words},
    {"form", read_choice, .words = form_words},
    {"signal", read_flag},
    {0},
};

static const struct field outbound_fields[] = {
    {"peer", read_endpoint_anywhere},
    {"level", read_choice, .words = level_words},
    {"inject", read_flag, .needs = "inject"},
    {"fence", read_flag, .needs = "fence"},
    {"flip-key", read_number},
    {"old-key", read_flag},
    {0},
};

static const struct field write_fields[] = {
    {NULL, read_new_label},
    {"from", read_local_ranges, .required = true},
    {"to", read_remote_range, .required = true},
    {"data", read_number},
    {0},
};

static const struct field read_fields[] = {
    {NULL, read_new_label},
    {"from", read_remote_range, .required = true},
    {"to", read_local_ranges, .required = true},
    {0},
};

static const struct field send_fields[] = {
    {NULL, read_new_label},
    {"from", read_local_ranges, .required = true},
    {"data", read_number},
    {0},
};

static const struct field receive_fields[] = {
    {NULL, read_new_label},
    {"to", read_local_ranges, .required = true},
    {"pool", read_object, .kind = PF_KIND_POOL},
    {"peer", read_endpoint_anywhere},
    {0},
};

static const struct field fetch_add_fields[] = {
    {NULL, read_new_label},
    {"at", read_remote_range, .required = true},
    {"add", read_number, .required = true},
    {"to", read_local_ranges, .required = true},
    {0},
};

static const struct field compare_swap_fields[] = {
    {NULL, read_new_label},
    {"at", read_remote_range, .required = true},
    {"compare", read_number, .required = true},
    {"swap", read_number, .required = true},
    {"to", read_local_ranges, .required = true},
    {0},
};

static const struct {
    const char *capability;
    const char *local;
    const char *remote; /* NULL for messages */
} operations[] = {
    [PF_OP_SEND] = {"send", "from"},
    [PF_OP_RECEIVE] = {"send", "to"},
    [PF_OP_WRITE] = {"rdma-write", "from", "to"},
    [PF_OP_READ] = {"rdma-read", "to", "from"},
    [PF_OP_FETCH_ADD] = {"atomics", "to", "at"},
    [PF_OP_COMPARE_SWAP] = {"atomics", "to", "at"},
};

static const struct list *local_ranges(const struct step *step)
{
    return &field(step, operations[step->type->variant].local)->list;
}

const struct range *remote_range_of(const struct step *step)
{
    const char *key = step->type->variant ? operations[step->type->variant].remote : NULL;
    return key ? range_in(field(step, key)) : NULL;
}

static bool copies_source(const struct step *step)
{
    return field(step, "inject")->number || field(step, "form")->number == PF_FORM_INJECT;
}

static void need_for_data(struct scope *scope, const struct step *step)
{
    need(scope, NULL, step->type->variant == PF_OP_SEND ? "send-data" : "write-data");
    int64_t bits = 0;
    for (uint64_t data = (uint64_t)field(step, "data")->number; data; data >>= 1)
        bits++;
    need_limit(scope, NULL, "data_bits", bits);
}

static void need_for_post(struct scope *scope, const struct step *step)
{
    const struct role *role = step->role;
    int64_t length = total_length(local_ranges(step));
    need(scope, NULL, operations[step->type->variant].capability);
    if (given(step, "data"))
        need_for_data(scope, step);
    if (field(step, "form")->number)
        need(scope, role, "call-forms");
    if (field(step, "level")->number)
        need(scope, role, arena_format(scope->arena, "%s-complete", field(step, "level")->text));
    if (copies_source(step)) {
        need(scope, role, "inject");
        need_limit(scope, role, "max_inject", length);
    }
    need_limit(scope, role, "max_segments", (int64_t)local_ranges(step)->count);
    if (step->type->variant == PF_OP_READ && local_ranges(step)->count > 1)
        need(scope, role, "scattered-reads");
    need_limit(scope, NULL, "max_message", length);
}

/* By default, the first peer that can reach the remote range. */
static struct object *chosen_peer(struct scope *scope, const struct step *step,
                                  const struct object *endpoint)
{
    const struct value *named = field(step, "peer");
    const struct range *remote = remote_range_of(step);
    for (size_t i = 0; endpoint && i < endpoint->peers.count; i++) {
        struct object *peer = endpoint->peers.items[i];
        if (named->node ? peer == named->object : !remote || peer->role == remote->object->role)
            return peer;
    }
    if (named->object && endpoint)
        complain(scope->reading, named->node, "%s is not connected to %s", endpoint->name,
                 named->text);
    return NULL;
}

/* Whether `until: delivered` can rest on the API's own completion level. */
static bool delivery_is_native(struct scope *scope, const struct step *step)
{
    int64_t level = field(step, "level")->number;
    if (step->label->silent || (given(step, "level") && level < PF_LEVEL_DELIVERY))
        return false;
    return scope->sides && side_declares(scope->sides[step->role->side], "delivery-complete") &&
           !copies_source(step);
}

static void plan_post(struct scope *scope, struct step *step)
{
    struct label *label = step->label;
    label->is_operation = true;
    label->opcode = (enum pf_opcode)step->type->variant;
    label->examined = may_fail(step);
    label->endpoint = given(step, "pool") ? NULL : chosen_endpoint(scope, step, "endpoint");
    label->peer = chosen_peer(scope, step, label->endpoint);
    bool unsignalled = given(step, "signal") && !field(step, "signal")->number;
    label->silent = unsignalled || field(step, "form")->number == PF_FORM_INJECT;
    need_for_post(scope, step);

    int64_t until = field(step, "until")->number;
    if (label->silent && until == UNTIL_COMPLETED)
        complain(scope->reading, step->node, "this has no completion to wait for; try 'delivered'");
    if (until == UNTIL_DELIVERED && (label->opcode == PF_OP_SEND || label->opcode == PF_OP_WRITE)) {
        array_add_once(scope->scenario->uses, "delivery-complete");
        label->delivery = delivery_is_native(scope, step) ? DELIVERY_BY_LEVEL : DELIVERY_BY_MARKER;
        if (label->delivery == DELIVERY_BY_MARKER)
            plan_marker(scope, step, label->endpoint);
    }
}

static void flip_key(json_t *remote, uint64_t bits)
{
    set_number(remote, "key", (int64_t)((uint64_t)number_at(remote, "key") ^ bits));
    uint8_t raw[PF_MAX_RAW_KEY];
    size_t size = from_hex(text_at(remote, "raw_key"), raw, sizeof(raw));
    for (size_t i = 0; i < size && i < sizeof(bits); i++)
        raw[i] ^= (uint8_t)(bits >> 8 * i);
    char *hex = to_hex(raw, size);
    if (size)
        set_text(remote, "raw_key", hex);
    free(hex);
}

/* A remote range with no end of its own is as long as the transfer. */
static void add_remote(struct session *session, const struct step *step, json_t *request)
{
    struct range range = *remote_range_of(step);
    int64_t length = total_length(local_ranges(step));
    if (range.length > length && (range.open_ended || step->label->opcode == PF_OP_WRITE))
        range.length = length;
    struct object earlier = *range.object;
    earlier.run.remote = earlier.run.old_remote;
    if (field(step, "old-key")->number)
        range.object = &earlier;
    json_t *remote = remote_range_to_json(session, &range);
    if (remote && given(step, "flip-key"))
        flip_key(remote, (uint64_t)field(step, "flip-key")->number);
    json_object_set_new(request, "remote", remote);
}

static json_t *transfer_request(struct session *session, const struct step *step)
{
    static const char *const numbers[][2] = {
        {"data", "data"}, {"add", "operand"}, {"swap", "operand"}, {"compare", "compare"}};
    static const char *const words[] = {"level", "form", "pool"};
    const struct label *label = step->label;
    json_t *request = post_request(session, label);
    json_object_set_new(request, "segments", ranges_to_json(local_ranges(step)));
    if (remote_range_of(step))
        add_remote(session, step, request);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (given(step, numbers[i][0]))
            set_number(request, numbers[i][1], field(step, numbers[i][0])->number);
    }
    if (label->delivery == DELIVERY_BY_LEVEL)
        set_text(request, "level", level_words[PF_LEVEL_DELIVERY]);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const struct value *value = field(step, words[i]);
        if (value->node)
            set_text(request, words[i], value->object ? value->object->name : value->text);
    }
    if (label->silent)
        json_object_set_new(request, "silent", json_true());
    if (copies_source(step))
        json_object_set_new(request, "inject", json_true());
    if (field(step, "fence")->number)
        json_object_set_new(request, "fence", json_true());
    if (array_has(field(step, "status")->json, "again"))
        json_object_del(request, "patience");
    return request;
}

/* Waits for the operation, and judges it unless a later check does. */
static void finish(struct session *session, struct label *label)
{
    const json_t *outcome = await_outcome(session, label, false);
    if (!outcome)
        return;
    if (may_fail(label->step)) {
        struct check note = session_check(session, label->role, CHECK_OBSERVE);
        struct comparison comparison = {.held = true};
        describe_status(&comparison.observed, outcome);
        name_comparison(&comparison, step_title(session, label->step));
        session_judge(session, &note, &comparison);
    } else if (!label->examined) {
        struct check control = operation_control(session, label);
        /* A step that cites a rule and expects no refusal holds the whole operation to it. */
        if (given(label->step, "rule"))
            control.citation = field(label->step, "rule")->citation;
        session_require(session, &control, label->role, step_title(session, label->step), outcome);
    }
}

/* False if the step ends with the call. */
static bool post_and_judge(struct session *session, const struct step *step, json_t *request)
{
    struct label *label = step->label;
    label->run.reply = make_call(session, step, request);
    if (!label->run.reply)
        return false;
    struct check control = operation_control(session, label);
    if (has_own_expectation(step) || !label->examined)
        return judge_call(session, step, &control, label->run.reply);
    if (may_fail(step) && !succeeded(label->run.reply))
        return judge_call(session, step, &control, label->run.reply);
    return !session_excuses(session, step->role, label->run.reply) && succeeded(label->run.reply);
}

static void run_post(struct session *session, const struct step *step)
{
    struct label *label = step->label;
    if (!post_and_judge(session, step, transfer_request(session, step)))
        return;
    if (label->delivery == DELIVERY_BY_MARKER)
        label->run.marker = post_marker(session, label->endpoint, label->peer);
    /* A call that should have been refused is already a finding. */
    bool wanted = !given(step, "status") || array_has(field(step, "status")->json, "success");
    if (field(step, "until")->number != UNTIL_POSTED && wanted)
        finish(session, label);
}

static const struct field bind_fields[] = {
    {NULL, read_object, .kind = PF_KIND_WINDOW},
    {"to", read_local_ranges, .required = true},
    {"access", read_access, .required = true},
    {0},
};
static const struct field unbind_fields[] = {{NULL, read_object, .kind = PF_KIND_WINDOW}, {0}};
static const struct field binding_fields[] = {
    {"endpoint", read_object, .kind = PF_KIND_ENDPOINT},
    {"until", read_choice, .words = until_words},
    {"as", read_new_label},
    {0},
};

static void plan_bind(struct scope *scope, struct step *step)
{
    struct object *window = subject(step)->object;
    const struct value *to = field(step, "to");
    if (to->node && node_length(to->node) != 1)
        complain(scope->reading, to->node, "a window is bound to one range");
    if (window && range_in(to))
        window->size = range_in(to)->length;
    if (!step->label)
        step->label = add_label(scope->scenario, step->role, "(bind)");
    step->label->step = step;
    step->label->is_operation = true;
    step->label->opcode = PF_OP_BIND;
    step->label->examined = may_fail(step);
    step->label->endpoint = chosen_endpoint(scope, step, "endpoint");
}

static void run_bind(struct session *session, const struct step *step)
{
    struct object *window = subject(step)->object;
    json_t *request = post_request(session, step->label);
    set_text(request, "window", window->name);
    json_object_set_new(request, "segments", ranges_to_json(&field(step, "to")->list));
    set_number(request, "access",
               field(step, "access")->number & ~(PF_ACCESS_LOCAL_READ | PF_ACCESS_LOCAL_WRITE));
    if (!post_and_judge(session, step, request))
        return;
    /* After an unbind, peers go on using the old key. */
    if (given(step, "to")) {
        window->run.old_remote = window->run.remote;
        window->run.remote = json_object_get(step->label->run.reply, "remote");
    }
    if (!given(step, "until") || field(step, "until")->number != UNTIL_POSTED)
        finish(session, step->label);
}

static const struct field await_fields[] = {{NULL, read_labels}, {0}};

static void plan_await(struct scope *scope, struct step *step)
{
    for (size_t i = 0; i < subject(step)->list.count; i++) {
        const struct label *label = subject(step)->list.items[i];
        if (!label->is_operation || label->silent)
            complain(scope->reading, step->node, "'%s' has no completion to wait for", label->name);
    }
}

static void run_await(struct session *session, const struct step *step)
{
    for (size_t i = 0; i < subject(step)->list.count; i++)
        finish(session, subject(step)->list.items[i]);
}

#define OUTBOUND post_fields, outbound_fields, call_fields

const struct step_type post_steps[] = {
    {"write", false, {write_fields, OUTBOUND}, plan_post, run_post, PF_OP_WRITE},
    {"read", false, {read_fields, OUTBOUND}, plan_post, run_post, PF_OP_READ},
    {"send", false, {send_fields, OUTBOUND}, plan_post, run_post, PF_OP_SEND},
    {"fetch-add", false, {fetch_add_fields, OUTBOUND}, plan_post, run_post, PF_OP_FETCH_ADD},
    {"compare-swap",
     false,
     {compare_swap_fields, OUTBOUND},
     plan_post,
     run_post,
     PF_OP_COMPARE_SWAP},
    {"receive",
     false,
     {receive_fields, post_fields, call_fields},
     plan_post,
     run_post,
     PF_OP_RECEIVE},
    {"bind", false, {bind_fields, binding_fields, call_fields}, plan_bind, run_bind},
    {"unbind", false, {unbind_fields, binding_fields, call_fields}, plan_bind, run_bind},
    {"await", false, {await_fields}, plan_await, run_await},
    {0},
};
