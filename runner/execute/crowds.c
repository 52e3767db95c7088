#include "runner/execute/crowds.h"

#include <string.h>

#include "runner/plan/crowd.h"
#include "util/clock.h"

enum {
    SLICES_IN_A_TIMEOUT = 20,
    /* A thread that has looked this often, and found nothing, has not merely lacked a processor. */
    TELLING_LOOPS = 100,
    MOST_TIMEOUTS = 24,
};

static void *keep(struct session *session, const void *value, size_t size)
{
    return memcpy(arena_allocate(session->arena, size), value, size);
}

static void add_queue(struct session *session, const struct crowd_plan *plan,
                      const struct object *endpoint, const struct object *queue,
                      struct list *queues)
{
    for (size_t i = 0; i < queues->count; i++) {
        if (((const struct crowd_queue *)queues->items[i])->name == queue->name)
            return;
    }
    struct crowd_queue given = {queue->name, thread_of(plan, endpoint)};
    list_append(session->arena, queues, keep(session, &given, sizeof(given)));
}

static void add_lane(struct session *session, const struct role *role, size_t number,
                     struct crowd_request *request)
{
    const struct planned_lane *lane = session->crowd.plan->lanes.items[number];
    if (lane->from->role == role) {
        struct crowd_lane near = {(int64_t)number,
                                  lane->from->name,
                                  span_of(session, &lane->source),
                                  lane->thread,
                                  peer_number(session, lane->from, lane->to),
                                  remote_of(session, &lane->target, false)};
        list_append(session->arena, &request->outbound, keep(session, &near, sizeof(near)));
    }
    if (lane->to->role == role) {
        struct crowd_lane far = {(int64_t)number, lane->to->name, span_of(session, &lane->target)};
        list_append(session->arena, &request->inbound, keep(session, &far, sizeof(far)));
    }
}

static void add_inbox(struct session *session, const struct planned_inbox *inbox,
                      struct list *inboxes)
{
    const struct crowd_plan *plan = session->crowd.plan;
    struct crowd_inbox given = {inbox->endpoint->name, span_of(session, &inbox->memory),
                                inbox->thread, inbox->depth, inbox->tag};
    if (plan->step->crowd.directed && inbox->tag.given) {
        const struct planned_lane *lane = plan->lanes.items[inbox->tag.value];
        given.peer = peer_number(session, lane->to, lane->from);
    }
    list_append(session->arena, inboxes, keep(session, &given, sizeof(given)));
}

static struct crowd_request share_of(struct session *session, const struct role *role)
{
    const struct crowd_plan *plan = session->crowd.plan;
    const struct crowd_step *asked = &plan->step->crowd;
    struct crowd_request request = {
        asked->count.value,
        asked->threads.value,
        asked->batch.value,
        asked->interrupted,
        side_declares(side_of(session->scenario, role), "data-consumes-receive"),
        plan->thread_safe,
        plan->slots,
    };
    for (size_t i = 0; i < plan->lanes.count; i++)
        add_lane(session, role, i, &request);
    for (size_t i = 0; i < plan->inboxes.count; i++) {
        const struct planned_inbox *inbox = plan->inboxes.items[i];
        if (inbox->endpoint->role == role)
            add_inbox(session, inbox, &request.inboxes);
    }
    int64_t endpoints = 0;
    for (size_t i = 0; i < plan->endpoints.count; i++) {
        const struct object *endpoint = plan->endpoints.items[i];
        if (endpoint->role != role)
            continue;
        add_queue(session, plan, endpoint, endpoint->transmit, &request.queues);
        add_queue(session, plan, endpoint, endpoint->receive, &request.queues);
        endpoints++;
    }
    if (asked->apart && endpoints < request.threads)
        request.threads = endpoints;
    return request;
}

/* Has each party go on for up to `seconds`, and say how far it is. NULL if the session stopped. */
static struct census *take_census(struct session *session, double seconds, bool last)
{
    struct ticket tickets[MOST_PARTIES] = {0};
    struct request request = {OP_TALLY, .patience = seconds, .tally = session->crowd.progress};
    struct census *census = arena_allocate(session->arena, sizeof(*census));
    request.tally.last = last;
    for (size_t i = 0; i < session->party_count; i++) {
        census->bereaved |= session->crowd.members[i] && session->parties[i].dismissed;
        census->cut_short |= session->crowd.members[i] && session->parties[i].paused;
        if (session->crowd.members[i] && !session->parties[i].dismissed &&
            !session->parties[i].paused)
            tickets[i] = session_send(session, session->parties[i].role, &request);
    }
    for (size_t i = 0; i < session->party_count; i++) {
        const struct reply *reply = tickets[i].party ? session_insist(session, tickets[i]) : NULL;
        census->tallies[i] = reply ? reply->tally : NULL;
    }
    return session->stopped ? NULL : census;
}

/* Whether each party is done up to the limit, or some operation has failed. */
static bool is_at_rest(const struct census *census)
{
    return census_is_done(census) || census_departure(census, CROWD_COMPLETE, NULL);
}

static int64_t progress_in(const struct census *census)
{
    struct tally sum = census_sum(census);
    return (int64_t)((uint64_t)sum.started + (uint64_t)sum.finished + (uint64_t)sum.arrived);
}

static bool all_have_looked(const struct census *before, const struct census *now)
{
    for (size_t i = 0; i < MOST_PARTIES; i++) {
        if (before->tallies[i] && now->tallies[i] &&
            now->tallies[i]->loops - TELLING_LOOPS < before->tallies[i]->loops)
            return false;
    }
    return true;
}

/*
 * Follows the crowd until it is at rest, or has stood still for `patience` seconds. Meanwhile the
 * case keeps its place among those that run at once, since its threads do work.
 */
static struct census *follow(struct session *session, double patience)
{
    double slice = patience / SLICES_IN_A_TIMEOUT;
    void (*stalled)(void *) = session->settings.stalled;
    session->settings.stalled = NULL;
    struct census *moved = take_census(session, slice, false);
    struct census *now = moved;
    for (double moved_at = monotonic_now(); now && !is_at_rest(now);) {
        double still = monotonic_now() - moved_at;
        now->too_slow = monotonic_now() > session->crowd.deadline;
        if (now->too_slow || still > (all_have_looked(moved, now) ? 1 : 3) * patience)
            break;
        if (stalled && still > session->settings.timeout / 4) {
            stalled(session->settings.context);
            stalled = NULL;
        }
        now = take_census(session, slice, false);
        if (now && progress_in(now) != progress_in(moved)) {
            moved = now;
            moved_at = monotonic_now();
        }
    }
    session->settings.stalled = stalled;
    return now;
}

static void allow_next_round(struct session *session)
{
    const struct crowd_plan *plan = session->crowd.plan;
    int64_t *limit = &session->crowd.progress.limit;
    int64_t count = plan->step->crowd.count.value;
    *limit = *limit + plan->round < count ? *limit + plan->round : count;
}

void start_crowd(struct session *session, const struct crowd_plan *plan)
{
    for (size_t i = 0; i < plan->regions.count; i++) {
        const struct object *region = plan->regions.items[i];
        struct request request = create_request(session, region);
        observe_creation(session, region, session_call(session, region->role, &request));
    }
    session->crowd = (struct running_crowd){plan, .progress.deaf = plan->step->crowd.deaf};
    session->crowd.deadline = monotonic_now() + MOST_TIMEOUTS * session->settings.timeout;
    for (size_t i = 0; i < session->party_count && !session->stopped; i++) {
        const struct role *role = session->parties[i].role;
        struct request request = {OP_CROWD, .crowd = share_of(session, role)};
        if (request.crowd.queues.count)
            session->crowd.members[i] = session_demand(session, role, &request) != NULL;
    }
    /* Where a message needs its receive, none may start before all have posted theirs. */
    if (plan->has_rounds)
        follow(session, session->settings.timeout);
    allow_next_round(session);
    take_census(session, 0, false);
}

const struct census *await_standstill(struct session *session)
{
    double patience = session->settings.timeout / 100;
    const struct census *census = follow(session, patience);
    /* A first post may be refused only until its connection stands. */
    while (census && !census_sum(census).started && patience < session->settings.timeout) {
        census = follow(session, patience);
        patience *= 4;
    }
    return census;
}

void finish_crowd(struct session *session)
{
    const struct step *step = session->crowd.plan->step;
    session->crowd.progress.deaf = false;
    const struct census *census = take_census(session, 0, false);
    double patience = session->settings.timeout / (census && census->bereaved ? 100 : 1);
    while ((census = follow(session, patience)) && census_is_done(census) &&
           session->crowd.progress.limit < step->crowd.count.value)
        allow_next_round(session);

    struct census *last = take_census(session, 0, true);
    if (last && census) {
        last->too_slow = census->too_slow;
        session->crowd.overran = last->too_slow && !census_is_done(last);
        last->cut_short = session->crowd.progress.limit < step->crowd.count.value;
        session->record.circumstances.overdue |= !is_at_rest(last) && !last->bereaved;
        session->record.circumstances.disrupted |= !census_is_done(last);
    }
    if (last)
        session->crowd.plan = NULL;
    struct operation *operation = operation_of(&session->record, step->label);
    operation->census = last;
    session_observe(session,
                    (struct observation){SAW_CROWD_END, step->role, .operation = operation});
}

void abandon_crowd(struct session *session)
{
    if (session->crowd.plan)
        take_census(session, 0, true);
    session->crowd.plan = NULL;
}
