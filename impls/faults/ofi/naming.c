/* Faults in the answers of fi_getinfo, and in fi_setname. */
#include "impls/faults/ofi/wrap.h"

static void fall_short(const struct fi_info *hints, struct fi_info *answer)
{
    if (hints->tx_attr->size)
        answer->tx_attr->size = hints->tx_attr->size - 1;
}

static void forget_domain(const struct fi_info *hints, struct fi_info *answer)
{
    (void)hints;
    answer->domain_attr->domain = NULL;
}

static int ignore_name(fid_t fid, void *address, size_t size)
{
    (void)fid, (void)address, (void)size;
    return 0;
}

static const struct fid *renamed;

static int note_name(fid_t fid, void *address, size_t size)
{
    renamed = fid;
    return next(fid)->cm.setname(fid, address, size);
}

static int stay_busy(struct fid *fid)
{
    return fid == renamed ? -FI_EBUSY : next(fid)->fid.close(fid);
}

static fault_status lose_send(struct fault_post *post)
{
    if (post->opcode != PF_OP_SEND || post->endpoint->handle != renamed)
        return real_post(post);

    struct fault_completion completion = completion_of(post, PF_SUCCESS);

    deliver(&completion);
    return 0;
}

const struct pf_fault naming_faults[] = {
    {"answer-below-hint", "fi_getinfo answers with a smaller context than was asked for.",
     HOOKS(.ofi_info = fall_short)},
    {"open-domain-not-found", "fi_getinfo never refers to a domain that is open.",
     HOOKS(.ofi_info = forget_domain)},
    {"setname-ignored", "fi_setname succeeds and changes nothing.",
     HOOKS(OFI_CALLS(.cm.setname = ignore_name))},
    {"setname-keeps-busy", "An endpoint cannot be closed after fi_setname.",
     HOOKS(OFI_CALLS(.cm.setname = note_name, .fid.close = stay_busy))},
    {"renamed-sends-lost", "After fi_setname, an endpoint's sends succeed and go nowhere.",
     HOOKS(.post = lose_send, OFI_CALLS(.cm.setname = note_name))},
    {0},
};
