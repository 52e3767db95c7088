/* A party's side of setting up and ending connections. */
#include <stdlib.h>

#include "runner/agent/party.h"
#include "runner/agent/peers.h"

static struct pf_bytes private_data(const struct request *request)
{
    uint8_t *data = arena_allocate(&party.arena, PF_MAX_PRIVATE_DATA);
    size_t size = from_hex(request->connection.private_data, data, PF_MAX_PRIVATE_DATA);
    return (struct pf_bytes){size ? data : NULL, size};
}

static void *asked_connection(const struct request *request)
{
    size_t number = (size_t)request->connection.request;
    return number && number <= party.requests.count ? party.requests.items[number - 1] : NULL;
}

static void *endpoint_of(const struct request *request)
{
    return handle_named(request->connection.endpoint, PF_KIND_ENDPOINT);
}

static struct pf_status cannot(const struct request *request)
{
    return pf_harness_error(
        "'%s' names something that does not exist, or that the %s adapter lacks",
        op_word(request->op), party.adapter->api);
}

static struct pf_status address(const struct request *request)
{
    char text[PF_MAX_ADDRESS] = "";
    const struct party_object *endpoint = object_named(request->connection.endpoint);
    /* The runner asks before it knows whether making the endpoint worked. */
    if (!party.open || !party.adapter->address || (endpoint && !endpoint_of(request)))
        return cannot(request);
    struct pf_status status = party.adapter->address(endpoint ? endpoint->handle : NULL, text);
    if (status.code == PF_SUCCESS)
        peers_announce(text);
    party.reply.address = arena_copy(&party.arena, text, strlen(text));
    return status;
}

static struct pf_status admit(const char *address)
{
    if (!party.allowance.applies)
        return done;
    const char *own = party.host.option("addr");
    return peers_admit(address, party.allowance.peers,
                       own ? own : getenv(PF_DEFAULT_ADDRESS_VARIABLE));
}

static struct pf_status connect_endpoint(const struct request *request)
{
    void *endpoint = endpoint_of(request);
    if (!endpoint || !party.adapter->connect)
        return cannot(request);
    const char *address = request->connection.address;
    struct pf_status status = admit(address);
    if (status.code != PF_SUCCESS)
        return status;
    uint64_t peer = 0;
    status = party.adapter->connect(endpoint, address, private_data(request), &peer);
    list_append(&party.arena, &party.peers, (void *)(uintptr_t)peer);
    party.reply.peer = (int64_t)peer;
    return status;
}

static struct pf_status accept_request(const struct request *request)
{
    void *endpoint = endpoint_of(request);
    if (!endpoint || !asked_connection(request) || !party.adapter->accept)
        return cannot(request);
    return party.adapter->accept(endpoint, asked_connection(request), private_data(request));
}

static struct pf_status reject_request(const struct request *request)
{
    if (!asked_connection(request) || !party.adapter->reject)
        return cannot(request);
    return party.adapter->reject(asked_connection(request), private_data(request));
}

static struct pf_status disconnect(const struct request *request)
{
    void *endpoint = endpoint_of(request);
    if (!endpoint || !party.adapter->disconnect)
        return cannot(request);
    return party.adapter->disconnect(endpoint, request->connection.graceful);
}

const struct request_type connection_requests[] = {
    {OP_ADDRESS, address},       {OP_CONNECT, connect_endpoint}, {OP_ACCEPT, accept_request},
    {OP_REJECT, reject_request}, {OP_DISCONNECT, disconnect},    {0},
};
