/*
 * Which entry of the DAT registry an IMPL stands for. Providers that are not installed get a
 * registry of their own: a file in memory, which libdat2 reads through DAT_OVERRIDE.
 */
#ifndef DAT_ADAPTER_REGISTRY_H
#define DAT_ADAPTER_REGISTRY_H

#include <limits.h>

#include "impls/dat/library.h"

enum { MAX_REGISTRY_ENTRIES = 256 };

/* Sets up the registry for the IMPL, and loads libdat2 with it. */
struct pf_status registry_load(void);

/* Points DAT_OVERRIDE at a new file in memory that holds `text`. Returns its descriptor, or -1. */
int registry_override(const char *text);

/* Fills `entries` from a library's static registry, and gives their number in `count`. */
DAT_RETURN registry_list(const struct libdat *library, DAT_PROVIDER_INFO *entries, DAT_COUNT room,
                         DAT_COUNT *count, enum native_manner manner);

/* False only if the static registry is known to have no entry of that name. */
bool registry_may_list(const char *name);

/* Opens the IA of that name, and says which of its entries that took. */
struct pf_status registry_open(const char *name, DAT_PROVIDER_INFO *entry, DAT_IA_HANDLE *ia,
                               DAT_EVD_HANDLE *async_evd);

/* dat_ia_openv() on one entry, traced. */
struct pf_status open_entry(const DAT_PROVIDER_INFO *entry, DAT_COUNT async_length,
                            DAT_EVD_HANDLE *async_evd, DAT_IA_HANDLE *ia);

struct pf_status registry_discover(void);

#endif
