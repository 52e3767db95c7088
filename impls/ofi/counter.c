/* Opening a counter, for an endpoint or a region. */
#include "impls/ofi/party.h"

const struct ofi_name ofi_counted_kinds[] = {
    {"send", FI_SEND},
    {"receive", FI_RECV},
    {"write", FI_WRITE},
    {"read", FI_READ},
    {"remote-write", FI_REMOTE_WRITE},
    {"remote-read", FI_REMOTE_READ},
    {0},
};

struct pf_status ofi_open_counter(const struct ofi_zone *zone, struct ofi_counter **counter)
{
    uint64_t wait = FI_WAIT_NONE;
    struct pf_status status = ofi_setting("wait", ofi_wait_objects, &wait);

    if (ofi_failed(status))
        return status;
    struct fi_cntr_attr attributes = {.events = FI_CNTR_EVENTS_COMP,
                                      .wait_obj = (enum fi_wait_obj)wait};
    struct ofi_counter *made = ofi_allocate(sizeof *made);

    *counter = made;
    ofi_add_extra(&made->extra, zone);
    int result = CALL(fi_cntr_open, zone->domain, &attributes, &made->cntr, made);
    return ofi_made(&made->extra.object, result, (struct fid **)&made->cntr);
}
