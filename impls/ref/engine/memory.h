/* Inside the engine: from keys and addresses to the memory that they stand for. */
#ifndef REF_MEMORY_H
#define REF_MEMORY_H

#include "impls/ref/engine/region.h"

/* A list of memory that fills up. Mapping adds what fits, and `bytes` tells how much that was. */
struct pieces {
    struct iovec *list;
    size_t count, capacity;
    size_t bytes;
};

void pieces_add(struct pieces *pieces, void *memory, size_t size);
/* Copy all of the pieces' bytes. */
void pieces_scatter(const struct pieces *pieces, const uint8_t *from);
void pieces_gather(const struct pieces *pieces, uint8_t *to);

struct access {
    const void *domain;
    const void *remote; /* the endpoint or group whose peer is acting, or null */
    unsigned right;
    uint32_t key;
    uint64_t address, length;
};

/* Judges the access, and if it is allowed adds its memory to `pieces`, unless that is null. */
enum ref_violation memory_map(struct ref_engine *engine, const struct access *access,
                              struct pieces *pieces);

/* Makes what peers wrote to the domain's persistent regions durable. */
bool memory_sync(struct ref_engine *engine, const void *domain);

#endif
