#include "runner/execute/data_path.h"

#include <stdlib.h>

static const char exchange[] = "format: 1\n"
                               "title: The pair connects and exchanges one message\n"
                               "parties:\n"
                               "  receiver: {regions: {in: {size: 16}}}\n"
                               "  sender: {regions: {out: {size: 16, fill: pattern}}}\n"
                               "connect: [[sender, receiver]]\n"
                               "steps:\n"
                               "  - receiver: {receive: arrival, to: in}\n"
                               "  - sender: {send: greeting, from: out, may-fail: yes}\n"
                               "  - receiver: {control: completion, rule: receive-works}\n";

static json_t *try_exchange(const struct pair *pair, const struct session_settings *settings)
{
    struct reading reading = {0};
    const struct case_file *file =
        case_from_node(&reading, "data-path",
                       yaml_read_bytes(&reading, "data-path", exchange, sizeof(exchange) - 1));
    json_t *result = play(pair, file, file->variants.items[0], 1, settings);
    arena_release(&reading.arena);
    return result;
}

/* A crash, a hang or a stray byte is the implementation's, and each case will show its own. */
static bool got_through(const json_t *result)
{
    const json_t *findings = json_object_get(result, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        if (flag_at(json_array_get(findings, i), "control"))
            return false;
    }
    return !same(text_at(result, "verdict"), "error");
}

static bool works_alone(const struct pair *pair, int side, const struct session_settings *settings)
{
    struct pair alone = pair_of(pair->language, pair->stations[side], pair->stations[side]);
    json_t *result = try_exchange(&alone, settings);
    bool works = result && got_through(result);
    json_decref(result);
    return works;
}

/* Only then does a side that works with itself show that the pair's own path is sound. */
static bool share_one_path(const struct pair *pair)
{
    const struct impl *impl = pair->sides[SIDE_IMPL]->impl;
    const struct impl *peer = pair->sides[SIDE_PEER]->impl;
    static const char *const places[] = {"via", "addr"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *ours = impl_option(impl, places[i]);
        const char *theirs = impl_option(peer, places[i]);
        if (ours != theirs && !same(ours, theirs))
            return false;
    }
    return impl != peer;
}

static void conclude_without_blame(json_t *result, const char *verdict, const char *preface)
{
    const json_t *finding = json_array_get(json_object_get(result, "findings"), 0);
    char *message = format_text(
        "%s: %s", preface, finding ? text_at(finding, "observed") : text_at(result, "message"));
    result_conclude(result, verdict, message);
    json_object_del(result, "findings");
    json_object_del(result, "prose");
    free(message);
}

/* A variable can put a side in another network, as SLINGSHOT_VNIS does for each job step. */
static void name_differing_variables(json_t *result, const struct pair *pair)
{
    json_t *ours = json_object_get(pair->sides[SIDE_IMPL]->description, "environment");
    json_t *theirs = json_object_get(pair->sides[SIDE_PEER]->description, "environment");
    json_t *both = json_object();
    json_object_update(both, ours);
    json_object_update(both, theirs);
    struct text differences = {0};
    const char *name;
    json_t *value;
    json_object_foreach (both, name, value) {
        if (!json_equal(json_object_get(ours, name), json_object_get(theirs, name)))
            text_join(&differences, ", ", "%s", name);
    }
    json_decref(both);
    char *names = text_take(&differences);
    if (*names) {
        char *message =
            format_text("%s. The sides differ in %s", text_at(result, "message"), names);
        set_text(result, "message", message);
        free(message);
    }
    free(names);
}

json_t *check_data_path(const struct pair *pair, const struct session_settings *settings)
{
    json_t *result = try_exchange(pair, settings);
    if (!result)
        return NULL;
    set_text(result, "area", "set-up");
    struct arena arena = {0};
    bool speaks = !no_shared_wire(&arena, pair);
    arena_release(&arena);
    if (got_through(result)) {
        json_object_del(result, "findings");
        if (speaks)
            result_conclude(result, "pass", "");
    } else if (!same(text_at(result, "verdict"), "error") && share_one_path(pair) &&
               works_alone(pair, SIDE_IMPL, settings) && works_alone(pair, SIDE_PEER, settings)) {
        conclude_without_blame(result, "mismatch", "each side works with itself, but not the pair");
    } else {
        conclude_without_blame(result, "error", "no data path");
    }
    if (!same(text_at(result, "verdict"), "pass") && speaks)
        name_differing_variables(result, pair);
    return result;
}

static bool path_is_sound(const struct pair *pair, const struct session_settings *settings)
{
    json_t *probe = try_exchange(pair, settings);
    bool sound = !probe || got_through(probe);
    json_decref(probe);
    return sound;
}

bool confirm_data_path(const struct pair *pair, json_t *result,
                       const struct session_settings *settings)
{
    const struct side *impl = pair->sides[SIDE_IMPL];
    const struct side *peer = pair->sides[SIDE_PEER];
    bool apart = impl_option(impl->impl, "via") || impl_option(peer->impl, "via");
    bool in_kernel = side_declares(impl, "kernel-driver") || side_declares(peer, "kernel-driver");
    if (!(apart || in_kernel) || !json_object_get(result, "findings") ||
        same(text_at(result, "verdict"), "info"))
        return true;
    /* The rest of the run depends on the answer, so one mishap does not decide it. */
    for (int attempt = 0; attempt < 2; attempt++) {
        if (path_is_sound(pair, settings))
            return true;
    }
    /* A driver that crashes ends the path itself. Only between hosts can a cable explain a hang. */
    const json_t *violated = json_object_get(result, "violated");
    if (!array_has(violated, "PF-CRASH") && (apart || !array_has(violated, "PF-HANG")))
        conclude_without_blame(result, "error", PATH_WAS_LOST);
    return false;
}
