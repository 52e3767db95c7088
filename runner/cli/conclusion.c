#include "runner/cli/conclusion.h"

#include <inttypes.h>
#include <stdlib.h>

#include "runner/cli/suite.h"
#include "runner/output/output.h"
#include "runner/output/tally.h"

static size_t count_verdicts(const json_t *results, const char *verdicts)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(results); i++)
        count += has_word(verdicts, " ", text_at(json_array_get(results, i), "verdict"));
    return count;
}

/* `judged` tells, for each case that ran, whether any of its variants was judged. */
static bool check_group(const struct case_group *group, const json_t *judged, const json_t *first)
{
    bool ran = false;
    for (size_t i = 0; i < group->cases.count; i++) {
        const char *id = ((const struct case_file *)group->cases.items[i])->id;
        if (flag_at(judged, id))
            return true;
        ran |= json_object_get(judged, id) != NULL;
    }
    char *pair = pair_name(first);
    if (ran)
        fprintf(stderr, "plugfest: nothing in %s was judged on %s\n", short_path(group->name),
                pair);
    free(pair);
    return !ran;
}

static bool every_group_was_judged(const json_t *results, const struct list *groups)
{
    bool all = true;
    for (size_t from = 0, to; from < json_array_size(results); from = to) {
        to = end_of_pair(results, from);
        json_t *judged = json_object();
        for (size_t i = from; i < to; i++) {
            const json_t *result = json_array_get(results, i);
            const char *id = text_at(result, "case");
            bool was = flag_at(judged, id) ||
                       !has_word("skip info error", " ", text_at(result, "verdict"));
            json_object_set_new(judged, id, json_boolean(was));
        }
        for (size_t i = 0; i < groups->count; i++)
            all &= check_group(groups->items[i], judged, json_array_get(results, from));
        json_decref(judged);
    }
    return all;
}

static void name_flaky_cases(const json_t *results)
{
    json_t *seen = json_object();
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        char *pair = pair_name(result);
        char *name =
            format_text("%s [%s] on %s", text_at(result, "case"), text_at(result, "variant"), pair);
        tally_count(seen, name, text_at(result, "verdict"));
        free(name);
        free(pair);
    }
    const char *name;
    json_t *counts;
    json_object_foreach (seen, name, counts) {
        if (json_object_size(counts) < 2)
            continue;
        struct text tally = {0};
        const char *verdict;
        json_t *count;
        json_object_foreach (counts, verdict, count)
            text_join(&tally, ", ", "%lld %s", json_integer_value(count), verdict);
        fprintf(stderr, "plugfest: flaky: %s: %s\n", name, tally.bytes);
        free(tally.bytes);
    }
    json_decref(seen);
}

static void name_stale_waivers(const json_t *waivers)
{
    for (size_t i = 0; i < json_array_size(waivers); i++) {
        const json_t *waiver = json_array_get(waivers, i);
        const char *state = text_at(waiver, "state");
        if (has_word("expired passed", " ", state))
            fprintf(stderr, "%s:%" PRId64 ": stale waiver: %s\n", text_at(waiver, "file"),
                    number_at(waiver, "line"),
                    same(state, "expired") ? "it has expired" : "its cases pass");
    }
}

enum exit_status conclude(const json_t *document, const struct list *groups, bool no_skip)
{
    const json_t *results = json_object_get(document, "results");
    bool complete = flag_at(document, "complete");
    bool judged = complete && every_group_was_judged(results, groups);
    size_t skips = no_skip ? count_verdicts(results, "skip") : 0;
    if (skips)
        fprintf(stderr, "plugfest: %zu skipped, and --no-skip was given\n", skips);
    if (number_at(json_object_get(document, "settings"), "repeat") > 1)
        name_flaky_cases(results);
    name_stale_waivers(json_object_get(document, "waivers"));

    if (count_verdicts(results, "fail mismatch"))
        return STATUS_FAILED;
    return count_verdicts(results, "error") || !judged || skips ? STATUS_BROKEN : STATUS_OK;
}
