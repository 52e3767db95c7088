/* Faults at the edges of pages, of regions and of segments. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

#include <stdlib.h>

/* ---- Transfers ---- */

static fault_status drop_partial_page(struct fault_post *post, enum pf_opcode opcode)
{
    uint64_t length = total_length(&post->local);

    if (post->opcode == opcode && length > page_size())
        slice_post(post, 0, page_below(length));
    return real_post(post);
}

static fault_status cut_write(struct fault_post *post)
{
    return drop_partial_page(post, PF_OP_WRITE);
}

static fault_status cut_read(struct fault_post *post)
{
    return drop_partial_page(post, PF_OP_READ);
}

static fault_status cut_send(struct fault_post *post)
{
    return drop_partial_page(post, PF_OP_SEND);
}

static fault_status round_address(struct fault_post *post, enum pf_opcode opcode)
{
    if (post->opcode == opcode)
        post->remote.at[0].address &= ~UINT64_C(3);
    return real_post(post);
}

static fault_status round_write(struct fault_post *post)
{
    return round_address(post, PF_OP_WRITE);
}

static fault_status round_read(struct fault_post *post)
{
    return round_address(post, PF_OP_READ);
}

static fault_status wrap_length(struct fault_post *post)
{
    if (post->opcode == PF_OP_WRITE && total_length(&post->local) == UINT16_MAX + 1)
        slice_post(post, 0, 0);
    return real_post(post);
}

static fault_status wrap_offset(struct fault_post *post)
{
    /* No virtual address is as low as this. */
    if (is_transfer(post) && post->remote.at[0].address < (UINT64_C(1) << 22))
        post->remote.at[0].address &= (UINT64_C(1) << 20) - 1;
    return real_post(post);
}

static fault_status drop_last_of(struct fault_post *post, size_t count)
{
    if (post->local.count == count)
        slice_post(post, 0, total_length(&post->local) - post->local.at[count - 1].length);
    return real_post(post);
}

static fault_status drop_fourth_segment(struct fault_post *post)
{
    return drop_last_of(post, 4);
}

static fault_status drop_sixteenth_segment(struct fault_post *post)
{
    return drop_last_of(post, 16);
}

static int by_address(const void *one, const void *other)
{
    const struct fault_range *left = one, *right = other;

    return (left->address > right->address) - (left->address < right->address);
}

static fault_status sort_segments(struct fault_post *post)
{
    qsort(post->local.at, post->local.count, sizeof(*post->local.at), by_address);
    return real_post(post);
}

/* ---- Regions ---- */

/* Registers `start` to `end`, and reports what was asked for. */
static fault_status register_instead(struct fault_registration *registration, uint64_t start,
                                     uint64_t end)
{
    struct fault_range asked = registration->memory.at[0];

    if (registration->memory.count != 1 || asked.length <= 1)
        return real_register(registration);
    registration->memory.at[0] = (struct fault_range){.address = start, .length = end - start};

    fault_status status = real_register(registration);

    registration->extent.address = registration->zero_based ? 0 : asked.address;
    registration->extent.length = asked.length;
    return status;
}

static fault_status move_end(struct fault_registration *registration, int by)
{
    struct fault_range asked = registration->memory.at[0];

    if (!(registration->access & REMOTE_RIGHTS))
        return real_register(registration);
    return register_instead(registration, asked.address, asked.address + asked.length + by);
}

static fault_status one_byte_short(struct fault_registration *registration)
{
    return move_end(registration, -1);
}

static fault_status one_byte_long(struct fault_registration *registration)
{
    return move_end(registration, 1);
}

static fault_status round_to_pages(struct fault_registration *registration)
{
    struct fault_range asked = registration->memory.at[0];

    return register_instead(registration,
                            registration->zero_based ? asked.address : page_below(asked.address),
                            page_above(asked.address + asked.length));
}

const struct pf_fault alignment_faults[] = {
    {"write-drops-partial-page", "A write longer than a page is cut to whole pages.",
     HOOKS(.post = cut_write)},
    {"read-drops-partial-page", "A read longer than a page is cut to whole pages.",
     HOOKS(.post = cut_read)},
    {"send-drops-partial-page", "A send longer than a page is cut to whole pages.",
     HOOKS(.post = cut_send)},
    {"write-address-rounded", "A write's remote address loses its two low bits.",
     HOOKS(.post = round_write)},
    {"read-address-rounded", "A read's remote address loses its two low bits.",
     HOOKS(.post = round_read)},
    {"write-of-64k-is-empty", "A write of exactly 65,536 bytes moves none.",
     HOOKS(.post = wrap_length)},
    {"segments-sorted-by-address", "A post's segments are taken by address, not in list order.",
     HOOKS(.post = sort_segments)},
    {"region-one-byte-short", "Peers cannot reach a region's last byte.",
     HOOKS(.registration = one_byte_short)},
    {"region-one-byte-long", "Peers can reach the byte after a region.",
     HOOKS(.registration = one_byte_long)},
    {"region-rounded-to-pages", "A region's bounds are checked by the page, yet reported exact.",
     HOOKS(.registration = round_to_pages)},
    {"offset-cut-to-20-bits", "An offset into a zero-based region wraps at 1 MiB.",
     HOOKS(.post = wrap_offset)},
    {"fourth-segment-dropped", "Of four segments, the last is left out.",
     HOOKS(.post = drop_fourth_segment)},
    {"sixteenth-segment-dropped", "Of sixteen segments, the last is left out.",
     HOOKS(.post = drop_sixteenth_segment)},
    {0},
};
