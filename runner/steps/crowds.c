/* The step that starts a crowd, and the checks of how it went. */
#include "runner/execute/crowds.h"
#include "runner/plan/crowd.h"
#include "runner/steps/steps.h"

static const char *const flow_words[] = {"both", "out", "in", NULL};

static const struct field crowd_fields[] = {
    {NULL, &a_new_label, INTO(label)},
    {"count", &a_size, INTO(crowd.count), .required = true},
    {"kinds", &some_choices, INTO(crowd.kinds), .required = true, .words = crowd_kind_words},
    {"sizes", &some_sizes, INTO(crowd.sizes), .required = true},
    {"spread", &a_size, INTO(crowd.spread)},
    {"forms", &some_choices, INTO(crowd.forms), .words = form_words},
    {"window", &a_size, INTO(crowd.window)},
    {"round", &a_size, INTO(crowd.round)},
    {"receives", &a_size, INTO(crowd.receives)},
    {"listen", &an_opposite, INTO(crowd.deaf)},
    {"delivered", &a_flag, INTO(crowd.delivers)},
    {"directed", &a_flag, INTO(crowd.directed)},
    {"interrupt", &a_flag, INTO(crowd.interrupted)},
    {"batch", &a_size, INTO(crowd.batch)},
    {"threads", &a_size, INTO(crowd.threads)},
    {"share", &an_opposite, INTO(crowd.apart)},
    {"flow", &a_choice, INTO(crowd.flow), .words = flow_words},
    {"endpoint", &an_object, INTO(endpoint), .kind = PF_KIND_ENDPOINT},
    {0},
};

/* Gives a number that was left out its usual value. */
static bool fill_in(struct scope *scope, const struct step *step, const char *key,
                    struct maybe *number, int64_t usual, int64_t most)
{
    if (!number->given)
        number->value = usual;
    bool fits = number->value >= 1 && number->value <= most;
    if (!fits)
        complain(scope->reading, step->node, "a crowd's '%s' is from 1 to %lld", key,
                 (long long)most);
    return fits;
}

static bool check_numbers(struct scope *scope, struct step *step)
{
    struct crowd_step *asked = &step->crowd;
    bool sound = asked->kinds.count && asked->sizes.count;
    for (size_t i = 0; i < asked->sizes.count; i++)
        sound &= number_in(&asked->sizes, i) >= CROWD_HEADER;
    if (!sound)
        complain(scope->reading, step->node, "a crowd needs kinds, and sizes of %d bytes or more",
                 CROWD_HEADER);
    sound &= fill_in(scope, step, "count", &asked->count, 1, MOST_CROWD_COUNT);
    sound &= fill_in(scope, step, "spread", &asked->spread, 1, MOST_CROWD_BUFFERS / 2);
    sound &= fill_in(scope, step, "window", &asked->window, 16, MOST_CROWD_BUFFERS / 2);
    sound &= fill_in(scope, step, "round", &asked->round, MOST_CROWD_COUNT, MOST_CROWD_COUNT);
    sound &= fill_in(scope, step, "receives", &asked->receives, 1, MOST_CROWD_BUFFERS / 2);
    sound &= fill_in(scope, step, "batch", &asked->batch, 1, PF_MAX_BATCH);
    sound &= fill_in(scope, step, "threads", &asked->threads, 1, MOST_CROWD_THREADS);
    return sound;
}

static void plan_start(struct scope *scope, struct step *step)
{
    if (scope->crowd)
        complain(scope->reading, step->node, "check how the crowd %s went before the next starts",
                 scope->crowd->step->label->name);
    step->label->is_crowd = true;
    scope->crowd = step->crowd.plan = check_numbers(scope, step) ? plan_crowd(scope, step) : NULL;
}

static void run_start(struct session *session, const struct step *step)
{
    start_crowd(session, step->crowd.plan);
}

static const struct field aspect_fields[] = {
    {"of", &a_label, INTO(of), .required = true},
    {"is", &a_choice, INTO(aspect), .required = true, .words = crowd_aspect_words},
    {0},
};

static void plan_aspect(struct scope *scope, struct step *step)
{
    bool runs = scope->crowd && scope->crowd->step->label == step->of;
    if (step->of && !step->of->is_crowd)
        complain(scope->reading, step->node, "'%s' is no crowd", step->of->name);
    if (step->aspect == CROWD_REFUSED && step->of && step->of->step->crowd.plan && !runs)
        complain(scope->reading, step->node, "a crowd can be refused only while it runs");
    if (step->aspect != CROWD_REFUSED && runs)
        scope->crowd = NULL;
    if (step->aspect == CROWD_COMPLETE && step->of)
        step->of->examined = true;
    if (step->aspect == CROWD_IN_ORDER)
        need(scope, NULL, "send-after-send");
}

static void run_aspect(struct session *session, const struct step *step)
{
    const struct operation *crowd = operation_of(&session->record, step->of);
    if (step->aspect != CROWD_REFUSED && !crowd->census)
        finish_crowd(session);
    const struct census *census = crowd->census ? crowd->census : await_standstill(session);
    session_observe(
        session, (struct observation){SAW_CROWD, step->role, .operation = crowd, .census = census});
}

const struct step_type crowd_steps[] = {
    {"crowd",
     "starts thousands of transfers that check themselves",
     {crowd_fields},
     plan_start,
     run_start},
    {"crowd", NULL, {aspect_fields, check_fields}, plan_aspect, run_aspect, .is_check = true},
    {0},
};
