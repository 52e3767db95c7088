/*
 * The page-list extension of uDAPL 2.0: LMRs made from a list of pages, at once or by a request
 * posted to an endpoint. docs/page-lists.md is the normative text, and any provider may implement
 * it. Programs that include this header link with libdat2 alone.
 *
 * Every operation goes through dat_extension_op() with one argument, a pointer to the structure
 * that its number names. The provider keeps neither that structure nor the list after the call.
 */
#ifndef DAT_PAGE_LIST_H
#define DAT_PAGE_LIST_H

#include <dat2/udat.h>

/* Provider-specific attributes. The value of the first two is "TRUE". */
#define DAT_PL_ATTR_PAGE_LIST "DAT_PAGE_LIST"
#define DAT_PL_ATTR_FAST_REGISTER "DAT_PAGE_LIST_FAST_REGISTER"
/* The most pages in one LMR, in decimal. */
#define DAT_PL_ATTR_MAX_PAGES "DAT_PAGE_LIST_MAX_PAGES"

/* libdat2 treats operations with bit 0x1000 or 0x2000 as opening or closing an IA. */
typedef enum dat_pl_op {
    DAT_PL_LMR_CREATE_OP = 0x0500,    /* on an IA, with a DAT_PL_LMR_CREATE_ARGS */
    DAT_PL_LMR_ALLOCATE_OP = 0x0501,  /* on an IA, with a DAT_PL_LMR_ALLOCATE_ARGS */
    DAT_PL_FAST_REGISTER_OP = 0x0502, /* on an EP, with a DAT_PL_FAST_REGISTER_ARGS */
    DAT_PL_INVALIDATE_OP = 0x0503     /* on an EP, with a DAT_PL_INVALIDATE_ARGS */
} DAT_PL_OP;

/* What dat_lmr_query() reports as the memory type of such an LMR. */
#define DAT_PL_MEM_TYPE_PAGE_LIST ((DAT_MEM_TYPE)0x10)

typedef enum dat_pl_model {
    DAT_PL_MODEL_ENTRIES = 1, /* addresses with lengths; the first may start inside a page */
    DAT_PL_MODEL_PAGES = 2    /* aligned addresses, a first-byte offset and a length */
} DAT_PL_MODEL;

typedef struct dat_pl_entry {
    DAT_PADDR address;
    DAT_VLEN length;
} DAT_PL_ENTRY;

/* A page list. Addresses are the process's own, and stand in for physical ones. */
typedef struct dat_pl_list {
    DAT_PL_MODEL model;
    DAT_COUNT count;             /* of entries or of pages */
    DAT_VLEN page_size;          /* 0 means the system's */
    const DAT_PL_ENTRY *entries; /* DAT_PL_MODEL_ENTRIES only */
    const DAT_PADDR *pages;      /* DAT_PL_MODEL_PAGES only, as are the next two */
    DAT_VLEN first_byte_offset;
    DAT_VLEN length;
    DAT_VA_TYPE va_type;
    DAT_VADDR iova; /* the address that DTOs give for the first byte; unused if zero-based */
} DAT_PL_LIST;

/* What a registration yields. The fields mean what dat_lmr_create()'s results do. */
typedef struct dat_pl_registration {
    DAT_LMR_CONTEXT lmr_context;
    DAT_RMR_CONTEXT rmr_context;
    DAT_VLEN registered_size;
    DAT_VADDR registered_address;
} DAT_PL_REGISTRATION;

typedef struct dat_pl_lmr_create_args {
    IN DAT_PZ_HANDLE pz_handle;
    IN DAT_PL_LIST list;
    IN DAT_MEM_PRIV_FLAGS privileges;
    OUT DAT_LMR_HANDLE lmr_handle;
    OUT DAT_PL_REGISTRATION registration;
} DAT_PL_LMR_CREATE_ARGS;

typedef struct dat_pl_lmr_allocate_args {
    IN DAT_PZ_HANDLE pz_handle;
    IN DAT_COUNT max_pages;
    OUT DAT_LMR_HANDLE lmr_handle;
} DAT_PL_LMR_ALLOCATE_ARGS;

typedef struct dat_pl_fast_register_args {
    IN DAT_LMR_HANDLE lmr_handle;
    IN DAT_PL_LIST list;
    IN DAT_MEM_PRIV_FLAGS privileges;
    IN DAT_DTO_COOKIE cookie;
    IN DAT_COMPLETION_FLAGS completion_flags;
    OUT DAT_PL_REGISTRATION registration;
} DAT_PL_FAST_REGISTER_ARGS;

typedef struct dat_pl_invalidate_args {
    IN DAT_LMR_HANDLE lmr_handle;
    IN DAT_DTO_COOKIE cookie;
    IN DAT_COMPLETION_FLAGS completion_flags;
} DAT_PL_INVALIDATE_ARGS;

/* Macros, like those of the IB extension, so that a program may find dat_extension_op by dlsym. */
#define dat_pl_lmr_create(ia, args) dat_extension_op((ia), DAT_PL_LMR_CREATE_OP, (args))
#define dat_pl_lmr_allocate(ia, args) dat_extension_op((ia), DAT_PL_LMR_ALLOCATE_OP, (args))
#define dat_pl_post_fast_register(ep, args) dat_extension_op((ep), DAT_PL_FAST_REGISTER_OP, (args))
#define dat_pl_post_invalidate(ep, args) dat_extension_op((ep), DAT_PL_INVALIDATE_OP, (args))

#endif
