/* DTOs and RMR binds. An operation's cookie is its address. Main thread only. */
#ifndef DAT_ADAPTER_POST_H
#define DAT_ADAPTER_POST_H

#include "impls/dat/objects.h"

/* A call's arguments. They live as long as the operation, since a provider may keep the lists. */
struct dto {
    DAT_EP_HANDLE endpoint;
    DAT_DTO_COOKIE cookie;
    DAT_COMPLETION_FLAGS flags;
    DAT_RMR_TRIPLET remote;
    DAT_COUNT count;
    DAT_LMR_TRIPLET *local; /* NULL without segments */
    DAT_LMR_TRIPLET triplets[];
};

/* It becomes the operation's adapter_data. */
struct dto *prepare_dto(struct pf_operation *operation);
DAT_DTO_COOKIE cookie_for(struct pf_operation *operation);

/* All that a post does before its call. */
struct pf_status prepare_operation(struct pf_operation *operation);
/* The call itself, for all but a bind. Any thread may make a bare one. */
DAT_RETURN post_dto(const struct pf_operation *operation, enum native_manner manner);
struct pf_status post_operation(struct pf_operation *operation);

extern const struct pf_meter dat_meter;

#endif
