/* A party's side of setting up and ending connections. */
#include "runner/agent/party.h"

static struct pf_bytes private_data(const json_t *request)
{
    uint8_t *data = arena_allocate(&party.arena, PF_MAX_PRIVATE_DATA);
    size_t size = from_hex(text_at(request, "private_data"), data, PF_MAX_PRIVATE_DATA);
    return (struct pf_bytes){size ? data : NULL, size};
}

static void *connection_request(const json_t *request)
{
    size_t number = (size_t)number_at(request, "request");
    return number && number <= party.requests.count ? party.requests.items[number - 1] : NULL;
}

static struct pf_status cannot(const json_t *request)
{
    return pf_harness_error(
        "'%s' names something that does not exist, or that the %s adapter lacks",
        text_at(request, "op"), party.adapter->api);
}

static struct pf_status address(const json_t *request)
{
    char text[PF_MAX_ADDRESS] = "";
    const struct party_object *endpoint = object_named(text_at(request, "endpoint"));
    /* The runner asks before it knows whether making the endpoint worked. */
    if (!party.open || !party.adapter->address || (endpoint && !endpoint->handle))
        return cannot(request);
    struct pf_status status = party.adapter->address(handle_at(request, "endpoint"), text);
    set_text(party.reply, "address", text);
    return status;
}

static struct pf_status connect_endpoint(const json_t *request)
{
    void *endpoint = handle_at(request, "endpoint");
    if (!endpoint || !party.adapter->connect)
        return cannot(request);
    uint64_t peer = 0;
    struct pf_status status =
        party.adapter->connect(endpoint, text_at(request, "address"), private_data(request), &peer);
    set_number(party.reply, "peer", (int64_t)peer);
    return status;
}

static struct pf_status accept_request(const json_t *request)
{
    void *endpoint = handle_at(request, "endpoint");
    if (!endpoint || !connection_request(request) || !party.adapter->accept)
        return cannot(request);
    return party.adapter->accept(endpoint, connection_request(request), private_data(request));
}

static struct pf_status reject_request(const json_t *request)
{
    if (!connection_request(request) || !party.adapter->reject)
        return cannot(request);
    return party.adapter->reject(connection_request(request), private_data(request));
}

static struct pf_status disconnect(const json_t *request)
{
    void *endpoint = handle_at(request, "endpoint");
    if (!endpoint || !party.adapter->disconnect)
        return cannot(request);
    return party.adapter->disconnect(endpoint, flag_at(request, "graceful"));
}

const struct request_type connection_requests[] = {
    {"address", address},       {"connect", connect_endpoint}, {"accept", accept_request},
    {"reject", reject_request}, {"disconnect", disconnect},    {0},
};
