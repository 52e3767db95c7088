#include "impls/dat/library.h"

#include <dlfcn.h>
#include <string.h>

#include "impls/dat/status.h"

struct libdat libdat;
const struct pf_host *host;

static const struct {
    const char *name;
    size_t offset;
} symbols[] = {
#define ROW(name) {"dat_" #name, offsetof(struct libdat, name)},
    LIBDAT_CALLS(ROW)
#undef ROW
};

const char *library_file(void)
{
    const char *file = host->option("lib");
    return file ? file : "libdat2.so.2";
}

struct pf_status library_resolve(void *library, struct libdat *calls)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        void *code = dlsym(library, symbols[i].name);
        if (!code)
            return pf_harness_error("%s is no uDAPL 2.0 library: it lacks %s", library_file(),
                                    symbols[i].name);
        memcpy((char *)calls + symbols[i].offset, &code, sizeof(code));
    }
    void *code = dlsym(library, "dats_get_ia_handle");
    memcpy(&calls->provider_ia_handle, &code, sizeof(code));
    return success();
}

struct pf_status library_load(void)
{
    /* Global, since a provider need not be linked to the registry that it calls back. */
    void *library = dlopen(library_file(), RTLD_NOW | RTLD_GLOBAL);
    if (!library)
        return pf_harness_error("%s", dlerror());
    return library_resolve(library, &libdat);
}
