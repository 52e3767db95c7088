/* Where outcomes are reported: completion queues, event queues and counters. Queues just grow. */
#ifndef REF_OFI_QUEUES_H
#define REF_OFI_QUEUES_H

#include "impls/ref/ofi/wait.h"

/* The provider's error numbers, which fi_cq_strerror and fi_eq_strerror explain. */
enum reason {
    REASON_NONE,
    REASON_FLUSHED,
    REASON_CANCELLED,
    REASON_TOO_LONG,
    REASON_REGION_CLOSED,
    REASON_BAD_RESPONSE,
    REASON_REMOTE_ACCESS,
    REASON_NO_RECEIVE,
    REASON_REMOTE_ERROR,
    REASON_CONTEXT_CHANGED,
    REASON_VECTOR_CHANGED,
    REASON_OVERRUN,
    REASON_REJECTED,
    REASON_REFUSED,
    REASON_UNREACHABLE,
    REASON_TIMED_OUT,
    REASON_ABORTED,
    REASON_PEER_LOST,
    REASON_UNWANTED,
    REASON_NO_MESSAGE,
    REASON_STRANGER,
    REASON_NOT_INSERTED,
    REASON_NOT_STARTED,
    REASONS,
};

enum reason reason_of_status(enum ref_status status);

/* The positive fabric errno. */
int reason_error(enum reason reason);
const char *reason_text(int reason, char *buffer, size_t size);

/* An allocated block that starts with this belongs to the queue that it is added to. */
struct completion {
    STAILQ_ENTRY(completion) link;
    struct fi_cq_tagged_entry entry; /* every format is a prefix of this one */
    size_t overflow;
    enum reason reason;
    bool has_source; /* FI_SOURCE */
    fi_addr_t source;
    union ref_address stranger; /* FI_SOURCE_ERR: a sender that is not in the vector */
};

struct cq {
    struct fid_cq fid;
    unsigned users;
    struct domain *domain;
    size_t entry_size;
    struct wait wait;
    STAILQ_HEAD(, completion) completions;
    unsigned quick_reads; /* those that found an entry waiting */
    bool overrun;
    union ref_address lent; /* the data of the last error, if its reader had no buffer */
};

int cq_open(struct fid_domain *fid, struct fi_cq_attr *attr, struct fid_cq **opened, void *context);

/* Null stands for a completion for which there was no memory, and overruns the queue. */
void cq_add(struct cq *cq, struct completion *completion);

struct eq {
    struct fid_eq fid;
    unsigned users;
    struct fabric *fabric;
    bool writable, overrun;
    struct wait wait;
    TAILQ_HEAD(events, event) events, errors;
    struct event *last_error; /* whose data the application may still be reading */
};

int eq_open(struct fid_fabric *fid, struct fi_eq_attr *attr, struct fid_eq **opened, void *context);

/* Makes `*slot`, which must be null, a user of the queue `other`. */
int eq_bind(struct eq **slot, struct fid *other, const struct fabric *fabric);

/* These overrun the queue if there is no memory. The queue owns `info` until it is read. */
void eq_add_connection(struct eq *eq, uint32_t type, struct fid *fid, struct fi_info *info,
                       const void *data, size_t size);
void eq_add_registration(struct eq *eq, struct fid *fid);
void eq_add_insertion(struct eq *eq, struct fid *fid, void *context, uint64_t data,
                      enum reason reason);
void eq_add_error(struct eq *eq, struct fid *fid, enum reason reason, const void *data,
                  size_t size);

/* Drops the events of an object that is being closed, or all, and refuses the requests in them. */
void eq_forget(struct eq *eq, const struct fid *fid);

struct counter {
    struct fid_cntr fid;
    unsigned users;
    struct domain *domain;
    struct wait wait;
    uint64_t successes, errors;
    uint64_t error_changes;
    TAILQ_HEAD(triggers, trigger) triggers;
    struct ref_task firing;
};

int counter_open(struct fid_domain *fid, struct fi_cntr_attr *attr, struct fid_cntr **opened,
                 void *context);
void counter_count(struct counter *counter, bool succeeded);
int counter_try_wait(struct counter *counter);

#endif
