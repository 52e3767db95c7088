/*
 * One party's objects. Each is allocated once and never released, so that a handle stays readable
 * after fi_close. Only the main thread touches any of this, except while the party sleeps.
 */
#ifndef PLUGFEST_OFI_PARTY_H
#define PLUGFEST_OFI_PARTY_H

#include "impls/ofi/functions.h"
#include "impls/ofi/names.h"
#include "impls/ofi/offer.h"
#include "impls/ofi/status.h"

#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>

enum { OFI_DEFAULT_FILL = 0xEE }; /* what a case's regions hold unless it says otherwise */

/* The start of every object. */
struct ofi_object {
    struct fid *fid; /* NULL until it has been made */
    bool closed;
};

/* An address in a zone's vector. */
struct ofi_peer {
    struct ofi_peer *next;
    char text[PF_MAX_ADDRESS];
    fi_addr_t address;
    uint64_t user_id; /* what entries show in place of the address; 0 for none */
    unsigned ordinal; /* from 1, in the order in which the party came to know its peers */
};

struct ofi_mapped_key {
    struct ofi_mapped_key *next;
    uint8_t raw[PF_MAX_RAW_KEY]; /* behind its base address */
    uint64_t key;
};

struct ofi_zone {
    struct ofi_object object;
    struct fid_domain *domain;
    struct ofi_object vector_object; /* one address vector serves all its endpoints */
    struct fid_av *vector;
    struct ofi_peer *peers;
    struct ofi_mapped_key *mapped_keys;
    struct ofi_extra *transmits; /* the context that its endpoints share, if the party has those */
    struct ofi_extra *scalable;  /* likewise, the endpoint whose contexts they are */
    struct ofi_counter *counter; /* the one of all its endpoints that have `one-counter` */
    int contexts;                /* pairs of them, so far */
};

/* What a native step or a setting has opened. It is closed with its zone, or with the party. */
struct ofi_extra {
    struct ofi_object object;
    struct ofi_extra *next;
    const struct ofi_zone *zone; /* or NULL */
};

struct ofi_counter {
    struct ofi_extra extra;
    struct fid_cntr *cntr;
};

/* An endpoint can have a counter for each of these; a region, for remote writes. */
enum { OFI_COUNTED_KINDS = 6 };
extern const struct ofi_name ofi_counted_kinds[OFI_COUNTED_KINDS + 1];

struct ofi_queue {
    struct ofi_object object;
    struct ofi_entry *backlog; /* read by a native step, and still to be reported */
    struct fid_cq *cq;
    enum fi_cq_format format;
    int64_t orphaned_writes; /* error entries with FI_WRITE, and the context of no operation */
    bool readable;           /* it has been bound to an enabled endpoint: fi_cq(3), NOTES */
};

struct ofi_pool {
    struct ofi_object object;
    struct fid_ep *context;
    struct ofi_zone *zone;
    struct ofi_region *scratch;
};

struct ofi_region {
    struct ofi_object object;
    struct fid_mr *mr;
    void *descriptor; /* NULL unless it is to be passed */
    struct ofi_counter *counter;
    struct ofi_sink *sink;   /* if it was registered without FI_READ: see ofi_admit_read */
    struct ofi_region *next; /* among an endpoint's or a pool's scratch regions */
    struct pf_segment idle;  /* all of a scratch region, while no operation uses it */
};

enum ofi_omission {
    OFI_OMIT_QUEUES = 1,
    OFI_OMIT_ENABLE = 2,
    OFI_OMIT_PEERS = 4,
    OFI_OMIT_VECTOR = 8,
    OFI_OMIT_ACCEPT = 16,
    OFI_OMIT_EVENTS = 32
};

enum ofi_connection { OFI_IDLE, OFI_CONNECTING, OFI_CONNECTED };

struct ofi_endpoint {
    struct ofi_object object;
    struct fid_ep *ep; /* NULL until a passive endpoint accepts: it is made from the request */
    struct ofi_object receive_context; /* of a scalable endpoint; `ep` is then the other one */
    struct ofi_object alias;
    struct ofi_endpoint *next;
    struct pf_endpoint_spec spec;
    enum ofi_connection connection;
    uint64_t transmit_flags; /* its default operation flags */
    uint64_t receive_flags;
    bool selective_receives;
    bool no_descriptors;      /* its calls get NULL for a list of them */
    size_t min_multi_receive; /* 0 leaves the default */
    size_t size;              /* of both contexts; likewise */
    uint64_t vector_type;
    uint64_t omitted; /* the parts of its set-up that a case wants left out */
    struct ofi_counter *counters[OFI_COUNTED_KINDS];
    uint64_t unbound;           /* FI_TRANSMIT or FI_RECV, if it has no queue for that */
    struct ofi_address *source; /* or NULL, for that of the party */
    struct ofi_peer *first_peer;
    char dialed[PF_MAX_ADDRESS]; /* the address that it connected to */
    struct ofi_region *scratch;  /* the adapter's own registrations: see ofi_scratch */
};

struct ofi_party {
    struct ofi_query query;
    struct fi_info *info;
    struct ofi_object fabric_object;
    struct fid_fabric *fabric;
    struct ofi_object events_object; /* only with connected endpoints */
    struct fid_eq *events;
    struct ofi_object listener_object;
    struct fid_pep *listener;
    char vacated[PF_MAX_ADDRESS];   /* its address, while a step has it closed */
    struct ofi_endpoint *endpoints; /* newest first, as are the extras */
    struct ofi_extra *extras;
};

extern struct ofi_party ofi_party;

/* `result` is that of the call that makes `object`. */
struct pf_status ofi_made(struct ofi_object *object, int result, struct fid *const *fid);

static inline bool ofi_is_open(const struct ofi_object *object)
{
    return object->fid && !object->closed;
}

/* Calls fi_close, also on an object that is closed: a case may ask for that. */
struct pf_status ofi_close_object(struct ofi_object *object);

void ofi_add_extra(struct ofi_extra *extra, const struct ofi_zone *zone);

/* counter.c */
struct pf_status ofi_open_counter(const struct ofi_zone *zone, struct ofi_counter **counter);

/* steps/descriptors.c: while a thread waits on a descriptor, nothing else may read a queue. */
bool ofi_is_asleep(void);
void ofi_end_sleep(void);

/* steps/collectives.c: an endpoint that is to join a group needs an event queue. */
struct pf_status ofi_bind_join_events(struct ofi_endpoint *endpoint);

/* party.c */
struct pf_status ofi_open_events(enum fi_wait_obj wait);
struct pf_status ofi_open(const struct pf_party_spec *spec);
struct pf_status ofi_close(void);
struct pf_status ofi_create_zone(void **handle);
struct pf_status ofi_create_queue(void *zone_handle, size_t depth, void **handle);
struct pf_status ofi_create_pool(void *zone_handle, size_t depth, void **handle);
struct pf_status ofi_destroy(enum pf_kind kind, void *handle);

/* endpoint.c */
struct pf_status ofi_create_endpoint(const struct pf_endpoint_spec *spec, void **handle);
/* Before a connect. Where the provider ties an endpoint to its peer, this makes it anew. */
struct pf_status ofi_aim_endpoint(struct ofi_endpoint *endpoint, const void *address, size_t size);
/* Makes, binds and enables the native endpoint, from the party's fi_info or a request's. */
struct pf_status ofi_realize_endpoint(struct ofi_endpoint *endpoint, const struct fi_info *source);
struct pf_status ofi_enable(struct ofi_endpoint *endpoint);
/* For the calls that enable an endpoint by the way: its queues can be read from now on. */
void ofi_note_enabled(struct ofi_endpoint *endpoint);

/* The endpoint that has, or last had, this fid; NULL if there is none. It does not read `fid`. */
struct ofi_endpoint *ofi_endpoint_of(const struct fid *fid);

/* scalable.c */
enum { OFI_CONTEXTS = 3, OFI_CONTEXT_BITS = 2 };
bool ofi_is_scalable(void);
/* In place of an endpoint of its own. The zone must have its vector. */
struct pf_status ofi_open_contexts(struct ofi_endpoint *endpoint);

/* region.c */
struct pf_status ofi_create_region(const struct pf_region_spec *spec, void **handle,
                                   struct pf_remote *remote);
/* What to pass as `desc` for a local segment. */
void *ofi_descriptor(const struct pf_segment *segment);
/* Makes the segment one that a read or an atomic's result may land in. */
struct pf_status ofi_admit_read(struct pf_segment *segment);
struct pf_status ofi_close_region(struct ofi_region *region);
/* The key to pass for a peer's region; a raw key is mapped once, until the zone is freed. */
struct pf_status ofi_remote_key(struct ofi_zone *zone, const struct pf_remote *remote,
                                uint64_t *key);
/* Memory of the adapter's own for an operation, registered if the provider requires it. */
struct pf_status ofi_scratch(const struct pf_operation *operation, size_t size,
                             struct pf_segment *segment);
/* Lets a later operation have it, so that the registrations do not pile up. */
void ofi_return_scratch(const struct pf_segment *segment);

#endif
