/*
 * What a provider offers: the questions put to fi_getinfo. A provider may change its data path
 * with what it is asked for, so a party asks only for the baseline and for what its case uses.
 */
#ifndef PLUGFEST_OFI_OFFER_H
#define PLUGFEST_OFI_OFFER_H

#include "impls/ofi/library.h"

/* What to ask for, beyond messages. */
struct ofi_wish {
    uint32_t version; /* of the API; 0 for the library's */
    uint64_t caps;
    uint64_t without; /* the modifiers of a direction that the party does not use */
    const char *node; /* another address of the loopback interface */
    uint64_t mode;    /* one that the provider could do without, but must take up */
    uint64_t order;
    uint64_t transmit_flags; /* FI_COMPLETION is asked for receives too */
    bool strict_transmits;
    bool strict_receives;
    bool managed; /* FI_RM_ENABLED */
    bool shared_receives;
    bool shared_transmits;
    enum fi_threading threading;
    enum fi_progress data_progress, control_progress;
};

/* One way to reach a provider, and what to ask of it. It holds no pointer into libfabric. */
struct ofi_query {
    char provider[128];
    bool layered;     /* a utility provider above it, named CORE;UTILITY, will do too */
    char fabric[128]; /* empty for any */
    const char *domain;
    const char *node; /* the source address, or NULL to let the provider choose */
    enum fi_ep_type type;
    bool tagged_only; /* FI_TAGGED in place of FI_MSG */
    uint64_t mode;
    int mr_mode;
    struct ofi_wish wish;
};

/* A capability of spec-refs/capabilities.yaml that fi_getinfo can promise. */
struct ofi_feature {
    const char *capability;
    struct ofi_wish wish;
    bool baseline; /* every party asks for it */
};

/* Ends with an empty row. A capability's second row is tried if its first is refused. */
extern const struct ofi_feature ofi_features[];

/* The version of the API that the query asks for. */
uint32_t ofi_version(const struct ofi_query *query);

/* The hints that stand for the query, which the caller frees, or NULL. */
struct fi_info *ofi_make_hints(const struct ofi_query *query);

/* Every answer that fits, which the caller frees, or NULL. */
struct fi_info *ofi_ask(const struct ofi_query *query);
/* The same, for the question that counts: those that only lead up to it are not recorded. */
struct fi_info *ofi_ask_aloud(const struct ofi_query *query);

/*
 * Completes a query of which provider, domain, node and type are set: it finds the source address,
 * the modes, the kind of messages and, unless that is set too, the fabric.
 */
bool ofi_locate(struct ofi_query *query);

/* The query for the IMPL under test, with the baseline. It is worked out once in a process. */
struct pf_status ofi_baseline(struct ofi_query *query);

/* Adds `wish` to the query, if the provider grants it together with the rest. */
bool ofi_grant(struct ofi_query *query, const struct ofi_wish *wish);

/* Changes the query's mr_mode to get that addressing, if the provider has it. */
bool ofi_choose_addressing(struct ofi_query *query, enum pf_addressing addressing);

/* Data keeps that order only in transfers that are smaller than this: fi_endpoint(3). */
size_t ofi_ordered_size(const struct fi_info *info, uint64_t order);

/* Whether the answer promises the order that the capability stands for, asked for or not. */
bool ofi_keeps_order(const struct fi_info *info, const char *capability);

/* Of several answers, the fabric that is taken if IMPL names none. */
const char *ofi_usual_fabric(const struct fi_info *answers);

/* The tag bits for cases: those that the provider does not ignore, less ofi_plain_tag(). */
uint64_t ofi_tag_mask(const struct fi_info *info);

/* Without FI_MSG, untagged messages travel with the highest tag bit. Elsewhere this is 0. */
uint64_t ofi_plain_tag(const struct fi_info *info);
bool ofi_is_tagged_only(const struct fi_info *info);

bool ofi_is_ip(const struct fi_info *info);
bool ofi_is_hardware(const struct fi_info *info);
bool ofi_is_shared_memory(const struct fi_info *info);
bool ofi_uses_virtual_addresses(const struct fi_info *info);
bool ofi_uses_local_keys(const struct fi_info *info);
bool ofi_needs_regions(const struct fi_info *info);

/* The mode bits of the whole and of its parts. */
uint64_t ofi_mode(const struct fi_info *info);

#endif
