/* The calls that active and passive endpoints share: options, cancelling and room in the queues. */
#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/rdm/rdm.h"

/* Options of later versions than 1.17, by their place in fi_endpoint.h. */
enum {
    OPTION_MAX_MSG_SIZE = FI_OPT_FI_HMEM_P2P + 4,
    OPTION_MAX_TAGGED_SIZE,
    OPTION_MAX_RMA_SIZE,
    OPTION_MAX_ATOMIC_SIZE,
    OPTION_INJECT_MSG_SIZE,
    OPTION_INJECT_TAGGED_SIZE,
    OPTION_INJECT_RMA_SIZE,
};

static bool is_rdm(const struct fid *fid)
{
    return fid->fclass != FI_CLASS_PEP && endpoint_of(fid)->matcher;
}

/* Returns 0 for an option that the object lacks, or that is not fixed. */
static size_t fixed_value(const struct fid *fid, int level, int name)
{
    switch (level == FI_OPT_ENDPOINT ? name : -1) {
    case FI_OPT_CM_DATA_SIZE:
        return is_rdm(fid) ? 0 : REF_MAX_PRIVATE_DATA;
    case OPTION_MAX_MSG_SIZE:
    case OPTION_MAX_RMA_SIZE:
        return REF_MAX_MESSAGE;
    case OPTION_MAX_TAGGED_SIZE:
        return is_rdm(fid) ? REF_MAX_MESSAGE : 0;
    case OPTION_MAX_ATOMIC_SIZE:
        return sizeof(uint64_t);
    case OPTION_INJECT_MSG_SIZE:
    case OPTION_INJECT_RMA_SIZE:
        return MAX_INJECT;
    case OPTION_INJECT_TAGGED_SIZE:
        return is_rdm(fid) ? MAX_INJECT : 0;
    default:
        return 0;
    }
}

/* Null unless the option can be set. */
static size_t *variable(const struct fid *fid, int level, int name)
{
    if (is_rdm(fid) && level == FI_OPT_ENDPOINT && name == FI_OPT_MIN_MULTI_RECV)
        return &endpoint_of(fid)->min_multi_receive;
    return NULL;
}

static int get_option(fid_t fid, int level, int name, void *value, size_t *size)
{
    LOCKED;
    const size_t *present = variable(fid, level, name);
    size_t room = *size;

    if (!present && fixed_value(fid, level, name) == 0)
        return -FI_ENOPROTOOPT;
    *size = sizeof(size_t);
    if (room < sizeof(size_t))
        return -FI_ETOOSMALL;
    *(size_t *)value = present ? *present : fixed_value(fid, level, name);
    if (name == OPTION_MAX_MSG_SIZE && fid->fclass == FI_CLASS_EP &&
        endpoint_of(fid)->domain->fabric->settings.direct)
        *(size_t *)value = MAX_DIRECT_SEND;
    return 0;
}

static int set_option(fid_t fid, int level, int name, const void *value, size_t size)
{
    LOCKED;
    size_t *present = variable(fid, level, name);

    if (!present)
        return fixed_value(fid, level, name) == 0 ? -FI_ENOPROTOOPT : -FI_EOPNOTSUPP;
    if (!value || size != sizeof(size_t))
        return -FI_EINVAL;
    *present = *(const size_t *)value;
    return 0;
}

/* A shared receive context has no queue to report on: cancel through one of its endpoints. */
static ssize_t cancel(fid_t fid, void *context)
{
    LOCKED;

    if (fid->fclass == FI_CLASS_PEP || fid->fclass == FI_CLASS_SRX_CTX)
        return -FI_ENOSYS;
    if (!context || trigger_cancel(endpoint_of(fid), context))
        return 0;
    if (is_rdm(fid))
        rdm_cancel(endpoint_of(fid), context);
    else
        operation_cancel(endpoint_of(fid), context);
    return 0;
}

static ssize_t room_left(const struct fid_ep *fid, bool transmits)
{
    LOCKED;

    if (fid->fid.fclass == FI_CLASS_PEP)
        return -FI_ENOSYS;

    const struct endpoint *endpoint = endpoint_of(fid);
    const struct places *places =
        transmits ? endpoint->transmits.places : endpoint->receives.places;

    return endpoint->state == DISABLED ? -FI_EOPBADSTATE : (ssize_t)(places->depth - places->taken);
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
    .tx_ctx = scalable_open_transmitter,
    .rx_ctx = scalable_open_receiver,
    .rx_size_left = receives_left,
    .tx_size_left = transmits_left,
};
