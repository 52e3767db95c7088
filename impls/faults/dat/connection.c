/* Faults in setting up connections: private data, service points, and how a failure is reported. */
#include "impls/faults/dat/wrap.h"

#include <string.h>

enum { SHORT_DATA = 64, LONGEST_DATA = 1024 };

static DAT_COUNT private_data_limit(DAT_EP_HANDLE ep)
{
    DAT_EP_PARAM parameters = {0};
    DAT_PROVIDER_ATTR provider = {0};

    next.ep_query_func(ep, DAT_EP_FIELD_IA_HANDLE, &parameters);
    next.ia_query_func(parameters.ia_handle, NULL, 0, NULL, DAT_PROVIDER_FIELD_ALL, &provider);
    return provider.max_private_data_size;
}

static DAT_RETURN connect_one_short(DAT_EP_HANDLE ep, DAT_IA_ADDRESS_PTR address,
                                    DAT_CONN_QUAL qualifier, DAT_TIMEOUT timeout, DAT_COUNT size,
                                    DAT_PVOID data, DAT_QOS qos, DAT_CONNECT_FLAGS flags)
{
    return next.ep_connect_func(ep, address, qualifier, timeout, size - (size >= SHORT_DATA), data,
                                qos, flags);
}

static DAT_RETURN connect_best_effort(DAT_EP_HANDLE ep, DAT_IA_ADDRESS_PTR address,
                                      DAT_CONN_QUAL qualifier, DAT_TIMEOUT timeout, DAT_COUNT size,
                                      DAT_PVOID data, DAT_QOS qos, DAT_CONNECT_FLAGS flags)
{
    (void)qos;
    return next.ep_connect_func(ep, address, qualifier, timeout, size, data, DAT_QOS_BEST_EFFORT,
                                flags);
}

static DAT_RETURN duplicate_without_data(DAT_EP_HANDLE ep, DAT_EP_HANDLE model, DAT_TIMEOUT timeout,
                                         DAT_COUNT size, DAT_PVOID data, DAT_QOS qos)
{
    (void)size;
    return next.ep_dup_connect_func(ep, model, timeout, 0, data, qos);
}

static DAT_RETURN accept_whole_words(DAT_CR_HANDLE cr, DAT_EP_HANDLE ep, DAT_COUNT size,
                                     DAT_PVOID data)
{
    return next.cr_accept_func(cr, ep, size & ~3, data);
}

static DAT_RETURN accept_with_string(DAT_CR_HANDLE cr, DAT_EP_HANDLE ep, DAT_COUNT size,
                                     DAT_PVOID data)
{
    static char copy[LONGEST_DATA];

    if (size <= 0 || size > LONGEST_DATA)
        return next.cr_accept_func(cr, ep, size, data);
    memset(copy, 0, size);
    return next.cr_accept_func(cr, ep, size, memcpy(copy, data, strnlen(data, size)));
}

static DAT_RETURN accept_what_fits(DAT_CR_HANDLE cr, DAT_EP_HANDLE ep, DAT_COUNT size,
                                   DAT_PVOID data)
{
    DAT_COUNT limit = private_data_limit(ep);

    return next.cr_accept_func(cr, ep, size < limit ? size : limit, data);
}

static DAT_RETURN accept_in_any_state(DAT_CR_HANDLE cr, DAT_EP_HANDLE ep, DAT_COUNT size,
                                      DAT_PVOID data)
{
    next.cr_accept_func(cr, ep, size, data);
    return DAT_SUCCESS;
}

static DAT_RETURN query_first_data(DAT_CR_HANDLE cr, DAT_CR_PARAM_MASK mask, DAT_CR_PARAM *param)
{
    static char first[LONGEST_DATA];
    DAT_RETURN status = next.cr_query_func(cr, mask, param);

    if (status != DAT_SUCCESS || param->private_data_size <= 0 ||
        param->private_data_size > LONGEST_DATA)
        return status;
    if (!first[0])
        memcpy(first, param->private_data, param->private_data_size);
    param->private_data = first;
    return status;
}

static bool share_data_buffer(DAT_EVENT *event)
{
    static char buffer[LONGEST_DATA];
    DAT_CONNECTION_EVENT_DATA *data = &event->event_data.connect_event_data;

    if (event->event_number == DAT_CONNECTION_EVENT_ESTABLISHED && data->private_data_size > 0 &&
        data->private_data_size <= LONGEST_DATA)
        data->private_data = memcpy(buffer, data->private_data, data->private_data_size);
    return true;
}

static bool always_give_data(DAT_EVENT *event)
{
    static char stale[8];
    DAT_CONNECTION_EVENT_DATA *data = &event->event_data.connect_event_data;

    if (event->event_number == DAT_CONNECTION_EVENT_ESTABLISHED && !data->private_data_size) {
        data->private_data = stale;
        data->private_data_size = sizeof(stale);
    }
    return true;
}

static bool renumber(DAT_EVENT *event, DAT_EVENT_NUMBER from, DAT_EVENT_NUMBER to)
{
    if (event->event_number == from)
        event->event_number = to;
    return true;
}

static bool blur_reject(DAT_EVENT *event)
{
    return renumber(event, DAT_CONNECTION_EVENT_PEER_REJECTED,
                    DAT_CONNECTION_EVENT_NON_PEER_REJECTED);
}

static bool blame_peer(DAT_EVENT *event)
{
    return renumber(event, DAT_CONNECTION_EVENT_NON_PEER_REJECTED,
                    DAT_CONNECTION_EVENT_PEER_REJECTED);
}

static bool blur_timeout(DAT_EVENT *event)
{
    return renumber(event, DAT_CONNECTION_EVENT_TIMED_OUT, DAT_CONNECTION_EVENT_NON_PEER_REJECTED);
}

static bool has_rejected;

static DAT_RETURN note_reject(DAT_CR_HANDLE cr, DAT_COUNT size, DAT_PVOID data)
{
    has_rejected = true;
    return next.cr_reject_func(cr, size, data);
}

static DAT_RETURN answer_as_before(DAT_CR_HANDLE cr, DAT_EP_HANDLE ep, DAT_COUNT size,
                                   DAT_PVOID data)
{
    return has_rejected ? next.cr_reject_func(cr, 0, NULL)
                        : next.cr_accept_func(cr, ep, size, data);
}

static DAT_RETURN keep_request(DAT_CR_HANDLE cr, DAT_CONN_QUAL qualifier)
{
    (void)cr;
    (void)qualifier;
    return DAT_SUCCESS;
}

static DAT_PSP_HANDLE first_point;

static DAT_RETURN note_first_point(DAT_IA_HANDLE ia, DAT_CONN_QUAL qualifier, DAT_EVD_HANDLE evd,
                                   DAT_PSP_FLAGS flags, DAT_PSP_HANDLE *psp)
{
    DAT_RETURN status = next.psp_create_func(ia, qualifier, evd, flags, psp);

    if (status == DAT_SUCCESS && !first_point)
        first_point = *psp;
    return status;
}

static bool name_first_point(DAT_EVENT *event)
{
    if (first_point && event->event_number == DAT_CONNECTION_REQUEST_EVENT)
        event->event_data.cr_arrival_event_data.sp_handle.psp_handle = first_point;
    return true;
}

static DAT_RETURN blur_reserved_in_use(DAT_IA_HANDLE ia, DAT_CONN_QUAL qualifier, DAT_EP_HANDLE ep,
                                       DAT_EVD_HANDLE evd, DAT_RSP_HANDLE *rsp)
{
    DAT_RETURN status = next.rsp_create_func(ia, qualifier, ep, evd, rsp);

    return DAT_GET_TYPE(status) == DAT_CONN_QUAL_IN_USE ? refusal(PF_INVALID) : status;
}

static DAT_RETURN keep_point(DAT_HANDLE point)
{
    (void)point;
    return DAT_SUCCESS;
}

const struct pf_fault connection_faults[] = {
    {"long-connect-data-cut", "A connect's private data of 64 bytes or more loses its last byte.",
     HOOKS(DAT_CALLS(.ep_connect_func = connect_one_short))},
    {"accept-data-cut-to-words", "An accept's private data is cut to a multiple of four bytes.",
     HOOKS(DAT_CALLS(.cr_accept_func = accept_whole_words))},
    {"accept-data-is-a-string", "An accept's private data is copied only up to its first zero.",
     HOOKS(DAT_CALLS(.cr_accept_func = accept_with_string))},
    {"long-private-data-cut", "An accept with too much private data sends what fits.",
     HOOKS(DAT_CALLS(.cr_accept_func = accept_what_fits))},
    {"duplicate-drops-private-data", "A duplicate connect carries no private data.",
     HOOKS(DAT_CALLS(.ep_dup_connect_func = duplicate_without_data))},
    {"request-data-stale", "Every request shows the private data of the first.",
     HOOKS(DAT_CALLS(.cr_query_func = query_first_data))},
    {"private-data-buffer-shared", "All ESTABLISHED events point to one buffer of private data.",
     HOOKS(.dat_event = share_data_buffer)},
    {"passive-side-gets-private-data", "The passive side's ESTABLISHED event has private data.",
     HOOKS(.dat_event = always_give_data)},
    {"qos-ignored", "A connect takes any quality of service for best effort.",
     HOOKS(DAT_CALLS(.ep_connect_func = connect_best_effort))},
    {"failed-accept-reports-success", "An accept that is refused reports success.",
     HOOKS(DAT_CALLS(.cr_accept_func = accept_in_any_state))},
    {"reject-looks-like-no-listener", "A consumer's reject is reported as NON_PEER_REJECTED.",
     HOOKS(.dat_event = blur_reject)},
    {"no-listener-looks-like-reject", "A connect that finds nobody is reported as PEER_REJECTED.",
     HOOKS(.dat_event = blame_peer)},
    {"timeout-looks-like-no-listener", "A connect that times out is reported as NON_PEER_REJECTED.",
     HOOKS(.dat_event = blur_timeout)},
    {"reject-sticks", "Once a listener has rejected a request, its accepts are rejects too.",
     HOOKS(DAT_CALLS(.cr_reject_func = note_reject, .cr_accept_func = answer_as_before))},
    {"handoff-does-nothing", "A request that is handed off stays where it is.",
     HOOKS(DAT_CALLS(.cr_handoff_func = keep_request))},
    {"request-names-first-service-point", "Every request names the first PSP with a set qualifier.",
     HOOKS(.dat_event = name_first_point, DAT_CALLS(.psp_create_func = note_first_point))},
    {"rsp-in-use-is-bad-parameter", "An RSP on a qualifier in use gives DAT_INVALID_PARAMETER.",
     HOOKS(DAT_CALLS(.rsp_create_func = blur_reserved_in_use))},
    {"freed-psp-keeps-listening", "A freed PSP keeps its qualifier.",
     HOOKS(DAT_CALLS(.psp_free_func = keep_point))},
    {"freed-rsp-keeps-endpoint", "A freed RSP's endpoint stays reserved.",
     HOOKS(DAT_CALLS(.rsp_free_func = keep_point))},
    {0},
};
