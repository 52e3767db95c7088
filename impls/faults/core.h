/* Between an API's wrappers and the hooks: the records, and the way into each hook. */
#ifndef PLUGFEST_FAULTS_CORE_H
#define PLUGFEST_FAULTS_CORE_H

#include "impls/faults/hooks.h"

/* Those of the party's fault. */
extern const struct fault_hooks *hooks;

/* Records an object that the provider has made, and then that the caller has it. */
struct fault_object *add_object(enum pf_kind kind, void *handle, struct fault_object *zone);
void hand_over(struct fault_object *object);
/* add_object() for a region, which also sets registration->region. */
void add_region(struct fault_registration *registration, void *handle);
/* Frees what the fault has kept from the provider, so that it does not block a tear-down. */
void free_leftovers(void);

fault_status on_post(struct fault_post *post);
fault_status on_register(struct fault_registration *registration);
fault_status on_destroy(struct fault_object *object);
void on_completion(struct fault_completion *completion);
void on_poll(struct fault_object *queue);

/* Whether posts, and so their completions, have to take the normal form. */
bool watches_transfers(void);
/* Moves the oldest delivered completion of a queue, which must have one, to `completion`. */
void take_delivered(struct fault_object *queue, struct fault_completion *completion);

/* Copies the entries that are not NULL in `from` over those of `table`: both are only pointers. */
void overlay(void *table, const void *from, size_t size);

/* `flags`, with `flag` set or cleared. */
uint64_t with_flag(uint64_t flags, uint64_t flag, bool set);

#endif
