/* Active endpoints, their aliases, and shared receive contexts: fi_endpoint(3). */
#ifndef REF_OFI_ENDPOINT_H
#define REF_OFI_ENDPOINT_H

#include <rdma/fi_cm.h>
#include <rdma/fi_endpoint.h>

#include "impls/ref/ofi/address.h"
#include "impls/ref/ofi/queues.h"

/* What the application holds. An alias is a second one, with default flags of its own. */
struct handle {
    struct fid_ep fid;
    struct endpoint *endpoint;
    uint64_t transmit_flags, receive_flags;
};

struct places {
    size_t taken, depth;
};

/* A transmit or receive context. */
struct work_queue {
    TAILQ_HEAD(, operation) operations;
    struct places own, *places; /* its own, or those of a shared transmit context */
    struct cq *cq;
    bool selective;
};

enum endpoint_state { DISABLED, ENABLED, CONNECTING, CONNECTED, ENDED, CLOSING };

/* The operations that a counter can be bound for, by their flags. */
enum { COUNTED_KINDS = 4 };
static const uint64_t counted_flags[COUNTED_KINDS] = {FI_SEND, FI_RECV, FI_READ, FI_WRITE};

/*
 * A msg endpoint has a `stream`, and an rdm endpoint a `port` and a `matcher`. A shared receive
 * context is one of these too: with a `pool` for the first kind, and a `matcher` for the second.
 */
struct endpoint {
    struct handle handle;
    unsigned users;
    struct domain *domain;
    uint64_t caps, mode;
    enum endpoint_state state;
    struct work_queue transmits, receives;
    struct ref_endpoint *stream;
    struct ref_receive_queue *pool;
    struct port *port;
    struct matcher *matcher;
    size_t min_multi_receive;
    struct endpoint *parent; /* of a scalable endpoint's context */
    bool wants_shared, wants_shared_transmits;
    struct shared_transmits *shared_transmits;
    LIST_HEAD(, trigger) triggers;
    struct endpoint *shared;
    struct eq *eq;
    struct counter *counters[COUNTED_KINDS];
    LIST_HEAD(, region) regions;
    struct name name;
    union ref_address destination; /* from the fi_info */
    struct request *request;       /* to be accepted */
    bool has_connected, shutdown_is_reported;
    bool after_atomic; /* one has been posted since the last fence */
};

static inline struct endpoint *endpoint_of(const void *fid)
{
    return ((const struct handle *)fid)->endpoint;
}

static inline bool is_shared_context(const struct endpoint *endpoint)
{
    return endpoint->handle.fid.fid.fclass == FI_CLASS_SRX_CTX;
}

/* What the peer may not do, since the application has not asked for the capability. */
unsigned denied_access(uint64_t caps);

int endpoint_open(struct fid_domain *fid, struct fi_info *info, struct fid_ep **opened,
                  void *context);
int shared_receives_open(struct fid_domain *fid, struct fi_rx_attr *attr, struct fid_ep **opened,
                         void *context);

/* The steps of those two, for other classes. The second frees the endpoint if it gets an error. */
struct endpoint *endpoint_allocate(struct domain *domain, size_t class,
                                   const struct fi_rx_attr *attr, void *context);
int endpoint_publish(struct endpoint *endpoint, int error, struct fid_ep **opened);
int endpoint_create(struct domain *domain, size_t class, const struct fi_info *info,
                    struct fid_ep **opened, void *context);

/* shared_transmits.c */
int shared_transmits_open(struct fid_domain *fid, struct fi_tx_attr *attr, struct fid_stx **opened,
                          void *context);
int shared_transmits_bind(struct endpoint *endpoint, struct fid *other);
void shared_transmits_unbind(struct endpoint *endpoint);

/* bind.c */
int endpoint_bind(struct fid *fid, struct fid *other, uint64_t flags);
int endpoint_enable(struct endpoint *endpoint);
void endpoint_unbind(struct endpoint *endpoint);

/* options.c; the table serves passive endpoints too. */
extern struct fi_ops_ep endpoint_ops;

/* connection.c */
extern struct fi_ops_cm connection_ops;
void connection_changed(void *context, enum ref_event event, const void *data, size_t size);
void connection_report_shutdown(void *context);
void connection_close(struct endpoint *endpoint);

/* fi_cm(3), NOTES: what does not fit is cut off in silence. */
static inline size_t private_data_size(const void *data, size_t size)
{
    return !data ? 0 : size < REF_MAX_PRIVATE_DATA ? size : REF_MAX_PRIVATE_DATA;
}

#endif
