# libfabric's rxd provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:udp;ofi_rxd
    cases:
      - completion-routing/error-queue
      - completion-routing/suppressed-error
      - completion-routing/write-error-queue
      - lmr-free/after-endpoint
      - immediate-data/write-out-of-bounds
      - lmr-free/bystander
      - lmr-free/connector-frees
      - lmr-free/every-endpoint
      - lmr-free/length-not-inherited
      - lmr-free/many-cycles
      - lmr-free/one-of-many
      - lmr-free/overlap-dead-key
      - lmr-free/remote-atomic
      - lmr-free/remote-odd-region
      - lmr-free/remote-read
      - lmr-free/remote-read-status
      - lmr-free/remote-read-unused
      - lmr-free/remote-write
      - lmr-free/remote-write-unused
      - lmr-free/rights-not-inherited
      - lmr-free/second-zone
      - page-alignment/read-out-of-bounds
      - page-alignment/write-into-neighbour
      - page-alignment/write-out-of-bounds
      - protection/foreign-zone-read
      - protection/local-region
      - protection/rights-follow-key
    rules: [OFI-01, OFI-08, OFI-16, OFI-MR-08]
    reason: >-
      An operation that the target refuses never completes (fi_mr(3), fi_close; fi_domain(3),
      Resource Management).

  - impl: ofi:udp;ofi_rxd
    cases: [lmr-free/remote-atomic]
    rules: [PF-CRASH, PF-HANG, PF-STRAY, OFI-ATOMIC-01]
    before: "2.5"
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [protection/atomic-refused]
    rules: [OFI-ATOMIC-22]
    since: "2.6"
    reason: >-
      An operation that the target refuses never completes (fi_mr(3), fi_close; fi_domain(3),
      Resource Management).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/read-without-source]
    rules: [PF-CRASH]
    since: "2.6"
    reason: FI_ATOMIC_READ copies from its source buffer, which may be NULL (fi_atomic(3)).

  - impl: ofi:udp;ofi_rxd
    cases: [completion-routing/contexts]
    variants: ["*len=256KiB"]
    rules: [OFI-CQ-01]
    intermittent: yes
    reason: >-
      A send that is posted while a write waits behind a read overtakes it, and if both are long,
      neither ever completes (fi_cq(3), op_context; fi_endpoint(3), FI_ORDER_SAW).

  - impl: ofi:udp;ofi_rxd
    cases: [completion-routing/inject-silent]
    rules: [OFI-15, OFI-17]
    reason: A send with FI_INJECT loses its context and its CQ data (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:udp;ofi_rxd
    cases: [immediate-data/send-forms]
    variants: ["call=inject-flag,*"]
    rules: [OFI-11, PF-STRAY]
    reason: A send with FI_INJECT loses its context and its CQ data (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:udp;ofi_rxd
    cases: [lmr-free/zone-with-regions]
    rules: [OFI-09]
    intermittent: yes
    reason: >-
      A domain's close that returns -FI_EBUSY has already closed the core provider's domain, and
      the next one uses freed memory (fi_domain(3), fi_close).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/arithmetic]
    variants:
      - "operation=FI_SUM,family=fetch"
      - "operation=FI_PROD,family=fetch"
      - "operation=FI_MIN,family=fetch"
      - "operation=FI_MAX,family=fetch"
    rules: [OFI-ATOMIC-02, OFI-ATOMIC-03, OFI-ATOMIC-04, OFI-ATOMIC-12, OFI-ATOMIC-20, PF-CRASH,
            PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases:
      - atomics/compare-swap
      - atomics/comparisons
      - atomics/fetch-add
      - atomics/fetch-needs-read
      - atomics/inject-flag
      - atomics/read-without-source
      - atomics/two-initiators
      - ofi-queues/atomic-flags
      - ordering/atomics
      - protection/atomic-refused
    rules: [OFI-ATOMIC-01, OFI-ATOMIC-02, OFI-ATOMIC-08, OFI-ATOMIC-09, OFI-ATOMIC-10,
            OFI-ATOMIC-11, OFI-ATOMIC-12, OFI-ATOMIC-13, OFI-ATOMIC-17, OFI-ATOMIC-18,
            OFI-ATOMIC-20, OFI-ATOMIC-22, OFI-ATOMIC-27, OFI-CQ-29, OFI-CQ-31, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/forms]
    variants:
      - "family=fetch,form=vector"
      - "family=fetch,form=message"
      - "family=compare,form=vector"
      - "family=compare,form=message"
    rules: [OFI-ATOMIC-12, OFI-ATOMIC-14, OFI-ATOMIC-20, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/load-and-store]
    variants: ["operation=swap", "operation=read"]
    rules: [OFI-ATOMIC-07, OFI-ATOMIC-08, OFI-ATOMIC-12, OFI-ATOMIC-20, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/logic]
    variants:
      - "operation=FI_LOR,family=fetch"
      - "operation=FI_LAND,family=fetch"
      - "operation=FI_LXOR,family=fetch"
      - "operation=FI_BOR,family=fetch"
      - "operation=FI_BAND,family=fetch"
      - "operation=FI_BXOR,family=fetch"
    rules: [OFI-ATOMIC-05, OFI-ATOMIC-06, OFI-ATOMIC-12, OFI-ATOMIC-20, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases:
      - counters/errors
      - ofi-endpoints/default-delivery
      - ofi-queues/refused-read-entry
      - ofi-queues/refused-write-entry
      - ofi-regions/calls-keep-rights
      - protection/far-address
      - protection/foreign-key
      - protection/no-read-right
      - protection/no-write-right
      - protection/remote-list-checked
      - protection/wrong-key-read
      - protection/wrong-key-write
    rules: [OFI-08, OFI-DOMAIN-05, OFI-EP-14, OFI-MR-06, OFI-MR-08]
    reason: >-
      An operation that the target refuses never completes (fi_mr(3), fi_close; fi_domain(3),
      Resource Management).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-domains/close-with-children]
    rules: [OFI-DOMAIN-09]
    intermittent: yes
    reason: >-
      A domain's close that returns -FI_EBUSY has already closed the core provider's domain, and the
      next one uses freed memory (fi_domain(3), fi_close).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ofi:udp;ofi_rxd
    cases: [messages/multi-receive-suppressed]
    rules: [OFI-MSG-25]
    admitted: fi_rxd(7), LIMITATIONS
    reason: >-
      The release of a multi-receive buffer is suppressed with its messages (fi_msg(3),
      FI_MULTI_RECV).

  - impl: ofi:udp;ofi_rxd
    cases: [messages/flags-keep-completion, messages/inject-delivered]
    variants: ["given=inject", "op=send*"]
    rules: [OFI-MSG-15]
    reason: A send with FI_INJECT loses its context and its CQ data (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:udp;ofi_rxd
    cases: [messages/inject-copies]
    variants: ["call=flag", "call=short"]
    rules: [PF-STRAY]
    reason: A send with FI_INJECT loses its context and its CQ data (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:udp;ofi_rxd
    cases: [messages/inject-many, ofi-endpoints/default-inject]
    rules: [PF-STRAY]
    reason: A send with FI_INJECT loses its context and its CQ data (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-queues/blocking-read]
    rules: [OFI-CQ-38]
    reason: A blocking read times out with -FI_ETIMEDOUT (fi_cq(3)).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-queues/descriptor]
    rules: [OFI-CQ-42]
    reason: FI_GETWAIT is missing (fi_cq(3)).

  - impl: ofi:udp;ofi_rxd
    cases:
      - messages/multi-receive-entries
      - ofi-queues/batch-sources
      - ofi-queues/blocking-read-source
      - ofi-queues/source
      - ofi-queues/unknown-source
    rules: [OFI-CQ-33, OFI-CQ-34]
    reason: fi_cq_readfrom does not give the fi_addr_t of the sender (fi_cq(3), fi_cq_readfrom).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-vectors/by-name]
    rules: [OFI-AV-80]
    before: "1.18"
    reason: fi_av_insertsvc and fi_av_insertsym return -FI_ENOSYS (fi_provider(7)).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-vectors/insert-options, ofi-vectors/lookup, ofi-vectors/remove, ofi-vectors/table]
    rules: [OFI-AV-03, OFI-AV-05, OFI-AV-13, OFI-AV-18]
    before: "2.6"
    reason: fi_av_lookup does not find the first address that was inserted (fi_av(3)).

  - impl: ofi:udp;ofi_rxd
    cases: [rma/empty]
    rules: [OFI-RMA-06]
    reason: A read of 0 bytes never completes (fi_rma(3), ARGUMENTS).

  - impl: ofi:udp;ofi_rxd
    cases: [tagged/claim]
    rules: [OFI-TAG-21, OFI-TAG-23, OFI-TAG-24, PF-CRASH, PF-HANG]
    intermittent: yes
    reason: A claimed message is unlinked twice, which corrupts the heap (fi_tagged(3), FI_CLAIM).

  - impl: ofi:udp;ofi_rxd
    cases: [tagged/peek]
    variants: ["data=0x5678"]
    rules: [OFI-TAG-21]
    reason: The completion of a peek lacks FI_REMOTE_CQ_DATA (fi_tagged(3), FI_PEEK).
  - impl: ofi:udp;ofi_rxd
    cases: [messages/inject-gathered, tagged/segments]
    variants: [op=send, call=inject]
    rules: [OFI-MSG-15, OFI-TAG-17, PF-STRAY]
    reason: A send with FI_INJECT loses its context and its CQ data (fi_cq(3), COMPLETION FIELDS).
  - impl: ofi:udp;ofi_rxd
    cases: [tagged/unexpected-data]
    variants: [by=claim]
    rules: [OFI-TAG-23, PF-CRASH, PF-HANG]
    reason: >-
      A claim into a buffer that is longer than the message fails with FI_ETRUNC (fi_tagged(3),
      FI_CLAIM).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/scattered, atomics/selective]
    rules: [OFI-16, OFI-ATOMIC-12, OFI-ATOMIC-14, OFI-ATOMIC-20, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [rma/second-peer]
    variants: ["op=fetch-add,*", "op=compare-swap,*"]
    rules: [OFI-RMA-15, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [in-flight/peek]
    variants: ["then=discard"]
    rules: [OFI-TAG-25]
    reason: >-
      After the discard of a message that is still arriving, its sender is stuck (fi_tagged(3),
      FI_DISCARD).

  - impl: ofi:udp;ofi_rxd
    cases: [peers/inserted-late, peers/oneself-named]
    variants: ["*with=FI_SOURCE*"]
    rules: [OFI-CQ-33]
    reason: fi_cq_readfrom does not give the fi_addr_t of the sender (fi_cq(3), fi_cq_readfrom).

  - impl: ofi:udp;ofi_rxd
    cases: [full-queues/entries-whole, ofi-queues/source-of-each, peers/many]
    rules: [OFI-CQ-33, OFI-TAG-60]
    reason: fi_cq_readfrom does not give the fi_addr_t of the sender (fi_cq(3), fi_cq_readfrom).

  - impl: ofi:udp;ofi_rxd
    cases: [messages/multi-receive-long]
    variants: ["len=307200"]
    rules: [OFI-CQ-32]
    intermittent: yes
    reason: >-
      A multi-receive buffer is released while an earlier message is still being placed (fi_cq(3),
      FI_MULTI_RECV).

  - impl: ofi:udp;ofi_rxd
    cases: [full-queues/transmit-context]
    variants: ["op=send", "op=segmented", "op=rendezvous"]
    rules: [OFI-DOMAIN-03]
    before: "2.6"
    reason: >-
      An operation that finds the context full returns 0, and is dropped (fi_domain(3), Resource
      Management).

  - impl: ofi:udp;ofi_rxd
    cases: [full-queues/transmit-context]
    variants: ["op=atomic"]
    rules: [OFI-DOMAIN-03]
    since: "2.6"
    reason: >-
      An operation that finds the context full returns 0, and is dropped (fi_domain(3), Resource
      Management).

  - impl: ofi:udp;ofi_rxd
    cases: [full-queues/busy-target, full-queues/transmit-*, peers/*-rma]
    variants: ["op=atomic", "own=fetch-add,*", "*incoming=atomic"]
    rules: [OFI-AV-64, OFI-DOMAIN-03, PF-CRASH, PF-HANG, PF-STRAY]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [full-queues/busy-target, full-queues/transmit-context]
    variants: ["*incoming=read", "*incoming=rendezvous", "op=long-*"]
    rules: [OFI-DOMAIN-03]
    observed: ["*did not complete*", "*none in*"]
    before: "2.4"
    intermittent: yes
    reason: >-
      With a small context, udp writes over the entries of rxd's own queue, and transfers stall
      (fi_domain(3), Resource Management).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:udp;ofi_rxd
    cases:
      - crowds/beside-endpoints
      - crowds/beside-registering
      - crowds/counted
      - crowds/each-model
      - crowds/every-size
      - crowds/few-receives
      - crowds/many-endpoints
      - crowds/many-peers
      - crowds/mixed
      - crowds/named-senders
      - crowds/no-descriptors
      - crowds/oneself
      - crowds/peer-killed
      - crowds/sixteen-parties
      - crowds/small-contexts
      - crowds/thread-per-endpoint
      - crowds/threads
      - crowds/threads-every-form
    rules: &crowd-rules [OFI-DOMAIN-01, OFI-DOMAIN-03, OFI-EP-26, OFI-MSG-01, OFI-MSG-06, PF-CRASH,
                         PF-DECLARED, PF-HANG, PF-STRAY]
    intermittent: yes
    reason: >-
      A receive that takes a waiting message also gets the remaining packets of the transfer that
      is arriving, which loses data and corrupts the provider's lists (fi_msg(3)). That is a race.
      The deadlock of long transfers, a read that passes an injected write, and the faults of
      fetching atomics can strike first.

  - impl: ofi:udp;ofi_rxd
    cases: [crowds/peer-stands-still, crowds/until-refused]
    variants: ["shape=medium", "kind=send,size=20KiB"]
    rules: *crowd-rules
    intermittent: yes
    reason: >-
      A receive that takes a waiting message also gets the remaining packets of the transfer that
      is arriving, which loses data and corrupts the provider's lists (fi_msg(3)). That is a race.

  - impl: ofi:udp;ofi_rxd
    cases: [crowds/peer-stands-still]
    variants: ["shape=tiny"]
    rules: [PF-DECLARED]
    observed: ["*stands still*"]
    before: "2.6"
    reason: >-
      An operation that finds the context full returns 0, and is dropped (fi_domain(3), Resource
      Management).

  - impl: ofi:udp;ofi_rxd
    cases: [crowds/*]
    rules: *crowd-rules
    before: "2.4"
    intermittent: yes
    reason: >-
      When a flood fills rxd's own queue, udp writes over its entries, so that packets are lost or
      handled twice (fi_domain(3), Resource Management). That is a race.

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-vectors/bad-address]
    variants: [sync=yes]
    rules: [OFI-AV-52]
    since: "2.6"
    reason: >-
      With an array for the results, an address that is given up gets no status (fi_av(3),
      FI_SYNC_ERR).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/long]
    variants: ["family=fetch*", "family=read*", "family=compare*"]
    rules: [OFI-ATOMIC-12, OFI-ATOMIC-15, OFI-ATOMIC-20, PF-CRASH, PF-HANG]
    before: "2.6"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.

  - impl: ofi:udp;ofi_rxd
    cases: [waiting/small-sender]
    rules: [OFI-DOMAIN-01]
    observed: ["*none in*"]
    before: "2.4"
    intermittent: yes
    reason: >-
      With a small context, udp writes over the entries of rxd's own queue, and transfers stall
      (fi_domain(3), Resource Management).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/not-in-family]
    rules: [OFI-ATOMIC-70, PF-CRASH]
    reason: >-
      An operation that the call's family lacks is sent unchecked, and the target may crash
      (fi_atomic(3), ERRORS).

  - impl: ofi:udp;ofi_rxd
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    before: "2.6"
    intermittent: yes
    reason: >-
      Asked for IPv4, fi_getinfo also offers the IPv6 addresses that the host has (fi_getinfo(3),
      addr_format).

  - impl: ofi:udp;ofi_rxd
    cases: [messages/multi-receive-overrun]
    rules: [OFI-DOMAIN-04]
    reason: >-
      A message that is longer than the rest of a multi-receive buffer is written past its end
      (fi_domain(3), Resource Management).

  - impl: ofi:udp;ofi_rxd
    cases: [peers/other-addresses]
    rules: [OFI-CQ-33]
    reason: fi_cq_readfrom gives a stale address (fi_cq(3), fi_cq_readfrom).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/long-run]
    variants: [len=256]
    rules: [PF-DECLARED]
    reason: >-
      fi_inject_atomic looks its peer up by the remote address, and says -FI_EAGAIN for ever
      (fi_atomic(3)).

  - impl: ofi:udp;ofi_rxd
    cases: [atomics/long-run, atomics/most, atomics/remote-list]
    variants: [len=8, family=fetch, family=compare]
    rules: [PF-CRASH, PF-HANG, PF-STRAY, OFI-ATOMIC-12, OFI-ATOMIC-18]
    before: "2.5"
    intermittent: yes
    reason: A fetching atomic corrupts the provider's lists, and either side can crash.
