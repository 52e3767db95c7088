#include "runner/execute/objects.h"

#include "runner/protocol.h"

enum { ENDPOINT_DEPTH = 64, QUEUE_DEPTH = 256 };

json_t *range_to_json(const struct range *range)
{
    json_t *json = json_object();
    set_text(json, "region", range->object->name);
    set_number(json, "offset", range->offset);
    set_number(json, "length", range->length);
    return json;
}

json_t *ranges_to_json(const struct list *ranges)
{
    json_t *json = json_array();
    for (size_t i = 0; i < ranges->count; i++)
        json_array_append_new(json, range_to_json(ranges->items[i]));
    return json;
}

json_t *remote_range_to_json(struct session *session, const struct range *range)
{
    const struct object *object = range->object;
    if (!json_is_object(object->run.remote)) {
        session_error(session, object->role, "%s has no key: it was never %s", object->name,
                      object->kind == PF_KIND_WINDOW ? "bound" : "registered");
        return NULL;
    }
    json_t *remote = json_deep_copy(object->run.remote);
    set_number(remote, "address",
               (int64_t)((uint64_t)number_at(remote, "address") + (uint64_t)range->offset));
    set_number(remote, "length", range->length);
    return remote;
}

/* An argument that names another party's range gets that range's key now. */
static void resolve_remote(struct session *session, const struct role *role, json_t *argument)
{
    const json_t *named = json_object_get(argument, "range");
    for (size_t i = 0; named && i < session->party_count; i++) {
        const struct role *owner = session->parties[i].role;
        if (owner == role || !same(owner->name, text_at(named, "party")))
            continue;
        struct range range = {role_object(owner, text_at(named, "region")),
                              number_at(named, "offset"), number_at(named, "length")};
        json_object_set_new(argument, "remote", remote_range_to_json(session, &range));
        json_object_del(argument, "range");
        return;
    }
}

void add_arguments(struct session *session, const struct role *role, const json_t *settings,
                   json_t *request)
{
    json_t *arguments =
        json_deep_copy(json_object_get(settings, side_of(session, role)->impl->api));
    const char *key;
    json_t *list;
    json_object_foreach (arguments, key, list) {
        for (size_t i = 0; i < json_array_size(list); i++)
            resolve_remote(session, role, json_array_get(list, i));
    }
    if (arguments)
        json_object_set_new(request, "arguments", arguments);
}

static void set_name(json_t *request, const char *key, const struct object *object)
{
    if (object)
        set_text(request, key, object->name);
}

static const struct object *endpoint_for(const struct object *region)
{
    const struct object *chosen =
        region->marked ? region->marked : field(region->declaration, "endpoint")->object;
    for (size_t i = 0; !chosen && i < region->role->objects.count; i++) {
        const struct object *other = region->role->objects.items[i];
        if (other->kind == PF_KIND_ENDPOINT && other->zone == region->zone)
            chosen = other;
    }
    return chosen;
}

static void describe_region(json_t *request, const struct object *region)
{
    const struct step *declaration = region->declaration;
    int64_t access = PF_ACCESS_LOCAL_READ | PF_ACCESS_LOCAL_WRITE;
    if (region->marked)
        access |= PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_WRITE;
    else if (given(declaration, "access"))
        access = field(declaration, "access")->number;
    set_number(request, "access", access);
    set_name(request, "endpoint", endpoint_for(region));
    set_text(request, "layout", layout_words[field(declaration, "layout")->number]);
    if (given(declaration, "key"))
        set_number(request, "key", field(declaration, "key")->number);
}

json_t *create_request(struct session *session, const struct object *object)
{
    const struct step *declaration = object->declaration;
    json_t *request = new_request("create");
    set_text(request, "kind", kind_words[object->kind]);
    set_name(request, "name", object);
    set_name(request, "zone", object->zone);
    if (given(declaration, "depth"))
        set_number(request, "depth", field(declaration, "depth")->number);
    else
        set_number(request, "depth", object->kind == PF_KIND_QUEUE ? QUEUE_DEPTH : ENDPOINT_DEPTH);
    if (object->kind == PF_KIND_ENDPOINT) {
        set_name(request, "transmit", object->transmit);
        set_name(request, "receive", object->receive);
        set_name(request, "pool", field(declaration, "pool")->object);
        json_object_set_new(request, "selective",
                            json_boolean(field(declaration, "selective")->number));
        json_object_set_new(request, "passive", json_boolean(object->passive));
    }
    if (object->kind == PF_KIND_REGION)
        describe_region(request, object);
    add_arguments(session, object->role, declaration->settings, request);
    return request;
}

void note_created(struct object *object, const json_t *reply)
{
    if (!succeeded(reply))
        return;
    object->run.remote = json_object_get(reply, "remote");
    object->run.ended = false;
}

const char *creation_claim(const struct object *object)
{
    return object->kind == PF_KIND_REGION ? "register-works" : NULL;
}

bool require_created(struct session *session, struct object *object, const json_t *reply)
{
    struct check check = session_control(session, object->role, creation_claim(object));
    check.evidence = EVIDENCE_LOCAL;
    note_created(object, reply);
    if (!check.line)
        check.line = object->declaration->node->line;
    return session_require(
        session, &check, object->role,
        arena_format(session->arena, "making the %s %s", kind_words[object->kind], object->name),
        reply);
}

json_t *endpoint_request(const char *op, const struct object *endpoint)
{
    json_t *request = new_request(op);
    set_name(request, "endpoint", endpoint);
    return request;
}

struct wanted_event {
    const struct role *role;
    const char *kinds;
    const struct object *endpoint;
    bool unanswered; /* instead of unclaimed */
    const struct object *unless_ended;
};

static struct event *find_event(struct session *session, const struct wanted_event *wanted)
{
    const struct list *events = &party_of(session, wanted->role)->events;
    for (size_t i = 0; i < events->count; i++) {
        struct event *event = events->items[i];
        const char *endpoint = text_at(event->report, "endpoint");
        if (!(wanted->unanswered ? event->answered : event->claimed) &&
            has_word(wanted->kinds, " ", text_at(event->report, "kind")) &&
            (!wanted->endpoint || !*endpoint || same(endpoint, wanted->endpoint->name)))
            return event;
    }
    return NULL;
}

static bool event_came(struct session *session, const void *argument)
{
    const struct wanted_event *wanted = argument;
    return find_event(session, wanted) || (wanted->unless_ended && wanted->unless_ended->run.ended);
}

static struct event *await_wanted(struct session *session, const struct wanted_event *wanted)
{
    struct event *event =
        session_wait(session, event_came, wanted) ? find_event(session, wanted) : NULL;
    if (event) {
        event->claimed = true;
        event->answered = wanted->unanswered;
    }
    return event;
}

struct event *await_event(struct session *session, const struct role *role, const char *kinds,
                          const struct object *endpoint)
{
    return await_wanted(session, &(struct wanted_event){role, kinds, endpoint});
}

struct event *await_request(struct session *session, const struct role *role,
                            const struct object *connector)
{
    return await_wanted(session, &(struct wanted_event){role, "request", NULL, true, connector});
}
