#include "runner/plan/matcher.h"

#include <string.h>

#include "runner/plan/native_words.h"

const char *const test_words[] = {"is", "at-least", "at-most", "not", "has", "lacks", NULL};

bool names_status(const struct list *statuses, int code)
{
    for (size_t i = 0; i < statuses->count; i++) {
        if (((const struct wanted_status *)statuses->items[i])->code == code)
            return true;
    }
    return !statuses->count && code == PF_SUCCESS;
}

bool wants_success(const struct list *statuses)
{
    return statuses->count <= 1 && names_status(statuses, PF_SUCCESS);
}

static int code_of(struct scope *scope, const struct step *step, const struct node *word)
{
    int code = word_index(code_words, word->text);
    if (code >= 0 && code != PF_HARNESS)
        return code;
    if (same_word(word->text, "error"))
        return CODE_ANY_ERROR;
    if (same_word(word->text, status_word(CODE_CONNECTION_LOST)))
        return CODE_CONNECTION_LOST;
    check_native_status(scope, step, word);
    return CODE_NATIVE;
}

static void read_statuses(struct scope *scope, const struct entry *entry)
{
    if (!node_length(entry->node))
        complain(scope->reading, entry->node, "'status' is empty");
    for (size_t i = 0; i < node_length(entry->node); i++) {
        struct node word = *node_item(entry->node, i);
        word.text = expand(scope, &word);
        if (!word.text)
            continue;
        struct wanted_status *status = arena_allocate(scope->arena, sizeof(*status));
        *status = (struct wanted_status){word.text, code_of(scope, entry->step, &word)};
        list_append(scope->arena, entry->slot, status);
    }
}

/* An operand is kept as a text, and as a number if it is one. */
static struct list read_operands(struct scope *scope, const struct node *node, bool numeric)
{
    struct list operands = {0};
    node = resolve(scope, node);
    if (!node_length(node))
        complain(scope->reading, node, "a value is missing");
    for (size_t i = 0; i < node_length(node); i++) {
        const struct node *item = resolve(scope, node_item(node, i));
        const char *text = expand(scope, item);
        if (!text)
            continue;
        struct operand *operand = arena_allocate(scope->arena, sizeof(*operand));
        operand->text = text;
        if (!*try_number(scope, item->text).problem || (numeric && !same_word(text, "none")))
            operand->number = just((int64_t)(uint64_t)evaluate(scope, item, item->text));
        else if (parse_flag(text) >= 0)
            operand->number = just(parse_flag(text));
        list_append(scope->arena, &operands, operand);
    }
    return operands;
}

static struct matcher *build_matcher(struct scope *scope, const char *name, const struct node *node,
                                     bool numeric)
{
    struct matcher *matcher = arena_allocate(scope->arena, sizeof(*matcher));
    matcher->name = name;
    node = resolve(scope, node);
    if (!node_pairs(node))
        matcher->operands[TEST_IS] = read_operands(scope, node, numeric);
    for (size_t i = 0; i < node_pairs(node); i++) {
        int test = node_choice(scope->reading, node_key(node, i), test_words + 1) + 1;
        if (test != TEST_IS)
            matcher->operands[test] =
                read_operands(scope, node_value(node, i), numeric || test <= TEST_AT_MOST);
    }
    return matcher;
}

static void read_matcher(struct scope *scope, const struct entry *entry)
{
    *(struct matcher **)entry->slot = build_matcher(scope, entry->row->key, entry->node, true);
}

static void read_facts(struct scope *scope, const struct entry *entry)
{
    const struct node *map = entry->node;
    for (size_t i = 0; node_is_map(scope->reading, map, "'facts'") && i < node_pairs(map); i++)
        list_append(scope->arena, entry->slot,
                    build_matcher(scope, check_fact(scope, entry->step, node_key(map, i)),
                                  node_value(map, i), false));
}

const struct reader some_statuses = {read_statuses, SYNTAX_VALUES};
const struct reader a_matcher = {read_matcher, SYNTAX_ANY};
const struct reader some_facts = {read_facts, SYNTAX_ANY};
