#include "runner/load/case.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "runner/home.h"
#include "runner/load/parallel.h"
#include "util/file.h"

static void bind_variable(struct arena *arena, struct variant *variant, const char *name,
                          const struct node *value)
{
    struct binding *binding = arena_allocate(arena, sizeof(*binding));
    *binding = (struct binding){name, value};
    list_append(arena, &variant->bindings, binding);
}

static size_t choice_count(const struct node *choices)
{
    return choices->type == NODE_MAP ? node_pairs(choices) : node_length(choices);
}

/* In a list, a choice is one value; in a map, a name for several. */
static const struct node *choice_name(const struct node *choices, size_t index)
{
    return choices->type == NODE_MAP ? node_key(choices, index) : node_item(choices, index);
}

static bool check_choices(struct reading *reading, const struct node *key,
                          const struct node *choices)
{
    size_t problems = reading->problems.count;
    if (!choice_count(choices))
        complain(reading, key, "'%s' has no values", key->text);
    json_t *seen = json_object();
    for (size_t i = 0; i < choice_count(choices); i++) {
        const char *name = node_text(reading, choice_name(choices, i));
        if (name && json_object_get(seen, name))
            complain(reading, choice_name(choices, i), "'%s' has '%s' twice", key->text, name);
        else if (name)
            json_object_set_new(seen, name, json_true());
        if (choices->type == NODE_MAP)
            node_is_map(reading, node_value(choices, i), "a named set of values");
    }
    json_decref(seen);
    return choice_count(choices) && reading->problems.count == problems;
}

static struct variant *make_variant(struct arena *arena, const struct node *vary,
                                    const size_t *picks)
{
    struct variant *variant = arena_allocate(arena, sizeof(*variant));
    struct text name = {0};
    for (size_t i = 0; i < node_pairs(vary); i++) {
        const struct node *choices = node_value(vary, i);
        size_t index = picks[i];
        const struct node *choice = choice_name(choices, index);
        text_join(&name, ",", "%s=%s", node_key(vary, i)->text, choice->text);
        const struct node *values = choices->type == NODE_MAP ? node_value(choices, index) : NULL;
        for (size_t j = 0; j < node_pairs(values); j++)
            bind_variable(arena, variant, node_key(values, j)->text, node_value(values, j));
        bind_variable(arena, variant, node_key(vary, i)->text, choice);
    }
    variant->name = arena_adopt(arena, text_take(&name));
    return variant;
}

/* The last variable changes fastest. False after the last combination. */
static bool next_combination(const struct node *vary, size_t *picks)
{
    for (size_t i = node_pairs(vary); i-- > 0;) {
        if (++picks[i] < choice_count(node_value(vary, i)))
            return true;
        picks[i] = 0;
    }
    return false;
}

/* At most one variable leaves its first value. */
static bool next_single_change(const struct node *vary, size_t *picks)
{
    size_t changed = 0;
    for (size_t i = 0; i < node_pairs(vary); i++)
        changed = picks[i] ? i : changed;
    for (; changed < node_pairs(vary); changed++) {
        if (++picks[changed] < choice_count(node_value(vary, changed)))
            return true;
        picks[changed] = 0;
    }
    return false;
}

static bool read_variants(struct reading *reading, struct case_file *file)
{
    const struct node *vary = node_get(file->root, "vary");
    bool singly = node_flag(reading, node_get(file->root, "one-at-a-time"));
    if (vary && !node_is_map(reading, vary, "'vary'"))
        return false;
    size_t total = 1;
    for (size_t i = 0; i < node_pairs(vary); i++) {
        if (!check_choices(reading, node_key(vary, i), node_value(vary, i)))
            return false;
        size_t count = choice_count(node_value(vary, i));
        total = singly ? total + count - 1 : total * count;
        if (total > MOST_VARIANTS || i >= MOST_VARIABLES) {
            complain(reading, vary, "over the limit of %d variants or %d variables", MOST_VARIANTS,
                     MOST_VARIABLES);
            return false;
        }
    }
    size_t picks[MOST_VARIABLES] = {0};
    do
        list_append(&reading->arena, &file->variants, make_variant(&reading->arena, vary, picks));
    while (singly ? next_single_change(vary, picks) : next_combination(vary, picks));
    return true;
}

bool variant_matches(const struct variant *variant, const char *wanted)
{
    struct arena arena = {0};
    struct list parts = split_words(&arena, wanted, ",");
    bool matches = parts.count || !*variant->name;
    for (size_t i = 0; i < parts.count; i++)
        matches &= has_word(variant->name, ",", parts.items[i]);
    arena_release(&arena);
    return matches;
}

/* Just after the last "/cases/" in an absolute path, or NULL. */
static const char *below_cases(const char *path)
{
    const char *below = NULL;
    for (const char *at = path; (at = strstr(at, "/cases/")); at++)
        below = at + strlen("/cases/");
    return below;
}

/* Outside any cases/ folder, the id is the file's folder and name. */
static void name_case(struct arena *arena, struct case_file *file, const char *real)
{
    const char *start = below_cases(real);
    const char *name = strrchr(real, '/') ? strrchr(real, '/') + 1 : real;
    if (!start) {
        start = name > real + 1 ? name - 1 : name;
        while (start > real && start[-1] != '/')
            start--;
    }
    const char *dot = strrchr(name, '.');
    file->id = arena_adopt(arena, printable(start, dot ? (size_t)(dot - start) : strlen(start)));
    file->area = start == name ? "cases" : arena_copy(arena, file->id, strcspn(file->id, "/"));
}

struct case_file *case_from_node(struct reading *reading, const char *path, const struct node *root)
{
    if (!check_document(
            reading, root,
            "format title about vary one-at-a-time needs addressing parties connect steps catches"))
        return NULL;
    struct case_file *file = arena_allocate(&reading->arena, sizeof(*file));
    const char *title = node_text(reading, node_require(reading, root, "title"));
    *file = (struct case_file){
        .path = root->file,
        .real_path = path,
        .title = title ? title : "",
        .about = node_text(reading, node_get(root, "about")),
        .root = root,
        .catches = node_texts(reading, node_get(root, "catches")),
    };
    name_case(&reading->arena, file, path);
    return read_variants(reading, file) ? file : NULL;
}

struct search {
    struct case_set *set;
    struct reading *reading;
    json_t *numbers; /* by id, positions from 1 */
};

static void note_rule_folder(struct search *search, const char *real)
{
    const char *below = below_cases(real);
    if (!below)
        return;
    struct list *folders = &search->set->rule_folders;
    char *folder = format_text("%.*sspec-refs", (int)(below - real - strlen("cases/")), real);
    char *own = format_text("%s/spec-refs", home_share());
    bool known = same(folder, own);
    for (size_t i = 0; i < folders->count; i++)
        known |= same(folders->items[i], folder);
    if (!known && is_folder(folder))
        list_append(&search->reading->arena, folders,
                    arena_format(&search->reading->arena, "%s", folder));
    free(own);
    free(folder);
}

static void *read_case(struct reading *reading, const void *path, const void *context)
{
    (void)context;
    char digest[DIGEST_SIZE];
    const struct node *root = yaml_read_file(reading, path, digest);
    char *found = realpath(path, NULL);
    struct case_file *file =
        case_from_node(reading, found ? arena_adopt(&reading->arena, found) : path, root);
    if (file)
        memcpy(file->digest, digest, sizeof(digest));
    return file;
}

/* A file that is named twice counts once. */
static const struct case_file *add_case(struct search *search, const struct case_file *file)
{
    if (!file)
        return NULL;
    struct reading *reading = search->reading;
    struct list *cases = &search->set->cases;
    size_t number = (size_t)number_at(search->numbers, file->id);
    if (number) {
        const struct case_file *earlier = cases->items[number - 1];
        if (!same(earlier->digest, file->digest))
            complain_about(reading, file->path, "its id, %s, is also that of %s", file->id,
                           earlier->path);
        return earlier;
    }
    list_append(&reading->arena, cases, file);
    set_number(search->numbers, file->id, (int64_t)cases->count);
    note_rule_folder(search, file->real_path);
    return file;
}

static void load_folder(struct search *search, const char *folder)
{
    struct arena *arena = &search->reading->arena;
    struct list paths = {0};
    if (!find_yaml_files(arena, folder, &paths))
        complain_about(search->reading, folder, "%s", strerror(errno));
    else if (!paths.count)
        complain_about(search->reading, folder, "holds no .yaml file");
    struct case_group *group = arena_allocate(arena, sizeof(*group));
    group->name = folder;
    list_append(arena, &search->set->groups, group);
    struct list files = read_in_parallel(search->reading, &paths, read_case, NULL);
    for (size_t i = 0; i < files.count; i++) {
        const struct case_file *file = add_case(search, files.items[i]);
        if (file)
            list_append(arena, &group->cases, file);
    }
}

/* The path that a name stands for, or NULL. */
static const char *resolve(struct arena *arena, const char *name)
{
    const char *id = starts_with(name, "cases/") ? name + strlen("cases/") : name;
    const char *own =
        arena_format(arena, "%s/cases/%s", home_share(), same(name, "cases") ? "" : id);
    const char *paths[] = {name, own, arena_format(arena, "%s.yaml", own),
                           arena_format(arena, "%s.yml", own)};
    for (size_t i = 0; *name && i < COUNT_OF(paths); i++) {
        if (is_file(paths[i]) || is_folder(paths[i]))
            return paths[i];
    }
    return NULL;
}

bool case_exists(const char *name)
{
    struct arena arena = {0};
    bool exists = resolve(&arena, name) != NULL;
    arena_release(&arena);
    return exists;
}

void cases_load(struct case_set *set, struct reading *reading, const struct list *names)
{
    struct search search = {set, reading, json_object()};
    *set = (struct case_set){0};
    if (!names->count)
        load_folder(&search, arena_format(&reading->arena, "%s/cases", home_share()));
    for (size_t i = 0; i < names->count; i++) {
        const char *path = resolve(&reading->arena, names->items[i]);
        if (!path)
            complain_about(reading, names->items[i], "no such file, folder or case");
        else if (is_folder(path))
            load_folder(&search, path);
        else
            add_case(&search, read_case(reading, path, NULL));
    }
    json_decref(search.numbers);
}
