/* Regions made through the page-list extension, docs/page-lists.md. Main thread only. */
#ifndef DAT_ADAPTER_PAGE_LISTS_H
#define DAT_ADAPTER_PAGE_LISTS_H

#include "impls/dat/objects.h"

/* Sets `lmr` only on success. The running step's settings can bend the list. */
struct pf_status register_page_list(const struct pf_region_spec *spec, DAT_VA_TYPE va_type,
                                    struct object **lmr);

#endif
