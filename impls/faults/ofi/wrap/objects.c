/* The making, binding and closing of objects. Each new one is wrapped before the caller has it. */
#include "impls/faults/ofi/wrap/layer.h"

#include <string.h>

/* FI_MR_BASIC, whose name draws a warning from the headers of libfabric 2. */
enum { MR_BASIC = 1 };

/*
 * Follows a call that was begun with enter_provider(), and that stored a fid of any class at
 * `result`. What a provider makes for itself is left alone: the record is then NULL.
 */
static struct fault_object *adopt(int status, enum pf_kind kind, void *result, const void *parent)
{
    struct fault_object *zone = object_of(parent);
    void *fid;

    if (leave_provider(status) != 0 || called_by_provider())
        return NULL;
    memcpy(&fid, result, sizeof(fid));

    struct fault_object *object =
        add_object(kind, fid, zone->kind == PF_KIND_ZONE ? zone : zone->zone);

    wrap(object);
    return object;
}

static int made(int status, enum pf_kind kind, void *result, const void *parent)
{
    struct fault_object *object = adopt(status, kind, result, parent);

    if (object)
        hand_over(object);
    return status;
}

static int made_domain(int status, struct fid_domain **domain, struct fid_fabric *fabric,
                       const struct fi_info *info)
{
    struct fault_object *zone = adopt(status, PF_KIND_ZONE, domain, fabric);

    if (zone) {
        int mode = info->domain_attr->mr_mode;

        zone->ofi->zero_based = mode != MR_BASIC && !(mode & FI_MR_VIRT_ADDR);
        zone->ofi->order = info->tx_attr->msg_order;
        zone->ofi->auto_progress = info->domain_attr->data_progress == FI_PROGRESS_AUTO;
        hand_over(zone);
    }
    return status;
}

static int made_endpoint(int status, enum pf_kind kind, struct fid_ep **ep, const void *parent,
                         const struct fi_tx_attr *transmit, const struct fi_rx_attr *receive)
{
    struct fault_object *endpoint = adopt(status, kind, ep, parent);

    if (endpoint) {
        endpoint->ofi->transmit_flags = transmit ? transmit->op_flags : 0;
        endpoint->ofi->receive_flags = receive ? receive->op_flags : 0;
        hand_over(endpoint);
    }
    return status;
}

/* ---- From the fabric ---- */

static int open_domain(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **domain,
                       void *context)
{
    enter_provider();
    return made_domain(real(fabric)->fabric.domain(fabric, info, domain, context), domain, fabric,
                       info);
}

static int open_domain2(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **domain,
                        uint64_t flags, void *context)
{
    enter_provider();
    return made_domain(real(fabric)->fabric.domain2(fabric, info, domain, flags, context), domain,
                       fabric, info);
}

static int open_passive(struct fid_fabric *fabric, struct fi_info *info, struct fid_pep **pep,
                        void *context)
{
    enter_provider();
    return made(real(fabric)->fabric.passive_ep(fabric, info, pep, context), PF_KIND_NATIVE, pep,
                fabric);
}

static int open_eq(struct fid_fabric *fabric, struct fi_eq_attr *attr, struct fid_eq **eq,
                   void *context)
{
    enter_provider();
    return made(real(fabric)->fabric.eq_open(fabric, attr, eq, context), PF_KIND_NATIVE, eq,
                fabric);
}

/* ---- From a domain ---- */

static int open_av(struct fid_domain *domain, struct fi_av_attr *attr, struct fid_av **av,
                   void *context)
{
    enter_provider();
    return made(real(domain)->domain.av_open(domain, attr, av, context), PF_KIND_NATIVE, av,
                domain);
}

static int open_counter(struct fid_domain *domain, struct fi_cntr_attr *attr,
                        struct fid_cntr **counter, void *context)
{
    enter_provider();
    return made(real(domain)->domain.cntr_open(domain, attr, counter, context), PF_KIND_NATIVE,
                counter, domain);
}

static int open_cq(struct fid_domain *domain, struct fi_cq_attr *attr, struct fid_cq **cq,
                   void *context)
{
    enter_provider();

    int status = real(domain)->domain.cq_open(domain, attr, cq, context);
    struct fault_object *queue = adopt(status, PF_KIND_QUEUE, cq, domain);

    if (queue) {
        queue->ofi->format = attr ? attr->format : FI_CQ_FORMAT_UNSPEC;
        queue->ofi->awaitable = attr && attr->wait_obj != FI_WAIT_NONE;
        hand_over(queue);
    }
    return status;
}

static int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep,
                         void *context)
{
    enter_provider();
    return made_endpoint(real(domain)->domain.endpoint(domain, info, ep, context), PF_KIND_ENDPOINT,
                         ep, domain, info ? info->tx_attr : NULL, info ? info->rx_attr : NULL);
}

static int open_endpoint2(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep,
                          uint64_t flags, void *context)
{
    enter_provider();
    return made_endpoint(real(domain)->domain.endpoint2(domain, info, ep, flags, context),
                         PF_KIND_ENDPOINT, ep, domain, info ? info->tx_attr : NULL,
                         info ? info->rx_attr : NULL);
}

static int open_pool(struct fid_domain *domain, struct fi_rx_attr *attr, struct fid_ep **pool,
                     void *context)
{
    enter_provider();
    return made_endpoint(real(domain)->domain.srx_ctx(domain, attr, pool, context), PF_KIND_POOL,
                         pool, domain, NULL, attr);
}

/* ---- On any object ---- */

static struct fid *own_fid(const struct fault_object *object)
{
    return object->kind == PF_KIND_REGION ? object->ofi->fid : object->handle;
}

static int bind_fid(struct fid *fid, struct fid *other, uint64_t flags)
{
    struct fault_object *object = object_of(fid);
    struct fault_object *bound = object_of(other);

    enter_provider();

    int status = leave_provider(object->ofi->real.fid.bind(own_fid(object), other, flags));

    if (status != 0 || !bound || called_by_provider())
        return status;
    if (other->fclass == FI_CLASS_CNTR || bound->ofi->awaitable)
        object->ofi->awaitable = true;
    if (bound->kind == PF_KIND_POOL)
        object->pool = bound;
    if (bound->kind == PF_KIND_QUEUE && (flags & FI_TRANSMIT)) {
        object->transmit_queue = bound;
        object->ofi->selective_transmit = flags & FI_SELECTIVE_COMPLETION;
    }
    if (bound->kind == PF_KIND_QUEUE && (flags & FI_RECV)) {
        object->receive_queue = bound;
        object->ofi->selective_receive = flags & FI_SELECTIVE_COMPLETION;
    }
    return 0;
}

static int control(struct fid *fid, int command, void *argument)
{
    struct fault_object *object = object_of(fid);

    enter_provider();

    int status = leave_provider(object->ofi->real.fid.control(own_fid(object), command, argument));

    if (status != 0 || called_by_provider())
        return status;
    if (command == FI_SETOPSFLAG) {
        uint64_t flags = *(uint64_t *)argument;

        *(flags & FI_TRANSMIT ? &object->ofi->transmit_flags : &object->ofi->receive_flags) =
            flags & ~(FI_TRANSMIT | FI_RECV);
    }
    /* An alias can be a copy of the endpoint, with its pointers to the fault's tables. */
    if (command == FI_ALIAS) {
        struct fid *alias = *((struct fi_alias *)argument)->fid;
        struct fault_object *copy = add_object(PF_KIND_NATIVE, alias, object->zone);

        copy->ofi = object->ofi;
        copy->transmit_queue = object->transmit_queue;
        copy->receive_queue = object->receive_queue;
        copy->held = true;
    }
    /* Some providers choose an endpoint's tables, or a region's keys, only now. */
    if (command == FI_ENABLE)
        wrap(object);
    if (command == FI_ENABLE && object->kind == PF_KIND_REGION) {
        const struct fid_mr *own = (struct fid_mr *)own_fid(object);
        struct fid_mr *copy = object->handle;

        copy->mem_desc = own->mem_desc;
        if (own->key != object->registration->extent.key)
            copy->key = own->key;
    }
    return 0;
}

fault_status real_destroy(struct fault_object *object)
{
    enter_provider();

    fault_status status = leave_provider(object->ofi->real.fid.close(own_fid(object)));

    if (status == 0)
        object->exists = false;
    return status;
}

static int close_fid(struct fid *fid)
{
    struct fault_object *object = object_of(fid);

    if (called_by_provider() || !object->held)
        return real_destroy(object);
    if (fid->fclass == FI_CLASS_FABRIC)
        free_leftovers();

    int status = on_destroy(object);

    /* Under FI_MR_ENDPOINT, a region that a fault has kept must not keep its endpoint too. */
    if (status == -FI_EBUSY && object->kind == PF_KIND_ENDPOINT) {
        free_leftovers();
        status = on_destroy(object);
    }
    return status;
}

const struct ofi_calls object_calls = {
    .fid = {.close = close_fid, .bind = bind_fid, .control = control},
    .fabric = {.domain = open_domain,
               .domain2 = open_domain2,
               .passive_ep = open_passive,
               .eq_open = open_eq},
    .domain = {.av_open = open_av,
               .cq_open = open_cq,
               .cntr_open = open_counter,
               .endpoint = open_endpoint,
               .endpoint2 = open_endpoint2,
               .srx_ctx = open_pool},
};
