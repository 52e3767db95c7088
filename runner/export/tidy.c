/* Drops what a program does not need, and writes once what all its processes do alike. */
#include "runner/export/draft.h"

static void count_uses(struct draft *draft, const char *code, const struct role *role, int change)
{
    for (; code && *code; code += token_length(code)) {
        struct variable *variable = *code == MENTION ? mentioned(draft, code) : NULL;
        if (!variable)
            continue;
        if (!variable->uses || variable->uses + (size_t)change == 0)
            count_uses(draft, variable->initial, role, change);
        variable->uses += (size_t)change;
        variable->shared |= role && role != variable->role;
    }
}

void count_all_uses(struct draft *draft)
{
    for (size_t i = 0; i < draft->variables.count; i++) {
        ((struct variable *)draft->variables.items[i])->uses = 0;
        ((struct variable *)draft->variables.items[i])->shared = false;
    }
    for (size_t i = 0; i < draft->statements.count; i++) {
        const struct statement *statement = draft->statements.items[i];
        count_uses(draft, statement->code, statement->role, 1);
    }
    count_uses(draft, draft->watch, NULL, 1);
}

/* "X = VALUE;" goes into the next statement, if that is X's one use. */
static bool move_into(struct draft *draft, const struct statement *definition,
                      struct statement *next)
{
    const struct variable *variable = definition->defines;
    const char *head = FORMAT(draft, "%s = ", variable->mention);
    const char *use = next ? strstr(next->code, variable->mention) : NULL;
    if (!use || variable->uses != 2 || variable->shared || variable->buffer ||
        !starts_with(definition->code, head) || strchr(definition->code, '(') ||
        use[strlen(variable->mention)] == '-')
        return false;
    const char *value = definition->code + strlen(head);
    next->code = FORMAT(draft, "%.*s%.*s%s", (int)(use - next->code), next->code,
                        (int)strlen(value) - 1, value, use + strlen(variable->mention));
    return true;
}

static void drop_needless(struct draft *draft)
{
    struct list *statements = &draft->statements;
    struct statement *next = NULL;
    count_all_uses(draft);
    for (size_t i = statements->count; i-- > 0;) {
        struct statement *statement = statements->items[i];
        bool is_dead = statement->defines && statement->defines->uses == 1;
        if (is_dead)
            count_uses(draft, statement->code, NULL, -1);
        if (is_dead || (statement->defines && move_into(draft, statement, next)))
            statements->items[i] = NULL;
        else
            next = statement;
    }
    size_t kept = 0;
    for (size_t i = 0; i < statements->count; i++) {
        if (statements->items[i])
            statements->items[kept++] = statements->items[i];
    }
    statements->count = kept;
    count_all_uses(draft);
}

/* The party's first statement that is still its own, if that needs no other party. */
static struct statement *next_alone(const struct draft *draft, const struct role *role)
{
    for (size_t i = 0; i < draft->statements.count; i++) {
        struct statement *statement = draft->statements.items[i];
        if (statement->role == role)
            return statement->alone && !statement->nesting ? statement : NULL;
    }
    return NULL;
}

static bool all_do_alike(struct draft *draft, struct statement **next)
{
    const struct list *roles = &draft->scenario->roles;
    for (size_t i = 0; i < roles->count; i++) {
        next[i] = next_alone(draft, roles->items[i]);
        if (!next[i] || !same(spell_out(draft, next[i]->code), spell_out(draft, next[0]->code)))
            return false;
    }
    return true;
}

/* Until the parties meet, their order is free: each then does the rest of its set-up in one go. */
static void share_set_up(struct draft *draft)
{
    const struct list *roles = &draft->scenario->roles;
    struct list sorted = {0};
    for (struct statement *next[MOST_PARTIES] = {0}; all_do_alike(draft, next);) {
        list_append(&draft->arena, &sorted, next[0]);
        for (size_t i = 0; i < roles->count; i++)
            next[i]->role = NULL;
    }
    for (size_t pass = 0; pass <= roles->count; pass++) {
        for (size_t i = 0; i < draft->statements.count; i++) {
            const struct statement *each = draft->statements.items[i];
            size_t place =
                each->alone && each->role ? roles->count - 1 - each->role->index : roles->count;
            if (place == pass && (each->role || each->nesting))
                list_append(&draft->arena, &sorted, each);
        }
    }
    draft->statements = sorted;
}

/* What needs no other party joins the turn that its own had last. */
static void spare_turns(struct draft *draft)
{
    struct statement **statements = (struct statement **)draft->statements.items;
    for (size_t i = 0; i < draft->statements.count; i++) {
        struct statement *moved = statements[i];
        size_t place = i;
        while (moved->is_local && place && statements[place - 1]->role != moved->role)
            place--;
        memmove(statements + place + 1, statements + place, (i - place) * sizeof(*statements));
        statements[place] = moved;
    }
}

/* The first "&(struct TYPE){...}" in a statement of the set-up, if it holds only constants. */
static const char *constant_in(struct draft *draft, const struct statement *statement)
{
    const char *start = statement->alone ? strstr(statement->code, "&(struct ") : NULL;
    const char *brace = start ? strchr(start, '{') : NULL;
    const char *end = brace ? closing_bracket(brace) + 1 : NULL;
    if (!brace || strcspn(brace, (char[]){'(', MENTION, '\0'}) < (size_t)(end - brace))
        return NULL;
    return arena_copy(&draft->arena, start, (size_t)(end - start));
}

static bool passes(struct draft *draft, const struct statement *statement, const struct role *role,
                   const char *constant)
{
    return statement->role == role && same(constant_in(draft, statement), constant);
}

/* Attributes that a party passes to several calls get a variable: fi_cq_attr's is cq_attr. */
static void name_constant(struct draft *draft, size_t first)
{
    struct statement **statements = (struct statement **)draft->statements.items;
    const struct role *role = statements[first]->role;
    const char *constant = constant_in(draft, statements[first]);
    size_t uses = 0;
    for (size_t i = first; constant && i < draft->statements.count; i++)
        uses += passes(draft, statements[i], role, constant);
    if (uses < 2)
        return;
    const char *type = arena_copy(&draft->arena, constant + 2, strcspn(constant + 2, ")"));
    struct variable *variable =
        add_variable(draft, role, type, strchr(type, '_') ? strchr(type, '_') + 1 : "attributes");
    variable->initial = strchr(constant, '{');
    for (size_t i = first; i < draft->statements.count; i++) {
        const char *code = statements[i]->code, *at = strstr(code, constant);
        if (passes(draft, statements[i], role, constant))
            statements[i]->code = FORMAT(draft, "%.*s&%s%s", (int)(at - code), code,
                                         variable->mention, at + strlen(constant));
    }
}

void tidy(struct draft *draft)
{
    drop_needless(draft);
    if (!draft->patient)
        spare_turns(draft);
    for (size_t i = 0; !draft->patient && i < draft->statements.count; i++)
        name_constant(draft, i);
    roll_loops(draft);
    settle_names(draft);
    share_set_up(draft);
}
