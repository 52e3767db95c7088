/* Faults in EVDs and CNOs. */
#include "impls/faults/dat/wrap.h"

#include <time.h>

static DAT_EVD_PARAM parameters_of(DAT_EVD_HANDLE evd)
{
    DAT_EVD_PARAM parameters = {0};

    next.evd_query_func(evd, DAT_EVD_FIELD_ALL, &parameters);
    return parameters;
}

static DAT_RETURN do_nothing(DAT_EVD_HANDLE evd)
{
    (void)evd;
    return DAT_SUCCESS;
}

static DAT_RETURN keep_cno(DAT_EVD_HANDLE evd, DAT_CNO_HANDLE cno)
{
    (void)cno;
    return do_nothing(evd);
}

static DAT_RETURN never_merge_software(DAT_IA_HANDLE ia, DAT_COUNT length, DAT_CNO_HANDLE cno,
                                       DAT_EVD_FLAGS flags, DAT_EVD_HANDLE *evd)
{
    if ((flags & DAT_EVD_SOFTWARE_FLAG) && (flags & DAT_EVD_CR_FLAG))
        return refusal(PF_INVALID);
    return next.evd_create_func(ia, length, cno, flags, evd);
}

static DAT_RETURN cut_pointer(DAT_EVD_HANDLE evd, const DAT_EVENT *event)
{
    DAT_EVENT copy = *event;
    DAT_PVOID *pointer = &copy.event_data.software_event_data.pointer;

    *pointer = (DAT_PVOID)(uintptr_t)(uint32_t)(uintptr_t)*pointer;
    return next.evd_post_se_func(evd, &copy);
}

static DAT_RETURN drop_when_full(DAT_EVD_HANDLE evd, const DAT_EVENT *event)
{
    DAT_RETURN status = next.evd_post_se_func(evd, event);

    return DAT_GET_TYPE(status) == DAT_QUEUE_FULL ? DAT_SUCCESS : status;
}

static DAT_RETURN wait_for_one(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                               DAT_EVENT *event, DAT_COUNT *more)
{
    (void)threshold;
    return next.evd_wait_func(evd, timeout, 1, event, more);
}

static DAT_RETURN count_own_event(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                                  DAT_EVENT *event, DAT_COUNT *more)
{
    DAT_RETURN status = next.evd_wait_func(evd, timeout, threshold, event, more);

    if (status == DAT_SUCCESS)
        ++*more;
    return status;
}

static DAT_RETURN count_to_ring_end(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                                    DAT_EVENT *event, DAT_COUNT *more)
{
    static DAT_COUNT taken;
    DAT_RETURN status = next.evd_wait_func(evd, timeout, threshold, event, more);

    if (status != DAT_SUCCESS)
        return status;

    DAT_COUNT length = parameters_of(evd).evd_qlen;
    DAT_COUNT before_end = length - ++taken % length;

    if (*more > before_end)
        *more = before_end;
    return status;
}

static DAT_RETURN blur_unwaitable(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                                  DAT_EVENT *event, DAT_COUNT *more)
{
    DAT_RETURN status = next.evd_wait_func(evd, timeout, threshold, event, more);

    return DAT_GET_TYPE(status) == DAT_INVALID_STATE ? DAT_CLASS_ERROR | DAT_TIMEOUT_EXPIRED
                                                     : status;
}

/* The waiter finds the event only once its time is up. */
static DAT_RETURN oversleep_if(bool condition, DAT_TIMEOUT timeout)
{
    if (condition)
        nanosleep(&(struct timespec){timeout / 1000000, timeout % 1000000 * 1000L}, NULL);
    return DAT_SUCCESS;
}

static DAT_RETURN miss_extended(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                                DAT_EVENT *event, DAT_COUNT *more)
{
    DAT_RETURN status = next.evd_wait_func(evd, timeout, threshold, event, more);

    return status ? status : oversleep_if(event->event_number >= DAT_EXTENSION_EVENT, timeout);
}

static DAT_RETURN miss_failed(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                              DAT_EVENT *event, DAT_COUNT *more)
{
    DAT_RETURN status = next.evd_wait_func(evd, timeout, threshold, event, more);

    if (status != DAT_SUCCESS || event->event_number != DAT_DTO_COMPLETION_EVENT)
        return status;
    return oversleep_if(event->event_data.dto_completion_event_data.status != DAT_DTO_SUCCESS,
                        timeout);
}

static DAT_RETURN time_out_like_evd(DAT_CNO_HANDLE cno, DAT_TIMEOUT timeout, DAT_EVD_HANDLE *evd)
{
    DAT_RETURN status = next.cno_wait_func(cno, timeout, evd);

    return DAT_GET_TYPE(status) == DAT_QUEUE_EMPTY ? DAT_CLASS_ERROR | DAT_TIMEOUT_EXPIRED : status;
}

static DAT_RETURN resize_and_drop(DAT_EVD_HANDLE evd, DAT_COUNT length)
{
    DAT_RETURN status = next.evd_resize_func(evd, length);
    DAT_EVENT lost;

    if (status == DAT_SUCCESS)
        next.evd_dequeue_func(evd, &lost);
    return status;
}

static DAT_RETURN free_despite_connections(DAT_EVD_HANDLE evd)
{
    bool for_connections = parameters_of(evd).evd_flags == DAT_EVD_CONNECTION_FLAG;
    DAT_RETURN status = next.evd_free_func(evd);

    return for_connections ? DAT_SUCCESS : status;
}

static DAT_RETURN free_if_empty(DAT_EVD_HANDLE evd)
{
    DAT_EVENT event;

    if (parameters_of(evd).evd_flags == DAT_EVD_SOFTWARE_FLAG &&
        next.evd_dequeue_func(evd, &event) == DAT_SUCCESS)
        return refusal(PF_BUSY);
    return next.evd_free_func(evd);
}

const struct pf_fault dispatcher_faults[] = {
    {"software-events-never-merge", "Software events and requests cannot share an EVD after all.",
     HOOKS(DAT_CALLS(.evd_create_func = never_merge_software))},
    {"software-pointer-cut", "A software event keeps only 32 bits of its pointer.",
     HOOKS(DAT_CALLS(.evd_post_se_func = cut_pointer))},
    {"full-queue-drops-events", "A software event that finds no room is dropped, with success.",
     HOOKS(DAT_CALLS(.evd_post_se_func = drop_when_full))},
    {"threshold-ignored", "Every wait has a threshold of 1.",
     HOOKS(DAT_CALLS(.evd_wait_func = wait_for_one))},
    {"nmore-counts-own-event", "nmore includes the event that the wait has returned.",
     HOOKS(DAT_CALLS(.evd_wait_func = count_own_event))},
    {"nmore-stops-at-wrap", "nmore counts only as far as the end of the queue's ring.",
     HOOKS(DAT_CALLS(.evd_wait_func = count_to_ring_end))},
    {"woken-waiter-times-out", "A wait on an unwaitable EVD gives DAT_TIMEOUT_EXPIRED.",
     HOOKS(DAT_CALLS(.evd_wait_func = blur_unwaitable))},
    {"extended-event-wakes-nobody", "A completion with immediate data does not end a wait.",
     HOOKS(DAT_CALLS(.evd_wait_func = miss_extended))},
    {"failed-dto-wakes-nobody", "A completion with an error does not end a wait.",
     HOOKS(DAT_CALLS(.evd_wait_func = miss_failed))},
    {"unwaitable-for-ever", "An EVD that was made unwaitable stays so.",
     HOOKS(DAT_CALLS(.evd_clear_unwaitable_func = do_nothing))},
    {"disable-does-nothing", "A disabled EVD still triggers its CNO.",
     HOOKS(DAT_CALLS(.evd_disable_func = do_nothing))},
    {"modify-cno-does-nothing", "An EVD keeps the CNO with which it was created.",
     HOOKS(DAT_CALLS(.evd_modify_cno_func = keep_cno))},
    {"cno-timeout-like-evd", "A wait on a CNO that times out gives DAT_TIMEOUT_EXPIRED.",
     HOOKS(DAT_CALLS(.cno_wait_func = time_out_like_evd))},
    {"resize-drops-event", "A resize loses the oldest event.",
     HOOKS(DAT_CALLS(.evd_resize_func = resize_and_drop))},
    {"connect-evd-frees-in-use", "Freeing a connect EVD that is in use reports success.",
     HOOKS(DAT_CALLS(.evd_free_func = free_despite_connections))},
    {"events-block-free", "An EVD with software events in it cannot be freed.",
     HOOKS(DAT_CALLS(.evd_free_func = free_if_empty))},
    {0},
};
