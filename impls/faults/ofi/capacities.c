/* Faults that show only when a queue or a context is full. */
#include "impls/faults/ofi/wrap.h"

struct gauge {
    size_t size;
    size_t used[2]; /* of an endpoint: transmits and receives. Of a queue: entries, and reads */
};

static int give_gauge(int result, const void *handle, size_t size)
{
    struct fault_object *object = result == 0 ? object_of(handle) : NULL;

    if (object) {
        object->note = allocate(sizeof(struct gauge));
        ((struct gauge *)object->note)->size = size;
    }
    return result;
}

static int open_queue(struct fid_domain *domain, struct fi_cq_attr *attributes, struct fid_cq **cq,
                      void *context)
{
    size_t size = attributes->size;
    int result = next(domain)->domain.cq_open(domain, attributes, cq, context);

    return give_gauge(result, *cq, size);
}

/* Entries that come with no empty read between them were in the queue together. */
static void count_read(struct fault_object *queue)
{
    struct gauge *gauge = queue->note;

    if (gauge && gauge->used[1]++ > 0)
        gauge->used[0] = 0;
}

static void drop_last_entry(struct fault_completion *completion)
{
    struct gauge *gauge = completion->queue->note;

    if (gauge)
        gauge->used[1] = 0;
    if (!gauge || ++gauge->used[0] != gauge->size)
        deliver(completion);
}

static int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep,
                         void *context)
{
    int result = next(domain)->domain.endpoint(domain, info, ep, context);

    return give_gauge(result, *ep, info->tx_attr->size);
}

static fault_status drop_last_post(struct fault_post *post)
{
    struct gauge *gauge = post->endpoint->note;
    size_t *used = gauge ? &gauge->used[post->opcode == PF_OP_RECEIVE] : NULL;
    fault_status status = used && *used + 1 == gauge->size ? 0 : real_post(post);

    if (used && status == 0)
        ++*used;
    return status;
}

static void give_place_back(struct fault_completion *completion)
{
    struct gauge *gauge = completion->post ? completion->post->endpoint->note : NULL;

    if (gauge)
        gauge->used[completion->post->opcode == PF_OP_RECEIVE]--;
    deliver(completion);
}

static fault_status stay_full(struct fault_post *post)
{
    static bool was_full[2];
    struct gauge *gauge = post->endpoint->note;
    bool receives = post->opcode == PF_OP_RECEIVE;

    if (!gauge)
        return real_post(post);
    was_full[receives] |= gauge->used[receives] == gauge->size;
    fault_status status = was_full[receives] ? -FI_EAGAIN : real_post(post);
    gauge->used[receives] += status == 0;
    return status;
}

const struct pf_fault capacity_faults[] = {
    {"full-queue-drops", "The entry that fills a completion queue is lost.",
     HOOKS(.polled = count_read, .completion = drop_last_entry,
           OFI_CALLS(.domain.cq_open = open_queue))},
    {"full-context-drops", "The operation that fills a context is accepted, and never starts.",
     HOOKS(.post = drop_last_post, .completion = give_place_back,
           OFI_CALLS(.domain.endpoint = open_endpoint))},
    {"full-context-stays-full", "A context that has once put an operation off takes no more.",
     HOOKS(.post = stay_full, .completion = give_place_back,
           OFI_CALLS(.domain.endpoint = open_endpoint))},
    {0},
};
