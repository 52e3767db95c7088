#include "runner/home.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "util/file.h"

static struct {
    struct arena arena;
    char program[PATH_MAX];
    const char *modules;
    const char *providers;
    const char *share;
} home;

void home_find(void)
{
    if (readlink("/proc/self/exe", home.program, sizeof(home.program) - 1) < 0)
        snprintf(home.program, sizeof(home.program), "./plugfest");
    const char *prefix =
        arena_copy(&home.arena, home.program, strrchr(home.program, '/') - home.program);
    if (!is_folder(arena_format(&home.arena, "%s/share/plugfest", prefix)) &&
        ends_with(prefix, "/bin"))
        prefix = arena_copy(&home.arena, prefix, strlen(prefix) - strlen("/bin"));

    home.modules = arena_format(&home.arena, "%s/lib/plugfest", prefix);
    home.providers = arena_format(&home.arena, "%s/providers", home.modules);
    home.share = arena_format(&home.arena, "%s/share/plugfest", prefix);
    /* In a build folder, cases/ is a link into the checkout, which has the rest too. */
    char *real = realpath(arena_format(&home.arena, "%s/cases/..", home.share), NULL);
    if (real)
        home.share = arena_adopt(&home.arena, real);
}

const char *home_program(void)
{
    return home.program;
}

const char *home_share(void)
{
    return home.share;
}

const char *home_providers(void)
{
    return home.providers;
}

struct list home_module_folders(struct arena *arena)
{
    struct list folders = split_words(arena, getenv("PLUGFEST_MODULE_PATH"), ":");
    list_append(arena, &folders, home.modules);
    return folders;
}

/* Each module's table starts with its version. */
static const void *load_table(const char *kind, const char *api, unsigned newest, char **why)
{
    struct arena arena = {0};
    struct list folders = home_module_folders(&arena);

    const unsigned *table = NULL;
    const char *problem = arena_format(&arena, "%s-%s.so was not built", kind, api);
    for (size_t i = 0; i < folders.count && !strchr(api, '/'); i++) {
        const char *path = arena_format(&arena, "%s/%s-%s.so", (char *)folders.items[i], kind, api);
        if (!is_file(path))
            continue;
        void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
        table = module ? dlsym(module, arena_format(&arena, "plugfest_%s", kind)) : NULL;
        if (!table) {
            problem = dlerror();
        } else if (*table == 0 || *table > newest) {
            problem = arena_format(&arena, "%s has version %u; this plugfest knows up to %u", path,
                                   *table, newest);
            table = NULL;
        }
        break;
    }
    if (!table && why)
        *why = copy_text(problem);
    arena_release(&arena);
    return table;
}

const struct pf_adapter *home_adapter(const char *api, char **why)
{
    return load_table("adapter", api, PF_ADAPTER_VERSION, why);
}

const struct pf_faults *home_faults(const char *api, char **why)
{
    return load_table("faults", api, PF_FAULTS_VERSION, why);
}

const struct pf_native_step *native_step_at(const struct pf_adapter *adapter, size_t index)
{
    for (size_t i = 0; adapter && adapter->native_steps && adapter->native_steps[i]; i++) {
        for (const struct pf_native_step *step = adapter->native_steps[i]; step->name; step++) {
            if (index-- == 0)
                return step;
        }
    }
    return NULL;
}

const struct pf_fault *fault_at(const struct pf_faults *faults, size_t index)
{
    for (size_t i = 0; faults && faults->tables[i]; i++) {
        for (const struct pf_fault *fault = faults->tables[i]; fault->name; fault++) {
            if (index-- == 0)
                return fault;
        }
    }
    return NULL;
}

const struct pf_native_step *native_step_named(const struct pf_adapter *adapter, const char *name)
{
    const struct pf_native_step *step = native_step_at(adapter, 0);
    for (size_t i = 1; step && !same_word(step->name, name); i++)
        step = native_step_at(adapter, i);
    return step;
}

const struct pf_fault *fault_named(const struct pf_faults *faults, const char *name)
{
    const struct pf_fault *fault = fault_at(faults, 0);
    for (size_t i = 1; fault && !same(fault->name, name); i++)
        fault = fault_at(faults, i);
    return fault;
}

const struct pf_liberty *liberty_at(const struct pf_faults *faults, size_t index)
{
    for (size_t i = 0; faults && faults->liberties[i]; i++) {
        for (const struct pf_liberty *liberty = faults->liberties[i]; liberty->name; liberty++) {
            if (index-- == 0)
                return liberty;
        }
    }
    return NULL;
}

const struct pf_liberty *liberty_named(const struct pf_faults *faults, const char *name)
{
    const struct pf_liberty *liberty = liberty_at(faults, 0);
    for (size_t i = 1; liberty && !same(liberty->name, name); i++)
        liberty = liberty_at(faults, i);
    return liberty;
}
