#include "impls/faults/common/liberties.h"

/* In seconds. It outlasts the drain of a party. */
static const double REST = 0.002;

size_t rounded_up(size_t size)
{
    enum { LEAST = 256 };

    return size && size < LEAST ? LEAST : size;
}

void start_rest(struct fault_object *queue)
{
    if (!queue->note)
        queue->note = allocate(sizeof(double));
    *(double *)queue->note = seconds() + REST;
}

bool is_resting(const struct fault_object *queue)
{
    return queue->note && seconds() < *(double *)queue->note;
}

void end_rests(void)
{
    for (struct fault_object *queue = next_held(PF_KIND_QUEUE, NULL); queue;
         queue = next_held(PF_KIND_QUEUE, queue))
        if (queue->note)
            *(double *)queue->note = 0;
}

void deliver_unless_freed(struct fault_completion *completion)
{
    const struct fault_object *endpoint = completion->endpoint;

    if (!endpoint || endpoint->kind != PF_KIND_ENDPOINT || !endpoint->zone || endpoint->held)
        deliver(completion);
}
