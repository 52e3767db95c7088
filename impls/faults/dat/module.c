/* The module's tables of faults. A new file of faults adds its table here. */
#include "impls/faults/common/tables.h"
#include "impls/faults/dat/wrap/layer.h"

static const struct pf_fault *const tables[] = {
    COMMON_TABLES,
    NULL,
};

const struct pf_faults plugfest_faults = {PF_FAULTS_VERSION, tables, seed_dat};
