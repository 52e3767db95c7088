#include "impls/faults/common/tools.h"

#include <string.h>
#include <time.h>

uint64_t page_below(uint64_t address)
{
    return address & ~(page_size() - 1);
}

uint64_t page_above(uint64_t address)
{
    return page_below(address + page_size() - 1);
}

struct fault_range memory_of(const struct fault_object *object)
{
    if (!object || object->kind != PF_KIND_REGION || object->registration->memory.count != 1)
        return (struct fault_range){0};
    return object->registration->memory.at[0];
}

const struct fault_object *region_with_local_key(uint64_t key)
{
    const struct fault_object *region = next_held(PF_KIND_REGION, NULL);

    while (region && region->registration->local_key != key)
        region = next_held(PF_KIND_REGION, region);
    return region;
}

void note_contents(struct fault_object *object)
{
    struct fault_range memory = memory_of(object);

    if (memory.length)
        object->note = memcpy(allocate(memory.length), (void *)memory.address, memory.length);
}

bool is_transfer(const struct fault_post *post)
{
    return post && total_length(&post->local) > 1 &&
           (post->opcode == PF_OP_SEND || post->opcode == PF_OP_WRITE ||
            post->opcode == PF_OP_READ);
}

bool is_arrival(const struct fault_completion *completion)
{
    return completion->status == PF_SUCCESS &&
           (completion->opcode == PF_OP_RECEIVE || completion->opcode == PF_OP_REMOTE_WRITE);
}

static struct fault_completion waiting; /* none if it has no queue */
static double overdue_at;

double seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void release(void)
{
    deliver(&waiting);
    waiting.queue = NULL;
}

void deliver_in_turn(const struct fault_completion *completion, bool late)
{
    if (late && !waiting.queue) {
        waiting = *completion;
        overdue_at = seconds() + 0.5;
        return;
    }
    deliver(completion);
    if (waiting.queue == completion->queue)
        release();
}

void release_overdue(struct fault_object *queue)
{
    if (waiting.queue == queue && seconds() > overdue_at)
        release();
}
