/*
 * Steps that block on a queue, a counter or the event queue: on its descriptor (fi_poll(3),
 * fi_trywait), or inside its blocking call. A thread does the blocking, so that what it waits for
 * can begin later. Its calls are not in the trace.
 */
#include "impls/ofi/steps/steps.h"
#include "impls/ofi/transfer.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { ARMING_ROUNDS = 20, LAST_ROUNDS = 200, PAUSE_US = 100, FOR_EVER = -1 };

static struct {
    struct ofi_queue *queue;
    struct ofi_counter *counter;
    struct ofi_object *object;
    struct fid *fids[2]; /* for fi_trywait; the last is that of the object */
    int fid_count;
    struct pollfd descriptor;
    uint64_t wanted, found;
    bool inside;
    bool armed; /* fi_trywait has allowed blocking, and no call was made since */

    bool running;
    pthread_t thread;
    int alarm;
    atomic_bool started, ending, served, ended;
} sleeper;

static void read_queue(struct ofi_queue *queue, bool blocks)
{
    struct ofi_entry entry;

    for (; sleeper.found < sleeper.wanted; sleeper.found++) {
        memset(&entry, 0, sizeof entry);
        ssize_t result = blocks ? fi_cq_sread(queue->cq, &entry, 1, NULL, FOR_EVER)
                                : fi_cq_read(queue->cq, &entry, 1);

        entry.failed = result == -FI_EAVAIL;
        if ((entry.failed ? fi_cq_readerr(queue->cq, &entry.fields, 0) : result) <= 0)
            return;
        ofi_keep_entry(queue, &entry);
    }
}

static bool has_event(bool blocks)
{
    uint8_t event[sizeof(struct fi_eq_cm_entry) + PF_MAX_PRIVATE_DATA];
    uint32_t type;
    ssize_t result =
        blocks ? fi_eq_sread(ofi_party.events, &type, event, sizeof event, FOR_EVER, FI_PEEK)
               : fi_eq_read(ofi_party.events, &type, event, sizeof event, FI_PEEK);

    return result >= 0 || result == -FI_EAVAIL;
}

/* Reads, which makes progress, and tells whether all that is wanted has come. */
static bool look(bool blocks)
{
    sleeper.armed = false;
    if (sleeper.counter && blocks)
        fi_cntr_wait(sleeper.counter->cntr, sleeper.wanted, FOR_EVER);
    if (sleeper.queue)
        read_queue(sleeper.queue, blocks);
    else if (sleeper.counter)
        sleeper.found = fi_cntr_read(sleeper.counter->cntr);
    else
        sleeper.found = has_event(blocks);
    return sleeper.found >= sleeper.wanted;
}

static int arm(void)
{
    int result = fi_trywait(ofi_party.fabric, sleeper.fids, sleeper.fid_count);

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
        sleeper.served = look(false);
        if (!sleeper.served && (arm() != 0 || !would_block()))
            usleep(PAUSE_US);
    }
    return unused;
}

static void *block_inside(void *unused)
{
    sleeper.started = true;
    while (!sleeper.served && !sleeper.ending)
        sleeper.served = look(true) && !sleeper.ending;
    sleeper.ended = true;
    return unused;
}

static void take_signal(int number)
{
    (void)number;
}

/* Not every call heeds a signal, and not every object has a call that wakes it. */
static void interrupt_call(void)
{
    sigaction(SIGURG, &(struct sigaction){.sa_handler = take_signal}, NULL);
    while (!sleeper.ended && !sleeper.served) {
        if (sleeper.queue)
            fi_cq_signal(sleeper.queue->cq);
        else if (sleeper.counter)
            fi_cntr_adderr(sleeper.counter->cntr, 1);
        pthread_kill(sleeper.thread, SIGURG);
        usleep(PAUSE_US);
    }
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
    if (sleeper.inside)
        interrupt_call();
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
    sleeper.inside = ofi_number("inside", false);
    sleeper.started = sleeper.served = sleeper.ending = sleeper.ended = false;
    if (!sleeper.object || !ofi_is_open(sleeper.object))
        return ofi_bad_argument("it", "a queue, an endpoint with that counter, or `connections`");
    const struct ofi_queue *other = ofi_argument_object("behind", PF_KIND_QUEUE);

    sleeper.fid_count = 0;
    if (other)
        sleeper.fids[sleeper.fid_count++] = other->object.fid;
    sleeper.fids[sleeper.fid_count++] = sleeper.object->fid;
    return sleeper.inside ? ofi_success() : get_descriptor();
}

static struct pf_status start_thread(void *(*run)(void *))
{
    sleeper.alarm = eventfd(0, EFD_CLOEXEC);
    if (sleeper.alarm < 0)
        return pf_harness_error("cannot make an event descriptor");
    sleeper.running = pthread_create(&sleeper.thread, NULL, run, NULL) == 0;
    if (!sleeper.running)
        close(sleeper.alarm);
    return sleeper.running ? ofi_success() : pf_harness_error("cannot start a thread");
}

/* Nothing tells when a call has begun to block. One that is late only makes the case easier. */
static struct pf_status start_blocking(void)
{
    struct pf_status status = start_thread(block_inside);

    while (sleeper.running && !sleeper.started)
        usleep(PAUSE_US);
    usleep(PAUSE_US);
    return status;
}

/* It returns only once the party blocks, if it can: what a peer does next must wake it. */
static struct pf_status start_sleeping(void)
{
    struct pf_status status = choose_subject(ofi_number("total", 1));
    int result = 0;

    if (ofi_failed(status))
        return status;
    if (sleeper.inside)
        return start_blocking();
    for (int round = 0; round < ARMING_ROUNDS; round++) {
        sleeper.served = (round > 0 || !ofi_number("unread", false)) && look(false);
        if (sleeper.served || ((result = arm()) != -FI_EAGAIN && (result || would_block())))
            break;
    }
    if (!sleeper.served)
        CALLED(result, fi_trywait, ofi_party.fabric, sleeper.fids, sleeper.fid_count);
    status = ofi_returned(result);
    return ofi_failed(status) && result != -FI_EAGAIN ? status : start_thread(sleep_and_look);
}

static bool comes_by_reading(void)
{
    for (int round = 0; round < LAST_ROUNDS && !look(false); round++)
        usleep(PAUSE_US);
    return sleeper.found >= sleeper.wanted;
}

/* What never comes at all, or finds the thread merely slow, says nothing about the wait. */
static struct pf_status wake(void)
{
    if (!sleeper.running)
        return ofi_bad_argument("it", "what the party sleeps on");
    while (!sleeper.served && ofi_host->wait())
        continue;
    ofi_end_sleep();
    if (sleeper.served || ((sleeper.inside || would_block()) && comes_by_reading()))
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
        look(false);
        result = arm();
        quiet = would_block();
    } while (!quiet && (result == 0 || result == -FI_EAGAIN) && ofi_host->wait());
    CALLED(result, fi_trywait, ofi_party.fabric, sleeper.fids, sleeper.fid_count);
    ofi_host->fact_number("quiet", quiet);
    return ofi_returned(result);
}

const struct pf_native_step ofi_descriptor_steps[] = {
    {"sleep", "of total inside unread behind", start_sleeping},
    {"wake", "", wake},
    {"fall_quiet", "of", fall_quiet},
    {0},
};
