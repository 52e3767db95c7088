#include "impls/ref/ofi/abilities.h"

#include "impls/ref/ofi/rdm/wire.h"

/* Nothing is ordered after a read, which the target may serve later (RFC 5040 5.5). */
#define ORDERS                                                                                     \
    (FI_ORDER_RAR | FI_ORDER_RAW | FI_ORDER_RAS | FI_ORDER_WAW | FI_ORDER_WAS | FI_ORDER_SAW |     \
     FI_ORDER_SAS | FI_ORDER_RMA_RAR | FI_ORDER_RMA_RAW | FI_ORDER_RMA_WAW | FI_ORDER_ATOMIC_RAR | \
     FI_ORDER_ATOMIC_RAW | FI_ORDER_ATOMIC_WAW)

#define ONLY_RDM (FI_TAGGED | MATCHING | FI_AV_USER_ID | FI_NAMED_RX_CTX)

/*
 * On rdm the bytes of a send may wait for their receive, while what follows goes ahead. And a
 * buffer for many messages has no room for a prefix before each.
 */
struct type describe_type(enum fi_ep_type type, const struct settings *settings)
{
    const uint64_t transmit = TRANSMIT_CAPS, receive = RECEIVE_CAPS, domain = DOMAIN_CAPS;
    uint64_t caps = transmit | receive | domain;
    bool has_prefix = settings->mode & FI_MSG_PREFIX || settings->habits & TAKES_PREFIX;

    if (settings->habits & TAGGED_ONLY)
        caps &= ~(FI_MSG | FI_MULTI_RECV);
    if (type == FI_EP_MSG)
        return (struct type){.type = type,
                             .protocol = FI_PROTO_IWARP,
                             .protocol_version = 1,
                             .caps = caps & ~ONLY_RDM,
                             .orders = ORDERS,
                             .completion_order = OLD_ORDER_STRICT,
                             .contexts = 1};
    return (struct type){.type = type,
                         .protocol = 1U << 31, /* the bit that marks a provider's own */
                         .protocol_version = WIRE_VERSION,
                         .caps = has_prefix ? caps & ~FI_MULTI_RECV : caps,
                         .orders = ORDERS & ~(FI_ORDER_RAS | FI_ORDER_WAS),
                         .contexts = MAX_CONTEXTS};
}

uint64_t with_implied(uint64_t wanted, const struct type *type)
{
    uint64_t caps = wanted | FI_FENCE | REACH | (wanted & PRIMARY ? 0 : type->caps & PRIMARY);

    if (caps & (FI_MSG | FI_TAGGED) && !(caps & MESSAGE_MODIFIERS))
        caps |= MESSAGE_MODIFIERS;
    if (caps & (FI_RMA | FI_ATOMIC) && !(caps & MEMORY_MODIFIERS))
        caps |= MEMORY_MODIFIERS;
    if (caps & FI_MSG && caps & FI_RECV)
        caps |= type->caps & FI_MULTI_RECV;
    return caps & FI_RMA ? caps | FI_RMA_PMEM : caps;
}

const char *fabric_name(const struct settings *settings)
{
    return settings->direct ? DIRECT_NAME : PROVIDER_NAME;
}

size_t key_size(const struct settings *settings)
{
    return settings->mr_mode & FI_MR_RAW ? RAW_KEY_SIZE : KEY_SIZE;
}
