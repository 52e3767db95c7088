/* The module's tables of faults and of liberties. A new file of either adds its table here. */
#include "impls/faults/common/tables.h"
#include "impls/faults/verbs/wrap/layer.h"

extern const struct pf_fault error_faults[];
extern const struct pf_fault state_faults[];
extern const struct pf_fault post_faults[];
extern const struct pf_fault extended_faults[];
extern const struct pf_fault queue_faults[];
extern const struct pf_fault memory_faults[];
extern const struct pf_fault device_faults[];

static const struct pf_fault *const tables[] = {
    COMMON_TABLES, error_faults,  state_faults,  post_faults, extended_faults,
    queue_faults,  memory_faults, device_faults, NULL,
};

extern const struct pf_liberty verbs_liberties[];

static const struct pf_liberty *const liberties[] = {verbs_liberties, NULL};

const struct pf_faults plugfest_faults = {PF_FAULTS_VERSION, tables, liberties, seed_verbs, NULL};
