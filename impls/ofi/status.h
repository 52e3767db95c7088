/* libfabric's return values and error codes as neutral statuses. */
#ifndef PLUGFEST_OFI_STATUS_H
#define PLUGFEST_OFI_STATUS_H

#include "impls/adapter.h"

struct pf_status ofi_success(void);

/* The status for a positive error code, or for 0. */
struct pf_status ofi_status(int error);
void ofi_say_statuses(pf_say *say);

/* For a call that returns 0 or a negative error code; anything else is PF_OTHER. */
struct pf_status ofi_returned(ssize_t result);

/* The same for a call that returns a count, which becomes the fact `count`. */
struct pf_status ofi_counted(ssize_t result);

static inline bool ofi_failed(struct pf_status status)
{
    return status.code != PF_SUCCESS;
}

/* Zeroed memory that lasts until the process ends. Without memory, the process ends. */
void *ofi_allocate(size_t size);

#endif
