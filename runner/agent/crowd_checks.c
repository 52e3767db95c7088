/* What a crowd's transfers carry, and the checks of each as it completes. */
#include <endian.h>
#include <inttypes.h>
#include <string.h>

#include "runner/agent/crowd.h"
#include "runner/agent/races.h"

enum { LANE_SHIFT = 32 };

void crowd_depart(enum crowd_aspect aspect, const struct pf_status *status, const char *format, ...)
{
    pthread_mutex_lock(&crowd->lock);
    if (crowd->departures[aspect].count++ == 0) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(crowd->departures[aspect].first, sizeof(crowd->departures[aspect].first), format,
                  arguments);
        va_end(arguments);
        crowd->departures[aspect].status = status ? *status : done;
    }
    pthread_mutex_unlock(&crowd->lock);
    if (aspect == CROWD_COMPLETE)
        crowd->halted = true;
}

const struct crowd_slot *crowd_slot_of(int64_t number)
{
    return crowd->given.slots.items[(size_t)number % crowd->given.slots.count];
}

struct crowd_name crowd_name_of(int64_t lane, int64_t number)
{
    const struct crowd_slot *slot = crowd_slot_of(number);
    struct crowd_name name;
    snprintf(name.text, sizeof(name.text),
             "%s %" PRId64 " of lane %" PRId64 ", of %" PRId64 " bytes",
             crowd_kind_words[slot->kind], number, lane, slot->length);
    return name;
}

/* The first word names the transfer. Each later one differs between transfers and positions. */
static uint64_t word_of(uint64_t name, size_t index)
{
    return htole64(index ? (name + index) * 0x9E3779B97F4A7C15U + index : name);
}

static uint64_t name_of(int64_t lane, int64_t number)
{
    return (uint64_t)(lane + 1) << LANE_SHIFT | (uint64_t)number;
}

void crowd_paint(uint8_t *bytes, size_t length, int64_t lane, int64_t number)
{
    uint64_t name = name_of(lane, number);
    size_t whole = length / sizeof(name);
    for (size_t i = 0; i < whole; i++)
        memcpy(bytes + i * sizeof(name), &(uint64_t){word_of(name, i)}, sizeof(name));
    memcpy(bytes + whole * sizeof(name), &(uint64_t){word_of(name, whole)}, length % sizeof(name));
}

/* The offset of the last word that is wrong, or -1. Late data would be missing at the end. */
static int64_t find_wrong_word(const uint8_t *bytes, size_t length, int64_t lane, int64_t number)
{
    uint64_t name = name_of(lane, number);
    size_t i = length / sizeof(name);
    if (memcmp(bytes + i * sizeof(name), &(uint64_t){word_of(name, i)}, length % sizeof(name)) != 0)
        return (int64_t)(i * sizeof(name));
    while (i-- > 0) {
        if (memcmp(bytes + i * sizeof(name), &(uint64_t){word_of(name, i)}, sizeof(name)) != 0)
            return (int64_t)(i * sizeof(name));
    }
    return -1;
}

/* `painted` is the number that the bytes were painted with. */
static void check_bytes(const uint8_t *bytes, int64_t lane, int64_t number, int64_t painted)
{
    int64_t wrong = find_wrong_word(bytes, (size_t)crowd_slot_of(number)->length, lane, painted);
    if (wrong >= 0)
        crowd_depart(CROWD_WHOLE, NULL, "%s, had wrong bytes at offset %" PRId64,
                     crowd_name_of(lane, number).text, wrong);
}

uint32_t crowd_data(int64_t lane)
{
    uint32_t low = (uint32_t)(lane + 1) & 0xFF;
    uint32_t high = (uint32_t)(lane + 1) >> 8 & 0xFF;
    return low << 24 | high << 16 | high << 8 | low;
}

/* Sets the bit, and says whether it was set already. */
static bool was_marked(atomic_uchar *bits, int64_t index)
{
    unsigned char bit = (unsigned char)(1U << index % 8);
    return atomic_fetch_or(&bits[index / 8], bit) & bit;
}

/* NULL unless a lane of that number, which is counted from 1, ends here. */
static struct source *source_called(uint64_t name)
{
    return name && name <= MOST_CROWD_LANES ? crowd->source_numbered[name - 1] : NULL;
}

static bool belongs_in(const struct shot *receive, const struct source *source, int64_t number)
{
    const struct crowd_inbox *inbox = receive->inbox->given;
    enum crowd_kind kind = crowd_slot_of(number)->kind;
    if (inbox->tag.given)
        return kind == CROWD_TAGGED && inbox->tag.value == source->given->number;
    return (kind == CROWD_SEND || kind == CROWD_SEND_DATA) &&
           same(inbox->endpoint, source->given->endpoint);
}

static void check_message(struct shot *receive, const struct pf_bare_completion *completion)
{
    uint64_t name;
    memcpy(&name, receive->bytes, sizeof(name));
    struct source *source = source_called(le64toh(name) >> LANE_SHIFT);
    int64_t number = (int64_t)(le64toh(name) & UINT32_MAX);
    if (!source || number >= crowd->given.count || !belongs_in(receive, source, number)) {
        crowd_depart(CROWD_WHOLE, NULL,
                     "a receive of %" PRIu64 " bytes held no message that was meant for it",
                     completion->length);
        return;
    }
    int64_t lane = source->given->number;
    const struct crowd_slot *slot = crowd_slot_of(number);
    bool has_data = slot->kind == CROWD_SEND_DATA;
    if (completion->length != (uint64_t)slot->length)
        crowd_depart(CROWD_WHOLE, NULL, "%s, completed with len %" PRIu64,
                     crowd_name_of(lane, number).text, completion->length);
    else if (completion->has_data != has_data || (has_data && completion->data != crowd_data(lane)))
        crowd_depart(CROWD_WHOLE, NULL, "%s, came with %s immediate data",
                     crowd_name_of(lane, number).text, completion->has_data ? "wrong" : "no");
    else
        check_bytes(receive->bytes, lane, number, number);
    if (was_marked(source->arrived, number)) {
        crowd_depart(CROWD_ONCE, NULL, "%s, arrived twice", crowd_name_of(lane, number).text);
        return;
    }
    receive->source = source;
    receive->number = number;
}

void crowd_check_order(const struct shot *receive)
{
    if (!receive->source)
        return;
    int64_t *latest = &receive->source->latest[receive->inbox->given->tag.given];
    if (receive->number < *latest)
        crowd_depart(CROWD_IN_ORDER, NULL, "%s, took a later receive than number %" PRId64,
                     crowd_name_of(receive->source->given->number, receive->number).text,
                     *latest - 1);
    else
        *latest = receive->number + 1;
}

static void check_notice(const struct pf_bare_completion *completion)
{
    uint64_t name = (completion->data & 0xFF) | (completion->data & 0xFF00);
    struct source *source = completion->has_data ? source_called(name) : NULL;
    if (!source || completion->data != crowd_data(source->given->number))
        crowd_depart(CROWD_WHOLE, NULL, "a write came with immediate data that nobody sent");
    else if (source->notices++ == crowd_count_of(1U << CROWD_WRITE_DATA, crowd->given.count))
        crowd_depart(CROWD_ONCE, NULL, "more writes with data arrived than lane %" PRId64 " made",
                     source->given->number);
}

/* The lane's word starts at zero, and only its own operations add to it. */
static void check_fetch(const struct shot *shot)
{
    uint64_t old;
    memcpy(&old, shot->bytes, sizeof(old));
    if (old >= (uint64_t)crowd->given.count || was_marked(shot->lane->fetched, (int64_t)old))
        crowd_depart(CROWD_WHOLE, NULL, "%s, returned %#" PRIx64 ", which was not its to return",
                     crowd_name_of(shot->lane->given->number, shot->number).text, old);
}

static void finish(struct shot *shot)
{
    shot->state = SHOT_FREE;
    crowd->finished++;
}

void crowd_take_outbound(struct shot *shot)
{
    int64_t lane = shot->lane->given->number;
    if (shot->echo) {
        shot->state = SHOT_LANDED;
        shot->lane->unread++;
    } else if (shot->write) {
        check_bytes(shot->bytes, lane, shot->write->number, shot->write->number);
        shot->state = SHOT_FREE;
        finish(shot->write);
    } else {
        if (shot->slot->kind == CROWD_READ)
            check_bytes(shot->bytes, lane, shot->number,
                        shot->number % (int64_t)crowd->given.slots.count);
        if (shot->slot->kind == CROWD_FETCH_ADD)
            check_fetch(shot);
        finish(shot);
    }
}

static struct shot *shot_at(const void *context)
{
    uintptr_t offset = (uintptr_t)context - (uintptr_t)crowd->shots;
    size_t index = offset / sizeof(struct shot);
    return index < crowd->shot_count && offset % sizeof(struct shot) == 0 ? &crowd->shots[index]
                                                                          : NULL;
}

static void take_failure(const struct shot *shot)
{
    struct pf_status status = crowd->calls->failure();
    const struct shot *transfer = shot && shot->write ? shot->write : shot;
    if (shot && shot->lane)
        crowd_depart(CROWD_COMPLETE, &status, "%s%s, failed", shot->write ? "reading back " : "",
                     crowd_name_of(shot->lane->given->number, transfer->number).text);
    else
        crowd_depart(CROWD_COMPLETE, &status, "%s failed", shot ? "a receive" : "a completion");
}

void crowd_take(const struct pf_bare_completion *completion)
{
    struct shot *shot = shot_at(completion->context);
    if (completion->failed) {
        take_failure(shot);
        return;
    }
    if (completion->remote_write && !crowd->given.data_takes_receive) {
        check_notice(completion);
        crowd->arrived++;
        return;
    }
    /* Of two threads that each get a completion for it, only one finds it flying. */
    enum shot_state flying = SHOT_FLYING;
    if (!shot || !atomic_compare_exchange_strong(&shot->state, &flying, SHOT_IN_HAND)) {
        crowd_depart(CROWD_ONCE, NULL, "a completion came for %s",
                     shot ? "an operation that was not outstanding" : "no operation of ours");
        return;
    }
    races_let_go(shot);
    if (shot->lane) {
        crowd_take_outbound(shot);
        return;
    }
    shot->source = NULL;
    if (completion->remote_write)
        check_notice(completion);
    else
        check_message(shot, completion);
    shot->state = SHOT_LANDED;
    crowd->arrived++;
}
