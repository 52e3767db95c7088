/* Variables and numbers. */
#include "runner/plan/scope.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EXPANSIONS = 200, LONGEST_TEXT = 65536 };

void bind_name(struct scope *scope, const char *name, const struct node *value)
{
    struct binding *binding = arena_allocate(scope->arena, sizeof(*binding));
    *binding = (struct binding){name, value};
    list_append(scope->arena, &scope->bindings, binding);
}

static const struct node *bound(const struct scope *scope, const char *name)
{
    for (size_t i = scope->bindings.count; i-- > 0;) {
        const struct binding *binding = scope->bindings.items[i];
        if (same_word(binding->name, name))
            return binding->value;
    }
    return NULL;
}

const struct node *resolve(struct scope *scope, const struct node *node)
{
    for (int i = 0; i < MOST_EXPANSIONS && node && *node->text == '$'; i++) {
        const struct node *value = bound(scope, node->text + 1);
        if (!value)
            break;
        /* A problem with the value is best shown where it is used. */
        struct node *used = arena_allocate(scope->arena, sizeof(*used));
        *used = *value;
        used->line = node->line;
        node = used;
    }
    return node;
}

static void complain_of_variable(struct scope *scope, const struct node *where, const char *name)
{
    struct nearest nearest = {.word = name};
    for (size_t i = 0; i < scope->bindings.count; i++)
        nearest_consider(&nearest, ((const struct binding *)scope->bindings.items[i])->name);
    complain(scope->reading, where, "$%s is no single value of 'vary'%s", name,
             nearest_hint(scope->arena, &nearest));
}

const char *expand_text(struct scope *scope, const struct node *where, const char *text)
{
    const char *sign;
    for (int i = 0; (sign = strchr(text, '$')); i++) {
        if (i == MOST_EXPANSIONS || strlen(text) > LONGEST_TEXT) {
            complain(scope->reading, where, "this is too long, or a variable refers to itself");
            return NULL;
        }
        const char *start = sign + 1 + (sign[1] == '{');
        const char *end = start;
        while (isalnum((unsigned char)*end) || *end == '_')
            end++;
        const char *name = arena_copy(scope->arena, start, (size_t)(end - start));
        const struct node *value = bound(scope, name);
        if (!value || value->type != NODE_SCALAR) {
            complain_of_variable(scope, where, name);
            return NULL;
        }
        end += sign[1] == '{' && *end == '}';
        text = arena_format(scope->arena, "%.*s%s%s", (int)(sign - text), text, value->text, end);
    }
    return text;
}

const char *expand(struct scope *scope, const struct node *node)
{
    const char *text = node_text(scope->reading, resolve(scope, node));
    return text ? expand_text(scope, node, text) : NULL;
}

static bool find_limit(const struct scope *scope, const char *name, wide_int *value)
{
    const json_t *stand_in = json_object_get(scope->language->catalog->limits, name);
    if (!stand_in)
        return false;
    *value = json_integer_value(stand_in);
    if (scope->sides) {
        int64_t a = side_limit(scope->sides[SIDE_IMPL], name);
        int64_t b = side_limit(scope->sides[SIDE_PEER], name);
        *value = (a > b) == same(name, "page") ? a : b;
    }
    return true;
}

static bool find_constant(void *context, const char *name, wide_int *value)
{
    char lower[64] = "";
    for (size_t i = 0; name[i] && i + 1 < sizeof(lower); i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    if (!same(lower, "data_ones"))
        return find_limit(context, lower, value);
    wide_int bits = 0;
    find_limit(context, "data_bits", &bits);
    *value = bits <= 0 ? 0 : bits >= 64 ? (wide_int)UINT64_MAX : ((wide_int)1 << bits) - 1;
    return true;
}

static const char *find_variable(void *context, const char *name)
{
    const struct node *value = bound(context, name);
    return value && value->type == NODE_SCALAR ? value->text : NULL;
}

struct number try_number(struct scope *scope, const char *text)
{
    return number_evaluate(text, &(struct number_names){scope, find_constant, find_variable});
}

wide_int evaluate(struct scope *scope, const struct node *where, const char *text)
{
    if (!text)
        return 0;
    struct number number = try_number(scope, text);
    if (*number.problem)
        complain(scope->reading, where, "'%.80s' is no number: %s", text, number.problem);
    return number.value;
}

struct role *role_named(const struct scope *scope, const char *name)
{
    for (size_t i = 0; i < scope->scenario->roles.count; i++) {
        struct role *role = scope->scenario->roles.items[i];
        if (same_word(role->name, name))
            return role;
    }
    return NULL;
}
