/* DAT's events, as the host wants them. Main thread only. */
#ifndef DAT_ADAPTER_EVENTS_H
#define DAT_ADAPTER_EVENTS_H

#include "impls/dat/objects.h"

/* Output arguments start out full of this byte, so that a field which the provider leaves alone
 * cannot pass for zero, which most enumerations give a meaning. */
enum { UNSET_BYTE = 0xA5 };

/* Ends the trace's line for an event that came out of `evd`, and gives its facts. */
void translate_event(struct object *evd, const DAT_EVENT *native, struct pf_event *event);

/* dat_cr_query(), with its facts. */
struct pf_status query_request(struct object *request, DAT_CR_PARAM *parameters);

bool poll_queue(void *queue, struct pf_event *event);

#endif
