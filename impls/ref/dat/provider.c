/* What libdat2 calls when it loads and unloads the library: one registration for each IA name. */
#include <stdlib.h>
#include <string.h>

#include "impls/ref/dat/face.h"

#define EXPORTED __attribute__((visibility("default")))

EXPORTED void dat_provider_init(const DAT_PROVIDER_INFO *info, const char *instance_data);
EXPORTED void dat_provider_fini(const DAT_PROVIDER_INFO *info);

static SLIST_HEAD(, provider) providers;

bool is_our_table(const DAT_PROVIDER *table)
{
    const struct provider *provider;

    for (provider = SLIST_FIRST(&providers); provider; provider = SLIST_NEXT(provider, link)) {
        if (table == &provider->table)
            return true;
    }
    return false;
}

static struct provider *find(const char *name, DAT_BOOLEAN is_thread_safe)
{
    struct provider *provider = SLIST_FIRST(&providers);

    while (provider && (provider->info.is_thread_safe != is_thread_safe ||
                        strcmp(provider->info.ia_name, name) != 0))
        provider = SLIST_NEXT(provider, link);
    return provider;
}

/* One name may be registered twice, and only the function tells which entry is being opened. */
static DAT_RETURN open_threadsafe(DAT_NAME_PTR name, DAT_COUNT length, DAT_EVD_HANDLE *evd,
                                  DAT_IA_HANDLE *ia)
{
    LOCKED;

    return ia_open(find(name, DAT_TRUE), length, evd, ia);
}

static DAT_RETURN open_nonthreadsafe(DAT_NAME_PTR name, DAT_COUNT length, DAT_EVD_HANDLE *evd,
                                     DAT_IA_HANDLE *ia)
{
    LOCKED;

    return ia_open(find(name, DAT_FALSE), length, evd, ia);
}

static struct provider *create(const DAT_PROVIDER_INFO *info)
{
    static void (*const installers[])(DAT_PROVIDER *) = {
        object_install, ia_install,        attributes_install,    pz_install,
        evd_install,    cno_install,       lmr_install,           rmr_install,
        ep_install,     connect_install,   service_point_install, dto_install,
        srq_install,    extension_install, unsupported_install,
    };
    struct provider *provider = calloc(1, sizeof(*provider));

    if (!provider)
        return NULL;
    provider->table.device_name = provider->info.ia_name;
    provider->table.ia_open_func = info->is_thread_safe ? open_threadsafe : open_nonthreadsafe;
    for (size_t i = 0; i < sizeof(installers) / sizeof(*installers); i++)
        installers[i](&provider->table);
    SLIST_INSERT_HEAD(&providers, provider, link);
    return provider;
}

static const struct provider *prepare(const DAT_PROVIDER_INFO *info, const char *instance_data)
{
    LOCKED;
    struct provider *provider = find(info->ia_name, info->is_thread_safe);

    if (!provider)
        provider = create(info);
    if (!provider)
        return NULL;
    provider->info = *info;
    free(provider->instance_data);
    provider->instance_data = strdup(instance_data ? instance_data : "");
    return provider->instance_data ? provider : NULL;
}

void dat_provider_init(const DAT_PROVIDER_INFO *info, const char *instance_data)
{
    const struct provider *provider = prepare(info, instance_data);

    if (provider)
        dat_registry_add_provider(&provider->table, info);
}

void dat_provider_fini(const DAT_PROVIDER_INFO *info)
{
    LOCKED;
    const struct provider *provider = find(info->ia_name, info->is_thread_safe);

    if (provider)
        dat_registry_remove_provider(&provider->table, info);
}
