/* Steps on endpoints, service points and connection requests. */
#include "impls/dat/endpoints.h"

#include <string.h>

#include "impls/dat/connection.h"
#include "impls/dat/events.h"
#include "impls/dat/steps/steps.h"

static struct pf_status ep_create(void)
{
    struct object *endpoint;
    return make_endpoint(new_label(), &(struct pf_endpoint_spec){.depth = 8}, &endpoint);
}

static struct pf_status ep_get_status(void)
{
    struct object *endpoint = subject();
    struct {
        DAT_EP_STATE state;
        DAT_BOOLEAN recv_idle, request_idle;
    } got;
    memset(&got, UNSET_BYTE, sizeof(got));
    struct pf_status status = called(
        DAT(ep_get_status, handle_of(endpoint), &got.state, &got.recv_idle, &got.request_idle));
    host->fact("state", "%s", word_for(endpoint_state_names, got.state));
    host->fact_number("recv_idle", got.recv_idle);
    host->fact_number("request_idle", got.request_idle);
    return checked(status);
}

static DAT_EP_PARAM_MASK handle_arguments(DAT_EP_PARAM *parameters)
{
    const struct {
        const char *key;
        DAT_HANDLE *handle;
        DAT_EP_PARAM_MASK mask;
    } handles[] = {
        {"pz", &parameters->pz_handle, DAT_EP_FIELD_PZ_HANDLE},
        {"recv_evd", &parameters->recv_evd_handle, DAT_EP_FIELD_RECV_EVD_HANDLE},
        {"request_evd", &parameters->request_evd_handle, DAT_EP_FIELD_REQUEST_EVD_HANDLE},
        {"connect_evd", &parameters->connect_evd_handle, DAT_EP_FIELD_CONNECT_EVD_HANDLE},
    };
    DAT_EP_PARAM_MASK mask = 0;
    for (size_t i = 0; i < COUNT_OF(handles); i++) {
        if (host->argument(handles[i].key)) {
            *handles[i].handle = handle_of(object_argument(handles[i].key, NULL));
            mask |= handles[i].mask;
        }
    }
    return mask;
}

static struct pf_status ep_modify(void)
{
    static const struct name fixed_fields[] = {
        {"ia", DAT_EP_FIELD_IA_HANDLE},
        {"state", DAT_EP_FIELD_EP_STATE},
        {"local-address", DAT_EP_FIELD_LOCAL_IA_ADDRESS_PTR},
        {"local-port", DAT_EP_FIELD_LOCAL_PORT_QUAL},
        {"remote-address", DAT_EP_FIELD_REMOTE_IA_ADDRESS_PTR},
        {"remote-port", DAT_EP_FIELD_REMOTE_PORT_QUAL},
        {0},
    };
    struct object *endpoint = subject();
    /* Fields outside the mask stay zero, so that it shows if the provider takes them too. */
    DAT_EP_PARAM parameters = {.ia_handle = party.ia->handle,
                               .ep_state = DAT_EP_STATE_DISCONNECTED,
                               .local_ia_address_ptr = party.ia_attributes.ia_address_ptr,
                               .local_port_qual = 1,
                               .remote_ia_address_ptr = party.ia_attributes.ia_address_ptr,
                               .remote_port_qual = 1};
    DAT_EP_PARAM_MASK mask = number_argument("field", fixed_fields, 0) |
                             handle_arguments(&parameters) |
                             attribute_arguments(&parameters.ep_attr);
    return checked(called(DAT(ep_modify, handle_of(endpoint), mask, &parameters)));
}

static struct pf_status ep_reset(void)
{
    struct object *endpoint = subject();
    return checked(called(DAT(ep_reset, handle_of(endpoint))));
}

static struct pf_status ep_disconnect(void)
{
    return disconnect_endpoint(subject(), false);
}

static struct pf_status ep_set_watermark(void)
{
    struct object *endpoint = subject();
    DAT_COUNT soft = number_argument("soft", NULL, DAT_WATERMARK_INFINITE);
    DAT_COUNT hard = number_argument("hard", NULL, DAT_WATERMARK_INFINITE);
    return checked(called(DAT(ep_set_watermark, handle_of(endpoint), soft, hard)));
}

static struct pf_status ep_recv_query(void)
{
    struct object *endpoint = subject();
    DAT_COUNT buffers = -1;
    DAT_COUNT span = -1;
    struct pf_status status = called(DAT(ep_recv_query, handle_of(endpoint), &buffers, &span));
    fact_count("buffers", buffers);
    fact_count("span", span);
    host->fact_number("span_covers", span == DAT_VALUE_UNKNOWN || span >= buffers);
    return checked(status);
}

/* Reads again through the pointer that came with the endpoint's ESTABLISHED event. */
static struct pf_status ep_private_data(void)
{
    const struct object *endpoint = subject();
    if (!endpoint)
        return checked(pf_harness_error("ep_private_data needs an endpoint"));
    host->fact_number("unchanged", endpoint->private_data_size > 0 &&
                                       memcmp(endpoint->private_data, endpoint->private_data_then,
                                              endpoint->private_data_size) == 0);
    return checked(success());
}

static struct pf_status listen_as(bool reserved)
{
    struct service_point_spec spec = {
        .label = new_label(),
        .ia = object_argument("ia", party.ia),
        .evd = object_argument("evd", party.cr_evd),
        .flags = number_argument("flags", psp_flag_names, DAT_PSP_CONSUMER_FLAG),
        .reserved = reserved,
        .endpoint = object_argument("ep", NULL),
    };
    struct object *point;
    const struct pf_value *qualifier = host->argument("qualifier");
    if (qualifier && strcmp(qualifier->text, "any") == 0 && !reserved)
        return checked(listen_on_any(&spec, &point));
    const struct object *model = object_argument("qualifier", NULL);
    return checked(model ? listen_on(&spec, model->qualifier, &point)
                         : listen_on_unused(&spec, &point));
}

static struct pf_status psp_create(void)
{
    return listen_as(false);
}

static struct pf_status rsp_create(void)
{
    return listen_as(true);
}

static struct pf_status cr_accept(void)
{
    static const uint8_t zero;
    bool has_data = number_argument("private_data_size", NULL, 0);
    return accept_request(NULL, subject(), (struct pf_bytes){&zero, has_data});
}

/* Asks again for the private data that the request had when it arrived. */
static struct pf_status cr_private_data(void)
{
    struct object *request = subject();
    if (!request)
        return checked(pf_harness_error("cr_private_data needs a request"));
    DAT_CR_PARAM now;
    struct pf_status status = query_request(request, &now);
    DAT_COUNT size = request->private_data_size;
    host->fact_number("unchanged",
                      !failed(status) && size > 0 && now.private_data &&
                          now.private_data_size >= size &&
                          memcmp(now.private_data, request->private_data_then, size) == 0);
    return checked(status);
}

static struct pf_status cr_handoff(void)
{
    struct object *request = subject();
    const struct object *to = object_argument("service_point", NULL);
    return checked(called(DAT(cr_handoff, handle_of(request), to ? to->qualifier : 0)));
}

const struct pf_native_step endpoint_steps[] = {
    {"ep_create", "ia pz recv_evd request_evd connect_evd srq attributes " ENDPOINT_ATTRIBUTE_KEYS,
     ep_create},
    {"ep_get_status", "", ep_get_status},
    {"ep_modify", "field pz recv_evd request_evd connect_evd " ENDPOINT_ATTRIBUTE_KEYS, ep_modify},
    {"ep_reset", "", ep_reset},
    {"ep_disconnect", "flags", ep_disconnect},
    {"ep_set_watermark", "soft hard", ep_set_watermark},
    {"ep_recv_query", "", ep_recv_query},
    {"ep_private_data", "", ep_private_data},
    {"psp_create", "ia evd flags qualifier", psp_create},
    {"rsp_create", "ia evd ep qualifier", rsp_create},
    {"cr_accept", "ep private_data_size", cr_accept},
    {"cr_private_data", "", cr_private_data},
    {"cr_handoff", "service_point", cr_handoff},
    {0},
};
