/* What an endpoint is bound to, and enabling it: fi_endpoint(3), fi_ep_bind and fi_enable. */
#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/rdm/rdm.h"

static void attach(struct work_queue *queue, struct cq *cq, uint64_t flags)
{
    queue->cq = cq;
    queue->selective = flags & FI_SELECTIVE_COMPLETION;
    cq->users++;
}

static int bind_cq(struct endpoint *endpoint, struct cq *cq, uint64_t flags)
{
    if (cq->domain != endpoint->domain)
        return -FI_EDOMAIN;
    if (flags & ~(FI_TRANSMIT | FI_RECV | FI_SELECTIVE_COMPLETION) ||
        !(flags & (FI_TRANSMIT | FI_RECV)))
        return -FI_EBADFLAGS;
    if ((flags & FI_TRANSMIT && endpoint->transmits.cq) ||
        (flags & FI_RECV && endpoint->receives.cq))
        return -FI_EINVAL;
    if (flags & FI_TRANSMIT)
        attach(&endpoint->transmits, cq, flags);
    if (flags & FI_RECV)
        attach(&endpoint->receives, cq, flags);
    return 0;
}

/* Counting the peer's operations would need FI_RMA_EVENT. */
static int bind_counter(struct endpoint *endpoint, struct counter *counter, uint64_t flags)
{
    if (counter->domain != endpoint->domain)
        return -FI_EDOMAIN;
    if (!flags || flags & ~(FI_SEND | FI_RECV | FI_READ | FI_WRITE))
        return -FI_EBADFLAGS;
    for (int i = 0; i < COUNTED_KINDS; i++) {
        if (flags & counted_flags[i] && endpoint->counters[i])
            return -FI_EINVAL;
    }
    for (int i = 0; i < COUNTED_KINDS; i++) {
        if (flags & counted_flags[i]) {
            endpoint->counters[i] = counter;
            counter->users++;
        }
    }
    return 0;
}

static int bind_shared(struct endpoint *endpoint, struct endpoint *shared)
{
    if (shared->domain != endpoint->domain)
        return -FI_EDOMAIN;
    if (endpoint->shared || !endpoint->matcher != !shared->matcher)
        return -FI_EINVAL;
    endpoint->shared = shared;
    shared->users++;
    if (shared->pool)
        ref_endpoint_share_receives(endpoint->stream, shared->pool);
    return 0;
}

int endpoint_bind(struct fid *fid, struct fid *other, uint64_t flags)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);

    if (!other || is_shared_context(endpoint))
        return -FI_EINVAL;
    if (endpoint->state != DISABLED)
        return -FI_EOPBADSTATE;
    switch (other->fclass) {
    case FI_CLASS_CQ:
        return bind_cq(endpoint, (struct cq *)other, flags);
    case FI_CLASS_CNTR:
        return bind_counter(endpoint, (struct counter *)other, flags);
    case FI_CLASS_SRX_CTX:
        return bind_shared(endpoint, endpoint_of(other));
    case FI_CLASS_STX_CTX:
        return shared_transmits_bind(endpoint, other);
    case FI_CLASS_AV:
        return rdm_bind_vector(endpoint, other, flags);
    default:
        return eq_bind(&endpoint->eq, other, endpoint->domain->fabric);
    }
}

int endpoint_enable(struct endpoint *endpoint)
{
    struct domain *domain = endpoint->domain;

    /* A connection that has ended cannot be made again on the same endpoint: fi_cm(3). */
    if (endpoint->state != DISABLED)
        return endpoint->state == ENDED ? -FI_EOPBADSTATE : 0;
    if ((endpoint->caps & (FI_SEND | FI_READ | FI_WRITE) && !endpoint->transmits.cq) ||
        (endpoint->caps & FI_RECV && !endpoint->receives.cq))
        return -FI_ENOCQ;
    if ((endpoint->wants_shared && !endpoint->shared) ||
        (endpoint->wants_shared_transmits && !endpoint->shared_transmits))
        return -FI_EOPBADSTATE;
    if (endpoint->port)
        return rdm_enable(endpoint);
    if (!endpoint->eq &&
        (!domain->eq || eq_bind(&endpoint->eq, &domain->eq->fid.fid, domain->fabric)))
        return -FI_ENOEQ;
    endpoint->state = ENABLED;
    return 0;
}

void endpoint_unbind(struct endpoint *endpoint)
{
    if (endpoint->transmits.cq)
        endpoint->transmits.cq->users--;
    if (endpoint->receives.cq)
        endpoint->receives.cq->users--;
    for (int i = 0; i < COUNTED_KINDS; i++) {
        if (endpoint->counters[i])
            endpoint->counters[i]->users--;
    }
    if (endpoint->shared)
        endpoint->shared->users--;
    shared_transmits_unbind(endpoint);
    if (endpoint->eq) {
        eq_forget(endpoint->eq, &endpoint->handle.fid.fid);
        endpoint->eq->users--;
    }
}
