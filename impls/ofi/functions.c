/* The types and the arguments of each function that the adapter calls, as its man page has them. */
#include "impls/ofi/functions.h"

#include "impls/ofi/library.h"
#include "impls/ofi/names.h"
#include "impls/ofi/status.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_collective.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>
#include <rdma/fi_trigger.h>

/* ---- Results and constants ---- */

static const char *error_word(uint64_t result)
{
    static char word[sizeof(struct pf_status)];
    if ((int64_t)result >= 0)
        return NULL;
    snprintf(word, sizeof word, "-%s", ofi_status((int)-result).native);
    return word;
}

static enum native_outcome outcome(int64_t result)
{
    return result == -FI_EAGAIN ? NATIVE_FOUND_NOTHING : result < 0 ? NATIVE_FAILED : NATIVE_WORKED;
}

static enum native_outcome outcome_of_count(int64_t result)
{
    return result == 0 ? NATIVE_FOUND_NOTHING : outcome(result);
}

static const char *flag_word(uint64_t bit)
{
    return ofi_name_of(ofi_flags, bit);
}

static const char *capability_word(uint64_t bit)
{
    return ofi_name_of(ofi_capabilities, bit);
}

static const char *event_word(uint64_t event)
{
    return ofi_name_of(ofi_events, event);
}

static const char *operation_word(uint64_t operation)
{
    return ofi_name_of(ofi_atomic_operations, operation);
}

static const char *version_word(uint64_t version)
{
    static char word[sizeof "FI_VERSION(65535, 65535)"];
    snprintf(word, sizeof word, "FI_VERSION(%u, %u)", (uint16_t)FI_MAJOR(version),
             (uint16_t)FI_MINOR(version));
    return word;
}

static const char *errno_word(uint64_t error)
{
    const char *word = error_word(-error);
    return word ? word + 1 : NULL;
}

static const struct native_type
    status = {NATIVE_NUMBER, .word = error_word, .outcome = outcome},
    count = {NATIVE_NUMBER, .word = error_word, .outcome = outcome_of_count},
    error = {NATIVE_NUMBER, .word = errno_word},
    capabilities = {NATIVE_FLAGS, .word = capability_word},
    bind_flags = {NATIVE_FLAGS, NAMES(FI_TRANSMIT, FI_SELECTIVE_COMPLETION), .word = flag_word},
    insert_flags = {NATIVE_FLAGS, NAMES(FI_MORE, FI_SYNC_ERR, FI_AV_USER_ID)},
    query_flags = {NATIVE_FLAGS, NAMES(FI_FETCH_ATOMIC, FI_COMPARE_ATOMIC)},
    modes = {NATIVE_FLAGS,
             NAMES(FI_CONTEXT, FI_CONTEXT2, FI_MSG_PREFIX, FI_ASYNC_IOV, FI_RX_CQ_DATA)},
    mr_modes = {NATIVE_FLAGS,
                NAMES(FI_MR_LOCAL, FI_MR_RAW, FI_MR_VIRT_ADDR, FI_MR_ALLOCATED, FI_MR_PROV_KEY,
                      FI_MR_MMU_NOTIFY, FI_MR_RMA_EVENT, FI_MR_ENDPOINT, FI_MR_HMEM)},
    orders = {NATIVE_FLAGS,
              NAMES(FI_ORDER_RAR, FI_ORDER_RAW, FI_ORDER_RAS, FI_ORDER_WAR, FI_ORDER_WAW,
                    FI_ORDER_WAS, FI_ORDER_SAR, FI_ORDER_SAW, FI_ORDER_SAS, FI_ORDER_RMA_RAW,
                    FI_ORDER_RMA_WAR, FI_ORDER_RMA_WAW, FI_ORDER_ATOMIC_RAW, FI_ORDER_ATOMIC_WAW)},
    endpoint_type = {NATIVE_WORD, NAMES(FI_EP_MSG, FI_EP_RDM, FI_EP_DGRAM)},
    threading = {NATIVE_NUMBER, NAMES(FI_THREAD_SAFE, FI_THREAD_DOMAIN, FI_THREAD_COMPLETION)},
    progress = {NATIVE_NUMBER, NAMES(FI_PROGRESS_AUTO, FI_PROGRESS_MANUAL)},
    management = {NATIVE_NUMBER, NAMES(FI_RM_DISABLED, FI_RM_ENABLED)},
    wait_object = {NATIVE_WORD,
                   NAMES(FI_WAIT_NONE, FI_WAIT_UNSPEC, FI_WAIT_FD, FI_WAIT_POLLFD, FI_WAIT_YIELD)},
    entry_format = {NATIVE_WORD, NAMES(FI_CQ_FORMAT_CONTEXT, FI_CQ_FORMAT_MSG, FI_CQ_FORMAT_DATA,
                                       FI_CQ_FORMAT_TAGGED)},
    vector_type = {NATIVE_WORD, NAMES(FI_AV_UNSPEC, FI_AV_MAP, FI_AV_TABLE)},
    counted_events = {NATIVE_WORD, NAMES(FI_CNTR_EVENTS_COMP)},
    event = {NATIVE_WORD, IN_C(uint32_t, "event"), .word = event_word},
    level = {NATIVE_WORD, NAMES(FI_OPT_ENDPOINT)},
    option = {NATIVE_WORD, NAMES(FI_OPT_MIN_MULTI_RECV, FI_OPT_CM_DATA_SIZE)},
    command = {NATIVE_WORD, NAMES(FI_GETOPSFLAG, FI_QUEUE_WORK, FI_GETWAIT)},
    operation = {NATIVE_WORD, .word = operation_word},
    datatype = {NATIVE_WORD, NAMES(FI_INT8, FI_UINT8, FI_INT16, FI_UINT16, FI_INT32, FI_UINT32,
                                   FI_INT64, FI_UINT64, FI_INT128, FI_UINT128, FI_FLOAT, FI_DOUBLE,
                                   FI_FLOAT_COMPLEX, FI_DOUBLE_COMPLEX)},
    collective = {NATIVE_WORD,
                  NAMES(FI_BARRIER, FI_BROADCAST, FI_ALLREDUCE, FI_ALLGATHER, FI_SCATTER)},
    peer = {NATIVE_HEX, IN_C(fi_addr_t, "peer"), NAMES(FI_ADDR_UNSPEC), .mark = "PEER"},
    key = {NATIVE_HEX, IN_C(uint64_t, "key"), .mark = "RKEY"},
    base = {NATIVE_HEX, IN_C(uint64_t, "base"), .mark = "RADDR"};

const struct native_type ofi_a_flags = {NATIVE_FLAGS, IN_C(uint64_t, "flags"), .word = flag_word};
const struct native_type ofi_a_context_count = {NATIVE_NUMBER, NAMES(FI_SHARED_CONTEXT)};

/* ---- Handles ---- */

#define FID(type, stem)                                                                            \
    {                                                                                              \
        NATIVE_HANDLE, IN_C(struct type *, stem), .family = "struct fid"                           \
    }
static const struct native_type fabric = FID(fid_fabric, "fabric"),
                                domain = FID(fid_domain, "domain"), ep = FID(fid_ep, "ep"),
                                srx = FID(fid_ep, "srx"), stx = FID(fid_stx, "stx"),
                                pep = FID(fid_pep, "pep"), eq = FID(fid_eq, "eq"),
                                cq = FID(fid_cq, "cq"), cntr = FID(fid_cntr, "cntr"),
                                av = FID(fid_av, "av"), mr = FID(fid_mr, "mr"),
                                set = FID(fid_av_set, "set"), mc = FID(fid_mc, "mc"),
                                fid = {NATIVE_HANDLE, .family = "struct fid", .member = "->fid"},
                                listed_fid = {NATIVE_HANDLE, IN_C(struct fid *, "fid"),
                                              .family = "struct fid", .member = "->fid"},

                                desc = {NATIVE_HANDLE, IN_C(void *, "desc")};
const struct native_type ofi_an_info = {NATIVE_HANDLE, IN_C(struct fi_info *, "info"),
                                        .fresh = true};
const struct native_type ofi_a_request = {NATIVE_HANDLE, IN_C(fid_t, "request")};
const struct native_type ofi_a_fabric_attr = {NATIVE_HANDLE,
                                              IN_C(struct fi_fabric_attr *, "fabric_attr")};

/* ---- Attributes ---- */

#define OWNER struct fi_tx_attr
static const struct native_type tx_attr =
    STRUCT("attr", PART(op_flags, &ofi_a_flags), PART(msg_order, &orders), PART(comp_order, &a_hex),
           PART(inject_size, &a_size), PART(size, &a_size), PART(iov_limit, &a_size),
           PART(rma_iov_limit, &a_size));
#undef OWNER
#define OWNER struct fi_rx_attr
static const struct native_type rx_attr =
    STRUCT("attr", PART(caps, &capabilities), PART(mode, &modes), PART(op_flags, &ofi_a_flags),
           PART(msg_order, &orders), PART(comp_order, &a_hex), PART(total_buffered_recv, &a_size),
           PART(size, &a_size), PART(iov_limit, &a_size));
#undef OWNER
#define OWNER struct fi_ep_attr
static const struct native_type ep_attr =
    STRUCT("attr", PART(type, &endpoint_type), PART(max_msg_size, &a_size),
           PART(tx_ctx_cnt, &ofi_a_context_count), PART(rx_ctx_cnt, &ofi_a_context_count));
#undef OWNER
#define OWNER struct fi_domain_attr
static const struct native_type domain_attr =
                                    STRUCT("attr", PART(name, &a_text), PART(threading, &threading),
                                           PART(control_progress, &progress),
                                           PART(data_progress, &progress),
                                           PART(resource_mgmt, &management),
                                           PART(mr_mode, &mr_modes), PART(cq_data_size, &a_size),
                                           PART(mr_iov_limit, &a_size), PART(cntr_cnt, &a_size),
                                           PART(mr_cnt, &a_size), PART(max_err_data, &a_size),
                                           PART(caps, &capabilities), PART(mode, &modes)),
                                domain_modes = STRUCT("attr", PART(mr_mode, &mr_modes));
#undef OWNER
#define OWNER struct fi_fabric_attr
static const struct native_type fabric_attr =
    STRUCT("attr", PART(name, &a_text), PART(prov_name, &a_text));
#undef OWNER
/* Of hints, the members that the adapter sets. */
#define OWNER struct fi_info
static const struct native_type
    hints = STRUCT("hints", PART(caps, &capabilities), PART(mode, &modes),
                   PART(addr_format, &a_number), PART(src_addrlen, &a_size),
                   PART(dest_addrlen, &a_size), PART(src_addr, &a_network_address),
                   PART(dest_addr, &a_network_address), PART(tx_attr, ONE(tx_attr)),
                   PART(rx_attr, ONE(rx_attr)), PART(ep_attr, ONE(ep_attr)),
                   PART(domain_attr, ONE(domain_attr)), PART(fabric_attr, ONE(fabric_attr))),
    answer = {
        NATIVE_HANDLE, IN_C(struct fi_info *, "info"),
        MEMBERS(PART(mode, &modes),
                PART(domain_attr, TYPE(NATIVE_POINTER, .of = &domain_modes, .followed = true)))};
#undef OWNER
#define OWNER struct fi_eq_attr
static const struct native_type eq_attr =
    STRUCT("attr", PART(size, &a_size), PART(flags, &ofi_a_flags), PART(wait_obj, &wait_object));
#undef OWNER
#define OWNER struct fi_cq_attr
static const struct native_type cq_attr =
    STRUCT("attr", PART(size, &a_size), PART(flags, &ofi_a_flags), PART(format, &entry_format),
           PART(wait_obj, &wait_object));
#undef OWNER
#define OWNER struct fi_cntr_attr
static const struct native_type cntr_attr = STRUCT(
    "attr", PART(events, &counted_events), PART(wait_obj, &wait_object), PART(flags, &ofi_a_flags));
#undef OWNER
#define OWNER struct fi_av_attr
static const struct native_type av_attr =
    STRUCT("attr", PART(type, &vector_type), PART(rx_ctx_bits, &a_number), PART(count, &a_size),
           PART(name, &a_text), PART(flags, &a_hex));
#undef OWNER
#define OWNER struct fi_op_cntr
static const struct native_type change = STRUCT("op", PART(cntr, &cntr), PART(value, &a_hex));
#undef OWNER
#define OWNER struct fi_deferred_work
static const struct native_type work =
    STRUCT("work", PART(threshold, &a_hex), PART(triggering_cntr, &cntr),
           PART(op_type, TYPE(NATIVE_WORD, NAMES(FI_OP_CNTR_SET, FI_OP_CNTR_ADD))),
           PART(op.cntr, ONE(change)));
#undef OWNER
#define OWNER struct fi_av_set_attr
static const struct native_type set_attr =
    STRUCT("attr", PART(count, &a_size), PART(start_addr, &a_hex), PART(end_addr, &a_hex),
           PART(stride, &a_size));
#undef OWNER
#define OWNER struct fi_collective_attr
static const struct native_type collective_attr =
    STRUCT("attr", PART(op, &a_number), PART(datatype, &a_number));
#undef OWNER
#define OWNER struct fi_atomic_attr
static const struct native_type atomic_attr =
    STRUCT("attr", PART(count, &a_size), PART(size, &a_size));
#undef OWNER

/* ---- Lists and messages ---- */

#define OWNER struct iovec
static const struct native_type iov =
    STRUCT("iov", PART(iov_base, &a_memory), PART(iov_len, &a_size));
#undef OWNER
#define OWNER struct fi_ioc
static const struct native_type ioc = STRUCT("ioc", PART(addr, &a_memory), PART(count, &a_size));
#undef OWNER
#define OWNER struct fi_rma_iov
static const struct native_type rma_iov =
    STRUCT("iov", PART(addr, &base), PART(len, &a_size), PART(key, &key));
#undef OWNER
#define OWNER struct fi_rma_ioc
static const struct native_type rma_ioc =
    STRUCT("ioc", PART(addr, &base), PART(count, &a_size), PART(key, &key));
#undef OWNER
#define OWNER struct fi_mr_attr
static const struct native_type mr_attr =
    STRUCT("attr", PART(mr_iov, MANY(iov, 2)), PART(iov_count, &a_size), PART(access, &ofi_a_flags),
           PART(offset, &a_hex), PART(requested_key, &a_hex), PART(context, &a_context));
#undef OWNER

#define MESSAGE(element)                                                                           \
    PART(msg_iov, MANY(element, 3)), PART(desc, MANY(desc, 3)), PART(iov_count, &a_size),          \
        PART(addr, &peer), PART(context, &a_context), PART(data, &a_hex)
#define OWNER struct fi_msg
static const struct native_type msg = STRUCT("msg", MESSAGE(iov));
#undef OWNER
#define OWNER struct fi_msg_tagged
static const struct native_type msg_tagged =
    STRUCT("msg", MESSAGE(iov), PART(tag, &a_hex), PART(ignore, &a_hex));
#undef OWNER
#define OWNER struct fi_msg_rma
static const struct native_type msg_rma =
    STRUCT("msg", MESSAGE(iov), PART(rma_iov, MANY(rma_iov, 8)), PART(rma_iov_count, &a_size));
#undef OWNER
#define OWNER struct fi_msg_atomic
static const struct native_type msg_atomic =
    STRUCT("msg", MESSAGE(ioc), PART(rma_iov, MANY(rma_ioc, 8)), PART(rma_iov_count, &a_size),
           PART(datatype, &datatype), PART(op, &operation));
#undef OWNER

/* ---- Entries ---- */

#define MSG_ENTRY PART(op_context, &a_context), PART(flags, &ofi_a_flags), PART(len, &a_size)
#define DATA_ENTRY MSG_ENTRY, PART(buf, &a_memory), PART(data, &a_hex)
#define OWNER struct fi_cq_entry
static const struct native_type context_entry = STRUCT("entry", PART(op_context, &a_context));
#undef OWNER
#define OWNER struct fi_cq_msg_entry
static const struct native_type msg_entry = STRUCT("entry", MSG_ENTRY);
#undef OWNER
#define OWNER struct fi_cq_data_entry
static const struct native_type data_entry = STRUCT("entry", DATA_ENTRY);
#undef OWNER
#define OWNER struct fi_cq_tagged_entry
static const struct native_type tagged_entry = STRUCT("entry", DATA_ENTRY, PART(tag, &a_hex));
#undef OWNER
#define OWNER struct fi_cq_err_entry
static const struct native_type error_entry =
    STRUCT("error", DATA_ENTRY, PART(tag, &a_hex), PART(olen, &a_size), PART(err, &error),
           PART(prov_errno, &a_number), PART(err_data, &a_memory), PART(err_data_size, &a_size));
#undef OWNER
#define OWNER struct fi_eq_entry
static const struct native_type eq_entry =
    STRUCT("entry", PART(fid, &fid), PART(context, &a_context), PART(data, &a_hex));
#undef OWNER
#define OWNER struct fi_eq_cm_entry
static const struct native_type cm_entry =
    STRUCT("entry", PART(fid, &fid), PART(info, &ofi_an_info));
#undef OWNER
#define OWNER struct fi_eq_err_entry
static const struct native_type eq_error =
    STRUCT("error", PART(fid, &fid), PART(context, &a_context), PART(data, &a_hex),
           PART(err, &error), PART(prov_errno, &a_number), PART(err_data_size, &a_size));
static const struct native_type given_eq_error =
    STRUCT("error", PART(err_data, &a_memory), PART(err_data_size, &a_size));
#undef OWNER

static enum fi_cq_format expected_format;

void ofi_expect_entries(enum fi_cq_format format)
{
    expected_format = format;
}

#define READ(type)                                                                                 \
    {                                                                                              \
        NATIVE_OUTPUT, .of = &(type), .count = 3, .by_result = true                                \
    }
static const struct native_type *choose_entries(const struct native_place *arguments)
{
    static const struct native_type formats[] = {
        [FI_CQ_FORMAT_CONTEXT] = READ(context_entry),
        [FI_CQ_FORMAT_MSG] = READ(msg_entry),
        [FI_CQ_FORMAT_DATA] = READ(data_entry),
        [FI_CQ_FORMAT_TAGGED] = READ(tagged_entry),
    };
    (void)arguments;
    return &formats[expected_format];
}

static const struct native_type entries = {NATIVE_CHOICE, .choose = choose_entries},
                                sources = READ(peer);

/* ---- Functions ---- */

FUNCTION(fi_getinfo, &status, TYPE(NATIVE_HEX, .word = version_word), &a_text, &a_text,
         &capabilities, ONE(hints), GETS(answer));
FUNCTION(fi_dupinfo, &ofi_an_info, &ofi_an_info);
FUNCTION(fi_freeinfo, NULL, &ofi_an_info);
FUNCTION(fi_fabric, &status, &ofi_a_fabric_attr, GETS(fabric), &a_context);
FUNCTION(fi_domain, &status, &fabric, &ofi_an_info, GETS(domain), &a_context);
FUNCTION(fi_domain_bind, &status, &domain, &fid, &a_hex);
FUNCTION(fi_close, &status, &fid);
FUNCTION(fi_set_ops, &status, &fid, &a_text, &a_hex, &a_context, &a_context);
VARIANT(get_flags, fi_control, &status, &fid, &command, CHANGES(ofi_a_flags));
VARIANT(queue_work, fi_control, &status, &fid, &command, ONE(work));
FUNCTION(fi_trywait, &status, &fabric, MANY(listed_fid, 3), &a_number);
VARIANT(get_wait, fi_control, &status, &fid, &command, GETS(a_number));

FUNCTION(fi_endpoint, &status, &domain, &ofi_an_info, GETS(ep), &a_context);
FUNCTION(fi_scalable_ep, &status, &domain, &ofi_an_info, GETS(ep), &a_context);
FUNCTION(fi_scalable_ep_bind, &status, &ep, &fid, &bind_flags);
FUNCTION(fi_tx_context, &status, &ep, &a_number, ONE(tx_attr), GETS(ep), &a_context);
FUNCTION(fi_rx_context, &status, &ep, &a_number, ONE(rx_attr), GETS(ep), &a_context);
FUNCTION(fi_rx_addr, &peer, &peer, &a_number, &a_number);
FUNCTION(fi_ep_alias, &status, &ep, GETS(ep), &bind_flags);
FUNCTION(fi_stx_context, &status, &domain, ONE(tx_attr), GETS(stx), &a_context);
FUNCTION(fi_srx_context, &status, &domain, ONE(rx_attr), GETS(srx), &a_context);
FUNCTION(fi_ep_bind, &status, &ep, &fid, &bind_flags);
FUNCTION(fi_enable, &status, &ep);
FUNCTION(fi_cancel, &status, &fid, &a_context);
FUNCTION(fi_setopt, &status, &fid, &level, &option, ONE(a_size), &a_size);
FUNCTION(fi_getopt, &status, &fid, &level, &option, GETS(a_size), CHANGES(a_size));

FUNCTION(fi_passive_ep, &status, &fabric, &ofi_an_info, GETS(pep), &a_context);
FUNCTION(fi_pep_bind, &status, &pep, &fid, &bind_flags);
FUNCTION(fi_listen, &status, &pep);
FUNCTION(fi_setname, &status, &fid, &a_network_address, &a_size);
FUNCTION(fi_getname, &status, &fid, GETS_BYTES(3), CHANGES(a_size));
FUNCTION(fi_getpeer, &status, &ep, GETS_BYTES(3), CHANGES(a_size));
FUNCTION(fi_connect, &status, &ep, &a_network_address, BYTES(4), &a_size);
FUNCTION(fi_accept, &status, &ep, BYTES(3), &a_size);
FUNCTION(fi_reject, &status, &pep, &ofi_a_request, BYTES(4), &a_size);
FUNCTION(fi_shutdown, &status, &ep, &a_hex);

FUNCTION(fi_av_open, &status, &domain, ONE(av_attr), GETS(av), &a_context);
FUNCTION(fi_av_insert, &status, &av, &a_network_address, &a_size, CHANGES_MANY(peer, 3),
         &insert_flags, GETS_MANY(a_number, 3));
VARIANT(insert_strings, fi_av_insert, &status, &av, MANY(a_text, 3), &a_size, CHANGES_MANY(peer, 3),
        &insert_flags, GETS_MANY(a_number, 3));
FUNCTION(fi_av_insertsvc, &status, &av, &a_text, &a_text, GETS(peer), &insert_flags, &a_context);
FUNCTION(fi_av_insertsym, &status, &av, &a_text, &a_size, &a_text, &a_size, GETS(peer),
         &insert_flags, &a_context);
VARIANT(insert_range, fi_av_insertsym, &status, &av, &a_text, &a_size, &a_text, &a_size,
        TYPE(NATIVE_MEMORY, .cast = "(fi_addr_t *)"), &insert_flags, &a_context);
FUNCTION(fi_av_remove, &status, &av, MANY(peer, 3), &a_size, &a_hex);
FUNCTION(fi_av_lookup, &status, &av, &peer, GETS_BYTES(4), CHANGES(a_size));
FUNCTION(fi_av_straddr, &a_memory, &av, &a_network_address, GETS_TEXT(4), CHANGES(a_size));

FUNCTION(fi_mr_reg, &status, &domain, &a_memory, &a_size, &ofi_a_flags, &a_hex, &a_hex,
         &capabilities, GETS(mr), &a_context);
FUNCTION(fi_mr_regv, &status, &domain, MANY(iov, 3), &a_size, &ofi_a_flags, &a_hex, &a_hex,
         &capabilities, GETS(mr), &a_context);
FUNCTION(fi_mr_regattr, &status, &domain, ONE(mr_attr), &capabilities, GETS(mr));
FUNCTION(fi_mr_bind, &status, &mr, &fid, &ofi_a_flags);
FUNCTION(fi_mr_enable, &status, &mr);
FUNCTION(fi_mr_refresh, &status, &mr, MANY(iov, 3), &a_size, &a_hex);
FUNCTION(fi_mr_desc, &desc, &mr);
FUNCTION(fi_mr_key, &key, &mr);
FUNCTION(fi_mr_raw_attr, &status, &mr, GETS(base), GETS_BYTES(4), CHANGES(a_size), &a_hex);
FUNCTION(fi_mr_map_raw, &status, &domain, &base, MANY(a_byte, 4), &a_size, GETS(key), &a_hex);
FUNCTION(fi_mr_unmap_key, &status, &domain, &key);

FUNCTION(fi_eq_open, &status, &fabric, ONE(eq_attr), GETS(eq), &a_context);
FUNCTION(fi_eq_write, &status, &eq, &event, ONE(eq_entry), &a_size, &ofi_a_flags);
FUNCTION(fi_eq_read, &status, &eq, GETS(event), GETS_WITHIN(eq_entry, 4), &a_size, &ofi_a_flags);
VARIANT(read_connection_event, fi_eq_read, &status, &eq, GETS(event), GETS_WITHIN(cm_entry, 4),
        &a_size, &ofi_a_flags);
FUNCTION(fi_eq_sread, &status, &eq, GETS(event), GETS_WITHIN(eq_entry, 4), &a_size, &a_number,
         &ofi_a_flags);
FUNCTION(fi_eq_readerr, &status, &eq, GETS(eq_error), &ofi_a_flags);
FUNCTION(fi_eq_strerror, &a_memory, &eq, &a_number, &a_memory, GETS_TEXT(5), &a_size);
VARIANT(read_error_data, fi_eq_readerr, &status, &eq, CHANGES(given_eq_error), &ofi_a_flags);

FUNCTION(fi_cq_open, &status, &domain, ONE(cq_attr), GETS(cq), &a_context);
FUNCTION(fi_cq_read, &count, &cq, &entries, &a_size);
FUNCTION(fi_cq_readfrom, &count, &cq, &entries, &a_size, &sources);
FUNCTION(fi_cq_sread, &count, &cq, &entries, &a_size, &a_memory, &a_number);
FUNCTION(fi_cq_sreadfrom, &count, &cq, &entries, &a_size, &sources, &a_memory, &a_number);
FUNCTION(fi_cq_readerr, &status, &cq, CHANGES(error_entry), &ofi_a_flags);
FUNCTION(fi_cq_strerror, &a_memory, &cq, &a_number, &a_memory, GETS_TEXT(5), &a_size);
FUNCTION(fi_cq_signal, &status, &cq);

FUNCTION(fi_cntr_open, &status, &domain, ONE(cntr_attr), GETS(cntr), &a_context);
FUNCTION(fi_cntr_read, &a_size, &cntr);
FUNCTION(fi_cntr_readerr, &a_size, &cntr);
FUNCTION(fi_cntr_add, &status, &cntr, &a_hex);
FUNCTION(fi_cntr_set, &status, &cntr, &a_hex);
FUNCTION(fi_cntr_adderr, &status, &cntr, &a_hex);
FUNCTION(fi_cntr_seterr, &status, &cntr, &a_hex);
FUNCTION(fi_cntr_wait, &status, &cntr, &a_hex, &a_number);

#define BUFFER &a_memory, &a_size
#define VECTOR(element, position) MANY(element, position), MANY(desc, position), &a_size
#define TARGET &peer, &base, &key
#define KIND &datatype, &operation

FUNCTION(fi_send, &status, &ep, BUFFER, &desc, &peer, &a_context);
FUNCTION(fi_senddata, &status, &ep, BUFFER, &desc, &a_hex, &peer, &a_context);
FUNCTION(fi_sendv, &status, &ep, VECTOR(iov, 4), &peer, &a_context);
FUNCTION(fi_sendmsg, &status, &ep, ONE(msg), &ofi_a_flags);
FUNCTION(fi_inject, &status, &ep, BUFFER, &peer);
FUNCTION(fi_injectdata, &status, &ep, BUFFER, &a_hex, &peer);
FUNCTION(fi_recv, &status, &ep, BUFFER, &desc, &peer, &a_context);
FUNCTION(fi_recvv, &status, &ep, VECTOR(iov, 4), &peer, &a_context);
FUNCTION(fi_recvmsg, &status, &ep, ONE(msg), &ofi_a_flags);

FUNCTION(fi_tsend, &status, &ep, BUFFER, &desc, &peer, &a_hex, &a_context);
FUNCTION(fi_tsenddata, &status, &ep, BUFFER, &desc, &a_hex, &peer, &a_hex, &a_context);
FUNCTION(fi_tsendv, &status, &ep, VECTOR(iov, 4), &peer, &a_hex, &a_context);
FUNCTION(fi_tsendmsg, &status, &ep, ONE(msg_tagged), &ofi_a_flags);
FUNCTION(fi_tinject, &status, &ep, BUFFER, &peer, &a_hex);
FUNCTION(fi_tinjectdata, &status, &ep, BUFFER, &a_hex, &peer, &a_hex);
FUNCTION(fi_trecv, &status, &ep, BUFFER, &desc, &peer, &a_hex, &a_hex, &a_context);
FUNCTION(fi_trecvv, &status, &ep, VECTOR(iov, 4), &peer, &a_hex, &a_hex, &a_context);
FUNCTION(fi_trecvmsg, &status, &ep, ONE(msg_tagged), &ofi_a_flags);

FUNCTION(fi_write, &status, &ep, BUFFER, &desc, TARGET, &a_context);
FUNCTION(fi_writedata, &status, &ep, BUFFER, &desc, &a_hex, TARGET, &a_context);
FUNCTION(fi_writev, &status, &ep, VECTOR(iov, 4), TARGET, &a_context);
FUNCTION(fi_writemsg, &status, &ep, ONE(msg_rma), &ofi_a_flags);
FUNCTION(fi_inject_write, &status, &ep, BUFFER, TARGET);
FUNCTION(fi_inject_writedata, &status, &ep, BUFFER, &a_hex, TARGET);
FUNCTION(fi_read, &status, &ep, BUFFER, &desc, TARGET, &a_context);
FUNCTION(fi_readv, &status, &ep, VECTOR(iov, 4), TARGET, &a_context);
FUNCTION(fi_readmsg, &status, &ep, ONE(msg_rma), &ofi_a_flags);

FUNCTION(fi_atomic, &status, &ep, BUFFER, &desc, TARGET, KIND, &a_context);
FUNCTION(fi_atomicv, &status, &ep, VECTOR(ioc, 4), TARGET, KIND, &a_context);
FUNCTION(fi_atomicmsg, &status, &ep, ONE(msg_atomic), &ofi_a_flags);
FUNCTION(fi_inject_atomic, &status, &ep, BUFFER, TARGET, KIND);
FUNCTION(fi_fetch_atomic, &status, &ep, BUFFER, &desc, &a_memory, &desc, TARGET, KIND, &a_context);
FUNCTION(fi_fetch_atomicv, &status, &ep, VECTOR(ioc, 4), VECTOR(ioc, 7), TARGET, KIND, &a_context);
FUNCTION(fi_fetch_atomicmsg, &status, &ep, ONE(msg_atomic), VECTOR(ioc, 5), &ofi_a_flags);
FUNCTION(fi_compare_atomic, &status, &ep, BUFFER, &desc, &a_memory, &desc, &a_memory, &desc, TARGET,
         KIND, &a_context);
FUNCTION(fi_compare_atomicv, &status, &ep, VECTOR(ioc, 4), VECTOR(ioc, 7), VECTOR(ioc, 10), TARGET,
         KIND, &a_context);
FUNCTION(fi_compare_atomicmsg, &status, &ep, ONE(msg_atomic), VECTOR(ioc, 5), VECTOR(ioc, 8),
         &ofi_a_flags);
FUNCTION(fi_atomicvalid, &status, &ep, KIND, GETS(a_size));
FUNCTION(fi_fetch_atomicvalid, &status, &ep, KIND, GETS(a_size));
FUNCTION(fi_compare_atomicvalid, &status, &ep, KIND, GETS(a_size));
FUNCTION(fi_query_atomic, &status, &domain, KIND, GETS(atomic_attr), &query_flags);

FUNCTION(fi_av_set, &status, &av, ONE(set_attr), GETS(set), &a_context);
FUNCTION(fi_av_set_addr, &status, &set, GETS(peer));
FUNCTION(fi_join_collective, &status, &ep, &peer, &set, &a_hex, GETS(mc), &a_context);
FUNCTION(fi_mc_addr, &peer, &mc);
FUNCTION(fi_query_collective, &status, &domain, &collective, CHANGES(collective_attr), &a_hex);
FUNCTION(fi_barrier, &status, &ep, &peer, &a_context);
FUNCTION(fi_broadcast, &status, &ep, BUFFER, &desc, &peer, &peer, &datatype, &a_hex, &a_context);
FUNCTION(fi_allreduce, &status, &ep, BUFFER, &desc, &a_memory, &desc, &peer, KIND, &a_hex,
         &a_context);
FUNCTION(fi_allgather, &status, &ep, BUFFER, &desc, &a_memory, &desc, &peer, &datatype, &a_hex,
         &a_context);
FUNCTION(fi_scatter, &status, &ep, BUFFER, &desc, &a_memory, &desc, &peer, &peer, &datatype, &a_hex,
         &a_context);

/* For the operands that the adapter itself puts in memory. */
FUNCTION(memcpy, NULL, &a_memory, BYTES(3), &a_size);
/* And for the context of a triggered operation. */
FUNCTION(THRESHOLD, NULL, &a_context, &cntr, &a_size);
