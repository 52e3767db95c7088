/* A case's parties, their objects, and the connections between them. */
#include <string.h>

#include "runner/plan/scope.h"
#include "runner/protocol.h"

enum { MARKER_SIZE = 8, ENDPOINT_DEPTH = 64, QUEUE_DEPTH = 256 };

int64_t depth_of(const struct object *object)
{
    struct maybe depth = object->declaration->declared.depth;
    return depth.given ? depth.value : object->kind == PF_KIND_QUEUE ? QUEUE_DEPTH : ENDPOINT_DEPTH;
}

struct object *role_object(const struct role *role, const char *name)
{
    for (size_t i = role->objects.count; i-- > 0;) {
        struct object *object = role->objects.items[i];
        if (same_word(object->name, name))
            return object;
    }
    return NULL;
}

struct object *first_endpoint(const struct role *role)
{
    for (size_t i = 0; i < role->objects.count; i++) {
        struct object *object = role->objects.items[i];
        if (object->kind == PF_KIND_ENDPOINT)
            return object;
    }
    return NULL;
}

static const struct field later_fields[] = {{"later", &a_flag, INTO(declared.later)}, {0}};
static const struct field depth_fields[] = {{"depth", &a_size, INTO(declared.depth)}, {0}};

static const struct field zone_fields[] = {
    {"zone", &an_object, INTO(declared.zone), .kind = PF_KIND_ZONE},
    {0},
};

static const struct field endpoint_fields[] = {
    {"transmit", &an_object, INTO(declared.transmit), .kind = PF_KIND_QUEUE},
    {"receive", &an_object, INTO(declared.receive), .kind = PF_KIND_QUEUE},
    {"pool", &an_object, INTO(declared.pool), .kind = PF_KIND_POOL},
    {"selective", &a_flag, INTO(declared.selective), .needs = "selective-completion"},
    {0},
};

static const struct field region_fields[] = {
    {"size", &a_size, INTO(declared.size)},
    {"offset", &a_size, INTO(declared.offset)},
    {"fill", &a_node, INTO(declared.fill)},
    {"over", &local_ranges, INTO(declared.over)},
    {"layout", &a_choice, INTO(declared.layout), .words = layout_words},
    {"access", &some_rights, INTO(declared.access)},
    {"key", &a_number, INTO(declared.key), .needs = "chosen-keys"},
    {"endpoint", &an_object, INTO(endpoint), .kind = PF_KIND_ENDPOINT},
    {0},
};

/* By kind, which is also the order in which they are made. */
const struct step_type object_types[] = {
    [PF_KIND_ZONE] = {"zones", .fields = {later_fields}},
    [PF_KIND_QUEUE] = {"queues", .fields = {zone_fields, depth_fields, later_fields}},
    [PF_KIND_POOL] = {"pools", .fields = {zone_fields, depth_fields, later_fields}},
    [PF_KIND_ENDPOINT] = {"endpoints",
                          .fields = {endpoint_fields, zone_fields, depth_fields, later_fields}},
    [PF_KIND_REGION] = {"regions", .fields = {region_fields, zone_fields, later_fields}},
    [PF_KIND_WINDOW] = {"windows", .fields = {zone_fields, later_fields}},
};

/* With NULL for `map`, it takes every default. */
static struct object *new_object(struct scope *scope, struct role *role, enum pf_kind kind,
                                 const char *name, const struct node *map)
{
    if (!map) {
        struct node *empty = arena_allocate(scope->arena, sizeof(*empty));
        *empty = (struct node){.type = NODE_MAP, .file = scope->scenario->file->path, .text = ""};
        empty->line = role->line;
        map = empty;
    }
    const struct step *declaration = read_step(scope, &object_types[kind], role, map, "");
    struct object *zone = declaration->declared.zone;
    struct object *object = arena_allocate(scope->arena, sizeof(*object));
    *object = (struct object){
        .name = name,
        .index = scope->scenario->object_count++,
        .kind = kind,
        .role = role,
        .declaration = declaration,
        .zone = zone ? zone : role_object(role, "zone"),
        .later = declaration->declared.later,
    };
    return object;
}

static struct object *add_object(struct scope *scope, struct object *object)
{
    const struct node *where = object->declaration->node;
    if (role_object(object->role, object->name) || same_word(object->name, "events"))
        complain(scope->reading, where, "%s already has something named '%s'", object->role->name,
                 object->name);
    list_append(scope->arena, &object->role->objects, object);
    return object;
}

static struct object *endpoint_queue(struct scope *scope, const struct object *endpoint,
                                     struct object *queue, const char *name)
{
    if (queue)
        return queue;
    queue = new_object(scope, endpoint->role, PF_KIND_QUEUE, name, NULL);
    queue->zone = endpoint->zone;
    return add_object(scope, queue);
}

static void need_shared_queues(struct scope *scope, const struct object *endpoint)
{
    bool shared = endpoint->transmit == endpoint->receive;
    for (size_t i = 0; i < endpoint->role->objects.count; i++) {
        const struct object *other = endpoint->role->objects.items[i];
        shared |= other->transmit == endpoint->transmit || other->transmit == endpoint->receive ||
                  other->receive == endpoint->transmit || other->receive == endpoint->receive;
    }
    if (shared)
        need(scope, endpoint->role, "shared-queues");
}

static void finish_endpoint(struct scope *scope, struct object *endpoint, bool implicit)
{
    const char *prefix = implicit ? "" : arena_format(scope->arena, "%s-", endpoint->name);
    endpoint->transmit = endpoint_queue(scope, endpoint, endpoint->declaration->declared.transmit,
                                        arena_format(scope->arena, "%stx", prefix));
    endpoint->receive = endpoint_queue(scope, endpoint, endpoint->declaration->declared.receive,
                                       arena_format(scope->arena, "%srx", prefix));
    need_shared_queues(scope, endpoint);
}

void give_buffer(struct scope *scope, struct object *region, int64_t size)
{
    region->buffer = region;
    region->size = size;
    region->content = fill_range(scope, &(struct range){region, 0, size, false},
                                 region->declaration->declared.fill, (struct maybe){0});
}

static void finish_region(struct scope *scope, struct object *region)
{
    const struct declaration *declared = &region->declaration->declared;
    const struct node *over = resolve(scope, node_get(region->declaration->node, "over"));
    if (!over) {
        if (!declared->size.given)
            complain(scope->reading, region->declaration->node, "a region needs 'size' or 'over'");
        give_buffer(scope, region, declared->size.value);
        return;
    }
    if (declared->size.given || declared->offset.given || declared->fill)
        complain(scope->reading, over, "with 'over', a region has no size, offset or fill");
    if (!node_length(over) || (declared->over.count > 1 && !declared->layout))
        complain(scope->reading, over, "'over' takes one range, or several and a 'layout'");
    for (size_t i = 0; i < declared->over.count; i++)
        check_memory(scope, over, declared->over.items[i]);
    region->size = total_length(&declared->over);
    if (declared->over.count == 1) {
        const struct range *range = declared->over.items[0];
        region->buffer = range->object->buffer;
        region->start = range->object->start + range->offset;
    }
}

void need_for_object(struct scope *scope, const struct object *object)
{
    const struct role *role = object->role;
    enum pf_layout layout = object->declaration->declared.layout;
    if (object->kind == PF_KIND_ZONE && !same(object->name, "zone"))
        need(scope, role, "zones");
    if (object->kind == PF_KIND_POOL)
        need(scope, role, "shared-receives");
    if (object->kind == PF_KIND_WINDOW)
        need(scope, role, "windows");
    if (layout == PF_LAYOUT_PAGE_LIST || layout == PF_LAYOUT_PAGE_OFFSET)
        need(scope, role, "page-lists");
    if (layout == PF_LAYOUT_VECTOR) {
        need(scope, role, "vector-regions");
        need_limit(scope, role, "max_region_segments",
                   (int64_t)object->declaration->declared.over.count);
    }
}

static bool check_name(struct scope *scope, const struct node *name)
{
    if (!node_text(scope->reading, name))
        return false;
    bool plain = !strpbrk(name->text, ".()$ ");
    if (!plain)
        complain(scope->reading, name, "'%s' is no name: leave out spaces and . ( ) $", name->text);
    return plain;
}

static void read_one_object(struct scope *scope, struct role *role, enum pf_kind kind,
                            const struct node *name, const struct node *map)
{
    if (role->objects.count >= MOST_OBJECTS) {
        complain(scope->reading, name, "over the limit of %d objects", MOST_OBJECTS);
        return;
    }
    bool outer = scope->conditional;
    if (check_name(scope, name) && (!map || node_is_map(scope->reading, map, name->text)) &&
        conditions_hold(scope, role, node_get(map, "if"))) {
        struct object *object = new_object(scope, role, kind, name->text, map);
        if (kind == PF_KIND_ENDPOINT)
            finish_endpoint(scope, object, false);
        if (kind == PF_KIND_REGION)
            finish_region(scope, object);
        if (!object->later)
            need_for_object(scope, object);
        add_object(scope, object);
    }
    scope->conditional = outer;
}

static void read_objects(struct scope *scope, struct role *role, enum pf_kind kind,
                         const struct node *party)
{
    const struct node *all = resolve(scope, node_get(party, object_types[kind].name));
    if (kind == PF_KIND_ZONE && !node_get(all, "zone"))
        add_object(scope, new_object(scope, role, kind, "zone", NULL));
    if (kind == PF_KIND_ENDPOINT && !all) {
        struct object *endpoint = new_object(scope, role, kind, "ep", NULL);
        finish_endpoint(scope, endpoint, true);
        add_object(scope, endpoint);
    }
    for (size_t i = 0; i < node_pairs(all); i++)
        read_one_object(scope, role, kind, node_key(all, i), resolve(scope, node_value(all, i)));
    for (size_t i = 0; all && all->type != NODE_MAP && i < node_length(all); i++)
        read_one_object(scope, role, kind, node_item(all, i), NULL);
}

static void add_role(struct scope *scope, const struct node *name, const struct node *party)
{
    static const char *const sides[] = {"impl", "peer", NULL};
    static const char known[] = "zones queues pools endpoints regions windows needs side errno";
    struct role *role = arena_allocate(scope->arena, sizeof(*role));
    *role = (struct role){.name = name->text, .index = scope->scenario->roles.count};
    role->line = name->line;
    role->side = role->index ? SIDE_PEER : SIDE_IMPL;
    list_append(scope->arena, &scope->scenario->roles, role);
    if (check_name(scope, name) && has_word("if repeat steps either", " ", name->text))
        complain(scope->reading, name, "'%s' is a keyword; name the party otherwise", name->text);
    node_is_map(scope->reading, party, "a party");
    for (size_t i = 0; i < node_pairs(party); i++) {
        const struct node *key = node_key(party, i);
        if (!is_setting(key->text) && !has_word(known, " ", key->text))
            complain_unknown(scope->reading, key, "key", known);
    }
    int side = node_choice(scope->reading, resolve(scope, node_get(party, "side")), sides);
    if (side >= 0)
        role->side = side;
    int stale = node_choice(scope->reading, resolve(scope, node_get(party, "errno")), errno_words);
    role->stale_errno = stale < 0 ? 0 : stale;
}

void read_parties(struct scope *scope, const struct node *parties)
{
    if (!node_is_map(scope->reading, parties, "'parties'"))
        return;
    if (!node_pairs(parties) || node_pairs(parties) > MOST_PARTIES) {
        complain(scope->reading, parties, "a case has from 1 to %d parties", MOST_PARTIES);
        return;
    }
    for (size_t i = 0; i < node_pairs(parties); i++)
        add_role(scope, node_key(parties, i), node_value(parties, i));
    /* What the case says that it needs explains a skip best, so it goes first. */
    need_conditions(scope, NULL, node_get(scope->scenario->file->root, "needs"));
    for (size_t i = 0; i < node_pairs(parties); i++) {
        struct role *role = scope->scenario->roles.items[i];
        const struct node *party = node_value(parties, i);
        need_conditions(scope, role, node_get(party, "needs"));
        role->settings = read_settings(scope, role, party, NULL);
        for (enum pf_kind kind = PF_KIND_ZONE; kind <= PF_KIND_WINDOW; kind++)
            read_objects(scope, role, kind, party);
    }
}

void pair_endpoints(struct scope *scope, struct object *from, struct object *to)
{
    list_append(scope->arena, &from->peers, to);
    if (from != to)
        list_append(scope->arena, &to->peers, from);
    to->passive = true;
}

void read_connections(struct scope *scope, const struct node *connections)
{
    for (size_t i = 0; i < node_length(connections); i++) {
        const struct node *pair = node_item(connections, i);
        if (pair->type != NODE_LIST || node_length(pair) != 2) {
            complain(scope->reading, pair, "'connect' takes pairs, as [[initiator, target]]");
            continue;
        }
        struct object *from = find_endpoint(scope, node_item(pair, 0));
        struct object *to = find_endpoint(scope, node_item(pair, 1));
        if (!from || !to)
            continue;
        if (from->later || to->later)
            complain(scope->reading, pair, "'connect' takes endpoints that are not 'later'");
        if (from->peers.count || to->peers.count || from == to)
            need(scope, NULL, "connectionless");
        struct connection *connection = arena_allocate(scope->arena, sizeof(*connection));
        *connection = (struct connection){from, to};
        list_append(scope->arena, &scope->scenario->connections, connection);
        pair_endpoints(scope, from, to);
    }
}

struct object *add_own_region(struct scope *scope, struct object *endpoint, const char *name,
                              unsigned rights)
{
    struct object *region = new_object(scope, endpoint->role, PF_KIND_REGION, name, NULL);
    region->zone = endpoint->zone;
    region->later = endpoint->later;
    region->serves = endpoint;
    region->rights = rights;
    return add_object(scope, region);
}

/* Markers exist from the start: one that was registered after a free could get the dead key. */
void add_markers(struct scope *scope)
{
    for (size_t i = 0; i < scope->scenario->roles.count; i++) {
        struct role *role = scope->scenario->roles.items[i];
        for (size_t j = 0; j < role->objects.count; j++) {
            struct object *endpoint = role->objects.items[j];
            if (!endpoint->peers.count)
                continue;
            const char *name = arena_format(scope->arena, "(marker of %s)", endpoint->name);
            endpoint->marker = add_own_region(scope, endpoint, name,
                                              PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_WRITE);
            give_buffer(scope, endpoint->marker, MARKER_SIZE);
        }
    }
}
