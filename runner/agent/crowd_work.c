/* The loop of a crowd's threads: post what may be posted, and take what has completed. */
#include <string.h>

#include "impls/faults/fault.h"
#include "runner/agent/crowd.h"
#include "runner/agent/interruptions.h"
#include "runner/agent/races.h"
#include "runner/agent/samples.h"
#include "util/clock.h"

/* Posts in a row, before the queues get their turn; and idle loops before a pause. */
enum { MOST_IN_A_ROW = 32, SPINS = 64 };

/*
 * A row of calls ends when the party waits for this thread. Each call of a busy implementation may
 * be slow, and a whole row would look like one that hangs.
 */
static bool may_go_on(int64_t so_far)
{
    return !so_far || (so_far < MOST_IN_A_ROW && !crowd->gate_wanted && !crowd->ending);
}

/* The shot is flying from before the call, since another thread may see it complete at once. */
static enum pf_code fire(struct shot *shot, const char *what)
{
    races_take_up(shot);
    shot->state = SHOT_FLYING;
    enum pf_code code = crowd->calls->fire(&shot->operation);
    if (code != PF_SUCCESS)
        shot->state = SHOT_READY;
    if (code != PF_SUCCESS && code != PF_AGAIN) {
        struct pf_status status = crowd->calls->failure();
        crowd_depart(CROWD_COMPLETE, &status, "posting %s failed",
                     what ? what : crowd_name_of(shot->lane->given->number, shot->number).text);
    }
    return code;
}

static void load(struct shot *shot, int64_t number)
{
    size_t length = (size_t)shot->slot->length;
    shot->number = number;
    if (shot->slot->kind == CROWD_READ || shot->slot->kind == CROWD_FETCH_ADD)
        memset(shot->bytes, 0xEE, length);
    else
        crowd_paint(shot->bytes, length, shot->lane->given->number, number);
}

static bool start_transfers(struct lane *lane)
{
    int64_t first = lane->started;
    while (lane->started < crowd->limit && may_go_on(lane->started - first)) {
        struct shot *shot = lane->shots[(size_t)lane->started % crowd->given.slots.count];
        enum shot_state state = shot->state;
        if (state == SHOT_FREE)
            load(shot, lane->started);
        else if (state != SHOT_READY)
            break;
        enum pf_code code = fire(shot, NULL);
        atomic_store_explicit(&lane->refused, code == PF_AGAIN, memory_order_relaxed);
        if (code != PF_SUCCESS)
            break;
        lane->started++;
        /* An inject call has no completion, and its source is free at once. */
        if (!shot->operation.signalled)
            crowd_take_outbound(shot);
    }
    crowd->started += lane->started - first;
    return lane->started > first;
}

static bool read_back(struct lane *lane)
{
    bool posted = false;
    for (size_t i = 0; lane->unread && i < crowd->given.slots.count; i++) {
        struct shot *write = lane->shots[i];
        if (write->state != SHOT_LANDED)
            continue;
        memset(write->bytes, 0xEE, (size_t)write->slot->length);
        write->state = SHOT_IN_HAND;
        if (fire(write->echo, "the reading back of a write") != PF_SUCCESS) {
            write->state = SHOT_LANDED;
            break;
        }
        lane->unread--;
        posted = true;
    }
    return posted;
}

/* Receives may complete in any order, but they were matched in the order of their posting. */
static bool tend_inbox(struct inbox *inbox)
{
    int64_t depth = inbox->given->depth;
    int64_t before = inbox->posted + inbox->retired;
    for (struct shot *oldest;
         (oldest = &inbox->shots[inbox->retired % depth])->state == SHOT_LANDED; inbox->retired++) {
        crowd_check_order(oldest);
        memset(oldest->bytes, 0, CROWD_HEADER);
        oldest->state = SHOT_FREE;
    }
    while (inbox->posted < inbox->total && inbox->posted - inbox->retired < depth && !crowd->deaf &&
           fire(&inbox->shots[inbox->posted % depth], "a receive") == PF_SUCCESS)
        inbox->posted++;
    return inbox->posted + inbox->retired != before;
}

static bool post_all(const struct worker *worker)
{
    bool posted = false;
    for (size_t i = 0; i < crowd->given.inboxes.count && !crowd->halted; i++) {
        if (crowd->inboxes[i].given->thread == worker->index)
            posted |= tend_inbox(&crowd->inboxes[i]);
    }
    for (size_t i = 0; i < crowd->given.outbound.count && !crowd->halted; i++) {
        if (crowd->lanes[i].given->thread != worker->index)
            continue;
        posted |= read_back(&crowd->lanes[i]);
        posted |= start_transfers(&crowd->lanes[i]);
    }
    return posted;
}

static bool take_all(const struct worker *worker)
{
    bool took = false;
    for (size_t i = 0; i < crowd->given.queues.count; i++) {
        const struct crowd_queue *given = crowd->given.queues.items[i];
        if (crowd->queues[i]->held || (given->thread.given && given->thread.value != worker->index))
            continue;
        struct pf_bare_completion completions[PF_MAX_BATCH];
        size_t taken = 0;
        for (size_t count = 1; count && may_go_on((int64_t)taken); taken += count) {
            count = crowd->calls->gather(crowd->queues[i]->handle, completions,
                                         (size_t)crowd->given.batch);
            for (size_t j = 0; j < count; j++)
                crowd_take(&completions[j]);
        }
        took |= taken > 0;
    }
    return took;
}

static bool work_once(struct worker *worker)
{
    if (crowd->gate_wanted)
        return false;
    /* Seeded faults and liberties are not thread safe. */
    (party.hooks ? pthread_rwlock_wrlock : pthread_rwlock_rdlock)(&crowd->gate);
    bool posted = post_all(worker);
    bool took = take_all(worker);
    pthread_rwlock_unlock(&crowd->gate);
    worker->loops++;
    return posted || took;
}

/* It sleeps rather than yields: on a busy machine, a yield gives away a whole time slice. */
void *crowd_work(void *worker)
{
    int64_t busy_at = nanoseconds_now();
    if (party.hooks && party.faults->adopt_thread)
        party.faults->adopt_thread();
    /* Under a seeded fault or a liberty the threads take turns, so they could not meet anyway. */
    if (crowd->given.interrupted && !party.hooks)
        interruptions_start();
    for (unsigned idle = 0; !crowd->ending;) {
        if (work_once(worker)) {
            idle = 0;
            interrupt_soon();
        } else if (idle++ == 0) {
            crowd->last_activity = busy_at = nanoseconds_now();
        } else if (idle > SPINS) {
            struct timespec pause =
                to_timespec(back_off((double)(nanoseconds_now() - busy_at) / 1e9));
            nanosleep(&pause, NULL);
        }
    }
    interruptions_stop();
    return NULL;
}
