/*
 * Handles. libdat2 reads a handle's first word before the provider sees the call, so a handle's
 * memory is never freed. It is used again only after many others have died since.
 */
#include <stdlib.h>

#include "impls/ref/dat/face.h"

enum { QUARANTINE = 4096 };

struct handle {
    const DAT_PROVIDER *provider;
    DAT_HANDLE_TYPE type;
    struct object *object; /* null if dead */
    STAILQ_ENTRY(handle) link;
};

static STAILQ_HEAD(, handle) dead = STAILQ_HEAD_INITIALIZER(dead);
static size_t dead_count;

static struct handle *new_handle(void)
{
    struct handle *oldest = STAILQ_FIRST(&dead);

    if (dead_count <= QUARANTINE)
        return malloc(sizeof(*oldest));
    STAILQ_REMOVE_HEAD(&dead, link);
    dead_count--;
    return oldest;
}

void *object_create(const DAT_PROVIDER *provider, struct ia *ia, DAT_HANDLE_TYPE type, size_t size)
{
    struct object *object = calloc(1, size);
    struct handle *handle = object ? new_handle() : NULL;

    if (!handle) {
        free(object);
        return NULL;
    }
    *handle = (struct handle){.provider = provider, .type = type, .object = object};
    object->handle = handle;
    object->ia = ia ? ia : (struct ia *)object;
    LIST_INSERT_HEAD(&object->ia->objects[type], object, link);
    return object;
}

void object_destroy(struct object *object)
{
    struct handle *handle = object->handle;

    handle->object = NULL;
    STAILQ_INSERT_TAIL(&dead, handle, link);
    dead_count++;
    LIST_REMOVE(object, link);
    free(object);
}

/* A handle passed beside the first may be another provider's, or libdat2's number for an IA. */
static struct handle *live_handle(DAT_HANDLE opaque)
{
    struct handle *handle = opaque;

    if ((uintptr_t)opaque <= UINT16_MAX || !is_our_table(handle->provider))
        return NULL;
    return handle->object ? handle : NULL;
}

void *object_find(DAT_HANDLE handle, DAT_HANDLE_TYPE type)
{
    const struct handle *live = live_handle(handle);

    return live && live->type == type ? live->object : NULL;
}

void *object_find_in(const struct ia *ia, DAT_HANDLE handle, DAT_HANDLE_TYPE type)
{
    struct object *object = object_find(handle, type);

    return object && object->ia == ia ? object : NULL;
}

DAT_HANDLE handle_of(const void *object)
{
    return object ? ((const struct object *)object)->handle : DAT_HANDLE_NULL;
}

void object_use(void *object)
{
    if (object)
        ((struct object *)object)->users++;
}

void object_release(void *object)
{
    if (object)
        ((struct object *)object)->users--;
}

static DAT_RETURN set_consumer_context(DAT_HANDLE handle, DAT_CONTEXT context)
{
    LOCKED;
    const struct handle *live = live_handle(handle);

    if (!live)
        return invalid_handle(DAT_INVALID_HANDLE1);
    live->object->context = context;
    return DAT_SUCCESS;
}

static DAT_RETURN get_consumer_context(DAT_HANDLE handle, DAT_CONTEXT *context)
{
    LOCKED;
    const struct handle *live = live_handle(handle);

    if (!live)
        return invalid_handle(DAT_INVALID_HANDLE1);
    if (!context)
        return invalid_argument(2);
    *context = live->object->context;
    return DAT_SUCCESS;
}

static DAT_RETURN get_handle_type(DAT_HANDLE handle, DAT_HANDLE_TYPE *type)
{
    LOCKED;
    const struct handle *live = live_handle(handle);

    if (!live)
        return invalid_handle(DAT_INVALID_HANDLE1);
    if (!type)
        return invalid_argument(2);
    *type = live->type;
    return DAT_SUCCESS;
}

void object_install(DAT_PROVIDER *table)
{
    table->set_consumer_context_func = set_consumer_context;
    table->get_consumer_context_func = get_consumer_context;
    table->get_handle_type_func = get_handle_type;
}
