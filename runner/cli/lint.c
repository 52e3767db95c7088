/* plugfest lint */
#include <stdio.h>
#include <stdlib.h>

#include "runner/cli/coverage.h"
#include "runner/home.h"
#include "runner/load/waiver.h"

static const struct usage usage = {
    "lint [OPTION]... [CASE|DIR]...",
    "Checks cases, by default all of them, and the rules, and reports every problem with its file\n"
    "and line. It runs nothing. Exits 2 if there is a problem.",
    "  plugfest lint\n"
    "  plugfest lint my-cases/ --waivers my-waivers.yaml\n",
};

/* Only if every module of faults was built can a name be called unknown. */
static void check_catches(struct reading *reading, const struct catalog *catalog,
                          const struct node *name)
{
    struct nearest nearest = {.word = name->text};
    for (size_t i = 0; i < catalog->apis.count; i++) {
        const struct api *api = catalog->apis.items[i];
        if (!api->adapter || fault_named(api->faults, name->text))
            return;
        for (size_t j = 0; fault_at(api->faults, j); j++)
            nearest_consider(&nearest, fault_at(api->faults, j)->name);
    }
    complain(reading, name, "unknown fault '%s'%s", name->text,
             nearest_hint(&reading->arena, &nearest));
}

/* With other cases or rules, not every rule can be expected to have its case. */
static bool is_our_whole_suite(const struct case_set *set)
{
    char *own = format_text("%s/cases", home_share());
    bool whole = false;
    for (size_t i = 0; i < set->groups.count; i++) {
        char *folder = realpath(((const struct case_group *)set->groups.items[i])->name, NULL);
        whole |= same(folder, own);
        free(folder);
    }
    free(own);
    return whole && !set->rule_folders.count;
}

int lint_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct list names = {0};
    struct list rule_folders = {0};
    struct list waiver_files = {0};
    bool coverage = false;
    const struct flag flags[] = {
        {"coverage", NULL, "require a case, or a reason, for every rule, as the whole suite does",
         .on = &coverage},
        {"waivers", "FILE|DIR", "check these waivers too", .texts = &waiver_files},
        RULES_FLAG(&rule_folders),
        {0},
    };
    read_arguments(&reading, count, arguments, &usage, flags, &names);
    struct suite suite;
    suite_load(&suite, &reading, &names, &rule_folders);

    size_t variants = 0;
    for (size_t i = 0; i < suite.set.cases.count; i++) {
        const struct case_file *file = suite.set.cases.items[i];
        const struct node *catches = node_get(file->root, "catches");
        variants += file->variants.count;
        for (size_t j = 0; j < node_length(catches); j++)
            check_catches(&reading, &suite.catalog, node_item(catches, j));
    }
    if (coverage || is_our_whole_suite(&suite.set))
        check_coverage(&suite, &reading);
    waivers_load(&reading, &reading, &waiver_files, &suite.catalog, &suite.set);
    if (!reading.problems.count)
        printf("No problems. Cases: %zu, variants: %zu, rules: %zu.\n", suite.set.cases.count,
               variants, suite.catalog.rules.count);
    suite_release(&suite);
    return finish_command(&reading, STATUS_OK);
}
