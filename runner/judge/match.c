/* A matcher is an object of tests, all of which must hold; each has a list of operands. */
#include "runner/judge/match.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "runner/protocol.h"

static bool is_native_name(const char *word)
{
    return isupper((unsigned char)*word) && (strchr(word, '_') || *word == 'E');
}

void read_statuses(struct scope *scope, struct step *step, const struct field *row,
                   struct value *value)
{
    (void)step, (void)row;
    struct text known = {0};
    text_add(&known, "error connection-lost");
    for (int code = PF_SUCCESS; code < PF_HARNESS; code++)
        text_add(&known, " %s", code_words[code]);
    if (!node_length(value->node))
        complain(scope->reading, value->node, "'status' is empty");
    value->json = scenario_keep(scope->scenario, json_array());
    for (size_t i = 0; i < node_length(value->node); i++) {
        struct node word = *node_item(value->node, i);
        word.text = expand(scope, &word);
        if (word.text && !has_word(known.bytes, " ", word.text) && !is_native_name(word.text))
            complain_unknown(scope->reading, &word, "status", known.bytes);
        else if (word.text)
            array_add_once(value->json, word.text);
    }
    free(known.bytes);
}

/* An operand is kept as a text, and as a number if it is one. */
static json_t *read_operands(struct scope *scope, const struct node *node, bool numeric)
{
    json_t *operands = json_array();
    node = resolve(scope, node);
    if (!node_length(node))
        complain(scope->reading, node, "a value is missing");
    for (size_t i = 0; i < node_length(node); i++) {
        const struct node *item = resolve(scope, node_item(node, i));
        const char *text = expand(scope, item);
        if (!text)
            continue;
        json_t *operand = json_object();
        set_text(operand, "text", text);
        if (!*try_number(scope, item->text).problem || (numeric && !same_word(text, "none")))
            set_number(operand, "number", (int64_t)(uint64_t)evaluate(scope, item, item->text));
        else if (parse_flag(text) >= 0)
            set_number(operand, "number", parse_flag(text));
        json_array_append_new(operands, operand);
    }
    return operands;
}

static json_t *build_matcher(struct scope *scope, const struct node *node, bool numeric)
{
    static const char *const tests[] = {"at-least", "at-most", "not", "has", "lacks", NULL};
    json_t *matcher = json_object();
    node = resolve(scope, node);
    if (!node_pairs(node))
        json_object_set_new(matcher, "is", read_operands(scope, node, numeric));
    for (size_t i = 0; i < node_pairs(node); i++) {
        int test = node_choice(scope->reading, node_key(node, i), tests);
        if (test >= 0)
            json_object_set_new(matcher, tests[test],
                                read_operands(scope, node_value(node, i),
                                              numeric || starts_with(tests[test], "at-")));
    }
    return matcher;
}

void read_matcher(struct scope *scope, struct step *step, const struct field *row,
                  struct value *value)
{
    (void)step, (void)row;
    value->json = scenario_keep(scope->scenario, build_matcher(scope, value->node, true));
}

void read_facts(struct scope *scope, struct step *step, const struct field *row,
                struct value *value)
{
    (void)step, (void)row;
    value->json = scenario_keep(scope->scenario, json_object());
    const struct node *map = value->node;
    for (size_t i = 0; node_is_map(scope->reading, map, "'facts'") && i < node_pairs(map); i++)
        json_object_set_new(value->json, node_key(map, i)->text,
                            build_matcher(scope, node_value(map, i), false));
}

bool succeeded(const json_t *report)
{
    return same(text_at(report, "status"), "success");
}

void describe_status(struct text *text, const json_t *report)
{
    const char *native = text_at(report, "native");
    text_add(text, "%s", text_at(report, "status"));
    if (*native && !succeeded(report))
        text_add(text, " (%s)", native);
}

/* A missing completion is no error: only the case can say whether waiting was right. */
static bool status_matches(const char *word, const json_t *report)
{
    const char *status = text_at(report, "status");
    if (same_word(word, "error"))
        return !has_word("success timeout", " ", status);
    return same_word(word, status) || has_word(text_at(report, "native"), " ,:()|", word);
}

static void next_part(struct comparison *comparison, const char *name)
{
    text_join(&comparison->expected, ", ", "%s%s", name, *name ? " " : "");
    text_join(&comparison->observed, ", ", "%s%s", name, *name ? " " : "");
}

void compare_status(struct comparison *comparison, const json_t *statuses, const json_t *report)
{
    bool held = !statuses && succeeded(report);
    next_part(comparison, "");
    text_add(&comparison->expected, "%s", statuses ? "" : "success");
    for (size_t i = 0; i < json_array_size(statuses); i++) {
        const char *word = text_of(json_array_get(statuses, i));
        held |= status_matches(word, report);
        text_add(&comparison->expected, "%s%s", i ? " or " : "",
                 same_word(word, "error") ? "an error" : word);
    }
    describe_status(&comparison->observed, report);
    comparison->held &= held;
}

static bool equals(const json_t *operand, const json_t *observed)
{
    const char *text = text_at(operand, "text");
    if (json_is_integer(observed))
        return json_equal(json_object_get(operand, "number"), observed);
    return same_word(text, observed ? text_of(observed) : "none");
}

static size_t count_words(const json_t *operand, const json_t *observed, bool present)
{
    struct arena arena = {0};
    struct list words = split_words(&arena, text_at(operand, "text"), " |");
    size_t count = 0;
    for (size_t i = 0; i < words.count; i++)
        count += has_word(text_of(observed), " |", words.items[i]) == present;
    arena_release(&arena);
    return count;
}

static bool passes(const char *test, const json_t *operand, const json_t *observed)
{
    int64_t number = json_integer_value(observed);
    if (same(test, "at-least"))
        return json_is_integer(observed) && number >= number_at(operand, "number");
    if (same(test, "at-most"))
        return json_is_integer(observed) && number <= number_at(operand, "number");
    if (has_word("has lacks", " ", test))
        return count_words(operand, observed, same(test, "lacks")) == 0;
    return equals(operand, observed) == same(test, "is");
}

static void add_number(struct text *text, const char *name, int64_t number)
{
    if (has_word("data word", " ", name))
        text_add(text, "0x%" PRIx64, (uint64_t)number);
    else
        text_add(text, "%" PRId64, number);
}

void compare_value(struct comparison *comparison, const char *name, const json_t *matcher,
                   const json_t *observed)
{
    next_part(comparison, name);
    const char *separator = "";
    const char *test;
    json_t *operands;
    json_object_foreach ((json_t *)matcher, test, operands) {
        bool any = same(test, "is");
        bool held = !any;
        text_add(&comparison->expected, "%s%s%s", separator, any ? "" : test, any ? "" : " ");
        for (size_t i = 0; i < json_array_size(operands); i++) {
            const json_t *operand = json_array_get(operands, i);
            bool passed = passes(test, operand, observed);
            held = any ? held || passed : held && passed;
            text_add(&comparison->expected, "%s", !i ? "" : any ? " or " : " ");
            if (json_object_get(operand, "number") && !json_is_string(observed))
                add_number(&comparison->expected, name, number_at(operand, "number"));
            else
                text_add(&comparison->expected, "%s", text_at(operand, "text"));
        }
        comparison->held &= held;
        separator = " and ";
    }
    if (json_is_integer(observed))
        add_number(&comparison->observed, name, json_integer_value(observed));
    else
        text_add(&comparison->observed, "%s", *text_of(observed) ? text_of(observed) : "none");
}

void compare_facts(struct comparison *comparison, const json_t *matchers, const json_t *report)
{
    const char *name;
    json_t *matcher;
    json_object_foreach ((json_t *)matchers, name, matcher)
        compare_value(comparison, name, matcher,
                      json_object_get(json_object_get(report, "facts"), name));
}

void compare_words(struct comparison *comparison, const char *name, const char *expected,
                   const char *observed)
{
    next_part(comparison, name);
    text_add(&comparison->expected, "%s", expected);
    text_add(&comparison->observed, "%s", observed);
    comparison->held &= same_word(expected, observed);
}

void name_comparison(struct comparison *comparison, const char *name)
{
    struct text *sides[] = {&comparison->expected, &comparison->observed};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        char *text = text_take(sides[i]);
        if (*text)
            text_add(sides[i], "%s: %s", name, text);
        free(text);
    }
}

void comparison_release(struct comparison *comparison)
{
    free(text_take(&comparison->expected));
    free(text_take(&comparison->observed));
}
