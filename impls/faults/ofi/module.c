/* The module's tables of faults. A new file of faults adds its table here. */
#include "impls/faults/common/tables.h"
#include "impls/faults/ofi/wrap/layer.h"

extern const struct pf_fault registration_faults[];
extern const struct pf_fault delivery_faults[];
extern const struct pf_fault reject_faults[];

static const struct pf_fault *const tables[] = {
    COMMON_TABLES, registration_faults, delivery_faults, reject_faults, NULL,
};

const struct pf_faults plugfest_faults = {PF_FAULTS_VERSION, tables, seed_ofi};
