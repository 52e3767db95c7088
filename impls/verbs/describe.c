/* What a device declares, from its attributes and its transport. */
#include "impls/verbs/party.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/utsname.h>

/* rdma_connect(3) names it for InfiniBand. iWARP drivers take more, but nothing says how much. */
enum { MOST_PRIVATE_DATA = 56 };

static const char *const on_every_transport[] = {
    "connected",
    "reliable",
    "send",
    "rdma-write",
    "fence",
    "private-data",
    "receive-before-accept",
    "selective-completion",
    "shared-queues",
    "virtual-addressing",
    "zones",
    "zone-regions",
    "exact-bounds",
    "local-keys",
    "ordered-completions",
    "ordered-arrivals",
    "send-after-send",
    "send-after-write",
    "read-after-write",
    "read-after-send",
    "crowds",
    "threads",
    "queue-threads",
    "kernel-driver",
    NULL,
};

/* RoCE is InfiniBand's transport too. */
static const char *const on_infiniband[] = {
    "write-data",       "send-data",         "data-consumes-receive", "retries-sends",
    "write-after-send", "write-after-write", "verbs-own-queue-pairs", NULL,
};

/* RFC 5040 has no immediate data, and lets overlapping writes land in any order (5.5, rule 3). */
static const char *const on_iwarp[] = {"iwarp", "connector-sends-first", NULL};

static void declare(const char *const *capabilities)
{
    while (*capabilities)
        party.host->capability(*capabilities++);
}

static void declare_if(bool condition, const char *capability)
{
    if (condition)
        party.host->capability(capability);
}

static bool can_make(const struct pf_endpoint_spec *spec, enum ibv_qp_type type, bool extended)
{
    struct endpoint *endpoint = new_handle(sizeof(*endpoint));

    endpoint->type = type;
    return (type == IBV_QPT_RC || !make_own(endpoint).code) &&
           !open_endpoint(endpoint, spec, extended).code && (!extended || endpoint->builder);
}

/* No attribute tells which queue pairs a device makes, nor how much data fits inline. */
static struct pf_status probe_queue_pairs(uint32_t *inline_data)
{
    struct pf_endpoint_spec spec = {.depth = 1};
    struct endpoint *usual;

    struct pf_status status = create_zone(&spec.zone);
    if (!status.code)
        status = create_queue(spec.zone, 2, &spec.transmit_queue);
    spec.receive_queue = spec.transmit_queue;
    if (!status.code)
        status = create_endpoint(&spec, (void **)&usual);
    if (status.code && wants_extended_calls())
        return pf_harness_error(
            "calls=extended: %s refuses an extended queue or queue pair (%.80s)", party.host->name,
            status.native);
    if (status.code)
        return status;
    *inline_data = usual->cap.max_inline_data;

    bool has_datagrams = !is_iwarp() && can_make(&spec, IBV_QPT_UD, wants_extended_calls());
    declare_if(has_datagrams, "verbs-ud");
    declare_if(has_datagrams && party.device.max_mcast_grp > 0, "verbs-multicast");
    declare_if(!is_iwarp() && can_make(&spec, IBV_QPT_UC, wants_extended_calls()), "verbs-uc");
    declare_if(can_make(&spec, IBV_QPT_RC, true), "verbs-builders");
    declare_if(!create_extended_queue(new_handle(sizeof(struct queue)), 1).code,
               "verbs-extended-queues");
    return SUCCESS;
}

/* rdma-core has no call for its version, but ends its file names with it: libibverbs.so.1.14.44.0
 */
static void report_version(const char *fact, const void *code)
{
    char path[PATH_MAX];
    Dl_info file;

    if (!dladdr(code, &file) || !realpath(file.dli_fname, path))
        return;
    const char *version = strstr(path, ".so.");
    if (version)
        party.host->fact(fact, "%s", version + strlen(".so."));
}

static void report_provenance(void)
{
    const struct pf_host *host = party.host;
    struct ibv_context *context = party.id->verbs;
    bool is_ethernet = party.port.link_layer == IBV_LINK_LAYER_ETHERNET;
    char text[PF_MAX_ADDRESS];
    struct utsname system;

    host->loaded("library", (const void *)ibv_get_device_list);
    host->loaded("provider", (const void *)context->ops.post_send);
    host->fact("wire", is_iwarp() ? "iwarp" : "ib-rc/cm");
    host->fact("link_layer", is_ethernet ? "Ethernet" : "InfiniBand");
    host->fact("api_version", "1.1"); /* the symbol version of the calls used here */
    report_version("library_version", (const void *)ibv_get_device_list);
    report_version("librdmacm_version", (const void *)rdma_connect);
    /* A provider is half library and half kernel driver, and only the kernel has a version. */
    if (uname(&system) == 0)
        host->fact("provider_version", "%s", system.release);
    host->fact("firmware", "%s", party.device.fw_ver);
    host->fact("vendor_id", "0x%06x", party.device.vendor_id);
    host->fact_number("vendor_part_id", party.device.vendor_part_id);
    host->fact_number("port", party.id->port_num);
    host->fact_number("mtu", 128 << party.port.active_mtu);
    format_address((struct sockaddr *)&party.address, text);
    host->fact("address", "%.*s", (int)(strrchr(text, ':') - text), text);
    if (!is_iwarp() &&
        inet_ntop(AF_INET6, party.id->route.addr.addr.ibaddr.sgid.raw, text, sizeof(text)))
        host->fact("gid", "%s", text);
}

struct pf_status describe_device(void)
{
    const struct pf_host *host = party.host;
    const struct ibv_device_attr *device = &party.device;
    uint32_t inline_data = 0;

    struct pf_status status = open_device(&(struct pf_party_spec){0});
    if (!status.code)
        status = probe_queue_pairs(&inline_data);
    if (status.code)
        return status;
    report_provenance();

    declare(on_every_transport);
    declare(is_iwarp() ? on_iwarp : on_infiniband);
    declare_if(device->max_qp_init_rd_atom > 0 && device->max_qp_rd_atom > 0, "rdma-read");
    declare_if(device->max_sge_rd >= (int)max_segments(), "scattered-reads");
    declare_if(device->atomic_cap != IBV_ATOMIC_NONE, "atomics");
    declare_if(device->max_srq > 0, "shared-receives");
    declare_if(device->max_srq > 0 && (device->device_cap_flags & IBV_DEVICE_SRQ_RESIZE),
               "verbs-resizable-pools");
    declare_if(usual_window_type(), "windows");
    declare_if(has_window_type(IBV_MW_TYPE_1), "verbs-type-1-windows");
    declare_if(has_window_type(IBV_MW_TYPE_2), "verbs-type-2-windows");
    declare_if(inline_data > 0, "inject");

    host->limit("max_message", party.port.max_msg_sz);
    host->limit("max_ordered", party.port.max_msg_sz);
    host->limit("max_segments", max_segments());
    host->limit("max_region_segments", 1);
    host->limit("max_inject", inline_data);
    host->limit("max_private_data", MOST_PRIVATE_DATA);
    host->limit("data_bits", is_iwarp() ? 0 : 32);
    host->convention("data-byte-order", "big");
    host->convention("private-data-framing", "none");
    return SUCCESS;
}
