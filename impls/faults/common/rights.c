/* Faults in the check of a remote key, and of a region's rights. */
#include "impls/faults/common/tables.h"
#include "impls/faults/common/tools.h"

/* The first key that a party uses stands in for every key that is like it. */
static fault_status reuse_key(struct fault_post *post, uint64_t ignored_bits)
{
    static struct fault_range first;

    if (is_transfer(post) && post->remote.count == 1) {
        if (!first.length)
            first = post->remote.at[0];
        if (((post->remote.at[0].key ^ first.key) & ~ignored_bits) == 0)
            post->remote.at[0].key = first.key;
    }
    return real_post(post);
}

static fault_status ignore_low_bit(struct fault_post *post)
{
    return reuse_key(post, 1);
}

static fault_status cache_key(struct fault_post *post)
{
    return reuse_key(post, UINT64_MAX);
}

static fault_status grant_write(struct fault_registration *registration)
{
    if (registration->access & PF_ACCESS_REMOTE_READ)
        registration->access |=
            PF_ACCESS_LOCAL_WRITE | PF_ACCESS_REMOTE_WRITE | PF_ACCESS_REMOTE_ATOMIC;
    return real_register(registration);
}

static fault_status grant_read(struct fault_registration *registration)
{
    if (registration->access & PF_ACCESS_REMOTE_WRITE)
        registration->access |= PF_ACCESS_REMOTE_READ;
    return real_register(registration);
}

static fault_status demand_local_write(struct fault_registration *registration)
{
    if (!(registration->access & (PF_ACCESS_LOCAL_WRITE | PF_ACCESS_REMOTE_WRITE)))
        registration->access &= ~PF_ACCESS_REMOTE_READ;
    return real_register(registration);
}

const struct pf_fault rights_faults[] = {
    {"key-low-bit-ignored", "Keys that differ only in their lowest bit are taken for the same.",
     HOOKS(.post = ignore_low_bit)},
    {"last-key-cached", "Every transfer uses the key of the first.", HOOKS(.post = cache_key)},
    {"read-right-grants-write", "A region that peers may read can also be written.",
     HOOKS(.registration = grant_write)},
    {"write-right-grants-read", "A region that peers may write can also be read.",
     HOOKS(.registration = grant_read)},
    {"remote-read-needs-local-write", "A region that nobody may write cannot be read either.",
     HOOKS(.registration = demand_local_write)},
    {0},
};
