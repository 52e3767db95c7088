#include "runner/cli/select.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "util/file.h"

static bool in_area(const json_t *summary, const char *id, const char *area)
{
    (void)id;
    return same_word(text_at(summary, "area"), area);
}

static bool cites(const json_t *summary, const char *id, const char *pattern)
{
    (void)id;
    const json_t *rules = json_object_get(summary, "rules");
    bool found = array_has(json_object_get(summary, "claims"), pattern);
    for (size_t i = 0; i < json_array_size(rules); i++)
        found |= fnmatch(pattern, text_of(json_array_get(rules, i)), FNM_CASEFOLD) == 0;
    return found;
}

static bool is_named(const json_t *summary, const char *id, const char *pattern)
{
    return fnmatch(pattern, id, FNM_CASEFOLD) == 0 || strcasestr(id, pattern) ||
           strcasestr(text_at(summary, "title"), pattern);
}

struct case_filter {
    const char *option;
    const struct list *words;
    bool (*fits)(const json_t *summary, const char *id, const char *word);
};

static bool passes(const struct suite *suite, const struct case_filter *filter,
                   const struct case_file *file)
{
    bool fits = !filter->words->count;
    for (size_t i = 0; i < filter->words->count; i++)
        fits |= filter->fits(summary_of(suite, file), file->id, filter->words->items[i]);
    return fits;
}

static void check_filter(const struct suite *suite, struct reading *reading,
                         const struct case_filter *filter)
{
    for (size_t i = 0; i < filter->words->count; i++) {
        bool fits = false;
        for (size_t j = 0; j < suite->set.cases.count && !fits; j++) {
            const struct case_file *file = suite->set.cases.items[j];
            fits = filter->fits(summary_of(suite, file), file->id, filter->words->items[i]);
        }
        if (!fits)
            complain_about(reading, NULL, "%s %s fits no case", filter->option,
                           (const char *)filter->words->items[i]);
    }
}

static json_t *read_json(struct reading *reading, const char *path)
{
    struct text content = {0};
    json_t *document = NULL;
    if (read_file(path, SIZE_MAX, &content)) {
        json_error_t error;
        /* RFC 8259 8.1: JSON is UTF-8, and a reader may pass over a byte order mark. */
        size_t mark = content.length && starts_with(content.bytes, "\xef\xbb\xbf") ? 3 : 0;
        document = json_loadb(content.bytes + mark, content.length - mark, JSON_ALLOW_NUL, &error);
        if (!document)
            complain(reading, &(struct node){.file = path, .line = error.line > 0 ? error.line : 0},
                     "no JSON in UTF-8: %s", error.text);
    } else {
        complain_about(reading, path, "%s", strerror(errno));
    }
    free(content.bytes);
    return document;
}

/* The keys are "CASE VARIANT", and "CASE" for a pair that failed as a whole. */
static json_t *read_failures(struct reading *reading, const char *path)
{
    json_t *document = read_json(reading, path);
    const json_t *results = json_object_get(document, "results");
    if (document && (number_at(document, "format") != 1 || !json_is_array(results)))
        complain_about(reading, path, "this is no result file of format 1");
    json_t *failures = json_object();
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        char *key = format_text("%s %s", text_at(result, "case"), text_at(result, "variant"));
        if (has_word("fail mismatch error", " ", text_at(result, "verdict")))
            json_object_set_new(failures, key, json_true());
        free(key);
    }
    json_decref(document);
    return failures;
}

static bool failed_before(const json_t *failures, const struct choice *choice)
{
    char *key = format_text("%s %s", choice->file->id, choice->variant->name);
    bool failed = json_object_get(failures, key) || json_object_get(failures, "open ") ||
                  json_object_get(failures, "data-path ");
    free(key);
    return failed;
}

static void read_shard(struct reading *reading, const char *text, size_t *index, size_t *count)
{
    char *end = NULL;
    *index = text ? strtoul(text, &end, 10) : 1;
    *count = !text ? 1 : *end == '/' ? strtoul(end + 1, &end, 10) : 0;
    if (*index < 1 || *index > *count || (end && *end)) {
        complain_about(reading, NULL, "--shard takes K/N, with K from 1 to N, not '%s'", text);
        *index = *count = 1;
    }
}

static bool is_wanted(const struct case_file *file, size_t index, const char *wanted)
{
    if (same(wanted, "first"))
        return index == 0;
    return !wanted || variant_matches(file->variants.items[index], wanted);
}

struct list select_variants(const struct suite *suite, struct reading *reading,
                            const struct filters *filters)
{
    const struct case_filter by_case[] = {
        {"--area", &filters->areas, in_area},
        {"--rule", &filters->rules, cites},
        {"--match", &filters->patterns, is_named},
    };
    for (size_t i = 0; i < COUNT_OF(by_case); i++)
        check_filter(suite, reading, &by_case[i]);
    json_t *failures = filters->only_failed ? read_failures(reading, filters->only_failed) : NULL;
    size_t shard;
    size_t shards;
    read_shard(reading, filters->shard, &shard, &shards);

    struct list choices = {0};
    size_t fitting = 0;
    for (size_t i = 0; i < suite->set.cases.count; i++) {
        const struct case_file *file = suite->set.cases.items[i];
        bool fits = true;
        for (size_t j = 0; j < COUNT_OF(by_case); j++)
            fits &= passes(suite, &by_case[j], file);
        for (size_t j = 0; fits && j < file->variants.count; j++) {
            struct choice choice = {file, file->variants.items[j]};
            if (!is_wanted(file, j, filters->variant) || fitting++ % shards != shard - 1 ||
                (failures && !failed_before(failures, &choice)))
                continue;
            list_append(
                &reading->arena, &choices,
                memcpy(arena_allocate(&reading->arena, sizeof(choice)), &choice, sizeof(choice)));
        }
    }
    if (!fitting && !reading->problems.count && filters->variant)
        complain_about(reading, NULL, "no case has the variant '%s' (see plugfest explain CASE)",
                       filters->variant);
    else if (!fitting && !reading->problems.count)
        complain_about(reading, NULL, "no case fits all the filters");
    json_decref(failures);
    return choices;
}
