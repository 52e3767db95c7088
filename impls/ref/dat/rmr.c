/* Remote memory regions: windows on an LMR, each binding with a key of its own. */
#include "impls/ref/dat/face.h"

static DAT_RETURN create(DAT_PZ_HANDLE pz_handle, DAT_RMR_HANDLE *created)
{
    LOCKED;
    struct pz *pz = object_find(pz_handle, DAT_HANDLE_TYPE_PZ);

    if (!pz)
        return invalid_handle(DAT_INVALID_HANDLE_PZ);
    if (!created)
        return invalid_argument(2);
    *created = handle_of(memory_create(pz, DAT_HANDLE_TYPE_RMR));
    return *created ? DAT_SUCCESS : out_of_memory();
}

static DAT_RETURN query(DAT_RMR_HANDLE handle, DAT_RMR_PARAM_MASK mask, DAT_RMR_PARAM *param)
{
    LOCKED;
    const struct memory *rmr = object_find(handle, DAT_HANDLE_TYPE_RMR);
    DAT_RETURN status =
        rmr ? check_query(mask, DAT_RMR_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_RMR);

    if (status != DAT_SUCCESS)
        return status;
    *param = (DAT_RMR_PARAM){.ia_handle = ia_consumer_handle(rmr->object.ia),
                             .pz_handle = handle_of(rmr->pz),
                             .rmr_scope = DAT_RMR_SCOPE_PZ};
    if (rmr->current) {
        param->lmr_triplet = rmr->current->triplet;
        param->mem_priv = rmr->current->privileges;
        param->rmr_context = rmr->current->region->attr.key;
        param->va_type = rmr->current->va_type;
    }
    return DAT_SUCCESS;
}

/* dat_rmr_bind(3DAT): a remote right needs the LMR's local one. */
static bool rights_match(DAT_MEM_PRIV_FLAGS window, DAT_MEM_PRIV_FLAGS lmr)
{
    bool writes = window & (DAT_MEM_PRIV_REMOTE_WRITE_FLAG | DAT_IB_MEM_PRIV_REMOTE_ATOMIC);
    bool reads = window & DAT_MEM_PRIV_REMOTE_READ_FLAG;

    return (!writes || lmr & DAT_MEM_PRIV_LOCAL_WRITE_FLAG) &&
           (!reads || lmr & (DAT_MEM_PRIV_LOCAL_READ_FLAG | DAT_MEM_PRIV_LOCAL_WRITE_FLAG));
}

static DAT_RETURN create_window(struct memory *rmr, DAT_LMR_HANDLE lmr_handle,
                                const DAT_LMR_TRIPLET *triplet, DAT_MEM_PRIV_FLAGS privileges,
                                DAT_VA_TYPE va_type, struct registration **window)
{
    struct memory *lmr = object_find_in(rmr->object.ia, lmr_handle, DAT_HANDLE_TYPE_LMR);
    const struct registration *whole = lmr ? memory_latest(lmr) : NULL;

    if (!lmr)
        return invalid_handle(DAT_INVALID_HANDLE_LMR);
    if (!whole)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_LMR_FREE);
    if (triplet->lmr_context != whole->region->attr.key)
        return invalid_argument(3);
    if (lmr->pz != rmr->pz)
        return failure(DAT_PROTECTION_VIOLATION, DAT_NO_SUBTYPE);
    if (!rights_match(privileges, whole->privileges))
        return failure(DAT_PRIVILEGES_VIOLATION, DAT_NO_SUBTYPE);

    struct registration_request request = {
        .whole = whole,
        .address = triplet->virtual_address,
        .length = triplet->segment_length,
        .privileges = privileges,
        .va_type = va_type,
        .virtual_address = triplet->virtual_address,
        .posted = true,
    };
    DAT_RETURN status = registration_create(rmr, &request, window);

    if (status == DAT_SUCCESS) {
        (*window)->triplet = *triplet;
        (*window)->bound_to = lmr;
        object_use(lmr);
    }
    return status;
}

static DAT_RETURN bind_window(DAT_RMR_HANDLE handle, DAT_LMR_HANDLE lmr_handle,
                              const DAT_LMR_TRIPLET *triplet, DAT_MEM_PRIV_FLAGS privileges,
                              DAT_VA_TYPE va_type, DAT_EP_HANDLE ep_handle, DAT_RMR_COOKIE cookie,
                              DAT_COMPLETION_FLAGS flags, DAT_RMR_CONTEXT *context)
{
    LOCKED;
    struct memory *rmr = object_find(handle, DAT_HANDLE_TYPE_RMR);
    struct ep *ep = object_find(ep_handle, DAT_HANDLE_TYPE_EP);
    struct registration *window = NULL;

    if (!rmr || !ep)
        return invalid_handle(rmr ? DAT_INVALID_HANDLE_EP : DAT_INVALID_HANDLE_RMR);
    if (!triplet)
        return invalid_argument(3);
    if (ep->links.pz != rmr->pz)
        return failure(DAT_PROTECTION_VIOLATION, DAT_NO_SUBTYPE);

    DAT_RETURN status = dto_check_request(ep, flags);

    if (status == DAT_SUCCESS && triplet->segment_length > 0)
        status = create_window(rmr, lmr_handle, triplet, privileges, va_type, &window);
    if (status != DAT_SUCCESS)
        return status;
    if (context)
        *context = window ? window->region->attr.key : 0;
    return change_post(ep, rmr, window, DAT_DTO_BIND_MW, cookie, flags);
}

static DAT_RETURN rmr_free(DAT_RMR_HANDLE handle)
{
    LOCKED;
    struct memory *rmr = object_find(handle, DAT_HANDLE_TYPE_RMR);

    if (!rmr)
        return invalid_handle(DAT_INVALID_HANDLE_RMR);
    memory_destroy(&rmr->object);
    return DAT_SUCCESS;
}

void rmr_install(DAT_PROVIDER *table)
{
    table->rmr_create_func = create;
    table->rmr_query_func = query;
    table->rmr_bind_func = bind_window;
    table->rmr_free_func = rmr_free;
}
