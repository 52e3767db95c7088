#include "impls/ofi/connection.h"

#include <rdma/fi_cm.h>
#include <stdio.h>
#include <string.h>

struct pf_status ofi_open_listener(struct fi_info *info)
{
    struct ofi_party *party = &ofi_party;
    struct ofi_object *object = &party->listener_object;
    int result = CALL(fi_passive_ep, party->fabric, info, &party->listener, object);

    return ofi_made(object, result, (struct fid **)&party->listener);
}

struct pf_status ofi_start_listener(void)
{
    int result = CALL(fi_pep_bind, ofi_party.listener, &ofi_party.events->fid, 0);

    return ofi_returned(result ? result : CALL(fi_listen, ofi_party.listener));
}

static struct pf_status listen_once(void)
{
    if (ofi_is_open(&ofi_party.listener_object))
        return ofi_success();
    struct pf_status status = ofi_open_listener(ofi_party.info);
    return ofi_failed(status) ? status : ofi_start_listener();
}

struct pf_status ofi_address(void *handle, char text[PF_MAX_ADDRESS])
{
    if (*ofi_party.vacated) {
        memcpy(text, ofi_party.vacated, PF_MAX_ADDRESS);
        return ofi_success();
    }
    bool connected = ofi_party.query.type == FI_EP_MSG;
    struct pf_status status = connected ? listen_once() : ofi_success();
    const struct ofi_zone *zone = ((const struct ofi_endpoint *)handle)->spec.zone;
    const struct ofi_object *named = zone->scalable ? &zone->scalable->object : handle;
    struct ofi_address address;

    if (ofi_failed(status))
        return status;
    status = ofi_get_name(connected ? &ofi_party.listener_object : named, &address);
    if (!ofi_failed(status))
        ofi_format_address(&address, text);
    return status;
}

static struct ofi_peer *record_peer(struct ofi_zone *zone, const char *text)
{
    static unsigned count;
    struct ofi_peer *peer = zone->peers;

    while (peer && strcmp(peer->text, text) != 0)
        peer = peer->next;
    if (peer)
        return peer;
    peer = ofi_allocate(sizeof *peer);
    *peer = (struct ofi_peer){.next = zone->peers, .address = FI_ADDR_NOTAVAIL, .ordinal = ++count};
    snprintf(peer->text, sizeof peer->text, "%s", text);
    zone->peers = peer;
    return peer;
}

struct ofi_peer *ofi_numbered_peer(const struct ofi_endpoint *endpoint, uint64_t ordinal)
{
    struct ofi_peer *peer = ((const struct ofi_zone *)endpoint->spec.zone)->peers;

    while (peer && peer->ordinal != ordinal)
        peer = peer->next;
    return peer;
}

struct ofi_peer *ofi_named_peer(const struct ofi_endpoint *endpoint)
{
    return ofi_numbered_peer(endpoint, ofi_number("peer", 0));
}

struct pf_status ofi_insert_peer(struct ofi_zone *zone, struct ofi_peer *peer)
{
    struct ofi_address address;
    struct pf_status status = ofi_parse_address(peer->text, &address);

    if (ofi_failed(status))
        return status;
    peer->address = peer->user_id ? peer->user_id : FI_ADDR_NOTAVAIL;
    int count = ofi_insert_addresses(zone->vector, &address, 1, &peer->address,
                                     peer->user_id ? FI_AV_USER_ID : 0, NULL);
    if (count < 0)
        return ofi_returned(count);
    return count == 1 ? status : (struct pf_status){PF_OTHER, "a count other than 1"};
}

/*
 * An address is inserted once: fi_av(3), NOTES, leaves a duplicate undefined. The host is given the
 * record, not the fi_addr_t, which changes when a case removes the address and inserts it again.
 */
static struct pf_status introduce(struct ofi_endpoint *endpoint, const char *text, uint64_t *result)
{
    struct ofi_zone *zone = endpoint->spec.zone;
    struct ofi_peer *peer = record_peer(zone, text);
    struct pf_status status = ofi_success();

    if (peer->address == FI_ADDR_NOTAVAIL && !(endpoint->omitted & OFI_OMIT_PEERS))
        status = ofi_insert_peer(zone, peer);
    if (!endpoint->first_peer)
        endpoint->first_peer = peer;
    *result = (uintptr_t)peer;
    return status;
}

struct pf_status ofi_connect(void *handle, const char *text, struct pf_bytes private_data,
                             uint64_t *peer)
{
    struct ofi_endpoint *endpoint = handle;
    struct ofi_address address;
    struct pf_status status = ofi_parse_address(text, &address);

    if (!ofi_failed(status))
        status = ofi_aim_endpoint(endpoint, address.bytes, address.size);
    if (ofi_failed(status))
        return status;
    if (ofi_party.query.type != FI_EP_MSG)
        return introduce(endpoint, text, peer);

    native_measure(address.size);
    status = ofi_returned(CALL(fi_connect, endpoint->ep, address.bytes,
                               private_data.size ? private_data.data : NULL, private_data.size));
    if (!ofi_failed(status) && endpoint->connection == OFI_IDLE) {
        endpoint->connection = OFI_CONNECTING;
        snprintf(endpoint->dialed, sizeof endpoint->dialed, "%s", text);
        ofi_note_enabled(endpoint);
    }
    return status;
}

struct pf_status ofi_accept(void *handle, void *request, struct pf_bytes private_data)
{
    /* After an accept has failed, the runner offers its request again. */
    static const void *spent;
    struct ofi_endpoint *endpoint = handle;

    /* One that was not known to be passive is replaced: fi_cm(3) wants it made from the request. */
    if (endpoint->ep && endpoint->connection != OFI_IDLE)
        return pf_harness_error(
            "libfabric accepts only on an endpoint that is made for the request");
    if (request == spent)
        return pf_harness_error("libfabric makes only one endpoint from a request");
    struct pf_status status = ofi_close_object(&endpoint->object);
    if (!ofi_failed(status))
        status = ofi_realize_endpoint(endpoint, request);
    if (ofi_failed(status))
        return status;

    spent = request;
    if (endpoint->omitted & OFI_OMIT_ACCEPT)
        return status;
    status = ofi_returned(CALL(fi_accept, endpoint->ep,
                               private_data.size ? private_data.data : NULL, private_data.size));
    if (!ofi_failed(status)) {
        endpoint->connection = OFI_CONNECTING;
        ofi_note_enabled(endpoint);
    }
    return status;
}

struct pf_status ofi_reject(void *request, struct pf_bytes private_data)
{
    const struct fi_info *info = request;

    TAKEN(info, handle, &ofi_a_request);
    return ofi_returned(CALL(fi_reject, ofi_party.listener, info->handle,
                             private_data.size ? private_data.data : NULL, private_data.size));
}

/* libfabric has one way to end a connection, which it calls graceful. */
struct pf_status ofi_disconnect(void *handle, bool graceful)
{
    struct ofi_endpoint *endpoint = handle;

    (void)graceful;
    if (ofi_party.query.type != FI_EP_MSG || !endpoint->ep)
        return pf_harness_error("the endpoint has no connection to end");
    return ofi_returned(CALL(fi_shutdown, endpoint->ep, 0));
}
