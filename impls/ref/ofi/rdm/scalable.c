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

static void exchange_size(struct work_queue *queue, size_t *size)
{
    if (*size > 0)
        queue->own.depth = *size;
    *size = queue->own.depth;
}

int scalable_open_transmitter(struct fid_ep *fid, int index, struct fi_tx_attr *attr,
                              struct fid_ep **opened, void *context)
{
    LOCKED;

    if (fid->fid.fclass != FI_CLASS_SEP)
        return -FI_ENOSYS;

    struct endpoint *parent = endpoint_of(fid);
    int error =
        !attr || info_transmits_are_possible(attr, FI_EP_RDM, &parent->domain->fabric->settings)
            ? open_context(parent, FI_CLASS_TX_CTX, index, opened, context)
            : -FI_EINVAL;

    if (error || !attr)
        return error;

    struct endpoint *endpoint = endpoint_of(*opened);

    endpoint->handle.transmit_flags = attr->op_flags;
    exchange_size(&endpoint->transmits, &attr->size);
    return 0;
}

int scalable_open_receiver(struct fid_ep *fid, int index, struct fi_rx_attr *attr,
                           struct fid_ep **opened, void *context)
{
    LOCKED;

    if (fid->fid.fclass != FI_CLASS_SEP)
        return -FI_ENOSYS;

    struct endpoint *parent = endpoint_of(fid);
    int error =
        !attr || info_receives_are_possible(attr, FI_EP_RDM, &parent->domain->fabric->settings)
            ? open_context(parent, FI_CLASS_RX_CTX, index, opened, context)
            : -FI_EINVAL;

    if (error || !attr)
        return error;

    struct endpoint *endpoint = endpoint_of(*opened);

    endpoint->handle.receive_flags = attr->op_flags;
    exchange_size(&endpoint->receives, &attr->size);
    return 0;
}
