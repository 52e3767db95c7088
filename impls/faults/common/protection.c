/* Faults in rights and zones, and in reads that are outstanding together. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

/* Gives a region that has no remote right `more`, and the right to be written locally. */
static fault_status grant(struct fault_registration *registration, unsigned more)
{
    if (!(registration->access & REMOTE_RIGHTS))
        registration->access |= more | PF_ACCESS_LOCAL_WRITE;
    return real_register(registration);
}

static fault_status local_implies_remote(struct fault_registration *registration)
{
    return grant(registration, REMOTE_RIGHTS);
}

static fault_status always_grant_local_write(struct fault_registration *registration)
{
    return grant(registration, 0);
}

static fault_status share_rights(struct fault_registration *registration)
{
    for (struct fault_object *other = next_held(PF_KIND_REGION, NULL); other;
         other = next_held(PF_KIND_REGION, other))
        if (memory_of(other).address == registration->memory.at[0].address)
            registration->access |= other->registration->access;
    return real_register(registration);
}

static struct fault_object *first_zone(void)
{
    struct fault_object *zone = next_held(PF_KIND_ZONE, NULL);

    while (next_held(PF_KIND_ZONE, zone))
        zone = next_held(PF_KIND_ZONE, zone);
    return zone;
}

static fault_status register_in_first_zone(struct fault_registration *registration)
{
    registration->zone = first_zone();
    return real_register(registration);
}

static fault_status cut_later_segments(struct fault_post *post)
{
    for (size_t i = 1; i < post->local.count; i++) {
        struct fault_range *segment = &post->local.at[i];
        struct fault_range memory = memory_of(region_with_local_key(segment->key));
        uint64_t room = memory.address + memory.length - segment->address;

        if (memory.length && segment->length > room)
            slice_post(post, 0, total_length(&post->local) - (segment->length - room));
    }
    return real_post(post);
}

static fault_status shorten_fourth_read(struct fault_post *post)
{
    static unsigned reads;

    if (post->opcode == PF_OP_READ && is_transfer(post) && ++reads == 4)
        slice_post(post, 0, total_length(&post->local) / 2);
    return real_post(post);
}

const struct pf_fault protection_faults[] = {
    {"local-right-implies-remote", "A region without remote rights has both.",
     HOOKS(.registration = local_implies_remote)},
    {"local-write-always-granted", "A region without remote rights can always be written locally.",
     HOOKS(.registration = always_grant_local_write)},
    {"overlap-shares-rights", "A region also gets the rights of a live one at the same address.",
     HOOKS(.registration = share_rights)},
    {"regions-share-first-zone", "Every region belongs to the first zone.",
     HOOKS(.registration = register_in_first_zone)},
    {"later-segments-cut-to-fit", "A segment past its region's end is cut, unless it is the first.",
     HOOKS(.post = cut_later_segments)},
    {"fourth-read-is-short", "The fourth read fetches only half of its bytes.",
     HOOKS(.post = shorten_fourth_read)},
    {0},
};
