/* The steps that only one API has. The adapter runs them; their results are judged as any call's.
 */
#include <string.h>

#include "runner/steps/steps.h"

/* The subject may be a list, or empty. */
static void read_subject(struct scope *scope, struct step *step, const struct field *row,
                         struct value *value)
{
    if (*value->node->text)
        read_text(scope, step, row, value);
}

static const struct field native_fields[] = {{NULL, read_subject}, {"as", read_new_label}, {0}};

static void plan_native(struct scope *scope, struct step *step)
{
    scope->scenario->has_native_steps = true;
    read_native_arguments(scope, step);
    if (step->label) {
        step->label->is_operation = true;
        step->label->examined = may_fail(step);
    }
}

static void run_native(struct session *session, const struct step *step)
{
    json_t *request = new_request("native");
    set_text(request, "name", strchr(step->keyword, '.') + 1);
    json_object_set_new(request, "patience", json_real(session->settings.timeout));
    if (step->label)
        name_operation(request, step->label);
    const json_t *reply = make_call(session, step, request);
    if (step->label)
        step->label->run.reply = reply;
    struct check control = session_control(session, step->role, NULL);
    if (step->label && step->label->examined && !has_own_expectation(step))
        session_excuses(session, step->role, reply);
    else
        judge_call(session, step, &control, reply);
}

const struct step_type native_steps[] = {
    {NATIVE_STEP, false, {native_fields, call_fields}, plan_native, run_native},
    {0},
};
