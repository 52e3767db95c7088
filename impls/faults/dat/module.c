/* The module's tables of faults. A new file of faults adds its table here. */
#include "impls/faults/common/tables.h"
#include "impls/faults/dat/wrap/layer.h"

extern const struct pf_fault lifetime_faults[];
extern const struct pf_fault page_list_faults[];

static const struct pf_fault *const tables[] = {
    COMMON_TABLES,
    lifetime_faults,
    page_list_faults,
    NULL,
};

const struct pf_faults plugfest_faults = {PF_FAULTS_VERSION, tables, seed_dat};
