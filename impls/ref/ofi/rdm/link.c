#include "impls/ref/ofi/rdm/link.h"

#include <sys/param.h>

static struct ref_engine *engine_of(const struct link *link)
{
    return link->port->endpoint->domain->fabric->engine;
}

void link_greet(const struct link *link, uint8_t *bytes)
{
    uint16_t port = ref_address_port(&home_of(link->port)->name.address);

    greeting_encode(&(struct greeting){port, link->context}, bytes);
}

void link_ask_for_turn(struct link *link)
{
    ref_task_defer(engine_of(link), &link->turn);
}

void link_end(struct link *link)
{
    if (link->state != LINK_ENDED)
        link->state = LINK_ENDING;
    link_ask_for_turn(link);
}

/* A completion without work is for iWARP's immediate data, which this wire does not use. */
static void on_completion(void *context, const struct ref_completion *completion)
{
    struct link *link = context;

    if (completion->work)
        link->role->completed(link, completion);
    else
        link_end(link);
}

static void on_event(void *context, enum ref_event event, const void *data, size_t size)
{
    struct link *link = context;

    if (event == REF_ESTABLISHED) {
        link->state = LINK_OPEN;
        if (!link->role->opened(link, data, size))
            link_end(link);
    } else {
        link->state = LINK_ENDED;
        link->end = event;
    }
    link_ask_for_turn(link);
}

/* What came before a refused access has been received, and should not be reported as lost. */
static void on_last_words(void *context)
{
    struct link *link = context;

    link->role->advance(link);
}

static void take_turn(void *context)
{
    struct link *link = context;

    if (link->state < LINK_ENDING)
        link->role->advance(link);
    else if (!link->role->reopen || !link->role->reopen(link))
        link_destroy(link);
}

/*
 * MPA's first revision will do, since the initiator speaks first. The second would set a deadline
 * for that, and an application with manual progress may take its time.
 */
int link_init(struct link *link, struct port *port, const struct role *role)
{
    static const struct ref_callbacks callbacks = {
        .completed = on_completion, .event = on_event, .last_words = on_last_words};
    const struct domain *domain = port->endpoint->domain;
    struct ref_endpoint_attr attr = {
        .callbacks = &callbacks,
        .context = link,
        .domain = domain,
        .group = home_of(port)->port,
        .max_reads = REF_MAX_READS,
        .mpa_revision = 1,
        .crc = domain->fabric->settings.crc,
        .denied = ~0U,
    };
    int error = ref_endpoint_create(domain->fabric->engine, &attr, &link->stream);

    if (error)
        return error;
    link->port = port;
    link->role = role;
    link->turn = (struct ref_task){.run = take_turn, .context = link};
    LIST_INSERT_HEAD(&port->links, link, in_port);
    return 0;
}

void link_destroy(struct link *link)
{
    link->state = LINK_ENDED;
    ref_task_cancel(engine_of(link), &link->turn);
    ref_endpoint_destroy(link->stream);
    LIST_REMOVE(link, in_port);
    link->role->destroy(link);
}

void link_post(struct link *link, const struct ref_work *work)
{
    if (link->state == LINK_OPEN && ref_post(link->stream, work))
        link_end(link);
}

void link_post_part(struct link *link, const struct ref_work *work, uint32_t offset,
                    uint32_t length, void *context)
{
    struct ref_segment segments[MAX_SEGMENTS];
    struct ref_work part = *work;

    for (size_t i = 0; i < work->segment_count; i++) {
        uint32_t skipped = MIN(offset, work->segments[i].length);

        segments[i] = work->segments[i];
        segments[i].address += skipped;
        segments[i].length = MIN(length, segments[i].length - skipped);
        offset -= skipped;
        length -= segments[i].length;
    }
    part.segments = segments;
    part.context = context;
    link_post(link, &part);
}

static void post_own(struct link *link, enum ref_operation operation, unsigned flags,
                     const void *memory, size_t size)
{
    struct ref_segment segment = {.address = (uintptr_t)memory, .length = size};
    struct ref_work work = {
        .operation = operation, .flags = flags, .segments = &segment, .segment_count = 1};

    link_post(link, &work);
}

void link_expect(struct link *link, void *buffer, size_t size)
{
    post_own(link, REF_RECEIVE, REF_UNREGISTERED, buffer, size);
}

void link_send(struct link *link, const void *bytes, size_t size, unsigned flags)
{
    post_own(link, REF_SEND, REF_INLINE | flags, bytes, size);
}
