/* Plain faults in what a query or an event says, and in what a registration touches. */
#include "impls/faults/common/aim.h"
#include "impls/faults/dat/wrap.h"

#include <string.h>

/* ---- Queries ---- */

static DAT_RETURN misreport_state(DAT_EP_HANDLE ep, DAT_EP_STATE *state, DAT_BOOLEAN *recv_idle,
                                  DAT_BOOLEAN *request_idle)
{
    DAT_RETURN status = next.ep_get_status_func(ep, state, recv_idle, request_idle);

    *state = *state == DAT_EP_STATE_UNCONNECTED ? DAT_EP_STATE_RESERVED : DAT_EP_STATE_UNCONNECTED;
    return status;
}

static DAT_RETURN deny_idleness(DAT_EP_HANDLE ep, DAT_EP_STATE *state, DAT_BOOLEAN *recv_idle,
                                DAT_BOOLEAN *request_idle)
{
    DAT_RETURN status = next.ep_get_status_func(ep, state, recv_idle, request_idle);

    *recv_idle = *request_idle = DAT_FALSE;
    return status;
}

static DAT_RETURN miscount_type(DAT_HANDLE handle, DAT_HANDLE_TYPE *type)
{
    DAT_RETURN status = next.get_handle_type_func(handle, type);

    ++*type;
    return status;
}

static DAT_RETURN miscount_context(DAT_HANDLE handle, DAT_CONTEXT *context)
{
    DAT_RETURN status = next.get_consumer_context_func(handle, context);

    context->as_64++;
    return status;
}

static DAT_RETURN miscount_receives(DAT_EP_HANDLE ep, DAT_COUNT *allocated, DAT_COUNT *span)
{
    DAT_RETURN status = next.ep_recv_query_func(ep, allocated, span);

    ++*allocated;
    return status;
}

static DAT_RETURN swap_zone_and_pool(DAT_HANDLE ep, DAT_EP_PARAM_MASK mask, DAT_EP_PARAM *param)
{
    DAT_RETURN status = next.ep_query_func(ep, mask, param);
    DAT_HANDLE zone = param->pz_handle;

    param->pz_handle = param->srq_handle;
    param->srq_handle = zone;
    return status;
}

static DAT_RETURN add_rights(DAT_HANDLE lmr, DAT_LMR_PARAM_MASK mask, DAT_LMR_PARAM *param)
{
    DAT_RETURN status = next.lmr_query_func(lmr, mask, param);

    param->mem_priv = DAT_MEM_PRIV_ALL_FLAG;
    return status;
}

static DAT_RETURN forget_window(DAT_HANDLE rmr, DAT_RMR_PARAM_MASK mask, DAT_RMR_PARAM *param)
{
    DAT_RETURN status = next.rmr_query_func(rmr, mask, param);

    param->pz_handle = NULL;
    param->mem_priv = 0;
    return status;
}

static DAT_RETURN forget_pool(DAT_HANDLE srq, DAT_SRQ_PARAM_MASK mask, DAT_SRQ_PARAM *param)
{
    DAT_RETURN status = next.srq_query_func(srq, mask, param);

    param->pz_handle = NULL;
    param->max_recv_dtos = param->available_dto_count = 0;
    return status;
}

static DAT_RETURN forget_dispatcher(DAT_HANDLE evd, DAT_EVD_PARAM_MASK mask, DAT_EVD_PARAM *param)
{
    DAT_RETURN status = next.evd_query_func(evd, mask, param);

    param->evd_qlen = 0;
    param->evd_state = 0;
    return status;
}

static DAT_RETURN forget_public(DAT_HANDLE psp, DAT_PSP_PARAM_MASK mask, DAT_PSP_PARAM *param)
{
    DAT_RETURN status = next.psp_query_func(psp, mask, param);

    param->conn_qual = 0;
    return status;
}

static DAT_RETURN forget_reserved(DAT_HANDLE rsp, DAT_RSP_PARAM_MASK mask, DAT_RSP_PARAM *param)
{
    DAT_RETURN status = next.rsp_query_func(rsp, mask, param);

    param->conn_qual = 0;
    return status;
}

static DAT_RETURN forget_adapter(DAT_IA_HANDLE ia, DAT_EVD_HANDLE *async, DAT_IA_ATTR_MASK ia_mask,
                                 DAT_IA_ATTR *adapter, DAT_PROVIDER_ATTR_MASK mask,
                                 DAT_PROVIDER_ATTR *provider)
{
    DAT_RETURN status = next.ia_query_func(ia, async, ia_mask, adapter, mask, provider);

    if (async)
        *async = NULL;
    if (provider) {
        provider->lmr_mem_types_supported = 0;
        provider->max_private_data_size = 0;
        memset((void *)provider->evd_stream_merging_supported, 0,
               sizeof(provider->evd_stream_merging_supported));
    }
    return status;
}

static DAT_RETURN lose_local_endpoint(DAT_CR_HANDLE cr, DAT_CR_PARAM_MASK mask, DAT_CR_PARAM *param)
{
    DAT_RETURN status = next.cr_query_func(cr, mask, param);

    param->local_ep_handle = NULL;
    return status;
}

/* ---- Events ---- */

static bool is_completion(const DAT_EVENT *event)
{
    return event->event_number == DAT_DTO_COMPLETION_EVENT ||
           (int)event->event_number == DAT_IB_DTO_EVENT;
}

static bool lose_dto_endpoint(DAT_EVENT *event)
{
    if (is_completion(event))
        event->event_data.dto_completion_event_data.ep_handle = NULL;
    return true;
}

static bool lose_service_point(DAT_EVENT *event)
{
    if (event->event_number == DAT_CONNECTION_REQUEST_EVENT)
        event->event_data.cr_arrival_event_data.sp_handle.psp_handle = NULL;
    return true;
}

static bool miscount_pointer(DAT_EVENT *event)
{
    if (event->event_number == DAT_SOFTWARE_EVENT)
        event->event_data.software_event_data.pointer =
            (char *)event->event_data.software_event_data.pointer + 1;
    return true;
}

static bool lose_reason(DAT_EVENT *event)
{
    if (event->event_number >= DAT_ASYNC_ERROR_EVD_OVERFLOW &&
        event->event_number < DAT_SOFTWARE_EVENT)
        event->event_data.asynch_error_event_data.reason = 0;
    return true;
}

static bool misname_extended(DAT_EVENT *event)
{
    if (is_completion(event) &&
        event->event_data.dto_completion_event_data.operation > DAT_DTO_RECEIVE)
        event->event_data.dto_completion_event_data.operation = DAT_DTO_SEND;
    return true;
}

static bool make_plain(DAT_EVENT *event)
{
    if ((int)event->event_number == DAT_IB_DTO_EVENT)
        event->event_number = DAT_DTO_COMPLETION_EVENT;
    return true;
}

static bool drop_event(DAT_EVENT *event)
{
    return misreported(event->event_number, true);
}

static bool fail_bind(DAT_EVENT *event)
{
    if (event->event_number == DAT_RMR_BIND_COMPLETION_EVENT)
        event->event_data.rmr_completion_event_data.status = misreported(0, DAT_RMR_BIND_SUCCESS);
    return true;
}

/* ---- Registrations ---- */

static fault_status refuse_list(struct page_list_call *call)
{
    (void)call;
    return refusal(PF_INVALID);
}

static void clear_around(uint64_t start, uint64_t end)
{
    memset((void *)page_below(start), 0, start - page_below(start));
    memset((void *)end, 0, page_above(end) - end);
}

static fault_status clear_slack(struct page_list_call *call)
{
    const DAT_PL_LIST *list = call->list;
    fault_status status = real_page_list(call);

    if (status == 0 && call->entries)
        clear_around(call->entries[0].address, call->entries[list->count - 1].address +
                                                   call->entries[list->count - 1].length);
    if (status == 0 && call->pages)
        clear_around(call->pages[0] + list->first_byte_offset, call->pages[0] + page_size());
    return status;
}

static fault_status clear_neighbours(struct fault_post *post)
{
    const struct fault_range *range = post->local.at;
    struct fault_range memory = memory_of(object_of(post->dat.lmr));

    if (post->opcode == PF_OP_BIND && range->address > memory.address &&
        range->address + range->length < memory.address + memory.length)
        ((uint8_t *)range->address)[-1] = ((uint8_t *)range->address)[range->length] = 0;
    return real_post(post);
}

/* ---- Connections that are not the plainest ---- */

static bool drop_established_if(const DAT_EVENT *event, bool condition)
{
    return event->event_number != DAT_CONNECTION_EVENT_ESTABLISHED || !condition;
}

static bool drop_among_several(DAT_EVENT *event)
{
    return drop_established_if(event, has_several_endpoints());
}

static bool drop_with_odd_depths(DAT_EVENT *event)
{
    DAT_EP_PARAM param = {0};

    if (event->event_number == DAT_CONNECTION_EVENT_ESTABLISHED)
        next.ep_query_func(event->event_data.connect_event_data.ep_handle, DAT_EP_FIELD_ALL,
                           &param);
    return drop_established_if(event,
                               param.ep_attr.max_rdma_read_in != param.ep_attr.max_rdma_read_out ||
                                   param.ep_attr.max_rdma_read_in != 4);
}

const struct pf_fault answer_faults[] = {
    {"state-misreported",
     "An unconnected endpoint is said to be reserved, and any other unconnected.",
     HOOKS(DAT_CALLS(.ep_get_status_func = misreport_state))},
    {"never-idle", "An endpoint's status never says that it is idle.",
     HOOKS(DAT_CALLS(.ep_get_status_func = deny_idleness))},
    {"handle-types-off-by-one", "Each handle has the type after its own.",
     HOOKS(DAT_CALLS(.get_handle_type_func = miscount_type))},
    {"consumer-context-off-by-one", "A consumer context comes back one too high.",
     HOOKS(DAT_CALLS(.get_consumer_context_func = miscount_context))},
    {"receive-count-off-by-one", "An endpoint counts one receive too many.",
     HOOKS(DAT_CALLS(.ep_recv_query_func = miscount_receives))},
    {"endpoint-query-mixes-handles",
     "A query of an endpoint gives its zone and its pool in each other's place.",
     HOOKS(DAT_CALLS(.ep_query_func = swap_zone_and_pool))},
    {"region-query-adds-rights", "A query of an LMR gives every privilege.",
     HOOKS(DAT_CALLS(.lmr_query_func = add_rights))},
    {"window-query-forgets", "A query of an RMR gives neither its zone nor its rights.",
     HOOKS(DAT_CALLS(.rmr_query_func = forget_window))},
    {"pool-query-forgets", "A query of a pool gives no zone, no depth and no receives.",
     HOOKS(DAT_CALLS(.srq_query_func = forget_pool))},
    {"evd-query-forgets", "A query of an EVD gives no length and no state.",
     HOOKS(DAT_CALLS(.evd_query_func = forget_dispatcher))},
    {"service-point-query-forgets", "A query of a service point gives no qualifier.",
     HOOKS(DAT_CALLS(.psp_query_func = forget_public, .rsp_query_func = forget_reserved))},
    {"adapter-query-forgets",
     "A query of an IA gives no async EVD, memory types, private data or merging.",
     HOOKS(DAT_CALLS(.ia_query_func = forget_adapter))},
    {"completion-names-no-endpoint", "A completion has a null handle for its endpoint.",
     HOOKS(.dat_event = lose_dto_endpoint)},
    {"request-names-no-service-point", "A request has a null handle for its service point.",
     HOOKS(.dat_event = lose_service_point)},
    {"software-pointer-off-by-one", "A software event's pointer comes back one too high.",
     HOOKS(.dat_event = miscount_pointer)},
    {"async-reason-lost", "An asynchronous event gives no reason.",
     HOOKS(.dat_event = lose_reason)},
    {"later-established-event-lost", "Only the first ESTABLISHED event is given.",
     HOOKS(.dat_event = drop_event, RETURNS(DAT_CONNECTION_EVENT_ESTABLISHED, .spared = 1))},
    {"disconnected-event-lost", "No DISCONNECTED event is given.",
     HOOKS(.dat_event = drop_event, RETURNS(DAT_CONNECTION_EVENT_DISCONNECTED))},
    {"extended-operations-unnamed", "Every completion of an extended operation calls it a send.",
     HOOKS(.dat_event = misname_extended)},
    {"immediate-arrives-plainly", "Immediate data arrives as a plain DTO event.",
     HOOKS(.dat_event = make_plain)},
    {"page-list-clears-slack",
     "Registering a page list zeroes the rest of its first and last pages.",
     HOOKS(.page_list = clear_slack)},
    {"page-list-refused", "Every page list is refused as invalid.",
     HOOKS(.page_list = refuse_list)},
    {"bind-clears-neighbours", "A bind zeroes the bytes on both sides of its window.",
     HOOKS(.post = clear_neighbours)},
    {"established-lost-among-several", "With several endpoints, no ESTABLISHED event is given.",
     HOOKS(.dat_event = drop_among_several)},
    {"established-lost-with-odd-depths",
     "With read depths other than 4, no ESTABLISHED event is given.",
     HOOKS(.dat_event = drop_with_odd_depths)},
    {"bind-shows-stale-error", "A bind that succeeded completes with an error.",
     HOOKS(.dat_event = fail_bind, RETURNS(0, .given = DAT_RMR_BIND_FAILURE))},
    {"request-names-no-endpoint", "A request does not name the endpoint that comes with it.",
     HOOKS(DAT_CALLS(.cr_query_func = lose_local_endpoint))},
    {0},
};
