#include "runner/plan/crowd.h"

enum { USUAL_RECEIVES = 16 };

static int64_t round_up(int64_t size)
{
    return (size + CROWD_HEADER - 1) / CROWD_HEADER * CROWD_HEADER;
}

static int64_t limit_of(struct scope *scope, const char *name)
{
    return (int64_t)try_number(scope, name).value;
}

/* Reading a write back shows something only if the read cannot pass it. */
static bool can_read_back(struct scope *scope, const struct crowd_slot *slot)
{
    if (!all_declare(scope, "rdma-write") || !all_declare(scope, "rdma-read"))
        return false;
    return slot->level == PF_LEVEL_DELIVERY ? all_declare(scope, "delivery-complete")
                                            : slot->length <= limit_of(scope, "max_ordered");
}

static bool is_possible(struct scope *scope, const struct crowd_slot *slot)
{
    if (slot->length > limit_of(scope, "max_message"))
        return false;
    bool wide_data = limit_of(scope, "data_bits") >= 32;
    switch (slot->kind) {
    case CROWD_SEND:
        return true;
    case CROWD_SEND_DATA:
        return all_declare(scope, "send-data") && wide_data;
    case CROWD_TAGGED:
        return all_declare(scope, "tagged") && limit_of(scope, "tag_bits") >= 12;
    case CROWD_WRITE:
        return can_read_back(scope, slot);
    case CROWD_WRITE_DATA:
        return all_declare(scope, "write-data") && wide_data && can_read_back(scope, slot);
    case CROWD_READ:
        return all_declare(scope, "rdma-read");
    default:
        return all_declare(scope, "atomics");
    }
}

static bool asks_for_delivery(struct scope *scope, const struct crowd_step *asked,
                              enum crowd_kind kind)
{
    if (is_write_kind(kind))
        return asked->delivers || !all_declare(scope, "read-after-write");
    return is_message_kind(kind) && asked->delivers && all_declare(scope, "delivery-complete");
}

/* A form that the pair or the transfer cannot have gives way to the default. */
static void choose_form(struct scope *scope, struct crowd_slot *slot, enum pf_form form)
{
    bool injects = (is_message_kind(slot->kind) || is_write_kind(slot->kind)) && !slot->level &&
                   slot->length <= limit_of(scope, "max_inject");
    slot->split = form == PF_FORM_VECTOR && slot->kind != CROWD_FETCH_ADD &&
                  limit_of(scope, "max_segments") >= 2 &&
                  (slot->kind != CROWD_READ || all_declare(scope, "scattered-reads"));
    if (form && all_declare(scope, "call-forms") && (form != PF_FORM_INJECT || injects))
        slot->form = form;
}

/* Neighbours differ in kind, size and form, and a window of their product has every mix. */
static struct crowd_slot mix_of(struct scope *scope, const struct crowd_step *asked, size_t index)
{
    size_t kinds = asked->kinds.count;
    size_t sizes = asked->sizes.count;
    size_t kind = index % kinds;
    size_t size = (index / kinds + kind) % sizes;
    int64_t more = (int64_t)(index / (kinds * sizes)) % asked->spread.value;
    struct crowd_slot slot = {(enum crowd_kind)number_in(&asked->kinds, kind),
                              .length = number_in(&asked->sizes, size) + more};
    if (asks_for_delivery(scope, asked, slot.kind))
        slot.level = PF_LEVEL_DELIVERY;
    if (slot.kind == CROWD_FETCH_ADD)
        slot.length = sizeof(uint64_t);
    if (asked->forms.count)
        choose_form(scope, &slot,
                    (enum pf_form)number_in(&asked->forms, (index / (kinds * sizes) + kind + size) %
                                                               asked->forms.count));
    return slot;
}

static bool has_kind(const struct crowd_plan *plan, unsigned kinds)
{
    for (size_t i = 0; i < plan->slots.count; i++) {
        if (kinds & 1U << ((const struct crowd_slot *)plan->slots.items[i])->kind)
            return true;
    }
    return false;
}

static void choose_slots(struct scope *scope, struct crowd_plan *plan, size_t window)
{
    const struct crowd_step *asked = &plan->step->crowd;
    size_t period = asked->kinds.count * asked->sizes.count;
    int64_t offset = CROWD_HEADER;
    plan->slots = (struct list){0};
    for (size_t i = 0; plan->slots.count < window && (plan->slots.count || i < period); i++) {
        struct crowd_slot mix = mix_of(scope, asked, i);
        if (!is_possible(scope, &mix))
            continue;
        struct crowd_slot *slot = arena_allocate(scope->arena, sizeof(*slot));
        *slot = mix;
        slot->offset = offset;
        offset += round_up(slot->length);
        list_append(scope->arena, &plan->slots, slot);
    }
}

static size_t index_of(const struct list *list, const void *item)
{
    size_t index = 0;
    while (index < list->count && list->items[index] != item)
        index++;
    return index;
}

struct maybe thread_of(const struct crowd_plan *plan, const struct object *endpoint)
{
    int64_t earlier = 0;
    for (size_t i = 0; i < index_of(&plan->endpoints, endpoint); i++)
        earlier += ((const struct object *)plan->endpoints.items[i])->role == endpoint->role;
    return (struct maybe){plan->step->crowd.apart, earlier % plan->step->crowd.threads.value};
}

static void add_lanes(struct scope *scope, struct crowd_plan *plan, struct object *from,
                      struct object *to)
{
    const struct crowd_step *asked = &plan->step->crowd;
    for (size_t i = 0; i < plan->lanes.count; i++) {
        const struct planned_lane *lane = plan->lanes.items[i];
        if (lane->from == from && lane->to == to)
            return;
    }
    struct object *ends[] = {from, to};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (index_of(&plan->endpoints, ends[i]) == plan->endpoints.count)
            list_append(scope->arena, &plan->endpoints, ends[i]);
    }
    for (int64_t i = 0; i < (asked->apart ? 1 : asked->threads.value); i++) {
        struct planned_lane *lane = arena_allocate(scope->arena, sizeof(*lane));
        *lane = (struct planned_lane){from, to,
                                      .thread = asked->apart ? thread_of(plan, from).value : i};
        list_append(scope->arena, &plan->lanes, lane);
    }
}

static void choose_lanes(struct scope *scope, struct crowd_plan *plan)
{
    const struct step *step = plan->step;
    for (size_t i = 0; i < step->role->objects.count; i++) {
        struct object *endpoint = step->role->objects.items[i];
        for (size_t j = 0; j < endpoint->peers.count && plan->lanes.count <= MOST_CROWD_LANES;
             j++) {
            struct object *peer = endpoint->peers.items[j];
            if (endpoint->given_up || peer->given_up ||
                (step->endpoint && step->endpoint != endpoint))
                continue;
            if (step->crowd.flow != FLOW_IN)
                add_lanes(scope, plan, endpoint, peer);
            if (step->crowd.flow != FLOW_OUT)
                add_lanes(scope, plan, peer, endpoint);
        }
    }
}

static int64_t lanes_at(const struct crowd_plan *plan, const struct object *endpoint, bool inbound)
{
    int64_t count = 0;
    for (size_t i = 0; i < plan->lanes.count; i++) {
        const struct planned_lane *lane = plan->lanes.items[i];
        count += (inbound ? lane->to : lane->from) == endpoint;
    }
    return count;
}

bool crowd_reads(const struct crowd_plan *plan, const struct object *queue)
{
    for (size_t i = 0; i < plan->endpoints.count; i++) {
        const struct object *endpoint = plan->endpoints.items[i];
        if (endpoint->transmit == queue || endpoint->receive == queue)
            return true;
    }
    return false;
}

static const unsigned messages = 1U << CROWD_SEND | 1U << CROWD_SEND_DATA | 1U << CROWD_TAGGED;
static const unsigned announced = messages | 1U << CROWD_WRITE_DATA;
static const unsigned untagged = announced & ~(1U << CROWD_TAGGED);

/* How many receives stay posted for that many lanes. */
static int64_t inbox_depth(const struct crowd_plan *plan, int64_t lanes)
{
    struct maybe asked = plan->step->crowd.receives;
    return plan->has_rounds ? lanes * plan->round : asked.given ? asked.value : USUAL_RECEIVES;
}

/* The most operations that can be outstanding at the endpoint, in one direction. */
static int64_t load_of(const struct crowd_plan *plan, const struct object *endpoint, bool inbound)
{
    int64_t lanes = lanes_at(plan, endpoint, inbound);
    if (!inbound || !lanes)
        return lanes * (int64_t)plan->slots.count;
    return (has_kind(plan, untagged) ? inbox_depth(plan, lanes) : 0) +
           (has_kind(plan, 1U << CROWD_TAGGED) ? lanes * inbox_depth(plan, 1) : 0);
}

static int64_t load_on(const struct crowd_plan *plan, const struct object *queue)
{
    int64_t load = 0;
    for (size_t i = 0; i < plan->endpoints.count; i++) {
        const struct object *endpoint = plan->endpoints.items[i];
        load += endpoint->transmit == queue ? load_of(plan, endpoint, false) : 0;
        load += endpoint->receive == queue ? load_of(plan, endpoint, true) : 0;
    }
    return load;
}

/* An endpoint or a queue that the crowd could overrun, and that nothing protects; or NULL. */
static const struct object *overrun_by(struct scope *scope, const struct crowd_plan *plan)
{
    bool retries = all_declare(scope, "retries-sends");
    bool guards = all_declare(scope, "guards-queues");
    for (size_t i = 0; i < 2 * plan->endpoints.count; i++) {
        const struct object *endpoint = plan->endpoints.items[i / 2];
        const struct object *queue = i % 2 ? endpoint->receive : endpoint->transmit;
        if (!retries && load_of(plan, endpoint, i % 2) > depth_of(endpoint))
            return endpoint;
        if (!guards && queue && load_on(plan, queue) > depth_of(queue))
            return queue;
    }
    return NULL;
}

/* Only rounds can hold back a message that needs its receive, or the entries of writes with data
 * that take none. */
static void try_window(struct scope *scope, struct crowd_plan *plan, size_t window)
{
    choose_slots(scope, plan, window);
    bool floods = has_kind(plan, 1U << CROWD_WRITE_DATA) && !all_declare(scope, "guards-queues") &&
                  !all_declare(scope, "data-consumes-receive");
    plan->has_rounds =
        floods || (has_kind(plan, announced) && !all_declare(scope, "retries-sends"));
    plan->round = plan->has_rounds ? (int64_t)plan->slots.count : plan->step->crowd.round.value;
}

/* Takes the widest window that overruns nothing. False after a skip. */
static bool fit_window(struct scope *scope, struct crowd_plan *plan, size_t window)
{
    try_window(scope, plan, window);
    if (!overrun_by(scope, plan))
        return true;
    size_t fitting = 1;
    for (size_t too_wide = window; fitting + 1 < too_wide;) {
        size_t middle = (fitting + too_wide) / 2;
        try_window(scope, plan, middle);
        *(overrun_by(scope, plan) ? &too_wide : &fitting) = middle;
    }
    try_window(scope, plan, fitting);
    const struct object *small = overrun_by(scope, plan);
    if (small)
        skip(scope, arena_format(scope->arena,
                                 "the crowd could overrun %s.%s, which the pair does not protect",
                                 small->role->name, small->name));
    return !small;
}

static struct range take_memory(struct object *region, int64_t size)
{
    region->size += size;
    return (struct range){region, region->size - size, size};
}

static void add_inbox(struct scope *scope, struct crowd_plan *plan, size_t end, int64_t lanes,
                      struct maybe tag)
{
    const struct crowd_step *asked = &plan->step->crowd;
    int64_t room = CROWD_HEADER;
    for (size_t i = 0; i < plan->slots.count; i++) {
        const struct crowd_slot *slot = plan->slots.items[i];
        room = is_message_kind(slot->kind) && slot->length > room ? round_up(slot->length) : room;
    }
    struct planned_inbox *inbox = arena_allocate(scope->arena, sizeof(*inbox));
    struct object *endpoint = plan->endpoints.items[end];
    struct maybe own = thread_of(plan, endpoint);
    *inbox = (struct planned_inbox){
        endpoint,
        .depth = inbox_depth(plan, lanes),
        .thread = own.given ? own.value : (int64_t)plan->inboxes.count % asked->threads.value,
        .tag = tag,
    };
    inbox->memory = take_memory(plan->regions.items[end], inbox->depth * room);
    list_append(scope->arena, &plan->inboxes, inbox);
}

static void lay_out(struct scope *scope, struct crowd_plan *plan)
{
    const struct crowd_slot *last = plan->slots.items[plan->slots.count - 1];
    int64_t size = last->offset + round_up(last->length);
    bool is_remote = has_kind(plan, ~messages);
    for (size_t i = 0; i < plan->lanes.count; i++) {
        struct planned_lane *lane = plan->lanes.items[i];
        size_t far_end = index_of(&plan->endpoints, lane->to);
        lane->source =
            take_memory(plan->regions.items[index_of(&plan->endpoints, lane->from)], size);
        lane->target = take_memory(plan->regions.items[far_end], is_remote ? size : CROWD_HEADER);
        if (has_kind(plan, 1U << CROWD_TAGGED))
            add_inbox(scope, plan, far_end, 1, just((int64_t)i));
    }
    for (size_t i = 0; i < plan->endpoints.count; i++) {
        int64_t lanes = lanes_at(plan, plan->endpoints.items[i], true);
        if (lanes && has_kind(plan, untagged))
            add_inbox(scope, plan, i, lanes, (struct maybe){0});
    }
}

static bool add_regions(struct scope *scope, struct crowd_plan *plan)
{
    unsigned rights =
        (has_kind(plan, ~messages) ? PF_ACCESS_REMOTE_READ | PF_ACCESS_REMOTE_WRITE : 0) |
        (has_kind(plan, 1U << CROWD_FETCH_ADD) ? PF_ACCESS_REMOTE_ATOMIC : 0);
    for (size_t i = 0; i < plan->endpoints.count; i++) {
        struct object *endpoint = plan->endpoints.items[i];
        const char *name = arena_format(scope->arena, "(crowd %zu at %s)",
                                        plan->step->label->number, endpoint->name);
        struct object *region = add_own_region(scope, endpoint, name, rights);
        region->later = true;
        list_append(scope->arena, &plan->regions, region);
    }
    lay_out(scope, plan);
    for (size_t i = 0; i < plan->regions.count; i++) {
        struct object *region = plan->regions.items[i];
        if (region->size > LARGEST_BUFFER) {
            complain(scope->reading, plan->step->node, "the crowd needs over %d GiB at %s",
                     LARGEST_BUFFER >> 30, region->role->name);
            return false;
        }
        give_buffer(scope, region, region->size);
    }
    return true;
}

static bool check_endpoints(struct scope *scope, const struct crowd_plan *plan, size_t window)
{
    const struct step *step = plan->step;
    const char *problem = plan->lanes.count ? NULL : "its party is connected to nothing";
    if (plan->lanes.count > MOST_CROWD_LANES || plan->lanes.count * window > MOST_CROWD_BUFFERS / 2)
        problem = arena_format(scope->arena, "its lanes times its window are over the limit of %d",
                               MOST_CROWD_BUFFERS / 2);
    for (size_t i = 0; i < plan->endpoints.count; i++) {
        const struct object *endpoint = plan->endpoints.items[i];
        if (endpoint->declaration->declared.pool || endpoint->declaration->declared.selective)
            problem = "it takes no endpoint that has a pool, or is selective";
        for (size_t j = 0; step->crowd.apart && j < i; j++) {
            const struct object *other = plan->endpoints.items[j];
            if (other->transmit == endpoint->transmit || other->receive == endpoint->receive ||
                other->transmit == endpoint->receive || other->receive == endpoint->transmit)
                problem = "with 'share: no', each endpoint needs queues of its own";
        }
    }
    if (problem)
        complain(scope->reading, step->node, "this crowd cannot be: %s", problem);
    return !problem;
}

struct crowd_plan *plan_crowd(struct scope *scope, const struct step *step)
{
    const struct crowd_step *asked = &step->crowd;
    size_t window = (size_t)asked->window.value;
    struct crowd_plan *plan = arena_allocate(scope->arena, sizeof(*plan));
    *plan = (struct crowd_plan){step};
    need(scope, NULL, "crowds");
    if (asked->threads.value > 1)
        need(scope, NULL, asked->apart ? "queue-threads" : "threads");
    plan->thread_safe = array_has(scope->scenario->needs, "threads") ||
                        array_has(scope->scenario->needs, "control-threads");
    choose_lanes(scope, plan);
    if (!check_endpoints(scope, plan, window))
        return NULL;

    if (!fit_window(scope, plan, window))
        return NULL;
    if (has_kind(plan, announced) && (asked->deaf || asked->receives.given))
        need(scope, NULL, "retries-sends");
    if (asked->directed)
        need(scope, NULL, "directed-receives");
    if (has_kind(plan, messages))
        array_add_once(scope->scenario->uses, "send-after-send");
    if (!plan->slots.count) {
        skip(scope, "the pair has none of the crowd's kinds and sizes of transfer");
        return NULL;
    }
    return add_regions(scope, plan) ? plan : NULL;
}
