/* Building a party's share of a crowd, and reporting on it. */
#include "runner/agent/crowd.h"

#include <string.h>

#include "runner/agent/samples.h"
#include "util/clock.h"

struct crowd *crowd;

static const struct pf_status unsound = {PF_HARNESS, "the crowd is not as the protocol has it"};

int64_t crowd_count_of(unsigned kinds, int64_t transfers)
{
    const struct list *slots = &crowd->given.slots;
    int64_t count = 0;
    for (int64_t i = 0; i < (int64_t)slots->count && i < transfers; i++) {
        if (kinds & 1U << ((const struct crowd_slot *)slots->items[i])->kind)
            count += (transfers - i - 1) / (int64_t)slots->count + 1;
    }
    return count;
}

static bool is_within(int64_t value, int64_t least, int64_t most)
{
    return value >= least && value <= most;
}

static bool is_sound(const struct crowd_request *given)
{
    size_t buffers = given->outbound.count * given->slots.count;
    for (size_t i = 0; i < given->inboxes.count; i++) {
        const struct crowd_inbox *inbox = given->inboxes.items[i];
        buffers +=
            is_within(inbox->depth, 1, MOST_CROWD_BUFFERS) ? (size_t)inbox->depth : SIZE_MAX / 2;
        if (buffers > MOST_CROWD_BUFFERS)
            return false;
    }
    for (size_t i = 0; i < given->slots.count; i++) {
        const struct crowd_slot *slot = given->slots.items[i];
        if (!is_within(slot->length, CROWD_HEADER, LARGEST_BUFFER) ||
            !is_within(slot->offset, CROWD_HEADER, LARGEST_BUFFER))
            return false;
    }
    return given->slots.count && buffers <= MOST_CROWD_BUFFERS &&
           given->inbound.count <= MOST_CROWD_LANES &&
           is_within(given->count, 1, MOST_CROWD_COUNT) &&
           is_within(given->threads, 1, MOST_CROWD_THREADS) &&
           is_within(given->batch, 1, PF_MAX_BATCH);
}

/* False unless the part lies in `memory`, and that in the party's buffers. */
static bool find_part(const struct span *memory, int64_t offset, int64_t length,
                      struct pf_segment *part)
{
    if (!read_own_range(memory, part) || offset + length > memory->length)
        return false;
    part->address = (uint8_t *)part->address + offset;
    part->offset += offset;
    part->length = (size_t)length;
    return true;
}

/* Takes the next shot, and prepares it as `model` says, over the whole of `memory`. If the slot
 * is split, the second segment starts in the middle of the slot's length. */
static struct pf_status prepare(struct shot **prepared, const struct pf_operation *model,
                                struct pf_segment memory, const struct crowd_slot *slot)
{
    bool split = slot && slot->split && (size_t)slot->length <= memory.length;
    struct shot *shot = *prepared = &crowd->shots[crowd->shot_count++];
    struct pf_operation *operation = &shot->operation;
    size_t first = split ? (size_t)slot->length / 2 : memory.length;
    *operation = *model;
    shot->bytes = memory.address;
    operation->segment_count = 1 + split;
    operation->segments[0] = operation->segments[1] = memory;
    operation->segments[0].length = first;
    operation->segments[1].address = shot->bytes + first;
    operation->segments[1].offset += (int64_t)first;
    operation->segments[1].length -= first;
    return crowd->calls->prepare(operation);
}

static bool describe_transfer(const struct crowd_lane *lane, const struct crowd_slot *slot,
                              struct pf_operation *model)
{
    static const enum pf_opcode opcodes[] = {PF_OP_SEND,  PF_OP_SEND, PF_OP_SEND,     PF_OP_WRITE,
                                             PF_OP_WRITE, PF_OP_READ, PF_OP_FETCH_ADD};
    static const struct pf_operation plain;
    bool known = read_operation(&(struct post_request){opcodes[slot->kind], lane->endpoint, "", "",
                                                       lane->peer, .remote = lane->remote,
                                                       .operand = 1, .options = &plain},
                                model);
    model->form = slot->form;
    model->inject = slot->form == PF_FORM_INJECT;
    model->signalled = !model->inject;
    model->level = slot->level;
    model->has_data = slot->kind == CROWD_SEND_DATA || slot->kind == CROWD_WRITE_DATA;
    model->data = model->has_data ? crowd_data(lane->number) : 0;
    model->tagged = slot->kind == CROWD_TAGGED;
    model->tag = (uint64_t)lane->number;
    /* The lane's word for atomics lies before its slots. */
    model->remote.address += slot->kind == CROWD_FETCH_ADD ? 0 : (uint64_t)slot->offset;
    model->remote.length = (uint64_t)slot->length;
    return known && (!model->inject || is_message_kind(slot->kind) || is_write_kind(slot->kind));
}

/* For the read or the receive that goes with a slot. */
static enum pf_form form_beside(const struct crowd_slot *slot)
{
    return slot->form == PF_FORM_INJECT ? PF_FORM_DEFAULT : slot->form;
}

static struct pf_status build_slot(struct lane *lane, size_t index)
{
    const struct crowd_slot *slot = crowd->given.slots.items[index];
    struct pf_operation model;
    struct pf_segment memory;
    if (!describe_transfer(lane->given, slot, &model) ||
        !find_part(lane->given->memory, slot->offset, slot->length, &memory))
        return unsound;
    struct pf_status status = prepare(&lane->shots[index], &model, memory, slot);
    struct shot *shot = lane->shots[index];
    shot->lane = lane;
    shot->slot = slot;
    if (status.code != PF_SUCCESS || model.opcode != PF_OP_WRITE)
        return status;
    model.opcode = PF_OP_READ;
    model.has_data = false;
    model.level = PF_LEVEL_DEFAULT;
    model.form = form_beside(slot);
    model.inject = false;
    model.signalled = true;
    status = prepare(&shot->echo, &model, memory, NULL);
    shot->echo->lane = lane;
    shot->echo->write = shot;
    return status;
}

/* NULL if the party may not have that much. */
static atomic_uchar *new_bits(void)
{
    size_t size = (size_t)crowd->given.count / 8 + 1;
    return spend(&party.allowance.buffers, size) ? arena_allocate(&party.arena, size) : NULL;
}

static struct pf_status build_lane(struct lane *lane, const struct crowd_lane *given)
{
    size_t count = crowd->given.slots.count;
    *lane = (struct lane){given, arena_allocate(&party.arena, count * sizeof(struct shot *)),
                          .fetched = new_bits()};
    struct pf_status status = lane->fetched ? done : over_allowance("buffers", 0);
    for (size_t i = 0; i < count && status.code == PF_SUCCESS; i++)
        status = build_slot(lane, i);
    return status;
}

/* What the lane's reads will fetch, and the word that it adds to. */
static struct pf_status build_source(struct source *source, const struct crowd_lane *given)
{
    struct pf_segment memory;
    *source = (struct source){given, new_bits()};
    if (!source->arrived || !is_within(given->number, 0, MOST_CROWD_LANES - 1) ||
        !find_part(given->memory, 0, CROWD_HEADER, &memory))
        return unsound;
    crowd->source_numbered[given->number] = source;
    memset(memory.address, 0, CROWD_HEADER);
    for (size_t i = 0; i < crowd->given.slots.count; i++) {
        const struct crowd_slot *slot = crowd->given.slots.items[i];
        if (slot->kind != CROWD_READ)
            continue;
        if (!find_part(given->memory, slot->offset, slot->length, &memory))
            return unsound;
        crowd_paint(memory.address, memory.length, given->number, (int64_t)i);
    }
    return done;
}

static int64_t receives_needed(const struct crowd_inbox *inbox)
{
    unsigned plain = 1U << CROWD_SEND | 1U << CROWD_SEND_DATA |
                     (crowd->given.data_takes_receive ? 1U << CROWD_WRITE_DATA : 0);
    if (inbox->tag.given)
        return crowd_count_of(1U << CROWD_TAGGED, crowd->given.count);
    int64_t lanes = 0;
    for (size_t i = 0; i < crowd->given.inbound.count; i++)
        lanes += same(crowd->sources[i].given->endpoint, inbox->endpoint);
    return lanes * crowd_count_of(plain, crowd->given.count);
}

/* Every message must fit every receive, or checking it would read past that. */
static bool holds_any_message(int64_t room)
{
    for (size_t i = 0; i < crowd->given.slots.count; i++) {
        const struct crowd_slot *slot = crowd->given.slots.items[i];
        if (is_message_kind(slot->kind) && slot->length > room)
            return false;
    }
    return room >= CROWD_HEADER;
}

static struct pf_status build_inbox(struct inbox *inbox, const struct crowd_inbox *given)
{
    const struct pf_operation options = {
        .tagged = given->tag.given,
        .tag = (uint64_t)given->tag.value,
        .directed = given->peer.given,
    };
    struct pf_operation model;
    bool known = read_operation(&(struct post_request){PF_OP_RECEIVE, given->endpoint, "", "",
                                                       given->peer, .options = &options},
                                &model);
    int64_t room = given->memory->length / given->depth;
    *inbox = (struct inbox){given, &crowd->shots[crowd->shot_count], receives_needed(given)};
    struct pf_status status = known && holds_any_message(room) ? done : unsound;
    for (int64_t i = 0; i < given->depth && status.code == PF_SUCCESS; i++) {
        struct pf_segment memory;
        struct shot *shot;
        if (!find_part(given->memory, i * room, room, &memory))
            return unsound;
        model.form = form_beside(crowd_slot_of(i));
        status = prepare(&shot, &model, memory, crowd_slot_of(i));
        shot->inbox = inbox;
    }
    return status;
}

static void *new_array(size_t count, size_t size)
{
    return arena_allocate(&party.arena, count * size);
}

static size_t shots_needed(const struct crowd_request *given)
{
    size_t count = 0;
    for (size_t i = 0; i < given->slots.count; i++) {
        enum crowd_kind kind = ((const struct crowd_slot *)given->slots.items[i])->kind;
        count += given->outbound.count * (is_write_kind(kind) ? 2 : 1);
    }
    for (size_t i = 0; i < given->inboxes.count; i++)
        count += (size_t)((const struct crowd_inbox *)given->inboxes.items[i])->depth;
    return count;
}

static struct pf_status build(const struct crowd_request *given)
{
    crowd->shots = new_array(shots_needed(given), sizeof(*crowd->shots));
    crowd->lanes = new_array(given->outbound.count, sizeof(*crowd->lanes));
    crowd->sources = new_array(given->inbound.count, sizeof(*crowd->sources));
    crowd->inboxes = new_array(given->inboxes.count, sizeof(*crowd->inboxes));
    crowd->queues = new_array(given->queues.count, sizeof(struct party_object *));

    struct pf_status status = done;
    for (size_t i = 0; i < given->outbound.count && status.code == PF_SUCCESS; i++)
        status = build_lane(&crowd->lanes[i], given->outbound.items[i]);
    for (size_t i = 0; i < given->inbound.count && status.code == PF_SUCCESS; i++)
        status = build_source(&crowd->sources[i], given->inbound.items[i]);
    for (size_t i = 0; i < given->inboxes.count && status.code == PF_SUCCESS; i++)
        status = build_inbox(&crowd->inboxes[i], given->inboxes.items[i]);
    for (size_t i = 0; i < given->queues.count && status.code == PF_SUCCESS; i++) {
        const char *name = ((const struct crowd_queue *)given->queues.items[i])->name;
        crowd->queues[i] = object_named(name);
        status = handle_named(name, PF_KIND_QUEUE) ? done : unsound;
    }
    return status;
}

static void stop_workers(void)
{
    crowd->ending = true;
    for (int64_t i = 0; i < crowd->worker_count; i++)
        pthread_join(crowd->workers[i].thread, NULL);
}

static struct pf_status start_workers(void)
{
    for (size_t i = 0; i < crowd->given.queues.count; i++)
        crowd->queues[i]->crowded = true;
    for (int64_t i = 0; i < crowd->given.threads; i++) {
        crowd->workers[i].index = i;
        int error = pthread_create(&crowd->workers[i].thread, NULL, crowd_work, &crowd->workers[i]);
        if (error) {
            stop_workers();
            return pf_harness_error("cannot start a thread: %s", strerror(error));
        }
        crowd->worker_count++;
    }
    return done;
}

static struct pf_status gather_crowd(const struct request *request)
{
    const struct pf_meter *calls = party.adapter->meter;
    if (party.adapter->version < 2 || !calls || !calls->gather)
        return missing_in_adapter("gather");
    if (crowd || !party.open || !is_sound(&request->crowd))
        return unsound;
    crowd = arena_allocate(&party.arena, sizeof(*crowd));
    crowd->given = request->crowd;
    crowd->calls = calls;
    crowd->deaf = true;
    pthread_rwlock_init(&crowd->gate, NULL);
    pthread_mutex_init(&crowd->lock, NULL);
    struct pf_status status = build(&crowd->given);
    if (status.code == PF_SUCCESS)
        status = start_workers();
    if (status.code != PF_SUCCESS)
        crowd = NULL;
    return status;
}

/* Whether each inbox has all the receives posted that it can have. */
static bool is_listening(void)
{
    for (size_t i = 0; i < crowd->given.inboxes.count && !crowd->deaf; i++) {
        const struct inbox *inbox = &crowd->inboxes[i];
        if (inbox->posted < inbox->total && inbox->posted - inbox->retired < inbox->given->depth)
            return false;
        if (inbox->shots[inbox->retired % inbox->given->depth].state == SHOT_LANDED)
            return false;
    }
    return true;
}

static void count_up(struct tally *tally, int64_t awaited)
{
    *tally = (struct tally){
        .started = crowd->started,
        .finished = crowd->finished,
        .arrived = crowd->arrived,
        .awaited = awaited,
        .loops = INT64_MAX,
        .nanoseconds = crowd->last_activity - crowd->began,
    };
    tally->done = tally->finished >= crowd->limit * (int64_t)crowd->given.outbound.count &&
                  tally->arrived >= awaited && is_listening();
    for (size_t i = 0; i < crowd->given.outbound.count; i++)
        tally->refused |= crowd->lanes[i].refused;
    for (int64_t i = 0; i < crowd->worker_count; i++) {
        int64_t loops = crowd->workers[i].loops;
        tally->loops = loops < tally->loops ? loops : tally->loops;
    }
}

static void list_departures(struct list *departures)
{
    pthread_mutex_lock(&crowd->lock);
    for (enum crowd_aspect aspect = 0; aspect < COUNT_OF(crowd->departures); aspect++) {
        if (!crowd->departures[aspect].count)
            continue;
        struct departure *departure = arena_allocate(&party.arena, sizeof(*departure));
        *departure = (struct departure){aspect, crowd->departures[aspect].count,
                                        crowd->departures[aspect].first,
                                        report_of(&crowd->departures[aspect].status)};
        list_append(&party.arena, departures, departure);
    }
    pthread_mutex_unlock(&crowd->lock);
}

/* What an unfinished crowd has left in its queues must not be taken for the case's own. */
static void disperse(bool is_over)
{
    for (size_t i = 0; is_over && i < crowd->given.queues.count; i++)
        crowd->queues[i]->crowded = false;
    crowd = NULL;
}

/* Waits, for as long as its patience lasts, until the party has done all up to the limit. */
static struct pf_status take_tally(const struct request *request)
{
    const unsigned announced =
        1U << CROWD_SEND | 1U << CROWD_SEND_DATA | 1U << CROWD_TAGGED | 1U << CROWD_WRITE_DATA;
    if (!crowd || !is_within(request->tally.limit, crowd->limit, crowd->given.count))
        return unsound;
    double start = monotonic_now();
    if (!crowd->limit)
        crowd->began = nanoseconds_now();
    crowd->deaf = request->tally.deaf;
    crowd->limit = request->tally.limit;
    int64_t awaited = crowd_count_of(announced, crowd->limit) * (int64_t)crowd->given.inbound.count;

    struct tally *tally = arena_allocate(&party.arena, sizeof(*tally));
    for (count_up(tally, awaited);
         !tally->done && !crowd->halted && monotonic_now() - start < request->patience;
         count_up(tally, awaited)) {
        struct timespec pause = to_timespec(back_off(monotonic_now() - start));
        nanosleep(&pause, NULL);
    }
    if (request->tally.last) {
        stop_workers();
        count_up(tally, awaited);
    }
    list_departures(&tally->departures);
    party.reply.tally = tally;
    if (request->tally.last)
        disperse(tally->done && crowd->limit == crowd->given.count);
    return done;
}

void crowd_stand_back(bool back)
{
    static int depth;
    static struct crowd *waiting;
    if (back && depth++ == 0 && crowd &&
        (!crowd->given.thread_safe || party.hooks || party.request.op == OP_PAUSE)) {
        waiting = crowd;
        waiting->gate_wanted = true;
        pthread_rwlock_wrlock(&waiting->gate);
    } else if (!back && --depth == 0 && waiting) {
        pthread_rwlock_unlock(&waiting->gate);
        waiting->gate_wanted = false;
        waiting = NULL;
    }
}

const struct request_type crowd_requests[] = {
    {OP_CROWD, gather_crowd}, {OP_TALLY, take_tally}, {0}};
