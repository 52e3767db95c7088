#include "runner/export/draft.h"

#include <ctype.h>
#include <stdlib.h>

struct variable *add_variable(struct draft *draft, const struct role *role, const char *type,
                              const char *name)
{
    struct variable *variable = arena_allocate(&draft->arena, sizeof(*variable));
    *variable = (struct variable){
        role, FORMAT(draft, "%c%zu%c", MENTION, draft->variables.count, MENTION), name, NULL, type};
    list_append(&draft->arena, &draft->variables, variable);
    return variable;
}

struct variable *mentioned(const struct draft *draft, const char *mention)
{
    return draft->variables.items[strtoul(mention + 1, NULL, 10)];
}

struct variable *first_mentioned(const struct draft *draft, const char *code)
{
    const char *mention = code ? strchr(code, MENTION) : NULL;
    return mention ? mentioned(draft, mention) : NULL;
}

const char *reference_to(struct draft *draft, const struct variable *variable)
{
    return FORMAT(draft, "%s%s", variable->by_address ? "&" : "", variable->mention);
}

const char *identifier(struct draft *draft, const char *text)
{
    if (starts_with(text, "(marker"))
        return "marker";
    struct text name = {0};
    for (text += strspn(text, "(0123456789"); *text && *text != ')'; text++)
        text_add(&name, "%c", isalnum((unsigned char)*text) ? *text : '_');
    return name.length ? arena_adopt(&draft->arena, text_take(&name)) : "the";
}

struct statement *say(struct draft *draft, const struct role *role, const char *format, ...)
{
    struct statement *statement = arena_allocate(&draft->arena, sizeof(*statement));
    va_list arguments;
    va_start(arguments, format);
    *statement =
        (struct statement){role, arena_adopt(&draft->arena, vformat_text(format, arguments)),
                           .alone = !draft->in_contact};
    va_end(arguments);
    list_append(&draft->arena, &draft->statements, statement);
    return statement;
}

struct variable *define(struct draft *draft, const struct role *role, const char *type,
                        const char *name, const char *value)
{
    struct variable *variable = add_variable(draft, role, type, name);
    say(draft, role, "%s = %s;", variable->mention, value)->defines = variable;
    return variable;
}

void refuse(struct draft *draft, const char *format, ...)
{
    if (draft->refusal)
        return;
    va_list arguments;
    va_start(arguments, format);
    draft->refusal = arena_adopt(&draft->arena, vformat_text(format, arguments));
    va_end(arguments);
}

void conclude_with(struct draft *draft, const struct role *role, struct symptom_code symptom)
{
    const char *id = text_at(draft->finding, "rule");
    const struct rule *rule = catalog_rule(draft->scenario->catalog, id);
    const char *comment = FORMAT(draft, "Expected: %s", text_at(draft->finding, "expected"));
    if (rule && !same(rule->api, "any"))
        comment = FORMAT(draft, "%s (%s, %s)", comment, rule->source, rule->heading);
    if (symptom.condition)
        say(draft, role, "if (%s)\n    finish(FAULT, %s%s%s);", symptom.condition,
            quoted(&draft->arena, FORMAT(draft, "%s\n", symptom.format)),
            symptom.values ? ", " : "", symptom.values ? symptom.values : "")
            ->comment = comment;
    say(draft, role, "finish(SOUND, \"the fault did not show\\n\");")->comment =
        symptom.condition ? NULL : comment;
    draft->concluded = true;
}
