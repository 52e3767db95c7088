# libfabric's net provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:net
    cases: [completion-routing/outbound-order]
    rules: [OFI-22]
    intermittent: yes
    reason: >-
      It declares FI_ORDER_STRICT, and a write completes before an earlier read (fi_endpoint(3),
      comp_order).

  - impl: ofi:net,ep=rdm
    cases:
      - completion-routing/selective-scope
      - completion-routing/suppressed-long-run
      - completion-routing/suppressed-send
      - completion-routing/suppressed-write
      - counters/injected
      - immediate-data/send-selective
      - immediate-data/write-unsignalled
    rules: [OFI-16]
    before: "1.20"
    reason: FI_SELECTIVE_COMPLETION is accepted and has no effect (fi_endpoint(3), fi_ep_bind).

  - impl: ofi:net;ofi_rxm
    cases: [lmr-free/zone-with-endpoint]
    rules: [OFI-MR-02]
    reason: >-
      A domain's close that returns -FI_EBUSY has already taken the domain off its event queue's
      wait list, and the endpoint can then not be closed (fi_domain(3), fi_close).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [ofi-queues/close]
    rules: [OFI-CQ-14, OFI-CQ-15]
    intermittent: yes
    reason: >-
      A completion queue does not survive a close that returned -FI_EBUSY (fi_cq(3), fi_close).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [counters/at-the-target]
    rules: [OFI-EP-23, OFI-EP-24]
    reason: Counters miss the accesses of a peer (fi_endpoint(3), fi_ep_bind).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [counters/errors]
    rules: [OFI-CNTR-04]
    reason: A failed read is no error on its counter (fi_cntr(3), fi_cntr_wait).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [ofi-endpoints/close-drops-matching, ofi-endpoints/close-drops-receives]
    rules: [OFI-23]
    reason: >-
      Closing an endpoint completes its receives with FI_ECANCELED (fi_endpoint(3), fi_close).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [ofi-endpoints/default-completion, ofi-endpoints/default-delivery]
    rules: [OFI-EP-12, OFI-EP-14]
    reason: >-
      The endpoint's op_flags are added to a call's own flags, and a plain write lacks them
      (fi_endpoint(3), OPERATION FLAGS).

  - impl: ["ofi:net,ep=rdm"]
    cases: [ofi-endpoints/selective-receives, tagged/selective]
    rules: [OFI-EP-10]
    reason: FI_SELECTIVE_COMPLETION is accepted and has no effect (fi_endpoint(3), fi_ep_bind).

  - impl: ["ofi:net,ep=rdm"]
    cases: [messages/directed]
    rules: [OFI-MSG-20, OFI-MSG-21]
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:net,ep=msg
    cases: [ofi-endpoints/long-private-data]
    rules: [OFI-26]
    reason: Private data that is too long is refused, not cut short (fi_cm(3), NOTES).
  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [ofi-endpoints/default-completion-overruled]
    variants: [by=fi_writemsg, by=fi_readmsg, by=fi_tsendmsg]
    rules: [OFI-EP-12]
    reason: >-
      The endpoint's op_flags are added to a call's own flags, and a plain write lacks them
      (fi_endpoint(3), OPERATION FLAGS).
  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [ofi-endpoints/default-completion-receives]
    rules: [OFI-EP-12]
    reason: >-
      A receive gets the endpoint's FI_COMPLETION despite its own flags (fi_endpoint(3), OPERATION
      FLAGS).
  - impl: ofi:net,ep=msg
    cases: [dat-connection/graceful]
    rules: [PF-STRAY]
    observed: ["a second completion: read of * on rx: flushed *"]
    intermittent: yes
    reason: A shutdown cancels a half-received read twice (fi_cm(3), fi_shutdown).

  - impl: ofi:net,ep=rdm
    cases: [messages/directed-first-peer]
    variants: [kind=send]
    rules: [OFI-MSG-20]
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:net,ep=rdm
    cases: [waiting/counted]
    rules: [OFI-EP-10]
    reason: FI_SELECTIVE_COMPLETION is accepted and has no effect (fi_endpoint(3), fi_ep_bind).

  - impl: ofi:net,ep=rdm
    cases: [waiting/sender-leaves]
    variants: ["kind=tagged,*len=40"]
    rules: [OFI-CQ-60]
    reason: >-
      A message that was acknowledged as delivered is dropped with its connection (fi_cq(3),
      FI_DELIVERY_COMPLETE).

  - impl: ofi:net,ep=rdm
    cases: [ofi-endpoints/close-unfinished]
    variants: ["lacks=all", "lacks=vector"]
    rules: [PF-CRASH]
    reason: Closing an endpoint that has no address vector crashes (fi_endpoint(3), fi_close).

  - impl: ofi:net,ep=rdm
    cases: [peers/named-and-unnamed, waiting/directed]
    variants: ["kind=send*"]
    rules: [OFI-MSG-03, OFI-MSG-20]
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:net,ep=rdm
    cases: [messages/multi-receive-long]
    variants: ["len=307200"]
    rules: [OFI-CQ-32]
    intermittent: yes
    reason: >-
      A multi-receive buffer is released while an earlier message is still being placed (fi_cq(3),
      FI_MULTI_RECV).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [counters/every-protocol]
    rules: [OFI-EP-23, OFI-EP-24]
    reason: Counters miss the accesses of a peer (fi_endpoint(3), fi_ep_bind).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [progress/idle-client, progress/idle-receiver, progress/idle-target]
    rules: [OFI-DOMAIN-10]
    reason: FI_PROGRESS_AUTO is granted, but starts no thread (fi_domain(3), Progress Models).

  - impl: ["ofi:net,ep=msg", "ofi:net,ep=rdm"]
    cases: [progress/idle-sender]
    rules: [OFI-DOMAIN-10]
    intermittent: yes
    reason: FI_PROGRESS_AUTO is granted, but starts no thread (fi_domain(3), Progress Models).

  - impl: ofi:net
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:net,ep=rdm
    cases: [ofi-vectors/bad-address]
    rules: [PF-CRASH]
    reason: >-
      An address behind one that was refused gets no record of its peer, and a send to it crashes
      (fi_av(3), RETURN VALUES).

  - impl: ofi:net,ep=rdm
    cases: [ofi-vectors/by-string]
    rules: [OFI-AV-51]
    reason: A service of NULL crashes fi_av_insertsvc (fi_av(3), fi_av_insertsvc).

  - impl: ofi:net,ep=rdm
    cases: [ofi-vectors/ranges]
    variants: ["range=resolved*"]
    rules: [OFI-AV-50]
    reason: >-
      A node that has to be resolved gets the first service each time (fi_av(3), fi_av_insertsym).

  - impl: ofi:net,ep=rdm
    cases: [messages/multi-receive-directed]
    rules: [OFI-MSG-20]
    intermittent: yes
    reason: An untagged receive ignores its source under FI_DIRECTED_RECV (fi_msg(3), src_addr).

  - impl: ofi:net,ep=rdm
    cases: [crowds/counted]
    rules: [PF-CRASH]
    intermittent: yes
    reason: >-
      A short tagged message that has waited is counted through a null pointer (fi_cntr(3)).
      Whether one waits is a race.

  - impl: ofi:net,ep=rdm
    cases: [explored/waiting-at-two-endpoints]
    variants: [kind=tagged]
    rules: [OFI-DOMAIN-01]
    reason: >-
      A tagged receive takes a message that waits at another endpoint of its domain (fi_tagged(3),
      DESCRIPTION).

  - impl: ofi:net,ep=rdm
    cases: [explored/waiting-at-two-endpoints]
    variants: [kind=send]
    rules: [OFI-DOMAIN-01]
    reason: >-
      A receive does not get its waiting message while an older one waits at another endpoint of its
      domain (fi_domain(3), Resource Management).

  - impl: ofi:net
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    before: "2.6"
    intermittent: yes
    reason: >-
      Asked for IPv4, fi_getinfo also offers the IPv6 addresses that the host has (fi_getinfo(3),
      addr_format).

  - impl: ofi:net,ep=msg
    cases: [ofi-events/never-answered]
    variants: ["server=killed,errno=EAGAIN"]
    rules: [OFI-CM-40]
    before: "2.6"
    reason: >-
      With a stale EAGAIN in errno, a request whose server has died never fails (fi_cm(3), fi_accept
      / fi_reject).

  - impl: ofi:net,ep=rdm
    cases: [waiting/selective]
    rules: [OFI-EP-10, PF-CRASH]
    reason: >-
      Selective completion is ignored, and a tagged message that waited crashes an endpoint with a
      counter (fi_endpoint(3), fi_ep_bind).

  - impl: ofi:net,ep=rdm
    cases: [waiting/many-senders]
    rules: [OFI-MSG-23]
    reason: >-
      A multi-receive buffer takes the waiting messages of only one sender (fi_msg(3),
      FI_MULTI_RECV).
