/*
 * The interface between plugfest and one API. An adapter is a module, adapter-API.so, that exports
 * `plugfest_adapter`. It turns steps into native calls and reports what came back. It never judges,
 * never waits for the peer, and never hides or repairs what the implementation did.
 *
 * Processes. The agent calls load() once. Everything else runs in a child: discover() and
 * describe() in one that is thrown away, the rest in a party, which lives for one case. So an
 * adapter may keep its state in a static variable. Only the main thread calls in, or calls back.
 *
 * Ownership. A handle (void *) is the adapter's own. It stays readable after its object was freed,
 * since cases use dead keys and free twice; the process's end releases it. What the host passes in
 * stays valid during the call, and a pf_operation until the party ends.
 *
 * A NULL entry in the table means "unsupported". New members are only ever added at the end of a
 * structure, with a higher PF_ADAPTER_VERSION.
 */
#ifndef PLUGFEST_ADAPTER_H
#define PLUGFEST_ADAPTER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#define PF_ADAPTER_VERSION 2

/* If set, a software provider without addr= takes this address, not loopback. */
#define PF_DEFAULT_ADDRESS_VARIABLE "PLUGFEST_ADDR"

#define PF_EXPORT __attribute__((visibility("default")))
#define PF_PRINTF(string, first) __attribute__((format(printf, string, first)))

enum {
    PF_MAX_SEGMENTS = 64,
    PF_MAX_ADDRESS = 512,
    PF_MAX_PRIVATE_DATA = 1024,
    PF_MAX_RAW_KEY = 64,
    PF_MAX_BATCH = 64,
    PF_MAX_TRACE_LINE = 8192,
};

/* ---- Statuses ---- */

enum pf_code {
    PF_SUCCESS,
    PF_AGAIN,         /* not now; for a post, the host makes progress and tries again */
    PF_BUSY,          /* the object is in use, or in the wrong state */
    PF_INVALID,       /* a bad argument or handle */
    PF_LOCAL_ACCESS,  /* a local key, right or bound */
    PF_REMOTE_ACCESS, /* the same at the peer */
    PF_LENGTH,
    PF_FLUSHED,
    PF_NO_RECEIVE,
    PF_KEY_IN_USE,
    PF_UNSUPPORTED,
    PF_NO_RESOURCES, /* memory, locked memory, descriptors: the machine's fault */
    PF_OTHER,        /* any other error of the implementation */
    PF_HARNESS,      /* the adapter or the set-up broke; nobody is blamed */
};

struct pf_status {
    enum pf_code code;
    /* The API's name for it (FI_EBUSY, DAT_INVALID_STATE), or a sentence with PF_HARNESS. */
    char native[200];
};

static inline struct pf_status PF_PRINTF(1, 2) pf_harness_error(const char *format, ...)
{
    struct pf_status status = {.code = PF_HARNESS};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status.native, sizeof(status.native), format, arguments);
    va_end(arguments);
    return status;
}

/* ---- Memory ---- */

enum pf_access {
    PF_ACCESS_LOCAL_READ = 1 << 0,
    PF_ACCESS_LOCAL_WRITE = 1 << 1, /* receives and RDMA reads can land here */
    PF_ACCESS_REMOTE_READ = 1 << 2,
    PF_ACCESS_REMOTE_WRITE = 1 << 3,
    PF_ACCESS_REMOTE_ATOMIC = 1 << 4,
};

/* Part of a local region. It may lie outside the region, or in a freed one: pass it on as it is. */
struct pf_segment {
    void *region;   /* NULL if the memory was never registered */
    void *address;  /* in a region made from a list: its first byte's address, plus `offset` */
    int64_t offset; /* from the region's first byte */
    size_t length;
};

/* What a peer needs to reach a region or a window. */
struct pf_remote {
    uint64_t address; /* from the adapter, that of the first byte; to it, that of the transfer */
    uint64_t length;
    uint64_t key;
    uint8_t raw_key[PF_MAX_RAW_KEY]; /* for keys that are no number */
    size_t raw_key_size;
};

enum pf_layout {
    PF_LAYOUT_CONTIGUOUS, /* one segment */
    PF_LAYOUT_VECTOR,     /* virtual ranges, joined end to end */
    PF_LAYOUT_PAGE_LIST,  /* one entry of a physical list per segment, aligned or not */
    /* Page addresses, a first-byte offset and a length. One page per segment: the first segment
     * gives its page and the offset, later ones their addresses as they are, and all the length. */
    PF_LAYOUT_PAGE_OFFSET,
};

struct pf_region_spec {
    void *zone;
    void *endpoint; /* for implementations that tie a region to one; NULL if the zone has none */
    enum pf_layout layout;
    const struct pf_segment *segments; /* only address and length are set */
    size_t segment_count;
    unsigned access; /* pf_access bits */
    bool has_key;    /* ask for `key` */
    uint64_t key;
};

/* ---- Endpoints ---- */

enum pf_addressing { PF_ADDRESSING_DEFAULT, PF_ADDRESSING_VIRTUAL, PF_ADDRESSING_OFFSET };

struct pf_party_spec {
    enum pf_addressing addressing; /* how peers address this party's regions */
    /* The capabilities that the case needs or asks about, with spaces between; may be NULL. An API
     * that negotiates asks for these alone, since asking for more changes what is tested. */
    const char *uses;
};

struct pf_endpoint_spec {
    void *zone;
    void *transmit_queue;
    void *receive_queue; /* may be the transmit queue, or another endpoint's */
    void *pool;          /* a shared receive queue, or NULL */
    size_t depth;        /* operations outstanding in each direction */
    bool selective;      /* outbound operations may go unsignalled */
    bool passive;        /* it will accept, not connect */
};

struct pf_bytes {
    const uint8_t *data;
    size_t size;
};

/* ---- Operations ---- */

enum pf_opcode {
    PF_OP_UNKNOWN,
    PF_OP_SEND,
    PF_OP_RECEIVE,
    PF_OP_WRITE,
    PF_OP_READ,
    PF_OP_BIND, /* with no segment, unbinds */
    PF_OP_FETCH_ADD,
    PF_OP_COMPARE_SWAP,
    PF_OP_REMOTE_WRITE, /* only in events: a peer's write with data has arrived */
};

enum pf_level {
    PF_LEVEL_DEFAULT,
    PF_LEVEL_INJECT,
    PF_LEVEL_TRANSMIT,
    PF_LEVEL_DELIVERY,
    PF_LEVEL_COMMIT,
};

/* Which of an API's equivalent calls to use. The default is the simplest that says it all. */
enum pf_form { PF_FORM_DEFAULT, PF_FORM_VECTOR, PF_FORM_MESSAGE, PF_FORM_INJECT };

/* The operation's address is its context (cookie, wr_id). */
struct pf_operation {
    void *provider_space[8]; /* for implementations that write into the context */
    void *adapter_data;

    enum pf_opcode opcode;
    void *endpoint;
    void *pool;    /* a receive goes here, if set, and `endpoint` is NULL */
    uint64_t peer; /* what connect() gave, on a connectionless endpoint */
    struct pf_segment segments[PF_MAX_SEGMENTS];
    size_t segment_count;
    struct pf_remote remote; /* a bind fills this in */

    enum pf_level level;
    enum pf_form form;
    bool signalled;
    bool inject; /* the source may change as soon as the call returns */
    bool fence;
    bool has_data;
    uint64_t data; /* in host order; the adapter converts where its API tells the caller to */

    void *window;
    unsigned access;
    uint64_t operand; /* 64-bit atomics: what to add or swap in; the old value lands in segment 0 */
    uint64_t compare;

    /* Since version 2. Only a crowd sets these, and only where `tagged` is declared. */
    bool tagged;
    uint64_t tag;
    bool directed; /* a receive takes only messages of its `peer`; needs `directed-receives` */
};

enum pf_event_kind {
    PF_EVENT_COMPLETION,
    PF_EVENT_REQUEST, /* a peer asks to connect */
    PF_EVENT_ESTABLISHED,
    PF_EVENT_REJECTED, /* a connect or an accept came to nothing */
    PF_EVENT_ENDED,    /* disconnected or broken */
    PF_EVENT_ASYNC,    /* anything else */
};

/* The host zeroes it. Set only what the implementation itself reported. */
struct pf_event {
    enum pf_event_kind kind;
    struct pf_status status; /* for other kinds than completions, `native` names the event */
    void *endpoint;          /* NULL where the API does not say */

    void *context; /* as it came back, valid or not */
    enum pf_opcode opcode;
    bool has_length;
    uint64_t length;
    bool has_data;
    uint64_t data;

    void *request; /* for accept() or reject() */
    uint8_t private_data[PF_MAX_PRIVATE_DATA];
    size_t private_data_size;
};

/* ---- What the host offers ---- */

enum pf_kind {
    PF_KIND_NONE,
    PF_KIND_ZONE,
    PF_KIND_QUEUE,
    PF_KIND_POOL,
    PF_KIND_ENDPOINT,
    PF_KIND_REGION,
    PF_KIND_WINDOW,
    PF_KIND_OPERATION, /* a struct pf_operation, by its label */
    PF_KIND_NATIVE,    /* see keep() */
};

/* An argument of a native step, or an `API.key` setting, in each reading that fits it. */
struct pf_value {
    const char *text; /* always set */
    bool is_number;   /* also yes and no */
    int64_t number;
    enum pf_kind kind; /* of the object that the text names */
    void *object;
    const struct pf_segment *segment; /* if it is a local range */
    const struct pf_remote *remote;   /* if it is a peer's range */
    const struct pf_value *next;      /* in a list */
};

struct pf_host {
    /* IMPL's name after the colon (NULL when only discover() will follow), and its options. */
    const char *name;
    const char *(*option)(const char *key);
    /* The folder of providers that come with plugfest: libdat-NAME.so, libNAME-fi.so. */
    const char *bundled_providers;

    /* The trace survives a crash: call trace() before a native call, and returned() after it.
     * Leave out polls that found nothing. Any text will do, but a call can be printed as C only in
     * the notation of docs/agent-protocol.md, for which see declare(). */
    void (*trace)(const char *format, ...) PF_PRINTF(1, 2);
    void (*returned)(const char *format, ...) PF_PRINTF(1, 2);

    /* Native detail about the step that runs, or the event that is being polled, which cases can
     * check under `facts`. Sets of flags are words with spaces between. In describe() these are
     * provenance: give at least wire, api_version, library_version and provider_version. */
    void (*fact)(const char *name, const char *format, ...) PF_PRINTF(2, 3);
    void (*fact_number)(const char *name, int64_t value);

    /* Only in discover(): one IMPL that exists here. */
    void (*found)(const char *format, ...) PF_PRINTF(1, 2);

    /* Only in describe(). The names are those of spec-refs/capabilities.yaml. */
    void (*capability)(const char *name);
    void (*limit)(const char *name, int64_t value);
    void (*convention)(const char *name, const char *value);
    /* Records the file of "library" or "provider", given the address of any of its code. */
    void (*loaded)(const char *role, const void *code);

    /* In open(), before anything else is made: the root of the API's tables of functions
     * (DAT_IA_HANDLE, struct fid_fabric *), so that a seeded fault can wrap them. Also in
     * describe(), before a probe whose outcome a liberty could change. */
    void (*opened)(void *root);

    /* The running step's native argument or setting (without "API."), or NULL. */
    const struct pf_value *(*argument)(const char *key);
    /* Lets later native steps name `object`. */
    void (*keep)(const char *name, void *object);
    /* In a native step that posts: a zeroed operation, labelled by the step's `as`. */
    struct pf_operation *(*new_operation)(void);
    /* The operation that a context stands for, or NULL if there is none. */
    struct pf_operation *(*operation_of)(const void *context);
    /* In a native step that waits: polls the queues that are not held, or pauses. False once the
     * step's time is up. It drops the facts given so far. */
    bool (*wait)(void);
    /* In the create_*() calls: what the case calls the new object, for traces and facts. */
    const char *(*new_name)(void);

    /* Since version 2. With each answer of fi_getinfo and its hints, before the adapter reads it,
     * so that a liberty can promise less than the provider would. */
    void (*answered)(const void *question, void *answer);
    /* Since version 2. Only in open(): a declared order that this party was not given. */
    void (*withheld)(const char *capability);
    /* Since version 2. Whether the bytes lie in the party's buffers. The host checks the ranges
     * that it passes in; an adapter asks before it lets a setting widen one, since whoever sends
     * the requests need not be trusted with the rest of the process. */
    bool (*owns)(const void *address, size_t length);

    /* Since version 2, for a trace in C. A variable of the trace: an array, unless `count` is 0. */
    void (*declare)(const char *type, const char *name, size_t count);
    /* Goes on with the text of returned(), once a measurement's clock has stopped. */
    void (*produced)(const char *text);
    /* The region in or beside whose buffer an address lies, or NULL. Sets the offset from its first
     * byte. */
    const char *(*locate)(const void *address, int64_t *offset);
    /* The label of the operation that a context stands for, or NULL. */
    const char *(*label_of)(const void *context);
    /* Since version 2. Zeroed memory that lasts as long as the party, and that is not taken for a
     * leak of the implementation. Any thread may ask. Without memory, the party ends. */
    void *(*allocate)(size_t size);
};

/* ---- What the adapter offers ---- */

/* A step that only this API has: `{API.name: SUBJECT, key: value}`. SUBJECT is argument "it". */
struct pf_native_step {
    const char *name;
    const char *keys; /* its other arguments, with spaces between */
    struct pf_status (*run)(void);
};

/* A completion, as the bare calls give it. */
struct pf_bare_completion {
    void *context;
    bool failed;       /* only the context is valid then; failure() has the status */
    bool remote_write; /* a peer's write with data has arrived */
    bool has_data;
    uint64_t data;
    uint64_t length; /* of a receive */
};

/*
 * The bare calls, for `plugfest bench` and for crowds: no trace, no facts, nothing worked out
 * twice. An operation is fired again once it has completed. Measurements use sends, receives and
 * writes. An adapter that declares `crowds` serves every transfer that it declares, and all but
 * prepare() are then called from other threads too: from several at once under `threads`, or under
 * `queue-threads` from one for each endpoint with its queues.
 */
struct pf_meter {
    struct pf_status (*prepare)(struct pf_operation *operation);
    /* PF_SUCCESS, PF_AGAIN or PF_OTHER. */
    enum pf_code (*fire)(struct pf_operation *operation);
    /* Makes progress, and takes a completion if there is one: PF_SUCCESS, PF_AGAIN or PF_OTHER. */
    enum pf_code (*reap)(void *queue);

    /* Since version 2. Makes progress, and takes up to `most` completions with one call; that is
     * at most PF_MAX_BATCH. A queue that cannot be read gives one that failed, with no context. */
    size_t (*gather)(void *queue, struct pf_bare_completion *completions, size_t most);
    /* Why this thread's last fire() or gathered completion failed. */
    struct pf_status (*failure)(void);
};

enum pf_word {
    PF_WORD_ALIAS, /* what people may call the API by mistake */
    PF_WORD_FACT,  /* only one whose name is no literal in a call: the rest are read from the source
                    */
    PF_WORD_STATUS, /* each `native` that a case may name */
};

typedef void pf_say(enum pf_word kind, const char *word);

struct pf_adapter {
    unsigned version; /* PF_ADAPTER_VERSION */
    const char *api;
    /* `plugfest vocabulary` reads these three, and words(). Words have spaces between. */
    const char *options;  /* IMPL options beyond the common ones, as KEY or KEY=ONE|OTHER */
    const char *settings; /* the `API.key` settings that neutral steps and objects take */
    const struct pf_native_step *const *native_steps; /* NULL ends it, an empty row each table */

    /* Loads the libraries. The agent forks afterwards: open no device and start no thread. */
    struct pf_status (*load)(const struct pf_host *host);
    struct pf_status (*discover)(void);
    struct pf_status (*describe)(void);
    /* In the agent: removes the files that a party which did not end by itself has left. */
    void (*sweep)(pid_t party);

    struct pf_status (*open)(const struct pf_party_spec *spec);
    /* The host has freed what it could before. Ends the listener and what native steps made. */
    struct pf_status (*close)(void);

    struct pf_status (*create_zone)(void **zone);
    struct pf_status (*create_queue)(void *zone, size_t depth, void **queue);
    struct pf_status (*create_pool)(void *zone, size_t depth, void **pool);
    struct pf_status (*create_endpoint)(const struct pf_endpoint_spec *spec, void **endpoint);
    struct pf_status (*create_region)(const struct pf_region_spec *spec, void **region,
                                      struct pf_remote *remote);
    struct pf_status (*create_window)(void *zone, void **window);
    struct pf_status (*destroy)(enum pf_kind kind, void *object);

    /*
     * Connected: address() starts the party's one listener, unless it runs, and ignores `endpoint`.
     * Connectionless: it names `endpoint`, and connect() makes a peer known and raises no event.
     * On IP the text is "ADDRESS:PORT", which every API reads; otherwise it is the adapter's own.
     */
    struct pf_status (*address)(void *endpoint, char text[PF_MAX_ADDRESS]);
    struct pf_status (*connect)(void *endpoint, const char *address, struct pf_bytes private_data,
                                uint64_t *peer);
    struct pf_status (*accept)(void *endpoint, void *request, struct pf_bytes private_data);
    struct pf_status (*reject)(void *request, struct pf_bytes private_data);
    struct pf_status (*disconnect)(void *endpoint, bool graceful);

    struct pf_status (*post)(struct pf_operation *operation);
    /* Makes progress and takes one event, if there is one; never blocks. With NULL for `queue`,
     * takes connection and asynchronous events. An error in reading a queue is a PF_EVENT_ASYNC. */
    bool (*poll)(void *queue, struct pf_event *event);
    /* For caches that are not coherent: before and after the host reads or writes memory. */
    void (*sync)(void);

    const struct pf_meter *meter;

    /* Since version 2. Says the words of the adapter's own tables; load() has not been called. */
    void (*words)(pf_say *say);
};

extern PF_EXPORT const struct pf_adapter plugfest_adapter;

#endif
