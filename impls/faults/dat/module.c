/* The module's tables of faults and of liberties. A new file of either adds its table here. */
#include "impls/faults/common/tables.h"
#include "impls/faults/dat/wrap/layer.h"

extern const struct pf_fault lifetime_faults[];
extern const struct pf_fault page_list_faults[];
extern const struct pf_fault connection_faults[];
extern const struct pf_fault dispatcher_faults[];
extern const struct pf_fault endpoint_faults[];
extern const struct pf_fault extension_faults[];
extern const struct pf_fault handle_faults[];
extern const struct pf_fault leftover_faults[];
extern const struct pf_fault pool_faults[];
extern const struct pf_fault transfer_faults[];
extern const struct pf_fault window_faults[];
extern const struct pf_fault return_faults[];
extern const struct pf_fault answer_faults[];

static const struct pf_fault *const tables[] = {
    COMMON_TABLES,   lifetime_faults,  page_list_faults, connection_faults, dispatcher_faults,
    endpoint_faults, extension_faults, handle_faults,    leftover_faults,   pool_faults,
    transfer_faults, window_faults,    return_faults,    answer_faults,     NULL,
};

extern const struct pf_liberty event_liberties[];
extern const struct pf_liberty resource_liberties[];

static const struct pf_liberty *const liberties[] = {event_liberties, resource_liberties, NULL};

const struct pf_faults plugfest_faults = {PF_FAULTS_VERSION, tables, liberties, seed_dat, NULL};
