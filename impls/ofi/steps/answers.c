/* What the steps on fi_getinfo share: getting its answers, and opening what one describes. */
#include "impls/ofi/steps/steps.h"

#include <string.h>

struct fi_info *ofi_get_answers(const struct fi_info *hints, const char *node)
{
    struct fi_info *answers = NULL;

    if (CALL_AS(NATIVE_TRACED, fi_getinfo, ofi_library.getinfo, ofi_version(&ofi_party.query), node,
                NULL, node ? FI_SOURCE : 0, hints, &answers))
        answers = NULL;
    ofi_host->answered(hints, answers);
    return answers;
}

void ofi_free_answers(struct fi_info *answers)
{
    if (answers)
        CALL_VOID(fi_freeinfo, ofi_library.freeinfo, answers);
}

bool ofi_is_own_answer(const struct fi_info *info)
{
    return strcmp(info->fabric_attr->prov_name, ofi_party.info->fabric_attr->prov_name) == 0;
}

struct fi_info *ofi_own_answer(struct fi_info *info)
{
    while (info && !(ofi_is_own_answer(info) && info->ep_attr->type == ofi_party.query.type)) {
        if (info->next)
            TAKEN(info, next, &ofi_an_info);
        info = info->next;
    }
    return info;
}

/* An active endpoint for a connection may need to know its peer, so a passive one stands in. */
static const char *try_listener(struct fid_fabric *fabric, struct fi_info *info)
{
    struct fid_pep *listener;

    if (CALL(fi_passive_ep, fabric, info, &listener, NULL) != 0)
        return "fi_passive_ep";
    return CALL(fi_close, &listener->fid) ? "fi_close" : "nothing";
}

static const char *try_endpoint(struct fid_domain *domain, struct fi_info *info)
{
    struct fi_av_attr attributes = {.type = info->domain_attr->av_type};
    const char *refuser = "fi_endpoint";
    struct fid_ep *endpoint;
    struct fid_av *vector;

    if (CALL(fi_av_open, domain, &attributes, &vector, NULL) != 0)
        return "fi_av_open";
    if (CALL(fi_endpoint, domain, info, &endpoint, NULL) == 0) {
        refuser = CALL(fi_ep_bind, endpoint, &vector->fid, 0) ? "fi_ep_bind" : "nothing";
        if (CALL(fi_close, &endpoint->fid) != 0)
            refuser = "fi_close";
    }
    return CALL(fi_close, &vector->fid) ? "fi_close" : refuser;
}

const char *ofi_try_answer(struct fi_info *info)
{
    const char *refuser = "fi_domain";
    struct fid_fabric *fabric;
    struct fid_domain *domain;

    TAKEN(info, fabric_attr, &ofi_a_fabric_attr);
    if (CALL_AS(NATIVE_TRACED, fi_fabric, ofi_library.fabric, info->fabric_attr, &fabric, NULL))
        return "fi_fabric";
    if (CALL(fi_domain, fabric, info, &domain, NULL) == 0) {
        refuser = info->ep_attr->type == FI_EP_MSG ? try_listener(fabric, info)
                                                   : try_endpoint(domain, info);
        if (CALL(fi_close, &domain->fid) != 0)
            refuser = "fi_close";
    }
    return CALL(fi_close, &fabric->fid) ? "fi_close" : refuser;
}
