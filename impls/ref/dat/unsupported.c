/*
 * The calls that the 2.0 headers declare, but that libdat2 does not export and no manual page
 * describes. A program can still reach them through the table, so they refuse politely.
 */
#include "impls/ref/dat/face.h"

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"

static DAT_RETURN not_supported(void)
{
    return failure(DAT_MODEL_NOT_SUPPORTED, DAT_NO_SUBTYPE);
}

static DAT_RETURN csp_create(DAT_IA_HANDLE ia, DAT_COMM *comm, DAT_IA_ADDRESS_PTR address,
                             DAT_EVD_HANDLE evd, DAT_CSP_HANDLE *csp)
{
    return not_supported();
}

static DAT_RETURN csp_query(DAT_CSP_HANDLE csp, DAT_CSP_PARAM_MASK mask, DAT_CSP_PARAM *param)
{
    return invalid_handle(DAT_INVALID_HANDLE_CSP);
}

static DAT_RETURN csp_free(DAT_CSP_HANDLE csp)
{
    return invalid_handle(DAT_INVALID_HANDLE_CSP);
}

static DAT_RETURN ep_common_connect(DAT_EP_HANDLE ep, DAT_IA_ADDRESS_PTR address,
                                    DAT_TIMEOUT timeout, DAT_COUNT size, DAT_PVOID private_data)
{
    return not_supported();
}

static DAT_RETURN rmr_create_for_ep(DAT_PZ_HANDLE pz, DAT_RMR_HANDLE *rmr)
{
    return not_supported();
}

static DAT_RETURN ep_post_rdma_read_to_rmr(DAT_EP_HANDLE ep, const DAT_RMR_TRIPLET *local,
                                           DAT_DTO_COOKIE cookie, const DAT_RMR_TRIPLET *remote,
                                           DAT_COMPLETION_FLAGS flags)
{
    return not_supported();
}

static DAT_RETURN cno_fd_create(DAT_IA_HANDLE ia, DAT_FD *fd, DAT_CNO_HANDLE *cno)
{
    return not_supported();
}

static DAT_RETURN cno_trigger_query(DAT_CNO_HANDLE cno, DAT_EVD_HANDLE *evd)
{
    return not_supported();
}

static DAT_RETURN ia_ha_related(DAT_IA_HANDLE ia, DAT_NAME_PTR name, DAT_BOOLEAN *related)
{
    return not_supported();
}
/* NOLINTEND(misc-unused-parameters) */

void unsupported_install(DAT_PROVIDER *table)
{
    table->csp_create_func = csp_create;
    table->csp_query_func = csp_query;
    table->csp_free_func = csp_free;
    table->ep_common_connect_func = ep_common_connect;
    table->rmr_create_for_ep_func = rmr_create_for_ep;
    table->ep_post_rdma_read_to_rmr_func = ep_post_rdma_read_to_rmr;
    table->cno_fd_create_func = cno_fd_create;
    table->cno_trigger_func = cno_trigger_query;
    table->ia_ha_related_func = ia_ha_related;
}
