#include "runner/load/yaml.h"

#include <errno.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "util/file.h"

struct anchor {
    const struct node *node;
    size_t nodes; /* in it, expanded */
    int height;
};

struct parse {
    struct reading *reading;
    const char *file;
    const char *bytes;
    size_t length;
    yaml_parser_t parser;
    yaml_event_t event;
    json_t *anchor_numbers; /* by name, positions in `anchors` */
    struct list anchors;
    size_t nodes;
    int deepest; /* reached within the node that is being read */
    bool is_env; /* the node that comes next is the value of `env` */
};

static struct node here(const struct parse *parse)
{
    return (struct node){
        .file = parse->file, .line = (int)parse->event.start_mark.line + 1, .text = ""};
}

static int line_of_offset(const struct parse *parse, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset && i < parse->length; i++)
        line += parse->bytes[i] == '\n';
    return line;
}

static size_t offset_of_line(const struct parse *parse, int wanted)
{
    size_t at = 0;
    for (int line = 1; at < parse->length && line < wanted; at++)
        line += parse->bytes[at] == '\n';
    return at;
}

/* Text copied from a web page has them. libyaml may notice only on the line after. */
static int line_with_no_break_space(const struct parse *parse, int near)
{
    size_t from = offset_of_line(parse, near - 1);
    const char *found =
        memmem(parse->bytes + from, offset_of_line(parse, near + 1) - from, "\xc2\xa0", 2);
    return found ? line_of_offset(parse, (size_t)(found - parse->bytes)) : 0;
}

static bool line_is_indented_by_tab(const struct parse *parse, int wanted)
{
    size_t at = offset_of_line(parse, wanted);
    while (at < parse->length && (parse->bytes[at] == ' ' || parse->bytes[at] == '\0'))
        at++;
    return at < parse->length && parse->bytes[at] == '\t';
}

static void complain_of_syntax(struct parse *parse)
{
    const yaml_parser_t *parser = &parse->parser;
    struct node where = {.file = parse->file, .line = (int)parser->problem_mark.line + 1};
    const char *problem = parser->problem ? parser->problem : "cannot be read";
    if (parser->error == YAML_READER_ERROR) {
        /* libyaml puts these at line 1. */
        where.line = line_of_offset(parse, parser->problem_offset);
        complain(parse->reading, &where, "%s; save the file as UTF-8 text", problem);
    } else if (line_is_indented_by_tab(parse, where.line)) {
        complain(parse->reading, &where, "a tab as indentation; YAML takes only spaces");
    } else if (line_with_no_break_space(parse, where.line)) {
        where.line = line_with_no_break_space(parse, where.line);
        complain(parse->reading, &where, "%s; this line has a no-break space (U+00A0)", problem);
    } else if (parser->context) {
        complain(parse->reading, &where, "%s %s that starts on line %zu", problem, parser->context,
                 parser->context_mark.line + 1);
    } else {
        complain(parse->reading, &where, "%s", problem);
    }
}

static bool advance(struct parse *parse)
{
    yaml_event_delete(&parse->event);
    if (yaml_parser_parse(&parse->parser, &parse->event))
        return true;
    complain_of_syntax(parse);
    return false;
}

static bool within_limits(struct parse *parse, size_t more_nodes, int depth)
{
    struct node where = here(parse);
    parse->nodes += more_nodes;
    if (depth > parse->deepest)
        parse->deepest = depth;
    if (depth > YAML_DEEPEST)
        complain(parse->reading, &where, "nested deeper than the limit of %d", YAML_DEEPEST);
    else if (parse->nodes > YAML_MOST_NODES)
        complain(parse->reading, &where, "over the limit of %d values, with aliases expanded",
                 YAML_MOST_NODES);
    return depth <= YAML_DEEPEST && parse->nodes <= YAML_MOST_NODES;
}

/* An anchor is known only once its node is whole, so an alias cannot make a cycle. */
static const struct node *read_alias(struct parse *parse, int depth)
{
    const char *name = (const char *)parse->event.data.alias.anchor;
    size_t number = (size_t)number_at(parse->anchor_numbers, name);
    if (!number) {
        struct node where = here(parse);
        complain(parse->reading, &where, "no complete anchor '&%s' comes before this alias", name);
        return NULL;
    }
    const struct anchor *anchor = parse->anchors.items[number - 1];
    return within_limits(parse, anchor->nodes, depth + anchor->height) ? anchor->node : NULL;
}

static bool read_scalar(struct parse *parse, struct node *node)
{
    const char *value = (const char *)parse->event.data.scalar.value;
    size_t length = parse->event.data.scalar.length;
    if (memchr(value, '\0', length)) {
        complain(parse->reading, node, "a value holds a NUL character");
        return false;
    }
    bool plain = parse->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (!(plain && has_word("~ null", " ", value)))
        node->text = arena_copy(&parse->reading->arena, value, length);
    return true;
}

struct entry {
    const struct node *key;
    size_t position;
    bool is_variable; /* of the environment, where letter case matters */
};

static int compare_keys(const struct entry *a, const struct entry *b)
{
    int order = strcasecmp(a->key->text, b->key->text);
    return order || !a->is_variable ? order : strcmp(a->key->text, b->key->text);
}

static int by_key(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    int order = compare_keys(a, b);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* Drops every pair whose key came before: with a complaint, unless a merge brought it. */
static void drop_repeated_keys(struct parse *parse, struct node *map, size_t own_pairs, bool is_env)
{
    size_t pairs = node_pairs(map);
    if (!map->items.items)
        return;
    struct entry *entries = allocate(pairs * sizeof(*entries));
    for (size_t i = 0; i < pairs; i++)
        entries[i] = (struct entry){node_key(map, i), i,
                                    is_env || strncasecmp(node_key(map, i)->text, "env.", 4) == 0};
    qsort(entries, pairs, sizeof(*entries), by_key);
    for (size_t i = 1; i < pairs; i++) {
        if (compare_keys(&entries[i], &entries[i - 1]) != 0)
            continue;
        if (entries[i].position < own_pairs)
            complain(parse->reading, entries[i].key, "duplicate key '%s'; it is also on line %d",
                     entries[i].key->text, entries[i - 1].key->line);
        map->items.items[2 * entries[i].position] = NULL;
    }
    free(entries);

    void **items = map->items.items;
    map->items.count = 0;
    for (size_t i = 0; i < pairs; i++) {
        if (items[2 * i]) {
            items[map->items.count++] = items[2 * i];
            items[map->items.count++] = items[2 * i + 1];
        }
    }
}

/* Checks the keys, and replaces each `<<` by the pairs that it brings. */
static bool finish_map(struct parse *parse, struct node *map, bool is_env)
{
    struct arena *arena = &parse->reading->arena;
    struct node written = *map;
    struct list merges = {0};
    map->items = (struct list){0};
    for (size_t i = 0; i < node_pairs(&written); i++) {
        const struct node *key = node_key(&written, i);
        if (key->type != NODE_SCALAR) {
            complain(parse->reading, key, "a key must be one word; quote a value that has { or [");
            return false;
        }
        if (same(key->text, "<<")) {
            for (size_t j = 0; j < node_length(node_value(&written, i)); j++)
                list_append(arena, &merges, node_item(node_value(&written, i), j));
            continue;
        }
        list_append(arena, &map->items, key);
        list_append(arena, &map->items, node_value(&written, i));
    }
    size_t own_pairs = node_pairs(map);
    for (size_t i = 0; i < merges.count; i++) {
        const struct node *merge = merges.items[i];
        if (!node_is_map(parse->reading, merge, "what '<<' merges"))
            return false;
        for (size_t j = 0; j < merge->items.count; j++)
            list_append(arena, &map->items, merge->items.items[j]);
    }
    drop_repeated_keys(parse, map, own_pairs, is_env);
    return true;
}

static const struct node *read_node(struct parse *parse, int depth);

static bool read_collection(struct parse *parse, struct node *node, int depth)
{
    node->type = parse->event.type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    bool is_env = parse->is_env;
    while (advance(parse)) {
        if (parse->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        if (parse->event.type == YAML_MAPPING_END_EVENT)
            return finish_map(parse, node, is_env);
        parse->is_env = node->type == NODE_MAP && node->items.count % 2 &&
                        same_word(node_key(node, node_pairs(node))->text, "env");
        const struct node *item = read_node(parse, depth + 1);
        if (!item)
            return false;
        list_append(&parse->reading->arena, &node->items, item);
    }
    return false;
}

static const char *anchor_name(struct parse *parse)
{
    const yaml_event_t *event = &parse->event;
    const yaml_char_t *name = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                              : event->type == YAML_MAPPING_START_EVENT
                                  ? event->data.mapping_start.anchor
                                  : event->data.sequence_start.anchor;
    return name ? arena_format(&parse->reading->arena, "%s", (const char *)name) : NULL;
}

static const struct node *read_node(struct parse *parse, int depth)
{
    if (parse->event.type == YAML_ALIAS_EVENT)
        return read_alias(parse, depth);

    struct arena *arena = &parse->reading->arena;
    size_t nodes_before = parse->nodes;
    int deepest_before = parse->deepest;
    parse->deepest = 0;
    const char *name = anchor_name(parse);
    struct node *node = arena_allocate(arena, sizeof(*node));
    *node = here(parse);
    if (!within_limits(parse, 1, depth))
        return NULL;
    if (parse->event.type == YAML_SCALAR_EVENT ? !read_scalar(parse, node)
                                               : !read_collection(parse, node, depth))
        return NULL;
    if (name) {
        struct anchor *anchor = arena_allocate(arena, sizeof(*anchor));
        *anchor = (struct anchor){node, parse->nodes - nodes_before, parse->deepest - depth};
        list_append(arena, &parse->anchors, anchor);
        set_number(parse->anchor_numbers, name, (int64_t)parse->anchors.count);
    }
    if (deepest_before > parse->deepest)
        parse->deepest = deepest_before;
    return node;
}

/* Empty documents, as a closing `---` makes, do not count. */
static const struct node *read_only_document(struct parse *parse)
{
    const struct node *root = NULL;
    while (advance(parse)) {
        if (parse->event.type == YAML_STREAM_END_EVENT) {
            struct node start = {.file = parse->file, .line = 1};
            if (!root)
                complain(parse->reading, &start, "the file is empty");
            return root;
        }
        if (parse->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        struct node start = here(parse);
        const struct node *node = advance(parse) ? read_node(parse, 0) : NULL;
        if (!node)
            return NULL;
        if (node->type == NODE_SCALAR && !*node->text)
            continue;
        if (root) {
            complain(parse->reading, &start, "a second document; give it a file of its own");
            return NULL;
        }
        root = node;
    }
    return NULL;
}

const struct node *yaml_read_bytes(struct reading *reading, const char *file, const char *bytes,
                                   size_t length)
{
    struct parse parse = {.reading = reading, .file = file, .bytes = bytes, .length = length};
    if (!yaml_parser_initialize(&parse.parser)) {
        complain_about(reading, file, "out of memory");
        return NULL;
    }
    yaml_parser_set_input_string(&parse.parser, (const unsigned char *)bytes, length);
    /* libyaml knows UTF-16 only by its byte order mark. Without one, the first NUL tells. */
    if (length >= 2 && !bytes[0] != !bytes[1])
        yaml_parser_set_encoding(&parse.parser,
                                 bytes[0] ? YAML_UTF16LE_ENCODING : YAML_UTF16BE_ENCODING);
    parse.anchor_numbers = json_object();
    const struct node *root = read_only_document(&parse);
    json_decref(parse.anchor_numbers);
    yaml_event_delete(&parse.event);
    yaml_parser_delete(&parse.parser);
    return root;
}

const struct node *yaml_read_file(struct reading *reading, const char *path,
                                  char digest[DIGEST_SIZE])
{
    struct text content = {0};
    const struct node *root = NULL;
    if (read_file(path, YAML_LARGEST_FILE, &content)) {
        if (digest)
            SHA256Data((const uint8_t *)content.bytes, content.length, digest);
        root = yaml_read_bytes(reading, arena_copy(&reading->arena, path, strlen(path)),
                               content.bytes, content.length);
    } else if (errno == EFBIG) {
        complain_about(reading, path, "larger than the limit of %d MiB", YAML_LARGEST_FILE >> 20);
    } else {
        complain_about(reading, path, "%s", strerror(errno));
    }
    free(content.bytes);
    return root;
}
