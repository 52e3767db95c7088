#include "runner/load/waiver.h"

#include <errno.h>
#include <string.h>
#include <time.h>

#include "runner/load/yaml.h"
#include "util/file.h"

static struct list read_impls(struct reading *reading, const struct node *node)
{
    struct list impls = {0};
    for (size_t i = 0; i < node_length(node); i++) {
        const struct node *item = node_item(node, i);
        if (!node_text(reading, item))
            continue;
        struct impl *impl;
        size_t head = strcspn(item->text, ",");
        if (memchr(item->text, ':', head) ||
            same_word(arena_copy(&reading->arena, item->text, head), "ref"))
            impl = impl_parse(reading, item);
        else
            impl = arena_allocate(&reading->arena, sizeof(*impl));
        if (impl) {
            impl->label = item->text;
            list_append(&reading->arena, &impls, impl);
        }
    }
    return impls;
}

static const char *read_day(struct reading *reading, const struct node *node)
{
    const char *text = node_text(reading, node);
    if (!text)
        return NULL;
    struct tm written = {0};
    const char *end = strptime(text, "%Y-%m-%d", &written);
    struct tm day = written;
    timegm(&day);
    if (!end || *end || day.tm_mday != written.tm_mday || day.tm_year < 0) {
        complain(reading, node, "expected a day as YYYY-MM-DD, not '%s'", text);
        return NULL;
    }
    return arena_format(&reading->arena, "%04d-%02d-%02d", day.tm_year + 1900, day.tm_mon + 1,
                        day.tm_mday);
}

static const struct node *require_some(struct reading *reading, const struct node *map,
                                       const char *key)
{
    const struct node *node = node_require(reading, map, key);
    if (node && !node_length(node))
        complain(reading, node, "'%s' is empty", key);
    return node;
}

static struct waiver *read_waiver(const struct catalog *catalog, struct reading *reading,
                                  const struct node *map)
{
    check_keys(reading, map,
               "impl peer cases variants rules observed mismatch since before expires "
               "intermittent reason link");
    struct waiver *waiver = arena_allocate(&reading->arena, sizeof(*waiver));
    *waiver = (struct waiver){
        .node = map,
        .impls = read_impls(reading, require_some(reading, map, "impl")),
        .peers = read_impls(reading, node_get(map, "peer")),
        .cases = node_texts(reading, require_some(reading, map, "cases")),
        .variants = node_texts(reading, node_get(map, "variants")),
        .observed = node_texts(reading, node_get(map, "observed")),
        .only_mismatches = node_flag(reading, node_get(map, "mismatch")),
        .reason = node_text(reading, node_require(reading, map, "reason")),
        .link = node_text(reading, node_get(map, "link")),
        .since = node_version(reading, node_get(map, "since")),
        .before = node_version(reading, node_get(map, "before")),
        .expires = read_day(reading, node_get(map, "expires")),
        .intermittent = node_flag(reading, node_get(map, "intermittent")),
    };
    const struct node *rules =
        waiver->only_mismatches ? node_get(map, "rules") : node_require(reading, map, "rules");
    for (size_t i = 0; i < node_length(rules); i++) {
        const char *id = node_text(reading, node_item(rules, i));
        const struct rule *rule =
            id ? catalog_need_rule(catalog, reading, node_item(rules, i), id) : NULL;
        if (rule)
            list_append(&reading->arena, &waiver->rules, rule->id);
    }
    return waiver;
}

void waivers_load(struct list *waivers, const struct catalog *catalog, struct reading *reading,
                  const char *path)
{
    if (is_folder(path)) {
        struct list paths = {0};
        if (!find_yaml_files(&reading->arena, path, &paths))
            complain_about(reading, path, "%s", strerror(errno));
        for (size_t i = 0; i < paths.count; i++)
            waivers_load(waivers, catalog, reading, paths.items[i]);
        return;
    }
    const struct node *root = yaml_read_file(reading, path, NULL);
    if (!check_document(reading, root, "format waivers"))
        return;
    const struct node *list = node_require(reading, root, "waivers");
    for (size_t i = 0; i < node_length(list); i++) {
        if (node_is_map(reading, node_item(list, i), "a waiver"))
            list_append(&reading->arena, waivers,
                        read_waiver(catalog, reading, node_item(list, i)));
    }
}
