#include "impls/ref/ofi/rdm/vector.h"

#include <arpa/inet.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/rdm/link.h"

/* A map's values are no indexes, so that a program which takes them for that is refused. */
#define MAP_BASE (0xA5ULL << 32)

enum { MAX_CONTEXT_BITS = 16 };

struct peer {
    union ref_address address; /* first, since it is the key */
    fi_addr_t value, identity;
    size_t insertions; /* a duplicate gets the same value, and needs a removal of its own */
};

static struct peer *peer_at(const struct vector *vector, fi_addr_t value)
{
    fi_addr_t place = (value & UINT64_MAX >> vector->context_bits) - vector->base;

    return place < vector->place_count ? vector->places[place] : NULL;
}

unsigned vector_context(const struct vector *vector, fi_addr_t value)
{
    return vector->context_bits > 0 ? value >> (64 - vector->context_bits) : 0;
}

static struct peer *peer_with(const struct vector *vector, const union ref_address *address)
{
    struct peer **found = tfind(address, &vector->peers, address_compare);

    return found ? *found : NULL;
}

const union ref_address *vector_address(const struct vector *vector, fi_addr_t value)
{
    const struct peer *peer = peer_at(vector, value);

    return peer ? &peer->address : NULL;
}

bool vector_identify(const struct vector *vector, const union ref_address *address,
                     fi_addr_t *identity)
{
    const struct peer *peer = peer_with(vector, address);

    if (peer)
        *identity = peer->identity;
    return peer;
}

static bool find_free_place(struct vector *vector)
{
    size_t count = vector->place_count;

    while (vector->first_free < count && vector->places[vector->first_free])
        vector->first_free++;
    if (vector->first_free < count)
        return true;

    struct peer **places = reallocarray(vector->places, 2 * count + 1, sizeof(struct peer *));

    if (!places)
        return false;
    memset(places + count, 0, (count + 1) * sizeof(struct peer *));
    vector->places = places;
    vector->place_count = 2 * count + 1;
    return true;
}

static struct peer *add_peer(struct vector *vector, const union ref_address *address)
{
    struct peer *peer = find_free_place(vector) ? malloc(sizeof(*peer)) : NULL;
    fi_addr_t value = vector->base + vector->first_free;

    if (!peer)
        return NULL;
    *peer = (struct peer){.address = *address,
                          .value = value,
                          .identity = vector->flags & FI_AV_USER_ID ? FI_ADDR_NOTAVAIL : value};
    if (!tsearch(peer, &vector->peers, address_compare)) {
        free(peer);
        return NULL;
    }
    vector->places[vector->first_free] = peer;
    return peer;
}

int vector_add(struct vector *vector, const union ref_address *address, const fi_addr_t *user_id,
               fi_addr_t *value)
{
    if (address->any.sa_family != vector->family || ref_address_port(address) == 0)
        return -FI_EADDRNOTAVAIL;

    struct peer *peer = peer_with(vector, address);

    if (!peer)
        peer = add_peer(vector, address);
    if (!peer)
        return -FI_ENOMEM;
    peer->insertions++;
    if (user_id)
        peer->identity = *user_id;
    *value = peer->value;
    return 0;
}

static void remove_peer(struct vector *vector, struct peer *peer)
{
    size_t place = peer->value - vector->base;
    struct port *port;

    if (--peer->insertions > 0)
        return;
    LIST_FOREACH (port, &vector->ports, in_vector)
        outbound_retire(port, &peer->address);
    tdelete(peer, &vector->peers, address_compare);
    vector->places[place] = NULL;
    vector->first_free = MIN(vector->first_free, place);
    free(peer);
}

static int remove_values(struct fid_av *fid, fi_addr_t *values, size_t count, uint64_t flags)
{
    LOCKED;
    struct vector *vector = (struct vector *)fid;
    int error = 0;

    if (flags)
        return -FI_EBADFLAGS;
    for (size_t i = 0; i < count; i++) {
        struct peer *peer = values ? peer_at(vector, values[i]) : NULL;

        if (peer)
            remove_peer(vector, peer);
        else
            error = -FI_EINVAL;
    }
    return error;
}

/* Here a buffer that is too small is no error. */
static int look_up(struct fid_av *fid, fi_addr_t value, void *buffer, size_t *size)
{
    LOCKED;
    const union ref_address *address = vector_address((struct vector *)fid, value);

    if (!address)
        return -FI_EINVAL;
    address_export(address, buffer, size);
    return 0;
}

/* In the form of FI_ADDR_STR, which fi_av_insertsvc takes back. */
static const char *print(struct fid_av *fid, const void *bytes, char *buffer, size_t *size)
{
    bool is_v6 = ((struct vector *)fid)->family == AF_INET6;
    union ref_address address = {0};
    char host[INET6_ADDRSTRLEN];

    memcpy(&address, bytes, is_v6 ? sizeof(address.v6) : sizeof(address.v4));
    inet_ntop(is_v6 ? AF_INET6 : AF_INET,
              is_v6 ? (void *)&address.v6.sin6_addr : &address.v4.sin_addr, host, sizeof(host));
    *size = 1 + snprintf(buffer, buffer ? *size : 0,
                         is_v6 ? "fi_sockaddr_in6://[%s]:%u" : "fi_sockaddr_in://%s:%u", host,
                         ref_address_port(&address));
    return buffer;
}

static int set_user_id(struct fid_av *fid, fi_addr_t value, fi_addr_t user_id, uint64_t flags)
{
    LOCKED;
    const struct vector *vector = (struct vector *)fid;
    struct peer *peer = peer_at(vector, value);

    if (flags)
        return -FI_EBADFLAGS;
    if (!peer || !(vector->flags & FI_AV_USER_ID))
        return -FI_EINVAL;
    peer->identity = user_id;
    return 0;
}

static int bind_vector(struct fid *fid, struct fid *other, uint64_t flags)
{
    LOCKED;
    struct vector *vector = (struct vector *)fid;

    return flags ? -FI_EBADFLAGS : eq_bind(&vector->eq, other, vector->domain->fabric);
}

static int close_vector(struct fid *fid)
{
    LOCKED;
    struct vector *vector = (struct vector *)fid;

    if (!LIST_EMPTY(&vector->ports))
        return -FI_EBUSY;
    if (vector->eq)
        vector->eq->users--;
    tdestroy(vector->peers, free);
    free(vector->places);
    vector->domain->users--;
    free(vector);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_vector, bind_vector, UNSUPPORTED);

/* The table is that of libfabric 1.20, whichever headers this is compiled with. */
static void fill_table(struct vector *vector)
{
    for (int i = 1; i < SET_USER_ID_SLOT; i++)
        vector->slots[i] = UNSUPPORTED;
    vector->slots[SET_USER_ID_SLOT] = set_user_id;
    vector->ops.size = sizeof(vector->slots);
    vector->ops.insert = vector_insert;
    vector->ops.insertsvc = vector_insert_service;
    vector->ops.insertsym = vector_insert_symmetric;
    vector->ops.remove = remove_values;
    vector->ops.lookup = look_up;
    vector->ops.straddr = print;
}

int vector_open(struct fid_domain *fid, struct fi_av_attr *attr, struct fid_av **opened,
                void *context)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;

    if (!attr || attr->type > FI_AV_TABLE || attr->rx_ctx_bits < 0 ||
        attr->rx_ctx_bits > MAX_CONTEXT_BITS)
        return -FI_EINVAL;
    /* Sharing one between processes would be FI_SHARED_AV. */
    if (attr->name)
        return -FI_ENOSYS;
    if (attr->flags & ~(FI_EVENT | FI_SYMMETRIC | FI_AV_USER_ID))
        return -FI_EBADFLAGS;

    struct vector *vector = calloc(1, sizeof(*vector));

    if (!vector)
        return -FI_ENOMEM;
    if (attr->type == FI_AV_UNSPEC)
        attr->type = FI_AV_TABLE;
    fill_table(vector);
    vector->fid = (struct fid_av){{FI_CLASS_AV, context, &fid_ops}, &vector->ops};
    vector->domain = domain;
    vector->family = domain->family;
    vector->flags = attr->flags;
    vector->context_bits = attr->rx_ctx_bits;
    vector->base = attr->type == FI_AV_TABLE ? 0 : MAP_BASE;
    domain->users++;
    *opened = &vector->fid;
    return 0;
}
