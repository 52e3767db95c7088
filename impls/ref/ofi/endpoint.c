#include "impls/ref/ofi/endpoint.h"

#include <stdlib.h>

#include "impls/ref/ofi/info.h"
#include "impls/ref/ofi/passive.h"
#include "impls/ref/ofi/rdm/rdm.h"
#include "impls/ref/ofi/region.h"
#include "impls/ref/ofi/transfer.h"

static int close_endpoint(struct fid *fid)
{
    LOCKED;
    struct endpoint *endpoint = endpoint_of(fid);

    if (fid != &endpoint->handle.fid.fid) {
        endpoint->users--;
        free(fid);
        return 0;
    }
    if (endpoint->users > 0 || regions_release(endpoint))
        return -FI_EBUSY;
    triggers_discard(endpoint);
    if (endpoint->matcher) {
        rdm_close(endpoint);
    } else if (endpoint->stream) {
        connection_close(endpoint);
        ref_endpoint_destroy(endpoint->stream);
    } else {
        ref_receive_queue_destroy(endpoint->pool);
    }
    operations_discard(&endpoint->transmits);
    operations_discard(&endpoint->receives);
    endpoint_unbind(endpoint);
    endpoint->domain->users--;
    free(endpoint);
    return 0;
}

/* `flags` names one direction, and holds the new default flags for it or gets the present ones. */
static int exchange_flags(struct handle *handle, uint64_t *flags, bool sets)
{
    uint64_t direction = flags ? *flags & (FI_TRANSMIT | FI_RECV) : 0;
    uint64_t *defaults = direction == FI_RECV ? &handle->receive_flags : &handle->transmit_flags;
    uint64_t receiving = RECEIVE_DEFAULTS & (handle->endpoint->caps | ~FI_MULTI_RECV);

    if (direction != FI_TRANSMIT && direction != FI_RECV)
        return -FI_EINVAL;
    if (!sets)
        *flags = *defaults;
    else if (*flags & ~(direction | (direction == FI_RECV ? receiving : TRANSMIT_DEFAULTS)))
        return -FI_EBADFLAGS;
    else
        *defaults = *flags & ~direction;
    return 0;
}

static int make_alias(const struct handle *original, struct fi_alias *wanted)
{
    struct handle *alias = malloc(sizeof(*alias));

    if (!alias)
        return -FI_ENOMEM;
    *alias = *original;

    int error = exchange_flags(alias, &wanted->flags, true);

    if (error) {
        free(alias);
        return error;
    }
    alias->endpoint->users++;
    *wanted->fid = &alias->fid.fid;
    return 0;
}

static int control_endpoint(struct fid *fid, int command, void *argument)
{
    LOCKED;
    struct handle *handle = (struct handle *)fid;

    switch (command) {
    case FI_ENABLE:
        return endpoint_enable(handle->endpoint);
    case FI_GETOPSFLAG:
    case FI_SETOPSFLAG:
        return exchange_flags(handle, argument, command == FI_SETOPSFLAG);
    case FI_ALIAS:
        return make_alias(handle, argument);
    default:
        return -FI_ENOSYS;
    }
}

static struct fi_ops fid_ops = FID_OPS(close_endpoint, endpoint_bind, control_endpoint);

struct endpoint *endpoint_allocate(struct domain *domain, size_t class,
                                   const struct fi_rx_attr *attr, void *context)
{
    struct endpoint *endpoint = calloc(1, sizeof(*endpoint));

    if (!endpoint)
        return NULL;
    endpoint->handle.fid = (struct fid_ep){
        .fid = {class, context, &fid_ops},
        .ops = &endpoint_ops,
        .cm = class == FI_CLASS_EP ? &connection_ops : unsupported_interface(),
        .msg = &message_ops,
        .rma = &rma_ops,
        .tagged = unsupported_interface(),
        .atomic = &atomic_ops,
        .collective = unsupported_interface(),
    };
    endpoint->handle.endpoint = endpoint;
    endpoint->handle.receive_flags = attr ? attr->op_flags : 0;
    endpoint->domain = domain;
    endpoint->mode = domain->mode;
    endpoint->receives.own.depth = attr && attr->size ? attr->size : DEFAULT_DEPTH;
    endpoint->transmits.places = &endpoint->transmits.own;
    endpoint->receives.places = &endpoint->receives.own;
    TAILQ_INIT(&endpoint->transmits.operations);
    TAILQ_INIT(&endpoint->receives.operations);
    return endpoint;
}

unsigned denied_access(uint64_t caps)
{
    bool reads = caps & FI_REMOTE_READ, writes = caps & FI_REMOTE_WRITE;

    return (caps & FI_RMA && reads ? 0 : REF_REMOTE_READ) |
           (caps & FI_RMA && writes ? 0 : REF_REMOTE_WRITE) |
           (caps & FI_ATOMIC && reads && writes ? 0 : REF_REMOTE_ATOMIC);
}

static int create_stream(struct endpoint *endpoint)
{
    static const struct ref_callbacks callbacks = {.completed = operation_completed,
                                                   .event = connection_changed,
                                                   .closed_while_held = connection_report_shutdown};
    const struct fabric *fabric = endpoint->domain->fabric;
    struct ref_endpoint_attr attr = {
        .callbacks = &callbacks,
        .context = endpoint,
        .domain = endpoint->domain,
        .max_reads = REF_MAX_READS,
        .mpa_revision = fabric->settings.mpa_revision,
        .crc = fabric->settings.crc,
        .hold_without_receive = endpoint->domain->managed,
        .write_data_takes_receive = endpoint->mode & FI_RX_CQ_DATA,
        .truncates = true,
        .denied = denied_access(endpoint->caps),
    };

    return ref_endpoint_create(fabric->engine, &attr, &endpoint->stream);
}

/* The fi_info's handle is a request to accept, or a passive endpoint whose address is taken over.
 */
static int take_handle(struct endpoint *endpoint, const struct fi_info *info)
{
    struct request *request = request_find(endpoint->domain->fabric, info->handle);

    if (request && !request->claim) {
        endpoint->request = request;
        request->claim = &endpoint->request;
        return 0;
    }
    if (passive_exists(endpoint->domain->fabric, info->handle))
        return passive_give_name(info->handle, &endpoint->name);
    return info->handle ? -FI_EINVAL : 0;
}

static int configure(struct endpoint *endpoint, const struct fi_info *info)
{
    const struct fi_tx_attr *attr = info->tx_attr;
    const struct settings *settings = &endpoint->domain->fabric->settings;
    int error = name_init(&endpoint->name, info, settings);

    if (error)
        return error;
    address_import(&endpoint->destination, info->dest_addr, info->dest_addrlen);
    endpoint->caps = info_capabilities(info, settings);
    endpoint->handle.transmit_flags = attr ? attr->op_flags : 0;
    endpoint->transmits.own.depth = attr && attr->size ? attr->size : DEFAULT_DEPTH;
    endpoint->wants_shared = info->ep_attr && info->ep_attr->rx_ctx_cnt == FI_SHARED_CONTEXT;
    endpoint->wants_shared_transmits =
        info->ep_attr && info->ep_attr->tx_ctx_cnt == FI_SHARED_CONTEXT;
    if (info_type(info, settings) == FI_EP_RDM)
        return rdm_open(endpoint);
    error = create_stream(endpoint);
    if (error)
        return error;
    error = take_handle(endpoint, info);
    if (error)
        ref_endpoint_destroy(endpoint->stream);
    return error;
}

int endpoint_publish(struct endpoint *endpoint, int error, struct fid_ep **opened)
{
    if (error) {
        free(endpoint);
        return error;
    }
    endpoint->domain->users++;
    *opened = &endpoint->handle.fid;
    return 0;
}

int endpoint_create(struct domain *domain, size_t class, const struct fi_info *info,
                    struct fid_ep **opened, void *context)
{
    struct endpoint *endpoint = endpoint_allocate(domain, class, info->rx_attr, context);

    return endpoint ? endpoint_publish(endpoint, configure(endpoint, info), opened) : -FI_ENOMEM;
}

int endpoint_open(struct fid_domain *fid, struct fi_info *info, struct fid_ep **opened,
                  void *context)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;
    int error = fabric_admit(domain->fabric, info);

    return error ? error : endpoint_create(domain, FI_CLASS_EP, info, opened, context);
}

int shared_receives_open(struct fid_domain *fid, struct fi_rx_attr *attr, struct fid_ep **opened,
                         void *context)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;

    if (attr && !info_receives_are_possible(attr, domain->type, &domain->fabric->settings))
        return -FI_EINVAL;

    struct endpoint *endpoint = endpoint_allocate(domain, FI_CLASS_SRX_CTX, attr, context);

    if (!endpoint)
        return -FI_ENOMEM;
    endpoint->caps =
        FI_MSG | FI_RECV |
        ((domain->caps | (attr ? attr->caps : 0)) & (FI_TAGGED | FI_DIRECTED_RECV | FI_MULTI_RECV));
    endpoint->state = ENABLED;

    int error = domain->type == FI_EP_RDM ? rdm_open(endpoint)
                                          : ref_receive_queue_create(domain, &endpoint->pool);

    return endpoint_publish(endpoint, error, opened);
}
