/* The answers of fi_getinfo. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "impls/ref/ofi/abilities.h"
#include "impls/ref/ofi/address.h"
#include "impls/ref/ofi/fabric.h"
#include "impls/ref/ofi/info.h"
#include "util/libfabric.h"

/* A flag that only libfabric's own headers name. */
#define ASKED_BY_UTILITY_PROVIDER (1ULL << 59)

/* Single bits that alternate: a tag has 64 bits, and any mask will do. */
#define UNSTRUCTURED_TAG 0xAAAAAAAAAAAAAAAAULL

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
    domain->max_ep_stx_ctx = MANY;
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
    info->domain_attr->max_ep_tx_ctx = info->domain_attr->max_ep_rx_ctx = type->contexts;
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
    if (hints->ep_attr && hints->ep_attr->tx_ctx_cnt)
        info->ep_attr->tx_ctx_cnt = hints->ep_attr->tx_ctx_cnt;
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
    if (hints && !info_is_possible_as(hints, name, &settings))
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
