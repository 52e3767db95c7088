/* Optional objects, of which fi_getinfo says nothing: a provider declares one by opening it. */
#include "impls/ofi/describe.h"

#include "impls/ofi/offer.h"

#include <rdma/fi_domain.h>
#include <rdma/fi_errno.h>
#include <string.h>

static bool opened(int result, struct fid *const *fid)
{
    if (result == 0)
        fi_close(*fid);
    return result == 0;
}

static bool has_counter(struct fid_domain *domain, enum fi_wait_obj wait)
{
    struct fi_cntr_attr attributes = {.events = FI_CNTR_EVENTS_COMP, .wait_obj = wait};
    struct fid_cntr *counter;

    return opened(fi_cntr_open(domain, &attributes, &counter, NULL), (struct fid **)&counter);
}

static bool has_queue(struct fid_domain *domain, enum fi_wait_obj wait)
{
    struct fi_cq_attr attributes = {.format = FI_CQ_FORMAT_DATA, .wait_obj = wait};
    struct fid_cq *queue;

    return opened(fi_cq_open(domain, &attributes, &queue, NULL), (struct fid **)&queue);
}

static bool has_writable_events(struct fid_fabric *fabric)
{
    struct fi_eq_attr attributes = {.size = 16, .flags = FI_WRITE, .wait_obj = FI_WAIT_UNSPEC};
    struct fid_eq *events;

    return opened(fi_eq_open(fabric, &attributes, &events, NULL), (struct fid **)&events);
}

static bool has_table(struct fid_domain *domain)
{
    struct fi_av_attr attributes = {.type = FI_AV_TABLE};
    struct fid_av *vector;

    return opened(fi_av_open(domain, &attributes, &vector, NULL), (struct fid **)&vector);
}

/* fi_mr(3), ERRORS, lets a provider refuse to count the accesses to a region. */
static bool counts_for_regions(struct fid_domain *domain, const struct fi_info *info)
{
    static uint8_t memory[64];
    struct fi_cntr_attr attributes = {.events = FI_CNTR_EVENTS_COMP};
    uint64_t flags = info->domain_attr->mr_mode & FI_MR_RMA_EVENT ? FI_RMA_EVENT : 0;
    struct fid_cntr *counter;
    struct fid_mr *region;
    bool counts = false;

    if (fi_cntr_open(domain, &attributes, &counter, NULL) != 0)
        return false;
    if (fi_mr_reg(domain, memory, sizeof memory, FI_REMOTE_WRITE, 0, 1, flags, &region, NULL) ==
        0) {
        counts = fi_mr_bind(region, &counter->fid, FI_REMOTE_WRITE) == 0;
        fi_close(&region->fid);
    }
    fi_close(&counter->fid);
    return counts;
}

bool ofi_passes_probe(const char *capability, struct fid_fabric *fabric, struct fi_info *info)
{
    bool regions = strcmp(capability, "region-counters") == 0;
    struct fid_domain *domain;

    if (!regions && strcmp(capability, "remote-counters") != 0)
        return true;
    if (!(info->caps & FI_RMA) || fi_domain(fabric, info, &domain, NULL) != 0)
        return false;
    bool passes = regions ? counts_for_regions(domain, info) : has_counter(domain, FI_WAIT_NONE);
    fi_close(&domain->fid);
    return passes;
}

void ofi_declare_probed(struct fid_fabric *fabric, struct fid_domain *domain,
                        const struct fi_info *info)
{
    if (has_counter(domain, FI_WAIT_NONE))
        ofi_host->capability("counters");
    if (has_counter(domain, FI_WAIT_UNSPEC))
        ofi_host->capability("counter-waits");
    if (has_queue(domain, FI_WAIT_UNSPEC))
        ofi_host->capability("queue-waits");
    if (has_queue(domain, FI_WAIT_FD))
        ofi_host->capability("queue-descriptors");
    if (has_writable_events(fabric))
        ofi_host->capability("writable-events");
    if (info->ep_attr->type != FI_EP_MSG && has_table(domain))
        ofi_host->capability("address-tables");
    if (!(ofi_mode(info) & OFI_NOTIFY_FLAGS_ONLY))
        ofi_host->capability("completion-flags");
}
