/* Steps that change the address vector which an endpoint is using: fi_av(3). */
#include "impls/ofi/connection.h"
#include "impls/ofi/steps/steps.h"

/* The peer that the step names, or else the endpoint's first. */
static struct ofi_peer *chosen_peer(struct ofi_endpoint *endpoint)
{
    if (!endpoint || !ofi_is_open(&((struct ofi_zone *)endpoint->spec.zone)->vector_object))
        return NULL;
    return ofi_host->argument("peer") ? ofi_named_peer(endpoint) : endpoint->first_peer;
}

static struct pf_status add_peer(void)
{
    struct ofi_endpoint *endpoint = ofi_argument_endpoint("it");
    struct ofi_peer *peer = chosen_peer(endpoint);

    if (!peer || peer->address != FI_ADDR_NOTAVAIL)
        return ofi_bad_argument("it", "a connectionless endpoint whose peer is not inserted");
    peer->user_id = ofi_number("user-id", 0);
    return ofi_insert_peer(endpoint->spec.zone, peer);
}

static struct pf_status drop_peer(void)
{
    struct ofi_endpoint *endpoint = ofi_argument_endpoint("it");
    struct ofi_peer *peer = chosen_peer(endpoint);

    if (!peer || peer->address == FI_ADDR_NOTAVAIL)
        return ofi_bad_argument("it", "a connectionless endpoint whose peer is inserted");
    const struct ofi_zone *zone = endpoint->spec.zone;
    fi_addr_t address = peer->address;

    struct pf_status status = ofi_returned(CALL(fi_av_remove, zone->vector, &address, 1, 0));
    if (!ofi_failed(status)) {
        peer->address = FI_ADDR_NOTAVAIL;
        peer->user_id = 0;
    }
    return status;
}

static struct pf_status renew_peer(void)
{
    struct pf_status status = drop_peer();

    return ofi_failed(status) ? status : add_peer();
}

const struct pf_native_step ofi_peer_steps[] = {
    {"av_add", "peer user-id", add_peer},
    {"av_drop", "peer", drop_peer},
    {"av_renew", "peer user-id", renew_peer},
    {0},
};
