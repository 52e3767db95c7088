/* Parties work side by side here: each stage sends all its requests before it reads a reply. */
#include <stdlib.h>

#include "runner/execute/operation.h"
#include "runner/execute/stages.h"
#include "util/linger.h"

struct pending {
    struct ticket ticket;
    struct object *object; /* that it makes; NULL if only the harness can get it wrong */
};

static void defer(struct session *session, struct list *batch, const struct role *role,
                  json_t *request, struct object *object)
{
    struct pending *pending = arena_allocate(session->arena, sizeof(*pending));
    *pending = (struct pending){session_send(session, role, request), object};
    list_append(session->arena, batch, pending);
}

static void collect(struct session *session, const struct list *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        const struct pending *pending = batch->items[i];
        if (pending->object)
            require_created(session, pending->object, session_reply(session, pending->ticket));
        else
            session_insist(session, pending->ticket);
    }
}

static void create_all(struct session *session, struct list *batch, enum pf_kind first,
                       enum pf_kind last)
{
    for (size_t i = 0; i < session->party_count; i++) {
        const struct role *role = session->parties[i].role;
        for (size_t j = 0; j < role->objects.count; j++) {
            struct object *object = role->objects.items[j];
            if (object->kind >= first && object->kind <= last && !object->later)
                defer(session, batch, role, create_request(session, object), object);
        }
    }
}

static void lay_out(struct session *session, struct list *batch, struct object *region)
{
    json_t *request = new_request("lay-out");
    set_text(request, "name", region->name);
    if (region->buffer == region) {
        set_number(request, "size", region->size);
        set_number(request, "offset", field(region->declaration, "offset")->number);
        set_number(request, "page", session->scenario->page);
        json_object_set(request, "content", region->content);
    } else {
        json_object_set_new(request, "over",
                            ranges_to_json(&field(region->declaration, "over")->list));
    }
    defer(session, batch, region->role, request, NULL);
}

static struct ticket start_party(struct session *session, struct session_party *party)
{
    party->id = link_attach(party->station->link, &session->mailbox);
    party->channel = link_start_party(party->station->link, party->id);
    if (party->channel >= 0)
        mailbox_add_channel(&session->mailbox, party->id, party->channel);

    struct text uses = {0};
    for (size_t i = 0; i < json_array_size(session->scenario->uses); i++)
        text_join(&uses, " ", "%s", text_of(json_array_get(session->scenario->uses, i)));
    json_t *request = new_request("open");
    set_text(request, "addressing", session->scenario->addressing);
    set_text(request, "uses", arena_adopt(session->arena, text_take(&uses)));
    if (party->channel >= 0 && lingering_pays())
        json_object_set_new(request, "linger", json_true());
    add_arguments(session, party->role, party->role->settings, request);
    return session_send(session, party->role, request);
}

static struct ticket ask_address(struct session *session, const struct object *endpoint)
{
    session->in_contact = true;
    return session_send(session, endpoint->role, endpoint_request("address", endpoint));
}

/* `addresses` gets a ticket for that of each connection's far end. */
static void open_parties(struct session *session, struct ticket *addresses)
{
    struct ticket openings[MOST_PARTIES];
    size_t count = session->party_count;
    struct list batch = {0};
    for (size_t i = 0; i < count; i++)
        openings[i] = start_party(session, &session->parties[i]);
    for (size_t i = 0; i < count; i++) {
        const struct list *objects = &session->parties[i].role->objects;
        for (size_t j = 0; j < objects->count; j++) {
            if (((const struct object *)objects->items[j])->kind == PF_KIND_REGION)
                lay_out(session, &batch, objects->items[j]);
        }
    }
    create_all(session, &batch, PF_KIND_ZONE, PF_KIND_ENDPOINT);
    const struct list *connections = &session->scenario->connections;
    for (size_t i = 0; i < connections->count; i++)
        addresses[i] = ask_address(session, ((struct connection *)connections->items[i])->to);
    for (size_t i = 0; i < count; i++) {
        const struct role *role = session->parties[i].role;
        struct check check = session_control(session, role, NULL);
        check.evidence = EVIDENCE_LOCAL;
        session_require(session, &check, role, "opening the implementation",
                        session_reply(session, openings[i]));
    }
    collect(session, &batch);
}

static struct check connection_check(struct session *session, const struct role *role)
{
    struct check check = session_control(session, role, "connect-works");
    const struct node *node = node_get(session->scenario->file->root, "connect");
    check.by = SIDE_EITHER;
    if (!check.line)
        check.line = node->line;
    return check;
}

static const json_t *require_reply(struct session *session, const char *what, struct ticket ticket)
{
    const struct role *role = ticket.party->role;
    struct check check = connection_check(session, role);
    const json_t *reply = session_reply(session, ticket);
    return session_require(session, &check, role, what, reply) ? reply : NULL;
}

static const char *address_in(struct session *session, struct ticket ticket)
{
    return text_at(require_reply(session, "listening", ticket), "address");
}

const char *address_of(struct session *session, const struct object *endpoint)
{
    return address_in(session, ask_address(session, endpoint));
}

static const json_t *start_connecting(struct session *session, const struct object *from,
                                      const char *address)
{
    json_t *request = endpoint_request("connect", from);
    set_text(request, "address", address);
    return require_reply(session, "connecting", session_send(session, from->role, request));
}

static void require_established(struct session *session, const struct object *endpoint)
{
    const struct event *event =
        await_event(session, endpoint->role, "established rejected ended", endpoint);
    if (event && session_excuses(session, endpoint->role, event->report))
        return;
    struct check check = connection_check(session, endpoint->role);
    struct comparison comparison = {.held = true};
    compare_words(&comparison, "connection", "established",
                  event ? text_at(event->report, "kind") : "not established in time");
    if (event && !comparison.held)
        text_add(&comparison.observed, " (%s)", text_at(event->report, "native"));
    session_judge(session, &check, &comparison);
}

static void connect_pair(struct session *session, struct object *from, struct object *to,
                         struct ticket address)
{
    const json_t *forward = start_connecting(session, from, address_in(session, address));
    if (!side_declares(side_of(session, from->role), "connected")) {
        list_append(session->arena, &from->run.peer_ids, forward);
        list_append(session->arena, &to->run.peer_ids,
                    start_connecting(session, to, address_of(session, from)));
        return;
    }
    const struct event *event = await_request(session, to->role, from);
    if (event) {
        json_t *request = endpoint_request("accept", to);
        set_number(request, "request", number_at(event->report, "request"));
        require_reply(session, "accepting", session_send(session, to->role, request));
    }
    require_established(session, from);
    require_established(session, to);
}

void set_up(struct session *session)
{
    const struct list *connections = &session->scenario->connections;
    struct ticket *addresses =
        arena_allocate(session->arena, connections->count * sizeof(*addresses));
    open_parties(session, addresses);
    for (size_t i = 0; i < connections->count; i++) {
        const struct connection *connection = connections->items[i];
        connect_pair(session, connection->from, connection->to, addresses[i]);
    }
    /* Last, because some providers tie a region to an endpoint, which they make when accepting. */
    struct list batch = {0};
    create_all(session, &batch, PF_KIND_REGION, PF_KIND_WINDOW);
    collect(session, &batch);

    /* RFC 5044 7.1.2: an MPA responder sends nothing before it has received. */
    for (size_t i = 0; session->scenario->connector_sends_first && i < connections->count; i++) {
        const struct connection *connection = connections->items[i];
        await_outcome(session, post_marker(session, connection->from, connection->to), false);
    }
}
