/* The bare calls for measurements. */
#include "impls/dat/post.h"
#include "impls/dat/status.h"

static struct pf_status prepare(struct pf_operation *operation)
{
    prepare_dto(operation);
    return success();
}

static enum pf_code fire(struct pf_operation *operation)
{
    struct dto *dto = operation->adapter_data;
    DAT_RETURN result;
    if (operation->opcode == PF_OP_WRITE)
        result = libdat.ep_post_rdma_write(dto->endpoint, dto->count, dto->local, dto->cookie,
                                           &dto->remote, dto->flags);
    else if (operation->opcode == PF_OP_SEND)
        result =
            libdat.ep_post_send(dto->endpoint, dto->count, dto->local, dto->cookie, dto->flags);
    else
        result =
            libdat.ep_post_recv(dto->endpoint, dto->count, dto->local, dto->cookie, dto->flags);
    if (result == DAT_SUCCESS)
        return PF_SUCCESS;
    return DAT_GET_TYPE(result) == DAT_INSUFFICIENT_RESOURCES ? PF_AGAIN : PF_OTHER;
}

static enum pf_code reap(void *queue)
{
    DAT_EVENT event;
    DAT_RETURN result = libdat.evd_dequeue(((const struct object *)queue)->handle, &event);
    if (result != DAT_SUCCESS)
        return DAT_GET_TYPE(result) == DAT_QUEUE_EMPTY ? PF_AGAIN : PF_OTHER;
    return event.event_data.dto_completion_event_data.status == DAT_DTO_SUCCESS ? PF_SUCCESS
                                                                                : PF_OTHER;
}

const struct pf_meter dat_meter = {prepare, fire, reap};
