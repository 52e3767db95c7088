/* Domains: fi_domain(3). */
#include <stdlib.h>

#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/info.h"
#include "impls/ref/ofi/rdm/rdm.h"
#include "impls/ref/ofi/region.h"
#include "impls/ref/ofi/transfer.h"

static int close_domain(struct fid *fid)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;

    if (domain->users > 0)
        return -FI_EBUSY;
    if (domain->eq)
        domain->eq->users--;
    regions_forget_closed(domain, 0);
    TAILQ_REMOVE(&domain->fabric->domains, domain, link);
    domain->fabric->users--;
    free(domain);
    return 0;
}

static int bind_domain(struct fid *fid, struct fid *other, uint64_t flags)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;
    int error = flags & ~OLD_REG_MR ? -FI_EBADFLAGS : eq_bind(&domain->eq, other, domain->fabric);

    if (!error)
        domain->reports_registrations = flags & OLD_REG_MR;
    return error;
}

static int control_domain(struct fid *fid, int command, void *argument)
{
    LOCKED;

    if (command == FI_MAP_RAW_MR)
        return key_map((struct domain *)fid, argument);
    if (command == FI_UNMAP_KEY)
        return key_unmap((struct domain *)fid, *(const uint64_t *)argument);
    return -FI_ENOSYS;
}

static struct fi_ops fid_ops = FID_OPS(close_domain, bind_domain, control_domain);

static struct fi_ops_domain domain_ops = {
    .size = offsetof(struct fi_ops_domain, endpoint2),
    .av_open = vector_open,
    .cq_open = cq_open,
    .endpoint = endpoint_open,
    .scalable_ep = scalable_open,
    .cntr_open = counter_open,
    .poll_open = UNSUPPORTED,
    .stx_ctx = shared_transmits_open,
    .srx_ctx = shared_receives_open,
    .query_atomic = atomic_query,
    .query_collective = UNSUPPORTED,
};

int domain_open(struct fid_fabric *fid, struct fi_info *info, struct fid_domain **opened,
                void *context)
{
    LOCKED;
    struct fabric *fabric = (struct fabric *)fid;
    int error = fabric_admit(fabric, info);

    if (error)
        return error;

    struct domain *domain = malloc(sizeof(*domain));

    if (!domain)
        return -FI_ENOMEM;
    *domain = (struct domain){
        .fid = {{FI_CLASS_DOMAIN, context, &fid_ops}, &domain_ops, &registration_ops},
        .fabric = fabric,
        .type = info_type(info, &fabric->settings),
        .caps = info_capabilities(info, &fabric->settings),
        .family = address_family(info),
        .mode = info_mode(info, &fabric->settings),
        .mr_mode = info_mr_mode(info, &fabric->settings),
        .managed = !info->domain_attr || info->domain_attr->resource_mgmt != FI_RM_DISABLED,
    };
    STAILQ_INIT(&domain->closed_regions);
    TAILQ_INSERT_TAIL(&fabric->domains, domain, link);
    fabric->users++;
    *opened = &domain->fid;
    return 0;
}
