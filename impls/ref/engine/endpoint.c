/* The queues of an endpoint: posting and completing. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/engine/stream.h"

static enum rdmap_opcode send_opcode(unsigned flags)
{
    if (flags & REF_INVALIDATE)
        return flags & REF_SOLICITED ? RDMAP_SEND_SE_INVALIDATE : RDMAP_SEND_INVALIDATE;
    return flags & REF_SOLICITED ? RDMAP_SEND_SE : RDMAP_SEND;
}

static void plan_messages(struct entry *entry)
{
    enum rdmap_opcode *next = entry->messages;
    unsigned flags = entry->work.flags;

    switch (entry->work.operation) {
    case REF_SEND:
        if (flags & REF_WITH_DATA)
            *next++ = RDMAP_IMMEDIATE;
        *next++ = send_opcode(flags);
        if (flags & REF_DELIVERED)
            *next++ = RDMAP_READ_REQUEST;
        break;
    case REF_WRITE:
        *next++ = RDMAP_WRITE;
        if (flags & REF_WITH_DATA)
            *next++ = flags & REF_SOLICITED ? RDMAP_IMMEDIATE_SE : RDMAP_IMMEDIATE;
        if (flags & REF_DELIVERED)
            *next++ = RDMAP_READ_REQUEST;
        break;
    case REF_READ:
        *next++ = RDMAP_READ_REQUEST;
        break;
    case REF_FETCH_ADD:
    case REF_COMPARE_SWAP:
        *next++ = RDMAP_ATOMIC_REQUEST;
        break;
    case REF_RECEIVE:
    case REF_BARRIER:
        break;
    }
    entry->message_count = next - entry->messages;
}

/* Makes the entry's one segment a copy, right behind it, of the bytes that `work` points to. */
static void copy_inline(struct entry *entry, const struct ref_work *work)
{
    uint8_t *copy = (uint8_t *)&entry->segments[1];

    entry->segments[0] = (struct ref_segment){.address = (uintptr_t)copy, .length = entry->length};
    entry->work.segment_count = 1;
    entry->work.flags |= REF_UNREGISTERED;
    for (size_t i = 0; i < work->segment_count; i++) {
        const struct ref_segment *segment = &work->segments[i];

        if (segment->length > 0)
            copy = mempcpy(copy, (void *)(uintptr_t)segment->address, segment->length);
    }
}

static int entry_create(const struct ref_work *work, struct entry **created)
{
    size_t list_size = work->segment_count * sizeof(*work->segments);
    uint64_t length = 0;

    for (size_t i = 0; i < work->segment_count; i++)
        length += work->segments[i].length;
    if (length > REF_MAX_MESSAGE && work->operation != REF_RECEIVE)
        return -EMSGSIZE;

    size_t extra = work->flags & REF_INLINE ? sizeof(*work->segments) + length : list_size;
    struct entry *entry = malloc(sizeof(*entry) + extra);

    if (!entry)
        return -ENOMEM;
    *entry =
        (struct entry){.work = *work, .length = MIN(length, UINT32_MAX), .failure = REF_FLUSHED};
    entry->work.segments = entry->segments;
    if (work->flags & REF_INLINE)
        copy_inline(entry, work);
    else if (list_size > 0)
        memcpy(entry->segments, work->segments, list_size);
    plan_messages(entry);
    *created = entry;
    return 0;
}

static bool is_source(const struct ref_work *work)
{
    return work->operation == REF_SEND || work->operation == REF_WRITE;
}

static bool work_map(struct ref_engine *engine, const void *domain, const struct ref_work *work,
                     uint32_t offset, uint32_t length, struct pieces *pieces)
{
    struct access access = {.domain = domain,
                            .right = is_source(work) ? REF_LOCAL_READ : REF_LOCAL_WRITE};

    for (size_t i = 0; i < work->segment_count && length > 0; i++) {
        const struct ref_segment *segment = &work->segments[i];

        if (offset >= segment->length) {
            offset -= segment->length;
            continue;
        }
        access.key = segment->key;
        access.address = segment->address + offset;
        access.length = MIN(length, segment->length - offset);
        if (work->flags & REF_UNREGISTERED)
            pieces_add(pieces, (void *)(uintptr_t)access.address, access.length);
        else if (memory_map(engine, &access, pieces))
            return false;
        length -= access.length;
        offset = 0;
    }
    return true;
}

enum rdmap_error entry_map(struct ref_endpoint *endpoint, struct entry *entry, uint32_t offset,
                           uint32_t length, struct pieces *pieces)
{
    bool shared = entry->work.operation == REF_RECEIVE && endpoint->attr.shared;
    const void *domain = shared ? endpoint->attr.shared->domain : endpoint->attr.domain;

    if (work_map(endpoint->engine, domain, &entry->work, offset, length, pieces))
        return RDMAP_OK;
    entry->failure = REF_LOCAL_PROTECTION;
    return RDMAP_LOCAL_CATASTROPHIC;
}

bool ref_work_copy(struct ref_engine *engine, const void *domain, const struct ref_work *work,
                   uint32_t offset, void *bytes, uint32_t length)
{
    for (uint32_t done = 0; done < length;) {
        struct iovec list[16];
        struct pieces pieces = {.list = list, .capacity = sizeof(list) / sizeof(*list)};

        if (!work_map(engine, domain, work, offset + done, length - done, &pieces) ||
            pieces.bytes == 0)
            return false;
        if (is_source(work))
            pieces_gather(&pieces, (uint8_t *)bytes + done);
        else
            pieces_scatter(&pieces, (uint8_t *)bytes + done);
        done += pieces.bytes;
    }
    return true;
}

/* Frees the entry, which is in no queue any more. */
static void complete(struct ref_endpoint *endpoint, struct entry *entry,
                     struct ref_completion *completion)
{
    completion->work = entry ? &entry->work : NULL;
    if (!entry || !entry->silent)
        endpoint->attr.callbacks->completed(endpoint->attr.context, completion);
    free(entry);
}

static void free_entries(struct entry_queue *entries)
{
    for (struct entry *entry = STAILQ_FIRST(entries), *next; entry; entry = next) {
        next = STAILQ_NEXT(entry, link);
        free(entry);
    }
}

static struct entry *pop(struct entry_queue *entries)
{
    struct entry *entry = STAILQ_FIRST(entries);

    STAILQ_REMOVE_HEAD(entries, link);
    return entry;
}

static void complete_first_request(struct ref_endpoint *endpoint, bool succeeded)
{
    struct entry *entry = pop(&endpoint->requests);
    struct ref_completion completion = {.status = succeeded ? REF_SUCCESS : entry->failure,
                                        .length = succeeded ? entry->length : 0};

    endpoint->request_count -= !entry->silent;
    complete(endpoint, entry, &completion);
}

/* RFC 5040 5.5: in the order of posting, whichever finished first. */
void endpoint_complete_requests(struct ref_endpoint *endpoint)
{
    const struct entry *first;

    while ((first = STAILQ_FIRST(&endpoint->requests)) != endpoint->unsent &&
           !first->awaits_response)
        complete_first_request(endpoint, true);
}

static struct entry *pop_receive(struct ref_receive_queue *queue)
{
    queue->length--;
    return pop(&queue->entries);
}

enum rdmap_error endpoint_take_receive(struct ref_endpoint *endpoint)
{
    bool (*taken)(void *) = endpoint->attr.callbacks->receive_taken;
    struct ref_receive_queue *queue = endpoint->receives;

    if (queue->length > 0) {
        endpoint->in.receive = pop_receive(queue);
        return !taken || taken(endpoint->attr.context) ? RDMAP_OK : DDP_NO_BUFFER;
    }
    /* RFC 5041 7.1 allows either. */
    if (!endpoint->attr.hold_without_receive)
        return DDP_NO_BUFFER;
    endpoint->in.held = true;
    TAILQ_INSERT_TAIL(&queue->held, endpoint, held);
    return RDMAP_OK;
}

void endpoint_complete_receive(struct ref_endpoint *endpoint, struct ref_completion *completion)
{
    struct entry *entry = endpoint->in.receive;

    endpoint->in.receive = NULL;
    complete(endpoint, entry, completion);
}

void endpoint_flush(struct ref_endpoint *endpoint)
{
    const struct segment *last = &endpoint->in.segment;

    endpoint->unsent = NULL;
    while (!STAILQ_EMPTY(&endpoint->requests))
        complete_first_request(endpoint, false);
    if (endpoint->in.receive) {
        struct ref_completion completion = {.status = endpoint->in.receive->failure};

        if (completion.status == REF_TOO_LONG)
            completion.length = MIN(last->header.offset + last->payload_size, UINT32_MAX);
        endpoint_complete_receive(endpoint, &completion);
    }
    while (endpoint->own_receives.length > 0)
        complete(endpoint, pop_receive(&endpoint->own_receives),
                 &(struct ref_completion){.status = REF_FLUSHED});
}

static void receive_queue_init(struct ref_receive_queue *queue, const void *domain)
{
    *queue = (struct ref_receive_queue){.domain = domain};
    STAILQ_INIT(&queue->entries);
    TAILQ_INIT(&queue->held);
}

int ref_receive_queue_create(const void *domain, struct ref_receive_queue **created)
{
    *created = malloc(sizeof(**created));
    if (!*created)
        return -ENOMEM;
    receive_queue_init(*created, domain);
    return 0;
}

void ref_receive_queue_destroy(struct ref_receive_queue *queue)
{
    free_entries(&queue->entries);
    free(queue);
}

int ref_receive_queue_post(struct ref_receive_queue *queue, const struct ref_work *work)
{
    struct entry *entry;
    int error = work->operation == REF_RECEIVE ? entry_create(work, &entry) : -EINVAL;

    if (error)
        return error;
    STAILQ_INSERT_TAIL(&queue->entries, entry, link);
    queue->length++;
    while (queue->length > 0 && !TAILQ_EMPTY(&queue->held))
        receive_resume(TAILQ_FIRST(&queue->held));
    return 0;
}

size_t ref_receive_queue_length(const struct ref_receive_queue *queue)
{
    return queue->length;
}

static bool needs_response(const struct entry *entry)
{
    if (entry->message_count == 0)
        return false;
    return rdmap_usage[entry->messages[entry->message_count - 1]].queue == RDMAP_QUEUE_REQUEST;
}

static int post_request(struct ref_endpoint *endpoint, const struct ref_work *work)
{
    struct entry *entry;

    if (endpoint->state == IDLE || endpoint->state == DRAINING || endpoint->state == HALF_CLOSED)
        return -ENOTCONN;

    int error = entry_create(work, &entry);

    if (error)
        return error;
    if (is_streaming(endpoint) && needs_response(entry) && endpoint->out.ord == 0) {
        free(entry);
        return -EOPNOTSUPP;
    }
    STAILQ_INSERT_TAIL(&endpoint->requests, entry, link);
    endpoint->request_count++;
    if (!endpoint->unsent)
        endpoint->unsent = entry;
    if (!endpoint->out.blocked)
        stream_advance(endpoint);
    return 0;
}

int ref_post(struct ref_endpoint *endpoint, const struct ref_work *work)
{
    bool is_receive = work->operation == REF_RECEIVE;
    bool is_atomic = work->operation == REF_FETCH_ADD || work->operation == REF_COMPARE_SWAP;

    if (is_receive && endpoint->attr.shared)
        return -EINVAL;
    if (is_atomic && (work->segment_count != 1 || work->segments->length != sizeof(uint64_t)))
        return -EINVAL;

    int error = is_receive ? ref_receive_queue_post(&endpoint->own_receives, work)
                           : post_request(endpoint, work);

    if (endpoint->state == ENDED)
        endpoint_flush(endpoint);
    return error;
}

int endpoint_post_first(struct ref_endpoint *endpoint, enum ref_operation operation)
{
    struct entry *entry;
    /* No key is checked for no bytes (RFC 5041 5.2), yet some cards treat STag 0 specially. */
    int error = entry_create(&(struct ref_work){.operation = operation, .remote_key = 1}, &entry);

    if (error)
        return error;
    entry->silent = true;
    STAILQ_INSERT_HEAD(&endpoint->requests, entry, link);
    endpoint->unsent = entry;
    return 0;
}

static bool withdraw_from(struct entry_queue *entries, struct entry *entry, const void *context)
{
    while (entry && entry->work.context != context)
        entry = STAILQ_NEXT(entry, link);
    if (!entry)
        return false;
    STAILQ_REMOVE(entries, entry, entry, link);
    free(entry);
    return true;
}

bool ref_withdraw(struct ref_endpoint *endpoint, const void *context)
{
    struct ref_receive_queue *receives = endpoint->receives;

    if (withdraw_from(&receives->entries, STAILQ_FIRST(&receives->entries), context)) {
        receives->length--;
        return true;
    }
    if (!endpoint->unsent ||
        !withdraw_from(&endpoint->requests, STAILQ_NEXT(endpoint->unsent, link), context))
        return false;
    endpoint->request_count--;
    return true;
}

size_t ref_pending_requests(const struct ref_endpoint *endpoint)
{
    return endpoint->request_count;
}

size_t ref_pending_receives(const struct ref_endpoint *endpoint)
{
    return endpoint->own_receives.length + (endpoint->in.receive != NULL);
}

int ref_endpoint_create(struct ref_engine *engine, const struct ref_endpoint_attr *attr,
                        struct ref_endpoint **created)
{
    struct ref_endpoint *endpoint = calloc(1, sizeof(*endpoint));

    if (!endpoint)
        return -ENOMEM;
    endpoint->engine = engine;
    endpoint->attr = *attr;
    endpoint->receives = attr->shared ? attr->shared : &endpoint->own_receives;
    receive_queue_init(&endpoint->own_receives, NULL);
    STAILQ_INIT(&endpoint->requests);
    *created = endpoint;
    return 0;
}

struct ref_endpoint_attr *ref_endpoint_attr(struct ref_endpoint *endpoint)
{
    return &endpoint->attr;
}

void ref_endpoint_share_receives(struct ref_endpoint *endpoint, struct ref_receive_queue *shared)
{
    endpoint->receives = endpoint->attr.shared = shared;
}

void ref_endpoint_reset(struct ref_endpoint *endpoint)
{
    if (endpoint->state != ENDED)
        return;
    endpoint->state = IDLE;
    endpoint->in = (struct inbound){0};
    endpoint->out = (struct outbound){0};
}

void ref_endpoint_destroy(struct ref_endpoint *endpoint)
{
    stream_release(endpoint);
    free(endpoint->in.receive);
    free_entries(&endpoint->own_receives.entries);
    free_entries(&endpoint->requests);
    free(endpoint);
}
