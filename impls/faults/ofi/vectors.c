/* Faults in address vectors. */
#include "impls/faults/ofi/wrap.h"

#include <stdio.h>
#include <stdlib.h>

static int return_one(struct fid_av *av, const void *addresses, size_t count, fi_addr_t *results,
                      uint64_t flags, void *context)
{
    int inserted = next(av)->av.insert(av, addresses, count, results, flags, context);

    return inserted < 0 ? inserted : 1;
}

static int keep_type(struct fid_domain *domain, struct fi_av_attr *attributes, struct fid_av **av,
                     void *context)
{
    struct fi_av_attr copy = *attributes;

    return next(domain)->domain.av_open(domain, &copy, av, context);
}

static int keep_lookup_size(struct fid_av *av, fi_addr_t address, void *buffer, size_t *size)
{
    size_t given = *size;
    int status = next(av)->av.lookup(av, address, buffer, size);

    *size = *size < given ? *size : given;
    return status;
}

static const char *keep_text_size(struct fid_av *av, const void *address, char *buffer,
                                  size_t *size)
{
    size_t copy = *size;

    return next(av)->av.straddr(av, address, buffer, &copy);
}

static int miss_service(struct fid_av *av, const char *node, const char *service, fi_addr_t *result,
                        uint64_t flags, void *context)
{
    char other[24];

    snprintf(other, sizeof(other), "%ld", service ? strtol(service, NULL, 10) ^ 1 : 0);
    return next(av)->av.insertsvc(av, node, other, result, flags, context);
}

static bool removed;

static int keep_address(struct fid_av *av, fi_addr_t *addresses, size_t count, uint64_t flags)
{
    (void)av, (void)addresses, (void)count, (void)flags;
    removed = true;
    return 0;
}

static int refuse_after_removal(struct fid_av *av, const void *addresses, size_t count,
                                fi_addr_t *results, uint64_t flags, void *context)
{
    return removed ? -FI_EALREADY
                   : next(av)->av.insert(av, addresses, count, results, flags, context);
}

static int never_shrink_size(struct fid_av *av, fi_addr_t address, void *buffer, size_t *size)
{
    size_t given = *size;
    int status = next(av)->av.lookup(av, address, buffer, size);

    *size = *size > given ? *size : given;
    return status;
}

static int remove_first(struct fid_av *av, fi_addr_t *addresses, size_t count, uint64_t flags)
{
    return next(av)->av.remove(av, addresses, count > 0, flags);
}

static int reuse_removed_peer(struct fid_av *av, const void *addresses, size_t count,
                              fi_addr_t *results, uint64_t flags, void *context)
{
    if (!removed || count != 1 || !results)
        return next(av)->av.insert(av, addresses, count, results, flags, context);
    *results = 0;
    return 1;
}

static int ignore_user_id(struct fid_av *av, const void *addresses, size_t count,
                          fi_addr_t *results, uint64_t flags, void *context)
{
    return next(av)->av.insert(av, addresses, count, results, flags & ~FI_AV_USER_ID, context);
}

const struct pf_fault vector_faults[] = {
    {"insert-returns-one", "fi_av_insert returns 1, however many addresses it took.",
     HOOKS(OFI_CALLS(.av.insert = return_one))},
    {"vector-type-not-returned", "fi_av_open leaves FI_AV_UNSPEC in the attributes.",
     HOOKS(OFI_CALLS(.domain.av_open = keep_type))},
    {"lookup-size-not-updated", "fi_av_lookup does not give the size that it would have needed.",
     HOOKS(OFI_CALLS(.av.lookup = keep_lookup_size))},
    {"straddr-size-not-updated", "fi_av_straddr does not give the size that it needs.",
     HOOKS(OFI_CALLS(.av.straddr = keep_text_size))},
    {"service-off-by-one", "fi_av_insertsvc inserts the neighbouring port.",
     HOOKS(OFI_CALLS(.av.insertsvc = miss_service))},
    {"remove-does-nothing", "fi_av_remove succeeds, and keeps the address.",
     HOOKS(OFI_CALLS(.av.remove = keep_address))},
    {"reinsertion-refused", "An address that was removed cannot be inserted again.",
     HOOKS(OFI_CALLS(.av.remove = keep_address, .av.insert = refuse_after_removal))},
    {"lookup-size-never-shrinks", "fi_av_lookup leaves the size of a buffer that is too large.",
     HOOKS(OFI_CALLS(.av.lookup = never_shrink_size))},
    {"remove-takes-first-only", "fi_av_remove removes only the first address of its list.",
     HOOKS(OFI_CALLS(.av.remove = remove_first))},
    {"removed-peer-keeps-its-place", "The first index still leads to the peer that was removed.",
     HOOKS(OFI_CALLS(.av.remove = keep_address, .av.insert = reuse_removed_peer))},
    {"user-id-ignored", "An insertion takes no notice of FI_AV_USER_ID.",
     HOOKS(OFI_CALLS(.av.insert = ignore_user_id))},
    {0},
};
