/* Faults in remote CQ data, injects and destinations, which only libfabric can have. */
#include "impls/faults/common/tools.h"
#include "impls/faults/ofi/wrap.h"

static fault_status cut_data(struct fault_post *post)
{
    post->data &= UINT32_MAX;
    return real_post(post);
}

static fault_status lose_injected_data(struct fault_post *post)
{
    if (post->form == PF_FORM_INJECT)
        post->data = 0;
    return real_post(post);
}

/* How often the queue of the last receive has been read since that was posted. */
static const struct fault_object *awaited_queue;
static unsigned polls;

static fault_status note_receive(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE) {
        awaited_queue = post->endpoint->receive_queue;
        polls = 0;
    }
    return real_post(post);
}

static void count_poll(struct fault_object *queue)
{
    polls += queue == awaited_queue;
}

/* A receive that completes at the first read after its post has found its message waiting. */
static void lose_waiting_data(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_RECEIVE && polls <= 1)
        completion->has_data = false;
    deliver(completion);
}

static void show_stale_context(struct fault_completion *completion)
{
    const struct fault_post *receive = last_post();

    while (receive && receive->opcode != PF_OP_RECEIVE)
        receive = receive->older;
    if (receive && completion->opcode == PF_OP_REMOTE_WRITE && !completion->context)
        completion->context = receive->context;
    deliver(completion);
}

static fault_status complete_inject(struct fault_post *post)
{
    fault_status status = real_post(post);

    if (status == 0 && post->form == PF_FORM_INJECT) {
        struct fault_completion completion = completion_of(post, PF_SUCCESS);

        deliver(&completion);
    }
    return status;
}

static fi_addr_t first_peer = FI_ADDR_NOTAVAIL;

static int note_first_peer(struct fid_av *av, const void *address, size_t count, fi_addr_t *peers,
                           uint64_t flags, void *context)
{
    int inserted = next(av)->av.insert(av, address, count, peers, flags, context);

    if (inserted > 0 && peers && first_peer == FI_ADDR_NOTAVAIL)
        first_peer = *peers;
    return inserted;
}

static fault_status go_to_first_peer(struct fault_post *post)
{
    if (is_transfer(post) && first_peer != FI_ADDR_NOTAVAIL)
        post->ofi.peer = first_peer;
    return real_post(post);
}

static fault_status send_vector_to_first_peer(struct fault_post *post)
{
    return post->form == PF_FORM_VECTOR ? go_to_first_peer(post) : real_post(post);
}

static fault_status take_zero_for_any(struct fault_post *post)
{
    if (post->opcode == PF_OP_RECEIVE && post->ofi.peer == 0)
        post->ofi.peer = FI_ADDR_UNSPEC;
    return real_post(post);
}

const struct pf_fault delivery_faults[] = {
    {"data-cut-to-32-bits", "Immediate data loses all but its four low bytes.",
     HOOKS(.post = cut_data)},
    {"inject-loses-data", "With an inject call, immediate data arrives as 0.",
     HOOKS(.post = lose_injected_data)},
    {"late-receive-loses-data",
     "A message that had to wait for its receive loses its immediate data.",
     HOOKS(.post = note_receive, .polled = count_poll, .completion = lose_waiting_data)},
    {"write-data-stale-context",
     "A write with data that uses no receive shows the last one's context.",
     HOOKS(.completion = show_stale_context)},
    {"inject-completes", "An inject call raises a completion.", HOOKS(.post = complete_inject)},
    {"destination-ignored", "Connectionless transfers all go to the first peer that was inserted.",
     HOOKS(.post = go_to_first_peer, OFI_CALLS(.av.insert = note_first_peer))},
    {"vector-call-goes-to-first-peer", "A vector call goes to the first peer that was inserted.",
     HOOKS(.post = send_vector_to_first_peer, OFI_CALLS(.av.insert = note_first_peer))},
    {"source-zero-is-any", "A receive from the address 0 takes any sender's message.",
     HOOKS(.post = take_zero_for_any)},
    {0},
};
