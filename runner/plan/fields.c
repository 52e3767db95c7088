/* The readers of the common kinds of value. */
#include <string.h>

#include "runner/plan/scope.h"

static void read_text(struct scope *scope, const struct entry *entry)
{
    *(const char **)entry->slot = expand(scope, entry->node);
}

static void read_node(struct scope *scope, const struct entry *entry)
{
    if (expand(scope, entry->node))
        *(const struct node **)entry->slot = entry->node;
}

static void read_number(struct scope *scope, const struct entry *entry)
{
    const char *text = node_text(scope->reading, entry->node);
    *(struct maybe *)entry->slot = just((int64_t)(uint64_t)evaluate(scope, entry->node, text));
}

static void read_size(struct scope *scope, const struct entry *entry)
{
    struct maybe *size = entry->slot;
    read_number(scope, entry);
    if (size->value < 0 || size->value > LARGEST_BUFFER) {
        complain(scope->reading, entry->node, "'%s' must be from 0 to the limit of %d GiB",
                 entry->row->key, LARGEST_BUFFER >> 30);
        size->value = 0;
    }
}

static struct node expanded(struct scope *scope, const struct node *node)
{
    const char *text = expand(scope, node);
    return (struct node){.file = node->file, .line = node->line, .text = text};
}

static void read_flag(struct scope *scope, const struct entry *entry)
{
    struct node word = expanded(scope, entry->node);
    *(bool *)entry->slot = word.text && node_flag(scope->reading, &word);
}

static void read_opposite(struct scope *scope, const struct entry *entry)
{
    read_flag(scope, entry);
    *(bool *)entry->slot = !*(bool *)entry->slot;
}

static void read_choice(struct scope *scope, const struct entry *entry)
{
    const struct field *row = entry->row;
    struct node word = expanded(scope, entry->node);
    int index = word.text ? node_choice(scope->reading, &word, row->words + row->first) : -1;
    *(int *)entry->slot = row->first + (index < 0 ? 0 : index);
}

int64_t number_in(const struct list *numbers, size_t index)
{
    return ((const struct maybe *)numbers->items[index])->value;
}

/* Each item is read as one value would be. */
static void read_numbers(struct scope *scope, const struct entry *entry)
{
    for (size_t i = 0; i < node_length(entry->node); i++) {
        struct maybe *number = arena_allocate(scope->arena, sizeof(*number));
        int choice = 0;
        struct entry item = {entry->step, entry->row, resolve(scope, node_item(entry->node, i)),
                             entry->row->words ? (void *)&choice : number};
        (entry->row->words ? read_choice : read_size)(scope, &item);
        number->value += choice;
        list_append(scope->arena, entry->slot, number);
    }
}

/* The local rights are there unless they are taken away. */
static void read_rights(struct scope *scope, const struct entry *entry)
{
    static const char *const bits[] = {"no-local-read", "no-local-write", "remote-read",
                                       "remote-write",  "remote-atomic",  NULL};
    int64_t rights = 0;
    for (size_t i = 0; i < node_length(entry->node); i++) {
        struct node word = expanded(scope, node_item(entry->node, i));
        int bit = word.text ? node_choice(scope->reading, &word, bits) : -1;
        rights |= bit < 0 ? 0 : 1 << bit;
    }
    *(struct maybe *)entry->slot = just(rights ^ (PF_ACCESS_LOCAL_READ | PF_ACCESS_LOCAL_WRITE));
    if (rights & PF_ACCESS_REMOTE_ATOMIC)
        need(scope, entry->step->role, "atomics");
}

struct role *find_role(struct scope *scope, const struct node *name)
{
    struct node word = expanded(scope, name);
    struct role *role = role_named(scope, word.text);
    if (role || !word.text)
        return role;
    const char *known = "";
    for (size_t i = 0; i < scope->scenario->roles.count; i++)
        known = arena_format(scope->arena, "%s %s", known,
                             ((const struct role *)scope->scenario->roles.items[i])->name);
    complain_unknown(scope->reading, &word, "party", known);
    return NULL;
}

static void read_side(struct scope *scope, const struct entry *entry)
{
    const struct role *role =
        same_word(expand(scope, entry->node), "either") ? NULL : find_role(scope, entry->node);
    *(struct maybe *)entry->slot = just(role ? role->side : SIDE_EITHER);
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

static void read_object(struct scope *scope, const struct entry *entry)
{
    const char *name = expand(scope, entry->node);
    if (name)
        *(struct object **)entry->slot =
            find_object(scope, entry->node, entry->step->role, name, entry->row->kind);
}

struct object *find_endpoint(struct scope *scope, const struct node *name)
{
    struct node party = expanded(scope, name);
    if (!party.text)
        return NULL;
    const char *dot = party.text + strcspn(party.text, ".");
    party.text = arena_copy(scope->arena, party.text, (size_t)(dot - party.text));
    const struct role *role = find_role(scope, &party);
    if (role && *dot)
        return find_object(scope, name, role, dot + 1, PF_KIND_ENDPOINT);
    if (role && !first_endpoint(role))
        complain(scope->reading, name, "%s has no endpoint", role->name);
    return role ? first_endpoint(role) : NULL;
}

static void read_any_endpoint(struct scope *scope, const struct entry *entry)
{
    *(struct object **)entry->slot = find_endpoint(scope, entry->node);
}

struct label *add_label(struct scope *scope, struct step *step, const char *name)
{
    struct list *labels = &scope->scenario->labels;
    struct label *label = arena_allocate(scope->arena, sizeof(*label));
    list_append(scope->arena, labels, label);
    *label = (struct label){name, labels->count, step, step->role};
    return label;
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

static void read_new_label(struct scope *scope, const struct entry *entry)
{
    struct step *step = entry->step;
    const char *text = expand(scope, entry->node);
    const char *name = text ? text : "";
    const struct label *earlier = label_named(scope, step->role, name);
    bool repeated = earlier && earlier->step->node->line == step->node->line;
    if (earlier && !repeated && !(step->conditional && earlier->step->conditional))
        complain(scope->reading, entry->node, "label '%s' is already used on line %d", name,
                 earlier->step->node->line);
    if (role_object(step->role, name) || same_word(name, "none"))
        complain(scope->reading, entry->node, "'%s' names something else; choose another label",
                 name);
    *(struct label **)entry->slot = add_label(scope, step, name);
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

static void read_label(struct scope *scope, const struct entry *entry)
{
    *(struct label **)entry->slot = find_label(scope, entry->step, entry->node);
}

static void read_labels(struct scope *scope, const struct entry *entry)
{
    for (size_t i = 0; i < node_length(entry->node); i++) {
        const struct label *label = find_label(scope, entry->step, node_item(entry->node, i));
        if (label)
            list_append(scope->arena, entry->slot, label);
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

static void read_citation(struct scope *scope, const struct entry *entry)
{
    struct citation *citation = entry->slot;
    const struct node *node = entry->node;
    const char *text = node->type == NODE_SCALAR ? expand(scope, node) : NULL;
    if (node->type != NODE_SCALAR && !node->items.count)
        complain(scope->reading, node, "'rule' is empty");
    if (text)
        citation->claim = catalog_claim(scope->language->catalog, text);
    for (size_t i = 0; i < node_pairs(node); i++)
        cite_rules(scope, citation, resolve(scope, node_value(node, i)), node_key(node, i)->text);
    if (node->type != NODE_MAP && !citation->claim)
        cite_rules(scope, citation, node, NULL);
}

const struct reader a_text = {read_text};
const struct reader a_node = {read_node};
const struct reader a_number = {read_number};
const struct reader a_size = {read_size};
const struct reader some_rights = {read_rights, SYNTAX_VALUES};
const struct reader a_side = {read_side};
const struct reader a_flag = {read_flag};
const struct reader an_opposite = {read_opposite};
const struct reader a_choice = {read_choice};
const struct reader some_choices = {read_numbers, SYNTAX_VALUES};
const struct reader some_sizes = {read_numbers, SYNTAX_VALUES};
const struct reader an_object = {read_object};
const struct reader any_endpoint = {read_any_endpoint};
const struct reader a_new_label = {read_new_label};
const struct reader a_label = {read_label};
const struct reader some_labels = {read_labels, SYNTAX_VALUES};
const struct reader a_citation = {read_citation, SYNTAX_ANY};
