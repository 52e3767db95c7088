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

struct pf_status object_free_as(DAT_HANDLE_TYPE type, struct object *object)
{
    DAT_RETURN(*const frees[DAT_HANDLE_TYPE_EXTENSION_BASE])
    (DAT_HANDLE) = {
        [DAT_HANDLE_TYPE_CNO] = libdat.cno_free, [DAT_HANDLE_TYPE_EP] = libdat.ep_free,
        [DAT_HANDLE_TYPE_EVD] = libdat.evd_free, [DAT_HANDLE_TYPE_LMR] = libdat.lmr_free,
        [DAT_HANDLE_TYPE_PSP] = libdat.psp_free, [DAT_HANDLE_TYPE_PZ] = libdat.pz_free,
        [DAT_HANDLE_TYPE_RMR] = libdat.rmr_free, [DAT_HANDLE_TYPE_RSP] = libdat.rsp_free,
        [DAT_HANDLE_TYPE_SRQ] = libdat.srq_free,
    };
    if (type >= COUNT_OF(frees) || !frees[type])
        return pf_harness_error("DAT has no call that frees %s", label_of(object));
    host->trace("dat_%s_free(%s)", word_for(handle_type_names, type), label_of(object));
    struct pf_status status = called(frees[type](handle_of(object)));
    if (object && !failed(status))
        object->freed = true;
    return status;
}

struct pf_status object_free(struct object *object)
{
    return object_free_as(object->type, object);
}
