/* The open IA of this process, and the objects that need no more than it. Main thread only. */
#ifndef DAT_ADAPTER_PARTY_H
#define DAT_ADAPTER_PARTY_H

#include "impls/dat/objects.h"

struct party {
    DAT_PROVIDER_INFO entry;
    DAT_IA_ATTR ia_attributes;
    DAT_PROVIDER_ATTR provider;
    bool zero_based; /* peers address this party's regions by offset */

    /* Cases know these by their labels: ia, async-evd, cr-evd, connect-evd and listener. */
    struct object *ia, *async_evd, *cr_evd, *connect_evd, *listener;
    struct object *broken; /* the EP that the async EVD has just called broken */
};

extern struct party party;

/* Opens the IMPL's IA and reads its attributes, but makes nothing in it. */
struct pf_status open_ia(void);

struct pf_status party_open(const struct pf_party_spec *spec);
struct pf_status party_close(void);

/* dat_ia_close(). After the party's own IA has gone, nothing touches its objects. */
struct pf_status close_ia(struct object *ia, DAT_CLOSE_FLAGS flags);

/* A provider-specific or transport attribute, or "". */
const char *named_attribute(const char *name);
bool advertises(const char *name);

/* Whether the provider lets all these streams feed one EVD. */
bool streams_merge(const DAT_PROVIDER_ATTR *provider, DAT_EVD_FLAGS streams);

/* The provider's table of functions, in which some may be missing. */
const DAT_PROVIDER *provider_table(void);

/* These take their other arguments from the running step. `label` may be NULL. */
struct pf_status make_pz(const char *label, struct object **pz);
struct pf_status make_evd(const char *label, DAT_COUNT length, DAT_EVD_FLAGS streams,
                          struct object **evd);
struct pf_status make_srq(const char *label, struct object *pz, DAT_COUNT depth,
                          struct object **srq);

struct pf_status create_zone(void **zone);
struct pf_status create_queue(void *zone, size_t depth, void **queue);
struct pf_status create_pool(void *zone, size_t depth, void **pool);
struct pf_status destroy(enum pf_kind kind, void *object);

/* The most segments that this adapter asks for in one DTO. */
DAT_COUNT segment_limit(DAT_COUNT of_the_ia);

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

#endif
