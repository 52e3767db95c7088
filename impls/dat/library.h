/*
 * libdat2, loaded at run time, and the host through which every call of it is reported.
 * Both are set once, by library_load(), and are constant afterwards.
 */
#ifndef DAT_ADAPTER_LIBRARY_H
#define DAT_ADAPTER_LIBRARY_H

#include <netinet/in.h>

#include <dat2/udat.h>

/* These two rely on those above. */
#include <dat2/dat_ib_extensions.h>
#include <dat2/dat_registry.h>

#include "impls/native/call.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* clang-format off */
#define LIBDAT_CALLS(CALL)                                                                         \
    CALL(cno_create) CALL(cno_free) CALL(cno_modify_agent) CALL(cno_query) CALL(cno_wait)          \
    CALL(cr_accept) CALL(cr_handoff) CALL(cr_query) CALL(cr_reject)                                \
    CALL(ep_connect) CALL(ep_create) CALL(ep_create_with_srq) CALL(ep_disconnect)                  \
    CALL(ep_dup_connect) CALL(ep_free) CALL(ep_get_status) CALL(ep_modify)                         \
    CALL(ep_post_rdma_read) CALL(ep_post_rdma_write) CALL(ep_post_recv) CALL(ep_post_send)         \
    CALL(ep_query) CALL(ep_recv_query) CALL(ep_reset) CALL(ep_set_watermark)                       \
    CALL(evd_clear_unwaitable) CALL(evd_create) CALL(evd_dequeue) CALL(evd_disable)                \
    CALL(evd_enable) CALL(evd_free) CALL(evd_modify_cno) CALL(evd_post_se) CALL(evd_query)         \
    CALL(evd_resize) CALL(evd_set_unwaitable) CALL(evd_wait)                                       \
    CALL(extension_op) CALL(get_consumer_context) CALL(get_handle_type)                            \
    CALL(set_consumer_context) CALL(strerror)                                                      \
    CALL(ia_close) CALL(ia_openv) CALL(ia_query)                                                   \
    CALL(lmr_create) CALL(lmr_free) CALL(lmr_query)                                                \
    CALL(lmr_sync_rdma_read) CALL(lmr_sync_rdma_write)                                             \
    CALL(psp_create) CALL(psp_create_any) CALL(psp_free) CALL(psp_query)                           \
    CALL(pz_create) CALL(pz_free) CALL(pz_query)                                                   \
    CALL(registry_add_provider) CALL(registry_list_providers) CALL(registry_remove_provider)       \
    CALL(rmr_bind) CALL(rmr_create) CALL(rmr_free) CALL(rmr_query)                                 \
    CALL(rsp_create) CALL(rsp_free) CALL(rsp_query)                                                \
    CALL(srq_create) CALL(srq_free) CALL(srq_post_recv) CALL(srq_query) CALL(srq_resize)           \
    CALL(srq_set_lw)
/* clang-format on */

/* The library's functions, without their prefix. */
struct libdat {
#define MEMBER(name) __typeof__(dat_##name) *(name);
    LIBDAT_CALLS(MEMBER)
#undef MEMBER
    /* Not in every library: the provider's own handle behind the one that a consumer gets. */
    DAT_RETURN (*provider_ia_handle)(DAT_IA_HANDLE handle, DAT_IA_HANDLE *inner);
};

extern struct libdat libdat;
extern const struct pf_host *host;

/* Call the library and record that; functions.c describes each. */
#define DAT(name, ...) DAT_AS(NATIVE_TRACED, name, __VA_ARGS__)
#define DAT_AS(manner, name, ...) CALL_AS(manner, dat_##name, libdat.name, __VA_ARGS__)
#define DAT_EXTENSION(manner, variant, ...)                                                        \
    CALL_AS(manner, variant, libdat.extension_op, __VA_ARGS__)

/* The file that `lib=` names, or the system's. */
const char *library_file(void);

/* Loads that file into `libdat`. It reads its registry at once, so set DAT_OVERRIDE before. */
struct pf_status library_load(void);

/* Looks up every call in a library that dlopen() returned. */
struct pf_status library_resolve(void *library, struct libdat *calls);

#endif
