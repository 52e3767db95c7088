#include "impls/ref/ofi/info.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/address.h"
#include "impls/ref/ofi/fabric.h"
#include "impls/ref/ofi/rdm/wire.h"
#include "util/libfabric.h"

#define PRIMARY (FI_MSG | FI_TAGGED | FI_RMA | FI_ATOMIC)
#define MESSAGE_MODIFIERS (FI_SEND | FI_RECV)
#define MEMORY_MODIFIERS (FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE)
#define REACH (FI_LOCAL_COMM | FI_REMOTE_COMM)
#define TRANSMIT_CAPS (PRIMARY | FI_SEND | FI_READ | FI_WRITE | FI_FENCE | FI_RMA_PMEM)
#define RECEIVE_CAPS (PRIMARY | FI_RECV | FI_REMOTE_READ | FI_REMOTE_WRITE | FI_RMA_PMEM | MATCHING)
#define MATCHING (FI_DIRECTED_RECV | FI_MULTI_RECV | FI_SOURCE | FI_SOURCE_ERR)
#define DOMAIN_CAPS (REACH | FI_AV_USER_ID | FI_DIRECTED_RECV)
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

/* Single bits that alternate: a tag has 64 bits, and any mask will do. */
#define UNSTRUCTURED_TAG 0xAAAAAAAAAAAAAAAAULL

/* How the two types of endpoint differ. */
struct type {
    enum fi_ep_type type;
    uint32_t protocol, protocol_version;
    uint64_t caps;
    uint64_t orders, completion_order;
};

/*
 * On rdm the bytes of a send may wait for their receive, while what follows goes ahead. And a
 * buffer for many messages has no room for a prefix before each.
 */
static struct type describe_type(enum fi_ep_type type, const struct settings *settings)
{
    uint64_t caps = TRANSMIT_CAPS | RECEIVE_CAPS | DOMAIN_CAPS;
    bool has_prefix = settings->mode & FI_MSG_PREFIX || settings->habits & TAKES_PREFIX;

    if (settings->habits & TAGGED_ONLY)
        caps &= ~(FI_MSG | FI_MULTI_RECV);
    if (type == FI_EP_MSG)
        return (struct type){.type = type,
                             .protocol = FI_PROTO_IWARP,
                             .protocol_version = 1,
                             .caps = caps & ~(FI_TAGGED | MATCHING | FI_AV_USER_ID),
                             .orders = ORDERS,
                             .completion_order = OLD_ORDER_STRICT};
    return (struct type){.type = type,
                         .protocol = FI_PROV_SPECIFIC,
                         .protocol_version = WIRE_VERSION,
                         .caps = has_prefix ? caps & ~FI_MULTI_RECV : caps,
                         .orders = ORDERS & ~(FI_ORDER_RAS | FI_ORDER_WAS)};
}

static uint64_t with_implied(uint64_t wanted, const struct type *type)
{
    uint64_t caps = wanted | FI_FENCE | REACH | (wanted & PRIMARY ? 0 : type->caps & PRIMARY);

    if (caps & (FI_MSG | FI_TAGGED) && !(caps & MESSAGE_MODIFIERS))
        caps |= MESSAGE_MODIFIERS;
    if (caps & (FI_RMA | FI_ATOMIC) && !(caps & MEMORY_MODIFIERS))
        caps |= MEMORY_MODIFIERS;
    if (caps & FI_MSG && caps & FI_RECV)
        caps |= type->caps & FI_MULTI_RECV;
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
           wanted->tx_ctx_cnt <= 1 &&
           (wanted->rx_ctx_cnt <= 1 || wanted->rx_ctx_cnt == FI_SHARED_CONTEXT) &&
           wanted->auth_key_size == 0;
}

static size_t key_size(const struct settings *settings)
{
    return settings->mr_mode & FI_MR_RAW ? RAW_KEY_SIZE : KEY_SIZE;
}

static bool domain_is_possible(const struct fi_domain_attr *wanted, const struct type *type,
                               const struct settings *settings)
{
    size_t most = MAX(MAX(wanted->cq_cnt, wanted->ep_cnt), MAX(wanted->cntr_cnt, wanted->mr_cnt));

    most = MAX(MAX(most, wanted->max_ep_srx_ctx), MAX(wanted->tx_ctx_cnt, wanted->rx_ctx_cnt));
    return is_our_name(wanted->name) && wanted->threading <= FI_THREAD_ENDPOINT &&
           (int)wanted->control_progress <= PROGRESS_CONTROL_UNIFIED &&
           wanted->data_progress <= FI_PROGRESS_MANUAL && wanted->resource_mgmt <= FI_RM_ENABLED &&
           wanted->mr_key_size <= key_size(settings) && wanted->cq_data_size <= sizeof(uint32_t) &&
           most <= MANY && wanted->max_ep_tx_ctx <= 1 && wanted->max_ep_rx_ctx <= 1 &&
           wanted->max_ep_stx_ctx == 0 && wanted->mr_iov_limit <= MAX_REGION_SEGMENTS &&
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

static bool is_possible_as(const struct fi_info *info, enum fi_ep_type name,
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
    return is_possible_as(info, FI_EP_MSG, settings) ? FI_EP_MSG : FI_EP_RDM;
}

bool info_is_possible(const struct fi_info *info, const struct settings *settings)
{
    return is_possible_as(info, info_type(info, settings), settings);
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
    domain->max_err_data = REF_MAX_PRIVATE_DATA;
}

static void offer_contexts(struct fi_info *info, uint32_t version, const struct type *type)
{
    /* Completions stay in order, but from 2.0 fi_endpoint(3) wants these fields 0. */
    uint64_t completion_order = FI_MAJOR(version) >= 2 ? 0 : type->completion_order;

    *info->tx_attr = (struct fi_tx_attr){
        .caps = info->caps & TRANSMIT_CAPS,
        .mode = info->mode & ~FI_RX_CQ_DATA,
        .msg_order = type->orders,
        .comp_order = completion_order,
        .inject_size = MAX_INJECT,
        .size = DEFAULT_DEPTH,
        .iov_limit = MAX_SEGMENTS,
        .rma_iov_limit = 1,
    };
    *info->rx_attr = (struct fi_rx_attr){
        .caps = info->caps & RECEIVE_CAPS,
        .mode = info->mode,
        .msg_order = type->orders,
        .comp_order = completion_order,
        .size = DEFAULT_DEPTH,
        .iov_limit = MAX_SEGMENTS,
    };
}

static void offer(struct fi_info *info, uint32_t version, uint64_t caps, const struct type *type,
                  const struct settings *settings)
{
    info->caps = with_implied(caps, type);
    info->mode = settings->mode;
    offer_contexts(info, version, type);
    *info->ep_attr = (struct fi_ep_attr){
        .type = type->type,
        .protocol = type->protocol,
        .protocol_version = type->protocol_version,
        .max_msg_size = REF_MAX_MESSAGE,
        .msg_prefix_size = settings->mode & FI_MSG_PREFIX ? PREFIX_SIZE : 0,
        .max_order_raw_size = SIZE_MAX,
        .max_order_waw_size = SIZE_MAX,
        .mem_tag_format = info->caps & FI_TAGGED ? UNSTRUCTURED_TAG : 0,
        .tx_ctx_cnt = 1,
        .rx_ctx_cnt = 1,
    };
    offer_domain(info->domain_attr, settings);
    info->domain_attr->caps = REACH | (info->caps & FI_AV_USER_ID);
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
    domain->caps |= wanted->caps;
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
    if (hints->ep_attr && hints->ep_attr->mem_tag_format && info->caps & FI_TAGGED)
        info->ep_attr->mem_tag_format = hints->ep_attr->mem_tag_format;
    if (hints->domain_attr)
        follow_domain_hints(info, hints->domain_attr);
}

/* Puts the answer for one fabric and type in front of `answers`, if they fit the hints. */
static int add_answer(uint32_t version, const struct route *route, const struct fi_info *hints,
                      enum fi_ep_type name, struct settings settings, struct fi_info **answers)
{
    if (hints && !is_possible_as(hints, name, &settings))
        return 0;

    struct type type = describe_type(name, &settings);
    struct fi_info *answer = fi_allocinfo();

    if (!answer)
        return -FI_ENOMEM;
    answer->next = *answers;
    *answers = answer;
    settings.mode = hints ? info_mode(hints, &settings) : settings.mode;
    offer(answer, version, hints ? hints->caps : 0, &type, &settings);
    if (hints)
        follow_hints(answer, hints);

    int error = answer->domain_attr->name && answer->fabric_attr->name ? route_store(route, answer)
                                                                       : -FI_ENOMEM;

    return error ? error : fabric_find_open(answer, hints);
}

static int add_fabric(uint32_t version, const struct route *route, const struct fi_info *hints,
                      struct settings settings, struct fi_info **answers)
{
    int error = add_answer(version, route, hints, FI_EP_RDM, settings, answers);

    return error ? error : add_answer(version, route, hints, FI_EP_MSG, settings, answers);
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

    int error = add_fabric(version, &route, hints, settings, &answers);

    settings.direct = settings.habits & DIRECT_FABRIC;
    if (!error && settings.direct)
        error = add_fabric(version, &route, hints, settings, &answers);
    if (error || !answers) {
        fi_freeinfo(answers);
        return error ? error : -FI_ENODATA;
    }
    *info = answers;
    return 0;
}
