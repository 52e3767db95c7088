/* Posting operations and reading their completions. */
#ifndef PLUGFEST_OFI_TRANSFER_H
#define PLUGFEST_OFI_TRANSFER_H

#include "impls/ofi/party.h"

#include <rdma/fi_rma.h>
#include <sys/uio.h>

enum { OFI_MAX_PARTS = PF_MAX_SEGMENTS + 1 }; /* one more for a prefix */

enum ofi_atomic_family { OFI_BASE_ATOMIC, OFI_FETCH_ATOMIC, OFI_COMPARE_ATOMIC };

/* The segments' lengths are not used. */
struct ofi_atomic {
    enum ofi_atomic_family family;
    enum fi_op op;
    enum fi_datatype datatype;
    size_t count; /* of elements; 0 until it is filled in */
    size_t element_size;
    size_t gap; /* in a list of two buffers, the bytes between them */
    struct pf_segment operand, compare, result;
};

/* An entry of any format, all of which are prefixes of the error entry. That grows with the API. */
struct ofi_entry {
    union {
        struct fi_cq_err_entry fields;
        uint8_t room_to_grow[256];
    };
    bool failed;
    bool has_source;
    fi_addr_t source;
    struct ofi_entry *next;
};

/* An operation in libfabric's terms: a pf_operation's adapter_data. It outlives the operation. */
struct ofi_transfer {
    struct pf_operation *operation;
    struct fid_ep *ep;
    bool bare; /* its calls are not traced */
    enum pf_form form;
    uint64_t flags; /* for the message form */
    uint64_t data;  /* likewise */
    fi_addr_t peer;

    struct iovec parts[OFI_MAX_PARTS];
    void *descriptors[OFI_MAX_PARTS];
    size_t count;
    size_t length; /* of the payload */
    struct fi_rma_iov targets[PF_MAX_SEGMENTS];
    size_t target_count;
    bool tagged;
    uint64_t tag, ignore;
    struct ofi_atomic atomic;
    void *atomic_lists;           /* private to atomic_calls.c */
    struct pf_operation *context; /* its own, or that of the peek whose message it claims */
    struct pf_operation *heir;    /* of a peek: the receive that has taken over its context */
    bool reported;                /* its entry has been read */

    size_t prefix;             /* FI_MSG_PREFIX: bytes before the payload */
    bool copied;               /* prefix and payload lie together in the scratch memory */
    struct pf_segment scratch; /* a prefix, an atomic's operands, or an empty buffer */
    void *notice;              /* FI_BUFFERED_RECV: the announced message that a receive claims */
};

/* An operation of a native step's own. Its completions go to that step, and not to the host. */
struct ofi_own_operation {
    struct pf_operation operation;
    struct ofi_own_operation *next;
    void (*completed)(struct ofi_own_operation *own, const struct ofi_entry *entry);
};

/* For the calls that take a list. An empty one has no descriptors to point to. */
static inline void **ofi_descriptors(struct ofi_transfer *transfer)
{
    const struct ofi_endpoint *endpoint = transfer->operation->endpoint;

    return transfer->count == 0 || (endpoint && endpoint->no_descriptors) ? NULL
                                                                          : transfer->descriptors;
}

/* post.c */
struct ofi_transfer *ofi_transfer_of(struct pf_operation *operation);
/* Works out all that the call needs, as a post does first. */
struct pf_status ofi_prepare(struct pf_operation *operation);
/* Makes the one call that a prepared transfer stands for. */
ssize_t ofi_call(struct ofi_transfer *transfer);
struct pf_status ofi_post(struct pf_operation *operation);
/* Copies a receive's payload to where the case wants it, if it had to land in scratch memory. */
void ofi_copy_out(const struct ofi_transfer *transfer, size_t length);
/* How many bytes of a receive's payload no longer have the default fill. */
size_t ofi_bytes_placed(const struct ofi_transfer *transfer);

#define TRANSFER(function, t, ...)                                                                 \
    CALL_AS((t)->bare ? NATIVE_BARE : NATIVE_TRACED, function, function, (t)->ep, __VA_ARGS__)

/* calls.c: each makes the one call that the transfer's form stands for. */
ssize_t ofi_call_send(struct ofi_transfer *transfer);
ssize_t ofi_call_receive(struct ofi_transfer *transfer);
ssize_t ofi_call_write(struct ofi_transfer *transfer);
ssize_t ofi_call_read(struct ofi_transfer *transfer);
ssize_t ofi_call_tagged_send(struct ofi_transfer *transfer);
ssize_t ofi_call_tagged_receive(struct ofi_transfer *transfer);

/* atomic_calls.c: likewise. */
ssize_t ofi_call_atomic(struct ofi_transfer *transfer);

/* meter.c */
extern const struct pf_meter ofi_meter;

/* buffered.c */
bool ofi_is_buffered(void);
struct pf_status ofi_keep_receive(struct ofi_transfer *receive);
/* Takes the context of an entry that announces a message. */
struct pf_status ofi_claim_message(void *context);

/* completions.c */
void ofi_add_own_operation(struct ofi_own_operation *own);
/* Keeps a copy of an entry that a native step has read, for the next poll. */
void ofi_keep_entry(struct ofi_queue *queue, const struct ofi_entry *entry);
/* Gives the fact `source`. */
void ofi_report_source(fi_addr_t source);
bool ofi_poll_queue(struct ofi_queue *queue, struct pf_event *event);

#endif
