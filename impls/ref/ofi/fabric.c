#include "impls/ref/ofi/fabric.h"

#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/info.h"
#include "impls/ref/ofi/passive.h"
#include "impls/ref/ofi/queues.h"

static TAILQ_HEAD(, fabric) fabrics = TAILQ_HEAD_INITIALIZER(fabrics);

static void take_turn(void *context)
{
    LOCKED;
    const struct fabric *fabric = context;

    ref_engine_progress(fabric->engine);
}

void fabrics_run_tasks(void)
{
    struct fabric *fabric;

    TAILQ_FOREACH (fabric, &fabrics, link)
        ref_engine_run_tasks(fabric->engine);
}

int fabric_admit(struct fabric *fabric, const struct fi_info *info)
{
    if (!info || !info_is_possible(info, &fabric->settings))
        return -FI_EINVAL;
    if (fabric->thread || !info_wants_auto_progress(info))
        return 0;
    return ref_thread_start(fabric->engine, take_turn, fabric, &fabric->thread);
}

int fabric_find_open(struct fi_info *info, const struct fi_info *hints)
{
    LOCKED;
    struct fid_fabric *named = hints && hints->fabric_attr ? hints->fabric_attr->fabric : NULL;
    struct fid_domain *domain = hints && hints->domain_attr ? hints->domain_attr->domain : NULL;
    struct fabric *fabric;
    struct domain *each;

    TAILQ_FOREACH (fabric, &fabrics, link) {
        if ((named && named != &fabric->fid) ||
            fabric->settings.direct != (strcmp(info->fabric_attr->name, DIRECT_NAME) == 0))
            continue;
        if (!info->fabric_attr->fabric)
            info->fabric_attr->fabric = &fabric->fid;
        TAILQ_FOREACH (each, &fabric->domains, link) {
            if (domain && domain != &each->fid)
                continue;
            info->fabric_attr->fabric = &fabric->fid;
            info->domain_attr->domain = &each->fid;
            return 0;
        }
    }
    return domain || (named && !info->fabric_attr->fabric) ? -FI_ENODATA : 0;
}

static int try_wait(struct fid_fabric *fid, struct fid **fids, int count)
{
    LOCKED;
    int result = 0;

    ref_engine_progress(((struct fabric *)fid)->engine);
    for (int i = 0; i < count && result == 0; i++) {
        if (fids[i]->fclass == FI_CLASS_CQ)
            result = wait_try(&((struct cq *)fids[i])->wait);
        else if (fids[i]->fclass == FI_CLASS_EQ)
            result = wait_try(&((struct eq *)fids[i])->wait);
        else if (fids[i]->fclass == FI_CLASS_CNTR)
            result = counter_try_wait((struct counter *)fids[i]);
        else
            result = -FI_EINVAL;
    }
    return result;
}

static int retire(struct fabric *fabric)
{
    LOCKED;

    if (fabric->users > 0)
        return -FI_EBUSY;
    TAILQ_REMOVE(&fabrics, fabric, link);
    while (!LIST_EMPTY(&fabric->requests))
        request_refuse(LIST_FIRST(&fabric->requests));
    return 0;
}

static int close_fabric(struct fid *fid)
{
    struct fabric *fabric = (struct fabric *)fid;
    int error = retire(fabric);

    if (error)
        return error;
    if (fabric->thread)
        ref_thread_stop(fabric->thread);
    ref_engine_close(fabric->engine);
    free(fabric);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_fabric, UNSUPPORTED, UNSUPPORTED);

static struct fi_ops_fabric fabric_ops = {
    .size = offsetof(struct fi_ops_fabric, domain2),
    .domain = domain_open,
    .passive_ep = passive_open,
    .eq_open = eq_open,
    .wait_open = UNSUPPORTED,
    .trywait = try_wait,
};

int fabric_open(struct fi_fabric_attr *attr, struct fid_fabric **opened, void *context)
{
    LOCKED;

    bool direct = strcmp(attr->name, DIRECT_NAME) == 0;

    if (!direct && strcmp(attr->name, PROVIDER_NAME) != 0)
        return -FI_ENODATA;

    struct fabric *fabric = calloc(1, sizeof(*fabric));
    int error = fabric ? settings_read(&fabric->settings) : -FI_ENOMEM;

    if (!error)
        error = ref_engine_open(&fabric->engine);
    if (error) {
        free(fabric);
        return error;
    }
    fabric->settings.direct = direct;
    fabric->fid =
        (struct fid_fabric){{FI_CLASS_FABRIC, context, &fid_ops}, &fabric_ops, attr->api_version};
    TAILQ_INIT(&fabric->domains);
    TAILQ_INSERT_TAIL(&fabrics, fabric, link);
    *opened = &fabric->fid;
    return 0;
}
