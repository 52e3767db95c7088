#include "runner/load/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A file that is wrong throughout should not bury the first cause. */
enum { MOST_PROBLEMS = 200, LONGEST_PROBLEM = 600 };

void repeat_problem(struct reading *reading, const char *problem)
{
    bool known = reading->problems.count >= MOST_PROBLEMS;
    for (size_t i = 0; !known && i < reading->problems.count; i++)
        known = same(reading->problems.items[i], problem);
    if (!known)
        list_append(&reading->arena, &reading->problems,
                    arena_copy(&reading->arena, problem, strlen(problem)));
}

static void PRINTF_LIKE(3, 0)
    add_problem(struct reading *reading, const char *place, const char *format, va_list arguments)
{
    char *cause = vformat_text(format, arguments);
    char *whole = format_text("%s: %.*s", place, LONGEST_PROBLEM, cause);
    char *problem = printable(whole, strlen(whole));
    repeat_problem(reading, problem);
    free(problem);
    free(whole);
    free(cause);
}

void complain(struct reading *reading, const struct node *where, const char *format, ...)
{
    char *place =
        where->line ? format_text("%s:%d", where->file, where->line) : copy_text(where->file);
    va_list arguments;
    va_start(arguments, format);
    add_problem(reading, place, format, arguments);
    va_end(arguments);
    free(place);
}

void complain_about(struct reading *reading, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_problem(reading, file ? file : "plugfest", format, arguments);
    va_end(arguments);
}

bool report_problems(const struct reading *reading)
{
    for (size_t i = 0; i < reading->problems.count; i++)
        fprintf(stderr, "%s\n", (const char *)reading->problems.items[i]);
    if (reading->problems.count >= MOST_PROBLEMS)
        fprintf(stderr, "plugfest: stopped after %d problems\n", MOST_PROBLEMS);
    return reading->problems.count > 0;
}

static bool is_empty(const struct node *node)
{
    return !node || (node->type == NODE_SCALAR && !*node->text);
}

size_t node_length(const struct node *node)
{
    if (is_empty(node))
        return 0;
    return node->type == NODE_LIST ? node->items.count : 1;
}

const struct node *node_item(const struct node *node, size_t index)
{
    if (index >= node_length(node))
        return NULL;
    return node->type == NODE_LIST ? node->items.items[index] : node;
}

size_t node_pairs(const struct node *map)
{
    return map && map->type == NODE_MAP ? map->items.count / 2 : 0;
}

const struct node *node_key(const struct node *map, size_t index)
{
    return map->items.items[2 * index];
}

const struct node *node_value(const struct node *map, size_t index)
{
    return map->items.items[2 * index + 1];
}

const struct node *node_get(const struct node *map, const char *key)
{
    for (size_t i = 0; i < node_pairs(map); i++) {
        if (same_word(node_key(map, i)->text, key))
            return node_value(map, i);
    }
    return NULL;
}

bool node_is_map(struct reading *reading, const struct node *node, const char *what)
{
    if (is_empty(node) || node->type == NODE_MAP)
        return node != NULL;
    complain(reading, node, "%s must be a map of keys and values", what);
    return false;
}

const char *node_text(struct reading *reading, const struct node *node)
{
    if (!node)
        return NULL;
    if (node->type != NODE_SCALAR)
        complain(reading, node, "expected one value, not a %s",
                 node->type == NODE_LIST ? "list" : "map");
    else if (!*node->text)
        complain(reading, node, "a value is missing");
    return *node->text ? node->text : NULL;
}

int parse_flag(const char *text)
{
    if (has_word("yes true on", " ", text))
        return 1;
    return has_word("no false off", " ", text) ? 0 : -1;
}

bool node_flag(struct reading *reading, const struct node *node)
{
    const char *text = node_text(reading, node);
    if (text && parse_flag(text) < 0)
        complain(reading, node, "expected yes or no, not '%s'", text);
    return text && parse_flag(text) == 1;
}

int node_choice(struct reading *reading, const struct node *node, const char *const *words)
{
    if (!node_text(reading, node))
        return -1;
    for (int i = 0; words[i]; i++) {
        if (same_word(words[i], node->text))
            return i;
    }
    struct text known = {0};
    for (int i = 0; words[i]; i++)
        text_join(&known, " ", "%s", words[i]);
    complain_unknown(reading, node, "value", known.bytes);
    free(known.bytes);
    return -1;
}

struct list node_texts(struct reading *reading, const struct node *node)
{
    struct list texts = {0};
    for (size_t i = 0; i < node_length(node); i++) {
        const char *text = node_text(reading, node_item(node, i));
        if (text)
            list_append(&reading->arena, &texts, text);
    }
    return texts;
}

const char *node_version(struct reading *reading, const struct node *node)
{
    const char *text = node_text(reading, node);
    if (text && text[strspn(text, "0123456789.")]) {
        complain(reading, node, "expected a version such as 1.17, not '%s'", text);
        return NULL;
    }
    return text;
}

const struct node *node_require(struct reading *reading, const struct node *map, const char *key)
{
    const struct node *value = node_get(map, key);
    if (!value)
        complain(reading, map, "'%s' is missing", key);
    return value;
}

void complain_unknown(struct reading *reading, const struct node *key, const char *what,
                      const char *known)
{
    struct list words = split_words(&reading->arena, known, " ");
    struct nearest nearest = {.word = key->text};
    struct text all = {0};
    for (size_t i = 0; i < words.count; i++) {
        nearest_consider(&nearest, words.items[i]);
        text_join(&all, ", ", "%s", (const char *)words.items[i]);
    }
    if (nearest.best || !words.count || words.count > 30)
        complain(reading, key, "unknown %s '%s'%s", what, key->text,
                 nearest_hint(&reading->arena, &nearest));
    else
        complain(reading, key, "unknown %s '%s'; expected one of: %s", what, key->text, all.bytes);
    free(all.bytes);
}

void check_keys(struct reading *reading, const struct node *map, const char *known)
{
    for (size_t i = 0; i < node_pairs(map); i++) {
        if (!has_word(known, " ", node_key(map, i)->text))
            complain_unknown(reading, node_key(map, i), "key", known);
    }
}

bool check_format(struct reading *reading, const struct node *root)
{
    const struct node *format = node_get(root, "format");
    if (!format) {
        complain(reading, root, "'format' is missing; start the file with 'format: 1'");
    } else if (node_text(reading, format) && !has_word("1 1.0 0x1", " ", format->text)) {
        complain(reading, format, "this plugfest reads format 1, not '%s'", format->text);
        return false;
    }
    return true;
}

bool check_document(struct reading *reading, const struct node *root, const char *known)
{
    if (!node_is_map(reading, root, "the file") || !check_format(reading, root))
        return false;
    check_keys(reading, root, known);
    return true;
}
