/* Opening and closing a party, and making and freeing its objects. */
#include <errno.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "runner/agent/party.h"
#include "runner/protocol.h"

struct party_object *object_named(const char *name)
{
    for (size_t i = party.objects.count; i-- > 0;) {
        struct party_object *object = party.objects.items[i];
        if (same(object->name, name))
            return object;
    }
    return NULL;
}

struct party_object *object_with_handle(enum pf_kind kind, const void *handle)
{
    for (size_t i = party.objects.count; handle && i-- > 0;) {
        struct party_object *object = party.objects.items[i];
        if (object->kind == kind && object->handle == handle)
            return object;
    }
    return NULL;
}

struct party_object *add_object(const char *name, enum pf_kind kind)
{
    struct party_object *object = arena_allocate(&party.arena, sizeof(*object));
    object->name = arena_format(&party.arena, "%s", name);
    object->kind = kind;
    list_append(&party.arena, &party.objects, object);
    return object;
}

void *handle_named(const char *name, enum pf_kind kind)
{
    const struct party_object *object = *name ? object_named(name) : NULL;
    return object && object->kind == kind ? object->handle : NULL;
}

const struct remote *remote_to_send(const struct pf_remote *remote)
{
    struct remote *sent = arena_allocate(&party.arena, sizeof(*sent));
    *sent =
        (struct remote){(int64_t)remote->address, (int64_t)remote->length, (int64_t)remote->key};
    if (remote->raw_key_size <= PF_MAX_RAW_KEY)
        sent->raw_key = arena_adopt(&party.arena, to_hex(remote->raw_key, remote->raw_key_size));
    return sent;
}

/* Under Yama, only an ancestor could attach a debugger. */
static bool submit_to_study(void)
{
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
    party.reply.process = getpid();
    return trace_widen(party.trace, party.trace_fd);
}

static struct pf_status open_party(const struct request *request)
{
    struct pf_party_spec spec = {request->open.addressing, request->open.uses};
    if (!party.adapter->open || !party.adapter->poll)
        return missing_in_adapter("open() or poll");
    if (party.open)
        return pf_harness_error("the party is open already");
    party.stale_errno = (const int[]){EAGAIN, EINTR, ECONNRESET, 0}[request->open.stale_errno];
    party.lingers = request->open.linger;
    if (request->open.studied && party.trace && !party.allowance.applies && !submit_to_study())
        return pf_harness_error("no room for the trace: %s; raise ulimit -f", strerror(errno));
    if (party.trace)
        close(party.trace_fd);
    party.trace_fd = -1;
    party.open = true;
    struct pf_status status = party.adapter->open(&spec);
    party.open = status.code == PF_SUCCESS;
    return status;
}

static struct pf_status create_endpoint(const struct request *request, void *zone, void **handle)
{
    struct pf_endpoint_spec spec = {
        .zone = zone,
        .transmit_queue = handle_named(request->create.transmit, PF_KIND_QUEUE),
        .receive_queue = handle_named(request->create.receive, PF_KIND_QUEUE),
        .pool = handle_named(request->create.pool, PF_KIND_POOL),
        .depth = (size_t)request->create.depth,
        .selective = request->create.selective,
        .passive = request->create.passive,
    };
    if (!spec.transmit_queue || !spec.receive_queue)
        return pf_harness_error("the endpoint's queues do not exist");
    return party.adapter->create_endpoint(&spec, handle);
}

static struct pf_status create_region(const struct request *request, struct party_object *region,
                                      void *zone, void **handle)
{
    struct pf_region_spec spec = {
        .zone = zone,
        .endpoint = handle_named(request->create.endpoint, PF_KIND_ENDPOINT),
        .layout = request->create.layout,
        .segments = region->parts,
        .segment_count = region->part_count,
        .access = (unsigned)request->create.access,
        .has_key = request->create.key.given,
        .key = (uint64_t)request->create.key.value,
    };
    if (!region->part_count || (spec.layout == PF_LAYOUT_CONTIGUOUS && region->part_count > 1))
        return pf_harness_error("%s was not laid out as its layout needs", region->name);
    struct pf_remote remote = {0};
    struct pf_status status = party.adapter->create_region(&spec, handle, &remote);
    if (status.code != PF_SUCCESS)
        return status;
    region->paged = spec.layout == PF_LAYOUT_PAGE_LIST || spec.layout == PF_LAYOUT_PAGE_OFFSET;
    party.reply.remote = remote_to_send(&remote);
    return status;
}

static struct pf_status call_create(const struct request *request, struct party_object *object,
                                    void **handle)
{
    const struct pf_adapter *adapter = party.adapter;
    void *zone = handle_named(request->create.zone, PF_KIND_ZONE);
    size_t depth = (size_t)request->create.depth;
    if (object->kind == PF_KIND_ZONE && adapter->create_zone)
        return adapter->create_zone(handle);
    if (!zone)
        return pf_harness_error("the zone of %s does not exist", object->name);
    if (object->kind == PF_KIND_QUEUE && adapter->create_queue)
        return adapter->create_queue(zone, depth, handle);
    if (object->kind == PF_KIND_POOL && adapter->create_pool)
        return adapter->create_pool(zone, depth, handle);
    if (object->kind == PF_KIND_ENDPOINT && adapter->create_endpoint)
        return create_endpoint(request, zone, handle);
    if (object->kind == PF_KIND_REGION && adapter->create_region)
        return create_region(request, object, zone, handle);
    if (object->kind == PF_KIND_WINDOW && adapter->create_window)
        return adapter->create_window(zone, handle);
    return pf_harness_error("the %s adapter cannot create a %s", adapter->api,
                            word_at(kind_words, (int)object->kind));
}

struct pf_status create_object(const struct request *request)
{
    if (!party.open)
        return pf_harness_error("the party is not open");
    struct party_object *object = object_named(request->name);
    if (!object)
        object = add_object(request->name, request->create.kind);
    void *handle = NULL;
    struct pf_status status = call_create(request, object, &handle);
    if (status.code == PF_SUCCESS) {
        object->handle = handle;
        object->live = true;
    }
    return status;
}

struct pf_status destroy_object(struct party_object *object)
{
    if (!party.adapter->destroy)
        return missing_in_adapter("destroy");
    struct pf_status status = party.adapter->destroy(object->kind, object->handle);
    if (status.code == PF_SUCCESS)
        object->live = false;
    return status;
}

static struct pf_status destroy(const struct request *request)
{
    struct party_object *object = object_named(request->name);
    if (!object || !object->handle || object->kind > PF_KIND_WINDOW)
        return pf_harness_error("%s was never made", request->name);
    return destroy_object(object);
}

static void destroy_all(enum pf_kind kind, bool last_try)
{
    for (size_t i = party.objects.count; i-- > 0;) {
        struct party_object *object = party.objects.items[i];
        if (!object->live || object->kind != kind)
            continue;
        struct pf_status status = destroy_object(object);
        if (status.code == PF_SUCCESS || !last_try)
            continue;
        struct leftover *leftover = arena_allocate(&party.arena, sizeof(*leftover));
        *leftover = (struct leftover){kind, object->name, report_of(&status)};
        list_append(&party.arena, &party.reply.leftovers, leftover);
    }
}

/* Users go before what they use. A region may have to go before its endpoint or after it. */
static struct pf_status close_party(const struct request *request)
{
    static const struct {
        enum pf_kind kind;
        bool last_try;
    } order[] = {
        {PF_KIND_ENDPOINT},     {PF_KIND_WINDOW, true},   {PF_KIND_POOL},
        {PF_KIND_REGION},       {PF_KIND_ENDPOINT, true}, {PF_KIND_POOL, true},
        {PF_KIND_REGION, true}, {PF_KIND_QUEUE, true},    {PF_KIND_ZONE, true},
    };
    (void)request;
    if (!party.open)
        return done;
    for (size_t i = 0; party.adapter->destroy && i < COUNT_OF(order); i++)
        destroy_all(order[i].kind, order[i].last_try);
    return party.adapter->close ? party.adapter->close() : done;
}

const struct request_type object_requests[] = {
    {OP_OPEN, open_party},
    {OP_CREATE, create_object},
    {OP_FREE, destroy},
    {OP_CLOSE, close_party},
    {0},
};
