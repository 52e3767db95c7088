/* Steps on event queues: fi_eq(3). The subject is `own`, a queue for user events, or `connections`.
 */
#include "impls/ofi/steps/steps.h"

static struct {
    struct ofi_extra extra;
    struct fid_eq *eq;
} own;

static struct ofi_object *find_queue(void)
{
    struct ofi_object *object =
        ofi_says("it", "own") ? &own.extra.object : &ofi_party.events_object;

    return object->fid && (ofi_says("it", "own") || ofi_says("it", "connections")) ? object : NULL;
}

static struct pf_status no_queue(void)
{
    return ofi_bad_argument("it", "`connections`, or `own` after eq_open,");
}

static struct pf_status open_queue(void)
{
    uint64_t wait = FI_WAIT_UNSPEC;
    struct pf_status status = ofi_choice("wait", ofi_wait_objects, &wait);
    struct fi_eq_attr attributes = {
        .size = ofi_number("size", 16), .flags = FI_WRITE, .wait_obj = (enum fi_wait_obj)wait};

    if (ofi_failed(status))
        return status;
    if (ofi_says("it", "connections") && ofi_party.events_object.closed)
        return ofi_open_events(attributes.wait_obj);
    if (own.eq || !ofi_says("it", "own"))
        return ofi_bad_argument("it", "`own`, once, or `connections` after eq_close,");
    ofi_add_extra(&own.extra, NULL);
    int result = CALL(fi_eq_open, ofi_party.fabric, &attributes, &own.eq, NULL);
    return ofi_made(&own.extra.object, result, (struct fid **)&own.eq);
}

static struct pf_status write_event(void)
{
    if (find_queue() != &own.extra.object)
        return no_queue();
    struct fi_eq_entry entry = {
        .fid = &own.eq->fid, .context = &own, .data = ofi_number("data", 0)};

    ssize_t result = CALL(fi_eq_write, own.eq, FI_NOTIFY, &entry, sizeof entry, 0);
    ofi_host->fact_number("entries",
                          result % (ssize_t)sizeof entry ? -1 : result / (ssize_t)sizeof entry);
    return ofi_counted(result);
}

/* The buffer has room for several entries, of which a read may give only one. */
static struct pf_status read_event(void)
{
    struct ofi_object *object = find_queue();
    struct fi_eq_entry entries[4] = {0};
    uint64_t flags = ofi_number("peek", false) ? FI_PEEK : 0;
    bool blocks = ofi_host->argument("timeout");
    int timeout = (int)ofi_number("timeout", 0);
    int64_t start = ofi_now();
    uint32_t type = UINT32_MAX;

    if (!object)
        return no_queue();
    struct fid_eq *eq = (struct fid_eq *)object->fid;
    ssize_t result = blocks ? CALL(fi_eq_sread, eq, &type, entries, sizeof entries, timeout, flags)
                            : CALL(fi_eq_read, eq, &type, entries, sizeof entries, flags);
    ofi_report_elapsed(start);
    if (result >= 0) {
        ofi_host->fact_number(
            "entries", result % (ssize_t)sizeof *entries ? -1 : result / (ssize_t)sizeof *entries);
        ofi_host->fact("event", "%s", ofi_name_of(ofi_events, type));
        ofi_host->fact_number("data", (int64_t)entries->data);
        ofi_host->fact_number("same_context",
                              entries->context == &own && entries->fid == object->fid);
    }
    return ofi_counted(result);
}

static struct pf_status read_error(void)
{
    struct ofi_object *object = find_queue();
    struct fi_eq_err_entry room_to_grow[4] = {0};

    if (!object)
        return no_queue();
    return ofi_counted(CALL(fi_eq_readerr, (struct fid_eq *)object->fid, room_to_grow, 0));
}

static void await_event(void)
{
    uint8_t event[sizeof(struct fi_eq_cm_entry) + PF_MAX_PRIVATE_DATA];
    uint32_t type;

    while (POLL(fi_eq_read, ofi_party.events, &type, event, sizeof event, FI_PEEK) == -FI_EAGAIN &&
           ofi_host->wait())
        continue;
}

/* Waits for an event, and peeks at it with room for only so much private data. */
static struct pf_status peek_event(void)
{
    size_t size = sizeof(struct fi_eq_cm_entry) + ofi_number("data-size", 0);
    struct fi_eq_cm_entry *entry = ofi_guarded_buffer(size);
    uint32_t type;

    if (find_queue() != &ofi_party.events_object)
        return no_queue();
    if (!entry)
        return ofi_bad_size("data-size");
    await_event();
    ssize_t result = CALL(fi_eq_read, ofi_party.events, &type, entry, size, FI_PEEK);

    ofi_host->fact_number("fits_size", result <= (ssize_t)size);
    ofi_report_overrun(entry, size);
    return ofi_counted(result);
}

static void report_error_text(const struct fi_eq_err_entry *entry)
{
    const size_t size = 8;
    char *buffer = ofi_guarded_buffer(size);
    const char *text =
        CALL(fi_eq_strerror, ofi_party.events, entry->prov_errno, entry->err_data, buffer, size);

    ofi_host->fact_number("has_text", text != NULL);
    ofi_report_overrun(buffer, size);
}

/* Waits for an error, and takes its data into a buffer of the caller's. */
static struct pf_status read_error_data(void)
{
    size_t size = ofi_number("data-size", 0);
    void *data = ofi_guarded_buffer(size);
    struct fi_eq_err_entry room_to_grow[4] = {{.err_data = data, .err_data_size = size}};

    if (find_queue() != &ofi_party.events_object)
        return no_queue();
    if (!data)
        return ofi_bad_size("data-size");
    native_add_buffer(data, size);
    await_event();
    struct pf_status status = ofi_counted(
        CALL_AS(NATIVE_TRACED, read_error_data, fi_eq_readerr, ofi_party.events, room_to_grow, 0));
    ofi_host->fact_number("err_data_size", (int64_t)room_to_grow->err_data_size);
    ofi_host->fact_number("data_in_own_buffer", room_to_grow->err_data == data);
    if (!ofi_failed(status) && ofi_number("strerror", false))
        report_error_text(room_to_grow);
    else
        ofi_report_overrun(data, size);
    return status;
}

static struct pf_status close_queue(void)
{
    struct ofi_object *object = find_queue();

    return object ? ofi_close_object(object) : no_queue();
}

const struct pf_native_step ofi_event_steps[] = {
    {"eq_open", "size wait", open_queue},
    {"eq_write", "data", write_event},
    {"eq_read", "peek timeout", read_event},
    {"eq_readerr", "", read_error},
    {"eq_peek", "data-size", peek_event},
    {"eq_error_data", "data-size strerror", read_error_data},
    {"eq_close", "", close_queue},
    {0},
};
