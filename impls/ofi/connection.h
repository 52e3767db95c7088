/* Addresses, connections and the event queue. */
#ifndef PLUGFEST_OFI_CONNECTION_H
#define PLUGFEST_OFI_CONNECTION_H

#include "impls/ofi/party.h"

#include <sys/socket.h>

/* An address in the provider's own format. */
struct ofi_address {
    union {
        struct sockaddr_storage ip;
        uint8_t bytes[1024];
    };
    size_t size;
};

/*
 * address.c. The text is ADDRESS:PORT on IP, else the provider's bytes in hexadecimal. Where those
 * would not fit, `z` and two digits stand for that many zeros.
 */
struct pf_status ofi_get_name(const struct ofi_object *object, struct ofi_address *address);
void ofi_format_address(const struct ofi_address *address, char text[PF_MAX_ADDRESS]);
struct pf_status ofi_parse_address(const char *text, struct ofi_address *address);
void ofi_set_source(struct fi_info *info, const struct ofi_address *address);
enum { OFI_MOST_INSERTED = 8 };
/* Packs the addresses as fi_av_insert wants them, calls it, and returns what it did. */
int ofi_insert_addresses(struct fid_av *vector, const struct ofi_address *addresses, size_t count,
                         fi_addr_t *results, uint64_t flags, void *context);

/* connection.c */
struct pf_status ofi_open_listener(struct fi_info *info);
struct pf_status ofi_start_listener(void);
struct ofi_peer *ofi_numbered_peer(const struct ofi_endpoint *endpoint, uint64_t ordinal);
/* The record that the running step's `peer` names by its ordinal, or NULL. */
struct ofi_peer *ofi_named_peer(const struct ofi_endpoint *endpoint);
struct pf_status ofi_insert_peer(struct ofi_zone *zone, struct ofi_peer *peer);
struct pf_status ofi_address(void *handle, char text[PF_MAX_ADDRESS]);
struct pf_status ofi_connect(void *handle, const char *text, struct pf_bytes private_data,
                             uint64_t *peer);
struct pf_status ofi_accept(void *handle, void *request, struct pf_bytes private_data);
struct pf_status ofi_reject(void *request, struct pf_bytes private_data);
struct pf_status ofi_disconnect(void *handle, bool graceful);

/* events.c */
bool ofi_poll_events(struct pf_event *event);

#endif
