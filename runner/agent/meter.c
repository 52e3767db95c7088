/*
 * Measurements, which loop inside the party with no control traffic and no trace. Transfers go in
 * rounds: one party fires a burst, and the other answers it with one message.
 */
#include <poll.h>
#include <sched.h>
#include <stdlib.h>

#include "runner/agent/party.h"
#include "runner/agent/samples.h"
#include "runner/protocol.h"

enum {
    WARM_UP_ROUNDS = 3,
    SPINS_BETWEEN_LOOKS = 64,
    QUIET_NANOSECONDS = 50000,
    WAIT_NANOSECONDS = 200000
};

/* Operations that are all alike, used in turn, so that each one in flight has its own context. */
struct ring {
    struct pf_operation *operations;
    size_t size;
    size_t next;
};

static struct {
    const struct pf_meter *calls;
    void *transmit;
    struct party_object *receive;
    struct ring burst;
    struct ring closing; /* the message that ends a round, or answers one */
    struct ring receives;
    size_t arrivals;   /* in each round */
    size_t answered;   /* receives that the last round used up */
    size_t completing; /* outbound operations whose completions are due */
    bool serving;
    int64_t patience;
    const char *problem;
} meter;

struct wait {
    unsigned spins;
    int64_t since;
};

/* Whether to go on. A short wait makes no system call. A party that serves stops when the runner
 * has its next request ready. */
static bool spin(struct wait *wait)
{
    if (++wait->spins % SPINS_BETWEEN_LOOKS)
        return true;
    int64_t now = nanoseconds_now();
    if (!wait->since)
        wait->since = now;
    if (now - wait->since < QUIET_NANOSECONDS)
        return true;
    if (meter.serving && poll(&(struct pollfd){party.control, POLLIN, 0}, 1, 0) > 0)
        return false;
    if (now - wait->since > meter.patience)
        meter.problem = "nothing completed in time";
    sched_yield(); /* the peer may need this processor */
    return !meter.problem;
}

static bool reap(void *queue)
{
    enum pf_code code = meter.calls->reap(queue);
    if (code == PF_OTHER)
        meter.problem = "an operation completed with an error";
    return code == PF_SUCCESS;
}

static void reap_outbound(void)
{
    if (reap(meter.transmit) && meter.completing)
        meter.completing--;
}

/* With `cost`, notes how long the call that succeeded took. */
static bool fire(struct ring *ring, int64_t *cost)
{
    struct pf_operation *operation = &ring->operations[ring->next];
    ring->next = ring->next + 1 < ring->size ? ring->next + 1 : 0;
    for (struct wait wait = {0}; !meter.problem && spin(&wait); reap_outbound()) {
        int64_t start = cost ? nanoseconds_now() : 0;
        enum pf_code code = meter.calls->fire(operation);
        if (cost)
            *cost = nanoseconds_now() - start;
        if (code == PF_SUCCESS) {
            meter.completing += operation->opcode != PF_OP_RECEIVE && operation->signalled;
            return true;
        }
        if (code != PF_AGAIN)
            meter.problem = "a post was refused";
    }
    return false;
}

static bool await_outbound(void)
{
    for (struct wait wait = {0}; meter.completing && !meter.problem && spin(&wait);)
        reap_outbound();
    return !meter.completing;
}

static bool await_arrivals(void)
{
    size_t count = 0;
    for (struct wait wait = {0}; count < meter.arrivals && !meter.problem && spin(&wait);)
        count += reap(meter.receive->handle);
    return count == meter.arrivals;
}

static bool post_receives(size_t count)
{
    while (count && fire(&meter.receives, NULL))
        count--;
    return !count;
}

static struct pf_status outcome(void)
{
    return meter.problem ? pf_harness_error("the measurement stopped: %s", meter.problem) : done;
}

static struct pf_status fill_ring(struct ring *ring, const struct request *post, size_t size)
{
    *ring = (struct ring){arena_allocate(&party.arena, size * sizeof(*ring->operations)), size, 0};
    struct pf_status status = done;
    for (size_t i = 0; i < size && status.code == PF_SUCCESS; i++) {
        struct pf_operation *operation = &ring->operations[i];
        bool known = post && post->op == OP_POST && read_operation(&post->post, operation) &&
                     operation->endpoint && operation->opcode >= PF_OP_SEND &&
                     operation->opcode <= PF_OP_WRITE;
        status =
            known ? meter.calls->prepare(operation) : pf_harness_error("this cannot be measured");
    }
    return status;
}

/* Two rounds of receives are posted, so that posting more is never in a message's way. */
static struct pf_status arm(const struct request *request)
{
    size_t burst = (size_t)request->arm.count;
    meter.calls = party.adapter->meter;
    meter.transmit = handle_named(request->arm.transmit, PF_KIND_QUEUE);
    meter.receive = object_named(request->arm.receive);
    meter.arrivals = (size_t)request->arm.arrivals;
    meter.patience = request->arm.patience_ms % INT32_MAX * 1000000;
    if (!meter.calls || !meter.transmit || !handle_named(request->arm.receive, PF_KIND_QUEUE) ||
        !meter.arrivals || meter.arrivals > LONGEST_BURST + 1 || burst > LONGEST_BURST) {
        meter.calls = NULL;
        return missing_in_adapter("meter");
    }
    const struct request *closing = request->arm.closing;
    struct pf_status status = fill_ring(&meter.burst, request->arm.burst, burst);
    if (status.code == PF_SUCCESS)
        status = fill_ring(&meter.closing, closing, closing != NULL);
    if (status.code == PF_SUCCESS)
        status = fill_ring(&meter.receives, request->arm.inbox, 2 * meter.arrivals);
    if (status.code != PF_SUCCESS) {
        meter.calls = NULL;
        return status;
    }
    /* The first message may come before `serve`, and the party's own polling must leave it. */
    meter.receive->held = true;
    post_receives(meter.receives.size);
    return outcome();
}

static struct pf_status serve(const struct request *request)
{
    (void)request;
    if (!meter.calls || !meter.closing.size)
        return pf_harness_error("nothing is armed");
    meter.serving = true;
    while (await_arrivals() && fire(&meter.closing, NULL) && post_receives(meter.arrivals) &&
           await_outbound())
        continue;
    meter.serving = false;
    meter.receive->held = false;
    await_outbound();
    return outcome();
}

static bool run_round(struct samples *posts, bool after_wait)
{
    for (size_t i = 0; i < meter.burst.size; i++) {
        if (after_wait)
            nanosleep(&(struct timespec){0, WAIT_NANOSECONDS}, NULL);
        if (!fire(&meter.burst, posts ? &posts->nanoseconds[posts->count++] : NULL))
            return false;
    }
    return (!meter.closing.size || fire(&meter.closing, NULL)) && post_receives(meter.answered) &&
           await_outbound() && await_arrivals();
}

static void add_figures(struct samples *samples)
{
    struct figures *figures = arena_allocate(&party.arena, sizeof(*figures));
    *figures = samples_summarise(samples);
    list_append(&party.arena, &party.reply.figures, figures);
}

static int64_t duration_of(const struct request *request)
{
    return request->timing.duration_ms % INT32_MAX * 1000000;
}

/* A tenth of the time goes to warming up first. */
static struct pf_status time_transfers(const struct request *request)
{
    if (!meter.calls || !meter.burst.size)
        return pf_harness_error("nothing is armed");
    bool each_post = request->timing.each_post;
    bool after_wait = request->timing.after_wait;
    struct samples samples = samples_create();
    int64_t now = nanoseconds_now();
    int64_t end = now + duration_of(request) / 10;
    for (int round = 0; (round < WARM_UP_ROUNDS || now < end) && run_round(NULL, after_wait);
         round++) {
        meter.answered = 1;
        now = nanoseconds_now();
    }
    end = now + duration_of(request);
    do {
        int64_t start = now;
        if (!run_round(each_post ? &samples : NULL, after_wait))
            break;
        now = nanoseconds_now();
        if (!each_post)
            samples.nanoseconds[samples.count++] = now - start;
    } while (now < end && samples.count + meter.burst.size <= MOST_SAMPLES);
    meter.receive->held = false;
    if (!meter.problem)
        add_figures(&samples);
    free(samples.nanoseconds);
    return outcome();
}

/* An adapter brackets each native call with these two, so they can time it in place of a trace. */
static int64_t call_started;
static int64_t time_in_calls;

static void PRINTF_LIKE(1, 2) start_call(const char *format, ...)
{
    (void)format;
    call_started = nanoseconds_now();
}

static void PRINTF_LIKE(1, 2) end_call(const char *format, ...)
{
    (void)format;
    time_in_calls += nanoseconds_now() - call_started;
}

static void drop_text(const char *text)
{
    (void)text;
}

static struct pf_status register_and_free(const struct request *create, struct samples both[2])
{
    time_in_calls = 0;
    struct pf_status status = create_object(create);
    both[0].nanoseconds[both[0].count++] = time_in_calls;
    time_in_calls = 0;
    if (status.code == PF_SUCCESS)
        status = destroy_object(object_named(create->name));
    both[1].nanoseconds[both[1].count++] = time_in_calls;
    return status;
}

/* An adapter keeps a record of each region for good, which bounds the count. */
static struct pf_status time_registration(const struct request *request)
{
    enum { MOST_REGISTRATIONS = 5000 };
    const struct request *create = request->timing.create;
    if (!create || create->op != OP_CREATE)
        return pf_harness_error("there is nothing to register");
    const struct pf_host tracing = party.host;
    party.host.trace = start_call;
    party.host.returned = end_call;
    party.host.produced = drop_text;
    struct samples both[] = {samples_create(), samples_create()};
    struct pf_status status = done;
    for (int round = 0; round < WARM_UP_ROUNDS && status.code == PF_SUCCESS; round++)
        status = register_and_free(create, both);
    both[0].count = both[1].count = 0;
    int64_t end = nanoseconds_now() + duration_of(request);
    while (status.code == PF_SUCCESS && both[0].count < MOST_REGISTRATIONS &&
           (!both[0].count || nanoseconds_now() < end))
        status = register_and_free(create, both);
    party.host = tracing;
    for (size_t i = 0; i < COUNT_OF(both) && status.code == PF_SUCCESS; i++)
        add_figures(&both[i]);
    free(both[0].nanoseconds);
    free(both[1].nanoseconds);
    return status;
}

const struct request_type meter_requests[] = {
    {OP_ARM, arm},
    {OP_SERVE, serve},
    {OP_TIME_TRANSFERS, time_transfers},
    {OP_TIME_REGISTRATION, time_registration},
    {0},
};
