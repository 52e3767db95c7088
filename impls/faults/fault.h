/*
 * Seeded faults: plausible bugs, put between an adapter and a real provider by wrapping the API's
 * own tables of functions. A module, faults-API.so, exports `plugfest_faults`. It links to no
 * vendor's library, because the runner loads it to read the names.
 */
#ifndef PLUGFEST_FAULT_H
#define PLUGFEST_FAULT_H

#include "impls/adapter.h"

#define PF_FAULTS_VERSION 1

struct pf_fault {
    const char *name;
    const char *description;
    const struct fault_hooks *hooks; /* the module's own: see hooks.h */
};

struct pf_faults {
    unsigned version;                     /* PF_FAULTS_VERSION */
    const struct pf_fault *const *tables; /* ends with NULL; each table ends with an empty row */
    /* Runs once in each party, with what the adapter gave to pf_host.opened(). */
    void (*seed)(const struct pf_fault *fault, void *root);
};

extern PF_EXPORT const struct pf_faults plugfest_faults;

#endif
