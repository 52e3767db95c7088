/*
 * Finds the IP address that leads to a device. Connections go through librdmacm, since iWARP knows
 * no other way, and there the address decides the device, the port and the GID.
 */
#include "impls/verbs/party.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

static socklen_t size_of(const struct sockaddr *address)
{
    return address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
}

static bool parse_host(const char *host, const char *port, struct sockaddr_storage *address)
{
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV}, *found;

    if (getaddrinfo(host, port, &hints, &found) != 0)
        return false;
    memcpy(address, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

bool parse_address(const char *text, struct sockaddr_storage *address)
{
    const char *colon = strrchr(text, ':');
    int bracket = text[0] == '[';
    char host[PF_MAX_ADDRESS];

    if (!colon || colon - text <= 2 * bracket)
        return false;
    snprintf(host, sizeof(host), "%.*s", (int)(colon - text) - 2 * bracket, text + bracket);
    return parse_host(host, colon + 1, address);
}

void format_address(const struct sockaddr *address, char text[PF_MAX_ADDRESS])
{
    char host[INET6_ADDRSTRLEN + IF_NAMESIZE] = "", port[NI_MAXSERV] = "";

    getnameinfo(address, size_of(address), host, sizeof(host), port, sizeof(port),
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(text, PF_MAX_ADDRESS, address->sa_family == AF_INET ? "%s:%s" : "[%s]:%s", host, port);
}

struct pf_status create_bound_id(const void *address, void *context, struct rdma_cm_id **id)
{
    struct sockaddr_storage source = {0};
    struct pf_status status =
        returned_minus_one(CALL(rdma_create_id, party.channel, id, context, RDMA_PS_TCP));
    if (status.code)
        return status;
    memcpy(&source, address, size_of(address));
    status = returned_minus_one(CALL(rdma_bind_addr, *id, (struct sockaddr *)&source));
    if (status.code)
        CALL(rdma_destroy_id, *id);
    return status;
}

/* A `port` of 0 stands for any. */
static bool try_address(const void *address, unsigned port)
{
    struct rdma_cm_id *id;

    if (create_bound_id(address, NULL, &id).code)
        return false;
    if (!id->verbs || strcmp(ibv_get_device_name(id->verbs->device), party.host->name) != 0 ||
        (port && id->port_num != port)) {
        CALL(rdma_destroy_id, id);
        return false;
    }
    party.id = id;
    TAKEN(id, verbs, &a_device);
    memcpy(&party.address, address, size_of(address));
    return true;
}

static bool is_candidate(const struct ifaddrs *interface, int family)
{
    const struct sockaddr_in6 *address = (const struct sockaddr_in6 *)interface->ifa_addr;

    if (!address || address->sin6_family != family)
        return false;
    if (!(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
        return false;
    /* A link-local address means nothing on the peer without the peer's own scope. */
    return family == AF_INET || !IN6_IS_ADDR_LINKLOCAL(&address->sin6_addr);
}

static bool try_interfaces(int family, unsigned port)
{
    struct ifaddrs *interfaces;
    bool bound = false;

    if (getifaddrs(&interfaces) != 0)
        return false;
    for (struct ifaddrs *each = interfaces; each && !bound; each = each->ifa_next)
        bound = is_candidate(each, family) && try_address(each->ifa_addr, port);
    freeifaddrs(interfaces);
    return bound;
}

/* On RoCE a GID is an IP address, with IPv4 mapped into IPv6. */
static struct pf_status bind_to_gid(struct ibv_device *device, unsigned port, unsigned index)
{
    struct ibv_context *context = ibv_open_device(device);
    struct sockaddr_in6 six = {.sin6_family = AF_INET6};
    struct sockaddr_in four = {.sin_family = AF_INET};
    union ibv_gid gid;

    if (!context)
        return pf_harness_error("cannot open %s: %m", party.host->name);
    int failed = ibv_query_gid(context, port, (int)index, &gid);
    ibv_close_device(context);
    if (failed)
        return pf_harness_error("gid=%u: port %u has no such GID", index, port);
    memcpy(&six.sin6_addr, gid.raw, sizeof(six.sin6_addr));
    memcpy(&four.sin_addr, gid.raw + 12, sizeof(four.sin_addr));
    if (IN6_IS_ADDR_UNSPECIFIED(&six.sin6_addr) ||
        !try_address(IN6_IS_ADDR_V4MAPPED(&six.sin6_addr) ? (void *)&four : (void *)&six, port))
        return pf_harness_error("gid=%u is no routable IP address of port %u: choose another "
                                "(ibv_devinfo -v lists them), or use addr=",
                                index, port);
    return SUCCESS;
}

static struct pf_status bind_as_asked(struct ibv_device *device)
{
    const char *name = party.host->name, *text = party.host->option("addr");
    struct sockaddr_storage address;
    unsigned port = 0, gid = 0;

    if (!has_connections(device))
        return pf_harness_error("%s has no reliable connections, which the verbs adapter needs: "
                                "test it through its libfabric provider, which `plugfest impls` "
                                "lists",
                                name);
    struct pf_status status = number_option("port", UINT8_MAX, &port);
    if (!status.code)
        status = number_option("gid", UINT16_MAX, &gid);
    if (status.code)
        return status;
    party.channel = CALL_ALONE(rdma_create_event_channel);
    if (!party.channel)
        return pf_harness_error("cannot reach the RDMA connection manager (%m): load rdma_ucm");

    if (text && party.host->option("gid"))
        return pf_harness_error("addr= and gid= both choose the address: give one");
    if (party.host->option("gid"))
        return bind_to_gid(device, port ? port : 1, gid);
    if (text && !parse_host(text, "0", &address))
        return pf_harness_error("addr=%s: expected an IP address", text);
    if (text && !try_address(&address, port))
        return pf_harness_error("addr=%s does not belong to %s%s", text, name,
                                port ? " on that port" : "");
    if (!text && !try_interfaces(AF_INET, port) && !try_interfaces(AF_INET6, port))
        return pf_harness_error(
            "%s has no IP address%s: bring its network interface up and give it "
            "one (on InfiniBand, through IPoIB)",
            name, port ? " on that port" : "");
    return SUCCESS;
}

struct pf_status bind_to_device(void)
{
    struct ibv_device **devices = ibv_get_device_list(NULL), **device = devices;
    const char *name = party.host->name;

    while (device && *device && strcmp(ibv_get_device_name(*device), name) != 0)
        device++;
    struct pf_status status =
        device && *device
            ? bind_as_asked(*device)
            : pf_harness_error("no RDMA device is named %s: `plugfest impls` lists this "
                               "machine's, and `plugfest lab` has software ones",
                               name);
    if (devices)
        ibv_free_device_list(devices);
    return status;
}
