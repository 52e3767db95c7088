# libfabric's verbs provider. docs/findings-lab.md gives the cause of each.
format: 1
waivers:
  - impl: ofi:verbs
    cases:
      - completion-routing/error-queue
      - completion-routing/suppressed-error
      - completion-routing/write-error-queue
      - immediate-data/write-refused
      - lmr-free/after-endpoint
      - lmr-free/bystander
      - lmr-free/connection-fate
      - lmr-free/connector-frees
      - lmr-free/every-endpoint
      - lmr-free/key-after-new-region
      - lmr-free/length-not-inherited
      - lmr-free/many-cycles
      - lmr-free/one-of-many
      - lmr-free/overlap-dead-key
      - lmr-free/remote-odd-region
      - lmr-free/remote-read*
      - lmr-free/remote-write*
      - lmr-free/rights-not-inherited
      - lmr-free/second-zone
      - protection/local-region
      - protection/no-*-right
      - protection/rights-follow-key
    rules: [OFI-01, OFI-08, OFI-16, OFI-CQ-05]
    reason: &cache >-
      The registration cache keeps a closed region registered, with every right, so its key goes on
      working (fi_mr(3), fi_close). FI_MR_CACHE_MAX_COUNT=0 ends this.

  - impl: ofi:verbs
    peer: [verbs:rxe0, verbs:siw0, dat:cma-rxe, dat:cma-siw]
    cases: [completion-routing/suppressed-error, lmr-free/remote-atomic]
    rules: [OFI-01, DTO-15]
    intermittent: yes # it shows only where libfabric is the target
    reason: *cache

  - impl: ofi:verbs
    cases: [lmr-free/zone-in-use, lmr-free/zone-with-endpoint, lmr-free/zone-with-regions,
            ofi-domains/close-with-children]
    rules: [OFI-09, OFI-DOMAIN-09]
    reason: >-
      A close of a busy domain destroys the registration cache before it is refused, and the next
      use of the domain crashes (fi_domain(3), fi_close).

  - impl: ofi:verbs,domain=siw0
    cases: [atomics/compare-swap, atomics/fetch-*, atomics/selective, atomics/two-initiators,
            lmr-free/remote-atomic, ofi-queues/atomic-flags, ordering/atomics,
            protection/atomic-refused]
    rules: [OFI-ATOMIC-01, OFI-ATOMIC-02, OFI-ATOMIC-09, OFI-ATOMIC-12, OFI-CQ-29]
    reason: &no-atomics >-
      Atomics are declared on a device that has none, and each post returns -FI_EAGAIN
      (fi_atomic(3)).

  - impl: ofi:verbs,domain=siw0
    cases: &sweeps [atomics/arithmetic, atomics/comparisons, atomics/forms]
    variants: &native ["operation=FI_SUM,family=fetch", operation=FI_CSWAP, "family=fetch,form=*",
                       "family=compare,form=*"]
    rules: [OFI-ATOMIC-20]
    reason: *no-atomics

  - impl: ofi:verbs,domain=rxe0
    cases: [atomics/fetch-*, atomics/inject-flag, atomics/two-initiators, lmr-free/remote-atomic,
            ordering/atomics, protection/atomic-refused]
    rules: [OFI-ATOMIC-01, OFI-ATOMIC-02, OFI-ATOMIC-17, OFI-ATOMIC-18, OFI-ATOMIC-27]
    reason: &address The operand of an atomic is its buffer's address, not its value (fi_atomic(3)).

  - impl: ofi:verbs,domain=rxe0
    peer: [verbs:rxe0, dat:cma-rxe]
    cases: [lmr-free/remote-atomic]
    rules: [VERBS-WR-04, ATOMIC-01]
    intermittent: yes # it shows only where libfabric is the initiator
    reason: *address

  - impl: ofi:verbs,domain=rxe0
    cases: [atomics/compare-swap]
    variants: [values=equal]
    rules: [OFI-ATOMIC-09]
    reason: *address

  - impl: ofi:verbs,domain=rxe0
    cases: *sweeps
    variants: *native
    rules: [OFI-ATOMIC-02, OFI-ATOMIC-09, OFI-ATOMIC-12, OFI-ATOMIC-14]
    reason: *address

  - impl: ofi:verbs
    cases: [atomics/load-and-store]
    variants: [operation=write, operation=read]
    rules: [OFI-ATOMIC-07, OFI-ATOMIC-12]
    observed: ["* FI_FLOAT"]
    reason: An atomic read or write of FI_FLOAT moves 8 bytes (fi_atomic(3)).

  - impl: ofi:verbs,domain=siw0
    cases: [atomics/load-and-store]
    variants: [operation=read]
    rules: [OFI-ATOMIC-20]
    reason: An atomic read is a fenced read, which siw refuses (fi_atomic(3)).

  - impl: ofi:verbs,domain=siw0
    cases: [messages/late-receive*, messages/inject-copies]
    rules: [OFI-DOMAIN-01, OFI-MSG-14, OFI-EP-26]
    reason: &no-retries >-
      FI_RM_ENABLED is declared, but on iWARP a message that finds no receive ends the connection
      (fi_domain(3), Resource Management).

  - impl: ofi:verbs,domain=siw0
    cases: [crowds/*, explored/waiting-at-two-endpoints, full-queues/receive-context,
            full-queues/waiting-messages, in-flight/receive, leaks/transfers, progress/idle-sender,
            waiting/*]
    rules: [OFI-CQ-02, OFI-DOMAIN-01, OFI-DOMAIN-03, OFI-DOMAIN-10, OFI-MSG-01,
            OFI-MSG-02, OFI-MSG-04, OFI-MSG-26, OFI-RMA-01, OFI-RMA-02, PF-DECLARED]
    intermittent: yes # it depends on whether a receive is posted in time
    reason: *no-retries

  - impl: ofi:verbs,domain=siw0
    cases: [page-alignment/*-segments, page-alignment/scatter-read]
    rules: [OFI-MSG-04]
    reason: &read-segments >-
      iov_limit is above what the device can read into, and siw fills only the first segment
      (fi_endpoint(3), iov_limit).

  - impl: ofi:verbs,domain=siw0
    cases: [rma/empty-segment]
    variants: [kind=read]
    rules: [OFI-MSG-09]
    reason: *read-segments

  - impl: ofi:verbs
    cases: [ofi-endpoints/close-drops-receives]
    rules: [OFI-23]
    reason: Closing an endpoint completes its receives with FI_ECANCELED (fi_endpoint(3), fi_close).

  - impl: ofi:verbs
    cases: [ofi-endpoints/default-completion]
    rules: [OFI-EP-12]
    reason: &defaults-added >-
      The endpoint's op_flags are added to a call's own (fi_endpoint(3), OPERATION FLAGS).

  - impl: ofi:verbs
    cases: [ofi-endpoints/default-completion-overruled]
    variants: [by=fi_writemsg, by=fi_readmsg]
    rules: [OFI-EP-12]
    reason: *defaults-added

  - impl: ofi:verbs
    cases: [ofi-endpoints/long-private-data]
    rules: [OFI-26]
    reason: Private data that is too long is refused, not cut short (fi_cm(3)).

  - impl: ofi:verbs
    cases: [ofi-endpoints/name, ofi-endpoints/peer-name]
    rules: [OFI-CM-03]
    reason: An address is cut short without -FI_ETOOSMALL (fi_cm(3), fi_getname).

  - impl: ofi:verbs
    cases: [ofi-endpoints/selective-receives, ofi-endpoints/default-completion-receives]
    rules: [OFI-EP-10, OFI-EP-12]
    reason: A receive that lacks FI_COMPLETION completes on a selective queue (fi_endpoint(3)).

  - impl: ofi:verbs
    cases: [ofi-events/close-in-use]
    rules: [OFI-EQ-09]
    reason: An event queue closes while an endpoint is bound to it (fi_eq(3), fi_close).

  - impl: ofi:verbs
    cases: [ofi-queues/close]
    rules: [OFI-CQ-14]
    reason: A close of a busy queue frees its pools before it is refused (fi_cq(3), fi_close).

  - impl: ofi:verbs
    cases: [ofi-queues/empty, ofi-queues/readerr-spares-success]
    rules: [OFI-CQ-36]
    admitted: fi_verbs(7), LIMITATIONS
    reason: fi_cq_readfrom is not implemented, though it must work without FI_SOURCE (fi_cq(3)).

  - impl: ofi:verbs
    cases: [ofi-queues/blocking-read]
    variants: [call=fi_cq_sreadfrom]
    rules: [OFI-CQ-37, OFI-CQ-38, OFI-CQ-39]
    admitted: fi_verbs(7), LIMITATIONS
    reason: fi_cq_sreadfrom is not implemented, though it must work without FI_SOURCE (fi_cq(3)).

  - impl: ofi:verbs
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: fi_mr_raw_attr is not implemented, though it is offered for any region (fi_mr(3)).

  - impl: ofi:verbs
    cases: [full-queues/receive-queue]
    rules: [OFI-DOMAIN-03]
    intermittent: yes
    admitted: fi_verbs(7), LIMITATIONS, Resource Management
    reason: >-
      Receives overrun their queue despite FI_RM_ENABLED (fi_domain(3), Resource Management). How
      soon depends on the device.

  - impl: ofi:verbs,domain=rxe0
    cases: [crowds/each-model, crowds/mixed, crowds/threads]
    rules: [PF-DECLARED]
    observed: &strange-sum ["*fetch-add * which was not its to return*"]
    reason: *address

  - impl: ofi:verbs,domain=rxe0
    cases: [crowds/small-contexts, crowds/threads-every-form]
    variants: [shape=short, shape=long, calls=remote]
    rules: [PF-DECLARED]
    observed: *strange-sum
    reason: *address

  - impl: ofi:verbs
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    intermittent: yes # only if the device has an IPv6 address
    reason: >-
      Asked for IPv4, fi_getinfo also offers the device's IPv6 addresses (fi_getinfo(3),
      addr_format).

  - impl: ofi:verbs,domain=siw0
    cases: [ofi-events/nobody-listens]
    variants: ["on=ip-addresses,*"]
    rules: [OFI-CM-40]
    reason: >-
      A request that fails at once makes fi_eq_read fail, and leaves no entry that names the
      endpoint (fi_cm(3), fi_accept / fi_reject).

  - impl: ofi:verbs
    cases: [progress/event-already-there]
    variants: [answer=rejected]
    rules: [OFI-POLL-90]
    reason: fi_trywait overlooks an error that waits in the event queue (fi_poll(3), fi_trywait).

  - impl: ofi:verbs
    cases: [progress/idle-client]
    rules: [OFI-DOMAIN-10]
    reason: >-
      Despite FI_PROGRESS_AUTO, a connection is requested only once the client reads its event queue
      (fi_domain(3), Progress Models).

  - impl: ofi:verbs
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).
