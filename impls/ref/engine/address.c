#include <arpa/inet.h>
#include <string.h>

#include "impls/ref/engine/connection.h"

socklen_t ref_address_size(const union ref_address *address)
{
    return address->any.sa_family == AF_INET6 ? sizeof(address->v6) : sizeof(address->v4);
}

uint16_t ref_address_port(const union ref_address *address)
{
    return ntohs(address->any.sa_family == AF_INET6 ? address->v6.sin6_port : address->v4.sin_port);
}

void ref_address_set_port(union ref_address *address, uint16_t port)
{
    if (address->any.sa_family == AF_INET6)
        address->v6.sin6_port = htons(port);
    else
        address->v4.sin_port = htons(port);
}

bool ref_address_copy(union ref_address *address, const struct sockaddr *from)
{
    if (from->sa_family != AF_INET && from->sa_family != AF_INET6)
        return false;
    memset(address, 0, sizeof(*address));
    address->any.sa_family = from->sa_family;
    memcpy(address, from, ref_address_size(address));
    return true;
}

bool ref_address_parse(union ref_address *address, const char *text)
{
    memset(address, 0, sizeof(*address));
    if (inet_pton(AF_INET, text, &address->v4.sin_addr) == 1)
        address->any.sa_family = AF_INET;
    else if (inet_pton(AF_INET6, text, &address->v6.sin6_addr) == 1)
        address->any.sa_family = AF_INET6;
    return address->any.sa_family != AF_UNSPEC;
}
