/* Faults in progress models and wait descriptors. */
#include "impls/faults/ofi/wrap.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>

static struct fi_info *make_manual(struct fi_info *info)
{
    info->domain_attr->data_progress = FI_PROGRESS_MANUAL;
    info->domain_attr->control_progress = FI_PROGRESS_MANUAL;
    return info;
}

static int open_manual_domain(struct fid_fabric *fabric, struct fi_info *info,
                              struct fid_domain **domain, void *context)
{
    return next(fabric)->fabric.domain(fabric, make_manual(info), domain, context);
}

static int give_dead_descriptor(struct fid *fid, int command, void *argument)
{
    int status = next(fid)->fid.control(fid, command, argument);

    if (status == 0 && command == FI_GETWAIT)
        *(int *)argument = epoll_create1(EPOLL_CLOEXEC);
    return status;
}

static int give_ready_descriptor(struct fid *fid, int command, void *argument)
{
    int status = next(fid)->fid.control(fid, command, argument);

    if (status == 0 && command == FI_GETWAIT)
        *(int *)argument = eventfd(1, EFD_CLOEXEC);
    return status;
}

const struct pf_fault progress_faults[] = {
    {"auto-progress-is-manual", "A domain with FI_PROGRESS_AUTO advances only in calls.",
     HOOKS(OFI_CALLS(.fabric.domain = open_manual_domain))},
    {"descriptor-never-wakes", "The descriptor of a wait object is never signalled.",
     HOOKS(OFI_CALLS(.fid.control = give_dead_descriptor))},
    {"descriptor-stays-ready", "The descriptor of a wait object is always readable.",
     HOOKS(OFI_CALLS(.fid.control = give_ready_descriptor))},
    {0},
};
