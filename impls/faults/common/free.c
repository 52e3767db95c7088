/* Faults in freeing a region, and in registering its memory again. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

#include <string.h>

/* ---- The buffer ---- */

static struct fault_range whole_pages(const struct fault_object *object)
{
    struct fault_range memory = memory_of(object);
    uint64_t start = page_above(memory.address);
    uint64_t end = page_below(memory.address + memory.length);

    return (struct fault_range){.address = start, .length = end > start ? end - start : 0};
}

static fault_status discard_pages(struct fault_object *object)
{
    struct fault_range pages = whole_pages(object);
    fault_status status = real_destroy(object);

    if (status == 0 && pages.length)
        memset((void *)pages.address, 0, pages.length);
    return status;
}

/* ---- Keys that outlive their region ---- */

static fault_status keep_if(struct fault_object *object, bool condition)
{
    return object->kind == PF_KIND_REGION && condition ? 0 : real_destroy(object);
}

static unsigned remote_rights(const struct fault_object *object)
{
    return object->registration ? object->registration->access & REMOTE_RIGHTS : 0;
}

static bool has_changed(const struct fault_object *object)
{
    struct fault_range memory = memory_of(object);

    return object->note && memcmp(object->note, (void *)memory.address, memory.length) != 0;
}

static bool overlap(struct fault_range one, struct fault_range other)
{
    return one.address < other.address + other.length && other.address < one.address + one.length;
}

static fault_status keep_key(struct fault_object *object)
{
    return keep_if(object, true);
}

static fault_status keep_used_key(struct fault_object *object)
{
    return keep_if(object, has_changed(object));
}

static fault_status keep_unused_key(struct fault_object *object)
{
    return keep_if(object, !has_changed(object));
}

static fault_status keep_large_key(struct fault_object *object)
{
    return keep_if(object, memory_of(object).length >= LARGE);
}

static fault_status keep_unaligned_key(struct fault_object *object)
{
    return keep_if(object, memory_of(object).address % page_size() != 0);
}

/* The region stays with the provider, and a post is refused if its first segment names it. */
static fault_status check_first_key(struct fault_post *post)
{
    bool is_live = region_with_local_key(post->local.at[0].key) != NULL;

    return is_live || !is_transfer(post) ? real_post(post) : refusal(PF_LOCAL_ACCESS);
}

static fault_status keep_read_key(struct fault_object *object)
{
    return keep_if(object, remote_rights(object) == PF_ACCESS_REMOTE_READ);
}

static fault_status keep_local_key(struct fault_object *object)
{
    return keep_if(object, remote_rights(object) == 0);
}

static fault_status keep_late_key(struct fault_object *object)
{
    return keep_if(object, object->ordinal >= 256);
}

static fault_status keep_second_zone_key(struct fault_object *object)
{
    return keep_if(object, object->zone && object->zone->ordinal > 0);
}

static fault_status keep_overlapped_key(struct fault_object *object)
{
    struct fault_object *other = next_held(PF_KIND_REGION, NULL);

    while (other && (other == object || !overlap(memory_of(other), memory_of(object))))
        other = next_held(PF_KIND_REGION, other);
    return keep_if(object, other != NULL);
}

/* ---- Other regions ---- */

static fault_status free_newest(struct fault_object *object)
{
    struct fault_object *newest = next_held(PF_KIND_REGION, NULL);

    while (newest && !(newest->exists && memory_of(newest).length == memory_of(object).length))
        newest = next_held(PF_KIND_REGION, newest);
    return real_destroy(object->kind == PF_KIND_REGION && newest ? newest : object);
}

static fault_status free_whole_pages(struct fault_object *object)
{
    struct fault_range memory = memory_of(object);
    struct fault_range pages = {.address = page_below(memory.address)};
    fault_status status = real_destroy(object);

    pages.length = page_above(memory.address + memory.length) - pages.address;
    for (struct fault_object *other = next_held(PF_KIND_REGION, NULL); other && status == 0;
         other = next_held(PF_KIND_REGION, other))
        if (other->exists && overlap(memory_of(other), pages))
            real_destroy(other);
    return status;
}

/* ---- A cache of one registration, which looks only at the address ---- */

static struct fault_object *cached;

static fault_status cache_region(struct fault_object *object)
{
    if (memory_of(object).length) {
        note_contents(object);
        cached = object;
    }
    return real_destroy(object);
}

static bool is_cached(const struct fault_registration *registration)
{
    return cached && registration->memory.count == 1 &&
           registration->memory.at[0].address == memory_of(cached).address;
}

static fault_status inherit_rights(struct fault_registration *registration)
{
    if (is_cached(registration))
        registration->access |= cached->registration->access;
    return real_register(registration);
}

static fault_status inherit_length(struct fault_registration *registration)
{
    uint64_t length = total_length(&registration->memory);

    if (is_cached(registration) && memory_of(cached).length > length)
        registration->memory.at[0].length = memory_of(cached).length;

    fault_status status = real_register(registration);

    registration->extent.length = length;
    return status;
}

/* Only addressing by offset lets a copy stand in for the pages that were pinned before. */
static fault_status inherit_pages(struct fault_registration *registration)
{
    if (is_cached(registration) && registration->zero_based &&
        registration->memory.at[0].length <= memory_of(cached).length)
        registration->memory.at[0].address = (uintptr_t)cached->note;
    return real_register(registration);
}

const struct pf_fault free_faults[] = {
    {"free-discards-pages", "Freeing a region zeroes the whole pages inside it.",
     HOOKS(.destroy = discard_pages)},
    {"key-survives-free", "A freed region's keys go on working.", HOOKS(.destroy = keep_key)},
    {"used-key-survives-free", "A freed region's keys go on working if its bytes have changed.",
     HOOKS(.created = note_contents, .destroy = keep_used_key)},
    {"unused-key-survives-free", "A freed region's keys go on working if it was never written to.",
     HOOKS(.created = note_contents, .destroy = keep_unused_key)},
    {"large-key-survives-free", "The keys of a freed region of 64 KiB or more go on working.",
     HOOKS(.destroy = keep_large_key)},
    {"read-key-survives-free",
     "The keys of a freed region that peers could only read go on working.",
     HOOKS(.destroy = keep_read_key)},
    {"local-key-survives-free", "The key of a freed region with no remote right goes on working.",
     HOOKS(.destroy = keep_local_key)},
    {"late-key-survives-free", "After 256 registrations, a freed region's keys go on working.",
     HOOKS(.destroy = keep_late_key)},
    {"overlapped-key-survives-free", "A freed region's keys go on working if another overlaps it.",
     HOOKS(.destroy = keep_overlapped_key)},
    {"free-takes-newest-region", "A free takes the newest region of that size, not the one named.",
     HOOKS(.destroy = free_newest)},
    {"free-kills-same-page", "Freeing a region also ends those that share a page with it.",
     HOOKS(.destroy = free_whole_pages)},
    {"reregistration-keeps-rights",
     "A region at a freed one's address also gets that one's rights.",
     HOOKS(.destroy = cache_region, .registration = inherit_rights)},
    {"reregistration-keeps-length", "A region at a longer, freed one's address gets that length.",
     HOOKS(.destroy = cache_region, .registration = inherit_length)},
    {"reregistration-maps-stale-pages",
     "A zero-based region at a freed one's address reaches a stale copy of its pages.",
     HOOKS(.destroy = cache_region, .registration = inherit_pages)},
    {"second-zone-key-survives-free",
     "Outside the first zone, a freed region's keys go on working.",
     HOOKS(.destroy = keep_second_zone_key)},
    {"unaligned-key-survives-free",
     "The keys of a freed region that starts inside a page go on working.",
     HOOKS(.destroy = keep_unaligned_key)},
    {"only-first-key-checked", "A freed region's key goes on working in any segment but the first.",
     HOOKS(.destroy = keep_local_key, .post = check_first_key)},
    {0},
};
