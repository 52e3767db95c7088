# libfabric's tcp provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:tcp
    cases: [completion-routing/outbound-order]
    rules: [OFI-22]
    before: "2.0"
    intermittent: yes
    reason: >-
      It declares FI_ORDER_STRICT, and a write completes before an earlier read (fi_endpoint(3),
      comp_order).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [ofi-queues/close]
    rules: [OFI-CQ-14, OFI-CQ-15]
    before: "2.6"
    intermittent: yes
    reason: >-
      A completion queue does not survive a close that returned -FI_EBUSY (fi_cq(3), fi_close).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ["ofi:tcp,ep=rdm"]
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    since: "2.6"
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ["ofi:tcp,ep=rdm"]
    cases: [messages/multi-receive-suppressed]
    rules: [OFI-MSG-25]
    since: "2.6"
    reason: >-
      The release of a multi-receive buffer is suppressed with its messages (fi_msg(3),
      FI_MULTI_RECV).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [counters/at-the-target]
    rules: [OFI-EP-23, OFI-EP-24]
    reason: Counters miss the accesses of a peer (fi_endpoint(3), fi_ep_bind).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [counters/errors]
    rules: [OFI-CNTR-04]
    reason: A failed read is no error on its counter (fi_cntr(3), fi_cntr_wait).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [counters/messages]
    variants: ["call=inject"]
    rules: [OFI-CNTR-01]
    before: "2.6"
    reason: Counters miss injected operations (fi_cntr(3)).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [counters/suppressed]
    variants: ["op=inject"]
    rules: [OFI-CNTR-02]
    before: "2.6"
    reason: Counters miss injected operations (fi_cntr(3)).

  - impl: ["ofi:tcp,ep=rdm"]
    cases: [counters/at-the-target]
    rules: [OFI-EP-23, OFI-EP-24]
    since: "2.6"
    reason: Counters miss the accesses of a peer (fi_endpoint(3), fi_ep_bind).

  - impl: ["ofi:tcp,ep=rdm"]
    cases: [counters/errors]
    rules: [OFI-CNTR-04]
    since: "2.6"
    reason: A failed read is no error on its counter (fi_cntr(3), fi_cntr_wait).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [ofi-endpoints/close-drops-receives]
    rules: [OFI-23]
    reason: >-
      Closing an endpoint completes its receives with FI_ECANCELED (fi_endpoint(3), fi_close).

  - impl: ["ofi:tcp,ep=rdm"]
    cases: [ofi-endpoints/close-drops-matching, ofi-endpoints/close-drops-receives]
    rules: [OFI-23]
    since: "2.6"
    reason: >-
      Closing an endpoint completes its receives with FI_ECANCELED (fi_endpoint(3), fi_close).

  - impl: ["ofi:tcp,ep=msg"]
    cases: [ofi-endpoints/default-completion, ofi-endpoints/default-delivery]
    rules: [OFI-EP-12, OFI-EP-14]
    before: "2.6"
    reason: >-
      The endpoint's op_flags are added to a call's own flags, and a plain write lacks them
      (fi_endpoint(3), OPERATION FLAGS).

  - impl: ["ofi:tcp,ep=rdm"]
    cases: [messages/directed]
    rules: [OFI-MSG-20, OFI-MSG-21]
    since: "2.6"
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:tcp,ep=msg
    cases: [ofi-endpoints/long-private-data]
    rules: [OFI-26]
    reason: Private data that is too long is refused, not cut short (fi_cm(3), NOTES).

  - impl: ofi:tcp,ep=msg
    cases: [ofi-events/close-in-use]
    rules: [OFI-EQ-09]
    since: "2.6"
    intermittent: yes
    reason: An event queue does not survive a close that returned -FI_EBUSY (fi_eq(3), fi_close).

  - impl: ofi:tcp,ep=msg
    cases: [ofi-endpoints/default-completion-overruled]
    variants: [by=fi_writemsg, by=fi_readmsg]
    rules: [OFI-EP-12]
    before: "2.6"
    reason: >-
      The endpoint's op_flags are added to a call's own flags, and a plain write lacks them
      (fi_endpoint(3), OPERATION FLAGS).
  - impl: ofi:tcp,ep=msg
    cases: [ofi-endpoints/default-completion-receives]
    rules: [OFI-EP-12]
    reason: >-
      A receive gets the endpoint's FI_COMPLETION despite its own flags (fi_endpoint(3), OPERATION
      FLAGS).
  - impl: ofi:tcp,ep=msg
    cases: [counters/silent-messages]
    variants: [by=fi_injectdata]
    rules: [OFI-CNTR-02]
    before: "2.6"
    reason: Counters miss injected operations (fi_cntr(3)).

  - impl: ofi:tcp,ep=rdm
    cases: [ofi-endpoints/default-completion-receives]
    rules: [OFI-EP-12]
    since: "2.6"
    reason: >-
      A receive gets the endpoint's FI_COMPLETION despite its own flags (fi_endpoint(3), OPERATION
      FLAGS).

  - impl: ofi:tcp,ep=rdm
    cases: [messages/directed-first-peer]
    variants: [kind=send]
    rules: [OFI-MSG-20]
    since: "2.6"
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:tcp,ep=msg
    cases: [counters/every-protocol]
    rules: [OFI-EP-21, OFI-EP-23, OFI-EP-24]
    before: "2.6"
    reason: >-
      Counters miss injected operations and the accesses of a peer (fi_endpoint(3), fi_ep_bind).

  - impl: ["ofi:tcp,ep=msg", "ofi:tcp,ep=rdm"]
    cases: [counters/every-protocol]
    rules: [OFI-EP-23, OFI-EP-24]
    since: "2.6"
    reason: Counters miss the accesses of a peer (fi_endpoint(3), fi_ep_bind).

  - impl: ofi:tcp,ep=rdm
    cases: [peers/named-and-unnamed, waiting/directed]
    variants: ["kind=send*"]
    rules: [OFI-MSG-03, OFI-MSG-20]
    since: "2.6"
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:tcp,ep=rdm
    cases: [ofi-queues/source-of-each]
    variants: ["by=claim"]
    rules: [OFI-TAG-60]
    since: "2.6"
    reason: A peek does not give the sender of its message (fi_tagged(3), FI_PEEK).

  - impl: ofi:tcp,ep=rdm
    cases: [in-flight/peek]
    variants: ["then=discard"]
    rules: [OFI-TAG-25, PF-CRASH]
    since: "2.6"
    intermittent: yes
    reason: >-
      The rest of a message that is discarded while it arrives is read into freed memory
      (fi_tagged(3), FI_DISCARD).

  - impl: ofi:tcp,ep=msg
    cases: [progress/idle-client, progress/idle-receiver, progress/idle-target]
    rules: [OFI-DOMAIN-10]
    before: "1.18"
    admitted: fi_tcp(7), Progress
    reason: FI_PROGRESS_AUTO is granted, but starts no thread (fi_domain(3), Progress Models).

  - impl: ["ofi:tcp,ep=msg", "ofi:tcp,ep=rdm"]
    cases: [progress/idle-client, progress/idle-receiver, progress/idle-target]
    rules: [OFI-DOMAIN-10]
    since: "2.6"
    reason: FI_PROGRESS_AUTO is granted, but starts no thread (fi_domain(3), Progress Models).

  - impl: ["ofi:tcp,ep=msg", "ofi:tcp,ep=rdm"]
    cases: [progress/idle-sender]
    rules: [OFI-DOMAIN-10]
    intermittent: yes
    reason: FI_PROGRESS_AUTO is granted, but starts no thread (fi_domain(3), Progress Models).

  - impl: ofi:tcp,ep=msg
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    before: "1.18"
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:tcp,ep=rdm
    cases: [ofi-vectors/bad-address]
    rules: [PF-CRASH]
    reason: >-
      An address behind one that was refused gets no record of its peer, and a send to it crashes
      (fi_av(3), RETURN VALUES).

  - impl: ofi:tcp,ep=rdm
    cases: [ofi-vectors/by-string]
    rules: [OFI-AV-51]
    reason: A service of NULL crashes fi_av_insertsvc (fi_av(3), fi_av_insertsvc).

  - impl: ofi:tcp,ep=rdm
    cases: [ofi-vectors/ranges]
    variants: ["range=resolved*"]
    rules: [OFI-AV-50]
    reason: >-
      A node that has to be resolved gets the first service each time (fi_av(3), fi_av_insertsym).

  - impl: ofi:tcp,ep=rdm
    cases: [peers/late-thread]
    variants: [made=last]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      With FI_THREAD_COMPLETION, a later endpoint gets the addresses without the records of their
      peers (fi_av(3), DESCRIPTION).

  - impl: &rendezvous ofi:tcp,ep=rdm,env.FI_TCP_MAX_SAVED_SIZE=16384
    cases: [waiting/peek]
    variants: ["*discard,len=40KiB", "*discard,len=300KiB"]
    rules: [PF-CRASH, OFI-TAG-25]
    since: "2.6"
    intermittent: yes
    reason: A discarded rendezvous message is read into freed memory (fi_tagged(3), FI_DISCARD).

  - impl: *rendezvous
    cases: [waiting/receiver-closes]
    variants: ["*kind=tagged,len=40KiB", "*kind=tagged,len=300KiB"]
    rules: [PF-STRAY]
    since: "2.6"
    intermittent: yes
    reason: >-
      A send that waits for its rendezvous is cancelled twice when the peer closes (fi_cq(3)).

  - impl: *rendezvous
    cases: [full-queues/waiting-messages]
    variants: ["kind=tagged,len=20KiB"]
    rules: [OFI-DOMAIN-01]
    since: "2.6"
    reason: >-
      With more than 64 messages waiting, the data of one that has its receive is stuck behind the
      others (fi_domain(3), Resource Management).

  - impl: ofi:tcp,ep=rdm
    cases: [messages/multi-receive-directed]
    rules: [OFI-MSG-20]
    since: "2.6"
    intermittent: yes
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:tcp,ep=rdm
    cases: [leaks/whole-zone]
    variants: ["model=queue-threads"]
    rules: [PF-CRASH]
    since: "2.6"
    reason: Under FI_THREAD_COMPLETION, opening a queue with a wait object crashes (fi_cq(3)).

  - impl: ofi:tcp,ep=rdm
    cases: [explored/waiting-at-two-endpoints]
    variants: [kind=tagged]
    rules: [OFI-DOMAIN-01]
    since: "2.6"
    reason: >-
      A tagged receive takes a message that waits at another endpoint of its domain (fi_tagged(3),
      DESCRIPTION).

  - impl: ofi:tcp,ep=rdm
    cases: [explored/waiting-at-two-endpoints]
    variants: [kind=send]
    rules: [OFI-DOMAIN-01]
    since: "2.6"
    reason: >-
      A receive does not get its waiting message while an older one waits at another endpoint of its
      domain (fi_domain(3), Resource Management).

  - impl: ofi:tcp,ep=msg
    cases: [explored/too-long-for-empty-receive]
    variants: [len=8]
    rules: [OFI-MSG-02]
    since: "2.6"
    reason: &empty >-
      A message for a receive of no bytes stalls its connection, or ends it (fi_domain(3), Resource
      Management).

  - impl: ofi:tcp,ep=rdm
    cases: [explored/too-long-for-empty-receive]
    rules: [OFI-MSG-02, OFI-DOMAIN-61]
    since: "2.6"
    reason: *empty

  - impl: ofi:tcp,ep=msg
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    before: "2.6"
    intermittent: yes
    reason: >-
      Asked for IPv4, fi_getinfo also offers the IPv6 addresses that the host has (fi_getinfo(3),
      addr_format).

  - impl: ofi:tcp,ep=msg
    cases: [ofi-events/never-answered]
    variants: ["server=killed,errno=EAGAIN"]
    rules: [OFI-CM-40]
    before: "2.6"
    reason: >-
      With a stale EAGAIN in errno, a request whose server has died never fails (fi_cm(3), fi_accept
      / fi_reject).

  - impl: ofi:tcp,ep=rdm
    cases: [progress/blocked-on-counter, leaks/fabrics]
    variants: ["model=queue-threads", "uses=queue-threads"]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      Under FI_THREAD_COMPLETION, opening a counter with a wait object crashes, and so does closing
      an endpoint that was never enabled (fi_cntr(3); fi_endpoint(3), fi_close).

  - impl: ofi:tcp,ep=rdm
    cases: [ofi-domains/regions-before-thread]
    variants: ["addressing=virtual"]
    rules: [OFI-RMA-01]
    since: "2.6"
    reason: >-
      Under FI_THREAD_COMPLETION, a later endpoint knows the regions by other keys than the provider
      gave out (fi_mr(3), FI_MR_PROV_KEY).

  - impl: *rendezvous
    cases: [in-flight/half-received]
    variants: ["kind=tagged"]
    rules: [PF-STRAY, PF-CRASH]
    since: "2.6"
    intermittent: yes
    reason: A receive that waits for its data is cancelled twice when the sender goes (fi_cq(3)).

  - impl: ofi:tcp,ep=msg
    cases: [counters/injected]
    variants: [counters=own]
    rules: [OFI-CNTR-02]
    before: "2.6"
    reason: Counters miss injected operations (fi_cntr(3)).
