/* DAT's return values and completion statuses, as the host wants them. */
#ifndef DAT_ADAPTER_STATUS_H
#define DAT_ADAPTER_STATUS_H

#include "impls/dat/library.h"

struct pf_status success(void);
struct pf_status named_status(enum pf_code code, const char *native);

static inline bool failed(struct pf_status status)
{
    return status.code != PF_SUCCESS;
}

/* Only the type counts: providers differ in the class bit and in the subtype. */
struct pf_status status_of_return(DAT_RETURN value);
struct pf_status status_of_completion(DAT_DTO_COMPLETION_STATUS value);
void say_statuses(pf_say *say);

/* A call's status. A failure's class and subtype become facts. */
struct pf_status called(DAT_RETURN value);

/* Adds a hint to a lack of resources, if pinning `length` more bytes may have passed the limit. */
struct pf_status blame_locked_memory(struct pf_status status, size_t length);

#endif
