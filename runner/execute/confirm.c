#include "runner/execute/confirm.h"

#include <stdlib.h>

#include "runner/judge/findings.h"

#define PATH_WAS_LOST "no data path: it was lost during the run"

/* What, besides the implementations, may have caused a case's findings. */
struct doubts {
    bool apart;  /* the sides are on two hosts */
    bool hasty;  /* the timeout is too short to show anything */
    bool outage; /* the path is known to have been down */
};

/* A driver that crashes ends the path itself. Only between hosts can a cable explain a hang. */
static bool is_breakdown(const json_t *finding, const struct doubts *doubts)
{
    const char *rule = text_at(finding, "rule");
    return same(rule, "PF-CRASH") || (same(rule, "PF-HANG") && !doubts->apart);
}

static bool is_doubtful(const json_t *finding, const struct doubts *doubts)
{
    const char *evidence = text_at(finding, "evidence");
    if (!gravity_of(finding) || same(evidence, "local"))
        return false;
    return same(evidence, "stopped") || (doubts->outage && !is_breakdown(finding, doubts)) ||
           ((doubts->apart || doubts->hasty) && has_word("deadline connection", " ", evidence));
}

static size_t count_findings(const json_t *result, const struct doubts *doubts, bool doubtful)
{
    size_t count = 0;
    size_t i;
    json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), i, finding)
        count += gravity_of(finding) && is_doubtful(finding, doubts) == doubtful;
    return count;
}

/* Each doubtful finding stands if `again` has it too, and else is withdrawn for this reason. */
static void sift(json_t *result, const struct doubts *doubts, const json_t *again, const char *why)
{
    size_t i;
    json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), i, finding) {
        if (is_doubtful(finding, doubts) && finding_recurs(finding, again))
            json_object_set_new(finding, "confirmed", json_true());
        else if (is_doubtful(finding, doubts))
            withdraw_finding(result, finding, why);
    }
}

static const char *likely_cause(const json_t *again, const struct doubts *doubts)
{
    if (same(text_at(again, "verdict"), "error"))
        return "not confirmed, since a second run ended in an error";
    if (doubts->outage)
        return "the data path was down, and it did not happen again once that was back";
    if (doubts->hasty)
        return "--timeout is too short: with a longer one it did not happen again";
    return doubts->apart ? "it did not happen again on a path that was shown to be good"
                         : "it did not happen again, so the signal may have come from outside";
}

/* An outage may have cut the first run short of where the implementation really fails. */
static bool replaces(const json_t *again, const json_t *result, const struct doubts *doubts)
{
    return !count_findings(result, doubts, false) && gravity_of(again) >= gravity_of(result) &&
           gravity_of(again);
}

static json_t *confirm(struct data_path *path, const struct trial *trial,
                       const struct session_settings *settings, json_t *result,
                       const struct doubts *doubts)
{
    struct session_settings patient = with_patience(settings);
    unsigned outages = data_path_outages(path);
    json_t *again = play(&path->pair, trial->file, trial->variant, trial->repeat, &patient);
    if (gravity_of(again) && doubts->apart &&
        (!data_path_holds(path, settings) || data_path_outages(path) != outages)) {
        sift(result, doubts, NULL, "not confirmed, since the data path was down in a second run");
    } else if (replaces(again, result, doubts)) {
        json_decref(result);
        result = json_incref(again);
        sift(result, doubts, again, NULL);
    } else {
        sift(result, doubts, again, likely_cause(again, doubts));
    }
    json_decref(again);
    return result;
}

json_t *play_and_confirm(struct data_path *path, const struct trial *trial,
                         const struct session_settings *settings)
{
    const struct case_file *file = trial->file;
    if (data_path_is_gone(path)) {
        json_t *result =
            new_result(&path->pair, file->id, file->area, trial->variant->name, trial->repeat);
        result_conclude(result, "error", PATH_WAS_LOST);
        return result;
    }
    unsigned outages = data_path_outages(path);
    json_t *result = play(&path->pair, file, trial->variant, trial->repeat, settings);
    if (!json_object_get(result, "findings") ||
        has_word("pass info", " ", text_at(result, "verdict")))
        return result;

    struct doubts doubts = {sides_are_apart(&path->pair), settings->timeout < SHORTEST_TIMEOUT};
    bool holds = !data_path_can_break(&path->pair) || data_path_holds(path, settings);
    doubts.outage = !holds || data_path_outages(path) != outages;
    if (!holds)
        sift(result, &(struct doubts){doubts.apart, .outage = true}, NULL, PATH_WAS_LOST);
    else if (count_findings(result, &doubts, true))
        result = confirm(path, trial, settings, result, &doubts);
    if (!interrupted)
        return result;
    json_decref(result);
    return NULL;
}
