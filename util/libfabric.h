/* What later versions of libfabric have added to its structures, which older headers lack. */
#ifndef PLUGFEST_UTIL_LIBFABRIC_H
#define PLUGFEST_UTIL_LIBFABRIC_H

#include <rdma/fabric.h>

/* The member max_cntr_value. Only a structure that a library from 2.5 on has made is that long. */
static inline uint64_t *ofi_max_counter_value(struct fi_domain_attr *domain)
{
    struct tail {
        size_t mr_cnt;
        uint32_t tclass;
        size_t max_ep_auth_key;
        uint32_t max_group_id;
        uint64_t max_cntr_value;
    };

    return (uint64_t *)((char *)domain + offsetof(struct fi_domain_attr, mr_cnt) +
                        offsetof(struct tail, max_cntr_value));
}

#endif
