/* What the provider can do: the one description that info.c judges by and offer.c answers from. */
#ifndef REF_OFI_ABILITIES_H
#define REF_OFI_ABILITIES_H

#include "impls/ref/ofi/provider.h"

#define PRIMARY (FI_MSG | FI_TAGGED | FI_RMA | FI_ATOMIC)
#define MESSAGE_MODIFIERS (FI_SEND | FI_RECV)
#define MEMORY_MODIFIERS (FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE)
#define REACH (FI_LOCAL_COMM | FI_REMOTE_COMM)
#define TRANSMIT_CAPS                                                                              \
    (PRIMARY | FI_SEND | FI_READ | FI_WRITE | FI_FENCE | FI_RMA_PMEM | FI_TRIGGER | FI_NAMED_RX_CTX)
#define RECEIVE_CAPS (PRIMARY | FI_RECV | FI_REMOTE_READ | FI_REMOTE_WRITE | FI_RMA_PMEM | MATCHING)
#define MATCHING (FI_DIRECTED_RECV | FI_MULTI_RECV | FI_SOURCE | FI_SOURCE_ERR)
#define DOMAIN_CAPS (REACH | FI_AV_USER_ID | FI_DIRECTED_RECV)

/* Objects have no limit but memory and descriptors. */
enum { MANY = 1 << 16 };

/* How the two types of endpoint differ. */
struct type {
    enum fi_ep_type type;
    uint32_t protocol, protocol_version;
    uint64_t caps;
    uint64_t orders, completion_order;
    size_t contexts; /* of each direction, in an endpoint */
};

struct type describe_type(enum fi_ep_type type, const struct settings *settings);

/* Adds the capabilities that are implied: fi_getinfo(3), CAPABILITIES. */
uint64_t with_implied(uint64_t wanted, const struct type *type);

const char *fabric_name(const struct settings *settings);
size_t key_size(const struct settings *settings);

#endif
