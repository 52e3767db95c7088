/* The adapter for libibverbs and librdmacm, on InfiniBand, RoCE and iWARP. */
#include "impls/verbs/party.h"

struct party party;

static void words(pf_say *say)
{
    say(PF_WORD_ALIAS, "libibverbs");
    say_statuses(say);
}

static const struct pf_native_step *const native_step_tables[] = {native_steps, NULL};

const struct pf_adapter plugfest_adapter = {
    .version = PF_ADAPTER_VERSION,
    .api = "verbs",
    .options = "port gid inline ack-timeout window-type=1|2 calls=classic|extended",
    .settings = "access iova type solicited invalidate responder_resources initiator_depth "
                "rnr_retry_count extended batch chain abort exceed inline_flag "
                "remote_qkey still_bound unsignalled qp_type " QP_ATTRIBUTES,
    .native_steps = native_step_tables,

    .load = load_libraries,
    .discover = discover_devices,
    .describe = describe_device,
    .open = open_device,
    .close = close_device,

    .create_zone = create_zone,
    .create_queue = create_queue,
    .create_pool = create_pool,
    .create_endpoint = create_endpoint,
    .create_region = create_region,
    .create_window = create_window,
    .destroy = destroy_object,

    .address = listen_for_peers,
    .connect = connect_endpoint,
    .accept = accept_request,
    .reject = reject_request,
    .disconnect = disconnect_endpoint,

    .post = post_operation,
    .poll = poll_events,
    .meter = &verbs_meter,
    .words = words,
};
