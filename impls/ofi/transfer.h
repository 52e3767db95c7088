/* Posting operations and reading their completions. */
#ifndef PLUGFEST_OFI_TRANSFER_H
#define PLUGFEST_OFI_TRANSFER_H

#include "impls/ofi/party.h"

#include <rdma/fi_rma.h>
#include <sys/uio.h>

enum { OFI_MAX_PARTS = PF_MAX_SEGMENTS + 1 }; /* one more for a prefix */

/* An operation in libfabric's terms: a pf_operation's adapter_data. It outlives the operation. */
struct ofi_transfer {
    struct pf_operation *operation;
    struct fid_ep *ep;
    const char *owner; /* the endpoint's or the pool's name in the trace */
    enum pf_form form;
    uint64_t flags; /* for the message form */
    fi_addr_t peer;
    uint64_t key;

    struct iovec parts[OFI_MAX_PARTS];
    void *descriptors[OFI_MAX_PARTS];
    size_t count;
    size_t length; /* of the payload */
    struct fi_rma_iov target;

    size_t prefix;             /* FI_MSG_PREFIX: bytes before the payload */
    bool copied;               /* prefix and payload lie together in the scratch memory */
    struct pf_segment scratch; /* a prefix, or an atomic's operands */
    void *notice;              /* FI_BUFFERED_RECV: the announced message that a receive claims */
};

/* post.c */
struct pf_status ofi_post(struct pf_operation *operation);
/* Copies a receive's payload to where the case wants it, if it had to land in scratch memory. */
void ofi_copy_out(const struct ofi_transfer *transfer, size_t length);

/* calls.c: each traces and makes the one call that the transfer's form stands for. */
ssize_t ofi_call_send(struct ofi_transfer *transfer);
ssize_t ofi_call_receive(struct ofi_transfer *transfer);
ssize_t ofi_call_write(struct ofi_transfer *transfer);
ssize_t ofi_call_read(struct ofi_transfer *transfer);
ssize_t ofi_call_atomic(struct ofi_transfer *transfer);

/* buffered.c */
bool ofi_is_buffered(void);
struct pf_status ofi_keep_receive(struct ofi_transfer *receive);
/* Takes the context of an entry that announces a message. */
struct pf_status ofi_claim_message(void *context);

/* completions.c */
bool ofi_poll_queue(struct ofi_queue *queue, struct pf_event *event);

#endif
