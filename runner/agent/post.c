/* Posting operations, and running an adapter's native steps with their arguments. */
#include <stdlib.h>
#include <unistd.h>

#include "runner/agent/party.h"
#include "runner/home.h"
#include "runner/protocol.h"
#include "util/clock.h"

static struct pf_operation *new_operation(void)
{
    struct party_object *object = add_object(party.request.label, PF_KIND_OPERATION);
    object->handle = arena_allocate(&party.arena, sizeof(struct pf_operation));
    object->number = party.request.operation;
    return object->handle;
}

static struct pf_operation *operation_of(const void *context)
{
    const struct party_object *object = object_with_handle(PF_KIND_OPERATION, context);
    return object ? object->handle : NULL;
}

static void keep(const char *name, void *handle)
{
    add_object(name, PF_KIND_NATIVE)->handle = handle;
}

static struct pf_remote read_remote(const struct remote *given)
{
    struct pf_remote remote = {(uint64_t)given->address, (uint64_t)given->length,
                               (uint64_t)given->key};
    remote.raw_key_size = from_hex(given->raw_key, remote.raw_key, PF_MAX_RAW_KEY);
    return remote;
}

static void read_value(const struct reading_of_argument *reading, struct pf_value *value)
{
    const struct span *range = reading->range;
    *value = (struct pf_value){reading->text, reading->number.given, reading->number.value};
    const struct party_object *object = object_named(range ? range->region : value->text);
    if (object) {
        value->kind = object->kind;
        value->object = object->handle;
    }
    struct pf_segment *segment = range ? arena_allocate(&party.arena, sizeof(*segment)) : NULL;
    if (segment && read_own_range(range, segment))
        value->segment = segment;
    if (reading->remote) {
        struct pf_remote *remote = arena_allocate(&party.arena, sizeof(*remote));
        *remote = read_remote(reading->remote);
        value->remote = remote;
    }
}

/* An empty list reads as one value with an empty text. */
static const struct pf_value *read_values(const struct list *readings)
{
    static const struct pf_value empty = {""};
    struct pf_value *values = arena_allocate(&party.arena, readings->count * sizeof(*values));
    for (size_t i = 0; i < readings->count; i++) {
        read_value(readings->items[i], &values[i]);
        values[i].next = i + 1 < readings->count ? &values[i + 1] : NULL;
    }
    return readings->count ? values : &empty;
}

static const struct pf_value *argument(const char *key)
{
    for (size_t i = 0; i < party.request.arguments.count; i++) {
        const struct argument *given = party.request.arguments.items[i];
        if (same(given->name, key))
            return read_values(&given->readings);
    }
    return NULL;
}

static double step_started;
static int64_t starved_before; /* in ms; negative until the step has had to wait */

static void start_step(void)
{
    step_started = monotonic_now();
    starved_before = -1;
}

/* On a busy machine the deadline moves: time without a processor is not the implementation's. */
static bool wait_a_little(void)
{
    double patience = party.request.patience;
    double waited = monotonic_now() - step_started;
    struct timespec pause = to_timespec(back_off(waited));
    if (!make_progress())
        nanosleep(&pause, NULL);
    if (starved_before < 0)
        starved_before = starved_ms(getpid());
    return waited < patience ||
           waited - (double)(starved_ms(getpid()) - starved_before) / 1000 < patience;
}

static const char *new_name(void)
{
    return party.request.op == OP_CREATE ? party.request.name : NULL;
}

void offer_arguments(struct pf_host *host)
{
    host->argument = argument;
    host->keep = keep;
    host->new_name = new_name;
    host->wait = wait_a_little;
    host->new_operation = new_operation;
    host->operation_of = operation_of;
}

static bool is_known_peer(uint64_t peer)
{
    for (size_t i = 0; i < party.peers.count; i++) {
        if ((uintptr_t)party.peers.items[i] == peer)
            return true;
    }
    return !peer;
}

bool read_operation(const struct post_request *post, struct pf_operation *operation)
{
    *operation = *post->options;
    operation->opcode = post->opcode;
    operation->endpoint = handle_named(post->endpoint, PF_KIND_ENDPOINT);
    operation->pool = handle_named(post->pool, PF_KIND_POOL);
    operation->window = handle_named(post->window, PF_KIND_WINDOW);
    operation->peer = (uint64_t)post->peer.value;
    if (post->remote)
        operation->remote = read_remote(post->remote);
    operation->signalled = !post->silent;
    operation->access = (unsigned)post->access;
    operation->operand = (uint64_t)post->operand;

    operation->segment_count = post->segments.count;
    for (size_t i = 0; i < operation->segment_count; i++) {
        if (i == PF_MAX_SEGMENTS || !read_segment(post->segments.items[i], &operation->segments[i]))
            return false;
    }
    bool pooled = operation->pool && operation->opcode == PF_OP_RECEIVE;
    return (operation->pool ? pooled : operation->endpoint != NULL) &&
           is_known_peer(operation->peer) && (operation->opcode != PF_OP_BIND || operation->window);
}

/* The trace keeps the first refusal and the last try. */
static struct pf_status post_patiently(struct pf_operation *operation)
{
    start_step();
    struct pf_status status = party.adapter->post(operation);
    while (status.code == PF_AGAIN && wait_a_little()) {
        size_t traced = party.trace ? party.trace->length : 0;
        status = party.adapter->post(operation);
        if (status.code == PF_AGAIN && party.trace && party.trace->length > traced)
            party.trace->length = traced;
    }
    return status;
}

static struct pf_status post(const struct request *request)
{
    struct pf_operation *operation = new_operation();
    if (!party.adapter->post)
        return missing_in_adapter("post");
    if (!read_operation(&request->post, operation))
        return pf_harness_error(
            "the operation names an object, a peer or a range that does not exist");
    struct pf_status status = post_patiently(operation);
    if (status.code == PF_SUCCESS && operation->opcode == PF_OP_BIND)
        party.reply.remote = remote_to_send(&operation->remote);
    return status;
}

static struct pf_status native(const struct request *request)
{
    const struct pf_native_step *step = native_step_named(party.adapter, request->name);
    if (!party.open)
        return pf_harness_error("the party is not open");
    start_step();
    return step ? step->run() : missing_in_adapter(request->name);
}

const struct request_type post_requests[] = {{OP_POST, post}, {OP_NATIVE, native}, {0}};
