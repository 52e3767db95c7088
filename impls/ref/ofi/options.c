/* The calls that active and passive endpoints share: options, cancelling and room in the queues. */
#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/transfer.h"

/* Options of later versions than 1.17, by their place in fi_endpoint.h. */
enum {
    OPTION_MAX_MSG_SIZE = FI_OPT_FI_HMEM_P2P + 4,
    OPTION_MAX_RMA_SIZE = OPTION_MAX_MSG_SIZE + 2,
    OPTION_MAX_ATOMIC_SIZE,
    OPTION_INJECT_MSG_SIZE,
    OPTION_INJECT_RMA_SIZE = OPTION_INJECT_MSG_SIZE + 2,
};

/* Returns 0 for an option that the provider lacks. */
static size_t option_value(int level, int name)
{
    switch (level == FI_OPT_ENDPOINT ? name : -1) {
    case FI_OPT_CM_DATA_SIZE:
        return REF_MAX_PRIVATE_DATA;
    case OPTION_MAX_MSG_SIZE:
    case OPTION_MAX_RMA_SIZE:
        return REF_MAX_MESSAGE;
    case OPTION_MAX_ATOMIC_SIZE:
        return sizeof(uint64_t);
    case OPTION_INJECT_MSG_SIZE:
    case OPTION_INJECT_RMA_SIZE:
        return MAX_INJECT;
    default:
        return 0;
    }
}

static int get_option(fid_t fid, int level, int name, void *value, size_t *size)
{
    size_t room = *size;

    if (option_value(level, name) == 0)
        return -FI_ENOPROTOOPT;
    *size = sizeof(size_t);
    if (room < sizeof(size_t))
        return -FI_ETOOSMALL;
    *(size_t *)value = option_value(level, name);
    if (name == OPTION_MAX_MSG_SIZE && fid->fclass == FI_CLASS_EP &&
        endpoint_of(fid)->domain->fabric->settings.direct)
        *(size_t *)value = MAX_DIRECT_SEND;
    return 0;
}

static int set_option(fid_t fid, int level, int name, const void *value, size_t size)
{
    (void)fid;
    (void)value;
    (void)size;
    return option_value(level, name) == 0 ? -FI_ENOPROTOOPT : -FI_EOPNOTSUPP;
}

/* A shared receive context has no queue to report on: cancel through one of its endpoints. */
static ssize_t cancel(fid_t fid, void *context)
{
    LOCKED;

    if (fid->fclass != FI_CLASS_EP)
        return -FI_ENOSYS;
    if (context)
        operation_cancel(endpoint_of(fid), context);
    return 0;
}

static ssize_t room_left(const struct fid_ep *fid, bool transmits)
{
    LOCKED;

    if (fid->fid.fclass == FI_CLASS_PEP)
        return -FI_ENOSYS;

    const struct endpoint *endpoint = endpoint_of(fid);
    const struct work_queue *queue = transmits ? &endpoint->transmits : &endpoint->receives;

    return endpoint->state == DISABLED ? -FI_EOPBADSTATE : (ssize_t)(queue->depth - queue->length);
}

static ssize_t transmits_left(struct fid_ep *fid)
{
    return room_left(fid, true);
}

static ssize_t receives_left(struct fid_ep *fid)
{
    return room_left(fid, false);
}

struct fi_ops_ep endpoint_ops = {
    .size = sizeof(endpoint_ops),
    .cancel = cancel,
    .getopt = get_option,
    .setopt = set_option,
    .tx_ctx = UNSUPPORTED,
    .rx_ctx = UNSUPPORTED,
    .rx_size_left = receives_left,
    .tx_size_left = transmits_left,
};
