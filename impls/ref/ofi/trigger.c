/* Transfers that wait until a counter has reached a threshold: fi_trigger(3). */
#include <rdma/fi_trigger.h>
#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/transfer.h"

struct trigger {
    TAILQ_ENTRY(trigger) in_counter;
    LIST_ENTRY(trigger) in_endpoint;
    struct counter *counter;
    uint64_t threshold;
    struct endpoint *endpoint;
    struct operation *operation;
    struct transfer transfer; /* whose lists are gone */
    struct ref_segment segments[MAX_SEGMENTS];
};

int trigger_create(const struct endpoint *endpoint, const struct transfer *transfer,
                   struct trigger **created)
{
    const struct fi_triggered_context *context = transfer->context;

    /* Injected bytes would be read before the event that makes them ready. */
    if (!(endpoint->caps & FI_TRIGGER) || transfer->flags & FI_INJECT)
        return -FI_EBADFLAGS;
    if (context && context->event_type != FI_TRIGGER_THRESHOLD)
        return -FI_ENOSYS;

    struct counter *counter = context ? (struct counter *)context->trigger.threshold.cntr : NULL;

    if (!counter || counter->fid.fid.fclass != FI_CLASS_CNTR)
        return -FI_EINVAL;
    if (counter->domain != endpoint->domain)
        return -FI_EDOMAIN;
    *created = malloc(sizeof(**created));
    if (!*created)
        return -FI_ENOMEM;
    **created = (struct trigger){.counter = counter,
                                 .threshold = context->trigger.threshold.threshold,
                                 .transfer = *transfer};
    return 0;
}

/* By threshold, and then in the order of posting. */
void trigger_arm(struct trigger *trigger, struct endpoint *endpoint,
                 const struct ref_segment *segments, struct operation *operation)
{
    struct counter *counter = trigger->counter;
    struct trigger *earlier = TAILQ_LAST(&counter->triggers, triggers);

    trigger->endpoint = endpoint;
    trigger->operation = operation;
    memcpy(trigger->segments, segments, trigger->transfer.count * sizeof(*segments));
    while (earlier && earlier->threshold > trigger->threshold)
        earlier = TAILQ_PREV(earlier, triggers, in_counter);
    if (earlier)
        TAILQ_INSERT_AFTER(&counter->triggers, earlier, trigger, in_counter);
    else
        TAILQ_INSERT_HEAD(&counter->triggers, trigger, in_counter);
    LIST_INSERT_HEAD(&endpoint->triggers, trigger, in_endpoint);
    counter->users++;
    ref_task_defer(counter->wait.engine, &counter->firing);
}

static void disarm(struct trigger *trigger)
{
    TAILQ_REMOVE(&trigger->counter->triggers, trigger, in_counter);
    LIST_REMOVE(trigger, in_endpoint);
    trigger->counter->users--;
}

void triggers_fire(void *context)
{
    struct counter *counter = context;

    for (struct trigger *each = TAILQ_FIRST(&counter->triggers), *next;
         each && each->threshold <= counter->successes; each = next) {
        next = TAILQ_NEXT(each, in_counter);
        disarm(each);
        if (submit(each->endpoint, &each->transfer, each->segments, each->operation))
            operation_finish(each->endpoint, each->operation, REASON_NOT_STARTED);
        free(each);
    }
}

bool trigger_cancel(struct endpoint *endpoint, const void *context)
{
    struct trigger *trigger = LIST_FIRST(&endpoint->triggers);

    while (trigger && trigger->transfer.context != context)
        trigger = LIST_NEXT(trigger, in_endpoint);
    if (!trigger)
        return false;
    disarm(trigger);
    operation_finish(endpoint, trigger->operation, REASON_CANCELLED);
    free(trigger);
    return true;
}

void triggers_discard(struct endpoint *endpoint)
{
    for (struct trigger *each = LIST_FIRST(&endpoint->triggers), *next; each; each = next) {
        next = LIST_NEXT(each, in_endpoint);
        disarm(each);
        free(each);
    }
}
