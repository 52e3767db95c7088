/* Endpoints: their attributes, and what they refer to. connect.c has their connections. */
#include <stddef.h>
#include <string.h>

#include "impls/ref/dat/face.h"

#define LINK_FIELDS                                                                                \
    (DAT_EP_FIELD_PZ_HANDLE | DAT_EP_FIELD_RECV_EVD_HANDLE | DAT_EP_FIELD_REQUEST_EVD_HANDLE |     \
     DAT_EP_FIELD_CONNECT_EVD_HANDLE)

enum { SELECTIVE = DAT_COMPLETION_UNSIGNALLED_FLAG | DAT_COMPLETION_SOLICITED_WAIT_FLAG };

static const DAT_EP_ATTR default_attr = {
    .service_type = DAT_SERVICE_TYPE_RC,
    .max_message_size = REF_MAX_MESSAGE,
    .max_rdma_size = REF_MAX_MESSAGE,
    .qos = DAT_QOS_BEST_EFFORT,
    .max_recv_dtos = 256,
    .max_request_dtos = 256,
    .max_recv_iov = 16,
    .max_request_iov = 16,
    .max_rdma_read_in = 16,
    .max_rdma_read_out = 16,
    .srq_soft_hw = DAT_HW_DEFAULT,
    .max_rdma_read_iov = 16,
    .max_rdma_write_iov = 16,
};

/* The attributes that can be set, each of 32 bits, and the most that each may be. */
static const struct {
    DAT_EP_PARAM_MASK field;
    size_t offset;
    uint32_t most;
} attributes[] = {
#define ATTRIBUTE(field, member, most)                                                             \
    {                                                                                              \
        DAT_EP_FIELD_EP_ATTR_##field, offsetof(DAT_EP_ATTR, member), most                          \
    }
    ATTRIBUTE(SERVICE_TYPE, service_type, DAT_SERVICE_TYPE_RC),
    ATTRIBUTE(MAX_MESSAGE_SIZE, max_message_size, REF_MAX_MESSAGE),
    ATTRIBUTE(MAX_RDMA_SIZE, max_rdma_size, REF_MAX_MESSAGE),
    ATTRIBUTE(QOS, qos, DAT_QOS_BEST_EFFORT),
    ATTRIBUTE(RECV_COMPLETION_FLAGS, recv_completion_flags, ALL_COMPLETION_FLAGS),
    ATTRIBUTE(REQUEST_COMPLETION_FLAGS, request_completion_flags, ALL_COMPLETION_FLAGS),
    ATTRIBUTE(MAX_RECV_DTOS, max_recv_dtos, MAX_DTOS),
    ATTRIBUTE(MAX_REQUEST_DTOS, max_request_dtos, MAX_DTOS),
    ATTRIBUTE(MAX_RECV_IOV, max_recv_iov, MAX_SEGMENTS),
    ATTRIBUTE(MAX_REQUEST_IOV, max_request_iov, MAX_SEGMENTS),
    ATTRIBUTE(MAX_RDMA_READ_IN, max_rdma_read_in, REF_MAX_READS),
    ATTRIBUTE(MAX_RDMA_READ_OUT, max_rdma_read_out, REF_MAX_READS),
    ATTRIBUTE(SRQ_SOFT_HW, srq_soft_hw, UINT32_MAX),
    ATTRIBUTE(MAX_RDMA_READ_IOV, max_rdma_read_iov, MAX_SEGMENTS),
    ATTRIBUTE(MAX_RDMA_WRITE_IOV, max_rdma_write_iov, MAX_SEGMENTS),
#undef ATTRIBUTE
};

/* There are no transport- or provider-specific attributes; any that are given are ignored. */
static bool merge_attributes(DAT_EP_ATTR *attr, const DAT_EP_ATTR *given, DAT_EP_PARAM_MASK mask)
{
    for (size_t i = 0; i < sizeof(attributes) / sizeof(*attributes); i++) {
        uint32_t value;

        if (!(mask & attributes[i].field))
            continue;
        memcpy(&value, (const char *)given + attributes[i].offset, sizeof(value));
        if (value > attributes[i].most)
            return false;
        memcpy((char *)attr + attributes[i].offset, &value, sizeof(value));
    }
    return true;
}

/* Null is good: the consumer does not want those events. */
static bool find_evd(const struct ia *ia, DAT_EVD_HANDLE handle, DAT_EVD_FLAGS streams,
                     struct evd **found)
{
    *found = object_find_in(ia, handle, DAT_HANDLE_TYPE_EVD);
    return !handle || (*found && (*found)->flags & streams);
}

static DAT_RETURN merge_links(struct ep_links *links, const struct ia *ia,
                              const DAT_EP_PARAM *given, DAT_EP_PARAM_MASK mask)
{
    if (mask & DAT_EP_FIELD_PZ_HANDLE) {
        links->pz = object_find_in(ia, given->pz_handle, DAT_HANDLE_TYPE_PZ);
        if (!links->pz)
            return invalid_handle(DAT_INVALID_HANDLE_PZ);
    }
    if (mask & DAT_EP_FIELD_RECV_EVD_HANDLE &&
        !find_evd(ia, given->recv_evd_handle, DAT_EVD_DTO_FLAG, &links->recv_evd))
        return invalid_handle(DAT_INVALID_HANDLE_EVD_RECV);
    if (mask & DAT_EP_FIELD_REQUEST_EVD_HANDLE &&
        !find_evd(ia, given->request_evd_handle, DAT_EVD_DTO_FLAG | DAT_EVD_RMR_BIND_FLAG,
                  &links->request_evd))
        return invalid_handle(DAT_INVALID_HANDLE_EVD_REQUEST);
    if (mask & DAT_EP_FIELD_CONNECT_EVD_HANDLE &&
        !find_evd(ia, given->connect_evd_handle, DAT_EVD_CONNECTION_FLAG, &links->connect_evd))
        return invalid_handle(DAT_INVALID_HANDLE_EVD_CONN);
    return DAT_SUCCESS;
}

/* Counts the endpoint in or out among the users of everything that it refers to. */
static void count_links(struct ep *ep, bool in)
{
    const struct ep_links *links = &ep->links;
    void *linked[] = {links->pz, links->recv_evd, links->request_evd, links->connect_evd,
                      links->srq};

    for (size_t i = 0; i < sizeof(linked) / sizeof(*linked); i++)
        (in ? object_use : object_release)(linked[i]);
    if (links->recv_evd && ep->attr.recv_completion_flags & SELECTIVE)
        links->recv_evd->selective_streams += in ? 1 : -1;
    if (links->request_evd && ep->attr.request_completion_flags & DAT_COMPLETION_UNSIGNALLED_FLAG)
        links->request_evd->selective_streams += in ? 1 : -1;
}

/* Changes all that the mask names, or nothing. */
static DAT_RETURN configure(struct ep *ep, const DAT_EP_PARAM *given, DAT_EP_PARAM_MASK mask)
{
    struct ep_links links = ep->links;
    DAT_EP_ATTR attr = ep->attr;
    DAT_RETURN status = merge_links(&links, ep->object.ia, given, mask);

    if (status != DAT_SUCCESS)
        return status;
    if (!merge_attributes(&attr, &given->ep_attr, mask))
        return failure(DAT_INVALID_PARAMETER, DAT_NO_SUBTYPE);
    count_links(ep, false);
    ep->links = links;
    ep->attr = attr;
    count_links(ep, true);
    /* Programs that know nothing of watermarks leave 0 here. */
    if (mask & DAT_EP_FIELD_EP_ATTR_SRQ_SOFT_HW)
        ep->soft_watermark_armed = links.srq && attr.srq_soft_hw > 0;
    ref_endpoint_attr(ep->endpoint)->domain = links.pz;
    ref_endpoint_attr(ep->endpoint)->max_reads = attr.max_rdma_read_out;
    return DAT_SUCCESS;
}

struct ep *ep_create(struct ia *ia, struct srq *srq)
{
    static const struct ref_callbacks callbacks = {dto_completed, connect_on_event,
                                                   srq_on_receive_taken};
    struct ep *ep = ia_create_object(ia, DAT_HANDLE_TYPE_EP, sizeof(*ep));
    struct ref_endpoint_attr attr = {
        .callbacks = &callbacks,
        .context = ep,
        .shared = srq ? srq->queue : NULL,
        .max_reads = default_attr.max_rdma_read_out,
        .mpa_revision = ia->settings.mpa_revision,
        .crc = ia->settings.crc,
        .write_data_takes_receive = true,
    };

    if (!ep)
        return NULL;
    if (ref_endpoint_create(ia->engine, &attr, &ep->endpoint)) {
        object_destroy(&ep->object);
        return NULL;
    }
    ep->state = DAT_EP_STATE_UNCONNECTED;
    ep->attr = default_attr;
    ep->hard_watermark = DAT_HW_DEFAULT;
    ep->links.srq = srq;
    count_links(ep, true);
    return ep;
}

void ep_destroy(struct object *object)
{
    struct ep *ep = (struct ep *)object;

    /* Flushing lets go of whatever posted binds and taken receives hold. */
    ep->dying = true;
    ref_disconnect(ep->endpoint, false);
    ref_endpoint_destroy(ep->endpoint);
    count_links(ep, false);
    object_destroy(object);
}

DAT_RETURN ep_wrong_state(const struct ep *ep)
{
    static const DAT_RETURN_SUBTYPE subtypes[] = {
        [DAT_EP_STATE_UNCONNECTED] = DAT_INVALID_STATE_EP_UNCONNECTED,
        [DAT_EP_STATE_RESERVED] = DAT_INVALID_STATE_EP_RESERVED,
        [DAT_EP_STATE_PASSIVE_CONNECTION_PENDING] = DAT_INVALID_STATE_EP_PASSCONNPENDING,
        [DAT_EP_STATE_ACTIVE_CONNECTION_PENDING] = DAT_INVALID_STATE_EP_ACTCONNPENDING,
        [DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING] = DAT_INVALID_STATE_EP_TENTCONNPENDING,
        [DAT_EP_STATE_CONNECTED] = DAT_INVALID_STATE_EP_CONNECTED,
        [DAT_EP_STATE_DISCONNECT_PENDING] = DAT_INVALID_STATE_EP_DISCPENDING,
        [DAT_EP_STATE_DISCONNECTED] = DAT_INVALID_STATE_EP_DISCONNECTED,
        [DAT_EP_STATE_COMPLETION_PENDING] = DAT_INVALID_STATE_EP_COMPLPENDING,
    };

    return failure(DAT_INVALID_STATE, subtypes[ep->state]);
}

static DAT_RETURN create_configured(DAT_EP_PARAM *param, const DAT_EP_ATTR *attr, bool shares,
                                    DAT_EP_HANDLE *created)
{
    LOCKED;
    struct ia *ia = object_find(param->ia_handle, DAT_HANDLE_TYPE_IA);
    struct srq *srq = object_find_in(ia, param->srq_handle, DAT_HANDLE_TYPE_SRQ);

    if (!ia || (shares && !srq))
        return invalid_handle(ia ? DAT_INVALID_HANDLE_SRQ : DAT_INVALID_HANDLE_IA);
    if (!created || (shares && !attr))
        return failure(DAT_INVALID_PARAMETER, DAT_NO_SUBTYPE);
    if (attr && (attr->service_type != DAT_SERVICE_TYPE_RC || attr->qos != DAT_QOS_BEST_EFFORT))
        return failure(DAT_MODEL_NOT_SUPPORTED, DAT_NO_SUBTYPE);

    struct ep *ep = ep_create(ia, srq);

    if (!ep)
        return out_of_memory();
    param->ep_attr = attr ? *attr : default_attr;

    DAT_RETURN status = configure(ep, param, LINK_FIELDS | DAT_EP_FIELD_EP_ATTR_ALL);

    if (status == DAT_SUCCESS)
        *created = ep->object.handle;
    else
        ep_destroy(&ep->object);
    return status;
}

static DAT_RETURN create(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE recv_evd,
                         DAT_EVD_HANDLE request_evd, DAT_EVD_HANDLE connect_evd,
                         const DAT_EP_ATTR *attr, DAT_EP_HANDLE *created)
{
    DAT_EP_PARAM param = {.ia_handle = ia,
                          .pz_handle = pz,
                          .recv_evd_handle = recv_evd,
                          .request_evd_handle = request_evd,
                          .connect_evd_handle = connect_evd};

    return create_configured(&param, attr, false, created);
}

static DAT_RETURN create_with_srq(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz, DAT_EVD_HANDLE recv_evd,
                                  DAT_EVD_HANDLE request_evd, DAT_EVD_HANDLE connect_evd,
                                  DAT_SRQ_HANDLE srq, const DAT_EP_ATTR *attr,
                                  DAT_EP_HANDLE *created)
{
    DAT_EP_PARAM param = {.ia_handle = ia,
                          .pz_handle = pz,
                          .recv_evd_handle = recv_evd,
                          .request_evd_handle = request_evd,
                          .connect_evd_handle = connect_evd,
                          .srq_handle = srq};

    return create_configured(&param, attr, true, created);
}

static DAT_RETURN query(DAT_EP_HANDLE handle, DAT_EP_PARAM_MASK mask, DAT_EP_PARAM *param)
{
    LOCKED;
    const struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);
    DAT_RETURN status =
        ep ? check_query(mask, DAT_EP_FIELD_ALL, param) : invalid_handle(DAT_INVALID_HANDLE_EP);

    if (status != DAT_SUCCESS)
        return status;

    struct sockaddr *local = &ep->object.ia->settings.address.any;

    *param = (DAT_EP_PARAM){
        .ia_handle = ia_consumer_handle(ep->object.ia),
        .ep_state = ep->state,
        .comm = {local->sa_family, SOCK_STREAM, IPPROTO_TCP},
        .local_ia_address_ptr = local,
        .local_port_qual = ref_address_port(ref_local_address(ep->endpoint)),
        .remote_ia_address_ptr = (struct sockaddr *)&ref_peer_address(ep->endpoint)->any,
        .remote_port_qual = ref_address_port(ref_peer_address(ep->endpoint)),
        .pz_handle = handle_of(ep->links.pz),
        .recv_evd_handle = handle_of(ep->links.recv_evd),
        .request_evd_handle = handle_of(ep->links.request_evd),
        .connect_evd_handle = handle_of(ep->links.connect_evd),
        .srq_handle = handle_of(ep->links.srq),
        .ep_attr = ep->attr,
    };
    return DAT_SUCCESS;
}

/* Whether a service point or a connection request has a hold on it. */
static bool is_spoken_for(const struct ep *ep)
{
    return ep->state == DAT_EP_STATE_RESERVED ||
           ep->state == DAT_EP_STATE_PASSIVE_CONNECTION_PENDING ||
           ep->state == DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING;
}

static DAT_RETURN modify(DAT_EP_HANDLE handle, DAT_EP_PARAM_MASK mask, const DAT_EP_PARAM *param)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (mask & ~(LINK_FIELDS | DAT_EP_FIELD_EP_ATTR_ALL))
        return invalid_argument(2);
    if (!param)
        return invalid_argument(3);
    if (ep->state != DAT_EP_STATE_UNCONNECTED && !is_spoken_for(ep))
        return ep_wrong_state(ep);
    if (mask & DAT_EP_FIELD_PZ_HANDLE && ep->state != DAT_EP_STATE_UNCONNECTED &&
        ep->state != DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING)
        return ep_wrong_state(ep);
    if (mask & DAT_EP_FIELD_EP_ATTR_RECV_COMPLETION_FLAGS && ref_pending_receives(ep->endpoint) &&
        param->ep_attr.recv_completion_flags != ep->attr.recv_completion_flags)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_EP_EVD_RECV);
    return configure(ep, param, mask) == DAT_SUCCESS ? DAT_SUCCESS : invalid_argument(3);
}

static DAT_RETURN get_status(DAT_EP_HANDLE handle, DAT_EP_STATE *state, DAT_BOOLEAN *recv_idle,
                             DAT_BOOLEAN *request_idle)
{
    LOCKED;
    const struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (state)
        *state = ep->state;
    if (recv_idle)
        *recv_idle = ref_pending_receives(ep->endpoint) == 0;
    if (request_idle)
        *request_idle = ref_pending_requests(ep->endpoint) == 0;
    return DAT_SUCCESS;
}

static DAT_RETURN ep_free(DAT_EP_HANDLE handle)
{
    LOCKED;
    struct ep *ep = object_find(handle, DAT_HANDLE_TYPE_EP);

    if (!ep)
        return invalid_handle(DAT_INVALID_HANDLE_EP);
    if (is_spoken_for(ep))
        return ep_wrong_state(ep);
    ep_destroy(&ep->object);
    return DAT_SUCCESS;
}

void ep_install(DAT_PROVIDER *table)
{
    table->ep_create_func = create;
    table->ep_create_with_srq_func = create_with_srq;
    table->ep_query_func = query;
    table->ep_modify_func = modify;
    table->ep_get_status_func = get_status;
    table->ep_free_func = ep_free;
}
