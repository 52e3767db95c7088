/* The three calls that fill an address vector: fi_av(3). Names are looked up without the lock. */
#include <ctype.h>
#include <limits.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/address.h"
#include "impls/ref/ofi/rdm/vector.h"

/* One call. */
struct insertion {
    struct vector *vector;
    fi_addr_t *values;
    uint64_t flags;
    void *context;
    int tried, inserted;
};

static int check(const struct insertion *call, size_t count)
{
    LOCKED;
    const struct vector *vector = call->vector;
    bool needs_values = vector->base != 0 || call->flags & FI_AV_USER_ID;

    if (call->flags & ~(FI_MORE | FI_SYNC_ERR | FI_AV_USER_ID) ||
        call->flags & vector->flags & FI_AV_USER_ID ||
        (call->flags & FI_SYNC_ERR && vector->flags & FI_EVENT))
        return -FI_EBADFLAGS;
    if (vector->flags & FI_EVENT && !vector->eq)
        return -FI_ENOEQ;
    if (count > 0 &&
        ((needs_values && !call->values) || (call->flags & FI_SYNC_ERR && !call->context)))
        return -FI_EINVAL;
    return count > INT_MAX ? -FI_EINVAL : 0;
}

/* What could not be read or found has the family AF_UNSPEC. */
static void insert_next(struct insertion *call, const union ref_address *address)
{
    LOCKED;
    struct vector *vector = call->vector;
    int index = call->tried++;
    const fi_addr_t *user_id = call->flags & FI_AV_USER_ID ? &call->values[index] : NULL;
    fi_addr_t value = FI_ADDR_NOTAVAIL;
    int error = vector_add(vector, address, user_id, &value);

    call->inserted += !error;
    if (call->values)
        call->values[index] = value;
    if (call->flags & FI_SYNC_ERR)
        ((int *)call->context)[index] = -error;
    if (error && vector->flags & FI_EVENT)
        eq_add_insertion(vector->eq, &vector->fid.fid, call->context, index, REASON_NOT_INSERTED);
}

static int conclude(const struct insertion *call)
{
    LOCKED;
    struct vector *vector = call->vector;

    if (!(vector->flags & FI_EVENT))
        return call->inserted;
    eq_add_insertion(vector->eq, &vector->fid.fid, call->context, call->inserted, REASON_NONE);
    return 0;
}

int vector_insert(struct fid_av *fid, const void *addresses, size_t count, fi_addr_t *values,
                  uint64_t flags, void *context)
{
    struct insertion call = {(struct vector *)fid, values, flags, context, 0, 0};
    size_t size = ref_address_size(&(union ref_address){.any.sa_family = call.vector->family});
    int error = count > 0 && !addresses ? -FI_EINVAL : check(&call, count);

    if (error)
        return error;
    for (size_t i = 0; i < count; i++) {
        union ref_address address = {0};

        address_import(&address, (const uint8_t *)addresses + i * size, size);
        insert_next(&call, &address);
    }
    return conclude(&call);
}

static void add_to_host(union ref_address *address, size_t amount)
{
    bool is_v6 = address->any.sa_family == AF_INET6;
    uint8_t *bytes = is_v6 ? address->v6.sin6_addr.s6_addr : (uint8_t *)&address->v4.sin_addr;

    for (size_t i = is_v6 ? sizeof(struct in6_addr) : sizeof(struct in_addr); i-- > 0;) {
        amount += bytes[i];
        bytes[i] = amount;
        amount >>= 8;
    }
}

/* The node that is `later` places after the given one: by its address, or its name's number. */
static bool find_node(union ref_address *address, int family, const char *node, const char *service,
                      size_t later)
{
    size_t stem = strlen(node);
    char name[NI_MAXHOST];

    if (address_resolve(address, node, service, family, FI_NUMERICHOST)) {
        add_to_host(address, later);
        return true;
    }
    if (later == 0)
        return address_resolve(address, node, service, family, 0);
    while (stem > 0 && isdigit((unsigned char)node[stem - 1]))
        stem--;
    snprintf(name, sizeof(name), "%.*s%0*zu", (int)stem, node, (int)strlen(node + stem),
             (size_t)strtoul(node + stem, NULL, 10) + later);
    return node[stem] && address_resolve(address, name, service, family, 0);
}

int vector_insert_symmetric(struct fid_av *fid, const char *node, size_t nodes, const char *service,
                            size_t services, fi_addr_t *values, uint64_t flags, void *context)
{
    struct insertion call = {(struct vector *)fid, values, flags, context, 0, 0};
    size_t count;
    int error =
        !node || __builtin_mul_overflow(nodes, services, &count) ? -FI_EINVAL : check(&call, count);

    if (error)
        return error;
    for (size_t i = 0; i < nodes && services > 0; i++) {
        union ref_address address = {0};
        bool found = find_node(&address, call.vector->family, node, service, i);
        size_t first = ref_address_port(&address);

        for (size_t port = first; port < first + services; port++) {
            ref_address_set_port(&address, found && port <= UINT16_MAX ? port : 0);
            insert_next(&call, &address);
        }
    }
    return conclude(&call);
}

int vector_insert_service(struct fid_av *fid, const char *node, const char *service,
                          fi_addr_t *value, uint64_t flags, void *context)
{
    return vector_insert_symmetric(fid, node, 1, service, 1, value, flags, context);
}
