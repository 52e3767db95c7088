#include "runner/cli/coverage.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "runner/output/tally.h"

static const char *const states[] = {"covered", "untestable", "uncovered", "not-judged"};

static json_t *cases_by_rule(const struct suite *suite)
{
    json_t *cases = json_object();
    const char *id;
    json_t *summary;
    json_object_foreach (suite->summaries, id, summary) {
        const json_t *rules = json_object_get(summary, "rules");
        for (size_t i = 0; i < json_array_size(rules); i++) {
            const char *rule = text_of(json_array_get(rules, i));
            if (!json_object_get(cases, rule))
                json_object_set_new(cases, rule, json_array());
            json_array_append_new(json_object_get(cases, rule), json_text(id));
        }
    }
    return cases;
}

static json_t *claims_answered_by(const struct catalog *catalog, const struct rule *rule)
{
    json_t *names = json_array();
    for (size_t i = 0; i < catalog->claims.count; i++) {
        const struct claim *claim = catalog->claims.items[i];
        for (size_t j = 0; j < claim->rules.count; j++) {
            if (claim->rules.items[j] == rule)
                array_add_once(names, claim->name);
        }
    }
    return names;
}

json_t *rule_coverage(const struct suite *suite)
{
    json_t *cases = cases_by_rule(suite);
    json_t *rules = json_array();
    for (size_t i = 0; i < suite->catalog.rules.count; i++) {
        const struct rule *rule = suite->catalog.rules.items[i];
        json_t *citing = json_object_get(cases, rule->id);
        if (same(rule->api, "any"))
            continue;
        json_t *entry = rule_to_json(rule);
        set_text(entry, "id", rule->id);
        set_text(entry, "state",
                 !rule_can_be_judged(rule) ? "not-judged"
                 : citing                  ? "covered"
                 : rule->untestable        ? "untestable"
                                           : "uncovered");
        json_object_set_new(entry, "cases", citing ? json_incref(citing) : json_array());
        json_object_set_new(entry, "claims", claims_answered_by(&suite->catalog, rule));
        json_array_append_new(rules, entry);
    }
    json_decref(cases);
    return rules;
}

static void print_tallies(json_t *tallies)
{
    const char *name;
    json_t *tally;
    json_object_foreach (tallies, name, tally) {
        for (size_t i = 0; i < COUNT_OF(states); i++)
            printf("%*" PRId64 "  ", (int)strlen(states[i]), number_at(tally, states[i]));
        puts(name);
    }
}

void print_coverage(const json_t *rules)
{
    json_t *by_source = json_object();
    json_t *by_basis = json_object();
    json_t *by_api = json_object();
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        tally_count(by_source, text_at(rule, "source"), text_at(rule, "state"));
        tally_count(by_basis, text_at(rule, "basis"), text_at(rule, "state"));
        tally_count(by_api, text_at(rule, "api"), text_at(rule, "state"));
    }
    for (size_t i = 0; i < COUNT_OF(states); i++)
        printf("%s  ", states[i]);
    puts("source");
    print_tallies(by_source);
    putchar('\n');
    print_tallies(by_basis);
    putchar('\n');
    print_tallies(by_api);
    putchar('\n');
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        const char *state = text_at(rule, "state");
        if (has_word("untestable uncovered", " ", state))
            printf("%-18s %-8s %s: %s\n", text_at(rule, "id"), text_at(rule, "basis"), state,
                   text_at(rule, same(state, "untestable") ? state : "text"));
    }
    json_decref(by_source);
    json_decref(by_basis);
    json_decref(by_api);
}

void check_coverage(const struct suite *suite, struct reading *reading)
{
    json_t *rules = rule_coverage(suite);
    size_t judgeable = 0;
    size_t untestable = 0;
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const char *id = text_at(json_array_get(rules, i), "id");
        const char *state = text_at(json_array_get(rules, i), "state");
        judgeable += !same(state, "not-judged");
        untestable += same(state, "untestable");
        if (same(state, "uncovered"))
            complain(reading, catalog_rule(&suite->catalog, id)->node,
                     "no case judges %s; add one, or say why it is 'untestable'", id);
    }
    if (untestable && 10 * untestable >= judgeable)
        complain_about(reading, NULL, "%zu of %zu rules are called untestable; keep under a tenth",
                       untestable, judgeable);
    json_decref(rules);
}
