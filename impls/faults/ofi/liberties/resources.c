/* Liberties in the sizes of objects, and in the keys of regions. */
#include "impls/faults/common/liberties.h"
#include "impls/faults/ofi/wrap.h"

/* ---- Sizes ---- */

static int open_longer_cq(struct fid_domain *domain, struct fi_cq_attr *attr, struct fid_cq **cq,
                          void *context)
{
    size_t asked = attr->size;

    attr->size = rounded_up(asked);

    int status = next(domain)->domain.cq_open(domain, attr, cq, context);

    attr->size = asked;
    return status;
}

static int open_deeper_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep,
                                void *context)
{
    size_t transmits = info->tx_attr->size, receives = info->rx_attr->size;

    info->tx_attr->size = rounded_up(transmits);
    info->rx_attr->size = rounded_up(receives);

    int status = next(domain)->domain.endpoint(domain, info, ep, context);

    info->tx_attr->size = transmits;
    info->rx_attr->size = receives;
    return status;
}

/* ---- Keys ---- */

static void choose_keys(const struct fi_info *hints, struct fi_info *answer)
{
    answer->domain_attr->mr_mode |= hints->domain_attr->mr_mode & FI_MR_PROV_KEY;
}

static bool is_taken(uint64_t key)
{
    const struct fault_object *region = next_held(PF_KIND_REGION, NULL);

    while (region && region->registration->requested_key != key)
        region = next_held(PF_KIND_REGION, region);
    return region != NULL;
}

static fault_status take_lowest_key(struct fault_registration *registration)
{
    for (registration->requested_key = 1; is_taken(registration->requested_key);)
        registration->requested_key++;
    return real_register(registration);
}

const struct pf_liberty resource_liberties[] = {
    {"sizes-rounded-up", "fi_cq(3), fi_cq_open; fi_endpoint(3), size",
     "Small completion queues and endpoints hold far more than was asked for.",
     HOOKS(OFI_CALLS(.domain = {.cq_open = open_longer_cq, .endpoint = open_deeper_endpoint}))},
    {"keys-reused", "fi_mr(3), FI_MR_PROV_KEY",
     "The provider chooses keys, and takes the lowest that is free: often a closed region's.",
     HOOKS(.ofi_info = choose_keys, .registration = take_lowest_key)},
    {0},
};
