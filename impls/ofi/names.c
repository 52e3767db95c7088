#include "impls/ofi/names.h"

#include "impls/ofi/library.h"
#include "impls/ofi/status.h"

#include <inttypes.h>
#include <rdma/fi_domain.h>
#include <stdio.h>
#include <string.h>

#define NAME(name) #name, name

const struct ofi_name ofi_flags[] = {
    {NAME(FI_MSG)},
    {NAME(FI_RMA)},
    {NAME(FI_TAGGED)},
    {NAME(FI_ATOMIC)},
    {NAME(FI_READ)},
    {NAME(FI_WRITE)},
    {NAME(FI_RECV)},
    {NAME(FI_SEND)},
    {NAME(FI_REMOTE_READ)},
    {NAME(FI_REMOTE_WRITE)},
    {NAME(FI_MULTI_RECV)},
    {NAME(FI_REMOTE_CQ_DATA)},
    {NAME(FI_MORE)},
    {NAME(FI_TRIGGER)},
    {NAME(FI_PEEK)},
    {NAME(FI_FENCE)},
    {NAME(FI_COMPLETION)},
    {NAME(FI_INJECT)},
    {NAME(FI_INJECT_COMPLETE)},
    {NAME(FI_TRANSMIT_COMPLETE)},
    {NAME(FI_DELIVERY_COMPLETE)},
    {NAME(FI_COMMIT_COMPLETE)},
    {NAME(FI_MATCH_COMPLETE)},
    {NAME(FI_CLAIM)},
    {NAME(FI_DISCARD)},
    {0},
};

const struct ofi_name ofi_capabilities[] = {
    {NAME(FI_MSG)},
    {NAME(FI_RMA)},
    {NAME(FI_TAGGED)},
    {NAME(FI_ATOMIC)},
    {NAME(FI_READ)},
    {NAME(FI_WRITE)},
    {NAME(FI_RECV)},
    {NAME(FI_SEND)},
    {NAME(FI_REMOTE_READ)},
    {NAME(FI_REMOTE_WRITE)},
    {NAME(FI_MULTI_RECV)},
    {NAME(FI_FENCE)},
    {NAME(FI_RMA_PMEM)},
    {NAME(FI_LOCAL_COMM)},
    {NAME(FI_REMOTE_COMM)},
    {NAME(FI_SOURCE_ERR)},
    {NAME(FI_RMA_EVENT)},
    {NAME(FI_SOURCE)},
    {NAME(FI_DIRECTED_RECV)},
    {NAME(FI_TRIGGER)},
    {NAME(FI_COLLECTIVE)},
    {NAME(FI_HMEM)},
    {NAME(FI_SHARED_AV)},
    {NAME(FI_NAMED_RX_CTX)},
    {0},
};

const struct ofi_name ofi_modes[] = {
    {NAME(FI_CONTEXT)},
    {NAME(FI_CONTEXT2)},
    {NAME(FI_MSG_PREFIX)},
    {NAME(FI_ASYNC_IOV)},
    {NAME(FI_RX_CQ_DATA)},
    {"FI_LOCAL_MR", OFI_LOCAL_MR},
    {"FI_NOTIFY_FLAGS_ONLY", OFI_NOTIFY_FLAGS_ONLY},
    {"FI_RESTRICTED_COMP", OFI_RESTRICTED_COMP},
    {"FI_BUFFERED_RECV", OFI_BUFFERED_RECV},
    {0},
};

const struct ofi_name ofi_mr_modes[] = {
    {"FI_MR_BASIC", OFI_MR_BASIC},
    {NAME(FI_MR_LOCAL)},
    {NAME(FI_MR_RAW)},
    {NAME(FI_MR_VIRT_ADDR)},
    {NAME(FI_MR_ALLOCATED)},
    {NAME(FI_MR_PROV_KEY)},
    {NAME(FI_MR_MMU_NOTIFY)},
    {NAME(FI_MR_RMA_EVENT)},
    {NAME(FI_MR_ENDPOINT)},
    {NAME(FI_MR_HMEM)},
    {0},
};

const struct ofi_name ofi_endpoint_types[] = {
    {"msg", FI_EP_MSG},
    {"rdm", FI_EP_RDM},
    {"dgram", FI_EP_DGRAM},
    {0},
};

const struct ofi_name ofi_queue_formats[] = {
    {"context", FI_CQ_FORMAT_CONTEXT},
    {"msg", FI_CQ_FORMAT_MSG},
    {"data", FI_CQ_FORMAT_DATA},
    {"tagged", FI_CQ_FORMAT_TAGGED},
    {0},
};

const struct ofi_name ofi_wait_objects[] = {
    {"none", FI_WAIT_NONE},     {"unspec", FI_WAIT_UNSPEC}, {"fd", FI_WAIT_FD},
    {"pollfd", FI_WAIT_POLLFD}, {"yield", FI_WAIT_YIELD},   {0},
};

const struct ofi_name ofi_vector_types[] = {
    {"unspec", FI_AV_UNSPEC},
    {"map", FI_AV_MAP},
    {"table", FI_AV_TABLE},
    {0},
};

const struct ofi_name ofi_events[] = {
    {NAME(FI_CONNREQ)},     {NAME(FI_CONNECTED)},   {NAME(FI_SHUTDOWN)},      {NAME(FI_NOTIFY)},
    {NAME(FI_MR_COMPLETE)}, {NAME(FI_AV_COMPLETE)}, {NAME(FI_JOIN_COMPLETE)}, {0},
};

const struct ofi_name ofi_forms[] = {
    {"default", PF_FORM_DEFAULT},
    {"vector", PF_FORM_VECTOR},
    {"message", PF_FORM_MESSAGE},
    {"inject", PF_FORM_INJECT},
    {0},
};

const struct ofi_name ofi_atomic_operations[] = {
    {NAME(FI_MIN)},      {NAME(FI_MAX)},      {NAME(FI_SUM)},         {NAME(FI_PROD)},
    {NAME(FI_LOR)},      {NAME(FI_LAND)},     {NAME(FI_BOR)},         {NAME(FI_BAND)},
    {NAME(FI_LXOR)},     {NAME(FI_BXOR)},     {NAME(FI_ATOMIC_READ)}, {NAME(FI_ATOMIC_WRITE)},
    {NAME(FI_CSWAP)},    {NAME(FI_CSWAP_NE)}, {NAME(FI_CSWAP_LE)},    {NAME(FI_CSWAP_LT)},
    {NAME(FI_CSWAP_GE)}, {NAME(FI_CSWAP_GT)}, {NAME(FI_MSWAP)},       {0},
};

const char *ofi_name_of(const struct ofi_name *names, uint64_t value)
{
    for (; names->name; names++) {
        if (names->value == value)
            return names->name;
    }
    return "unknown";
}

const struct ofi_name *ofi_find_name(const struct ofi_name *names, const char *name)
{
    for (; names->name; names++) {
        if (strcmp(names->name, name) == 0)
            return names;
    }
    return NULL;
}

struct ofi_words ofi_words(const struct ofi_name *names, uint64_t bits)
{
    struct ofi_words words = {""};
    size_t used = 0;

    for (; names->name; names++) {
        if (bits & names->value)
            used += snprintf(words.text + used, sizeof words.text - used, "%s%s", used ? " " : "",
                             names->name);
        bits &= ~names->value;
    }
    if (bits || !used)
        snprintf(words.text + used, sizeof words.text - used, "%s%#" PRIx64, used ? " " : "", bits);
    return words;
}

uint64_t ofi_number(const char *key, uint64_t otherwise)
{
    const struct pf_value *value = ofi_host->argument(key);

    return value && value->is_number ? (uint64_t)value->number : otherwise;
}

bool ofi_says(const char *key, const char *word)
{
    const struct pf_value *value = ofi_host->argument(key);

    return value && strcmp(value->text, word) == 0;
}

struct pf_status ofi_setting(const char *key, const struct ofi_name *names, uint64_t *result)
{
    const struct pf_value *value = ofi_host->argument(key);

    if (value)
        *result = 0;
    for (; value; value = value->next) {
        const struct ofi_name *found = ofi_find_name(names, value->text);

        if (!found && !value->is_number)
            return pf_harness_error("ofi: %s takes names such as %s, not %s", key, names->name,
                                    value->text);
        *result |= found ? found->value : (uint64_t)value->number;
    }
    return ofi_success();
}

struct pf_status ofi_choice(const char *key, const struct ofi_name *names, uint64_t *result)
{
    struct pf_status status = ofi_setting(key, names, result);

    for (const struct ofi_name *each = names; each->name; each++) {
        if (each->value == *result)
            return status;
    }
    return pf_harness_error("ofi: %s takes one name, such as %s", key, names->name);
}
