/*
 * A shorter case could fail for a reason that is no fault: without its `free`, a write is rightly
 * taken. So each must still pass on a sound implementation, and keep the waits without which that
 * one would pass only by being quick.
 */
#include "runner/export/shrink.h"

#include <math.h>

#include "runner/plan/scope.h"
#include "util/clock.h"

enum { LONGEST_CUT = 8, BUDGET_SECONDS = 30 };

struct shrinker {
    const struct shrinking *given;
    const struct case_file *file; /* the shortest so far */
    const char *verdict;          /* of that on the control */
    double deadline;
};

/* What the steps of one entry of `steps` do. */
struct effects {
    bool gates;           /* it decides whether the rest applies */
    bool waits;           /* for something to happen */
    bool starts;          /* something that is still under way afterwards */
    bool settles;         /* and does nothing else */
    bool wants_no_change; /* of memory */
    int sends, receives;
};

static bool contains(const struct node *node, const struct node *part)
{
    for (size_t i = 0; node != part && i < node->items.count; i++) {
        if (contains(node->items.items[i], part))
            return true;
    }
    return node == part;
}

static void add_effects(struct effects *effects, const struct step *step)
{
    enum pf_opcode opcode = step->type->opcode;
    bool is_local = has_word("memory pins fill watch create register free hold release remap fork",
                             " ", step->type->name);
    enum until over =
        opcode == PF_OP_SEND || opcode == PF_OP_WRITE ? UNTIL_DELIVERED : UNTIL_COMPLETED;
    effects->gates |= step->expects.mode == CHECK_ASSUME || (may_fail(step) && step->expects.stop);
    effects->waits |= opcode ? step->post.until != UNTIL_POSTED : !is_local;
    effects->starts |= opcode ? opcode != PF_OP_RECEIVE && step->post.until < over
                              : !is_local && !step->type->is_check;
    effects->sends +=
        opcode == PF_OP_SEND || (opcode == PF_OP_WRITE && step->post.options->has_data);
    effects->settles = same(step->type->name, "settle");
    effects->wants_no_change =
        same(step->type->name, "memory") && same(step->memory.content.text, "unchanged");
    effects->receives += opcode == PF_OP_RECEIVE;
}

/* Returns the position of the entry that has the finding's line, or the count of all. */
static size_t survey(const struct shrinker *shrinker, struct effects *effects)
{
    const struct shrinking *given = shrinker->given;
    const struct node *entries = node_get(shrinker->file->root, "steps");
    int64_t line = number_at(failing_finding(given->result), "line");
    size_t failing = node_length(entries);
    struct scenario scenario;
    scenario_plan(&scenario, given->pair->language, shrinker->file, given->variant,
                  given->pair->sides);
    memset(effects, 0, node_length(entries) * sizeof(*effects));
    for (size_t i = 0; i < scenario.steps.count; i++) {
        const struct step *step = scenario.steps.items[i];
        const struct node *subject = node_get(step->node, step->keyword);
        bool is_written_out = contains(entries, subject);
        /* A step that a variable stands for may be any entry's. */
        for (size_t j = 0; j < node_length(entries); j++) {
            if (is_written_out && !contains(node_item(entries, j), subject))
                continue;
            add_effects(&effects[j], step);
            effects[j].gates |= !is_written_out;
            failing = step->node->line == line && is_written_out ? j : failing;
        }
    }
    scenario_release(&scenario);
    return failing;
}

static bool may_cut(const struct effects *effects, size_t count, size_t from, size_t to)
{
    /* Memory that has changed without this wait would not have changed back. */
    if (to == from + 1 && to + 1 == count && effects[from].settles && effects[to].wants_no_change)
        return true;
    struct effects cut = {0}, rest = {0};
    for (size_t i = 0; i < count; i++) {
        struct effects *sum = i >= from && i < to ? &cut : &rest;
        sum->gates |= effects[i].gates;
        sum->waits |= effects[i].waits;
        sum->starts |= effects[i].starts && i < from;
        sum->sends += effects[i].sends;
        sum->receives += effects[i].receives;
    }
    return !cut.gates && !(cut.waits && rest.starts) && (cut.receives <= cut.sends || !rest.sends);
}

/* A copy of the list or the map without those of its items. */
static const struct node *without(struct arena *arena, const struct node *node, size_t from,
                                  size_t to)
{
    struct node *copy = memcpy(arena_allocate(arena, sizeof(*copy)), node, sizeof(*copy));
    copy->items = (struct list){0};
    for (size_t i = 0; i < node->items.count; i++) {
        if (i < from || i >= to)
            list_append(arena, &copy->items, node->items.items[i]);
    }
    return copy;
}

static const struct node *replacing(struct arena *arena, const struct node *tree,
                                    const struct node *old, const struct node *new)
{
    if (tree == old || !contains(tree, old))
        return tree == old ? new : tree;
    const struct node *copy = without(arena, tree, 0, 0);
    for (size_t i = 0; i < copy->items.count; i++)
        copy->items.items[i] = (void *)replacing(arena, copy->items.items[i], old, new);
    return copy;
}

static json_t *play_briefly(const struct shrinker *shrinker, const struct pair *pair,
                            const struct case_file *file, double timeout)
{
    struct session_settings settings = shrinker->given->settings;
    settings.timeout = fmin(settings.timeout, timeout * time_scale());
    return play(pair, file, shrinker->given->variant, 1, &settings);
}

/* "pass", or "info" where no check is left; else "". */
static const char *verdict_on_control(const struct shrinker *shrinker, const struct case_file *file)
{
    json_t *result = play_briefly(shrinker, shrinker->given->control, file, 0.25);
    const char *verdict = same(text_at(result, "verdict"), "pass")   ? "pass"
                          : same(text_at(result, "verdict"), "info") ? "info"
                                                                     : "";
    size_t i;
    const json_t *finding;
    json_array_foreach (json_object_get(result, "findings"), i, finding)
        verdict = flag_at(finding, "unobserved") ? "" : verdict;
    json_decref(result);
    return verdict;
}

static bool fails_alike(const struct shrinker *shrinker, const struct case_file *file)
{
    json_t *result = play_briefly(shrinker, shrinker->given->pair, file, SHORTEST_TIMEOUT);
    const json_t *was = failing_finding(shrinker->given->result), *is = failing_finding(result);
    bool alike = is && same(text_at(is, "cause"), text_at(was, "cause")) &&
                 number_at(is, "line") == number_at(was, "line") &&
                 same(text_at(is, "party"), text_at(was, "party"));
    json_decref(result);
    return alike;
}

/* What comes behind the finding cannot have caused it, so that cut needs no control. */
static bool try_case(struct shrinker *shrinker, const struct node *root, bool controlled)
{
    if (monotonic_now() > shrinker->deadline || interrupted)
        return false;
    struct case_file *file = memcpy(arena_allocate(shrinker->given->arena, sizeof(*file)),
                                    shrinker->file, sizeof(*file));
    file->root = root;
    if ((controlled && !same(verdict_on_control(shrinker, file), shrinker->verdict)) ||
        !fails_alike(shrinker, file))
        return false;
    shrinker->file = file;
    return true;
}

static bool try_cut(struct shrinker *shrinker, const struct node *node, size_t from, size_t to,
                    bool controlled)
{
    struct arena *arena = shrinker->given->arena;
    return try_case(shrinker,
                    replacing(arena, shrinker->file->root, node, without(arena, node, from, to)),
                    controlled);
}

static const struct node *steps_of(const struct shrinker *shrinker)
{
    return node_get(shrinker->file->root, "steps");
}

static void cut_steps(struct shrinker *shrinker, struct effects *effects)
{
    size_t failing = survey(shrinker, effects);
    for (size_t from = 0; from < failing;) {
        size_t count = node_length(steps_of(shrinker));
        size_t to = failing;
        while (to > from && !(may_cut(effects, count, from, to) &&
                              try_cut(shrinker, steps_of(shrinker), from, to, true)))
            to = to - from > LONGEST_CUT ? from + (to - from + LONGEST_CUT) / 2 : to - 1;
        if (to > from)
            failing = survey(shrinker, effects);
        else
            from++;
    }
}

/* One that a step names cannot go, since the case would then not be planned. */
static void cut_regions(struct shrinker *shrinker)
{
    for (size_t i = 0; i < node_pairs(node_get(shrinker->file->root, "parties")); i++) {
        for (size_t j = SIZE_MAX; j-- > 0;) {
            const struct node *party = node_value(node_get(shrinker->file->root, "parties"), i);
            const struct node *regions = node_get(party, "regions");
            if (!node_pairs(regions))
                break;
            j = j < node_pairs(regions) ? j : node_pairs(regions) - 1;
            try_cut(shrinker, regions, 2 * j, 2 * j + 2, true);
        }
    }
}

/* Of two parties, one that no step names can go, and the connection with it. */
static void cut_party(struct shrinker *shrinker)
{
    struct arena *arena = shrinker->given->arena;
    const struct node *root = shrinker->file->root, *parties = node_get(root, "parties");
    for (size_t i = node_pairs(root); i-- > 0;) {
        if (same(node_key(root, i)->text, "connect"))
            root = without(arena, root, 2 * i, 2 * i + 2);
    }
    for (size_t i = 0; node_pairs(parties) == 2 && i < 2; i++) {
        if (try_case(shrinker,
                     replacing(arena, root, parties, without(arena, parties, 2 * i, 2 * i + 2)),
                     true))
            return;
    }
}

const struct case_file *shrink_case(const struct shrinking *shrinking, const struct case_file *file)
{
    struct shrinker shrinker = {shrinking, file, "",
                                monotonic_now() + BUDGET_SECONDS * time_scale()};
    const struct node *steps = steps_of(&shrinker);
    if (steps->type != NODE_LIST)
        return file;
    struct effects *effects =
        arena_allocate(shrinking->arena, node_length(steps) * sizeof(*effects));
    size_t failing = survey(&shrinker, effects);
    if (failing + 1 < node_length(steps))
        try_cut(&shrinker, steps, failing + 1, node_length(steps), false);
    if (shrinking->control)
        shrinker.verdict = verdict_on_control(&shrinker, shrinker.file);
    if (*shrinker.verdict) {
        cut_steps(&shrinker, effects);
        cut_party(&shrinker);
        cut_regions(&shrinker);
    }
    return shrinker.file;
}
