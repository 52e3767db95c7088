/*
 * What a fault of DAT's own is written against, besides hooks.h.
 *
 * DAT_CALLS replaces any entries of the DAT_PROVIDER, and a replacement passes the call on through
 * `next`. It sees the provider's own IA handle, not the index that libdat2 gives to the consumer.
 *
 *     {"zone-query-fails", "...", HOOKS(DAT_CALLS(.pz_query_func = query_fails))},
 *
 * The `dat_event` hook sees every event on its way to the consumer, by dat_evd_dequeue() or
 * dat_evd_wait(), and drops it by returning false.
 */
#ifndef PLUGFEST_FAULTS_DAT_WRAP_H
#define PLUGFEST_FAULTS_DAT_WRAP_H

#include "impls/dat/dat_page_list.h"
#include "impls/faults/hooks.h"

#include <netinet/in.h>

/* These need what comes before them. */
#include <dat2/dat_ib_extensions.h>
#include <dat2/udat_redirection.h>

#define DAT_CALLS(...)                                                                             \
    .dat = &(const DAT_PROVIDER)                                                                   \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

/* The table as it would be without DAT_CALLS. */
extern DAT_PROVIDER next;

/* For the `page_list` hook: dat_pl_lmr_create() or dat_pl_post_fast_register(). */
struct page_list_call {
    DAT_HANDLE handle;
    DAT_PL_OP op;
    void *args;
    DAT_PL_LIST *list;     /* in `args`; the consumer gets its own back afterwards */
    DAT_PL_ENTRY *entries; /* a copy that the list points to, or NULL */
    DAT_PADDR *pages;      /* likewise */
    DAT_PL_REGISTRATION *registration;
};

fault_status real_page_list(struct page_list_call *call);

/* Calls the provider's own dat_extension_op(). */
DAT_RETURN real_extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, ...);

#endif
