/* Faults in the answers of fi_getinfo, and in fi_setname. */
#include "impls/faults/ofi/wrap.h"

#include <netinet/in.h>
#include <sys/eventfd.h>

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

/* Only once the party has its domain, as are the next ones. */
static void give_other_type(const struct fi_info *hints, struct fi_info *answer)
{
    (void)hints;
    if (next_held(PF_KIND_ZONE, NULL))
        answer->ep_attr->type = FI_EP_DGRAM;
}

static void promise_too_much(const struct fi_info *hints, struct fi_info *answer)
{
    (void)hints;
    if (next_held(PF_KIND_ZONE, NULL))
        answer->tx_attr->iov_limit = SIZE_MAX;
}

static void give_one_direction(const struct fi_info *hints, struct fi_info *answer)
{
    if (!(hints->caps & FI_RECV))
        answer->caps &= ~FI_RECV;
}

static void ignore_format(const struct fi_info *hints, struct fi_info *answer)
{
    if (hints->addr_format == FI_SOCKADDR_IN || hints->addr_format == FI_SOCKADDR_IN6)
        answer->addr_format = FI_SOCKADDR_IN + FI_SOCKADDR_IN6 - hints->addr_format;
}

static void keep_descriptor(const struct fi_info *hints, struct fi_info *answer)
{
    (void)hints, (void)answer;
    eventfd(0, EFD_CLOEXEC);
}

static struct fi_info *without_port(struct fi_info *info)
{
    if (info->src_addr && info->addr_format == FI_SOCKADDR_IN)
        ((struct sockaddr_in *)info->src_addr)->sin_port = 0;
    return info;
}

static int listen_anywhere(struct fid_fabric *fabric, struct fi_info *info, struct fid_pep **pep,
                           void *context)
{
    return next(fabric)->fabric.passive_ep(fabric, without_port(info), pep, context);
}

static int open_anywhere(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep,
                         void *context)
{
    return next(domain)->domain.endpoint(domain, without_port(info), ep, context);
}

const struct pf_fault naming_faults[] = {
    {"later-answers-of-other-type", "Once a domain is open, fi_getinfo offers only datagrams.",
     HOOKS(.ofi_info = give_other_type)},
    {"answer-cannot-be-opened", "fi_getinfo promises more buffers than fi_domain takes.",
     HOOKS(.ofi_info = promise_too_much)},
    {"modifiers-not-implied", "Hints without modifiers get an endpoint that cannot receive.",
     HOOKS(.ofi_info = give_one_direction)},
    {"format-hint-ignored", "Hints for one version of IP get the other.",
     HOOKS(.ofi_info = ignore_format)},
    {"getinfo-keeps-descriptor", "Each answer of fi_getinfo leaves a descriptor open.",
     HOOKS(.ofi_info = keep_descriptor)},
    {"source-port-ignored", "An endpoint takes any port, whichever its fi_info names.",
     HOOKS(OFI_CALLS(.fabric.passive_ep = listen_anywhere, .domain.endpoint = open_anywhere))},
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
