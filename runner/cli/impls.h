/* The implementations on this machine. */
#ifndef PLUGFEST_CLI_IMPLS_H
#define PLUGFEST_CLI_IMPLS_H

#include "runner/load/catalog.h"

/* Adds the IMPL of each. An API that cannot be used is left out, with a message. */
void find_impls(struct reading *reading, const struct catalog *catalog, double timeout,
                struct list *impls);

#endif
