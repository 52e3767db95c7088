/* Faults in the lifetimes of RMRs and connections, and in the EP and EVD of an event. */
#include "impls/faults/dat/wrap.h"

static fault_status ignore_windows(struct fault_object *object)
{
    fault_status status = real_destroy(object);

    return object->kind == PF_KIND_REGION && DAT_GET_TYPE(status) == DAT_INVALID_STATE ? 0 : status;
}

static fault_status note_bind(struct fault_post *post)
{
    fault_status status = real_post(post);

    if (post->opcode == PF_OP_BIND && post->dat.window->bound_to)
        post->dat.window->bound_to->note = post->dat.window;
    return status;
}

static fault_status stay_busy(struct fault_object *object)
{
    return object->note ? refusal(PF_BUSY) : real_destroy(object);
}

static fault_status keep_window(struct fault_object *object)
{
    return object->kind == PF_KIND_WINDOW ? 0 : real_destroy(object);
}

static bool is_break(const DAT_EVENT *event)
{
    return event->event_number == DAT_CONNECTION_EVENT_BROKEN;
}

static bool swallow_break(DAT_EVENT *event)
{
    return !is_break(event);
}

static bool break_all(DAT_EVENT *event)
{
    for (struct fault_object *endpoint = next_held(PF_KIND_ENDPOINT, NULL);
         endpoint && is_break(event); endpoint = next_held(PF_KIND_ENDPOINT, endpoint))
        next.ep_disconnect_func(endpoint->handle, DAT_CLOSE_ABRUPT_FLAG);
    return true;
}

static void flush_to_request_queue(struct fault_completion *completion)
{
    if (completion->status == PF_FLUSHED && completion->endpoint)
        completion->queue = completion->endpoint->transmit_queue;
    deliver(completion);
}

static void name_first_endpoint(struct fault_completion *completion)
{
    for (struct fault_object *endpoint = next_held(PF_KIND_ENDPOINT, NULL); endpoint;
         endpoint = next_held(PF_KIND_ENDPOINT, endpoint))
        if (endpoint->receive_queue == completion->queue ||
            endpoint->transmit_queue == completion->queue)
            completion->endpoint = endpoint;
    deliver(completion);
}

const struct pf_fault lifetime_faults[] = {
    {"free-ignores-windows", "Freeing a region that has a window reports success.",
     HOOKS(.destroy = ignore_windows)},
    {"region-stays-busy", "A region that ever had a window cannot be freed.",
     HOOKS(.destroy = stay_busy, .post = note_bind)},
    {"window-survives-free", "A freed window's key goes on working.",
     HOOKS(.destroy = keep_window)},
    {"broken-connection-unreported", "A connection breaks without an event.",
     HOOKS(.dat_event = swallow_break)},
    {"break-ends-all-connections", "When one connection breaks, the IA's others are ended too.",
     HOOKS(.dat_event = break_all)},
    {"completion-names-first-endpoint",
     "A completion names the first endpoint that uses its queue.",
     HOOKS(.completion = name_first_endpoint)},
    {"error-to-transmit-queue", "A flushed receive completes on the transmit queue.",
     HOOKS(.completion = flush_to_request_queue)},
    {0},
};
