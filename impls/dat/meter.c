/* The bare calls, for measurements and crowds. */
#include <string.h>

#include "impls/dat/post.h"
#include "impls/dat/status.h"

static _Thread_local struct pf_status last_failure;

static enum pf_code fire(struct pf_operation *operation)
{
    DAT_RETURN result = post_dto(operation, NATIVE_BARE);
    if (result == DAT_SUCCESS)
        return PF_SUCCESS;
    if (DAT_GET_TYPE(result) == DAT_INSUFFICIENT_RESOURCES)
        return PF_AGAIN;
    last_failure = status_of_return(result);
    return PF_OTHER;
}

/* The header does not say which of a write's two types is the target's, but only that has data. */
static void read_extension(const DAT_EVENT *event, struct pf_bare_completion *completion)
{
    DAT_IB_EXTENSION_EVENT_DATA data;
    memcpy(&data, event->event_extension_data, offsetof(DAT_IB_EXTENSION_EVENT_DATA, remote_ah));
    const struct pf_operation *operation = completion->context;
    bool is_write =
        data.type == DAT_IB_RDMA_WRITE_IMMED || data.type == DAT_IB_RDMA_WRITE_IMMED_DATA;
    completion->remote_write = is_write && (!operation || operation->opcode == PF_OP_RECEIVE);
    completion->has_data = completion->remote_write;
    completion->data = data.val.immed.data;
}

/* DAT has no call that takes several events. */
static size_t gather(void *queue, struct pf_bare_completion *completion, size_t most)
{
    (void)most;
    DAT_EVENT event;
    DAT_RETURN result = libdat.evd_dequeue(((const struct object *)queue)->handle, &event);
    if (DAT_GET_TYPE(result) == DAT_QUEUE_EMPTY)
        return 0;
    *completion = (struct pf_bare_completion){.failed = true};
    if (result != DAT_SUCCESS) {
        last_failure = status_of_return(result);
        return 1;
    }
    const DAT_DTO_COMPLETION_EVENT_DATA *data = &event.event_data.dto_completion_event_data;
    completion->context = data->user_cookie.as_ptr;
    completion->failed = data->status != DAT_DTO_SUCCESS;
    completion->length = data->transfered_length;
    if (completion->failed)
        last_failure = status_of_completion(data->status);
    else if (event.event_number != DAT_DTO_COMPLETION_EVENT)
        read_extension(&event, completion);
    return 1;
}

static enum pf_code reap(void *queue)
{
    struct pf_bare_completion completion;
    return !gather(queue, &completion, 1) ? PF_AGAIN : completion.failed ? PF_OTHER : PF_SUCCESS;
}

static struct pf_status failure(void)
{
    return last_failure;
}

const struct pf_meter dat_meter = {prepare_operation, fire, reap, gather, failure};
