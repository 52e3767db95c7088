/* The entry point that libfabric looks for, the provider's variables, and its lock. */
#include "impls/ref/ofi/provider.h"

#include <pthread.h>
#include <rdma/providers/fi_prov.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/fabric.h"
#include "impls/ref/ofi/info.h"

static void clean_up(void)
{
}

static struct fi_provider provider = {
    .version = FI_VERSION(1, 0),
    .name = PROVIDER_NAME,
    .getinfo = info_get,
    .fabric = fabric_open,
    .cleanup = clean_up,
};

/* libfabric reads the parameter NAME from the variable FI_REF_NAME. */
static const struct demand {
    const char *name;
    uint64_t mode;
    int mr_mode;
} demands[] = {
    {"RX_CQ_DATA", .mode = FI_RX_CQ_DATA},
    {"CONTEXT", .mode = FI_CONTEXT},
    {"CONTEXT2", .mode = FI_CONTEXT2},
    {"MSG_PREFIX", .mode = FI_MSG_PREFIX},
    {"ASYNC_IOV", .mode = FI_ASYNC_IOV},
    {"MR_LOCAL", .mr_mode = FI_MR_LOCAL},
    {"MR_ENDPOINT", .mr_mode = FI_MR_ENDPOINT},
    {"MR_PROV_KEY", .mr_mode = FI_MR_PROV_KEY},
    {"MR_VIRT_ADDR", .mr_mode = FI_MR_VIRT_ADDR},
    {"MR_RAW", .mr_mode = FI_MR_RAW},
    {"MR_ALLOCATED", .mr_mode = FI_MR_ALLOCATED},
    {0},
};

static const struct habit_switch {
    const char *name;
    enum habit habit;
    const char *help;
} habits[] = {
    {"DIRECT_FABRIC", DIRECT_FABRIC, "Offer a fabric without orders and with short sends first"},
    {"TAKES_PREFIX", TAKES_PREFIX, "Demand FI_MSG_PREFIX whenever the hints offer it"},
    {"REGIONS_FIRST", REGIONS_FIRST, "Close regions before their endpoint in any API version"},
    {"NO_WRITEDATA", NO_WRITEDATA, "Refuse writes with CQ data, although cq_data_size is set"},
    {"READ_GRANTS_WRITE", READ_GRANTS_WRITE, "Let peers write to a region that has FI_READ"},
    {"SHORT_COUNTERS", SHORT_COUNTERS, "Count in 31 bits"},
    {"TAGGED_ONLY", TAGGED_ONLY, "Offer no FI_MSG"},
    {0},
};

static int complain(const char *name, const char *expected)
{
    fprintf(stderr, "libref-fi: FI_REF_%s: expected %s\n", name, expected);
    return -FI_EINVAL;
}

static bool read_switch(const char *name, bool preset, int *error)
{
    int value = preset;

    if (fi_param_get_bool(&provider, name, &value) == -FI_EINVAL || value < 0)
        *error = complain(name, "1, 0, on or off");
    return value > 0;
}

static size_t read_size(const char *name, size_t preset, int *error)
{
    char *text, *end;

    if (fi_param_get_str(&provider, name, &text) != 0)
        return preset;

    size_t value = strtoull(text, &end, 10);

    if (*text < '0' || *text > '9' || *end)
        *error = complain(name, "a number of bytes");
    return value;
}

int settings_read(struct settings *settings)
{
    char *address = "", *revision = "2";
    int error = 0;

    *settings = (struct settings){.crc = read_switch("CRC", true, &error)};
    settings->auto_progress = read_switch("AUTO_PROGRESS", false, &error);
    settings->buffered = read_size("BUFFERED", 64 << 20, &error);
    for (const struct demand *demand = demands; demand->name; demand++) {
        if (read_switch(demand->name, false, &error)) {
            settings->mode |= demand->mode;
            settings->mr_mode |= demand->mr_mode;
        }
    }
    for (const struct habit_switch *each = habits; each->name; each++)
        settings->habits |= read_switch(each->name, false, &error) ? each->habit : 0;
    fi_param_get_str(&provider, "ADDR", &address);
    if (*address && !ref_address_parse(&settings->address, address))
        error = complain("ADDR", "a numeric IP address");
    fi_param_get_str(&provider, "MPA", &revision);
    if (strcmp(revision, "1") != 0 && strcmp(revision, "2") != 0)
        error = complain("MPA", "1 or 2");
    settings->mpa_revision = revision[0] - '0';
    return error;
}

__attribute__((visibility("default"))) struct fi_provider *fi_prov_ini(void);

struct fi_provider *fi_prov_ini(void)
{
    /* libfabric passes over a provider that reports an older version than the application's. */
    provider.fi_version = fi_version();
    fi_param_define(&provider, "ADDR", FI_PARAM_STRING,
                    "The local IP address, if the application names none (default: loopback)");
    fi_param_define(&provider, "CRC", FI_PARAM_BOOL, "Ask for MPA's CRC32c (default: on)");
    fi_param_define(&provider, "MPA", FI_PARAM_STRING,
                    "The MPA revision to connect with, 1 or 2 (default: 2)");
    fi_param_define(&provider, "AUTO_PROGRESS", FI_PARAM_BOOL,
                    "Offer FI_PROGRESS_AUTO even if the hints do not ask for it (default: off)");
    fi_param_define(&provider, "BUFFERED", FI_PARAM_STRING,
                    "Bytes of unexpected messages that an rdm endpoint keeps (default: 64 MiB)");
    for (const struct demand *demand = demands; demand->name; demand++)
        fi_param_define(&provider, demand->name, FI_PARAM_BOOL,
                        "Demand and enforce the mode of this name (default: off)");
    for (const struct habit_switch *each = habits; each->name; each++)
        fi_param_define(&provider, each->name, FI_PARAM_BOOL, "%s (default: off)", each->help);
    return &provider;
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int provider_lock(void)
{
    return pthread_mutex_lock(&lock);
}

void provider_unlock(const int *unused)
{
    (void)unused;
    fabrics_run_tasks();
    pthread_mutex_unlock(&lock);
}

ssize_t unsupported(void)
{
    return -FI_ENOSYS;
}

void *unsupported_interface(void)
{
    static struct {
        size_t size;
        void *calls[32];
    } table = {sizeof(table), {[0 ... 31] = UNSUPPORTED}};

    return &table;
}
