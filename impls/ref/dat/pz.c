/* Protection zones. A zone's address is the engine's domain. */
#include "impls/ref/dat/face.h"

static DAT_RETURN pz_create(DAT_IA_HANDLE ia_handle, DAT_PZ_HANDLE *created)
{
    LOCKED;
    struct ia *ia = object_find(ia_handle, DAT_HANDLE_TYPE_IA);

    if (!ia)
        return invalid_handle(DAT_INVALID_HANDLE_IA);
    if (!created)
        return invalid_argument(2);
    *created = handle_of(ia_create_object(ia, DAT_HANDLE_TYPE_PZ, sizeof(struct pz)));
    return *created ? DAT_SUCCESS : out_of_memory();
}

static DAT_RETURN pz_query(DAT_PZ_HANDLE handle, DAT_PZ_PARAM_MASK mask, DAT_PZ_PARAM *param)
{
    LOCKED;
    const struct pz *pz = object_find(handle, DAT_HANDLE_TYPE_PZ);
    DAT_RETURN status =
        pz ? check_query(mask, DAT_PZ_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_PZ);

    if (status == DAT_SUCCESS)
        param->ia_handle = ia_consumer_handle(pz->object.ia);
    return status;
}

static DAT_RETURN pz_free(DAT_PZ_HANDLE handle)
{
    LOCKED;
    struct pz *pz = object_find(handle, DAT_HANDLE_TYPE_PZ);

    if (!pz)
        return invalid_handle(DAT_INVALID_HANDLE_PZ);
    if (pz->object.users > 0)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_PZ_IN_USE);
    object_destroy(&pz->object);
    return DAT_SUCCESS;
}

void pz_install(DAT_PROVIDER *table)
{
    table->pz_create_func = pz_create;
    table->pz_query_func = pz_query;
    table->pz_free_func = pz_free;
}
