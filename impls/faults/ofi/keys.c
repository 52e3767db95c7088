/* Faults in the calls that register, and in requested and raw keys. */
#include "impls/faults/ofi/wrap.h"

static int register_one_short(struct fid *fid, const struct fi_mr_attr *attributes, uint64_t flags,
                              struct fid_mr **mr)
{
    const struct iovec *memory = attributes->mr_iov;

    return next(fid)->mr.reg(fid, memory->iov_base, memory->iov_len - 1, attributes->access, 0,
                             attributes->requested_key, flags, mr, attributes->context);
}

static fault_status replace_zero(struct fault_registration *registration)
{
    if (registration->requested_key == 0)
        registration->requested_key = 0x4242;
    return real_register(registration);
}

static fault_status cut_key(struct fault_registration *registration)
{
    registration->requested_key &= UINT32_MAX;
    return real_register(registration);
}

static fault_status evict_holder(struct fault_registration *registration)
{
    fault_status status = real_register(registration);

    for (struct fault_object *each = next_held(PF_KIND_REGION, NULL); each && status == -FI_ENOKEY;
         each = next_held(PF_KIND_REGION, each))
        if (each->registration->requested_key == registration->requested_key)
            real_destroy(each);
    return status;
}

static int keep_key_size(struct fid *fid, int command, void *argument)
{
    if (command != FI_GET_RAW_MR)
        return next(fid)->fid.control(fid, command, argument);

    size_t *size = ((struct fi_mr_raw_attr *)argument)->key_size;
    size_t given = *size;
    int status = next(fid)->fid.control(fid, command, argument);

    *size = status == 0 ? *size : given;
    return status;
}

static int miss_key(struct fid *fid, int command, void *argument)
{
    int status = next(fid)->fid.control(fid, command, argument);

    if (command == FI_MAP_RAW_MR && status == 0)
        *((struct fi_mr_map_raw *)argument)->key += 1;
    return status;
}

static uint64_t last_access;

static int note_access(struct fid *fid, const void *buffer, size_t length, uint64_t access,
                       uint64_t offset, uint64_t key, uint64_t flags, struct fid_mr **mr,
                       void *context)
{
    last_access = access;
    return next(fid)->mr.reg(fid, buffer, length, access, offset, key, flags, mr, context);
}

static fault_status demand_write_right(struct fault_post *post)
{
    return post->opcode == PF_OP_SEND && last_access == FI_SEND ? -FI_EACCES : real_post(post);
}

/* Where regions belong to endpoints, the key lives on through the newest one that is left. */
static fault_status pass_key_on(struct fault_object *object)
{
    struct fault_object *endpoint = next_held(PF_KIND_ENDPOINT, NULL);
    fault_status status = real_destroy(object);

    if (status != 0 || object->kind != PF_KIND_REGION || !endpoint)
        return status;

    struct fault_registration again = *object->registration;
    struct fi_mr_attr attributes = {0};

    again.call = &(struct mr_call){PF_FORM_DEFAULT, &attributes, 0};
    if (real_register(&again) == 0 && fi_mr_bind(again.region->handle, endpoint->handle, 0) == 0)
        fi_mr_enable(again.region->handle);
    return status;
}

const struct pf_fault key_faults[] = {
    {"regattr-one-short", "fi_mr_regattr leaves out the last byte.",
     HOOKS(OFI_CALLS(.mr.regattr = register_one_short))},
    {"key-zero-replaced", "A requested key of 0 is taken for no request.",
     HOOKS(.registration = replace_zero)},
    {"key-cut-to-32-bits", "A requested key loses its high half.", HOOKS(.registration = cut_key)},
    {"refused-key-evicts-holder",
     "A request for a key that is in use closes the region that has it.",
     HOOKS(.registration = evict_holder)},
    {"key-passes-to-next-endpoint",
     "A freed region's key goes on working, also on another endpoint than its own.",
     HOOKS(.destroy = pass_key_on)},
    {"raw-key-size-not-updated",
     "With too small a buffer, fi_mr_raw_attr does not give the size that it needs.",
     HOOKS(OFI_CALLS(.fid.control = keep_key_size))},
    {"mapped-key-off-by-one", "fi_mr_map_raw gives the wrong key.",
     HOOKS(OFI_CALLS(.fid.control = miss_key))},
    {"send-needs-write-right", "A send is refused from a region that has only FI_SEND.",
     HOOKS(.post = demand_write_right, OFI_CALLS(.mr.reg = note_access))},
    {0},
};
