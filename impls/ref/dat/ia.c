/* Interface adapters: dat_ia_open(3DAT) and dat_ia_close(3DAT). */
#include <sys/param.h>

#include "impls/ref/dat/face.h"

enum { SHORTEST_ASYNC_QUEUE = 8 };

/* Exported by libdat2 for providers. Given a provider's handle, it yields the consumer's. */
DAT_RETURN dats_get_ia_handle(DAT_IA_HANDLE handle, DAT_IA_HANDLE *other);

/* In the order of destruction: nothing refers to an object that comes before it. */
static const struct {
    DAT_HANDLE_TYPE type;
    void (*destroy)(struct object *object);
} kinds[] = {
    {DAT_HANDLE_TYPE_CR, cr_destroy},
    {DAT_HANDLE_TYPE_PSP, service_point_destroy},
    {DAT_HANDLE_TYPE_RSP, service_point_destroy},
    {DAT_HANDLE_TYPE_EP, ep_destroy},
    {DAT_HANDLE_TYPE_RMR, memory_destroy},
    {DAT_HANDLE_TYPE_LMR, memory_destroy},
    {DAT_HANDLE_TYPE_SRQ, srq_destroy},
    {DAT_HANDLE_TYPE_EVD, evd_destroy},
    {DAT_HANDLE_TYPE_CNO, cno_destroy},
    {DAT_HANDLE_TYPE_PZ, object_destroy},
};

enum { KINDS = sizeof(kinds) / sizeof(*kinds) };

void *ia_create_object(struct ia *ia, DAT_HANDLE_TYPE type, size_t size)
{
    return object_create(&ia->provider->table, ia, type, size);
}

DAT_IA_HANDLE ia_consumer_handle(const struct ia *ia)
{
    DAT_IA_HANDLE handle;

    return dats_get_ia_handle(ia->object.handle, &handle) == DAT_SUCCESS ? handle
                                                                         : ia->object.handle;
}

void ia_post_async(struct ia *ia, DAT_EVENT_NUMBER number, const void *object, DAT_COUNT reason)
{
    struct evd *evd = object_find(ia->async_evd, DAT_HANDLE_TYPE_EVD);
    struct queued_event queued = {.event.event_number = number};

    queued.event.event_data.asynch_error_event_data =
        (DAT_ASYNCH_ERROR_EVENT_DATA){handle_of(object), reason};
    /* There is nowhere to report that this queue overflows. */
    if (evd && evd->count < evd->length)
        evd_post(evd, &queued, true);
}

static void progress_turn(void *engine)
{
    LOCKED;

    ref_engine_progress(engine);
}

static void destroy_with_objects(struct ia *ia)
{
    object_release(object_find(ia->async_evd, DAT_HANDLE_TYPE_EVD));
    for (int i = 0; i < KINDS; i++) {
        while (!LIST_EMPTY(&ia->objects[kinds[i].type]))
            kinds[i].destroy(LIST_FIRST(&ia->objects[kinds[i].type]));
    }
    object_destroy(&ia->object);
}

static DAT_RETURN choose_async_evd(struct ia *ia, DAT_COUNT length, DAT_EVD_HANDLE given)
{
    struct evd *evd = object_find(given, DAT_HANDLE_TYPE_EVD);

    if (given == DAT_EVD_ASYNC_EXISTS) {
        ia->async_evd = DAT_EVD_OUT_OF_SCOPE;
        return DAT_SUCCESS;
    }
    if (given && (!evd || !(evd->flags & DAT_EVD_ASYNC_FLAG)))
        return invalid_handle(DAT_INVALID_HANDLE_EVD_ASYNC);
    if (!given && (length < 0 || length > MAX_QUEUE_LENGTH))
        return invalid_argument(2);
    if (!given)
        evd = evd_create(ia, MAX(length, SHORTEST_ASYNC_QUEUE), DAT_EVD_ASYNC_FLAG);
    object_use(evd);
    ia->async_evd = handle_of(evd);
    return evd ? DAT_SUCCESS : out_of_memory();
}

static DAT_RETURN start_engine(struct ia *ia)
{
    if (ref_engine_open(&ia->engine))
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_DEVICE);
    if (ref_thread_start(ia->engine, progress_turn, ia->engine, &ia->thread) == 0)
        return DAT_SUCCESS;
    ref_engine_close(ia->engine);
    return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_DEVICE);
}

DAT_RETURN ia_open(const struct provider *provider, DAT_COUNT async_length,
                   DAT_EVD_HANDLE *async_evd, DAT_IA_HANDLE *opened)
{
    if (!provider)
        return failure(DAT_PROVIDER_NOT_FOUND, DAT_NAME_NOT_REGISTERED);
    if (!async_evd)
        return invalid_argument(3);

    struct ia *ia = object_create(&provider->table, NULL, DAT_HANDLE_TYPE_IA, sizeof(*ia));

    if (!ia)
        return out_of_memory();
    ia->provider = provider;

    DAT_RETURN status = settings_read(&ia->settings, provider->instance_data)
                            ? choose_async_evd(ia, async_length, *async_evd)
                            : invalid_argument(1);

    if (status == DAT_SUCCESS)
        status = start_engine(ia);
    if (status != DAT_SUCCESS) {
        destroy_with_objects(ia);
        return status;
    }
    *async_evd = ia->async_evd;
    *opened = ia->object.handle;
    return DAT_SUCCESS;
}

static bool is_consumers(const struct object *object, DAT_HANDLE_TYPE type)
{
    if (type == DAT_HANDLE_TYPE_EP)
        return ((const struct ep *)object)->state != DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING;
    if (type == DAT_HANDLE_TYPE_RSP)
        return !service_point_is_spent(object);
    return type != DAT_HANDLE_TYPE_CR && object->handle != object->ia->async_evd;
}

static bool has_consumers_objects(const struct ia *ia)
{
    const struct object *object;

    for (int i = 0; i < KINDS; i++) {
        LIST_FOREACH (object, &ia->objects[kinds[i].type], link) {
            if (is_consumers(object, kinds[i].type))
                return true;
        }
    }
    return false;
}

/* Leaves the engine and its thread to the caller, who must not hold the lock to stop them. */
static DAT_RETURN dismantle(DAT_IA_HANDLE handle, DAT_CLOSE_FLAGS flags, struct ref_engine **engine,
                            struct ref_thread **thread)
{
    LOCKED;
    struct ia *ia = object_find(handle, DAT_HANDLE_TYPE_IA);

    if (!ia)
        return invalid_handle(DAT_INVALID_HANDLE_IA);
    if (flags != DAT_CLOSE_ABRUPT_FLAG && flags != DAT_CLOSE_GRACEFUL_FLAG)
        return invalid_argument(2);
    if (flags == DAT_CLOSE_GRACEFUL_FLAG && has_consumers_objects(ia))
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_IA_IN_USE);
    *engine = ia->engine;
    *thread = ia->thread;
    destroy_with_objects(ia);
    return DAT_SUCCESS;
}

static DAT_RETURN ia_close(DAT_IA_HANDLE handle, DAT_CLOSE_FLAGS flags)
{
    struct ref_engine *engine = NULL;
    struct ref_thread *thread = NULL;
    DAT_RETURN status = dismantle(handle, flags, &engine, &thread);

    if (status == DAT_SUCCESS) {
        ref_thread_stop(thread);
        ref_engine_close(engine);
    }
    return status;
}

void ia_install(DAT_PROVIDER *table)
{
    table->ia_close_func = ia_close;
}
