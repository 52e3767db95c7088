/* Local and remote addresses: finding them for fi_getinfo, and giving one to an endpoint. */
#ifndef REF_OFI_ADDRESS_H
#define REF_OFI_ADDRESS_H

#include "impls/ref/ofi/provider.h"

/* Returns false unless the bytes hold a whole IPv4 or IPv6 socket address. */
bool address_import(union ref_address *address, const void *bytes, size_t size);

/* Fills a caller's buffer as fi_getname does. */
int address_export(const union ref_address *address, void *buffer, size_t *size);

/* Orders addresses, and objects that start with one, for tsearch(3). */
int address_compare(const void *one, const void *other);

/* From the node and service of fi_getinfo. It may look a name up: call it without the lock. */
bool address_resolve(union ref_address *address, const char *node, const char *service, int family,
                     uint64_t flags);

/* AF_INET or AF_INET6. */
int address_family(const struct fi_info *info);

/* An address that is not known has the family AF_UNSPEC. */
struct route {
    union ref_address source, destination;
};

/* The arguments of fi_getinfo. It may look a name up, so it is called without the lock. */
int route_find(struct route *route, const char *node, const char *service, uint64_t flags,
               const struct fi_info *hints, const struct settings *settings);

/* Replaces the addresses in `info`. */
int route_store(const struct route *route, struct fi_info *info);

/* An endpoint's own address. Once the application has set or seen it, a socket holds its port. */
struct name {
    union ref_address address;
    bool held;
    int holder;
};

int name_init(struct name *name, const struct fi_info *info, const struct settings *settings);
int name_set(struct name *name, const void *bytes, size_t size);
int name_get(struct name *name, void *buffer, size_t *size);

/* Lets go of the port, for the engine to bind or for good. */
void name_release(struct name *name);

#endif
