/* What a provider declares, from its attributes and from a few probes. */
#ifndef DAT_ADAPTER_DESCRIBE_H
#define DAT_ADAPTER_DESCRIBE_H

#include "impls/adapter.h"

struct pf_status describe_provider(void);

#endif
