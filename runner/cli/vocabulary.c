/* plugfest vocabulary: an adapter's words as data, for the commands that must not load it. */
#include "runner/load/vocabulary.h"

#include <errno.h>
#include <regex.h>
#include <stdlib.h>

#include "runner/cli/command.h"
#include "util/file.h"

enum { LARGEST_SOURCE = 16 << 20 };

static const struct usage usage = {
    "vocabulary API [SOURCE]...",
    "Loads an adapter and prints its words, to be kept beside it as adapter-API.json. Its facts\n"
    "are the names in calls such as fact(\"NAME\" and fact_number(\"NAME\" in its C files, and "
    "those\n"
    "of its words(). Without the files, no fact of that API is called misspelt.",
    "  PLUGFEST_MODULE_PATH=. plugfest vocabulary acme acme.c >adapter-acme.json\n",
};

/* The adapter's callback has no argument to carry it. */
static json_t *document;

static void add_word(enum pf_word kind, const char *word)
{
    static const char *const keys[] = {
        [PF_WORD_ALIAS] = "aliases", [PF_WORD_FACT] = "facts", [PF_WORD_STATUS] = "statuses"};
    if (!json_object_get(document, keys[kind]))
        json_object_set_new(document, keys[kind], json_array());
    array_add_once(json_object_get(document, keys[kind]), word);
}

static void add_facts_of(struct reading *reading, const char *path)
{
    struct text source = {0};
    if (!read_file(path, LARGEST_SOURCE, &source))
        complain_about(reading, path, "%s", strerror(errno));
    regex_t call;
    regcomp(&call, "\\<fact(_[a-z]+)?\\([[:space:]]*\"([^\"]+)\"", REG_EXTENDED);
    regmatch_t parts[3];
    for (const char *at = source.bytes; at && regexec(&call, at, COUNT_OF(parts), parts, 0) == 0;
         at += parts[0].rm_eo)
        add_word(PF_WORD_FACT, arena_copy(&reading->arena, at + parts[2].rm_so,
                                          (size_t)(parts[2].rm_eo - parts[2].rm_so)));
    regfree(&call);
    free(source.bytes);
}

static json_t *array_of(struct arena *arena, const char *text)
{
    struct list words = split_words(arena, text, " ");
    json_t *array = json_array();
    for (size_t i = 0; i < words.count; i++)
        array_add_once(array, words.items[i]);
    return array;
}

/* The operands are the API and its sources. */
static void print_words(struct reading *reading, const struct pf_adapter *adapter,
                        const struct list *operands)
{
    struct arena *arena = &reading->arena;
    json_t *steps = json_object();
    const struct pf_native_step *step;
    for (size_t i = 0; (step = native_step_at(adapter, i)); i++)
        json_object_set_new(steps, step->name, array_of(arena, step->keys));
    document = json_pack("{s:i,s:o,s:o,s:o,s:[]}", "format", VOCABULARY_FORMAT, "options",
                         array_of(arena, adapter->options), "settings",
                         array_of(arena, adapter->settings), "steps", steps, "facts");
    if (adapter->version >= 2 && adapter->words)
        adapter->words(add_word);
    for (size_t i = 1; i < operands->count; i++)
        add_facts_of(reading, operands->items[i]);
    if (operands->count == 1)
        json_object_del(document, "facts");
    if (!reading->problems.count)
        print_json(document);
    json_decref(document);
}

int vocabulary_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct list operands = {0};
    read_arguments(&reading, count, arguments, &usage, &(struct flag){0}, &operands);
    char *why = NULL;
    const struct pf_adapter *adapter =
        operands.count ? home_adapter(operands.items[0], &why) : NULL;
    if (adapter)
        print_words(&reading, adapter, &operands);
    else
        complain_about(&reading, NULL, "%s", why ? why : "name an API");
    free(why);
    return finish_command(&reading, STATUS_OK);
}
