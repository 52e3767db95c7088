#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

#include "impls/ref/engine/memory.h"
#include "impls/ref/engine/watch.h"

/* Odd, so that the keys repeat only after 2^32; large, so that a key's neighbours are not keys. */
#define KEY_STRIDE 0x9e3779b1U

enum { WRITING = REF_LOCAL_WRITE | REF_REMOTE_WRITE | REF_REMOTE_ATOMIC };

void pieces_add(struct pieces *pieces, void *memory, size_t size)
{
    if (size == 0 || pieces->count == pieces->capacity)
        return;
    pieces->list[pieces->count++] = (struct iovec){memory, size};
    pieces->bytes += size;
}

void pieces_scatter(const struct pieces *pieces, const uint8_t *from)
{
    for (size_t i = 0; i < pieces->count; i++) {
        memcpy(pieces->list[i].iov_base, from, pieces->list[i].iov_len);
        from += pieces->list[i].iov_len;
    }
}

void pieces_gather(const struct pieces *pieces, uint8_t *to)
{
    for (size_t i = 0; i < pieces->count; i++)
        to = mempcpy(to, pieces->list[i].iov_base, pieces->list[i].iov_len);
}

/* The index of the first extent that ends beyond `offset`. */
static size_t extent_at(const struct ref_region *region, uint64_t offset)
{
    size_t low = 0, high = region->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (region->extents[middle].end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void add_range(const struct ref_region *region, uint64_t offset, uint64_t length,
                      struct pieces *pieces)
{
    for (size_t i = extent_at(region, offset); length > 0 && pieces->count < pieces->capacity;
         i++) {
        const struct ref_extent *extent = &region->extents[i];
        uint64_t size = MIN(length, extent->end - offset);

        pieces_add(pieces, extent->memory + (offset - extent->start), size);
        offset += size;
        length -= size;
    }
}

/* Widens a range to start on a page boundary, as madvise() and msync() demand. */
static struct iovec from_page_start(struct iovec range)
{
    size_t into_page = (uintptr_t)range.iov_base % sysconf(_SC_PAGESIZE);

    return (struct iovec){(void *)((uintptr_t)range.iov_base - into_page),
                          range.iov_len + into_page};
}

/*
 * A device would fail to pin such memory; the engine would crash on it later. Only the first page's
 * protection is tried, since trying a page commits it.
 */
static bool is_mapped(struct iovec range, unsigned access)
{
    struct iovec pages = from_page_start(range);

    if (range.iov_len == 0)
        return true;
    if (range.iov_len > UINTPTR_MAX - (uintptr_t)range.iov_base)
        return false;
    if (madvise(pages.iov_base, pages.iov_len, MADV_WILLNEED) < 0 &&
        (errno == ENOMEM || errno == EINVAL))
        return false;
#ifdef MADV_POPULATE_WRITE
    int trial = access & WRITING ? MADV_POPULATE_WRITE : MADV_POPULATE_READ;

    /* With a length of 0, only a kernel that does not know the advice fails. */
    return madvise(pages.iov_base, 1, trial) == 0 || madvise(pages.iov_base, 0, trial) < 0;
#else
    (void)access;
    return true;
#endif
}

static bool wraps(uint64_t address, uint64_t length)
{
    return length > 0 && length - 1 > UINT64_MAX - address;
}

static uint32_t fresh_key(struct ref_engine *engine)
{
    uint32_t key;

    do
        key = ++engine->key_count * KEY_STRIDE;
    while (key == 0 || ref_region_find(engine, NULL, key));
    return key;
}

int ref_region_register(struct ref_engine *engine, const struct ref_region_attr *attr,
                        const struct iovec *memory, size_t count, struct ref_region **registered)
{
    uint32_t key = attr->key_is_chosen ? attr->key : fresh_key(engine);
    struct ref_region *region = ref_region_find(engine, attr->domain, key);

    if (region && region->attr.domain == attr->domain)
        return -EEXIST;
    for (size_t i = 0; i < count && !attr->on_demand; i++) {
        if (!is_mapped(memory[i], attr->access))
            return -EFAULT;
    }
    region = malloc(sizeof(*region) + count * sizeof(*region->extents));
    if (!region)
        return -ENOMEM;
    *region = (struct ref_region){.attr = *attr, .engine = engine};
    region->attr.key = key;
    for (size_t i = 0; i < count; i++) {
        uint64_t start = region->length;

        region->length += memory[i].iov_len;
        if (memory[i].iov_len > 0)
            region->extents[region->count++] =
                (struct ref_extent){memory[i].iov_base, start, region->length};
    }
    if (wraps(attr->base, region->length)) {
        free(region);
        return -EINVAL;
    }
    LIST_INSERT_HEAD(&engine->regions[key % REGION_BUCKETS], region, bucket);
    *registered = region;
    return 0;
}

int ref_region_register_part(const struct ref_region *whole, uint64_t address, uint64_t length,
                             const struct ref_region_attr *attr, struct ref_region **registered)
{
    if (ref_region_check(whole, whole->attr.domain, 0, address, length))
        return -EINVAL;

    struct pieces part = {.list = calloc(whole->count + 1, sizeof(*part.list)),
                          .capacity = whole->count};

    if (!part.list)
        return -ENOMEM;
    add_range(whole, address - whole->attr.base, length, &part);

    int error = ref_region_register(whole->engine, attr, part.list, part.count, registered);

    free(part.list);
    return error;
}

static void note_unsynced(struct ref_region *region, uint64_t offset, uint64_t length)
{
    if (region->unsynced_end == 0) {
        LIST_INSERT_HEAD(&region->engine->unsynced, region, unsynced);
        region->unsynced_start = offset;
    }
    region->unsynced_start = MIN(region->unsynced_start, offset);
    region->unsynced_end = MAX(region->unsynced_end, offset + length);
}

static bool sync_region(struct ref_region *region)
{
    bool synced = true;

    for (uint64_t offset = region->unsynced_start; offset < region->unsynced_end;) {
        struct iovec range = {0};
        struct pieces next = {.list = &range, .capacity = 1};

        add_range(region, offset, region->unsynced_end - offset, &next);
        offset += next.bytes;
        range = from_page_start(range);
        synced &= msync(range.iov_base, range.iov_len, MS_SYNC) == 0;
    }
    LIST_REMOVE(region, unsynced);
    region->unsynced_end = 0;
    return synced;
}

bool memory_sync(struct ref_engine *engine, const void *domain)
{
    bool synced = true;

    for (struct ref_region *region = LIST_FIRST(&engine->unsynced), *next; region; region = next) {
        next = LIST_NEXT(region, unsynced);
        if (region->attr.domain == domain)
            synced &= sync_region(region);
    }
    return synced;
}

void ref_region_deregister(struct ref_region *region)
{
    /* A peer's commit may still be on its way. */
    if (region->unsynced_end > 0)
        sync_region(region);
    LIST_REMOVE(region, bucket);
    free(region);
}

struct ref_region *ref_region_find(struct ref_engine *engine, const void *domain, uint32_t key)
{
    struct ref_region *region, *foreign = NULL;

    LIST_FOREACH (region, &engine->regions[key % REGION_BUCKETS], bucket) {
        if (region->attr.key != key)
            continue;
        if (region->attr.domain == domain)
            return region;
        foreign = region;
    }
    return foreign;
}

/* RFC 5041 7.1 */
enum ref_violation ref_region_check(const struct ref_region *region, const void *domain,
                                    unsigned access, uint64_t address, uint64_t length)
{
    if (!region)
        return REF_INVALID_KEY;
    if (region->attr.domain != domain)
        return REF_WRONG_DOMAIN;
    if ((region->attr.access & access) != access)
        return REF_NO_RIGHT;
    if (wraps(address, length))
        return REF_ADDRESS_WRAPS;
    if (address < region->attr.base || length > region->length ||
        address - region->attr.base > region->length - length)
        return REF_OUT_OF_BOUNDS;
    return REF_ALLOWED;
}

enum ref_violation memory_map(struct ref_engine *engine, const struct access *access,
                              struct pieces *pieces)
{
    struct ref_region *region = ref_region_find(engine, access->domain, access->key);

    if (!region || region->attr.disabled)
        return REF_INVALID_KEY;
    if (access->remote && region->attr.endpoint && region->attr.endpoint != access->remote)
        return REF_WRONG_DOMAIN;

    enum ref_violation violation =
        ref_region_check(region, access->domain, access->right, access->address, access->length);

    if (violation || !pieces || access->length == 0)
        return violation;

    uint64_t offset = access->address - region->attr.base;

    if (region->attr.persistent && access->right & WRITING)
        note_unsynced(region, offset, access->length);
    add_range(region, offset, access->length, pieces);
    return REF_ALLOWED;
}
