/*
 * Scalable endpoints: fi_endpoint(3). Each context is an endpoint for one direction, with links of
 * its own. The scalable endpoint has the address and the vector, and passes callers on.
 */
#include <stdlib.h>
#include <sys/param.h>

#include "impls/ref/ofi/info.h"
#include "impls/ref/ofi/rdm/link.h"

#define TRANSMITTING (FI_SEND | FI_READ | FI_WRITE)
#define RECEIVING (FI_RECV | FI_REMOTE_READ | FI_REMOTE_WRITE)

int scalable_open(struct fid_domain *fid, struct fi_info *info, struct fid_ep **opened,
                  void *context)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;
    int error = fabric_admit(domain->fabric, info);

    if (error)
        return error;
    if (info_type(info, &domain->fabric->settings) != FI_EP_RDM || !info->ep_attr ||
        MAX(info->ep_attr->tx_ctx_cnt, info->ep_attr->rx_ctx_cnt) > MAX_CONTEXTS)
        return -FI_EINVAL;

    struct scalable *scalable = calloc(1, sizeof(*scalable));

    error = scalable ? endpoint_create(domain, FI_CLASS_SEP, info, opened, context) : -FI_ENOMEM;
    if (error) {
        free(scalable);
        return error;
    }

    struct endpoint *endpoint = endpoint_of(*opened);

    scalable->caps = endpoint->caps;
    scalable->transmitters.count = MAX(info->ep_attr->tx_ctx_cnt, 1);
    scalable->receivers.count = MAX(info->ep_attr->rx_ctx_cnt, 1);
    endpoint->caps &= ~(TRANSMITTING | RECEIVING);
    endpoint->port->scalable = scalable;
    return 0;
}

/* It inherits all that the caller does not change afterwards. */
static int open_context(struct endpoint *parent, size_t class, int index, struct fid_ep **opened,
                        void *context)
{
    struct scalable *scalable = parent->port->scalable;
    struct contexts *contexts =
        class == FI_CLASS_TX_CTX ? &scalable->transmitters : &scalable->receivers;

    if (index < 0 || (size_t)index >= contexts->count)
        return -FI_EINVAL;
    if (contexts->ports[index])
        return -FI_EBUSY;

    struct endpoint *endpoint = endpoint_allocate(parent->domain, class, NULL, context);
    int error = endpoint ? endpoint_publish(endpoint, rdm_open(endpoint), opened) : -FI_ENOMEM;

    if (error)
        return error;
    endpoint->caps = scalable->caps & ~(class == FI_CLASS_TX_CTX ? RECEIVING : TRANSMITTING);
    endpoint->handle.transmit_flags = parent->handle.transmit_flags;
    endpoint->handle.receive_flags = parent->handle.receive_flags;
    endpoint->transmits.own.depth = parent->transmits.own.depth;
    endpoint->receives.own.depth = parent->receives.own.depth;
    endpoint->min_multi_receive = parent->min_multi_receive;
    endpoint->parent = parent;
    endpoint->port->slot = &contexts->ports[index];
    contexts->ports[index] = endpoint->port;
    parent->users++;
    return 0;
}

static const struct settings *settings_of(const struct fid_ep *fid)
{
    return &endpoint_of(fid)->domain->fabric->settings;
}

/* `size` asks for a depth, unless it is 0, and is told the one that holds. */
static void customise(struct fid_ep *fid, uint64_t flags, size_t *size)
{
    struct endpoint *endpoint = endpoint_of(fid);
    bool transmits = fid->fid.fclass == FI_CLASS_TX_CTX;
    struct places *places = transmits ? &endpoint->transmits.own : &endpoint->receives.own;

    *(transmits ? &endpoint->handle.transmit_flags : &endpoint->handle.receive_flags) = flags;
    if (*size > 0)
        places->depth = *size;
    *size = places->depth;
}

int scalable_open_transmitter(struct fid_ep *fid, int index, struct fi_tx_attr *attr,
                              struct fid_ep **opened, void *context)
{
    LOCKED;

    if (fid->fid.fclass != FI_CLASS_SEP)
        return -FI_ENOSYS;
    if (attr && !info_transmits_are_possible(attr, FI_EP_RDM, settings_of(fid)))
        return -FI_EINVAL;

    int error = open_context(endpoint_of(fid), FI_CLASS_TX_CTX, index, opened, context);

    if (!error && attr)
        customise(*opened, attr->op_flags, &attr->size);
    return error;
}

int scalable_open_receiver(struct fid_ep *fid, int index, struct fi_rx_attr *attr,
                           struct fid_ep **opened, void *context)
{
    LOCKED;

    if (fid->fid.fclass != FI_CLASS_SEP)
        return -FI_ENOSYS;
    if (attr && !info_receives_are_possible(attr, FI_EP_RDM, settings_of(fid)))
        return -FI_EINVAL;

    int error = open_context(endpoint_of(fid), FI_CLASS_RX_CTX, index, opened, context);

    if (!error && attr)
        customise(*opened, attr->op_flags, &attr->size);
    return error;
}
