/* Steps that ask fi_getinfo in other ways than the party did: fi_getinfo(3). */
#include "impls/ofi/steps/steps.h"

#include <netinet/in.h>

#define MODIFIERS (FI_SEND | FI_RECV | FI_READ | FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE)

static void loosen(struct fi_info *hints)
{
    if (ofi_says("it", "tx_attr"))
        hints->tx_attr = NULL;
    else if (ofi_says("it", "rx_attr"))
        hints->rx_attr = NULL;
    else if (ofi_says("it", "ep_attr"))
        hints->ep_attr = NULL;
    else if (ofi_says("it", "domain_attr"))
        hints->domain_attr = NULL;
    else if (ofi_says("it", "mr_mode"))
        hints->domain_attr->mr_mode = 0;
    else if (ofi_says("it", "caps"))
        hints->caps = 0;
    else if (ofi_says("it", "modifiers"))
        hints->caps &= ~MODIFIERS;
}

static void report_answer(struct fi_info *answers)
{
    struct fi_info *info = ofi_own_answer(answers);

    ofi_host->fact_number("answered", info != NULL);
    if (!info)
        return;
    uint64_t caps = info->caps & MODIFIERS ? info->caps : info->caps | MODIFIERS;
    uint64_t needed = ofi_party.query.wish.caps & (FI_RMA | MODIFIERS);

    ofi_host->fact("lost_caps", "%s",
                   ofi_words(ofi_capabilities, (needed | FI_SEND | FI_RECV) & ~caps).text);
    ofi_host->fact("refused_by", "%s", ofi_try_answer(info));
}

static struct pf_status ask_without(void)
{
    struct fi_info *hints = ofi_make_hints(&ofi_party.query);

    if (!hints)
        return ofi_status(FI_ENOMEM);
    struct fi_info looser = *hints;

    loosen(&looser);
    /* Modes are no wildcard: a provider that needs one need not answer without it. */
    bool owed = !ofi_party.info->domain_attr->mr_mode ||
                (looser.domain_attr && looser.domain_attr->mr_mode);
    struct fi_info *answers = ofi_get_answers(&looser, ofi_party.query.node);

    if (owed || ofi_own_answer(answers))
        report_answer(answers);
    ofi_free_answers(answers);
    ofi_library.freeinfo(hints);
    return ofi_success();
}

static bool has_format(const struct fi_info *info, uint32_t format)
{
    const struct sockaddr *address = info->src_addr;
    bool six = format == FI_SOCKADDR_IN6;

    return info->addr_format == format &&
           (!address || (address->sa_family == (six ? AF_INET6 : AF_INET) &&
                         info->src_addrlen >=
                             (six ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in))));
}

/* Without a node, the answers are for all interfaces. None of them is opened. */
static struct pf_status ask_for_format(void)
{
    uint32_t format = ofi_says("it", "FI_SOCKADDR_IN6") ? FI_SOCKADDR_IN6 : FI_SOCKADDR_IN;
    struct ofi_query query = ofi_party.query;
    int64_t others = 0;

    *query.fabric = '\0';
    struct fi_info *hints = ofi_make_hints(&query);
    if (!hints)
        return ofi_status(FI_ENOMEM);
    hints->addr_format = format;
    struct fi_info *answers = ofi_get_answers(hints, NULL);

    for (const struct fi_info *info = answers; info; info = info->next)
        others += ofi_is_own_answer(info) && !has_format(info, format);
    ofi_host->fact_number("other_formats", others);
    ofi_free_answers(answers);
    ofi_library.freeinfo(hints);
    return ofi_success();
}

/* Layers of software hand an answer on as the hints of the next. */
static struct pf_status ask_again(void)
{
    struct fi_info *hints = CALL_AS(NATIVE_TRACED, fi_dupinfo, ofi_library.dupinfo, ofi_party.info);

    if (!hints)
        return ofi_status(FI_ENOMEM);
    struct fi_info *answers = ofi_get_answers(hints, hints->src_addr ? NULL : ofi_party.query.node);

    report_answer(answers);
    ofi_free_answers(answers);
    ofi_free_answers(hints);
    return ofi_success();
}

const struct pf_native_step ofi_question_steps[] = {
    {"ask_without", "", ask_without},
    {"ask_for_format", "", ask_for_format},
    {"ask_again", "", ask_again},
    {0},
};
