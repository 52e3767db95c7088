/* An operation from its posting to its completion. */
#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/transfer.h"
#include "impls/ref/wire/crc32c.h"

/*
 * Loans. A device's provider would keep its state in the context and read the lists later. This one
 * fills the first and remembers the second, and fails an operation whose owner has touched either.
 */

static void fill_context(const struct operation *operation, struct fi_context2 *context)
{
    for (size_t i = 0; i < sizeof(context->internal) / sizeof(*context->internal); i++)
        context->internal[i] = (void *)(~(uintptr_t)operation + i);
}

static uint32_t digest_lists(const struct loan *loan)
{
    uint32_t digest = crc32c(0, loan->parts, loan->count * sizeof(*loan->parts));

    if (!loan->descriptors)
        return digest;
    return crc32c(digest, loan->descriptors, loan->count * sizeof(*loan->descriptors));
}

static size_t context_size(uint64_t mode)
{
    if (mode & FI_CONTEXT2)
        return sizeof(struct fi_context2);
    return mode & FI_CONTEXT ? sizeof(struct fi_context) : 0;
}

static void borrow(struct operation *operation, const struct transfer *transfer, uint64_t mode)
{
    struct loan *loan = &operation->loan;
    struct fi_context2 filling;

    if (loan->context_size > 0) {
        fill_context(operation, &filling);
        memcpy(transfer->context, &filling, loan->context_size);
    }
    if (mode & FI_ASYNC_IOV && transfer->count > 1 && !(transfer->flags & FI_INJECT)) {
        loan->parts = transfer->parts;
        loan->descriptors = transfer->descriptors;
        loan->count = transfer->count;
        loan->digest = digest_lists(loan);
    }
}

static enum reason check_loan(const struct operation *operation)
{
    const struct loan *loan = &operation->loan;
    struct fi_context2 filling;

    if (loan->parts && digest_lists(loan) != loan->digest)
        return REASON_VECTOR_CHANGED;
    if (loan->context_size == 0)
        return REASON_NONE;
    fill_context(operation, &filling);
    return memcmp(operation->completion.entry.op_context, &filling, loan->context_size) == 0
               ? REASON_NONE
               : REASON_CONTEXT_CHANGED;
}

/* Posting */

static bool reports_success(const struct work_queue *queue, uint64_t flags, bool silent)
{
    return !silent && (!queue->selective || flags & FI_COMPLETION);
}

int operation_begin(struct endpoint *endpoint, const struct transfer *transfer, uint64_t kind,
                    size_t length, struct operation **begun)
{
    struct work_queue *queue = kind & FI_RECV ? &endpoint->receives : &endpoint->transmits;
    size_t lent = reports_success(queue, transfer->flags, transfer->silent)
                      ? context_size(endpoint->mode)
                      : 0;

    if (lent > 0 && !transfer->context)
        return -FI_EINVAL;
    if (queue->places->taken == queue->places->depth)
        return -FI_EAGAIN;

    struct operation *operation = malloc(sizeof(*operation));

    if (!operation)
        return -FI_ENOMEM;
    *operation = (struct operation){
        .completion.entry = {.op_context = transfer->context, .flags = kind},
        .queue = queue,
        .flags = transfer->flags,
        .silent = transfer->silent,
        .length = length,
        .loan.context_size = lent,
    };
    borrow(operation, transfer, endpoint->mode);
    TAILQ_INSERT_TAIL(&queue->operations, operation, link);
    queue->places->taken++;
    *begun = operation;
    return 0;
}

static void dequeue(struct operation *operation)
{
    TAILQ_REMOVE(&operation->queue->operations, operation, link);
    operation->queue->places->taken--;
}

void operation_abandon(struct operation *operation)
{
    dequeue(operation);
    free(operation);
}

void operations_discard(struct work_queue *queue)
{
    for (struct operation *each = TAILQ_FIRST(&queue->operations), *next; each; each = next) {
        next = TAILQ_NEXT(each, link);
        operation_abandon(each);
    }
}

/* Completing */

static void count(const struct endpoint *endpoint, const struct completion *completion)
{
    for (int i = 0; i < COUNTED_KINDS; i++) {
        if (completion->entry.flags & counted_flags[i] && endpoint->counters[i])
            counter_count(endpoint->counters[i], !completion->reason);
    }
}

/* Null if the completion is not to be reported. `operation` may be null. */
static struct cq *queue_for(const struct endpoint *endpoint, const struct operation *operation,
                            const struct completion *completion)
{
    uint64_t kind = completion->entry.flags;
    const struct work_queue *queue = kind & (FI_RECV | FI_REMOTE_WRITE | FI_MULTI_RECV)
                                         ? &endpoint->receives
                                         : &endpoint->transmits;

    if (completion->reason || !operation || kind & (FI_REMOTE_WRITE | FI_MULTI_RECV) ||
        reports_success(queue, operation->flags, operation->silent))
        return queue->cq;
    return NULL;
}

/* The work of an endpoint goes with it in silence, but a shared context wants its buffers back. */
static bool is_discarded(const struct endpoint *endpoint, const struct operation *operation)
{
    return endpoint->state == CLOSING &&
           !(endpoint->shared && operation && operation->queue == &endpoint->shared->receives);
}

void operation_finish(struct endpoint *endpoint, struct operation *operation, enum reason reason)
{
    struct completion *completion = &operation->completion;

    if (is_discarded(endpoint, operation)) {
        operation_abandon(operation);
        return;
    }
    dequeue(operation);
    completion->reason = reason ? reason : check_loan(operation);
    if (!(operation->flags & ONLY_LOOKS))
        count(endpoint, completion);
    /* fi_endpoint(3), NOTES */
    if (completion->reason && operation->silent)
        completion->entry.op_context = endpoint->handle.fid.fid.context;

    struct cq *cq = queue_for(endpoint, operation, completion);

    if (cq)
        cq_add(cq, completion);
    else
        free(operation);
}

void operation_report(const struct endpoint *endpoint, const struct operation *operation,
                      const struct completion *model)
{
    struct cq *cq = queue_for(endpoint, operation, model);

    if (is_discarded(endpoint, operation))
        return;
    count(endpoint, model);
    if (!cq)
        return;

    struct completion *completion = malloc(sizeof(*completion));

    if (completion) {
        *completion = *model;
        completion->entry.op_context = operation ? operation->completion.entry.op_context : NULL;
    }
    cq_add(cq, completion);
}

static void describe_arrival(const struct endpoint *endpoint, const struct ref_completion *arrival,
                             struct fi_cq_tagged_entry *entry)
{
    entry->flags = arrival->is_write ? FI_RMA | FI_REMOTE_WRITE : FI_MSG | FI_RECV;
    entry->len = arrival->length + (arrival->is_write ? 0 : prefix_size(endpoint));
    if (arrival->has_data) {
        entry->flags |= FI_REMOTE_CQ_DATA;
        entry->data = arrival->data;
    }
}

void operation_completed(void *context, const struct ref_completion *completion)
{
    struct endpoint *endpoint = context;

    if (!completion->work) {
        struct completion data = {0};

        describe_arrival(endpoint, completion, &data.entry);
        operation_report(endpoint, NULL, &data);
        return;
    }

    struct operation *operation = completion->work->context;
    struct completion *report = &operation->completion;

    if (endpoint->state == CLOSING) {
        operation_abandon(operation);
        return;
    }
    if (completion->work->operation == REF_RECEIVE && completion->status == REF_SUCCESS)
        describe_arrival(endpoint, completion, &report->entry);
    if (completion->status == REF_TOO_LONG) {
        report->entry.len = operation->length + prefix_size(endpoint);
        report->overflow = completion->length - operation->length;
    }
    operation_finish(endpoint, operation, reason_of_status(completion->status));
}

static bool cancel_in(struct endpoint *endpoint, struct work_queue *queue, const void *context)
{
    struct operation *operation;

    TAILQ_FOREACH (operation, &queue->operations, link) {
        if (operation->completion.entry.op_context == context &&
            ref_withdraw(endpoint->stream, operation)) {
            operation_finish(endpoint, operation, REASON_CANCELLED);
            return true;
        }
    }
    return false;
}

void operation_cancel(struct endpoint *endpoint, const void *context)
{
    struct endpoint *receiver = endpoint->shared ? endpoint->shared : endpoint;

    if (!cancel_in(endpoint, &receiver->receives, context))
        cancel_in(endpoint, &endpoint->transmits, context);
}
