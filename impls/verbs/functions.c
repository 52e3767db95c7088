/* The types and the arguments of each function that the adapter calls, as its man page has them. */
#include "impls/verbs/party.h"

#include <arpa/inet.h>
#include <errno.h>

/* ---- Results and constants ---- */

static char word[sizeof(struct pf_status)];

static const char *errno_word(uint64_t error)
{
    snprintf(word, sizeof(word), "%s", status_of_errno((int)error).native);
    return error ? word : NULL;
}

static const char *status_word(uint64_t status)
{
    snprintf(word, sizeof(word), "%s", status_of_completion(status).native);
    return word;
}

static const char *network_word(uint64_t value)
{
    snprintf(word, sizeof(word), "htonl(%#x)", ntohl((uint32_t)value));
    return word;
}

#define WORD_BY(function)                                                                          \
    static const char *function##_word(uint64_t value)                                             \
    {                                                                                              \
        return function(value);                                                                    \
    }
WORD_BY(async_event_name)
WORD_BY(completion_opcode_name)
WORD_BY(qp_state_name)
WORD_BY(qp_type_name)
WORD_BY(mtu_name)
WORD_BY(fork_status_name)
WORD_BY(request_opcode_name)
WORD_BY(rdma_event_str)

static enum native_outcome outcome(int64_t result)
{
    return result ? NATIVE_FAILED : NATIVE_WORKED;
}

static enum native_outcome outcome_of_event(int64_t result)
{
    return result ? NATIVE_FOUND_NOTHING : NATIVE_WORKED;
}

static enum native_outcome outcome_of_count(int64_t count)
{
    return count > 0 ? NATIVE_WORKED : count < 0 ? NATIVE_FAILED : NATIVE_FOUND_NOTHING;
}

static enum native_outcome outcome_of_start(int64_t error)
{
    return error == ENOENT ? NATIVE_FOUND_NOTHING : outcome(error);
}

const struct native_type a_completion_status = {NATIVE_WORD, .word = status_word},
                         some_send_flags = {NATIVE_FLAGS,
                                            NAMES(IBV_SEND_FENCE, IBV_SEND_SIGNALED,
                                                  IBV_SEND_SOLICITED, IBV_SEND_INLINE)},
                         a_wr_id = {NATIVE_CONTEXT, .integer = true};

static const struct native_type
    error = {NATIVE_NUMBER, .word = errno_word, .outcome = outcome},
    minus_one = {NATIVE_NUMBER, .outcome = outcome, .sets_errno = true},
    taken = {NATIVE_NUMBER, .outcome = outcome_of_event},
    count = {NATIVE_NUMBER, .outcome = outcome_of_count},
    started = {NATIVE_NUMBER, .word = errno_word, .outcome = outcome_of_start},
    immediate = {NATIVE_HEX, .word = network_word},
    async_type = {NATIVE_WORD, .word = async_event_name_word},
    cm_type = {NATIVE_WORD, .word = rdma_event_str_word},
    wc_opcode = {NATIVE_WORD, .word = completion_opcode_name_word},
    wr_opcode = {NATIVE_WORD, .word = request_opcode_name_word},
    qp_state = {NATIVE_NUMBER, .word = qp_state_name_word},
    qp_type = {NATIVE_WORD, .word = qp_type_name_word},
    mtu = {NATIVE_NUMBER, .word = mtu_name_word},
    mw_type = {NATIVE_WORD, NAMES(IBV_MW_TYPE_1, IBV_MW_TYPE_2)},
    port_space = {NATIVE_WORD, NAMES(RDMA_PS_TCP)}, level = {NATIVE_WORD, NAMES(RDMA_OPTION_ID)},
    option = {NATIVE_WORD, NAMES(RDMA_OPTION_ID_ACK_TIMEOUT)},
    rights = {NATIVE_FLAGS,
              NAMES(IBV_ACCESS_LOCAL_WRITE, IBV_ACCESS_REMOTE_WRITE, IBV_ACCESS_REMOTE_READ,
                    IBV_ACCESS_REMOTE_ATOMIC, IBV_ACCESS_MW_BIND, IBV_ACCESS_ZERO_BASED,
                    IBV_ACCESS_RELAXED_ORDERING)},
    wc_flags = {NATIVE_FLAGS, NAMES(IBV_WC_GRH, IBV_WC_WITH_IMM, IBV_WC_WITH_INV)},
    qp_mask = {NATIVE_FLAGS,
               NAMES(IBV_QP_STATE, IBV_QP_CAP, IBV_QP_MAX_QP_RD_ATOMIC, IBV_QP_MAX_DEST_RD_ATOMIC,
                     IBV_QP_MIN_RNR_TIMER, IBV_QP_ACCESS_FLAGS, IBV_QP_PKEY_INDEX, IBV_QP_PORT,
                     IBV_QP_QKEY, IBV_QP_AV, IBV_QP_PATH_MTU, IBV_QP_DEST_QPN, IBV_QP_RQ_PSN,
                     IBV_QP_SQ_PSN, IBV_QP_RETRY_CNT, IBV_QP_RNR_RETRY, IBV_QP_TIMEOUT,
                     IBV_QP_EN_SQD_ASYNC_NOTIFY)},
    srq_mask = {NATIVE_FLAGS, NAMES(IBV_SRQ_MAX_WR, IBV_SRQ_LIMIT)};

static const struct native_type fork_status = {NATIVE_WORD, .word = fork_status_name_word};
static const struct native_type pkey = {NATIVE_HEX, IN_C(__be16, "pkey")};
static const struct native_type init_mask = {
    NATIVE_FLAGS, NAMES(IBV_QP_INIT_ATTR_PD, IBV_QP_INIT_ATTR_SEND_OPS_FLAGS)};
static const struct native_type builders = {
    NATIVE_FLAGS,
    NAMES(IBV_QP_EX_WITH_SEND, IBV_QP_EX_WITH_SEND_WITH_IMM, IBV_QP_EX_WITH_SEND_WITH_INV,
          IBV_QP_EX_WITH_RDMA_WRITE, IBV_QP_EX_WITH_RDMA_WRITE_WITH_IMM, IBV_QP_EX_WITH_RDMA_READ,
          IBV_QP_EX_WITH_ATOMIC_FETCH_AND_ADD, IBV_QP_EX_WITH_ATOMIC_CMP_AND_SWP,
          IBV_QP_EX_WITH_BIND_MW, IBV_QP_EX_WITH_LOCAL_INV)};
static const struct native_type readers = {NATIVE_FLAGS,
                                           NAMES(IBV_WC_EX_WITH_BYTE_LEN, IBV_WC_EX_WITH_IMM,
                                                 IBV_WC_EX_WITH_QP_NUM, IBV_WC_EX_WITH_SRC_QP)};

/* ---- Handles ---- */

#define HANDLE(type, stem) NATIVE_HANDLE, IN_C(struct type *, stem), .sets_errno = true
const struct native_type a_device = {HANDLE(ibv_context, "device")}, a_qp = {HANDLE(ibv_qp, "qp")};
/* It differs from run to run, so it gets a variable as a handle does. */
const struct native_type a_qp_number = {NATIVE_HANDLE, IN_C(uint32_t, "qpn"), .integer = true};
/* An extended queue has the address of its plain one, and only its members are ever read. */
static const struct native_type cq = {HANDLE(ibv_cq, "cq"), .family = "ibv_cq"},
                                cq_ex = {HANDLE(ibv_cq_ex, "cqx")};
static const struct native_type events = {HANDLE(rdma_event_channel, "events")},
                                id = {HANDLE(rdma_cm_id, "id")},
                                new_id = {HANDLE(rdma_cm_id, "id"), .fresh = true},
                                channel = {HANDLE(ibv_comp_channel, "channel")},
                                pd = {HANDLE(ibv_pd, "pd")}, ah = {HANDLE(ibv_ah, "ah")},
                                qp_ex = {HANDLE(ibv_qp_ex, "qpx")}, srq = {HANDLE(ibv_srq, "srq")},
                                bad_send = {HANDLE(ibv_send_wr, "bad"), .family = "unset"},
                                bad_receive = {HANDLE(ibv_recv_wr, "bad"), .family = "unset"},
                                cq_context = {NATIVE_CONTEXT, IN_C(void *, "context")};

#define OWNER struct ibv_mr
static const struct native_type mr = {HANDLE(ibv_mr, "mr"),
                                      MEMBERS(PART(lkey, &a_local_key), PART(rkey, &a_remote_key))};
#undef OWNER
#define OWNER struct ibv_mw
static const struct native_type mw = {HANDLE(ibv_mw, "mw"), MEMBERS(PART(rkey, &a_remote_key))};
#undef OWNER

static bool is_request(const void *event)
{
    return ((const struct rdma_cm_event *)event)->event == RDMA_CM_EVENT_CONNECT_REQUEST;
}

static bool is_no_request(const void *event)
{
    return !is_request(event);
}

#define OWNER struct rdma_cm_event
static const struct native_type cm_event = {HANDLE(rdma_cm_event, "event"),
                                            MEMBERS(PART(event, &cm_type), PART(status, &a_number),
                                                    PART(id, &new_id, is_request),
                                                    PART(id, &id, is_no_request))};
#undef OWNER

/* ---- Attributes ---- */

#define OWNER struct rdma_conn_param
static const struct native_type conn_param =
    STRUCT("param", PART(private_data, BYTES(2)), PART(private_data_len, &a_number),
           PART(responder_resources, &a_number), PART(initiator_depth, &a_number),
           PART(flow_control, &a_number), PART(retry_count, &a_number),
           PART(rnr_retry_count, &a_number), PART(srq, &a_number), PART(qp_num, &a_qp_number));
#undef OWNER
#define OWNER struct ibv_qp_cap
static const struct native_type cap =
    STRUCT("cap", PART(max_send_wr, &a_unsigned), PART(max_recv_wr, &a_unsigned),
           PART(max_send_sge, &a_unsigned), PART(max_recv_sge, &a_unsigned),
           PART(max_inline_data, &a_unsigned));
#undef OWNER
#define OWNER struct ibv_qp_init_attr
static const struct native_type qp_init =
    STRUCT("init", PART(qp_context, &a_context), PART(send_cq, &cq), PART(recv_cq, &cq),
           PART(srq, &srq), PART(cap, &cap), PART(qp_type, &qp_type), PART(sq_sig_all, &a_number));
#undef OWNER
#define OWNER struct ibv_qp_init_attr_ex
static const struct native_type qp_init_ex =
    STRUCT("init", PART(qp_context, &a_context), PART(send_cq, &cq), PART(recv_cq, &cq),
           PART(srq, &srq), PART(cap, &cap), PART(qp_type, &qp_type), PART(sq_sig_all, &a_number),
           PART(comp_mask, &init_mask), PART(pd, &pd), PART(send_ops_flags, &builders));
#undef OWNER
#define OWNER struct ibv_qp_attr
static const struct native_type qp_change =
    STRUCT("attr", PART(qp_state, &qp_state), PART(min_rnr_timer, &a_number),
           PART(en_sqd_async_notify, &a_number));
static const struct native_type qp_attr = STRUCT("attr", PART(qp_state, &qp_state));
/* What the connection manager fills in is passed on as that variable, with the path in it. */
static const struct native_type qp_told = {
    NATIVE_STRUCT, IN_C(OWNER, "attr"), .family = "struct ibv_qp_attr",
    MEMBERS(PART(qp_state, &qp_state), PART(path_mtu, &mtu))};
#define TOLD(part) TYPE(NATIVE_HANDLE, .family = "struct ibv_qp_attr", .member = (part))
#undef OWNER
#define OWNER struct ibv_cq_init_attr_ex
static const struct native_type cq_init =
    STRUCT("init", PART(cqe, &a_number), PART(cq_context, &a_context), PART(channel, &channel),
           PART(comp_vector, &a_number), PART(wc_flags, &readers));
#undef OWNER
#define OWNER struct ibv_poll_cq_attr
static const struct native_type poll_attr = STRUCT("attr", PART(comp_mask, &a_hex));
#undef OWNER
static const struct native_type header = {NATIVE_MEMORY, .cast = "(struct ibv_grh *)"};
static const struct native_type gid = {NATIVE_BYTES, .c = "(const union ibv_gid *)",
                                       .size = sizeof(union ibv_gid)};
#define OWNER struct ibv_gid_entry
static const struct native_type gid_entry = STRUCT(
    "gid", PART(port_num, &a_unsigned), PART(gid_index, &a_unsigned), PART(gid_type, &a_unsigned));
#undef OWNER
#define OWNER struct ibv_srq_attr
static const struct native_type srq_attr = STRUCT(
    "attr", PART(max_wr, &a_unsigned), PART(max_sge, &a_unsigned), PART(srq_limit, &a_unsigned));
#undef OWNER
#define OWNER struct ibv_srq_init_attr
static const struct native_type srq_init =
    STRUCT("init", PART(srq_context, &a_context), PART(attr, &srq_attr));
#undef OWNER
#define OWNER struct ibv_async_event
static const struct native_type async_event = {NATIVE_STRUCT, IN_C(OWNER, "event"),
                                               .family = "ibv_async_event",
                                               MEMBERS(PART(event_type, &async_type))};
#undef OWNER

/* ---- Work requests and completions ---- */

static bool is_among(const void *request, enum ibv_wr_opcode one, enum ibv_wr_opcode other)
{
    enum ibv_wr_opcode opcode = ((const struct ibv_send_wr *)request)->opcode;
    return opcode == one || opcode == other;
}

static bool has_immediate(const void *request)
{
    return is_among(request, IBV_WR_SEND_WITH_IMM, IBV_WR_RDMA_WRITE_WITH_IMM);
}

static bool invalidates(const void *request)
{
    return is_among(request, IBV_WR_SEND_WITH_INV, IBV_WR_LOCAL_INV);
}

static bool is_rdma(const void *request)
{
    return is_among(request, IBV_WR_RDMA_WRITE, IBV_WR_RDMA_WRITE_WITH_IMM) ||
           is_among(request, IBV_WR_RDMA_READ, IBV_WR_RDMA_READ);
}

static bool is_atomic(const void *request)
{
    return is_among(request, IBV_WR_ATOMIC_FETCH_AND_ADD, IBV_WR_ATOMIC_CMP_AND_SWP);
}

static bool is_send(const void *request)
{
    return is_among(request, IBV_WR_SEND, IBV_WR_SEND_WITH_IMM);
}

static bool binds(const void *request)
{
    return is_among(request, IBV_WR_BIND_MW, IBV_WR_BIND_MW);
}

/* ibv_poll_cq(3): of an error, few members are valid. */
static bool succeeded(const void *completion)
{
    return ((const struct ibv_wc *)completion)->status == IBV_WC_SUCCESS;
}

static bool brings_immediate(const void *completion)
{
    return succeeded(completion) &&
           (((const struct ibv_wc *)completion)->wc_flags & IBV_WC_WITH_IMM);
}

#define OWNER struct ibv_sge
static const struct native_type sge = STRUCT("sge", PART(addr, &a_local_address),
                                             PART(length, &a_unsigned), PART(lkey, &a_local_key));
#undef OWNER
#define OWNER struct ibv_data_buf
static const struct native_type data_buf =
    STRUCT("buffer", PART(addr, &a_memory), PART(length, &a_size));
#undef OWNER
#define OWNER struct ibv_mw_bind_info
static const struct native_type bind_info =
    STRUCT("info", PART(mr, &mr), PART(addr, &a_local_address), PART(length, &a_size),
           PART(mw_access_flags, &rights));
#undef OWNER
#define OWNER struct ibv_mw_bind
static const struct native_type mw_bind = STRUCT(
    "bind", PART(wr_id, &a_wr_id), PART(send_flags, &some_send_flags), PART(bind_info, &bind_info));
#undef OWNER
#define OWNER struct ibv_recv_wr
static const struct native_type recv_wr =
    STRUCT("wr", PART(wr_id, &a_wr_id), PART(sg_list, MANY(sge, 3)), PART(num_sge, &a_number),
           PART(next, ONE(recv_wr)));
#undef OWNER
#define OWNER struct ibv_send_wr
static const struct native_type send_wr = STRUCT(
    "wr", PART(wr_id, &a_wr_id), PART(sg_list, MANY(sge, 3)), PART(num_sge, &a_number),
    PART(opcode, &wr_opcode), PART(send_flags, &some_send_flags),
    PART(imm_data, &immediate, has_immediate), PART(invalidate_rkey, &a_remote_key, invalidates),
    PART(wr.rdma.remote_addr, &a_remote_address, is_rdma),
    PART(wr.rdma.rkey, &a_remote_key, is_rdma),
    PART(wr.atomic.remote_addr, &a_remote_address, is_atomic),
    PART(wr.atomic.compare_add, &a_hex, is_atomic), PART(wr.atomic.swap, &a_hex, is_atomic),
    PART(wr.atomic.rkey, &a_remote_key, is_atomic), PART(bind_mw.mw, &mw, binds),
    PART(bind_mw.rkey, &a_remote_key, binds), PART(bind_mw.bind_info, &bind_info, binds),
    PART(wr.ud.ah, &ah, is_send), PART(wr.ud.remote_qpn, &a_qp_number, is_send),
    PART(wr.ud.remote_qkey, &a_hex, is_send), PART(next, ONE(send_wr)));
#undef OWNER
#define OWNER struct ibv_wc
static const struct native_type wc =
    STRUCT("wc", PART(wr_id, &a_wr_id), PART(status, &a_completion_status),
           PART(opcode, &wc_opcode, succeeded), PART(vendor_err, &a_hex),
           PART(byte_len, &a_unsigned, succeeded), PART(imm_data, &immediate, brings_immediate),
           PART(qp_num, &a_unsigned), PART(wc_flags, &wc_flags, succeeded),
           PART(slid, &a_unsigned, succeeded), PART(sl, &a_unsigned, succeeded));
#undef OWNER

/* ---- Functions ---- */

FUNCTION(rdma_create_event_channel, &events, NULL);
FUNCTION(rdma_destroy_event_channel, NULL, &events);
FUNCTION(rdma_create_id, &minus_one, &events, GETS(id), &a_context, &port_space);
FUNCTION(rdma_destroy_id, &minus_one, &id);
FUNCTION(rdma_set_option, &minus_one, &id, &level, &option, ONE(a_byte), &a_size);
FUNCTION(rdma_bind_addr, &minus_one, &id, &a_network_address);
FUNCTION(rdma_listen, &minus_one, &id, &a_number);
FUNCTION(rdma_resolve_addr, &minus_one, &id, &a_network_address, &a_network_address, &a_number);
FUNCTION(rdma_resolve_route, &minus_one, &id, &a_number);
FUNCTION(rdma_create_qp, &minus_one, &id, &pd, ONE(qp_init));
FUNCTION(rdma_create_qp_ex, &minus_one, &id, ONE(qp_init_ex));
FUNCTION(rdma_init_qp_attr, &minus_one, &id, CHANGES(qp_told), GETS(a_number));
FUNCTION(rdma_establish, &minus_one, &id);
FUNCTION(rdma_connect, &minus_one, &id, ONE(conn_param));
FUNCTION(rdma_accept, &minus_one, &id, ONE(conn_param));
FUNCTION(rdma_reject, &minus_one, &id, BYTES(3), &a_number);
FUNCTION(rdma_notify, &minus_one, &id, &async_type);
FUNCTION(rdma_disconnect, &minus_one, &id);
FUNCTION(rdma_get_cm_event, &taken, &events, GETS(cm_event));
FUNCTION(rdma_ack_cm_event, &minus_one, &cm_event);

FUNCTION(ibv_query_device, &error, &a_device, FILLS(struct ibv_device_attr));
FUNCTION(ibv_query_port, &error, &a_device, &a_number, FILLS(struct ibv_port_attr));
FUNCTION(ibv_query_device_ex, &error, &a_device, &a_context, FILLS(struct ibv_device_attr_ex));
FUNCTION(ibv_query_gid, &minus_one, &a_device, &a_number, &a_number, FILLS(union ibv_gid));
FUNCTION(ibv_query_gid_ex, &error, &a_device, &a_number, &a_number, GETS(gid_entry), &a_number);
FUNCTION(ibv_query_gid_table, &count, &a_device,
         TYPE(NATIVE_OUTPUT, .of = &gid_entry, .count = 3, .by_result = true), &a_size, &a_number);
FUNCTION(ibv_query_pkey, &minus_one, &a_device, &a_number, &a_number, GETS(pkey));
FUNCTION(ibv_get_pkey_index, &a_number, &a_device, &a_number, &pkey);
FUNCTION(ibv_fork_init, &error, NULL);
FUNCTION(ibv_is_fork_initialized, &fork_status, NULL);
FUNCTION(ibv_query_qp_data_in_order, &a_number, &a_qp, &wr_opcode, &a_number);
FUNCTION(ibv_get_async_event, &taken, &a_device, GETS(async_event));
FUNCTION(ibv_ack_async_event, NULL, TYPE(NATIVE_HANDLE, .family = "ibv_async_event", .member = ""));
FUNCTION(ibv_alloc_pd, &pd, &a_device);
FUNCTION(ibv_dealloc_pd, &error, &pd);

FUNCTION(ibv_create_comp_channel, &channel, &a_device);
FUNCTION(ibv_destroy_comp_channel, &error, &channel);
FUNCTION(ibv_create_cq, &cq, &a_device, &a_number, &a_context, &channel, &a_number);
FUNCTION(ibv_resize_cq, &error, &cq, &a_number);
FUNCTION(ibv_req_notify_cq, &error, &cq, &a_number);
FUNCTION(ibv_get_cq_event, &taken, &channel, GETS(cq), GETS(cq_context));
FUNCTION(ibv_ack_cq_events, NULL, &cq, &a_number);
FUNCTION(ibv_poll_cq, &count, &cq, &a_number,
         TYPE(NATIVE_OUTPUT, .of = &wc, .count = 2, .by_result = true));
FUNCTION(ibv_destroy_cq, &error, &cq);

FUNCTION(ibv_create_srq, &srq, &pd, ONE(srq_init));
FUNCTION(ibv_modify_srq, &error, &srq, ONE(srq_attr), &srq_mask);
FUNCTION(ibv_query_srq, &error, &srq, GETS(srq_attr));
FUNCTION(ibv_destroy_srq, &error, &srq);
FUNCTION(ibv_create_qp, &a_qp, &pd, ONE(qp_init));
FUNCTION(ibv_create_qp_ex, &a_qp, &a_device, ONE(qp_init_ex));
FUNCTION(ibv_modify_qp, &error, &a_qp, ONE(qp_change), &qp_mask);
VARIANT(modify_qp_as_told, ibv_modify_qp, &error, &a_qp, TOLD(""), &qp_mask);
FUNCTION(ibv_query_qp, &error, &a_qp, GETS(qp_attr), &qp_mask, FILLS(struct ibv_qp_init_attr));
FUNCTION(ibv_destroy_qp, &error, &a_qp);

FUNCTION(ibv_create_ah, &ah, &pd, TOLD(".ah_attr"));
FUNCTION(ibv_create_ah_from_wc, &ah, &pd, ONE(wc), &header, &a_number);
FUNCTION(ibv_destroy_ah, &error, &ah);
FUNCTION(ibv_attach_mcast, &error, &a_qp, &gid, &a_hex);
FUNCTION(ibv_detach_mcast, &error, &a_qp, &gid, &a_hex);

FUNCTION(ibv_reg_mr, &mr, &pd, &a_memory, &a_size, &rights);
FUNCTION(ibv_reg_mr_iova, &mr, &pd, &a_memory, &a_size, &a_local_address, &rights);
FUNCTION(ibv_dereg_mr, &error, &mr);
FUNCTION(ibv_alloc_mw, &mw, &pd, &mw_type);
FUNCTION(ibv_bind_mw, &error, &a_qp, &mw, ONE(mw_bind));
FUNCTION(ibv_inc_rkey, &a_remote_key, &a_remote_key);
FUNCTION(ibv_dealloc_mw, &error, &mw);

FUNCTION(ibv_post_send, &error, &a_qp, ONE(send_wr), GETS(bad_send));
FUNCTION(ibv_post_recv, &error, &a_qp, ONE(recv_wr), GETS(bad_receive));
FUNCTION(ibv_post_srq_recv, &error, &srq, ONE(recv_wr), GETS(bad_receive));

FUNCTION(ibv_qp_to_qp_ex, &qp_ex, &a_qp);
FUNCTION(ibv_wr_start, NULL, &qp_ex);
FUNCTION(ibv_wr_send, NULL, &qp_ex);
FUNCTION(ibv_wr_send_imm, NULL, &qp_ex, &immediate);
FUNCTION(ibv_wr_send_inv, NULL, &qp_ex, &a_remote_key);
FUNCTION(ibv_wr_rdma_write, NULL, &qp_ex, &a_remote_key, &a_remote_address);
FUNCTION(ibv_wr_rdma_write_imm, NULL, &qp_ex, &a_remote_key, &a_remote_address, &immediate);
FUNCTION(ibv_wr_rdma_read, NULL, &qp_ex, &a_remote_key, &a_remote_address);
FUNCTION(ibv_wr_atomic_fetch_add, NULL, &qp_ex, &a_remote_key, &a_remote_address, &a_hex);
FUNCTION(ibv_wr_atomic_cmp_swp, NULL, &qp_ex, &a_remote_key, &a_remote_address, &a_hex, &a_hex);
FUNCTION(ibv_wr_bind_mw, NULL, &qp_ex, &mw, &a_remote_key, ONE(bind_info));
FUNCTION(ibv_wr_local_inv, NULL, &qp_ex, &a_remote_key);
FUNCTION(ibv_wr_set_ud_addr, NULL, &qp_ex, &ah, &a_qp_number, &a_hex);
FUNCTION(ibv_wr_set_sge, NULL, &qp_ex, &a_local_key, &a_local_address, &a_unsigned);
FUNCTION(ibv_wr_set_sge_list, NULL, &qp_ex, &a_size, MANY(sge, 2));
FUNCTION(ibv_wr_set_inline_data, NULL, &qp_ex, &a_memory, &a_size);
FUNCTION(ibv_wr_set_inline_data_list, NULL, &qp_ex, &a_size, MANY(data_buf, 2));
FUNCTION(ibv_wr_complete, &error, &qp_ex);
FUNCTION(ibv_wr_abort, NULL, &qp_ex);

FUNCTION(ibv_create_cq_ex, &cq_ex, &a_device, ONE(cq_init));
FUNCTION(ibv_cq_ex_to_cq, &cq, &cq_ex);
FUNCTION(ibv_start_poll, &started, &cq_ex, ONE(poll_attr));
FUNCTION(ibv_next_poll, &error, &cq_ex);
FUNCTION(ibv_end_poll, NULL, &cq_ex);
FUNCTION(ibv_wc_read_opcode, &wc_opcode, &cq_ex);
FUNCTION(ibv_wc_read_vendor_err, &a_hex, &cq_ex);
FUNCTION(ibv_wc_read_byte_len, &a_unsigned, &cq_ex);
FUNCTION(ibv_wc_read_imm_data, &immediate, &cq_ex);
FUNCTION(ibv_wc_read_qp_num, &a_unsigned, &cq_ex);
FUNCTION(ibv_wc_read_src_qp, &a_unsigned, &cq_ex);
FUNCTION(ibv_wc_read_wc_flags, &wc_flags, &cq_ex);
