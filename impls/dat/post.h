/* DTOs and RMR binds. An operation's cookie is its address. Main thread only. */
#ifndef DAT_ADAPTER_POST_H
#define DAT_ADAPTER_POST_H

#include "impls/dat/objects.h"

DAT_DTO_COOKIE cookie_for(struct pf_operation *operation);

struct pf_status post_operation(struct pf_operation *operation);

#endif
