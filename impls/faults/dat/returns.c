/* Faults in what a call returns: the wrong code, or a refusal of what is allowed. */
#include "impls/faults/common/aim.h"
#include "impls/faults/dat/wrap.h"

/* Defines a replacement for an entry, by the entry's name, that returns what the aim says. */
#define MISREPORTING(call, parameters, arguments)                                                  \
    static DAT_RETURN call parameters                                                              \
    {                                                                                              \
        DAT_RETURN status = next.call##_func arguments;                                            \
                                                                                                   \
        return (DAT_RETURN)misreported(DAT_GET_TYPE(status), status);                              \
    }

MISREPORTING(ep_reset, (DAT_HANDLE ep), (ep))
MISREPORTING(ep_disconnect, (DAT_HANDLE ep, DAT_CLOSE_FLAGS flags), (ep, flags))
MISREPORTING(ep_connect,
             (DAT_HANDLE ep, DAT_IA_ADDRESS_PTR address, DAT_CONN_QUAL qualifier,
              DAT_TIMEOUT timeout, DAT_COUNT size, DAT_PVOID data, DAT_QOS qos,
              DAT_CONNECT_FLAGS flags),
             (ep, address, qualifier, timeout, size, data, qos, flags))
MISREPORTING(ep_dup_connect,
             (DAT_HANDLE ep, DAT_HANDLE model, DAT_TIMEOUT timeout, DAT_COUNT size, DAT_PVOID data,
              DAT_QOS qos),
             (ep, model, timeout, size, data, qos))
MISREPORTING(ep_modify, (DAT_HANDLE ep, DAT_EP_PARAM_MASK mask, const DAT_EP_PARAM *param),
             (ep, mask, param))
MISREPORTING(ep_create,
             (DAT_HANDLE ia, DAT_HANDLE pz, DAT_HANDLE receive, DAT_HANDLE request,
              DAT_HANDLE connect, const DAT_EP_ATTR *attr, DAT_HANDLE *ep),
             (ia, pz, receive, request, connect, attr, ep))
MISREPORTING(ep_free, (DAT_HANDLE ep), (ep))
MISREPORTING(pz_free, (DAT_HANDLE pz), (pz))
MISREPORTING(lmr_free, (DAT_HANDLE lmr), (lmr))
MISREPORTING(evd_free, (DAT_HANDLE evd), (evd))
MISREPORTING(cno_free, (DAT_HANDLE cno), (cno))
MISREPORTING(psp_free, (DAT_HANDLE psp), (psp))
MISREPORTING(psp_create,
             (DAT_HANDLE ia, DAT_CONN_QUAL qualifier, DAT_HANDLE evd, DAT_PSP_FLAGS flags,
              DAT_HANDLE *psp),
             (ia, qualifier, evd, flags, psp))
MISREPORTING(rsp_create,
             (DAT_HANDLE ia, DAT_CONN_QUAL qualifier, DAT_HANDLE ep, DAT_HANDLE evd,
              DAT_HANDLE *rsp),
             (ia, qualifier, ep, evd, rsp))
MISREPORTING(cr_accept, (DAT_HANDLE cr, DAT_HANDLE ep, DAT_COUNT size, DAT_PVOID data),
             (cr, ep, size, data))
MISREPORTING(cr_handoff, (DAT_HANDLE cr, DAT_CONN_QUAL qualifier), (cr, qualifier))
MISREPORTING(evd_resize, (DAT_HANDLE evd, DAT_COUNT length), (evd, length))
MISREPORTING(evd_post_se, (DAT_HANDLE evd, const DAT_EVENT *event), (evd, event))
MISREPORTING(evd_wait,
             (DAT_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold, DAT_EVENT *event,
              DAT_COUNT *more),
             (evd, timeout, threshold, event, more))
MISREPORTING(evd_dequeue, (DAT_HANDLE evd, DAT_EVENT *event), (evd, event))
MISREPORTING(cno_wait, (DAT_HANDLE cno, DAT_TIMEOUT timeout, DAT_HANDLE *evd), (cno, timeout, evd))
MISREPORTING(srq_resize, (DAT_HANDLE srq, DAT_COUNT depth), (srq, depth))
MISREPORTING(set_consumer_context, (DAT_HANDLE handle, DAT_CONTEXT context), (handle, context))
MISREPORTING(ia_close, (DAT_HANDLE ia, DAT_CLOSE_FLAGS flags), (ia, flags))
MISREPORTING(ep_post_send,
             (DAT_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local, DAT_DTO_COOKIE cookie,
              DAT_COMPLETION_FLAGS flags),
             (ep, count, local, cookie, flags))
MISREPORTING(ep_post_recv,
             (DAT_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local, DAT_DTO_COOKIE cookie,
              DAT_COMPLETION_FLAGS flags),
             (ep, count, local, cookie, flags))
MISREPORTING(ep_post_rdma_write,
             (DAT_HANDLE ep, DAT_COUNT count, DAT_LMR_TRIPLET *local, DAT_DTO_COOKIE cookie,
              const DAT_RMR_TRIPLET *remote, DAT_COMPLETION_FLAGS flags),
             (ep, count, local, cookie, remote, flags))
MISREPORTING(rmr_bind,
             (DAT_HANDLE rmr, DAT_HANDLE lmr, const DAT_LMR_TRIPLET *range,
              DAT_MEM_PRIV_FLAGS rights, DAT_VA_TYPE type, DAT_HANDLE ep, DAT_RMR_COOKIE cookie,
              DAT_COMPLETION_FLAGS flags, DAT_RMR_CONTEXT *context),
             (rmr, lmr, range, rights, type, ep, cookie, flags, context))
MISREPORTING(handle_extendedop, (DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args),
             (handle, op, args))

static DAT_RETURN time_out_if_empty(DAT_EVD_HANDLE evd, DAT_EVENT *event)
{
    DAT_RETURN status = next.evd_dequeue_func(evd, event);
    const struct fault_object *queue = object_of(evd);

    if (DAT_GET_TYPE(status) == DAT_QUEUE_EMPTY && !(queue && queue->kind == PF_KIND_QUEUE))
        return DAT_CLASS_ERROR | DAT_TIMEOUT_EXPIRED;
    return status;
}

#define FAILS(after)                                                                               \
    RETURNS(DAT_SUCCESS, .given = DAT_CLASS_ERROR | DAT_INTERNAL_ERROR, .spared = (after))

/* Set once the consumer has done more than to open a service point and accept. */
static bool unusual_listener;

static DAT_RETURN note_handoff(DAT_HANDLE cr, DAT_CONN_QUAL qualifier)
{
    unusual_listener = true;
    return next.cr_handoff_func(cr, qualifier);
}

static DAT_RETURN note_reservation(DAT_HANDLE ia, DAT_CONN_QUAL qualifier, DAT_HANDLE ep,
                                   DAT_HANDLE evd, DAT_HANDLE *rsp)
{
    unusual_listener = true;
    return next.rsp_create_func(ia, qualifier, ep, evd, rsp);
}

static DAT_RETURN note_psp_free(DAT_HANDLE psp)
{
    unusual_listener = true;
    return next.psp_free_func(psp);
}

static DAT_RETURN note_reset(DAT_HANDLE ep)
{
    unusual_listener = true;
    return next.ep_reset_func(ep);
}

static DAT_RETURN accept_only_plainly(DAT_HANDLE cr, DAT_HANDLE ep, DAT_COUNT size, DAT_PVOID data)
{
    return unusual_listener ? refusal(PF_OTHER) : next.cr_accept_func(cr, ep, size, data);
}

const struct pf_fault return_faults[] = {
    {"bad-state-to-connect-misnamed",
     "A connect, disconnect or reservation in the wrong state gives DAT_INVALID_PARAMETER.",
     HOOKS(RETURNS(DAT_INVALID_STATE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.ep_connect_func = ep_connect, .ep_disconnect_func = ep_disconnect,
                     .rsp_create_func = rsp_create))},
    {"bad-state-to-post-misnamed", "A post in the wrong state gives DAT_INVALID_PARAMETER.",
     HOOKS(RETURNS(DAT_INVALID_STATE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.ep_post_send_func = ep_post_send,
                     .ep_post_rdma_write_func = ep_post_rdma_write, .rmr_bind_func = rmr_bind,
                     .handle_extendedop_func = handle_extendedop))},
    {"bad-state-to-free-misnamed", "Freeing what is in use gives DAT_INVALID_PARAMETER.",
     HOOKS(RETURNS(DAT_INVALID_STATE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.ep_free_func = ep_free, .pz_free_func = pz_free, .lmr_free_func = lmr_free,
                     .evd_free_func = evd_free, .cno_free_func = cno_free,
                     .ia_close_func = ia_close))},
    {"bad-state-to-wait-misnamed",
     "Reading an EVD that is taken or unwaitable gives DAT_INVALID_PARAMETER.",
     HOOKS(RETURNS(DAT_INVALID_STATE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.evd_wait_func = evd_wait, .evd_dequeue_func = evd_dequeue))},
    {"bad-state-to-resize-misnamed", "A resize below the fill gives DAT_INVALID_PARAMETER.",
     HOOKS(RETURNS(DAT_INVALID_STATE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.evd_resize_func = evd_resize, .srq_resize_func = srq_resize))},
    {"bad-parameter-misnamed", "Some calls give DAT_INVALID_STATE for a bad parameter.",
     HOOKS(RETURNS(DAT_INVALID_PARAMETER, .given = DAT_CLASS_ERROR | DAT_INVALID_STATE),
           DAT_CALLS(.psp_create_func = psp_create, .ep_connect_func = ep_connect,
                     .ep_post_recv_func = ep_post_recv,
                     .handle_extendedop_func = handle_extendedop))},
    {"bad-handle-misnamed", "Some calls give DAT_INVALID_PARAMETER for a bad handle.",
     HOOKS(RETURNS(DAT_INVALID_HANDLE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.psp_create_func = psp_create, .rsp_create_func = rsp_create,
                     .lmr_free_func = lmr_free, .ep_free_func = ep_free,
                     .evd_free_func = evd_free))},
    {"qualifier-in-use-misnamed", "A PSP on a qualifier in use gives DAT_INVALID_PARAMETER.",
     HOOKS(RETURNS(DAT_CONN_QUAL_IN_USE, .given = DAT_CLASS_ERROR | DAT_INVALID_PARAMETER),
           DAT_CALLS(.psp_create_func = psp_create))},
    {"timeout-is-empty-queue", "A wait that times out gives DAT_QUEUE_EMPTY.",
     HOOKS(RETURNS(DAT_TIMEOUT_EXPIRED, .given = DAT_CLASS_ERROR | DAT_QUEUE_EMPTY),
           DAT_CALLS(.evd_wait_func = evd_wait))},
    {"full-queue-misnamed", "A software event that finds no room gives DAT_INVALID_STATE.",
     HOOKS(RETURNS(DAT_QUEUE_FULL, .given = DAT_CLASS_ERROR | DAT_INVALID_STATE),
           DAT_CALLS(.evd_post_se_func = evd_post_se))},
    {"reset-reports-failure", "A reset works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.ep_reset_func = ep_reset))},
    {"disconnect-reports-failure", "A disconnect works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.ep_disconnect_func = ep_disconnect))},
    {"later-connect-reports-failure", "From the second on, a connect works and reports an error.",
     HOOKS(FAILS(1), DAT_CALLS(.ep_connect_func = ep_connect))},
    {"duplicate-reports-failure", "A duplicate connect works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.ep_dup_connect_func = ep_dup_connect))},
    {"modify-reports-failure", "A modify works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.ep_modify_func = ep_modify))},
    {"later-ep-create-reports-failure",
     "From the second on, making an endpoint works and reports an error.",
     HOOKS(FAILS(1), DAT_CALLS(.ep_create_func = ep_create))},
    {"psp-free-reports-failure", "Freeing a PSP works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.psp_free_func = psp_free))},
    {"later-accept-reports-failure", "From the second on, an accept works and reports an error.",
     HOOKS(FAILS(1), DAT_CALLS(.cr_accept_func = cr_accept))},
    {"handoff-reports-failure", "A handoff works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.cr_handoff_func = cr_handoff))},
    {"resize-reports-failure", "A resize works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.evd_resize_func = evd_resize, .srq_resize_func = srq_resize))},
    {"software-event-reports-failure", "Posting a software event works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.evd_post_se_func = evd_post_se))},
    {"set-context-reports-failure", "Setting a consumer context works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.set_consumer_context_func = set_consumer_context))},
    {"close-reports-failure", "Closing an IA works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.ia_close_func = ia_close))},
    {"cno-wait-reports-failure", "A wait on a CNO works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.cno_wait_func = cno_wait))},
    {"evd-wait-reports-failure", "A wait on an EVD works, and reports an error.",
     HOOKS(FAILS(0), DAT_CALLS(.evd_wait_func = evd_wait))},
    {"empty-evd-times-out",
     "A dequeue from an empty EVD for other events than DTOs gives DAT_TIMEOUT_EXPIRED.",
     HOOKS(DAT_CALLS(.evd_dequeue_func = time_out_if_empty))},
    {"accept-fails-off-the-plain-path",
     "An accept fails after a handoff, a reservation, a reset or the free of a PSP.",
     HOOKS(DAT_CALLS(.cr_handoff_func = note_handoff, .rsp_create_func = note_reservation,
                     .psp_free_func = note_psp_free, .ep_reset_func = note_reset,
                     .cr_accept_func = accept_only_plainly))},
    {0},
};
