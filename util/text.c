#include "util/text.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void text_add_bytes(struct text *text, const void *bytes, size_t length)
{
    if (!text->bytes || text->length + length >= text->room) {
        text->room = 2 * (text->length + length) + 64;
        text->bytes = reallocate(text->bytes, text->room);
    }
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

static void PRINTF_LIKE(2, 0) add_formatted(struct text *text, const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    char brief[256];
    size_t length = (size_t)vsnprintf(brief, sizeof(brief), format, values);
    char *part = length < sizeof(brief) ? NULL : vformat_text(format, again);
    va_end(again);
    text_add_bytes(text, part ? part : brief, length);
    free(part);
}

void text_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_join(struct text *text, const char *separator, const char *format, ...)
{
    if (text->length)
        text_add_bytes(text, separator, strlen(separator));
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_add_shell_word(struct text *text, const char *word)
{
    bool plain = *word;
    for (const char *c = word; *c; c++)
        plain &= isalnum((unsigned char)*c) || strchr("_-+=.,:/@%", *c);
    text_join(text, " ", "%s", plain ? word : "'");
    if (plain)
        return;
    for (const char *c = word; *c; c++)
        text_add_bytes(text, *c == '\'' ? "'\\''" : c, *c == '\'' ? 4 : 1);
    text_add(text, "'");
}

char *text_take(struct text *text)
{
    char *bytes = text->bytes ? text->bytes : copy_text("");
    *text = (struct text){0};
    return bytes;
}

const char *lower_case(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_copy(arena, text, strlen(text));
    for (size_t i = 0; i < length && copy[i]; i++)
        copy[i] = (char)(copy[i] >= 'A' && copy[i] <= 'Z' ? copy[i] - 'A' + 'a' : copy[i]);
    return copy;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && same_word(text + length - strlen(suffix), suffix);
}

bool has_word(const char *words, const char *separators, const char *word)
{
    size_t wanted = strlen(word);
    while (words && *words) {
        size_t length = strcspn(words, separators);
        if (length && length == wanted && strncasecmp(words, word, length) == 0)
            return true;
        words += length + (words[length] != '\0');
    }
    return false;
}

struct list split_words(struct arena *arena, const char *words, const char *separators)
{
    struct list list = {0};
    while (words && *words) {
        size_t length = strcspn(words, separators);
        if (length)
            list_append(arena, &list, arena_copy(arena, words, length));
        words += length + (words[length] != '\0');
    }
    return list;
}

bool split_command(struct arena *arena, const char *command, struct list *words)
{
    char quote = '\0';
    for (const char *c = command + strspn(command, " \t"); *c; c += strspn(c, " \t")) {
        struct text word = {0};
        for (; *c && (quote || !isblank((unsigned char)*c)); c++) {
            if (*c == '\\' && quote != '\'' && c[1])
                text_add_bytes(&word, ++c, 1);
            else if (*c == quote)
                quote = '\0';
            else if (!quote && (*c == '\'' || *c == '"'))
                quote = *c;
            else
                text_add_bytes(&word, c, 1);
        }
        list_append(arena, words, arena_adopt(arena, text_take(&word)));
    }
    return !quote;
}

static unsigned long next_version_part(const char **version)
{
    char *end;
    unsigned long part = strtoul(*version, &end, 10);
    *version = *end == '.' ? end + 1 : "";
    return part;
}

int compare_versions(const char *a, const char *b)
{
    while (*a || *b) {
        unsigned long left = next_version_part(&a);
        unsigned long right = next_version_part(&b);
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

/* The length of the printable character at `bytes`, or 0. */
static size_t printable_length(const unsigned char *bytes, size_t available)
{
    if (*bytes < 0x80)
        return (*bytes >= ' ' && *bytes != 0x7f) || *bytes == '\n' || *bytes == '\t';
    size_t length = *bytes >= 0xf0 ? 4 : *bytes >= 0xe0 ? 3 : 2;
    if (*bytes < 0xc2 || *bytes > 0xf4 || length > available)
        return 0;
    uint32_t point = *bytes & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3fU);
    }
    static const uint32_t lowest[] = {0, 0, 0xa0, 0x800, 0x10000};
    bool reserved = (point >= 0xd800 && point <= 0xdfff) || point == 0xfffe || point == 0xffff;
    return point >= lowest[length] && point <= 0x10ffff && !reserved ? length : 0;
}

char *printable(const char *bytes, size_t length)
{
    struct text text = {0};
    size_t copied = 0;
    for (size_t at = 0; at < length;) {
        size_t step = printable_length((const unsigned char *)bytes + at, length - at);
        at += step;
        if (step && at < length)
            continue;
        text_add_bytes(&text, bytes + copied, at - copied);
        if (!step)
            text_add(&text, "\\x%02x", (unsigned char)bytes[at++]);
        copied = at;
    }
    return text_take(&text);
}

static const char hex_digits[] = "0123456789abcdef";

char *to_hex(const void *bytes, size_t size)
{
    char *hex = allocate(2 * size + 1);
    for (size_t i = 0; i < size; i++) {
        hex[2 * i] = hex_digits[((const uint8_t *)bytes)[i] >> 4];
        hex[2 * i + 1] = hex_digits[((const uint8_t *)bytes)[i] & 15];
    }
    return hex;
}

size_t from_hex(const char *hex, void *bytes, size_t room)
{
    size_t size = strspn(hex, hex_digits) / 2;
    if (size > room)
        size = room;
    for (size_t i = 0; i < size; i++) {
        const char pair[] = {hex[2 * i], hex[2 * i + 1], '\0'};
        ((uint8_t *)bytes)[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return size;
}

enum { LONGEST_WORD = 80 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, substitutions and swaps of neighbours, in any letter case. */
static size_t edit_distance(const char *a, size_t rows, const char *b, size_t columns)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            size_t change = strncasecmp(a + i - 1, b + j - 1, 1) != 0;
            cost[i][j] =
                smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void nearest_consider(struct nearest *nearest, const char *candidate)
{
    size_t length = strlen(nearest->word);
    if (length > LONGEST_WORD || strlen(candidate) > LONGEST_WORD)
        return;
    size_t distance = edit_distance(nearest->word, length, candidate, strlen(candidate));
    if (distance <= 1 + length / 4 && (!nearest->best || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

const char *nearest_hint(struct arena *arena, const struct nearest *nearest)
{
    return nearest->best ? arena_format(arena, "; did you mean '%s'?", nearest->best) : "";
}
