#include "impls/ofi/offer.h"

#include "impls/ofi/functions.h"
#include "impls/ofi/names.h"
#include "impls/ofi/status.h"

#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LOOPBACK "127.0.0.1"

#define USUAL_MODES (FI_CONTEXT | FI_CONTEXT2 | FI_ASYNC_IOV | FI_RX_CQ_DATA)
#define TERSE_MODES (OFI_RESTRICTED_COMP | OFI_NOTIFY_FLAGS_ONLY)
#define ALL_MR_MODES                                                                               \
    (FI_MR_LOCAL | FI_MR_RAW | FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY |                \
     FI_MR_MMU_NOTIFY | FI_MR_RMA_EVENT | FI_MR_ENDPOINT | FI_MR_HMEM)

/* The later sets leave less to judge, and a provider takes what it is offered: they come last. */
static const uint64_t mode_sets[] = {
    USUAL_MODES,
    USUAL_MODES | FI_MSG_PREFIX,
    USUAL_MODES | FI_MSG_PREFIX | TERSE_MODES,
    USUAL_MODES | FI_MSG_PREFIX | TERSE_MODES | OFI_BUFFERED_RECV,
};

const struct ofi_feature ofi_features[] = {
    {"rdma-write", {.caps = FI_RMA | FI_WRITE | FI_REMOTE_WRITE}, true},
    {"rdma-read", {.caps = FI_RMA | FI_READ | FI_REMOTE_READ}, true},
    {"retries-sends", {.managed = true}, true},
    {"fence", {.caps = FI_FENCE}, true},
    {"ordered-completions", {.strict_transmits = true}, true},
    {"ordered-arrivals", {.strict_receives = true}, true},

    {"atomics", {.caps = FI_ATOMIC}, false},
    {"inject-complete", {.transmit_flags = FI_INJECT_COMPLETE}, false},
    {"transmit-complete", {.transmit_flags = FI_TRANSMIT_COMPLETE}, false},
    {"delivery-complete", {.transmit_flags = FI_DELIVERY_COMPLETE}, false},
    {"commit-complete", {.caps = FI_RMA_PMEM, .transmit_flags = FI_COMMIT_COMPLETE}, false},
    {"shared-receives", {.shared_receives = true}, false},
    {"send-after-send", {.order = FI_ORDER_SAS}, false},
    {"send-after-write", {.order = FI_ORDER_SAW}, false},
    {"write-after-send", {.order = FI_ORDER_WAS}, false},
    {"write-after-write", {.order = FI_ORDER_RMA_WAW}, false},
    {"write-after-write", {.order = FI_ORDER_WAW}, false},
    {"read-after-write", {.order = FI_ORDER_RMA_RAW}, false},
    {"read-after-write", {.order = FI_ORDER_RAW}, false},
    {"read-after-send", {.order = FI_ORDER_RAS}, false},
    {"write-after-read", {.order = FI_ORDER_RMA_WAR}, false},
    {"write-after-read", {.order = FI_ORDER_WAR}, false},
    {"ordered-atomics",
     {.caps = FI_ATOMIC, .order = FI_ORDER_ATOMIC_WAW | FI_ORDER_ATOMIC_RAW},
     false},

    {"threads", {.threading = FI_THREAD_SAFE}, false},
    {"queue-threads", {.threading = FI_THREAD_COMPLETION}, false},
    {"control-threads", {.threading = FI_THREAD_COMPLETION}, false},
    {"serial-zones", {.threading = FI_THREAD_DOMAIN}, false},
    /* The oldest whose fi_info has the layout that the adapter uses: fabric(7), ABI 1.3. */
    {"older-version", {.version = FI_VERSION(1, 9)}, false},
    {"auto-progress", {.data_progress = FI_PROGRESS_AUTO}, false},
    {"auto-control", {.control_progress = FI_PROGRESS_AUTO}, false},
    {"manual-progress", {.data_progress = FI_PROGRESS_MANUAL}, false},
    {"manual-control", {.control_progress = FI_PROGRESS_MANUAL}, false},
    {"outbound-only", {.without = FI_RECV | FI_REMOTE_READ | FI_REMOTE_WRITE}, false},
    {"inbound-only", {.without = FI_SEND | FI_READ | FI_WRITE}, false},
    {"ipv6", {.node = "::1"}, false},
    {"second-address", {.node = "127.0.0.2"}, false},
    {"buffered-receives", {.mode = OFI_BUFFERED_RECV}, false},
    {"typed-atomics", {.caps = FI_ATOMIC}, false},
    {"default-inject", {.transmit_flags = FI_INJECT}, false},
    {"default-completion", {.transmit_flags = FI_COMPLETION}, false},
    {"default-delivery", {.transmit_flags = FI_DELIVERY_COMPLETE}, false},
    {"shared-transmits", {.shared_transmits = true}, false},
    {"triggers", {.caps = FI_TRIGGER}, false},
    {"scalable-endpoints", {.caps = FI_NAMED_RX_CTX}, false},
    {"named-vectors", {.caps = FI_SHARED_AV}, false},
    {"collectives", {.caps = FI_COLLECTIVE}, false},
    {"device-memory", {.caps = FI_HMEM}, false},
    {"tagged", {.caps = FI_TAGGED}, false},
    {"directed-receives", {.caps = FI_DIRECTED_RECV}, false},
    {"multi-receives", {.caps = FI_MULTI_RECV}, false},
    {"source-addresses", {.caps = FI_SOURCE}, false},
    {"source-errors", {.caps = FI_SOURCE | FI_SOURCE_ERR}, false},
    {"user-ids", {.caps = FI_SOURCE | FI_AV_USER_ID}, false},
    {"remote-counters", {.caps = FI_RMA_EVENT}, false},
    {"region-counters", {.caps = FI_RMA_EVENT}, false},
    {0},
};

/* fi_endpoint(3), mem_tag_format. */
static uint64_t usable_tag_bits(const struct fi_info *info)
{
    uint64_t format = info->ep_attr->mem_tag_format;

    return format ? UINT64_MAX >> __builtin_clzll(format) : UINT64_MAX;
}

bool ofi_is_tagged_only(const struct fi_info *info)
{
    return (info->caps & (FI_MSG | FI_TAGGED)) == FI_TAGGED;
}

uint64_t ofi_tag_mask(const struct fi_info *info)
{
    return usable_tag_bits(info) >> ofi_is_tagged_only(info);
}

uint64_t ofi_plain_tag(const struct fi_info *info)
{
    return usable_tag_bits(info) ^ ofi_tag_mask(info);
}

bool ofi_is_ip(const struct fi_info *info)
{
    return info->addr_format == FI_SOCKADDR || info->addr_format == FI_SOCKADDR_IN ||
           info->addr_format == FI_SOCKADDR_IN6;
}

bool ofi_is_hardware(const struct fi_info *info)
{
    return info->nic && info->nic->device_attr && info->nic->device_attr->name;
}

bool ofi_is_shared_memory(const struct fi_info *info)
{
    return info->ep_attr->protocol == FI_PROTO_SHM || info->ep_attr->protocol == OFI_PROTO_SM2;
}

bool ofi_uses_virtual_addresses(const struct fi_info *info)
{
    return info->domain_attr->mr_mode & (FI_MR_VIRT_ADDR | OFI_MR_BASIC);
}

bool ofi_uses_local_keys(const struct fi_info *info)
{
    return (info->domain_attr->mr_mode & FI_MR_LOCAL) ||
           ((info->domain_attr->mr_mode & OFI_MR_BASIC) && (info->mode & OFI_LOCAL_MR));
}

bool ofi_needs_regions(const struct fi_info *info)
{
    return ofi_uses_local_keys(info) || (info->caps & (FI_RMA | FI_ATOMIC));
}

uint64_t ofi_mode(const struct fi_info *info)
{
    return info->mode | info->tx_attr->mode | info->rx_attr->mode | info->domain_attr->mode;
}

uint32_t ofi_version(const struct ofi_query *query)
{
    return query->wish.version ? query->wish.version : ofi_library.version;
}

struct fi_info *ofi_make_hints(const struct ofi_query *query)
{
    const struct ofi_wish *wish = &query->wish;
    struct fi_info *hints = ofi_library.dupinfo(NULL);

    if (!hints)
        return NULL;
    hints->caps = (query->tagged_only ? FI_TAGGED : FI_MSG) | FI_SEND | FI_RECV | wish->caps;
    hints->caps &= ~wish->without;
    hints->mode = query->mode | wish->mode;
    hints->fabric_attr->prov_name = strdup(query->provider);
    hints->fabric_attr->name = *query->fabric ? strdup(query->fabric) : NULL;
    hints->domain_attr->name = query->domain ? strdup(query->domain) : NULL;
    hints->domain_attr->mode = query->mode & OFI_RESTRICTED_COMP;
    hints->domain_attr->mr_mode = query->mr_mode;
    hints->domain_attr->threading = wish->threading;
    hints->domain_attr->data_progress = wish->data_progress;
    hints->domain_attr->control_progress = wish->control_progress;
    hints->domain_attr->resource_mgmt = wish->managed ? FI_RM_ENABLED : FI_RM_UNSPEC;
    hints->ep_attr->type = query->type;
    hints->ep_attr->tx_ctx_cnt = wish->shared_transmits ? FI_SHARED_CONTEXT : 0;
    hints->ep_attr->rx_ctx_cnt = wish->shared_receives ? FI_SHARED_CONTEXT : 0;
    hints->tx_attr->op_flags = wish->transmit_flags;
    hints->rx_attr->op_flags = wish->transmit_flags & FI_COMPLETION;
    hints->tx_attr->msg_order = wish->order;
    hints->rx_attr->msg_order = wish->order;
    hints->tx_attr->comp_order = wish->strict_transmits ? OFI_ORDER_STRICT : 0;
    hints->rx_attr->comp_order = wish->strict_receives ? OFI_ORDER_STRICT : 0;
    return hints;
}

/* Some providers answer whatever the hints were. Only what the answer itself says is a promise. */
static bool shows(const struct fi_info *info, const struct ofi_wish *wish)
{
    const uint64_t modifiers = FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE;
    uint64_t caps = info->caps & modifiers ? info->caps : info->caps | modifiers;

    return ((caps | wish->without) & wish->caps) == wish->caps && !(caps & wish->without) &&
           (!wish->node || ofi_is_ip(info)) && (info->mode & wish->mode) == wish->mode &&
           (info->tx_attr->msg_order & info->rx_attr->msg_order & wish->order) == wish->order &&
           (!wish->strict_transmits ||
            (info->tx_attr->comp_order & OFI_ORDER_STRICT) == OFI_ORDER_STRICT) &&
           (!wish->strict_receives ||
            (info->rx_attr->comp_order & OFI_ORDER_STRICT) == OFI_ORDER_STRICT) &&
           (!wish->threading || info->domain_attr->threading == wish->threading ||
            info->domain_attr->threading == FI_THREAD_SAFE) &&
           (!wish->data_progress || info->domain_attr->data_progress == wish->data_progress) &&
           (!wish->control_progress ||
            info->domain_attr->control_progress == wish->control_progress) &&
           (!wish->managed || info->domain_attr->resource_mgmt == FI_RM_ENABLED) &&
           (!wish->shared_transmits || info->domain_attr->max_ep_stx_ctx > 0) &&
           (!wish->shared_receives || info->domain_attr->max_ep_srx_ctx > 0);
}

size_t ofi_ordered_size(const struct fi_info *info, uint64_t order)
{
    if (order & (FI_ORDER_WAW | FI_ORDER_RMA_WAW))
        return info->ep_attr->max_order_waw_size;
    if (order & (FI_ORDER_RAW | FI_ORDER_RMA_RAW))
        return info->ep_attr->max_order_raw_size;
    if (order & (FI_ORDER_WAR | FI_ORDER_RMA_WAR))
        return info->ep_attr->max_order_war_size;
    return SIZE_MAX;
}

bool ofi_keeps_order(const struct fi_info *info, const char *capability)
{
    for (const struct ofi_feature *feature = ofi_features; feature->capability; feature++) {
        if (strcmp(feature->capability, capability) == 0 && shows(info, &feature->wish) &&
            ofi_ordered_size(info, feature->wish.order) > 0)
            return true;
    }
    return false;
}

/* tcp answers with its own domains whichever one the hints name. */
static bool is_named(const char *name, const char *wanted)
{
    return !wanted || !*wanted || (name && strcasecmp(name, wanted) == 0);
}

static struct fi_info *ask(const struct ofi_query *query, enum native_manner manner)
{
    struct fi_info *hints = ofi_make_hints(query);
    struct fi_info *answers = NULL;

    if (!hints)
        return NULL;
    if (CALL_AS(manner, fi_getinfo, ofi_library.getinfo, ofi_version(query), query->node, NULL,
                query->node ? FI_SOURCE : 0, hints, &answers) != 0)
        answers = NULL;
    ofi_host->answered(hints, answers);
    ofi_library.freeinfo(hints);

    for (struct fi_info **link = &answers; *link;) {
        struct fi_info *info = *link;
        const char *name = info->fabric_attr->prov_name;

        if (info->ep_attr->type == query->type && shows(info, &query->wish) &&
            is_named(info->fabric_attr->name, query->fabric) &&
            is_named(info->domain_attr->name, query->domain) &&
            (query->layered || strcasecmp(name, query->provider) == 0)) {
            link = &info->next;
            continue;
        }
        if (manner == NATIVE_TRACED && link == &answers && info->next)
            TAKEN(info, next, &ofi_an_info);
        *link = info->next;
        info->next = NULL;
        ofi_library.freeinfo(info);
    }
    return answers;
}

struct fi_info *ofi_ask(const struct ofi_query *query)
{
    return ask(query, NATIVE_BARE);
}

struct fi_info *ofi_ask_aloud(const struct ofi_query *query)
{
    return ask(query, NATIVE_TRACED);
}

/* Software on a network interface: left to itself, it picks one that leads outside. */
static bool needs_source_address(const struct fi_info *info)
{
    return (ofi_is_ip(info) && !ofi_is_hardware(info)) ||
           (info->domain_attr->name && if_nametoindex(info->domain_attr->name) != 0);
}

/* Loopback is asked for first, since a provider without a source address may look up a name. */
static struct fi_info *find_source(struct ofi_query *query, const char *address)
{
    const char *fallback = getenv(PF_DEFAULT_ADDRESS_VARIABLE);

    query->node = address ? address : fallback ? fallback : LOOPBACK;
    struct fi_info *info = ofi_ask(query);

    /* An address means nothing to shared memory, which would take it for the endpoint's name. */
    if (info && (address ? info->addr_format != FI_ADDR_STR : needs_source_address(info)))
        return info;
    if (!info && address)
        return NULL;
    ofi_library.freeinfo(info);

    query->node = NULL;
    info = ofi_ask(query);
    if (info && needs_source_address(info) && !query->domain) {
        ofi_library.freeinfo(info);
        return NULL;
    }
    return info;
}

/* efa, for one, has the fabric efa-direct too, which it lists first where the hints allow. */
const char *ofi_usual_fabric(const struct fi_info *answers)
{
    for (const struct fi_info *info = answers; info; info = info->next) {
        if (is_named(info->fabric_attr->name, info->fabric_attr->prov_name))
            return info->fabric_attr->name;
    }
    return answers->fabric_attr->name ? answers->fabric_attr->name : "";
}

static struct fi_info *find_modes(struct ofi_query *query, const char *address)
{
    struct fi_info *info = NULL;

    for (size_t i = 0; !info && i < sizeof mode_sets / sizeof *mode_sets; i++) {
        query->mode = mode_sets[i];
        info = find_source(query, address);
    }
    return info;
}

bool ofi_locate(struct ofi_query *query)
{
    struct ofi_query found = *query;

    found.mr_mode = ALL_MR_MODES;
    struct fi_info *info = find_modes(&found, query->node);
    /* Connections and datagrams always have plain messages. */
    if (!info && query->type == FI_EP_RDM) {
        found.tagged_only = true;
        found.wish.caps |= FI_TAGGED;
        info = find_modes(&found, query->node);
    }
    if (!info)
        return false;
    /* From here on, a wish must not lead to another provider or fabric. */
    snprintf(found.provider, sizeof found.provider, "%s", info->fabric_attr->prov_name);
    snprintf(found.fabric, sizeof found.fabric, "%s", ofi_usual_fabric(info));
    found.layered = false;
    ofi_library.freeinfo(info);
    *query = found;
    return true;
}

/* A party that has to be reached from elsewhere keeps its address. Fabrics are named by theirs. */
static bool move_on_loopback(struct ofi_query *query, const char *node)
{
    if (!query->node || strcmp(query->node, LOOPBACK) != 0)
        return false;
    query->node = query->wish.node = node;
    *query->fabric = '\0';
    return true;
}

bool ofi_grant(struct ofi_query *query, const struct ofi_wish *wish)
{
    struct ofi_query wider = *query;

    if (wish->node && !move_on_loopback(&wider, wish->node))
        return false;
    wider.wish.caps |= wish->caps;
    wider.wish.without |= wish->without;
    wider.wish.mode |= wish->mode;
    wider.wish.order |= wish->order;
    wider.wish.transmit_flags |= wish->transmit_flags;
    wider.wish.strict_transmits |= wish->strict_transmits;
    wider.wish.strict_receives |= wish->strict_receives;
    wider.wish.managed |= wish->managed;
    if (wish->threading && wider.wish.threading != FI_THREAD_SAFE)
        wider.wish.threading = wish->threading;
    if (wish->version)
        wider.wish.version = wish->version;
    if (wish->data_progress)
        wider.wish.data_progress = wish->data_progress;
    if (wish->control_progress)
        wider.wish.control_progress = wish->control_progress;
    wider.wish.shared_transmits |= wish->shared_transmits;
    wider.wish.shared_receives |= wish->shared_receives;

    struct fi_info *info = ofi_ask(&wider);
    if (!info)
        return false;
    ofi_library.freeinfo(info);
    *query = wider;
    return true;
}

static bool addresses_as(const struct ofi_query *query, enum pf_addressing addressing)
{
    struct fi_info *info = ofi_ask(query);
    bool fits = info && ofi_uses_virtual_addresses(info) == (addressing == PF_ADDRESSING_VIRTUAL);

    ofi_library.freeinfo(info);
    return fits;
}

bool ofi_choose_addressing(struct ofi_query *query, enum pf_addressing addressing)
{
    struct ofi_query changed = *query;

    if (addressing == PF_ADDRESSING_DEFAULT)
        return true;
    if (addressing == PF_ADDRESSING_OFFSET)
        changed.mr_mode &= ~FI_MR_VIRT_ADDR;
    bool fits = addresses_as(&changed, addressing);

    /* A provider clears FI_MR_VIRT_ADDR if it can do without, but never FI_MR_BASIC: fi_mr(3). */
    if (!fits && addressing == PF_ADDRESSING_VIRTUAL) {
        changed.mr_mode = OFI_MR_BASIC;
        changed.mode |= OFI_LOCAL_MR;
        fits = addresses_as(&changed, addressing);
    }
    if (fits)
        *query = changed;
    return fits;
}

/* The provider's own endpoint types go before those that a utility provider adds to it. */
static struct pf_status locate_implementation(struct ofi_query *query)
{
    const char *type = ofi_host->option("ep");
    const char *fabric = ofi_host->option("fabric");

    if (type && !ofi_find_name(ofi_endpoint_types, type))
        return pf_harness_error("ep=%s: write msg, rdm or dgram", type);
    *query =
        (struct ofi_query){.domain = ofi_host->option("domain"), .node = ofi_host->option("addr")};
    snprintf(query->provider, sizeof query->provider, "%s", ofi_host->name);
    snprintf(query->fabric, sizeof query->fabric, "%s", fabric ? fabric : "");

    for (int layered = 0; layered <= 1; layered++) {
        for (const struct ofi_name *each = ofi_endpoint_types; each->name; each++) {
            query->type = (enum fi_ep_type)each->value;
            query->layered = layered;
            if ((!type || strcmp(type, each->name) == 0) && ofi_locate(query))
                return ofi_success();
        }
    }
    return pf_harness_error("libfabric %u.%u has no provider %s with %s endpoints%s%s%s%s at %s; "
                            "`plugfest impls` lists what there is",
                            FI_MAJOR(ofi_library.version), FI_MINOR(ofi_library.version),
                            ofi_host->name, type ? type : "usable", fabric ? " on the fabric " : "",
                            query->fabric, query->domain ? " in the domain " : "",
                            query->domain ? query->domain : "",
                            query->node ? query->node : "loopback or on a device");
}

struct pf_status ofi_baseline(struct ofi_query *query)
{
    static struct ofi_query baseline;
    static bool known;

    if (!known) {
        struct pf_status status = ofi_start_library();

        if (!ofi_failed(status))
            status = locate_implementation(&baseline);
        if (ofi_failed(status))
            return status;
        for (const struct ofi_feature *feature = ofi_features; feature->capability; feature++) {
            if (feature->baseline)
                ofi_grant(&baseline, &feature->wish);
        }
        known = true;
    }
    *query = baseline;
    return ofi_success();
}
