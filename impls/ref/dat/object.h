/*
 * What all DAT objects share: a handle, an owner, and the provider's one lock.
 *
 * Every entry point, and every progress thread's turn, holds that lock from start to end, and all
 * other functions of the face expect it to be held. Each IA has an engine of its own.
 */
#ifndef REF_DAT_OBJECT_H
#define REF_DAT_OBJECT_H

#include <netinet/in.h> /* dat_ib_extensions.h needs it */
#include <stdbool.h>
#include <sys/queue.h>

#include <dat2/udat.h>

#include <dat2/dat_ib_extensions.h>
#include <dat2/dat_registry.h>

struct ia;

/* The first member of every object. */
struct object {
    DAT_HANDLE handle;
    struct ia *ia;
    LIST_ENTRY(object) link; /* among the IA's objects of this type */
    DAT_CONTEXT context;
    unsigned users; /* objects that refer to it, and keep the consumer from freeing it */
};

/* Returns a zeroed object of `size` bytes, or null. An IA is its own owner: `ia` is null. */
void *object_create(const DAT_PROVIDER *provider, struct ia *ia, DAT_HANDLE_TYPE type, size_t size);
/* Frees it. Its handle is refused from now on. */
void object_destroy(struct object *object);

/* The live object of this type behind a handle, or null. */
void *object_find(DAT_HANDLE handle, DAT_HANDLE_TYPE type);
/* The same, if it belongs to `ia`. */
void *object_find_in(const struct ia *ia, DAT_HANDLE handle, DAT_HANDLE_TYPE type);

/* These three take any object, or null. */
DAT_HANDLE handle_of(const void *object);
void object_use(void *object);
void object_release(void *object);

static inline DAT_RETURN failure(DAT_RETURN_TYPE type, DAT_RETURN_SUBTYPE subtype)
{
    return DAT_CLASS_ERROR | type | subtype;
}

static inline DAT_RETURN invalid_handle(DAT_RETURN_SUBTYPE which)
{
    return failure(DAT_INVALID_HANDLE, which);
}

/* Arguments count from 1. */
static inline DAT_RETURN invalid_argument(int position)
{
    return failure(DAT_INVALID_PARAMETER, DAT_INVALID_ARG1 + position - 1);
}

static inline DAT_RETURN out_of_memory(void)
{
    return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_MEMORY);
}

/* Judges the second and third argument of a query. */
static inline DAT_RETURN check_query(DAT_UINT64 mask, DAT_UINT64 known_fields, const void *result)
{
    if (mask & ~known_fields)
        return invalid_argument(2);
    return result ? DAT_SUCCESS : invalid_argument(3);
}

/* Holds the lock until the end of the enclosing block. */
#define LOCKED __attribute__((cleanup(provider_unlock), unused)) const int locked = provider_lock()
int provider_lock(void);
void provider_unlock(const int *unused);

/* Calls a CNO's proxy agent when the lock is next released, so that the agent may call DAT. */
void call_agent_later(DAT_OS_WAIT_PROXY_AGENT agent, DAT_EVD_HANDLE evd);

/* The consumer's threads that are blocked on an object. */
LIST_HEAD(waiters, waiter);

/*
 * Releases the lock until the thread is woken, and returns the waker's verdict, or
 * DAT_TIMEOUT_EXPIRED. The object may be gone by then: look its handle up again.
 */
DAT_RETURN waiters_block(struct waiters *waiters, DAT_TIMEOUT timeout);
void waiters_wake(struct waiters *waiters, DAT_RETURN verdict);

#endif
