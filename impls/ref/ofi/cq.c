/* Completion queues: fi_cq(3). Errors keep their place among the completions. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/queues.h"

static void update_wait(struct cq *cq)
{
    wait_set_ready(&cq->wait, cq->overrun || !STAILQ_EMPTY(&cq->completions));
}

void cq_add(struct cq *cq, struct completion *completion)
{
    cq->overrun |= !completion;
    if (completion && !completion->reason && completion->stranger.any.sa_family != AF_UNSPEC)
        completion->reason = REASON_STRANGER;
    if (cq->overrun)
        free(completion);
    else
        STAILQ_INSERT_TAIL(&cq->completions, completion, link);
    update_wait(cq);
}

static fi_addr_t source_of(const struct completion *completion)
{
    return completion->has_source ? completion->source : FI_ADDR_NOTAVAIL;
}

static ssize_t take(struct cq *cq, void *buffer, size_t count, fi_addr_t *sources)
{
    struct completion *first = STAILQ_FIRST(&cq->completions);
    size_t taken = 0;

    if (first ? first->reason != REASON_NONE : cq->overrun)
        return -FI_EAVAIL;
    if (!first)
        return -FI_EAGAIN;
    for (; taken < count && first && !first->reason; first = STAILQ_FIRST(&cq->completions)) {
        buffer = mempcpy(buffer, &first->entry, cq->entry_size);
        if (sources)
            sources[taken] = source_of(first);
        taken++;
        STAILQ_REMOVE_HEAD(&cq->completions, link);
        free(first);
    }
    update_wait(cq);
    return (ssize_t)taken;
}

enum { MOST_QUICK_READS = 16 };

static ssize_t read_from(struct fid_cq *fid, void *buffer, size_t count, fi_addr_t *sources)
{
    LOCKED;
    struct cq *cq = (struct cq *)fid;

    /* A caller who keeps the queue from running empty must not starve its peers. */
    if (count == 0 || !cq->wait.ready || ++cq->quick_reads % MOST_QUICK_READS == 0)
        ref_engine_progress(cq->wait.engine);
    return take(cq, buffer, count, sources);
}

static ssize_t read_cq(struct fid_cq *fid, void *buffer, size_t count)
{
    return read_from(fid, buffer, count, NULL);
}

/* A threshold is only an optimisation, which a provider need not honour. */
static ssize_t wait_and_read_from(struct fid_cq *fid, void *buffer, size_t count,
                                  fi_addr_t *sources, const void *threshold, int timeout)
{
    LOCKED;
    struct cq *cq = (struct cq *)fid;
    int error = wait_until_ready(&cq->wait, timeout);

    (void)threshold;
    return error ? error : take(cq, buffer, count, sources);
}

static ssize_t wait_and_read(struct fid_cq *fid, void *buffer, size_t count, const void *threshold,
                             int timeout)
{
    return wait_and_read_from(fid, buffer, count, NULL, threshold, timeout);
}

/* The data goes to the caller's buffer if there is one, and is lent otherwise. */
static void give_error_data(struct cq *cq, const struct completion *completion,
                            struct fi_cq_err_entry *error)
{
    size_t size =
        completion->reason == REASON_STRANGER ? ref_address_size(&completion->stranger) : 0;

    cq->lent = completion->stranger;
    if (error->err_data_size > 0 && error->err_data) {
        error->err_data_size = MIN(error->err_data_size, size);
        memcpy(error->err_data, &cq->lent, error->err_data_size);
    } else {
        error->err_data_size = size;
        error->err_data = size > 0 ? &cq->lent : NULL;
    }
}

static void describe_error(struct cq *cq, const struct completion *completion,
                           struct fi_cq_err_entry *error)
{
    memcpy(error, &completion->entry, sizeof(completion->entry));
    error->olen = completion->overflow;
    error->err = reason_error(completion->reason);
    error->prov_errno = completion->reason;
    give_error_data(cq, completion, error);
    /* From 1.20 the entry goes on with src_addr, whichever headers this was compiled with. */
    if (cq->domain->fabric->fid.api_version >= FI_VERSION(1, 20))
        memcpy((char *)error + offsetof(struct fi_cq_err_entry, err_data_size) + sizeof(size_t),
               &(fi_addr_t){source_of(completion)}, sizeof(fi_addr_t));
}

static ssize_t read_error(struct fid_cq *fid, struct fi_cq_err_entry *error, uint64_t flags)
{
    LOCKED;
    struct cq *cq = (struct cq *)fid;
    struct completion *failed = STAILQ_FIRST(&cq->completions);

    (void)flags;
    if (!failed && cq->overrun) {
        describe_error(cq, &(struct completion){.reason = REASON_OVERRUN}, error);
        return 1;
    }
    while (failed && !failed->reason)
        failed = STAILQ_NEXT(failed, link);
    if (!failed)
        return -FI_EAGAIN;
    describe_error(cq, failed, error);
    STAILQ_REMOVE(&cq->completions, failed, completion, link);
    free(failed);
    update_wait(cq);
    return 1;
}

static int signal_cq(struct fid_cq *fid)
{
    LOCKED;

    return wait_interrupt(&((struct cq *)fid)->wait);
}

static const char *explain(struct fid_cq *fid, int reason, const void *data, char *buffer,
                           size_t size)
{
    (void)fid;
    (void)data;
    return reason_text(reason, buffer, size);
}

static int control_cq(struct fid *fid, int command, void *argument)
{
    return wait_control(&((struct cq *)fid)->wait, command, argument);
}

static int close_cq(struct fid *fid)
{
    LOCKED;
    struct cq *cq = (struct cq *)fid;

    if (cq->users > 0)
        return -FI_EBUSY;
    for (struct completion *each = STAILQ_FIRST(&cq->completions), *next; each; each = next) {
        next = STAILQ_NEXT(each, link);
        free(each);
    }
    wait_close(&cq->wait);
    cq->domain->users--;
    free(cq);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_cq, UNSUPPORTED, control_cq);

static struct fi_ops_cq cq_ops = {
    .size = sizeof(cq_ops),
    .read = read_cq,
    .readfrom = read_from,
    .readerr = read_error,
    .sread = wait_and_read,
    .sreadfrom = wait_and_read_from,
    .signal = signal_cq,
    .strerror = explain,
};

int cq_open(struct fid_domain *fid, struct fi_cq_attr *attr, struct fid_cq **opened, void *context)
{
    LOCKED;
    static const size_t entry_sizes[] = {
        [FI_CQ_FORMAT_UNSPEC] = sizeof(struct fi_cq_entry),
        [FI_CQ_FORMAT_CONTEXT] = sizeof(struct fi_cq_entry),
        [FI_CQ_FORMAT_MSG] = sizeof(struct fi_cq_msg_entry),
        [FI_CQ_FORMAT_DATA] = sizeof(struct fi_cq_data_entry),
        [FI_CQ_FORMAT_TAGGED] = sizeof(struct fi_cq_tagged_entry),
    };
    struct domain *domain = (struct domain *)fid;

    if (!attr || attr->format > FI_CQ_FORMAT_TAGGED ||
        (attr->wait_obj != FI_WAIT_NONE && attr->wait_cond > FI_CQ_COND_THRESHOLD))
        return -FI_EINVAL;
    if (attr->flags & ~FI_AFFINITY)
        return -FI_EBADFLAGS;

    struct cq *cq = calloc(1, sizeof(*cq));
    int error = cq ? wait_open(&cq->wait, attr->wait_obj, domain->fabric) : -FI_ENOMEM;

    if (error) {
        free(cq);
        return error;
    }
    if (attr->format == FI_CQ_FORMAT_UNSPEC)
        attr->format = FI_CQ_FORMAT_CONTEXT;
    cq->fid = (struct fid_cq){{FI_CLASS_CQ, context, &fid_ops}, &cq_ops};
    cq->domain = domain;
    cq->entry_size = entry_sizes[attr->format];
    STAILQ_INIT(&cq->completions);
    domain->users++;
    *opened = &cq->fid;
    return 0;
}
