/*
 * What a fault of verbs' own is written against, besides hooks.h.
 *
 * VERBS_CALLS replaces any entries of the adapter's table, and a replacement passes the call on
 * through `next`:
 *
 *     {"query-fails", "...", HOOKS(VERBS_CALLS(.ibv_query_qp = query_fails))},
 *
 * The hooks for posts and completions see the classic calls, and a list one request at a time. The
 * extended calls are entries of each queue and queue pair, which a fault can replace in turn.
 */
#ifndef PLUGFEST_FAULTS_VERBS_WRAP_H
#define PLUGFEST_FAULTS_VERBS_WRAP_H

#include "impls/faults/hooks.h"
#include "impls/verbs/calls.h"

/* Here these name entries. */
#undef ibv_query_port
#undef ibv_reg_mr
#undef ibv_reg_mr_iova

#define VERBS_CALLS(...)                                                                           \
    .verbs = &(const struct verbs_calls)                                                           \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

/* The table as it would be without VERBS_CALLS. */
extern struct verbs_calls next;

/* A hook may change these, or the members of the normal form, which then count. */
struct ibv_send_wr *request_of(struct fault_post *post);
struct ibv_wc *entry_of(struct fault_completion *completion);

#endif
