/* The list of all steps, and what calls and checks have in common. */
#include "runner/steps/steps.h"

const struct step_type *const all_steps[] = {
    post_steps,    object_steps, connection_steps, memory_steps, completion_steps,
    process_steps, native_steps, measure_steps,    NULL,
};

static void read_convention(struct scope *scope, struct step *step, const struct field *row,
                            struct value *value)
{
    read_text(scope, step, row, value);
    if (value->text && !json_object_get(scope->language->catalog->conventions, value->text))
        complain(scope->reading, value->node, "unknown convention '%s'", value->text);
}

const struct field call_fields[] = {
    {"status", read_statuses}, {"facts", read_facts},    {"rule", read_citation}, {"by", read_role},
    {"may-fail", read_flag},   {"undefined", read_flag}, {"stop", read_flag},     {0},
};

const struct field check_fields[] = {
    {"rule", read_citation},
    {"by", read_role},
    {"convention", read_convention},
    {"stop", read_flag},
    {0},
};

bool step_judges(const struct step *step)
{
    return given(step, "rule") && !has_word("control observe", " ", step->keyword) &&
           !field(step, "may-fail")->number;
}

static void cite(struct check *check, const struct step *step)
{
    const struct value *by = field(step, "by");
    check->citation = field(step, "rule")->citation;
    check->convention = field(step, "convention")->text;
    check->stops = field(step, "stop")->number;
    if (by->node)
        check->by = by->role ? by->role->side : SIDE_EITHER;
}

struct check step_check(struct session *session, const struct step *step)
{
    enum check_mode mode = same_word(step->keyword, "control")   ? CHECK_CONTROL
                           : same_word(step->keyword, "observe") ? CHECK_OBSERVE
                                                                 : CHECK_EXPECT;
    struct check check = session_check(session, step->role, mode);
    if (mode == CHECK_CONTROL)
        check.by = SIDE_EITHER;
    cite(&check, step);
    return check;
}

bool has_own_expectation(const struct step *step)
{
    return given(step, "status") || given(step, "facts") || given(step, "rule");
}

bool may_fail(const struct step *step)
{
    return field(step, "may-fail")->number || field(step, "undefined")->number;
}

const char *step_title(struct session *session, const struct step *step)
{
    const char *what = subject(step)->text;
    return arena_format(session->arena, "%s%s%s", step->keyword, what ? " " : "", what ? what : "");
}

const json_t *make_call(struct session *session, const struct step *step, json_t *request)
{
    session->undefined |= field(step, "undefined")->number != 0;
    add_arguments(session, step->role, step->settings, request);
    return session_call(session, step->role, request);
}

static void note_facts(struct text *text, const json_t *reply)
{
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(reply, "facts"), name, value) {
        if (json_is_integer(value))
            text_add(text, ", %s %lld", name, json_integer_value(value));
        else
            text_add(text, ", %s %s", name, text_of(value));
    }
}

const json_t *wanted_statuses(struct session *session, const struct step *step)
{
    const json_t *statuses = field(step, "status")->json;
    struct check check = session_check(session, step->role, CHECK_EXPECT);
    cite(&check, step);
    if (!statuses || array_has(statuses, "success") ||
        !ledger_takes_any_error(&session->ledger, &check))
        return statuses;
    return scenario_keep(session->scenario, json_pack("[s]", "error"));
}

bool judge_call(struct session *session, const struct step *step, const struct check *control,
                const json_t *reply)
{
    if (!reply)
        return false;
    if (!has_own_expectation(step) && !may_fail(step))
        return session_require(session, control, step->role, step_title(session, step), reply);

    struct comparison comparison = {.held = true};
    compare_status(&comparison, wanted_statuses(session, step), reply);
    bool unforeseen = !comparison.held && !may_fail(step);
    compare_facts(&comparison, field(step, "facts")->json, reply);
    if (!has_own_expectation(step))
        note_facts(&comparison.observed, reply);
    name_comparison(&comparison, step_title(session, step));
    if (unforeseen || same(text_at(reply, "status"), "harness"))
        session_excuses(session, step->role, reply);

    struct check check = *control;
    if (given(step, "rule")) {
        check = session_check(session, step->role,
                              field(step, "may-fail")->number ? CHECK_OBSERVE : CHECK_EXPECT);
        cite(&check, step);
    } else if (may_fail(step)) {
        check = session_check(session, step->role, CHECK_OBSERVE);
    }
    session_judge(session, &check, &comparison);
    return succeeded(reply) && !session->stopped;
}

struct object *chosen_endpoint(struct scope *scope, const struct step *step, const char *key)
{
    if (given(step, key))
        return field(step, key)->object;
    struct object *endpoint = first_endpoint(step->role);
    if (!endpoint)
        complain(scope->reading, step->node, "%s has no endpoint", step->role->name);
    return endpoint;
}

void plan_marker(struct scope *scope, const struct step *step, const struct object *endpoint)
{
    scope->scenario->uses_markers = true;
    if (endpoint && !endpoint->peers.count)
        complain(scope->reading, step->node, "%s.%s is connected to nothing", step->role->name,
                 endpoint->name);
}
