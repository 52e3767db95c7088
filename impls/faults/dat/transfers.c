/* Faults in what only DAT's posts have: its flags, its lists, and its remote lengths. */
#include "impls/faults/dat/wrap.h"

static DAT_RETURN refuse_null_list(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *list,
                                   DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    return list ? next.ep_post_send_func(ep, count, list, cookie, flags) : refusal(PF_INVALID);
}

static fault_status ignore_remote_length(struct fault_post *post)
{
    if (post->opcode == PF_OP_READ || post->opcode == PF_OP_WRITE)
        post->remote.at[0].length = total_length(&post->local);
    return real_post(post);
}

static fault_status suppress_unsignalled(struct fault_post *post)
{
    if (post->flags & DAT_COMPLETION_UNSIGNALLED_FLAG) {
        post->flags &= ~(uint64_t)DAT_COMPLETION_UNSIGNALLED_FLAG;
        post->signalled = false;
    }
    return real_post(post);
}

static fault_status drop_solicited(struct fault_post *post)
{
    post->flags &= ~(uint64_t)DAT_COMPLETION_SOLICITED_WAIT_FLAG;
    return real_post(post);
}

static struct {
    DAT_EP_HANDLE ep;
    DAT_COUNT count;
    DAT_LMR_TRIPLET *list;
    DAT_DTO_COOKIE cookie;
} deferred;

static DAT_RETURN defer_receive(DAT_EP_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *list,
                                DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    if (count < 2 || deferred.list)
        return next.ep_post_recv_func(ep, count, list, cookie, flags);
    deferred.ep = ep;
    deferred.count = count;
    deferred.list = list;
    deferred.cookie = cookie;
    return DAT_SUCCESS;
}

static void post_deferred(struct fault_object *queue)
{
    (void)queue;
    if (deferred.list)
        next.ep_post_recv_func(deferred.ep, deferred.count, deferred.list, deferred.cookie,
                               DAT_COMPLETION_DEFAULT_FLAG);
    deferred.list = NULL;
}

static bool complete_plainly(DAT_EVENT *event)
{
    if ((int)event->event_number == DAT_IB_DTO_EVENT &&
        (int)event->event_data.dto_completion_event_data.operation == DAT_IB_DTO_RDMA_WRITE_IMMED)
        event->event_number = DAT_DTO_COMPLETION_EVENT;
    return true;
}

const struct pf_fault transfer_faults[] = {
    {"null-list-refused", "A send with a null list of segments is refused.",
     HOOKS(DAT_CALLS(.ep_post_send_func = refuse_null_list))},
    {"remote-length-ignored", "The length of a remote triplet is taken from the local segments.",
     HOOKS(.post = ignore_remote_length)},
    {"unsignalled-is-suppressed", "The unsignalled flag is taken for the suppress flag.",
     HOOKS(.post = suppress_unsignalled)},
    {"solicited-flag-dropped", "A send loses its solicited-wait flag.",
     HOOKS(.post = drop_solicited)},
    {"segment-list-read-late", "A receive's list of several segments is read at the next dequeue.",
     HOOKS(.polled = post_deferred, DAT_CALLS(.ep_post_recv_func = defer_receive))},
    {"immediate-write-completes-plainly", "A write with immediate data has a plain DTO event.",
     HOOKS(.dat_event = complete_plainly)},
    {0},
};
