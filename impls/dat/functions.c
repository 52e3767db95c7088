/* The types and the arguments of each function that the adapter calls, as its man page has them. */
#include "impls/dat/dat_page_list.h"
#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/status.h"
#include "impls/native/variables.h"

/* ---- Results and constants ---- */

static char word[sizeof(struct pf_status) + 32];

static const char *return_word(uint64_t value)
{
    struct pf_status status = status_of_return((DAT_RETURN)value);
    if (value == DAT_SUCCESS)
        return "DAT_SUCCESS";
    snprintf(word, sizeof(word), "%s (0x%08x)", status.native, (DAT_RETURN)value);
    return word;
}

static enum native_outcome outcome(int64_t value)
{
    if (DAT_GET_TYPE(value) == DAT_QUEUE_EMPTY)
        return NATIVE_FOUND_NOTHING;
    return failed(status_of_return((DAT_RETURN)value)) ? NATIVE_FAILED : NATIVE_WORKED;
}

static const char *completion_word(uint64_t value)
{
    snprintf(word, sizeof(word), "%s", status_of_completion(value).native);
    return word;
}

static const char *event_word(uint64_t value)
{
    return word_for(event_names, (int64_t)value);
}

static const char *operation_word(uint64_t value)
{
    return word_for(operation_names, (int64_t)value);
}

static const char *table_word(uint64_t table)
{
    static const struct native_type any = {.family = "DAT"};
    const struct variable *evd = variable_of_handle(&any, (uintptr_t)party.async_evd->handle);
    if (!evd || table != (uintptr_t)provider_table())
        return NULL;
    snprintf(word, sizeof(word), "DAT_HANDLE_TO_PROVIDER(%s)", evd->name);
    return word;
}

static const char *room_word(uint64_t list)
{
    return list ? "ROOM_FOR_PROVIDERS()" : NULL;
}

static const struct native_type
    status = {NATIVE_HEX, .word = return_word, .outcome = outcome},
    completion = {NATIVE_WORD, .word = completion_word},
    event_number = {NATIVE_WORD, .word = event_word},
    operation = {NATIVE_WORD, .word = operation_word},
    count = {NATIVE_NUMBER, IN_C(DAT_COUNT, "count")},
    length = {NATIVE_NUMBER, IN_C(DAT_VLEN, "length")},
    address = {NATIVE_MEMORY, IN_C(DAT_VADDR, "address"), .integer = true},
    operand = {NATIVE_HEX, .mark = "UINT64_C"},
    qualifier = {NATIVE_HEX, IN_C(DAT_CONN_QUAL, "qualifier"), .mark = "QUALIFIER"},
    timeout = {NATIVE_UNSIGNED, NAMES(DAT_TIMEOUT_INFINITE)},
    truth = {NATIVE_WORD, IN_C(DAT_BOOLEAN, "truth"), NAMES(DAT_FALSE, DAT_TRUE)},
    ep_state = {NATIVE_NUMBER, IN_C(DAT_EP_STATE, "state"),
                NAMES(DAT_EP_STATE_UNCONNECTED, DAT_EP_STATE_RESERVED,
                      DAT_EP_STATE_PASSIVE_CONNECTION_PENDING,
                      DAT_EP_STATE_ACTIVE_CONNECTION_PENDING,
                      DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING, DAT_EP_STATE_CONNECTED,
                      DAT_EP_STATE_DISCONNECT_PENDING, DAT_EP_STATE_DISCONNECTED,
                      DAT_EP_STATE_COMPLETION_PENDING)},
    handle_type = {NATIVE_NUMBER, IN_C(DAT_HANDLE_TYPE, "type")},
    close_flags = {NATIVE_WORD, NAMES(DAT_CLOSE_ABRUPT_FLAG, DAT_CLOSE_GRACEFUL_FLAG)},
    connect_flags = {NATIVE_WORD, NAMES(DAT_CONNECT_DEFAULT_FLAG)},
    psp_flags = {NATIVE_WORD, NAMES(DAT_PSP_CONSUMER_FLAG, DAT_PSP_PROVIDER_FLAG)},
    service = {NATIVE_WORD, NAMES(DAT_SERVICE_TYPE_RC)},
    qos = {NATIVE_FLAGS, NAMES(DAT_QOS_BEST_EFFORT, DAT_QOS_HIGH_THROUGHPUT, DAT_QOS_LOW_LATENCY,
                               DAT_QOS_ECONOMY, DAT_QOS_PREMIUM)},
    streams = {NATIVE_FLAGS,
               NAMES(DAT_EVD_SOFTWARE_FLAG, DAT_EVD_CR_FLAG, DAT_EVD_DTO_FLAG,
                     DAT_EVD_CONNECTION_FLAG, DAT_EVD_RMR_BIND_FLAG, DAT_EVD_ASYNC_FLAG)},
    flags = {NATIVE_FLAGS,
             NAMES(DAT_COMPLETION_DEFAULT_FLAG, DAT_COMPLETION_SUPPRESS_FLAG,
                   DAT_COMPLETION_SOLICITED_WAIT_FLAG, DAT_COMPLETION_UNSIGNALLED_FLAG,
                   DAT_COMPLETION_BARRIER_FENCE_FLAG, DAT_COMPLETION_EVD_THRESHOLD_FLAG)},
    privileges = {NATIVE_FLAGS, NAMES(DAT_MEM_PRIV_LOCAL_READ_FLAG, DAT_MEM_PRIV_LOCAL_WRITE_FLAG,
                                      DAT_MEM_PRIV_REMOTE_READ_FLAG, DAT_MEM_PRIV_REMOTE_WRITE_FLAG,
                                      DAT_IB_MEM_PRIV_REMOTE_ATOMIC)},
    memory_type = {NATIVE_WORD,
                   NAMES(DAT_MEM_TYPE_VIRTUAL, DAT_MEM_TYPE_LMR, DAT_MEM_TYPE_SHARED_VIRTUAL)},
    va_type = {NATIVE_WORD, NAMES(DAT_VA_TYPE_VA, DAT_VA_TYPE_ZB)},
    model = {NATIVE_WORD, NAMES(DAT_PL_MODEL_ENTRIES, DAT_PL_MODEL_PAGES)},
    ia_mask = {NATIVE_HEX, NAMES(DAT_IA_FIELD_ALL)},
    provider_mask = {NATIVE_HEX, NAMES(DAT_PROVIDER_FIELD_ALL)},
    table = {NATIVE_CONTEXT, .word = table_word}, room = {NATIVE_CONTEXT, .word = room_word};

/* ---- Handles ---- */

#define HANDLE(type, stem) NATIVE_HANDLE, IN_C(DAT_##type##_HANDLE, stem), .family = "DAT"
static const struct native_type handle = {NATIVE_HANDLE, .family = "DAT"}, ia = {HANDLE(IA, "ia")},
                                pz = {HANDLE(PZ, "pz")}, evd = {HANDLE(EVD, "evd")},
                                cno = {HANDLE(CNO, "cno")}, psp = {HANDLE(PSP, "psp")},
                                rsp = {HANDLE(RSP, "rsp")}, rmr = {HANDLE(RMR, "rmr")},
                                srq = {HANDLE(SRQ, "srq")}, ep = {HANDLE(EP, "ep"), .fresh = true},
                                lmr = {HANDLE(LMR, "lmr"), .fresh = true},
                                cr = {HANDLE(CR, "cr"), .fresh = true},
                                async_evd = {
                                    HANDLE(EVD, "async_evd"),
                                    .names = "DAT_EVD_ASYNC_EXISTS, DAT_EVD_OUT_OF_SCOPE",
                                    .values = (const uint64_t[]){(uintptr_t)DAT_EVD_ASYNC_EXISTS,
                                                                 (uintptr_t)DAT_EVD_OUT_OF_SCOPE}};

/* ---- Structures ---- */

#define OWNER DAT_CONTEXT
static const struct native_type cookie = STRUCT("cookie", PART(as_ptr, &a_context)),
                                consumer_context = STRUCT("context", PART(as_64, &a_hex));
#undef OWNER
#define OWNER DAT_LMR_TRIPLET
static const struct native_type local =
    STRUCT("triplet", PART(virtual_address, &address), PART(segment_length, &a_unsigned),
           PART(lmr_context, &a_local_key));
#undef OWNER
#define OWNER DAT_RMR_TRIPLET
static const struct native_type remote =
    STRUCT("triplet", PART(virtual_address, &a_remote_address), PART(segment_length, &a_unsigned),
           PART(rmr_context, &a_remote_key));
#undef OWNER
#define OWNER DAT_EP_ATTR
static const struct native_type ep_attr = STRUCT(
    "attr", PART(service_type, &service), PART(max_message_size, &a_unsigned),
    PART(max_rdma_size, &a_unsigned), PART(qos, &qos), PART(recv_completion_flags, &flags),
    PART(request_completion_flags, &flags), PART(max_recv_dtos, &count),
    PART(max_request_dtos, &count), PART(max_recv_iov, &count), PART(max_request_iov, &count),
    PART(max_rdma_read_in, &count), PART(max_rdma_read_out, &count), PART(srq_soft_hw, &count),
    PART(max_rdma_read_iov, &count), PART(max_rdma_write_iov, &count));
#undef OWNER
#define OWNER DAT_EP_PARAM
static const struct native_type ep_changes = STRUCT(
    "param", PART(ia_handle, &handle), PART(ep_state, &ep_state),
    PART(local_ia_address_ptr, &a_network_address), PART(local_port_qual, &a_number),
    PART(remote_ia_address_ptr, &a_network_address), PART(remote_port_qual, &a_number),
    PART(pz_handle, &handle), PART(recv_evd_handle, &handle), PART(request_evd_handle, &handle),
    PART(connect_evd_handle, &handle), PART(srq_handle, &handle), PART(ep_attr, &ep_attr));
#undef OWNER
#define OWNER DAT_CR_PARAM
static const struct native_type cr_param =
    STRUCT("param", PART(private_data_size, &count), PART(local_ep_handle, &ep));
#undef OWNER
#define OWNER DAT_SRQ_ATTR
static const struct native_type srq_attr = STRUCT(
    "attr", PART(max_recv_dtos, &count), PART(max_recv_iov, &count), PART(low_watermark, &count));
#undef OWNER
#define OWNER DAT_OS_WAIT_PROXY_AGENT
static const struct native_type agent = STRUCT("agent", PART(instance_data, &a_context));
#undef OWNER
#define OWNER DAT_PROVIDER_INFO
static const struct native_type entry =
    STRUCT("entry", PART(ia_name, &a_text), PART(dapl_version_major, &a_number),
           PART(dapl_version_minor, &a_number), PART(is_thread_safe, &truth));
#undef OWNER

#define OWNER DAT_REGION_DESCRIPTION
static const struct native_type of_memory = STRUCT("region", PART(for_va, &a_memory)),
                                of_lmr = STRUCT("region", PART(for_lmr_handle, &handle)),
                                of_shared = STRUCT(
                                    "region", PART(for_shared_memory.virtual_address, &a_memory),
                                    PART(for_shared_memory.shared_memory_id,
                                         TYPE(NATIVE_BYTES, .size = DAT_LMR_COOKIE_SIZE,
                                              .c = "(DAT_LMR_COOKIE)")));
#undef OWNER

static const struct native_type *choose_region(const struct native_place *arguments)
{
    int64_t type = native_number(arguments[1]);
    if (type == DAT_MEM_TYPE_LMR)
        return &of_lmr;
    return type == DAT_MEM_TYPE_SHARED_VIRTUAL ? &of_shared : &of_memory;
}

/* ---- Events ---- */

static int number_of(const void *event)
{
    return (int)((const DAT_EVENT *)event)->event_number;
}

static bool is_dto(const void *event)
{
    return number_of(event) == DAT_DTO_COMPLETION_EVENT || number_of(event) == DAT_IB_DTO_EVENT;
}

static bool is_bind(const void *event)
{
    return number_of(event) == DAT_RMR_BIND_COMPLETION_EVENT;
}

static bool is_request(const void *event)
{
    return number_of(event) == DAT_CONNECTION_REQUEST_EVENT;
}

static bool is_connection(const void *event)
{
    return number_of(event) >= DAT_CONNECTION_EVENT_ESTABLISHED &&
           number_of(event) <= DAT_CONNECTION_EVENT_UNREACHABLE;
}

static bool is_software(const void *event)
{
    return number_of(event) == DAT_SOFTWARE_EVENT;
}

#define OWNER DAT_DTO_COMPLETION_EVENT_DATA
static const struct native_type dto_data =
    STRUCT("data", PART(ep_handle, &handle), PART(user_cookie, &cookie), PART(status, &completion),
           PART(transfered_length, &a_unsigned), PART(operation, &operation));
#undef OWNER
#define OWNER DAT_RMR_BIND_COMPLETION_EVENT_DATA
static const struct native_type bind_data = STRUCT(
    "data", PART(rmr_handle, &handle), PART(user_cookie, &cookie), PART(status, &completion));
#undef OWNER
#define OWNER DAT_EVENT
static const struct native_type event =
    STRUCT("event", PART(event_number, &event_number), PART(evd_handle, &handle),
           PART(event_data.dto_completion_event_data, &dto_data, is_dto),
           PART(event_data.rmr_completion_event_data, &bind_data, is_bind),
           PART(event_data.cr_arrival_event_data.cr_handle, &cr, is_request),
           PART(event_data.connect_event_data.ep_handle, &handle, is_connection),
           PART(event_data.software_event_data.pointer, &a_memory, is_software));
#undef OWNER

/* ---- Page lists ---- */

#define OWNER DAT_PL_ENTRY
static const struct native_type page_entry =
    STRUCT("entry", PART(address, &address), PART(length, &length));
#undef OWNER
#define OWNER DAT_PL_LIST
static const struct native_type list =
    STRUCT("list", PART(model, &model), PART(count, &count), PART(page_size, &length),
           PART(entries, MANY(page_entry, 2)), PART(pages, MANY(address, 2)),
           PART(first_byte_offset, &length), PART(length, &length), PART(va_type, &va_type),
           PART(iova, &address));
#undef OWNER
#define OWNER DAT_PL_REGISTRATION
static const struct native_type registration =
    STRUCT("registration", PART(lmr_context, &a_local_key), PART(rmr_context, &a_remote_key),
           PART(registered_size, &length), PART(registered_address, &address));
#undef OWNER
#define OWNER DAT_PL_LMR_CREATE_ARGS
static const struct native_type create_args = STRUCT(
    "args", PART(pz_handle, &handle), PART(list, &list), PART(privileges, &privileges),
    PART(lmr_handle, &lmr, .output = true), PART(registration, &registration, .output = true));
#undef OWNER
#define OWNER DAT_PL_LMR_ALLOCATE_ARGS
static const struct native_type allocate_args =
    STRUCT("args", PART(pz_handle, &handle), PART(max_pages, &count),
           PART(lmr_handle, &lmr, .output = true));
#undef OWNER
#define OWNER DAT_PL_FAST_REGISTER_ARGS
static const struct native_type fast_args =
    STRUCT("args", PART(lmr_handle, &handle), PART(list, &list), PART(privileges, &privileges),
           PART(cookie, &cookie), PART(completion_flags, &flags),
           PART(registration, &registration, .output = true));
#undef OWNER
#define OWNER DAT_PL_INVALIDATE_ARGS
static const struct native_type invalidate_args = STRUCT(
    "args", PART(lmr_handle, &handle), PART(cookie, &cookie), PART(completion_flags, &flags));
#undef OWNER

/* ---- Functions ---- */

#define QUERY(name, type) FUNCTION(name, &status, &handle, &a_hex, FILLS(type))
#define ON_HANDLE(name) FUNCTION(name, &status, &handle)
#define SEGMENTS &handle, &count, MANY(local, 2), &cookie

FUNCTION(dat_ia_openv, &status, &a_text, &count, CHANGES(async_evd), GETS(ia), &a_number, &a_number,
         &truth);
FUNCTION(dat_ia_query, &status, &handle, GETS(async_evd), &ia_mask, FILLS(DAT_IA_ATTR),
         &provider_mask, FILLS(DAT_PROVIDER_ATTR));
FUNCTION(dat_ia_close, &status, &handle, &close_flags);
FUNCTION(dat_registry_list_providers, &status, &count, GETS(count), &room);
FUNCTION(dat_registry_add_provider, &status, &table, ONE(entry));
FUNCTION(dat_registry_remove_provider, &status, &table, ONE(entry));
FUNCTION(dat_get_handle_type, &status, &handle, GETS(handle_type));
FUNCTION(dat_set_consumer_context, &status, &handle, &consumer_context);
FUNCTION(dat_get_consumer_context, &status, &handle, GETS(consumer_context));
FUNCTION(dat_strerror, &status, &a_hex, GETS(a_text), GETS(a_text));

FUNCTION(dat_pz_create, &status, &handle, GETS(pz));
QUERY(dat_pz_query, DAT_PZ_PARAM);
ON_HANDLE(dat_pz_free);

FUNCTION(dat_lmr_create, &status, &handle, &memory_type,
         TYPE(NATIVE_CHOICE, .choose = choose_region), &length, &handle, &privileges, &va_type,
         GETS(lmr), GETS(a_local_key), GETS(a_remote_key), GETS(length), GETS(address));
FUNCTION(dat_lmr_sync_rdma_read, &status, &handle, MANY(local, 3), &length);
FUNCTION(dat_lmr_sync_rdma_write, &status, &handle, MANY(local, 3), &length);
QUERY(dat_lmr_query, DAT_LMR_PARAM);
ON_HANDLE(dat_lmr_free);
FUNCTION(dat_rmr_create, &status, &handle, GETS(rmr));
FUNCTION(dat_rmr_bind, &status, &handle, &handle, ONE(local), &privileges, &va_type, &handle,
         &cookie, &flags, GETS(a_remote_key));
QUERY(dat_rmr_query, DAT_RMR_PARAM);
ON_HANDLE(dat_rmr_free);

FUNCTION(dat_evd_create, &status, &handle, &count, &handle, &streams, GETS(evd));
FUNCTION(dat_evd_dequeue, &status, &handle, GETS(event));
FUNCTION(dat_evd_wait, &status, &handle, &timeout, &count, GETS(event), GETS(count));
FUNCTION(dat_evd_post_se, &status, &handle, ONE(event));
FUNCTION(dat_evd_resize, &status, &handle, &count);
FUNCTION(dat_evd_modify_cno, &status, &handle, &handle);
QUERY(dat_evd_query, DAT_EVD_PARAM);
ON_HANDLE(dat_evd_enable);
ON_HANDLE(dat_evd_disable);
ON_HANDLE(dat_evd_set_unwaitable);
ON_HANDLE(dat_evd_clear_unwaitable);
ON_HANDLE(dat_evd_free);
FUNCTION(dat_cno_create, &status, &handle, &agent, GETS(cno));
FUNCTION(dat_cno_wait, &status, &handle, &timeout, GETS(evd));
QUERY(dat_cno_query, DAT_CNO_PARAM);
ON_HANDLE(dat_cno_free);

FUNCTION(dat_ep_create, &status, &handle, &handle, &handle, &handle, &handle, ONE(ep_attr),
         GETS(ep));
FUNCTION(dat_ep_create_with_srq, &status, &handle, &handle, &handle, &handle, &handle, &handle,
         ONE(ep_attr), GETS(ep));
FUNCTION(dat_ep_modify, &status, &handle, &a_hex, ONE(ep_changes));
FUNCTION(dat_ep_get_status, &status, &handle, GETS(ep_state), GETS(truth), GETS(truth));
FUNCTION(dat_ep_set_watermark, &status, &handle, &count, &count);
FUNCTION(dat_ep_recv_query, &status, &handle, GETS(count), GETS(count));
FUNCTION(dat_ep_connect, &status, &handle, &a_network_address, &qualifier, &timeout, &count,
         BYTES(5), &qos, &connect_flags);
FUNCTION(dat_ep_dup_connect, &status, &handle, &handle, &timeout, &count, BYTES(4), &qos);
FUNCTION(dat_ep_disconnect, &status, &handle, &close_flags);
QUERY(dat_ep_query, DAT_EP_PARAM);
ON_HANDLE(dat_ep_reset);
ON_HANDLE(dat_ep_free);

FUNCTION(dat_psp_create, &status, &handle, &qualifier, &handle, &psp_flags, GETS(psp));
FUNCTION(dat_psp_create_any, &status, &handle, GETS(qualifier), &handle, &psp_flags, GETS(psp));
QUERY(dat_psp_query, DAT_PSP_PARAM);
ON_HANDLE(dat_psp_free);
FUNCTION(dat_rsp_create, &status, &handle, &qualifier, &handle, &handle, GETS(rsp));
QUERY(dat_rsp_query, DAT_RSP_PARAM);
ON_HANDLE(dat_rsp_free);
FUNCTION(dat_cr_query, &status, &handle, &a_hex, GETS(cr_param));
FUNCTION(dat_cr_accept, &status, &handle, &handle, &count, BYTES(3));
FUNCTION(dat_cr_reject, &status, &handle, &count, BYTES(2));
FUNCTION(dat_cr_handoff, &status, &handle, &qualifier);

FUNCTION(dat_srq_create, &status, &handle, &handle, ONE(srq_attr), GETS(srq));
FUNCTION(dat_srq_resize, &status, &handle, &count);
FUNCTION(dat_srq_set_lw, &status, &handle, &count);
QUERY(dat_srq_query, DAT_SRQ_PARAM);
ON_HANDLE(dat_srq_free);

FUNCTION(dat_srq_post_recv, &status, SEGMENTS);
FUNCTION(dat_ep_post_recv, &status, SEGMENTS, &flags);
FUNCTION(dat_ep_post_send, &status, SEGMENTS, &flags);
FUNCTION(dat_ep_post_rdma_write, &status, SEGMENTS, ONE(remote), &flags);
FUNCTION(dat_ep_post_rdma_read, &status, SEGMENTS, ONE(remote), &flags);

/* The headers have a macro for each use of dat_extension_op(), which supplies its number. */
#define EXTENSION(name, ...) FUNCTION(name, &status, &handle, NULL, __VA_ARGS__)
EXTENSION(dat_ib_post_rdma_write_immed, &count, MANY(local, 3), &cookie, ONE(remote), &a_hex,
          &flags);
EXTENSION(dat_ib_post_fetch_and_add, &operand, ONE(local), &cookie, ONE(remote), &flags);
EXTENSION(dat_ib_post_cmp_and_swap, &operand, &operand, ONE(local), &cookie, ONE(remote), &flags);
EXTENSION(dat_pl_lmr_create, CHANGES(create_args));
EXTENSION(dat_pl_lmr_allocate, CHANGES(allocate_args));
EXTENSION(dat_pl_post_fast_register, CHANGES(fast_args));
EXTENSION(dat_pl_post_invalidate, ONE(invalidate_args));
