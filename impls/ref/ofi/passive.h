/* Passive endpoints, and the connection requests that they announce: fi_cm(3). */
#ifndef REF_OFI_PASSIVE_H
#define REF_OFI_PASSIVE_H

#include "impls/ref/ofi/address.h"
#include "impls/ref/ofi/fabric.h"

/* The handle in the fi_info of an FI_CONNREQ. It outlives its passive endpoint, not its fabric. */
struct request {
    struct fid fid;
    LIST_ENTRY(request) link;
    struct ref_request *pending;
    bool announced;         /* the application has read the event */
    struct request **claim; /* the pointer to it in the endpoint that was made for it */
};

int passive_open(struct fid_fabric *fid, struct fi_info *info, struct fid_pep **opened,
                 void *context);

bool passive_exists(const struct fabric *fabric, const struct fid *handle);

/* Hands the address of a passive endpoint that does not listen over to an active one. */
int passive_give_name(struct fid *fid, struct name *name);

/* The open request behind a handle, or null. */
struct request *request_find(const struct fabric *fabric, const struct fid *handle);

/* These free it: one after the engine has accepted or rejected it, and one instead. */
void request_forget(struct request *request);
void request_refuse(struct request *request);

#endif
