/* Faults in regions and in windows of type 2. */
#include "impls/faults/verbs/wrap.h"

static struct ibv_mr *ignore_iova(struct ibv_pd *pd, void *address, size_t length, uint64_t iova,
                                  int flags)
{
    (void)iova;
    return next.ibv_reg_mr(pd, address, length, flags);
}

/* An empty write stands in for a local invalidation, so that there is a completion. */
static fault_status ignore_invalidation(struct fault_post *post)
{
    struct ibv_send_wr *request = request_of(post);

    if (request->opcode == IBV_WR_SEND_WITH_INV)
        request->opcode = IBV_WR_SEND;
    else if (request->opcode == IBV_WR_LOCAL_INV)
        post->opcode = PF_OP_WRITE;
    return real_post(post);
}

static struct ibv_mw *alloc_type_1(struct ibv_pd *pd, enum ibv_mw_type type)
{
    (void)type;
    return next.ibv_alloc_mw(pd, IBV_MW_TYPE_1);
}

static struct ibv_mw *alloc_type_2(struct ibv_pd *pd, enum ibv_mw_type type)
{
    (void)type;
    return next.ibv_alloc_mw(pd, IBV_MW_TYPE_2);
}

static fault_status imply_local_write(struct fault_registration *registration)
{
    if (registration->access & (PF_ACCESS_REMOTE_WRITE | PF_ACCESS_REMOTE_ATOMIC))
        registration->access |= PF_ACCESS_LOCAL_WRITE;
    return real_register(registration);
}

const struct pf_fault memory_faults[] = {
    {"iova-ignored", "A region is addressed by its virtual address, whatever its iova.",
     HOOKS(VERBS_CALLS(.ibv_reg_mr_iova = ignore_iova))},
    {"invalidation-ignored", "An invalidation completes, and leaves its window bound.",
     HOOKS(.post = ignore_invalidation)},
    {"type-2-is-type-1", "A window of type 2 is made as one of type 1.",
     HOOKS(VERBS_CALLS(.ibv_alloc_mw = alloc_type_1))},
    {"every-window-is-type-2", "A window is made as one of type 2, whatever was asked for.",
     HOOKS(VERBS_CALLS(.ibv_alloc_mw = alloc_type_2))},
    {"remote-write-implies-local", "A region that peers may change gets local write access too.",
     HOOKS(.registration = imply_local_write)},
    {0},
};
