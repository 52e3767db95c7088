#include "runner/plan/side.h"

#include <string.h>

bool side_declares(const struct side *side, const char *capability)
{
    return array_has(json_object_get(side->description, "capabilities"), capability);
}

int64_t side_limit(const struct side *side, const char *name)
{
    return number_at(json_object_get(side->description, "limits"), name);
}

const char *side_fact(const struct side *side, const char *name)
{
    return text_at(json_object_get(side->description, "facts"), name);
}

const char *side_convention(const struct side *side, const char *name)
{
    return text_at(json_object_get(side->description, "conventions"), name);
}

static bool rule_holds_for(const struct rule *rule, const struct side *side)
{
    const char *version = side_fact(side, "api_version");
    if ((!same(rule->api, "any") && !same_word(rule->api, side->impl->api)) ||
        (rule->since && compare_versions(version, rule->since) < 0) ||
        (rule->before && compare_versions(version, rule->before) >= 0))
        return false;
    for (size_t i = 0; i < rule->when.count; i++) {
        const char *name = rule->when.items[i];
        bool negated = starts_with(name, "not ");
        if (side_declares(side, negated ? name + strlen("not ") : name) == negated)
            return false;
    }
    return true;
}

bool cites_any(const struct citation *citation)
{
    return citation->claim || citation->rules.count;
}

const struct list *citation_rules(const struct citation *citation)
{
    return citation->claim ? &citation->claim->rules : &citation->rules;
}

static int weight(const struct rule *rule)
{
    return rule_can_be_judged(rule) ? (int)rule->strength : 0;
}

const struct rule *side_rule(const struct side *side, const struct citation *citation)
{
    const struct list *rules = citation_rules(citation);
    const struct rule *strongest = NULL;
    for (size_t i = 0; i < rules->count; i++) {
        const struct rule *rule = rules->items[i];
        if (rule_holds_for(rule, side) && (!strongest || weight(rule) > weight(strongest)))
            strongest = rule;
    }
    return strongest;
}
