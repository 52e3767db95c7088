# What an exported program needs for DAT. docs/export.md explains the keys.
format: 1
libraries: -ldat2
control: {connected: "dat:ref"}

headers:
  stdint.h: ""
  netinet/in.h: ""
  dat2/udat.h: ""
  dat2/dat_ib_extensions.h: dat_ib_* DAT_IB_* dat_extension_op
  dat2/dat_registry.h: dat_registry_*

provider:
  early: use_provider(${name}, ${file}, ${instance});

context: char
request: DAT_CR_HANDLE
request-brings: {DAT_EP_HANDLE: "endpoint_of(${request})"}
address: find_address(${root}, &${address});
failed: ${call} != DAT_SUCCESS
worked: result == DAT_SUCCESS
returned: DAT_GET_TYPE(result) == ${value}

questions: dat_ia_query dat_cr_query
cannot-with: {DAT_PL_*: its page lists are an extension that no installed header declares}

calls:
  dat_ia_openv:
    {makes: "${3}", read-by: read_evd, root: "${4}", seeds: plugfest_opened, with: "${4*}, NULL"}
  dat_evd_create: {makes: "${5}", read-by: read_evd}
  dat_evd_wait: {aside: "wait_aside(${1}, ${2}, ${3});"}
  JOIN: {as: join_waiter()}
  dat_pz_create: {makes: "${2}"}
  dat_ep_create: {makes: "${7}"}
  dat_ep_create_with_srq: {makes: "${8}"}
  dat_lmr_create: {makes: "${8}"}
  dat_rmr_create: {makes: "${2}"}
  dat_srq_create: {makes: "${4}"}

facts:
  error_class: ((result & DAT_CLASS_ERROR) != 0)
  subtype: DAT_GET_SUBTYPE(result)
  rmr_context: ["${dat_lmr_create.10*}", "${dat_lmr_query.3*}.rmr_context"]
  timeout_passed: {before: started = now();, is: "((now() - started) * 1e6 >= ${timeout})"}

steps:
  completion:
    other-endpoint: DTO(found->entry).ep_handle != ${endpoint}
    ops:
      send: DTO(found->entry).operation == DAT_DTO_SEND
      receive: >-
        DTO(found->entry).operation == DAT_DTO_RECEIVE ||
        is_extended(found, DAT_IB_RECV_IMMED_DATA)
      write: >-
        DTO(found->entry).operation == DAT_DTO_RDMA_WRITE ||
        is_extended(found, DAT_IB_RDMA_WRITE_IMMED)
      read: DTO(found->entry).operation == DAT_DTO_RDMA_READ
      remote-write: >-
        is_extended(found, DAT_IB_RDMA_WRITE_IMMED_DATA) ||
        is_extended(found, DAT_IB_RDMA_WRITE_IMMED)
    facts:
      len: DTO(found->entry).transfered_length
      data:
        is: extension_of(found)->val.immed.data
        if: (int)found->entry.event_number == DAT_IB_DTO_EVENT
      event: (int)found->entry.event_number
      operation: DTO(found->entry).operation
      extension_type: extension_of(found)->type
      ep: DTO(found->entry).ep_handle
      evd_handle: found->entry.evd_handle
      evd: found->queue
      rmr: found->entry.event_data.rmr_completion_event_data.rmr_handle
  event:
    facts:
      event: event_found->status
      evd_handle: event_found->entry.evd_handle
      ep: event_found->entry.event_data.connect_event_data.ep_handle
      private_data_size: event_found->entry.event_data.connect_event_data.private_data_size
      object: event_found->entry.event_data.asynch_error_event_data.dat_handle
      reason: event_found->entry.event_data.asynch_error_event_data.reason
  dat.free: {closes: "${1}"}
  dat.ia_close: {closes: "${1}"}
  dat.get_handle_type:
    facts:
      type:
        is: ${2*}
        words: {cr: DAT_HANDLE_TYPE_CR, ep: DAT_HANDLE_TYPE_EP, evd: DAT_HANDLE_TYPE_EVD,
                ia: DAT_HANDLE_TYPE_IA, lmr: DAT_HANDLE_TYPE_LMR, psp: DAT_HANDLE_TYPE_PSP,
                pz: DAT_HANDLE_TYPE_PZ, rmr: DAT_HANDLE_TYPE_RMR, rsp: DAT_HANDLE_TYPE_RSP,
                cno: DAT_HANDLE_TYPE_CNO, srq: DAT_HANDLE_TYPE_SRQ}
  dat.get_consumer_context:
    facts: {value: "${2*}.as_64"}
  dat.ep_recv_query:
    facts: {buffers: "${2*}", span: "${3*}"}
  dat.ep_get_status:
    facts:
      state:
        is: ${2*}
        words: &states
          unconnected: DAT_EP_STATE_UNCONNECTED
          reserved: DAT_EP_STATE_RESERVED
          passive-pending: DAT_EP_STATE_PASSIVE_CONNECTION_PENDING
          active-pending: DAT_EP_STATE_ACTIVE_CONNECTION_PENDING
          tentative-pending: DAT_EP_STATE_TENTATIVE_CONNECTION_PENDING
          connected: DAT_EP_STATE_CONNECTED
          disconnect-pending: DAT_EP_STATE_DISCONNECT_PENDING
          disconnected: DAT_EP_STATE_DISCONNECTED
          completion-pending: DAT_EP_STATE_COMPLETION_PENDING
      recv_idle: ${3*}
      request_idle: ${4*}
  dat.evd_dequeue:
    when-retry: WAIT_UNTIL(DAT_GET_TYPE(result = dat_evd_dequeue(${1}, ${2})) != DAT_QUEUE_EMPTY);
    facts:
      event: (int)${2*}.event_number
      evd_handle: ${2*}.evd_handle
      pointer: (intptr_t)${2*}.event_data.software_event_data.pointer
      completion: DTO(${2*}).status
  dat.evd_wait:
    facts:
      event: (int)${4*}.event_number
      evd_handle: ${4*}.evd_handle
      pointer: (intptr_t)${4*}.event_data.software_event_data.pointer
      completion: DTO(${4*}).status
      nmore: ${5*}
  dat.join:
    facts: {event: (int)waiter.event.event_number, nmore: waiter.more}
  dat.cno_wait:
    facts: {evd: "${3*}"}
  dat.query:
    facts:
      ep_state: {is: "${3*}.ep_state", words: *states}
      same_name: (strcmp(${4*}.adapter_name, ${dat_ia_openv.1}) == 0)
      merging_diagonal: count_merging(&${6*}, true)
      merging_pairs: count_merging(&${6*}, false)
      max_private_data_size: ${6*}.max_private_data_size
      unfilled:
        before: memset(&${6*}, 0xa5, sizeof ${6*});
        shows: is_all((char *)&${6*}.${observed.first}, 0xa5, sizeof ${6*}.${observed.first})
      "*_handle": ${3*}.${fact}
      "max_*": ["${dat_ia_query.4*}.${fact}", "${dat_ep_query.3*}.ep_attr.${fact}", "${3*}.${fact}"]
      evd_qlen: ${3*}.evd_qlen
      length: ${3*}.length
      low_watermark: ${3*}.low_watermark
      "*_dto_count": ${3*}.${fact}

basics:
  CHECK: |
    #define CHECK(...) ({ DAT_RETURN code = (__VA_ARGS__); \
            if (code != DAT_SUCCESS) finish(UNTESTED, "line %d: %#x\n", __LINE__, code); })
  DTO: |
    #define DTO(event) (event).event_data.dto_completion_event_data
  requests requests_end connections: |
    static DAT_CR_HANDLE requests[1000], *requests_end = requests;
    static int connections;
  completions completions_end: |
    static struct completion {
        void *queue, *context;
        int status;
        DAT_EVENT entry;
    } completions[1 << 16], *completions_end = completions;
  events_seen events_end kind_of: |
    static struct event {
        int kind, status;
        DAT_EVENT entry;
    } events_seen[1000], *events_end = events_seen;

    static int kind_of(int number)
    {
        if (number == DAT_CONNECTION_EVENT_DISCONNECTED || number == DAT_CONNECTION_EVENT_BROKEN)
            return ENDED;
        if (number >= DAT_CONNECTION_EVENT_ESTABLISHED &&
                number <= DAT_CONNECTION_EVENT_UNREACHABLE)
            return number == DAT_CONNECTION_EVENT_ESTABLISHED ? ESTABLISHED : REJECTED;
        return number == DAT_CONNECTION_REQUEST_EVENT ? REQUEST : ASYNC;
    }
  read_evd: |
    static void read_evd(DAT_EVD_HANDLE evd)
    {
        for (DAT_EVENT event; evd && dat_evd_dequeue(evd, &event) == DAT_SUCCESS;) {
    #if USES(requests completions events_seen)
            int number = event.event_number;
    #endif
    #if USES(requests)
            if (number == DAT_CONNECTION_REQUEST_EVENT)
                *requests_end++ = event.event_data.cr_arrival_event_data.cr_handle;
            connections += number == DAT_CONNECTION_EVENT_ESTABLISHED;
    #endif
    #if USES(completions)
            if (number == DAT_DTO_COMPLETION_EVENT || number == DAT_IB_DTO_EVENT)
                *completions_end++ = (struct completion){evd, DTO(event).user_cookie.as_ptr,
                        DTO(event).status, event};
    #if USES(dat_rmr_bind)
            DAT_RMR_BIND_COMPLETION_EVENT_DATA *bound = &event.event_data.rmr_completion_event_data;
            if (number == DAT_RMR_BIND_COMPLETION_EVENT)
                *completions_end++ =
                        (struct completion){evd, bound->user_cookie.as_ptr, bound->status, event};
    #endif
    #endif
    #if USES(events_seen)
            if (number != DAT_DTO_COMPLETION_EVENT && number != DAT_IB_DTO_EVENT &&
                    number != DAT_RMR_BIND_COMPLETION_EVENT)
                *events_end++ = (struct event){kind_of(number), number, event};
    #endif
        }
    }

parts:
  extension_of: |
    #define extension_of(it) \
        ((DAT_IB_EXTENSION_EVENT_DATA *)(void *)(it)->entry.event_extension_data)
  is_extended: |
    #define is_extended(it, kind) \
        ((int)(it)->entry.event_number == DAT_IB_DTO_EVENT && extension_of(it)->type == (kind))
  endpoint_of: |
    static DAT_EP_HANDLE endpoint_of(DAT_CR_HANDLE request)
    {
        DAT_CR_PARAM parameters;
        CHECK(dat_cr_query(request, DAT_CR_FIELD_ALL, &parameters));
        return parameters.local_ep_handle;
    }
  find_address: |
    static void find_address(DAT_IA_HANDLE ia, struct sockaddr_in6 *address)
    {
        DAT_IA_ATTR attributes;
        CHECK(dat_ia_query(ia, NULL, DAT_IA_FIELD_ALL, &attributes, 0, NULL));
        memcpy(address, attributes.ia_address_ptr, sizeof *address);
    }
  waiter wait_aside join_waiter: |
    static struct {
        DAT_EVD_HANDLE evd;
        DAT_TIMEOUT timeout;
        DAT_COUNT threshold, more;
        DAT_EVENT event;
        DAT_RETURN outcome;
        pthread_t thread;
    } waiter;

    static void *run_waiter(void *unused)
    {
        waiter.outcome =
                dat_evd_wait(waiter.evd, waiter.timeout, waiter.threshold, &waiter.event,
                        &waiter.more);
        return unused;
    }

    static void wait_aside(DAT_EVD_HANDLE evd, DAT_TIMEOUT timeout, DAT_COUNT threshold)
    {
        waiter = (__typeof__(waiter)){evd, timeout, threshold};
        pthread_create(&waiter.thread, NULL, run_waiter, NULL);
        usleep(200000); /* until it blocks */
    }
    #define join_waiter() (pthread_join(waiter.thread, NULL), waiter.outcome)
  count_merging: |
    static int count_merging(const DAT_PROVIDER_ATTR *provider, bool with_itself)
    {
        int count = 0;
        for (int one = 0; one < 6; one++)
            for (int other = 0; other < 6; other++)
                count += (one == other) == with_itself &&
                        provider->evd_stream_merging_supported[one][other] == DAT_TRUE;
        return count;
    }
  use_provider: |
    /* A registry of its own, for a provider that is not installed. */
    static void use_provider(const char *name, const char *file, const char *instance)
    {
        char path[64];
        int registry = memfd_create("dat.conf", 0);
        for (int safe = 0; safe < 2; safe++)
            dprintf(registry, "%s u2.0 %sthreadsafe default \"%s\" provider.2.0 \"%s\" \"\"\n",
                    name, safe ? "" : "non", file, instance);
        sprintf(path, "/proc/self/fd/%d", registry);
        setenv("DAT_OVERRIDE", path, 1);
    }
