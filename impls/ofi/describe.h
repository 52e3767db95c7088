/* What exists here, and what one implementation promises. Both run in a child that is thrown away.
 */
#ifndef PLUGFEST_OFI_DESCRIBE_H
#define PLUGFEST_OFI_DESCRIBE_H

#include "impls/ofi/library.h"

struct pf_status ofi_discover(void);
struct pf_status ofi_describe(void);

/* probe.c: what fi_getinfo has no word for. An object that can be opened is taken as declared. */
void ofi_declare_probed(struct fid_fabric *fabric, struct fid_domain *domain,
                        const struct fi_info *info);
/* False if a capability that fi_getinfo has granted also needs such an object, which is missing. */
bool ofi_passes_probe(const char *capability, struct fid_fabric *fabric, struct fi_info *info);

/* trial.c: declares what only an endpoint tells, and returns what narrows the offer `info`. */
struct ofi_trial {
    size_t max_message, max_inject;
    bool lacks_writedata;
};
struct ofi_trial ofi_try_endpoint(const struct fi_info *info);

#endif
