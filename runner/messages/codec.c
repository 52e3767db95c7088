#include "runner/messages/codec.h"

#include <string.h>

#include "util/text.h"

static bool is_required(const struct member *member, const struct exchange *exchange)
{
    return member->presence == REQUIRED ||
           (exchange && member->due && member->due(exchange->request, exchange->reply));
}

/* ---- Encoding ---- */

static json_t *encode_part(const struct shape *shape, const void *part)
{
    json_t *json = json_object();
    encode_members(json, shape->members, part, NULL);
    return json;
}

static json_t *encode_list(const struct shape *shape, const struct list *parts)
{
    json_t *json = json_array();
    for (size_t i = 0; i < parts->count; i++)
        json_array_append_new(json, encode_part(shape, parts->items[i]));
    return json;
}

static json_t *encode_facts(const struct list *facts)
{
    json_t *json = json_object();
    for (size_t i = 0; i < facts->count; i++) {
        const struct fact *fact = facts->items[i];
        json_object_set_new(json, fact->name,
                            fact->text ? json_text(fact->text) : json_integer(fact->number));
    }
    return json;
}

static json_t *encode_arguments(const struct shape *shape, const struct list *arguments)
{
    json_t *json = json_object();
    for (size_t i = 0; i < arguments->count; i++) {
        const struct argument *argument = arguments->items[i];
        json_object_set_new(json, argument->name, encode_list(shape, &argument->readings));
    }
    return json;
}

bool member_is_empty(const struct member *member, const void *slot)
{
    switch (member->type) {
    case MEMBER_NUMBER:
        return !*(const int64_t *)slot;
    case MEMBER_FLAG:
        return !*(const bool *)slot;
    case MEMBER_WORD:
        return !*(const int *)slot;
    case MEMBER_SECONDS:
        return *(const double *)slot <= 0;
    case MEMBER_TEXT:
        return !*(const char *const *)slot || !**(const char *const *)slot;
    case MEMBER_LIST:
    case MEMBER_FACTS:
    case MEMBER_ARGUMENTS:
        return !((const struct list *)slot)->count;
    default:
        return !*(const void *const *)slot;
    }
}

/* NULL for a pointer that leads nowhere. */
static json_t *encode_value(const struct member *member, const void *slot)
{
    switch (member->type) {
    case MEMBER_NUMBER:
        return json_integer(*(const int64_t *)slot);
    case MEMBER_FLAG:
        return json_boolean(*(const bool *)slot);
    case MEMBER_WORD:
        return json_string_nocheck(word_at(member->words, *(const int *)slot));
    case MEMBER_SECONDS:
        return json_real(*(const double *)slot);
    case MEMBER_TEXT:
        return json_text(member_is_empty(member, slot) ? "" : *(const char *const *)slot);
    case MEMBER_JSON:
        return json_incref(*(json_t *const *)slot);
    case MEMBER_LIST:
        return encode_list(member->shape, slot);
    case MEMBER_FACTS:
        return encode_facts(slot);
    case MEMBER_ARGUMENTS:
        return encode_arguments(member->shape, slot);
    default:
        break;
    }
    const void *part = *(const void *const *)slot;
    if (!part)
        return NULL;
    return member->type == MEMBER_REQUEST ? encode_request(part) : encode_part(member->shape, part);
}

void encode_members(json_t *json, const struct member *members, const void *structure,
                    const struct exchange *exchange)
{
    for (const struct member *member = members; member->key; member++) {
        const void *slot = (const char *)structure + member->offset;
        bool there = member->guard ? ((const bool *)structure)[member->guard - 1]
                                   : member->presence == USUAL || is_required(member, exchange) ||
                                         !member_is_empty(member, slot);
        if (there && member->type == MEMBER_FLAT)
            encode_members(json, member->shape->members, *(const void *const *)slot, NULL);
        else if (there)
            json_object_set_new_nocheck(json, member->key, encode_value(member, slot));
    }
}

/* ---- Decoding ---- */

/* Whatever reaches a result or a terminal has passed through here. */
static const char *safe_text(struct arena *arena, const char *bytes, size_t length)
{
    size_t plain = 0;
    while (plain < length && bytes[plain] >= ' ' && bytes[plain] <= '~')
        plain++;
    return plain == length ? arena_copy(arena, bytes, length)
                           : arena_adopt(arena, printable(bytes, length));
}

static const char *text_in(struct arena *arena, const json_t *string)
{
    return safe_text(arena, json_string_value(string), json_string_length(string));
}

static const char *decode_part(struct arena *arena, const json_t *json, const struct shape *shape,
                               void **part)
{
    *part = arena_allocate(arena, shape->size);
    return decode_members(arena, json, shape->members, *part, NULL);
}

static const char *decode_list(struct arena *arena, const json_t *json, const struct shape *shape,
                               struct list *parts)
{
    if (!json_is_array(json))
        return "it is no list";
    const char *problem = NULL;
    for (size_t i = 0; i < json_array_size(json) && !problem; i++) {
        void *part;
        problem = decode_part(arena, json_array_get(json, i), shape, &part);
        list_append(arena, parts, part);
    }
    return problem;
}

static const char *decode_facts(struct arena *arena, json_t *json, struct list *facts)
{
    const char *name;
    json_t *value;
    json_object_foreach (json, name, value) {
        if (!json_is_string(value) && !json_is_integer(value))
            return "one is neither a text nor a whole number";
        struct fact *fact = arena_allocate(arena, sizeof(*fact));
        *fact = (struct fact){safe_text(arena, name, strlen(name)),
                              json_is_string(value) ? text_in(arena, value) : NULL,
                              json_integer_value(value)};
        list_append(arena, facts, fact);
    }
    return NULL;
}

static const char *decode_arguments(struct arena *arena, json_t *json, const struct shape *shape,
                                    struct list *arguments)
{
    const char *name;
    json_t *value;
    json_object_foreach (json, name, value) {
        struct argument *argument = arena_allocate(arena, sizeof(*argument));
        argument->name = safe_text(arena, name, strlen(name));
        list_append(arena, arguments, argument);
        const char *problem = decode_list(arena, value, shape, &argument->readings);
        if (problem)
            return problem;
    }
    return NULL;
}

static const char *decode_inner_request(struct arena *arena, const json_t *json, void **slot)
{
    if (!has_word("post create", " ", text_at(json, "op")))
        return "it is no post and no create";
    *slot = arena_allocate(arena, sizeof(struct request));
    return decode_request(arena, json, *slot);
}

static const char *decode_object(struct arena *arena, json_t *json, const struct member *member,
                                 void *slot)
{
    if (!json_is_object(json))
        return "it is no object";
    switch (member->type) {
    case MEMBER_PART:
        return decode_part(arena, json, member->shape, slot);
    case MEMBER_FACTS:
        return decode_facts(arena, json, slot);
    case MEMBER_ARGUMENTS:
        return decode_arguments(arena, json, member->shape, slot);
    case MEMBER_REQUEST:
        return decode_inner_request(arena, json, slot);
    default:
        *(json_t **)slot = json;
        return NULL;
    }
}

static const char *decode_value(struct arena *arena, json_t *json, const struct member *member,
                                void *slot)
{
    switch (member->type) {
    case MEMBER_NUMBER:
        *(int64_t *)slot = json_integer_value(json);
        return json_is_integer(json) ? NULL : "it is no whole number";
    case MEMBER_FLAG:
        *(bool *)slot = json_is_true(json);
        return json_is_boolean(json) ? NULL : "it is neither true nor false";
    case MEMBER_WORD: {
        int index = word_index(member->words, text_of(json));
        *(int *)slot = index < 0 ? 0 : index;
        return index < 0 ? "it is none of its words" : NULL;
    }
    case MEMBER_SECONDS:
        *(double *)slot = json_number_value(json);
        return json_is_number(json) ? NULL : "it is no number";
    case MEMBER_TEXT:
        if (!json_is_string(json))
            return "it is no text";
        *(const char **)slot = text_in(arena, json);
        return NULL;
    case MEMBER_LIST:
        return decode_list(arena, json, member->shape, slot);
    default:
        return decode_object(arena, json, member, slot);
    }
}

static const char *decode_member(struct arena *arena, const json_t *json,
                                 const struct member *member, void *structure,
                                 const struct exchange *exchange)
{
    void *slot = (char *)structure + member->offset;
    if (member->type == MEMBER_FLAT)
        return decode_part(arena, json, member->shape, slot);
    if (member->type == MEMBER_TEXT)
        *(const char **)slot = "";
    json_t *value = json_object_get(json, member->key);
    if (!value || json_is_null(value))
        return is_required(member, exchange) ? arena_format(arena, "'%s' is missing", member->key)
                                             : NULL;
    if (member->guard)
        ((bool *)structure)[member->guard - 1] = true;
    const char *problem = decode_value(arena, value, member, slot);
    return problem ? arena_format(arena, "in '%s', %s", member->key, problem) : NULL;
}

/* It goes on after a problem, so that no text stays NULL. */
const char *decode_members(struct arena *arena, const json_t *json, const struct member *members,
                           void *structure, const struct exchange *exchange)
{
    const char *first = json_is_object(json) ? NULL : "it is no object";
    for (const struct member *member = members; member->key; member++) {
        const char *problem = decode_member(arena, json, member, structure, exchange);
        first = first ? first : problem;
    }
    return first;
}

json_t *encode_whole(const struct member *members, const void *structure)
{
    json_t *json = json_object();
    encode_members(json, members, structure, NULL);
    return json;
}
