/* Faults by which something of an earlier use stays behind: a reference, a key, a right or data. */
#include "impls/faults/common/tools.h"
#include "impls/faults/dat/wrap.h"

#include <string.h>

/* ---- References. An object with a note is one that is still counted as in use. ---- */

static fault_status refuse_noted(struct fault_object *object)
{
    return object->note ? refusal(PF_BUSY) : real_destroy(object);
}

static void hold_after_failure(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    for (struct fault_object *region = next_held(PF_KIND_REGION, NULL);
         region && post && completion->status != PF_SUCCESS;
         region = next_held(PF_KIND_REGION, region))
        if (region == region_with_local_key(post->local.at[0].key))
            region->note = region;
    deliver(completion);
}

/* Binds are only recorded for a fault that has a hook for them. */
static fault_status pass_on(struct fault_post *post)
{
    return real_post(post);
}

static bool hold_after_flushed_bind(DAT_EVENT *event)
{
    const DAT_RMR_BIND_COMPLETION_EVENT_DATA *bind = &event->event_data.rmr_completion_event_data;

    if (event->event_number != DAT_RMR_BIND_COMPLETION_EVENT || bind->status == DAT_DTO_SUCCESS)
        return true;

    struct fault_object *window = object_of(bind->rmr_handle);

    if (window && window->bound_to)
        window->bound_to->note = window;
    return true;
}

static DAT_RETURN hold_old_zone(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask, const DAT_EP_PARAM *param)
{
    struct fault_object *endpoint = object_of(ep);
    DAT_RETURN status = next.ep_modify_func(ep, mask, param);

    if (status == DAT_SUCCESS && mask & DAT_EP_FIELD_PZ_HANDLE && endpoint && endpoint->zone)
        endpoint->zone->note = endpoint;
    return status;
}

/* ---- Keys. An object with a note is one whose free does nothing. ---- */

static fault_status keep_noted(struct fault_object *object)
{
    return object->note ? 0 : real_destroy(object);
}

static fault_status note_bound_region(struct fault_post *post)
{
    fault_status status = real_post(post);

    if (post->opcode == PF_OP_BIND && post->dat.window->bound_to)
        post->dat.window->bound_to->note = post->dat.window;
    return status;
}

static fault_status note_rebound_window(struct fault_post *post)
{
    if (post->opcode == PF_OP_BIND && post->dat.window->bound_to)
        post->dat.window->note = post->dat.window;
    return real_post(post);
}

/* ---- Rights and data ---- */

static fault_status keep_fast_rights(struct page_list_call *call)
{
    static unsigned granted;

    if (call->op == DAT_PL_FAST_REGISTER_OP) {
        DAT_PL_FAST_REGISTER_ARGS *args = call->args;

        args->privileges = granted |= args->privileges;
    }
    return real_page_list(call);
}

static void keep_slot_data(struct fault_completion *completion)
{
    enum { SLOTS = 64 };
    static bool had_data[SLOTS];
    static unsigned arrivals;

    if (is_arrival(completion))
        completion->has_data = had_data[arrivals++ % SLOTS] |= completion->has_data;
    deliver(completion);
}

static bool keep_answer(DAT_EVENT *event)
{
    static DAT_CONNECTION_EVENT_DATA answered;
    DAT_CONNECTION_EVENT_DATA *data = &event->event_data.connect_event_data;

    if (event->event_number != DAT_CONNECTION_EVENT_ESTABLISHED)
        return true;
    if (data->private_data_size > 0)
        answered = *data;
    else if (data->ep_handle == answered.ep_handle)
        *data = answered;
    return true;
}

static DAT_RETURN query_latest_data(DAT_CR_HANDLE cr, DAT_CR_PARAM_MASK mask, DAT_CR_PARAM *param)
{
    static char latest[PF_MAX_PRIVATE_DATA];
    static DAT_CR_HANDLE first;
    DAT_RETURN status = next.cr_query_func(cr, mask, param);

    if (status != DAT_SUCCESS || param->private_data_size <= 0 ||
        param->private_data_size > PF_MAX_PRIVATE_DATA)
        return status;
    if (cr != first)
        memcpy(latest, param->private_data, param->private_data_size);
    if (!first)
        first = cr;
    param->private_data = latest;
    return status;
}

const struct pf_fault leftover_faults[] = {
    {"failed-dto-holds-region", "A region cannot be freed once a DTO on it has failed.",
     HOOKS(.completion = hold_after_failure, .destroy = refuse_noted)},
    {"flushed-bind-holds-region", "A region cannot be freed once a bind to it was flushed.",
     HOOKS(.post = pass_on, .dat_event = hold_after_flushed_bind, .destroy = refuse_noted)},
    {"modify-holds-old-zone", "A zone cannot be freed once an endpoint was moved out of it.",
     HOOKS(.destroy = refuse_noted, DAT_CALLS(.ep_modify_func = hold_old_zone))},
    {"windowed-key-survives-free", "The key of a region that ever had a window survives its free.",
     HOOKS(.post = note_bound_region, .destroy = keep_noted)},
    {"rebound-window-survives-free", "The key of a window that was bound twice survives its free.",
     HOOKS(.post = note_rebound_window, .destroy = keep_noted)},
    {"fast-registration-keeps-rights", "A fast registration keeps the rights of earlier ones.",
     HOOKS(.page_list = keep_fast_rights)},
    {"receive-slot-keeps-data", "A slot of 64 that once held immediate data always shows some.",
     HOOKS(.completion = keep_slot_data)},
    {"reset-keeps-private-data", "A later connection shows the private data of an earlier one.",
     HOOKS(.dat_event = keep_answer)},
    {"requests-share-private-data", "The first request has the private data of the latest.",
     HOOKS(DAT_CALLS(.cr_query_func = query_latest_data))},
    {0},
};
