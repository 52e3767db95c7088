#include "impls/dat/status.h"

#include <stdio.h>
#include <sys/resource.h>

struct meaning {
    const char *name;
    DAT_UINT32 value;
    enum pf_code code;
};

#define NAMED(constant) #constant, constant

static const struct meaning returns[] = {
    {NAMED(DAT_SUCCESS), PF_SUCCESS},
    {NAMED(DAT_ABORT), PF_OTHER},
    {NAMED(DAT_CONN_QUAL_IN_USE), PF_BUSY},
    {NAMED(DAT_INSUFFICIENT_RESOURCES), PF_NO_RESOURCES},
    {NAMED(DAT_INTERNAL_ERROR), PF_OTHER},
    {NAMED(DAT_INVALID_HANDLE), PF_INVALID},
    {NAMED(DAT_INVALID_PARAMETER), PF_INVALID},
    {NAMED(DAT_INVALID_STATE), PF_BUSY},
    {NAMED(DAT_LENGTH_ERROR), PF_LENGTH},
    {NAMED(DAT_MODEL_NOT_SUPPORTED), PF_UNSUPPORTED},
    {NAMED(DAT_PROVIDER_NOT_FOUND), PF_OTHER},
    {NAMED(DAT_PRIVILEGES_VIOLATION), PF_LOCAL_ACCESS},
    {NAMED(DAT_PROTECTION_VIOLATION), PF_LOCAL_ACCESS},
    {NAMED(DAT_QUEUE_EMPTY), PF_OTHER},
    {NAMED(DAT_QUEUE_FULL), PF_OTHER},
    {NAMED(DAT_TIMEOUT_EXPIRED), PF_OTHER},
    {NAMED(DAT_PROVIDER_ALREADY_REGISTERED), PF_OTHER},
    {NAMED(DAT_PROVIDER_IN_USE), PF_BUSY},
    {NAMED(DAT_INVALID_ADDRESS), PF_INVALID},
    {NAMED(DAT_INTERRUPTED_CALL), PF_OTHER},
    {NAMED(DAT_CONN_QUAL_UNAVAILABLE), PF_NO_RESOURCES},
    {NAMED(DAT_RESERVED_LMR), PF_OTHER},
    {NAMED(DAT_PORT_IN_USE), PF_BUSY},
    {NAMED(DAT_COMM_NOT_SUPPORTED), PF_UNSUPPORTED},
    {NAMED(DAT_NOT_IMPLEMENTED), PF_UNSUPPORTED},
    {0},
};

static const struct meaning completions[] = {
    {NAMED(DAT_DTO_SUCCESS), PF_SUCCESS},
    {NAMED(DAT_DTO_ERR_FLUSHED), PF_FLUSHED},
    {NAMED(DAT_DTO_ERR_LOCAL_LENGTH), PF_LENGTH},
    {NAMED(DAT_DTO_ERR_LOCAL_EP), PF_OTHER},
    {NAMED(DAT_DTO_ERR_LOCAL_PROTECTION), PF_LOCAL_ACCESS},
    {NAMED(DAT_DTO_ERR_BAD_RESPONSE), PF_OTHER},
    {NAMED(DAT_DTO_ERR_REMOTE_ACCESS), PF_REMOTE_ACCESS},
    {NAMED(DAT_DTO_ERR_REMOTE_RESPONDER), PF_OTHER},
    {NAMED(DAT_DTO_ERR_TRANSPORT), PF_OTHER},
    {NAMED(DAT_DTO_ERR_RECEIVER_NOT_READY), PF_NO_RECEIVE},
    {NAMED(DAT_DTO_ERR_PARTIAL_PACKET), PF_OTHER},
    {NAMED(DAT_RMR_OPERATION_FAILED), PF_OTHER},
    {NAMED(DAT_DTO_ERR_LOCAL_MM_ERROR), PF_OTHER},
    {0},
};

struct pf_status named_status(enum pf_code code, const char *native)
{
    struct pf_status status = {.code = code};
    snprintf(status.native, sizeof(status.native), "%s", native);
    return status;
}

struct pf_status success(void)
{
    return (struct pf_status){PF_SUCCESS, "DAT_SUCCESS"};
}

static struct pf_status look_up(const struct meaning *table, DAT_UINT32 value)
{
    for (; table->name; table++)
        if (table->value == value)
            return named_status(table->code, table->name);
    struct pf_status status = {.code = PF_OTHER};
    snprintf(status.native, sizeof(status.native), "%#x", value);
    return status;
}

struct pf_status status_of_return(DAT_RETURN value)
{
    bool error_without_type = (value & DAT_CLASS_ERROR) && DAT_GET_TYPE(value) == DAT_SUCCESS;
    return look_up(returns, error_without_type ? value : DAT_GET_TYPE(value));
}

struct pf_status status_of_completion(DAT_DTO_COMPLETION_STATUS value)
{
    return look_up(completions, value);
}

void say_statuses(pf_say *say)
{
    for (const struct meaning *each = returns; each->name; each++)
        say(PF_WORD_STATUS, each->name);
    for (const struct meaning *each = completions; each->name; each++)
        say(PF_WORD_STATUS, each->name);
}

struct pf_status called(DAT_RETURN value)
{
    struct pf_status status = status_of_return(value);
    if (value != DAT_SUCCESS) {
        host->fact_number("error_class", (value & DAT_CLASS_ERROR) != 0);
        host->fact_number("subtype", DAT_GET_SUBTYPE(value));
    }
    return status;
}

struct pf_status blame_locked_memory(struct pf_status status, size_t length)
{
    /* A device's queues count against the limit too. */
    enum { QUEUE_ALLOWANCE = 4 << 20 };
    struct rlimit limit;
    if (status.code == PF_NO_RESOURCES && getrlimit(RLIMIT_MEMLOCK, &limit) == 0 &&
        limit.rlim_cur < length + QUEUE_ALLOWANCE)
        snprintf(status.native, sizeof(status.native),
                 "DAT_INSUFFICIENT_RESOURCES, with only %llu KiB of lockable memory (ulimit -l)",
                 (unsigned long long)limit.rlim_cur / 1024);
    return status;
}
