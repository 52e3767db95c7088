/* plugfest list */
#include <stdio.h>
#include <string.h>

#include "runner/cli/coverage.h"
#include "runner/home.h"
#include "runner/steps/steps.h"

static const struct usage usage = {
    "list [OPTION]... [CASE|DIR]...",
    "Lists the cases, by default all of them, with their titles.",
    "  plugfest list cases/lmr-free\n"
    "  plugfest list --coverage\n"
    "  plugfest list --faults\n"
    "  plugfest list --liberties\n",
};

/* `checks` has, by line, the rules that a step can judge. */
static void note_check(json_t *checks, const struct step *step)
{
    const struct list *rules = citation_rules(&step->expects.rule);
    char line[16];
    snprintf(line, sizeof(line), "%d", step->node->line);
    for (size_t i = 0; i < rules->count; i++) {
        const struct rule *rule = rules->items[i];
        if (!rule_can_be_judged(rule))
            continue;
        if (!json_object_get(checks, line))
            json_object_set_new(checks, line, json_object());
        set_text(json_object_get(checks, line), rule->id, rule->api);
    }
}

/* Adds what each variant needs, and the checks of all. A variant that is left out has no entry. */
static void add_plans(json_t *entry, const struct suite *suite, const struct case_file *file)
{
    json_t *needs = json_object();
    json_t *checks = json_object();
    for (size_t i = 0; i < file->variants.count; i++) {
        const struct variant *variant = file->variants.items[i];
        struct scenario scenario;
        scenario_plan(&scenario, &suite->language, file, variant, NULL);
        if (!scenario.skip)
            json_object_set(needs, variant->name, scenario.needs);
        for (size_t j = 0; !scenario.skip && j < scenario.steps.count; j++) {
            if (step_judges(scenario.steps.items[j]))
                note_check(checks, scenario.steps.items[j]);
        }
        scenario_release(&scenario);
    }
    json_object_set_new(entry, "variant_needs", needs);
    json_object_set_new(entry, "checks", checks);
}

static json_t *cases_as_json(const struct suite *suite, bool in_full)
{
    json_t *cases = json_array();
    for (size_t i = 0; i < suite->set.cases.count; i++) {
        const struct case_file *file = suite->set.cases.items[i];
        json_t *variants = json_array();
        for (size_t j = 0; j < file->variants.count; j++)
            json_array_append_new(
                variants, json_text(((const struct variant *)file->variants.items[j])->name));
        json_t *entry = json_pack("{s:o,s:o}", "id", json_text(file->id), "variants", variants);
        json_object_update(entry, (json_t *)summary_of(suite, file));
        if (in_full)
            add_plans(entry, suite, file);
        json_array_append_new(cases, entry);
    }
    return cases;
}

static json_t *faults_as_json(const struct catalog *catalog)
{
    json_t *faults = json_array();
    for (size_t i = 0; i < catalog->apis.count; i++) {
        const struct api *api = catalog->apis.items[i];
        const struct pf_fault *fault;
        for (size_t j = 0; (fault = fault_at(api->faults, j)); j++)
            json_array_append_new(faults, json_pack("{s:s,s:s,s:s}", "name", fault->name, "api",
                                                    api->name, "description", fault->description));
    }
    return faults;
}

static json_t *liberties_as_json(const struct catalog *catalog)
{
    json_t *liberties = json_array();
    for (size_t i = 0; i < catalog->apis.count; i++) {
        const struct api *api = catalog->apis.items[i];
        const struct pf_liberty *liberty;
        for (size_t j = 0; (liberty = liberty_at(api->faults, j)); j++)
            json_array_append_new(liberties,
                                  json_pack("{s:s,s:s,s:s,s:s}", "name", liberty->name, "api",
                                            api->name, "description", liberty->description,
                                            "clause", liberty->clause));
    }
    return liberties;
}

/* `keys` ends with NULL. */
static void print_columns(const json_t *rows, const char *const *keys)
{
    size_t width = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        size_t length = strlen(text_at(json_array_get(rows, i), keys[0]));
        width = length > width ? length : width;
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        printf("%-*s", (int)width, text_at(row, keys[0]));
        for (const char *const *key = keys + 1; *key; key++)
            printf("  %s", text_at(row, *key));
        putchar('\n');
    }
}

int list_command(int count, char **arguments)
{
    static const char *const case_keys[] = {"id", "title", NULL};
    static const char *const fault_keys[] = {"name", "api", "description", NULL};
    static const char *const liberty_keys[] = {"name", "api", "description", "clause", NULL};
    struct reading reading = {0};
    struct list names = {0};
    struct list rule_folders = {0};
    bool as_json = false;
    bool faults = false;
    bool liberties = false;
    bool coverage = false;
    const struct flag flags[] = {
        {"faults", NULL, "list the seeded faults instead", .on = &faults},
        {"liberties", NULL, "list the liberties instead, with their clauses", .on = &liberties},
        {"coverage", NULL, "list the rules by source, covered or not and why", .on = &coverage},
        {"json", NULL, "print all that is known, for programs", .on = &as_json},
        RULES_FLAG(&rule_folders),
        {0},
    };
    read_arguments(&reading, count, arguments, &usage, flags, &names);
    struct suite suite;
    suite_load(&suite, &reading, faults || liberties ? NULL : &names, &rule_folders);

    json_t *rows = faults      ? faults_as_json(&suite.catalog)
                   : liberties ? liberties_as_json(&suite.catalog)
                   : coverage  ? rule_coverage(&suite)
                               : cases_as_json(&suite, as_json);
    const char *key = faults ? "faults" : liberties ? "liberties" : coverage ? "rules" : "cases";
    json_t *document = json_pack("{s:i,s:s,s:s,s:o}", "format", 1, "version", PLUGFEST_VERSION,
                                 "digest", suite.digest, key, rows);
    if (!reading.problems.count && as_json)
        print_json(document);
    else if (!reading.problems.count && same(key, "rules"))
        print_coverage(rows);
    else if (!reading.problems.count)
        print_columns(rows, faults ? fault_keys : liberties ? liberty_keys : case_keys);
    json_decref(document);
    suite_release(&suite);
    return finish_command(&reading, STATUS_OK);
}
