/* plugfest yaml: how the Python commands read YAML, which their standard library cannot. */
#include <stdlib.h>

#include "runner/cli/command.h"
#include "runner/load/yaml.h"

static const struct usage usage = {
    "yaml FILE",
    "Prints a YAML file as JSON: its `value`, with every scalar as a string, and the `lines` of "
    "its\n"
    "parts, by JSON pointer.",
    "  plugfest yaml roster.yaml\n",
};

static char *pointer_to(const char *parent, const char *key)
{
    struct text pointer = {0};
    text_add(&pointer, "%s/", parent);
    for (; *key; key++) {
        if (*key == '~' || *key == '/')
            text_add(&pointer, "~%d", *key == '/');
        else
            text_add_bytes(&pointer, key, 1);
    }
    return text_take(&pointer);
}

static json_t *convert(const struct node *node, const char *pointer, int line, json_t *lines)
{
    set_number(lines, pointer, line);
    if (node->type == NODE_SCALAR)
        return json_string_nocheck(node->text);
    json_t *json = node->type == NODE_MAP ? json_object() : json_array();
    for (size_t i = 0; i < node_pairs(node); i++) {
        const struct node *key = node_key(node, i);
        char *inner = pointer_to(pointer, key->text);
        json_object_set_new(json, key->text, convert(node_value(node, i), inner, key->line, lines));
        free(inner);
    }
    for (size_t i = 0; node->type == NODE_LIST && i < node_length(node); i++) {
        const struct node *item = node_item(node, i);
        char *inner = format_text("%s/%zu", pointer, i);
        json_array_append_new(json, convert(item, inner, item->line, lines));
        free(inner);
    }
    return json;
}

int yaml_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct list files = {0};
    read_arguments(&reading, count, arguments, &usage, &(struct flag){0}, &files);
    if (files.count != 1)
        complain_about(&reading, NULL, "name one file");
    const struct node *root =
        files.count == 1 ? yaml_read_file(&reading, files.items[0], NULL) : NULL;
    if (root && !reading.problems.count) {
        json_t *lines = json_object();
        json_t *value = convert(root, "", root->line, lines);
        json_t *document = json_pack("{s:o,s:o}", "value", value, "lines", lines);
        print_json(document);
        json_decref(document);
    }
    return finish_command(&reading, STATUS_OK);
}
