#include "impls/ofi/describe.h"

#include "impls/ofi/names.h"
#include "impls/ofi/offer.h"
#include "impls/ofi/status.h"
#include "util/libfabric.h"

#include <rdma/fi_endpoint.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

struct subject {
    struct ofi_query query;
    struct fi_info *info;
    struct fid_fabric *fabric;
    struct fid_domain *domain;
};

static void declare(const char *capability, bool holds)
{
    if (holds)
        ofi_host->capability(capability);
}

static void limit(const char *name, size_t value)
{
    ofi_host->limit(name, (int64_t)MIN(value, (size_t)INT64_MAX));
}

static bool is_reliable(const struct fi_info *info)
{
    return info->ep_attr->type != FI_EP_DGRAM;
}

/* The kernel's iWARP drivers have no immediate data, and never ask for MPA's peer-to-peer mode. */
static bool is_iwarp_device(const struct fi_info *info)
{
    return info->ep_attr->protocol == FI_PROTO_IWARP && ofi_is_hardware(info);
}

/* What a granted wish is worth, where the man pages attach conditions to it. */
static bool applies(const struct ofi_wish *wish, const struct fi_info *info)
{
    if (wish->managed || (wish->transmit_flags & (FI_DELIVERY_COMPLETE | FI_COMMIT_COMPLETE)))
        return is_reliable(info);
    if (wish->mode)
        return FI_MAJOR(ofi_library.version) < 2;
    if (wish->caps & FI_ATOMIC)
        return !wish->order || MIN(info->ep_attr->max_order_waw_size,
                                   info->ep_attr->max_order_raw_size) > sizeof(uint64_t);
    if (wish->caps & (FI_DIRECTED_RECV | FI_SOURCE | FI_COLLECTIVE | FI_SHARED_AV))
        return info->ep_attr->type != FI_EP_MSG;
    if (wish->caps & (FI_TAGGED | FI_MULTI_RECV))
        return !(ofi_mode(info) &
                 (OFI_BUFFERED_RECV | (wish->caps & FI_MULTI_RECV ? FI_MSG_PREFIX : 0)));
    if (wish->order && wish->order != FI_ORDER_SAS && !(info->caps & FI_RMA))
        return false;
    return ofi_ordered_size(info, wish->order) > 0;
}

/* Returns the largest transfer that keeps the declared orders. */
static size_t declare_features(const struct subject *subject)
{
    size_t ordered = SIZE_MAX;
    const char *declared = "";

    for (const struct ofi_feature *feature = ofi_features; feature->capability; feature++) {
        struct ofi_query query = subject->query;

        if (strcmp(feature->capability, declared) == 0 || !ofi_grant(&query, &feature->wish))
            continue;
        struct fi_info *info = ofi_ask(&query);
        if (info && applies(&feature->wish, info) &&
            ofi_passes_probe(feature->capability, subject->fabric, info)) {
            if (feature->wish.caps & FI_TAGGED)
                limit("tag_bits", (size_t)__builtin_popcountll(ofi_tag_mask(info)));
            declared = feature->capability;
            ofi_host->capability(declared);
            ordered = MIN(ordered, ofi_ordered_size(info, feature->wish.order) - 1);
        }
        ofi_library.freeinfo(info);
    }
    return ordered;
}

static void declare_transfers(const struct fi_info *info, struct ofi_trial trial)
{
    size_t segments = MIN(info->tx_attr->iov_limit, info->rx_attr->iov_limit);
    size_t data_size = is_iwarp_device(info) ? 0 : info->domain_attr->cq_data_size;
    bool write_data = data_size > 0 && (info->caps & FI_RMA) && !trial.lacks_writedata;

    /* The prefix takes a segment; where there is only one, the adapter copies. */
    if ((ofi_mode(info) & FI_MSG_PREFIX) && info->ep_attr->msg_prefix_size > 0 && segments > 1)
        segments--;
    if (data_size < info->domain_attr->cq_data_size || trial.lacks_writedata)
        ofi_host->fact("offered_but_missing", data_size ? "fi_writedata" : "cq_data_size");
    declare("send", true);
    /* Under these modes the adapter must work on each message, which the bare calls do not. */
    declare("crowds", is_reliable(info) && !(ofi_mode(info) & (FI_MSG_PREFIX | OFI_BUFFERED_RECV |
                                                               OFI_NOTIFY_FLAGS_ONLY)));
    declare("tagged-only", ofi_is_tagged_only(info));
    declare("reliable", is_reliable(info));
    declare("guards-queues", info->domain_attr->resource_mgmt == FI_RM_ENABLED);
    declare("send-data", data_size > 0);
    declare("write-data", write_data);
    declare("data-consumes-receive", write_data && (ofi_mode(info) & FI_RX_CQ_DATA));
    declare("inject", trial.max_inject > 0);
    declare("scattered-reads", true); /* within max_segments */
    declare("call-forms", true);
    declare("selective-completion", true);
    declare("shared-queues", true);
    declare("remote-vectors", (info->caps & FI_RMA) && info->tx_attr->rma_iov_limit > 1);
    limit("max_remote_segments", MIN(info->tx_attr->rma_iov_limit, PF_MAX_SEGMENTS));
    limit("max_message", trial.max_message);
    limit("max_segments", MIN(segments, PF_MAX_SEGMENTS));
    limit("max_inject", trial.max_inject);
    limit("data_bits", 8 * MIN(data_size, sizeof(uint64_t)));
}

static void declare_memory(const struct subject *subject)
{
    const struct fi_domain_attr *domain = subject->info->domain_attr;
    struct ofi_query virtual = subject->query;
    struct ofi_query offset = subject->query;
    bool remote = subject->info->caps & FI_RMA;

    declare("virtual-addressing", remote && ofi_choose_addressing(&virtual, PF_ADDRESSING_VIRTUAL));
    declare("offset-addressing", remote && ofi_choose_addressing(&offset, PF_ADDRESSING_OFFSET));
    declare("zones", true);
    declare("zone-regions", !(domain->mr_mode & FI_MR_ENDPOINT));
    declare("chosen-keys", remote && !(domain->mr_mode & (FI_MR_PROV_KEY | FI_MR_RAW)));
    declare("vector-regions", domain->mr_iov_limit > 1);
    declare("exact-bounds", remote);
    declare("regions-follow-mappings",
            remote && !(domain->mr_mode & (FI_MR_ALLOCATED | FI_MR_MMU_NOTIFY)));
    limit("key_bits", 8 * MIN(domain->mr_key_size, sizeof(uint64_t)));
    declare("borrows-contexts", ofi_mode(subject->info) & (FI_CONTEXT | FI_CONTEXT2));
    declare("local-keys", ofi_uses_local_keys(subject->info));
    declare("endpoint-keys",
            ofi_uses_local_keys(subject->info) && (domain->mr_mode & FI_MR_ENDPOINT));
    limit("max_region_segments", MIN(domain->mr_iov_limit, PF_MAX_SEGMENTS));
}

/* fi_domain(3): 0 stands for the whole range, and so does a version that cannot say. */
static void declare_counter_range(struct fi_domain_attr *domain)
{
    uint64_t most = ofi_library.version >= FI_VERSION(2, 5) ? *ofi_max_counter_value(domain) : 0;

    limit("max_counter", most ? most : SIZE_MAX);
}

static size_t private_data_size(const struct subject *subject)
{
    struct fid_pep *listener;
    size_t size = 0;
    size_t length = sizeof size;

    if (fi_passive_ep(subject->fabric, subject->info, &listener, NULL) != 0)
        return 0;
    if (fi_getopt(&listener->fid, FI_OPT_ENDPOINT, FI_OPT_CM_DATA_SIZE, &size, &length) != 0)
        size = 0;
    fi_close(&listener->fid);
    return size;
}

static void declare_connections(const struct subject *subject)
{
    bool connected = subject->query.type == FI_EP_MSG;
    size_t private_data = connected ? private_data_size(subject) : 0;

    declare(connected ? "connected" : "connectionless", true);
    declare("remote-peers-only",
            (subject->info->caps & (FI_LOCAL_COMM | FI_REMOTE_COMM)) == FI_REMOTE_COMM);
    declare("private-data", private_data > 0);
    declare("ip-addresses", ofi_is_ip(subject->info));
    declare("string-addresses", subject->info->addr_format == FI_ADDR_STR);
    limit("max_private_data", MIN(private_data, PF_MAX_PRIVATE_DATA));
}

/*
 * Providers share protocol numbers that cannot talk (tcp and sockets do), so the name counts too.
 * In shared memory, the wire is the layout of one release's structures, which no number tells.
 */
static void declare_own_wire(const struct fi_info *info)
{
    uint32_t version = info->fabric_attr->prov_version;
    char release[32] = "";

    if (ofi_is_shared_memory(info))
        snprintf(release, sizeof release, "/release-%u.%u", FI_MAJOR(version), FI_MINOR(version));
    ofi_host->fact("wire", "ofi/%s/%s/protocol-%u%s", info->fabric_attr->prov_name,
                   ofi_name_of(ofi_endpoint_types, info->ep_attr->type), info->ep_attr->protocol,
                   release);
}

static void declare_wire(const struct fi_info *info)
{
    const struct fi_ep_attr *endpoint = info->ep_attr;
    const char *provider = info->fabric_attr->prov_name;
    bool iwarp = endpoint->protocol == FI_PROTO_IWARP;

    if (endpoint->type != FI_EP_MSG || (!iwarp && endpoint->protocol != FI_PROTO_RDMA_CM_IB_RC)) {
        declare_own_wire(info);
        return;
    }
    ofi_host->fact("wire", "%s", iwarp ? "iwarp" : "ib-rc/cm");
    declare("iwarp", iwarp);
    declare("connector-sends-first", is_iwarp_device(info));
    ofi_host->convention("data-byte-order", "big");
    ofi_host->convention("private-data-framing",
                         strcmp(provider, "verbs") == 0 ? "length-byte" : "none");
}

static void record_version(const char *name, uint32_t version)
{
    ofi_host->fact(name, "%u.%u", FI_MAJOR(version), FI_MINOR(version));
}

static void record_provenance(const struct subject *subject)
{
    const struct fi_info *info = subject->info;

    record_version("api_version", ofi_library.version);
    record_version("library_version", ofi_library.version);
    record_version("provider_version", info->fabric_attr->prov_version);
    ofi_host->fact("provider", "%s", info->fabric_attr->prov_name);
    ofi_host->fact("endpoint_type", "%s", ofi_name_of(ofi_endpoint_types, info->ep_attr->type));
    ofi_host->fact_number("protocol_version", info->ep_attr->protocol_version);
    if (info->fabric_attr->name)
        ofi_host->fact("fabric", "%s", info->fabric_attr->name);
    if (info->domain_attr->name)
        ofi_host->fact("domain", "%s", info->domain_attr->name);
    ofi_host->fact("caps", "%s", ofi_words(ofi_capabilities, info->caps).text);
    ofi_host->fact("mode", "%s", ofi_words(ofi_modes, ofi_mode(info)).text);
    ofi_host->fact("mr_mode", "%s", ofi_words(ofi_mr_modes, info->domain_attr->mr_mode).text);
    if (ofi_is_hardware(info) && info->nic->device_attr->firmware)
        ofi_host->fact("firmware", "%s", info->nic->device_attr->firmware);
    if (ofi_library.silenced_backtrace)
        ofi_host->fact("set_by_adapter", "IPATH_NO_BACKTRACE=1");
    ofi_host->loaded("library", ofi_library.getinfo);
    ofi_host->loaded("provider", ofi_library.provider_code
                                     ? ofi_library.provider_code
                                     : (const void *)subject->fabric->ops->domain);
}

struct pf_status ofi_describe(void)
{
    struct subject subject = {0};
    struct pf_status status = ofi_baseline(&subject.query);

    if (ofi_failed(status))
        return status;
    subject.info = ofi_ask(&subject.query);
    if (!subject.info)
        return pf_harness_error("fi_getinfo has withdrawn its offer of %s", subject.query.provider);
    int result = ofi_library.fabric(subject.info->fabric_attr, &subject.fabric, NULL);
    if (result != 0) {
        status = pf_harness_error("fi_fabric fails with %s", ofi_status(-result).native);
        goto free_info;
    }
    result = fi_domain(subject.fabric, subject.info, &subject.domain, NULL);
    if (result != 0) {
        status = pf_harness_error("fi_domain fails with %s", ofi_status(-result).native);
        goto close_fabric;
    }

    record_provenance(&subject);
    declare_wire(subject.info);
    if (ofi_is_hardware(subject.info))
        ofi_host->capability("kernel-driver");
    declare_connections(&subject);
    declare_memory(&subject);
    declare_counter_range(subject.info->domain_attr);
    size_t ordered = declare_features(&subject);
    ofi_declare_probed(subject.fabric, subject.domain, subject.info);
    struct ofi_trial trial = ofi_try_endpoint(subject.info);
    declare_transfers(subject.info, trial);
    limit("max_ordered", MIN(ordered, trial.max_message));

    fi_close(&subject.domain->fid);
close_fabric:
    fi_close(&subject.fabric->fid);
free_info:
    ofi_library.freeinfo(subject.info);
    return status;
}
