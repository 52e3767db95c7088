/* Checks of completions: their fields, their order, their absence, and operations' outcomes. */
#include <byteswap.h>

#include "runner/protocol.h"
#include "runner/steps/steps.h"

#define BYTE_ORDER_CONVENTION "data-byte-order"

/* From here on the operation's outcome is this check's to judge, not its own step's. */
static void read_examined(struct scope *scope, struct step *step, const struct field *row,
                          struct value *value)
{
    read_label(scope, step, row, value);
    if (value->label)
        value->label->examined = true;
}

static void read_context(struct scope *scope, struct step *step, const struct field *row,
                         struct value *value)
{
    read_text(scope, step, row, value);
    if (value->text && !same_word(value->text, "none"))
        read_label(scope, step, row, value);
}

static const struct field completion_fields[] = {
    {"of", read_examined},
    {"context", read_context},
    {"as", read_new_label},
    {"if-any", read_flag},
    {"status", read_statuses},
    {"queue", read_object, .kind = PF_KIND_QUEUE},
    {"endpoint", read_object, .kind = PF_KIND_ENDPOINT},
    {"op", read_choice, .words = opcode_words + PF_OP_SEND},
    {"len", read_matcher},
    {"data", read_matcher},
    {"facts", read_facts},
    {0},
};

static struct event *next_inbound(struct session *session, const struct step *step)
{
    const struct list *events = &party_of(session, step->role)->events;
    const struct object *queue = field(step, "queue")->object;
    for (size_t i = 0; i < events->count; i++) {
        struct event *event = events->items[i];
        const struct label *operation = event->operation;
        bool inbound = !operation || (operation->step && operation->opcode == PF_OP_RECEIVE) ||
                       operation->opcode == PF_OP_UNKNOWN;
        if (event->is_completion && !event->claimed && inbound &&
            (!queue || same(queue->name, text_at(event->report, "queue"))))
            return event;
    }
    return NULL;
}

static bool inbound_came(struct session *session, const void *step)
{
    return next_inbound(session, step) != NULL;
}

static const char *context_of(const struct event *event)
{
    if (event->operation)
        return event->operation->name;
    return json_object_get(event->report, "unknown_context") ? "one that nobody gave" : "none";
}

static void compare_completion(struct comparison *comparison, const struct step *step,
                               const json_t *statuses, const struct event *event)
{
    const json_t *report = event->report;
    compare_status(comparison, statuses, report);
    if (given(step, "queue"))
        compare_words(comparison, "queue", field(step, "queue")->object->name,
                      text_at(report, "queue"));
    /* Not every API says which endpoint a completion is for. */
    if (given(step, "endpoint") && *text_at(report, "endpoint"))
        compare_words(comparison, "endpoint", field(step, "endpoint")->object->name,
                      text_at(report, "endpoint"));
    if (given(step, "op"))
        compare_words(comparison, "op", field(step, "op")->text, text_at(report, "op"));
    if (given(step, "context"))
        compare_words(comparison, "context", field(step, "context")->text, context_of(event));
    if (given(step, "len"))
        compare_value(comparison, "len", field(step, "len")->json, json_object_get(report, "len"));
    if (given(step, "data"))
        compare_value(comparison, "data", field(step, "data")->json,
                      json_object_get(report, "data"));
    compare_facts(comparison, field(step, "facts")->json, report);
}

/* Whether the completion would do, were its immediate value read from the other end. */
static bool differs_only_by_byte_order(const struct step *step, const struct event *event)
{
    uint64_t data = (uint64_t)number_at(event->report, "data");
    if (!json_object_get(event->report, "data"))
        return false;
    json_t *report = json_deep_copy(event->report);
    set_number(report, "data", (int64_t)(data > UINT32_MAX ? bswap_64(data) : bswap_32(data)));
    struct event swapped = *event;
    swapped.report = report;
    struct comparison comparison = {.held = true};
    compare_completion(&comparison, step, field(step, "status")->json, &swapped);
    comparison_release(&comparison);
    json_decref(report);
    return comparison.held;
}

static void describe_absence(struct session *session, struct comparison *comparison,
                             const struct step *step)
{
    const struct label *label = field(step, "of")->label;
    comparison->held = false;
    text_add(&comparison->expected, "a completion");
    if (given(step, "queue"))
        text_add(&comparison->expected, " on %s", field(step, "queue")->object->name);
    if (label && !succeeded(label->run.reply)) {
        text_add(&comparison->observed, "the call returned ");
        describe_status(&comparison->observed, label->run.reply);
    } else {
        text_add(&comparison->observed, "none in %g s", session->settings.timeout);
    }
}

static void run_completion(struct session *session, const struct step *step)
{
    struct label *of = field(step, "of")->label;
    struct event *event = NULL;
    bool optional = of && field(step, "if-any")->number;
    if (optional)
        event = await_outcome(session, of, false) ? of->run.completion : NULL;
    else if (of)
        event = await_completion(session, of);
    else if (session_wait(session, inbound_came, step))
        event = next_inbound(session, step);
    if (step->label)
        step->label->run.completion = event;
    /* One completion that is missing is one finding, however many checks it has. */
    if (!event && of && (optional || !of->is_operation || of->run.missed))
        return;

    struct check check = step_check(session, step);
    struct comparison comparison = {.held = true};
    if (event) {
        event->claimed = true;
        compare_completion(&comparison, step, wanted_statuses(session, step), event);
    } else {
        describe_absence(session, &comparison, step);
    }
    /* Byte order explains a swapped value, but no lost completion and no other wrong field. */
    if (!comparison.held && (!check.convention || same(check.convention, BYTE_ORDER_CONVENTION)))
        check.convention =
            event && differs_only_by_byte_order(step, event) ? BYTE_ORDER_CONVENTION : NULL;
    if (event && check.mode == CHECK_OBSERVE && !given(step, "facts")) {
        comparison_release(&comparison);
        describe_completion(&comparison.observed, event);
    } else if (of) {
        name_comparison(&comparison, of->name);
        of->run.missed = !event && ledger_judges(&session->ledger, &check);
    }
    session_judge(session, &check, &comparison);
}

static const struct field refusal_fields[] = {{"of", read_examined, .required = true}, {0}};
static const struct field outcome_fields[] = {
    {"status", read_statuses}, {"facts", read_facts}, {0}};

static void plan_outcome(struct scope *scope, struct step *step)
{
    const struct label *label = field(step, "of")->label;
    if (label && !label->is_operation)
        complain(scope->reading, step->node, "'%s' is no operation", label->name);
}

static void run_outcome(struct session *session, const struct step *step)
{
    struct label *label = field(step, "of")->label;
    bool refusal = step->type->variant;
    const json_t *statuses = wanted_statuses(session, step);
    if (refusal)
        statuses = scenario_keep(session->scenario, json_pack("[s]", "error"));
    bool patient =
        statuses && !array_has(statuses, "error") && !array_has(statuses, "connection-lost");
    const json_t *outcome = await_outcome(session, label, patient);
    if (!outcome)
        return;

    struct check check = step_check(session, step);
    const struct range *remote = remote_range_of(label->step);
    if (refusal && remote && !given(step, "by"))
        check.by = remote->object->role->side;
    struct comparison comparison = {.held = true};
    compare_status(&comparison, statuses, outcome);
    compare_facts(&comparison, field(step, "facts")->json, outcome);
    name_comparison(&comparison, step_title(session, label->step));
    session_judge(session, &check, &comparison);
}

static const struct field nothing_fields[] = {
    {"queue", read_object, .kind = PF_KIND_QUEUE},
    {"of", read_label},
    {"status", read_statuses},
    {0},
};

static bool is_unwanted(const struct step *step, const struct event *event)
{
    const struct object *queue = field(step, "queue")->object;
    const struct label *of = field(step, "of")->label;
    if (!event->is_completion || (event->operation && !event->operation->step) ||
        (of ? event->operation != of : event->claimed) ||
        (queue && !same(queue->name, text_at(event->report, "queue"))))
        return false;
    /* Waiting for a silent operation claims a completion that it should not have had. */
    if (of && event->claimed && !of->silent)
        return false;
    struct comparison comparison = {.held = true};
    if (given(step, "status"))
        compare_status(&comparison, field(step, "status")->json, event->report);
    comparison_release(&comparison);
    return comparison.held;
}

static void run_nothing(struct session *session, const struct step *step)
{
    if (!session_drain(session))
        return;
    struct comparison comparison = {.held = true};
    text_add(&comparison.expected, "no completion");
    if (given(step, "of"))
        text_add(&comparison.expected, " of %s", field(step, "of")->label->name);
    if (given(step, "queue"))
        text_add(&comparison.expected, " on %s", field(step, "queue")->object->name);
    const struct list *events = &party_of(session, step->role)->events;
    size_t count = 0;
    for (size_t i = 0; i < events->count; i++) {
        struct event *event = events->items[i];
        if (!is_unwanted(step, event))
            continue;
        event->claimed = true;
        if (count++ == 0)
            describe_completion(&comparison.observed, event);
    }
    if (count != 1)
        text_add(&comparison.observed, count ? ", and %zu more" : "no completion", count - 1);
    comparison.held = count == 0;
    struct check check = step_check(session, step);
    session_judge(session, &check, &comparison);
}

static const struct field order_fields[] = {{"of", read_labels, .required = true}, {0}};

static void plan_order(struct scope *scope, struct step *step)
{
    if (node_length(field(step, "of")->node) < 2)
        complain(scope->reading, step->node, "an order needs two labels or more");
}

static void run_order(struct session *session, const struct step *step)
{
    const struct list *labels = &field(step, "of")->list;
    struct comparison comparison = {.held = true};
    for (size_t i = 0; i < labels->count; i++) {
        struct label *label = labels->items[i];
        text_join(&comparison.expected, ", ", "%s", label->name);
        /* After one deadline, the rest have had their time too. */
        label->run.overdue |= !comparison.held;
        comparison.held &= await_completion(session, label) != NULL;
    }
    const struct list *events = &party_of(session, step->role)->events;
    size_t position = 0;
    for (size_t i = 0; i < events->count; i++) {
        for (size_t j = 0; j < labels->count; j++) {
            const struct label *label = labels->items[j];
            if (label->run.completion != events->items[i])
                continue;
            text_join(&comparison.observed, ", ", "%s", label->name);
            comparison.held &= j == position++;
        }
    }
    if (position < labels->count)
        text_join(&comparison.observed, ", ", "%zu missing", labels->count - position);
    name_comparison(&comparison, "completions");
    struct check check = step_check(session, step);
    session_judge(session, &check, &comparison);
}

const struct step_type completion_steps[] = {
    {"completion", true, {completion_fields, check_fields}, NULL, run_completion},
    {"outcome", true, {refusal_fields, outcome_fields, check_fields}, plan_outcome, run_outcome},
    {"refusal", true, {refusal_fields, check_fields}, plan_outcome, run_outcome, true},
    {"nothing", true, {nothing_fields, check_fields}, NULL, run_nothing},
    {"order", true, {order_fields, check_fields}, plan_order, run_order},
    {0},
};
