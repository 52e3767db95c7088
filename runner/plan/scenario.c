/* From a case's tree to a scenario. */
#include "runner/plan/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "runner/plan/crowd.h"
#include "runner/protocol.h"

const char *const check_keywords[] = {"expect", "control", "observe", "assume", NULL};

const struct side *side_of(const struct scenario *scenario, const struct role *role)
{
    return scenario->sides[role->side];
}

static const struct step_type *find_type(const struct scope *scope, const char *name, bool is_check)
{
    for (const struct step_type *const *table = scope->language->steps; *table; table++) {
        for (const struct step_type *type = *table; type->name; type++) {
            if (type->is_check == is_check && same_word(type->name, name))
                return type;
        }
    }
    return NULL;
}

static void complain_of_type(struct scope *scope, const struct node *name, bool is_check)
{
    struct text known = {0};
    for (size_t i = 0; !is_check && check_keywords[i]; i++)
        text_add(&known, " %s", check_keywords[i]);
    for (const struct step_type *const *table = scope->language->steps; *table; table++) {
        for (const struct step_type *type = *table; type->name; type++) {
            if (type->is_check == is_check)
                text_add(&known, " %s", type->name);
        }
    }
    complain_unknown(scope->reading, name, is_check ? "check" : "step", known.bytes);
    free(known.bytes);
}

static bool is_native_step(const struct scope *scope, const char *key)
{
    if (!is_setting(key))
        return false;
    size_t dot = strcspn(key, ".");
    const struct api *api =
        catalog_api(scope->language->catalog, arena_copy(scope->arena, key, dot));
    return !api || !api->adapter || !has_word(api->adapter->settings, " ", key + dot + 1);
}

/* People write the keyword first, but a tool may have sorted the keys. */
static const struct node *find_keyword(const struct scope *scope, const struct node *map)
{
    for (size_t i = 0; i < node_pairs(map); i++) {
        const struct node *key = node_key(map, i);
        if (word_index(check_keywords, key->text) >= 0 || find_type(scope, key->text, false) ||
            is_native_step(scope, key->text))
            return key;
    }
    for (size_t i = 0; i < node_pairs(map); i++) {
        if (!same_word(node_key(map, i)->text, "if"))
            return node_key(map, i);
    }
    return node_key(map, 0);
}

static const struct step_type *type_of(struct scope *scope, const struct node *map,
                                       const struct node *keyword)
{
    struct node name = *keyword;
    bool is_check = word_index(check_keywords, keyword->text) >= 0;
    if (is_check)
        name.text = expand(scope, node_get(map, keyword->text));
    else if (is_setting(keyword->text))
        name.text = NATIVE_STEP;
    const struct step_type *type = name.text ? find_type(scope, name.text, is_check) : NULL;
    if (!type && name.text)
        complain_of_type(scope, &name, is_check);
    return type;
}

/* A variable can choose the step, as in {$op: label}. */
static const struct node *with_keys_expanded(struct scope *scope, const struct node *map)
{
    struct node *copy = arena_allocate(scope->arena, sizeof(*copy));
    *copy = *map;
    copy->items = (struct list){0};
    for (size_t i = 0; i < node_pairs(map); i++) {
        struct node *key = arena_allocate(scope->arena, sizeof(*key));
        *key = *node_key(map, i);
        key->text = expand_text(scope, key, key->text);
        if (!key->text)
            return NULL;
        list_append(scope->arena, &copy->items, key);
        list_append(scope->arena, &copy->items, node_value(map, i));
    }
    return copy;
}

/* The crowd would take that step's completions, or go on using what it has freed. */
static void check_clear_of_crowd(struct scope *scope, const struct step *step)
{
    const struct object *named[] = {step->endpoint, step->object,
                                    step->label ? step->label->endpoint : NULL};
    for (size_t i = 0; scope->crowd && scope->crowd->step != step && i < COUNT_OF(named); i++) {
        for (size_t j = 0; named[i] && j < scope->crowd->endpoints.count; j++) {
            const struct object *busy = scope->crowd->endpoints.items[j];
            if (named[i] == busy || named[i] == busy->transmit || named[i] == busy->receive)
                complain(scope->reading, step->node, "the crowd %s still has %s",
                         scope->crowd->step->label->name, named[i]->name);
        }
    }
}

static void add_step(struct scope *scope, struct step *step)
{
    struct scenario *scenario = scope->scenario;
    check_clear_of_crowd(scope, step);
    step->index = scenario->steps.count;
    list_append(scope->arena, &scenario->steps, step);
    scenario->disrupts |=
        step->type->disrupts || may_fail(step) || !wants_success(&step->expects.statuses);
    if (scenario->steps.count == MOST_STEPS + 1)
        complain(scope->reading, step->node, "over the limit of %d steps", MOST_STEPS);
}

static void read_party_step(struct scope *scope, const struct node *entry, size_t index)
{
    const struct node *map = resolve(scope, node_value(entry, index));
    bool shaped = node_pairs(map) && !same_word(node_key(entry, index)->text, "either");
    if (!shaped)
        complain(scope->reading, entry, "a step is PARTY: {KEYWORD: SUBJECT, ...}");
    struct role *role = shaped ? find_role(scope, node_key(entry, index)) : NULL;
    if (!role || !conditions_hold(scope, role, node_get(entry, "if")) ||
        !conditions_hold(scope, role, node_get(map, "if")))
        return;
    map = with_keys_expanded(scope, map);
    if (!map)
        return;
    const struct node *keyword = find_keyword(scope, map);
    const struct step_type *type = type_of(scope, map, keyword);
    if (type)
        add_step(scope, read_step(scope, type, role, map, keyword->text));
}

static void read_steps(struct scope *scope, const struct node *steps, int depth);

/* Groups and steps that do not apply are no steps, but going through them takes time too. */
static bool within_limit(struct scope *scope, const struct node *where)
{
    enum { MOST_ENTRIES = 10 * MOST_STEPS };
    if (++scope->entries == MOST_ENTRIES + 1)
        complain(scope->reading, where,
                 "over the limit of %d rounds, groups and steps that do not apply", MOST_ENTRIES);
    return scope->entries <= MOST_ENTRIES && scope->scenario->steps.count <= MOST_STEPS;
}

static void read_group(struct scope *scope, const struct node *group, int depth)
{
    check_keys(scope->reading, group, "if repeat steps");
    const struct node *steps = node_require(scope->reading, group, "steps");
    const struct node *repeat = node_get(group, "repeat");
    if (!conditions_hold(scope, NULL, node_get(group, "if")))
        return;
    if (!repeat) {
        read_steps(scope, steps, depth + 1);
        return;
    }
    wide_int count = evaluate(scope, repeat, node_text(scope->reading, repeat));
    size_t outer = scope->bindings.count;
    for (int i = 0; i < count && within_limit(scope, repeat); i++) {
        struct node *index = arena_allocate(scope->arena, sizeof(*index));
        *index = (struct node){.file = group->file, .text = arena_format(scope->arena, "%d", i)};
        bind_name(scope, "i", index);
        read_steps(scope, steps, depth + 1);
        scope->bindings.count = outer;
    }
}

static void read_steps(struct scope *scope, const struct node *steps, int depth)
{
    steps = resolve(scope, steps);
    if (steps && depth > YAML_DEEPEST) {
        complain(scope->reading, steps, "these steps contain themselves");
        return;
    }
    for (size_t i = 0; i < node_length(steps) && within_limit(scope, steps); i++) {
        const struct node *entry = resolve(scope, node_item(steps, i));
        bool outer = scope->conditional;
        size_t conditions = node_get(entry, "if") != NULL;
        if (node_get(entry, "steps") || node_get(entry, "repeat"))
            read_group(scope, entry, depth);
        else if (node_pairs(entry) == 1 + conditions)
            read_party_step(scope, entry, conditions && same_word(node_key(entry, 0)->text, "if"));
        else
            complain(scope->reading, entry, "a step is PARTY: {KEYWORD: SUBJECT, ...}");
        scope->conditional = outer;
    }
}

static void read_addressing(struct scope *scope, const struct node *node)
{
    enum pf_addressing *addressing = &scope->scenario->addressing;
    if (node)
        a_choice.read(scope, &(struct entry){NULL, &(struct field){.words = addressing_words}, node,
                                             addressing});
    if (*addressing)
        need(scope, NULL,
             arena_format(scope->arena, "%s-addressing", addressing_words[*addressing]));
}

void scenario_plan(struct scenario *scenario, const struct language *language,
                   const struct case_file *file, const struct variant *variant,
                   const struct side *const *sides)
{
    *scenario = (struct scenario){
        .catalog = language->catalog,
        .sides = sides,
        .file = file,
        .variant = variant,
        .needs = json_array(),
        .uses = json_array(),
    };
    struct scope scope = {
        .scenario = scenario,
        .reading = &scenario->reading,
        .arena = &scenario->reading.arena,
        .language = language,
        .sides = sides,
    };
    for (size_t i = 0; i < variant->bindings.count; i++)
        list_append(scope.arena, &scope.bindings, variant->bindings.items[i]);
    scenario->page = (int64_t)try_number(&scope, "page").value;

    const struct node *root = file->root;
    read_parties(&scope, node_require(scope.reading, root, "parties"));
    read_addressing(&scope, node_get(root, "addressing"));
    read_connections(&scope, resolve(&scope, node_get(root, "connect")));
    const struct node *steps = node_require(scope.reading, root, "steps");
    if (steps && !node_length(steps))
        complain(scope.reading, steps, "'steps' is empty");
    if (scenario->roles.count)
        read_steps(&scope, steps, 0);
    if (scope.crowd)
        complain(scope.reading, scope.crowd->step->node, "no later check says how this crowd went");

    for (int side = SIDE_IMPL; sides && side <= SIDE_PEER; side++)
        scenario->connector_sends_first |= side_declares(sides[side], "connector-sends-first");
    if (scenario->uses_markers || scenario->connector_sends_first) {
        scenario->markers_read = all_declare(&scope, "rdma-read");
        add_markers(&scope);
    }
}

void scenario_release(struct scenario *scenario)
{
    json_decref(scenario->needs);
    json_decref(scenario->uses);
    arena_release(&scenario->reading.arena);
}
