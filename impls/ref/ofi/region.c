#include "impls/ref/ofi/region.h"

#include <stdlib.h>

#define ALL_ACCESS (FI_SEND | FI_RECV | FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE)

enum { CLOSED_REGIONS_KEPT = 1024 };

struct region {
    struct fid_mr fid;
    struct domain *domain;
    struct ref_region *memory;
    uint64_t access;
    struct endpoint *endpoint; /* FI_MR_ENDPOINT */
    LIST_ENTRY(region) link;   /* among that endpoint's */
    bool was_bound;
    STAILQ_ENTRY(region) closed;
};

/* A descriptor is no pointer, so that a stale or made-up one can be refused. */
static void *descriptor_of(uint32_t key)
{
    return (void *)~(uintptr_t)key;
}

static const struct region *find(const struct domain *domain, const void *descriptor)
{
    uint32_t key = ~(uintptr_t)descriptor;
    const struct ref_region *memory = ref_region_find(domain->fabric->engine, domain, key);

    if (descriptor != descriptor_of(key) || !memory || memory->attr.domain != domain)
        return NULL;
    return memory->attr.context;
}

/* Where in the region a buffer starts, if one run of adjacent extents holds it all. */
static bool find_offset(const struct ref_region *memory, struct iovec buffer, uint64_t *offset)
{
    for (size_t first = 0; first < memory->count; first++) {
        const struct ref_extent *extent = &memory->extents[first];
        uintptr_t into = (uintptr_t)buffer.iov_base - (uintptr_t)extent->memory;
        uint64_t run = extent->end - extent->start;

        if (into >= run)
            continue;
        for (size_t i = first + 1;
             i < memory->count && memory->extents[i].memory == extent->memory + run; i++)
            run = memory->extents[i].end - extent->start;
        *offset = extent->start + into;
        if (buffer.iov_len <= run - into)
            return true;
    }
    return false;
}

int region_locate(const struct endpoint *endpoint, const void *descriptor, struct iovec buffer,
                  uint64_t access, struct ref_segment *segment)
{
    const struct region *region = find(endpoint->domain, descriptor);
    uint64_t offset;

    if (!region || region->memory->attr.disabled)
        return -FI_EINVAL;
    if (region->endpoint && region->endpoint != endpoint && region->endpoint->shared != endpoint &&
        region->endpoint != endpoint->parent)
        return -FI_EINVAL;
    if (!(region->access & access) || !find_offset(region->memory, buffer, &offset))
        return -FI_EFAULT;
    segment->address = region->memory->attr.base + offset;
    segment->key = region->memory->attr.key;
    return 0;
}

/* fi_mr(3), fi_close: before 2.2 an endpoint is closed before its regions, from then on after. */
static bool closes_before_endpoint(const struct domain *domain)
{
    return domain->fabric->fid.api_version >= FI_VERSION(2, 2) ||
           domain->fabric->settings.habits & REGIONS_FIRST;
}

static void unbind(struct region *region)
{
    LIST_REMOVE(region, link);
    region->endpoint = NULL;
    region->memory->attr.endpoint = NULL;
    region->memory->attr.disabled = true;
}

int regions_release(struct endpoint *endpoint)
{
    if (!LIST_EMPTY(&endpoint->regions) && closes_before_endpoint(endpoint->domain))
        return -FI_EBUSY;
    while (!LIST_EMPTY(&endpoint->regions))
        unbind(LIST_FIRST(&endpoint->regions));
    return 0;
}

static int bind_region(struct fid *fid, struct fid *other, uint64_t flags)
{
    LOCKED;
    struct region *region = (struct region *)fid;

    if (other && other->fclass == FI_CLASS_CNTR)
        return -FI_ENOSYS;
    if (!other ||
        (other->fclass != FI_CLASS_EP && other->fclass != FI_CLASS_SEP &&
         other->fclass != FI_CLASS_SRX_CTX) ||
        !(region->domain->mr_mode & FI_MR_ENDPOINT) || region->was_bound)
        return -FI_EINVAL;

    struct endpoint *endpoint = endpoint_of(other);

    if (endpoint->domain != region->domain)
        return -FI_EDOMAIN;
    if (flags)
        return -FI_EBADFLAGS;
    /* A shared receive context has no peer. */
    if (is_shared_context(endpoint))
        region->memory->attr.access &= REF_LOCAL_READ | REF_LOCAL_WRITE;
    region->memory->attr.endpoint = endpoint->port ? (void *)endpoint->port : endpoint->stream;
    region->endpoint = endpoint;
    region->was_bound = true;
    LIST_INSERT_HEAD(&endpoint->regions, region, link);
    return 0;
}

static int control_region(struct fid *fid, int command, void *argument)
{
    LOCKED;
    struct region *region = (struct region *)fid;
    struct ref_region_attr *attr = &region->memory->attr;
    const struct fi_mr_raw_attr *raw = argument;

    switch (command) {
    case FI_ENABLE:
        if (region->domain->mr_mode & FI_MR_ENDPOINT && !region->endpoint)
            return -FI_EOPBADSTATE;
        attr->disabled = false;
        return 0;
    case FI_GET_RAW_MR:
        *raw->base_addr = attr->base;
        return key_export(region->domain, attr->key, raw);
    case FI_REFRESH: /* the engine goes through the page tables at every access */
        return 0;
    default:
        return -FI_ENOSYS;
    }
}

void regions_forget_closed(struct domain *domain, size_t kept)
{
    for (; domain->closed_region_count > kept; domain->closed_region_count--) {
        struct region *oldest = STAILQ_FIRST(&domain->closed_regions);

        STAILQ_REMOVE_HEAD(&domain->closed_regions, closed);
        free(oldest);
    }
}

static int refuse_closed(void)
{
    return -FI_EINVAL;
}

static struct fi_ops closed_ops =
    FID_OPS((void *)refuse_closed, (void *)refuse_closed, (void *)refuse_closed);

static int close_region(struct fid *fid)
{
    LOCKED;
    struct region *region = (struct region *)fid;
    struct domain *domain = region->domain;

    if (region->endpoint && !closes_before_endpoint(domain))
        return -FI_EBUSY;
    if (region->endpoint)
        unbind(region);
    if (domain->reports_registrations)
        eq_forget(domain->eq, fid);
    ref_region_deregister(region->memory);
    domain->users--;
    fid->ops = &closed_ops;
    STAILQ_INSERT_TAIL(&domain->closed_regions, region, closed);
    domain->closed_region_count++;
    regions_forget_closed(domain, CLOSED_REGIONS_KEPT);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_region, bind_region, control_region);

static unsigned engine_access(uint64_t access)
{
    const uint64_t both = FI_REMOTE_READ | FI_REMOTE_WRITE;

    return (access & (FI_SEND | FI_WRITE) ? REF_LOCAL_READ : 0) |
           (access & (FI_RECV | FI_READ) ? REF_LOCAL_WRITE : 0) |
           (access & FI_REMOTE_READ ? REF_REMOTE_READ : 0) |
           (access & FI_REMOTE_WRITE ? REF_REMOTE_WRITE : 0) |
           ((access & both) == both ? REF_REMOTE_ATOMIC : 0);
}

static int check(const struct domain *domain, const struct fi_mr_attr *attr, uint64_t flags)
{
    uint64_t length = 0;

    if (flags & ~FI_RMA_PMEM)
        return -FI_EBADFLAGS;
    if (!attr || !attr->mr_iov || attr->iov_count == 0 || attr->iov_count > MAX_REGION_SEGMENTS ||
        attr->access & ~ALL_ACCESS || attr->offset != 0 || attr->auth_key_size != 0)
        return -FI_EINVAL;
    for (size_t i = 0; i < attr->iov_count; i++) {
        const struct iovec *part = &attr->mr_iov[i];

        if (part->iov_len > UINTPTR_MAX - (uintptr_t)part->iov_base ||
            __builtin_add_overflow(length, part->iov_len, &length))
            return -FI_EINVAL;
    }
    if (!(domain->mr_mode & FI_MR_PROV_KEY) && attr->requested_key > UINT32_MAX)
        return -FI_EKEYREJECTED;
    return 0;
}

static int register_memory(struct region *region, const struct fi_mr_attr *attr, uint64_t flags)
{
    int mode = region->domain->mr_mode;
    bool opens =
        region->domain->fabric->settings.habits & READ_GRANTS_WRITE && attr->access & FI_READ;
    struct ref_region_attr wanted = {
        .domain = region->domain,
        .access = engine_access(attr->access) | (opens ? REF_REMOTE_WRITE : 0),
        .base = mode & FI_MR_VIRT_ADDR ? (uintptr_t)attr->mr_iov->iov_base : 0,
        .disabled = mode & FI_MR_ENDPOINT,
        .on_demand = !(mode & FI_MR_ALLOCATED),
        .persistent = flags & FI_RMA_PMEM,
        .key_is_chosen = !(mode & FI_MR_PROV_KEY),
        .key = attr->requested_key,
        .context = region,
    };
    int error = ref_region_register(region->domain->fabric->engine, &wanted, attr->mr_iov,
                                    attr->iov_count, &region->memory);

    return error == -EEXIST ? -FI_ENOKEY : error;
}

static int register_attr(struct fid *fid, const struct fi_mr_attr *attr, uint64_t flags,
                         struct fid_mr **registered)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;
    int error = check(domain, attr, flags);

    if (error)
        return error;

    struct region *region = malloc(sizeof(*region));

    if (!region)
        return -FI_ENOMEM;
    *region = (struct region){.domain = domain, .access = attr->access};
    error = register_memory(region, attr, flags);
    if (error) {
        free(region);
        return error;
    }

    uint32_t key = region->memory->attr.key;

    region->fid = (struct fid_mr){{FI_CLASS_MR, attr->context, &fid_ops},
                                  descriptor_of(key),
                                  domain->mr_mode & FI_MR_RAW ? FI_KEY_NOTAVAIL : key};
    domain->users++;
    *registered = &region->fid;
    if (domain->reports_registrations)
        eq_add_registration(domain->eq, &region->fid.fid);
    return 0;
}

static int register_vector(struct fid *fid, const struct iovec *parts, size_t count,
                           uint64_t access, uint64_t offset, uint64_t key, uint64_t flags,
                           struct fid_mr **registered, void *context)
{
    struct fi_mr_attr attr = {.mr_iov = parts,
                              .iov_count = count,
                              .access = access,
                              .offset = offset,
                              .requested_key = key,
                              .context = context};

    return register_attr(fid, &attr, flags, registered);
}

static int register_buffer(struct fid *fid, const void *buffer, size_t length, uint64_t access,
                           uint64_t offset, uint64_t key, uint64_t flags,
                           struct fid_mr **registered, void *context)
{
    return register_vector(fid, &(struct iovec){(void *)buffer, length}, 1, access, offset, key,
                           flags, registered, context);
}

struct fi_ops_mr registration_ops = {
    .size = sizeof(registration_ops),
    .reg = register_buffer,
    .regv = register_vector,
    .regattr = register_attr,
};
