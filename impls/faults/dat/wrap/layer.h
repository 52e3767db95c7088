/* The parts of the layer that brings DAT's calls into the normal form. */
#ifndef PLUGFEST_FAULTS_DAT_LAYER_H
#define PLUGFEST_FAULTS_DAT_LAYER_H

#include "impls/faults/core.h"
#include "impls/faults/dat/wrap.h"

/* The table as the provider made it. */
extern DAT_PROVIDER real;

/* Each part's entries. */
extern const DAT_PROVIDER object_calls, post_calls, event_calls;

/* The two halves of dat_extension_op(). Each returns false if `op` is none of its own. */
bool post_extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args, DAT_RETURN *status);
bool region_extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args, DAT_RETURN *status);

/* The record of a handle. One that the provider made by itself, or a bad one, gets a new one. */
struct fault_object *record_of(DAT_HANDLE handle, enum pf_kind kind);

void seed_dat(const struct fault_hooks *chosen, void *root);

#endif
