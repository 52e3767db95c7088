/* Faults in the states of an endpoint, in its attributes, and in how its connection ends. */
#include "impls/faults/dat/wrap.h"

#define FIXED_FIELDS                                                                               \
    (DAT_EP_FIELD_LOCAL_PORT_QUAL | DAT_EP_FIELD_REMOTE_PORT_QUAL |                                \
     DAT_EP_FIELD_REMOTE_IA_ADDRESS_PTR)

static bool is_in(DAT_EP_HANDLE ep, DAT_EP_STATE wanted)
{
    DAT_EP_STATE state;
    DAT_BOOLEAN idle;

    return next.ep_get_status_func(ep, &state, &idle, &idle) == DAT_SUCCESS && state == wanted;
}

static DAT_RETURN overlook_state(DAT_RETURN status)
{
    return DAT_GET_TYPE(status) == DAT_INVALID_STATE ? DAT_SUCCESS : status;
}

/* ---- Attributes and states ---- */

static DAT_RETURN swap_read_depths(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE receive,
                                   DAT_EVD_HANDLE request, DAT_EVD_HANDLE connect,
                                   const DAT_EP_ATTR *attr, DAT_EP_HANDLE *ep)
{
    DAT_EP_ATTR swapped;

    if (attr) {
        swapped = *attr;
        swapped.max_rdma_read_in = attr->max_rdma_read_out;
        swapped.max_rdma_read_out = attr->max_rdma_read_in;
    }
    return next.ep_create_func(ia, pz, receive, request, connect, attr ? &swapped : NULL, ep);
}

static DAT_RETURN keep_a_slot_empty(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE receive,
                                    DAT_EVD_HANDLE request, DAT_EVD_HANDLE connect,
                                    const DAT_EP_ATTR *attr, DAT_EP_HANDLE *ep)
{
    DAT_EP_ATTR smaller;

    if (attr) {
        smaller = *attr;
        smaller.max_recv_dtos -= smaller.max_recv_dtos > 1;
    }
    return next.ep_create_func(ia, pz, receive, request, connect, attr ? &smaller : NULL, ep);
}

static DAT_RETURN fall_back_on_recv_evd(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE receive,
                                        DAT_EVD_HANDLE request, DAT_EVD_HANDLE connect,
                                        const DAT_EP_ATTR *attr, DAT_EP_HANDLE *ep)
{
    return next.ep_create_func(ia, pz, receive, request ? request : receive, connect, attr, ep);
}

static bool has_broken;

static bool note_break(DAT_EVENT *event)
{
    has_broken |= event->event_number == DAT_CONNECTION_EVENT_BROKEN;
    return true;
}

static DAT_RETURN stay_connected(DAT_EP_HANDLE ep, DAT_EP_STATE *state, DAT_BOOLEAN *recv_idle,
                                 DAT_BOOLEAN *request_idle)
{
    DAT_RETURN status = next.ep_get_status_func(ep, state, recv_idle, request_idle);

    if (status == DAT_SUCCESS && has_broken)
        *state = DAT_EP_STATE_CONNECTED;
    return status;
}

static DAT_RETURN swap_evds(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask, DAT_EP_PARAM *param)
{
    DAT_RETURN status = next.ep_query_func(ep, mask, param);
    DAT_EVD_HANDLE receive = param->recv_evd_handle;

    param->recv_evd_handle = param->request_evd_handle;
    param->request_evd_handle = receive;
    return status;
}

static DAT_RETURN swap_idle_flags(DAT_EP_HANDLE ep, DAT_EP_STATE *state, DAT_BOOLEAN *first,
                                  DAT_BOOLEAN *second)
{
    return next.ep_get_status_func(ep, state, second, first);
}

static DAT_RETURN connect_at_once(DAT_EP_HANDLE ep, DAT_EP_STATE *state, DAT_BOOLEAN *recv_idle,
                                  DAT_BOOLEAN *request_idle)
{
    DAT_RETURN status = next.ep_get_status_func(ep, state, recv_idle, request_idle);

    if (status == DAT_SUCCESS && *state == DAT_EP_STATE_ACTIVE_CONNECTION_PENDING)
        *state = DAT_EP_STATE_CONNECTED;
    return status;
}

static DAT_RETURN modify_the_rest(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask,
                                  const DAT_EP_PARAM *param)
{
    return mask & FIXED_FIELDS ? DAT_SUCCESS : next.ep_modify_func(ep, mask, param);
}

static DAT_RETURN modify_all_but_recv_evd(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask,
                                          const DAT_EP_PARAM *param)
{
    return next.ep_modify_func(ep, mask & ~DAT_EP_FIELD_RECV_EVD_HANDLE, param);
}

static DAT_RETURN modify_all_but_request_evd(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask,
                                             const DAT_EP_PARAM *param)
{
    return next.ep_modify_func(ep, mask & ~DAT_EP_FIELD_REQUEST_EVD_HANDLE, param);
}

static DAT_RETURN modify_all_but_zone(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask,
                                      const DAT_EP_PARAM *param)
{
    return next.ep_modify_func(ep, mask & ~DAT_EP_FIELD_PZ_HANDLE, param);
}

static DAT_RETURN modify_in_any_state(DAT_EP_HANDLE ep, DAT_EP_PARAM_MASK mask,
                                      const DAT_EP_PARAM *param)
{
    return overlook_state(next.ep_modify_func(ep, mask, param));
}

static DAT_RETURN reset_in_any_state(DAT_EP_HANDLE ep)
{
    return overlook_state(next.ep_reset_func(ep));
}

static DAT_RETURN free_in_any_state(DAT_EP_HANDLE ep)
{
    return overlook_state(next.ep_free_func(ep));
}

static DAT_RETURN free_unless_connected(DAT_EP_HANDLE ep)
{
    return is_in(ep, DAT_EP_STATE_CONNECTED) ? refusal(PF_BUSY) : next.ep_free_func(ep);
}

/* ---- Posts outside a connection ---- */

static fault_status flush_at_once(const struct fault_post *post)
{
    struct fault_completion completion = completion_of(post, PF_FLUSHED);

    deliver(&completion);
    return 0;
}

static fault_status flush_early_receive(struct fault_post *post)
{
    bool early = post->opcode == PF_OP_RECEIVE && post->endpoint->kind == PF_KIND_ENDPOINT &&
                 is_in(post->endpoint->handle, DAT_EP_STATE_UNCONNECTED);

    return early ? flush_at_once(post) : real_post(post);
}

static fault_status accept_early_read(struct fault_post *post)
{
    fault_status status = real_post(post);

    return post->opcode == PF_OP_READ && DAT_GET_TYPE(status) == DAT_INVALID_STATE
               ? flush_at_once(post)
               : status;
}

static fault_status refuse_late_post(struct fault_post *post)
{
    bool late = (post->opcode == PF_OP_WRITE || post->opcode == PF_OP_BIND) &&
                is_in(post->endpoint->handle, DAT_EP_STATE_DISCONNECTED);

    return late ? refusal(PF_BUSY) : real_post(post);
}

/* ---- Disconnecting ---- */

static struct {
    bool called, gracefully;
} disconnect;

static DAT_RETURN note_disconnect(DAT_EP_HANDLE ep, DAT_CLOSE_FLAGS flags)
{
    disconnect.called = true;
    disconnect.gracefully = flags == DAT_CLOSE_GRACEFUL_FLAG;
    return next.ep_disconnect_func(ep, flags);
}

static DAT_RETURN disconnect_once(DAT_EP_HANDLE ep, DAT_CLOSE_FLAGS flags)
{
    if (disconnect.called)
        return refusal(PF_BUSY);
    DAT_RETURN status = next.ep_disconnect_func(ep, flags);

    disconnect.called = status == DAT_SUCCESS;
    return status;
}

static bool break_gracefully(DAT_EVENT *event)
{
    if (disconnect.gracefully && event->event_number == DAT_CONNECTION_EVENT_DISCONNECTED)
        event->event_number = DAT_CONNECTION_EVENT_BROKEN;
    return true;
}

static DAT_RETURN disconnect_abruptly(DAT_EP_HANDLE ep, DAT_CLOSE_FLAGS flags)
{
    (void)flags;
    return next.ep_disconnect_func(ep, DAT_CLOSE_ABRUPT_FLAG);
}

static DAT_RETURN close_abruptly(DAT_IA_HANDLE ia, DAT_CLOSE_FLAGS flags)
{
    return next.ia_close_func(ia, flags == DAT_CLOSE_GRACEFUL_FLAG ? flags : DAT_CLOSE_ABRUPT_FLAG);
}

static void drop_after_disconnect(struct fault_completion *completion)
{
    if (!disconnect.called || completion->status != PF_SUCCESS)
        deliver(completion);
}

static void flush_only_first(struct fault_completion *completion)
{
    static unsigned flushed;

    if (completion->status != PF_FLUSHED || flushed++ == 0)
        deliver(completion);
}

static void flush_one_batch(struct fault_completion *completion)
{
    static unsigned flushed;

    if (completion->status != PF_FLUSHED || flushed++ < 64)
        deliver(completion);
}

static void hide_flush(struct fault_completion *completion)
{
    if (completion->status == PF_FLUSHED && completion->post &&
        completion->post->opcode == PF_OP_RECEIVE)
        completion->status = PF_SUCCESS;
    deliver(completion);
}

const struct pf_fault endpoint_faults[] = {
    {"read-depths-swapped", "An endpoint's incoming and outgoing read depths change places.",
     HOOKS(DAT_CALLS(.ep_create_func = swap_read_depths))},
    {"receive-queue-one-short", "An endpoint holds one receive less than was asked for.",
     HOOKS(DAT_CALLS(.ep_create_func = keep_a_slot_empty))},
    {"null-evd-falls-back", "Without a request EVD, requests complete on the recv EVD.",
     HOOKS(DAT_CALLS(.ep_create_func = fall_back_on_recv_evd))},
    {"broken-endpoint-looks-connected",
     "An endpoint whose connection broke is said to be connected.",
     HOOKS(.dat_event = note_break, DAT_CALLS(.ep_get_status_func = stay_connected))},
    {"query-swaps-evds", "A query gives the recv EVD as the request EVD, and the other way round.",
     HOOKS(DAT_CALLS(.ep_query_func = swap_evds))},
    {"idle-flags-swapped", "recv_idle and request_idle change places.",
     HOOKS(DAT_CALLS(.ep_get_status_func = swap_idle_flags))},
    {"pending-looks-connected",
     "An endpoint is said to be connected as soon as it has asked to be.",
     HOOKS(DAT_CALLS(.ep_get_status_func = connect_at_once))},
    {"modify-ignores-fixed-fields", "A modify of a port or the remote address reports success.",
     HOOKS(DAT_CALLS(.ep_modify_func = modify_the_rest))},
    {"modify-keeps-recv-evd", "A modify leaves the recv EVD as it was.",
     HOOKS(DAT_CALLS(.ep_modify_func = modify_all_but_recv_evd))},
    {"modify-keeps-request-evd", "A modify leaves the request EVD as it was.",
     HOOKS(DAT_CALLS(.ep_modify_func = modify_all_but_request_evd))},
    {"modify-keeps-zone", "A modify leaves the zone as it was.",
     HOOKS(DAT_CALLS(.ep_modify_func = modify_all_but_zone))},
    {"modify-connected-succeeds", "A modify of a connected endpoint reports success.",
     HOOKS(DAT_CALLS(.ep_modify_func = modify_in_any_state))},
    {"reset-in-any-state", "A reset of a connected endpoint reports success.",
     HOOKS(DAT_CALLS(.ep_reset_func = reset_in_any_state))},
    {"pending-endpoint-frees", "Freeing a reserved or pending endpoint reports success.",
     HOOKS(DAT_CALLS(.ep_free_func = free_in_any_state))},
    {"connected-endpoint-stays", "An endpoint cannot be freed while it is connected.",
     HOOKS(DAT_CALLS(.ep_free_func = free_unless_connected))},
    {"early-receive-flushed", "A receive on an unconnected endpoint is flushed.",
     HOOKS(.post = flush_early_receive)},
    {"early-read-accepted", "A read on an unconnected endpoint is flushed, not refused.",
     HOOKS(.post = accept_early_read)},
    {"late-post-refused", "A write or bind on a disconnected endpoint is refused, not flushed.",
     HOOKS(.post = refuse_late_post)},
    {"second-disconnect-refused", "A second disconnect gives DAT_INVALID_STATE.",
     HOOKS(DAT_CALLS(.ep_disconnect_func = disconnect_once))},
    {"graceful-disconnect-looks-broken", "A graceful disconnect ends in a BROKEN event.",
     HOOKS(.dat_event = break_gracefully, DAT_CALLS(.ep_disconnect_func = note_disconnect))},
    {"close-flags-unchecked", "Every disconnect, and any close that is not graceful, is abrupt.",
     HOOKS(DAT_CALLS(.ep_disconnect_func = disconnect_abruptly, .ia_close_func = close_abruptly))},
    {"disconnect-drops-completions", "A disconnect discards the successes that were not dequeued.",
     HOOKS(.completion = drop_after_disconnect, DAT_CALLS(.ep_disconnect_func = note_disconnect))},
    {"flush-stops-after-first", "Only the first outstanding DTO is flushed.",
     HOOKS(.completion = flush_only_first)},
    {"flush-stops-after-64", "Only 64 outstanding DTOs are flushed.",
     HOOKS(.completion = flush_one_batch)},
    {"flush-reported-as-success", "A flushed receive completes with success.",
     HOOKS(.completion = hide_flush)},
    {0},
};
