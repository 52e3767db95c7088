/* Faults in what a call returns: the wrong code, or a refusal of what is allowed. */
#include "impls/faults/common/aim.h"
#include "impls/faults/ofi/wrap.h"

/* Defines a replacement for an entry that returns what the aim says. */
#define MISREPORTING(type, name, entry, parameters, arguments)                                     \
    static type name parameters                                                                    \
    {                                                                                              \
        type status = next(fid)->entry arguments;                                                  \
                                                                                                   \
        return (type)misreported(status, status);                                                  \
    }

MISREPORTING(ssize_t, cq_read, cq.read, (struct fid_cq * fid, void *buffer, size_t count),
             (fid, buffer, count))
MISREPORTING(ssize_t, cq_readfrom, cq.readfrom,
             (struct fid_cq * fid, void *buffer, size_t count, fi_addr_t *sources),
             (fid, buffer, count, sources))
MISREPORTING(ssize_t, cq_sread, cq.sread,
             (struct fid_cq * fid, void *buffer, size_t count, const void *condition, int timeout),
             (fid, buffer, count, condition, timeout))
MISREPORTING(ssize_t, cq_sreadfrom, cq.sreadfrom,
             (struct fid_cq * fid, void *buffer, size_t count, fi_addr_t *sources,
              const void *condition, int timeout),
             (fid, buffer, count, sources, condition, timeout))
MISREPORTING(ssize_t, eq_read, eq.read,
             (struct fid_eq * fid, uint32_t *event, void *buffer, size_t size, uint64_t flags),
             (fid, event, buffer, size, flags))
MISREPORTING(ssize_t, eq_readerr, eq.readerr,
             (struct fid_eq * fid, struct fi_eq_err_entry *entry, uint64_t flags),
             (fid, entry, flags))
MISREPORTING(ssize_t, cancel, ep.cancel, (fid_t fid, void *context), (fid, context))
MISREPORTING(int, set_option, ep.setopt,
             (fid_t fid, int level, int name, const void *value, size_t size),
             (fid, level, name, value, size))
MISREPORTING(int, get_option, ep.getopt,
             (fid_t fid, int level, int name, void *value, size_t *size),
             (fid, level, name, value, size))
MISREPORTING(int, cm_getpeer, cm.getpeer, (struct fid_ep * fid, void *address, size_t *size),
             (fid, address, size))
MISREPORTING(int, av_insertsvc, av.insertsvc,
             (struct fid_av * fid, const char *node, const char *service, fi_addr_t *result,
              uint64_t flags, void *context),
             (fid, node, service, result, flags, context))
MISREPORTING(int, av_remove, av.remove,
             (struct fid_av * fid, fi_addr_t *addresses, size_t count, uint64_t flags),
             (fid, addresses, count, flags))
MISREPORTING(int, cntr_wait, cntr.wait, (struct fid_cntr * fid, uint64_t threshold, int timeout),
             (fid, threshold, timeout))

static int note_enable(struct fid *fid, int command, void *argument)
{
    if (command == FI_ENABLE)
        object_of(fid)->note = fid;
    return next(fid)->fid.control(fid, command, argument);
}

static int accept_only_enabled(struct fid_ep *ep, const void *data, size_t size)
{
    return object_of(ep)->note ? next(ep)->cm.accept(ep, data, size) : -FI_EOPBADSTATE;
}

static int accept_only_short(struct fid_ep *ep, const void *data, size_t size)
{
    return size > 256 ? -FI_EINVAL : next(ep)->cm.accept(ep, data, size);
}

static int insert_without_more(struct fid_av *av, const void *addresses, size_t count,
                               fi_addr_t *results, uint64_t flags, void *context)
{
    return flags & FI_MORE ? -FI_EBADFLAGS
                           : next(av)->av.insert(av, addresses, count, results, flags, context);
}

const struct pf_fault return_faults[] = {
    {"empty-read-returns-zero", "Reading an empty completion queue returns 0.",
     HOOKS(RETURNS(-FI_EAGAIN, .given = 0),
           OFI_CALLS(.cq.read = cq_read, .cq.readfrom = cq_readfrom))},
    {"empty-event-read-returns-zero", "Reading an empty event queue, or its errors, returns 0.",
     HOOKS(RETURNS(-FI_EAGAIN, .given = 0),
           OFI_CALLS(.eq.read = eq_read, .eq.readerr = eq_readerr))},
    {"sread-returns-zero", "A blocking read that has read an entry returns 0.",
     HOOKS(RETURNS(1, .given = 0), OFI_CALLS(.cq.sread = cq_sread, .cq.sreadfrom = cq_sreadfrom))},
    {"readfrom-returns-zero", "fi_cq_readfrom returns 0 for an entry that it has read.",
     HOOKS(RETURNS(1, .given = 0), OFI_CALLS(.cq.readfrom = cq_readfrom))},
    {"error-entry-unannounced", "With an error entry first, fi_cq_read returns -FI_EAGAIN.",
     HOOKS(RETURNS(-FI_EAVAIL, .given = -FI_EAGAIN), OFI_CALLS(.cq.read = cq_read))},
    {"cancel-reports-failure", "fi_cancel works, and returns -FI_ENOENT.",
     HOOKS(RETURNS(0, .given = -FI_ENOENT), OFI_CALLS(.ep.cancel = cancel))},
    {"options-report-failure", "fi_setopt and fi_getopt work, and return -FI_EINVAL.",
     HOOKS(RETURNS(0, .given = -FI_EINVAL),
           OFI_CALLS(.ep.setopt = set_option, .ep.getopt = get_option))},
    {"short-peer-name-succeeds", "fi_getpeer reports success for a truncated address.",
     HOOKS(RETURNS(-FI_ETOOSMALL, .given = 0), OFI_CALLS(.cm.getpeer = cm_getpeer))},
    {"remove-reports-failure", "fi_av_remove works, and returns -FI_EINVAL.",
     HOOKS(RETURNS(0, .given = -FI_EINVAL), OFI_CALLS(.av.remove = av_remove))},
    {"counter-wait-reports-timeout",
     "fi_cntr_wait returns -FI_ETIMEDOUT once its threshold is reached.",
     HOOKS(RETURNS(0, .given = -FI_ETIMEDOUT), OFI_CALLS(.cntr.wait = cntr_wait))},
    {"accept-needs-enable", "fi_accept refuses an endpoint that is not enabled yet.",
     HOOKS(OFI_CALLS(.fid.control = note_enable, .cm.accept = accept_only_enabled))},
    {"long-accept-data-refused", "fi_accept refuses more than 256 bytes of private data.",
     HOOKS(OFI_CALLS(.cm.accept = accept_only_short))},
    {"insert-refuses-more", "fi_av_insert refuses FI_MORE.",
     HOOKS(OFI_CALLS(.av.insert = insert_without_more))},
    {"insertsvc-returns-zero", "fi_av_insertsvc returns 0 for the address that it took.",
     HOOKS(RETURNS(1, .given = 0), OFI_CALLS(.av.insertsvc = av_insertsvc))},
    {0},
};
