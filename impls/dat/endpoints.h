/* Endpoints and their attributes. Main thread only. */
#ifndef DAT_ADAPTER_ENDPOINTS_H
#define DAT_ADAPTER_ENDPOINTS_H

#include "impls/dat/objects.h"

/* The members of DAT_EP_ATTR that a case can set and read, by their own names. */
#define ENDPOINT_ATTRIBUTE_KEYS                                                                    \
    "max_message_size max_rdma_size recv_completion_flags request_completion_flags "               \
    "max_recv_dtos max_request_dtos max_recv_iov max_request_iov max_rdma_read_in "                \
    "max_rdma_read_out"

/* Copies those that the running step gives into `attributes`, and returns their mask. */
DAT_EP_PARAM_MASK attribute_arguments(DAT_EP_ATTR *attributes);

/* Gives each as a fact. */
void report_attributes(const DAT_EP_ATTR *attributes);
void say_attribute_facts(pf_say *say);

/* The running step's arguments override the spec. `label` may be NULL. */
struct pf_status make_endpoint(const char *label, const struct pf_endpoint_spec *spec,
                               struct object **endpoint);
struct pf_status create_endpoint(const struct pf_endpoint_spec *spec, void **endpoint);

#endif
