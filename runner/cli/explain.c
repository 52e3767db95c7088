/* plugfest explain */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runner/cli/suite.h"

enum { LABEL_WIDTH = 12, TEXT_WIDTH = 86, MOST_VARIANTS_SHOWN = 40 };

static const struct usage usage = {
    "explain [OPTION]... CASE|RULE|CLAIM...",
    "Says what a case checks and which rules it rests on, or what a rule says, where it comes "
    "from\n"
    "and which cases judge it.",
    "  plugfest explain lmr-free/remote-write\n"
    "  plugfest explain FREE-07\n",
};

/* Wraps at spaces. Prints nothing without a text. */
static void print_field(const char *label, const char *text)
{
    while (text && *(text += strspn(text, " \n"))) {
        size_t length = strcspn(text, "\n");
        if (length > TEXT_WIDTH) {
            const char *space = memrchr(text, ' ', TEXT_WIDTH);
            length = space ? (size_t)(space - text) : strcspn(text, " \n");
        }
        char *line = printable(text, length);
        printf("  %-*s%s\n", LABEL_WIDTH, label, line);
        free(line);
        text += length;
        label = "";
    }
}

static void print_words(const char *label, const json_t *words)
{
    struct text text = {0};
    for (size_t i = 0; i < json_array_size(words); i++)
        text_join(&text, ", ", "%s", text_of(json_array_get(words, i)));
    print_field(label, text.bytes);
    free(text.bytes);
}

static void print_rule(struct arena *arena, const struct rule *rule)
{
    printf("%s (%s, %s)\n", rule->id, rule->api, strength_words[rule->strength]);
    print_field("says", rule->text);
    print_field("source", arena_format(arena, "%s, %s", rule->source, rule->heading));
    if (rule->prose)
        print_field("", arena_format(arena, "That text describes version %s.", rule->prose));
    print_field("and", rule->second_source);
    print_field("basis", basis_words[rule->basis]);
    print_field("at stake", rule->at_stake);
    print_field("since", rule->since);
    print_field("before", rule->before);
    for (size_t i = 0; i < rule->when.count; i++)
        print_field(i ? "" : "only when", rule->when.items[i]);
    print_field("not judged", rule->disputed);
    print_field("untestable", rule->untestable);
    print_field("note", rule->note);
}

static void print_cases_citing(const struct suite *suite, const char *key, const char *name)
{
    const char *label = "cases";
    for (size_t i = 0; i < suite->set.cases.count; i++) {
        const struct case_file *file = suite->set.cases.items[i];
        if (array_has(json_object_get(summary_of(suite, file), key), name)) {
            print_field(label, file->id);
            label = "";
        }
    }
    if (*label)
        print_field(label, "none");
}

static void explain_case(struct arena *arena, const struct suite *suite,
                         const struct case_file *file)
{
    const json_t *summary = summary_of(suite, file);
    puts(file->id);
    print_field("title", file->title);
    print_field("about", file->about);
    print_field("file", text_at(summary, "file"));
    print_words("needs", json_object_get(summary, "needs"));
    for (size_t i = 0; i < file->variants.count && i < MOST_VARIANTS_SHOWN; i++)
        print_field(i ? "" : "variants", ((const struct variant *)file->variants.items[i])->name);
    if (file->variants.count > MOST_VARIANTS_SHOWN)
        print_field(
            "", arena_format(arena, "and %zu more", file->variants.count - MOST_VARIANTS_SHOWN));
    print_words("catches", json_object_get(summary, "catches"));
    const json_t *rules = json_object_get(summary, "rules");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        putchar('\n');
        print_rule(arena, catalog_rule(&suite->catalog, text_of(json_array_get(rules, i))));
    }
}

static void explain_word(struct reading *reading, const struct suite *suite, const char *word)
{
    const struct claim *claim = catalog_claim(&suite->catalog, word);
    if (claim) {
        puts(claim->name);
        print_field("says", claim->text);
        print_cases_citing(suite, "claims", claim->name);
        for (size_t i = 0; i < claim->rules.count; i++) {
            putchar('\n');
            print_rule(&reading->arena, claim->rules.items[i]);
        }
        return;
    }
    struct nearest nearest = {.word = word};
    for (size_t i = 0; i < suite->catalog.rules.count; i++)
        nearest_consider(&nearest, ((const struct rule *)suite->catalog.rules.items[i])->id);
    if (same_word(nearest.best, word)) {
        print_rule(&reading->arena, catalog_rule(&suite->catalog, nearest.best));
        print_cases_citing(suite, "rules", nearest.best);
        return;
    }
    for (size_t i = 0; i < suite->set.cases.count; i++)
        nearest_consider(&nearest, ((const struct case_file *)suite->set.cases.items[i])->id);
    complain_about(reading, NULL, "'%s' is no case, rule or claim%s", word,
                   nearest_hint(&reading->arena, &nearest));
}

static void explain(struct reading *reading, const char *name, const struct list *rule_folders)
{
    struct list names = {0};
    if (case_exists(name))
        list_append(&reading->arena, &names, name);
    struct suite suite;
    suite_load(&suite, reading, &names, rule_folders);
    if (!reading->problems.count && !names.count)
        explain_word(reading, &suite, name);
    for (size_t i = 0; !reading->problems.count && names.count && i < suite.set.cases.count; i++) {
        fputs(i ? "\n" : "", stdout);
        explain_case(&reading->arena, &suite, suite.set.cases.items[i]);
    }
    suite_release(&suite);
}

int explain_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct list names = {0};
    struct list rule_folders = {0};
    const struct flag flags[] = {RULES_FLAG(&rule_folders), {0}};
    read_arguments(&reading, count, arguments, &usage, flags, &names);
    if (!names.count)
        complain_about(&reading, NULL, "explain what? Name a case or a rule (see plugfest list)");
    for (size_t i = 0; i < names.count; i++) {
        fputs(i ? "\n" : "", stdout);
        explain(&reading, names.items[i], &rule_folders);
    }
    return finish_command(&reading, STATUS_OK);
}
