#include "util/json.h"

#include <stdlib.h>
#include <string.h>

#include "util/text.h"

const char *text_of(const json_t *value)
{
    const char *text = json_string_value(value);
    return text ? text : "";
}

const char *text_at(const json_t *object, const char *key)
{
    return text_of(json_object_get(object, key));
}

int64_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

bool flag_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_true(value);
}

json_t *json_bytes(const char *bytes, size_t length)
{
    size_t plain = 0;
    while (plain < length && bytes[plain] >= ' ' && bytes[plain] <= '~')
        plain++;
    if (plain == length)
        return json_stringn_nocheck(bytes, length);
    char *clean = printable(bytes, length);
    json_t *string = json_string_nocheck(clean);
    free(clean);
    return string;
}

json_t *json_text(const char *text)
{
    return json_bytes(text, strlen(text));
}

void set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, text ? json_text(text) : json_null());
}

void set_number(json_t *object, const char *key, int64_t number)
{
    json_object_set_new(object, key, json_integer(number));
}

bool array_has(const json_t *array, const char *text)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (same(json_string_value(json_array_get(array, i)), text))
            return true;
    }
    return false;
}

void array_add_once(json_t *array, const char *text)
{
    if (!array_has(array, text))
        json_array_append_new(array, json_text(text));
}
