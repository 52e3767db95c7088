#include "impls/dat/address.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RAW_PREFIX "raw/"

void format_address(const struct sockaddr *address, DAT_CONN_QUAL qualifier,
                    char text[PF_MAX_ADDRESS])
{
    const struct sockaddr_in *v4 = (const void *)address;
    const struct sockaddr_in6 *v6 = (const void *)address;
    char ip[INET6_ADDRSTRLEN];
    int length;
    if (address->sa_family == AF_INET) {
        length = sprintf(text, "%s", inet_ntop(AF_INET, &v4->sin_addr, ip, sizeof(ip)));
    } else if (address->sa_family == AF_INET6 && !v6->sin6_flowinfo && !v6->sin6_scope_id) {
        length = sprintf(text, "[%s]", inet_ntop(AF_INET6, &v6->sin6_addr, ip, sizeof(ip)));
    } else {
        size_t size = address->sa_family == AF_INET6 ? sizeof(*v6) : sizeof(*address);
        length = sprintf(text, RAW_PREFIX);
        for (size_t i = 0; i < size; i++)
            length += sprintf(text + length, "%02x", ((const uint8_t *)address)[i]);
    }
    sprintf(text + length, ":%" PRIu64, qualifier);
}

static bool parse_raw(const char *hex, struct sockaddr_in6 *address)
{
    size_t digits = strlen(hex);
    if (digits % 2 || digits > 2 * sizeof(*address) || strspn(hex, "0123456789abcdef") != digits)
        return false;
    for (size_t i = 0; i < digits / 2; i++)
        ((uint8_t *)address)[i] = strtoul((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

bool parse_address(const char *text, struct sockaddr_in6 *address, DAT_CONN_QUAL *qualifier)
{
    char name[PF_MAX_ADDRESS];
    snprintf(name, sizeof(name), "%s", text);
    char *colon = strrchr(name, ':');
    if (!colon || colon == name)
        return false;
    *colon = '\0';
    char *end;
    *qualifier = strtoull(colon + 1, &end, 10);
    if (end == colon + 1 || *end)
        return false;

    memset(address, 0, sizeof(*address));
    if (strncmp(name, RAW_PREFIX, strlen(RAW_PREFIX)) == 0)
        return parse_raw(name + strlen(RAW_PREFIX), address);
    if (name[0] == '[' && colon[-1] == ']') {
        colon[-1] = '\0';
        address->sin6_family = AF_INET6;
        return inet_pton(AF_INET6, name + 1, &address->sin6_addr) == 1;
    }
    struct sockaddr_in v4 = {.sin_family = AF_INET};
    bool parsed = inet_pton(AF_INET, name, &v4.sin_addr) == 1;
    memcpy(address, &v4, sizeof(v4));
    return parsed;
}
