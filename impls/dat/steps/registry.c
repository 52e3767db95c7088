/* Steps on the registry, which is libdat2's own and no part of the provider. */
#include "impls/dat/registry.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "impls/dat/conf.h"
#include "impls/dat/steps/steps.h"

/* The library reads its registry once, as it is loaded. A copy of its file loads afresh. */
static struct pf_status load_copy(struct libdat *copy)
{
    enum { MOST_COPIES = 32 };
    static int copies;
    if (++copies > MOST_COPIES)
        return pf_harness_error("a party can read at most %d registries", MOST_COPIES);
    Dl_info original;
    if (!dladdr((const void *)libdat.ia_openv, &original))
        return pf_harness_error("cannot find the file of %s", library_file());
    int from = open(original.dli_fname, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return pf_harness_error("%s: %s", original.dli_fname, strerror(errno));

    /* It stays open: the loader would take a later copy of the same path for this one. */
    int to = memfd_create("libdat2", MFD_CLOEXEC);
    ssize_t sent;
    do
        sent = sendfile(to, from, NULL, 1 << 20);
    while (sent > 0);
    close(from);
    if (sent < 0)
        return pf_harness_error("cannot copy %s", original.dli_fname);

    char path[64];
    snprintf(path, sizeof(path), "/proc/self/fd/%d", to);
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    return library ? library_resolve(library, copy) : pf_harness_error("%s", dlerror());
}

static struct pf_status load_with_lines(const struct pf_value *line, struct libdat *copy)
{
    char text[4096] = "";
    bool absent = strcmp(line->text, "absent") == 0;
    for (size_t length = 0; line && length < sizeof(text); line = line->next)
        length += snprintf(text + length, sizeof(text) - length, "%s\n", line->text);
    if (conf_open_quote(&(struct text){text, strlen(text)}))
        return pf_harness_error("libdat2 cannot read a quote that is not closed");
    if (absent ? setenv("DAT_OVERRIDE", "/dev/null/dat.conf", 1) : registry_override(text) < 0)
        return pf_harness_error("cannot make a DAT registry: %s", strerror(errno));
    return load_copy(copy);
}

static void report_entries(const DAT_PROVIDER_INFO *entries, DAT_COUNT count)
{
    char text[1024] = "";
    size_t length = 0;
    bool lists_own = false;
    for (const DAT_PROVIDER_INFO *entry = entries; entry < entries + count; entry++) {
        lists_own |= strcmp(entry->ia_name, party.entry.ia_name) == 0;
        if (length >= sizeof(text))
            continue;
        char *word = text + length + 1;
        length += snprintf(text + length, sizeof(text) - length, " %s/%u.%u/%s", entry->ia_name,
                           entry->dapl_version_major, entry->dapl_version_minor,
                           entry->is_thread_safe ? "threadsafe" : "nonthreadsafe");
        /* One word for each entry, as in a URL. */
        for (; word < text + sizeof(text) && *word; word++)
            if (*word == ' ')
                *word = '+';
    }
    host->fact("entries", "%s", length ? text + 1 : "none");
    host->fact_number("lists_own", lists_own);
}

static struct pf_status registry_list_providers(void)
{
    static DAT_PROVIDER_INFO entries[MAX_REGISTRY_ENTRIES];
    static const struct name rooms[] = {{"all", MAX_REGISTRY_ENTRIES}, {"none", 0}, {0}};
    DAT_COUNT room = number_argument("it", rooms, 0);
    room = smaller(room, MAX_REGISTRY_ENTRIES);

    struct libdat library = libdat;
    if (host->argument("lines")) {
        struct pf_status status = load_with_lines(host->argument("lines"), &library);
        if (failed(status))
            return status;
    }
    DAT_COUNT count = -1;
    struct pf_status status =
        called(room ? registry_list(&library, entries, room, &count, NATIVE_TRACED)
                    : CALL_AS(NATIVE_TRACED, dat_registry_list_providers,
                              library.registry_list_providers, 0, &count, NULL));
    host->fact_number("count", count);
    if (!failed(status))
        report_entries(entries, smaller(count, room));
    return checked(status);
}

/* The subject is `own`, the entry that the party opened, or else a name. */
static DAT_PROVIDER_INFO subject_entry(void)
{
    DAT_PROVIDER_INFO entry = party.entry;
    if (strcmp(new_label(), "own") != 0)
        snprintf(entry.ia_name, sizeof(entry.ia_name), "%s", new_label());
    return entry;
}

static struct pf_status registry_add_provider(void)
{
    DAT_PROVIDER_INFO entry = subject_entry();
    return called(DAT(registry_add_provider, provider_table(), &entry));
}

static struct pf_status registry_remove_provider(void)
{
    DAT_PROVIDER_INFO entry = subject_entry();
    return called(DAT(registry_remove_provider, provider_table(), &entry));
}

const struct pf_native_step registry_steps[] = {
    {"registry_list_providers", "lines", registry_list_providers},
    {"registry_add_provider", "", registry_add_provider},
    {"registry_remove_provider", "", registry_remove_provider},
    {0},
};
