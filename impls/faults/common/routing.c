/* Faults that put a completion on the wrong queue. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

static struct fault_object *first_endpoint(void)
{
    struct fault_object *endpoint = next_held(PF_KIND_ENDPOINT, NULL);

    while (endpoint && next_held(PF_KIND_ENDPOINT, endpoint))
        endpoint = next_held(PF_KIND_ENDPOINT, endpoint);
    return endpoint;
}

/* The completion's endpoint or, where the API does not say, one that receives on its queue. */
static struct fault_object *endpoint_of(const struct fault_completion *completion)
{
    struct fault_object *endpoint = next_held(PF_KIND_ENDPOINT, NULL);

    if (completion->endpoint && completion->endpoint->kind == PF_KIND_ENDPOINT)
        return completion->endpoint;
    while (endpoint && endpoint->receive_queue != completion->queue)
        endpoint = next_held(PF_KIND_ENDPOINT, endpoint);
    return endpoint;
}

enum direction { TRANSMIT, RECEIVE };

static void reroute_if(bool condition, struct fault_completion *completion,
                       const struct fault_object *endpoint, enum direction direction)
{
    if (condition && endpoint)
        completion->queue =
            direction == TRANSMIT ? endpoint->transmit_queue : endpoint->receive_queue;
    deliver(completion);
}

static bool is(const struct fault_completion *completion, enum pf_opcode opcode)
{
    return completion->status == PF_SUCCESS && completion->opcode == opcode;
}

static void write_data_to_first(struct fault_completion *completion)
{
    reroute_if(is(completion, PF_OP_REMOTE_WRITE), completion, first_endpoint(), RECEIVE);
}

static void receive_to_first(struct fault_completion *completion)
{
    reroute_if(is(completion, PF_OP_RECEIVE), completion, first_endpoint(), RECEIVE);
}

static void outbound_to_first(struct fault_completion *completion)
{
    reroute_if(is_transfer(completion->post), completion, first_endpoint(), TRANSMIT);
}

static void write_data_to_transmit(struct fault_completion *completion)
{
    reroute_if(is(completion, PF_OP_REMOTE_WRITE), completion, endpoint_of(completion), TRANSMIT);
}

static void receive_to_transmit(struct fault_completion *completion)
{
    reroute_if(is(completion, PF_OP_RECEIVE), completion, endpoint_of(completion), TRANSMIT);
}

static void empty_to_transmit(struct fault_completion *completion)
{
    reroute_if(is(completion, PF_OP_RECEIVE) && completion->length == 0, completion,
               endpoint_of(completion), TRANSMIT);
}

static void write_with_data_to_receive(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    reroute_if(post && post->opcode == PF_OP_WRITE && post->has_data, completion,
               endpoint_of(completion), RECEIVE);
}

static void read_to_receive(struct fault_completion *completion)
{
    reroute_if(is(completion, PF_OP_READ) && is_transfer(completion->post), completion,
               endpoint_of(completion), RECEIVE);
}

static void error_to_receive(struct fault_completion *completion)
{
    reroute_if(completion->status != PF_SUCCESS && is_transfer(completion->post), completion,
               endpoint_of(completion), RECEIVE);
}

static void failed_receive_to_transmit(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    reroute_if(completion->status != PF_SUCCESS && post && post->opcode == PF_OP_RECEIVE,
               completion, endpoint_of(completion), TRANSMIT);
}

static void write_data_to_all(struct fault_completion *completion)
{
    deliver(completion);
    for (struct fault_object *endpoint = next_held(PF_KIND_ENDPOINT, NULL); endpoint;
         endpoint = next_held(PF_KIND_ENDPOINT, endpoint)) {
        struct fault_completion copy = *completion;

        copy.queue = endpoint->receive_queue;
        if (is(completion, PF_OP_REMOTE_WRITE) && copy.queue != completion->queue)
            deliver(&copy);
    }
}

static fault_status silence_queue(struct fault_object *object)
{
    if (object->receive_queue)
        object->receive_queue->note = object;
    return real_destroy(object);
}

static void drop_if_silenced(struct fault_completion *completion)
{
    if (!completion->queue->note)
        deliver(completion);
}

const struct pf_fault routing_faults[] = {
    {"write-data-to-first-endpoint", "A write's immediate data arrives at the first endpoint.",
     HOOKS(.completion = write_data_to_first)},
    {"receive-to-first-endpoint", "Receives complete on the first endpoint's queue.",
     HOOKS(.completion = receive_to_first)},
    {"outbound-to-first-endpoint", "Outbound operations complete on the first endpoint's queue.",
     HOOKS(.completion = outbound_to_first)},
    {"write-data-to-all-endpoints", "A write's immediate data arrives at every endpoint.",
     HOOKS(.completion = write_data_to_all)},
    {"write-data-to-transmit-queue", "A write's immediate data arrives on the transmit queue.",
     HOOKS(.completion = write_data_to_transmit)},
    {"receive-to-transmit-queue", "Receives complete on the transmit queue.",
     HOOKS(.completion = receive_to_transmit)},
    {"read-to-receive-queue", "Reads complete on the receive queue.",
     HOOKS(.completion = read_to_receive)},
    {"error-to-receive-queue", "A failed outbound operation completes on the receive queue.",
     HOOKS(.completion = error_to_receive)},
    {"endpoint-free-silences-queue",
     "Freeing an endpoint silences the receive queue that it shared.",
     HOOKS(.destroy = silence_queue, .completion = drop_if_silenced)},
    {"empty-receive-to-transmit-queue", "A message of no bytes completes on the transmit queue.",
     HOOKS(.completion = empty_to_transmit)},
    {"write-with-data-to-receive-queue",
     "At its initiator, a write with immediate data completes on the receive queue.",
     HOOKS(.completion = write_with_data_to_receive)},
    {"failed-receive-to-transmit-queue", "A failed receive completes on the transmit queue.",
     HOOKS(.completion = failed_receive_to_transmit)},
    {0},
};
