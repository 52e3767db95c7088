/* The parts of the layer that brings libfabric's calls into the normal form. */
#ifndef PLUGFEST_FAULTS_OFI_LAYER_H
#define PLUGFEST_FAULTS_OFI_LAYER_H

#include "impls/faults/core.h"
#include "impls/faults/ofi/wrap.h"

/* Each part's entries. */
extern const struct ofi_calls object_calls, region_calls, queue_calls;
extern const struct ofi_calls message_calls, rma_calls, atomic_calls;

/* The version of the API that the fabric was opened for. */
extern uint32_t api_version;

/* Gives a recorded object tables of the fault's. Called again, it wraps those that are new. */
void wrap(struct fault_object *object);
/* An object's tables as the provider made them. */
const struct ofi_calls *real(const void *fid);

/*
 * Every call to the provider that could call back through its own tables stands between
 * enter_provider() and leave_provider(), which returns its argument. Calls from within, and from
 * the provider's threads, go past the hooks.
 */
void enter_provider(void);
fault_status leave_provider(fault_status status);
bool called_by_provider(void);

/* ---- Posts ---- */

/* A post's local ranges as libfabric takes them. An fi_ioc has the layout of an iovec. */
struct vector {
    union {
        struct iovec iov[FAULT_MAX_RANGES];
        struct fi_ioc ioc[FAULT_MAX_RANGES];
    };
    void *desc[FAULT_MAX_RANGES];
    size_t count;
};

void to_vector(const struct fault_ranges *ranges, struct vector *vector);
/* These take an array of iovec or fi_ioc, and one of fi_rma_iov or fi_rma_ioc. */
void from_vector(struct fault_ranges *ranges, const void *iov, void **desc, size_t count);
void from_remote_vector(struct fault_ranges *ranges, const void *iov, size_t count);
void from_buffer(struct fault_ranges *ranges, const void *buffer, size_t length, void *desc);

/* A vector of one range. */
#define ONE(buffer, length) (&(struct iovec){(void *)(buffer), (length)})

/* Completes a post from its endpoint and its flags, which only PF_FORM_MESSAGE has, and runs it. */
ssize_t submit(struct fid_ep *ep, struct fault_post *post);

/* Each makes the call of `form`, which can say all that the post holds. */
ssize_t issue_message(const struct fault_post *post, enum pf_form form, uint64_t flags);
ssize_t issue_rma(const struct fault_post *post, enum pf_form form, uint64_t flags);
ssize_t issue_atomic(const struct fault_post *post, enum pf_form form, uint64_t flags);

void adopt_thread_ofi(void);
void seed_ofi(const struct fault_hooks *chosen, void *root);
void answered_ofi(const struct fault_hooks *chosen, const void *hints, void *answers);

#endif
