/*
 * The reference's OFI face: what all of its files share. Each object starts with libfabric's
 * structure for it, so a fid leads to its object by a cast, and the application owns it until
 * fi_close. Functions that can fail return 0 or a negative fabric errno.
 *
 * Threads. There is one lock. Any thread may call any entry point, which holds the lock from start
 * to end except while it sleeps; all other functions expect it to be held. Giving it up runs the
 * engines' tasks.
 */
#ifndef REF_OFI_PROVIDER_H
#define REF_OFI_PROVIDER_H

#include <rdma/fabric.h>
#include <rdma/fi_errno.h>
#include <stdbool.h>
#include <sys/queue.h>

#include "impls/ref/engine/connection.h"

/* Of the provider, its fabric and its domain. */
#define PROVIDER_NAME "ref"
/* Of the fabric that the habit DIRECT_FABRIC adds. */
#define DIRECT_NAME "ref-direct"

enum {
    MAX_SEGMENTS = 16,
    MAX_REGION_SEGMENTS = 256,
    MAX_INJECT = 256,
    DEFAULT_DEPTH = 1024,
    MAX_DEPTH = 1 << 20,
    MAX_CONTEXTS = 64, /* of each direction, in a scalable endpoint */
    PREFIX_SIZE = 24,
    KEY_SIZE = 4,
    RAW_KEY_SIZE = 12,
    MAX_DIRECT_SEND = 8192,
    MAX_SHORT_COUNT = INT32_MAX,
};

/* The values of FI_MR_BASIC and others that the headers of libfabric 2 warn of. */
#define OLD_MR_BASIC (1 << 0)
#define OLD_MR_SCALABLE (1 << 1)
#define OLD_LOCAL_MR (1ULL << 55)
#define OLD_REG_MR (1ULL << 59)
#define OLD_ORDER_STRICT 0x1FFULL

#define ACKNOWLEDGED_LEVELS                                                                        \
    (FI_TRANSMIT_COMPLETE | FI_DELIVERY_COMPLETE | FI_MATCH_COMPLETE | FI_COMMIT_COMPLETE)
/* What an endpoint can have as its default flags. */
#define TRANSMIT_DEFAULTS (FI_COMPLETION | FI_INJECT | FI_INJECT_COMPLETE | ACKNOWLEDGED_LEVELS)
#define RECEIVE_DEFAULTS                                                                           \
    (FI_COMPLETION | FI_TRANSMIT_COMPLETE | FI_DELIVERY_COMPLETE | FI_MULTI_RECV)

/* Holds the lock until the end of the enclosing block. */
#define LOCKED __attribute__((cleanup(provider_unlock), unused)) const int locked = provider_lock()
int provider_lock(void);
void provider_unlock(const int *unused);

/*
 * libfabric calls through its tables without looking, so every entry needs a function. This one
 * serves for all that the provider lacks: it reads no argument, and returns -FI_ENOSYS.
 */
ssize_t unsupported(void);
#define UNSUPPORTED ((void *)unsupported)

/* A table of any interface that the provider lacks altogether. */
void *unsupported_interface(void);

/* The calls that every object has. */
#define FID_OPS(close_call, bind_call, control_call)                                               \
    {                                                                                              \
        .size = offsetof(struct fi_ops, tostr), .close = (close_call), .bind = (bind_call),        \
        .control = (control_call), .ops_open = UNSUPPORTED                                         \
    }

/* What providers of real cards do, as docs/reference-ofi.md has it. */
enum habit {
    DIRECT_FABRIC = 1 << 0,
    TAKES_PREFIX = 1 << 1,
    REGIONS_FIRST = 1 << 2,
    NO_WRITEDATA = 1 << 3,
    READ_GRANTS_WRITE = 1 << 4,
    SHORT_COUNTERS = 1 << 5,
    TAGGED_ONLY = 1 << 6,
};

/* The FI_REF_* variables. */
struct settings {
    uint64_t mode; /* the bits that are demanded */
    int mr_mode;
    unsigned habits;
    bool direct; /* for the fabric DIRECT_NAME, which has no orders and only short sends */
    bool crc, auto_progress;
    unsigned mpa_revision;
    size_t buffered;           /* bytes of unexpected messages that an rdm endpoint keeps */
    union ref_address address; /* of the family AF_UNSPEC if not set */
};

/* Says on stderr what is wrong with a variable. */
int settings_read(struct settings *settings);

#endif
