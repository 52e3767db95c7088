/* Reading a step's keys by its type's tables, and the readers of the common kinds of field. */
#include <stdlib.h>
#include <string.h>

#include "runner/plan/scope.h"
#include "runner/protocol.h"

/* The row after `row` in the type's tables; the first after NULL. `table` starts at 0. */
static const struct field *next_field(const struct step_type *type, size_t *table,
                                      const struct field *row)
{
    row = row ? row + 1 : type->fields[0];
    while (row && !row->read)
        row = ++*table < COUNT_OF(type->fields) ? type->fields[*table] : NULL;
    return row;
}

static const struct value nothing;

const struct value *field(const struct step *step, const char *key)
{
    for (size_t i = 0; i < step->values.count; i++) {
        const struct value *value = step->values.items[i];
        if (same(value->key, key))
            return value;
    }
    return &nothing;
}

const struct value *subject(const struct step *step)
{
    const struct value *first = step->values.count ? step->values.items[0] : &nothing;
    return first->key ? &nothing : first;
}

bool given(const struct step *step, const char *key)
{
    return field(step, key)->node != NULL;
}

static bool takes_key(const struct step *step, const char *key)
{
    size_t table = 0;
    for (const struct field *row = NULL; (row = next_field(step->type, &table, row));) {
        if (same_word(row->key, key))
            return true;
    }
    return same_word(key, step->keyword) || same_word(key, "if") || is_setting(key);
}

static void complain_of_key(struct scope *scope, const struct step *step, const struct node *key)
{
    const char *known = arena_format(scope->arena, "%s if", step->keyword);
    size_t table = 0;
    for (const struct field *row = NULL; (row = next_field(step->type, &table, row));)
        known = arena_format(scope->arena, "%s %s", known, row->key ? row->key : "");
    complain_unknown(scope->reading, key, "key", known);
}

struct step *read_step(struct scope *scope, const struct step_type *type, struct role *role,
                       const struct node *map, const char *keyword)
{
    struct step *step = arena_allocate(scope->arena, sizeof(*step));
    *step = (struct step){.type = type, .role = role, .node = map, .keyword = keyword};
    step->conditional = scope->conditional;
    step->settings = read_settings(scope, role, map, keyword);
    for (size_t i = 0; !same(type->name, NATIVE_STEP) && i < node_pairs(map); i++) {
        if (!takes_key(step, node_key(map, i)->text))
            complain_of_key(scope, step, node_key(map, i));
    }

    bool whole = true;
    size_t table = 0;
    for (const struct field *row = NULL; (row = next_field(type, &table, row));) {
        const char *key = row->key ? row->key : keyword;
        const struct node *node =
            row->required ? node_require(scope->reading, map, key) : node_get(map, key);
        whole &= node || !row->required;
        if (!node)
            continue;
        struct value *value = arena_allocate(scope->arena, sizeof(*value));
        *value = (struct value){.key = row->key, .node = resolve(scope, node)};
        list_append(scope->arena, &step->values, value);
        row->read(scope, step, row, value);
        if (row->needs && (row->read != read_flag || value->number))
            need(scope, role, row->needs);
    }
    if (whole && type->plan)
        type->plan(scope, step);
    return step;
}

void read_text(struct scope *scope, struct step *step, const struct field *row, struct value *value)
{
    (void)step, (void)row;
    value->text = expand(scope, value->node);
}

void read_number(struct scope *scope, struct step *step, const struct field *row,
                 struct value *value)
{
    (void)step, (void)row;
    const char *text = node_text(scope->reading, value->node);
    value->number = (int64_t)(uint64_t)evaluate(scope, value->node, text);
}

void read_size(struct scope *scope, struct step *step, const struct field *row, struct value *value)
{
    read_number(scope, step, row, value);
    if (value->number < 0 || value->number > LARGEST_BUFFER) {
        complain(scope->reading, value->node, "'%s' must be from 0 to the limit of %d GiB",
                 row->key, LARGEST_BUFFER >> 30);
        value->number = 0;
    }
}

static struct node expanded(struct scope *scope, const struct node *node)
{
    const char *text = expand(scope, node);
    return (struct node){.file = node->file, .line = node->line, .text = text};
}

void read_flag(struct scope *scope, struct step *step, const struct field *row, struct value *value)
{
    (void)step, (void)row;
    struct node word = expanded(scope, value->node);
    value->number = word.text && node_flag(scope->reading, &word);
}

void read_choice(struct scope *scope, struct step *step, const struct field *row,
                 struct value *value)
{
    (void)step;
    struct node word = expanded(scope, value->node);
    int index = word.text ? node_choice(scope->reading, &word, row->words) : -1;
    value->number = index < 0 ? 0 : index;
    value->text = row->words[value->number];
}

/* As a set of pf_access bits. The local rights are there unless they are taken away. */
void read_access(struct scope *scope, struct step *step, const struct field *row,
                 struct value *value)
{
    static const char *const bits[] = {"no-local-read", "no-local-write", "remote-read",
                                       "remote-write",  "remote-atomic",  NULL};
    (void)row;
    for (size_t i = 0; i < node_length(value->node); i++) {
        struct node word = expanded(scope, node_item(value->node, i));
        int bit = word.text ? node_choice(scope->reading, &word, bits) : -1;
        value->number |= bit < 0 ? 0 : 1 << bit;
    }
    value->number ^= PF_ACCESS_LOCAL_READ | PF_ACCESS_LOCAL_WRITE;
    if (value->number & PF_ACCESS_REMOTE_ATOMIC)
        need(scope, step->role, "atomics");
}

static struct role *find_role(struct scope *scope, const struct node *where, const char *name)
{
    struct role *role = role_named(scope, name);
    if (role)
        return role;
    const char *known = "";
    for (size_t i = 0; i < scope->scenario->roles.count; i++)
        known = arena_format(scope->arena, "%s %s", known,
                             ((const struct role *)scope->scenario->roles.items[i])->name);
    complain_unknown(scope->reading,
                     &(struct node){.file = where->file, .line = where->line, .text = name},
                     "party", known);
    return NULL;
}

/* `either` leaves the role NULL. */
void read_role(struct scope *scope, struct step *step, const struct field *row, struct value *value)
{
    read_text(scope, step, row, value);
    if (value->text && !same_word(value->text, "either"))
        value->role = find_role(scope, value->node, value->text);
}

struct object *find_object(struct scope *scope, const struct node *where, const struct role *role,
                           const char *name, enum pf_kind kind)
{
    struct object *object = role_object(role, name);
    if (object && (!kind || object->kind == kind))
        return object;
    struct nearest nearest = {.word = name};
    for (size_t i = 0; i < role->objects.count; i++) {
        const struct object *other = role->objects.items[i];
        if (!kind || other->kind == kind)
            nearest_consider(&nearest, other->name);
    }
    complain(scope->reading, where, "%s has no %s '%s'%s", role->name, kind_words[kind], name,
             nearest_hint(scope->arena, &nearest));
    return NULL;
}

void read_object(struct scope *scope, struct step *step, const struct field *row,
                 struct value *value)
{
    read_text(scope, step, row, value);
    if (value->text)
        value->object = find_object(scope, value->node, step->role, value->text, row->kind);
}

/* PARTY.ENDPOINT, or PARTY for its first. */
void read_endpoint_anywhere(struct scope *scope, struct step *step, const struct field *row,
                            struct value *value)
{
    read_text(scope, step, row, value);
    if (!value->text)
        return;
    size_t dot = strcspn(value->text, ".");
    value->role = find_role(scope, value->node, arena_copy(scope->arena, value->text, dot));
    if (value->role && value->text[dot])
        value->object =
            find_object(scope, value->node, value->role, value->text + dot + 1, PF_KIND_ENDPOINT);
    else if (value->role && !(value->object = first_endpoint(value->role)))
        complain(scope->reading, value->node, "%s has no endpoint", value->role->name);
}

/* Each party has its own labels. One that a `repeat` defines again stands for its latest use. */
static struct label *label_named(const struct scope *scope, const struct role *role,
                                 const char *name)
{
    for (size_t i = scope->scenario->labels.count; i-- > 0;) {
        struct label *label = scope->scenario->labels.items[i];
        if (label->role == role && same_word(label->name, name))
            return label;
    }
    return NULL;
}

void read_new_label(struct scope *scope, struct step *step, const struct field *row,
                    struct value *value)
{
    read_text(scope, step, row, value);
    const char *name = value->text ? value->text : "";
    const struct label *earlier = label_named(scope, step->role, name);
    bool repeated = earlier && earlier->step->node->line == step->node->line;
    if (earlier && !repeated && !(step->conditional && earlier->step->conditional))
        complain(scope->reading, value->node, "label '%s' is already used on line %d", name,
                 earlier->step->node->line);
    if (role_object(step->role, name) || same_word(name, "none"))
        complain(scope->reading, value->node, "'%s' names something else; choose another label",
                 name);
    step->label = value->label = add_label(scope->scenario, step->role, name);
    step->label->step = step;
}

struct label *find_label(struct scope *scope, const struct step *step, const struct node *name)
{
    struct nearest nearest = {.word = expand(scope, name)};
    if (!nearest.word)
        return NULL;
    struct label *label = label_named(scope, step->role, nearest.word);
    if (label)
        return label;
    for (size_t i = 0; i < scope->scenario->labels.count; i++) {
        const struct label *other = scope->scenario->labels.items[i];
        if (other->role == step->role)
            nearest_consider(&nearest, other->name);
    }
    complain(scope->reading, name, "no earlier step of %s has the label '%s'%s", step->role->name,
             nearest.word, nearest_hint(scope->arena, &nearest));
    return NULL;
}

void read_label(struct scope *scope, struct step *step, const struct field *row,
                struct value *value)
{
    (void)row;
    value->label = find_label(scope, step, value->node);
}

void read_labels(struct scope *scope, struct step *step, const struct field *row,
                 struct value *value)
{
    (void)row;
    for (size_t i = 0; i < node_length(value->node); i++) {
        const struct label *label = find_label(scope, step, node_item(value->node, i));
        if (label)
            list_append(scope->arena, &value->list, label);
    }
}

static void cite_rules(struct scope *scope, struct citation *citation, const struct node *ids,
                       const char *api)
{
    for (size_t i = 0; i < node_length(ids); i++) {
        const struct node *item = node_item(ids, i);
        const char *id = expand(scope, item);
        const struct rule *rule =
            id ? catalog_need_rule(scope->language->catalog, scope->reading, item, id) : NULL;
        if (rule && api && !same_word(rule->api, api) && !same(rule->api, "any"))
            complain(scope->reading, item, "%s is a rule of %s, not of %s", id, rule->api, api);
        if (rule)
            list_append(scope->arena, &citation->rules, rule);
    }
}

void read_citation(struct scope *scope, struct step *step, const struct field *row,
                   struct value *value)
{
    (void)step, (void)row;
    const struct node *node = value->node;
    if (node->type == NODE_SCALAR)
        value->text = expand(scope, node);
    else if (!node->items.count)
        complain(scope->reading, node, "'rule' is empty");
    if (value->text)
        value->citation.claim = catalog_claim(scope->language->catalog, value->text);
    for (size_t i = 0; i < node_pairs(node); i++)
        cite_rules(scope, &value->citation, resolve(scope, node_value(node, i)),
                   node_key(node, i)->text);
    if (node->type != NODE_MAP && !value->citation.claim)
        cite_rules(scope, &value->citation, node, NULL);
}
