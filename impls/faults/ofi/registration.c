/* Faults in chosen keys and in regions of several ranges. */
#include "impls/faults/ofi/wrap.h"

static fault_status keep_key_taken(struct fault_registration *registration)
{
    static const struct fault_object *last;

    for (const struct fault_object *old = last; old; old = old->older)
        if (old->registration && old->registration->extent.key == registration->requested_key &&
            old->registration->requested_key == registration->requested_key)
            return refusal(PF_KEY_IN_USE);

    fault_status status = real_register(registration);

    if (status == 0)
        last = registration->region;
    return status;
}

static fault_status choose_another_key(struct fault_registration *registration)
{
    fault_status status = real_register(registration);

    if (status != -FI_ENOKEY)
        return status;
    registration->requested_key ^= 0x8000;
    return real_register(registration);
}

static fault_status assume_contiguous(struct fault_registration *registration)
{
    struct fault_ranges *memory = &registration->memory;

    for (size_t i = 1; i < memory->count; i++)
        memory->at[i].address = memory->at[i - 1].address + memory->at[i - 1].length;
    return real_register(registration);
}

static fault_status count_gaps(struct fault_registration *registration)
{
    struct fault_ranges *memory = &registration->memory;

    if (memory->count > 1) {
        struct fault_range *last = &memory->at[memory->count - 1];
        uint64_t joined = total_length(memory) - last->length;

        if (last->address > memory->at[0].address + joined)
            last->length += last->address - memory->at[0].address - joined;
    }
    return real_register(registration);
}

const struct pf_fault registration_faults[] = {
    {"freed-key-stays-taken", "A key that a region once had cannot be asked for again.",
     HOOKS(.registration = keep_key_taken)},
    {"duplicate-key-accepted", "A registration that asks for a key in use gets another.",
     HOOKS(.registration = choose_another_key)},
    {"vector-region-contiguous", "Of a region's ranges, only the first address is used.",
     HOOKS(.registration = assume_contiguous)},
    {"vector-region-spans-gaps", "A region of several ranges is longer by the gaps between them.",
     HOOKS(.registration = count_gaps)},
    {0},
};
