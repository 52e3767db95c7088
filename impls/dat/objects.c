#include "impls/dat/objects.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "impls/dat/names.h"
#include "impls/dat/status.h"

static struct object *newest;

struct object *object_add(DAT_HANDLE_TYPE type, DAT_HANDLE handle, const char *label)
{
    static unsigned made[DAT_HANDLE_TYPE_EXTENSION_BASE];
    struct object *object = allocate(sizeof(*object));
    *object = (struct object){.older = newest, .type = type, .handle = handle};
    if (!label && host->new_name)
        label = host->new_name();
    if (label)
        snprintf(object->label, sizeof(object->label), "%s", label);
    else
        snprintf(object->label, sizeof(object->label), "%s%u", word_for(handle_type_names, type),
                 ++made[type]);
    if (type == DAT_HANDLE_TYPE_IA && libdat.provider_ia_handle)
        libdat.provider_ia_handle(handle, &object->inner);
    newest = object;
    return object;
}

struct object *newest_object(void)
{
    return newest;
}

struct object *object_with_handle(DAT_HANDLE handle)
{
    struct object *object = newest;
    while (object && object->handle != handle && !(handle && object->inner == handle))
        object = object->older;
    return object;
}

struct object *object_with_label(const char *label)
{
    struct object *object = newest;
    while (object && strcmp(object->label, label) != 0)
        object = object->older;
    return object;
}

DAT_HANDLE handle_of(const struct object *object)
{
    return object ? object->handle : DAT_HANDLE_NULL;
}

const char *label_of(const struct object *object)
{
    return object ? object->label : "null";
}

const char *label_of_handle(DAT_HANDLE handle)
{
    if (!handle)
        return "none";
    const struct object *object = object_with_handle(handle);
    return object ? object->label : "unknown";
}

struct object *object_argument(const char *key, struct object *otherwise)
{
    const struct pf_value *value = host->argument(key);
    if (!value)
        return otherwise;
    if (value->object && value->kind != PF_KIND_OPERATION)
        return value->object;
    struct object *object = object_with_label(value->text);
    if (!object && strcmp(value->text, "none") != 0)
        bad_argument(key, value->text);
    return object;
}

static struct pf_status free_handle(DAT_HANDLE_TYPE type, const struct object *object)
{
    switch (type) {
    case DAT_HANDLE_TYPE_CNO:
        return called(DAT(cno_free, handle_of(object)));
    case DAT_HANDLE_TYPE_EP:
        return called(DAT(ep_free, handle_of(object)));
    case DAT_HANDLE_TYPE_EVD:
        return called(DAT(evd_free, handle_of(object)));
    case DAT_HANDLE_TYPE_LMR:
        return called(DAT(lmr_free, handle_of(object)));
    case DAT_HANDLE_TYPE_PSP:
        return called(DAT(psp_free, handle_of(object)));
    case DAT_HANDLE_TYPE_PZ:
        return called(DAT(pz_free, handle_of(object)));
    case DAT_HANDLE_TYPE_RMR:
        return called(DAT(rmr_free, handle_of(object)));
    case DAT_HANDLE_TYPE_RSP:
        return called(DAT(rsp_free, handle_of(object)));
    case DAT_HANDLE_TYPE_SRQ:
        return called(DAT(srq_free, handle_of(object)));
    default:
        return pf_harness_error("DAT has no call that frees %s", label_of(object));
    }
}

struct pf_status object_free_as(DAT_HANDLE_TYPE type, struct object *object)
{
    struct pf_status status = free_handle(type, object);
    if (object && !failed(status))
        object->freed = true;
    return status;
}

struct pf_status object_free(struct object *object)
{
    return object_free_as(object->type, object);
}
