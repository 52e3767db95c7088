#include "impls/dat/connection.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "impls/dat/address.h"
#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"

/* Qualifiers are ports on IP. These lie below the range from which Linux picks its own. */
enum { FIRST_QUALIFIER = 10000, QUALIFIERS = 20000, QUALIFIER_TRIES = 200 };

enum { MOST_PRIVATE_DATA = 2 * PF_MAX_PRIVATE_DATA };

static struct pf_status record(struct pf_status status, const struct service_point_spec *spec,
                               DAT_HANDLE handle, DAT_CONN_QUAL qualifier, struct object **point)
{
    if (!failed(status)) {
        *point = object_add(spec->reserved ? DAT_HANDLE_TYPE_RSP : DAT_HANDLE_TYPE_PSP, handle,
                            spec->label);
        (*point)->qualifier = qualifier;
        host->fact_number("conn_qual", (int64_t)qualifier);
    }
    return status;
}

struct pf_status listen_on(const struct service_point_spec *spec, DAT_CONN_QUAL qualifier,
                           struct object **point)
{
    DAT_HANDLE handle = DAT_HANDLE_NULL;
    DAT_RETURN result;
    native_name_next(spec->label);
    if (spec->reserved) {
        result = DAT(rsp_create, handle_of(spec->ia), qualifier, handle_of(spec->endpoint),
                     handle_of(spec->evd), &handle);
    } else {
        result = DAT(psp_create, handle_of(spec->ia), qualifier, handle_of(spec->evd), spec->flags,
                     &handle);
    }
    return record(called(result), spec, handle, qualifier, point);
}

struct pf_status listen_on_any(const struct service_point_spec *spec, struct object **point)
{
    if (!provider_table()->psp_create_any_func)
        return status_of_return(DAT_NOT_IMPLEMENTED);
    DAT_HANDLE handle = DAT_HANDLE_NULL;
    DAT_CONN_QUAL qualifier = 0;
    native_name_next(spec->label);
    struct pf_status status = called(DAT(psp_create_any, handle_of(spec->ia), &qualifier,
                                         handle_of(spec->evd), spec->flags, &handle));
    return record(status, spec, handle, qualifier, point);
}

struct pf_status listen_on_unused(const struct service_point_spec *spec, struct object **point)
{
    /* Parties that run at the same time start apart, so that none takes what another just left. */
    static unsigned tried;
    for (int i = 0; i < QUALIFIER_TRIES; i++) {
        unsigned offset = ((unsigned)getpid() * 7 + tried++) % QUALIFIERS;
        struct pf_status status = listen_on(spec, FIRST_QUALIFIER + offset, point);
        if (strcmp(status.native, "DAT_CONN_QUAL_IN_USE") != 0)
            return status;
    }
    return named_status(PF_NO_RESOURCES, "DAT_CONN_QUAL_IN_USE");
}

struct pf_status listener_address(void *endpoint, char text[PF_MAX_ADDRESS])
{
    (void)endpoint;
    if (!party.ia_attributes.ia_address_ptr)
        return named_status(PF_OTHER, "dat_ia_query gave no ia_address_ptr");
    /* A case can put a service point of its own in the listener's place. */
    party.listener = object_with_label("listener");
    if (!party.listener) {
        struct service_point_spec spec = {.label = "listener",
                                          .ia = party.ia,
                                          .evd = party.cr_evd,
                                          .flags = DAT_PSP_CONSUMER_FLAG};
        struct pf_status status = listen_on_any(&spec, &party.listener);
        if (failed(status))
            status = listen_on_unused(&spec, &party.listener);
        if (failed(status))
            return status;
    }
    format_address(party.ia_attributes.ia_address_ptr, party.listener->qualifier, text);
    return success();
}

/* A case may claim more bytes than it gives. Zeros follow them, as far as it may claim. */
static DAT_COUNT size_of(struct pf_bytes private_data)
{
    DAT_COUNT size = number_argument("private_data_size", NULL, (int64_t)private_data.size);
    if (size <= MOST_PRIVATE_DATA)
        return size;
    bad_argument("private_data_size", host->argument("private_data_size")->text);
    return 0;
}

static void *bytes_of(struct pf_bytes private_data)
{
    if (!private_data.size)
        return NULL;
    return memcpy(allocate(MOST_PRIVATE_DATA), private_data.data, private_data.size);
}

struct pf_status connect_endpoint(void *endpoint, const char *address, struct pf_bytes private_data,
                                  uint64_t *peer)
{
    *peer = 0;
    DAT_TIMEOUT timeout = number_argument("timeout", NULL, DAT_TIMEOUT_INFINITE);
    DAT_QOS qos = number_argument("qos", qos_names, DAT_QOS_BEST_EFFORT);
    DAT_COUNT size = size_of(private_data);

    struct object *model = object_argument("duplicate", NULL);
    if (model) {
        return checked(called(DAT(ep_dup_connect, handle_of(endpoint), model->handle, timeout, size,
                                  bytes_of(private_data), qos)));
    }

    struct sockaddr_in6 remote;
    DAT_CONN_QUAL qualifier;
    if (!parse_address(address, &remote, &qualifier))
        return pf_harness_error("DAT cannot connect to the address \"%s\"", address);
    return checked(
        called(DAT(ep_connect, handle_of(endpoint), (struct sockaddr *)&remote, qualifier, timeout,
                   size, bytes_of(private_data), qos, DAT_CONNECT_DEFAULT_FLAG)));
}

struct pf_status accept_request(void *endpoint, void *request, struct pf_bytes private_data)
{
    struct object *with = object_argument("ep", endpoint);
    DAT_COUNT size = size_of(private_data);
    return checked(
        called(DAT(cr_accept, handle_of(request), handle_of(with), size, bytes_of(private_data))));
}

struct pf_status reject_request(void *request, struct pf_bytes private_data)
{
    DAT_COUNT size = size_of(private_data);
    return checked(called(DAT(cr_reject, handle_of(request), size, bytes_of(private_data))));
}

struct pf_status disconnect_endpoint(void *endpoint, bool graceful)
{
    if (party.ia->freed)
        return success();
    DAT_CLOSE_FLAGS flags = number_argument(
        "flags", close_flag_names, graceful ? DAT_CLOSE_GRACEFUL_FLAG : DAT_CLOSE_ABRUPT_FLAG);
    return checked(called(DAT(ep_disconnect, handle_of(endpoint), flags)));
}
