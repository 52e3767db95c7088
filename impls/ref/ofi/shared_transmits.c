/* Shared transmit contexts: fi_endpoint(3). Their endpoints share the places for operations. */
#include <stdlib.h>

#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/info.h"

struct shared_transmits {
    struct fid_stx fid;
    unsigned users;
    struct domain *domain;
    struct places places;
};

static int close_context(struct fid *fid)
{
    LOCKED;
    struct shared_transmits *shared = (struct shared_transmits *)fid;

    if (shared->users > 0)
        return -FI_EBUSY;
    shared->domain->users--;
    free(shared);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_context, UNSUPPORTED, UNSUPPORTED);

int shared_transmits_open(struct fid_domain *fid, struct fi_tx_attr *attr, struct fid_stx **opened,
                          void *context)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;

    if (attr && !info_transmits_are_possible(attr, domain->type, &domain->fabric->settings))
        return -FI_EINVAL;

    struct shared_transmits *shared = malloc(sizeof(*shared));

    if (!shared)
        return -FI_ENOMEM;
    *shared = (struct shared_transmits){
        .fid = {{FI_CLASS_STX_CTX, context, &fid_ops}, unsupported_interface()},
        .domain = domain,
        .places.depth = attr && attr->size ? attr->size : DEFAULT_DEPTH,
    };
    domain->users++;
    *opened = &shared->fid;
    return 0;
}

int shared_transmits_bind(struct endpoint *endpoint, struct fid *other)
{
    struct shared_transmits *shared = (struct shared_transmits *)other;

    if (shared->domain != endpoint->domain)
        return -FI_EDOMAIN;
    if (endpoint->shared_transmits)
        return -FI_EINVAL;
    endpoint->shared_transmits = shared;
    endpoint->transmits.places = &shared->places;
    shared->users++;
    return 0;
}

void shared_transmits_unbind(struct endpoint *endpoint)
{
    if (endpoint->shared_transmits)
        endpoint->shared_transmits->users--;
}
