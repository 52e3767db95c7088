/* What exists here, and what one implementation promises. Both run in a child that is thrown away.
 */
#ifndef PLUGFEST_OFI_DESCRIBE_H
#define PLUGFEST_OFI_DESCRIBE_H

#include "impls/adapter.h"

struct pf_status ofi_discover(void);
struct pf_status ofi_describe(void);

#endif
