/* The members of the structures that the dat_*_query() calls fill. */
#ifndef DAT_ADAPTER_FIELDS_H
#define DAT_ADAPTER_FIELDS_H

#include "impls/dat/names.h"

/* dat_ia_query() fills two structures, under two masks. */
struct ia_parameters {
    DAT_IA_ATTR ia;
    DAT_PROVIDER_ATTR provider;
};

union parameters {
    struct ia_parameters ia;
    DAT_PZ_PARAM pz;
    DAT_LMR_PARAM lmr;
    DAT_RMR_PARAM rmr;
    DAT_EVD_PARAM evd;
    DAT_CNO_PARAM cno;
    DAT_EP_PARAM ep;
    DAT_PSP_PARAM psp;
    DAT_RSP_PARAM rsp;
    DAT_CR_PARAM cr;
    DAT_SRQ_PARAM srq;
};

struct mask {
    uint64_t fields;
    uint64_t provider_fields;
};

enum shape {
    SHAPE_NUMBER,
    SHAPE_COUNT, /* signed, or DAT_VALUE_UNKNOWN */
    SHAPE_HANDLE,
    SHAPE_WORD,
    SHAPE_FLAGS,
    SHAPE_OPAQUE, /* only shown to be filled */
};

struct field {
    const char *name; /* may have a prefix that ends in a dot, which the fact drops */
    size_t offset, size;
    struct mask mask;
    enum shape shape;
    const struct name *words;
};

struct structure {
    const struct field *fields; /* an empty row ends them */
    struct mask all;
};

/* By handle type. Types without a query have no fields. */
extern const struct structure structures[DAT_HANDLE_TYPE_EXTENSION_BASE];

#endif
