/*
 * The party's DAT objects. Every handle that the provider gives out gets a record, which is what
 * the host holds, and which outlives the object. Main thread only.
 */
#ifndef DAT_ADAPTER_OBJECTS_H
#define DAT_ADAPTER_OBJECTS_H

#include "impls/dat/library.h"
#include "util/alloc.h"

/* What an LMR or a bound RMR covers. */
struct extent {
    DAT_LMR_CONTEXT lmr_context;
    DAT_RMR_CONTEXT rmr_context;
    DAT_VADDR base; /* the address by which DTOs name the first byte */
    DAT_VLEN length;
    DAT_MEM_PRIV_FLAGS privileges;
    DAT_VADDR registered_address;
    DAT_VLEN registered_size;
    void *memory; /* of a contiguous LMR */
};

struct object {
    struct object *older;
    DAT_HANDLE_TYPE type;
    DAT_HANDLE handle;
    char label[40];
    bool freed;
    bool borrowed; /* a fast registration, whose handle belongs to an allocated LMR */

    DAT_HANDLE inner;        /* IA: the provider's own handle, which its queries report */
    struct object *zone;     /* LMR */
    struct extent extent;    /* LMR, RMR */
    struct object *lmr;      /* RMR: what it is bound to. LMR: its twin for RDMA Reads */
    DAT_CONN_QUAL qualifier; /* service point */
    bool broken;             /* EVD: an error in reading it has been reported */
    int64_t posted;          /* EVD: software events that it took */
    bool connected;          /* EP: its last connection event was ESTABLISHED */

    /* EP, CR: the provider's own copy of what came with the ESTABLISHED event or the request. */
    const uint8_t *private_data;
    DAT_COUNT private_data_size;
    uint8_t *private_data_then;
};

/* Records a new object. Without a label it gets the case's name for it, or one like "evd3". */
struct object *object_add(DAT_HANDLE_TYPE type, DAT_HANDLE handle, const char *label);

/* The newest object, from which `older` leads to all. */
struct object *newest_object(void);

/* These give the newest that fits, or NULL. */
struct object *object_with_handle(DAT_HANDLE handle);
struct object *object_with_label(const char *label);

/* For an object that may be NULL. */
DAT_HANDLE handle_of(const struct object *object);
const char *label_of(const struct object *object);

/* Names a handle that the provider reported: a label, "none" or "unknown". */
const char *label_of_handle(DAT_HANDLE handle);

/* The object that the running step's argument names; NULL if it says `none`. */
struct object *object_argument(const char *key, struct object *otherwise);

/* Calls the dat_*_free() of that type. `object` may be NULL, or of another type. */
struct pf_status object_free_as(DAT_HANDLE_TYPE type, struct object *object);
struct pf_status object_free(struct object *object);

#endif
