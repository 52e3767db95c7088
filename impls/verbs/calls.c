#include "impls/verbs/party.h"

/* Programs reach these three through macros. */
static int query_any_port(struct ibv_context *context, uint8_t port, struct ibv_port_attr *attr)
{
    return ibv_query_port(context, port, attr);
}

static struct ibv_mr *register_memory(struct ibv_pd *pd, void *address, size_t length, int access)
{
    return ibv_reg_mr(pd, address, length, access);
}

static struct ibv_mr *register_at_iova(struct ibv_pd *pd, void *address, size_t length,
                                       uint64_t iova, int access)
{
    return ibv_reg_mr_iova(pd, address, length, iova, access);
}

struct verbs_calls calls = {
    .ibv_query_device_ex = ibv_query_device_ex,
    .ibv_query_port = query_any_port,
    .ibv_query_gid_ex = ibv_query_gid_ex,
    .ibv_query_gid_table = ibv_query_gid_table,
    .ibv_get_pkey_index = ibv_get_pkey_index,
    .ibv_alloc_pd = ibv_alloc_pd,
    .ibv_dealloc_pd = ibv_dealloc_pd,
    .ibv_get_async_event = ibv_get_async_event,
    .ibv_create_cq = ibv_create_cq,
    .ibv_create_cq_ex = ibv_create_cq_ex,
    .ibv_resize_cq = ibv_resize_cq,
    .ibv_req_notify_cq = ibv_req_notify_cq,
    .ibv_poll_cq = ibv_poll_cq,
    .ibv_destroy_cq = ibv_destroy_cq,
    .ibv_destroy_comp_channel = ibv_destroy_comp_channel,
    .ibv_create_srq = ibv_create_srq,
    .ibv_modify_srq = ibv_modify_srq,
    .ibv_query_srq = ibv_query_srq,
    .ibv_destroy_srq = ibv_destroy_srq,
    .rdma_create_qp = rdma_create_qp,
    .rdma_create_qp_ex = rdma_create_qp_ex,
    .ibv_create_qp = ibv_create_qp,
    .ibv_create_qp_ex = ibv_create_qp_ex,
    .ibv_qp_to_qp_ex = ibv_qp_to_qp_ex,
    .ibv_modify_qp = ibv_modify_qp,
    .ibv_query_qp = ibv_query_qp,
    .ibv_attach_mcast = ibv_attach_mcast,
    .ibv_detach_mcast = ibv_detach_mcast,
    .ibv_destroy_qp = ibv_destroy_qp,
    .rdma_connect = rdma_connect,
    .ibv_reg_mr = register_memory,
    .ibv_reg_mr_iova = register_at_iova,
    .ibv_dereg_mr = ibv_dereg_mr,
    .ibv_alloc_mw = ibv_alloc_mw,
    .ibv_bind_mw = ibv_bind_mw,
    .ibv_dealloc_mw = ibv_dealloc_mw,
    .ibv_post_send = ibv_post_send,
    .ibv_post_recv = ibv_post_recv,
    .ibv_post_srq_recv = ibv_post_srq_recv,
};
