/* Faults in the control of endpoints and domains: enabling, cancelling, options, names, closing. */
#include "impls/faults/ofi/wrap.h"

static int misreport_busy(struct fid *fid)
{
    int status = next(fid)->fid.close(fid);

    return status == -FI_EBUSY ? -FI_EINVAL : status;
}

static void misreport_cancel(struct fault_completion *completion)
{
    if (completion->status == PF_FLUSHED)
        completion->status = PF_INVALID;
    deliver(completion);
}

static ssize_t cancel_newest(struct fid *fid, void *context)
{
    const struct fault_post *post = last_post();

    while (post && post->opcode != PF_OP_RECEIVE)
        post = post->older;
    return next(fid)->ep.cancel(fid, post ? post->context : context);
}

static int always_enable(struct fid *fid, int command, void *argument)
{
    int status = next(fid)->fid.control(fid, command, argument);

    return command == FI_ENABLE ? 0 : status;
}

static int always_bind(struct fid *fid, struct fid *other, uint64_t flags)
{
    int status = next(fid)->fid.bind(fid, other, flags);

    return other->fclass == FI_CLASS_CQ ? 0 : status;
}

static bool enabled;

static int note_enable(struct fid *fid, int command, void *argument)
{
    enabled |= command == FI_ENABLE;
    return next(fid)->fid.control(fid, command, argument);
}

static int connect_if_enabled(struct fid_ep *ep, const void *address, const void *data, size_t size)
{
    return enabled ? next(ep)->cm.connect(ep, address, data, size) : -FI_EOPBADSTATE;
}

static int refuse_long_data(struct fid_ep *ep, const void *address, const void *data, size_t size)
{
    size_t limit = SIZE_MAX;
    size_t length = sizeof(limit);

    next(ep)->ep.getopt(&ep->fid, FI_OPT_ENDPOINT, FI_OPT_CM_DATA_SIZE, &limit, &length);
    return size > limit ? -FI_EINVAL : next(ep)->cm.connect(ep, address, data, size);
}

static int get_transmit_flags(struct fid *fid, int command, void *argument)
{
    if (command == FI_GETOPSFLAG)
        *(uint64_t *)argument = FI_TRANSMIT;
    return next(fid)->fid.control(fid, command, argument);
}

static int ignore_option(struct fid *fid, int level, int name, const void *value, size_t size)
{
    (void)fid, (void)level, (void)name, (void)value, (void)size;
    return 0;
}

static int accept_short_name(struct fid *fid, void *address, size_t *size)
{
    int status = next(fid)->cm.getname(fid, address, size);

    return status == -FI_ETOOSMALL ? 0 : status;
}

static int get_own_name(struct fid_ep *ep, void *address, size_t *size)
{
    return next(ep)->cm.getname(&ep->fid, address, size);
}

static fault_status flush_on_close(struct fault_object *object)
{
    for (const struct fault_post *post = last_post(); post; post = post->older) {
        if (post->endpoint == object && post->opcode == PF_OP_RECEIVE) {
            struct fault_completion completion = completion_of(post, PF_FLUSHED);

            deliver(&completion);
        }
    }
    return real_destroy(object);
}

static bool shut_down;

static int note_shutdown(struct fid_ep *ep, uint64_t flags)
{
    shut_down = true;
    return next(ep)->cm.shutdown(ep, flags);
}

static void drop_after_shutdown(struct fault_completion *completion)
{
    if (!shut_down)
        deliver(completion);
}

static int accept_any_ops(struct fid *fid, const char *name, uint64_t flags, void *ops,
                          void *context)
{
    (void)fid, (void)name, (void)flags, (void)ops, (void)context;
    return 0;
}

static fault_status keep_disabled_endpoint(struct fault_object *object)
{
    return object->kind == PF_KIND_ENDPOINT && !enabled ? -FI_EOPBADSTATE : real_destroy(object);
}

static unsigned enabled_count;

static int count_enable(struct fid *fid, int command, void *argument)
{
    enabled_count += command == FI_ENABLE;
    return next(fid)->fid.control(fid, command, argument);
}

static ssize_t read_if_all_enabled(struct fid_cq *cq, void *buffer, size_t count)
{
    const struct fault_object *newest = next_held(PF_KIND_ENDPOINT, NULL);

    return newest && newest->ordinal >= enabled_count ? -FI_EOPBADSTATE
                                                      : next(cq)->cq.read(cq, buffer, count);
}

static void *cancelled;

static ssize_t note_cancel(struct fid *fid, void *context)
{
    cancelled = context;
    return next(fid)->ep.cancel(fid, context);
}

static void drop_if_cancelled_late(struct fault_completion *completion)
{
    if (!cancelled || completion->context != cancelled || completion->status != PF_SUCCESS)
        deliver(completion);
}

const struct pf_fault endpoint_control_faults[] = {
    {"busy-close-reports-other-error", "Closing an object that is in use gives -FI_EINVAL.",
     HOOKS(OFI_CALLS(.fid.close = misreport_busy))},
    {"cancel-reports-other-error", "A cancelled operation completes with FI_EINVAL.",
     HOOKS(.completion = misreport_cancel)},
    {"cancel-takes-newest", "fi_cancel takes the newest receive, whatever the context.",
     HOOKS(.post = pass_on, OFI_CALLS(.ep.cancel = cancel_newest))},
    {"enable-hides-errors", "fi_enable always reports success.",
     HOOKS(OFI_CALLS(.fid.control = always_enable))},
    {"second-bind-accepted", "Binding a second completion queue reports success.",
     HOOKS(OFI_CALLS(.fid.bind = always_bind))},
    {"connect-needs-enable", "fi_connect refuses an endpoint that is not enabled yet.",
     HOOKS(OFI_CALLS(.fid.control = note_enable, .cm.connect = connect_if_enabled))},
    {"long-connect-data-refused", "fi_connect refuses private data that is too long.",
     HOOKS(OFI_CALLS(.cm.connect = refuse_long_data))},
    {"get-flags-always-transmit", "FI_GETOPSFLAG gives the transmit flags for either direction.",
     HOOKS(OFI_CALLS(.fid.control = get_transmit_flags))},
    {"setopt-does-nothing", "fi_setopt succeeds for any option, and changes none.",
     HOOKS(OFI_CALLS(.ep.setopt = ignore_option))},
    {"short-name-succeeds", "fi_getname reports success for a truncated address.",
     HOOKS(OFI_CALLS(.cm.getname = accept_short_name))},
    {"peer-name-is-own", "fi_getpeer gives the local address.",
     HOOKS(OFI_CALLS(.cm.getpeer = get_own_name))},
    {"close-flushes-receives", "Closing an endpoint completes its receives with FI_ECANCELED.",
     HOOKS(.post = pass_on, .destroy = flush_on_close)},
    {"shutdown-empties-queue", "fi_shutdown drops the completions that were not read yet.",
     HOOKS(.completion = drop_after_shutdown, OFI_CALLS(.cm.shutdown = note_shutdown))},
    {"unknown-ops-accepted", "fi_set_ops accepts an override that it does not know.",
     HOOKS(OFI_CALLS(.fid.ops_set = accept_any_ops))},
    {"disabled-endpoint-stays", "An endpoint that was never enabled cannot be closed.",
     HOOKS(.destroy = keep_disabled_endpoint, OFI_CALLS(.fid.control = note_enable))},
    {"disabled-endpoint-fails-reads", "Queues cannot be read while any endpoint is not enabled.",
     HOOKS(OFI_CALLS(.fid.control = count_enable, .cq.read = read_if_all_enabled))},
    {"late-cancel-loses-entry", "A receive that is cancelled too late to stop it has no entry.",
     HOOKS(.completion = drop_if_cancelled_late, OFI_CALLS(.ep.cancel = note_cancel))},
    {0},
};
