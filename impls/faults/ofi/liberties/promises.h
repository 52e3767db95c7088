/* What a provider has promised, and so what a liberty must leave alone. */
#ifndef PLUGFEST_FAULTS_OFI_LIBERTIES_PROMISES_H
#define PLUGFEST_FAULTS_OFI_LIBERTIES_PROMISES_H

#include "impls/faults/ofi/wrap.h"

/* An `ofi_info` hook that takes back every order of messages and completions that is not hinted. */
void promise_only_what_is_asked(const struct fi_info *hints, struct fi_info *answer);
/* Whether a comp_order is FI_ORDER_STRICT. */
bool is_strict(uint64_t completion_order);
/* Whether the caller has to poll a queue for the endpoint's operations to move on. */
bool is_polled_for(const struct fault_object *endpoint);

#endif
