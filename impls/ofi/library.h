/* The libfabric that was loaded at run time, and the host that loaded the adapter. */
#ifndef PLUGFEST_OFI_LIBRARY_H
#define PLUGFEST_OFI_LIBRARY_H

#include "impls/adapter.h"

#include <rdma/fabric.h>

/* Constants that the headers of one version or another lack, or warn of. */
#define OFI_BUFFERED_RECV (1ULL << 51)
#define OFI_RESTRICTED_COMP (1ULL << 53)
#define OFI_NOTIFY_FLAGS_ONLY (1ULL << 54)
#define OFI_LOCAL_MR (1ULL << 55)
#define OFI_MR_BASIC (1 << 0)
#define OFI_ORDER_STRICT 0x1FFULL
#define OFI_PROTO_SM2 28

/* Every other call of the API is an inline function that goes through an object's own table. */
struct ofi_library {
    uint32_t version;
    int (*getinfo)(uint32_t version, const char *node, const char *service, uint64_t flags,
                   const struct fi_info *hints, struct fi_info **info);
    struct fi_info *(*dupinfo)(const struct fi_info *info);
    void (*freeinfo)(struct fi_info *info);
    int (*fabric)(struct fi_fabric_attr *attr, struct fid_fabric **fabric, void *context);
    const void *provider_code; /* in the file of an uninstalled or bundled provider, else NULL */
    bool silenced_backtrace;   /* the adapter has set IPATH_NO_BACKTRACE */
};

extern const struct pf_host *ofi_host;
extern struct ofi_library ofi_library;

/* Opens libfabric and any provider's file, without a call into either but fi_version. */
struct pf_status ofi_load_library(void);

/* Makes libfabric register its providers, once in a process. This may open devices. */
struct pf_status ofi_start_library(void);

/* Whether the kernel has an RDMA device, which a process must not touch before it forks. */
bool ofi_rdma_device_exists(void);

void ofi_sweep(pid_t party);

#endif
