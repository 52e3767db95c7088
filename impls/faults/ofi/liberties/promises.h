/* What a provider has promised, and so what a liberty must leave alone. */
#ifndef PLUGFEST_FAULTS_OFI_LIBERTIES_PROMISES_H
#define PLUGFEST_FAULTS_OFI_LIBERTIES_PROMISES_H

#include "impls/faults/ofi/wrap.h"

/* `ofi_info` hooks, for a provider that has no order of completions. The first promises those
 * orders of messages that are hinted. */
void promise_only_what_is_asked(const struct fi_info *hints, struct fi_info *answer);
void promise_no_send_order(const struct fi_info *hints, struct fi_info *answer);
void promise_no_order(const struct fi_info *hints, struct fi_info *answer);

/* Whether the caller has to poll a queue for the endpoint's operations to move on. */
bool is_polled_for(const struct fault_object *endpoint);

#endif
