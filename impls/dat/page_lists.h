/* Regions made through the page-list extension, docs/page-lists.md. Main thread only. */
#ifndef DAT_ADAPTER_PAGE_LISTS_H
#define DAT_ADAPTER_PAGE_LISTS_H

#include "impls/dat/objects.h"

/* Sets `lmr` only on success. The running step's settings can bend the list, or name an allocated
 * LMR as `fast`: then the region is a fast registration of that, whose success raises no event. */
struct pf_status register_page_list(const struct pf_region_spec *spec, DAT_VA_TYPE va_type,
                                    struct object **lmr);

struct pf_status allocate_lmr(const char *label, struct object *pz, DAT_COUNT max_pages);

/* These post to the running step's `ep`, and complete as `operation`. */
struct pf_status post_fast_register(struct object *lmr, const struct pf_region_spec *spec,
                                    struct pf_operation *operation);
struct pf_status post_invalidate(struct object *lmr, struct pf_operation *operation);

#endif
