/* Faults in how one kind of operation is reported, though it was carried out as it should be. */
#include "impls/faults/common/aim.h"
#include "impls/faults/common/tables.h"

/* ---- How often, and where ---- */

static void deliver_on_other_queue(struct fault_completion completion)
{
    const struct fault_object *endpoint = completion.endpoint;

    if (endpoint)
        completion.queue = completion.queue == endpoint->transmit_queue ? endpoint->receive_queue
                                                                        : endpoint->transmit_queue;
    deliver(&completion);
}

static void duplicate(struct fault_completion *completion)
{
    if (strikes_completion(completion))
        deliver(completion);
    deliver(completion);
}

static void duplicate_error(struct fault_completion *completion)
{
    if (completion->status != PF_SUCCESS)
        deliver(completion);
    deliver(completion);
}

static void copy_error(struct fault_completion *completion)
{
    deliver(completion);
    if (completion->status != PF_SUCCESS)
        deliver_on_other_queue(*completion);
}

static void move_to_other_queue(struct fault_completion *completion)
{
    if (strikes_completion(completion))
        deliver_on_other_queue(*completion);
    else
        deliver(completion);
}

static fault_status complete_silent(struct fault_post *post)
{
    fault_status status = real_post(post);
    struct fault_completion completion = completion_of(post, PF_SUCCESS);

    if (status == 0 && !post->signalled)
        deliver(&completion);
    return status;
}

/* ---- What it says ---- */

static void mistake_kind(struct fault_completion *completion)
{
    if (strikes_completion(completion))
        completion->opcode = completion->opcode == PF_OP_SEND ? PF_OP_WRITE : PF_OP_SEND;
    deliver(completion);
}

static void add_header(struct fault_completion *completion)
{
    if (strikes_completion(completion))
        completion->length += 4;
    deliver(completion);
}

static void miscount_data(struct fault_completion *completion)
{
    if (strikes_completion(completion))
        completion->data++;
    deliver(completion);
}

static void report_failure(struct fault_completion *completion)
{
    if (strikes_completion(completion))
        completion->status = PF_OTHER;
    deliver(completion);
}

static void fail_if_long(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    if (post && total_length(&post->local) >= 1000 && strikes_completion(completion))
        completion->status = PF_OTHER;
    deliver(completion);
}

static void hide_failure(struct fault_completion *completion)
{
    completion->status = PF_SUCCESS;
    deliver(completion);
}

/* ---- What the call returns ---- */

static fault_status post_and_refuse(struct fault_post *post)
{
    fault_status status = real_post(post);

    return status == 0 && strikes_post(post) ? refusal(PF_INVALID) : status;
}

static fault_status free_and_refuse(struct fault_object *object)
{
    fault_status status = real_destroy(object);

    return status == 0 && strikes_object(object->kind) ? refusal(PF_BUSY) : status;
}

static bool has_freed;

static fault_status note_free(struct fault_object *object)
{
    has_freed = true;
    return real_destroy(object);
}

static fault_status refuse_after_free(struct fault_registration *registration)
{
    return has_freed ? refusal(PF_INVALID) : real_register(registration);
}

static fault_status refuse_unaligned(struct fault_registration *registration)
{
    return registration->memory.at[0].address % page_size() ? refusal(PF_INVALID)
                                                            : real_register(registration);
}

static fault_status refuse_remote(struct fault_registration *registration)
{
    return registration->access & REMOTE_RIGHTS ? refusal(PF_INVALID) : real_register(registration);
}

static fault_status refuse_later(struct fault_registration *registration)
{
    return strikes_object(PF_KIND_REGION) ? refusal(PF_INVALID) : real_register(registration);
}

const struct pf_fault report_faults[] = {
    {"send-completes-twice", "A send completes twice.", HOOKS(.completion = duplicate, AIM(SEND))},
    {"read-completes-twice", "A read completes twice.", HOOKS(.completion = duplicate, AIM(READ))},
    {"receive-completes-twice", "A receive completes twice.",
     HOOKS(.completion = duplicate, AIM(RECEIVE))},
    {"write-data-completes-twice", "A write with data completes twice.",
     HOOKS(.completion = duplicate, AIM(REMOTE_WRITE))},
    {"send-on-other-queue", "A send completes on its endpoint's other queue.",
     HOOKS(.completion = move_to_other_queue, AIM(SEND))},
    {"write-of-wrong-kind", "A write completes as another kind of operation.",
     HOOKS(.completion = mistake_kind, AIM(WRITE))},
    {"receive-of-wrong-kind", "A receive completes as another kind of operation.",
     HOOKS(.completion = mistake_kind, AIM(RECEIVE))},
    {"receive-counts-header", "A receive reports four bytes more than came.",
     HOOKS(.completion = add_header, AIM(RECEIVE))},
    {"later-receive-counts-header",
     "From the second on, a receive reports four bytes more than came.",
     HOOKS(.completion = add_header, AIM(RECEIVE, .spared = 1))},
    {"receive-data-off-by-one", "A receive shows immediate data that is one too high.",
     HOOKS(.completion = miscount_data, AIM(RECEIVE))},
    {"write-data-data-off-by-one", "A write with data shows immediate data that is one too high.",
     HOOKS(.completion = miscount_data, AIM(REMOTE_WRITE))},
    {"send-shows-stale-error", "A send that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(SEND))},
    {"later-send-shows-stale-error",
     "From the second on, a send that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(SEND, .spared = 1))},
    {"write-shows-stale-error", "A write that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(WRITE))},
    {"later-write-shows-stale-error",
     "From the second on, a write that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(WRITE, .spared = 1))},
    {"read-shows-stale-error", "A read that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(READ))},
    {"receive-shows-stale-error", "A receive that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(RECEIVE))},
    {"later-receive-shows-stale-error",
     "From the second on, a receive that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(RECEIVE, .spared = 1))},
    {"atomic-shows-stale-error", "An atomic that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(FETCH_ADD))},
    {"write-data-shows-stale-error", "A write with data that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(REMOTE_WRITE))},
    {"send-refused-yet-posted", "A send is posted, and its call reports an error.",
     HOOKS(.post = post_and_refuse, AIM(SEND))},
    {"write-refused-yet-posted", "A write is posted, and its call reports an error.",
     HOOKS(.post = post_and_refuse, AIM(WRITE))},
    {"later-write-refused-yet-posted",
     "From the second on, a write is posted, and its call reports an error.",
     HOOKS(.post = post_and_refuse, AIM(WRITE, .spared = 1))},
    {"receive-refused-yet-posted", "A receive is posted, and its call reports an error.",
     HOOKS(.post = post_and_refuse, AIM(RECEIVE))},
    {"later-receive-refused-yet-posted",
     "From the second on, a receive is posted, and its call reports an error.",
     HOOKS(.post = post_and_refuse, AIM(RECEIVE, .spared = 1))},
    {"errors-come-twice", "Each error completion comes twice.",
     HOOKS(.completion = duplicate_error)},
    {"errors-on-both-queues", "An error completion comes on both of its endpoint's queues.",
     HOOKS(.completion = copy_error)},
    {"failures-reported-as-success", "Any transfer that failed completes as a success.",
     HOOKS(.completion = hide_failure)},
    {"silent-operation-completes",
     "An operation that should have no completion gets one from its post.",
     HOOKS(.post = complete_silent)},
    {"region-free-reports-busy", "Freeing a region works, and reports that it is in use.",
     HOOKS(.destroy = free_and_refuse, .aim.kind = PF_KIND_REGION)},
    {"queue-free-reports-busy", "Freeing a queue works, and reports that it is in use.",
     HOOKS(.destroy = free_and_refuse, .aim.kind = PF_KIND_QUEUE)},
    {"pool-free-reports-busy", "Freeing a pool works, and reports that it is in use.",
     HOOKS(.destroy = free_and_refuse, .aim.kind = PF_KIND_POOL)},
    {"endpoint-free-reports-busy", "Freeing an endpoint works, and reports that it is in use.",
     HOOKS(.destroy = free_and_refuse, .aim.kind = PF_KIND_ENDPOINT)},
    {"zone-free-reports-busy", "Freeing a zone works, and reports that it is in use.",
     HOOKS(.destroy = free_and_refuse, .aim.kind = PF_KIND_ZONE)},
    {"registration-after-free-refused", "Once a region was freed, no other can be registered.",
     HOOKS(.registration = refuse_after_free, .destroy = note_free)},
    {"unaligned-registration-refused", "A region must start at a page.",
     HOOKS(.registration = refuse_unaligned)},
    {"remote-registration-refused", "No region can have remote rights.",
     HOOKS(.registration = refuse_remote)},
    {"second-registration-refused", "Only one region can be registered.",
     HOOKS(.registration = refuse_later, .aim = {.kind = PF_KIND_REGION, .spared = 1})},
    {"third-registration-refused", "Only two regions can be registered.",
     HOOKS(.registration = refuse_later, .aim = {.kind = PF_KIND_REGION, .spared = 2})},
    {"fourth-receive-shows-stale-error",
     "From the fourth on, a receive that succeeded completes with an error.",
     HOOKS(.completion = report_failure, AIM(RECEIVE, .spared = 3))},
    {"long-send-shows-error",
     "A send of 1,000 bytes or more succeeds, and completes with an error.",
     HOOKS(.completion = fail_if_long, AIM(SEND))},
    {0},
};
