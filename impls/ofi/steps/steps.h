/*
 * The native steps, `ofi.NAME` in a case, and what they share. A step reports what its calls
 * returned and wrote, as a status and facts. docs/ofi.md lists them.
 */
#ifndef PLUGFEST_OFI_STEPS_H
#define PLUGFEST_OFI_STEPS_H

#include "impls/ofi/party.h"

extern const struct pf_native_step ofi_atomic_steps[];
extern const struct pf_native_step ofi_collective_steps[];
extern const struct pf_native_step ofi_counter_steps[];
extern const struct pf_native_step ofi_descriptor_steps[];
extern const struct pf_native_step ofi_domain_steps[];
extern const struct pf_native_step ofi_endpoint_steps[];
extern const struct pf_native_step ofi_event_steps[];
extern const struct pf_native_step ofi_hint_steps[];
extern const struct pf_native_step ofi_insertion_steps[];
extern const struct pf_native_step ofi_listener_steps[];
extern const struct pf_native_step ofi_multi_receive_steps[];
extern const struct pf_native_step ofi_multitude_steps[];
extern const struct pf_native_step ofi_peer_steps[];
extern const struct pf_native_step ofi_question_steps[];
extern const struct pf_native_step ofi_queue_steps[];
extern const struct pf_native_step ofi_resolution_steps[];
extern const struct pf_native_step ofi_vector_steps[];

/* The object that the argument names, or NULL if it is absent or of another kind. */
void *ofi_argument_object(const char *key, enum pf_kind kind);
/* The same for an endpoint that has been made. Without the argument, it is the party's first. */
struct ofi_endpoint *ofi_argument_endpoint(const char *key);
/* The subject is an endpoint, with `of` naming one of its counters, or a region. Else NULL. */
struct ofi_counter *ofi_argument_counter(void);
/* The error for an argument that is not what the step needs. */
struct pf_status ofi_bad_argument(const char *key, const char *wanted);

/* answers.c. Unlike ofi_ask(), this keeps every answer. The node is the source, or NULL. */
struct fi_info *ofi_get_answers(const struct fi_info *hints, const char *node);
void ofi_free_answers(struct fi_info *answers);
/* A utility provider may answer for the one under test, and is not to be held against it. */
bool ofi_is_own_answer(const struct fi_info *info);
/* The first such answer that has the party's type of endpoint, or NULL. */
struct fi_info *ofi_own_answer(struct fi_info *answers);
/* Opens and closes its fabric, domain and endpoint. Returns the call that failed, or "nothing". */
const char *ofi_try_answer(struct fi_info *info);

/* An output buffer of `size` bytes, with guard bytes behind it. NULL for a size that is too large,
 * for which ofi_bad_size() is the error. */
void *ofi_guarded_buffer(size_t size);
struct pf_status ofi_bad_size(const char *key);
/* How far past `size` bytes the buffer was written; and the same as the fact `overrun`. */
size_t ofi_overrun(const void *buffer, size_t size);
void ofi_report_overrun(const void *buffer, size_t size);

/* Milliseconds on the monotonic clock. */
int64_t ofi_now(void);
/* Gives the facts `elapsed_ms` and `timed_out`: whether that is all of the step's `timeout`. */
void ofi_report_elapsed(int64_t start);

/* Each calls, and makes progress and tries again while the provider says -FI_EAGAIN. */
struct pf_status ofi_post_patiently(struct pf_operation *operation);
struct pf_status ofi_cancel_patiently(struct pf_operation *operation);

/* Calls `nudge` every few milliseconds, on another thread, for as long as `block` runs. */
struct pf_status ofi_interrupt(ssize_t (*block)(void *), void (*nudge)(void *), void *subject);

#endif
