/* The names of variables and parties. Processes share a declaration where theirs are alike. */
#include <ctype.h>

#include "runner/export/draft.h"

static bool is_reserved(const struct draft *draft, const char *name)
{
    return recipe_defines(draft->recipe, name) || has_word("i NULL EOF", " ", name);
}

const char *party_constant(struct draft *draft, const struct role *role)
{
    char *name = FORMAT(draft, "%s", identifier(draft, role->name));
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    bool is_plain = same_word(name, role->name) || strchr(role->name, '-');
    return is_plain && !is_reserved(draft, name) ? name
                                                 : FORMAT(draft, "%s_%zu", name, role->index);
}

static bool can_be_one(const struct variable *a, const struct variable *b)
{
    return !a->shared && !b->shared && same(a->type, b->type) && a->count == b->count &&
           (a->initial == b->initial || same(a->initial, b->initial));
}

/* `taken` has, by name, the variable that is declared, and the parties that use it. */
static bool take_name(struct draft *draft, json_t *taken, struct variable *variable,
                      const char *name)
{
    json_t *entry = json_object_get(taken, name);
    int64_t party = INT64_C(1) << variable->role->index;
    int64_t parties = number_at(entry, "parties");
    if (is_reserved(draft, name) || (parties & party) ||
        (entry && !can_be_one(mentioned(draft, text_at(entry, "mention")), variable)))
        return false;
    variable->name = name;
    variable->is_declared = !entry;
    if (!entry)
        json_object_set_new(taken, name, entry = json_pack("{s:s}", "mention", variable->mention));
    set_number(entry, "parties", parties | party);
    return true;
}

/* What the default zone or endpoint has needs no prefix, such as "zone_domain", if that is free. */
static const char *short_name(const struct draft *draft, const struct variable *variable)
{
    const char *name = variable->name;
    if (!starts_with(name, "zone_") && !starts_with(name, "ep_"))
        return name;
    const char *rest = strchr(name, '_') + 1;
    for (size_t i = 0; i < draft->variables.count; i++) {
        const struct variable *other = draft->variables.items[i];
        if (other->uses && other->role == variable->role && same(other->name, rest))
            return name;
    }
    return has_word("domain pz pd av cntr tx_cq rx_cq", " ", rest) ? rest : name;
}

void settle_names(struct draft *draft)
{
    count_all_uses(draft);
    for (size_t i = 0; i < draft->variables.count; i++) {
        const struct variable *element = draft->variables.items[i];
        if (element->array)
            element->array->shared |= element->shared;
    }
    json_t *taken = json_object();
    for (size_t i = 0; i < draft->variables.count; i++) {
        struct variable *variable = draft->variables.items[i];
        if (!variable->uses || variable->array)
            continue;
        const char *wish = variable->name = short_name(draft, variable);
        for (size_t n = 2; !take_name(draft, taken, variable, wish); n++)
            wish = FORMAT(draft, "%s%zu", variable->name, n);
    }
    json_decref(taken);
}

const char *spell_out(struct draft *draft, const char *code)
{
    struct text text = {0};
    for (size_t length; (length = token_length(code)); code += length) {
        const struct variable *variable = *code == MENTION ? mentioned(draft, code) : NULL;
        const struct variable *whole = variable && variable->array ? variable->array : variable;
        if (variable)
            text_add(&text, "%s%s", whole->shared ? "shared->" : "", whole->name);
        if (variable != whole)
            text_add(&text, "[%zu]", variable->position);
        if (starts_with(code, " + 0") && !isalnum((unsigned char)code[4]))
            length = strlen(" + 0");
        else if (!variable)
            text_add_bytes(&text, code, length);
    }
    return arena_adopt(&draft->arena, text_take(&text));
}
