/* Registration, in each mode of fi_mr(3). */
#include "impls/ofi/party.h"

#include <string.h>
#include <sys/uio.h>

/* From 1.20 on, it makes the provider read the list of ranges as descriptors. */
#define MR_DMABUF (1ULL << 40)

static bool has_mr_mode(int mr_mode)
{
    return ofi_party.info->domain_attr->mr_mode & mr_mode;
}

/* Keys far apart, so that a case that changes a few bits of one does not hit another. */
static uint64_t next_key(void)
{
    static uint32_t count;
    size_t size = ofi_party.info->domain_attr->mr_key_size;
    uint32_t key = ++count * 0x1E3779B1U & INT32_MAX;

    return size > 0 && size < sizeof key ? key & ((1U << 8 * size) - 1) : key;
}

/* Fetching atomics both read and write their target: fi_atomic(3). */
static uint64_t native_access(unsigned access)
{
    return (access & PF_ACCESS_LOCAL_READ ? FI_SEND | FI_WRITE : 0) |
           (access & PF_ACCESS_LOCAL_WRITE ? FI_RECV | FI_READ : 0) |
           (access & (PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_ATOMIC) ? FI_REMOTE_READ : 0) |
           (access & (PF_ACCESS_REMOTE_WRITE | PF_ACCESS_REMOTE_ATOMIC) ? FI_REMOTE_WRITE : 0);
}

/* What a case can set on a region. */
struct settings {
    enum { PLAIN_CALL, VECTOR_CALL, ATTRIBUTES_CALL } call;
    uint64_t access;
    uint64_t flags;
    bool raw;
    bool counted;
    bool described;
};

/*
 * On iWARP a read's answer arrives like a write, so FI_READ lets peers write too. A region that
 * must not allow that gets FI_READ through a second one, whose key no peer learns.
 */
struct ofi_sink {
    struct ofi_region region;
    struct pf_region_spec spec;
    struct pf_segment segments[PF_MAX_SEGMENTS];
};

static const struct ofi_name calls[] = {
    {"fi_mr_reg", PLAIN_CALL},
    {"fi_mr_regv", VECTOR_CALL},
    {"fi_mr_regattr", ATTRIBUTES_CALL},
    {0},
};

static struct pf_status read_settings(const struct pf_region_spec *spec, struct settings *settings)
{
    uint64_t call = spec->layout == PF_LAYOUT_VECTOR ? VECTOR_CALL : PLAIN_CALL;

    *settings = (struct settings){
        .access = native_access(spec->access),
        .raw = has_mr_mode(FI_MR_RAW) || ofi_number("raw-key", false),
        .counted = ofi_number("counter", false),
        .described = ofi_number("descriptor", false),
    };
    struct pf_status status = ofi_setting("call", calls, &call);
    settings->call = call;
    if (!ofi_failed(status))
        status = ofi_setting("access", ofi_flags, &settings->access);
    if (!ofi_failed(status))
        status = ofi_setting("flags", ofi_capabilities, &settings->flags);
    if (call != VECTOR_CALL && call != ATTRIBUTES_CALL && spec->segment_count > 1)
        return pf_harness_error("fi_mr_reg takes one range");
    if (settings->flags & MR_DMABUF)
        return pf_harness_error("a region is the party's memory, and no FI_MR_DMABUF");
    if (settings->counted && has_mr_mode(FI_MR_RMA_EVENT))
        settings->flags |= FI_RMA_EVENT;
    return status;
}

static struct pf_status register_memory(const struct pf_region_spec *spec,
                                        const struct settings *settings, struct ofi_region *region)
{
    const struct ofi_zone *zone = spec->zone;
    uint64_t key = spec->has_key ? spec->key : next_key();
    struct iovec parts[PF_MAX_SEGMENTS] = {0};
    size_t length = 0;
    int result;

    for (size_t i = 0; i < spec->segment_count; i++) {
        parts[i] = (struct iovec){spec->segments[i].address, spec->segments[i].length};
        length += parts[i].iov_len;
    }
    if (settings->call == ATTRIBUTES_CALL) {
        union {
            struct fi_mr_attr attributes;
            uint8_t room_to_grow[256];
        } request;

        memset(&request, 0, sizeof request);
        request.attributes.mr_iov = parts;
        request.attributes.iov_count = spec->segment_count;
        request.attributes.access = settings->access;
        request.attributes.requested_key = key;
        result =
            CALL(fi_mr_regattr, zone->domain, &request.attributes, settings->flags, &region->mr);
    } else if (settings->call == VECTOR_CALL) {
        result = CALL(fi_mr_regv, zone->domain, parts, spec->segment_count, settings->access, 0,
                      key, settings->flags, &region->mr, region);
    } else {
        result = CALL(fi_mr_reg, zone->domain, parts[0].iov_base, length, settings->access, 0, key,
                      settings->flags, &region->mr, region);
    }
    return ofi_made(&region->object, result, (struct fid **)&region->mr);
}

static struct pf_status bind_to(struct ofi_region *region, const struct ofi_object *object,
                                uint64_t flags)
{
    return ofi_returned(CALL(fi_mr_bind, region->mr, object->fid, flags));
}

static struct pf_status bind_and_enable(const struct pf_region_spec *spec,
                                        const struct settings *settings, struct ofi_region *region)
{
    const struct ofi_endpoint *endpoint = spec->endpoint;
    bool tied = has_mr_mode(FI_MR_ENDPOINT) && endpoint && ofi_is_open(&endpoint->object);
    struct pf_status status = tied ? bind_to(region, &endpoint->object, 0) : ofi_success();

    if (!ofi_failed(status) && settings->counted)
        status = ofi_open_counter(spec->zone, &region->counter);
    if (!ofi_failed(status) && settings->counted)
        status = bind_to(region, &region->counter->extra.object, FI_REMOTE_WRITE);
    if (ofi_failed(status) || !(tied || (settings->flags & FI_RMA_EVENT)))
        return status;
    return ofi_returned(CALL(fi_mr_enable, region->mr));
}

/* A raw key travels behind its base address, which the peer needs to map it. */
static struct pf_status export_key(const struct ofi_region *region, bool raw,
                                   struct pf_remote *remote)
{
    uint64_t base = 0;
    size_t size = sizeof remote->raw_key - sizeof base;

    if (!raw) {
        remote->key = CALL(fi_mr_key, region->mr);
        ofi_host->fact_number("key", (int64_t)remote->key);
        return ofi_success();
    }
    if (ofi_party.info->domain_attr->mr_key_size > size)
        return pf_harness_error("the adapter carries raw keys of at most %zu bytes", size);
    struct pf_status status = ofi_returned(
        CALL(fi_mr_raw_attr, region->mr, &base, remote->raw_key + sizeof base, &size, 0));
    memcpy(remote->raw_key, &base, sizeof base);
    remote->raw_key_size = sizeof base + size;
    return status;
}

static struct pf_status make_region(const struct pf_region_spec *spec,
                                    const struct settings *settings, struct ofi_region *region)
{
    struct pf_status status = register_memory(spec, settings, region);

    if (ofi_failed(status))
        return status;
    status = bind_and_enable(spec, settings, region);
    if (!ofi_failed(status) && has_mr_mode(FI_MR_MMU_NOTIFY)) {
        status = ofi_returned(CALL(fi_mr_refresh, region->mr, NULL, 0, 0));
    }
    if (ofi_failed(status))
        ofi_close_object(&region->object);
    else if (settings->described || ofi_uses_local_keys(ofi_party.info))
        region->descriptor = CALL(fi_mr_desc, region->mr);
    return status;
}

static void defer_reads(const struct pf_region_spec *spec, struct settings *settings,
                        struct ofi_region *region)
{
    if (ofi_party.info->ep_attr->protocol != FI_PROTO_IWARP ||
        !ofi_uses_local_keys(ofi_party.info) || ofi_host->argument("access") ||
        (settings->access & (FI_READ | FI_REMOTE_WRITE)) != FI_READ)
        return;
    struct ofi_sink *sink = region->sink = ofi_allocate(sizeof *sink);

    settings->access &= ~FI_READ;
    sink->spec = *spec;
    sink->spec.has_key = false;
    sink->spec.segments =
        memcpy(sink->segments, spec->segments, spec->segment_count * sizeof *spec->segments);
}

struct pf_status ofi_admit_read(struct pf_segment *segment)
{
    const struct ofi_region *region = segment->region;
    struct ofi_sink *sink = region ? region->sink : NULL;
    struct pf_status status = ofi_success();

    if (sink && !ofi_is_open(&sink->region.object) && ofi_is_open(&region->object)) {
        const struct settings settings = {
            .call = sink->spec.segment_count > 1 ? VECTOR_CALL : PLAIN_CALL, .access = FI_READ};

        status = make_region(&sink->spec, &settings, &sink->region);
    }
    if (sink && sink->region.object.fid)
        segment->region = &sink->region;
    return status;
}

/* A sink that stays shows when its domain is closed. */
struct pf_status ofi_close_region(struct ofi_region *region)
{
    struct pf_status status = ofi_close_object(&region->object);

    if (!ofi_failed(status) && region->sink && ofi_is_open(&region->sink->region.object))
        ofi_close_object(&region->sink->region.object);
    return status;
}

struct pf_status ofi_create_region(const struct pf_region_spec *spec, void **handle,
                                   struct pf_remote *remote)
{
    struct ofi_region *region = ofi_allocate(sizeof *region);

    *handle = region;
    if (spec->layout != PF_LAYOUT_CONTIGUOUS && spec->layout != PF_LAYOUT_VECTOR)
        return pf_harness_error("libfabric has no physical page lists");
    if (spec->segment_count == 0 || spec->segment_count > PF_MAX_SEGMENTS)
        return pf_harness_error("a region takes from 1 to %d ranges", PF_MAX_SEGMENTS);

    *remote = (struct pf_remote){0};
    if (ofi_uses_virtual_addresses(ofi_party.info))
        remote->address = (uintptr_t)spec->segments[0].address;
    for (size_t i = 0; i < spec->segment_count; i++)
        remote->length += spec->segments[i].length;

    struct settings settings;
    struct pf_status status = read_settings(spec, &settings);
    if (ofi_failed(status))
        return status;
    defer_reads(spec, &settings, region);
    status = make_region(spec, &settings, region);
    /* A provider that has no use for registration need not have it, and is `unregistered`. */
    if (status.code == PF_UNSUPPORTED && !ofi_needs_regions(ofi_party.info))
        return ofi_success();
    return ofi_failed(status) ? status : export_key(region, settings.raw, remote);
}

void *ofi_descriptor(const struct pf_segment *segment)
{
    const struct ofi_region *region = segment->region;

    return region ? region->descriptor : NULL;
}

struct pf_status ofi_remote_key(struct ofi_zone *zone, const struct pf_remote *remote,
                                uint64_t *key)
{
    struct ofi_mapped_key wanted = {zone->mapped_keys};
    uint64_t words[2]; /* the base address, and the start of the key */

    *key = remote->key;
    if (remote->raw_key_size <= sizeof *words)
        return ofi_success();

    /* With a raw key, `key` starts as 0 and so holds just the bits that the case has flipped. */
    memcpy(wanted.raw, remote->raw_key, remote->raw_key_size);
    memcpy(words, wanted.raw, sizeof words);
    words[1] ^= remote->key;
    memcpy(wanted.raw, words, sizeof words);
    for (const struct ofi_mapped_key *known = zone->mapped_keys; known; known = known->next) {
        if (memcmp(known->raw, wanted.raw, sizeof wanted.raw) == 0) {
            *key = known->key;
            return ofi_success();
        }
    }

    struct pf_status status =
        ofi_returned(CALL(fi_mr_map_raw, zone->domain, words[0], wanted.raw + sizeof *words,
                          remote->raw_key_size - sizeof *words, key, 0));
    wanted.key = *key;
    if (!ofi_failed(status))
        zone->mapped_keys = memcpy(ofi_allocate(sizeof wanted), &wanted, sizeof wanted);
    return status;
}

void ofi_return_scratch(const struct pf_segment *segment)
{
    struct ofi_region *region = segment->region;

    if (region)
        region->idle = *segment;
}

struct pf_status ofi_scratch(const struct pf_operation *operation, size_t size,
                             struct pf_segment *segment)
{
    struct ofi_endpoint *endpoint = operation->endpoint;
    struct ofi_pool *pool = operation->pool;
    struct ofi_region **list = pool ? &pool->scratch : &endpoint->scratch;

    for (struct ofi_region *each = *list; each; each = each->next) {
        if (each->idle.address && each->idle.length == size) {
            *segment = each->idle;
            each->idle.address = NULL;
            return ofi_success();
        }
    }
    *segment = (struct pf_segment){.address = ofi_allocate(size), .length = size};
    native_add_buffer(segment->address, size);
    if (!ofi_uses_local_keys(ofi_party.info))
        return ofi_success();

    struct ofi_region *region = ofi_allocate(sizeof *region);
    struct pf_region_spec spec = {
        .zone = pool ? pool->zone : endpoint->spec.zone,
        .endpoint = endpoint,
        .segments = segment,
        .segment_count = 1,
    };
    const struct settings settings = {.access = FI_SEND | FI_RECV | FI_WRITE | FI_READ};

    segment->region = region;
    region->next = *list;
    *list = region;
    return make_region(&spec, &settings, region);
}
