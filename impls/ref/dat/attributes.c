/* What the provider says about itself: dat_ia_query(3DAT). */
#include <stdlib.h>
#include <string.h>

#include "impls/ref/dat/face.h"

_Static_assert(MAX_PAGES == 65536, "DAT_PL_ATTR_MAX_PAGES spells it out");

static DAT_NAMED_ATTR specific[] = {
    {"DAT_EXTENSION_INTERFACE", "TRUE"},
    {"DAT_IB_RDMA_READ", "TRUE"}, /* no header names it, but dtest skips reads without it */
    {DAT_IB_ATTR_IMMED_DATA, "TRUE"},
    {DAT_IB_ATTR_FETCH_AND_ADD, "TRUE"},
    {DAT_IB_ATTR_CMP_AND_SWAP, "TRUE"},
    {DAT_PL_ATTR_PAGE_LIST, "TRUE"},
    {DAT_PL_ATTR_FAST_REGISTER, "TRUE"},
    {DAT_PL_ATTR_MAX_PAGES, "65536"},
};

static DAT_NAMED_ATTR transport[] = {
    {"DAT_TRANSPORT", "iWARP"},
    {"DAT_IMMED_DATA_BYTE_ORDER", "big"},
};

static const DAT_IA_ATTR adapter = {
    .vendor_name = "plugfest",
    .max_eps = MAX_OBJECTS,
    .max_dto_per_ep = MAX_DTOS,
    .max_rdma_read_per_ep_in = REF_MAX_READS,
    .max_rdma_read_per_ep_out = REF_MAX_READS,
    .max_evds = MAX_OBJECTS,
    .max_evd_qlen = MAX_QUEUE_LENGTH,
    .max_iov_segments_per_dto = MAX_SEGMENTS,
    .max_lmrs = MAX_OBJECTS,
    .max_lmr_block_size = UINT32_MAX,
    .max_lmr_virtual_address = UINT64_MAX,
    .max_pzs = MAX_OBJECTS,
    .max_message_size = REF_MAX_MESSAGE,
    .max_rdma_size = REF_MAX_MESSAGE,
    .max_rmrs = MAX_OBJECTS,
    .max_rmr_target_address = UINT64_MAX,
    .max_srqs = MAX_OBJECTS,
    .max_ep_per_srq = MAX_OBJECTS,
    .max_recv_per_srq = MAX_DTOS,
    .max_iov_segments_per_rdma_read = MAX_SEGMENTS,
    .max_iov_segments_per_rdma_write = MAX_SEGMENTS,
    .max_rdma_read_in = MAX_OBJECTS * REF_MAX_READS,
    .max_rdma_read_out = MAX_OBJECTS * REF_MAX_READS,
    .max_rdma_read_per_ep_in_guaranteed = DAT_TRUE,
    .max_rdma_read_per_ep_out_guaranteed = DAT_TRUE,
    .zb_supported = DAT_TRUE,
    .extension_supported = DAT_EXTENSION_IB,
    .extension_version = DAT_IB_EXTENSION_VERSION,
    .num_transport_attr = sizeof(transport) / sizeof(*transport),
    .transport_attr = transport,
};

#define MERGES_WITH_ALL                                                                            \
    {                                                                                              \
        DAT_TRUE, DAT_TRUE, DAT_TRUE, DAT_TRUE, DAT_TRUE, DAT_TRUE                                 \
    }

static const DAT_PROVIDER_ATTR library = {
    .provider_name = "plugfest reference",
    .lmr_mem_types_supported = DAT_MEM_TYPE_LMR | DAT_MEM_TYPE_SHARED_VIRTUAL,
    .iov_ownership_on_return = DAT_IOV_CONSUMER,
    .dat_qos_supported = DAT_QOS_BEST_EFFORT,
    .completion_flags_supported = (DAT_COMPLETION_FLAGS)ALL_COMPLETION_FLAGS,
    .max_private_data_size = REF_MAX_PRIVATE_DATA,
    .ep_creator = DAT_PSP_CREATES_EP_IFASKED,
    .pz_support = DAT_PZ_UNIQUE,
    .optimal_buffer_alignment = 64,
    .evd_stream_merging_supported = {MERGES_WITH_ALL, MERGES_WITH_ALL, MERGES_WITH_ALL,
                                     MERGES_WITH_ALL, MERGES_WITH_ALL, MERGES_WITH_ALL},
    .srq_supported = DAT_TRUE,
    .srq_watermarks_supported = 0x111, /* low; soft high; hard high */
    .srq_ep_pz_difference_supported = DAT_TRUE,
    .srq_info_supported = 0x11,     /* available; outstanding */
    .ep_recv_info_supported = 0x11, /* allocated; span */
    .rmr_scope_supported = DAT_RMR_SCOPE_PZ,
    .num_provider_specific_attr = sizeof(specific) / sizeof(*specific),
    .provider_specific_attr = specific,
};

static void describe_provider(const struct provider *provider, DAT_PROVIDER_ATTR *attr)
{
    char *rest;

    /* The structure has a const member, so it cannot be assigned. */
    memcpy(attr, &library, sizeof(library));
    attr->provider_version_major = strtoul(PLUGFEST_VERSION, &rest, 10);
    attr->provider_version_minor = strtoul(rest + 1, NULL, 10);
    /* libdat2 finds the registry's entry by these three when the IA is closed. */
    attr->dapl_version_major = provider->info.dapl_version_major;
    attr->dapl_version_minor = provider->info.dapl_version_minor;
    attr->is_thread_safe = provider->info.is_thread_safe;
}

static DAT_RETURN ia_query(DAT_IA_HANDLE handle, DAT_EVD_HANDLE *async_evd,
                           DAT_IA_ATTR_MASK ia_mask, DAT_IA_ATTR *ia_attr,
                           DAT_PROVIDER_ATTR_MASK provider_mask, DAT_PROVIDER_ATTR *provider_attr)
{
    LOCKED;
    struct ia *ia = object_find(handle, DAT_HANDLE_TYPE_IA);

    if (!ia)
        return invalid_handle(DAT_INVALID_HANDLE_IA);
    if (ia_mask & ~DAT_IA_FIELD_ALL)
        return invalid_argument(3);
    if (ia_mask && !ia_attr)
        return invalid_argument(4);
    if (provider_mask & ~DAT_PROVIDER_FIELD_ALL)
        return invalid_argument(5);
    if (provider_mask && !provider_attr)
        return invalid_argument(6);
    if (async_evd)
        *async_evd = ia->async_evd;
    if (ia_mask) {
        *ia_attr = adapter;
        memcpy(ia_attr->adapter_name, ia->provider->info.ia_name, DAT_NAME_MAX_LENGTH);
        ia_attr->ia_address_ptr = &ia->settings.address.any;
    }
    if (provider_mask)
        describe_provider(ia->provider, provider_attr);
    return DAT_SUCCESS;
}

void attributes_install(DAT_PROVIDER *table)
{
    table->ia_query_func = ia_query;
}
