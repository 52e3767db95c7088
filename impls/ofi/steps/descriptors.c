/*
 * Steps that block on the descriptor of a queue, a counter or the event queue: fi_poll(3),
 * fi_trywait. A thread does the blocking, since a peer's post may need this party's progress.
 * Its calls are not in the trace.
 */
#include "impls/ofi/steps/steps.h"
#include "impls/ofi/transfer.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { ARMING_ROUNDS = 20, LAST_ROUNDS = 200, PAUSE_US = 100 };

static struct {
    struct ofi_queue *queue;
    struct ofi_counter *counter;
    struct ofi_object *object;
    struct pollfd descriptor;
    uint64_t wanted, found;
    bool armed; /* fi_trywait has allowed blocking, and no call was made since */

    bool running;
    pthread_t thread;
    int alarm;
    atomic_bool ending, served;
} sleeper;

static void read_queue(struct ofi_queue *queue)
{
    struct ofi_entry entry;

    for (; sleeper.found < sleeper.wanted; sleeper.found++) {
        memset(&entry, 0, sizeof entry);
        ssize_t result = fi_cq_read(queue->cq, &entry, 1);

        entry.failed = result == -FI_EAVAIL;
        if ((entry.failed ? fi_cq_readerr(queue->cq, &entry.fields, 0) : result) <= 0)
            return;
        ofi_keep_entry(queue, &entry);
    }
}

static bool has_event(void)
{
    uint8_t event[sizeof(struct fi_eq_cm_entry) + PF_MAX_PRIVATE_DATA];
    uint32_t type;

    return fi_eq_read(ofi_party.events, &type, event, sizeof event, FI_PEEK) != -FI_EAGAIN;
}

/* Reads, which makes progress, and tells whether all that is wanted has come. */
static bool look(void)
{
    sleeper.armed = false;
    if (sleeper.queue)
        read_queue(sleeper.queue);
    else if (sleeper.counter)
        sleeper.found = fi_cntr_read(sleeper.counter->cntr);
    else
        sleeper.found = has_event();
    return sleeper.found >= sleeper.wanted;
}

static int arm(void)
{
    int result = fi_trywait(ofi_party.fabric, &sleeper.object->fid, 1);

    sleeper.armed = result == 0;
    return result;
}

static bool would_block(void)
{
    return sleeper.armed && poll(&sleeper.descriptor, 1, 0) == 0;
}

static void *sleep_and_look(void *unused)
{
    struct pollfd watched[] = {sleeper.descriptor, {.fd = sleeper.alarm, .events = POLLIN}};

    while (!sleeper.served) {
        if (sleeper.armed && poll(watched, 2, -1) < 0)
            continue;
        if (sleeper.ending)
            break;
        sleeper.served = look();
        if (!sleeper.served && (arm() != 0 || !would_block()))
            usleep(PAUSE_US);
    }
    return unused;
}

bool ofi_is_asleep(void)
{
    return sleeper.running;
}

void ofi_end_sleep(void)
{
    if (!sleeper.running)
        return;
    sleeper.ending = true;
    eventfd_write(sleeper.alarm, 1);
    pthread_join(sleeper.thread, NULL);
    close(sleeper.alarm);
    sleeper.running = false;
}

static struct pf_status get_descriptor(void)
{
    struct pollfd *descriptor = &sleeper.descriptor;

    *descriptor = (struct pollfd){.fd = -1, .events = POLLOUT};
    struct pf_status status = ofi_returned(CALL_AS(
        NATIVE_TRACED, get_wait, fi_control, sleeper.object->fid, FI_GETWAIT, &descriptor->fd));

    /* fi_cq(3) lets it signal by becoming writable, which one that already is cannot do. */
    descriptor->events = POLLIN | POLLPRI | (poll(descriptor, 1, 0) == 0 ? POLLOUT : 0);
    return status;
}

static struct pf_status choose_subject(uint64_t wanted)
{
    ofi_end_sleep();
    sleeper.queue = ofi_argument_object("it", PF_KIND_QUEUE);
    sleeper.counter = ofi_argument_counter();
    sleeper.object = sleeper.queue                   ? &sleeper.queue->object
                     : sleeper.counter               ? &sleeper.counter->extra.object
                     : ofi_says("it", "connections") ? &ofi_party.events_object
                                                     : NULL;
    sleeper.wanted = wanted;
    sleeper.found = 0;
    sleeper.served = sleeper.ending = false;
    if (!sleeper.object || !ofi_is_open(sleeper.object))
        return ofi_bad_argument("it", "a queue, an endpoint with that counter, or `connections`");
    return get_descriptor();
}

/* It returns only once the party blocks, if it can: what a peer does next must wake it. */
static struct pf_status start_sleeping(void)
{
    struct pf_status status = choose_subject(ofi_number("total", 1));
    int result = 0;

    if (ofi_failed(status))
        return status;
    for (int round = 0; round < ARMING_ROUNDS; round++) {
        sleeper.served = look();
        if (sleeper.served || ((result = arm()) != -FI_EAGAIN && (result || would_block())))
            break;
    }
    if (!sleeper.served)
        CALLED(result, fi_trywait, ofi_party.fabric, &sleeper.object->fid, 1);
    status = ofi_returned(result);
    if (ofi_failed(status) && result != -FI_EAGAIN)
        return status;
    sleeper.alarm = eventfd(0, EFD_CLOEXEC);
    if (sleeper.alarm < 0)
        return pf_harness_error("cannot make an event descriptor");
    sleeper.running = pthread_create(&sleeper.thread, NULL, sleep_and_look, NULL) == 0;
    if (!sleeper.running)
        close(sleeper.alarm);
    return sleeper.running ? ofi_success() : pf_harness_error("cannot start a thread");
}

static bool comes_by_reading(void)
{
    for (int round = 0; round < LAST_ROUNDS && !look(); round++)
        usleep(PAUSE_US);
    return sleeper.found >= sleeper.wanted;
}

/* What never comes at all, or finds the thread merely slow, says nothing about the descriptor. */
static struct pf_status wake(void)
{
    if (!sleeper.running)
        return ofi_bad_argument("it", "what the party sleeps on");
    while (!sleeper.served && ofi_host->wait())
        continue;
    ofi_end_sleep();
    if (sleeper.served || (would_block() && comes_by_reading()))
        ofi_host->fact_number("slept_through", !sleeper.served);
    return ofi_success();
}

static struct pf_status fall_quiet(void)
{
    struct pf_status status = choose_subject(UINT64_MAX);
    bool quiet;
    int result;

    if (ofi_failed(status))
        return status;
    do {
        look();
        result = arm();
        quiet = would_block();
    } while (!quiet && (result == 0 || result == -FI_EAGAIN) && ofi_host->wait());
    CALLED(result, fi_trywait, ofi_party.fabric, &sleeper.object->fid, 1);
    ofi_host->fact_number("quiet", quiet);
    return ofi_returned(result);
}

const struct pf_native_step ofi_descriptor_steps[] = {
    {"sleep", "of total", start_sleeping},
    {"wake", "", wake},
    {"fall_quiet", "of", fall_quiet},
    {0},
};
