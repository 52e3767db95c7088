/* Steps on LMRs, RMRs and SRQs. */
#include "impls/dat/memory.h"

#include "impls/dat/page_lists.h"
#include "impls/dat/post.h"
#include "impls/dat/steps/steps.h"

/* The local ranges that an argument lists. Returns their number. */
static size_t segments_argument(const char *key, struct pf_segment segments[PF_MAX_SEGMENTS])
{
    size_t count = 0;
    for (const struct pf_value *value = host->argument(key); value; value = value->next) {
        if (value->segment && count < PF_MAX_SEGMENTS)
            segments[count++] = *value->segment;
        else
            bad_argument(key, value->text);
    }
    return count;
}

static struct pf_status lmr_create(void)
{
    struct pf_segment memory[PF_MAX_SEGMENTS] = {0};
    segments_argument("memory", memory);
    struct extent wanted = {
        .memory = memory[0].address,
        .length = memory[0].length,
        .privileges = number_argument("privileges", privilege_names, DAT_MEM_PRIV_ALL_FLAG),
    };
    struct object *lmr;
    return make_lmr(new_label(), object_argument("pz", NULL), &wanted, DAT_VA_TYPE_VA, &lmr);
}

static struct pf_status sync_for(bool read)
{
    struct object *ia = subject();
    struct pf_segment segments[PF_MAX_SEGMENTS];
    DAT_LMR_TRIPLET triplets[PF_MAX_SEGMENTS];
    size_t count = segments_argument("memory", segments);
    for (size_t i = 0; i < count; i++)
        triplets[i] = triplet_for(&segments[i]);
    return checked(called(read ? DAT(lmr_sync_rdma_read, handle_of(ia), triplets, count)
                               : DAT(lmr_sync_rdma_write, handle_of(ia), triplets, count)));
}

static struct pf_status lmr_sync_rdma_read(void)
{
    return sync_for(true);
}

static struct pf_status lmr_sync_rdma_write(void)
{
    return sync_for(false);
}

static struct pf_status rmr_create(void)
{
    struct object *rmr;
    return checked(make_rmr(new_label(), object_argument("pz", NULL), &rmr));
}

/* Unlike the neutral `bind`, this does not wait. */
static struct pf_status rmr_bind(void)
{
    struct pf_operation *operation = host->new_operation();
    operation->opcode = PF_OP_BIND;
    operation->window = subject();
    operation->endpoint = object_argument("ep", NULL);
    operation->segment_count = segments_argument("memory", operation->segments);
    operation->access = PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_WRITE;
    operation->signalled = true;
    return post_operation(operation);
}

static struct pf_status lmr_allocate(void)
{
    return checked(allocate_lmr(new_label(), object_argument("pz", NULL),
                                number_argument("max_pages", NULL, 1)));
}

static struct pf_status fast_register(void)
{
    struct pf_segment segments[PF_MAX_SEGMENTS];
    struct pf_region_spec spec = {.layout = PF_LAYOUT_PAGE_LIST,
                                  .segments = segments,
                                  .segment_count = segments_argument("memory", segments),
                                  .access = PF_ACCESS_LOCAL_READ | PF_ACCESS_LOCAL_WRITE};
    return post_fast_register(subject(), &spec, host->new_operation());
}

static struct pf_status invalidate(void)
{
    return checked(post_invalidate(subject(), host->new_operation()));
}

static struct pf_status srq_create(void)
{
    struct object *srq;
    return make_srq(new_label(), object_argument("pz", NULL), 8, &srq);
}

static struct pf_status srq_resize(void)
{
    DAT_COUNT count = number_argument("count", NULL, 0);
    return checked(called(DAT(srq_resize, handle_of(subject()), count)));
}

static struct pf_status srq_set_lw(void)
{
    DAT_COUNT count = number_argument("count", NULL, 0);
    return checked(called(DAT(srq_set_lw, handle_of(subject()), count)));
}

const struct pf_native_step memory_steps[] = {
    {"lmr_create", "ia pz memory privileges mem_type length parent", lmr_create},
    {"lmr_sync_rdma_read", "memory", lmr_sync_rdma_read},
    {"lmr_sync_rdma_write", "memory", lmr_sync_rdma_write},
    {"rmr_create", "pz", rmr_create},
    {"rmr_bind", "ep memory flags", rmr_bind},
    {"lmr_allocate", "pz max_pages", lmr_allocate},
    {"fast_register", "ep memory", fast_register},
    {"invalidate", "ep", invalidate},
    {"srq_create", "ia pz max_recv_dtos max_recv_iov", srq_create},
    {"srq_resize", "count", srq_resize},
    {"srq_set_lw", "count", srq_set_lw},
    {0},
};
