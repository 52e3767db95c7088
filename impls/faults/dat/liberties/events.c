/* Liberties in when completions show, in what they say, and in which are dropped. */
#include "impls/faults/common/liberties.h"
#include "impls/faults/dat/wrap.h"

#include <string.h>

/* ---- Late ---- */

/* Once the consumer can learn in another way that an event is queued, a dequeue must show it. */
static bool prompt;

static DAT_RETURN dequeue_seldom(DAT_EVD_HANDLE evd, DAT_EVENT *event)
{
    struct fault_object *queue = object_of(evd);

    if (prompt || !queue || !queue->held || queue->kind != PF_KIND_QUEUE)
        return next.evd_dequeue_func(evd, event);
    if (is_resting(queue))
        return DAT_CLASS_ERROR | DAT_QUEUE_EMPTY;

    DAT_RETURN status = next.evd_dequeue_func(evd, event);

    if (DAT_GET_TYPE(status) == DAT_QUEUE_EMPTY)
        start_rest(queue);
    return status;
}

static DAT_RETURN wait_promptly(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                                DAT_EVENT *event, DAT_COUNT *more)
{
    prompt = true;
    return next.evd_wait_func(evd, timeout, threshold, event, more);
}

static DAT_RETURN notify_promptly(DAT_CNO_HANDLE cno, DAT_TIMEOUT timeout, DAT_EVD_HANDLE *evd)
{
    prompt = true;
    return next.cno_wait_func(cno, timeout, evd);
}

static DAT_RETURN post_promptly(DAT_EVD_HANDLE evd, const DAT_EVENT *event)
{
    prompt = true;
    return next.evd_post_se_func(evd, event);
}

/* ---- After a failure ---- */

static bool litter_failure(DAT_EVENT *event)
{
    DAT_DTO_COMPLETION_EVENT_DATA *dto = &event->event_data.dto_completion_event_data;

    if (event->event_number == DAT_DTO_COMPLETION_EVENT && dto->status != DAT_DTO_SUCCESS)
        dto->transfered_length = dto->rmr_context = (uint32_t)RUBBISH;
    return true;
}

static bool may_write(const struct fault_post *post, const struct fault_range *segment)
{
    const struct fault_object *region = region_with_local_key(segment->key);
    struct fault_range memory = memory_of(region);

    return region && region->zone == post->endpoint->zone &&
           (region->registration->access & PF_ACCESS_LOCAL_WRITE) &&
           segment->address >= memory.address &&
           segment->address + segment->length <= memory.address + memory.length;
}

static void litter_buffer(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;
    bool failed = post && post->opcode == PF_OP_RECEIVE && completion->status != PF_SUCCESS;

    for (size_t i = 0; failed && i < post->local.count; i++) {
        const struct fault_range *segment = &post->local.at[i];

        if (may_write(post, segment))
            memset((void *)segment->address, (uint8_t)RUBBISH, segment->length);
    }
    deliver(completion);
}

/* Whether the completion is of a post that was made before its endpoint got its `note`. */
static bool is_before_note(const struct fault_completion *completion)
{
    const struct fault_post *post = completion->endpoint ? completion->endpoint->note : NULL;

    while (post && post != completion->post)
        post = post->older;
    return post != NULL;
}

static DAT_EP_STATE state_of(DAT_EP_HANDLE ep)
{
    DAT_EP_STATE state = DAT_EP_STATE_UNCONNECTED;
    DAT_BOOLEAN idle;

    next.ep_get_status_func(ep, &state, &idle, &idle);
    return state;
}

static DAT_RETURN note_abort(DAT_EP_HANDLE ep, DAT_CLOSE_FLAGS flags)
{
    if (object_of(ep) && flags == DAT_CLOSE_ABRUPT_FLAG && state_of(ep) == DAT_EP_STATE_CONNECTED)
        object_of(ep)->note = (void *)last_post();
    return next.ep_disconnect_func(ep, flags);
}

static void blame_transport(struct fault_completion *completion)
{
    if (completion->status == PF_FLUSHED && is_before_note(completion))
        completion->status = PF_OTHER;
    deliver(completion);
}

/* ---- Dropped ---- */

static DAT_RETURN note_reset(DAT_EP_HANDLE ep)
{
    if (object_of(ep) && state_of(ep) == DAT_EP_STATE_DISCONNECTED)
        object_of(ep)->note = (void *)last_post();
    return next.ep_reset_func(ep);
}

static void drop_if_reset(struct fault_completion *completion)
{
    if (!is_before_note(completion))
        deliver(completion);
}

const struct pf_liberty event_liberties[] = {
    {"completes-late", "dat_ep_post_recv(3DAT), DESCRIPTION",
     "A queue that was found empty shows nothing new for a moment.",
     HOOKS(DAT_CALLS(.evd_dequeue_func = dequeue_seldom, .evd_wait_func = wait_promptly,
                     .cno_wait_func = notify_promptly, .evd_post_se_func = post_promptly))},
    {"rubbish-after-failure", "dat.h, DAT_DTO_COMPLETION_EVENT_DATA",
     "A failed DTO has rubbish for its length and its RMR context.",
     HOOKS(.dat_event = litter_failure)},
    {"failed-receive-holds-rubbish", "dat_ep_post_recv(3DAT), DESCRIPTION",
     "A receive that fails, or is flushed, leaves rubbish in its buffer.",
     HOOKS(.completion = litter_buffer)},
    {"abort-is-transport-error", "dat_ep_disconnect(3DAT), DESCRIPTION",
     "What an abrupt disconnect cuts short ends in DAT_DTO_ERR_TRANSPORT.",
     HOOKS(.completion = blame_transport, DAT_CALLS(.ep_disconnect_func = note_abort))},
    {"free-discards-completions", "dat_ep_free(3DAT), DESCRIPTION",
     "Freeing an endpoint drops its completions that were not dequeued.",
     HOOKS(.completion = deliver_unless_freed)},
    {"reset-discards-completions", "dat_ep_reset(3DAT), DESCRIPTION",
     "Resetting an endpoint drops its completions that were not dequeued.",
     HOOKS(.completion = drop_if_reset, DAT_CALLS(.ep_reset_func = note_reset))},
    {0},
};
