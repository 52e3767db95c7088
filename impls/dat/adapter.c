/* The adapter for uDAPL 2.0. docs/dat.md describes its options, settings, steps and facts. */
#include "impls/dat/connection.h"
#include "impls/dat/describe.h"
#include "impls/dat/endpoints.h"
#include "impls/dat/events.h"
#include "impls/dat/memory.h"
#include "impls/dat/party.h"
#include "impls/dat/post.h"
#include "impls/dat/registry.h"
#include "impls/dat/steps/steps.h"

static struct pf_status load(const struct pf_host *the_host)
{
    host = the_host;
    native_open(host);
    return registry_load();
}

static void words(pf_say *say)
{
    say(PF_WORD_ALIAS, "udapl");
    say_statuses(say);
    for (const struct name *event = event_names; event->word; event++)
        say(PF_WORD_STATUS, event->word);
    say_attribute_facts(say);
    say_field_facts(say);
}

static const struct pf_native_step *const native_steps[] = {
    handle_steps, query_steps, registry_steps, dispatcher_steps, endpoint_steps, memory_steps, NULL,
};

const struct pf_adapter plugfest_adapter = {
    .version = PF_ADAPTER_VERSION,
    .api = "dat",
    .options = "instance threadsafe=yes|no wire",
    .settings =
        "length streams cno " /* queues */
        "recv_evd request_evd connect_evd attributes " ENDPOINT_ATTRIBUTE_KEYS " "
        "mem_type parent shared_id " /* regions */
        "fast count page_size iova_shift first_page_shift first_byte_offset each_page " /* page
                                                                                           lists */
        "timeout qos duplicate private_data_size ep "        /* connections */
        "flags remote_length junk_empty_segments reuse_iov", /* posts */
    .native_steps = native_steps,

    .load = load,
    .discover = registry_discover,
    .describe = describe_provider,
    .open = party_open,
    .close = party_close,

    .create_zone = create_zone,
    .create_queue = create_queue,
    .create_pool = create_pool,
    .create_endpoint = create_endpoint,
    .create_region = create_region,
    .create_window = create_window,
    .destroy = destroy,

    .address = listener_address,
    .connect = connect_endpoint,
    .accept = accept_request,
    .reject = reject_request,
    .disconnect = disconnect_endpoint,

    .post = post_operation,
    .poll = poll_queue,
    .sync = sync_memory,
    .meter = &dat_meter,
    .words = words,
};
