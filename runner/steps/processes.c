/* Steps that change a party's process: its pages, a fork, a pause, a sudden end; and what it holds.
 */
#include "runner/steps/steps.h"

static void read_shared_region(struct scope *scope, const struct entry *entry)
{
    const struct range *range = parse_range(scope, entry->step->role, entry->node, false);
    *(struct object **)entry->slot = range ? range->object : NULL;
}

static const struct reader any_region = {read_shared_region};

static const struct field remap_fields[] = {
    {NULL, &an_object, INTO(object), .kind = PF_KIND_REGION},
    {"how", &a_choice, INTO(remap.how), .words = remap_words},
    {"onto", &a_choice, INTO(remap.onto), .words = backing_words},
    {"sharing", &any_region, INTO(remap.sharing)},
    {0},
};

static void plan_remap(struct scope *scope, struct step *step)
{
    const struct object *region = step->object;
    const struct object *other = step->remap.sharing;
    if (!region)
        return;
    if (region->buffer != region)
        complain(scope->reading, step->node, "%s has no buffer of its own to remap", region->name);
    if (other && other->role->side != step->role->side)
        complain(scope->reading, step->node, "%s and %s share memory, so give them the same 'side'",
                 step->role->name, other->role->name);
    if (other && (other->size != region->size || other->declaration->declared.offset.value !=
                                                     region->declaration->declared.offset.value))
        complain(scope->reading, step->node, "%s needs the size and offset of %s", region->name,
                 other->name);
}

static void run_remap(struct session *session, const struct step *step)
{
    const struct object *other = step->remap.sharing;
    const char *path = other ? state_of(session, other)->backing : NULL;
    if (other && !(path && *path)) {
        session_error(session, step->role, "%s was not remapped onto anything shared", other->name);
        return;
    }
    const struct reply *reply =
        session_demand(session, step->role,
                       &(struct request){OP_REMAP, .name = step->object->name,
                                         .remap = {step->remap.how, step->remap.onto, path}});
    state_of(session, step->object)->backing = reply ? reply->path : NULL;
}

static void run_fork(struct session *session, const struct step *step)
{
    session_demand(session, step->role, &(struct request){OP_FORK});
}

static void plan_kill(struct scope *scope, struct step *step)
{
    (void)scope;
    for (size_t i = 0; i < step->role->objects.count; i++)
        ((struct object *)step->role->objects.items[i])->given_up = true;
}

static void run_kill(struct session *session, const struct step *step)
{
    struct session_party *party = party_of(session, step->role);
    session_kill(session, party);
    party->dismissed = true;
}

static void plan_pause(struct scope *scope, struct step *step)
{
    bool pauses = same(step->type->name, "pause");
    if (step->role->paused == pauses && !step->conditional)
        complain(scope->reading, step->node, "%s is %s", step->role->name,
                 pauses ? "paused already" : "not paused");
    step->role->paused = pauses;
}

static void run_pause(struct session *session, const struct step *step)
{
    session_pause(session, party_of(session, step->role));
}

static void run_resume(struct session *session, const struct step *step)
{
    session_resume(session, party_of(session, step->role));
}

static void plan_weigh(struct scope *scope, struct step *step)
{
    (void)scope;
    step->role->weighings++;
}

static void run_weigh(struct session *session, const struct step *step)
{
    session_drain(session);
    const struct reply *reply = session_demand(session, step->role, &(struct request){OP_WEIGH});
    session_observe(session, (struct observation){SAW_WEIGHT, step->role, reply});
}

static const struct field steady_fields[] = {
    {"in", &a_choice, INTO(holding), .required = true, .words = holding_words},
    {0},
};

static void plan_steady(struct scope *scope, struct step *step)
{
    enum { FEWEST_WEIGHINGS = 10 };
    if (step->role->weighings < FEWEST_WEIGHINGS)
        complain(scope->reading, step->node, "this needs %d or more earlier 'weigh' steps of %s",
                 FEWEST_WEIGHINGS, step->role->name);
}

static void run_steady(struct session *session, const struct step *step)
{
    session_observe(session, (struct observation){SAW_GROWTH, step->role});
}

const struct step_type process_steps[] = {
    {"remap", "puts other pages behind a buffer", {remap_fields}, plan_remap, run_remap},
    {"fork", "forks a child", {any_word}, NULL, run_fork},
    {"kill", "ends the party's process", {any_word}, plan_kill, run_kill, .disrupts = true},
    {"pause", "stops the party's process", {any_word}, plan_pause, run_pause, .disrupts = true},
    {"resume", "lets it go on", {any_word}, plan_pause, run_resume},
    {"weigh", "notes what the party's process holds", {any_word}, plan_weigh, run_weigh},
    {"steady", NULL, {steady_fields, check_fields}, plan_steady, run_steady, .is_check = true},
    {0},
};
