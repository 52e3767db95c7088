/* Episodes with messages. */
#include <sys/param.h>

#include "runner/explore/author.h"

enum { TRIES = 3 };

static int back(const struct author *author, int lane)
{
    return opposite_lane(&author->plot->stage, lane);
}

/* A message of which only the lane, the length and the tag are chosen so far. */
struct envelope {
    int lane;
    int64_t length;
    bool tagged;
    uint64_t tag;
    struct {
        bool given;
        int64_t bytes;
    } room; /* of its receive */
};

static struct envelope pick_envelope(struct author *author, int lane)
{
    struct envelope envelope = {lane, pick_length(author)};
    envelope.tagged = may(author, F_TAG) && !may(author, F_POOL) &&
                      chance(&author->dice, may(author, F_MULTI) ? 30 : 80);
    envelope.tag = envelope.tagged ? ONE_OF(&author->dice, author->tags) : 0;
    return envelope;
}

static struct envelope envelope_of(const struct action *send)
{
    return (struct envelope){send->lane, local_length(send), send->tagged, send->tag};
}

/* Gives the sources one byte each, by which the message can be known after they have changed. */
static void stamp(struct author *author, const struct action *send)
{
    int byte = (int)between(&author->dice, 1, 199);
    for (int i = 0; i < send->local_count; i++)
        propose_fill(author, &send->local[i], byte);
}

static bool try_send(struct author *author, const struct envelope *envelope, bool stamped,
                     struct action *send)
{
    for (int tries = 0; tries < TRIES; tries++) {
        *send = (struct action){ACT_SEND, .lane = envelope->lane, .tagged = envelope->tagged,
                                .tag = envelope->tag};
        pick_manner(author, send, envelope->length);
        if (!pick_segments(author, send, envelope->length))
            continue;
        if (stamped || (may(author, F_MULTI) && !send->tagged && tries == 1)) {
            send->chained = false;
            stamp(author, send);
        }
        if (propose(author, send))
            return true;
    }
    return false;
}

static void post_message(struct author *author, const struct envelope *envelope)
{
    struct action send;
    try_send(author, envelope, false, &send);
}

static int64_t pick_receive_room(struct author *author, const struct envelope *envelope, int tries)
{
    struct dice *dice = &author->dice;
    int64_t length = envelope->length;
    if (envelope->room.given)
        return envelope->room.bytes;
    if (tries == TRIES - 1)
        return MAX(length, author->longest);
    switch (below(dice, 5)) {
    case 0:
    case 1:
        return length;
    case 2:
        return length + between(dice, 1, 64);
    default:
        return at_least(length, pick_length(author));
    }
}

static void aim_at(struct author *author, struct action *receive, const struct envelope *envelope)
{
    receive->lane = back(author, envelope->lane);
    receive->tagged = envelope->tagged;
    receive->directed = !may(author, F_POOL) && wants(author, F_DIRECTED);
    receive->tag = envelope->tag;
    if (envelope->tagged && wants(author, F_WILDCARD)) {
        receive->ignore = chance(&author->dice, 50)
                              ? envelope->tag ^ ONE_OF(&author->dice, author->tags)
                              : pick_value(author, author->declared->tag_bits - 1);
        receive->tag ^= receive->ignore & throw_bits(&author->dice);
    }
}

static bool post_receive_for(struct author *author, const struct envelope *envelope, int peek)
{
    for (int tries = 0; tries < TRIES; tries++) {
        struct action receive = {ACT_RECEIVE, .of = peek};
        aim_at(author, &receive, envelope);
        int64_t room = pick_receive_room(author, envelope, tries);
        pick_manner(author, &receive, room);
        if (pick_segments(author, &receive, room) && propose(author, &receive))
            return true;
    }
    return false;
}

void exchange_message(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    if (post_receive_for(author, &envelope, 0))
        post_message(author, &envelope);
}

void send_early(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    post_message(author, &envelope);
}

void post_spare_receive(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    post_receive_for(author, &envelope, 0);
}

static const struct action *pick_pending(struct author *author, enum pending which)
{
    struct list pending = model_pending(author->model, which);
    if (!pending.count)
        return NULL;
    return pending.items[chance(&author->dice, 50) ? 0 : below(&author->dice, (int)pending.count)];
}

void serve_waiting(struct author *author, int lane)
{
    const struct action *message = pick_pending(author, PENDING_MESSAGE);
    (void)lane;
    if (!message)
        return;
    struct envelope envelope = envelope_of(message);
    post_receive_for(author, &envelope, model_claimant(author->model, message));
}

void send_to_posted(struct author *author, int lane)
{
    const struct action *receive = pick_pending(author, PENDING_RECEIVE);
    (void)lane;
    if (!receive)
        return;
    struct envelope envelope = {back(author, receive->lane), pick_length(author), receive->tagged,
                                receive->tag};
    if (!may(author, F_TRUNCATION) || chance(&author->dice, 70))
        envelope.length = MIN(envelope.length, local_length(receive));
    post_message(author, &envelope);
}

/* What matters most is the message behind it. */
void send_too_long(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    struct envelope next = envelope;
    int64_t length = envelope.length;
    bool is_early = may(author, F_WAITING) && chance(&author->dice, 50);
    next.length = pick_length(author);
    envelope.room.given = length > 0;
    envelope.room.bytes = chance(&author->dice, 40)
                              ? length - between(&author->dice, 1, MIN(length, 8))
                              : pick_length(author) % MAX(length, 1);
    if (chance(&author->dice, 60))
        calm_down(author);
    if (is_early) {
        post_message(author, &envelope);
        post_message(author, &next);
        propose_plain(author, ACT_DRAIN, lane);
    }
    if (post_receive_for(author, &envelope, 0) && post_receive_for(author, &next, 0) && !is_early) {
        post_message(author, &envelope);
        post_message(author, &next);
    }
}

/* Several senders at once, and receives that would do for any of their messages. */
void converge(struct author *author, int lane)
{
    enum { MOST = 4 };
    const struct stage *stage = &author->plot->stage;
    struct envelope envelopes[MOST] = {pick_envelope(author, lane)};
    int64_t longest = envelopes[0].length;
    int count = 1;
    for (int other = 0; other < 4 * stage->link_count && count < MOST; other++) {
        int rival = other % (2 * stage->link_count);
        if (far_party(stage, rival) != far_party(stage, lane) || chance(&author->dice, 30))
            continue;
        envelopes[count] = envelopes[0];
        envelopes[count].lane = rival;
        envelopes[count].length = pick_length(author);
        longest = MAX(longest, envelopes[count].length);
        count++;
    }
    int early = may(author, F_WAITING) ? below(&author->dice, count + 1) : 0;
    calm_down(author);
    for (int i = 0; i < early; i++)
        post_message(author, &envelopes[i]);
    for (int i = 0; i < count; i++) {
        envelopes[i].room.given = true;
        envelopes[i].room.bytes = longest;
        post_receive_for(author, &envelopes[i], 0);
    }
    bool backwards = chance(&author->dice, 50);
    for (int i = early; i < count; i++)
        post_message(author, &envelopes[backwards ? count - 1 - (i - early) : i]);
}

void reuse_send_source(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    struct action send;
    if (!may(author, F_WAITING) || chance(&author->dice, 60))
        post_receive_for(author, &envelope, 0);
    if (!try_send(author, &envelope, true, &send))
        return;
    if (!send.copies)
        propose(author, &(struct action){ACT_AWAIT, .of = send.id});
    for (int i = 0; i < send.local_count; i++)
        propose_fill(author, &send.local[i], PATTERN);
}

/* Messages then show which receives are left, and in which order. */
void cancel_receive(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    int spares = below(&author->dice, 5);
    for (int i = 0; i < spares; i++)
        post_receive_for(author, &envelope, 0);
    const struct action *chosen =
        pick_pending(author, chance(&author->dice, 70) ? PENDING_RECEIVE : PENDING_ANY);
    if (chosen)
        propose(author, &(struct action){ACT_CANCEL, .of = chosen->id});
    for (int i = 1; i < spares; i++)
        post_message(author, &envelope);
}

void peek_around(struct author *author, int lane)
{
    struct envelope envelope = pick_envelope(author, lane);
    const struct action *message = pick_pending(author, PENDING_MESSAGE);
    if (message && chance(&author->dice, 70))
        envelope = envelope_of(message);
    else if (chance(&author->dice, 70))
        post_message(author, &envelope);
    struct action peek = {ACT_PEEK};
    aim_at(author, &peek, &envelope);
    peek.choice = wants(author, F_CLAIM)     ? PEEK_AND_CLAIM
                  : wants(author, F_DISCARD) ? PEEK_AND_DISCARD
                                             : PEEK_ONLY;
    if (peek.tagged && propose_plain(author, ACT_DRAIN, peek.lane))
        propose(author, &peek);
}

/* The sender stops with a long message half sent, and the receiver then does something about it. */
void catch_in_flight(struct author *author, int lane)
{
    enum action_kind stall = may(author, F_PAUSE) ? ACT_PAUSE : ACT_HOLD;
    struct envelope envelope = pick_envelope(author, lane);
    struct envelope next = envelope;
    envelope.length = author->longest - between(&author->dice, 0, 100);
    next.length = between(&author->dice, 1, 200);
    post_receive_for(author, &next, 0);
    post_message(author, &next);
    calm_down(author);
    if (!may(author, F_WAITING) || chance(&author->dice, 30))
        post_receive_for(author, &envelope, 0);
    propose_plain(author, stall, back(author, lane));
    post_message(author, &envelope);
    if (chance(&author->dice, 60))
        post_message(author, &next);
    propose_plain(author, stall, lane);
    propose_plain(author, ACT_GO_ON, back(author, lane));
    propose_plain(author, ACT_DRAIN, back(author, lane));
    if (wants(author, F_PEEK))
        peek_around(author, lane);
    for (int receives = below(&author->dice, 3); receives > 0; receives--)
        serve_waiting(author, lane);
    if (wants(author, F_CANCEL))
        cancel_receive(author, lane);
    propose_plain(author, ACT_GO_ON, lane);
}

/* The buffer is made for a few messages, some of which may come before it. */
void fill_multi_buffer(struct author *author, int lane)
{
    enum { MOST = 6, SLACK = 250 };
    struct envelope envelopes[MOST];
    struct action send;
    int count = (int)between(&author->dice, 1, MOST);
    int early = may(author, F_WAITING) ? below(&author->dice, count + 1) : 0;
    int64_t size = chance(&author->dice, 70) ? between(&author->dice, SLACK / 2, SLACK) : 4 * SLACK;
    for (int i = 0; i < count; i++) {
        envelopes[i] = (struct envelope){lane, pick_length(author)};
        size += envelopes[i].length;
    }
    struct action buffer = {ACT_RECEIVE, .lane = back(author, lane), .local_count = 1,
                            .multi = true};
    if (!pick_stretch(author, far_end(&author->plot->stage, lane), 0, false, size, buffer.local))
        return;
    for (int i = 0; i < early; i++)
        try_send(author, &envelopes[i], true, &send);
    if (early)
        propose_plain(author, ACT_DRAIN, lane);
    for (int i = propose(author, &buffer) ? early : count; i < count; i++)
        try_send(author, &envelopes[i], true, &send);
}

void release_crowd(struct author *author, int lane)
{
    enum { MOST_BYTES = 16 << 20, MOST_AT_ONCE = 2 << 20 };
    static const int windows[] = {1, 4, 16, 16, 50, 150};
    const feature_set mixable = FEATURE(F_SEND) | FEATURE(F_TAG) | FEATURE(F_WRITE) |
                                FEATURE(F_READ) | FEATURE(F_ADD) | FEATURE(F_DATA) |
                                FEATURE(F_VECTOR) | FEATURE(F_MESSAGE) | FEATURE(F_INJECT) |
                                FEATURE(F_DELIVERY);
    struct dice *dice = &author->dice;
    struct action action = {ACT_CROWD, .lane = lane, .crowd = {author->allowed & mixable}};
    struct crowd_shape *crowd = &action.crowd;
    int64_t longest = 8;
    action.local_count = (int)between(dice, 1, 3);
    for (int i = 0; i < action.local_count; i++) {
        int64_t length = pick_length(author);
        action.local[i].length = MAX(length, 8);
        longest = MAX(longest, length);
    }
    crowd->threads = wants(author, F_THREADS) ? (int)between(dice, 2, 4) : 1;
    int64_t window = ONE_OF(dice, windows);
    /* Threads need time to meet, and 16-bit counts wrap only in the longest. */
    int64_t count = chance(dice, 65) ? between(dice, 100, 3000) : between(dice, 3000, 70000);
    int64_t lanes = (int64_t)crowd->threads * author->plot->stage.link_count;
    crowd->window = (int)MAX(MIN(window, MOST_AT_ONCE / longest / lanes), 1);
    crowd->count = (int)MAX(MIN(count / lanes, MOST_BYTES / longest / lanes), 2);
    crowd->batch = chance(dice, 50) ? 1 : (int)between(dice, 2, 16);
    crowd->one_way = !may(author, F_CROSSING) || chance(dice, 30);
    crowd->deaf = may(author, F_WAITING) && chance(dice, 20);
    crowd->paused = may(author, F_PAUSE) && chance(dice, 30);
    calm_down(author);
    if (propose(author, &action))
        author->moved += MOST_BYTES / 2;
}
