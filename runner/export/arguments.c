/* The arguments with which a party opens, as a person would write them. */
#include <stdlib.h>

#include "runner/export/draft.h"

/* The program offers only the modes that the answer has asked for, since it obeys no others. */
static const char *narrowed(struct draft *draft, const char *text, const char *member,
                            const char *answer)
{
    const char *key = FORMAT(draft, ".%s=", member);
    const char *offered = strstr(text, key), *asked = strstr(answer, key);
    if (!offered)
        return text;
    const char *rest = offered + strcspn(offered, ",}");
    asked = asked ? asked + strlen(key) : "0";
    if (same(asked, "0") && offered[-1] == ' ')
        return FORMAT(draft, "%.*s%s", (int)(offered - text) - 2, text, rest);
    return FORMAT(draft, "%.*s%s%.*s%s", (int)(offered - text), text, key,
                  (int)strcspn(asked, ",}"), asked, rest);
}

/* "&(TYPE){.a = 1, .b = &(TYPE){.c = 2}}" becomes an assignment to each of a and b->c. */
static void assign_members(struct draft *draft, const char *place, const char *literal)
{
    const char *first = strchr(literal, '{') + 1;
    struct list members = split_at_commas(&draft->arena, first, strlen(first) - 1);
    for (size_t i = 0; i < members.count; i++) {
        const char *member = members.items[i];
        const char *sign = strstr(member, " = ");
        if (!sign)
            continue;
        const char *inner = FORMAT(draft, "%s->%.*s", place, (int)(sign - member) - 1, member + 1);
        if (starts_with(sign, " = &(") && strstr(member, "_attr = ") == sign - strlen("_attr"))
            assign_members(draft, inner, sign);
        else
            say(draft, draft->serving.role, "%s%s;", inner, sign);
    }
}

const char *code_for_argument(struct draft *draft, const struct native_call *call, size_t index)
{
    const struct node *entry = recipe_node(draft->recipe, "calls", call->function);
    const char *text = call->arguments.items[index];
    if (draft->serving.exchange->request->op != OP_OPEN || draft->patient)
        return translate(draft, text);
    struct list members = split_words(&draft->arena, text_under(entry, "narrows"), " ");
    for (size_t i = 0; call->outputs.count && i < members.count; i++)
        text = narrowed(draft, text, members.items[i], call->outputs.items[0]);
    const char *code = translate(draft, text);

    const struct node *spread = node_get(entry, "spreads");
    if (!spread || strtoul(text_under(spread, "argument"), NULL, 10) != index + 1 ||
        !starts_with(code, "&("))
        return code;
    const struct variable *variable =
        define(draft, draft->serving.role, text_under(spread, "type"), text_under(spread, "name"),
               text_under(spread, "from"));
    assign_members(draft, variable->mention, code);
    return variable->mention;
}
