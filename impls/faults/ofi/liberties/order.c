/*
 * A provider that promises only the order that the hints ask for, and keeps no other.
 *
 * It holds a post back for a moment, and lets later ones go ahead wherever nothing forbids that.
 * Held posts move on when a queue is polled, as manual progress allows (fi_domain(3), Progress
 * Models). So none is held where the caller could wait without polling.
 */
#include "impls/faults/common/tools.h"
#include "impls/faults/ofi/liberties/promises.h"

#include <stdlib.h>
#include <string.h>

/* Seconds that a post is held. Only a party's first few wait long, or long cases would crawl. */
static const double AT_FIRST = 0.015, LATER = 0.001, ONCE_PASSED = 0.03;
enum { FIRST_FEW = 4 };

enum access { READS, WRITES, SENDS, ACCESS_COUNT };

/* By the later operation, then the earlier: the bits for any, for two of RMA, for two atomics. */
static const struct {
    uint64_t any, rma, atomic;
} orders[ACCESS_COUNT][ACCESS_COUNT] = {
    [READS] = {{FI_ORDER_RAR, FI_ORDER_RMA_RAR, FI_ORDER_ATOMIC_RAR},
               {FI_ORDER_RAW, FI_ORDER_RMA_RAW, FI_ORDER_ATOMIC_RAW},
               {FI_ORDER_RAS, 0, 0}},
    [WRITES] = {{FI_ORDER_WAR, FI_ORDER_RMA_WAR, FI_ORDER_ATOMIC_WAR},
                {FI_ORDER_WAW, FI_ORDER_RMA_WAW, FI_ORDER_ATOMIC_WAW},
                {FI_ORDER_WAS, 0, 0}},
    [SENDS] = {{FI_ORDER_SAR, 0, 0}, {FI_ORDER_SAW, 0, 0}, {FI_ORDER_SAS, 0, 0}},
};

/* An atomic that fetches can both read and write. */
static bool does(const struct fault_post *post, enum access access)
{
    if (!post->ofi.atomic)
        return post->opcode == (access == READS    ? PF_OP_READ
                                : access == WRITES ? PF_OP_WRITE
                                                   : PF_OP_SEND);
    if (access == READS)
        return post->ofi.atomic != FAULT_ATOMIC;
    return access == WRITES && post->ofi.op != FI_ATOMIC_READ;
}

static uint64_t bits_that_order(const struct fault_post *later, const struct fault_post *earlier)
{
    uint64_t bits = 0;

    for (enum access second = READS; second < ACCESS_COUNT; second++) {
        for (enum access first = READS; first < ACCESS_COUNT; first++) {
            if (!does(later, second) || !does(earlier, first))
                continue;
            bits |= orders[second][first].any;
            if (!later->ofi.atomic == !earlier->ofi.atomic)
                bits |=
                    later->ofi.atomic ? orders[second][first].atomic : orders[second][first].rma;
        }
    }
    return bits;
}

static bool may_pass(const struct fault_post *later, const struct fault_post *earlier)
{
    if (later->fence)
        return false;
    if (later->endpoint->ofi != earlier->endpoint->ofi)
        return true;
    return !(earlier->endpoint->zone->ofi->order & bits_that_order(later, earlier));
}

/* ---- The post that is held ---- */

static struct {
    struct fault_post post;
    bool waits, passed;
    double due;
    unsigned count;
} held;

/* False if the provider has no room for it yet. A refusal reaches the caller as an error entry. */
static bool release(void)
{
    fault_status status = held.waits ? real_post(&held.post) : 0;

    held.waits = status == -FI_EAGAIN;
    if (status != 0 && !held.waits) {
        struct fault_completion error = completion_of(&held.post, PF_OTHER);

        entry_of(&error)->entry.err = (int)-status;
        deliver(&error);
    }
    return !held.waits;
}

static void release_when_due(struct fault_object *queue)
{
    (void)queue;
    if (held.waits && seconds() >= held.due)
        release();
}

/* Posts at the provider's limits go straight through, so that it can refuse them at the call. */
static bool can_wait(const struct fault_post *post)
{
    enum { SMALL_INJECT = 32 };
    const struct fault_range *source = post->local.at;

    if (!is_polled_for(post->endpoint) || post->fence || post->local.count > 1 ||
        post->remote.count > 1 || source->length > 16 * LARGE)
        return false;
    return !post->inject || (!post->ofi.atomic && !source->key && source->length <= SMALL_INJECT);
}

static void hold(const struct fault_post *post)
{
    struct fault_range *source = held.post.local.at;

    held.post = *post;
    held.waits = true;
    held.passed = false;
    held.due = seconds() + (++held.count <= FIRST_FEW ? AT_FIRST : LATER);
    if (post->inject && source->length)
        source->address =
            (uintptr_t)memcpy(allocate(source->length), (void *)source->address, source->length);
}

/* `slow` posts are held, and `quick` ones pass them. */
static fault_status reorder(struct fault_post *post, bool slow, bool quick)
{
    if (post->opcode == PF_OP_RECEIVE)
        return real_post(post);
    if (held.waits && quick && may_pass(post, &held.post)) {
        if (!held.passed && held.count <= FIRST_FEW)
            held.due = seconds() + ONCE_PASSED;
        held.passed = true;
        return real_post(post);
    }
    if (!release())
        return -FI_EAGAIN;
    if (!slow || !can_wait(post))
        return real_post(post);
    hold(post);
    return 0;
}

/* The provider has accepted the post, so it must have it before anything that it needs is gone. */
static fault_status release_and_destroy(struct fault_object *object)
{
    release();
    if (held.post.endpoint == object)
        held.waits = false;
    return real_destroy(object);
}

static int release_and_shut_down(struct fid_ep *ep, uint64_t flags)
{
    release();
    return next(ep)->cm.shutdown(ep, flags);
}

static int release_and_remove(struct fid_av *av, fi_addr_t *peers, size_t count, uint64_t flags)
{
    release();
    return next(av)->av.remove(av, peers, count, flags);
}

/* ---- Who passes whom ---- */

static bool is(const struct fault_post *post, enum pf_opcode opcode)
{
    return post->opcode == opcode && !post->ofi.atomic;
}

static fault_status reads_pass(struct fault_post *post)
{
    return reorder(post, is(post, PF_OP_WRITE) || is(post, PF_OP_SEND), is(post, PF_OP_READ));
}

static fault_status sends_pass_sends(struct fault_post *post)
{
    return reorder(post, is(post, PF_OP_SEND), is(post, PF_OP_SEND));
}

static fault_status sends_pass_writes(struct fault_post *post)
{
    return reorder(post, is(post, PF_OP_WRITE), is(post, PF_OP_SEND));
}

static fault_status writes_pass(struct fault_post *post)
{
    return reorder(post, is(post, PF_OP_WRITE) || is(post, PF_OP_SEND), is(post, PF_OP_WRITE));
}

static fault_status reads_lag(struct fault_post *post)
{
    return reorder(post, is(post, PF_OP_READ), true);
}

static fault_status atomics_lag(struct fault_post *post)
{
    return reorder(post, post->ofi.atomic, true);
}

static fault_status all_pass(struct fault_post *post)
{
    return reorder(post, true, true);
}

#define PROMISES_AND_REORDERS(promise, hook)                                                       \
    HOOKS(.ofi_info = (promise), .post = (hook), .polled = release_when_due,                       \
          .destroy = release_and_destroy,                                                          \
          OFI_CALLS(.cm.shutdown = release_and_shut_down, .av.remove = release_and_remove))
#define REORDERS(hook) PROMISES_AND_REORDERS(promise_only_what_is_asked, hook)

static const char clause[] = "fi_endpoint(3), msg_order - Message Ordering";

const struct pf_liberty order_liberties[] = {
    {"read-passes-write", clause,
     "A read passes an earlier write or send, unless that order was asked for.",
     REORDERS(reads_pass)},
    {"send-passes-send", clause,
     "No order of sends is to be had, and later ones pass an earlier one.",
     PROMISES_AND_REORDERS(promise_no_send_order, sends_pass_sends)},
    {"send-passes-write", clause,
     "A send passes an earlier write, unless that order was asked for.",
     REORDERS(sends_pass_writes)},
    {"write-passes-write", clause,
     "A write passes an earlier write or send, unless that order was asked for.",
     REORDERS(writes_pass)},
    {"read-is-passed", clause, "Anything passes an earlier read, unless that order was asked for.",
     REORDERS(reads_lag)},
    {"atomic-is-passed", clause,
     "Anything passes an earlier atomic, unless that order was asked for.", REORDERS(atomics_lag)},
    {"no-order-at-all", clause, "No order is to be had, and anything but a fence passes anything.",
     PROMISES_AND_REORDERS(promise_no_order, all_pass)},
    {0},
};
