/* The datatypes of fi_atomic(3), and what its formulas make of an element of each. */
#ifndef PLUGFEST_OFI_ATOMIC_MODEL_H
#define PLUGFEST_OFI_ATOMIC_MODEL_H

#include <rdma/fi_domain.h>
#include <stdbool.h>

enum { OFI_SAMPLE_COUNT = 8, OFI_LARGEST_ELEMENT = 16 };

struct ofi_datatype {
    const char *name;
    enum fi_datatype datatype;
    size_t size;
    enum { OFI_SIGNED, OFI_UNSIGNED, OFI_REAL, OFI_COMPLEX } kind;
};

/* Ends with an empty row. Long double is left out: the page leaves its format to the provider. */
extern const struct ofi_datatype ofi_datatypes[];

enum ofi_role { OFI_TARGET, OFI_OPERAND, OFI_COMPARE };

/* Writes OFI_SAMPLE_COUNT elements. No operation on them overflows a signed type, or rounds. */
void ofi_write_samples(const struct ofi_datatype *type, enum ofi_role role, void *elements);

/* Whether the operation's formula means anything for the type. */
bool ofi_is_defined(const struct ofi_datatype *type, enum fi_op op);

/* Turns one target element into what the operation leaves there. */
void ofi_apply(const struct ofi_datatype *type, enum fi_op op, void *target, const void *operand,
               const void *compare);

/* Compares by value, so that 0 and -0 are the same. */
bool ofi_same_element(const struct ofi_datatype *type, const void *one, const void *other);

#endif
