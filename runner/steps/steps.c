/* The list of all steps, and what calls and checks have in common. */
#include "runner/steps/steps.h"

const struct step_type *const all_steps[] = {
    post_steps,    object_steps, connection_steps, memory_steps, completion_steps,
    process_steps, native_steps, measure_steps,    crowd_steps,  NULL,
};

static void read_convention(struct scope *scope, const struct entry *entry)
{
    const char *name = *(const char **)entry->slot = expand(scope, entry->node);
    if (name && !json_object_get(scope->language->catalog->conventions, name))
        complain(scope->reading, entry->node, "unknown convention '%s'", name);
}

static const struct reader a_convention = {read_convention};

const struct field call_fields[] = {
    {"status", &some_statuses, INTO(expects.statuses)},
    {"facts", &some_facts, INTO(expects.facts)},
    {"rule", &a_citation, INTO(expects.rule)},
    {"by", &a_side, INTO(expects.by)},
    {"may-fail", &a_flag, INTO(expects.may_fail)},
    {"undefined", &a_flag, INTO(expects.undefined)},
    {"stop", &a_flag, INTO(expects.stop)},
    {"blocks", &a_flag, INTO(expects.blocks)},
    {"survives", &a_flag, INTO(expects.survives)},
    {0},
};

const struct field check_fields[] = {
    {"rule", &a_citation, INTO(expects.rule)},
    {"by", &a_side, INTO(expects.by)},
    {"convention", &a_convention, INTO(expects.convention)},
    {"stop", &a_flag, INTO(expects.stop)},
    {0},
};

const struct field any_word[] = {{NULL, &a_text, INTO(subject)}, {0}};

const struct reply *make_call(struct session *session, const struct step *step,
                              struct request request)
{
    add_arguments(session, step->role, &step->settings, &request);
    return session_call(session, step->role, &request);
}

bool observe_call(struct session *session, const struct step *step, const struct reply *reply)
{
    struct observation seen = {SAW_CALL, step->role, reply,
                               .operation = operation_of(&session->record, step->label)};
    return session_observe(session, seen) && succeeded(&reply->report);
}

struct object *chosen_endpoint(struct scope *scope, const struct step *step)
{
    struct object *endpoint = step->endpoint ? step->endpoint : first_endpoint(step->role);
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

struct object *chosen_peer(struct scope *scope, const struct step *step,
                           const struct object *endpoint, const struct range *range)
{
    for (size_t i = 0; endpoint && i < endpoint->peers.count; i++) {
        struct object *peer = endpoint->peers.items[i];
        if (step->peer ? peer == step->peer : !range || peer->role == range->object->role)
            return peer;
    }
    if (step->peer && endpoint)
        complain(scope->reading, step->node, "%s is not connected to %s.%s", endpoint->name,
                 step->peer->role->name, step->peer->name);
    return NULL;
}
