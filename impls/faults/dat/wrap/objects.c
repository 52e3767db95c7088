/* The making and freeing of objects, and registration. */
#include "impls/faults/dat/wrap/layer.h"

#include <stdlib.h>
#include <string.h>

struct fault_object *record_of(DAT_HANDLE handle, enum pf_kind kind)
{
    struct fault_object *object = object_of(handle);

    if (!object) {
        object = add_object(kind, handle, NULL);
        object->exists = false; /* not the fault's to free */
    }
    return object;
}

static DAT_RETURN made(DAT_RETURN status, enum pf_kind kind, DAT_HANDLE *handle, DAT_PZ_HANDLE pz)
{
    if (status == DAT_SUCCESS)
        hand_over(add_object(kind, *handle, object_of(pz)));
    return status;
}

static DAT_RETURN pz_create(DAT_IA_HANDLE ia, DAT_PZ_HANDLE *pz)
{
    return made(real.pz_create_func(ia, pz), PF_KIND_ZONE, pz, NULL);
}

static DAT_RETURN evd_create(DAT_IA_HANDLE ia, DAT_COUNT length, DAT_CNO_HANDLE cno,
                             DAT_EVD_FLAGS flags, DAT_EVD_HANDLE *evd)
{
    return made(real.evd_create_func(ia, length, cno, flags, evd),
                flags & DAT_EVD_DTO_FLAG ? PF_KIND_QUEUE : PF_KIND_NATIVE, evd, NULL);
}

static DAT_RETURN srq_create(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_SRQ_ATTR *attr,
                             DAT_SRQ_HANDLE *srq)
{
    return made(real.srq_create_func(ia, pz, attr, srq), PF_KIND_POOL, srq, pz);
}

static DAT_RETURN rmr_create(DAT_PZ_HANDLE pz, DAT_RMR_HANDLE *rmr)
{
    return made(real.rmr_create_func(pz, rmr), PF_KIND_WINDOW, rmr, pz);
}

static void add_endpoint(DAT_EP_HANDLE ep, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE receive,
                         DAT_EVD_HANDLE request, DAT_SRQ_HANDLE srq)
{
    struct fault_object *endpoint = add_object(PF_KIND_ENDPOINT, ep, object_of(pz));

    endpoint->receive_queue = object_of(receive);
    endpoint->transmit_queue = object_of(request);
    endpoint->pool = object_of(srq);
    hand_over(endpoint);
}

static DAT_RETURN ep_create(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE receive,
                            DAT_EVD_HANDLE request, DAT_EVD_HANDLE connect, const DAT_EP_ATTR *attr,
                            DAT_EP_HANDLE *ep)
{
    DAT_RETURN status = real.ep_create_func(ia, pz, receive, request, connect, attr, ep);

    if (status == DAT_SUCCESS)
        add_endpoint(*ep, pz, receive, request, NULL);
    return status;
}

static DAT_RETURN ep_create_with_srq(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE receive,
                                     DAT_EVD_HANDLE request, DAT_EVD_HANDLE connect,
                                     DAT_SRQ_HANDLE srq, const DAT_EP_ATTR *attr, DAT_EP_HANDLE *ep)
{
    DAT_RETURN status =
        real.ep_create_with_srq_func(ia, pz, receive, request, connect, srq, attr, ep);

    if (status == DAT_SUCCESS)
        add_endpoint(*ep, pz, receive, request, srq);
    return status;
}

/* ---- Registration ---- */

static const struct {
    enum pf_access access;
    DAT_MEM_PRIV_FLAGS privilege;
} rights[] = {{PF_ACCESS_LOCAL_READ, DAT_MEM_PRIV_LOCAL_READ_FLAG},
              {PF_ACCESS_LOCAL_WRITE, DAT_MEM_PRIV_LOCAL_WRITE_FLAG},
              {PF_ACCESS_REMOTE_READ, DAT_MEM_PRIV_REMOTE_READ_FLAG},
              {PF_ACCESS_REMOTE_WRITE, DAT_MEM_PRIV_REMOTE_WRITE_FLAG}};

static unsigned access_of(DAT_MEM_PRIV_FLAGS privileges)
{
    unsigned access = 0;

    for (size_t i = 0; i < sizeof(rights) / sizeof(*rights); i++)
        access = with_flag(access, rights[i].access, privileges & rights[i].privilege);
    return access;
}

struct lmr_call {
    DAT_IA_HANDLE ia;
    DAT_MEM_TYPE type;
    DAT_REGION_DESCRIPTION description;
    DAT_MEM_PRIV_FLAGS privileges;
};

fault_status real_register(struct fault_registration *registration)
{
    struct lmr_call call = *(struct lmr_call *)registration->call;
    DAT_LMR_HANDLE lmr;
    DAT_PL_REGISTRATION got = {0};

    for (size_t i = 0; i < sizeof(rights) / sizeof(*rights); i++)
        call.privileges = with_flag(call.privileges, rights[i].privilege,
                                    registration->access & rights[i].access);
    /* A shared segment's description starts with its address too. */
    call.description.for_va = (void *)registration->memory.at[0].address;

    DAT_RETURN status = real.lmr_create_func(
        call.ia, call.type, call.description, registration->memory.at[0].length,
        registration->zone->handle, call.privileges,
        registration->zero_based ? DAT_VA_TYPE_ZB : DAT_VA_TYPE_VA, &lmr, &got.lmr_context,
        &got.rmr_context, &got.registered_size, &got.registered_address);

    if (status != DAT_SUCCESS)
        return status;
    registration->extent =
        (struct fault_range){got.registered_address, got.registered_size, got.rmr_context};
    registration->local_key = got.lmr_context;
    add_region(registration, lmr);
    return 0;
}

static DAT_RETURN lmr_create(DAT_IA_HANDLE ia, DAT_MEM_TYPE type,
                             DAT_REGION_DESCRIPTION description, DAT_VLEN length, DAT_PZ_HANDLE pz,
                             DAT_MEM_PRIV_FLAGS privileges, DAT_VA_TYPE va_type,
                             DAT_LMR_HANDLE *lmr, DAT_LMR_CONTEXT *lmr_context,
                             DAT_RMR_CONTEXT *rmr_context, DAT_VLEN *size, DAT_VADDR *address)
{
    struct fault_registration registration = {
        .zone = object_of(pz),
        .memory = {1, {{.address = (uintptr_t)description.for_va, .length = length}}},
        .access = access_of(privileges),
        .zero_based = va_type == DAT_VA_TYPE_ZB,
        .call = &(struct lmr_call){ia, type, description, privileges}};

    /* The normal form cannot say these. */
    if (type == DAT_MEM_TYPE_LMR || va_type > DAT_VA_TYPE_ZB || !registration.zone || !lmr ||
        !lmr_context)
        return real.lmr_create_func(ia, type, description, length, pz, privileges, va_type, lmr,
                                    lmr_context, rmr_context, size, address);

    DAT_RETURN status = on_register(&registration);

    if (status != DAT_SUCCESS)
        return status;
    *lmr = registration.region->handle;
    *lmr_context = registration.local_key;
    if (rmr_context)
        *rmr_context = registration.extent.key;
    if (size)
        *size = registration.extent.length;
    if (address)
        *address = registration.extent.address;
    return status;
}

/* ---- Page lists ---- */

fault_status real_page_list(struct page_list_call *call)
{
    return real_extension(call->handle, call->op, call->args);
}

static void *copy_list(const void *items, DAT_COUNT count, size_t size)
{
    return items && count > 0 ? memcpy(allocate(count * size), items, count * size) : NULL;
}

static DAT_RETURN on_page_list(struct page_list_call call)
{
    const DAT_PL_LIST own = *call.list;

    if (!hooks->page_list)
        return real_page_list(&call);
    if (own.model == DAT_PL_MODEL_ENTRIES)
        call.list->entries = call.entries = copy_list(own.entries, own.count, sizeof(*own.entries));
    if (own.model == DAT_PL_MODEL_PAGES)
        call.list->pages = call.pages = copy_list(own.pages, own.count, sizeof(*own.pages));

    DAT_RETURN status = hooks->page_list(&call);

    free(call.entries);
    free(call.pages);
    *call.list = own;
    return status;
}

static DAT_RETURN create_from_list(DAT_IA_HANDLE ia, DAT_PL_LMR_CREATE_ARGS *args)
{
    DAT_RETURN status = on_page_list((struct page_list_call){
        ia, DAT_PL_LMR_CREATE_OP, args, &args->list, .registration = &args->registration});
    const DAT_PL_REGISTRATION *got = &args->registration;

    if (status != DAT_SUCCESS)
        return status;

    struct fault_registration registration = {
        .zone = object_of(args->pz_handle),
        .access = access_of(args->privileges),
        .zero_based = args->list.va_type == DAT_VA_TYPE_ZB,
        .extent = {got->registered_address, got->registered_size, got->rmr_context},
        .local_key = got->lmr_context};

    add_region(&registration, args->lmr_handle);
    hand_over(registration.region);
    return status;
}

bool region_extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args, DAT_RETURN *status)
{
    if (op != DAT_PL_LMR_CREATE_OP && op != DAT_PL_FAST_REGISTER_OP)
        return false;

    void *argument = va_arg(args, void *);
    DAT_PL_FAST_REGISTER_ARGS *fast = argument;

    if (!argument)
        *status = real_extension(handle, op, argument);
    else if (op == DAT_PL_LMR_CREATE_OP)
        *status = create_from_list(handle, argument);
    else
        *status = on_page_list((struct page_list_call){handle, op, fast, &fast->list,
                                                       .registration = &fast->registration});
    return true;
}

/* ---- Freeing ---- */

static DAT_RETURN free_as(enum pf_kind kind, DAT_HANDLE handle)
{
    switch (kind) {
    case PF_KIND_ZONE:
        return real.pz_free_func(handle);
    case PF_KIND_POOL:
        return real.srq_free_func(handle);
    case PF_KIND_ENDPOINT:
        return real.ep_free_func(handle);
    case PF_KIND_REGION:
        return real.lmr_free_func(handle);
    case PF_KIND_WINDOW:
        return real.rmr_free_func(handle);
    default:
        return real.evd_free_func(handle);
    }
}

fault_status real_destroy(struct fault_object *object)
{
    DAT_RETURN status = free_as(object->kind, object->handle);

    if (status == DAT_SUCCESS)
        object->exists = false;
    return status;
}

/* A stale handle, or one of another type, is for the provider to judge. */
static DAT_RETURN destroy(enum pf_kind kind, DAT_HANDLE handle)
{
    struct fault_object *object = object_of(handle);

    if (object && object->held && object->kind == kind)
        return on_destroy(object);

    DAT_RETURN status = free_as(kind, handle);

    if (object && status == DAT_SUCCESS)
        object->exists = object->held = false;
    return status;
}

static DAT_RETURN pz_free(DAT_PZ_HANDLE pz)
{
    return destroy(PF_KIND_ZONE, pz);
}

static DAT_RETURN evd_free(DAT_EVD_HANDLE evd)
{
    return destroy(PF_KIND_QUEUE, evd);
}

static DAT_RETURN srq_free(DAT_SRQ_HANDLE srq)
{
    return destroy(PF_KIND_POOL, srq);
}

static DAT_RETURN ep_free(DAT_EP_HANDLE ep)
{
    return destroy(PF_KIND_ENDPOINT, ep);
}

static DAT_RETURN lmr_free(DAT_LMR_HANDLE lmr)
{
    return destroy(PF_KIND_REGION, lmr);
}

static DAT_RETURN rmr_free(DAT_RMR_HANDLE rmr)
{
    return destroy(PF_KIND_WINDOW, rmr);
}

static DAT_RETURN ia_close(DAT_IA_HANDLE ia, DAT_CLOSE_FLAGS flags)
{
    free_leftovers();
    return real.ia_close_func(ia, flags);
}

const DAT_PROVIDER object_calls = {
    .pz_create_func = pz_create,
    .evd_create_func = evd_create,
    .srq_create_func = srq_create,
    .rmr_create_func = rmr_create,
    .ep_create_func = ep_create,
    .ep_create_with_srq_func = ep_create_with_srq,
    .lmr_create_func = lmr_create,
    .pz_free_func = pz_free,
    .evd_free_func = evd_free,
    .srq_free_func = srq_free,
    .ep_free_func = ep_free,
    .lmr_free_func = lmr_free,
    .rmr_free_func = rmr_free,
    .ia_close_func = ia_close,
};
