/* Posting operations, and running an adapter's native steps with their arguments. */
#include <stdlib.h>
#include <unistd.h>

#include "runner/agent/party.h"
#include "runner/home.h"
#include "runner/protocol.h"
#include "util/clock.h"

static struct pf_operation *new_operation(void)
{
    struct party_object *object = add_object(text_at(party.request, "label"), PF_KIND_OPERATION);
    object->handle = arena_allocate(&party.arena, sizeof(struct pf_operation));
    object->number = number_at(party.request, "operation");
    json_object_set_new(party.reply, "posted", json_true());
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

static void read_remote(const json_t *json, struct pf_remote *remote)
{
    remote->address = (uint64_t)number_at(json, "address");
    remote->length = (uint64_t)number_at(json, "length");
    remote->key = (uint64_t)number_at(json, "key");
    remote->raw_key_size = from_hex(text_at(json, "raw_key"), remote->raw_key, PF_MAX_RAW_KEY);
}

static void read_value(const json_t *json, struct pf_value *value)
{
    value->text = arena_format(&party.arena, "%s", text_at(json, "text"));
    value->is_number = json_object_get(json, "number") != NULL;
    value->number = number_at(json, "number");

    const json_t *range = json_object_get(json, "range");
    const struct party_object *object =
        object_named(range ? text_at(range, "region") : value->text);
    if (object) {
        value->kind = object->kind;
        value->object = object->handle;
    }
    struct pf_segment *segment = range ? arena_allocate(&party.arena, sizeof(*segment)) : NULL;
    if (segment && read_own_range(range, segment))
        value->segment = segment;
    if (json_object_get(json, "remote")) {
        struct pf_remote *remote = arena_allocate(&party.arena, sizeof(*remote));
        read_remote(json_object_get(json, "remote"), remote);
        value->remote = remote;
    }
}

/* An empty list reads as one value with an empty text. */
static const struct pf_value *argument(const char *key)
{
    const json_t *list = json_object_get(json_object_get(party.request, "arguments"), key);
    if (!list)
        return NULL;
    size_t count = json_array_size(list) ? json_array_size(list) : 1;
    struct pf_value *values = arena_allocate(&party.arena, count * sizeof(*values));
    for (size_t i = 0; i < count; i++) {
        read_value(json_array_get(list, i), &values[i]);
        values[i].next = i + 1 < count ? &values[i + 1] : NULL;
    }
    return values;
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
    double patience = json_number_value(json_object_get(party.request, "patience"));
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
    return same(text_at(party.request, "op"), "create") ? text_at(party.request, "name") : NULL;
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

/* What is not given, or not known, is the enumeration's first. */
static int choice_at(const json_t *request, const char *key, const char *const *words)
{
    int index = word_index(words, text_at(request, key));
    return index < 0 ? 0 : index;
}

static bool is_known_peer(uint64_t peer)
{
    for (size_t i = 0; i < party.peers.count; i++) {
        if ((uintptr_t)party.peers.items[i] == peer)
            return true;
    }
    return !peer;
}

bool read_operation(const json_t *request, struct pf_operation *operation)
{
    operation->opcode = (enum pf_opcode)choice_at(request, "opcode", opcode_words);
    operation->endpoint = handle_at(request, "endpoint", PF_KIND_ENDPOINT);
    operation->pool = handle_at(request, "pool", PF_KIND_POOL);
    operation->peer = (uint64_t)number_at(request, "peer");
    read_remote(json_object_get(request, "remote"), &operation->remote);
    operation->level = (enum pf_level)choice_at(request, "level", level_words);
    operation->form = (enum pf_form)choice_at(request, "form", form_words);
    operation->signalled = !flag_at(request, "silent");
    operation->inject = flag_at(request, "inject");
    operation->fence = flag_at(request, "fence");
    operation->has_data = json_object_get(request, "data") != NULL;
    operation->data = (uint64_t)number_at(request, "data");
    operation->window = handle_at(request, "window", PF_KIND_WINDOW);
    operation->access = (unsigned)number_at(request, "access");
    operation->operand = (uint64_t)number_at(request, "operand");
    operation->compare = (uint64_t)number_at(request, "compare");

    const json_t *segments = json_object_get(request, "segments");
    operation->segment_count = json_array_size(segments);
    for (size_t i = 0; i < operation->segment_count; i++) {
        if (i == PF_MAX_SEGMENTS ||
            !read_segment(json_array_get(segments, i), &operation->segments[i]))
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

static struct pf_status post(const json_t *request)
{
    struct pf_operation *operation = new_operation();
    if (!party.adapter->post)
        return missing_in_adapter("post");
    if (!read_operation(request, operation))
        return pf_harness_error(
            "the operation names an object, a peer or a range that does not exist");
    struct pf_status status = post_patiently(operation);
    if (status.code == PF_SUCCESS && operation->opcode == PF_OP_BIND)
        json_object_set_new(party.reply, "remote", remote_to_json(&operation->remote));
    return status;
}

static struct pf_status native(const json_t *request)
{
    const struct pf_native_step *step = native_step_named(party.adapter, text_at(request, "name"));
    if (!party.open)
        return pf_harness_error("the party is not open");
    start_step();
    return step ? step->run() : missing_in_adapter(text_at(request, "name"));
}

const struct request_type post_requests[] = {{"post", post}, {"native", native}, {0}};
