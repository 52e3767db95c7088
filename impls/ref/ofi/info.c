#include "impls/ref/ofi/info.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/address.h"
#include "impls/ref/ofi/fabric.h"
#include "util/libfabric.h"

#define PRIMARY (FI_MSG | FI_RMA | FI_ATOMIC)
#define MESSAGE_MODIFIERS (FI_SEND | FI_RECV)
#define MEMORY_MODIFIERS (FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE)
#define REACH (FI_LOCAL_COMM | FI_REMOTE_COMM)
#define BASIC_BITS (FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY)

/* Nothing is ordered after a read, which the target may serve later (RFC 5040 5.5). */
#define ORDERS                                                                                     \
    (FI_ORDER_RAR | FI_ORDER_RAW | FI_ORDER_RAS | FI_ORDER_WAW | FI_ORDER_WAS | FI_ORDER_SAW |     \
     FI_ORDER_SAS | FI_ORDER_RMA_RAR | FI_ORDER_RMA_RAW | FI_ORDER_RMA_WAW | FI_ORDER_ATOMIC_RAR | \
     FI_ORDER_ATOMIC_RAW | FI_ORDER_ATOMIC_WAW)

/* Flags and values that only libfabric's own headers, or only those of version 2, name. */
#define ASKED_BY_UTILITY_PROVIDER (1ULL << 59)
enum { PROGRESS_CONTROL_UNIFIED = FI_PROGRESS_MANUAL + 1 };

/* Objects have no limit but memory and descriptors. */
enum { MANY = 1 << 16 };

static const struct fi_tx_attr transmit_offer = {
    .caps = PRIMARY | FI_SEND | FI_READ | FI_WRITE | FI_FENCE | FI_RMA_PMEM,
    .msg_order = ORDERS,
    .comp_order = OLD_ORDER_STRICT,
    .inject_size = MAX_INJECT,
    .size = DEFAULT_DEPTH,
    .iov_limit = MAX_SEGMENTS,
    .rma_iov_limit = 1,
};

static const struct fi_rx_attr receive_offer = {
    .caps = PRIMARY | FI_RECV | FI_REMOTE_READ | FI_REMOTE_WRITE | FI_RMA_PMEM,
    .msg_order = ORDERS,
    .comp_order = OLD_ORDER_STRICT,
    .size = DEFAULT_DEPTH,
    .iov_limit = MAX_SEGMENTS,
};

static const struct fi_ep_attr endpoint_offer = {
    .type = FI_EP_MSG,
    .protocol = FI_PROTO_IWARP,
    .protocol_version = 1,
    .max_msg_size = REF_MAX_MESSAGE,
    .max_order_raw_size = SIZE_MAX,
    .max_order_waw_size = SIZE_MAX,
    .tx_ctx_cnt = 1,
    .rx_ctx_cnt = 1,
};

uint64_t info_capabilities(uint64_t wanted)
{
    uint64_t caps = wanted | FI_FENCE | REACH | (wanted & PRIMARY ? 0 : PRIMARY);

    if (caps & FI_MSG && !(caps & MESSAGE_MODIFIERS))
        caps |= MESSAGE_MODIFIERS;
    if (caps & (FI_RMA | FI_ATOMIC) && !(caps & MEMORY_MODIFIERS))
        caps |= MEMORY_MODIFIERS;
    return caps & FI_RMA ? caps | FI_RMA_PMEM : caps;
}

static int given_mr_mode(const struct fi_info *info)
{
    return info->domain_attr ? info->domain_attr->mr_mode : 0;
}

static bool is_old_mr_mode(int mr_mode)
{
    return mr_mode == OLD_MR_BASIC || mr_mode == OLD_MR_SCALABLE;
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

static const char *fabric_name(const struct settings *settings)
{
    return settings->direct ? DIRECT_NAME : PROVIDER_NAME;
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

static bool capabilities_are_possible(uint64_t wanted)
{
    uint64_t caps = info_capabilities(wanted);

    return within(caps, transmit_offer.caps | receive_offer.caps | REACH) &&
           (caps & (FI_RMA | FI_ATOMIC) || !(caps & MEMORY_MODIFIERS)) &&
           (caps & FI_RMA || !(caps & FI_RMA_PMEM));
}

static bool transmits_are_possible(const struct fi_tx_attr *wanted)
{
    return capabilities_are_possible(wanted->caps & ~MEMORY_MODIFIERS) &&
           within(wanted->op_flags, TRANSMIT_DEFAULTS) && within(wanted->msg_order, ORDERS) &&
           within(wanted->comp_order, OLD_ORDER_STRICT) && wanted->inject_size <= MAX_INJECT &&
           wanted->size <= MAX_DEPTH && wanted->iov_limit <= MAX_SEGMENTS &&
           wanted->rma_iov_limit <= 1 && is_plain_traffic(wanted->tclass);
}

bool info_receives_are_possible(const struct fi_rx_attr *wanted)
{
    return capabilities_are_possible(wanted->caps & ~MEMORY_MODIFIERS) &&
           within(wanted->op_flags, RECEIVE_DEFAULTS) && within(wanted->msg_order, ORDERS) &&
           within(wanted->comp_order, OLD_ORDER_STRICT) && wanted->size <= MAX_DEPTH &&
           wanted->iov_limit <= MAX_SEGMENTS;
}

static bool endpoint_is_possible(const struct fi_ep_attr *wanted)
{
    return (wanted->type == FI_EP_UNSPEC || wanted->type == FI_EP_MSG) &&
           (wanted->protocol == FI_PROTO_UNSPEC || wanted->protocol == FI_PROTO_IWARP) &&
           wanted->protocol_version <= endpoint_offer.protocol_version &&
           wanted->max_msg_size <= REF_MAX_MESSAGE && wanted->max_order_war_size == 0 &&
           wanted->tx_ctx_cnt <= 1 &&
           (wanted->rx_ctx_cnt <= 1 || wanted->rx_ctx_cnt == FI_SHARED_CONTEXT) &&
           wanted->auth_key_size == 0;
}

static size_t key_size(const struct settings *settings)
{
    return settings->mr_mode & FI_MR_RAW ? RAW_KEY_SIZE : KEY_SIZE;
}

static bool domain_is_possible(const struct fi_domain_attr *wanted, const struct settings *settings)
{
    size_t most = MAX(MAX(wanted->cq_cnt, wanted->ep_cnt), MAX(wanted->cntr_cnt, wanted->mr_cnt));

    most = MAX(MAX(most, wanted->max_ep_srx_ctx), MAX(wanted->tx_ctx_cnt, wanted->rx_ctx_cnt));
    return is_our_name(wanted->name) && wanted->threading <= FI_THREAD_ENDPOINT &&
           (int)wanted->control_progress <= PROGRESS_CONTROL_UNIFIED &&
           wanted->data_progress <= FI_PROGRESS_MANUAL && wanted->resource_mgmt <= FI_RM_ENABLED &&
           wanted->mr_key_size <= key_size(settings) && wanted->cq_data_size <= sizeof(uint32_t) &&
           most <= MANY && wanted->max_ep_tx_ctx <= 1 && wanted->max_ep_rx_ctx <= 1 &&
           wanted->max_ep_stx_ctx == 0 && wanted->mr_iov_limit <= MAX_REGION_SEGMENTS &&
           within(wanted->caps, REACH) && wanted->auth_key_size == 0 &&
           wanted->max_err_data <= REF_MAX_PRIVATE_DATA && is_plain_traffic(wanted->tclass);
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

bool info_is_possible(const struct fi_info *info, const struct settings *settings)
{
    return capabilities_are_possible(info->caps) && accepts_modes(info, settings) &&
           format_is_possible(info->addr_format) &&
           (!info->tx_attr || transmits_are_possible(info->tx_attr)) &&
           (!info->rx_attr || info_receives_are_possible(info->rx_attr)) &&
           (!info->ep_attr || endpoint_is_possible(info->ep_attr)) &&
           (!info->domain_attr || domain_is_possible(info->domain_attr, settings)) &&
           fabric_is_possible(info, settings);
}

/* Answering */

/* Field by field, since this structure is longer in some versions of the library than in others. */
static void offer_domain(struct fi_domain_attr *domain, const struct settings *settings)
{
    domain->name = strdup(PROVIDER_NAME);
    domain->threading = FI_THREAD_SAFE;
    domain->data_progress = settings->auto_progress ? FI_PROGRESS_AUTO : FI_PROGRESS_MANUAL;
    domain->control_progress = domain->data_progress;
    domain->resource_mgmt = FI_RM_ENABLED;
    domain->mr_mode = settings->mr_mode;
    domain->mr_key_size = key_size(settings);
    domain->cq_data_size = sizeof(uint32_t);
    domain->cq_cnt = domain->ep_cnt = domain->cntr_cnt = domain->mr_cnt = MANY;
    domain->tx_ctx_cnt = domain->rx_ctx_cnt = domain->max_ep_srx_ctx = MANY;
    domain->max_ep_tx_ctx = domain->max_ep_rx_ctx = 1;
    domain->mr_iov_limit = MAX_REGION_SEGMENTS;
    domain->caps = REACH;
    domain->max_err_data = REF_MAX_PRIVATE_DATA;
}

static void offer(struct fi_info *info, uint32_t version, uint64_t caps,
                  const struct settings *settings)
{
    info->caps = info_capabilities(caps);
    info->mode = settings->mode;
    *info->tx_attr = transmit_offer;
    info->tx_attr->caps &= info->caps;
    info->tx_attr->mode = settings->mode & ~FI_RX_CQ_DATA;
    *info->rx_attr = receive_offer;
    info->rx_attr->caps &= info->caps;
    info->rx_attr->mode = settings->mode;
    /* Completions stay in order, but from 2.0 fi_endpoint(3) wants these fields 0. */
    if (FI_MAJOR(version) >= 2)
        info->tx_attr->comp_order = info->rx_attr->comp_order = 0;
    *info->ep_attr = endpoint_offer;
    info->ep_attr->msg_prefix_size = settings->mode & FI_MSG_PREFIX ? PREFIX_SIZE : 0;
    offer_domain(info->domain_attr, settings);
    info->fabric_attr->name = strdup(fabric_name(settings));
    if (settings->direct)
        info->tx_attr->msg_order = info->rx_attr->msg_order = 0;
    if (settings->habits & SHORT_COUNTERS && version >= FI_VERSION(2, 5))
        *ofi_max_counter_value(info->domain_attr) = MAX_SHORT_COUNT;
}

static void follow_domain_hints(struct fi_info *info, const struct fi_domain_attr *wanted)
{
    struct fi_domain_attr *domain = info->domain_attr;

    if (wanted->threading)
        domain->threading = wanted->threading;
    if (wanted->control_progress)
        domain->control_progress = wanted->control_progress;
    if (wanted->data_progress)
        domain->data_progress = wanted->data_progress;
    if (wanted->resource_mgmt)
        domain->resource_mgmt = wanted->resource_mgmt;
    domain->av_type = wanted->av_type;
    domain->tclass = wanted->tclass;
    if (is_old_mr_mode(wanted->mr_mode)) {
        info->mode |= domain->mr_mode & FI_MR_LOCAL ? OLD_LOCAL_MR : 0;
        domain->mr_mode = wanted->mr_mode;
    }
}

static void follow_hints(struct fi_info *info, const struct fi_info *hints)
{
    if (hints->addr_format == FI_SOCKADDR)
        info->addr_format = FI_SOCKADDR;
    if (hints->handle && hints->handle->fclass == FI_CLASS_PEP)
        info->handle = hints->handle;
    if (hints->tx_attr) {
        info->tx_attr->op_flags = hints->tx_attr->op_flags;
        info->tx_attr->comp_order |= hints->tx_attr->comp_order;
        info->tx_attr->size = MAX(info->tx_attr->size, hints->tx_attr->size);
        info->tx_attr->tclass = hints->tx_attr->tclass;
    }
    if (hints->rx_attr) {
        info->rx_attr->op_flags = hints->rx_attr->op_flags;
        info->rx_attr->comp_order |= hints->rx_attr->comp_order;
        info->rx_attr->size = MAX(info->rx_attr->size, hints->rx_attr->size);
    }
    if (hints->ep_attr && hints->ep_attr->rx_ctx_cnt)
        info->ep_attr->rx_ctx_cnt = hints->ep_attr->rx_ctx_cnt;
    if (hints->domain_attr)
        follow_domain_hints(info, hints->domain_attr);
}

/* Puts the answer for one fabric in front of `answers`, if that fabric fits the hints. */
static int add_answer(uint32_t version, const struct route *route, const struct fi_info *hints,
                      struct settings settings, struct fi_info **answers)
{
    if (hints && !info_is_possible(hints, &settings))
        return 0;

    struct fi_info *answer = fi_allocinfo();

    if (!answer)
        return -FI_ENOMEM;
    answer->next = *answers;
    *answers = answer;
    settings.mode = hints ? info_mode(hints, &settings) : settings.mode;
    offer(answer, version, hints ? hints->caps : 0, &settings);
    if (hints)
        follow_hints(answer, hints);

    int error = answer->domain_attr->name && answer->fabric_attr->name ? route_store(route, answer)
                                                                       : -FI_ENOMEM;

    return error ? error : fabric_find_open(answer, hints);
}

int info_get(uint32_t version, const char *node, const char *service, uint64_t flags,
             const struct fi_info *hints, struct fi_info **info)
{
    struct fi_info *answers = NULL;
    struct settings settings;
    struct route route;

    /* Before 1.5, modes and error entries had other meanings and sizes. */
    if (version < FI_VERSION(1, 5) || flags & ASKED_BY_UTILITY_PROVIDER ||
        settings_read(&settings) || route_find(&route, node, service, flags, hints, &settings))
        return -FI_ENODATA;

    int error = add_answer(version, &route, hints, settings, &answers);

    settings.direct = settings.habits & DIRECT_FABRIC;
    if (!error && settings.direct)
        error = add_answer(version, &route, hints, settings, &answers);
    if (error || !answers) {
        fi_freeinfo(answers);
        return error ? error : -FI_ENODATA;
    }
    *info = answers;
    return 0;
}
