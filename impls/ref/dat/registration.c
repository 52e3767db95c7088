/* What LMRs and RMRs share: a registration with the engine, and requests that replace it. */
#include <errno.h>
#include <stdlib.h>

#include "impls/ref/dat/face.h"

enum {
    REMOTE_PRIVILEGES = DAT_MEM_PRIV_REMOTE_READ_FLAG | DAT_MEM_PRIV_REMOTE_WRITE_FLAG |
                        DAT_IB_MEM_PRIV_REMOTE_ATOMIC,
};

/* Memory that may be written locally may be read locally: dtest sends from such an LMR. */
static unsigned access_for(DAT_MEM_PRIV_FLAGS privileges)
{
    return (privileges & DAT_MEM_PRIV_LOCAL_READ_FLAG ? REF_LOCAL_READ : 0) |
           (privileges & DAT_MEM_PRIV_LOCAL_WRITE_FLAG ? REF_LOCAL_READ | REF_LOCAL_WRITE : 0) |
           (privileges & DAT_MEM_PRIV_REMOTE_READ_FLAG ? REF_REMOTE_READ : 0) |
           (privileges & DAT_MEM_PRIV_REMOTE_WRITE_FLAG ? REF_REMOTE_WRITE : 0) |
           (privileges & DAT_IB_MEM_PRIV_REMOTE_ATOMIC ? REF_REMOTE_ATOMIC : 0);
}

static int register_region(struct memory *owner, const struct registration_request *request,
                           struct ref_region **region)
{
    bool is_window = object_find(owner->object.handle, DAT_HANDLE_TYPE_RMR);
    struct ref_region_attr attr = {
        .domain = owner->pz,
        .access = access_for(request->privileges & (is_window ? REMOTE_PRIVILEGES : ~0)) |
                  (request->posted ? REF_REMOTE_INVALIDATE : 0),
        .base = request->va_type == DAT_VA_TYPE_ZB ? 0 : request->virtual_address,
        .disabled = true,
        .context = owner,
    };

    if (request->whole)
        return ref_region_register_part(request->whole->region, request->address, request->length,
                                        &attr, region);
    return ref_region_register(owner->object.ia->engine, &attr, request->list, request->count,
                               region);
}

DAT_RETURN registration_create(struct memory *owner, const struct registration_request *request,
                               struct registration **created)
{
    if (request->privileges & ~(DAT_MEM_PRIV_ALL_FLAG | REMOTE_PRIVILEGES) ||
        (request->va_type != DAT_VA_TYPE_VA && request->va_type != DAT_VA_TYPE_ZB))
        return failure(DAT_INVALID_PARAMETER, DAT_NO_SUBTYPE);

    struct registration *registration = malloc(sizeof(*registration));

    if (!registration)
        return out_of_memory();
    *registration = (struct registration){.privileges = request->privileges,
                                          .va_type = request->va_type,
                                          .virtual_address = request->virtual_address};

    int error = register_region(owner, request, &registration->region);

    if (error) {
        free(registration);
        return error == -ENOMEM ? out_of_memory() : failure(DAT_INVALID_PARAMETER, DAT_NO_SUBTYPE);
    }
    *created = registration;
    return DAT_SUCCESS;
}

void registration_destroy(struct registration *registration)
{
    if (!registration)
        return;
    object_release(registration->bound_to);
    ref_region_deregister(registration->region);
    free(registration);
}

DAT_PL_REGISTRATION registration_describe(const struct registration *registration)
{
    if (!registration)
        return (DAT_PL_REGISTRATION){0};

    const struct ref_region *region = registration->region;

    return (DAT_PL_REGISTRATION){
        .lmr_context = region->attr.key,
        .rmr_context = registration->privileges & REMOTE_PRIVILEGES ? region->attr.key : 0,
        .registered_size = region->length,
        .registered_address = region->attr.base,
    };
}

struct memory *memory_create(struct pz *pz, DAT_HANDLE_TYPE type)
{
    struct memory *memory = ia_create_object(pz->object.ia, type, sizeof(*memory));

    if (!memory)
        return NULL;
    memory->pz = pz;
    object_use(pz);
    TAILQ_INIT(&memory->changes);
    return memory;
}

const struct registration *memory_latest(const struct memory *memory)
{
    const struct change *last = TAILQ_LAST(&memory->changes, changes);

    return last ? last->next : memory->current;
}

void memory_replace(struct memory *memory, struct registration *next)
{
    registration_destroy(memory->current);
    memory->current = next;
    if (next)
        next->region->attr.disabled = false;
}

void memory_destroy(struct object *object)
{
    struct memory *memory = (struct memory *)object;
    struct change *change;

    TAILQ_FOREACH (change, &memory->changes, link) {
        registration_destroy(change->next);
        change->target = NULL;
    }
    memory_replace(memory, NULL);
    object_release(memory->pz);
    object_destroy(object);
}

DAT_RETURN change_post(struct ep *ep, struct memory *target, struct registration *next,
                       DAT_DTOS operation, DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags)
{
    struct change *change = malloc(sizeof(*change));
    struct ref_work barrier = {.operation = REF_BARRIER,
                               .cookie = cookie.as_64,
                               .face_flags = face_flags(operation, flags),
                               .context = change};

    if (!change) {
        registration_destroy(next);
        return out_of_memory();
    }
    *change = (struct change){.target = target, .handle = target->object.handle, .next = next};
    TAILQ_INSERT_TAIL(&target->changes, change, link);
    if (ref_post(ep->endpoint, &barrier) == 0)
        return DAT_SUCCESS;
    change_finish(change, false);
    return out_of_memory();
}

void change_finish(struct change *change, bool succeeded)
{
    if (change->target) {
        TAILQ_REMOVE(&change->target->changes, change, link);
        if (succeeded)
            memory_replace(change->target, change->next);
        else
            registration_destroy(change->next);
    }
    free(change);
}
