/*
 * The variables that choose a library. The dynamic linker and libfabric pass over an entry that
 * leads nowhere, and the system's own library would then be tested under the vendor's name.
 */
#include <dlfcn.h>
#include <glob.h>
#include <link.h>

#include "runner/agent/party.h"
#include "util/file.h"

static struct list entries_of(struct arena *arena, const char *option, const char *separators)
{
    return split_words(arena, text_at(party.options, option), separators);
}

/* The linker names an object by the entry that led to it. */
static int lies_in(struct dl_phdr_info *object, size_t size, void *folder)
{
    (void)size;
    size_t length = strlen(folder);
    while (length > 1 && ((const char *)folder)[length - 1] == '/')
        length--;
    return strncmp(object->dlpi_name, folder, length) == 0 && object->dlpi_name[length] == '/';
}

static struct pf_status check_library_path(struct arena *arena)
{
    struct list folders = entries_of(arena, "env.LD_LIBRARY_PATH", ":;");
    /* With these, it may be there for a library that is loaded later, or by another program. */
    bool served = !folders.count || json_object_get(party.options, "lib") ||
                  json_object_get(party.options, "provider") ||
                  json_object_get(party.options, "wrap");
    for (size_t i = 0; i < folders.count; i++) {
        if (!is_folder(folders.items[i]))
            return pf_harness_error("env.LD_LIBRARY_PATH names no folder: %s",
                                    (const char *)folders.items[i]);
        served |= dl_iterate_phdr(lies_in, (void *)folders.items[i]);
    }
    return served ? done
                  : pf_harness_error("no library was loaded from env.LD_LIBRARY_PATH: %s",
                                     text_at(party.options, "env.LD_LIBRARY_PATH"));
}

static struct pf_status check_preloads(struct arena *arena)
{
    struct list libraries = entries_of(arena, "env.LD_PRELOAD", ": ");
    for (size_t i = 0; i < libraries.count; i++) {
        void *handle = dlopen(libraries.items[i], RTLD_LAZY | RTLD_NOLOAD);
        if (!handle)
            return pf_harness_error("env.LD_PRELOAD names what could not be loaded: %s",
                                    (const char *)libraries.items[i]);
        dlclose(handle);
    }
    return done;
}

/* An entry may be "@", which sets the order, or "+" and the file of a preferred provider. */
static struct pf_status check_provider_path(struct arena *arena)
{
    struct list entries = entries_of(arena, "env.FI_PROVIDER_PATH", ":");
    bool named = false;
    bool served = false;
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.items[i];
        entry += *entry == '@';
        if (!*entry)
            continue;
        if (*entry == '+' ? !is_file(entry + 1) : !is_folder(entry))
            return pf_harness_error("env.FI_PROVIDER_PATH names what is not there: %s", entry);
        glob_t found;
        named = true;
        served |= glob(arena_format(arena, "%s/*fi.so", entry), GLOB_NOSORT, NULL, &found) == 0 ||
                  *entry == '+';
        globfree(&found);
    }
    return served || !named ? done
                            : pf_harness_error("env.FI_PROVIDER_PATH holds no *fi.so file: %s",
                                               text_at(party.options, "env.FI_PROVIDER_PATH"));
}

struct pf_status check_search_paths(void)
{
    struct pf_status (*const checks[])(struct arena *) = {check_library_path, check_preloads,
                                                          check_provider_path};
    struct arena arena = {0};
    struct pf_status status = done;
    for (size_t i = 0; i < COUNT_OF(checks) && status.code == PF_SUCCESS; i++)
        status = checks[i](&arena);
    arena_release(&arena);
    return status;
}
