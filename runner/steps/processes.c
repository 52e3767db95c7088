/* Steps that change a party's process: the pages behind a buffer, a fork, and a sudden end. */
#include "runner/protocol.h"
#include "runner/steps/steps.h"

static void read_shared_region(struct scope *scope, struct step *step, const struct field *row,
                               struct value *value)
{
    const struct range *range = parse_range(scope, step->role, value->node, false);
    (void)row;
    value->object = range ? range->object : NULL;
}

static const struct field remap_fields[] = {
    {NULL, read_object, .kind = PF_KIND_REGION},
    {"how", read_choice, .words = remap_words},
    {"onto", read_choice, .words = backing_words},
    {"sharing", read_shared_region},
    {0},
};

static void plan_remap(struct scope *scope, struct step *step)
{
    const struct object *region = subject(step)->object;
    const struct object *other = field(step, "sharing")->object;
    if (!region)
        return;
    if (region->buffer != region)
        complain(scope->reading, step->node, "%s has no buffer of its own to remap", region->name);
    if (other && other->role->side != step->role->side)
        complain(scope->reading, step->node, "%s and %s share memory, so give them the same 'side'",
                 step->role->name, other->role->name);
    if (other && (other->size != region->size || field(other->declaration, "offset")->number !=
                                                     field(region->declaration, "offset")->number))
        complain(scope->reading, step->node, "%s needs the size and offset of %s", region->name,
                 other->name);
}

static void run_remap(struct session *session, const struct step *step)
{
    struct object *region = subject(step)->object;
    const struct object *other = field(step, "sharing")->object;
    if (other && !other->run.backing) {
        session_error(session, step->role, "%s was not remapped onto anything shared", other->name);
        return;
    }
    json_t *request = new_request("remap");
    set_text(request, "name", region->name);
    set_text(request, "how", remap_words[field(step, "how")->number]);
    set_text(request, "onto", backing_words[field(step, "onto")->number]);
    if (other)
        set_text(request, "path", other->run.backing);
    const json_t *reply = session_demand(session, step->role, request);
    region->run.backing = json_string_value(json_object_get(reply, "path"));
}

static const struct field any_word[] = {{NULL, read_text}, {0}};

static void run_fork(struct session *session, const struct step *step)
{
    session_demand(session, step->role, new_request("fork"));
}

static void run_kill(struct session *session, const struct step *step)
{
    struct session_party *party = party_of(session, step->role);
    session_kill(session, party);
    party->dismissed = true;
}

const struct step_type process_steps[] = {
    {"remap", false, {remap_fields}, plan_remap, run_remap},
    {"fork", false, {any_word}, NULL, run_fork},
    {"kill", false, {any_word}, NULL, run_kill},
    {0},
};
