#include "impls/dat/registry.h"

#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "impls/dat/conf.h"
#include "impls/dat/status.h"
#include "util/file.h"

enum { ASYNC_EVD_LENGTH = 64, LARGEST_REGISTRY = 4 << 20 };

static enum { INSTALLED, NAMED_FILE, BUNDLED } origin;
static struct text installed; /* dat.conf, for messages; empty if it is not used */

int registry_override(const char *text)
{
    int file = memfd_create("dat.conf", MFD_CLOEXEC);
    if (file < 0)
        return -1;
    char path[64];
    snprintf(path, sizeof(path), "/proc/self/fd/%d", file);
    if (dprintf(file, "%s", text) < 0 || setenv("DAT_OVERRIDE", path, 1) != 0) {
        close(file);
        return -1;
    }
    return file;
}

static void put_field(FILE *out, const char *text)
{
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', out);
        fputc(*text, out);
    }
    fputs("\" ", out);
}

/* Only the provider knows whether it is thread safe, so it gets an entry of each kind. */
static char *entries_for(const char *provider)
{
    char from_address[128] = "";
    const char *address = host->option("addr");
    if (!address)
        address = getenv(PF_DEFAULT_ADDRESS_VARIABLE);
    if (address)
        snprintf(from_address, sizeof(from_address), "addr=%s", address);
    const char *instance = host->option("instance") ? host->option("instance") : from_address;

    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    for (int safe = 0; safe <= 1; safe++) {
        put_field(out, host->name);
        fprintf(out, "u2.0 %s default ", safe ? "threadsafe" : "nonthreadsafe");
        put_field(out, provider);
        fputs("provider.2.0 ", out);
        put_field(out, instance);
        fputs("\"\"\n", out);
    }
    fclose(out);
    return text;
}

static struct pf_status load_with_registry(const char *text)
{
    const char *variable = getenv("DAT_OVERRIDE");
    char *previous = variable ? strdup(variable) : NULL;
    int file = text ? registry_override(text) : -1;
    struct pf_status status =
        file < 0 ? pf_harness_error("cannot make a DAT registry: %s", strerror(errno))
                 : library_load();

    /* The library has read the file by now, and the environment goes into every report. */
    if (file >= 0)
        close(file);
    if (previous)
        setenv("DAT_OVERRIDE", previous, 1);
    else
        unsetenv("DAT_OVERRIDE");
    free(previous);
    return status;
}

static struct pf_status load_installed(void)
{
    if (is_file(conf_path()))
        read_file(conf_path(), LARGEST_REGISTRY, &installed);
    int line = conf_open_quote(&installed);
    if (line)
        return pf_harness_error("libdat2 cannot read a quote that is not closed, on line %d of %s",
                                line, conf_path());
    return library_load();
}

static struct pf_status load_with_provider(const char *provider)
{
    char *text = entries_for(provider);
    struct pf_status status = load_with_registry(text);
    free(text);
    if (failed(status))
        return status;

    /* The registry would only say DAT_PROVIDER_NOT_FOUND. This also spares each party the load. */
    void *library = dlopen(provider, RTLD_NOW);
    if (!library)
        return pf_harness_error("%s", dlerror());
    if (!dlsym(library, DAT_PROVIDER_INIT_FUNC_STR))
        return pf_harness_error("%s is no DAT provider: it lacks " DAT_PROVIDER_INIT_FUNC_STR,
                                provider);
    return success();
}

struct pf_status registry_load(void)
{
    if (!host->name)
        return load_installed();

    char path[PATH_MAX];
    const char *provider = host->option("provider");
    if (provider) {
        origin = NAMED_FILE;
        return load_with_provider(realpath(provider, path) ? path : provider);
    }
    snprintf(path, sizeof(path), "%s/libdat-%s.so", host->bundled_providers, host->name);
    if (access(path, F_OK) == 0) {
        origin = BUNDLED;
        return load_with_provider(path);
    }
    if (host->option("instance"))
        return pf_harness_error(
            "instance= needs provider=; an installed provider's is in dat.conf");
    return load_installed();
}

DAT_RETURN registry_list(const struct libdat *library, DAT_PROVIDER_INFO *entries, DAT_COUNT room,
                         DAT_COUNT *count, enum native_manner manner)
{
    DAT_PROVIDER_INFO *list[MAX_REGISTRY_ENTRIES];
    for (DAT_COUNT i = 0; i < room; i++)
        list[i] = &entries[i];
    return CALL_AS(manner, dat_registry_list_providers, library->registry_list_providers, room,
                   count, list);
}

bool registry_may_list(const char *name)
{
    static DAT_PROVIDER_INFO entries[MAX_REGISTRY_ENTRIES];
    DAT_COUNT count = 0;
    bool listed =
        registry_list(&libdat, entries, MAX_REGISTRY_ENTRIES, &count, NATIVE_BARE) != DAT_SUCCESS ||
        count >= MAX_REGISTRY_ENTRIES;
    for (DAT_COUNT i = 0; i < count && !listed; i++)
        listed = strcmp(entries[i].ia_name, name) == 0;
    return listed;
}

/* The entries that a 2.0 consumer can open. */
static const DAT_PROVIDER_INFO *usable_entries(DAT_COUNT *count)
{
    static DAT_PROVIDER_INFO entries[MAX_REGISTRY_ENTRIES];
    DAT_COUNT listed = 0;
    if (registry_list(&libdat, entries, MAX_REGISTRY_ENTRIES, &listed, NATIVE_BARE) != DAT_SUCCESS)
        listed = 0;
    *count = 0;
    for (DAT_COUNT i = 0; i < listed; i++)
        if (entries[i].dapl_version_major == DAT_VERSION_MAJOR)
            entries[(*count)++] = entries[i];
    return entries;
}

static bool find_entry(const char *name, bool thread_safe, DAT_PROVIDER_INFO *entry)
{
    DAT_COUNT count;
    const DAT_PROVIDER_INFO *entries = usable_entries(&count);
    for (DAT_COUNT i = 0; i < count; i++) {
        if (strcmp(entries[i].ia_name, name) == 0 && !entries[i].is_thread_safe == !thread_safe) {
            *entry = entries[i];
            return true;
        }
    }
    return false;
}

struct pf_status open_entry(const DAT_PROVIDER_INFO *entry, DAT_COUNT async_length,
                            DAT_EVD_HANDLE *async_evd, DAT_IA_HANDLE *ia)
{
    return called(DAT(ia_openv, (char *)entry->ia_name, async_length, async_evd, ia,
                      entry->dapl_version_major, entry->dapl_version_minor, entry->is_thread_safe));
}

/* libdat2 closes an IA by the thread safety that it reports, so that must be the entry's. */
static bool fits_entry(DAT_IA_HANDLE ia, const DAT_PROVIDER_INFO *entry)
{
    DAT_PROVIDER_ATTR attributes = {.is_thread_safe = entry->is_thread_safe};
    DAT(ia_query, ia, NULL, 0, NULL, DAT_PROVIDER_FIELD_ALL, &attributes);
    return !attributes.is_thread_safe == !entry->is_thread_safe;
}

static bool is_usable(const char *name)
{
    DAT_PROVIDER_INFO entry;
    return find_entry(name, true, &entry) || find_entry(name, false, &entry);
}

/* The first line of that name; its number is 0 if there is none. */
static struct conf_entry line_named(const char *name)
{
    struct conf_entry entry = {0};
    while (conf_next_entry(&installed, &entry)) {
        if (strcmp(entry.name, name) == 0)
            return entry;
    }
    return (struct conf_entry){0};
}

/* libdat2 drops an entry that it cannot read, and tells only the standard output. */
static struct pf_status no_entry(const char *name, bool safety_chosen)
{
    struct conf_entry entry = line_named(name);
    if (origin == INSTALLED && access(conf_path(), R_OK) != 0)
        return pf_harness_error("the DAT registry %s: %s", conf_path(), strerror(errno));
    if (entry.flaw)
        return pf_harness_error("libdat2 misreads line %d of %.100s, which has %s", entry.line,
                                conf_path(), entry.flaw);
    if (entry.line && !is_usable(name))
        return pf_harness_error(
            "libdat2 offers no entry for line %d of %.70s: it needs all eight fields, u2 and "
            "`default`, and no broken line before it",
            entry.line, conf_path());
    return pf_harness_error(
        "the DAT registry (DAT_OVERRIDE, else /etc/dat.conf) has no default u2 entry \"%s\"%s",
        name, safety_chosen ? " of that thread safety" : "");
}

/* libdat2 may list an entry with a flaw, and then give its provider the wrong words. */
static struct pf_status not_opened(const char *name, struct pf_status status)
{
    struct conf_entry entry = line_named(name);
    if (entry.flaw)
        return pf_harness_error("%.40s, and line %d of %.80s has %s", status.native, entry.line,
                                conf_path(), entry.flaw);
    if (strcmp(status.native, "DAT_PROVIDER_NOT_FOUND") != 0)
        return status;
    return pf_harness_error("DAT_PROVIDER_NOT_FOUND: the entry's library does not load, its device "
                            "is absent, its instance data is wrong, or it registers another name, "
                            "version or thread safety");
}

struct pf_status registry_open(const char *name, DAT_PROVIDER_INFO *entry, DAT_IA_HANDLE *ia,
                               DAT_EVD_HANDLE *async_evd)
{
    const char *chosen = host->option("threadsafe");
    /* A library that nobody has described is tried as Debian's dat_ia_open() would try it. */
    bool safe = chosen ? strcmp(chosen, "yes") == 0 : origin != NAMED_FILE;
    struct pf_status status = no_entry(name, chosen);

    for (int tries = chosen ? 1 : 2; tries > 0; tries--, safe = !safe) {
        if (!find_entry(name, safe, entry))
            continue;
        *async_evd = DAT_HANDLE_NULL;
        status = open_entry(entry, ASYNC_EVD_LENGTH, async_evd, ia);
        bool found = strcmp(status.native, "DAT_PROVIDER_NOT_FOUND") != 0;
        if (failed(status))
            status = not_opened(name, status);
        if (!found)
            continue;
        if (failed(status) || origin == INSTALLED || tries == 1 || fits_entry(*ia, entry))
            break;
        DAT(ia_close, *ia, DAT_CLOSE_ABRUPT_FLAG);
    }
    return status;
}

static void discover_bundled(void)
{
    char pattern[PATH_MAX];
    glob_t files;
    snprintf(pattern, sizeof(pattern), "%s/libdat-*.so", host->bundled_providers);
    if (glob(pattern, 0, NULL, &files) != 0)
        return;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *name = strrchr(files.gl_pathv[i], '/') + strlen("/libdat-");
        host->found("dat:%.*s", (int)(strlen(name) - strlen(".so")), name);
    }
    globfree(&files);
}

/* One is enough to bring up the message, and all the lines of a file may have the same flaw. */
static void discover_misread(void)
{
    for (struct conf_entry entry = {0}; conf_next_entry(&installed, &entry);) {
        if (entry.flaw && !is_usable(entry.name)) {
            host->found("dat:%s", entry.name);
            return;
        }
    }
}

struct pf_status registry_discover(void)
{
    discover_bundled();
    discover_misread();

    /* Distributions list every device that might exist, so only an open tells. */
    DAT_COUNT count;
    const DAT_PROVIDER_INFO *entries = usable_entries(&count);
    bool opens[MAX_REGISTRY_ENTRIES] = {false};
    for (DAT_COUNT i = 0; i < count; i++) {
        bool offered = false;
        for (DAT_COUNT earlier = 0; earlier < i; earlier++)
            offered |= opens[earlier] && strcmp(entries[earlier].ia_name, entries[i].ia_name) == 0;
        DAT_EVD_HANDLE async_evd = DAT_HANDLE_NULL;
        DAT_IA_HANDLE ia;
        if (offered || failed(open_entry(&entries[i], ASYNC_EVD_LENGTH, &async_evd, &ia)))
            continue;
        opens[i] = true;
        host->found("dat:%s", entries[i].ia_name);
        DAT(ia_close, ia, DAT_CLOSE_ABRUPT_FLAG);
    }
    return success();
}
