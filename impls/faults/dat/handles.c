/* Faults in what an IA, a PZ or an LMR says about itself, and in closing an IA. */
#include "impls/faults/dat/wrap.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static DAT_RETURN type_rsp_as_psp(DAT_HANDLE handle, DAT_HANDLE_TYPE *type)
{
    DAT_RETURN status = next.get_handle_type_func(handle, type);

    if (status == DAT_SUCCESS && *type == DAT_HANDLE_TYPE_RSP)
        *type = DAT_HANDLE_TYPE_PSP;
    return status;
}

static DAT_RETURN set_unless_null(DAT_HANDLE handle, DAT_CONTEXT context)
{
    return context.as_64 ? next.set_consumer_context_func(handle, context) : DAT_SUCCESS;
}

static DAT_RETURN return_errno(DAT_PZ_HANDLE pz)
{
    return next.pz_free_func(pz) == DAT_SUCCESS ? DAT_SUCCESS : (DAT_RETURN)-EBUSY;
}

static DAT_RETURN name_no_ia(DAT_PZ_HANDLE pz, DAT_PZ_PARAM_MASK mask, DAT_PZ_PARAM *param)
{
    DAT_RETURN status = next.pz_query_func(pz, mask, param);

    param->ia_handle = DAT_HANDLE_NULL;
    return status;
}

/* ---- The IA ---- */

static DAT_RETURN name_device(DAT_IA_HANDLE ia, DAT_EVD_HANDLE *async_evd, DAT_IA_ATTR_MASK mask,
                              DAT_IA_ATTR *attr, DAT_PROVIDER_ATTR_MASK provider_mask,
                              DAT_PROVIDER_ATTR *provider)
{
    DAT_RETURN status = next.ia_query_func(ia, async_evd, mask, attr, provider_mask, provider);

    if (attr)
        snprintf(attr->adapter_name, sizeof(attr->adapter_name), "device0");
    return status;
}

static DAT_RETURN report_old_version(DAT_IA_HANDLE ia, DAT_EVD_HANDLE *async_evd,
                                     DAT_IA_ATTR_MASK mask, DAT_IA_ATTR *attr,
                                     DAT_PROVIDER_ATTR_MASK provider_mask,
                                     DAT_PROVIDER_ATTR *provider)
{
    DAT_RETURN status = next.ia_query_func(ia, async_evd, mask, attr, provider_mask, provider);

    /* libdat2 asks for the provider's attributes alone as it closes, and needs the truth. */
    if (attr && provider)
        provider->dapl_version_major = 1;
    return status;
}

static DAT_RETURN align_to_page(DAT_IA_HANDLE ia, DAT_EVD_HANDLE *async_evd, DAT_IA_ATTR_MASK mask,
                                DAT_IA_ATTR *attr, DAT_PROVIDER_ATTR_MASK provider_mask,
                                DAT_PROVIDER_ATTR *provider)
{
    DAT_RETURN status = next.ia_query_func(ia, async_evd, mask, attr, provider_mask, provider);

    if (provider)
        provider->optimal_buffer_alignment = page_size();
    return status;
}

static DAT_RETURN refuse_graceful_close(DAT_IA_HANDLE ia, DAT_CLOSE_FLAGS flags)
{
    return flags == DAT_CLOSE_GRACEFUL_FLAG ? refusal(PF_BUSY) : next.ia_close_func(ia, flags);
}

static DAT_RETURN close_unless_endpoints(DAT_IA_HANDLE ia, DAT_CLOSE_FLAGS flags)
{
    return next_held(PF_KIND_ENDPOINT, NULL) ? refusal(PF_BUSY) : next.ia_close_func(ia, flags);
}

/* ---- LMRs ---- */

static DAT_RETURN query_only_whole(DAT_LMR_HANDLE lmr, DAT_LMR_PARAM_MASK mask,
                                   DAT_LMR_PARAM *param)
{
    DAT_LMR_PARAM unused;

    return next.lmr_query_func(lmr, mask, mask == DAT_LMR_FIELD_ALL ? param : &unused);
}

static DAT_RETURN query_wrong_context(DAT_LMR_HANDLE lmr, DAT_LMR_PARAM_MASK mask,
                                      DAT_LMR_PARAM *param)
{
    DAT_RETURN status = next.lmr_query_func(lmr, mask, param);

    param->lmr_context = ~param->lmr_context;
    return status;
}

static DAT_RETURN sync_one_segment(DAT_IA_HANDLE ia, const DAT_LMR_TRIPLET *segments,
                                   DAT_VLEN count)
{
    return count > 1 ? refusal(PF_INVALID) : next.lmr_sync_rdma_write_func(ia, segments, count);
}

static fault_status report_page_start(struct fault_registration *registration)
{
    fault_status status = real_register(registration);

    registration->extent.address &= ~(page_size() - 1);
    return status;
}

static fault_status always_give_context(struct fault_registration *registration)
{
    fault_status status = real_register(registration);

    if (!registration->extent.key)
        registration->extent.key = registration->local_key;
    return status;
}

static DAT_RETURN create_carelessly(DAT_IA_HANDLE ia, DAT_MEM_TYPE type,
                                    DAT_REGION_DESCRIPTION description, DAT_VLEN length,
                                    DAT_PZ_HANDLE pz, DAT_MEM_PRIV_FLAGS privileges,
                                    DAT_VA_TYPE va_type, DAT_LMR_HANDLE *lmr,
                                    DAT_LMR_CONTEXT *lmr_context, DAT_RMR_CONTEXT *rmr_context,
                                    DAT_VLEN *size, DAT_VADDR *address)
{
    if (!pz)
        return refusal(PF_INVALID);
    if (type > DAT_MEM_TYPE_SHARED_VIRTUAL)
        type = DAT_MEM_TYPE_VIRTUAL;
    if (type == DAT_MEM_TYPE_LMR && object_of(description.for_lmr_handle))
        pz = object_of(description.for_lmr_handle)->zone->handle;
    return next.lmr_create_func(ia, type, description, length, pz, privileges, va_type, lmr,
                                lmr_context, rmr_context, size, address);
}

static DAT_RETURN compare_as_strings(DAT_IA_HANDLE ia, DAT_MEM_TYPE type,
                                     DAT_REGION_DESCRIPTION description, DAT_VLEN length,
                                     DAT_PZ_HANDLE pz, DAT_MEM_PRIV_FLAGS privileges,
                                     DAT_VA_TYPE va_type, DAT_LMR_HANDLE *lmr,
                                     DAT_LMR_CONTEXT *lmr_context, DAT_RMR_CONTEXT *rmr_context,
                                     DAT_VLEN *size, DAT_VADDR *address)
{
    static DAT_SHARED_MEMORY first;
    DAT_SHARED_MEMORY *shared = &description.for_shared_memory;

    if (type == DAT_MEM_TYPE_SHARED_VIRTUAL && !first.shared_memory_id)
        first = *shared;
    if (type == DAT_MEM_TYPE_SHARED_VIRTUAL &&
        strncmp(*first.shared_memory_id, *shared->shared_memory_id, DAT_LMR_COOKIE_SIZE) == 0)
        *shared = first;
    return next.lmr_create_func(ia, type, description, length, pz, privileges, va_type, lmr,
                                lmr_context, rmr_context, size, address);
}

const struct pf_fault handle_faults[] = {
    {"rsp-typed-as-psp", "An RSP's handle has the type of a PSP.",
     HOOKS(DAT_CALLS(.get_handle_type_func = type_rsp_as_psp))},
    {"consumer-context-never-cleared", "Setting a consumer context of NULL keeps the old one.",
     HOOKS(DAT_CALLS(.set_consumer_context_func = set_unless_null))},
    {"errno-as-return-value", "A PZ that is in use gives -EBUSY, not a DAT_RETURN.",
     HOOKS(DAT_CALLS(.pz_free_func = return_errno))},
    {"zone-names-no-ia", "A query of a PZ gives a null IA.",
     HOOKS(DAT_CALLS(.pz_query_func = name_no_ia))},
    {"adapter-named-after-device", "An IA reports its device's name, not the one that was opened.",
     HOOKS(DAT_CALLS(.ia_query_func = name_device))},
    {"api-version-misreported", "A provider that is registered as 2.0 reports 1.0.",
     HOOKS(DAT_CALLS(.ia_query_func = report_old_version))},
    {"alignment-is-a-page", "The optimal alignment is reported as a page.",
     HOOKS(DAT_CALLS(.ia_query_func = align_to_page))},
    {"graceful-close-always-busy", "The async EVD stands in the way of a graceful close.",
     HOOKS(DAT_CALLS(.ia_close_func = refuse_graceful_close))},
    {"abrupt-close-is-graceful", "An abrupt close is refused while an endpoint exists.",
     HOOKS(DAT_CALLS(.ia_close_func = close_unless_endpoints))},
    {"query-needs-full-mask", "A query of an LMR fills nothing unless it asks for everything.",
     HOOKS(DAT_CALLS(.lmr_query_func = query_only_whole))},
    {"query-gives-wrong-context", "A query of an LMR gives another local context than it has.",
     HOOKS(DAT_CALLS(.lmr_query_func = query_wrong_context))},
    {"sync-takes-one-segment", "A sync for RDMA Writes refuses more than one segment.",
     HOOKS(DAT_CALLS(.lmr_sync_rdma_write_func = sync_one_segment))},
    {"extent-starts-at-page", "The registered address is rounded down, and the size not up.",
     HOOKS(.registration = report_page_start)},
    {"rmr-context-always-given", "An LMR without remote privileges has an RMR context too.",
     HOOKS(.registration = always_give_context)},
    {"cookie-is-a-string", "Shared regions whose cookies are equal as strings are taken for one.",
     HOOKS(DAT_CALLS(.lmr_create_func = compare_as_strings))},
    {"registration-arguments-unchecked",
     "An unknown memory type passes for virtual, a layered LMR keeps its parent's PZ, and a null "
     "PZ is a bad parameter.",
     HOOKS(DAT_CALLS(.lmr_create_func = create_carelessly))},
    {0},
};
