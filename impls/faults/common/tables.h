/* The faults that are written once, against hooks.h, and that every API's module has. */
#ifndef PLUGFEST_FAULTS_COMMON_TABLES_H
#define PLUGFEST_FAULTS_COMMON_TABLES_H

#include "impls/faults/hooks.h"

extern const struct pf_fault isolation_faults[];

#define COMMON_TABLES isolation_faults

#endif
