# libfabric's shm provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:shm
    cases: [lmr-free/remote-write-levels, page-alignment/write-out-of-bounds-default]
    variants: ["*addressing=virtual"]
    rules: [OFI-01, OFI-08]
    reason: >-
      With virtual addresses the initiator copies to or from the target's memory itself, and looks
      at neither key, rights nor bounds (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [lmr-free/remote-write-forms]
    variants: ["form=vector,addressing=virtual", "form=message,addressing=virtual"]
    rules: [OFI-01]
    reason: >-
      With virtual addresses the initiator copies to or from the target's memory itself, and looks
      at neither key, rights nor bounds (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [lmr-free/remote-write-forms]
    variants: ["form=inject,addressing=virtual"]
    rules: [OFI-01]
    before: "1.18"
    reason: >-
      With virtual addresses the initiator copies to or from the target's memory itself, and looks
      at neither key, rights nor bounds (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases:
      - completion-routing/error-queue
      - completion-routing/suppressed-error
      - lmr-free/bystander
      - lmr-free/remote-read
      - lmr-free/remote-read-status
      - lmr-free/remote-read-unused
      - page-alignment/read-out-of-bounds
      - protection/foreign-zone-read
      - protection/local-region
    rules: [OFI-01, OFI-08, OFI-16, OFI-MR-08]
    reason: >-
      A read that should be refused is copied without a check if addresses are virtual, and
      otherwise gets no error (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases:
      - completion-routing/write-error-queue
      - lmr-free/after-endpoint
      - immediate-data/write-out-of-bounds
      - lmr-free/connector-frees
      - lmr-free/every-endpoint
      - lmr-free/length-not-inherited
      - lmr-free/many-cycles
      - lmr-free/one-of-many
      - lmr-free/overlap-dead-key
      - lmr-free/remote-atomic
      - lmr-free/remote-odd-region
      - lmr-free/remote-write
      - lmr-free/remote-write-unused
      - lmr-free/rights-not-inherited
      - lmr-free/second-zone
      - page-alignment/vector-out-of-bounds
      - page-alignment/write-into-neighbour
      - page-alignment/write-out-of-bounds
      - protection/rights-follow-key
    rules: [OFI-01, OFI-08]
    reason: >-
      The target refuses the operation and does not tell the initiator, where it never completes
      (1.17) or succeeds (2.6) (fi_mr(3), fi_close; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [page-alignment/vector-read, page-alignment/vector-write]
    variants: ["part=second-range", "part=seam", "order=*"]
    rules: [PMR-15]
    reason: Only the first buffer of a vector region can be reached (fi_mr(3), fi_mr_regv).

  - impl: ofi:shm
    cases:
      - counters/errors
      - ofi-endpoints/default-delivery
      - ofi-queues/refused-read-entry
      - ofi-queues/refused-write-entry
      - ofi-regions/calls-keep-rights
      - protection/atomic-refused
      - protection/far-address
      - protection/foreign-key
      - protection/no-read-right
      - protection/no-write-right
      - protection/remote-list-checked
      - protection/vector-rights
      - protection/wrong-key-read
      - protection/wrong-key-write
    rules: [OFI-08, OFI-ATOMIC-22, OFI-EP-14, OFI-MR-06, OFI-MR-08]
    reason: >-
      A remote access that is not allowed is not reported as an error (fi_domain(3), Resource
      Management).

  - impl: ofi:shm
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ofi:shm
    except: ofi:shm,env.FI_SHM_DISABLE_CMA=1
    cases: [messages/oversize]
    variants: ["shape=large", "shape=both-large"]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:shm
    except: ofi:shm,env.FI_SHM_DISABLE_CMA=1
    cases: [explored/overrun-ends-receive]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:shm,env.FI_SHM_DISABLE_CMA=1
    cases: [explored/overrun-ends-receive]
    rules: [OFI-MSG-02]
    reason: >-
      A receive that a segmented message overruns never completes, though the send succeeds
      (fi_msg(3), fi_recv; fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [messages/truncation]
    variants: ["shape=large"]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:shm
    cases: [messages/multi-receive, messages/multi-receive-suppressed]
    rules: [PF-CRASH]
    before: "2.6"
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:shm
    cases: [ofi-endpoints/min-multi-receive]
    rules: [PF-CRASH]
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:shm
    cases: [counters/wait, ofi-events/blocking-read, ofi-queues/blocking-read,
            ofi-queues/blocking-undisturbed]
    rules: [OFI-CNTR-11, OFI-EQ-08, OFI-CQ-38, OFI-CQ-39, PF-HANG]
    before: "2.6"
    reason: A blocking call does not return at its timeout (fi_cq(3), fi_eq(3), fi_cntr(3)).

  - impl: ofi:shm
    cases: [ofi-endpoints/close-drops-matching, ofi-endpoints/close-drops-receives]
    rules: [OFI-23]
    before: "2.6"
    reason: >-
      Closing an endpoint completes its receives with FI_ECANCELED (fi_endpoint(3), fi_close).

  - impl: ofi:shm
    cases: [ofi-queues/unknown-source]
    rules: [OFI-CQ-34]
    before: "2.6"
    reason: fi_cq_readfrom does not give the fi_addr_t of the sender (fi_cq(3), fi_cq_readfrom).

  - impl: ofi:shm
    cases: [ofi-vectors/sync-err]
    rules: [OFI-AV-09]
    reason: FI_SYNC_ERR is ignored or refused (fi_av(3), fi_av_insert).

  - impl: ofi:shm
    cases: [ofi-vectors/lookup]
    rules: [OFI-AV-10]
    reason: >-
      FI_ADDR_STR addresses are read as strings, not as pointers to them (fi_av(3), fi_av_insert).

  - impl: ofi:shm
    cases: [tagged/claim, tagged/discard, tagged/peek, tagged/peek-nothing]
    rules: [OFI-TAG-19, OFI-TAG-20, OFI-TAG-21, OFI-TAG-25]
    before: "2.2"
    admitted: fi_shm(7), SUPPORTED FEATURES, Msg flags
    reason: FI_PEEK is not implemented (fi_tagged(3), FI_PEEK).

  - impl: ofi:shm
    cases: [tagged/unexpected]
    rules: [OFI-TAG-05, OFI-TAG-06]
    before: "2.6"
    reason: A mask does not match a message that waits (fi_tagged(3), DESCRIPTION).

  - impl: ofi:shm
    cases: [ofi-vectors/remove]
    rules: [PF-CRASH]
    since: "2.6"
    reason: A lookup outside the vector crashes, and should return -FI_EINVAL (fi_av(3)).

  - impl: ofi:shm
    cases: [tagged/directed-unexpected, tagged/unexpected-data]
    variants: [by=peek, by=claim]
    rules: [OFI-TAG-18, OFI-TAG-21]
    before: "2.2"
    admitted: fi_shm(7), SUPPORTED FEATURES, Msg flags
    reason: FI_PEEK is not implemented (fi_tagged(3), FI_PEEK).

  - impl: ofi:shm
    cases: [ofi-endpoints/cancel-directed]
    variants: [kind=send]
    rules: [PF-CRASH]
    since: "2.6"
    reason: Cancelling a directed, untagged receive crashes (fi_endpoint(3), fi_cancel).

  - impl: ofi:shm
    cases: [ofi-queues/truncated-entry]
    rules: [OFI-CQ-19]
    before: "2.6"
    reason: The err of a truncated receive is negative (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:shm
    cases: [tagged/claim-scattered]
    rules: [OFI-TAG-21, PF-HANG]
    before: "2.6"
    reason: >-
      FI_PEEK is not implemented, so a peek is a receive of 0 bytes that its message overruns
      (fi_tagged(3), FI_PEEK).

  - impl: ofi:shm
    cases: [tagged/truncation-tag]
    rules: [OFI-CQ-27]
    since: "2.6"
    reason: A truncated receive has its own tag, not the message's (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:shm
    cases: [counters/truncated]
    rules: [OFI-CNTR-04]
    since: "2.6"
    reason: A truncated receive is no error on its counter (fi_cntr(3), fi_cntr_wait).

  - impl: ofi:shm
    cases: [waiting/multi-receive, messages/multi-receive-long, messages/multi-receive-directed]
    rules: [PF-CRASH]
    before: "2.6"
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:shm
    cases: [in-flight/peek, waiting/peek]
    rules: [OFI-TAG-19]
    before: "2.2"
    admitted: fi_shm(7), SUPPORTED FEATURES, Msg flags
    reason: FI_PEEK is not implemented (fi_tagged(3), FI_PEEK).

  - impl: ofi:shm
    cases: [in-flight/short-receive]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:shm
    cases: [messages/after-truncation]
    variants: ["*size=large"]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:shm
    cases: [messages/after-truncation]
    variants: ["*size=small"]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      A message that waited in an inject buffer crashes a receive that is too short (fi_domain(3),
      Resource Management).

  - impl: ofi:shm
    cases: [full-queues/receive-context]
    rules: [OFI-DOMAIN-03]
    observed: ["*FI_ENOMEM*"]
    before: "2.6"
    reason: A full receive context gives -FI_ENOMEM (fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [ofi-endpoints/before-enable]
    variants: ["meanwhile=read"]
    rules: [PF-CRASH]
    before: "2.6"
    reason: >-
      A read of a queue crashes in a second endpoint that is not enabled yet (fi_cq(3), NOTES).

  - impl: ofi:shm
    cases: [ofi-endpoints/before-enable]
    variants: ["meanwhile=insert"]
    rules: [PF-CRASH]
    reason: >-
      An insertion crashes in an endpoint that is bound to the vector and not enabled yet
      (fi_av(3)).

  - impl: ofi:shm
    cases: [ofi-queues/source-of-each]
    variants: ["by=claim"]
    rules: [OFI-TAG-60]
    since: "2.6"
    reason: A peek does not give the sender of its message (fi_tagged(3), FI_PEEK).

  - impl: ofi:shm
    cases: [peers/user-id]
    variants: ["*id=0x12345678"]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      A user's identifier is taken for an index, and a large one crashes (fi_av(3), USER IDENTIFIERS
      FOR ADDRESSES).

  - impl: ofi:shm
    cases: [peers/named-and-unnamed]
    rules: [OFI-MSG-03, OFI-TAG-04, PF-CRASH]
    since: "2.6"
    reason: >-
      With receives that name a sender and others posted, a message takes the wrong one or crashes
      (fi_msg(3), fi_recv; fi_tagged(3), fi_trecv).

  - impl: ofi:shm
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:shm
    cases: [peers/restarted-sender]
    rules: [PF-CRASH]
    before: "1.18"
    reason: >-
      The region of a peer that came back is unmapped, and then used (fi_cm(3), fi_setname).

  - impl: ofi:shm
    cases: [peers/restarted-sender]
    rules: [PF-HANG]
    since: "2.6"
    reason: >-
      A peer that came back makes the receiver take a lock twice (fi_cm(3), fi_setname).

  - impl: ofi:shm
    cases: [peers/address-in-use]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      fi_enable goes on without a region if the name is in use (fi_cm(3), fi_setname).

  - impl: ofi:shm
    cases: [atomics/not-in-family]
    rules: [OFI-ATOMIC-70, PF-CRASH]
    before: "2.6"
    reason: >-
      An operation that the call's family lacks is sent unchecked, and the target may crash
      (fi_atomic(3), ERRORS).

  - impl: ofi:shm
    cases: [crowds/beside-addresses]
    variants: ["model=control-threads*"]
    rules: [OFI-DOMAIN-01, OFI-EP-26, PF-CRASH, PF-DECLARED, PF-HANG]
    since: "2.6"
    intermittent: yes
    reason: >-
      Under FI_THREAD_COMPLETION, an insertion goes through the waiting messages with no lock
      (fi_domain(3), Multi-threading Support). That is a race.

  - impl: ofi:shm
    cases: [messages/multi-receive-once, messages/multi-receive-overrun]
    rules: [PF-CRASH]
    before: "2.6"
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:shm
    cases: [messages/multi-receive-overrun, waiting/acknowledged]
    variants: ["taken=0,first=message", "taken=1,first=message", "fate=cut-later,len=3000"]
    rules: [PF-CRASH]
    since: "2.6"
    reason: >-
      A message that waited and overruns its receive crashes (fi_domain(3), Resource Management).

  - impl: ofi:shm
    cases: [ofi-endpoints/one-direction]
    rules: [PF-CRASH]
    reason: >-
      Enabling an endpoint that only transmits, and has no receive queue, crashes (fi_endpoint(3),
      fi_ep_bind).

  - impl: ofi:shm
    cases: [progress/blocked-on-counter]
    variants: ["model=serial-zones"]
    rules: [OFI-CNTR-10]
    before: "2.6"
    reason: A wait ignores its timeout (fi_cntr(3), fi_cntr_wait).
