/* Service points, and the making and ending of connections. Main thread only. */
#ifndef DAT_ADAPTER_CONNECTION_H
#define DAT_ADAPTER_CONNECTION_H

#include "impls/dat/objects.h"

struct service_point_spec {
    const char *label;
    struct object *ia, *evd;
    DAT_PSP_FLAGS flags;
    bool reserved; /* an RSP, for `endpoint` */
    struct object *endpoint;
};

/* Each sets `point` only on success. */
struct pf_status listen_on(const struct service_point_spec *spec, DAT_CONN_QUAL qualifier,
                           struct object **point);
/* The provider picks the qualifier: dat_psp_create_any(). */
struct pf_status listen_on_any(const struct service_point_spec *spec, struct object **point);
/* The adapter looks for one that is not in use. */
struct pf_status listen_on_unused(const struct service_point_spec *spec, struct object **point);

struct pf_status listener_address(void *endpoint, char text[PF_MAX_ADDRESS]);
struct pf_status connect_endpoint(void *endpoint, const char *address, struct pf_bytes private_data,
                                  uint64_t *peer);
struct pf_status accept_request(void *endpoint, void *request, struct pf_bytes private_data);
struct pf_status reject_request(void *request, struct pf_bytes private_data);
struct pf_status disconnect_endpoint(void *endpoint, bool graceful);

#endif
