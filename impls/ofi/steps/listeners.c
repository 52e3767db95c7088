/* Steps that open and close the party's passive endpoint: fi_cm(3). */
#include "impls/ofi/connection.h"
#include "impls/ofi/steps/steps.h"

#include <errno.h>
#include <rdma/fi_cm.h>
#include <string.h>
#include <unistd.h>

/* The address of the listener that was closed last, and a socket that keeps others off it. */
static struct ofi_address former;
static int placeholder = -1;

static struct pf_status open_at_former(void)
{
    struct fi_info *info = CALL_AS(NATIVE_TRACED, fi_dupinfo, ofi_library.dupinfo, ofi_party.info);
    bool renames = ofi_says("way", "fi_setname");

    if (!info)
        return ofi_status(FI_ENOMEM);
    if (!renames)
        ofi_set_source(info, &former);
    struct pf_status status = ofi_open_listener(info);
    CALL_VOID(fi_freeinfo, ofi_library.freeinfo, info);
    if (ofi_failed(status) || !renames)
        return status;
    native_measure(former.size);
    return ofi_returned(CALL(fi_setname, &ofi_party.listener->fid, former.bytes, former.size));
}

static struct pf_status start_listening(void)
{
    bool returns = ofi_host->argument("way");
    struct ofi_address address;

    if (!ofi_party.events || ofi_is_open(&ofi_party.listener_object) || (returns && !former.size))
        return ofi_bad_argument("it", "a connected party with no listener, or for a way one less,");
    if (placeholder >= 0)
        close(placeholder);
    placeholder = -1;
    *ofi_party.vacated = '\0';

    struct pf_status status = returns ? open_at_former() : ofi_open_listener(ofi_party.info);
    if (!ofi_failed(status))
        status = ofi_start_listener();
    if (!ofi_failed(status))
        status = ofi_get_name(&ofi_party.listener_object, &address);
    if (!ofi_failed(status) && returns)
        ofi_host->fact_number("same", memcmp(address.bytes, former.bytes, former.size) == 0);
    return status;
}

/* Else a connect that is meant to find nobody might reach another program. */
static struct pf_status hold_former_address(void)
{
    const struct sockaddr *address = (const struct sockaddr *)&former.ip;

    placeholder = socket(address->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(placeholder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(placeholder, address, (socklen_t)former.size) != 0)
        return ofi_status(errno);
    ofi_format_address(&former, ofi_party.vacated);
    return ofi_success();
}

static struct pf_status stop_listening(void)
{
    if (!ofi_is_open(&ofi_party.listener_object) || !ofi_is_ip(ofi_party.info))
        return ofi_bad_argument("it", "a party that listens on IP");
    struct pf_status status = ofi_get_name(&ofi_party.listener_object, &former);

    if (!ofi_failed(status))
        status = ofi_close_object(&ofi_party.listener_object);
    return ofi_failed(status) ? status : hold_former_address();
}

const struct pf_native_step ofi_listener_steps[] = {
    {"listen", "way", start_listening},
    {"unlisten", "", stop_listening},
    {0},
};
