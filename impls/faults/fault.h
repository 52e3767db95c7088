/*
 * Seeded faults, which are plausible bugs, and liberties, which are unusual but allowed. Both are
 * put between an adapter and a real provider by wrapping the API's own tables of functions. A
 * module, faults-API.so, exports `plugfest_faults`. It links to no vendor's library, because the
 * runner loads it to read the names.
 */
#ifndef PLUGFEST_FAULT_H
#define PLUGFEST_FAULT_H

#include "impls/adapter.h"

#define PF_FAULTS_VERSION 2

struct pf_fault {
    const char *name;
    const char *description;
    const struct fault_hooks *hooks; /* the module's own: see hooks.h */
};

struct pf_liberty {
    const char *name;
    const char *clause; /* that allows it: the page and its heading */
    const char *description;
    const struct fault_hooks *hooks;
};

struct pf_faults {
    unsigned version;                     /* PF_FAULTS_VERSION */
    const struct pf_fault *const *tables; /* ends with NULL; each table ends with an empty row */
    const struct pf_liberty *const *liberties; /* likewise */
    /* Runs once in each party, with what the adapter gave to pf_host.opened(). */
    void (*seed)(const struct fault_hooks *hooks, void *root);
    /* Runs with what the adapter gives to pf_host.answered(), if the API has such answers. */
    void (*answered)(const struct fault_hooks *hooks, const void *question, void *answer);
    /* Runs in each further thread of the caller's, if the API tells those from a provider's own. */
    void (*adopt_thread)(void);
};

extern PF_EXPORT const struct pf_faults plugfest_faults;

#endif
