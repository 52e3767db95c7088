#include "impls/ref/ofi/info.h"

#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/abilities.h"

#define BASIC_BITS (FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY)

/* A value that only the headers of libfabric 2 name. */
enum { PROGRESS_CONTROL_UNIFIED = FI_PROGRESS_MANUAL + 1 };

static int given_mr_mode(const struct fi_info *info)
{
    return info->domain_attr ? info->domain_attr->mr_mode : 0;
}

int info_mr_mode(const struct fi_info *info, const struct settings *settings)
{
    return settings->mr_mode | (given_mr_mode(info) == OLD_MR_BASIC ? BASIC_BITS : 0);
}

bool info_wants_auto_progress(const struct fi_info *info)
{
    return info->domain_attr && (info->domain_attr->data_progress == FI_PROGRESS_AUTO ||
                                 info->domain_attr->control_progress == FI_PROGRESS_AUTO);
}

uint64_t info_mode(const struct fi_info *info, const struct settings *settings)
{
    return settings->mode | (settings->habits & TAKES_PREFIX ? info->mode & FI_MSG_PREFIX : 0);
}

/* Judging what is asked for. A zero asks for nothing, except among the modes. */

static bool within(uint64_t bits, uint64_t allowed)
{
    return !(bits & ~allowed);
}

static bool is_our_name(const char *name)
{
    return !name || strcmp(name, PROVIDER_NAME) == 0;
}

static bool is_plain_traffic(uint32_t class)
{
    return class == FI_TC_UNSPEC || class == FI_TC_BEST_EFFORT;
}

static bool capabilities_are_possible(uint64_t wanted, const struct type *type)
{
    uint64_t caps = with_implied(wanted, type);

    return within(caps, type->caps) &&
           (caps & (FI_RMA | FI_ATOMIC) || !(caps & MEMORY_MODIFIERS)) &&
           (caps & FI_RMA || !(caps & FI_RMA_PMEM)) &&
           (caps & FI_SOURCE || !(caps & FI_SOURCE_ERR));
}

static bool transmits_are_possible(const struct fi_tx_attr *wanted, const struct type *type)
{
    return capabilities_are_possible(wanted->caps & ~MEMORY_MODIFIERS, type) &&
           within(wanted->op_flags, TRANSMIT_DEFAULTS) && within(wanted->msg_order, type->orders) &&
           within(wanted->comp_order, type->completion_order) &&
           wanted->inject_size <= MAX_INJECT && wanted->size <= MAX_DEPTH &&
           wanted->iov_limit <= MAX_SEGMENTS && wanted->rma_iov_limit <= 1 &&
           is_plain_traffic(wanted->tclass);
}

static bool receives_are_possible(const struct fi_rx_attr *wanted, const struct type *type)
{
    return capabilities_are_possible(wanted->caps & ~MEMORY_MODIFIERS, type) &&
           within(wanted->op_flags, RECEIVE_DEFAULTS) &&
           within(wanted->op_flags & FI_MULTI_RECV, type->caps) &&
           within(wanted->msg_order, type->orders) &&
           within(wanted->comp_order, type->completion_order) && wanted->size <= MAX_DEPTH &&
           wanted->iov_limit <= MAX_SEGMENTS;
}

static bool endpoint_is_possible(const struct fi_ep_attr *wanted, const struct type *type)
{
    return (wanted->type == FI_EP_UNSPEC || wanted->type == type->type) &&
           (wanted->protocol == FI_PROTO_UNSPEC || wanted->protocol == type->protocol) &&
           wanted->protocol_version <= type->protocol_version &&
           wanted->max_msg_size <= REF_MAX_MESSAGE && wanted->max_order_war_size == 0 &&
           (wanted->tx_ctx_cnt <= type->contexts || wanted->tx_ctx_cnt == FI_SHARED_CONTEXT) &&
           (wanted->rx_ctx_cnt <= type->contexts || wanted->rx_ctx_cnt == FI_SHARED_CONTEXT) &&
           wanted->auth_key_size == 0;
}

static bool domain_is_possible(const struct fi_domain_attr *wanted, const struct type *type,
                               const struct settings *settings)
{
    size_t most = MAX(MAX(wanted->cq_cnt, wanted->ep_cnt), MAX(wanted->cntr_cnt, wanted->mr_cnt));

    most = MAX(MAX(most, wanted->max_ep_srx_ctx), MAX(wanted->tx_ctx_cnt, wanted->rx_ctx_cnt));
    most = MAX(most, wanted->max_ep_stx_ctx);
    return is_our_name(wanted->name) && wanted->threading <= FI_THREAD_ENDPOINT &&
           (int)wanted->control_progress <= PROGRESS_CONTROL_UNIFIED &&
           wanted->data_progress <= FI_PROGRESS_MANUAL && wanted->resource_mgmt <= FI_RM_ENABLED &&
           wanted->mr_key_size <= key_size(settings) && wanted->cq_data_size <= sizeof(uint32_t) &&
           most <= MANY && wanted->max_ep_tx_ctx <= type->contexts &&
           wanted->max_ep_rx_ctx <= type->contexts && wanted->mr_iov_limit <= MAX_REGION_SEGMENTS &&
           within(wanted->caps, type->caps & DOMAIN_CAPS) && wanted->av_type <= FI_AV_TABLE &&
           wanted->auth_key_size == 0 && wanted->max_err_data <= REF_MAX_PRIVATE_DATA &&
           is_plain_traffic(wanted->tclass);
}

/* A context's mode of 0 stands for that of the whole: fi_endpoint(3). */
static bool accepts_modes(const struct fi_info *info, const struct settings *settings)
{
    uint64_t transmit = info->tx_attr && info->tx_attr->mode ? info->tx_attr->mode : info->mode;
    uint64_t receive = info->rx_attr && info->rx_attr->mode ? info->rx_attr->mode : info->mode;
    int mr_mode = given_mr_mode(info);

    if (is_old_mr_mode(mr_mode))
        mr_mode = (mr_mode == OLD_MR_BASIC ? BASIC_BITS : 0) |
                  (info->mode & OLD_LOCAL_MR ? FI_MR_LOCAL : 0);
    return within(settings->mode, transmit | FI_RX_CQ_DATA) && within(settings->mode, receive) &&
           within(settings->mr_mode, mr_mode);
}

/* A hint may name the format of libfabric 2 that stands for both kinds of IP address. */
static bool format_is_possible(uint32_t format)
{
    enum { SOCKADDR_IP = FI_ADDR_CXI + 2 };

    return format <= FI_SOCKADDR_IN6 || format == SOCKADDR_IP;
}

static bool fabric_is_possible(const struct fi_info *info, const struct settings *settings)
{
    const char *name = info->fabric_attr ? info->fabric_attr->name : NULL;
    bool ordered =
        (info->tx_attr && info->tx_attr->msg_order) || (info->rx_attr && info->rx_attr->msg_order);

    return (!name || strcmp(name, fabric_name(settings)) == 0) && !(settings->direct && ordered);
}

bool info_is_possible_as(const struct fi_info *info, enum fi_ep_type name,
                         const struct settings *settings)
{
    struct type type = describe_type(name, settings);

    return capabilities_are_possible(info->caps, &type) && accepts_modes(info, settings) &&
           format_is_possible(info->addr_format) &&
           (!info->tx_attr || transmits_are_possible(info->tx_attr, &type)) &&
           (!info->rx_attr || receives_are_possible(info->rx_attr, &type)) &&
           (!info->ep_attr || endpoint_is_possible(info->ep_attr, &type)) &&
           (!info->domain_attr || domain_is_possible(info->domain_attr, &type, settings)) &&
           fabric_is_possible(info, settings);
}

enum fi_ep_type info_type(const struct fi_info *info, const struct settings *settings)
{
    return info_is_possible_as(info, FI_EP_MSG, settings) ? FI_EP_MSG : FI_EP_RDM;
}

bool info_is_possible(const struct fi_info *info, const struct settings *settings)
{
    return info_is_possible_as(info, info_type(info, settings), settings);
}

bool info_transmits_are_possible(const struct fi_tx_attr *wanted, enum fi_ep_type name,
                                 const struct settings *settings)
{
    struct type type = describe_type(name, settings);

    return transmits_are_possible(wanted, &type);
}

bool info_receives_are_possible(const struct fi_rx_attr *wanted, enum fi_ep_type name,
                                const struct settings *settings)
{
    struct type type = describe_type(name, settings);

    return receives_are_possible(wanted, &type);
}

uint64_t info_capabilities(const struct fi_info *info, const struct settings *settings)
{
    struct type type = describe_type(info_type(info, settings), settings);

    return with_implied(info->caps, &type);
}
