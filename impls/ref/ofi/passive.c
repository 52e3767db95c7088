#include "impls/ref/ofi/passive.h"

#include <stdlib.h>

#include "impls/ref/ofi/endpoint.h"
#include "impls/ref/ofi/info.h"

struct passive {
    struct fid_pep fid;
    LIST_ENTRY(passive) link;
    struct fabric *fabric;
    struct fi_info *info; /* the model for that of each request */
    struct name name;
    struct eq *eq;
    struct ref_listener *listener;
};

struct request *request_find(const struct fabric *fabric, const struct fid *handle)
{
    struct request *request = LIST_FIRST(&fabric->requests);

    while (request && &request->fid != handle)
        request = LIST_NEXT(request, link);
    return request && request->announced ? request : NULL;
}

void request_forget(struct request *request)
{
    if (request->claim)
        *request->claim = NULL;
    LIST_REMOVE(request, link);
    free(request);
}

void request_refuse(struct request *request)
{
    ref_refuse(request->pending);
    request_forget(request);
}

static int close_request(struct fid *fid)
{
    LOCKED;
    struct request *request = (struct request *)fid;

    if (!request->announced)
        return -FI_EBUSY;
    request_refuse(request);
    return 0;
}

static struct fi_ops request_ops = FID_OPS(close_request, UNSUPPORTED, UNSUPPORTED);

static void on_request(void *context, struct ref_request *pending)
{
    struct passive *passive = context;
    struct request *request = malloc(sizeof(*request));
    struct fi_info *info = fi_dupinfo(passive->info);

    if (!request || !info ||
        route_store(&(struct route){passive->name.address, pending->peer}, info)) {
        fi_freeinfo(info);
        free(request);
        ref_refuse(pending);
        return;
    }
    *request = (struct request){.fid = {FI_CLASS_CONNREQ, NULL, &request_ops}, .pending = pending};
    LIST_INSERT_HEAD(&passive->fabric->requests, request, link);
    info->handle = &request->fid;
    eq_add_connection(passive->eq, FI_CONNREQ, &passive->fid.fid, info, pending->private_data,
                      pending->private_size);
}

static int start_listening(struct fid_pep *fid)
{
    LOCKED;
    struct passive *passive = (struct passive *)fid;

    if (passive->listener)
        return -FI_EOPBADSTATE;
    if (!passive->eq)
        return -FI_ENOEQ;
    name_release(&passive->name);
    return ref_listen(passive->fabric->engine, &passive->name.address, on_request, passive,
                      &passive->listener);
}

static int reject(struct fid_pep *fid, fid_t handle, const void *data, size_t size)
{
    LOCKED;
    struct request *request = request_find(((struct passive *)fid)->fabric, handle);

    if (!request)
        return -FI_EINVAL;
    ref_reject(request->pending, data, private_data_size(data, size));
    request_forget(request);
    return 0;
}

static int set_name(fid_t fid, void *address, size_t size)
{
    LOCKED;
    struct passive *passive = (struct passive *)fid;

    return passive->listener ? -FI_EOPBADSTATE : name_set(&passive->name, address, size);
}

static int get_name(fid_t fid, void *address, size_t *size)
{
    LOCKED;

    return name_get(&((struct passive *)fid)->name, address, size);
}

bool passive_exists(const struct fabric *fabric, const struct fid *handle)
{
    const struct passive *passive = LIST_FIRST(&fabric->passives);

    while (passive && &passive->fid.fid != handle)
        passive = LIST_NEXT(passive, link);
    return passive != NULL;
}

int passive_give_name(struct fid *fid, struct name *name)
{
    struct passive *passive = (struct passive *)fid;

    if (passive->listener)
        return -FI_EOPBADSTATE;
    *name = passive->name;
    passive->name.held = false;
    return 0;
}

static int bind_passive(struct fid *fid, struct fid *other, uint64_t flags)
{
    LOCKED;
    struct passive *passive = (struct passive *)fid;

    return flags ? -FI_EBADFLAGS : eq_bind(&passive->eq, other, passive->fabric);
}

/* The engine takes every connection off the socket at once, so any backlog is as good. */
static int control_passive(struct fid *fid, int command, void *argument)
{
    (void)fid;
    if (command != FI_BACKLOG)
        return -FI_ENOSYS;
    return argument && *(const int *)argument >= 0 ? 0 : -FI_EINVAL;
}

static int close_passive(struct fid *fid)
{
    LOCKED;
    struct passive *passive = (struct passive *)fid;

    if (passive->listener)
        ref_listener_close(passive->listener);
    if (passive->eq) {
        eq_forget(passive->eq, fid);
        passive->eq->users--;
    }
    name_release(&passive->name);
    fi_freeinfo(passive->info);
    LIST_REMOVE(passive, link);
    passive->fabric->users--;
    free(passive);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_passive, bind_passive, control_passive);

static struct fi_ops_cm passive_connection_ops = {
    .size = sizeof(passive_connection_ops),
    .setname = set_name,
    .getname = get_name,
    .getpeer = UNSUPPORTED,
    .connect = UNSUPPORTED,
    .listen = start_listening,
    .accept = UNSUPPORTED,
    .reject = reject,
    .shutdown = UNSUPPORTED,
    .join = UNSUPPORTED,
};

int passive_open(struct fid_fabric *fid, struct fi_info *info, struct fid_pep **opened,
                 void *context)
{
    LOCKED;
    struct passive model = {
        .fid = {{FI_CLASS_PEP, context, &fid_ops}, &endpoint_ops, &passive_connection_ops},
        .fabric = (struct fabric *)fid,
    };
    int error = fabric_admit(model.fabric, info);

    if (!error && info_type(info, &model.fabric->settings) != FI_EP_MSG)
        error = -FI_EINVAL;
    if (!error)
        error = name_init(&model.name, info, &model.fabric->settings);
    if (error)
        return error;
    model.info = fi_dupinfo(info);

    struct passive *passive = model.info ? malloc(sizeof(*passive)) : NULL;

    if (!passive) {
        fi_freeinfo(model.info);
        return -FI_ENOMEM;
    }
    *passive = model;
    LIST_INSERT_HEAD(&passive->fabric->passives, passive, link);
    passive->fabric->users++;
    *opened = &passive->fid;
    return 0;
}
