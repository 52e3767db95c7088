/* Steps that set the answers of fi_getinfo against its hints: fi_getinfo(3). */
#include "impls/ofi/steps/steps.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CAPABILITIES                                                                               \
    (FI_TAGGED | FI_ATOMIC | FI_MULTICAST | FI_NAMED_RX_CTX | FI_DIRECTED_RECV | FI_MULTI_RECV |   \
     FI_SOURCE | FI_RMA_EVENT | FI_SHARED_AV | FI_TRIGGER | FI_FENCE | FI_LOCAL_COMM |             \
     FI_REMOTE_COMM)
#define ORDERS                                                                                     \
    (FI_ORDER_RAR | FI_ORDER_RAW | FI_ORDER_RAS | FI_ORDER_WAR | FI_ORDER_WAW | FI_ORDER_WAS |     \
     FI_ORDER_SAR | FI_ORDER_SAW | FI_ORDER_SAS)

/* A member of fi_info or of one of its parts. With neither bits nor choices, it is a size. */
struct member {
    const char *name;
    size_t part; /* where fi_info points to it; 0 for fi_info itself */
    size_t offset;
    uint64_t bits;
    int choices[3]; /* of an enumeration; the first serves whoever asks for another */
};

#define MEMBER(part, name)                                                                         \
#part "." #name, offsetof(struct fi_info, part), offsetof(struct fi_##part, name)

static const struct member members[] = {
    {"caps", 0, offsetof(struct fi_info, caps), CAPABILITIES},
    {MEMBER(tx_attr, op_flags), FI_COMPLETION | FI_INJECT},
    {MEMBER(rx_attr, op_flags), FI_COMPLETION},
    {MEMBER(tx_attr, msg_order), ORDERS},
    {MEMBER(rx_attr, msg_order), ORDERS},
    {MEMBER(domain_attr, caps), FI_LOCAL_COMM | FI_REMOTE_COMM | FI_SHARED_AV},
    {MEMBER(tx_attr, size)},
    {MEMBER(rx_attr, size)},
    {MEMBER(tx_attr, inject_size)},
    {MEMBER(tx_attr, iov_limit)},
    {MEMBER(rx_attr, iov_limit)},
    {MEMBER(tx_attr, rma_iov_limit)},
    {MEMBER(ep_attr, max_msg_size)},
    {MEMBER(ep_attr, tx_ctx_cnt)},
    {MEMBER(ep_attr, rx_ctx_cnt)},
    {MEMBER(domain_attr, cntr_cnt)},
    {MEMBER(domain_attr, mr_cnt)},
    {MEMBER(domain_attr, max_err_data)},
    {MEMBER(domain_attr, cq_data_size)},
    {MEMBER(domain_attr, mr_iov_limit)},
    /* Several models would serve a hint for any weaker one. */
    {MEMBER(domain_attr, threading), 0, {FI_THREAD_SAFE}},
    {MEMBER(domain_attr, data_progress), 0, {FI_PROGRESS_AUTO, FI_PROGRESS_MANUAL}},
    {MEMBER(domain_attr, control_progress), 0, {FI_PROGRESS_AUTO, FI_PROGRESS_MANUAL}},
    {MEMBER(domain_attr, resource_mgmt), 0, {FI_RM_ENABLED, FI_RM_DISABLED}},
    {0},
};

static void *place_of(const struct member *member, struct fi_info *info)
{
    char *part = (char *)info;

    if (member->part)
        memcpy(&part, part + member->part, sizeof part);
    return part + member->offset;
}

static uint64_t value_of(const struct member *member, struct fi_info *info)
{
    const void *place = place_of(member, info);

    return member->bits       ? *(const uint64_t *)place
           : *member->choices ? *(const unsigned *)place
                              : *(const size_t *)place;
}

static void ask_for(const struct member *member, struct fi_info *hints, uint64_t value)
{
    void *place = place_of(member, hints);

    if (member->bits)
        *(uint64_t *)place |= value;
    else if (*member->choices)
        *(unsigned *)place = (unsigned)value;
    else
        *(size_t *)place = (size_t)value;
}

static bool serves(const struct member *member, uint64_t given, uint64_t asked)
{
    if (member->bits)
        return given & asked;
    return *member->choices ? given == asked || given == (uint64_t)*member->choices
                            : given >= asked;
}

/* With `open`, the first answer must also be of use. */
static bool is_honoured(const struct member *member, uint64_t value)
{
    struct fi_info *hints = ofi_make_hints(&ofi_party.query);
    bool honoured = true;

    if (!hints)
        return true;
    ask_for(member, hints, value);
    struct fi_info *answers = ofi_get_answers(hints, ofi_party.query.node);
    struct fi_info *opened = ofi_number("open", false) ? ofi_own_answer(answers) : NULL;

    for (struct fi_info *info = answers; info; info = info->next)
        honoured &= !ofi_is_own_answer(info) || serves(member, value_of(member, info), value);
    if (opened)
        honoured &= strcmp(ofi_try_answer(opened), "nothing") == 0;
    ofi_free_answers(answers);
    ofi_library.freeinfo(hints);
    return honoured;
}

/* The value to ask for in that turn, or 0. */
static uint64_t value_in_turn(const struct member *member, size_t turn)
{
    uint64_t own = value_of(member, ofi_party.info);
    const size_t sizes[] = {1, own, own + 1, 2 * own};

    if (member->bits)
        return member->bits & 1ULL << turn;
    if (*member->choices)
        return turn < sizeof member->choices / sizeof(int) ? member->choices[turn] : 0;
    return turn < sizeof sizes / sizeof *sizes ? sizes[turn] : 0;
}

static struct pf_status sweep_hint(void)
{
    const struct member *member = members;
    char unmet[64 * sizeof " 0x8000000000000000"] = "";

    while (member->name && !ofi_says("it", member->name))
        member++;
    if (!member->name)
        return ofi_bad_argument("it", "a member of fi_info, such as tx_attr.size,");
    for (size_t turn = 0; turn < 64; turn++) {
        uint64_t value = value_in_turn(member, turn);

        if (value && !is_honoured(member, value))
            sprintf(strchr(unmet, '\0'), " %#" PRIx64, value);
    }
    ofi_host->fact("unmet", "%s", *unmet ? unmet + 1 : "nothing");
    return ofi_success();
}

static struct pf_status find_open(void)
{
    const struct ofi_zone *zone = ofi_argument_object("it", PF_KIND_ZONE);
    struct ofi_query query = ofi_party.query;

    if (!zone)
        return ofi_bad_argument("it", "a zone");
    query.domain = ofi_party.info->domain_attr->name;
    struct fi_info *info = ofi_ask_aloud(&query);
    struct pf_status status = ofi_returned(info ? 0 : -FI_ENODATA);

    if (info)
        ofi_host->fact_number("refers_to_open", info->domain_attr->domain == zone->domain);
    ofi_free_answers(info);
    return status;
}

const struct pf_native_step ofi_hint_steps[] = {
    {"sweep_hint", "open", sweep_hint},
    {"find_open", "", find_open},
    {0},
};
