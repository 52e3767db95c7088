/* Faults in event queues. */
#include "impls/faults/ofi/wrap.h"

static ssize_t return_zero(struct fid_eq *eq, uint32_t event, const void *buffer, size_t size,
                           uint64_t flags)
{
    ssize_t written = next(eq)->eq.write(eq, event, buffer, size, flags);

    return written > 0 ? 0 : written;
}

static ssize_t consume(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                       uint64_t flags)
{
    return next(eq)->eq.read(eq, event, buffer, size, flags & ~FI_PEEK);
}

static ssize_t report_timeout(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                              int timeout, uint64_t flags)
{
    ssize_t got = next(eq)->eq.sread(eq, event, buffer, size, timeout, flags);

    return got == -FI_EAGAIN ? -FI_ETIMEDOUT : got;
}

static ssize_t lose_listener(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                             uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    if (got > 0 && *event == FI_CONNREQ)
        ((struct fi_eq_cm_entry *)buffer)->fid = NULL;
    return got;
}

static ssize_t lose_version(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                            uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    if (got > 0 && *event == FI_CONNREQ)
        ((struct fi_eq_cm_entry *)buffer)->info->fabric_attr->api_version = 0;
    return got;
}

static ssize_t lose_shutdown(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                             uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    return got > 0 && *event == FI_SHUTDOWN ? -FI_EAGAIN : got;
}

static ssize_t negate_error(struct fid_eq *eq, struct fi_eq_err_entry *entry, uint64_t flags)
{
    ssize_t got = next(eq)->eq.readerr(eq, entry, flags);

    entry->err = -entry->err;
    return got;
}

static ssize_t keep_error_data(struct fid_eq *eq, struct fi_eq_err_entry *entry, uint64_t flags)
{
    entry->err_data_size = 0;
    return next(eq)->eq.readerr(eq, entry, flags);
}

static ssize_t drop_later_requests(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                                   uint64_t flags)
{
    static unsigned requests;
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    return got > 0 && *event == FI_CONNREQ && requests++ > 0 ? -FI_EAGAIN : got;
}

static ssize_t hide_failure(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                            uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    return got == -FI_EAVAIL ? -FI_EAGAIN : got;
}

static ssize_t copy_all_data(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                             uint64_t flags)
{
    return next(eq)->eq.read(eq, event, buffer, size + 256, flags);
}

static const char *explain_nothing(struct fid_eq *eq, int error, const void *data, char *buffer,
                                   size_t size)
{
    next(eq)->eq.strerror(eq, error, data, buffer, size);
    return NULL;
}

static struct fid *closed_endpoint;

static int note_close(struct fid *fid)
{
    if (fid->fclass == FI_CLASS_EP)
        closed_endpoint = fid;
    return next(fid)->fid.close(fid);
}

static ssize_t report_closed(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                             uint64_t flags)
{
    if (!closed_endpoint)
        return next(eq)->eq.read(eq, event, buffer, size, flags);
    *event = FI_SHUTDOWN;
    *(struct fi_eq_cm_entry *)buffer = (struct fi_eq_cm_entry){.fid = closed_endpoint};
    closed_endpoint = NULL;
    return sizeof(struct fi_eq_cm_entry);
}

const struct pf_fault event_queue_faults[] = {
    {"connect-failure-lost", "A request that has failed is never reported.",
     HOOKS(OFI_CALLS(.eq.read = hide_failure))},
    {"event-data-overruns", "fi_eq_read copies all connection data, whatever room there is.",
     HOOKS(OFI_CALLS(.eq.read = copy_all_data))},
    {"event-error-without-text", "fi_eq_strerror returns NULL.",
     HOOKS(OFI_CALLS(.eq.strerror = explain_nothing))},
    {"event-outlives-endpoint", "An endpoint that was closed is named by an FI_SHUTDOWN.",
     HOOKS(OFI_CALLS(.fid.close = note_close, .eq.read = report_closed))},
    {"event-write-returns-zero", "fi_eq_write returns 0, not the size of the event.",
     HOOKS(OFI_CALLS(.eq.write = return_zero))},
    {"request-without-version", "The fi_info of FI_CONNREQ has no API version.",
     HOOKS(OFI_CALLS(.eq.read = lose_version))},
    {"event-peek-consumes", "fi_eq_read ignores FI_PEEK.", HOOKS(OFI_CALLS(.eq.read = consume))},
    {"event-sread-reports-timeout", "fi_eq_sread returns -FI_ETIMEDOUT when its time is up.",
     HOOKS(OFI_CALLS(.eq.sread = report_timeout))},
    {"request-without-fid", "FI_CONNREQ does not name the passive endpoint.",
     HOOKS(OFI_CALLS(.eq.read = lose_listener))},
    {"shutdown-event-lost", "FI_SHUTDOWN is never reported.",
     HOOKS(OFI_CALLS(.eq.read = lose_shutdown))},
    {"event-error-code-negative", "The err of an event queue's error entry is negative.",
     HOOKS(OFI_CALLS(.eq.readerr = negate_error))},
    {"event-error-data-not-copied", "fi_eq_readerr takes no notice of the caller's buffer.",
     HOOKS(OFI_CALLS(.eq.readerr = keep_error_data))},
    {"first-request-only", "A listener reports no request after its first.",
     HOOKS(OFI_CALLS(.eq.read = drop_later_requests))},
    {0},
};
