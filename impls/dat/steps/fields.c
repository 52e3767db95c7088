#include "impls/dat/steps/fields.h"

#define AT(member)                                                                                 \
#member, offsetof(union parameters, member), sizeof(((union parameters *)0)->member)

static const struct name evd_state_names[] = {
    {"enabled", DAT_EVD_STATE_ENABLED},
    {"disabled", DAT_EVD_STATE_DISABLED},
    {"waitable", DAT_EVD_STATE_WAITABLE},
    {"unwaitable", DAT_EVD_STATE_UNWAITABLE},
    {0},
};

/* Of the IA and its provider, what a consumer needs in order to work. */
static const struct field ia_fields[] = {
    {AT(ia.ia.adapter_name), {DAT_IA_FIELD_IA_ADAPTER_NAME, 0}, SHAPE_OPAQUE, NULL},
    {AT(ia.ia.ia_address_ptr), {DAT_IA_FIELD_IA_ADDRESS_PTR, 0}, SHAPE_OPAQUE, NULL},
    {AT(ia.ia.max_eps), {DAT_IA_FIELD_IA_MAX_EPS, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_dto_per_ep), {DAT_IA_FIELD_IA_MAX_DTO_PER_EP, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_rdma_read_per_ep_in),
     {DAT_IA_FIELD_IA_MAX_RDMA_READ_PER_EP_IN, 0},
     SHAPE_COUNT,
     NULL},
    {AT(ia.ia.max_rdma_read_per_ep_out),
     {DAT_IA_FIELD_IA_MAX_RDMA_READ_PER_EP_OUT, 0},
     SHAPE_COUNT,
     NULL},
    {AT(ia.ia.max_evds), {DAT_IA_FIELD_IA_MAX_EVDS, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_evd_qlen), {DAT_IA_FIELD_IA_MAX_EVD_QLEN, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_iov_segments_per_dto),
     {DAT_IA_FIELD_IA_MAX_IOV_SEGMENTS_PER_DTO, 0},
     SHAPE_COUNT,
     NULL},
    {AT(ia.ia.max_lmrs), {DAT_IA_FIELD_IA_MAX_LMRS, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_pzs), {DAT_IA_FIELD_IA_MAX_PZS, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_rmrs), {DAT_IA_FIELD_IA_MAX_RMRS, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_srqs), {DAT_IA_FIELD_IA_MAX_SRQS, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_recv_per_srq), {DAT_IA_FIELD_IA_MAX_RECV_PER_SRQ, 0}, SHAPE_COUNT, NULL},
    {AT(ia.ia.max_lmr_block_size), {DAT_IA_FIELD_IA_MAX_LMR_BLOCK_SIZE, 0}, SHAPE_NUMBER, NULL},
    {AT(ia.ia.max_message_size), {DAT_IA_FIELD_IA_MAX_MESSAGE_SIZE, 0}, SHAPE_NUMBER, NULL},
    {AT(ia.ia.max_rdma_size), {DAT_IA_FIELD_IA_MAX_RDMA_SIZE, 0}, SHAPE_NUMBER, NULL},
    {AT(ia.ia.zb_supported), {DAT_IA_FIELD_IA_ZB_SUPPORTED, 0}, SHAPE_NUMBER, NULL},
    {AT(ia.provider.provider_name), {0, DAT_PROVIDER_FIELD_PROVIDER_NAME}, SHAPE_OPAQUE, NULL},
    {AT(ia.provider.dapl_version_major),
     {0, DAT_PROVIDER_FIELD_DAPL_VERSION_MAJOR},
     SHAPE_NUMBER,
     NULL},
    {AT(ia.provider.dapl_version_minor),
     {0, DAT_PROVIDER_FIELD_DAPL_VERSION_MINOR},
     SHAPE_NUMBER,
     NULL},
    {AT(ia.provider.lmr_mem_types_supported),
     {0, DAT_PROVIDER_FIELD_LMR_MEM_TYPE_SUPPORTED},
     SHAPE_NUMBER,
     NULL},
    {AT(ia.provider.iov_ownership_on_return),
     {0, DAT_PROVIDER_FIELD_IOV_OWNERSHIP},
     SHAPE_NUMBER,
     NULL},
    {AT(ia.provider.completion_flags_supported),
     {0, DAT_PROVIDER_FIELD_COMPLETION_FLAGS_SUPPORTED},
     SHAPE_FLAGS,
     completion_flag_names},
    {AT(ia.provider.is_thread_safe), {0, DAT_PROVIDER_FIELD_IS_THREAD_SAFE}, SHAPE_NUMBER, NULL},
    {AT(ia.provider.max_private_data_size),
     {0, DAT_PROVIDER_FIELD_MAX_PRIVATE_DATA_SIZE},
     SHAPE_NUMBER,
     NULL},
    {AT(ia.provider.ep_creator), {0, DAT_PROVIDER_FIELD_EP_CREATOR}, SHAPE_NUMBER, NULL},
    {AT(ia.provider.optimal_buffer_alignment),
     {0, DAT_PROVIDER_FIELD_OPTIMAL_BUFFER_ALIGNMENT},
     SHAPE_NUMBER,
     NULL},
    {AT(ia.provider.evd_stream_merging_supported),
     {0, DAT_PROVIDER_FIELD_EVD_STREAM_MERGING_SUPPORTED},
     SHAPE_OPAQUE,
     NULL},
    {AT(ia.provider.srq_supported), {0, DAT_PROVIDER_FIELD_SRQ_SUPPORTED}, SHAPE_NUMBER, NULL},
    {AT(ia.provider.lmr_sync_req), {0, DAT_PROVIDER_FIELD_LMR_SYNC_REQ}, SHAPE_NUMBER, NULL},
    {AT(ia.provider.rdma_write_for_rdma_read_req),
     {0, DAT_PROVIDER_FIELD_RDMA_WRITE_FOR_RDMA_READ_REQ},
     SHAPE_NUMBER,
     NULL},
    {0},
};

static const struct field pz_fields[] = {
    {AT(pz.ia_handle), {DAT_PZ_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {0},
};

static const struct field lmr_fields[] = {
    {AT(lmr.ia_handle), {DAT_LMR_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(lmr.mem_type), {DAT_LMR_FIELD_MEM_TYPE, 0}, SHAPE_WORD, memory_type_names},
    {AT(lmr.region_desc.for_va), {DAT_LMR_FIELD_REGION_DESC, 0}, SHAPE_OPAQUE, NULL},
    {AT(lmr.length), {DAT_LMR_FIELD_LENGTH, 0}, SHAPE_NUMBER, NULL},
    {AT(lmr.pz_handle), {DAT_LMR_FIELD_PZ_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(lmr.mem_priv), {DAT_LMR_FIELD_MEM_PRIV, 0}, SHAPE_FLAGS, privilege_names},
    {AT(lmr.va_type), {DAT_LMR_FIELD_VA_TYPE, 0}, SHAPE_NUMBER, NULL},
    {AT(lmr.lmr_context), {DAT_LMR_FIELD_LMR_CONTEXT, 0}, SHAPE_NUMBER, NULL},
    {AT(lmr.rmr_context), {DAT_LMR_FIELD_RMR_CONTEXT, 0}, SHAPE_NUMBER, NULL},
    {AT(lmr.registered_size), {DAT_LMR_FIELD_REGISTERED_SIZE, 0}, SHAPE_NUMBER, NULL},
    {AT(lmr.registered_address), {DAT_LMR_FIELD_REGISTERED_ADDRESS, 0}, SHAPE_NUMBER, NULL},
    {0},
};

static const struct field rmr_fields[] = {
    {AT(rmr.ia_handle), {DAT_RMR_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(rmr.pz_handle), {DAT_RMR_FIELD_PZ_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(rmr.lmr_triplet), {DAT_RMR_FIELD_LMR_TRIPLET, 0}, SHAPE_OPAQUE, NULL},
    {AT(rmr.mem_priv), {DAT_RMR_FIELD_MEM_PRIV, 0}, SHAPE_FLAGS, privilege_names},
    {AT(rmr.rmr_context), {DAT_RMR_FIELD_RMR_CONTEXT, 0}, SHAPE_NUMBER, NULL},
    {0},
};

static const struct field evd_fields[] = {
    {AT(evd.ia_handle), {DAT_EVD_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(evd.evd_qlen), {DAT_EVD_FIELD_EVD_QLEN, 0}, SHAPE_COUNT, NULL},
    {AT(evd.evd_state), {DAT_EVD_FIELD_EVD_STATE, 0}, SHAPE_FLAGS, evd_state_names},
    {AT(evd.cno_handle), {DAT_EVD_FIELD_CNO, 0}, SHAPE_HANDLE, NULL},
    {AT(evd.evd_flags), {DAT_EVD_FIELD_EVD_FLAGS, 0}, SHAPE_FLAGS, stream_names},
    {0},
};

static const struct field cno_fields[] = {
    {AT(cno.ia_handle), {DAT_CNO_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {0},
};

static const struct field ep_fields[] = {
    {AT(ep.ia_handle), {DAT_EP_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(ep.ep_state), {DAT_EP_FIELD_EP_STATE, 0}, SHAPE_WORD, endpoint_state_names},
    {AT(ep.pz_handle), {DAT_EP_FIELD_PZ_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(ep.recv_evd_handle), {DAT_EP_FIELD_RECV_EVD_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(ep.request_evd_handle), {DAT_EP_FIELD_REQUEST_EVD_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(ep.connect_evd_handle), {DAT_EP_FIELD_CONNECT_EVD_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(ep.srq_handle), {DAT_EP_FIELD_SRQ_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(ep.ep_attr), {DAT_EP_FIELD_EP_ATTR_ALL, 0}, SHAPE_OPAQUE, NULL},
    {0},
};

static const struct field psp_fields[] = {
    {AT(psp.ia_handle), {DAT_PSP_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(psp.conn_qual), {DAT_PSP_FIELD_CONN_QUAL, 0}, SHAPE_NUMBER, NULL},
    {AT(psp.evd_handle), {DAT_PSP_FIELD_EVD_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(psp.psp_flags), {DAT_PSP_FIELD_PSP_FLAGS, 0}, SHAPE_WORD, psp_flag_names},
    {0},
};

static const struct field rsp_fields[] = {
    {AT(rsp.ia_handle), {DAT_RSP_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(rsp.conn_qual), {DAT_RSP_FIELD_CONN_QUAL, 0}, SHAPE_NUMBER, NULL},
    {AT(rsp.evd_handle), {DAT_RSP_FIELD_EVD_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(rsp.ep_handle), {DAT_RSP_FIELD_EP_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {0},
};

static const struct field cr_fields[] = {
    {AT(cr.remote_ia_address_ptr), {DAT_CR_FIELD_REMOTE_IA_ADDRESS_PTR, 0}, SHAPE_OPAQUE, NULL},
    {AT(cr.remote_port_qual), {DAT_CR_FIELD_REMOTE_PORT_QUAL, 0}, SHAPE_NUMBER, NULL},
    {AT(cr.private_data_size), {DAT_CR_FIELD_PRIVATE_DATA_SIZE, 0}, SHAPE_COUNT, NULL},
    {AT(cr.private_data), {DAT_CR_FIELD_PRIVATE_DATA, 0}, SHAPE_OPAQUE, NULL},
    {AT(cr.local_ep_handle), {DAT_CR_FIELD_LOCAL_EP_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {0},
};

static const struct field srq_fields[] = {
    {AT(srq.ia_handle), {DAT_SRQ_FIELD_IA_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(srq.pz_handle), {DAT_SRQ_FIELD_PZ_HANDLE, 0}, SHAPE_HANDLE, NULL},
    {AT(srq.max_recv_dtos), {DAT_SRQ_FIELD_MAX_RECV_DTO, 0}, SHAPE_COUNT, NULL},
    {AT(srq.max_recv_iov), {DAT_SRQ_FIELD_MAX_RECV_IOV, 0}, SHAPE_COUNT, NULL},
    {AT(srq.low_watermark), {DAT_SRQ_FIELD_LOW_WATERMARK, 0}, SHAPE_COUNT, NULL},
    {AT(srq.available_dto_count), {DAT_SRQ_FIELD_AVAILABLE_DTO_COUNT, 0}, SHAPE_COUNT, NULL},
    {AT(srq.outstanding_dto_count), {DAT_SRQ_FIELD_OUTSTANDING_DTO_COUNT, 0}, SHAPE_COUNT, NULL},
    {0},
};

const struct structure structures[DAT_HANDLE_TYPE_EXTENSION_BASE] = {
    [DAT_HANDLE_TYPE_IA] = {ia_fields, {DAT_IA_FIELD_ALL, DAT_PROVIDER_FIELD_ALL}},
    [DAT_HANDLE_TYPE_PZ] = {pz_fields, {DAT_PZ_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_LMR] = {lmr_fields, {DAT_LMR_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_RMR] = {rmr_fields, {DAT_RMR_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_EVD] = {evd_fields, {DAT_EVD_FIELD_ALL, 0}},
    /* The header gives DAT_CNO_FIELD_ALL a value that leaves out the other fields. */
    [DAT_HANDLE_TYPE_CNO] = {cno_fields, {DAT_CNO_FIELD_IA_HANDLE, 0}},
    [DAT_HANDLE_TYPE_EP] = {ep_fields, {DAT_EP_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_PSP] = {psp_fields, {DAT_PSP_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_RSP] = {rsp_fields, {DAT_RSP_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_CR] = {cr_fields, {DAT_CR_FIELD_ALL, 0}},
    [DAT_HANDLE_TYPE_SRQ] = {srq_fields, {DAT_SRQ_FIELD_ALL, 0}},
};
