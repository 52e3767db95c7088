/*
 * Raw keys. Without FI_MR_RAW a raw key is the STag, big-endian. With it, the STag is inverted and
 * a mark follows, so that the key neither fits 64 bits nor works without being mapped.
 */
#include <stdlib.h>
#include <string.h>

#include "impls/ref/ofi/region.h"
#include "impls/ref/wire/bytes.h"

static const uint8_t mark[RAW_KEY_SIZE - KEY_SIZE] = {'r', 'e', 'f', '-', 'r', 'a', 'w', '1'};

struct mapped_key {
    LIST_ENTRY(mapped_key) link;
    uint32_t key;
};

int key_export(const struct domain *domain, uint32_t key, const struct fi_mr_raw_attr *attr)
{
    bool raw = domain->mr_mode & FI_MR_RAW;
    size_t room = *attr->key_size;
    uint8_t *at = attr->raw_key;

    if (attr->flags)
        return -FI_EBADFLAGS;
    *attr->key_size = raw ? RAW_KEY_SIZE : KEY_SIZE;
    if (room < *attr->key_size)
        return -FI_ETOOSMALL;
    put_field(&at, KEY_SIZE, raw ? ~key : key);
    if (raw)
        memcpy(at, mark, sizeof(mark));
    return 0;
}

int key_map(struct domain *domain, const struct fi_mr_map_raw *map)
{
    const uint8_t *at = map->raw_key;
    bool raw = map->key_size == RAW_KEY_SIZE && memcmp(at + KEY_SIZE, mark, sizeof(mark)) == 0;

    if (map->flags)
        return -FI_EBADFLAGS;
    if (!raw && map->key_size != KEY_SIZE)
        return -FI_EINVAL;

    struct mapped_key *mapped = malloc(sizeof(*mapped));

    if (!mapped)
        return -FI_ENOMEM;
    mapped->key = get_field(&at, KEY_SIZE) ^ (raw ? UINT32_MAX : 0);
    LIST_INSERT_HEAD(&domain->mapped_keys, mapped, link);
    domain->users++;
    *map->key = mapped->key;
    return 0;
}

int key_unmap(struct domain *domain, uint64_t key)
{
    struct mapped_key *mapped = LIST_FIRST(&domain->mapped_keys);

    while (mapped && mapped->key != key)
        mapped = LIST_NEXT(mapped, link);
    if (!mapped)
        return -FI_EINVAL;
    LIST_REMOVE(mapped, link);
    free(mapped);
    domain->users--;
    return 0;
}
