/* An IA's settings: KEY=VALUE words in dat.conf's instance data, overridden by the environment. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "impls/ref/dat/face.h"

static bool set_address(struct settings *settings, const char *value)
{
    return ref_address_parse(&settings->address, value);
}

static bool set_crc(struct settings *settings, const char *value)
{
    settings->crc = strcmp(value, "on") == 0;
    return settings->crc || strcmp(value, "off") == 0;
}

static bool set_mpa(struct settings *settings, const char *value)
{
    settings->mpa_revision = strcmp(value, "1") == 0 ? 1 : 2;
    return settings->mpa_revision == 1 || strcmp(value, "2") == 0;
}

static const struct setting {
    const char *prefix, *variable, *preset, *expected;
    bool (*set)(struct settings *settings, const char *value);
} known[] = {
    {"addr=", "DAT_REF_ADDR", "127.0.0.1", "a numeric IP address", set_address},
    {"crc=", "DAT_REF_CRC", "on", "on or off", set_crc},
    {"mpa=", "DAT_REF_MPA", "2", "1 or 2", set_mpa},
};

enum { KNOWN = sizeof(known) / sizeof(*known) };

static bool apply(struct settings *settings, const struct setting *setting, const char *source,
                  const char *value)
{
    if (setting->set(settings, value))
        return true;
    fprintf(stderr, "libdat-ref: %s: %s%s: expected %s\n", source, setting->prefix, value,
            setting->expected);
    return false;
}

static bool apply_word(struct settings *settings, const char *word)
{
    for (int i = 0; i < KNOWN; i++) {
        size_t length = strlen(known[i].prefix);

        if (strncmp(word, known[i].prefix, length) == 0)
            return apply(settings, &known[i], "dat.conf", word + length);
    }
    fprintf(stderr, "libdat-ref: dat.conf: %s: expected addr=, crc= or mpa=\n", word);
    return false;
}

bool settings_read(struct settings *settings, const char *instance_data)
{
    char *words = strdup(instance_data), *rest = words;
    bool good = words != NULL;

    for (int i = 0; i < KNOWN; i++)
        known[i].set(settings, known[i].preset);
    for (const char *word; good && (word = strsep(&rest, " \t"));)
        good = !*word || apply_word(settings, word);
    free(words);
    for (int i = 0; good && i < KNOWN; i++) {
        const char *value = getenv(known[i].variable);

        good = !value || !*value || apply(settings, &known[i], known[i].variable, value);
    }
    return good;
}
