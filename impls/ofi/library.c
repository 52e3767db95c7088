#include "impls/ofi/library.h"

#include "impls/ofi/status.h"

#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const struct pf_host *ofi_host;
struct ofi_library ofi_library;

/* Absolute, or empty if the provider is an installed one. */
static char provider_file[PATH_MAX];

/* These symbol versions fix the layout of fi_info, and every library since 1.9 has them. */
static struct pf_status find_symbols(void *library, const char *file)
{
    uint32_t (*version)(void) = dlvsym(library, "fi_version", "FABRIC_1.0");

    ofi_library.getinfo = dlvsym(library, "fi_getinfo", "FABRIC_1.3");
    ofi_library.dupinfo = dlvsym(library, "fi_dupinfo", "FABRIC_1.3");
    ofi_library.freeinfo = dlvsym(library, "fi_freeinfo", "FABRIC_1.3");
    ofi_library.fabric = dlvsym(library, "fi_fabric", "FABRIC_1.1");
    if (!version || !ofi_library.getinfo || !ofi_library.dupinfo || !ofi_library.freeinfo ||
        !ofi_library.fabric)
        return pf_harness_error("%s is no libfabric, or is too old: it lacks the ABI FABRIC_1.3",
                                file);
    ofi_library.version = version();
    return ofi_success();
}

/* libfabric passes over a provider that it cannot load in silence; opening it here says why. */
static struct pf_status open_provider(void)
{
    const char *file = ofi_host->option("provider");
    char bundled[PATH_MAX];

    if (!file && ofi_host->name && ofi_host->bundled_providers) {
        snprintf(bundled, sizeof bundled, "%s/lib%.*s-fi.so", ofi_host->bundled_providers,
                 (int)strcspn(ofi_host->name, ";"), ofi_host->name);
        file = access(bundled, F_OK) == 0 ? bundled : NULL;
    }
    if (!file)
        return ofi_success();
    if (!realpath(file, provider_file))
        return pf_harness_error("provider=%s: %s", file, strerror(errno));

    void *provider = dlopen(provider_file, RTLD_NOW);
    if (!provider)
        return pf_harness_error("cannot load the provider: %s", dlerror());
    ofi_library.provider_code = dlsym(provider, "fi_prov_ini");
    if (!ofi_library.provider_code)
        return pf_harness_error("%s is no libfabric provider: it lacks fi_prov_ini", file);
    return ofi_success();
}

struct pf_status ofi_load_library(void)
{
    const char *file = ofi_host->option("lib") ? ofi_host->option("lib") : "libfabric.so.1";

    /* Else libinfinipath, which some builds link to, turns a crash into an exit and a file. */
    ofi_library.silenced_backtrace = !getenv("IPATH_NO_BACKTRACE");
    setenv("IPATH_NO_BACKTRACE", "1", 0);

    void *library = dlopen(file, RTLD_NOW | RTLD_GLOBAL);
    if (!library)
        return pf_harness_error("cannot load libfabric: %s", dlerror());
    struct pf_status status = find_symbols(library, file);
    return status.code == PF_SUCCESS ? open_provider() : status;
}

/* The first fi_getinfo reads FI_PROVIDER_PATH. With "@", the first provider of a name wins. */
static void register_providers(const char *folder)
{
    const char *before = getenv("FI_PROVIDER_PATH");
    char *saved = before ? strdup(before) : NULL;
    struct fi_info *providers = NULL;
    char path[2 * PATH_MAX];

    if (folder) {
        snprintf(path, sizeof path, "@:%s:%s", folder, saved ? saved + (saved[0] == '@') : "");
        setenv("FI_PROVIDER_PATH", path, 1);
    }
    if (ofi_library.getinfo(ofi_library.version, NULL, NULL, FI_PROV_ATTR_ONLY, NULL, &providers) ==
        0)
        ofi_library.freeinfo(providers);
    if (saved)
        setenv("FI_PROVIDER_PATH", saved, 1);
    else
        unsetenv("FI_PROVIDER_PATH");
    free(saved);
}

/* libfabric loads whole folders, and only files named *fi.so: give the file a folder of its own. */
static struct pf_status register_provider_file(void)
{
    char folder[PATH_MAX];
    char link[PATH_MAX + 32];

    snprintf(folder, sizeof folder, "%s/plugfest-XXXXXX",
             getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(folder))
        return pf_harness_error("cannot make %s: %s", folder, strerror(errno));
    snprintf(link, sizeof link, "%s/libprovider-fi.so", folder);

    struct pf_status status = ofi_success();
    if (symlink(provider_file, link) == 0)
        register_providers(folder);
    else
        status = pf_harness_error("cannot make %s: %s", link, strerror(errno));
    unlink(link);
    rmdir(folder);
    return status;
}

struct pf_status ofi_start_library(void)
{
    static bool started;
    struct pf_status status = ofi_success();

    if (started)
        return status;
    if (provider_file[0])
        status = register_provider_file();
    else
        register_providers(ofi_host->name ? NULL : ofi_host->bundled_providers);
    started = status.code == PF_SUCCESS;
    return status;
}

bool ofi_rdma_device_exists(void)
{
    glob_t devices;
    bool exists = glob("/sys/class/infiniband/*", 0, NULL, &devices) == 0;

    globfree(&devices);
    return exists;
}

static void remove_matches(const char *pattern)
{
    glob_t files;

    if (glob(pattern, 0, NULL, &files) == 0) {
        for (size_t i = 0; i < files.gl_pathc; i++)
            unlink(files.gl_pathv[i]);
    }
    globfree(&files);
}

/*
 * shm names an endpoint's file PID:UID:INDEX, and a stale one breaks that PID's heir. sm2 makes a
 * draft of its table for each address vector. The table itself is the whole host's, so it stays.
 */
void ofi_sweep(pid_t party)
{
    char pattern[64];

    snprintf(pattern, sizeof pattern, "/dev/shm/%d:%u:*", (int)party, (unsigned)getuid());
    remove_matches(pattern);
    snprintf(pattern, sizeof pattern, "/dev/shm/fi_sm2_pid%7d_*", (int)party);
    remove_matches(pattern);
}
