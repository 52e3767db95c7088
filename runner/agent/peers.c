#include "runner/agent/peers.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sha2.h>
#include <stdlib.h>
#include <sys/un.h>
#include <unistd.h>

#include "util/text.h"

/* IPv4 is mapped into IPv6, so that an address has one form however it was written. */
struct network {
    struct in6_addr address;
    long bits;
};

enum { ALL_BITS = 128, MAPPED_BITS = 96 };

static struct in6_addr mapped(struct in_addr four)
{
    struct in6_addr six = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    memcpy(&six.s6_addr[MAPPED_BITS / 8], &four, sizeof(four));
    return six;
}

static bool parse_ip(const char *text, size_t length, struct in6_addr *address)
{
    char ip[INET6_ADDRSTRLEN];
    struct in_addr four;
    if ((size_t)snprintf(ip, sizeof(ip), "%.*s", (int)length, text) >= sizeof(ip))
        return false;
    if (inet_pton(AF_INET, ip, &four) != 1)
        return inet_pton(AF_INET6, ip, address) == 1;
    *address = mapped(four);
    return true;
}

/* Negative unless the text is a few digits. */
static long parse_digits(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits && digits <= 5 && !text[digits] ? strtol(text, NULL, 10) : -1;
}

static bool parse_network(const char *text, struct network *network)
{
    size_t length = strcspn(text, "/");
    long skipped = memchr(text, ':', length) ? 0 : MAPPED_BITS;
    long bits = text[length] ? parse_digits(text + length + 1) : ALL_BITS - skipped;
    network->bits = skipped + bits;
    return bits >= 0 && network->bits <= ALL_BITS && parse_ip(text, length, &network->address);
}

/* Parties never listen on the ports of well-known services. */
static bool parse_destination(const char *text, struct in6_addr *address)
{
    const char *colon = strrchr(text, ':');
    long port = colon ? parse_digits(colon + 1) : -1;
    if (port < IPPORT_RESERVED || port > UINT16_MAX)
        return false;
    size_t length = (size_t)(colon - text);
    bool bracketed = length > 2 && *text == '[' && colon[-1] == ']';
    return bracketed ? parse_ip(text + 1, length - 2, address) : parse_ip(text, length, address);
}

static bool contains(const struct network *network, const struct in6_addr *address)
{
    for (long bit = 0; bit < network->bits; bit++) {
        if ((network->address.s6_addr[bit / 8] ^ address->s6_addr[bit / 8]) & 0x80 >> bit % 8)
            return false;
    }
    return true;
}

/* How many of the listed networks hold the address; -1 if one of them is no network. */
static int count_holders(const char *peers, const struct in6_addr *address)
{
    struct arena arena = {0};
    struct list words = split_words(&arena, peers, ", ");
    int count = words.count ? 0 : -1;
    for (size_t i = 0; i < words.count && count >= 0; i++) {
        struct network network;
        count = parse_network(words.items[i], &network) ? count + contains(&network, address) : -1;
    }
    arena_release(&arena);
    return count;
}

bool peers_are_valid(const char *peers)
{
    return same(peers, "any") || count_holders(peers, &in6addr_any) >= 0;
}

static struct in6_addr ip_of(const struct sockaddr *address)
{
    return address->sa_family == AF_INET ? mapped(((const struct sockaddr_in *)address)->sin_addr)
                                         : ((const struct sockaddr_in6 *)address)->sin6_addr;
}

static bool subnet_of(const struct ifaddrs *interface, struct network *subnet)
{
    int family = interface->ifa_addr && interface->ifa_netmask ? interface->ifa_addr->sa_family : 0;
    if (family != AF_INET && family != AF_INET6)
        return false;
    struct in6_addr mask = ip_of(interface->ifa_netmask);
    *subnet = (struct network){ip_of(interface->ifa_addr), family == AF_INET ? MAPPED_BITS : 0};
    for (long byte = subnet->bits / 8; byte < ALL_BITS / 8; byte++)
        subnet->bits += __builtin_popcount(mask.s6_addr[byte]);
    return true;
}

enum place { ELSEWHERE, NEXT_TO_OWN, THIS_MACHINE };

/* What cannot be placed counts as this machine's. So do the addresses that stand for it. */
static enum place place_of(const struct in6_addr *address, const char *own)
{
    struct in6_addr own_ip;
    bool has_own = own && parse_ip(own, strlen(own), &own_ip);
    struct ifaddrs *interfaces;
    if (count_holders("0.0.0.0/8,127.0.0.0/8,224.0.0.0/3,::/127,ff00::/8", address) ||
        getifaddrs(&interfaces) != 0)
        return THIS_MACHINE;
    enum place place = ELSEWHERE;
    for (struct ifaddrs *each = interfaces; each && place != THIS_MACHINE; each = each->ifa_next) {
        struct network subnet;
        if (!subnet_of(each, &subnet) || !contains(&subnet, address))
            continue;
        if (IN6_ARE_ADDR_EQUAL(&subnet.address, address) || (each->ifa_flags & IFF_LOOPBACK))
            place = THIS_MACHINE;
        else if (has_own && IN6_ARE_ADDR_EQUAL(&subnet.address, &own_ip))
            place = NEXT_TO_OWN;
    }
    freeifaddrs(interfaces);
    return place;
}

/* An announcement is a name in the abstract namespace of unix(7): no file, and gone with its
 * process. Returns the socket on which `use` worked, or -1. */
static int use_name(const char *address, __typeof__(bind) *use)
{
    struct sockaddr_un name = {.sun_family = AF_UNIX, .sun_path = "\0plugfest-"};
    SHA256Data((const uint8_t *)address, strlen(address), strchr(name.sun_path + 1, '\0'));
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (fd >= 0 && use(fd, (const struct sockaddr *)&name, sizeof(name)) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

void peers_announce(const char *address)
{
    use_name(address, bind);
}

static bool is_announced(const char *address)
{
    int fd = use_name(address, connect);
    return fd >= 0 && close(fd) == 0;
}

struct pf_status peers_admit(const char *address, const char *peers, const char *own)
{
    const struct pf_status admitted = {.code = PF_SUCCESS};
    if (same(peers, "any") || is_announced(address))
        return admitted;
    struct in6_addr ip;
    enum place place = parse_destination(address, &ip) ? place_of(&ip, own) : THIS_MACHINE;
    if (place == THIS_MACHINE)
        return pf_harness_error("this agent refuses to connect to %.60s: that is no party on its "
                                "machine, nor a high IP port of another (agent --peers)",
                                address);
    if (peers ? count_holders(peers, &ip) > 0 : place == NEXT_TO_OWN)
        return admitted;
    return pf_harness_error("this agent refuses to connect to %.60s: %s", address,
                            peers ? "that is not among its --peers"
                            : own ? "that is outside the subnet of its addr (agent --peers)"
                                  : "it has no --peers, and its profile no addr");
}
