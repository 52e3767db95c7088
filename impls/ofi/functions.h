/* libfabric's functions, for CALL(): the adapter makes every call of a case through that. */
#ifndef PLUGFEST_OFI_FUNCTIONS_H
#define PLUGFEST_OFI_FUNCTIONS_H

#include "impls/native/call.h"

#include <rdma/fi_eq.h>

/* For STORED() and TAKEN(). */
extern const struct native_type ofi_a_flags, ofi_a_context_count, ofi_a_request, ofi_a_fabric_attr,
    ofi_an_info;

/* Before a queue is read: the call's arguments do not say what its entries are. */
void ofi_expect_entries(enum fi_cq_format format);

#endif
