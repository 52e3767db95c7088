/* Addresses, connections and the event queue. */
#ifndef PLUGFEST_OFI_CONNECTION_H
#define PLUGFEST_OFI_CONNECTION_H

#include "impls/ofi/party.h"

#include <sys/socket.h>

/* An address in the provider's own format. */
struct ofi_address {
    union {
        struct sockaddr_storage ip;
        uint8_t bytes[PF_MAX_ADDRESS / 2 - 8];
    };
    size_t size;
};

/* address.c. The text is ADDRESS:PORT on IP, else the provider's bytes in hexadecimal. */
struct pf_status ofi_get_name(const struct ofi_object *object, struct ofi_address *address);
void ofi_format_address(const struct ofi_address *address, char text[PF_MAX_ADDRESS]);
struct pf_status ofi_parse_address(const char *text, struct ofi_address *address);
/* Calls fi_av_insert for one address, and returns what that did. */
int ofi_insert_address(struct fid_av *vector, const struct ofi_address *address, fi_addr_t *result);

/* connection.c */
struct pf_status ofi_address(void *handle, char text[PF_MAX_ADDRESS]);
struct pf_status ofi_connect(void *handle, const char *text, struct pf_bytes private_data,
                             uint64_t *peer);
struct pf_status ofi_accept(void *handle, void *request, struct pf_bytes private_data);
struct pf_status ofi_reject(void *request, struct pf_bytes private_data);
struct pf_status ofi_disconnect(void *handle, bool graceful);

/* events.c */
bool ofi_poll_events(struct pf_event *event);

#endif
