#include "runner/execute/play.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "runner/execute/stages.h"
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

/* Each line of a trace is "TURN LINE TEXT". */
static json_t *read_calls(const char *trace)
{
    json_t *calls = json_array();
    for (const char *at = trace; *(at += strspn(at, "\n"));) {
        const char *end = at + strcspn(at, "\n");
        char *rest;
        json_t *call = json_object();
        set_number(call, "turn", strtoll(at, &rest, 10));
        set_number(call, "line", rest < end ? strtoll(rest, &rest, 10) : 0);
        const char *text = rest < end ? rest + (*rest == ' ') : end;
        json_object_set_new(call, "text", json_bytes(text, (size_t)(end - text)));
        json_array_append_new(calls, call);
        at = end;
    }
    return calls;
}

static void add_parties(const struct session *session, json_t *result)
{
    static const char *const streams[] = {"stdout", "stderr", "kernel_log"};
    bool wanted = !same(text_at(result, "verdict"), "pass");
    for (size_t i = 0; i < session->party_count * COUNT_OF(streams); i++)
        wanted |= *text_at(session->parties[i / COUNT_OF(streams)].ended,
                           streams[i % COUNT_OF(streams)]) != '\0';
    if (!wanted)
        return;

    json_t *parties = json_array();
    for (size_t i = 0; i < session->party_count; i++) {
        const struct session_party *party = &session->parties[i];
        json_t *json = json_object();
        set_text(json, "name", party->role->name);
        set_text(json, "side", party->role->side == SIDE_IMPL ? "impl" : "peer");
        for (size_t j = 0; j < COUNT_OF(streams); j++)
            set_text(json, streams[j], text_at(party->ended, streams[j]));
        json_object_set_new(json, "calls", read_calls(text_at(party->ended, "trace")));
        json_array_append_new(parties, json);
    }
    json_object_set_new(result, "parties", parties);
}

static void run_session(const struct pair *pair, struct scenario *scenario,
                        const struct session_settings *settings, json_t *result)
{
    struct session session = {
        .scenario = scenario,
        .arena = &scenario->reading.arena,
        .settings = *settings,
        .party_count = scenario->roles.count,
        .in_contact = scenario->has_native_steps && scenario->roles.count > 1,
    };
    for (size_t i = 0; i < session.party_count; i++) {
        const struct role *role = scenario->roles.items[i];
        session.parties[i] = (struct session_party){role, pair->stations[role->side]};
    }
    ledger_open(&session.ledger, pair->language->catalog, pair->sides, settings->strict);
    mailbox_open(&session.mailbox);

    double start = monotonic_now();
    set_up(&session);
    for (size_t i = 0; i < scenario->steps.count && !session.stopped; i++) {
        const struct step *step = scenario->steps.items[i];
        session.line = step->node->line;
        step->type->run(&session, step);
    }
    tear_down(&session);
    json_object_set_new(result, "duration_ms",
                        json_real(round((monotonic_now() - start) * 1e6) / 1e3));
    ledger_close(&session.ledger, result);
    if (session.figures)
        json_object_set_new(result, "figures", session.figures);
    add_parties(&session, result);
    mailbox_close(&session.mailbox);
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
    if (no_wire || scenario.skip)
        result_conclude(result, "skip", no_wire ? no_wire : scenario.skip);
    else if (scenario.reading.problems.count)
        result_conclude(result, "error", scenario.reading.problems.items[0]);
    else
        run_session(pair, &scenario, settings, result);
    scenario_release(&scenario);
    if (!interrupted)
        return result;
    json_decref(result);
    return NULL;
}
