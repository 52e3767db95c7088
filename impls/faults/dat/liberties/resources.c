/* Liberties in the sizes of objects, and in what queries say of them. */
#include "impls/faults/common/liberties.h"
#include "impls/faults/dat/wrap.h"

#include <string.h>

/* ---- Sizes ---- */

static DAT_COUNT more_than(DAT_COUNT asked)
{
    return asked > 0 ? (DAT_COUNT)rounded_up(asked) : asked;
}

static DAT_RETURN create_longer_evd(DAT_IA_HANDLE ia, DAT_COUNT length, DAT_CNO_HANDLE cno,
                                    DAT_EVD_FLAGS flags, DAT_EVD_HANDLE *evd)
{
    return next.evd_create_func(ia, more_than(length), cno, flags, evd);
}

static DAT_RETURN resize_to_longer(DAT_EVD_HANDLE evd, DAT_COUNT length)
{
    return next.evd_resize_func(evd, more_than(length));
}

static DAT_RETURN create_deeper_pool(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_SRQ_ATTR *attr,
                                     DAT_SRQ_HANDLE *srq)
{
    DAT_SRQ_ATTR deeper = *attr;

    deeper.max_recv_dtos = more_than(attr->max_recv_dtos);
    return next.srq_create_func(ia, pz, &deeper, srq);
}

/* The provider still refuses what it has to. */
static DAT_RETURN never_shrink(DAT_SRQ_HANDLE srq, DAT_COUNT depth)
{
    DAT_SRQ_PARAM before = {0};

    next.srq_query_func(srq, DAT_SRQ_FIELD_ALL, &before);

    DAT_RETURN status = next.srq_resize_func(srq, depth);

    if (status == DAT_SUCCESS && depth < before.max_recv_dtos)
        return next.srq_resize_func(srq, before.max_recv_dtos);
    return status;
}

/* A zero-based region has to start where it was asked to. */
static fault_status register_whole_pages(struct fault_registration *registration)
{
    struct fault_range *memory = registration->memory.at;
    const struct fault_range asked = *memory;
    uint64_t end = page_above(memory->address + memory->length);

    if (memory->length && memory->address && end > memory->address) {
        if (!registration->zero_based)
            memory->address = page_below(memory->address);
        memory->length = end - memory->address;
    }

    fault_status status = real_register(registration);

    if (status == DAT_SUCCESS)
        registration->region->note = memcpy(allocate(sizeof(asked)), &asked, sizeof(asked));
    return status;
}

/* ---- Queries ---- */

static DAT_RETURN query_as_asked(DAT_LMR_HANDLE lmr, DAT_LMR_PARAM_MASK mask, DAT_LMR_PARAM *param)
{
    DAT_RETURN status = next.lmr_query_func(lmr, mask, param);
    const struct fault_object *region = object_of(lmr);
    const struct fault_range *asked = region ? region->note : NULL;

    if (status == DAT_SUCCESS && asked) {
        param->region_desc.for_va = (void *)asked->address;
        param->length = asked->length;
    }
    return status;
}

static DAT_RETURN query_pool_vaguely(DAT_SRQ_HANDLE srq, DAT_SRQ_PARAM_MASK mask,
                                     DAT_SRQ_PARAM *param)
{
    DAT_RETURN status = next.srq_query_func(srq, mask, param);

    if (status == DAT_SUCCESS)
        param->available_dto_count = param->outstanding_dto_count = DAT_VALUE_UNKNOWN;
    return status;
}

static DAT_RETURN query_receives_vaguely(DAT_EP_HANDLE ep, DAT_COUNT *allocated, DAT_COUNT *span)
{
    DAT_RETURN status = next.ep_recv_query_func(ep, allocated, span);

    if (status == DAT_SUCCESS && allocated)
        *allocated = DAT_VALUE_UNKNOWN;
    if (status == DAT_SUCCESS && span)
        *span = DAT_VALUE_UNKNOWN;
    return status;
}

static DAT_RETURN litter_unbound(DAT_RMR_HANDLE rmr, DAT_RMR_PARAM_MASK mask, DAT_RMR_PARAM *param)
{
    DAT_RETURN status = next.rmr_query_func(rmr, mask, param);

    if (status == DAT_SUCCESS && param->lmr_triplet.segment_length == 0) {
        param->lmr_triplet = (DAT_LMR_TRIPLET){RUBBISH, (uint32_t)RUBBISH, (uint32_t)RUBBISH};
        param->mem_priv = DAT_MEM_PRIV_ALL_FLAG;
        param->rmr_context = (uint32_t)RUBBISH;
    }
    return status;
}

const struct pf_liberty resource_liberties[] = {
    {"sizes-rounded-up", "dat_evd_resize(3DAT), PARAMETERS; dat_srq_create(3DAT), DESCRIPTION",
     "Small EVDs and pools hold far more than was asked for.",
     HOOKS(DAT_CALLS(.evd_create_func = create_longer_evd, .evd_resize_func = resize_to_longer,
                     .srq_create_func = create_deeper_pool))},
    {"pool-never-shrinks", "dat_srq_resize(3DAT), USAGE",
     "Making a pool smaller succeeds, and leaves it as it was.",
     HOOKS(DAT_CALLS(.srq_resize_func = never_shrink))},
    {"regions-are-whole-pages", "dat_lmr_create(3DAT), DESCRIPTION",
     "A registration takes in the whole of its first and last pages, and says so.",
     HOOKS(.registration = register_whole_pages, DAT_CALLS(.lmr_query_func = query_as_asked))},
    {"counts-unknown", "dat_srq_query(3DAT), USAGE; dat_ep_recv_query(3DAT), DESCRIPTION",
     "Every count of receives is DAT_VALUE_UNKNOWN.",
     HOOKS(DAT_CALLS(.srq_query_func = query_pool_vaguely,
                     .ep_recv_query_func = query_receives_vaguely))},
    {"rubbish-in-unbound-window", "dat_rmr_query(3DAT), DESCRIPTION",
     "A query of an unbound window gives rubbish for its range, rights and context.",
     HOOKS(DAT_CALLS(.rmr_query_func = litter_unbound))},
    {0},
};
