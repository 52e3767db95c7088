/*
 * What the files of the verbs adapter share: the party's state, and what stands behind each handle.
 * Only the main thread changes these. No handle is ever released, and each keeps its native pointer
 * after a free, because cases use dead keys and free twice.
 */
#ifndef PLUGFEST_VERBS_PARTY_H
#define PLUGFEST_VERBS_PARTY_H

#include "impls/native/call.h"
#include "impls/verbs/calls.h"

/* CALL() and POLL() for the entries of that table. */
extern struct verbs_calls calls;
#define VERB(function, ...) CALL_AS(NATIVE_TRACED, function, (calls.function), __VA_ARGS__)
#define POLL_VERB(function, ...) CALL_AS(NATIVE_POLLED, function, (calls.function), __VA_ARGS__)

enum {
    /* 5.12 ms. librdmacm's 655 ms would be paid by every case in which a send waits. */
    RNR_TIMER = 18,
    USUAL_QKEY = 0x11223344,
};

struct queue {
    struct ibv_cq *cq;
    struct ibv_cq_ex *iterator; /* the same queue, if it is polled by the extended calls */
    unsigned notifications;
    /* One call takes up to `batch` completions, which the host then gets one by one. */
    int batch, taken, given;
    struct ibv_wc completions[];
};

struct pool {
    struct ibv_srq *srq;
    struct ibv_srq_attr attributes; /* as the device reported them */
};

struct region {
    struct ibv_mr *mr;
    uint32_t lkey;
    uint64_t iova; /* by which work requests address the first byte */
    unsigned access;
    bool freed;
    struct region *sink; /* on iWARP, the same memory as the destination of reads; or NULL */
};

struct window {
    struct ibv_mw *mw;
    uint32_t rkey;         /* of the last bind */
    struct region *region; /* likewise */
    bool bound;            /* of type 2: it must be invalidated before its next bind */
};

enum phase {
    PHASE_IDLE,
    PHASE_CONNECTING,
    PHASE_CONNECTED,
    PHASE_CLOSING, /* this side has called rdma_disconnect() */
    PHASE_ENDED,   /* the host has been told */
    PHASE_FREED,
};

struct endpoint {
    struct endpoint *next;
    struct rdma_cm_id *id;
    struct ibv_qp *qp;
    struct ibv_qp_ex *builder; /* the same queue pair, if it posts by the extended calls */
    struct ibv_pd *zone;
    enum ibv_qp_type type;
    uint32_t qp_num;
    struct ibv_qp_cap cap; /* as the device reported it */
    struct own *own;       /* NULL if librdmacm makes its transitions */
    bool accepts;
    enum phase phase;
    bool saw_error;        /* the queue pair may have left RTS, of which the CM knows nothing */
    bool saw_disconnected; /* the CM's own event */
    struct pf_status disconnection; /* what rdma_disconnect() last returned */
    /* rdma_connect() follows later, once the route is known. */
    struct rdma_conn_param param;
    uint8_t private_data[UINT8_MAX];

    /* Where datagrams go, and the completion of the last that came. */
    struct ibv_ah *ah;
    struct ibv_ah_attr path; /* to the peer that it was connected with */
    uint32_t peer_qp_num;
    struct ibv_wc last_datagram;
};

/* A zone is the native struct ibv_pd. */

struct party {
    const struct pf_host *host;
    struct rdma_event_channel *channel;
    struct ibv_comp_channel *notifications;
    struct sockaddr_storage address; /* with port 0 */
    /* Bound to that address: it gives the device, its port, and later the listener. */
    struct rdma_cm_id *id;
    bool listening;
    struct ibv_device_attr device;
    struct ibv_port_attr port;
    struct endpoint *endpoints;
};

extern struct party party;

/* functions.c, which describes each function for CALL() */
extern const struct native_type a_device, a_qp, a_qp_number, a_wr_id, a_completion_status,
    some_send_flags;

/* status.c */
static const struct pf_status SUCCESS = {.code = PF_SUCCESS};
/* For each of rdma-core's three ways to report an error. */
struct pf_status status_of_errno(int error);

struct pf_status returned_minus_one(int result);
struct pf_status returned_pointer(const void *pointer);
struct pf_status status_of_completion(enum ibv_wc_status native);
/* The status of the event by which a completion channel notifies. */
#define CQ_EVENT "CQ_EVENT"
void say_statuses(pf_say *say);
const char *async_event_name(enum ibv_event_type type);
const char *completion_opcode_name(enum ibv_wc_opcode opcode);
const char *qp_state_name(unsigned state);
const char *qp_type_name(unsigned type);
const char *mtu_name(unsigned mtu);
const char *fork_status_name(unsigned status);
const char *request_opcode_name(enum ibv_wr_opcode opcode);

/* settings.c */
/* The running step's argument or setting, if it is a number. */
int64_t number_argument(const char *key, int64_t fallback);
/* An IMPL option from 0 to `max`; `value` stays as it is without one. */
struct pf_status number_option(const char *key, unsigned max, unsigned *value);
/* An argument that names a constant, which `name_of` spells; `value` stays as it is without one. */
struct pf_status constant_argument(const char *key, const char *(*name_of)(unsigned),
                                   unsigned *value);
/* The IBV_ACCESS_ flags that an argument lists. */
struct pf_status named_access_flags(const char *key, unsigned *flags);
/* The flags that `verbs.access` names, or else those that match pf_access bits. */
struct pf_status access_flags(unsigned access, unsigned *flags);

/* address.c */
/* Sets party.id and party.address, on the device and port that IMPL names. */
struct pf_status bind_to_device(void);
struct pf_status create_bound_id(const void *address, void *context, struct rdma_cm_id **id);
bool parse_address(const char *text, struct sockaddr_storage *address);
void format_address(const struct sockaddr *address, char text[PF_MAX_ADDRESS]);

/* device.c */
bool is_iwarp(void);
bool has_connections(const struct ibv_device *device);
bool has_window_type(enum ibv_mw_type type);
/* The type of the windows that name none, or 0 if the device has no such windows. */
enum ibv_mw_type usual_window_type(void);
unsigned max_segments(void);
struct pf_status load_libraries(const struct pf_host *host);
struct pf_status discover_devices(void);
struct pf_status open_device(const struct pf_party_spec *spec);
struct pf_status close_device(void);

/* describe.c */
struct pf_status describe_device(void);

/* objects.c */
/* Zeroed. */
void *new_handle(size_t size);
struct pf_status create_zone(void **zone);
struct pf_status create_queue(void *zone, size_t depth, void **queue);
struct pf_status create_pool(void *zone, size_t depth, void **pool);
struct pf_status create_region(const struct pf_region_spec *spec, void **region,
                               struct pf_remote *remote);
/* Gives a read's segment the key of a region that the read may land in. */
struct pf_status admit_read(struct region *region, struct ibv_sge *segment);
struct pf_status create_window(void *zone, void **window);
struct pf_status destroy_object(enum pf_kind kind, void *object);

/* queue_pairs.c */
struct pf_status create_endpoint(const struct pf_endpoint_spec *spec, void **endpoint);
/* The part of that which follows the choice of the queue pair's type. */
struct pf_status open_endpoint(struct endpoint *endpoint, const struct pf_endpoint_spec *spec,
                               bool extended);
struct pf_status destroy_endpoint(struct endpoint *endpoint);
/* The newest endpoint with that number, or NULL. */
struct endpoint *endpoint_numbered(uint32_t qp_num);

/* states.c */
/* Keeps a new endpoint's queue pair from librdmacm, and reads its settings. */
struct pf_status make_own(struct endpoint *endpoint);
/* Makes the transitions that such a queue pair owes to its connection, once the peer is known. */
struct pf_status bring_up(struct endpoint *endpoint);
struct pf_status modify_qp(void);
struct pf_status query_qp(void);

/* connection.c */
struct pf_status listen_for_peers(void *endpoint, char text[PF_MAX_ADDRESS]);
struct pf_status connect_endpoint(void *endpoint, const char *address, struct pf_bytes private_data,
                                  uint64_t *peer);
struct pf_status accept_request(void *endpoint, void *request, struct pf_bytes private_data);
struct pf_status reject_request(void *request, struct pf_bytes private_data);
struct pf_status disconnect_endpoint(void *endpoint, bool graceful);
/* Takes one event of the CM. False if there was none, or if it was only a stage of a connect. */
bool take_connection_event(struct pf_event *event);
bool take_broken_connection(struct pf_event *event);

/* post.c */
enum { OWN_REQUEST = 1 }; /* the wr_id of what the adapter posts for itself; no address is this */
/* Fills in a transfer's segments, and all of its work request but the flags of send_flags(). */
struct pf_status describe_request(const struct pf_operation *operation, struct ibv_sge *segments,
                                  struct ibv_send_wr *request);
struct pf_status post_operation(struct pf_operation *operation);
struct ibv_sge native_segment(const struct pf_segment *segment);

unsigned send_flags(const struct pf_operation *operation);

/* lists.c */
bool means_full(int error);
struct pf_status submit_request(const struct endpoint *endpoint, struct ibv_send_wr request);
/* To the pool, unless that is NULL. */
struct pf_status submit_receive(const struct endpoint *endpoint, const struct pool *pool,
                                struct ibv_recv_wr request);

/* extended.c */
/* Whether the object that is being made is to use them. */
bool wants_extended_calls(void);
uint64_t builders_for(enum ibv_qp_type type);
struct pf_status create_extended_queue(struct queue *queue, int entries);
/* These return what ibv_post_send() and ibv_poll_cq() would. */
int post_by_builders(enum native_manner how, const struct endpoint *endpoint,
                     const struct ibv_send_wr *list);
int poll_by_iterator(enum native_manner how, struct ibv_cq_ex *cq, int most,
                     struct ibv_wc *completions);

/* limits.c */
struct pf_status try_limit(void);
struct pf_status fill_queue(void);

/* many.c */
struct pf_status make_many(void);

/* queries.c */
struct pf_status query_device(void);
struct pf_status query_port(void);
struct pf_status query_gid_table(void);
struct pf_status query_pkey(void);
struct pf_status fork_init(void);

/* datagrams.c */
struct pf_status create_ah_from_wc(void);
struct pf_status attach_mcast(void);
struct pf_status detach_mcast(void);

/* meter.c */
extern const struct pf_meter verbs_meter;

/* poll.c */
bool poll_events(void *queue, struct pf_event *event);

/* native.c */
extern const struct pf_native_step native_steps[];
/* The running step's subject, or NULL if it is not of that kind; and the error for that. */
void *subject(enum pf_kind kind);
struct pf_status wrong_subject(const char *kind);
/* The members of struct ibv_qp_attr that a case can set. */
#define QP_ATTRIBUTES                                                                              \
    "qp_state qp_access_flags pkey_index port_num qkey path_mtu rq_psn sq_psn min_rnr_timer "      \
    "max_dest_rd_atomic max_rd_atomic retry_cnt rnr_retry timeout en_sqd_async_notify"

#endif
