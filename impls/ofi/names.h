/* libfabric's constants as words, for traces and facts, and back, for a case's settings. */
#ifndef PLUGFEST_OFI_NAMES_H
#define PLUGFEST_OFI_NAMES_H

#include "impls/adapter.h"

struct ofi_name {
    const char *name;
    uint64_t value;
};

/* Each ends with an empty row. The first four are sets of bits. */
extern const struct ofi_name ofi_flags[];
extern const struct ofi_name ofi_capabilities[];
extern const struct ofi_name ofi_modes[];
extern const struct ofi_name ofi_mr_modes[];
extern const struct ofi_name ofi_endpoint_types[];
extern const struct ofi_name ofi_queue_formats[];
extern const struct ofi_name ofi_wait_objects[];
extern const struct ofi_name ofi_vector_types[];
extern const struct ofi_name ofi_events[];
extern const struct ofi_name ofi_forms[];
extern const struct ofi_name ofi_atomic_operations[];

const char *ofi_name_of(const struct ofi_name *names, uint64_t value);
const struct ofi_name *ofi_find_name(const struct ofi_name *names, const char *name);

/* Holds every name of the longest table. */
struct ofi_words {
    char text[512];
};

/* The names of the bits, with spaces between, then in hexadecimal those that have none. */
struct ofi_words ofi_words(const struct ofi_name *names, uint64_t bits);

/* The running step's argument or setting `key`, if it is a number. */
uint64_t ofi_number(const char *key, uint64_t otherwise);

/* Whether it is that word. */
bool ofi_says(const char *key, const char *word);

/* Reads `key` as a name, a number, or a list of them to be or-ed. If absent, `result` stays. */
struct pf_status ofi_setting(const char *key, const struct ofi_name *names, uint64_t *result);
/* The same, where the result must be one of the names' values. */
struct pf_status ofi_choice(const char *key, const struct ofi_name *names, uint64_t *result);

#endif
