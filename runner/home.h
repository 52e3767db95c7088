/* Where the program's own files are: beside it in a build folder, or around it once installed. */
#ifndef PLUGFEST_HOME_H
#define PLUGFEST_HOME_H

#include "impls/adapter.h"
#include "impls/faults/fault.h"
#include "util/alloc.h"

/* Call once, before any thread starts. The paths last as long as the program. */
void home_find(void);

const char *home_program(void);
/* Holds cases/, spec-refs/ and the Python packages. */
const char *home_share(void);
const char *home_providers(void);
/* Those of PLUGFEST_MODULE_PATH, and then our own. */
struct list home_module_folders(struct arena *arena);

/*
 * Load a module from the first of those that has it, and keep it. Without one they return NULL
 * and, if `why` is not NULL, a reason that the caller frees. Main thread only. An adapter may bring
 * a vendor's library, so the runner reads its vocabulary instead.
 */
const struct pf_adapter *home_adapter(const char *api, char **why);
const struct pf_faults *home_faults(const char *api, char **why);

/* These take NULL for a module that is missing. */
const struct pf_native_step *native_step_at(const struct pf_adapter *adapter, size_t index);
const struct pf_fault *fault_at(const struct pf_faults *faults, size_t index);
const struct pf_liberty *liberty_at(const struct pf_faults *faults, size_t index);
const struct pf_native_step *native_step_named(const struct pf_adapter *adapter, const char *name);
const struct pf_fault *fault_named(const struct pf_faults *faults, const char *name);
const struct pf_liberty *liberty_named(const struct pf_faults *faults, const char *name);

#endif
