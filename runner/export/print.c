/* A tidy draft as C: play(), and what the recipe's parts need to know of it. */
#include <inttypes.h>
#include <math.h>

#include "runner/export/draft.h"

enum { INDENT = 4, COLUMNS = 100 };

static const char *take(struct draft *draft, struct text *text)
{
    return arena_adopt(&draft->arena, text_take(text));
}

static void add_comment(struct draft *draft, struct text *text, int depth, const char *comment)
{
    comment = fit_for_comment(&draft->arena, comment);
    if (depth + strlen(comment) + strlen("/*  */") <= COLUMNS) {
        text_add(text, "%*s/* %s */\n", depth, "", comment);
        return;
    }
    const char *margin = FORMAT(draft, "%*s * ", depth, "");
    text_add(text, "%*s/*\n", depth, "");
    add_paragraph(text, margin, margin, comment);
    text_add(text, "%*s */\n", depth, "");
}

/* A turn of one plain statement needs no braces. */
static bool is_whole_turn(const struct list *statements, size_t index)
{
    const struct statement *statement = statements->items[index];
    const struct statement *next =
        index + 1 < statements->count ? statements->items[index + 1] : NULL;
    return next && next->role != statement->role && !statement->comment &&
           !strchr(statement->code, '\n');
}

static const char *play_code(struct draft *draft)
{
    struct text text = {0};
    const struct role *acting = NULL;
    bool braced = false;
    int depth = INDENT;
    text_add(&text, "static void play(void)\n{\n");
    for (size_t i = 0; i < draft->statements.count; i++) {
        const struct statement *statement = draft->statements.items[i];
        if (draft->scenario->roles.count > 1 && statement->role != acting) {
            depth -= acting ? INDENT : 0;
            if (acting && braced)
                text_add(&text, "%*s}\n", depth, "");
            acting = statement->role;
            braced = !is_whole_turn(&draft->statements, i);
            if (acting)
                text_add(&text, "%*sif (turn(%s))%s\n", depth, "", party_constant(draft, acting),
                         braced ? " {" : "");
            depth += acting ? INDENT : 0;
        }
        depth -= statement->nesting < 0 ? INDENT : 0;
        if (statement->comment)
            add_comment(draft, &text, depth, statement->comment);
        add_code(&text, depth, spell_out(draft, statement->code));
        depth += statement->nesting > 0 ? INDENT : 0;
    }
    text_add(&text, acting ? "    }\n}\n" : "}\n");
    return take(draft, &text);
}

/* One declaration for each type, with stars where C wants them. */
static const char *declarations(struct draft *draft, bool shared)
{
    json_t *by_type = json_object();
    for (size_t i = 0; i < draft->variables.count; i++) {
        const struct variable *variable = draft->variables.items[i];
        if (!variable->is_declared || variable->shared != shared)
            continue;
        size_t length = strcspn(variable->type, "*");
        const char *stars = variable->type + length;
        const char *type = arena_copy(&draft->arena, variable->type, length - (*stars != '\0'));
        const char *so_far = text_at(by_type, type);
        set_text(by_type, type,
                 FORMAT(draft, "%s%s%s%s%s%s%s", so_far, *so_far ? ", " : "", stars, variable->name,
                        variable->count ? FORMAT(draft, "[%zu]", variable->count) : "",
                        variable->initial ? " = " : "",
                        variable->initial ? spell_out(draft, variable->initial) : ""));
    }
    struct text text = {0};
    const char *type;
    json_t *names;
    json_object_foreach (by_type, type, names)
        add_code(&text, 0,
                 FORMAT(draft, "%s%s %s;", shared ? "" : "static ", type, text_of(names)));
    json_decref(by_type);
    return take(draft, &text);
}

static bool traces_mention(const struct draft *draft, const char *text)
{
    bool found = false;
    for (size_t i = 0; text && i < draft->scenario->roles.count; i++) {
        const struct ending *ended = draft->record->parties[i].ended;
        found |= ended && strstr(ended->trace, text);
    }
    return found;
}

static const char *reader_of(const struct draft *draft, const struct queue *queue)
{
    const struct node *special = recipe_node(draft->recipe, "readers-if-traced", queue->reader);
    if (node_length(special) == 2 && traces_mention(draft, node_item(special, 0)->text))
        return node_item(special, 1)->text;
    return queue->reader;
}

static const char *reading_code(struct draft *draft)
{
    json_t *lines = json_array();
    for (size_t i = 0; i < draft->queues.count; i++) {
        const struct queue *queue = draft->queues.items[i];
        const char *handle = spell_out(draft, queue->handle->mention);
        const char *call = FORMAT(draft, "%s(%s);", reader_of(draft, queue), handle);
        /* Another process, whose queue has the same name, may stop reading its own. */
        for (size_t j = 0; j < draft->queues.count; j++) {
            const struct queue *twin = draft->queues.items[j];
            if (twin->held && same(spell_out(draft, twin->handle->mention), handle) &&
                !code_uses(call, spell_out(draft, twin->held->mention)))
                call =
                    FORMAT(draft, "if (!%s)\n    %s", spell_out(draft, twin->held->mention), call);
        }
        array_add_once(lines, call);
    }
    struct text text = {0};
    for (size_t i = 0; i < json_array_size(lines); i++)
        text_add(&text, "%s\n", text_of(json_array_get(lines, i)));
    json_decref(lines);
    if (draft->watch)
        text_add(&text, "%s", spell_out(draft, draft->watch));
    return take(draft, &text);
}

static json_t *general_values(struct draft *draft, bool two_hosts)
{
    const struct list *roles = &draft->scenario->roles;
    struct text constants = {0}, far_side = {0};
    const char *hosts[2] = {"", ""};
    for (size_t i = roles->count; i-- > 0;)
        hosts[((struct role *)roles->items[i])->side] = ((struct role *)roles->items[i])->name;
    for (size_t i = 0; i < roles->count; i++) {
        text_add(&constants, "%s, ", party_constant(draft, roles->items[i]));
        text_join(&far_side, ", ", "%d", ((const struct role *)roles->items[i])->side);
    }
    bool hangs = draft->failure->sight == SAW_HANG;
    bool litters = traces_mention(draft, recipe_text(draft->recipe, "litter", "if-traced"));
    const char *pairs[][2] = {
        {"parties", take(draft, &constants)},
        {"sides", take(draft, &far_side)},
        {"near", quoted(&draft->arena, hosts[SIDE_IMPL])},
        {"far", quoted(&draft->arena, hosts[SIDE_PEER])},
        {"seconds", FORMAT(draft, "%.0f", ceil(draft->record->timeout))},
        {"page", FORMAT(draft, "%" PRId64, draft->scenario->page)},
        {"alarm", hangs ? recipe_text(draft->recipe, "alarm", NULL) : ""},
        {"breakdown", recipe_text(draft->recipe, "breakdowns", hangs ? "hang" : "crash")},
        {"variables", declarations(draft, false)},
        {"shared", declarations(draft, true)},
        {"reading", reading_code(draft)},
        {"start-up", start_up_code(draft)},
        {"arguments", *start_up_code(draft) || two_hosts ? "int argc, char **argv" : "void"},
        {"litter", litters ? recipe_text(draft->recipe, "litter", "remove") : ""},
        {"children", litters ? ", children[PARTIES] = {0}" : ""},
        {"fork", litters ? "(children[me] = fork())" : "fork()"},
        {"fault-module", draft->fault_module ? quoted(&draft->arena, draft->fault_module) : ""},
    };
    json_t *values = json_object();
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        set_text(values, pairs[i][0], pairs[i][1]);
    return values;
}

const char *print_program(struct draft *draft, bool two_hosts)
{
    json_t *values = general_values(draft, two_hosts);
    const char *code =
        assemble(draft, values, play_code(draft),
                 recipe_text(draft->recipe, two_hosts ? "main-on-two-hosts" : "main", NULL));
    json_decref(values);
    return code;
}
