#include "impls/ofi/connection.h"

#include <netdb.h>
#include <netinet/in.h>
#include <rdma/fi_cm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

struct pf_status ofi_get_name(const struct ofi_object *object, struct ofi_address *address)
{
    *address = (struct ofi_address){.size = sizeof address->bytes};
    struct pf_status status =
        ofi_returned(CALL(fi_getname, object->fid, address->bytes, &address->size));

    /* Some tell the size only to a caller who has too little room; one case holds them to it. */
    if (!ofi_failed(status) && address->size == sizeof address->bytes) {
        size_t needed = 0;

        if (ofi_returned(CALL(fi_getname, object->fid, address->bytes, &needed)).code == PF_LENGTH)
            address->size = MIN(needed, address->size);
    }
    return status;
}

static void format_bytes(const struct ofi_address *address, char text[PF_MAX_ADDRESS])
{
    size_t size = MIN(address->size, sizeof address->bytes);
    char *next = text;

    *next = '\0';
    for (size_t i = 0; i < size && next + sizeof "zff" <= text + PF_MAX_ADDRESS;) {
        unsigned zeros = 0;

        while (2 * size + sizeof "zff" > PF_MAX_ADDRESS && i + zeros < size && zeros < UINT8_MAX &&
               address->bytes[i + zeros] == 0)
            zeros++;
        next += zeros ? sprintf(next, "z%02x", zeros) : sprintf(next, "%02x", address->bytes[i]);
        i += zeros ? zeros : 1;
        if (i < size && next + sizeof "zff" > text + PF_MAX_ADDRESS)
            snprintf(text, PF_MAX_ADDRESS, "one of %zu bytes that is too long to pass on", size);
    }
}

void ofi_format_address(const struct ofi_address *address, char text[PF_MAX_ADDRESS])
{
    char host[128];
    char port[8];

    if (ofi_is_ip(ofi_party.info) &&
        getnameinfo((const struct sockaddr *)&address->ip, sizeof address->ip, host, sizeof host,
                    port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV) == 0) {
        snprintf(text, PF_MAX_ADDRESS, "%s:%s", host, port);
        return;
    }
    format_bytes(address, text);
}

static struct pf_status parse_ip(const char *text, const char *port, struct ofi_address *address)
{
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV};
    struct addrinfo *found;
    char host[PF_MAX_ADDRESS];
    int bracket = text[0] == '[';

    snprintf(host, sizeof host, "%.*s", (int)(port - text) - 1 - 2 * bracket, text + bracket);
    if (getaddrinfo(host, port, &hints, &found) != 0)
        return pf_harness_error("the peer's address, %s, is no ADDRESS:PORT", text);
    memcpy(&address->ip, found->ai_addr, found->ai_addrlen);
    address->size = found->ai_addrlen;
    freeaddrinfo(found);
    return ofi_success();
}

struct pf_status ofi_parse_address(const char *text, struct ofi_address *address)
{
    const char *colon = strrchr(text, ':');

    *address = (struct ofi_address){0};
    if (colon)
        return parse_ip(text, colon + 1, address);
    for (const char *next = text; *next; next += 2) {
        bool zeros = *next == 'z';

        next += zeros;
        if (strspn(next, "0123456789abcdef") < 2 ||
            address->size + UINT8_MAX >= sizeof address->bytes)
            return pf_harness_error("the peer's address, %s, is not one of this provider's", text);
        uint8_t value = (uint8_t)strtoul((char[]){next[0], next[1], '\0'}, NULL, 16);

        address->bytes[address->size] = zeros ? 0 : value;
        address->size += zeros ? value : 1;
    }
    return ofi_success();
}

void ofi_set_source(struct fi_info *info, const struct ofi_address *address)
{
    free(info->src_addr);
    info->src_addr = memcpy(ofi_allocate(address->size), address->bytes, address->size);
    info->src_addrlen = address->size;
    STORED(info, src_addr, &a_network_address);
    STORED(info, src_addrlen, &a_size);
}

/* A provider that links others may claim the format of the first, for a structure of its own. */
static bool is_string(const struct ofi_address *address)
{
    size_t end = strlen((const char *)address->bytes);

    while (end < address->size && address->bytes[end] == 0)
        end++;
    return ofi_party.info->addr_format == FI_ADDR_STR && end >= address->size;
}

/*
 * For FI_ADDR_STR, fi_av(3) asks for an array of pointers, but the shared-memory protocols read the
 * string itself. They are humoured so that they can be tested at all; one case holds them to it.
 */
int ofi_insert_addresses(struct fid_av *vector, const struct ofi_address *addresses, size_t count,
                         fi_addr_t *results, uint64_t flags, void *context)
{
    bool strings = count > 0 && is_string(addresses);
    bool humoured = ofi_is_shared_memory(ofi_party.info) && !ofi_number("as-documented", false);
    struct ofi_address packed[OFI_MOST_INSERTED] = {0};
    const void *pointers[sizeof *packed / sizeof(void *)] = {0};
    uint8_t *next = (uint8_t *)packed;

    for (size_t i = 0; i < count && i < OFI_MOST_INSERTED; i++) {
        const uint8_t *bytes = addresses[i].bytes;

        pointers[i] = bytes;
        next = mempcpy(next, bytes, strings ? strlen((const char *)bytes) + 1 : addresses[i].size);
    }
    if (strings && !humoured)
        return CALL_AS(NATIVE_TRACED, insert_strings, fi_av_insert, vector, pointers, count,
                       results, flags, context);
    native_measure((size_t)(next - (uint8_t *)packed));
    return CALL(fi_av_insert, vector, packed, count, results, flags, context);
}
