/* The objects of the DAT face, and what its files offer one another. object.h has the rules. */
#ifndef REF_DAT_FACE_H
#define REF_DAT_FACE_H

#include "impls/dat/dat_page_list.h"
#include "impls/ref/dat/object.h"
#include "impls/ref/engine/connection.h"
#include "impls/ref/engine/region.h"

enum {
    MAX_OBJECTS = 1 << 20,
    MAX_QUEUE_LENGTH = 1 << 20, /* of an EVD */
    MAX_DTOS = 1 << 16,
    MAX_SEGMENTS = 64,
    MAX_PAGES = 65536,
    ALL_COMPLETION_FLAGS = 2 * DAT_COMPLETION_LMR_INVALIDATE_FENCE_FLAG - 1,
};

/* Each file enters its calls in a provider's table. */
void object_install(DAT_PROVIDER *table);
void ia_install(DAT_PROVIDER *table);
void attributes_install(DAT_PROVIDER *table);
void pz_install(DAT_PROVIDER *table);
void evd_install(DAT_PROVIDER *table);
void cno_install(DAT_PROVIDER *table);
void lmr_install(DAT_PROVIDER *table);
void rmr_install(DAT_PROVIDER *table);
void ep_install(DAT_PROVIDER *table);
void connect_install(DAT_PROVIDER *table);
void service_point_install(DAT_PROVIDER *table);
void dto_install(DAT_PROVIDER *table);
void srq_install(DAT_PROVIDER *table);
void extension_install(DAT_PROVIDER *table);
void unsupported_install(DAT_PROVIDER *table);

/* Each destroys an object, whatever its state. Its users must be gone. */
void cr_destroy(struct object *object);
void service_point_destroy(struct object *object);
void ep_destroy(struct object *object);
void memory_destroy(struct object *object);
void srq_destroy(struct object *object);
void evd_destroy(struct object *object);
void cno_destroy(struct object *object);

/* Providers and IAs */

/* An entry of the registry. It is never freed, since stale handles point to its table. */
struct provider {
    DAT_PROVIDER table;
    DAT_PROVIDER_INFO info;
    char *instance_data;
    SLIST_ENTRY(provider) link;
};

bool is_our_table(const DAT_PROVIDER *table);

struct settings {
    union ref_address address;
    bool crc;
    unsigned mpa_revision;
};

/* Reads the instance data and the environment. Says on stderr what is wrong, if anything. */
bool settings_read(struct settings *settings, const char *instance_data);

struct ia {
    struct object object;
    const struct provider *provider;
    struct settings settings;
    struct ref_engine *engine;
    struct ref_thread *thread;
    DAT_EVD_HANDLE async_evd; /* may be another IA's, or DAT_EVD_OUT_OF_SCOPE */
    LIST_HEAD(, object) objects[DAT_HANDLE_TYPE_EXTENSION_BASE];
};

DAT_RETURN ia_open(const struct provider *provider, DAT_COUNT async_length,
                   DAT_EVD_HANDLE *async_evd, DAT_IA_HANDLE *opened);
void *ia_create_object(struct ia *ia, DAT_HANDLE_TYPE type, size_t size);
/* The handle by which the consumer knows the IA: libdat2 hands out its own. */
DAT_IA_HANDLE ia_consumer_handle(const struct ia *ia);
void ia_post_async(struct ia *ia, DAT_EVENT_NUMBER number, const void *object, DAT_COUNT reason);

/* DAT has no event number for a watermark: the handle and the reason tell what happened. */
#define WATERMARK_EVENT DAT_ASYNC_ERROR_PROVIDER_INTERNAL_ERROR

struct pz {
    struct object object;
};

/* Events */

struct queued_event {
    DAT_EVENT event;
    DAT_SRQ_HANDLE srq; /* whose receive it completes, if any */
};

struct evd {
    struct object object;
    DAT_EVD_FLAGS flags;
    struct queued_event *ring;
    DAT_COUNT length, first, count;
    bool disabled, unwaitable;
    unsigned selective_streams; /* in which the consumer picks the events that notify */

    struct waiters waiters;
    DAT_COUNT threshold; /* of the thread inside dat_evd_wait(), or 0 */

    struct cno *cno;
    LIST_ENTRY(evd) cno_link;
    bool triggered; /* it has notified the CNO, and no wait on that has named it yet */
};

struct evd *evd_create(struct ia *ia, DAT_COUNT length, DAT_EVD_FLAGS flags);
/* Queues an event. Returns false if it is lost: `evd` is null, or overflows, which is reported. */
bool evd_post(struct evd *evd, const struct queued_event *event, bool notifies);

struct cno {
    struct object object;
    DAT_OS_WAIT_PROXY_AGENT agent;
    LIST_HEAD(, evd) evds;
    DAT_EVD_HANDLE latest; /* to notify it */
    struct waiters waiters;
};

void cno_trigger(struct cno *cno, struct evd *evd);
/* Moves the EVD to a CNO, or to none. */
void cno_attach(struct cno *cno, struct evd *evd);

/* Memory */

/* What a context reaches: an LMR's memory, or an RMR's window on it. */
struct registration {
    struct ref_region *region;
    DAT_MEM_PRIV_FLAGS privileges;
    DAT_VA_TYPE va_type;
    DAT_VADDR virtual_address; /* of the first byte, even if it is zero-based */
    struct memory *bound_to;   /* a window's LMR */
    DAT_LMR_TRIPLET triplet;   /* and its place there */
};

/* A posted request that replaces a registration: a bind, a fast registration, an invalidation. */
struct change {
    struct memory *target; /* null once that is freed */
    DAT_HANDLE handle;
    struct registration *next; /* may be null */
    TAILQ_ENTRY(change) link;
};

/* An LMR or an RMR. */
struct memory {
    struct object object;
    struct pz *pz;
    struct registration *current; /* null if unbound or invalid */
    TAILQ_HEAD(changes, change) changes;

    DAT_MEM_TYPE type; /* the rest is for an LMR */
    DAT_REGION_DESCRIPTION description;
    DAT_COUNT max_pages; /* if it was allocated for fast registration */
};

struct memory *memory_create(struct pz *pz, DAT_HANDLE_TYPE type);
/* The registration that it will have once every posted change has completed, or null. */
const struct registration *memory_latest(const struct memory *memory);
/* Makes `next`, which may be null, the current registration. */
void memory_replace(struct memory *memory, struct registration *next);

/* What to register: a list of memory, or else a range of `whole`. */
struct registration_request {
    const struct iovec *list;
    size_t count;
    const struct registration *whole;
    DAT_VADDR address;
    DAT_VLEN length;

    DAT_MEM_PRIV_FLAGS privileges;
    DAT_VA_TYPE va_type;
    DAT_VADDR virtual_address;
    bool posted; /* a change makes it current, and a peer may invalidate it */
};

/* The new registration reaches nothing until memory_replace() gets it. */
DAT_RETURN registration_create(struct memory *owner, const struct registration_request *request,
                               struct registration **created);
void registration_destroy(struct registration *registration);
DAT_PL_REGISTRATION registration_describe(const struct registration *registration);

/* Creates an LMR and registers it. */
DAT_RETURN lmr_register(struct pz *pz, DAT_MEM_TYPE type,
                        const struct registration_request *request, struct memory **created);

struct ep;

/* Takes over `next`. The endpoint must have passed dto_check_request(). */
DAT_RETURN change_post(struct ep *ep, struct memory *target, struct registration *next,
                       DAT_DTOS operation, DAT_DTO_COOKIE cookie, DAT_COMPLETION_FLAGS flags);
void change_finish(struct change *change, bool succeeded);

DAT_RETURN page_list_lmr_create(DAT_IA_HANDLE ia, DAT_PL_LMR_CREATE_ARGS *args);
DAT_RETURN page_list_lmr_allocate(DAT_IA_HANDLE ia, DAT_PL_LMR_ALLOCATE_ARGS *args);
DAT_RETURN page_list_fast_register(DAT_EP_HANDLE ep, DAT_PL_FAST_REGISTER_ARGS *args);
DAT_RETURN page_list_invalidate(DAT_EP_HANDLE ep, const DAT_PL_INVALIDATE_ARGS *args);

/* Endpoints */

struct srq {
    struct object object;
    struct pz *pz;
    struct ref_receive_queue *queue;
    DAT_SRQ_ATTR attr;
    bool low_watermark_armed;
    DAT_COUNT outstanding; /* posted, and their completions not yet dequeued */
};

/* One of its receives is no longer outstanding. The handle may be null or stale. */
void srq_note_reaped(DAT_SRQ_HANDLE handle);

/* What an endpoint refers to. Any may be null. */
struct ep_links {
    struct pz *pz;
    struct evd *recv_evd, *request_evd, *connect_evd;
    struct srq *srq;
};

struct ep {
    struct object object;
    struct ref_endpoint *endpoint;
    DAT_EP_STATE state;
    DAT_EP_ATTR attr;
    struct ep_links links;
    bool is_active; /* it made its latest connection */
    bool dying;     /* nobody is told of the work that is flushed */
    bool soft_watermark_armed;
    DAT_COUNT hard_watermark;
};

/* With default attributes, and no links but the SRQ. */
struct ep *ep_create(struct ia *ia, struct srq *srq);
DAT_RETURN ep_wrong_state(const struct ep *ep);

/* The engine's callbacks */
void dto_completed(void *context, const struct ref_completion *completion);
void connect_on_event(void *context, enum ref_event event, const void *private_data, size_t size);
bool srq_on_receive_taken(void *context);

/* `position` is the size's among the call's arguments. */
DAT_RETURN check_private_data(DAT_COUNT size, const void *private_data, int position);

/* A DTO, as the consumer describes it. */
struct dto {
    int operation; /* a DAT_DTOS or a DAT_IB_DTOS */
    DAT_COUNT segment_count;
    const DAT_LMR_TRIPLET *segments;
    const DAT_RMR_TRIPLET *remote;
    DAT_DTO_COOKIE cookie;
    DAT_COMPLETION_FLAGS flags;
    struct ref_work work; /* the operation, and whatever the fields above do not cover */
};

DAT_RETURN dto_post(DAT_EP_HANDLE handle, const struct dto *dto);
/* Whether the endpoint takes a request with these flags now. */
DAT_RETURN dto_check_request(const struct ep *ep, DAT_COMPLETION_FLAGS flags);
/* Checks the local segments against a PZ, and makes the engine's work, which refers to `list`. */
DAT_RETURN dto_prepare(const struct dto *dto, const struct pz *pz,
                       struct ref_segment list[MAX_SEGMENTS], struct ref_work *work);

/* The face's part of a piece of work: the DAT operation, and the completion flags. */
static inline uint64_t face_flags(int operation, DAT_COMPLETION_FLAGS flags)
{
    return (uint64_t)operation << 32 | flags;
}

static inline int face_operation(const struct ref_work *work)
{
    return (int)(work->face_flags >> 32);
}

/* Whether it is an RSP that has had its one request. */
bool service_point_is_spent(const struct object *object);

#endif
