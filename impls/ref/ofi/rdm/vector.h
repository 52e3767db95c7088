/* Address vectors: fi_av(3). */
#ifndef REF_OFI_RDM_VECTOR_H
#define REF_OFI_RDM_VECTOR_H

#include "impls/ref/ofi/queues.h"

/* Where libfabric 1.20 has fi_av_set_user_id in the table of calls, whose first word is its size.
 */
enum { SET_USER_ID_SLOT = 10 };

struct vector {
    struct fid_av fid;
    union {
        struct fi_ops_av ops;
        void *slots[SET_USER_ID_SLOT + 1];
    };
    struct domain *domain;
    int family;
    uint64_t flags;
    int context_bits;
    struct eq *eq;
    LIST_HEAD(, port) ports;

    fi_addr_t base; /* the value for the first place */
    struct peer **places;
    size_t place_count, first_free; /* no place before the second is free */
    void *peers;                    /* the same, as a tsearch(3) tree by address */
};

/* Null unless the vector has that value. */
const union ref_address *vector_address(const struct vector *vector, fi_addr_t value);

/* The receive context that fi_rx_addr has put into a value. */
unsigned vector_context(const struct vector *vector, fi_addr_t value);

/* If the vector has the address, gives what a completion calls it. */
bool vector_identify(const struct vector *vector, const union ref_address *address,
                     fi_addr_t *identity);

/* `user_id` may be null. */
int vector_add(struct vector *vector, const union ref_address *address, const fi_addr_t *user_id,
               fi_addr_t *value);

/* insert.c */
int vector_insert(struct fid_av *fid, const void *addresses, size_t count, fi_addr_t *values,
                  uint64_t flags, void *context);
int vector_insert_service(struct fid_av *fid, const char *node, const char *service,
                          fi_addr_t *value, uint64_t flags, void *context);
int vector_insert_symmetric(struct fid_av *fid, const char *node, size_t nodes, const char *service,
                            size_t services, fi_addr_t *values, uint64_t flags, void *context);

#endif
