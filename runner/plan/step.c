/* Reading a step's keys by its type's tables. */
#include "runner/plan/step.h"

#include "runner/messages/codec.h"
#include "runner/plan/scope.h"

const char *const connection_words[] = {"", "alive", "ended", NULL};

bool has_own_expectation(const struct step *step)
{
    const struct expectation *expects = &step->expects;
    return expects->statuses.count || expects->facts.count || cites_any(&expects->rule);
}

bool step_judges(const struct step *step)
{
    return cites_any(&step->expects.rule) && step->expects.mode == CHECK_EXPECT;
}

bool may_fail(const struct step *step)
{
    return step->expects.may_fail || step->expects.undefined;
}

/* The slot is in the step's pf_operation, and of the type that the protocol gives it. */
static void read_option(struct scope *scope, const struct entry *entry)
{
    const struct member *option = entry->row->option;
    char *options = (char *)entry->step->post.options;
    struct maybe number = {0};
    struct entry inner = *entry;
    inner.slot = option->type == MEMBER_NUMBER ? (void *)&number : options + option->offset;
    if (option->type == MEMBER_NUMBER) {
        a_number.read(scope, &inner);
        *(int64_t *)(void *)(options + option->offset) = number.value;
    } else {
        (option->type == MEMBER_WORD ? a_choice : a_flag).read(scope, &inner);
    }
    if (option->guard)
        options[option->guard - 1] = true;
    if (option->needs && !member_is_empty(option, options + option->offset))
        need(scope, entry->step->role, option->needs);
}

static const struct field *next_option(struct field_walk *walk)
{
    static const struct reader an_option = {read_option};
    for (const struct member *option; (option = &post_options[walk->index])->key;) {
        walk->index++;
        if (option->opcodes & 1U << walk->type->opcode) {
            walk->option = (struct field){option->key, &an_option, .required = option->mandatory,
                                          .words = option->words, .option = option};
            return &walk->option;
        }
    }
    return NULL;
}

const struct field *next_field(struct field_walk *walk)
{
    for (; walk->table < COUNT_OF(walk->type->fields); walk->table++, walk->index = 0) {
        const struct field *table = walk->type->fields[walk->table];
        if (table && table[walk->index].reader)
            return &table[walk->index++];
    }
    return next_option(walk);
}

bool takes_key(const struct step_type *type, const char *key)
{
    struct field_walk walk = {type};
    for (const struct field *row; (row = next_field(&walk));) {
        if (same_word(row->key, key))
            return true;
    }
    return false;
}

static void check_key(struct scope *scope, const struct step *step, const struct node *key)
{
    if (same_word(key->text, step->keyword) || same_word(key->text, "if") ||
        is_setting(key->text) || takes_key(step->type, key->text))
        return;
    const char *known = arena_format(scope->arena, "%s if", step->keyword);
    struct field_walk walk = {step->type};
    for (const struct field *row; (row = next_field(&walk));)
        known = arena_format(scope->arena, "%s %s", known, row->key ? row->key : "");
    complain_unknown(scope->reading, key, "key", known);
}

/* False if a key that it requires is missing. */
static bool read_field(struct scope *scope, struct step *step, const struct field *row)
{
    const char *key = row->key ? row->key : step->keyword;
    const struct node *node =
        row->required ? node_require(scope->reading, step->node, key) : node_get(step->node, key);
    if (!node)
        return !row->required;
    struct entry entry = {step, row, resolve(scope, node), (char *)step + row->offset};
    if (!row->key && *entry.node->text)
        step->subject = expand(scope, entry.node);
    row->reader->read(scope, &entry);
    if (row->needs && (row->reader != &a_flag || *(bool *)entry.slot))
        need(scope, step->role, row->needs);
    return true;
}

struct step *read_step(struct scope *scope, const struct step_type *type, struct role *role,
                       const struct node *map, const char *keyword)
{
    struct step *step = arena_allocate(scope->arena, sizeof(*step));
    *step = (struct step){.type = type, .role = role, .node = map, .keyword = keyword};
    step->conditional = scope->conditional;
    step->settings = read_settings(scope, role, map, keyword);
    if (type->opcode)
        step->post.options = arena_allocate(scope->arena, sizeof(*step->post.options));
    for (size_t i = 0; !same(type->name, NATIVE_STEP) && i < node_pairs(map); i++)
        check_key(scope, step, node_key(map, i));

    bool whole = true;
    struct field_walk walk = {type};
    for (const struct field *row; (row = next_field(&walk));)
        whole &= read_field(scope, step, row);
    if (type->is_check)
        step->expects.mode = (enum check_mode)word_index(check_keywords, keyword);
    else if (step->expects.may_fail)
        step->expects.mode = CHECK_OBSERVE;
    if ((step->expects.blocks || step->expects.survives) && !cites_any(&step->expects.rule))
        complain(scope->reading, map, "'blocks' and 'survives' need the 'rule' that says so");
    if (whole && type->plan)
        type->plan(scope, step);
    return step;
}
