/* Liberties in when a call succeeds, and in when and in which order its outcome shows. */
#include "impls/faults/common/liberties.h"
#include "impls/faults/ofi/liberties/promises.h"

/* ---- Try again ---- */

static bool short_of_room = true, refused;

/* Each post is refused until the caller has polled a queue, as the page advises it to. */
static fault_status refuse_first(struct fault_post *post, bool fits)
{
    if (!fits)
        return real_post(post);
    if (short_of_room) {
        refused = true;
        return -FI_EAGAIN;
    }
    short_of_room = true;
    return real_post(post);
}

static void find_room(struct fault_object *queue)
{
    (void)queue;
    short_of_room = short_of_room && !refused;
    refused = false;
}

static fault_status refuse_transmit(struct fault_post *post)
{
    return refuse_first(post, post->opcode != PF_OP_RECEIVE && is_polled_for(post->endpoint));
}

static fault_status refuse_receive(struct fault_post *post)
{
    return refuse_first(post, post->opcode == PF_OP_RECEIVE && is_polled_for(post->endpoint));
}

/* ---- Late ---- */

static ssize_t read_seldom(struct fid_cq *cq, void *buffer, size_t count)
{
    struct fault_object *queue = object_of(cq);

    if (!queue->ofi->awaitable && is_resting(queue))
        return -FI_EAGAIN;

    ssize_t got = next(cq)->cq.read(cq, buffer, count);

    if (got == -FI_EAGAIN)
        start_rest(queue);
    return got;
}

/* fi_cm(3): what a shutdown cancels is there when it returns. */
static int shut_down_promptly(struct fid_ep *ep, uint64_t flags)
{
    end_rests();
    return next(ep)->cm.shutdown(ep, flags);
}

static fault_status wait_for_delivery(struct fault_post *post)
{
    if (post->opcode == PF_OP_WRITE && !post->ofi.atomic && post->signalled &&
        post->level < PF_LEVEL_DELIVERY)
        post->level = PF_LEVEL_DELIVERY;
    return real_post(post);
}

static ssize_t read_one(struct fid_cq *cq, void *buffer, size_t count)
{
    return next(cq)->cq.read(cq, buffer, count ? 1 : 0);
}

/* The value that the last counter to be changed shows until then. */
static struct {
    struct fid_cntr *counter;
    uint64_t value;
    double until;
} stale;

static uint64_t read_stale(struct fid_cntr *counter)
{
    uint64_t value = next(counter)->cntr.read(counter);

    return counter == stale.counter && seconds() < stale.until ? stale.value : value;
}

static void go_stale(struct fid_cntr *counter)
{
    stale.value = read_stale(counter);
    stale.counter = counter;
    stale.until = seconds() + 0.01;
}

static int add_late(struct fid_cntr *counter, uint64_t value)
{
    go_stale(counter);
    return next(counter)->cntr.add(counter, value);
}

static int set_late(struct fid_cntr *counter, uint64_t value)
{
    go_stale(counter);
    return next(counter)->cntr.set(counter, value);
}

/* What a wait has seen, a read must show. */
static int wait_and_catch_up(struct fid_cntr *counter, uint64_t threshold, int timeout)
{
    int result = next(counter)->cntr.wait(counter, threshold, timeout);

    stale.counter = NULL;
    return result;
}

/* ---- Out of order ---- */

static struct fault_completion overtaken; /* none if it has no queue */
static double overtaken_until;

static void deliver_overtaken(void)
{
    deliver(&overtaken);
    overtaken.queue = NULL;
}

static void deliver_when_due(struct fault_object *queue)
{
    (void)queue;
    if (seconds() > overtaken_until)
        deliver_overtaken();
}

static int deliver_and_shut_down(struct fid_ep *ep, uint64_t flags)
{
    deliver_overtaken();
    return next(ep)->cm.shutdown(ep, flags);
}

/* A fence orders completions, and a multi-receive buffer's release is its last entry. */
static bool is_loose(const struct fault_completion *completion, bool receives)
{
    const struct fault_post *post = completion->post;

    return post && completion->status == PF_SUCCESS && is_polled_for(post->endpoint) &&
           (post->opcode == PF_OP_RECEIVE) == receives &&
           !(post->flags & (FI_FENCE | FI_MULTI_RECV));
}

static void swap_pairs(struct fault_completion *completion, bool receives)
{
    bool loose = is_loose(completion, receives);

    if (loose && !overtaken.queue) {
        overtaken = *completion;
        overtaken_until = seconds() + 0.002;
        return;
    }
    if (!loose)
        deliver_overtaken();
    deliver(completion);
    deliver_overtaken();
}

static void swap_transmits(struct fault_completion *completion)
{
    swap_pairs(completion, false);
}

static void swap_receives(struct fault_completion *completion)
{
    swap_pairs(completion, true);
}

#define SWAPS(hook)                                                                                \
    HOOKS(.completion = (hook), .polled = deliver_when_due,                                        \
          .ofi_info = promise_only_what_is_asked, OFI_CALLS(.cm.shutdown = deliver_and_shut_down))

const struct pf_liberty timing_liberties[] = {
    {"transmits-try-again", "fi_msg(3), ERRORS",
     "Every transmit gives -FI_EAGAIN until a queue has been polled.",
     HOOKS(.post = refuse_transmit, .polled = find_room)},
    {"receives-try-again", "fi_msg(3), ERRORS",
     "Every receive gives -FI_EAGAIN until a queue has been polled.",
     HOOKS(.post = refuse_receive, .polled = find_room)},
    {"completes-late", "fi_cq(3), COMPLETION EVENT SEMANTICS",
     "A queue that was found empty shows nothing new for a moment.",
     HOOKS(OFI_CALLS(.cq.read = read_seldom, .cm.shutdown = shut_down_promptly))},
    {"writes-complete-on-delivery", "fi_cq(3), COMPLETION EVENT SEMANTICS",
     "A write completes only once it is delivered, though a lower level was asked for.",
     HOOKS(.post = wait_for_delivery)},
    {"one-entry-at-a-time", "fi_cq(3), fi_cq_read",
     "fi_cq_read gives one entry, however many there is room for.",
     HOOKS(OFI_CALLS(.cq.read = read_one))},
    {"counter-lags", "fi_cntr(3), NOTES",
     "A counter shows its old value for a moment after fi_cntr_add or fi_cntr_set.",
     HOOKS(OFI_CALLS(.cntr = {.read = read_stale,
                              .add = add_late,
                              .set = set_late,
                              .wait = wait_and_catch_up}))},
    {"transmits-complete-out-of-order", "fi_endpoint(3), comp_order - Completion Ordering",
     "No order of completions is offered, and transmits complete in swapped pairs.",
     SWAPS(swap_transmits)},
    {"receives-complete-out-of-order", "fi_endpoint(3), comp_order - Completion Ordering",
     "No order of completions is offered, and receives complete in swapped pairs.",
     SWAPS(swap_receives)},
    {0},
};
