/* The adapter for libfabric: its table. docs/ofi.md says how each neutral step is carried out. */
#include "impls/ofi/connection.h"
#include "impls/ofi/describe.h"
#include "impls/ofi/steps/steps.h"
#include "impls/ofi/transfer.h"

#include <strings.h>

/*
 * The first fi_getinfo is slow, so the agent makes it for all parties; but where there is a device,
 * it leaves a descriptor open that no child can use, and lnx would keep an address with the agent's
 * process id in it. describe() reports whatever goes wrong in it.
 */
static struct pf_status load(const struct pf_host *host)
{
    struct ofi_query query;

    ofi_host = host;
    native_open(host);
    struct pf_status status = ofi_load_library();
    if (!ofi_failed(status) && host->name && strcasecmp(host->name, "lnx") != 0 &&
        !ofi_rdma_device_exists())
        ofi_baseline(&query);
    return status;
}

static bool poll_once(void *queue, struct pf_event *event)
{
    if (ofi_is_asleep())
        return false;
    return queue ? ofi_poll_queue(queue, event) : ofi_poll_events(event);
}

static void words(pf_say *say)
{
    say(PF_WORD_ALIAS, "libfabric");
    ofi_say_statuses(say);
    for (const struct ofi_name *event = ofi_events; event->name; event++)
        say(PF_WORD_STATUS, event->name);
}

static const struct pf_native_step *const native_steps[] = {
    ofi_atomic_steps,     ofi_counter_steps,    ofi_domain_steps,
    ofi_endpoint_steps,   ofi_event_steps,      ofi_multi_receive_steps,
    ofi_peer_steps,       ofi_queue_steps,      ofi_vector_steps,
    ofi_descriptor_steps, ofi_hint_steps,       ofi_resolution_steps,
    ofi_insertion_steps,  ofi_collective_steps, ofi_multitude_steps,
    ofi_listener_steps,   ofi_question_steps,   NULL,
};

const struct pf_adapter plugfest_adapter = {
    .version = PF_ADAPTER_VERSION,
    .api = "ofi",
    .options = "ep=msg|rdm|dgram fabric domain",
    .settings = "role format vector min-multi-receive wait transmit-flags receive-flags "
                "selective-receives counters one-counter omit size source no-descriptors "
                "call access raw-key counter descriptor "
                "flags tag ignore claim directed peer then add-to-address unflagged-data threshold "
                "context alias",
    .native_steps = native_steps,

    .load = load,
    .discover = ofi_discover,
    .describe = ofi_describe,
    .sweep = ofi_sweep,
    .open = ofi_open,
    .close = ofi_close,

    .create_zone = ofi_create_zone,
    .create_queue = ofi_create_queue,
    .create_pool = ofi_create_pool,
    .create_endpoint = ofi_create_endpoint,
    .create_region = ofi_create_region,
    .destroy = ofi_destroy,

    .address = ofi_address,
    .connect = ofi_connect,
    .accept = ofi_accept,
    .reject = ofi_reject,
    .disconnect = ofi_disconnect,

    .post = ofi_post,
    .poll = poll_once,
    .meter = &ofi_meter,
    .words = words,
};
