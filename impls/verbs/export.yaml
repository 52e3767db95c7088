# What an exported program needs for verbs. docs/export.md explains the keys.
format: 1
libraries: -lrdmacm -libverbs
control: {connected: ref}

headers:
  arpa/inet.h: ""
  infiniband/verbs.h: ""
  rdma/rdma_cma.h: ""

context: char
request: struct rdma_cm_id *
address: memcpy(&${address}, rdma_get_local_addr(${root}), sizeof ${address});
failed: ${call} != 0
worked: result == 0
returned: result == ${value}

questions: ibv_query_device ibv_query_port ibv_inc_rkey
cannot-with:
  rdma_init_qp_attr: no program sets up a queue pair of its own
  ibv_query_gid_table: no program compares the entries of a table
  ibv_create_cq_ex: no program polls an extended completion queue
cannot-seed: the faults of verbs wrap a table of the adapter's, which a program lacks

calls:
  rdma_create_event_channel: {read-by: read_cm}
  rdma_bind_addr: {root: "${1}"}
  rdma_resolve_route: {awaits: "NEED(wait_for_stage(${1}, RDMA_CM_EVENT_ADDR_RESOLVED));"}
  rdma_connect: {awaits: "NEED(wait_for_stage(${1}, RDMA_CM_EVENT_ROUTE_RESOLVED));"}
  ibv_create_comp_channel: {read-by: read_channel}
  ibv_create_cq: {read-by: read_cq}

facts:
  cqe: ["${ibv_resize_cq.1}->cqe", "${it}->cqe"]
  result: result
  bad_wr: {shows: "(result == 0) == (${3*} != NULL)"}

steps:
  completion:
    other-endpoint: found->entry.qp_num != ${endpoint}->qp_num
    ops:
      send: found->entry.opcode == IBV_WC_SEND
      receive: found->entry.opcode == IBV_WC_RECV
      write: found->entry.opcode == IBV_WC_RDMA_WRITE
      read: found->entry.opcode == IBV_WC_RDMA_READ
      remote-write: found->entry.opcode == IBV_WC_RECV_RDMA_WITH_IMM
      fetch-add: found->entry.opcode == IBV_WC_FETCH_ADD
      compare-swap: found->entry.opcode == IBV_WC_COMP_SWAP
    facts:
      len: found->entry.byte_len
      data: {is: ntohl(found->entry.imm_data), if: found->entry.wc_flags & IBV_WC_WITH_IMM}
      opcode: found->entry.opcode
      wc_flags: found->entry.wc_flags
  verbs.destroy_comp_channel: {closes: "${1}"}
  verbs.count_cq_events:
    instead: idle(0.2);
    facts: {count: notifications}
  verbs.query_qp:
    facts:
      "max_*_wr": ${2*}.cap.${fact}
      sq_sig_all: ${4*}.sq_sig_all
      "*": ${2*}.${fact}
  verbs.query_srq:
    facts: {"*": "${2*}.${fact}"}

basics:
  CHECK: |
    #define CHECK(...) ({ int code = (__VA_ARGS__); \
            if (code) finish(UNTESTED, "line %d: %s\n", __LINE__, \
                    strerror(code > 0 ? code : errno)); })
  requests requests_end connections: |
    static struct rdma_cm_id *requests[1000], **requests_end = requests;
    static int connections;
  events_seen events_end end_connection: |
    static struct event {
        int kind, status;
        struct rdma_cm_id *id;
        uint32_t qp_num; /* while it is connected */
    } events_seen[1000], *events_end = events_seen;

    /* rdma_disconnect(3) wants both sides to call it. */
    static void end_connection(uint32_t qp_num)
    {
        for (struct event *each = events_seen; qp_num && each < events_end; each++) {
            if (each->kind == ESTABLISHED && each->qp_num == qp_num) {
                each->qp_num = 0;
                rdma_disconnect(each->id);
                *events_end++ = (struct event){ENDED, RDMA_CM_EVENT_DISCONNECTED};
            }
        }
    }
  read_cm: |
    static void read_cm(struct rdma_event_channel *channel)
    {
        for (struct rdma_cm_event *event; channel && rdma_get_cm_event(channel, &event) == 0;) {
            int type = event->event;
            struct event seen = {-1, type, event->id, event->id->qp ? event->id->qp->qp_num : 0};
            rdma_ack_cm_event(event);
            if (type == RDMA_CM_EVENT_CONNECT_REQUEST || type == RDMA_CM_EVENT_ESTABLISHED)
                seen.kind = type == RDMA_CM_EVENT_ESTABLISHED ? ESTABLISHED : REQUEST;
            else if (type >= RDMA_CM_EVENT_CONNECT_ERROR && type <= RDMA_CM_EVENT_REJECTED)
                seen.kind = REJECTED;
            else if (type == RDMA_CM_EVENT_DISCONNECTED)
                end_connection(seen.qp_num);
            *events_end++ = seen;
    #if USES(requests)
            if (seen.kind == REQUEST)
                *requests_end++ = seen.id;
            connections += seen.kind == ESTABLISHED;
    #endif
        }
    }
  notifications CQ_EVENT read_channel: |
    enum { CQ_EVENT = -1 };
    static int notifications;

    static void read_channel(struct ibv_comp_channel *channel)
    {
        struct ibv_cq *cq;
        for (void *context; channel && ibv_get_cq_event(channel, &cq, &context) == 0;) {
            ibv_ack_cq_events(cq, 1);
            notifications++;
            *events_end++ = (struct event){ASYNC, CQ_EVENT};
        }
    }
  completions completions_end read_cq: |
    static struct completion {
        void *queue, *context;
        int status;
        struct ibv_wc entry;
    } completions[1 << 16], *completions_end = completions;

    static void read_cq(struct ibv_cq *cq)
    {
        for (struct ibv_wc wc; cq && ibv_poll_cq(cq, 1, &wc) > 0;) {
            *completions_end++ =
                    (struct completion){cq, (void *)(uintptr_t)wc.wr_id, wc.status, wc};
            if (wc.status != IBV_WC_SUCCESS)
                end_connection(wc.qp_num);
        }
        for (struct ibv_async_event event; cq && ibv_get_async_event(cq->context, &event) == 0;) {
            int type = event.event_type;
            bool breaks = type >= IBV_EVENT_QP_FATAL && type <= IBV_EVENT_QP_ACCESS_ERR;
            uint32_t qp_num = breaks ? event.element.qp->qp_num : 0;
            ibv_ack_async_event(&event);
            *events_end++ = (struct event){ASYNC, type};
            end_connection(qp_num);
        }
    }

parts:
  wait_for_stage: |
    static bool has_reached(struct rdma_cm_id *id, int stage)
    {
        for (struct event *each = events_seen; each < events_end; each++)
            if (each->id == id && each->status == stage)
                return true;
        return false;
    }
    #define wait_for_stage(id, stage) AWAIT(has_reached(id, stage))
