/* Optional objects and calls, of which fi_getinfo says nothing: to have one is to declare it. */
#include "impls/ofi/describe.h"

#include "impls/ofi/party.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_errno.h>
#include <string.h>

static bool opened(int result, struct fid *const *fid)
{
    if (result == 0)
        fi_close(*fid);
    return result == 0;
}

/* A provider may leave the call out of its table, as verbs does for datagrams. */
static int open_counter(struct fid_domain *domain, enum fi_wait_obj wait, struct fid_cntr **counter)
{
    struct fi_cntr_attr attributes = {.events = FI_CNTR_EVENTS_COMP, .wait_obj = wait};

    return domain->ops->cntr_open ? fi_cntr_open(domain, &attributes, counter, NULL) : -FI_ENOSYS;
}

static bool has_counter(struct fid_domain *domain, enum fi_wait_obj wait)
{
    struct fid_cntr *counter;

    return opened(open_counter(domain, wait, &counter), (struct fid **)&counter);
}

static bool has_queue(struct fid_domain *domain, enum fi_wait_obj wait)
{
    struct fi_cq_attr attributes = {.format = FI_CQ_FORMAT_DATA, .wait_obj = wait};
    struct fid_cq *queue;

    return opened(fi_cq_open(domain, &attributes, &queue, NULL), (struct fid **)&queue);
}

static bool has_events(struct fid_fabric *fabric, uint64_t flags, enum fi_wait_obj wait)
{
    struct fi_eq_attr attributes = {.size = 16, .flags = flags, .wait_obj = wait};
    struct fid_eq *events;

    return opened(fi_eq_open(fabric, &attributes, &events, NULL), (struct fid **)&events);
}

static bool has_table(struct fid_domain *domain)
{
    struct fi_av_attr attributes = {.type = FI_AV_TABLE};
    struct fid_av *vector;

    return opened(fi_av_open(domain, &attributes, &vector, NULL), (struct fid **)&vector);
}

static bool lacks_registration(struct fid_domain *domain)
{
    static uint8_t memory[64];
    struct fid_mr *region;
    int result = fi_mr_reg(domain, memory, sizeof memory, FI_RECV, 0, 1, 0, &region, NULL);

    return !opened(result, (struct fid **)&region) && ofi_status(-result).code == PF_UNSUPPORTED;
}

/* fi_mr(3), ERRORS, lets a provider refuse to count the accesses to a region. */
static bool counts_for_regions(struct fid_domain *domain, const struct fi_info *info)
{
    static uint8_t memory[64];
    uint64_t flags = info->domain_attr->mr_mode & FI_MR_RMA_EVENT ? FI_RMA_EVENT : 0;
    struct fid_cntr *counter;
    struct fid_mr *region;
    bool counts = false;

    if (open_counter(domain, FI_WAIT_NONE, &counter) != 0)
        return false;
    if (fi_mr_reg(domain, memory, sizeof memory, FI_REMOTE_WRITE, 0, 1, flags, &region, NULL) ==
        0) {
        counts = fi_mr_bind(region, &counter->fid, FI_REMOTE_WRITE) == 0;
        fi_close(&region->fid);
    }
    fi_close(&counter->fid);
    return counts;
}

static bool counts_for_peers(struct fid_domain *domain, const struct fi_info *info)
{
    return (info->caps & FI_RMA) && has_counter(domain, FI_WAIT_NONE);
}

/* FI_ATOMIC promises "some set" of operations; the domain says which. */
static bool has_atomic(struct fid_domain *domain, enum fi_op op, uint64_t family)
{
    struct fi_atomic_attr attributes;

    return fi_query_atomic(domain, FI_UINT64, op, &attributes, family) == 0;
}

static bool has_word_atomics(struct fid_domain *domain, const struct fi_info *info)
{
    (void)info;
    return has_atomic(domain, FI_SUM, FI_FETCH_ATOMIC) &&
           has_atomic(domain, FI_CSWAP, FI_COMPARE_ATOMIC);
}

static bool has_typed_atomics(struct fid_domain *domain, const struct fi_info *info)
{
    (void)info;
    return has_atomic(domain, FI_SUM, 0) && has_atomic(domain, FI_ATOMIC_WRITE, 0) &&
           has_atomic(domain, FI_ATOMIC_READ, FI_FETCH_ATOMIC);
}

static bool has_contexts(struct fid_domain *domain, const struct fi_info *info)
{
    (void)domain;
    return info->ep_attr->type != FI_EP_MSG && info->domain_attr->max_ep_tx_ctx >= OFI_CONTEXTS &&
           info->domain_attr->max_ep_rx_ctx >= OFI_CONTEXTS;
}

static const struct {
    const char *capability;
    bool (*passes)(struct fid_domain *domain, const struct fi_info *info);
} probes[] = {
    {"atomics", has_word_atomics},           {"ordered-atomics", has_word_atomics},
    {"typed-atomics", has_typed_atomics},    {"remote-counters", counts_for_peers},
    {"region-counters", counts_for_regions}, {"scalable-endpoints", has_contexts},
};

bool ofi_passes_probe(const char *capability, struct fid_fabric *fabric, struct fi_info *info)
{
    for (size_t i = 0; i < sizeof probes / sizeof *probes; i++) {
        struct fid_domain *domain;

        if (strcmp(probes[i].capability, capability) != 0)
            continue;
        if (fi_domain(fabric, info, &domain, NULL) != 0)
            return false;
        bool passes = probes[i].passes(domain, info);
        fi_close(&domain->fid);
        return passes;
    }
    return true;
}

void ofi_declare_probed(struct fid_fabric *fabric, struct fid_domain *domain,
                        const struct fi_info *info)
{
    if (!ofi_needs_regions(info) && lacks_registration(domain))
        ofi_host->capability("unregistered");
    if (has_counter(domain, FI_WAIT_NONE))
        ofi_host->capability("counters");
    if (has_counter(domain, FI_WAIT_UNSPEC))
        ofi_host->capability("counter-waits");
    if (has_queue(domain, FI_WAIT_UNSPEC))
        ofi_host->capability("queue-waits");
    if (has_queue(domain, FI_WAIT_FD))
        ofi_host->capability("queue-descriptors");
    if (has_queue(domain, FI_WAIT_POLLFD))
        ofi_host->capability("queue-descriptor-lists");
    if (has_queue(domain, FI_WAIT_YIELD))
        ofi_host->capability("queue-yields");
    if (has_counter(domain, FI_WAIT_FD))
        ofi_host->capability("counter-descriptors");
    if (has_events(fabric, 0, FI_WAIT_FD))
        ofi_host->capability("event-descriptors");
    if (has_events(fabric, FI_WRITE, FI_WAIT_UNSPEC))
        ofi_host->capability("writable-events");
    if (info->ep_attr->type != FI_EP_MSG && has_table(domain))
        ofi_host->capability("address-tables");
    if (!(ofi_mode(info) & OFI_NOTIFY_FLAGS_ONLY))
        ofi_host->capability("completion-flags");
}
