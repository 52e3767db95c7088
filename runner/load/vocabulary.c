#include "runner/load/vocabulary.h"

#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "util/file.h"

/* For an adapter that came without the file, a process of its own loads the module. */
static json_t *ask_module(const char *api)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return NULL;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const char *words[] = {home_program(), "vocabulary", api, NULL};
    pid_t child;
    bool started = posix_spawn(&child, words[0], &actions, NULL, (char **)words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    json_t *json = json_loadfd(ends[0], 0, NULL);
    close(ends[0]);
    if (started)
        waitpid(child, NULL, 0);
    return json;
}

static json_t *read_json(struct reading *reading, const char *path)
{
    json_t *json = json_load_file(path, 0, NULL);
    if (number_at(json, "format") == VOCABULARY_FORMAT)
        return json;
    complain_about(reading, path, "no vocabulary of format %d; 'plugfest vocabulary' writes one",
                   VOCABULARY_FORMAT);
    json_decref(json);
    return NULL;
}

static const char *joined(struct arena *arena, const json_t *words)
{
    struct text text = {0};
    for (size_t i = 0; i < json_array_size(words); i++)
        text_join(&text, " ", "%s", text_of(json_array_get(words, i)));
    return words ? arena_adopt(arena, text_take(&text)) : NULL;
}

static const struct pf_adapter *table_of(struct arena *arena, const json_t *json)
{
    json_t *steps = json_object_get(json, "steps");
    struct pf_native_step *row =
        arena_allocate(arena, (json_object_size(steps) + 1) * sizeof(*row));
    struct list tables = {0};
    list_append(arena, &tables, row);
    list_append(arena, &tables, NULL);
    const char *name;
    json_t *keys;
    json_object_foreach (steps, name, keys)
        *row++ = (struct pf_native_step){arena_format(arena, "%s", name), joined(arena, keys)};

    struct pf_adapter *adapter = arena_allocate(arena, sizeof(*adapter));
    adapter->options = joined(arena, json_object_get(json, "options"));
    adapter->settings = joined(arena, json_object_get(json, "settings"));
    adapter->native_steps = (const struct pf_native_step *const *)tables.items;
    return adapter;
}

static struct api *load_api(struct reading *reading, const char *folder, const char *name)
{
    struct arena *arena = &reading->arena;
    const char *path = arena_format(arena, "%s/adapter-%s.json", folder, name);
    json_t *json = is_file(path) ? read_json(reading, path) : ask_module(name);
    struct api *api = arena_allocate(arena, sizeof(*api));
    *api = (struct api){
        .name = name,
        .adapter = json ? table_of(arena, json) : NULL,
        .faults = home_faults(name, NULL),
        .aliases = joined(arena, json_object_get(json, "aliases")),
        .facts = joined(arena, json_object_get(json, "facts")),
        .statuses = joined(arena, json_object_get(json, "statuses")),
    };
    json_decref(json);
    return api;
}

static int is_adapter(const struct dirent *entry)
{
    return starts_with(entry->d_name, "adapter-") && ends_with(entry->d_name, ".so");
}

/* As for the modules themselves, the first folder that has an API counts. */
struct list vocabulary_load_all(struct reading *reading)
{
    struct arena *arena = &reading->arena;
    struct list folders = home_module_folders(arena);
    struct list apis = {0};
    json_t *seen = json_array();
    for (size_t i = 0; i < folders.count; i++) {
        struct dirent **entries = NULL;
        int count = scandir(folders.items[i], &entries, is_adapter, alphasort);
        for (int j = 0; j < count; j++) {
            const char *rest = entries[j]->d_name + strlen("adapter-");
            const char *name = arena_copy(arena, rest, strlen(rest) - strlen(".so"));
            if (!array_has(seen, name))
                list_append(arena, &apis, load_api(reading, folders.items[i], name));
            array_add_once(seen, name);
            free(entries[j]);
        }
        free(entries);
    }
    json_decref(seen);
    return apis;
}
