/* Native results as neutral statuses, and the names of native constants. */
#include "impls/verbs/party.h"
#include "util/memlock.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* libibverbs' own strings are prose, and cases name the constants. */
#define NAMED(constant) [constant] = #constant
#define NAME_IN(table, value) name_in(table, sizeof(table) / sizeof(*(table)), value)

static const char *const completion_statuses[] = {
    NAMED(IBV_WC_SUCCESS),           NAMED(IBV_WC_LOC_LEN_ERR),
    NAMED(IBV_WC_LOC_QP_OP_ERR),     NAMED(IBV_WC_LOC_EEC_OP_ERR),
    NAMED(IBV_WC_LOC_PROT_ERR),      NAMED(IBV_WC_WR_FLUSH_ERR),
    NAMED(IBV_WC_MW_BIND_ERR),       NAMED(IBV_WC_BAD_RESP_ERR),
    NAMED(IBV_WC_LOC_ACCESS_ERR),    NAMED(IBV_WC_REM_INV_REQ_ERR),
    NAMED(IBV_WC_REM_ACCESS_ERR),    NAMED(IBV_WC_REM_OP_ERR),
    NAMED(IBV_WC_RETRY_EXC_ERR),     NAMED(IBV_WC_RNR_RETRY_EXC_ERR),
    NAMED(IBV_WC_LOC_RDD_VIOL_ERR),  NAMED(IBV_WC_REM_INV_RD_REQ_ERR),
    NAMED(IBV_WC_REM_ABORT_ERR),     NAMED(IBV_WC_INV_EECN_ERR),
    NAMED(IBV_WC_INV_EEC_STATE_ERR), NAMED(IBV_WC_FATAL_ERR),
    NAMED(IBV_WC_RESP_TIMEOUT_ERR),  NAMED(IBV_WC_GENERAL_ERR),
};

static const char *const completion_opcodes[] = {
    NAMED(IBV_WC_SEND),      NAMED(IBV_WC_RDMA_WRITE), NAMED(IBV_WC_RDMA_READ),
    NAMED(IBV_WC_COMP_SWAP), NAMED(IBV_WC_FETCH_ADD),  NAMED(IBV_WC_BIND_MW),
    NAMED(IBV_WC_LOCAL_INV), NAMED(IBV_WC_RECV),       NAMED(IBV_WC_RECV_RDMA_WITH_IMM),
};

static const char *const request_opcodes[] = {
    NAMED(IBV_WR_RDMA_WRITE),
    NAMED(IBV_WR_RDMA_WRITE_WITH_IMM),
    NAMED(IBV_WR_SEND),
    NAMED(IBV_WR_SEND_WITH_IMM),
    NAMED(IBV_WR_RDMA_READ),
    NAMED(IBV_WR_ATOMIC_CMP_AND_SWP),
    NAMED(IBV_WR_ATOMIC_FETCH_AND_ADD),
    NAMED(IBV_WR_LOCAL_INV),
    NAMED(IBV_WR_BIND_MW),
    NAMED(IBV_WR_SEND_WITH_INV),
};

static const char *const async_events[] = {
    NAMED(IBV_EVENT_CQ_ERR),
    NAMED(IBV_EVENT_QP_FATAL),
    NAMED(IBV_EVENT_QP_REQ_ERR),
    NAMED(IBV_EVENT_QP_ACCESS_ERR),
    NAMED(IBV_EVENT_COMM_EST),
    NAMED(IBV_EVENT_SQ_DRAINED),
    NAMED(IBV_EVENT_PATH_MIG),
    NAMED(IBV_EVENT_PATH_MIG_ERR),
    NAMED(IBV_EVENT_DEVICE_FATAL),
    NAMED(IBV_EVENT_PORT_ACTIVE),
    NAMED(IBV_EVENT_PORT_ERR),
    NAMED(IBV_EVENT_LID_CHANGE),
    NAMED(IBV_EVENT_PKEY_CHANGE),
    NAMED(IBV_EVENT_SM_CHANGE),
    NAMED(IBV_EVENT_SRQ_ERR),
    NAMED(IBV_EVENT_SRQ_LIMIT_REACHED),
    NAMED(IBV_EVENT_QP_LAST_WQE_REACHED),
    NAMED(IBV_EVENT_CLIENT_REREGISTER),
    NAMED(IBV_EVENT_GID_CHANGE),
};

static const char *const qp_states[] = {
    NAMED(IBV_QPS_RESET), NAMED(IBV_QPS_INIT), NAMED(IBV_QPS_RTR), NAMED(IBV_QPS_RTS),
    NAMED(IBV_QPS_SQD),   NAMED(IBV_QPS_SQE),  NAMED(IBV_QPS_ERR),
};

static const char *const qp_types[] = {NAMED(IBV_QPT_RC), NAMED(IBV_QPT_UC), NAMED(IBV_QPT_UD)};

static const char *const mtus[] = {
    NAMED(IBV_MTU_256),  NAMED(IBV_MTU_512),  NAMED(IBV_MTU_1024),
    NAMED(IBV_MTU_2048), NAMED(IBV_MTU_4096),
};

static const char *const fork_statuses[] = {NAMED(IBV_FORK_DISABLED), NAMED(IBV_FORK_ENABLED),
                                            NAMED(IBV_FORK_UNNEEDED)};

static const char *name_in(const char *const *table, size_t count, unsigned value)
{
    return value < count && table[value] ? table[value] : "unknown";
}

const char *async_event_name(enum ibv_event_type type)
{
    return NAME_IN(async_events, type);
}

const char *completion_opcode_name(enum ibv_wc_opcode opcode)
{
    return NAME_IN(completion_opcodes, opcode);
}

const char *qp_state_name(unsigned state)
{
    return NAME_IN(qp_states, state);
}

const char *qp_type_name(unsigned type)
{
    return NAME_IN(qp_types, type);
}

const char *mtu_name(unsigned mtu)
{
    return NAME_IN(mtus, mtu);
}

const char *fork_status_name(unsigned status)
{
    return NAME_IN(fork_statuses, status);
}

const char *request_opcode_name(enum ibv_wr_opcode opcode)
{
    return NAME_IN(request_opcodes, opcode);
}

static enum pf_code code_of_errno(int error)
{
    switch (error) {
    case EAGAIN:
        return PF_AGAIN;
    case EBUSY:
        return PF_BUSY;
    case EINVAL:
        return PF_INVALID;
    case EOPNOTSUPP:
    case ENOSYS:
        return PF_UNSUPPORTED;
    case ENOMEM:
    case EADDRINUSE: /* of the port that the CM chose */
    case EMFILE:
    case ENFILE:
        return PF_NO_RESOURCES;
    default:
        return is_due_to_memlock_of_zero(error) ? PF_NO_RESOURCES : PF_OTHER;
    }
}

struct pf_status status_of_errno(int error)
{
    struct pf_status status = SUCCESS;

    if (error) {
        const char *name = error > 0 ? strerrorname_np(error) : NULL;

        status.code = code_of_errno(error);
        if (name)
            snprintf(status.native, sizeof(status.native), "%s", name);
        else
            snprintf(status.native, sizeof(status.native), "%d", error);
    }
    return status;
}

struct pf_status returned_minus_one(int result)
{
    if (result == 0)
        return status_of_errno(0);
    return status_of_errno(errno ? errno : -1);
}

struct pf_status returned_pointer(const void *pointer)
{
    return pointer ? SUCCESS : returned_minus_one(-1);
}

static enum pf_code code_of_completion(enum ibv_wc_status status)
{
    switch (status) {
    case IBV_WC_SUCCESS:
        return PF_SUCCESS;
    case IBV_WC_LOC_PROT_ERR:
    case IBV_WC_LOC_ACCESS_ERR:
    case IBV_WC_MW_BIND_ERR:
        return PF_LOCAL_ACCESS;
    case IBV_WC_REM_ACCESS_ERR:
        return PF_REMOTE_ACCESS;
    case IBV_WC_LOC_LEN_ERR:
        return PF_LENGTH;
    case IBV_WC_WR_FLUSH_ERR:
        return PF_FLUSHED;
    case IBV_WC_RNR_RETRY_EXC_ERR:
        return PF_NO_RECEIVE;
    default:
        return PF_OTHER;
    }
}

struct pf_status status_of_completion(enum ibv_wc_status native)
{
    struct pf_status status = {.code = code_of_completion(native)};

    snprintf(status.native, sizeof(status.native), "%s", NAME_IN(completion_statuses, native));
    return status;
}

static void say_each(pf_say *say, const char *const *table, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (table[i])
            say(PF_WORD_STATUS, table[i]);
    }
}

void say_statuses(pf_say *say)
{
    say_each(say, completion_statuses, sizeof(completion_statuses) / sizeof(*completion_statuses));
    say_each(say, async_events, sizeof(async_events) / sizeof(*async_events));
    say(PF_WORD_STATUS, qp_state_name(IBV_QPS_ERR));
    say(PF_WORD_STATUS, CQ_EVENT);
    for (int event = 0; event <= RDMA_CM_EVENT_TIMEWAIT_EXIT; event++)
        say(PF_WORD_STATUS, rdma_event_str(event));
    for (int error = 1; error <= EHWPOISON; error++) {
        if (strerrorname_np(error))
            say(PF_WORD_STATUS, strerrorname_np(error));
    }
}
