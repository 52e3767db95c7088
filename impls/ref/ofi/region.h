/* Memory regions, their descriptors and their keys: fi_mr(3). */
#ifndef REF_OFI_REGION_H
#define REF_OFI_REGION_H

#include "impls/ref/engine/region.h"
#include "impls/ref/ofi/endpoint.h"

extern struct fi_ops_mr registration_ops;

/* FI_MR_LOCAL: checks a buffer of `endpoint` against its descriptor, and names it for the engine.
 */
int region_locate(const struct endpoint *endpoint, const void *descriptor, struct iovec buffer,
                  uint64_t access, struct ref_segment *segment);

/* Unbinds the regions of an endpoint that is to be closed, or says that they must go first. */
int regions_release(struct endpoint *endpoint);

/* Frees the oldest closed regions, until `kept` are left. */
void regions_forget_closed(struct domain *domain, size_t kept);

/* Raw keys, in key.c. */
int key_export(const struct domain *domain, uint32_t key, const struct fi_mr_raw_attr *attr);
int key_map(struct domain *domain, const struct fi_mr_map_raw *map);
int key_unmap(struct domain *domain, uint64_t key);

#endif
