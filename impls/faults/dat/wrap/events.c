/* Events on their way to the consumer: DTO completions take the normal form, and leave it again. */
#include "impls/faults/dat/wrap/layer.h"

#include <string.h>

_Static_assert(sizeof(DAT_EVENT) <= sizeof(((struct fault_completion *)0)->native), "it must fit");

static const struct {
    enum pf_code code;
    DAT_DTO_COMPLETION_STATUS status;
} statuses[] = {{PF_SUCCESS, DAT_DTO_SUCCESS},
                {PF_FLUSHED, DAT_DTO_ERR_FLUSHED},
                {PF_LENGTH, DAT_DTO_ERR_LOCAL_LENGTH},
                {PF_LOCAL_ACCESS, DAT_DTO_ERR_LOCAL_PROTECTION},
                {PF_REMOTE_ACCESS, DAT_DTO_ERR_REMOTE_ACCESS},
                {PF_NO_RECEIVE, DAT_DTO_ERR_RECEIVER_NOT_READY},
                {PF_OTHER, DAT_DTO_ERR_TRANSPORT}};

/* Of the rows that fit, the first counts. */
static const struct operation {
    enum pf_opcode opcode;
    bool has_data;
    int operation;
    int type; /* of the extension, or -1 for a plain DTO event */
} operations[] = {
    {PF_OP_SEND, false, DAT_DTO_SEND, -1},
    {PF_OP_RECEIVE, false, DAT_DTO_RECEIVE, -1},
    {PF_OP_WRITE, false, DAT_DTO_RDMA_WRITE, -1},
    {PF_OP_READ, false, DAT_DTO_RDMA_READ, -1},
    {PF_OP_WRITE, false, DAT_IB_DTO_RDMA_WRITE_IMMED, DAT_IB_RDMA_WRITE_IMMED},
    {PF_OP_REMOTE_WRITE, true, DAT_IB_DTO_RECV_IMMED, DAT_IB_RDMA_WRITE_IMMED_DATA},
    {PF_OP_RECEIVE, true, DAT_IB_DTO_RECV_MSG_IMMED, DAT_IB_RECV_IMMED_DATA},
    {PF_OP_FETCH_ADD, false, DAT_IB_DTO_FETCH_ADD, DAT_IB_FETCH_AND_ADD},
    {PF_OP_COMPARE_SWAP, false, DAT_IB_DTO_CMP_SWAP, DAT_IB_CMP_AND_SWAP},
    {PF_OP_REMOTE_WRITE, false, DAT_DTO_RECEIVE, -1},
    {PF_OP_SEND, true, DAT_IB_DTO_RECV_MSG_IMMED, DAT_IB_RECV_IMMED_DATA},
    {PF_OP_WRITE, true, DAT_IB_DTO_RDMA_WRITE_IMMED, DAT_IB_RDMA_WRITE_IMMED_DATA},
};

enum {
    STATUS_COUNT = sizeof(statuses) / sizeof(*statuses),
    OPERATION_COUNT = sizeof(operations) / sizeof(*operations),
};

static bool is_extended(const DAT_EVENT *event)
{
    return (int)event->event_number == DAT_IB_DTO_EVENT;
}

static struct fault_completion decode(const DAT_EVENT *event)
{
    const DAT_DTO_COMPLETION_EVENT_DATA *dto = &event->event_data.dto_completion_event_data;
    struct fault_completion completion = {.endpoint = object_of(dto->ep_handle),
                                          .context = dto->user_cookie.as_ptr,
                                          .status = PF_OTHER,
                                          .length = dto->transfered_length};
    DAT_IB_EXTENSION_EVENT_DATA extension;

    memcpy(&extension, event->event_extension_data, sizeof(extension));
    memcpy(completion.native, event, sizeof(*event));
    for (size_t i = 0; i < STATUS_COUNT; i++)
        if (statuses[i].status == dto->status)
            completion.status = statuses[i].code;
    for (const struct operation *row = operations; row < operations + OPERATION_COUNT; row++) {
        if (is_extended(event) ? row->type == (int)extension.type
                               : row->operation == (int)dto->operation) {
            completion.opcode = row->opcode;
            completion.has_data = row->has_data && is_extended(event);
            break;
        }
    }
    if (completion.has_data)
        completion.data = extension.val.immed.data;
    return completion;
}

static void encode_operation(const struct fault_completion *completion, DAT_EVENT *event,
                             DAT_IB_EXTENSION_EVENT_DATA *extension)
{
    for (const struct operation *row = operations; row < operations + OPERATION_COUNT; row++) {
        if (row->opcode == completion->opcode && row->has_data == completion->has_data) {
            event->event_number = row->type < 0 ? DAT_DTO_COMPLETION_EVENT : (int)DAT_IB_DTO_EVENT;
            event->event_data.dto_completion_event_data.operation = row->operation;
            extension->type = row->type < 0 ? 0 : row->type;
            return;
        }
    }
}

/* Only what the hook changed is written back, so that the rest stays the provider's. */
static void encode(const struct fault_completion *completion, const struct fault_completion *was,
                   DAT_EVENT *event)
{
    DAT_DTO_COMPLETION_EVENT_DATA *dto = &event->event_data.dto_completion_event_data;
    DAT_IB_EXTENSION_EVENT_DATA extension;

    memcpy(&extension, event->event_extension_data, sizeof(extension));
    event->evd_handle = completion->queue->handle;
    if (completion->endpoint && completion->endpoint != was->endpoint)
        dto->ep_handle = completion->endpoint->handle;
    if (completion->context != was->context)
        dto->user_cookie.as_ptr = completion->context;
    dto->transfered_length = completion->length;
    for (size_t i = 0; i < STATUS_COUNT; i++)
        if (completion->status != was->status && statuses[i].code == completion->status)
            dto->status = statuses[i].status;
    if (!event->event_number || completion->opcode != was->opcode ||
        completion->has_data != was->has_data)
        encode_operation(completion, event, &extension);
    if (completion->has_data)
        extension.val.immed.data = completion->data;
    if (completion->status == PF_SUCCESS && was->status != PF_SUCCESS)
        extension.status = DAT_OP_SUCCESS;
    memcpy(event->event_extension_data, &extension, sizeof(extension));
}

static bool take(struct fault_object *queue, DAT_EVENT *event)
{
    struct fault_completion completion;

    if (STAILQ_EMPTY(&queue->delivered))
        return false;
    take_delivered(queue, &completion);
    memcpy(event, completion.native, sizeof(*event));

    struct fault_completion was = decode(event);

    encode(&completion, &was, event);
    return true;
}

/* Whether the provider's event leaves one for the consumer. */
static bool filter(struct fault_object *queue, DAT_EVENT *event)
{
    if (event->event_number != DAT_DTO_COMPLETION_EVENT && !is_extended(event))
        return true;

    struct fault_completion completion = decode(event);

    completion.queue = queue;
    on_completion(&completion);
    return take(queue, event);
}

struct wait {
    DAT_TIMEOUT timeout;
    DAT_COUNT threshold;
    DAT_COUNT *more;
};

static DAT_RETURN next_event(DAT_EVD_HANDLE evd, DAT_EVENT *event, const struct wait *wait)
{
    struct fault_object *queue = record_of(evd, PF_KIND_NATIVE);

    on_poll(queue);
    for (;;) {
        if (!event || !take(queue, event)) {
            DAT_RETURN status =
                wait ? real.evd_wait_func(evd, wait->timeout, wait->threshold, event, wait->more)
                     : real.evd_dequeue_func(evd, event);

            if (status != DAT_SUCCESS || !event)
                return status;
            if (!filter(queue, event))
                continue;
        } else if (wait && wait->more) {
            *wait->more = 0;
        }
        if (!hooks->dat_event || hooks->dat_event(event))
            return DAT_SUCCESS;
    }
}

static DAT_RETURN evd_dequeue(DAT_EVD_HANDLE evd, DAT_EVENT *event)
{
    return next_event(evd, event, NULL);
}

static DAT_RETURN evd_wait(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                           DAT_EVENT *event, DAT_COUNT *more)
{
    return next_event(evd, event, &(struct wait){timeout, threshold, more});
}

const DAT_PROVIDER event_calls = {.evd_dequeue_func = evd_dequeue, .evd_wait_func = evd_wait};
