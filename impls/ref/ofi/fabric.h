/* Fabrics and domains. A fabric has one engine, which every read of a queue or counter drives. */
#ifndef REF_OFI_FABRIC_H
#define REF_OFI_FABRIC_H

#include <rdma/fi_domain.h>

#include "impls/ref/ofi/provider.h"

/* In each object, `users` counts the others that keep it from being closed. */
struct fabric {
    struct fid_fabric fid;
    TAILQ_ENTRY(fabric) link;
    unsigned users;
    struct settings settings;
    struct ref_engine *engine;
    struct ref_thread *thread; /* once something has asked for automatic progress */
    TAILQ_HEAD(, domain) domains;
    LIST_HEAD(, passive) passives;
    LIST_HEAD(, request) requests; /* for connections, neither accepted nor rejected */
};

struct domain {
    struct fid_domain fid;
    TAILQ_ENTRY(domain) link;
    unsigned users;
    struct fabric *fabric;
    enum fi_ep_type type; /* of the endpoints that its shared receive contexts serve */
    uint64_t caps;        /* and what those can receive */
    int family;           /* of the addresses in its vectors */
    uint64_t mode;
    int mr_mode;
    bool managed;  /* FI_RM_ENABLED */
    struct eq *eq; /* for endpoints that have none of their own; may be null */
    bool reports_registrations;
    LIST_HEAD(, mapped_key) mapped_keys;
    STAILQ_HEAD(, region) closed_regions; /* the latest, so that a second close can be refused */
    size_t closed_region_count;
};

/* The provider's fi_fabric. */
int fabric_open(struct fi_fabric_attr *attr, struct fid_fabric **opened, void *context);

void fabrics_run_tasks(void);

/* Checks the fi_info of a new domain or endpoint, and starts the thread if that asks for it. */
int fabric_admit(struct fabric *fabric, const struct fi_info *info);

/* Names the open fabric and domain in `info`: those of the hints, else the first. Takes the lock.
 */
int fabric_find_open(struct fi_info *info, const struct fi_info *hints);

int domain_open(struct fid_fabric *fid, struct fi_info *info, struct fid_domain **opened,
                void *context);

#endif
