/* The features of a scenario, and the episodes that it is strung together from. */
#include "runner/explore/generate.h"

#include <sys/param.h>

#include "runner/explore/author.h"

enum { MOST_MOVED = 24 << 20, TRIES_PER_ACTION = 3, MOST_MISSES = 4, WORTH_TRIMMING = 64 << 10 };

/* How often a feature is on, as a percentage: of all scenarios, or of the scenario's density. */
static const struct {
    int always;
    int of_density;
} odds[FEATURE_COUNT] = {
    [F_SEND] = {80},         [F_RECEIVE] = {100},     [F_WRITE] = {45},
    [F_READ] = {35},         [F_ADD] = {15},          [F_SWAP] = {10},
    [F_CROWD] = {20},        [F_TAG] = {55},          [F_WILDCARD] = {50},
    [F_DIRECTED] = {45},     [F_MULTI] = {22},        [F_DATA] = {50},
    [F_DELIVERY] = {40},     [F_SILENT] = {22},       [F_SEGMENTS] = {40},
    [F_HOLLOW] = {0, 40},    [F_THREADS] = {50},      [F_WAITING] = {70},
    [F_TRUNCATION] = {18},   [F_RACE] = {85},         [F_REUSE] = {25},
    [F_PIPELINE] = {92},     [F_BURST] = {90},        [F_LONG] = {100},
    [F_CROSSING] = {65},     [F_CANCEL] = {22},       [F_PEEK] = {20},
    [F_CLAIM] = {20},        [F_DISCARD] = {15},      [F_FREE] = {25},
    [F_REGISTER] = {0, 30},  [F_REMAP] = {0, 30},     [F_WINDOW] = {30},
    [F_RENEW] = {0, 25},     [F_CLOSE] = {0, 35},     [F_KILL] = {0, 25},
    [F_ORDER] = {25},        [F_DEAD_KEY] = {0, 50},  [F_WRONG_KEY] = {0, 25},
    [F_BUSY] = {0, 20},      [F_PEERS] = {25},        [F_ENDPOINTS] = {0, 60},
    [F_ONESELF] = {0, 25},   [F_ZONES] = {0, 30},     [F_REGIONS] = {0, 6},
    [F_DEPTH] = {0, 60},     [F_SELECTIVE] = {0, 10}, [F_POOL] = {0, 30},
    [F_VIRTUAL] = {0, 60},   [F_OFFSET] = {0, 60},    [F_COUNTERS] = {0, 60},
    [F_STRANGERS] = {0, 35}, [F_PROGRESS] = {0, 35},  [F_WATCH] = {0, 40},
};

static const feature_set transfers =
    FEATURE(F_SEND) | FEATURE(F_WRITE) | FEATURE(F_READ) | FEATURE(F_ADD) | FEATURE(F_SWAP);

static feature_set choose_features(struct dice *dice, feature_set offered)
{
    static const int densities[] = {15, 30, 30, 50, 75};
    static const int64_t lengths[] = {1,        65,        65,        65,        3 << 10,
                                      3 << 10,  3 << 10,   3 << 10,   17 << 10,  17 << 10,
                                      17 << 10, 129 << 10, 129 << 10, 129 << 10, 2 << 20};
    static const enum feature companions[][2] = {
        {F_SILENT, F_SELECTIVE}, {F_FREE, F_REGISTER},   {F_DEAD_KEY, F_FREE},  {F_CLAIM, F_PEEK},
        {F_DISCARD, F_PEEK},     {F_HOLLOW, F_SEGMENTS}, {F_REMAP, F_REGISTER},
    };
    int density = ONE_OF(dice, densities);
    feature_set features = 0;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        int percent = odds[i].always
                          ? odds[i].always
                          : density * (odds[i].of_density ? odds[i].of_density : 100) / 100;
        features |= chance(dice, percent) ? FEATURE(i) : 0;
    }
    features &= ~features_of_length(INT64_MAX);
    if ((features & FEATURE(F_CROWD)) && chance(dice, 80))
        features &= ~(HINDRANCES_TO_CROWDS | FEATURE(F_SILENT));
    for (size_t i = 0; i < COUNT_OF(companions); i++)
        features |= features & FEATURE(companions[i][0]) ? FEATURE(companions[i][1]) : 0;
    features |= features_of_length(ONE_OF(dice, lengths));
    features &= offered;
    return features & transfers ? features : features | FEATURE(F_SEND);
}

/* The rarer a feature, the less is lost by doing without it. */
static feature_set steer(struct dice *dice, feature_set features, const struct avoidance *avoidance)
{
    feature_set telling = telling_features(avoidance->features);
    if (!includes(features, avoidance->features) || !below(dice, avoidance->rarity))
        return features;
    int dropped = NOTHING;
    for (int i = 0, weights = 0; i < FEATURE_COUNT; i++) {
        int weight = !(telling & FEATURE(i))                            ? 0
                     : odds[i].always >= 50 || (transfers & FEATURE(i)) ? 1
                                                                        : 4;
        weights += weight;
        dropped = weight && below(dice, weights) < weight ? i : dropped;
    }
    return dropped == NOTHING ? features : features & ~FEATURE(dropped);
}

bool propose(struct author *author, struct action *action)
{
    action->id = (int)author->plot->count + 1;
    if (!model_take(author->model, action))
        return false;
    plot_append(author->plot, action);
    author->moved += action->kind == ACT_RECEIVE ? 0 : local_length(action);
    return true;
}

bool propose_plain(struct author *author, enum action_kind kind, int lane)
{
    return propose(author, &(struct action){kind, .lane = lane});
}

bool propose_on(struct author *author, enum action_kind kind, int region, int choice)
{
    return propose(author, &(struct action){kind, .choice = choice, .remote = {{region}}});
}

bool propose_fill(struct author *author, const struct stretch *stretch, int byte)
{
    return propose(author, &(struct action){ACT_FILL, .choice = byte, .remote = {*stretch}});
}

static void let_all_go_on(struct author *author)
{
    for (int lane = 0; lane < 2 * author->plot->stage.link_count; lane++)
        propose_plain(author, ACT_GO_ON, lane);
}

void calm_down(struct author *author)
{
    let_all_go_on(author);
    for (int misses = 0; misses < MOST_MISSES;) {
        size_t before = author->plot->count;
        serve_waiting(author, 0);
        misses += author->plot->count == before;
    }
    propose_plain(author, ACT_COLLECT, 0);
}

static void await_one(struct author *author, int lane)
{
    struct list pending = model_pending(author->model, PENDING_ANY);
    if (!pending.count)
        return;
    const struct action *chosen =
        pending.items[chance(&author->dice, 50) ? 0 : below(&author->dice, (int)pending.count)];
    propose(author, &(struct action){ACT_AWAIT, .lane = lane, .of = chosen->id});
}

static void collect(struct author *author, int lane)
{
    (void)lane;
    calm_down(author);
}

static void let_arrive(struct author *author, int lane)
{
    propose_plain(author, ACT_DRAIN, lane);
}

/* Now and then another party is stopped first, so that the two take turns. */
static void stall(struct author *author, int lane)
{
    int stalled = chance(&author->dice, 50) ? lane : opposite_lane(&author->plot->stage, lane);
    bool pauses = may(author, F_PAUSE) && (!may(author, F_HOLD) || chance(&author->dice, 50));
    int queues = chance(&author->dice, 60)
                     ? HOLD_ALL
                     : (int)between(&author->dice, HOLD_TRANSMITS, HOLD_RECEIVES);
    propose(author,
            &(struct action){pauses ? ACT_PAUSE : ACT_HOLD, .lane = stalled, .choice = queues});
    if (chance(&author->dice, 70) &&
        propose_plain(author, ACT_GO_ON, opposite_lane(&author->plot->stage, stalled)))
        propose_plain(author, ACT_DRAIN, opposite_lane(&author->plot->stage, stalled));
}

static void go_on(struct author *author, int lane)
{
    if (propose_plain(author, ACT_GO_ON, lane) ||
        propose_plain(author, ACT_GO_ON, opposite_lane(&author->plot->stage, lane)))
        let_arrive(author, lane);
}

static void insert_peer(struct author *author, int lane)
{
    if (!propose_plain(author, ACT_INSERT, lane))
        propose_plain(author, ACT_INSERT, opposite_lane(&author->plot->stage, lane));
}

static void renew_peer(struct author *author, int lane)
{
    calm_down(author);
    propose_plain(author, ACT_RENEW, lane);
}

static void leave(struct author *author, int lane)
{
    int leaving = chance(&author->dice, 50) ? lane : opposite_lane(&author->plot->stage, lane);
    bool killed = may(author, F_KILL) && (!may(author, F_CLOSE) || chance(&author->dice, 50));
    if (propose_plain(author, killed ? ACT_KILL : ACT_CLOSE, leaving)) {
        let_all_go_on(author);
        let_arrive(author, opposite_lane(&author->plot->stage, leaving));
    }
}

static void free_zone(struct author *author, int lane)
{
    propose_plain(author, ACT_FREE_ZONE, lane);
}

/* Each needs all of its features, and one of `either` if that has any. */
static const struct episode_row {
    episode *play;
    int weight;
    feature_set needs;
    feature_set either;
    bool is_final; /* for its link */
} episodes[] = {
    {exchange_message, 30, FEATURE(F_SEND)},
    {send_early, 25, FEATURE(F_SEND) | FEATURE(F_WAITING)},
    {serve_waiting, 15, FEATURE(F_SEND) | FEATURE(F_WAITING)},
    {post_spare_receive, 8, FEATURE(F_SEND)},
    {send_to_posted, 8, FEATURE(F_SEND)},
    {send_too_long, 10, FEATURE(F_SEND) | FEATURE(F_TRUNCATION)},
    {converge, 20, FEATURE(F_SEND),
     FEATURE(F_PEERS) | FEATURE(F_ENDPOINTS) | FEATURE(F_ONESELF) | FEATURE(F_POOL)},
    {catch_in_flight, 20, FEATURE(F_SEND) | FEATURE(F_OVER_16K),
     FEATURE(F_HOLD) | FEATURE(F_PAUSE)},
    {reuse_send_source, 8, FEATURE(F_SEND) | FEATURE(F_REUSE)},
    {cancel_receive, 10, FEATURE(F_SEND) | FEATURE(F_CANCEL)},
    {peek_around, 20, FEATURE(F_SEND) | FEATURE(F_TAG) | FEATURE(F_PEEK)},
    {fill_multi_buffer, 15, FEATURE(F_SEND) | FEATURE(F_MULTI)},
    {write_bytes, 30, FEATURE(F_WRITE)},
    {reuse_write_source, 6, FEATURE(F_WRITE) | FEATURE(F_REUSE)},
    {read_bytes, 30, FEATURE(F_READ)},
    {update_word, 25, 0, FEATURE(F_ADD) | FEATURE(F_SWAP)},
    {touch_same_bytes, 20, FEATURE(F_OVERLAP), FEATURE(F_WRITE) | FEATURE(F_READ)},
    {relay_behind_fence, 10, FEATURE(F_OVERLAP) | FEATURE(F_FENCE) | FEATURE(F_READ)},
    {change_regions, 12, 0, FEATURE(F_FREE) | FEATURE(F_REGISTER)},
    {cycle_region, 5, FEATURE(F_FREE) | FEATURE(F_REGISTER)},
    {move_window, 12, FEATURE(F_WINDOW)},
    {release_crowd, 6, FEATURE(F_CROWD)},
    {await_one, 12},
    {collect, 6},
    {let_arrive, 6, 0, FEATURE(F_WAITING) | FEATURE(F_HOLD) | FEATURE(F_PAUSE)},
    {stall, 10, 0, FEATURE(F_HOLD) | FEATURE(F_PAUSE)},
    {go_on, 8, 0, FEATURE(F_HOLD) | FEATURE(F_PAUSE)},
    {insert_peer, 10, FEATURE(F_STRANGERS)},
    {renew_peer, 5, FEATURE(F_RENEW)},
    {free_zone, 3, FEATURE(F_BUSY)},
    {leave, 3, 0, FEATURE(F_CLOSE) | FEATURE(F_KILL), true},
    {try_forbidden, 3, 0,
     FEATURE(F_DEAD_KEY) | FEATURE(F_WRONG_KEY) | FEATURE(F_NO_RIGHT) | FEATURE(F_BOUNDS) |
         FEATURE(F_FOREIGN) | FEATURE(F_LOCAL_KEY),
     true},
};

static bool is_possible(const struct author *author, const struct episode_row *row)
{
    return includes(author->allowed, row->needs) &&
           (!row->either || (author->allowed & row->either));
}

static const struct episode_row *pick_episode(struct author *author, const int *weights, int total)
{
    const struct episode_row *row = episodes;
    for (int left = below(&author->dice, total); left >= weights[row - episodes]; row++)
        left -= weights[row - episodes];
    return row;
}

/* An episode may come many times in a row, since counts wrap and queues fill only then. */
static void string_episodes(struct author *author, size_t length)
{
    static const int emphases[] = {0, 1, 2, 2, 8};
    int weights[COUNT_OF(episodes)];
    int total = 0;
    bool has_links_to_spare = author->plot->stage.link_count > 1;
    for (size_t i = 0; i < COUNT_OF(episodes); i++) {
        int emphasis = ONE_OF(&author->dice, emphases);
        bool is_on =
            is_possible(author, &episodes[i]) && (has_links_to_spare || !episodes[i].is_final);
        total += weights[i] = !is_on ? 0 : emphasis ? episodes[i].weight * emphasis : 1;
    }
    const struct plot *plot = author->plot;
    for (size_t tries = 0;
         plot->count < length && tries < TRIES_PER_ACTION * length && author->moved < MOST_MOVED;) {
        const struct episode_row *row = pick_episode(author, weights, total);
        int lane = pick_lane(author);
        int64_t repeats = chance(&author->dice, length > 200 ? 30 : 10)
                              ? between(&author->dice, 2, (int64_t)length)
                              : 1;
        for (; repeats > 0 && plot->count < length && author->moved < MOST_MOVED;
             repeats--, tries++) {
            size_t before = plot->count;
            row->play(author, lane);
            if (plot->count == before && chance(&author->dice, repeats > 1 ? 50 : 15))
                calm_down(author);
        }
    }
}

static void ask_about_history(struct author *author)
{
    const struct stage *stage = &author->plot->stage;
    for (int lane = 0; lane < 2 * stage->link_count; lane++) {
        propose(author, &(struct action){ACT_ORDER, .lane = lane});
        propose(author, &(struct action){ACT_ORDER, .lane = lane, .choice = true});
        propose_plain(author, ACT_COUNT, lane);
    }
}

static void end_plot(struct author *author)
{
    const struct stage *stage = &author->plot->stage;
    if ((may(author, F_CLOSE) || may(author, F_KILL)) && chance(&author->dice, 60))
        leave(author, pick_lane(author));
    if (chance(&author->dice, 92))
        calm_down(author);
    ask_about_history(author);
    if (is_possible(author, &episodes[COUNT_OF(episodes) - 1]) && chance(&author->dice, 70))
        try_forbidden(author, pick_lane(author));
    let_all_go_on(author);
    for (int i = 0; i < stage->region_count; i++)
        propose_on(author, ACT_INSPECT, i, 0);
}

static size_t pick_plot_length(struct author *author)
{
    int kind = below(&author->dice, 100);
    if (kind < 60 || may(author, F_OVER_1M))
        return (size_t)between(&author->dice, 4, 30);
    if (kind < 88 || may(author, F_OVER_128K))
        return (size_t)between(&author->dice, 30, 120);
    return (size_t)(kind < 96 ? between(&author->dice, 120, 400)
                              : between(&author->dice, 600, 900));
}

static bool draft_plot(const struct order_form *order, struct dice *dice, struct plot *plot)
{
    struct author author = {*dice, order->declared, .plot = plot};
    throw_bits(dice);
    author.dice.state = throw_bits(&author.dice);
    *plot = (struct plot){0};
    author.allowed = choose_features(&author.dice, features_offered(order->declared));
    for (size_t i = 0; i < order->avoid_count; i++)
        author.allowed = steer(&author.dice, author.allowed, &order->avoid[i]);
    choose_favourites(&author);
    make_stage(&author);
    author.model = model_open(order->declared, &plot->stage, author.allowed);
    if (!author.model)
        return false;
    author.main_lane = below(&author.dice, 2 * plot->stage.link_count);
    if (may(&author, F_CROWD) && chance(&author.dice, 70))
        release_crowd(&author, author.main_lane);
    string_episodes(&author, pick_plot_length(&author));
    end_plot(&author);
    plot_trim(plot, MAX(2 * author.longest, WORTH_TRIMMING),
              chance(&author.dice, 50) ? 0 : author.declared->page);
    bool has_content =
        model_features(author.model) & (transfers | FEATURE(F_FREE) | FEATURE(F_CROWD));
    model_close(author.model);
    return has_content;
}

bool generate(const struct order_form *order, struct plot *plot)
{
    enum { MOST_DRAFTS = 20 };
    struct dice dice = dice_for(order->seed, order->number);
    for (int drafts = 0; drafts < MOST_DRAFTS; drafts++) {
        if (draft_plot(order, &dice, plot))
            return true;
        plot_release(plot);
    }
    return false;
}
