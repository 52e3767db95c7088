#include "impls/dat/endpoints.h"

#include <string.h>

#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

/* Peers must agree on read depths by themselves, dat_ep_connect(3DAT). Any device has this many. */
enum { READ_DEPTH = 4 };

#define MEMBER(name) #name, offsetof(DAT_EP_ATTR, name)

/* Each of these is 32 bits wide. */
static const struct attribute {
    const char *key;
    size_t offset;
    DAT_EP_PARAM_MASK mask;
    const struct name *flags;
} members[] = {
    {MEMBER(max_message_size), DAT_EP_FIELD_EP_ATTR_MAX_MESSAGE_SIZE, NULL},
    {MEMBER(max_rdma_size), DAT_EP_FIELD_EP_ATTR_MAX_RDMA_SIZE, NULL},
    {MEMBER(recv_completion_flags), DAT_EP_FIELD_EP_ATTR_RECV_COMPLETION_FLAGS,
     completion_flag_names},
    {MEMBER(request_completion_flags), DAT_EP_FIELD_EP_ATTR_REQUEST_COMPLETION_FLAGS,
     completion_flag_names},
    {MEMBER(max_recv_dtos), DAT_EP_FIELD_EP_ATTR_MAX_RECV_DTOS, NULL},
    {MEMBER(max_request_dtos), DAT_EP_FIELD_EP_ATTR_MAX_REQUEST_DTOS, NULL},
    {MEMBER(max_recv_iov), DAT_EP_FIELD_EP_ATTR_MAX_RECV_IOV, NULL},
    {MEMBER(max_request_iov), DAT_EP_FIELD_EP_ATTR_MAX_REQUEST_IOV, NULL},
    {MEMBER(max_rdma_read_in), DAT_EP_FIELD_EP_ATTR_MAX_RDMA_READ_IN, NULL},
    {MEMBER(max_rdma_read_out), DAT_EP_FIELD_EP_ATTR_MAX_RDMA_READ_OUT, NULL},
};

DAT_EP_PARAM_MASK attribute_arguments(DAT_EP_ATTR *attributes)
{
    DAT_EP_PARAM_MASK mask = 0;
    for (const struct attribute *member = members; member < members + COUNT_OF(members); member++) {
        if (!host->argument(member->key))
            continue;
        uint32_t value = number_argument(member->key, member->flags, 0);
        memcpy((char *)attributes + member->offset, &value, sizeof(value));
        mask |= member->mask;
    }
    return mask;
}

void report_attributes(const DAT_EP_ATTR *attributes)
{
    for (const struct attribute *member = members; member < members + COUNT_OF(members); member++) {
        uint32_t value;
        memcpy(&value, (const char *)attributes + member->offset, sizeof(value));
        if (member->flags)
            host->fact(member->key, "%s", words_for(member->flags, value));
        else
            host->fact_number(member->key, value);
    }
}

void say_attribute_facts(pf_say *say)
{
    for (size_t i = 0; i < COUNT_OF(members); i++)
        say(PF_WORD_FACT, members[i].key);
}

/* What a case can use, within the IA's limits. A direction without an EVD gets no room. */
static DAT_EP_ATTR attributes_for(size_t depth, bool receives, bool requests)
{
    const DAT_IA_ATTR *limits = &party.ia_attributes;
    DAT_COUNT dtos = smaller(depth, limits->max_dto_per_ep);
    DAT_COUNT reads = smaller(
        READ_DEPTH, smaller(limits->max_rdma_read_per_ep_in, limits->max_rdma_read_per_ep_out));
    return (DAT_EP_ATTR){
        .service_type = DAT_SERVICE_TYPE_RC,
        .max_message_size = limits->max_message_size,
        .max_rdma_size = limits->max_rdma_size,
        .qos = DAT_QOS_BEST_EFFORT,
        .max_recv_dtos = receives ? dtos : 0,
        .max_recv_iov = receives ? segment_limit(0) : 0,
        .max_request_dtos = requests ? dtos : 0,
        .max_request_iov = requests ? segment_limit(0) : 0,
        .max_rdma_read_in = reads,
        .max_rdma_read_out = reads,
        .srq_soft_hw = DAT_HW_DEFAULT,
        .max_rdma_read_iov = requests ? segment_limit(limits->max_iov_segments_per_rdma_read) : 0,
        .max_rdma_write_iov = requests ? segment_limit(limits->max_iov_segments_per_rdma_write) : 0,
    };
}

struct pf_status make_endpoint(const char *label, const struct pf_endpoint_spec *spec,
                               struct object **endpoint)
{
    struct object *ia = object_argument("ia", party.ia);
    struct object *pz = object_argument("pz", spec->zone);
    struct object *recv_evd = object_argument("recv_evd", spec->receive_queue);
    struct object *request_evd = object_argument("request_evd", spec->transmit_queue);
    struct object *connect_evd = object_argument("connect_evd", party.connect_evd);
    struct object *srq = object_argument("srq", spec->pool);
    bool with_srq = srq || host->argument("srq");

    DAT_EP_ATTR chosen = attributes_for(spec->depth, recv_evd, request_evd);
    attribute_arguments(&chosen);
    const DAT_EP_ATTR *attributes = number_argument("attributes", NULL, true) ? &chosen : NULL;

    DAT_EP_HANDLE handle;
    native_name_next(label);
    struct pf_status status =
        called(with_srq ? DAT(ep_create_with_srq, handle_of(ia), handle_of(pz), handle_of(recv_evd),
                              handle_of(request_evd), handle_of(connect_evd), handle_of(srq),
                              attributes, &handle)
                        : DAT(ep_create, handle_of(ia), handle_of(pz), handle_of(recv_evd),
                              handle_of(request_evd), handle_of(connect_evd), attributes, &handle));
    if (!failed(status))
        *endpoint = object_add(DAT_HANDLE_TYPE_EP, handle, label);
    return checked(status);
}

struct pf_status create_endpoint(const struct pf_endpoint_spec *spec, void **endpoint)
{
    return blame_locked_memory(make_endpoint(NULL, spec, (struct object **)endpoint), 0);
}
