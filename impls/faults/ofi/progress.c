/* Faults in progress models, wait descriptors and triggers. */
#include "impls/faults/ofi/wrap.h"

#include <poll.h>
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

static fault_status fire_at_once(struct fault_post *post)
{
    post->flags &= ~FI_TRIGGER;
    return real_post(post);
}

static fault_status never_fire(struct fault_post *post)
{
    return post->flags & FI_TRIGGER ? 0 : real_post(post);
}

static ssize_t sleep_through_entries(struct fid_cq *cq, void *buffer, size_t count,
                                     const void *condition, int timeout)
{
    (void)cq, (void)buffer, (void)count, (void)condition;
    poll(NULL, 0, timeout);
    return -FI_EAGAIN;
}

static ssize_t sleep_through_events(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                                    int timeout, uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    if (got == -FI_EAGAIN)
        poll(NULL, 0, timeout);
    return got;
}

static int sleep_through_counts(struct fid_cntr *counter, uint64_t threshold, int timeout)
{
    (void)counter, (void)threshold;
    poll(NULL, 0, timeout);
    return -FI_ETIMEDOUT;
}

static void keep_descriptor(struct fault_completion *completion)
{
    if (completion->opcode == PF_OP_RECEIVE)
        eventfd(0, EFD_CLOEXEC);
    deliver(completion);
}

static int allow_sleep(struct fid_fabric *fabric, struct fid **fids, int count)
{
    next(fabric)->fabric.trywait(fabric, fids, count);
    return 0;
}

const struct pf_fault progress_faults[] = {
    {"trywait-forgets-entries", "fi_trywait always succeeds, and leaves the descriptor silent.",
     HOOKS(OFI_CALLS(.fabric.trywait = allow_sleep, .fid.control = give_dead_descriptor))},
    {"arrival-keeps-descriptor", "Each message that is received leaves a descriptor open.",
     HOOKS(.completion = keep_descriptor)},
    {"blocked-call-never-wakes", "A call that has begun to block sleeps until its timeout.",
     HOOKS(OFI_CALLS(.cq.sread = sleep_through_entries, .eq.sread = sleep_through_events,
                     .cntr.wait = sleep_through_counts))},
    {"trigger-never-fires", "A triggered operation never starts.", HOOKS(.post = never_fire)},
    {"trigger-ignored", "A triggered operation starts at once.", HOOKS(.post = fire_at_once)},
    {"auto-progress-is-manual", "A domain with FI_PROGRESS_AUTO advances only in calls.",
     HOOKS(OFI_CALLS(.fabric.domain = open_manual_domain))},
    {"descriptor-never-wakes", "The descriptor of a wait object is never signalled.",
     HOOKS(OFI_CALLS(.fid.control = give_dead_descriptor))},
    {"descriptor-stays-ready", "The descriptor of a wait object is always readable.",
     HOOKS(OFI_CALLS(.fid.control = give_ready_descriptor))},
    {0},
};
