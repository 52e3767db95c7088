/*
 * Regions: the tagged buffers of DDP. A region is a key (an STag), a range of addresses that starts
 * at `base`, and the extents of memory behind it. The engine looks a key up anew whenever it moves
 * bytes, so once a region is deregistered or disabled its memory is never touched again.
 *
 * Nothing is pinned: the memory must stay mapped while it is registered.
 */
#ifndef REF_REGION_H
#define REF_REGION_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>
#include <sys/uio.h>

#include "impls/ref/engine/engine.h"

enum ref_access {
    REF_LOCAL_READ = 1 << 0,
    REF_LOCAL_WRITE = 1 << 1,
    REF_REMOTE_READ = 1 << 2,
    REF_REMOTE_WRITE = 1 << 3,
    REF_REMOTE_ATOMIC = 1 << 4,
    REF_REMOTE_INVALIDATE = 1 << 5, /* a Send with Invalidate may disable it */
};

/* Why an access is refused. */
enum ref_violation {
    REF_ALLOWED,
    REF_INVALID_KEY,
    REF_WRONG_DOMAIN,
    REF_NO_RIGHT,
    REF_ADDRESS_WRAPS,
    REF_OUT_OF_BOUNDS,
};

/* A face may change `endpoint` and `disabled` in a registered region at any time. */
struct ref_region_attr {
    const void *domain;   /* any pointer; only endpoints with the same have access */
    const void *endpoint; /* or a group; if not null, only its peers have remote access */
    unsigned access;      /* a set of enum ref_access */
    uint64_t base;        /* the address by which the first byte is known */
    bool disabled;        /* the key is taken, but reaches nothing */
    bool on_demand;       /* the memory need not be mapped until it is accessed */
    bool persistent;      /* writes are synced before a zero-length Read is answered */
    bool key_is_chosen;   /* otherwise the engine picks one: never 0, nor one of */
    uint32_t key;         /* the last four thousand million */
    void *context;        /* the face's */
};

struct ref_extent {
    uint8_t *memory;
    uint64_t start, end; /* offsets into the region */
};

struct ref_region {
    struct ref_region_attr attr;
    uint64_t length;

    /* The rest is the engine's. */
    struct ref_engine *engine;
    LIST_ENTRY(ref_region) bucket, unsynced;
    uint64_t unsynced_start, unsynced_end;
    size_t count;
    struct ref_extent extents[];
};

/*
 * Registers the concatenation of `memory`. Fails with -EEXIST if the domain has the chosen key,
 * -EFAULT if the memory is not mapped as the rights require, and -EINVAL if addresses would wrap.
 */
int ref_region_register(struct ref_engine *engine, const struct ref_region_attr *attr,
                        const struct iovec *memory, size_t count, struct ref_region **registered);

/* Registers the memory behind a range of `whole`; neither region depends on the other. */
int ref_region_register_part(const struct ref_region *whole, uint64_t address, uint64_t length,
                             const struct ref_region_attr *attr, struct ref_region **registered);

void ref_region_deregister(struct ref_region *region);

/* The domain's region with this key, failing that another domain's, or null. */
struct ref_region *ref_region_find(struct ref_engine *engine, const void *domain, uint32_t key);

/* Judges an access to `region`, which may be null, as if it were not disabled. */
enum ref_violation ref_region_check(const struct ref_region *region, const void *domain,
                                    unsigned access, uint64_t address, uint64_t length);

#endif
