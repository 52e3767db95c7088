/* Opening and closing a party, and making and freeing its objects. */
#include <stdlib.h>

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

void *handle_at(const json_t *request, const char *key, enum pf_kind kind)
{
    const struct party_object *object = object_named(text_at(request, key));
    return object && object->kind == kind ? object->handle : NULL;
}

json_t *remote_to_json(const struct pf_remote *remote)
{
    json_t *json = json_object();
    set_number(json, "address", (int64_t)remote->address);
    set_number(json, "length", (int64_t)remote->length);
    set_number(json, "key", (int64_t)remote->key);
    if (remote->raw_key_size && remote->raw_key_size <= PF_MAX_RAW_KEY)
        set_text(json, "raw_key",
                 arena_adopt(&party.arena, to_hex(remote->raw_key, remote->raw_key_size)));
    return json;
}

static struct pf_status open_party(const json_t *request)
{
    int addressing = word_index(addressing_words, text_at(request, "addressing"));
    struct pf_party_spec spec = {
        .addressing = addressing < 0 ? PF_ADDRESSING_DEFAULT : (enum pf_addressing)addressing,
        .uses = arena_format(&party.arena, "%s", text_at(request, "uses")),
    };
    if (!party.adapter->open || !party.adapter->poll)
        return missing_in_adapter("open() or poll");
    if (party.open)
        return pf_harness_error("the party is open already");
    party.lingers = flag_at(request, "linger");
    party.open = true;
    struct pf_status status = party.adapter->open(&spec);
    party.open = status.code == PF_SUCCESS;
    return status;
}

static struct pf_status create_endpoint(const json_t *request, void *zone, void **handle)
{
    struct pf_endpoint_spec spec = {
        .zone = zone,
        .transmit_queue = handle_at(request, "transmit", PF_KIND_QUEUE),
        .receive_queue = handle_at(request, "receive", PF_KIND_QUEUE),
        .pool = handle_at(request, "pool", PF_KIND_POOL),
        .depth = (size_t)number_at(request, "depth"),
        .selective = flag_at(request, "selective"),
        .passive = flag_at(request, "passive"),
    };
    if (!spec.transmit_queue || !spec.receive_queue)
        return pf_harness_error("the endpoint's queues do not exist");
    return party.adapter->create_endpoint(&spec, handle);
}

static struct pf_status create_region(const json_t *request, struct party_object *region,
                                      void *zone, void **handle)
{
    int layout = word_index(layout_words, text_at(request, "layout"));
    struct pf_region_spec spec = {
        .zone = zone,
        .endpoint = handle_at(request, "endpoint", PF_KIND_ENDPOINT),
        .layout = layout < 0 ? PF_LAYOUT_CONTIGUOUS : (enum pf_layout)layout,
        .segments = region->parts,
        .segment_count = region->part_count,
        .access = (unsigned)number_at(request, "access"),
        .has_key = json_object_get(request, "key") != NULL,
        .key = (uint64_t)number_at(request, "key"),
    };
    if (!region->part_count || (spec.layout == PF_LAYOUT_CONTIGUOUS && region->part_count > 1))
        return pf_harness_error("%s was not laid out as its layout needs", region->name);
    struct pf_remote remote = {0};
    struct pf_status status = party.adapter->create_region(&spec, handle, &remote);
    if (status.code != PF_SUCCESS)
        return status;
    region->paged = spec.layout == PF_LAYOUT_PAGE_LIST || spec.layout == PF_LAYOUT_PAGE_OFFSET;
    json_object_set_new(party.reply, "remote", remote_to_json(&remote));
    return status;
}

static struct pf_status call_create(const json_t *request, struct party_object *object,
                                    void **handle)
{
    const struct pf_adapter *adapter = party.adapter;
    void *zone = handle_at(request, "zone", PF_KIND_ZONE);
    size_t depth = (size_t)number_at(request, "depth");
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

struct pf_status create_object(const json_t *request)
{
    int kind = word_index(kind_words, text_at(request, "kind"));
    if (!party.open || kind < 0)
        return pf_harness_error("the party is not open, or the kind is unknown");
    struct party_object *object = object_named(text_at(request, "name"));
    if (!object)
        object = add_object(text_at(request, "name"), (enum pf_kind)kind);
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

static struct pf_status destroy(const json_t *request)
{
    struct party_object *object = object_named(text_at(request, "name"));
    if (!object || !object->handle || object->kind > PF_KIND_WINDOW)
        return pf_harness_error("%s was never made", text_at(request, "name"));
    return destroy_object(object);
}

static void destroy_all(enum pf_kind kind)
{
    for (size_t i = party.objects.count; i-- > 0;) {
        struct party_object *object = party.objects.items[i];
        if (object->live && object->kind == kind)
            destroy_object(object);
    }
}

/* Users go before what they use. Some endpoints wait for their regions, hence the second try. */
static struct pf_status close_party(const json_t *request)
{
    static const enum pf_kind order[] = {
        PF_KIND_ENDPOINT, PF_KIND_WINDOW, PF_KIND_POOL, PF_KIND_REGION,
        PF_KIND_ENDPOINT, PF_KIND_QUEUE,  PF_KIND_ZONE,
    };
    (void)request;
    if (!party.open)
        return done;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        destroy_all(order[i]);
    return party.adapter->close ? party.adapter->close() : done;
}

const struct request_type object_requests[] = {
    {"open", open_party}, {"create", create_object}, {"free", destroy}, {"close", close_party}, {0},
};
