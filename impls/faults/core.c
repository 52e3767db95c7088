#include "impls/faults/core.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const struct fault_hooks *hooks;

static struct fault_object *newest_object;
static struct fault_post *newest_post;

/* The contexts of the fault's own posts. A provider may write into a context. */
static struct unseen {
    void *provider_space[8];
    struct unseen *older;
} * newest_unseen;

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);

    if (!memory)
        abort();
    return memory;
}

static void *duplicate(const void *original, size_t size)
{
    return memcpy(allocate(size), original, size);
}

/* ---- Objects ---- */

struct fault_object *add_object(enum pf_kind kind, void *handle, struct fault_object *zone)
{
    static unsigned made[PF_KIND_NATIVE + 1];
    struct fault_object *object = allocate(sizeof(*object));

    *object = (struct fault_object){.kind = kind,
                                    .handle = handle,
                                    .ordinal = made[kind]++,
                                    .exists = true,
                                    .zone = zone,
                                    .older = newest_object};
    STAILQ_INIT(&object->delivered);
    newest_object = object;
    return object;
}

void add_region(struct fault_registration *registration, void *handle)
{
    registration->region = add_object(PF_KIND_REGION, handle, registration->zone);
    registration->region->registration = duplicate(registration, sizeof(*registration));
}

void hand_over(struct fault_object *object)
{
    object->held = true;
    if (hooks->created)
        hooks->created(object);
}

struct fault_object *object_of(const void *handle)
{
    struct fault_object *object = newest_object;

    while (object && object->handle != handle)
        object = object->older;
    return object;
}

struct fault_object *next_held(enum pf_kind kind, const struct fault_object *after)
{
    struct fault_object *object = after ? after->older : newest_object;

    while (object && !(object->held && object->kind == kind))
        object = object->older;
    return object;
}

void free_leftovers(void)
{
    for (struct fault_object *object = newest_object; object; object = object->older)
        if (object->exists && !object->held)
            real_destroy(object);
}

fault_status on_register(struct fault_registration *registration)
{
    fault_status status = (hooks->registration ? hooks->registration : real_register)(registration);

    if (status == 0)
        hand_over(registration->region);
    return status;
}

fault_status on_destroy(struct fault_object *object)
{
    if (object->kind == PF_KIND_ZONE)
        free_leftovers();

    /* The fault may have taken it from the provider already. */
    fault_status status =
        object->exists ? (hooks->destroy ? hooks->destroy : real_destroy)(object) : 0;

    if (status == 0)
        object->held = false;
    return status;
}

/* ---- Posts and completions ---- */

bool watches_transfers(void)
{
    return hooks->post || hooks->completion;
}

const struct fault_post *last_post(void)
{
    return newest_post;
}

/* A crowd posts with the same few contexts again and again, and records are large. Returns the
 * record of the context's earlier post, taken out of the list; or a new one. */
static struct fault_post *spare_record(const void *context)
{
    enum { ALWAYS_KEPT = 600 };
    static size_t count;

    for (struct fault_post **link = &newest_post; count > ALWAYS_KEPT && *link;
         link = &(*link)->older) {
        struct fault_post *record = *link;

        if (record->context == context) {
            *link = record->older;
            return record;
        }
    }
    count++;
    return allocate(sizeof(struct fault_post));
}

fault_status on_post(struct fault_post *post)
{
    const struct fault_post made = *post;
    fault_status status = hooks->post ? hooks->post(post) : real_post(post);

    if (status != 0)
        return status;

    struct fault_post *record = spare_record(made.context);

    *record = made;
    record->older = newest_post;
    newest_post = record;
    return 0;
}

fault_status post_unseen(const struct fault_post *post)
{
    struct fault_post own = *post;
    struct unseen *context = allocate(sizeof(*context));

    context->older = newest_unseen;
    newest_unseen = context;
    own.context = context;
    return real_post(&own);
}

void on_completion(struct fault_completion *completion)
{
    for (const struct unseen *unseen = newest_unseen; unseen; unseen = unseen->older)
        if (completion->context == unseen)
            return;

    const struct fault_post *post = completion->context ? newest_post : NULL;

    while (post && post->context != completion->context)
        post = post->older;
    completion->post = post;
    if (post && !completion->endpoint)
        completion->endpoint = post->endpoint;
    if (hooks->completion)
        hooks->completion(completion);
    else
        deliver(completion);
}

void on_poll(struct fault_object *queue)
{
    if (hooks->polled)
        hooks->polled(queue);
}

struct fault_completion completion_of(const struct fault_post *post, enum pf_code status)
{
    struct fault_object *endpoint = post->endpoint;

    return (struct fault_completion){
        .queue = post->opcode == PF_OP_RECEIVE ? endpoint->receive_queue : endpoint->transmit_queue,
        .endpoint = endpoint,
        .post = post,
        .context = post->context,
        .opcode = post->opcode,
        .status = status,
        .length = total_length(&post->local)};
}

void deliver(const struct fault_completion *completion)
{
    if (!completion->queue)
        return;

    struct fault_completion *copy = duplicate(completion, sizeof(*completion));

    STAILQ_INSERT_TAIL(&completion->queue->delivered, copy, link);
}

void take_delivered(struct fault_object *queue, struct fault_completion *completion)
{
    struct fault_completion *oldest = STAILQ_FIRST(&queue->delivered);

    STAILQ_REMOVE_HEAD(&queue->delivered, link);
    *completion = *oldest;
    free(oldest);
}

/* ---- Small tools ---- */

uint64_t total_length(const struct fault_ranges *ranges)
{
    uint64_t total = 0;

    for (size_t i = 0; i < ranges->count; i++)
        total += ranges->at[i].length;
    return total;
}

void slice(struct fault_ranges *ranges, uint64_t offset, uint64_t length)
{
    size_t kept = 0;

    for (size_t i = 0; i < ranges->count; i++) {
        struct fault_range range = ranges->at[i];

        if (offset >= range.length && i + 1 < ranges->count) {
            offset -= range.length;
            continue;
        }
        offset = offset < range.length ? offset : range.length;
        range.address += offset;
        range.length = range.length - offset < length ? range.length - offset : length;
        ranges->at[kept++] = range;
        offset = 0;
        length -= range.length;
        if (length == 0)
            break;
    }
    ranges->count = kept;
}

void slice_post(struct fault_post *post, uint64_t offset, uint64_t length)
{
    slice(&post->local, offset, length);
    slice(&post->remote, offset, length);
}

uint64_t page_size(void)
{
    return (uint64_t)sysconf(_SC_PAGESIZE);
}

void overlay(void *table, const void *from, size_t size)
{
    for (size_t offset = 0; offset + sizeof(void *) <= size; offset += sizeof(void *)) {
        void *entry;

        memcpy(&entry, (const char *)from + offset, sizeof(entry));
        if (entry)
            memcpy((char *)table + offset, &entry, sizeof(entry));
    }
}

uint64_t with_flag(uint64_t flags, uint64_t flag, bool set)
{
    return set ? flags | flag : flags & ~flag;
}
