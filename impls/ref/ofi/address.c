#include "impls/ref/ofi/address.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

static bool is_known(const union ref_address *address)
{
    return address->any.sa_family != AF_UNSPEC;
}

bool address_import(union ref_address *address, const void *bytes, size_t size)
{
    union ref_address copy = {0};

    if (!bytes)
        return false;
    memcpy(&copy, bytes, MIN(size, sizeof(copy)));
    return size >= ref_address_size(&copy) && ref_address_copy(address, &copy.any);
}

int address_export(const union ref_address *address, void *buffer, size_t *size)
{
    size_t room = *size;

    *size = ref_address_size(address);
    if (buffer)
        memcpy(buffer, address, MIN(room, *size));
    return room < *size ? -FI_ETOOSMALL : 0;
}

int address_compare(const void *one, const void *other)
{
    const union ref_address *a = one, *b = other;

    if (a->any.sa_family != b->any.sa_family)
        return a->any.sa_family - b->any.sa_family;
    if (ref_address_port(a) != ref_address_port(b))
        return ref_address_port(a) - ref_address_port(b);
    if (a->any.sa_family == AF_INET6)
        return memcmp(&a->v6.sin6_addr, &b->v6.sin6_addr, sizeof(a->v6.sin6_addr));
    return memcmp(&a->v4.sin_addr, &b->v4.sin_addr, sizeof(a->v4.sin_addr));
}

int address_family(const struct fi_info *info)
{
    union ref_address source;

    if (address_import(&source, info->src_addr, info->src_addrlen))
        return source.any.sa_family;
    return info->addr_format == FI_SOCKADDR_IN6 ? AF_INET6 : AF_INET;
}

/* Returns a socket or a negative errno, and fills in the port if there was none. */
static int bind_socket(union ref_address *address)
{
    int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    socklen_t size = ref_address_size(address);

    if (fd < 0)
        return -errno;
    /* Closed connections must not keep the port from us, but we must keep it from others. */
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(fd, &address->any, size) == 0 && getsockname(fd, &address->any, &size) == 0) {
        setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){0}, sizeof(int));
        return fd;
    }

    int error = -errno;

    close(fd);
    return error;
}

static bool is_local(union ref_address address)
{
    ref_address_set_port(&address, 0);

    int fd = bind_socket(&address);

    return fd >= 0 && close(fd) == 0;
}

static bool look_up(union ref_address *address, const char *node, const char *service, int family,
                    uint64_t flags)
{
    struct addrinfo wanted = {.ai_family = family,
                              .ai_socktype = SOCK_STREAM,
                              .ai_flags = flags & FI_NUMERICHOST ? AI_NUMERICHOST : 0};
    struct addrinfo *found;

    if (getaddrinfo(node, service, &wanted, &found) != 0)
        return false;

    const struct addrinfo *best = found;

    for (const struct addrinfo *each = found->ai_next; each; each = each->ai_next) {
        if (each->ai_family == AF_INET && best->ai_family != AF_INET)
            best = each;
    }

    bool usable = address_import(address, best->ai_addr, best->ai_addrlen);

    freeaddrinfo(found);
    return usable;
}

/* With no node this finds loopback. A node may be in the form of FI_ADDR_STR: fi_getinfo(3). */
bool address_resolve(union ref_address *address, const char *node, const char *service, int family,
                     uint64_t flags)
{
    const char *rest = node ? strstr(node, "://") : NULL;
    char host[256], port[32] = "0";

    if (!rest)
        return look_up(address, node, service ? service : "0", family, flags);
    if (service || strncmp(node, "fi_sockaddr", strlen("fi_sockaddr")) != 0)
        return false;
    if (sscanf(rest, "://[%255[^]]]:%31[^/?]", host, port) < 1 &&
        sscanf(rest, "://%255[^:/?]:%31[^/?]", host, port) < 1)
        return false;
    return look_up(address, host, port, family, flags);
}

/* Connecting a datagram socket sends nothing, and makes the kernel choose a source. */
static bool source_towards(union ref_address *source, const union ref_address *destination)
{
    int fd = socket(destination->any.sa_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);

    if (fd < 0)
        return false;

    bool found = connect(fd, &destination->any, ref_address_size(destination)) == 0 &&
                 getsockname(fd, &source->any, &(socklen_t){sizeof(*source)}) == 0;

    close(fd);
    ref_address_set_port(source, 0);
    return found;
}

static bool choose_source(struct route *route, int family, const struct settings *settings)
{
    if (is_known(&settings->address)) {
        route->source = settings->address;
        return true;
    }
    if (is_known(&route->destination))
        return source_towards(&route->source, &route->destination);
    return ref_address_parse(&route->source, family == AF_INET6 ? "::1" : "127.0.0.1");
}

/* Which of the hints' addresses count is in fi_getinfo(3), FI_INFO. */
static bool take_hints(struct route *route, const struct fi_info *hints, bool named, uint64_t flags)
{
    if (hints->src_addr && !(named && flags & FI_SOURCE) &&
        !address_import(&route->source, hints->src_addr, hints->src_addrlen))
        return false;
    return !hints->dest_addr || (named && !(flags & FI_SOURCE)) ||
           address_import(&route->destination, hints->dest_addr, hints->dest_addrlen);
}

int route_find(struct route *route, const char *node, const char *service, uint64_t flags,
               const struct fi_info *hints, const struct settings *settings)
{
    uint32_t format = hints ? hints->addr_format : FI_FORMAT_UNSPEC;
    int family = format == FI_SOCKADDR_IN ? AF_INET : format == FI_SOCKADDR_IN6 ? AF_INET6 : 0;
    bool named = node || service;
    union ref_address *subject = flags & FI_SOURCE ? &route->source : &route->destination;

    *route = (struct route){0};
    if (hints && !take_hints(route, hints, named, flags))
        return -FI_ENODATA;
    if (named && !address_resolve(subject, node, service, family, flags))
        return -FI_ENODATA;
    if (named && !node && is_known(&settings->address)) {
        uint16_t port = ref_address_port(subject);

        *subject = settings->address;
        ref_address_set_port(subject, port);
    }
    if (!is_known(&route->source) && !choose_source(route, family, settings))
        return -FI_ENODATA;

    int found = route->source.any.sa_family;

    if ((family && family != found) ||
        (is_known(&route->destination) && route->destination.any.sa_family != found))
        return -FI_ENODATA;
    return is_local(route->source) ? 0 : -FI_ENODATA;
}

static bool store(const union ref_address *address, void **bytes, size_t *size)
{
    free(*bytes);
    *size = is_known(address) ? ref_address_size(address) : 0;
    *bytes = *size > 0 ? malloc(*size) : NULL;
    if (*bytes)
        memcpy(*bytes, address, *size);
    return *bytes || *size == 0;
}

int route_store(const struct route *route, struct fi_info *info)
{
    if (info->addr_format != FI_SOCKADDR)
        info->addr_format =
            route->source.any.sa_family == AF_INET6 ? FI_SOCKADDR_IN6 : FI_SOCKADDR_IN;
    if (!store(&route->source, &info->src_addr, &info->src_addrlen) ||
        !store(&route->destination, &info->dest_addr, &info->dest_addrlen))
        return -FI_ENOMEM;
    return 0;
}

int name_init(struct name *name, const struct fi_info *info, const struct settings *settings)
{
    struct route route;

    *name = (struct name){0};
    if (info->src_addr)
        return address_import(&name->address, info->src_addr, info->src_addrlen) ? 0 : -FI_EINVAL;
    if (route_find(&route, NULL, NULL, 0, info, settings))
        return -FI_EADDRNOTAVAIL;
    name->address = route.source;
    return 0;
}

static int hold(struct name *name, union ref_address address)
{
    int fd = bind_socket(&address);

    if (fd < 0)
        return fd;
    name_release(name);
    *name = (struct name){.address = address, .held = true, .holder = fd};
    return 0;
}

int name_set(struct name *name, const void *bytes, size_t size)
{
    union ref_address address;

    if (!address_import(&address, bytes, size) ||
        address.any.sa_family != name->address.any.sa_family)
        return -FI_EINVAL;
    if (ref_address_port(&address) == 0)
        ref_address_set_port(&address, ref_address_port(&name->address));
    if (name->held && memcmp(&address, &name->address, ref_address_size(&address)) == 0)
        return 0;
    return hold(name, address);
}

int name_get(struct name *name, void *buffer, size_t *size)
{
    int error = ref_address_port(&name->address) == 0 ? hold(name, name->address) : 0;

    return error ? error : address_export(&name->address, buffer, size);
}

void name_release(struct name *name)
{
    if (name->held)
        close(name->holder);
    name->held = false;
}
