/* What exists on this machine, and what one implementation declares. */
#include <dlfcn.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "runner/agent/party.h"
#include "util/file.h"

/* It goes into the result file as it is, so it is no structure of ours. */
static json_t *description(void)
{
    if (!party.reply.description)
        party.reply.description = json_object();
    return party.reply.description;
}

static json_t *reply_part(const char *key, json_t *(*make)(void))
{
    if (!json_object_get(description(), key))
        json_object_set_new(description(), key, make());
    return json_object_get(description(), key);
}

static void PRINTF_LIKE(1, 2) found(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *impl = vformat_text(format, arguments);
    va_end(arguments);
    array_add_once(reply_part("found", json_array), impl);
    free(impl);
}

static void capability(const char *name)
{
    array_add_once(reply_part("capabilities", json_array), name);
}

static void limit(const char *name, int64_t value)
{
    /* SIZE_MAX, the usual "no limit", arrives as -1. */
    set_number(reply_part("limits", json_object), name, value < 0 ? INT64_MAX : value);
}

static void convention(const char *name, const char *value)
{
    set_text(reply_part("conventions", json_object), name, value);
}

static void loaded(const char *role, const void *code)
{
    Dl_info info;
    if (!dladdr(code, &info) || !info.dli_fname)
        return;
    json_t *file = reply_part(role, json_object);
    char *real = realpath(info.dli_fname, NULL);
    set_text(file, "path", real ? real : info.dli_fname);
    char digest[SHA256_DIGEST_STRING_LENGTH];
    if (party.request.op == OP_DESCRIBE && party.request.digests)
        set_text(file, "digest", SHA256File(info.dli_fname, digest));
    free(real);
}

void offer_describing(struct pf_host *host)
{
    host->found = found;
    host->capability = capability;
    host->limit = limit;
    host->convention = convention;
    host->loaded = loaded;
}

static bool steers_a_provider(const char *entry)
{
    static const char *const prefixes[] = {"FI_",   "DAT_",       "DAPL_",      "PSM2_",
                                           "PSM3_", "SLINGSHOT_", "RDMAV_",     "IBV_",
                                           "MLX4_", "MLX5_",      "LD_PRELOAD="};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (starts_with(entry, prefixes[i]))
            return true;
    }
    return false;
}

static void describe_environment(void)
{
    json_t *environment = reply_part("environment", json_object);
    for (char **entry = environ; *entry; entry++) {
        const char *sign = strchr(*entry, '=');
        if (!sign || !steers_a_provider(*entry))
            continue;
        char *name = printable(*entry, (size_t)(sign - *entry));
        set_text(environment, name, sign + 1);
        free(name);
    }
}

/* Root is usually exempt, but not in most containers, so the kernel is asked. */
static bool locking_stops_at(size_t limit)
{
    void *beyond =
        mmap(NULL, limit + 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_LOCKED, -1, 0);
    if (beyond != MAP_FAILED)
        munmap(beyond, limit + 1);
    return beyond == MAP_FAILED;
}

/* Every thread of the user counts against the one limit; all on the machine is an upper bound. */
static void describe_tight_limits(void)
{
    enum { AMPLE_THREADS = 1024, AMPLE_FILES = 256 };
    struct rlimit limit;
    struct sysinfo system;
    if (getrlimit(RLIMIT_MEMLOCK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY &&
        locking_stops_at(limit.rlim_cur))
        set_number(description(), "locked_memory", (int64_t)limit.rlim_cur);
    if (getrlimit(RLIMIT_NPROC, &limit) == 0 && sysinfo(&system) == 0 &&
        limit.rlim_cur < (rlim_t)system.procs + AMPLE_THREADS)
        set_number(description(), "process_limit", (int64_t)limit.rlim_cur);
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < AMPLE_FILES)
        set_number(description(), "file_limit", (int64_t)limit.rlim_cur);
}

/* Unlike a host's name, this is equal exactly where two sides run under one kernel. */
static void describe_boot(void)
{
    struct text content = {0};
    read_file("/proc/sys/kernel/random/boot_id", 64, &content);
    char *id = text_take(&content);
    id[strcspn(id, "\n")] = '\0';
    if (*id)
        set_text(description(), "boot", id);
    free(id);
}

static void describe_machine(void)
{
    struct utsname system;
    if (uname(&system) == 0) {
        set_text(description(), "host", system.nodename);
        set_text(description(), "kernel", system.release);
        set_text(description(), "machine", system.machine);
    }
    describe_boot();
    if (getenv("PLUGFEST_EMULATED"))
        json_object_set_new(description(), "emulated", json_true());
    limit("page", sysconf(_SC_PAGESIZE));
    describe_tight_limits();
}

/* A case that is known to crash a kernel must not take a machine down unasked. */
static bool is_expendable(void)
{
    return !array_has(json_object_get(description(), "capabilities"), "kernel-driver") ||
           has_word("yes true on", " ", text_at(party.options, "expendable"));
}

static void add_version(const char *file, const char *fact_name)
{
    json_t *entry = reply_part(file, json_object);
    const struct fact *version = fact_named(&(struct report){.facts = party.facts}, fact_name);
    if (version && version->text)
        set_text(entry, "version", version->text);
}

static struct pf_status describe(const struct request *request)
{
    (void)request;
    if (!party.adapter->describe)
        return missing_in_adapter("describe");
    struct pf_status status = party.adapter->describe();
    capability(party.adapter->api);
    if (is_expendable())
        capability("expendable");
    reply_part("conventions", json_object);
    add_version("library", "library_version");
    add_version("provider", "provider_version");
    describe_environment();
    describe_machine();
    return status.code == PF_SUCCESS ? check_search_paths() : status;
}

static struct pf_status discover(const struct request *request)
{
    (void)request;
    if (party.host.name)
        return pf_harness_error("an agent that serves one implementation looks for no others");
    return party.adapter->discover ? party.adapter->discover() : done;
}

const struct request_type describe_requests[] = {
    {OP_DESCRIBE, describe},
    {OP_DISCOVER, discover},
    {0},
};
