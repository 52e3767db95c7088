/*
 * The calls that seeded faults and liberties can wrap. libibverbs keeps most of a provider's table
 * of operations private, so the adapter calls through this one and gives it to pf_host.opened().
 */
#ifndef PLUGFEST_VERBS_CALLS_H
#define PLUGFEST_VERBS_CALLS_H

#include <infiniband/verbs.h>
#include <rdma/rdma_cma.h>

#define ENTRY(function) __typeof__(&(function)) function

struct verbs_calls {
    ENTRY(ibv_query_device_ex);
    /* The function of this name is the one for old programs, with another type. */
    int (*ibv_query_port)(struct ibv_context *context, uint8_t port, struct ibv_port_attr *attr);
    ENTRY(ibv_query_gid_ex);
    ENTRY(ibv_query_gid_table);
    ENTRY(ibv_get_pkey_index);

    ENTRY(ibv_alloc_pd);
    ENTRY(ibv_dealloc_pd);
    ENTRY(ibv_get_async_event);

    ENTRY(ibv_create_cq);
    ENTRY(ibv_create_cq_ex);
    ENTRY(ibv_resize_cq);
    ENTRY(ibv_req_notify_cq);
    ENTRY(ibv_poll_cq);
    ENTRY(ibv_destroy_cq);
    ENTRY(ibv_destroy_comp_channel);

    ENTRY(ibv_create_srq);
    ENTRY(ibv_modify_srq);
    ENTRY(ibv_query_srq);
    ENTRY(ibv_destroy_srq);

    ENTRY(rdma_create_qp);
    ENTRY(rdma_create_qp_ex);
    ENTRY(ibv_create_qp);
    ENTRY(ibv_create_qp_ex);
    ENTRY(ibv_qp_to_qp_ex);
    ENTRY(ibv_modify_qp);
    ENTRY(ibv_query_qp);
    ENTRY(ibv_attach_mcast);
    ENTRY(ibv_detach_mcast);
    ENTRY(ibv_destroy_qp);
    ENTRY(rdma_connect);

    ENTRY(ibv_reg_mr);
    ENTRY(ibv_reg_mr_iova);
    ENTRY(ibv_dereg_mr);
    ENTRY(ibv_alloc_mw);
    ENTRY(ibv_bind_mw);
    ENTRY(ibv_dealloc_mw);

    ENTRY(ibv_post_send);
    ENTRY(ibv_post_recv);
    ENTRY(ibv_post_srq_recv);
};

#undef ENTRY

#endif
