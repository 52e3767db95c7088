/* Jansson for input that nobody has checked: what is missing, or of another type, reads as empty.
 */
#ifndef PLUGFEST_UTIL_JSON_H
#define PLUGFEST_UTIL_JSON_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

const char *text_of(const json_t *value);
const char *text_at(const json_t *object, const char *key);
int64_t number_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);

/* A string of any bytes, made printable. */
json_t *json_text(const char *text);
json_t *json_bytes(const char *bytes, size_t length);
/* NULL sets null. */
void set_text(json_t *object, const char *key, const char *text);
void set_number(json_t *object, const char *key, int64_t number);

/* Arrays of strings as sets. */
bool array_has(const json_t *array, const char *text);
void array_add_once(json_t *array, const char *text);

#endif
