/* LMRs and RMRs, and the triplets that name their memory. Main thread only. */
#ifndef DAT_ADAPTER_MEMORY_H
#define DAT_ADAPTER_MEMORY_H

#include "impls/dat/objects.h"

DAT_MEM_PRIV_FLAGS privileges_for(unsigned access);
DAT_LMR_TRIPLET triplet_for(const struct pf_segment *segment);

/* Registers `wanted->memory`, for `wanted->length` bytes and with `wanted->privileges`. The
 * running step can ask for another memory type. `label` may be NULL. */
struct pf_status make_lmr(const char *label, struct object *pz, const struct extent *wanted,
                          DAT_VA_TYPE va_type, struct object **lmr);
struct pf_status make_rmr(const char *label, struct object *pz, struct object **rmr);

/* Where the provider wants the remote-write privilege on the destination of an RDMA Read, and the
 * region lacks it, aims `triplet` at a second LMR. The region's own rights stay as they are. */
struct pf_status admit_read(const struct pf_segment *segment, DAT_LMR_TRIPLET *triplet);

struct pf_status create_region(const struct pf_region_spec *spec, void **region,
                               struct pf_remote *remote);
struct pf_status create_window(void *zone, void **window);

/* Makes the processor's and the adapter's views of all regions agree, if the provider needs it. */
void sync_regions(void);
/* The same, for when the host itself reads or writes that memory. */
void sync_memory(void);

#endif
