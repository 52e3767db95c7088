/* Of the recipe's C, a program gets the parts, the lines and the headers that it uses. */
#include "runner/export/draft.h"

struct part {
    const char *names; /* with spaces between */
    const char *template;
    bool is_last;
    const char *code; /* once it is used */
};

struct assembly {
    struct draft *draft;
    struct list parts;
    const char *so_far; /* the program as the last round left it, which decides each #if */
};

static bool uses_any(struct draft *draft, const char *code, const char *names)
{
    struct list words = split_words(&draft->arena, names, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (code_uses(code, words.items[i]))
            return true;
    }
    return false;
}

/* Settles each "#if USES(NAME...)", with its "#else" and "#endif". */
static const char *chosen_lines(const struct assembly *assembly, const char *template)
{
    struct draft *draft = assembly->draft;
    struct text code = {0};
    unsigned skipping = 0; /* a bit for each open #if, the innermost lowest */
    for (const char *line = template, *end; *line; line = end + (*end != '\0')) {
        end = strchrnul(line, '\n');
        if (starts_with(line, "#if USES(")) {
            const char *names = line + strlen("#if USES(");
            names = arena_copy(&draft->arena, names, strcspn(names, ")"));
            skipping = skipping << 1 | !uses_any(draft, assembly->so_far, names);
        } else if (starts_with(line, "#else")) {
            skipping ^= 1;
        } else if (starts_with(line, "#endif")) {
            skipping >>= 1;
        } else if (!skipping) {
            text_add(&code, "%.*s\n", (int)(end - line), line);
        }
    }
    return arena_adopt(&draft->arena, text_take(&code));
}

static const char *from_values(void *values, const char *key)
{
    return json_string_value(json_object_get(values, key));
}

static struct list all_parts(struct draft *draft, json_t *values)
{
    struct list parts = {0};
    for (size_t i = 0; i < RECIPE_SECTIONS; i++) {
        const struct node *section = recipe_section(draft->recipe, i);
        for (size_t j = 0; j < node_pairs(section); j++) {
            struct part *part = arena_allocate(&draft->arena, sizeof(*part));
            const char *code =
                fill_in(&draft->arena, node_value(section, j)->text, from_values, values);
            *part = (struct part){node_key(section, j)->text, code ? code : "", i == LAST_SECTION};
            list_append(&draft->arena, &parts, part);
        }
    }
    return parts;
}

static void take_used(const struct assembly *assembly, const char *code)
{
    for (size_t i = 0; i < assembly->parts.count; i++) {
        struct part *part = assembly->parts.items[i];
        if (!part->code && uses_any(assembly->draft, code, part->names)) {
            part->code = chosen_lines(assembly, part->template);
            take_used(assembly, part->code);
        }
    }
}

/* Macros and variables follow each other without a gap. */
static void add_parts(struct text *text, const struct list *parts, bool last)
{
    bool behind_line = false;
    for (size_t i = 0; i < parts->count; i++) {
        const struct part *part = parts->items[i];
        if (!part->code || part->is_last != last)
            continue;
        bool is_line = !strstr(part->code, "\n}") && !starts_with(part->code, "/*") &&
                       !strstr(part->code, "\n\n");
        text_add(text, "%s%s", is_line && behind_line ? "" : "\n", part->code);
        behind_line = is_line;
    }
}

static const char *one_round(const struct assembly *assembly, const char *play, const char *main)
{
    for (size_t i = 0; i < assembly->parts.count; i++)
        ((struct part *)assembly->parts.items[i])->code = NULL;
    main = chosen_lines(assembly, main);
    take_used(assembly, play);
    take_used(assembly, main);

    struct text body = {0};
    add_parts(&body, &assembly->parts, false);
    text_add(&body, "\n%s", play);
    add_parts(&body, &assembly->parts, true);
    text_add(&body, "\n");
    add_code(&body, 0, main);
    return arena_adopt(&assembly->draft->arena, text_take(&body));
}

static void add_headers(struct draft *draft, struct text *text, const struct node *recipe,
                        const char *code)
{
    const struct node *headers = node_get(recipe, "headers");
    for (size_t i = 0; i < node_pairs(headers); i++) {
        const char *names = node_value(headers, i)->text;
        if (!*names || uses_any(draft, code, names))
            text_add(text, "#include <%s>\n", node_key(headers, i)->text);
    }
}

const char *assemble(struct draft *draft, json_t *values, const char *play, const char *main)
{
    struct assembly assembly = {draft, all_parts(draft, values), play};
    main = fill_in(&draft->arena, main, from_values, values);
    /* A line that one round lets in may call for more. The count stops a recipe that wavers. */
    for (size_t rounds = assembly.parts.count; rounds--;) {
        const char *code = one_round(&assembly, play, main);
        if (same(code, assembly.so_far))
            break;
        assembly.so_far = code;
    }
    struct text file = {0};
    text_add(&file, "#define _GNU_SOURCE\n");
    add_headers(draft, &file, draft->recipe->common, assembly.so_far);
    add_headers(draft, &file, draft->recipe->own, assembly.so_far);
    text_add(&file, "%s", assembly.so_far);
    return arena_adopt(&draft->arena, text_take(&file));
}
