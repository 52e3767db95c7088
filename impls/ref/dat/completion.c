/* From the engine's completions to events on an endpoint's EVDs. */
#include <string.h>

#include "impls/ref/dat/face.h"

static const DAT_DTO_COMPLETION_STATUS statuses[] = {
    [REF_SUCCESS] = DAT_DTO_SUCCESS,
    [REF_FLUSHED] = DAT_DTO_ERR_FLUSHED,
    [REF_TOO_LONG] = DAT_DTO_ERR_LOCAL_LENGTH,
    [REF_LOCAL_PROTECTION] = DAT_DTO_ERR_LOCAL_PROTECTION,
    [REF_BAD_RESPONSE] = DAT_DTO_ERR_BAD_RESPONSE,
    [REF_REMOTE_ACCESS] = DAT_DTO_ERR_REMOTE_ACCESS,
    [REF_REMOTE_NOT_READY] = DAT_DTO_ERR_RECEIVER_NOT_READY,
    [REF_REMOTE_ERROR] = DAT_DTO_ERR_REMOTE_RESPONDER,
};

static int operation_of(const struct ref_completion *completion)
{
    if (completion->has_data)
        return completion->is_write ? DAT_IB_DTO_RECV_IMMED : DAT_IB_DTO_RECV_MSG_IMMED;
    return completion->has_invalidated ? DAT_DTO_RECEIVE_WITH_INVALIDATE
                                       : face_operation(completion->work);
}

static void add_extension_data(DAT_EVENT *event, const struct ref_completion *completion)
{
    static const DAT_IB_EXT_TYPE types[] = {
        [DAT_IB_DTO_RDMA_WRITE_IMMED] = DAT_IB_RDMA_WRITE_IMMED,
        [DAT_IB_DTO_RECV_IMMED] = DAT_IB_RDMA_WRITE_IMMED_DATA,
        [DAT_IB_DTO_FETCH_ADD] = DAT_IB_FETCH_AND_ADD,
        [DAT_IB_DTO_CMP_SWAP] = DAT_IB_CMP_AND_SWAP,
        [DAT_IB_DTO_RECV_MSG_IMMED] = DAT_IB_RECV_IMMED_DATA,
    };
    DAT_IB_EXTENSION_EVENT_DATA extension = {
        .type = types[operation_of(completion)],
        .status = completion->status == REF_SUCCESS ? DAT_OP_SUCCESS : DAT_IB_OP_ERR,
        .val.immed.data = completion->data,
    };

    _Static_assert(sizeof(extension) <= sizeof(event->event_extension_data), "dat.h leaves room");
    event->event_number = (DAT_EVENT_NUMBER)DAT_IB_DTO_EVENT;
    memcpy(event->event_extension_data, &extension, sizeof(extension));
}

static DAT_EVENT event_for(const struct ep *ep, const struct ref_completion *completion)
{
    const struct change *change = completion->work->context;
    DAT_DTO_COOKIE cookie = {.as_64 = completion->work->cookie};
    DAT_EVENT event = {.event_number = DAT_DTO_COMPLETION_EVENT};
    int operation = operation_of(completion);

    if (operation == DAT_DTO_BIND_MW) {
        event.event_number = DAT_RMR_BIND_COMPLETION_EVENT;
        event.event_data.rmr_completion_event_data = (DAT_RMR_BIND_COMPLETION_EVENT_DATA){
            change->handle, cookie, statuses[completion->status]};
        return event;
    }
    event.event_data.dto_completion_event_data = (DAT_DTO_COMPLETION_EVENT_DATA){
        .ep_handle = ep->object.handle,
        .user_cookie = cookie,
        .status = statuses[completion->status],
        .transfered_length = completion->status == REF_SUCCESS ? completion->length : 0,
        .operation = operation,
        .rmr_context = completion->invalidated_key,
    };
    if (operation >= DAT_DTO_EXTENSION_BASE)
        add_extension_data(&event, completion);
    return event;
}

/* A failure is never suppressed, and always notifies. */
static void report(struct ep *ep, const struct ref_completion *completion)
{
    bool is_receive = completion->work->operation == REF_RECEIVE;
    bool failed = completion->status != REF_SUCCESS;
    uint64_t flags = completion->work->face_flags;
    bool unsolicited = is_receive && !completion->solicited &&
                       ep->attr.recv_completion_flags & DAT_COMPLETION_SOLICITED_WAIT_FLAG;
    bool notifies = failed || !(unsolicited || flags & DAT_COMPLETION_UNSIGNALLED_FLAG);
    struct queued_event queued = {.event = event_for(ep, completion),
                                  .srq = is_receive ? handle_of(ep->links.srq) : NULL};

    if (!failed && flags & DAT_COMPLETION_SUPPRESS_FLAG)
        return;
    if (ep->dying ||
        !evd_post(is_receive ? ep->links.recv_evd : ep->links.request_evd, &queued, notifies))
        srq_note_reaped(queued.srq);
}

void dto_completed(void *context, const struct ref_completion *completion)
{
    struct ep *ep = context;

    report(ep, completion);
    if (completion->work->operation == REF_BARRIER)
        change_finish(completion->work->context, completion->status == REF_SUCCESS);
    if (completion->has_invalidated) {
        const struct ref_region *region =
            ref_region_find(ep->object.ia->engine, ep->links.pz, completion->invalidated_key);

        memory_replace(region->attr.context, NULL);
    }
}
