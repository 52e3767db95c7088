/* Local memory regions. The registered range is exactly the one asked for. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "impls/ref/dat/face.h"

DAT_RETURN lmr_register(struct pz *pz, DAT_MEM_TYPE type,
                        const struct registration_request *request, struct memory **created)
{
    struct memory *lmr = memory_create(pz, DAT_HANDLE_TYPE_LMR);
    struct registration *registration = NULL;

    if (!lmr)
        return out_of_memory();

    DAT_RETURN status = registration_create(lmr, request, &registration);

    if (status != DAT_SUCCESS) {
        memory_destroy(&lmr->object);
        return status;
    }
    lmr->type = type;
    memory_replace(lmr, registration);
    *created = lmr;
    return DAT_SUCCESS;
}

/* Gives the benefit of the doubt where /proc cannot tell. */
static bool is_private_mapping(uintptr_t address)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char *line = NULL, *rest;
    size_t capacity = 0;
    bool is_private = false;

    if (!maps)
        return false;
    /* A line begins "START-END rwxp". */
    while (getline(&line, &capacity, maps) > 0) {
        uintmax_t start = strtoumax(line, &rest, 16), end = strtoumax(rest + 1, &rest, 16);

        if (start <= address && address < end)
            is_private = rest[4] == 'p';
    }
    free(line);
    fclose(maps);
    return is_private;
}

static DAT_RETURN describe_parent(const struct ia *ia, DAT_LMR_HANDLE handle,
                                  struct registration_request *request)
{
    const struct memory *parent = object_find_in(ia, handle, DAT_HANDLE_TYPE_LMR);

    if (!parent)
        return invalid_handle(DAT_INVALID_HANDLE_LMR);
    if (!parent->current)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_LMR_FREE);
    request->whole = parent->current;
    request->address = parent->current->region->attr.base;
    request->length = parent->current->region->length;
    request->virtual_address = parent->current->virtual_address;
    return DAT_SUCCESS;
}

/* `range` has the length, and gets the address. */
static DAT_RETURN describe(const struct ia *ia, DAT_MEM_TYPE type,
                           const DAT_REGION_DESCRIPTION *description, struct iovec *range,
                           struct registration_request *request)
{
    bool shared = type == DAT_MEM_TYPE_SHARED_VIRTUAL;

    if (type == DAT_MEM_TYPE_LMR)
        return describe_parent(ia, description->for_lmr_handle, request);
    if (type != DAT_MEM_TYPE_VIRTUAL && !shared)
        return invalid_argument(2);
    range->iov_base = shared ? description->for_shared_memory.virtual_address : description->for_va;
    if (!range->iov_base || (shared && !description->for_shared_memory.shared_memory_id))
        return invalid_argument(3);
    if (range->iov_len == 0)
        return invalid_argument(4);
    if (shared && is_private_mapping((uintptr_t)range->iov_base))
        return failure(DAT_INVALID_STATE, DAT_NO_SUBTYPE);
    request->list = range;
    request->count = 1;
    request->virtual_address = (uintptr_t)range->iov_base;
    return DAT_SUCCESS;
}

static DAT_RETURN create(DAT_IA_HANDLE ia_handle, DAT_MEM_TYPE type,
                         DAT_REGION_DESCRIPTION description, DAT_VLEN length,
                         DAT_PZ_HANDLE pz_handle, DAT_MEM_PRIV_FLAGS privileges,
                         DAT_VA_TYPE va_type, DAT_LMR_HANDLE *created, DAT_LMR_CONTEXT *lmr_context,
                         DAT_RMR_CONTEXT *rmr_context, DAT_VLEN *size, DAT_VADDR *address)
{
    LOCKED;
    struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);
    struct pz *pz = object_find_in(ia, pz_handle, DAT_HANDLE_TYPE_PZ);
    struct registration_request request = {.privileges = privileges, .va_type = va_type};
    struct iovec range = {.iov_len = length};
    struct memory *lmr = NULL;

    if (!pz)
        return invalid_handle(ia ? DAT_INVALID_HANDLE_PZ : DAT_INVALID_HANDLE_IA);
    if (!created)
        return invalid_argument(8);

    DAT_RETURN status = describe(ia, type, &description, &range, &request);

    if (status == DAT_SUCCESS)
        status = lmr_register(pz, type, &request, &lmr);
    if (!lmr)
        return status;

    DAT_PL_REGISTRATION result = registration_describe(lmr->current);

    lmr->description = description;
    *created = lmr->object.handle;
    /* Programs pass null for the results that they do not want. */
    if (lmr_context)
        *lmr_context = result.lmr_context;
    if (rmr_context)
        *rmr_context = result.rmr_context;
    if (size)
        *size = result.registered_size;
    if (address)
        *address = result.registered_address;
    return DAT_SUCCESS;
}

static DAT_RETURN query(DAT_LMR_HANDLE handle, DAT_LMR_PARAM_MASK mask, DAT_LMR_PARAM *param)
{
    LOCKED;
    const struct memory *lmr = object_find(handle, DAT_HANDLE_TYPE_LMR);
    DAT_RETURN status =
        lmr ? check_query(mask, DAT_LMR_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_LMR);

    if (status != DAT_SUCCESS)
        return status;

    const struct registration *latest = memory_latest(lmr);
    DAT_PL_REGISTRATION result = registration_describe(latest);

    *param = (DAT_LMR_PARAM){
        .ia_handle = ia_consumer_handle(lmr->object.ia),
        .mem_type = lmr->type,
        .region_desc = lmr->description,
        .length = result.registered_size,
        .pz_handle = handle_of(lmr->pz),
        .mem_priv = latest ? latest->privileges : DAT_MEM_PRIV_NONE_FLAG,
        .va_type = latest ? latest->va_type : DAT_VA_TYPE_VA,
        .lmr_context = result.lmr_context,
        .rmr_context = result.rmr_context,
        .registered_size = result.registered_size,
        .registered_address = result.registered_address,
    };
    return DAT_SUCCESS;
}

static DAT_RETURN lmr_free(DAT_LMR_HANDLE handle)
{
    LOCKED;
    struct memory *lmr = object_find(handle, DAT_HANDLE_TYPE_LMR);

    if (!lmr)
        return invalid_handle(DAT_INVALID_HANDLE_LMR);
    if (lmr->object.users > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_LMR_IN_USE);
    memory_destroy(&lmr->object);
    return DAT_SUCCESS;
}

/* The engine writes through the processor's caches, so taking the lock is all the sync needed. */
static DAT_RETURN sync_segments(DAT_IA_HANDLE ia_handle, const DAT_LMR_TRIPLET *segments,
                                DAT_VLEN count)
{
    LOCKED;
    const struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);

    if (!ia)
        return invalid_handle(DAT_INVALID_HANDLE_IA);
    if (count > 0 && !segments)
        return invalid_argument(2);
    for (DAT_VLEN i = 0; i < count; i++) {
        const struct ref_region *region =
            ref_region_find(ia->engine, NULL, segments[i].lmr_context);

        if (segments[i].segment_length > 0 &&
            (!region || ref_region_check(region, region->attr.domain, 0,
                                         segments[i].virtual_address, segments[i].segment_length)))
            return invalid_argument(2);
    }
    return DAT_SUCCESS;
}

void lmr_install(DAT_PROVIDER *table)
{
    table->lmr_create_func = create;
    table->lmr_query_func = query;
    table->lmr_free_func = lmr_free;
    table->lmr_sync_rdma_read_func = sync_segments;
    table->lmr_sync_rdma_write_func = sync_segments;
}
