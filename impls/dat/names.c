#include "impls/dat/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "impls/dat/dat_page_list.h"
#include "impls/dat/status.h"

#define NAMED(constant) #constant, constant

const struct name event_names[] = {
    {NAMED(DAT_DTO_COMPLETION_EVENT)},
    {NAMED(DAT_RMR_BIND_COMPLETION_EVENT)},
    {NAMED(DAT_CONNECTION_REQUEST_EVENT)},
    {NAMED(DAT_CONNECTION_EVENT_ESTABLISHED)},
    {NAMED(DAT_CONNECTION_EVENT_PEER_REJECTED)},
    {NAMED(DAT_CONNECTION_EVENT_NON_PEER_REJECTED)},
    {NAMED(DAT_CONNECTION_EVENT_ACCEPT_COMPLETION_ERROR)},
    {NAMED(DAT_CONNECTION_EVENT_DISCONNECTED)},
    {NAMED(DAT_CONNECTION_EVENT_BROKEN)},
    {NAMED(DAT_CONNECTION_EVENT_TIMED_OUT)},
    {NAMED(DAT_CONNECTION_EVENT_UNREACHABLE)},
    {NAMED(DAT_ASYNC_ERROR_EVD_OVERFLOW)},
    {NAMED(DAT_ASYNC_ERROR_IA_CATASTROPHIC)},
    {NAMED(DAT_ASYNC_ERROR_EP_BROKEN)},
    {NAMED(DAT_ASYNC_ERROR_TIMED_OUT)},
    {NAMED(DAT_ASYNC_ERROR_PROVIDER_INTERNAL_ERROR)},
    {NAMED(DAT_SOFTWARE_EVENT)},
    {NAMED(DAT_IB_DTO_EVENT)},
    {0},
};

const struct name operation_names[] = {
    {NAMED(DAT_DTO_SEND)},
    {NAMED(DAT_DTO_RDMA_WRITE)},
    {NAMED(DAT_DTO_RDMA_READ)},
    {NAMED(DAT_DTO_RECEIVE)},
    {NAMED(DAT_DTO_RECEIVE_WITH_INVALIDATE)},
    {NAMED(DAT_DTO_BIND_MW)},
    {NAMED(DAT_DTO_LMR_FMR)},
    {NAMED(DAT_DTO_LMR_INVALIDATE)},
    {NAMED(DAT_IB_DTO_RDMA_WRITE_IMMED)},
    {NAMED(DAT_IB_DTO_RECV_IMMED)},
    {NAMED(DAT_IB_DTO_FETCH_ADD)},
    {NAMED(DAT_IB_DTO_CMP_SWAP)},
    {NAMED(DAT_IB_DTO_RECV_MSG_IMMED)},
    {0},
};

const struct name extension_type_names[] = {
    {NAMED(DAT_IB_FETCH_AND_ADD)},    {NAMED(DAT_IB_CMP_AND_SWAP)},
    {NAMED(DAT_IB_RDMA_WRITE_IMMED)}, {NAMED(DAT_IB_RDMA_WRITE_IMMED_DATA)},
    {NAMED(DAT_IB_RECV_IMMED_DATA)},  {0},
};

const struct name handle_type_names[] = {
    {"cr", DAT_HANDLE_TYPE_CR},   {"ep", DAT_HANDLE_TYPE_EP},   {"evd", DAT_HANDLE_TYPE_EVD},
    {"ia", DAT_HANDLE_TYPE_IA},   {"lmr", DAT_HANDLE_TYPE_LMR}, {"psp", DAT_HANDLE_TYPE_PSP},
    {"pz", DAT_HANDLE_TYPE_PZ},   {"rmr", DAT_HANDLE_TYPE_RMR}, {"rsp", DAT_HANDLE_TYPE_RSP},
    {"cno", DAT_HANDLE_TYPE_CNO}, {"srq", DAT_HANDLE_TYPE_SRQ}, {0},
};

/* No man page explains the unconfigured and per-path states, so they count as their base state. */
const struct name endpoint_state_names[] = {
    {"unconnected", DAT_EP_STATE_UNCONNECTED},
    {"unconnected", DAT_EP_STATE_UNCONFIGURED_UNCONNECTED},
    {"reserved", DAT_EP_STATE_RESERVED},
    {"reserved", DAT_EP_STATE_UNCONFIGURED_RESERVED},
    {"passive-pending", DAT_EP_STATE_PASSIVE_CONNECTION_PENDING},
    {"passive-pending", DAT_EP_STATE_UNCONFIGURED_PASSIVE},
    {"active-pending", DAT_EP_STATE_ACTIVE_CONNECTION_PENDING},
    {"tentative-pending", DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING},
    {"tentative-pending", DAT_EP_STATE_UNCONFIGURED_TENTATIVE},
    {"connected", DAT_EP_STATE_CONNECTED},
    {"connected", DAT_EP_STATE_CONNECTED_SINGLE_PATH},
    {"connected", DAT_EP_STATE_CONNECTED_MULTI_PATH},
    {"disconnect-pending", DAT_EP_STATE_DISCONNECT_PENDING},
    {"disconnected", DAT_EP_STATE_DISCONNECTED},
    {"completion-pending", DAT_EP_STATE_COMPLETION_PENDING},
    {0},
};

const struct name memory_type_names[] = {
    {"virtual", DAT_MEM_TYPE_VIRTUAL},
    {"lmr", DAT_MEM_TYPE_LMR},
    {"shared", DAT_MEM_TYPE_SHARED_VIRTUAL},
    {"page-list", DAT_PL_MEM_TYPE_PAGE_LIST},
    {0},
};

const struct name close_flag_names[] = {
    {"abrupt", DAT_CLOSE_ABRUPT_FLAG},
    {"graceful", DAT_CLOSE_GRACEFUL_FLAG},
    {0},
};

const struct name psp_flag_names[] = {
    {"consumer", DAT_PSP_CONSUMER_FLAG},
    {"provider", DAT_PSP_PROVIDER_FLAG},
    {0},
};

const struct name qos_names[] = {
    {"best-effort", DAT_QOS_BEST_EFFORT}, {"high-throughput", DAT_QOS_HIGH_THROUGHPUT},
    {"low-latency", DAT_QOS_LOW_LATENCY}, {"economy", DAT_QOS_ECONOMY},
    {"premium", DAT_QOS_PREMIUM},         {0},
};

/* In the order of the rows of evd_stream_merging_supported. */
const struct name stream_names[] = {
    {"software", DAT_EVD_SOFTWARE_FLAG},
    {"cr", DAT_EVD_CR_FLAG},
    {"dto", DAT_EVD_DTO_FLAG},
    {"connection", DAT_EVD_CONNECTION_FLAG},
    {"bind", DAT_EVD_RMR_BIND_FLAG},
    {"async", DAT_EVD_ASYNC_FLAG},
    {0},
};

const struct name completion_flag_names[] = {
    {"suppress", DAT_COMPLETION_SUPPRESS_FLAG},
    {"solicited", DAT_COMPLETION_SOLICITED_WAIT_FLAG},
    {"unsignalled", DAT_COMPLETION_UNSIGNALLED_FLAG},
    {"fence", DAT_COMPLETION_BARRIER_FENCE_FLAG},
    {"threshold", DAT_COMPLETION_EVD_THRESHOLD_FLAG},
    {0},
};

const struct name privilege_names[] = {
    {"local-read", DAT_MEM_PRIV_LOCAL_READ_FLAG},
    {"local-write", DAT_MEM_PRIV_LOCAL_WRITE_FLAG},
    {"remote-read", DAT_MEM_PRIV_REMOTE_READ_FLAG},
    {"remote-write", DAT_MEM_PRIV_REMOTE_WRITE_FLAG},
    {"remote-atomic", DAT_IB_MEM_PRIV_REMOTE_ATOMIC},
    {0},
};

enum { TEXT_SIZE = 128 };

static struct pf_status mistake;

static char *next_text(void)
{
    static char texts[8][TEXT_SIZE];
    static size_t next;
    return texts[next++ % COUNT_OF(texts)];
}

const char *word_for(const struct name *table, int64_t value)
{
    for (; table->word; table++)
        if (table->value == value)
            return table->word;
    char *text = next_text();
    snprintf(text, TEXT_SIZE, "%#" PRIx64, (uint64_t)value);
    return text;
}

const char *words_for(const struct name *table, int64_t flags)
{
    if (!flags)
        return "none";
    char *text = next_text();
    int length = 0;
    for (; table->word; table++) {
        if (flags & table->value)
            length += snprintf(text + length, TEXT_SIZE - length, " %s", table->word);
        flags &= ~table->value;
    }
    if (flags)
        snprintf(text + length, TEXT_SIZE - length, " %#" PRIx64, (uint64_t)flags);
    return text + 1;
}

void fact_count(const char *name, DAT_COUNT count)
{
    if (count == DAT_VALUE_UNKNOWN)
        host->fact(name, "unknown");
    else
        host->fact_number(name, count);
}

static int64_t number_of(const char *key, const struct name *table, const struct pf_value *value)
{
    for (; table && table->word; table++)
        if (strcmp(table->word, value->text) == 0)
            return table->value;
    if (value->is_number)
        return value->number;
    if (strcmp(value->text, "none") != 0)
        bad_argument(key, value->text);
    return 0;
}

int64_t number_argument(const char *key, const struct name *table, int64_t otherwise)
{
    const struct pf_value *value = host->argument(key);
    if (!value)
        return otherwise;
    int64_t number = 0;
    for (; value; value = value->next)
        number |= number_of(key, table, value);
    return number;
}

void bad_argument(const char *key, const char *text)
{
    mistake =
        pf_harness_error("the DAT adapter cannot use `%s` for `%s`: see docs/dat.md", text, key);
}

struct pf_status checked(struct pf_status status)
{
    if (failed(mistake))
        status = mistake;
    mistake = success();
    return status;
}
