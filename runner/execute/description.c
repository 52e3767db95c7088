#include "runner/execute/description.h"

#include <sha2.h>
#include <stdlib.h>

#include "util/text.h"

enum { MOST_DESCRIPTION_BYTES = 1 << 20 };

/* Sets of JSON types. */
enum {
    TEXT = 1 << JSON_STRING,
    NUMBER = 1 << JSON_INTEGER,
    FLAG = 1 << JSON_TRUE | 1 << JSON_FALSE,
    NOTHING = 1 << JSON_NULL,
    LIST = 1 << JSON_ARRAY,
    MAP = 1 << JSON_OBJECT,
};

/* No member of a part is itself a list or a map. */
static const struct part {
    const char *key;
    int types;
    int member_types;
} parts[] = {
    {"library", MAP, TEXT | NOTHING},
    {"provider", MAP, TEXT | NOTHING},
    {"facts", MAP, TEXT | NUMBER},
    {"capabilities", LIST, TEXT},
    {"limits", MAP, NUMBER},
    {"conventions", MAP, TEXT},
    {"environment", MAP, TEXT},
    {"host", TEXT},
    {"kernel", TEXT},
    {"machine", TEXT},
    {"boot", TEXT},
    {"locked_memory", NUMBER},
    {"process_limit", NUMBER},
    {"file_limit", NUMBER},
    {"emulated", FLAG},
};

static bool is_one_of(const json_t *value, int types)
{
    return types >> json_typeof(value) & 1;
}

static const char *type_name(int types)
{
    return types & MAP                ? "an object"
           : types & LIST             ? "a list"
           : types & FLAG             ? "true or false"
           : types == (TEXT | NUMBER) ? "a text or a whole number"
           : types & TEXT             ? "a text"
                                      : "a whole number";
}

static char *check_part(const struct part *part, json_t *value)
{
    if (!is_one_of(value, part->types))
        return format_text("%s is not %s", part->key, type_name(part->types));
    const char *name;
    size_t i;
    json_t *member;
    json_object_foreach (value, name, member) {
        if (!is_one_of(member, part->member_types))
            return format_text("%s.%.100s is not %s", part->key, name,
                               type_name(part->member_types));
    }
    json_array_foreach (value, i, member) {
        if (!is_one_of(member, part->member_types))
            return format_text("one of its %s is not %s", part->key, type_name(part->member_types));
    }
    return NULL;
}

static char *check_reply(const json_t *reply)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        json_t *value = json_object_get(reply, parts[i].key);
        char *flaw = value ? check_part(&parts[i], value) : NULL;
        if (flaw)
            return flaw;
    }
    int64_t page = number_at(json_object_get(reply, "limits"), "page");
    if (page < 1024 || page > 1 << 24 || (page & (page - 1)))
        return copy_text("it declares no usable page size");
    if (json_dumpb(reply, NULL, 0, JSON_COMPACT) > MOST_DESCRIPTION_BYTES)
        return copy_text("it is longer than 1 MiB");
    return NULL;
}

static json_t *printable_copy(json_t *value)
{
    if (json_is_string(value))
        return json_text(text_of(value));
    if (!is_one_of(value, LIST | MAP))
        return json_copy(value);
    json_t *copy = json_is_array(value) ? json_array() : json_object();
    const char *name;
    size_t i;
    json_t *member;
    json_array_foreach (value, i, member)
        json_array_append_new(copy, printable_copy(member));
    json_object_foreach (value, name, member) {
        char *key = printable(name, strlen(name));
        json_object_set_new(copy, key, printable_copy(member));
        free(key);
    }
    return copy;
}

char *take_description(json_t *description, const json_t *reply)
{
    char *flaw = check_reply(reply);
    for (size_t i = 0; !flaw && i < COUNT_OF(parts); i++) {
        json_t *value = json_object_get(reply, parts[i].key);
        if (value)
            json_object_set_new(description, parts[i].key, printable_copy(value));
    }
    return flaw;
}

/* These say where an implementation runs, not what it is. */
static bool is_placement(const char *option)
{
    return has_word("addr via agent name lib provider", " ", option);
}

/* Slurm sets Slingshot's variables anew for each job step. */
static bool is_fleeting(const char *variable)
{
    return starts_with(variable, "SLINGSHOT_");
}

static json_t *all_but(json_t *object, bool (*is_left_out)(const char *name))
{
    json_t *rest = json_object();
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        if (!is_left_out(name))
            json_object_set(rest, name, value);
    }
    return rest;
}

void identify_build(json_t *description)
{
    bool in_kernel = array_has(json_object_get(description, "capabilities"), "kernel-driver");
    json_t *build = json_pack("[sssO?oos]", text_at(description, "api"),
                              text_at(json_object_get(description, "library"), "digest"),
                              text_at(json_object_get(description, "provider"), "digest"),
                              json_object_get(json_object_get(description, "facts"), "firmware"),
                              all_but(json_object_get(description, "options"), is_placement),
                              all_but(json_object_get(description, "environment"), is_fleeting),
                              in_kernel ? text_at(description, "kernel") : "");
    char *text = json_dumps(build, JSON_SORT_KEYS);
    char digest[SHA256_DIGEST_STRING_LENGTH];
    set_text(description, "build", SHA256Data((const uint8_t *)text, strlen(text), digest));
    free(text);
    json_decref(build);
}
