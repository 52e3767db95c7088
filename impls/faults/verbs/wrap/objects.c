/* The making and freeing of objects, and registration. */
#include "impls/faults/verbs/wrap/layer.h"

#include <errno.h>
#include <pthread.h>

/* Over the records of objects, which `verbs.make_many` makes and frees on several threads. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void *made(enum pf_kind kind, void *handle, const struct ibv_pd *pd)
{
    pthread_mutex_lock(&lock);
    if (handle)
        hand_over(add_object(kind, handle, object_of(pd)));
    pthread_mutex_unlock(&lock);
    return handle;
}

static struct ibv_pd *alloc_pd(struct ibv_context *context)
{
    return made(PF_KIND_ZONE, real.ibv_alloc_pd(context), NULL);
}

static struct ibv_cq *create_cq(struct ibv_context *context, int entries, void *cq_context,
                                struct ibv_comp_channel *channel, int vector)
{
    return made(PF_KIND_QUEUE, real.ibv_create_cq(context, entries, cq_context, channel, vector),
                NULL);
}

/* It has the address of its plain queue. */
static struct ibv_cq_ex *create_cq_ex(struct ibv_context *context, struct ibv_cq_init_attr_ex *init)
{
    return made(PF_KIND_QUEUE, real.ibv_create_cq_ex(context, init), NULL);
}

static struct ibv_srq *create_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *init)
{
    return made(PF_KIND_POOL, real.ibv_create_srq(pd, init), pd);
}

static struct ibv_mw *alloc_mw(struct ibv_pd *pd, enum ibv_mw_type type)
{
    return made(PF_KIND_WINDOW, real.ibv_alloc_mw(pd, type), pd);
}

static struct ibv_qp *add_endpoint(struct ibv_qp *qp)
{
    if (!qp)
        return NULL;
    pthread_mutex_lock(&lock);
    struct fault_object *endpoint = add_object(PF_KIND_ENDPOINT, qp, object_of(qp->pd));

    endpoint->transmit_queue = object_of(qp->send_cq);
    endpoint->receive_queue = object_of(qp->recv_cq);
    endpoint->pool = object_of(qp->srq);
    hand_over(endpoint);
    pthread_mutex_unlock(&lock);
    return qp;
}

static int create_managed_qp(struct rdma_cm_id *id, struct ibv_pd *pd,
                             struct ibv_qp_init_attr *init)
{
    return real.rdma_create_qp(id, pd, init) == 0 && add_endpoint(id->qp) ? 0 : -1;
}

static int create_managed_qp_ex(struct rdma_cm_id *id, struct ibv_qp_init_attr_ex *init)
{
    return real.rdma_create_qp_ex(id, init) == 0 && add_endpoint(id->qp) ? 0 : -1;
}

static struct ibv_qp *create_qp(struct ibv_pd *pd, struct ibv_qp_init_attr *init)
{
    return add_endpoint(real.ibv_create_qp(pd, init));
}

static struct ibv_qp *create_qp_ex(struct ibv_context *context, struct ibv_qp_init_attr_ex *init)
{
    return add_endpoint(real.ibv_create_qp_ex(context, init));
}

/* ---- Registration ---- */

static const struct {
    enum pf_access access;
    int flag;
} rights[] = {{PF_ACCESS_LOCAL_WRITE, IBV_ACCESS_LOCAL_WRITE},
              {PF_ACCESS_REMOTE_READ, IBV_ACCESS_REMOTE_READ},
              {PF_ACCESS_REMOTE_WRITE, IBV_ACCESS_REMOTE_WRITE},
              {PF_ACCESS_REMOTE_ATOMIC, IBV_ACCESS_REMOTE_ATOMIC}};

enum { RIGHT_COUNT = sizeof(rights) / sizeof(*rights) };

struct mr_call {
    int flags;
    uint64_t shift; /* from an address to its iova */
};

fault_status real_register(struct fault_registration *registration)
{
    struct mr_call call = *(struct mr_call *)registration->call;
    struct fault_range memory = registration->memory.at[0];
    struct ibv_pd *pd = registration->zone->handle;

    for (size_t i = 0; i < RIGHT_COUNT; i++)
        call.flags =
            (int)with_flag(call.flags, rights[i].flag, registration->access & rights[i].access);
    struct ibv_mr *mr = real.ibv_reg_mr_iova(pd, (void *)memory.address, memory.length,
                                             memory.address + call.shift, call.flags);
    if (!mr)
        return errno;
    registration->extent =
        (struct fault_range){memory.address + call.shift, memory.length, mr->rkey};
    registration->local_key = mr->lkey;
    add_region(registration, mr);
    return 0;
}

static struct ibv_mr *reg_mr_iova(struct ibv_pd *pd, void *address, size_t length, uint64_t iova,
                                  int flags)
{
    struct fault_registration registration = {
        .zone = object_of(pd),
        .memory = {1, {{.address = (uintptr_t)address, .length = length}}},
        .access = PF_ACCESS_LOCAL_READ,
        .call = &(struct mr_call){flags, iova - (uintptr_t)address}};

    for (size_t i = 0; i < RIGHT_COUNT; i++)
        registration.access |= flags & rights[i].flag ? rights[i].access : 0;
    pthread_mutex_lock(&lock);
    fault_status status = on_register(&registration);
    pthread_mutex_unlock(&lock);
    if (status != 0) {
        errno = (int)status;
        return NULL;
    }
    return registration.region->handle;
}

static struct ibv_mr *reg_mr(struct ibv_pd *pd, void *address, size_t length, int flags)
{
    return reg_mr_iova(pd, address, length, (uintptr_t)address, flags);
}

/* ---- Freeing ---- */

static int destroy_native(const struct fault_object *object)
{
    switch (object->kind) {
    case PF_KIND_ZONE:
        return real.ibv_dealloc_pd(object->handle);
    case PF_KIND_QUEUE:
        return real.ibv_destroy_cq(object->handle);
    case PF_KIND_POOL:
        return real.ibv_destroy_srq(object->handle);
    case PF_KIND_ENDPOINT:
        return real.ibv_destroy_qp(object->handle);
    case PF_KIND_REGION:
        return real.ibv_dereg_mr(object->handle);
    default:
        return real.ibv_dealloc_mw(object->handle);
    }
}

fault_status real_destroy(struct fault_object *object)
{
    int error = destroy_native(object);

    object->exists &= error != 0;
    return error;
}

static int destroy(const void *handle)
{
    pthread_mutex_lock(&lock);
    fault_status status = on_destroy(object_of(handle));
    pthread_mutex_unlock(&lock);
    return (int)status;
}

#define DESTROY(function, type)                                                                    \
    static int function(struct type *handle)                                                       \
    {                                                                                              \
        return destroy(handle);                                                                    \
    }
DESTROY(dealloc_pd, ibv_pd)
DESTROY(destroy_cq, ibv_cq)
DESTROY(destroy_srq, ibv_srq)
DESTROY(destroy_qp, ibv_qp)
DESTROY(dereg_mr, ibv_mr)
DESTROY(dealloc_mw, ibv_mw)

const struct verbs_calls object_calls = {
    .ibv_alloc_pd = alloc_pd,
    .ibv_dealloc_pd = dealloc_pd,
    .ibv_create_cq = create_cq,
    .ibv_create_cq_ex = create_cq_ex,
    .ibv_destroy_cq = destroy_cq,
    .ibv_create_srq = create_srq,
    .ibv_destroy_srq = destroy_srq,
    .rdma_create_qp = create_managed_qp,
    .rdma_create_qp_ex = create_managed_qp_ex,
    .ibv_create_qp = create_qp,
    .ibv_create_qp_ex = create_qp_ex,
    .ibv_destroy_qp = destroy_qp,
    .ibv_reg_mr = reg_mr,
    .ibv_reg_mr_iova = reg_mr_iova,
    .ibv_dereg_mr = dereg_mr,
    .ibv_alloc_mw = alloc_mw,
    .ibv_dealloc_mw = dealloc_mw,
};
