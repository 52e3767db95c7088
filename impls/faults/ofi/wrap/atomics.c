/* The calls of fi_atomic(3), into the normal form and back. */
#include "impls/faults/ofi/wrap/layer.h"

struct vectors {
    struct vector operands, compares, results;
};

static ssize_t issue_as_message(const struct fault_post *post, struct vectors *v, uint64_t flags)
{
    struct fid_ep *ep = post->endpoint->handle;
    const struct fi_ops_atomic *calls = &real(ep)->atomic;
    struct fi_rma_ioc remote[FAULT_MAX_RANGES];
    struct fi_msg_atomic msg = {
        v->operands.ioc,    v->operands.desc,   v->operands.count, post->ofi.peer, remote,
        post->remote.count, post->ofi.datatype, post->ofi.op,      post->context,  post->data};

    for (size_t i = 0; i < post->remote.count; i++) {
        const struct fault_range *range = &post->remote.at[i];

        remote[i] = (struct fi_rma_ioc){range->address, range->length, range->key};
    }
    if (post->ofi.atomic == FAULT_ATOMIC)
        return calls->writemsg(ep, &msg, flags);
    if (post->ofi.atomic == FAULT_FETCH_ATOMIC)
        return calls->readwritemsg(ep, &msg, v->results.ioc, v->results.desc, v->results.count,
                                   flags);
    return calls->compwritemsg(ep, &msg, v->compares.ioc, v->compares.desc, v->compares.count,
                               v->results.ioc, v->results.desc, v->results.count, flags);
}

/* The arguments with which every other call goes on after its local buffers. */
#define TARGET(post)                                                                               \
    (post)->ofi.peer, (post)->remote.at[0].address, (post)->remote.at[0].key,                      \
        (post)->ofi.datatype, (post)->ofi.op

static ssize_t issue_as_vector(const struct fault_post *post, struct vectors *v)
{
    struct fid_ep *ep = post->endpoint->handle;
    const struct fi_ops_atomic *calls = &real(ep)->atomic;
    struct vector *operands = &v->operands;

    if (post->ofi.atomic == FAULT_ATOMIC)
        return calls->writev(ep, operands->ioc, operands->desc, operands->count, TARGET(post),
                             post->context);
    if (post->ofi.atomic == FAULT_FETCH_ATOMIC)
        return calls->readwritev(ep, operands->ioc, operands->desc, operands->count, v->results.ioc,
                                 v->results.desc, v->results.count, TARGET(post), post->context);
    return calls->compwritev(ep, operands->ioc, operands->desc, operands->count, v->compares.ioc,
                             v->compares.desc, v->compares.count, v->results.ioc, v->results.desc,
                             v->results.count, TARGET(post), post->context);
}

ssize_t issue_atomic(const struct fault_post *post, enum pf_form form, uint64_t flags)
{
    struct fid_ep *ep = post->endpoint->handle;
    const struct fi_ops_atomic *calls = &real(ep)->atomic;
    struct vectors v;

    to_vector(&post->ofi.operands, &v.operands);
    to_vector(&post->ofi.compares, &v.compares);
    to_vector(&post->local, &v.results);

    struct fi_ioc operand = *v.operands.ioc;

    if (form == PF_FORM_MESSAGE)
        return issue_as_message(post, &v, flags);
    if (form == PF_FORM_VECTOR)
        return issue_as_vector(post, &v);
    if (form == PF_FORM_INJECT)
        return calls->inject(ep, operand.addr, operand.count, TARGET(post));
    if (post->ofi.atomic == FAULT_ATOMIC)
        return calls->write(ep, operand.addr, operand.count, *v.operands.desc, TARGET(post),
                            post->context);
    if (post->ofi.atomic == FAULT_FETCH_ATOMIC)
        return calls->readwrite(ep, operand.addr, operand.count, *v.operands.desc,
                                v.results.ioc->addr, *v.results.desc, TARGET(post), post->context);
    return calls->compwrite(ep, operand.addr, operand.count, *v.operands.desc, v.compares.ioc->addr,
                            *v.compares.desc, v.results.ioc->addr, *v.results.desc, TARGET(post),
                            post->context);
}

/* One of a call's lists of local buffers. */
struct list {
    const void *ioc;
    void **desc;
    size_t count;
};

/* `results` and `compares` are NULL where the call has none. */
static ssize_t atomic(struct fid_ep *ep, enum pf_form form, struct fi_msg_atomic msg,
                      const struct list *results, const struct list *compares, uint64_t flags)
{
    struct fault_post post = {
        .form = form,
        .context = msg.context,
        .data = msg.data,
        .flags = flags,
        .ofi = {.peer = msg.addr, .atomic = FAULT_ATOMIC, .datatype = msg.datatype, .op = msg.op}};

    from_vector(&post.ofi.operands, msg.msg_iov, msg.desc, msg.iov_count);
    from_remote_vector(&post.remote, msg.rma_iov, msg.rma_iov_count);
    if (form != PF_FORM_MESSAGE && post.ofi.operands.count <= FAULT_MAX_RANGES)
        post.remote.at[0].length = total_length(&post.ofi.operands);
    if (results) {
        post.ofi.atomic = FAULT_FETCH_ATOMIC;
        post.opcode = msg.op == FI_SUM ? PF_OP_FETCH_ADD : PF_OP_UNKNOWN;
        from_vector(&post.local, results->ioc, results->desc, results->count);
    }
    if (compares) {
        post.ofi.atomic = FAULT_COMPARE_ATOMIC;
        post.opcode = msg.op == FI_CSWAP ? PF_OP_COMPARE_SWAP : PF_OP_UNKNOWN;
        from_vector(&post.ofi.compares, compares->ioc, compares->desc, compares->count);
    }
    return submit(ep, &post);
}

#define ELEMENTS(buffer, count) (&(struct fi_ioc){(void *)(buffer), (count)})
#define LIST(ioc, desc, count) (&(struct list){ioc, desc, count})
/* The message that a call with one remote range stands for. */
#define MSG(ioc, desc, count, peer, address, key, type, op, context)                               \
    (struct fi_msg_atomic)                                                                         \
    {                                                                                              \
        ioc, desc, count, peer, &(struct fi_rma_ioc){address, 0, key}, 1, type, op, context, 0     \
    }

static ssize_t update(struct fid_ep *ep, const void *buffer, size_t count, void *desc,
                      fi_addr_t peer, uint64_t address, uint64_t key, enum fi_datatype type,
                      enum fi_op op, void *context)
{
    return atomic(ep, PF_FORM_DEFAULT,
                  MSG(ELEMENTS(buffer, count), &desc, 1, peer, address, key, type, op, context),
                  NULL, NULL, 0);
}

static ssize_t updatev(struct fid_ep *ep, const struct fi_ioc *ioc, void **desc, size_t count,
                       fi_addr_t peer, uint64_t address, uint64_t key, enum fi_datatype type,
                       enum fi_op op, void *context)
{
    return atomic(ep, PF_FORM_VECTOR, MSG(ioc, desc, count, peer, address, key, type, op, context),
                  NULL, NULL, 0);
}

static ssize_t updatemsg(struct fid_ep *ep, const struct fi_msg_atomic *msg, uint64_t flags)
{
    return atomic(ep, PF_FORM_MESSAGE, *msg, NULL, NULL, flags);
}

static ssize_t inject(struct fid_ep *ep, const void *buffer, size_t count, fi_addr_t peer,
                      uint64_t address, uint64_t key, enum fi_datatype type, enum fi_op op)
{
    return atomic(ep, PF_FORM_INJECT,
                  MSG(ELEMENTS(buffer, count), NULL, 1, peer, address, key, type, op, NULL), NULL,
                  NULL, 0);
}

static ssize_t fetch(struct fid_ep *ep, const void *buffer, size_t count, void *desc, void *result,
                     void *result_desc, fi_addr_t peer, uint64_t address, uint64_t key,
                     enum fi_datatype type, enum fi_op op, void *context)
{
    return atomic(ep, PF_FORM_DEFAULT,
                  MSG(ELEMENTS(buffer, count), &desc, 1, peer, address, key, type, op, context),
                  LIST(ELEMENTS(result, count), &result_desc, 1), NULL, 0);
}

static ssize_t fetchv(struct fid_ep *ep, const struct fi_ioc *ioc, void **desc, size_t count,
                      struct fi_ioc *results, void **result_desc, size_t result_count,
                      fi_addr_t peer, uint64_t address, uint64_t key, enum fi_datatype type,
                      enum fi_op op, void *context)
{
    return atomic(ep, PF_FORM_VECTOR, MSG(ioc, desc, count, peer, address, key, type, op, context),
                  LIST(results, result_desc, result_count), NULL, 0);
}

static ssize_t fetchmsg(struct fid_ep *ep, const struct fi_msg_atomic *msg, struct fi_ioc *results,
                        void **result_desc, size_t result_count, uint64_t flags)
{
    return atomic(ep, PF_FORM_MESSAGE, *msg, LIST(results, result_desc, result_count), NULL, flags);
}

static ssize_t swap(struct fid_ep *ep, const void *buffer, size_t count, void *desc,
                    const void *compare, void *compare_desc, void *result, void *result_desc,
                    fi_addr_t peer, uint64_t address, uint64_t key, enum fi_datatype type,
                    enum fi_op op, void *context)
{
    return atomic(ep, PF_FORM_DEFAULT,
                  MSG(ELEMENTS(buffer, count), &desc, 1, peer, address, key, type, op, context),
                  LIST(ELEMENTS(result, count), &result_desc, 1),
                  LIST(ELEMENTS(compare, count), &compare_desc, 1), 0);
}

static ssize_t swapv(struct fid_ep *ep, const struct fi_ioc *ioc, void **desc, size_t count,
                     const struct fi_ioc *compares, void **compare_desc, size_t compare_count,
                     struct fi_ioc *results, void **result_desc, size_t result_count,
                     fi_addr_t peer, uint64_t address, uint64_t key, enum fi_datatype type,
                     enum fi_op op, void *context)
{
    return atomic(ep, PF_FORM_VECTOR, MSG(ioc, desc, count, peer, address, key, type, op, context),
                  LIST(results, result_desc, result_count),
                  LIST(compares, compare_desc, compare_count), 0);
}

static ssize_t swapmsg(struct fid_ep *ep, const struct fi_msg_atomic *msg,
                       const struct fi_ioc *compares, void **compare_desc, size_t compare_count,
                       struct fi_ioc *results, void **result_desc, size_t result_count,
                       uint64_t flags)
{
    return atomic(ep, PF_FORM_MESSAGE, *msg, LIST(results, result_desc, result_count),
                  LIST(compares, compare_desc, compare_count), flags);
}

const struct ofi_calls atomic_calls = {
    .atomic = {.write = update,
               .writev = updatev,
               .writemsg = updatemsg,
               .inject = inject,
               .readwrite = fetch,
               .readwritev = fetchv,
               .readwritemsg = fetchmsg,
               .compwrite = swap,
               .compwritev = swapv,
               .compwritemsg = swapmsg},
};
