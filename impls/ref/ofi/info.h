/* What the provider offers, and whether an fi_info asks for more. */
#ifndef REF_OFI_INFO_H
#define REF_OFI_INFO_H

#include "impls/ref/ofi/provider.h"

/* The provider's fi_getinfo, in offer.c. */
int info_get(uint32_t version, const char *node, const char *service, uint64_t flags,
             const struct fi_info *hints, struct fi_info **info);

/* Whether the provider can do all that `info` asks, and `info` accepts all that it demands. */
bool info_is_possible(const struct fi_info *info, const struct settings *settings);
bool info_is_possible_as(const struct fi_info *info, enum fi_ep_type type,
                         const struct settings *settings);
bool info_transmits_are_possible(const struct fi_tx_attr *wanted, enum fi_ep_type type,
                                 const struct settings *settings);
bool info_receives_are_possible(const struct fi_rx_attr *wanted, enum fi_ep_type type,
                                const struct settings *settings);

/* These two are for an `info` that is possible. Where both types would do, it is FI_EP_MSG. */
enum fi_ep_type info_type(const struct fi_info *info, const struct settings *settings);

/* With the capabilities that are implied: fi_getinfo(3), CAPABILITIES. */
uint64_t info_capabilities(const struct fi_info *info, const struct settings *settings);

static inline bool is_old_mr_mode(int mr_mode)
{
    return mr_mode == OLD_MR_BASIC || mr_mode == OLD_MR_SCALABLE;
}

/* The FI_MR_* bits that are in force under `info`, with FI_MR_BASIC spelled out. */
int info_mr_mode(const struct fi_info *info, const struct settings *settings);

/* The mode bits that hold in a domain which is made from `info`. */
uint64_t info_mode(const struct fi_info *info, const struct settings *settings);

bool info_wants_auto_progress(const struct fi_info *info);

#endif
