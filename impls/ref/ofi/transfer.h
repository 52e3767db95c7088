/*
 * Data transfers. Each call of message.c, tagged.c, rma.c and atomic.c describes itself as a
 * transfer, which post.c checks and gives to the engine, or to rdm/. operation.c keeps track of it
 * until it completes.
 */
#ifndef REF_OFI_TRANSFER_H
#define REF_OFI_TRANSFER_H

#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>

#include "impls/ref/ofi/endpoint.h"

/* The flags of a tagged receive that takes no message. */
#define ONLY_LOOKS (FI_PEEK | FI_DISCARD)

struct transfer {
    enum ref_operation operation;
    uint64_t flags;
    bool with_defaults; /* the endpoint's default flags are added */
    bool silent;        /* an inject call, which has no context and no successful completion */
    const struct iovec *parts;
    void **descriptors;
    size_t count;
    void *context;
    uint64_t data;
    fi_addr_t peer; /* a connected endpoint ignores it */
    bool tagged;
    uint64_t tag, ignore;
    uint64_t address, key;
    const void *operand, *compare; /* words, which are read when the transfer starts */
};

/* Takes the lock. */
ssize_t post(struct fid_ep *fid, const struct transfer *transfer);

/* For the calls that take no flags. All but an inject get the endpoint's defaults. */
ssize_t post_vector(struct fid_ep *fid, struct transfer transfer, const struct iovec *parts,
                    void **descriptors, size_t count);
ssize_t post_buffer(struct fid_ep *fid, struct transfer transfer, const void *buffer, size_t length,
                    void *descriptor);
ssize_t post_inject(struct fid_ep *fid, struct transfer transfer, const void *buffer,
                    size_t length);

static inline struct transfer with_data(struct transfer transfer, uint64_t data)
{
    transfer.flags |= FI_REMOTE_CQ_DATA;
    transfer.data = data;
    return transfer;
}

extern struct fi_ops_msg message_ops;
extern struct fi_ops_tagged tagged_ops;
extern struct fi_ops_rma rma_ops;
extern struct fi_ops_atomic atomic_ops;

int atomic_query(struct fid_domain *fid, enum fi_datatype type, enum fi_op op,
                 struct fi_atomic_attr *attr, uint64_t flags);

/* What the modes lend to the provider until an operation completes. */
struct loan {
    size_t context_size;       /* FI_CONTEXT, FI_CONTEXT2 */
    const struct iovec *parts; /* FI_ASYNC_IOV */
    void **descriptors;
    size_t count;
    uint32_t digest; /* of those two lists */
};

struct operation {
    struct completion completion; /* first, since the completion queue frees it */
    TAILQ_ENTRY(operation) link;
    struct work_queue *queue;
    uint64_t flags; /* as posted */
    bool silent;
    size_t length; /* without a prefix */
    struct loan loan;
};

/* Adds an operation to its work queue. `kind` is its completion's flags. */
int operation_begin(struct endpoint *endpoint, const struct transfer *transfer, uint64_t kind,
                    size_t length, struct operation **begun);

/* Takes back one that the engine has refused. */
void operation_abandon(struct operation *operation);

/* Counts it, and gives it to the endpoint's completion queue or frees it. */
void operation_finish(struct endpoint *endpoint, struct operation *operation, enum reason reason);

/* The same for a copy of a completion that ends no operation. `operation` may be null. */
void operation_report(const struct endpoint *endpoint, const struct operation *operation,
                      const struct completion *model);

/* The engine's callback. */
void operation_completed(void *context, const struct ref_completion *completion);

void operation_cancel(struct endpoint *endpoint, const void *context);
void operations_discard(struct work_queue *queue);

/* Starts an operation that has passed post()'s checks. If this fails, it is still the caller's. */
int submit(struct endpoint *endpoint, const struct transfer *transfer,
           const struct ref_segment *segments, struct operation *operation);

/* trigger.c. The first reads the context before it is lent, and its result may simply be freed. */
int trigger_create(const struct endpoint *endpoint, const struct transfer *transfer,
                   struct trigger **created);
void trigger_arm(struct trigger *trigger, struct endpoint *endpoint,
                 const struct ref_segment *segments, struct operation *operation);
bool trigger_cancel(struct endpoint *endpoint, const void *context);
void triggers_discard(struct endpoint *endpoint);
/* The task of a counter. */
void triggers_fire(void *context);

static inline size_t prefix_size(const struct endpoint *endpoint)
{
    return endpoint->mode & FI_MSG_PREFIX ? PREFIX_SIZE : 0;
}

#endif
