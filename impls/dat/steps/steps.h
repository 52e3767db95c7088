/*
 * The native steps, `{dat.NAME: SUBJECT, ...}`: calls that only DAT has, and calls with arguments
 * that no neutral step would pass. docs/dat.md lists them. Main thread only.
 */
#ifndef DAT_ADAPTER_STEPS_H
#define DAT_ADAPTER_STEPS_H

#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

extern const struct pf_native_step handle_steps[], query_steps[], registry_steps[];
extern const struct pf_native_step dispatcher_steps[], endpoint_steps[], memory_steps[];

/* The facts that `query` gives for the fields of structures. */
void say_field_facts(pf_say *say);

/* The object that a step acts on. */
static inline struct object *subject(void)
{
    return object_argument("it", NULL);
}

/* The label of the object that a step makes. */
static inline const char *new_label(void)
{
    return host->argument("it")->text;
}

/* The type of call that a step is to make: its argument `type`, else that of its subject. */
static inline DAT_HANDLE_TYPE type_argument(const struct object *object)
{
    return number_argument("type", handle_type_names, object ? object->type : DAT_HANDLE_TYPE_IA);
}

#endif
