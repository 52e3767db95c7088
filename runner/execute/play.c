#include "runner/execute/play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "runner/execute/stack.h"
#include "runner/execute/stages.h"
#include "runner/plan/scope.h"
#include "util/clock.h"

struct pair pair_of(const struct language *language, const struct station *impl,
                    const struct station *peer)
{
    return (struct pair){language, {impl, peer}, {&impl->side, &peer->side}};
}

json_t *new_result(const struct pair *pair, const char *id, const char *area, const char *variant,
                   int repeat)
{
    json_t *result = json_object();
    set_text(result, "case", id);
    set_text(result, "variant", variant);
    set_text(result, "area", area);
    set_text(result, "impl", pair->sides[SIDE_IMPL]->impl->label);
    set_text(result, "peer", pair->sides[SIDE_PEER]->impl->label);
    set_number(result, "repeat", repeat);
    json_object_set_new(result, "duration_ms", json_real(0));
    return result;
}

static json_t *party_to_json(const struct session *session, const struct role *role)
{
    const struct ending *ended = session->record.parties[role->index].ended;
    const struct list *calls = calls_of(&session->record, role);
    json_t *json = json_object();
    set_text(json, "name", role->name);
    set_text(json, "side", role->side == SIDE_IMPL ? "impl" : "peer");
    set_text(json, "stdout", ended ? ended->out : "");
    const char *err = ended ? ended->err : "";
    bool is_here = !impl_option(side_of(session->scenario, role)->impl, "via");
    set_text(json, "stderr", is_here ? name_frames(session->arena, err) : err);
    set_text(json, "kernel_log", ended ? ended->kernel_log : "");
    if (session->settings.trace)
        set_text(json, "variables", ended ? ended->variables : "");
    json_t *list = json_array();
    for (size_t i = 0; i < calls->count; i++)
        json_array_append_new(list, encode_call(calls->items[i]));
    json_object_set_new(json, "calls", list);
    return json;
}

static void add_parties(struct session *session, json_t *result)
{
    bool wanted =
        session->settings.trace || !has_word("pass skip", " ", text_at(result, "verdict"));
    for (size_t i = 0; i < session->party_count; i++) {
        const struct ending *ended = session->record.parties[i].ended;
        wanted |= ended && (*ended->out || *ended->err || *ended->kernel_log);
    }
    settle_traces(session, wanted);
    if (!wanted)
        return;
    json_t *parties = json_array();
    for (size_t i = 0; i < session->party_count; i++)
        json_array_append_new(parties, party_to_json(session, session->parties[i].role));
    json_object_set_new(result, "parties", parties);
}

/* A crowd whose time ran out can still be checked. Any other step would meet its remains. */
static bool can_follow(const struct session *session, const struct step *step)
{
    return !session->crowd.overran || (step->type->is_check && same(step->type->name, "crowd"));
}

static void execute(struct session *session)
{
    const struct list *steps = &session->scenario->steps;
    mailbox_open(&session->mailbox);
    judging_open(&session->preview, session->scenario, &session->record, session->settings.strict);
    set_up(session);
    for (size_t i = 0; i < steps->count && !session->stopped; i++) {
        const struct step *step = steps->items[i];
        session->stopped = !can_follow(session, step);
        if (session->stopped)
            break;
        record_begin_step(&session->record, step);
        step->type->run(session, step);
    }
    tear_down(session);
    judging_release(&session->preview);
    mailbox_close(&session->mailbox);
}

/* Adds to `orders` those that the run turned out to need. */
static json_t *run_once(const struct pair *pair, const struct scenario *scenario,
                        struct session_settings *settings, json_t *orders)
{
    struct arena arena = {0};
    struct session session = {
        .scenario = scenario,
        .arena = &arena,
        .settings = *settings,
        .party_count = scenario->roles.count,
        .objects = arena_allocate(&arena, scenario->object_count * sizeof(*session.objects)),
        .orders = orders,
    };
    record_open(&session.record, &arena, scenario, settings->timeout);
    for (size_t i = 0; i < session.party_count; i++) {
        const struct role *role = scenario->roles.items[i];
        session.parties[i] = (struct session_party){role, pair->stations[role->side],
                                                    &session.record.parties[i], .withheld = ""};
    }
    execute(&session);
    *settings = session.settings;

    json_t *outcome = json_object();
    judge(scenario, &session.record, settings->strict, outcome);
    if (session.figures)
        json_object_set_new(outcome, "figures", session.figures);
    add_parties(&session, outcome);
    if (settings->student && settings->student->recorded)
        settings->student->recorded(settings->student->context, &session, outcome);
    arena_release(&arena);
    return outcome;
}

/* A run that showed nothing for lack of an order is made again, asking for that. */
static void run_scenario(const struct pair *pair, const struct scenario *scenario,
                         struct session_settings settings, json_t *result)
{
    double start = monotonic_now();
    json_t *orders = json_array();
    json_t *outcome = NULL;
    size_t asked;
    do {
        json_decref(outcome);
        asked = json_array_size(orders);
        outcome = run_once(pair, scenario, &settings, orders);
    } while (json_array_size(orders) > asked && !interrupted &&
             has_word("info skip", " ", text_at(outcome, "verdict")));
    json_object_set_new(result, "duration_ms",
                        json_real(round((monotonic_now() - start) * 1e6) / 1e3));
    json_object_update_new(result, outcome);
    json_decref(orders);
}

const char *no_shared_wire(struct arena *arena, const struct pair *pair)
{
    const struct side *impl = pair->sides[SIDE_IMPL];
    const struct side *peer = pair->sides[SIDE_PEER];
    if (same(side_fact(impl, "wire"), side_fact(peer, "wire")))
        return NULL;
    return arena_format(arena, "the pair shares no wire: %s speaks %s, and %s speaks %s",
                        impl->impl->label, side_fact(impl, "wire"), peer->impl->label,
                        side_fact(peer, "wire"));
}

json_t *play(const struct pair *pair, const struct case_file *file, const struct variant *variant,
             int repeat, const struct session_settings *settings)
{
    json_t *result = new_result(pair, file->id, file->area, variant->name, repeat);
    struct scenario scenario;
    scenario_plan(&scenario, pair->language, file, variant, pair->sides);
    const char *no_wire = no_shared_wire(&scenario.reading.arena, pair);
    if (no_wire)
        result_skip(result, SKIP_INAPPLICABLE, no_wire);
    else if (scenario.skip)
        result_skip(result, scenario.skip_kind, scenario.skip);
    else if (scenario.reading.problems.count)
        result_conclude(result, "error", scenario.reading.problems.items[0]);
    else
        run_scenario(pair, &scenario, *settings, result);
    scenario_release(&scenario);
    if (!interrupted)
        return result;
    json_decref(result);
    return NULL;
}
