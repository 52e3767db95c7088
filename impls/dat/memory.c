#include "impls/dat/memory.h"

#include <inttypes.h>
#include <string.h>

#include "impls/dat/names.h"
#include "impls/dat/page_lists.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

enum { REMOTE_ACCESS = PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_WRITE | PF_ACCESS_REMOTE_ATOMIC };

DAT_MEM_PRIV_FLAGS privileges_for(unsigned access)
{
    unsigned privileges = 0;
    if (access & PF_ACCESS_LOCAL_READ)
        privileges |= DAT_MEM_PRIV_LOCAL_READ_FLAG;
    if (access & PF_ACCESS_LOCAL_WRITE)
        privileges |= DAT_MEM_PRIV_LOCAL_WRITE_FLAG;
    if (access & PF_ACCESS_REMOTE_READ)
        privileges |= DAT_MEM_PRIV_REMOTE_READ_FLAG;
    if (access & PF_ACCESS_REMOTE_WRITE)
        privileges |= DAT_MEM_PRIV_REMOTE_WRITE_FLAG;
    if (access & PF_ACCESS_REMOTE_ATOMIC)
        privileges |= DAT_IB_MEM_PRIV_REMOTE_ATOMIC;
    return privileges;
}

DAT_LMR_TRIPLET triplet_for(const struct pf_segment *segment)
{
    const struct object *lmr = segment->region;
    return (DAT_LMR_TRIPLET){
        .virtual_address = lmr ? lmr->extent.base + segment->offset : (uintptr_t)segment->address,
        .segment_length = segment->length,
        .lmr_context = lmr ? lmr->extent.lmr_context : 0,
    };
}

/* A cookie is 40 bytes, not a string: this one starts with a NUL and differs only at its end. */
static DAT_LMR_COOKIE shared_memory_id(int64_t number)
{
    DAT_LMR_COOKIE cookie = allocate(DAT_LMR_COOKIE_SIZE);
    memcpy(*cookie + 1, "plugfest", sizeof("plugfest"));
    (*cookie)[DAT_LMR_COOKIE_SIZE - 1] = (char)number;
    return cookie;
}

static DAT_REGION_DESCRIPTION description_for(DAT_MEM_TYPE type, void *memory)
{
    DAT_REGION_DESCRIPTION description = {.for_va = memory};
    if (type == DAT_MEM_TYPE_LMR)
        description.for_lmr_handle = handle_of(object_argument("parent", NULL));
    if (type == DAT_MEM_TYPE_SHARED_VIRTUAL)
        description.for_shared_memory.shared_memory_id =
            shared_memory_id(number_argument("shared_id", NULL, 0));
    return description;
}

static void report_extent(const struct extent *extent)
{
    /* A zero-based LMR may be reported at 0 or where it really lies. */
    DAT_VADDR start = extent->registered_address ? (uintptr_t)extent->memory : extent->base;
    int64_t before = (int64_t)(start - extent->registered_address);
    host->fact_number("bytes_before", before);
    host->fact_number("bytes_after", (int64_t)(extent->registered_size - extent->length) - before);
    host->fact_number("rmr_context", extent->rmr_context);
}

struct pf_status make_lmr(const char *label, struct object *pz, const struct extent *wanted,
                          DAT_VA_TYPE va_type, struct object **lmr)
{
    struct object *ia = object_argument("ia", party.ia);
    DAT_MEM_TYPE type = number_argument("mem_type", memory_type_names, DAT_MEM_TYPE_VIRTUAL);
    DAT_VLEN length = number_argument("length", NULL, (int64_t)wanted->length);
    if (length > wanted->length && !host->owns(wanted->memory, length))
        return checked(pf_harness_error("`length` reaches outside the party's buffers"));
    struct extent extent = *wanted;
    extent.base = va_type == DAT_VA_TYPE_ZB ? 0 : (uintptr_t)extent.memory;

    DAT_LMR_HANDLE handle;
    native_name_next(label);
    struct pf_status status =
        called(DAT(lmr_create, handle_of(ia), type, description_for(type, extent.memory), length,
                   handle_of(pz), extent.privileges, va_type, &handle, &extent.lmr_context,
                   &extent.rmr_context, &extent.registered_size, &extent.registered_address));
    if (!failed(status)) {
        *lmr = object_add(DAT_HANDLE_TYPE_LMR, handle, label);
        (*lmr)->zone = pz;
        (*lmr)->extent = extent;
        report_extent(&extent);
    }
    return checked(status);
}

static size_t bytes_registered(void)
{
    size_t total = 0;
    for (const struct object *object = newest_object(); object; object = object->older)
        if (object->type == DAT_HANDLE_TYPE_LMR && !object->freed)
            total += object->extent.length;
    return total;
}

struct pf_status create_region(const struct pf_region_spec *spec, void **region,
                               struct pf_remote *remote)
{
    DAT_VA_TYPE va_type =
        party.zero_based && (spec->access & REMOTE_ACCESS) ? DAT_VA_TYPE_ZB : DAT_VA_TYPE_VA;
    struct object *lmr = NULL;
    struct pf_status status;
    if (spec->layout == PF_LAYOUT_CONTIGUOUS) {
        struct extent wanted = {.memory = spec->segments[0].address,
                                .length = spec->segments[0].length,
                                .privileges = privileges_for(spec->access)};
        status = make_lmr(NULL, spec->zone, &wanted, va_type, &lmr);
        if (failed(status) && !host->argument("mem_type"))
            status = blame_locked_memory(status, bytes_registered() + wanted.length);
    } else if (spec->layout == PF_LAYOUT_VECTOR) {
        return pf_harness_error("DAT has no vector regions");
    } else {
        status = register_page_list(spec, va_type, &lmr);
    }
    if (!lmr)
        return status;

    *region = lmr;
    *remote = (struct pf_remote){
        .address = lmr->extent.base, .length = lmr->extent.length, .key = lmr->extent.rmr_context};
    sync_regions();
    return status;
}

struct pf_status admit_read(const struct pf_segment *segment, DAT_LMR_TRIPLET *triplet)
{
    struct object *lmr = segment->region;
    if (!party.provider.rdma_write_for_rdma_read_req || !lmr || lmr->freed || !lmr->extent.memory)
        return success();
    unsigned write_privileges = lmr->extent.privileges & DAT_MEM_PRIV_WRITE_FLAG;
    if (write_privileges != DAT_MEM_PRIV_LOCAL_WRITE_FLAG)
        return success();
    if (!lmr->lmr) {
        struct extent wanted = lmr->extent;
        wanted.privileges |= DAT_MEM_PRIV_REMOTE_WRITE_FLAG;
        struct pf_status status = make_lmr(NULL, lmr->zone, &wanted, DAT_VA_TYPE_VA, &lmr->lmr);
        if (!lmr->lmr)
            return status;
    }
    struct pf_segment in_twin = *segment;
    in_twin.region = lmr->lmr;
    *triplet = triplet_for(&in_twin);
    return success();
}

struct pf_status make_rmr(const char *label, struct object *pz, struct object **rmr)
{
    DAT_RMR_HANDLE handle;
    native_name_next(label);
    struct pf_status status = called(DAT(rmr_create, handle_of(pz), &handle));
    if (!failed(status))
        *rmr = object_add(DAT_HANDLE_TYPE_RMR, handle, label);
    return status;
}

struct pf_status create_window(void *zone, void **window)
{
    return make_rmr(NULL, zone, (struct object **)window);
}

void sync_regions(void)
{
    if (!party.provider.lmr_sync_req || party.ia->freed)
        return;
    for (const struct object *lmr = newest_object(); lmr; lmr = lmr->older) {
        if (lmr->type != DAT_HANDLE_TYPE_LMR || lmr->freed || !lmr->extent.length)
            continue;
        DAT_LMR_TRIPLET whole = {lmr->extent.base, lmr->extent.length, lmr->extent.lmr_context};
        called(DAT(lmr_sync_rdma_write, party.ia->handle, &whole, 1));
        called(DAT(lmr_sync_rdma_read, party.ia->handle, &whole, 1));
    }
}

/*
 * A software provider's thread moves the bytes, and the host learns of that only by way of the
 * peer. A call into the provider orders the two threads in a way that a race detector can see.
 */
void sync_memory(void)
{
    DAT_HANDLE_TYPE unused;

    if (!party.ia || party.ia->freed)
        return;
    libdat.get_handle_type(party.ia->handle, &unused);
    sync_regions();
}
