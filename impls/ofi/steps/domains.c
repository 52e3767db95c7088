/* Steps on a domain, its attributes and its regions: fi_getinfo(3), fi_domain(3) and fi_mr(3). */
#include "impls/ofi/steps/steps.h"

#include <string.h>

#define PRIMARY_CAPABILITIES                                                                       \
    (FI_MSG | FI_RMA | FI_TAGGED | FI_ATOMIC | FI_MULTICAST | FI_DIRECTED_RECV | FI_HMEM |         \
     FI_COLLECTIVE)

static void report_attributes(const struct ofi_query *query, const struct fi_info *info)
{
    uint64_t unasked = info->caps & PRIMARY_CAPABILITIES & ~(query->wish.caps | FI_MSG);
    uint64_t beyond =
        (info->tx_attr->caps | info->rx_attr->caps) & PRIMARY_CAPABILITIES & ~info->caps;
    bool prefixed = ofi_mode(info) & FI_MSG_PREFIX;

    ofi_host->fact("unasked_caps", "%s", ofi_words(ofi_capabilities, unasked).text);
    ofi_host->fact("context_only_caps", "%s", ofi_words(ofi_capabilities, beyond).text);
    ofi_host->fact("unoffered_mode", "%s",
                   ofi_words(ofi_modes, ofi_mode(info) & ~query->mode).text);
    ofi_host->fact("unoffered_mr_mode", "%s",
                   ofi_words(ofi_mr_modes, info->domain_attr->mr_mode & ~query->mr_mode).text);
    ofi_host->fact_number("cq_data_size", (int64_t)info->domain_attr->cq_data_size);
    ofi_host->fact_number(
        "prefix_remainder",
        (int64_t)(prefixed ? info->ep_attr->msg_prefix_size % 8 : info->ep_attr->msg_prefix_size));
    ofi_host->fact_number("wide_key_without_raw",
                          info->domain_attr->mr_key_size > sizeof(uint64_t) &&
                              !(info->domain_attr->mr_mode & FI_MR_RAW));
    ofi_host->fact_number("thread_safe", info->domain_attr->threading == FI_THREAD_SAFE);
}

static struct pf_status get_info(void)
{
    struct ofi_query query = ofi_party.query;

    if (ofi_says("it", "thread-safe"))
        query.wish.threading = FI_THREAD_SAFE;
    struct fi_info *info = ofi_ask_aloud(&query);
    if (info)
        report_attributes(&query, info);
    struct pf_status status = ofi_returned(info ? 0 : -FI_ENODATA);
    ofi_library.freeinfo(info);
    return status;
}

static struct pf_status set_unknown_ops(void)
{
    struct ofi_zone *zone = ofi_argument_object("it", PF_KIND_ZONE);
    size_t table[8] = {sizeof table};

    if (!zone)
        return ofi_bad_argument("it", "a zone");
    return ofi_returned(CALL(fi_set_ops, &zone->domain->fid, "plugfest_unknown", 0, table, NULL));
}

/* Unlike `free`, this leaves the domain's address vector and counters where they are. */
static struct pf_status close_domain(void)
{
    struct ofi_zone *zone = ofi_argument_object("it", PF_KIND_ZONE);

    return zone ? ofi_close_object(&zone->object) : ofi_bad_argument("it", "a zone");
}

static struct pf_status bind_events(void)
{
    struct ofi_zone *zone = ofi_argument_object("it", PF_KIND_ZONE);

    if (!zone || !ofi_party.events)
        return ofi_bad_argument("it", "a zone of a connected party");
    return ofi_returned(CALL(fi_domain_bind, zone->domain, &ofi_party.events->fid, 0));
}

static struct pf_status get_raw_key(void)
{
    struct ofi_region *region = ofi_argument_object("it", PF_KIND_REGION);
    size_t given = ofi_number("size", PF_MAX_RAW_KEY);
    size_t size = given;
    uint8_t *key = ofi_guarded_buffer(given);
    uint64_t base = 0;

    if (!region || !region->mr)
        return ofi_bad_argument("it", "a region");
    if (!key)
        return ofi_bad_size("size");
    struct pf_status status = ofi_returned(CALL(fi_mr_raw_attr, region->mr, &base, key, &size, 0));
    ofi_host->fact_number("size", (int64_t)size);
    ofi_host->fact_number("is_key_size", size == ofi_party.info->domain_attr->mr_key_size);
    ofi_report_overrun(key, given);
    return status;
}

/* For what arrives with no completion: waits until no byte of the range is the default fill. */
static struct pf_status await_memory(void)
{
    const struct pf_segment *range = ofi_host->argument("it")->segment;

    if (!range)
        return ofi_bad_argument("it", "a local range");
    while (memchr(range->address, OFI_DEFAULT_FILL, range->length) && ofi_host->wait())
        continue;
    return ofi_success();
}

const struct pf_native_step ofi_domain_steps[] = {
    {"getinfo", "", get_info},
    {"set_ops", "", set_unknown_ops},
    {"domain_close", "", close_domain},
    {"mr_raw_attr", "size", get_raw_key},
    {"domain_bind", "", bind_events},
    {"await_memory", "", await_memory},
    {0},
};
