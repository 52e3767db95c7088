/* Ranges: [PARTY.]NAME[(FROM..TO)]. */
#include <inttypes.h>
#include <string.h>

#include "runner/plan/scope.h"

/* Far enough for any wild address that a case may want, and near enough for sums to fit. */
#define FARTHEST ((wide_int)1 << 56)

int64_t total_length(const struct list *ranges)
{
    uint64_t total = 0;
    for (size_t i = 0; i < ranges->count; i++)
        total += (uint64_t)((const struct range *)ranges->items[i])->length;
    return (int64_t)total;
}

static struct object *find_region(struct scope *scope, const struct role *role,
                                  const struct node *node, const char *name, bool quiet)
{
    size_t dot = strcspn(name, ".");
    const struct role *owner = role_named(scope, arena_copy(scope->arena, name, dot));
    if (owner && name[dot]) {
        role = owner;
        name += dot + 1;
    }
    struct object *object = role_object(role, name);
    if (object && (object->kind == PF_KIND_REGION || object->kind == PF_KIND_WINDOW))
        return object;
    return quiet ? NULL : find_object(scope, node, role, name, PF_KIND_REGION);
}

static bool read_bounds(struct scope *scope, const struct node *node, const char *text,
                        struct range *range)
{
    const char *dots = strstr(text, "..");
    if (!dots || !ends_with(text, ")")) {
        complain(scope->reading, node, "'%s' is no range; write NAME or NAME(FROM..TO)",
                 node->text);
        return false;
    }
    const char *first = arena_copy(scope->arena, text + 1, (size_t)(dots - text - 1));
    const char *last = arena_copy(scope->arena, dots + 2, strlen(dots + 2) - 1);
    range->open_ended = !last[strspn(last, " ")];
    wide_int from = first[strspn(first, " ")] ? evaluate(scope, node, first) : 0;
    wide_int to = range->open_ended ? range->object->size : evaluate(scope, node, last);
    if (to < from || from < -FARTHEST || to > FARTHEST) {
        complain(scope->reading, node, "the range '%s' %s", node->text,
                 to < from ? "ends before it starts" : "lies too far out");
        return false;
    }
    range->offset = (int64_t)from;
    range->length = (int64_t)(to - from);
    return true;
}

struct range *parse_range(struct scope *scope, const struct role *role, const struct node *node,
                          bool quiet)
{
    node = resolve(scope, node);
    const char *text = node_text(scope->reading, node);
    if (!text)
        return NULL;
    const char *bounds = text + strcspn(text, "(");
    size_t length = (size_t)(bounds - text);
    while (length && text[length - 1] == ' ')
        length--;
    const char *name = expand_text(scope, node, arena_copy(scope->arena, text, length));
    /* In "target.$part", the variable may bring the bounds. */
    if (name && !*bounds && strchr(name, '(')) {
        bounds = strchr(name, '(');
        name = arena_copy(scope->arena, name, (size_t)(bounds - name));
    }
    struct object *object = name ? find_region(scope, role, node, name, quiet) : NULL;
    if (!object)
        return NULL;
    struct range *range = arena_allocate(scope->arena, sizeof(*range));
    *range = (struct range){object, 0, object->size, true};
    return !*bounds || read_bounds(scope, node, bounds, range) ? range : NULL;
}

static bool check_reach(struct scope *scope, const struct node *where, const struct range *range)
{
    const struct object *region = range->object;
    int64_t from = region->start + range->offset;
    int64_t page = scope->scenario->page;
    if (!region->buffer || (from >= -page && from + range->length <= region->buffer->size + page))
        return true;
    complain(scope->reading, where,
             "%s(%" PRId64 "..%" PRId64 ") reaches more than a page outside its %" PRId64 " bytes",
             region->name, range->offset, range->offset + range->length, region->size);
    return false;
}

bool check_memory(struct scope *scope, const struct node *where, const struct range *range)
{
    if (range->object->buffer)
        return check_reach(scope, where, range);
    complain(scope->reading, where, "%s has no memory of its own; name the buffer that it lies in",
             range->object->name);
    return false;
}

static struct range *parse_local(struct scope *scope, const struct step *step,
                                 const struct node *node)
{
    struct range *range = parse_range(scope, step->role, node, false);
    if (range && (range->object->role != step->role || range->object->kind != PF_KIND_REGION)) {
        complain(scope->reading, node, "'%s' must be a region of %s", node->text, step->role->name);
        return NULL;
    }
    return range && check_reach(scope, node, range) ? range : NULL;
}

static void read_local_ranges(struct scope *scope, const struct entry *entry)
{
    if (node_length(entry->node) > PF_MAX_SEGMENTS) {
        complain(scope->reading, entry->node, "over the limit of %d ranges", PF_MAX_SEGMENTS);
        return;
    }
    for (size_t i = 0; i < node_length(entry->node); i++) {
        const struct range *range = parse_local(scope, entry->step, node_item(entry->node, i));
        if (range)
            list_append(scope->arena, entry->slot, range);
    }
}

static void read_memory_range(struct scope *scope, const struct entry *entry)
{
    const struct range *range = parse_local(scope, entry->step, entry->node);
    if (range && check_memory(scope, entry->node, range))
        *(const struct range **)entry->slot = range;
}

static bool is_its_own_peer(const struct role *role)
{
    for (size_t i = 0; i < role->objects.count; i++) {
        const struct list *peers = &((const struct object *)role->objects.items[i])->peers;
        for (size_t j = 0; j < peers->count; j++) {
            if (((const struct object *)peers->items[j])->role == role)
                return true;
        }
    }
    return false;
}

static void read_remote_range(struct scope *scope, const struct entry *entry)
{
    const struct range *range = parse_range(scope, entry->step->role, entry->node, false);
    if (range && range->object->role == entry->step->role && !is_its_own_peer(entry->step->role))
        complain(scope->reading, entry->node, "'%s' must be another party's, as PARTY.%s",
                 entry->row->key, range->object->name);
    else
        *(const struct range **)entry->slot = range;
}

const struct reader local_ranges = {read_local_ranges, SYNTAX_VALUES};
const struct reader a_memory_range = {read_memory_range};
const struct reader a_remote_range = {read_remote_range};
