/* Active endpoints: making one, binding it to its queues, and enabling it. */
#include "impls/ofi/connection.h"

#include <stdlib.h>
#include <string.h>

static const struct ofi_name omissions[] = {
    {"queues", OFI_OMIT_QUEUES},
    {"enable", OFI_OMIT_ENABLE},
    {"peers", OFI_OMIT_PEERS},
    {"vector", OFI_OMIT_VECTOR},
    {"events", OFI_OMIT_EVENTS},
    {"accept", OFI_OMIT_ACCEPT},
    {0},
};

struct ofi_endpoint *ofi_endpoint_of(const struct fid *fid)
{
    struct ofi_endpoint *endpoint = ofi_party.endpoints;

    while (endpoint && (!fid || endpoint->object.fid != fid))
        endpoint = endpoint->next;
    return endpoint;
}

static struct pf_status bind_to(struct ofi_endpoint *endpoint, const struct ofi_object *object,
                                uint64_t flags)
{

    return ofi_returned(CALL(fi_ep_bind, endpoint->ep, object->fid, flags));
}

static struct pf_status bind_queues(struct ofi_endpoint *endpoint)
{
    const struct pf_endpoint_spec *spec = &endpoint->spec;
    uint64_t transmit = spec->selective ? FI_SELECTIVE_COMPLETION : 0;
    uint64_t receive = endpoint->selective_receives ? FI_SELECTIVE_COMPLETION : 0;

    if (endpoint->unbound == FI_RECV)
        return bind_to(endpoint, spec->transmit_queue, FI_TRANSMIT | transmit);
    if (endpoint->unbound == FI_TRANSMIT)
        return bind_to(endpoint, spec->receive_queue, FI_RECV | receive);
    if (spec->transmit_queue == spec->receive_queue && transmit == receive)
        return bind_to(endpoint, spec->transmit_queue, FI_TRANSMIT | FI_RECV | transmit);
    struct pf_status status = bind_to(endpoint, spec->transmit_queue, FI_TRANSMIT | transmit);
    return ofi_failed(status) ? status : bind_to(endpoint, spec->receive_queue, FI_RECV | receive);
}

static struct pf_status bind_counters(struct ofi_endpoint *endpoint)
{
    const struct ofi_counter *shared = ((const struct ofi_zone *)endpoint->spec.zone)->counter;
    struct pf_status status = ofi_success();
    uint64_t kinds = 0;

    for (size_t i = 0; i < OFI_COUNTED_KINDS && !ofi_failed(status); i++) {
        const struct ofi_counter *counter = endpoint->counters[i];

        if (counter && counter == shared)
            kinds |= ofi_counted_kinds[i].value;
        else if (counter)
            status = bind_to(endpoint, &counter->extra.object, ofi_counted_kinds[i].value);
    }
    return ofi_failed(status) || !kinds ? status : bind_to(endpoint, &shared->extra.object, kinds);
}

static struct pf_status ensure_vector(struct ofi_endpoint *endpoint)
{
    struct ofi_zone *zone = endpoint->spec.zone;
    struct fi_av_attr attributes = {.type = (enum fi_av_type)endpoint->vector_type,
                                    .rx_ctx_bits = ofi_is_scalable() ? OFI_CONTEXT_BITS : 0};

    if (ofi_is_open(&zone->vector_object))
        return ofi_success();
    int result = CALL(fi_av_open, zone->domain, &attributes, &zone->vector, NULL);
    return ofi_made(&zone->vector_object, result, (struct fid **)&zone->vector);
}

static struct pf_status bind_vector(struct ofi_endpoint *endpoint)
{
    const struct ofi_zone *zone = endpoint->spec.zone;
    struct pf_status status = ensure_vector(endpoint);

    return ofi_failed(status) ? status : bind_to(endpoint, &zone->vector_object, 0);
}

static struct pf_status bind_shared_transmits(struct ofi_endpoint *endpoint)
{
    struct ofi_zone *zone = endpoint->spec.zone;

    if (!zone->transmits || !ofi_is_open(&zone->transmits->object)) {
        struct fid_stx *context;
        int result = CALL(fi_stx_context, zone->domain, ofi_party.info->tx_attr, &context, NULL);

        zone->transmits = ofi_allocate(sizeof *zone->transmits);
        ofi_add_extra(zone->transmits, zone);
        struct pf_status status =
            ofi_made(&zone->transmits->object, result, (struct fid **)&context);
        if (ofi_failed(status))
            return status;
    }
    return bind_to(endpoint, &zone->transmits->object, 0);
}

struct pf_status ofi_enable(struct ofi_endpoint *endpoint)
{
    const struct pf_endpoint_spec *spec = &endpoint->spec;
    struct pf_status status = ofi_returned(CALL(fi_enable, endpoint->ep));

    /* No page says that an endpoint can do without the queue of a direction that it lacks. */
    if (ofi_failed(status) && endpoint->unbound) {
        status = bind_to(endpoint,
                         endpoint->unbound == FI_RECV ? spec->receive_queue : spec->transmit_queue,
                         endpoint->unbound);
        endpoint->unbound = 0;
        if (!ofi_failed(status))
            status = ofi_returned(CALL(fi_enable, endpoint->ep));
    }
    if (!ofi_failed(status))
        ofi_note_enabled(endpoint);
    return status;
}

void ofi_note_enabled(struct ofi_endpoint *endpoint)
{
    if (endpoint->omitted & OFI_OMIT_QUEUES)
        return;
    ((struct ofi_queue *)endpoint->spec.transmit_queue)->readable |=
        endpoint->unbound != FI_TRANSMIT;
    ((struct ofi_queue *)endpoint->spec.receive_queue)->readable |= endpoint->unbound != FI_RECV;
}

static struct pf_status bind_and_enable(struct ofi_endpoint *endpoint)
{
    struct pf_status status = ofi_success();

    if (ofi_party.events && !(endpoint->omitted & OFI_OMIT_EVENTS))
        status = bind_to(endpoint, &ofi_party.events_object, 0);
    else if (!ofi_party.events && !(endpoint->omitted & OFI_OMIT_VECTOR))
        status = bind_vector(endpoint);
    if (!ofi_failed(status) && (ofi_party.query.wish.caps & FI_COLLECTIVE))
        status = ofi_bind_join_events(endpoint);
    if (!ofi_failed(status) && ofi_party.query.wish.shared_transmits)
        status = bind_shared_transmits(endpoint);
    if (!ofi_failed(status) && endpoint->spec.pool)
        status = bind_to(endpoint, endpoint->spec.pool, 0);
    if (!ofi_failed(status) && !(endpoint->omitted & OFI_OMIT_QUEUES))
        status = bind_queues(endpoint);
    if (!ofi_failed(status))
        status = bind_counters(endpoint);
    if (!ofi_failed(status) && endpoint->min_multi_receive) {
        status =
            ofi_returned(CALL(fi_setopt, &endpoint->ep->fid, FI_OPT_ENDPOINT, FI_OPT_MIN_MULTI_RECV,
                              &endpoint->min_multi_receive, sizeof(size_t)));
    }
    return ofi_failed(status) || (endpoint->omitted & OFI_OMIT_ENABLE) ? status
                                                                       : ofi_enable(endpoint);
}

/* The provider's own queue sizes stay, unless the case needs more or names them. */
static void adjust(struct fi_info *info, struct ofi_endpoint *endpoint)
{
    const struct pf_endpoint_spec *spec = &endpoint->spec;

    if (info->tx_attr->size < spec->depth)
        info->tx_attr->size = spec->depth;
    if (info->rx_attr->size < spec->depth)
        info->rx_attr->size = spec->depth;
    if (endpoint->size)
        info->tx_attr->size = info->rx_attr->size = endpoint->size;
    if (ofi_party.query.wish.shared_transmits)
        info->ep_attr->tx_ctx_cnt = FI_SHARED_CONTEXT;
    if (spec->pool)
        info->ep_attr->rx_ctx_cnt = FI_SHARED_CONTEXT;
    else if (info->ep_attr->rx_ctx_cnt == FI_SHARED_CONTEXT)
        info->ep_attr->rx_ctx_cnt = 1;
    if (spec->selective)
        info->tx_attr->op_flags &= ~FI_COMPLETION;
    if (endpoint->selective_receives)
        info->rx_attr->op_flags &= ~FI_COMPLETION;
    /* The party has asked for the defaults of all its endpoints; each keeps its own. */
    info->tx_attr->op_flags &= ~ofi_party.query.wish.transmit_flags;
    info->rx_attr->op_flags &= ~ofi_party.query.wish.transmit_flags;
    info->tx_attr->op_flags |= endpoint->transmit_flags;
    info->rx_attr->op_flags |= endpoint->receive_flags;
}

/* On librdmacm, fi_endpoint() resolves the peer's address, and fi_connect() ignores its own. */
static bool is_made_for_one_peer(const struct fi_info *info)
{
    uint32_t protocol = info->ep_attr->protocol;

    return info->ep_attr->type == FI_EP_MSG && !info->handle && ofi_is_hardware(info) &&
           (protocol == FI_PROTO_RDMA_CM_IB_RC || protocol == FI_PROTO_IWARP);
}

static void set_destination(struct fi_info *info, const void *address, size_t size)
{
    free(info->dest_addr);
    info->dest_addr = memcpy(ofi_allocate(size), address, size);
    info->dest_addrlen = size;
    STORED(info, dest_addr, &a_network_address);
    STORED(info, dest_addrlen, &a_size);
}

struct pf_status ofi_aim_endpoint(struct ofi_endpoint *endpoint, const void *address, size_t size)
{
    if (!is_made_for_one_peer(ofi_party.info) || endpoint->connection != OFI_IDLE)
        return endpoint->ep ? ofi_success() : ofi_realize_endpoint(endpoint, ofi_party.info);

    struct pf_status status = endpoint->ep ? ofi_close_object(&endpoint->object) : ofi_success();
    if (ofi_failed(status))
        return status;
    set_destination(ofi_party.info, address, size);
    return ofi_realize_endpoint(endpoint, ofi_party.info);
}

static void record_changes(const struct fi_info *info, const struct fi_info *source)
{
    if (info->tx_attr->size != source->tx_attr->size)
        STORED(info, tx_attr->size, &a_size);
    if (info->rx_attr->size != source->rx_attr->size)
        STORED(info, rx_attr->size, &a_size);
    if (info->ep_attr->tx_ctx_cnt != source->ep_attr->tx_ctx_cnt)
        STORED(info, ep_attr->tx_ctx_cnt, &ofi_a_context_count);
    if (info->ep_attr->rx_ctx_cnt != source->ep_attr->rx_ctx_cnt)
        STORED(info, ep_attr->rx_ctx_cnt, &ofi_a_context_count);
    if (info->tx_attr->op_flags != source->tx_attr->op_flags)
        STORED(info, tx_attr->op_flags, &ofi_a_flags);
    if (info->rx_attr->op_flags != source->rx_attr->op_flags)
        STORED(info, rx_attr->op_flags, &ofi_a_flags);
}

struct pf_status ofi_realize_endpoint(struct ofi_endpoint *endpoint, const struct fi_info *source)
{
    struct ofi_zone *zone = endpoint->spec.zone;
    struct fi_info *info = CALL_AS(NATIVE_TRACED, fi_dupinfo, ofi_library.dupinfo, source);

    if (!info)
        return ofi_status(FI_ENOMEM);
    adjust(info, endpoint);
    /* Until ofi_aim_endpoint() knows the peer, the endpoint's own address stands in. */
    if (is_made_for_one_peer(info) && !info->dest_addr && info->src_addr)
        set_destination(info, info->src_addr, info->src_addrlen);
    if (endpoint->source)
        ofi_set_source(info, endpoint->source);
    endpoint->unbound = ofi_party.query.wish.without & (FI_TRANSMIT | FI_RECV);
    record_changes(info, source);
    int result = CALL(fi_endpoint, zone->domain, info, &endpoint->ep, endpoint);
    struct pf_status status = ofi_made(&endpoint->object, result, (struct fid **)&endpoint->ep);
    CALL_VOID(fi_freeinfo, ofi_library.freeinfo, info);
    if (ofi_failed(status))
        return status;

    status = bind_and_enable(endpoint);
    if (ofi_failed(status) && !endpoint->spec.passive)
        ofi_close_object(&endpoint->object);
    return status;
}

static struct pf_status open_counters(struct ofi_endpoint *endpoint)
{
    struct ofi_zone *zone = endpoint->spec.zone;
    bool shares = ofi_number("one-counter", false);
    uint64_t counted = 0;
    struct pf_status status = ofi_setting("counters", ofi_counted_kinds, &counted);

    if (!ofi_failed(status) && shares &&
        !(zone->counter && ofi_is_open(&zone->counter->extra.object)))
        status = ofi_open_counter(zone, &zone->counter);
    for (size_t i = 0; i < OFI_COUNTED_KINDS && !ofi_failed(status); i++) {
        if ((counted & ofi_counted_kinds[i].value) && shares)
            endpoint->counters[i] = zone->counter;
        else if (counted & ofi_counted_kinds[i].value)
            status = ofi_open_counter(zone, &endpoint->counters[i]);
    }
    return status;
}

static struct pf_status choose_source(struct ofi_endpoint *endpoint)
{
    const struct ofi_peer *peer = ofi_numbered_peer(endpoint, ofi_number("source", 0));

    if (!peer || !ofi_is_ip(ofi_party.info))
        return pf_harness_error("ofi.source needs the number of a peer of the zone, on IP");
    endpoint->source = ofi_allocate(sizeof *endpoint->source);
    return ofi_parse_address(peer->text, endpoint->source);
}

static struct pf_status apply_settings(struct ofi_endpoint *endpoint)
{
    struct pf_status status = ofi_setting("transmit-flags", ofi_flags, &endpoint->transmit_flags);

    endpoint->selective_receives = ofi_number("selective-receives", false);
    endpoint->no_descriptors =
        ofi_number("no-descriptors", false) && !ofi_uses_local_keys(ofi_party.info);
    endpoint->size = ofi_number("size", 0);
    endpoint->min_multi_receive = ofi_number("min-multi-receive", 0);
    endpoint->vector_type = ofi_party.info->domain_attr->av_type;
    if (!ofi_failed(status))
        status = ofi_setting("vector", ofi_vector_types, &endpoint->vector_type);
    if (!ofi_failed(status))
        status = ofi_setting("receive-flags", ofi_flags, &endpoint->receive_flags);
    if (!ofi_failed(status))
        status = ofi_setting("omit", omissions, &endpoint->omitted);
    if (!ofi_failed(status) && ofi_host->argument("source"))
        status = choose_source(endpoint);
    return ofi_failed(status) ? status : open_counters(endpoint);
}

struct pf_status ofi_create_endpoint(const struct pf_endpoint_spec *spec, void **handle)
{
    struct ofi_endpoint *endpoint = ofi_allocate(sizeof *endpoint);

    *handle = endpoint;
    endpoint->spec = *spec;
    endpoint->spec.passive &= ofi_party.query.type == FI_EP_MSG;
    endpoint->next = ofi_party.endpoints;
    ofi_party.endpoints = endpoint;

    struct pf_status status = apply_settings(endpoint);
    if (ofi_failed(status) || endpoint->spec.passive)
        return status;
    if (!ofi_is_scalable())
        return ofi_realize_endpoint(endpoint, ofi_party.info);
    status = ensure_vector(endpoint);
    return ofi_failed(status) ? status : ofi_open_contexts(endpoint);
}
