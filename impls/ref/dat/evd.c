/* Event dispatchers. A queue holds exactly as many events as the consumer asked for. */
#include <stdlib.h>

#include "impls/ref/dat/face.h"

enum { ALL_STREAMS = DAT_EVD_DEFAULT_FLAG | DAT_EVD_SOFTWARE_FLAG | DAT_IB_EVD_EXTENSION_FLAG };

static struct queued_event *slot(const struct evd *evd, DAT_COUNT position)
{
    return &evd->ring[(evd->first + position) % evd->length];
}

bool evd_post(struct evd *evd, const struct queued_event *event, bool notifies)
{
    if (!evd)
        return false;
    if (evd->count == evd->length) {
        ia_post_async(evd->object.ia, DAT_ASYNC_ERROR_EVD_OVERFLOW, evd, DAT_EVD_OVERFLOW_ERROR);
        return false;
    }

    struct queued_event *last = slot(evd, evd->count++);

    *last = *event;
    last->event.evd_handle = evd->object.handle;
    if (!notifies)
        return true;
    /* dat_evd_wait(3DAT): a waiter owns the EVD, and the CNO is not triggered. */
    if (evd->threshold > 0 && evd->count >= evd->threshold)
        waiters_wake(&evd->waiters, DAT_SUCCESS);
    else if (evd->threshold == 0 && evd->cno && !evd->disabled)
        cno_trigger(evd->cno, evd);
    return true;
}

static DAT_EVENT take(struct evd *evd)
{
    const struct queued_event *oldest = slot(evd, 0);

    srq_note_reaped(oldest->srq);
    evd->count--;
    /* Starting over keeps a long queue that is seldom full on its first few pages. */
    evd->first = evd->count > 0 ? (evd->first + 1) % evd->length : 0;
    evd->triggered &= evd->count > 0;
    return oldest->event;
}

static bool set_length(struct evd *evd, DAT_COUNT length)
{
    struct queued_event *ring = malloc(length * sizeof(*ring));

    if (!ring)
        return false;
    for (DAT_COUNT i = 0; i < evd->count; i++)
        ring[i] = *slot(evd, i);
    free(evd->ring);
    evd->ring = ring;
    evd->length = length;
    evd->first = 0;
    return true;
}

struct evd *evd_create(struct ia *ia, DAT_COUNT length, DAT_EVD_FLAGS flags)
{
    struct evd *evd = ia_create_object(ia, DAT_HANDLE_TYPE_EVD, sizeof(*evd));

    if (!evd)
        return NULL;
    evd->flags = flags;
    if (set_length(evd, length))
        return evd;
    object_destroy(&evd->object);
    return NULL;
}

void evd_destroy(struct object *object)
{
    struct evd *evd = (struct evd *)object;
    struct cno *cno = evd->cno;

    waiters_wake(&evd->waiters, failure(DAT_ABORT, DAT_NO_SUBTYPE));
    cno_attach(NULL, evd);
    /* dat_cno_wait(3DAT) */
    if (cno && LIST_EMPTY(&cno->evds))
        cno_trigger(cno, NULL);
    while (evd->count > 0)
        take(evd);
    free(evd->ring);
    object_destroy(object);
}

static DAT_RETURN create(DAT_IA_HANDLE ia_handle, DAT_COUNT length, DAT_CNO_HANDLE cno_handle,
                         DAT_EVD_FLAGS flags, DAT_EVD_HANDLE *created)
{
    LOCKED;
    struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);
    struct cno *cno = object_find_in(ia, cno_handle, DAT_HANDLE_TYPE_CNO);

    if (!ia)
        return invalid_handle(DAT_INVALID_HANDLE_IA);
    if (cno_handle && !cno)
        return invalid_handle(DAT_INVALID_HANDLE_CNO);
    if (length < 1)
        return invalid_argument(2);
    if (length > MAX_QUEUE_LENGTH)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_TEVD);
    if (flags & ~ALL_STREAMS)
        return invalid_argument(4);
    if (!created)
        return invalid_argument(5);

    struct evd *evd = evd_create(ia, length, flags);

    if (!evd)
        return out_of_memory();
    cno_attach(cno, evd);
    *created = evd->object.handle;
    return DAT_SUCCESS;
}

static DAT_RETURN query(DAT_EVD_HANDLE handle, DAT_EVD_PARAM_MASK mask, DAT_EVD_PARAM *param)
{
    LOCKED;
    const struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);
    DAT_RETURN status =
        evd ? check_query(mask, DAT_EVD_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE1);

    if (status != DAT_SUCCESS)
        return status;
    *param = (DAT_EVD_PARAM){
        .ia_handle = ia_consumer_handle(evd->object.ia),
        .evd_qlen = evd->length,
        .evd_state = (evd->disabled ? DAT_EVD_STATE_DISABLED : DAT_EVD_STATE_ENABLED) |
                     (evd->unwaitable ? DAT_EVD_STATE_UNWAITABLE : DAT_EVD_STATE_WAITABLE),
        .cno_handle = handle_of(evd->cno),
        .evd_flags = evd->flags,
    };
    return DAT_SUCCESS;
}

static DAT_RETURN resize(DAT_EVD_HANDLE handle, DAT_COUNT length)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);

    if (!evd)
        return invalid_handle(DAT_INVALID_HANDLE1);
    if (length < 1)
        return invalid_argument(2);
    if (length > MAX_QUEUE_LENGTH)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_TEVD);
    if (length < evd->count || length < evd->threshold)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_IN_USE);
    return set_length(evd, length) ? DAT_SUCCESS : out_of_memory();
}

static DAT_RETURN post_se(DAT_EVD_HANDLE handle, const DAT_EVENT *event)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);

    if (!evd || !(evd->flags & DAT_EVD_SOFTWARE_FLAG))
        return invalid_handle(DAT_INVALID_HANDLE1);
    if (!event || event->event_number != DAT_SOFTWARE_EVENT)
        return invalid_argument(2);
    if (evd->count == evd->length)
        return failure(DAT_QUEUE_FULL, DAT_NO_SUBTYPE);
    evd_post(evd, &(struct queued_event){.event = *event}, true);
    return DAT_SUCCESS;
}

static DAT_RETURN dequeue(DAT_EVD_HANDLE handle, DAT_EVENT *event)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);

    if (!evd)
        return invalid_handle(DAT_INVALID_HANDLE1);
    if (!event)
        return invalid_argument(2);
    if (evd->threshold > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_WAITER);
    /* A consumer that polls need not wait for the progress thread to be scheduled. */
    if (evd->count == 0)
        ref_engine_progress(evd->object.ia->engine);
    if (evd->count == 0)
        return failure(DAT_QUEUE_EMPTY, DAT_NO_SUBTYPE);
    *event = take(evd);
    return DAT_SUCCESS;
}

static DAT_RETURN check_wait(const struct evd *evd, DAT_COUNT threshold)
{
    if (threshold < 1 || threshold > evd->length)
        return invalid_argument(3);
    if (evd->unwaitable)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_UNWAITABLE);
    if (evd->threshold > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_WAITER);
    if (threshold != 1 && evd->selective_streams > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_CONFIG_NOTIFY);
    return DAT_SUCCESS;
}

static DAT_RETURN wait(DAT_EVD_HANDLE handle, DAT_TIMEOUT timeout, DAT_COUNT threshold,
                       DAT_EVENT *event, DAT_COUNT *more)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);
    DAT_RETURN status = evd ? check_wait(evd, threshold) : invalid_handle(DAT_INVALID_HANDLE1);

    if (status != DAT_SUCCESS)
        return status;
    if (!event || !more)
        return invalid_argument(event ? 5 : 4);
    evd->threshold = threshold;
    if (evd->count < threshold && timeout == 0)
        ref_engine_progress(evd->object.ia->engine);
    if (evd->count < threshold)
        status = waiters_block(&evd->waiters, timeout);
    if (object_find(handle, DAT_HANDLE_TYPE_EVD) != evd)
        return failure(DAT_ABORT, DAT_NO_SUBTYPE);
    evd->threshold = 0;
    /* Events that did not notify count once the time is up. */
    if (DAT_GET_TYPE(status) == DAT_TIMEOUT_EXPIRED && evd->count >= threshold)
        status = DAT_SUCCESS;
    if (status == DAT_SUCCESS)
        *event = take(evd);
    *more = evd->count;
    return status;
}

static DAT_RETURN set_disabled(DAT_EVD_HANDLE handle, bool disabled)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);

    if (!evd)
        return invalid_handle(DAT_INVALID_HANDLE1);
    evd->disabled = disabled;
    return DAT_SUCCESS;
}

static DAT_RETURN enable(DAT_EVD_HANDLE handle)
{
    return set_disabled(handle, false);
}

static DAT_RETURN disable(DAT_EVD_HANDLE handle)
{
    return set_disabled(handle, true);
}

static DAT_RETURN set_waitable(DAT_EVD_HANDLE handle, bool waitable)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);

    if (!evd)
        return invalid_handle(DAT_INVALID_HANDLE1);
    evd->unwaitable = !waitable;
    if (!waitable)
        waiters_wake(&evd->waiters, failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_UNWAITABLE));
    return DAT_SUCCESS;
}

static DAT_RETURN set_unwaitable(DAT_EVD_HANDLE handle)
{
    return set_waitable(handle, false);
}

static DAT_RETURN clear_unwaitable(DAT_EVD_HANDLE handle)
{
    return set_waitable(handle, true);
}

static DAT_RETURN evd_free(DAT_EVD_HANDLE handle)
{
    LOCKED;
    struct evd *evd = object_find(handle, DAT_HANDLE_TYPE_EVD);

    if (!evd)
        return invalid_handle(DAT_INVALID_HANDLE1);
    if (evd->object.users > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EVD_IN_USE);
    evd_destroy(&evd->object);
    return DAT_SUCCESS;
}

void evd_install(DAT_PROVIDER *table)
{
    table->evd_create_func = create;
    table->evd_query_func = query;
    table->evd_resize_func = resize;
    table->evd_post_se_func = post_se;
    table->evd_dequeue_func = dequeue;
    table->evd_wait_func = wait;
    table->evd_enable_func = enable;
    table->evd_disable_func = disable;
    table->evd_set_unwaitable_func = set_unwaitable;
    table->evd_clear_unwaitable_func = clear_unwaitable;
    table->evd_free_func = evd_free;
}
