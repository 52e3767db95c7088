/* Faults in the bytes that one kind of operation moves, though it is reported as it should be. */
#include "impls/faults/common/aim.h"
#include "impls/faults/common/tables.h"

#include <string.h>

static void spoil(uint64_t address)
{
    *(uint8_t *)address ^= 0x80;
}

/* ---- In the local buffer ---- */

/* What the operation has filled; nothing unless the fault strikes it. */
static struct fault_ranges filled_by(const struct fault_completion *completion)
{
    struct fault_ranges filled = {0};

    if (strikes_completion(completion) &&
        !(completion->post->inject && completion->opcode == PF_OP_SEND))
        filled = completion->post->local;
    if (completion->opcode == PF_OP_RECEIVE)
        slice(&filled, 0, completion->length);
    return filled;
}

static void spoil_first_byte(struct fault_completion *completion)
{
    struct fault_ranges filled = filled_by(completion);

    if (filled.count && filled.at[0].length)
        spoil(filled.at[0].address);
    deliver(completion);
}

static void spoil_byte_before(struct fault_completion *completion)
{
    struct fault_ranges filled = filled_by(completion);

    if (filled.count && filled.at[0].length)
        spoil(filled.at[0].address - 1);
    deliver(completion);
}

/* `beyond` is 0 for the byte after each range. */
static void spoil_ends(struct fault_ranges ranges, int beyond)
{
    for (size_t i = 0; i < ranges.count; i++)
        if (ranges.at[i].length)
            spoil(ranges.at[i].address + ranges.at[i].length + beyond);
}

static void spoil_last_bytes(struct fault_completion *completion)
{
    spoil_ends(filled_by(completion), -1);
    deliver(completion);
}

static void spoil_bytes_after(struct fault_completion *completion)
{
    spoil_ends(filled_by(completion), 0);
    deliver(completion);
}

static void overrun_on_failure(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    if (post && post->opcode == PF_OP_RECEIVE && completion->status != PF_SUCCESS)
        spoil_ends(post->local, 0);
    deliver(completion);
}

static void spoil_last_receive(struct fault_completion *completion)
{
    const struct fault_post *post = completion->post ? completion->post : last_post();

    while (post && post->opcode != PF_OP_RECEIVE)
        post = post->older;
    if (post && strikes_completion(completion))
        spoil_ends(post->local, -1);
    deliver(completion);
}

static fault_status clear_buffer(struct fault_post *post)
{
    for (size_t i = 0; strikes_post(post) && i < post->local.count; i++)
        if (post->local.at[i].length)
            memset((void *)post->local.at[i].address, 0, post->local.at[i].length);
    return real_post(post);
}

/* ---- In a region ---- */

static void set_ends(struct fault_range memory, uint8_t value)
{
    if (memory.length)
        *(uint8_t *)memory.address = ((uint8_t *)memory.address)[memory.length - 1] = value;
}

static void clear_ends(struct fault_object *object)
{
    if (object->registration && (object->registration->access & PF_ACCESS_REMOTE_WRITE))
        set_ends(memory_of(object), 0);
}

/* ---- At the peer ---- */

static fault_status skip_first_byte(struct fault_post *post)
{
    if (is_transfer(post) && strikes_post(post))
        slice_post(post, 1, total_length(&post->local) - 1);
    return real_post(post);
}

static fault_status skip_last_byte(struct fault_post *post)
{
    if (is_transfer(post) && strikes_post(post))
        slice_post(post, 0, total_length(&post->local) - 1);
    return real_post(post);
}

static fault_status move_nothing(struct fault_post *post)
{
    if (total_length(&post->local) && strikes_post(post))
        slice_post(post, 0, 0);
    return real_post(post);
}

static fault_status move_byte_after(struct fault_post *post)
{
    if (post->local.count && post->remote.count && strikes_post(post)) {
        post->local.at[post->local.count - 1].length++;
        post->remote.at[post->remote.count - 1].length++;
    }
    return real_post(post);
}

static fault_status aim_higher(struct fault_post *post)
{
    if (strikes_post(post))
        post->remote.at[0].address += sizeof(uint64_t);
    return real_post(post);
}

static fault_status aim_lower(struct fault_post *post)
{
    if (strikes_post(post))
        post->remote.at[0].address -= sizeof(uint64_t);
    return real_post(post);
}

const struct pf_fault payload_faults[] = {
    {"receive-spoils-first-byte", "A receive leaves a wrong first byte in its buffer.",
     HOOKS(.completion = spoil_first_byte, AIM(RECEIVE))},
    {"receive-spoils-segment-ends",
     "A receive leaves a wrong last byte in each segment that it fills.",
     HOOKS(.completion = spoil_last_bytes, AIM(RECEIVE))},
    {"read-spoils-segment-ends", "A read leaves a wrong last byte in each segment that it fills.",
     HOOKS(.completion = spoil_last_bytes, AIM(READ))},
    {"atomic-result-spoilt", "An atomic's old value comes back with wrong bytes.",
     HOOKS(.completion = spoil_last_bytes, AIM(FETCH_ADD))},
    {"send-spoils-source", "A send changes the first byte of its source.",
     HOOKS(.completion = spoil_first_byte, AIM(SEND))},
    {"receive-spoils-byte-after",
     "A receive also changes the byte after each segment that it fills.",
     HOOKS(.completion = spoil_bytes_after, AIM(RECEIVE))},
    {"read-spoils-byte-after", "A read also changes the byte after each segment that it fills.",
     HOOKS(.completion = spoil_bytes_after, AIM(READ))},
    {"read-spoils-byte-before", "A read also changes the byte before its buffer.",
     HOOKS(.completion = spoil_byte_before, AIM(READ))},
    {"write-skips-first-byte", "A write leaves out its first byte.",
     HOOKS(.post = skip_first_byte, AIM(WRITE))},
    {"write-skips-last-byte", "A write leaves out its last byte.",
     HOOKS(.post = skip_last_byte, AIM(WRITE))},
    {"later-write-skips-last-byte", "From the second on, a write leaves out its last byte.",
     HOOKS(.post = skip_last_byte, AIM(WRITE, .spared = 1))},
    {"write-moves-nothing", "A write completes, and moves no byte.",
     HOOKS(.post = move_nothing, AIM(WRITE))},
    {"write-one-byte-long", "A write moves one byte more at its end.",
     HOOKS(.post = move_byte_after, AIM(WRITE))},
    {"posting-clears-receive", "Posting a receive zeroes its buffer.",
     HOOKS(.post = clear_buffer, AIM(RECEIVE))},
    {"failed-receive-overruns", "A receive that fails changes the byte after each of its segments.",
     HOOKS(.completion = overrun_on_failure)},
    {"write-data-lands-in-receive",
     "A write with data also writes into the last receive that was posted.",
     HOOKS(.completion = spoil_last_receive, AIM(REMOTE_WRITE))},
    {"registration-clears-ends",
     "Registering a region for peers to write zeroes its first and last bytes.",
     HOOKS(.created = clear_ends)},
    {"atomic-one-word-up", "An atomic acts on the word after its target.",
     HOOKS(.post = aim_higher, AIM(FETCH_ADD))},
    {"atomic-one-word-down", "An atomic acts on the word before its target.",
     HOOKS(.post = aim_lower, AIM(FETCH_ADD))},
    {"later-write-one-byte-long", "From the second on, a write moves one byte more at its end.",
     HOOKS(.post = move_byte_after, AIM(WRITE, .spared = 1))},
    {0},
};
