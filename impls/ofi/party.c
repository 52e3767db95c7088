#include "impls/ofi/party.h"

#include <string.h>
#include <unistd.h>

struct ofi_party ofi_party;

struct pf_status ofi_made(struct ofi_object *object, int result, struct fid *const *fid)
{
    if (result == 0) {
        object->fid = *fid;
        object->closed = false;
    }
    return ofi_returned(result);
}

struct pf_status ofi_close_object(struct ofi_object *object)
{
    if (!object->fid)
        return ofi_success();
    ofi_end_sleep();
    struct pf_status status = ofi_returned(CALL(fi_close, object->fid));
    object->closed |= !ofi_failed(status);
    return status;
}

void ofi_add_extra(struct ofi_extra *extra, const struct ofi_zone *zone)
{
    extra->zone = zone;
    extra->next = ofi_party.extras;
    ofi_party.extras = extra;
}

static void close_extras(const struct ofi_zone *zone)
{
    for (struct ofi_extra *extra = ofi_party.extras; extra; extra = extra->next) {
        if (extra->zone == zone && ofi_is_open(&extra->object))
            ofi_close_object(&extra->object);
    }
}

static bool is_listed(const char *words, const char *word)
{
    size_t length = strlen(word);

    for (const char *at = words; at && (at = strstr(at, word)); at += length) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    }
    return false;
}

/*
 * Flags in the hints become the endpoint's defaults, so only the `default-` features ask for any. A
 * completion level is otherwise given with each call. A direction is given up only by the party
 * that has that role.
 */
static struct pf_status ask_for_features(struct ofi_query *query, const char *uses)
{
    const struct ofi_query baseline = *query;
    const char *granted = "";

    for (const struct ofi_feature *feature = ofi_features; feature->capability; feature++) {
        struct ofi_wish wish = feature->wish;
        struct ofi_query alone = baseline;

        if (strncmp(feature->capability, "default-", strlen("default-")) != 0)
            wish.transmit_flags = 0;
        if (wish.without && !ofi_says("role", feature->capability))
            continue;
        if (feature->baseline || !is_listed(uses, feature->capability) ||
            (feature->wish.transmit_flags && !wish.transmit_flags && !wish.caps) ||
            strcmp(feature->capability, granted) == 0)
            continue;
        if (ofi_grant(query, &wish))
            granted = feature->capability;
        else if (ofi_grant(&alone, &wish))
            return pf_harness_error(
                "%s offers %s, but not together with the rest that the case uses", query->provider,
                feature->capability);
    }
    return ofi_success();
}

static void report_withheld_orders(void)
{
    static const char *const orders[] = {"read-after-write", "read-after-send", "send-after-write",
                                         "send-after-send"};

    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        if (!ofi_keeps_order(ofi_party.info, orders[i]))
            ofi_host->withheld(orders[i]);
    }
}

static struct pf_status negotiate(const struct pf_party_spec *spec)
{
    struct ofi_query *query = &ofi_party.query;
    struct pf_status status = ofi_baseline(query);

    if (!ofi_failed(status))
        status = ask_for_features(query, spec->uses);
    if (ofi_failed(status))
        return status;
    if (!ofi_choose_addressing(query, spec->addressing))
        return pf_harness_error("%s does not offer the case's addressing", query->provider);

    ofi_party.info = ofi_ask_aloud(query);
    if (!ofi_party.info)
        return ofi_returned(-FI_ENODATA);
    report_withheld_orders();
    return ofi_success();
}

struct pf_status ofi_open_events(enum fi_wait_obj wait)
{
    struct fi_eq_attr attributes = {.size = 64, .wait_obj = wait};
    int result = CALL(fi_eq_open, ofi_party.fabric, &attributes, &ofi_party.events, NULL);

    return ofi_made(&ofi_party.events_object, result, (struct fid **)&ofi_party.events);
}

struct pf_status ofi_open(const struct pf_party_spec *spec)
{
    /* An earlier process with this id may have died when no agent was there to tidy up. */
    ofi_sweep(getpid());

    struct ofi_party *party = &ofi_party;
    struct pf_status status = negotiate(spec);

    if (ofi_failed(status))
        return status;
    TAKEN(party->info, fabric_attr, &ofi_a_fabric_attr);
    int result = CALL_AS(NATIVE_TRACED, fi_fabric, ofi_library.fabric, party->info->fabric_attr,
                         &party->fabric, NULL);
    status = ofi_made(&party->fabric_object, result, (struct fid **)&party->fabric);
    if (ofi_failed(status))
        return status;
    ofi_host->opened(party->fabric);
    if (party->query.type != FI_EP_MSG)
        return status;
    return ofi_open_events(ofi_says("wait", "fd") ? FI_WAIT_FD : FI_WAIT_UNSPEC);
}

struct pf_status ofi_close(void)
{
    struct ofi_object *objects[] = {&ofi_party.listener_object, &ofi_party.events_object,
                                    &ofi_party.fabric_object};
    struct pf_status status = ofi_success();

    close_extras(NULL);
    for (size_t i = 0; i < sizeof objects / sizeof *objects && !ofi_failed(status); i++) {
        if (ofi_is_open(objects[i]))
            status = ofi_close_object(objects[i]);
    }
    return status;
}

struct pf_status ofi_create_zone(void **handle)
{
    struct ofi_zone *zone = ofi_allocate(sizeof *zone);

    *handle = zone;
    int result = CALL(fi_domain, ofi_party.fabric, ofi_party.info, &zone->domain, zone);
    return ofi_made(&zone->object, result, (struct fid **)&zone->domain);
}

struct pf_status ofi_create_queue(void *zone_handle, size_t depth, void **handle)
{
    const struct ofi_zone *zone = zone_handle;
    struct ofi_queue *queue = ofi_allocate(sizeof *queue);
    uint64_t format =
        ofi_party.query.wish.caps & FI_TAGGED ? FI_CQ_FORMAT_TAGGED : FI_CQ_FORMAT_DATA;
    uint64_t wait = FI_WAIT_NONE;
    struct pf_status status = ofi_choice("format", ofi_queue_formats, &format);

    *handle = queue;
    if (!ofi_failed(status))
        status = ofi_setting("wait", ofi_wait_objects, &wait);
    if (ofi_failed(status))
        return status;
    struct fi_cq_attr attributes = {
        .size = depth, .format = (enum fi_cq_format)format, .wait_obj = (enum fi_wait_obj)wait};
    queue->format = attributes.format;
    int result = CALL(fi_cq_open, zone->domain, &attributes, &queue->cq, queue);
    return ofi_made(&queue->object, result, (struct fid **)&queue->cq);
}

struct pf_status ofi_create_pool(void *zone_handle, size_t depth, void **handle)
{
    struct ofi_pool *pool = ofi_allocate(sizeof *pool);
    struct fi_rx_attr attributes = *ofi_party.info->rx_attr;

    *handle = pool;
    pool->zone = zone_handle;
    if (attributes.size < depth)
        attributes.size = depth;
    int result = CALL(fi_srx_context, pool->zone->domain, &attributes, &pool->context, pool);
    return ofi_made(&pool->object, result, (struct fid **)&pool->context);
}

static void close_scratch(struct ofi_region *region)
{
    for (; region; region = region->next) {
        if (ofi_is_open(&region->object))
            ofi_close_object(&region->object);
    }
}

/* Scratch memory stays registered while receives may be posted, unless it is tied to its owner. */
static struct pf_status close_with_scratch(struct ofi_object *owner, struct ofi_region *scratch)
{
    if (ofi_party.info->domain_attr->mr_mode & FI_MR_ENDPOINT)
        close_scratch(scratch);
    struct pf_status status = ofi_close_object(owner);
    if (!ofi_failed(status))
        close_scratch(scratch);
    return status;
}

static struct pf_status close_endpoint(struct ofi_endpoint *endpoint)
{
    struct ofi_object *parts[] = {&endpoint->alias, &endpoint->receive_context};
    struct pf_status status = ofi_success();

    for (size_t i = 0; i < sizeof parts / sizeof *parts && !ofi_failed(status); i++) {
        if (ofi_is_open(parts[i]))
            status = ofi_close_object(parts[i]);
    }
    return ofi_failed(status) ? status : close_with_scratch(&endpoint->object, endpoint->scratch);
}

/* What the adapter put in a domain by itself must not be the reason why the domain is busy. */
static struct pf_status close_zone(struct ofi_zone *zone)
{
    for (const struct ofi_endpoint *each = ofi_party.endpoints; each; each = each->next) {
        if (each->spec.zone == zone && ofi_is_open(&each->object))
            return ofi_close_object(&zone->object);
    }
    close_extras(zone);
    for (; zone->mapped_keys; zone->mapped_keys = zone->mapped_keys->next) {
        CALL(fi_mr_unmap_key, zone->domain, zone->mapped_keys->key);
    }
    if (ofi_is_open(&zone->vector_object)) {
        struct pf_status status = ofi_close_object(&zone->vector_object);

        if (ofi_failed(status))
            return status;
        zone->peers = NULL;
    }
    return ofi_close_object(&zone->object);
}

struct pf_status ofi_destroy(enum pf_kind kind, void *handle)
{
    switch (kind) {
    case PF_KIND_ZONE:
        return close_zone(handle);
    case PF_KIND_POOL:
        return close_with_scratch(handle, ((struct ofi_pool *)handle)->scratch);
    case PF_KIND_ENDPOINT:
        return close_endpoint(handle);
    case PF_KIND_REGION:
        return ofi_close_region(handle);
    default:
        return ofi_close_object(handle);
    }
}
