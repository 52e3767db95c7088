/* What a case says to one API only: `API.key` settings, and the arguments of native steps. */
#include <string.h>

#include "runner/home.h"
#include "runner/plan/scope.h"

bool is_setting(const char *key)
{
    return strchr(key, '.') != NULL;
}

/* No table says what an argument is, so it carries each reading that fits it. */
static struct setting_value *read_argument(struct scope *scope, const struct role *role,
                                           const struct node *node)
{
    struct setting_value *value = arena_allocate(scope->arena, sizeof(*value));
    const char *text = expand(scope, node);
    value->text = text ? text : "";
    if (!text)
        return value;
    struct number number = try_number(scope, resolve(scope, node)->text);
    value->range = parse_range(scope, role, node, true);
    if (!value->range && !*number.problem)
        value->number = just((int64_t)(uint64_t)number.value);
    else if (!value->range && parse_flag(text) >= 0)
        value->number = just(parse_flag(text));
    return value;
}

static void add_argument(struct scope *scope, const struct role *role, struct list *settings,
                         const struct api *api, const char *key, const struct node *node)
{
    struct setting *setting = arena_allocate(scope->arena, sizeof(*setting));
    *setting = (struct setting){api->name, key};
    list_append(scope->arena, settings, setting);
    node = resolve(scope, node);
    for (size_t i = 0; i < node_length(node); i++)
        list_append(scope->arena, &setting->values, read_argument(scope, role, node_item(node, i)));
    scope->scenario->has_settings |=
        scope->sides && same(scope->sides[role->side]->impl->api, api->name);
}

static const struct api *api_of(struct scope *scope, const struct node *key)
{
    struct node name = *key;
    name.text = arena_copy(scope->arena, key->text, strcspn(key->text, "."));
    return catalog_need_api(scope->language->catalog, scope->reading, &name);
}

/* The adapter's own spelling of the key. If the adapter is not built here, nothing can be said. */
static const char *known_key(struct scope *scope, const struct api *api, const char *known,
                             const struct node *key, const char *what)
{
    struct list words = split_words(scope->arena, known, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (same_word(words.items[i], key->text))
            return words.items[i];
    }
    if (api->adapter)
        complain_unknown(scope->reading, key, what, known);
    return key->text;
}

struct list read_settings(struct scope *scope, const struct role *role, const struct node *map,
                          const char *except)
{
    struct list settings = {0};
    for (size_t i = 0; i < node_pairs(map); i++) {
        struct node key = *node_key(map, i);
        const struct api *api =
            is_setting(key.text) && !same(key.text, except) ? api_of(scope, &key) : NULL;
        if (!api)
            continue;
        key.text = strchr(key.text, '.') + 1;
        const char *name = known_key(scope, api, api->adapter ? api->adapter->settings : NULL, &key,
                                     arena_format(scope->arena, "%s setting", api->name));
        add_argument(scope, role, &settings, api, name, node_value(map, i));
    }
    return settings;
}

static const struct pf_native_step *find_native_step(struct scope *scope, const struct api *api,
                                                     const struct node *keyword)
{
    struct nearest nearest = {.word = strchr(keyword->text, '.') + 1};
    const struct pf_native_step *native = native_step_named(api->adapter, nearest.word);
    if (native || !api->adapter)
        return native;
    for (size_t i = 0; native_step_at(api->adapter, i); i++)
        nearest_consider(&nearest, native_step_at(api->adapter, i)->name);
    complain(scope->reading, keyword, "unknown step '%s'%s", keyword->text,
             nearest_hint(scope->arena, &nearest));
    return NULL;
}

void read_native_arguments(struct scope *scope, struct step *step)
{
    struct node keyword = {
        .file = step->node->file, .line = step->node->line, .text = step->keyword};
    const struct api *api = api_of(scope, &keyword);
    const struct pf_native_step *native = api ? find_native_step(scope, api, &keyword) : NULL;
    if (!api || (api->adapter && !native))
        return;
    need(scope, step->role, api->name);

    const char *own_keys = native && native->keys ? native->keys : "";
    for (size_t i = 0; i < node_pairs(step->node); i++) {
        const struct node *key = node_key(step->node, i);
        const struct node *value = node_value(step->node, i);
        bool is_ours = same_word(key->text, "if") || is_setting(key->text) ||
                       (takes_key(step->type, key->text) && !has_word(own_keys, " ", key->text));
        if (same(key->text, step->keyword))
            add_argument(scope, step->role, &step->settings, api, "it", value);
        else if (!is_ours)
            add_argument(scope, step->role, &step->settings, api,
                         known_key(scope, api, own_keys, key, "key"), value);
    }
}
