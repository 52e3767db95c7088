# What an exported program needs for libfabric. docs/export.md explains the keys.
format: 1
libraries: -lfabric
control: {connected: "ofi:ref", connectionless: "ofi:ref,ep=rdm"}
cannot-in-modes: FI_MSG_PREFIX FI_BUFFERED_RECV FI_MR_RAW

headers:
  rdma/fi_atomic.h: fi_atomic* fi_fetch_* fi_compare_* fi_inject_atomic fi_query_atomic
  rdma/fi_cm.h: ""
  rdma/fi_collective.h: fi_av_set* fi_join_collective fi_query_collective
  rdma/fi_rma.h: fi_write* fi_read* fi_inject_write*
  rdma/fi_tagged.h: fi_tsend* fi_trecv* fi_tinject*
  rdma/fi_trigger.h: THRESHOLD
  netinet/in.h: sockaddr_in

provider:
  late: setenv("FI_PROVIDER_PATH", ${folder}, 1);

litter:
  if-traced: '.prov_name="shm"'
  remove: |
    for (char file[64], i = 0; i < PARTIES * 7; i++) /* shm has one for each endpoint */
        shm_unlink((sprintf(file, "%d:%d:%d", children[i / 7], getuid(), i % 7), file));

context: struct fi_context2
request: struct fi_info *
again: -FI_EAGAIN
failed: ${call} < 0
worked: result >= 0
returned: result == ${value}

copies: fi_dupinfo
releases: fi_freeinfo
values: fi_cntr_read fi_cntr_readerr fi_av_straddr fi_cq_strerror fi_eq_strerror
questions: fi_mr_key fi_mr_desc
posts: >-
  fi_send fi_senddata fi_sendv fi_sendmsg fi_recv fi_recvv fi_recvmsg fi_cancel fi_atomic fi_atomicv
  fi_atomicmsg fi_inject_atomic fi_fetch_atomic fi_fetch_atomicv fi_fetch_atomicmsg
  fi_compare_atomic fi_compare_atomicv fi_compare_atomicmsg

# For one whose run has read the sources too.
readers-if-traced: {read_cq: [fi_cq_readfrom, read_cq_from]}

calls:
  fi_getinfo:
    narrows: mode mr_mode
    spreads: {argument: 5, type: struct fi_info *, name: hints, from: fi_allocinfo()}
    seeds: plugfest_answered
    with: ${5}, ${6*}
  fi_fabric: {seeds: plugfest_opened, with: "${2*}, NULL"}
  fi_cntr_add: {aside: "keep_calling(add_one, ${1});"}
  fi_cntr_adderr: {aside: "keep_calling(add_one_error, ${1});"}
  fi_cq_signal: {aside: "keep_calling(signal_queue, ${1});"}
  fi_domain: {makes: "${3}"}
  fi_endpoint: {makes: "${3}"}
  fi_mr_reg: {makes: "${8}"}
  fi_cq_open: {makes: "${3}", read-by: read_cq}
  fi_eq_open: {makes: "${3}", read-by: read_eq}

facts:
  elapsed_ms: {before: started = now();, is: (now() - started) * 1000}
  timed_out: {before: started = now();, is: "((now() - started) * 1000 + 10 >= ${timeout|0})"}
  count: result

steps:
  completion:
    ops:
      send: found->entry.flags & FI_SEND
      receive: (found->entry.flags & (FI_RECV | FI_REMOTE_WRITE)) == FI_RECV
      write: found->entry.flags & FI_WRITE
      read: found->entry.flags & FI_READ
      remote-write: found->entry.flags & FI_REMOTE_WRITE
      fetch-add: found->entry.flags & FI_ATOMIC
      compare-swap: found->entry.flags & FI_ATOMIC
    facts:
      len: found->entry.len
      truncated_len: found->entry.len
      data: {is: found->entry.data, if: found->entry.flags & FI_REMOTE_CQ_DATA}
      flags: found->entry.flags
      err: found->status
      source:
        is: sources[found - completions]
        shows: sources[found - completions] == ${recorded.peer}
      olen: found->entry.olen
      tag: {shows: "(uint32_t)found->entry.tag == (uint32_t)${observed}"}
      tag_top: {shows: "found->entry.tag == ${recorded.tag}"}
      tag_ones: {shows: "found->entry.tag == ${recorded.tag}"}
      len_is: {shows: "found->entry.len == ${recorded.len}"}
      placed_and_olen:
        shows: found->entry.len == ${recorded.len} && found->entry.olen == ${recorded.olen}
  ofi.await_briefly:
    instead: |-
      for (started = now(); !completion_of(${it}) && now() < started + ${within|0} / 1e3;)
          progress();
  ofi.await_memory:
    instead: WAIT_UNTIL(!memchr(${it.start}, 0xee, ${it.length}));
  ofi.cntr_read:
    instead: >-
      WAIT_UNTIL(has_counted(${fi_cntr_read.1}, ${until|0}, ${until-errors|0}, ${exactly|0}));
    facts: &counted
      value: fi_cntr_read(${fi_cntr_read.1})
      errors: fi_cntr_readerr(${fi_cntr_read.1})
  ofi.cntr_wait: {facts: *counted, after-aside: stop_calling();}
  ofi.cq_signal: {after-aside: stop_calling();}
  ofi.cq_read:
    when-total: result = read_many(${1}, ${total});
  ofi.cq_readerr:
    facts:
      err: ${2*}.err
      err_data_size: ${2*}.err_data_size
      entry_overrun:
        instead: |-
          memcpy(memset(&older, 0xdb, sizeof older), ${2}, OLDER_SIZE);
          /* Not fi_cq_readerr(): in the headers of 2.0 and later, that writes src_addr itself. */
          CHECK(${1}->ops->readerr(${1}, &older.entry, 0));
        shows: "!is_all(older.bytes + OLDER_SIZE, 0xdb, sizeof older - OLDER_SIZE)"
  ofi.eq_read:
    facts:
      event: ${2*}
      data: ${3*}[0].data
      entries: result / (long)sizeof(struct fi_eq_entry)
  ofi.eq_write:
    facts: {entries: result / (long)sizeof(struct fi_eq_entry)}
  ofi.eq_close: {closes: "${1}"}
  ofi.find_open:
    facts: {refers_to_open: "(${fi_getinfo.6*}->domain_attr->domain == ${it})"}
    without: fi_freeinfo
  ofi.ask_for_format:
    facts: {other_formats: {shows: "has_other_format(${fi_getinfo.6*}, ${it.text})"}}
    without: fi_freeinfo
  ofi.getname:
    facts: {size: "${3*}"}
  ofi.option:
    facts: {value: "${4*}"}
  ofi.op_flags:
    facts: {flags: "${3*}"}
  ofi.av_insert:
    facts:
      nonzero_statuses:
        before: memset(${6}, 0xff, sizeof ${6*});
        shows: "!is_all((char *)${6}, 0, sizeof ${6*})"
  ofi.av_add_range:
    after: >-
      range = (struct range){${1}, ${fi_av_insertsym.6|}${fi_av_insertsvc.4|}, ${nodes|1},
      ${services|1}};
  ofi.av_check_range:
    instead: ""
    facts: {misplaced: count_misplaced()}
  ofi.joined:
    instead: result = RETRY(fi_eq_read(${1}, ${2}, ${3}, ${4}, 0));
    facts:
      event: ${2*}
      same_fid: (${3*}[0].fid == &mc->fid)
  ofi.av_lookup:
    facts:
      size: ${4*}
      same: {shows: "${4*} == ${recorded.size}"}
  ofi.av_straddr:
    facts: {size: "${4*}"}
  ofi.mr_raw_attr:
    facts: {size: "${4*}"}
  ofi.multi_recv_wait:
    instead: >-
      WAIT_UNTIL(sum_up(${it}).errors || (sum_up(${it}).count >= ${messages|0} &&
      sum_up(${it}).releases >= ${released|0}));
    facts:
      contents: {shows: "strcmp(sum_up(${it}).contents, \"${observed}\") == 0"}
      "*": sum_up(${it}).${fact}
  # Of a sweep, a program makes the call for the first datatype that is wrong. `using` has
  # 2304 bytes each for the operands, the values to compare with and the results.
  ofi.atomic_samples:
    instead: |-
      memset(${it.start}, 0x5a, ${it.length});
      memcpy(${it.start} + ${witness.slot}, "${witness.targets}", ${witness.all});
    unfit: the operands of a sweep of atomics are recorded only if the sweep goes wrong
  ofi.atomic_sweep:
    only-with: ${witness.type}
    before: |-
      fetched = (char *)memset(${using.start}, 0x5a, ${using.length}) + 4608;
      memcpy(${using.start} + ${witness.slot}, "${witness.operands}", ${witness.size});
      memcpy(${using.start} + 2304 + ${witness.slot}, "${witness.compares}", ${witness.size});
    after: NEED(succeeds(${context}));
    fails-later: result == 0 && !succeeds(${context})
  ofi.atomic_results:
    facts:
      other_targets:
        shows: memcmp(${it.start} + ${witness.at}, "${witness.wanted}", ${witness.width}) != 0
      other_results:
        shows: memcmp(fetched + ${witness.at}, "${witness.wanted}", ${witness.width}) != 0
  ofi.sleep: {cannot: the calls of a thread that sleeps on a descriptor are not recorded}

basics:
  CHECK: |
    #define CHECK(...) ({ long code = (__VA_ARGS__); \
            if (code < 0) finish(UNTESTED, "line %d: %s\n", __LINE__, fi_strerror(-code)); })
  RETRY: |
    #define RETRY(...) ({ long code; WAIT_UNTIL((code = (__VA_ARGS__)) != -FI_EAGAIN); code; })
  requests requests_end connections: |
    static struct fi_info *requests[1000], **requests_end = requests;
    static int connections;
  completions completions_end: |
    static struct completion {
        void *queue, *context;
        int status;
        struct fi_cq_err_entry entry;
    } completions[1 << 18], *completions_end = completions;
  read_cq: |
    static void read_cq(struct fid_cq *cq)
    {
        struct fi_cq_err_entry entry = {0};
    #if USES(completions)
        long count = cq ? fi_cq_read(cq, &entry, 1) : 0;
        if ((count == -FI_EAVAIL ? fi_cq_readerr(cq, &entry, 0) : count) > 0)
            *completions_end++ = (struct completion){cq, entry.op_context, entry.err, entry};
    #else
        if (cq && fi_cq_read(cq, &entry, 1) == -FI_EAVAIL)
            fi_cq_readerr(cq, &entry, 0);
    #endif
    }
  sources read_cq_from: |
    static fi_addr_t sources[1 << 18]; /* of the completions */

    static void read_cq_from(struct fid_cq *cq)
    {
        struct fi_cq_err_entry entry = {0};
        fi_addr_t *source = &sources[completions_end - completions];
        long count = cq ? fi_cq_readfrom(cq, &entry, 1, source) : 0;
        if ((count == -FI_EAVAIL ? fi_cq_readerr(cq, &entry, 0) : count) > 0)
            *completions_end++ = (struct completion){cq, entry.op_context, entry.err, entry};
    }
  events_seen events_end: |
    static struct event {
        int kind, status;
    } events_seen[1000], *events_end = events_seen;
  read_eq: |
    static void read_eq(struct fid_eq *eq)
    {
        struct fi_eq_cm_entry entry[65]; /* with room for private data */
        uint32_t type;
        ssize_t size = eq ? fi_eq_read(eq, &type, entry, sizeof entry, 0) : -FI_EAGAIN;
    #if USES(requests)
        if (size >= 0 && type == FI_CONNREQ)
            *requests_end++ = entry->info;
        connections += size >= 0 && type == FI_CONNECTED;
    #endif
    #if USES(events_seen)
        struct fi_eq_err_entry error = {0};
        if (size >= 0)
            *events_end++ = (struct event){type == FI_CONNREQ ? REQUEST :
                    type == FI_CONNECTED ? ESTABLISHED : ENDED, type};
        else if (size == -FI_EAVAIL && fi_eq_readerr(eq, &error, 0) >= 0)
            *events_end++ = (struct event){error.err == FI_ECONNREFUSED ? REJECTED : ENDED,
                    error.err};
    #else
        if (size == -FI_EAVAIL)
            fi_eq_readerr(eq, &(struct fi_eq_err_entry){0}, 0);
    #endif
    }

parts:
  range: |
    static struct range { struct fid_av *av; fi_addr_t *addresses; int nodes, services; } range;
  count_misplaced: |
    /* The range begins at 127.0.0.2, port 20000. */
    static int count_misplaced(void)
    {
        int count = 0;
        for (int i = 0; i < range.nodes * range.services; i++) {
            struct sockaddr_in ip = {0};
            count += range.addresses[i] == FI_ADDR_NOTAVAIL ||
                    fi_av_lookup(range.av, range.addresses[i], &ip, &(size_t){sizeof ip}) ||
                    ntohl(ip.sin_addr.s_addr) != 0x7f000002u + i / range.services ||
                    ntohs(ip.sin_port) != 20000 + i % range.services;
        }
        return count;
    }
  fetched: |
    static char *fetched;
  older OLDER_SIZE: |
    /* An error entry ended there before version 1.20 of the API. */
    enum { OLDER_SIZE = offsetof(struct fi_cq_err_entry, err_data_size) + sizeof(size_t) };
    static union { struct fi_cq_err_entry entry; char bytes[OLDER_SIZE + 64]; } older;
  keep_calling stop_calling: |
    /* A second thread. Nothing tells it when the first has begun to block, so it repeats itself. */
    static void (*_Atomic calling)(void *);
    static pthread_t caller;

    static void *call_on(void *object)
    {
        for (void (*call)(void *); usleep(10000), (call = calling);)
            call(object);
        return NULL;
    }

    static void keep_calling(void (*call)(void *), void *object)
    {
        calling = call;
        pthread_create(&caller, NULL, call_on, object);
    }

    static void stop_calling(void)
    {
        calling = NULL;
        pthread_join(caller, NULL);
    }
  THRESHOLD: |
    #define THRESHOLD(context, counter, count) memcpy(context, &(struct fi_triggered_context2){ \
            FI_TRIGGER_THRESHOLD, {.threshold = {counter, count}}}, sizeof *(context))
  has_other_format: |
    static bool has_other_format(const struct fi_info *info, uint32_t format)
    {
        return info && (info->addr_format != format || has_other_format(info->next, format));
    }
  add_one: |
    static void add_one(void *counter) { fi_cntr_add(counter, 1); }
  add_one_error: |
    static void add_one_error(void *counter) { fi_cntr_adderr(counter, 1); }
  signal_queue: |
    static void signal_queue(void *cq) { fi_cq_signal(cq); }
  has_counted: |
    static bool has_counted(struct fid_cntr *counter, uint64_t value, uint64_t errors, bool exactly)
    {
        return exactly ? fi_cntr_read(counter) == value && fi_cntr_readerr(counter) == errors
                       : fi_cntr_read(counter) >= value && fi_cntr_readerr(counter) >= errors;
    }
  read_many: |
    /* Returns how many entries it has read, or an error. */
    static long read_many(struct fid_cq *cq, long wanted)
    {
        long total = 0, count = 0;
        for (double end = now() + SECONDS; total < wanted && now() < end; progress()) {
            struct fi_cq_err_entry entry = {0};
            if ((count = fi_cq_read(cq, &entry, 1)) < 0 && count != -FI_EAGAIN)
                break;
            if (count > 0 && ++total)
                *completions_end++ = (struct completion){cq, entry.op_context, 0, entry};
        }
        return count < 0 ? count : total;
    }
  sum_up: |
    /* What has become of a buffer that takes many messages. */
    static struct summary {
        long count, errors, cancelled, releases, after_release;
        char contents[2048]; /* of each message, its length and the byte that it consists of */
    } sum_up(void *context)
    {
        struct summary sum = {0};
        for (struct completion *each = completions; each < completions_end; each++) {
            struct fi_cq_err_entry *entry = &each->entry;
            unsigned char *bytes = entry->buf;
            if (each->context != context)
                continue;
            sum.after_release += sum.releases > 0;
            sum.releases += (entry->flags & FI_MULTI_RECV) != 0;
            sum.errors += entry->err != 0;
            sum.cancelled += entry->err == FI_ECANCELED;
            if (entry->err || entry->flags == FI_MULTI_RECV || sum.count == 32)
                continue;
            sprintf(strchr(sum.contents, 0), "%s%zu-of-%d", sum.count++ ? " " : "", entry->len,
                    !bytes ? -2 :
                    entry->len && is_all((char *)bytes, *bytes, entry->len) ? *bytes : -1);
            if (entry->flags & FI_REMOTE_CQ_DATA)
                sprintf(strchr(sum.contents, 0), "-with-%lu", (unsigned long)entry->data);
        }
        return sum;
    }
