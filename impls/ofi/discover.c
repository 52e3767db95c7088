#include "impls/ofi/describe.h"
#include "impls/ofi/names.h"
#include "impls/ofi/offer.h"
#include "impls/ofi/status.h"

#include <rdma/fi_domain.h>
#include <stdio.h>
#include <string.h>

/* Hooks, utility and offload providers carry these prefixes, and move no data by themselves. */
static bool is_core(const char *name)
{
    return strncmp(name, "ofi_", 4) != 0 && strncmp(name, "off_", 4) != 0;
}

static bool opens(struct fi_info *info)
{
    struct fid_fabric *fabric;
    struct fid_domain *domain;

    if (ofi_library.fabric(info->fabric_attr, &fabric, NULL) != 0)
        return false;
    bool opened = fi_domain(fabric, info, &domain, NULL) == 0;
    if (opened)
        fi_close(&domain->fid);
    fi_close(&fabric->fid);
    return opened;
}

/* A fabric beside the one that bears the provider's name, or "". Others stand for a network. */
static const char *second_fabric(const struct fi_info *answers, const struct fi_info *info)
{
    const struct fi_fabric_attr *fabric = info->fabric_attr;
    bool has_own = strcmp(ofi_usual_fabric(answers), fabric->prov_name) == 0;

    return has_own && strcmp(fabric->name, fabric->prov_name) != 0 ? fabric->name : "";
}

/* Software is offered once, and hardware once for each domain; both again for a second fabric. */
static bool is_repeat(const struct fi_info *answers, const struct fi_info *info)
{
    for (const struct fi_info *first = answers; first != info; first = first->next) {
        if (strcmp(first->fabric_attr->prov_name, info->fabric_attr->prov_name) == 0 &&
            strcmp(second_fabric(answers, first), second_fabric(answers, info)) == 0 &&
            (!ofi_is_hardware(info) ||
             strcmp(first->domain_attr->name, info->domain_attr->name) == 0))
            return true;
    }
    return false;
}

/* Offers the provider, and the layers that libfabric puts on it without being told to. */
static void offer(const char *core, const struct ofi_name *type)
{
    struct ofi_query query = {.type = (enum fi_ep_type)type->value, .layered = true};

    snprintf(query.provider, sizeof query.provider, "%s", core);
    if (!ofi_locate(&query))
        return;
    snprintf(query.provider, sizeof query.provider, "%s", core);
    query.layered = true;
    query.fabric[0] = '\0';

    struct fi_info *answers = ofi_ask(&query);
    for (struct fi_info *info = answers; info; info = info->next) {
        bool hardware = ofi_is_hardware(info);
        const char *fabric = second_fabric(answers, info);

        if (!is_repeat(answers, info) && opens(info))
            ofi_host->found("ofi:%s%s%s%s%s,ep=%s", info->fabric_attr->prov_name,
                            *fabric ? ",fabric=" : "", fabric, hardware ? ",domain=" : "",
                            hardware ? info->domain_attr->name : "", type->name);
    }
    ofi_library.freeinfo(answers);
}

struct pf_status ofi_discover(void)
{
    struct pf_status status = ofi_start_library();
    struct fi_info *providers = NULL;

    if (ofi_failed(status))
        return status;
    if (ofi_library.getinfo(ofi_library.version, NULL, NULL, FI_PROV_ATTR_ONLY, NULL, &providers))
        return ofi_success();
    for (const struct fi_info *each = providers; each; each = each->next) {
        const char *name = each->fabric_attr->prov_name;
        const struct fi_info *first = providers;

        while (strcmp(first->fabric_attr->prov_name, name) != 0)
            first = first->next;
        if (first != each || !is_core(name))
            continue;
        for (const struct ofi_name *type = ofi_endpoint_types; type->name; type++)
            offer(name, type);
    }
    ofi_library.freeinfo(providers);
    return ofi_success();
}
