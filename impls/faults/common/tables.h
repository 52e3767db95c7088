/* The faults that are written once, against hooks.h, and that every API's module has. */
#ifndef PLUGFEST_FAULTS_COMMON_TABLES_H
#define PLUGFEST_FAULTS_COMMON_TABLES_H

#include "impls/faults/hooks.h"

extern const struct pf_fault free_faults[];
extern const struct pf_fault zone_faults[];
extern const struct pf_fault alignment_faults[];
extern const struct pf_fault data_faults[];
extern const struct pf_fault routing_faults[];
extern const struct pf_fault completion_faults[];
extern const struct pf_fault protection_faults[];
extern const struct pf_fault ordering_faults[];
extern const struct pf_fault length_faults[];
extern const struct pf_fault rights_faults[];
extern const struct pf_fault report_faults[];
extern const struct pf_fault payload_faults[];
extern const struct pf_fault crowd_faults[];
extern const struct pf_fault isolation_faults[];

#define COMMON_TABLES                                                                              \
    free_faults, zone_faults, alignment_faults, data_faults, routing_faults, completion_faults,    \
        protection_faults, ordering_faults, length_faults, rights_faults, report_faults,           \
        payload_faults, crowd_faults, isolation_faults

#endif
