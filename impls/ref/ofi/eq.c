/* Event queues: fi_eq(3). Errors wait in a queue of their own, and go first. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/passive.h"
#include "impls/ref/ofi/queues.h"

struct event {
    TAILQ_ENTRY(event) link;
    uint32_t type;
    enum reason reason;
    struct fid *fid; /* null in the application's own events */
    void *context;   /* of an error, like the next */
    uint64_t data;
    struct fi_info *info; /* of a connection request */
    size_t least, size;   /* a reader must take the first, and what follows is cut to its buffer */
    uint8_t bytes[];
};

static void update_wait(struct eq *eq)
{
    wait_set_ready(&eq->wait,
                   eq->overrun || !TAILQ_EMPTY(&eq->events) || !TAILQ_EMPTY(&eq->errors));
}

static void discard_request(struct fi_info *info)
{
    if (!info)
        return;
    request_refuse((struct request *)info->handle);
    fi_freeinfo(info);
}

/* The event's bytes are `head`, of the size model->least, and then `data`. */
static void add(struct eq *eq, const struct event *model, const void *head, const void *data,
                size_t size)
{
    struct event *event = eq->overrun ? NULL : malloc(sizeof(*event) + model->least + size);

    if (event) {
        *event = *model;
        event->size = model->least + size;
        if (head)
            memcpy(event->bytes, head, model->least);
        if (size > 0)
            memcpy(event->bytes + model->least, data, size);
        TAILQ_INSERT_TAIL(event->reason ? &eq->errors : &eq->events, event, link);
    } else {
        eq->overrun = true;
        discard_request(model->info);
    }
    update_wait(eq);
}

void eq_add_connection(struct eq *eq, uint32_t type, struct fid *fid, struct fi_info *info,
                       const void *data, size_t size)
{
    struct fi_eq_cm_entry entry = {.fid = fid, .info = info};

    add(eq, &(struct event){.type = type, .fid = fid, .info = info, .least = sizeof(entry)}, &entry,
        data, size);
}

void eq_add_registration(struct eq *eq, struct fid *fid)
{
    struct fi_eq_entry entry = {.fid = fid, .context = fid->context};

    add(eq, &(struct event){.type = FI_MR_COMPLETE, .fid = fid, .least = sizeof(entry)}, &entry,
        NULL, 0);
}

void eq_add_insertion(struct eq *eq, struct fid *fid, void *context, uint64_t data,
                      enum reason reason)
{
    struct fi_eq_entry entry = {.fid = fid, .context = context, .data = data};
    struct event model = {
        .type = FI_AV_COMPLETE, .reason = reason, .fid = fid, .context = context, .data = data};

    model.least = reason ? 0 : sizeof(entry);
    add(eq, &model, &entry, NULL, 0);
}

void eq_add_error(struct eq *eq, struct fid *fid, enum reason reason, const void *data, size_t size)
{
    add(eq, &(struct event){.reason = reason, .fid = fid, .context = fid->context}, NULL, data,
        size);
}

static void drop_events(struct events *events, const struct fid *fid)
{
    for (struct event *event = TAILQ_FIRST(events), *next; event; event = next) {
        next = TAILQ_NEXT(event, link);
        if (fid && event->fid != fid)
            continue;
        TAILQ_REMOVE(events, event, link);
        discard_request(event->info);
        free(event);
    }
}

void eq_forget(struct eq *eq, const struct fid *fid)
{
    drop_events(&eq->events, fid);
    drop_events(&eq->errors, fid);
    update_wait(eq);
}

int eq_bind(struct eq **slot, struct fid *other, const struct fabric *fabric)
{
    struct eq *eq = (struct eq *)other;

    if (*slot || !other || other->fclass != FI_CLASS_EQ || eq->fabric != fabric)
        return -FI_EINVAL;
    *slot = eq;
    eq->users++;
    return 0;
}

static ssize_t take(struct eq *eq, uint32_t *type, void *buffer, size_t room, uint64_t flags)
{
    struct event *event = TAILQ_FIRST(&eq->events);

    if (flags & ~FI_PEEK)
        return -FI_EBADFLAGS;
    if (!TAILQ_EMPTY(&eq->errors) || (!event && eq->overrun))
        return -FI_EAVAIL;
    if (!event)
        return -FI_EAGAIN;
    if (room < event->least)
        return -FI_ETOOSMALL;

    size_t size = MIN(room, event->size);

    if (type)
        *type = event->type;
    if (size > 0)
        memcpy(buffer, event->bytes, size);
    if (flags & FI_PEEK)
        return (ssize_t)size;
    if (event->info)
        ((struct request *)event->info->handle)->announced = true;
    TAILQ_REMOVE(&eq->events, event, link);
    free(event);
    update_wait(eq);
    return (ssize_t)size;
}

static ssize_t read_eq(struct fid_eq *fid, uint32_t *type, void *buffer, size_t room,
                       uint64_t flags)
{
    LOCKED;
    struct eq *eq = (struct eq *)fid;

    ref_engine_progress(eq->fabric->engine);
    return take(eq, type, buffer, room, flags);
}

static ssize_t wait_and_read(struct fid_eq *fid, uint32_t *type, void *buffer, size_t room,
                             int timeout, uint64_t flags)
{
    LOCKED;
    struct eq *eq = (struct eq *)fid;
    int error = wait_until_ready(&eq->wait, timeout);

    return error ? error : take(eq, type, buffer, room, flags);
}

/* The data goes to the caller's buffer if there is one, and is lent otherwise. */
static void describe_error(struct event *event, struct fi_eq_err_entry *error)
{
    error->fid = event->fid;
    error->context = event->context;
    error->data = event->data;
    error->err = reason_error(event->reason);
    error->prov_errno = event->reason;
    if (error->err_data_size > 0 && error->err_data) {
        error->err_data_size = MIN(error->err_data_size, event->size);
        memcpy(error->err_data, event->bytes, error->err_data_size);
    } else {
        error->err_data_size = event->size;
        error->err_data = event->size > 0 ? event->bytes : NULL;
    }
}

static ssize_t read_error(struct fid_eq *fid, struct fi_eq_err_entry *error, uint64_t flags)
{
    LOCKED;
    struct eq *eq = (struct eq *)fid;
    struct event *event = TAILQ_FIRST(&eq->errors);

    if (flags & ~FI_PEEK)
        return -FI_EBADFLAGS;
    if (!event && !(eq->overrun && TAILQ_EMPTY(&eq->events)))
        return -FI_EAGAIN;

    struct event overrun = {
        .fid = &fid->fid, .context = fid->fid.context, .reason = REASON_OVERRUN};

    describe_error(event ? event : &overrun, error);
    if (event && !(flags & FI_PEEK)) {
        TAILQ_REMOVE(&eq->errors, event, link);
        free(eq->last_error);
        eq->last_error = event;
        update_wait(eq);
    }
    return sizeof(*error);
}

static ssize_t write_eq(struct fid_eq *fid, uint32_t type, const void *buffer, size_t size,
                        uint64_t flags)
{
    LOCKED;
    struct eq *eq = (struct eq *)fid;

    if (flags)
        return -FI_EBADFLAGS;
    if (!eq->writable || (!buffer && size > 0))
        return -FI_EINVAL;
    add(eq, &(struct event){.type = type, .least = size}, buffer, NULL, 0);
    return eq->overrun ? -FI_EOVERRUN : (ssize_t)size;
}

static const char *explain(struct fid_eq *fid, int reason, const void *data, char *buffer,
                           size_t size)
{
    (void)fid;
    (void)data;
    return reason_text(reason, buffer, size);
}

static int control_eq(struct fid *fid, int command, void *argument)
{
    return wait_control(&((struct eq *)fid)->wait, command, argument);
}

static int close_eq(struct fid *fid)
{
    LOCKED;
    struct eq *eq = (struct eq *)fid;

    if (eq->users > 0)
        return -FI_EBUSY;
    eq_forget(eq, NULL);
    free(eq->last_error);
    wait_close(&eq->wait);
    eq->fabric->users--;
    free(eq);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_eq, UNSUPPORTED, control_eq);

static struct fi_ops_eq eq_ops = {
    .size = sizeof(eq_ops),
    .read = read_eq,
    .readerr = read_error,
    .write = write_eq,
    .sread = wait_and_read,
    .strerror = explain,
};

int eq_open(struct fid_fabric *fid, struct fi_eq_attr *attr, struct fid_eq **opened, void *context)
{
    LOCKED;
    struct fabric *fabric = (struct fabric *)fid;

    if (!attr)
        return -FI_EINVAL;
    if (attr->flags & ~(FI_WRITE | FI_AFFINITY))
        return -FI_EBADFLAGS;

    struct eq *eq = calloc(1, sizeof(*eq));
    int error = eq ? wait_open(&eq->wait, attr->wait_obj, fabric) : -FI_ENOMEM;

    if (error) {
        free(eq);
        return error;
    }
    eq->fid = (struct fid_eq){{FI_CLASS_EQ, context, &fid_ops}, &eq_ops};
    eq->fabric = fabric;
    eq->writable = attr->flags & FI_WRITE;
    TAILQ_INIT(&eq->events);
    TAILQ_INIT(&eq->errors);
    fabric->users++;
    *opened = &eq->fid;
    return 0;
}
