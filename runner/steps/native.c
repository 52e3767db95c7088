/* The steps that only one API has. The adapter runs them; they are judged as any call is. */
#include <string.h>

#include "runner/steps/steps.h"

/* The subject is the adapter's to read, and may be a list, or empty. */
static const struct field native_fields[] = {{"as", &a_new_label, INTO(label)}, {0}};

static void plan_native(struct scope *scope, struct step *step)
{
    const struct node *subject = resolve(scope, node_get(step->node, step->keyword));
    if (*subject->text)
        step->subject = expand(scope, subject);
    scope->scenario->has_native_steps = true;
    read_native_arguments(scope, step);
    if (step->label) {
        step->label->is_operation = true;
        step->label->examined = may_fail(step);
    }
}

static void run_native(struct session *session, const struct step *step)
{
    struct request request = {OP_NATIVE, .name = strchr(step->keyword, '.') + 1,
                              .patience = session->settings.timeout};
    add_arguments(session, step->role, &step->settings, &request);
    if (!step->label) {
        observe_call(session, step, session_call(session, step->role, &request));
        return;
    }
    request.label = step->label->name;
    request.operation = (int64_t)step->label->number;
    observe_call(session, step,
                 post_operation(session, operation_of(&session->record, step->label), &request));
}

const struct step_type native_steps[] = {
    {NATIVE_STEP, NULL, {native_fields, call_fields}, plan_native, run_native, .disrupts = true},
    {0},
};
