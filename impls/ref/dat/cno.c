/* Consumer notification objects. A notification is kept until a wait names it or its EVD drains. */
#include "impls/ref/dat/face.h"

/* The header's DAT_CNO_FIELD_ALL is not the union of the fields. */
enum { ALL_FIELDS = DAT_CNO_FIELD_ALL | DAT_CNO_FIELD_PROXY };

/* With a null EVD, tells the waiters that no notification will come. */
void cno_trigger(struct cno *cno, struct evd *evd)
{
    if (evd)
        evd->triggered = true;
    waiters_wake(&cno->waiters, DAT_SUCCESS);
    cno->latest = handle_of(evd);
    /* dat_cno_create(3DAT): an agent is called once. */
    if (cno->agent.proxy_agent_func)
        call_agent_later(cno->agent, handle_of(evd));
    cno->agent = DAT_OS_WAIT_PROXY_AGENT_NULL;
}

void cno_attach(struct cno *cno, struct evd *evd)
{
    if (evd->cno)
        LIST_REMOVE(evd, cno_link);
    evd->cno = cno;
    evd->triggered = false;
    if (cno)
        LIST_INSERT_HEAD(&cno->evds, evd, cno_link);
}

void cno_destroy(struct object *object)
{
    cno_trigger((struct cno *)object, NULL);
    object_destroy(object);
}

static DAT_RETURN create(DAT_IA_HANDLE ia_handle, DAT_OS_WAIT_PROXY_AGENT agent,
                         DAT_CNO_HANDLE *created)
{
    LOCKED;
    struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);

    if (!ia)
        return invalid_handle(DAT_INVALID_HANDLE_IA);
    if (!created)
        return invalid_argument(3);

    struct cno *cno = ia_create_object(ia, DAT_HANDLE_TYPE_CNO, sizeof(*cno));

    if (!cno)
        return out_of_memory();
    cno->agent = agent;
    *created = cno->object.handle;
    return DAT_SUCCESS;
}

static DAT_RETURN modify_agent(DAT_CNO_HANDLE handle, DAT_OS_WAIT_PROXY_AGENT agent)
{
    LOCKED;
    struct cno *cno = object_find(handle, DAT_HANDLE_TYPE_CNO);

    if (!cno)
        return invalid_handle(DAT_INVALID_HANDLE_CNO);
    cno->agent = agent;
    return DAT_SUCCESS;
}

static DAT_RETURN query(DAT_CNO_HANDLE handle, DAT_CNO_PARAM_MASK mask, DAT_CNO_PARAM *param)
{
    LOCKED;
    const struct cno *cno = object_find(handle, DAT_HANDLE_TYPE_CNO);
    DAT_RETURN status =
        cno ? check_query(mask, ALL_FIELDS, param) : invalid_handle(DAT_INVALID_HANDLE_CNO);

    if (status != DAT_SUCCESS)
        return status;
    *param = (DAT_CNO_PARAM){
        .ia_handle = ia_consumer_handle(cno->object.ia),
        .proxy_type = cno->agent.proxy_agent_func ? DAT_PROXY_TYPE_AGENT : DAT_PROXY_TYPE_NONE,
        .proxy.agent = cno->agent,
    };
    return DAT_SUCCESS;
}

static DAT_EVD_HANDLE take_notification(const struct cno *cno)
{
    struct evd *evd;

    LIST_FOREACH (evd, &cno->evds, cno_link) {
        if (evd->triggered) {
            evd->triggered = false;
            break;
        }
    }
    return handle_of(evd);
}

static DAT_RETURN wait(DAT_CNO_HANDLE handle, DAT_TIMEOUT timeout, DAT_EVD_HANDLE *evd)
{
    LOCKED;
    struct cno *cno = object_find(handle, DAT_HANDLE_TYPE_CNO);

    if (!cno)
        return invalid_handle(DAT_INVALID_HANDLE_CNO);
    if (!evd)
        return invalid_argument(3);
    if (timeout == 0)
        ref_engine_progress(cno->object.ia->engine);
    *evd = take_notification(cno);
    if (*evd)
        return DAT_SUCCESS;
    if (waiters_block(&cno->waiters, timeout) != DAT_SUCCESS)
        return failure(DAT_QUEUE_EMPTY, DAT_NO_SUBTYPE);
    if (object_find(handle, DAT_HANDLE_TYPE_CNO) != cno)
        return DAT_SUCCESS;
    *evd = take_notification(cno);
    /* Another thread was quicker. The EVD is only a hint, and null would mean the end. */
    if (!*evd)
        *evd = cno->latest;
    return DAT_SUCCESS;
}

static DAT_RETURN cno_free(DAT_CNO_HANDLE handle)
{
    LOCKED;
    struct cno *cno = object_find(handle, DAT_HANDLE_TYPE_CNO);

    if (!cno)
        return invalid_handle(DAT_INVALID_HANDLE_CNO);
    if (!LIST_EMPTY(&cno->evds) || !LIST_EMPTY(&cno->waiters))
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_CNO_IN_USE);
    object_destroy(&cno->object);
    return DAT_SUCCESS;
}

static DAT_RETURN evd_modify_cno(DAT_EVD_HANDLE evd_handle, DAT_CNO_HANDLE cno_handle)
{
    LOCKED;
    struct evd *evd = object_find(evd_handle, DAT_HANDLE_TYPE_EVD);

    if (!evd)
        return invalid_handle(DAT_INVALID_HANDLE1);

    struct cno *cno = object_find_in(evd->object.ia, cno_handle, DAT_HANDLE_TYPE_CNO);

    if (cno_handle && !cno)
        return invalid_handle(DAT_INVALID_HANDLE_CNO);
    cno_attach(cno, evd);
    return DAT_SUCCESS;
}

void cno_install(DAT_PROVIDER *table)
{
    table->cno_create_func = create;
    table->cno_modify_agent_func = modify_agent;
    table->cno_query_func = query;
    table->cno_wait_func = wait;
    table->cno_free_func = cno_free;
    table->evd_modify_cno_func = evd_modify_cno;
}
