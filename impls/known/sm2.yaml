# libfabric's sm2 provider, which 1.17 lacks. docs/findings.md gives the cause of each.
format: 1
waivers:
  - impl: ofi:sm2
    cases:
      - immediate-data/plain-send-after-send
      - immediate-data/send-empty
      - immediate-data/send-forms
      - immediate-data/send-gathered
      - immediate-data/send-in-place
      - immediate-data/send-levels
      - immediate-data/send-no-receive
      - immediate-data/send-order
      - immediate-data/send-selective
      - immediate-data/send-values
      - immediate-data/short-lengths
      - tagged/data
    rules: [OFI-11, OFI-MSG-05, OFI-TAG-15, OFI-TAG-16]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [messages/inject-data-limit, ofi-queues/batch, tagged/unexpected-data]
    rules: [OFI-11, OFI-CQ-10, OFI-CQ-11, OFI-TAG-15]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [lmr-free/remote-atomic, protection/atomic-refused]
    rules: [OFI-01, OFI-ATOMIC-22]
    reason: >-
      An atomic that the target refuses completes with success (fi_mr(3), fi_close; fi_domain(3),
      Resource Management).

  - impl: ofi:sm2
    cases: [atomics/read-without-source]
    rules: [OFI-ATOMIC-13]
    reason: FI_ATOMIC_READ completes and fetches nothing (fi_atomic(3), Fetch-Atomic Functions).

  - impl: ofi:sm2
    cases: [explored/overrun-ends-receive]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:sm2
    cases: [messages/oversize, messages/truncation]
    variants: ["shape=large", "shape=both-large"]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:sm2
    cases:
      - messages/multi-receive
      - messages/multi-receive-suppressed
      - ofi-endpoints/min-multi-receive
    rules: [PF-CRASH]
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:sm2
    cases: [ofi-endpoints/no-queue, ofi-endpoints/second-queue]
    rules: [PF-CRASH]
    reason: Closing an endpoint that was never enabled crashes (fi_endpoint(3), fi_close).

  - impl: ofi:sm2
    cases: [tagged/discard]
    rules: [PF-HANG]
    reason: FI_DISCARD takes a lock that it already holds (fi_tagged(3), FI_DISCARD).

  - impl: ofi:sm2
    cases: [ofi-vectors/lookup]
    rules: [OFI-AV-10]
    reason: >-
      FI_ADDR_STR addresses are read as strings, not as pointers to them (fi_av(3), fi_av_insert).

  - impl: ofi:sm2
    cases: [ofi-vectors/remove]
    rules: [PF-CRASH]
    reason: A lookup outside the vector crashes, and should return -FI_EINVAL (fi_av(3)).

  - impl: ofi:sm2
    cases: [ofi-vectors/sync-err]
    rules: [OFI-AV-09]
    reason: FI_SYNC_ERR is ignored (fi_av(3), fi_av_insert).

  - impl: ofi:sm2
    cases: [ofi-endpoints/cancel-directed]
    variants: [kind=send]
    rules: [PF-CRASH]
    reason: Cancelling a directed, untagged receive crashes (fi_endpoint(3), fi_cancel).

  - impl: ofi:sm2
    cases: [ofi-queues/truncated-entry]
    rules: [OFI-CQ-19]
    reason: The err of a truncated receive is negative (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:sm2
    cases: [messages/multi-receive-mixed]
    variants: [middle=data]
    rules: [OFI-11]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [waiting/data]
    rules: [OFI-11]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [waiting/multi-receive, messages/multi-receive-long, messages/multi-receive-directed]
    rules: [PF-CRASH]
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:sm2
    cases: [in-flight/peek, waiting/deep-peek, waiting/peek]
    variants: ["then=*discard*"]
    rules: [PF-HANG]
    reason: FI_DISCARD takes a lock that it already holds (fi_tagged(3), FI_DISCARD).

  - impl: ofi:sm2
    cases: [waiting/receiver-closes]
    rules: [PF-HANG]
    reason: >-
      Closing an endpoint discards its waiting messages, under that same lock (fi_endpoint(3),
      fi_close).

  - impl: ofi:sm2
    cases: [in-flight/short-receive]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:sm2
    cases: [messages/after-truncation]
    variants: ["*size=large"]
    rules: [PF-HANG]
    reason: >-
      A large message that overruns its receive is copied for ever (fi_domain(3), Resource
      Management).

  - impl: ofi:sm2
    cases: [ofi-queues/source-of-each]
    variants: ["by=claim"]
    rules: [OFI-TAG-60]
    reason: A peek does not give the sender of its message (fi_tagged(3), FI_PEEK).

  - impl: ofi:sm2
    cases: [ofi-endpoints/before-enable, ofi-endpoints/close-unfinished]
    rules: [PF-CRASH]
    reason: >-
      Progress, an insertion and a close all crash in an endpoint that is not enabled
      (fi_endpoint(3)).

  - impl: ofi:sm2
    cases: [peers/named-and-unnamed]
    rules: [OFI-MSG-03, OFI-TAG-04, PF-CRASH]
    reason: >-
      With receives that name a sender and others posted, a message takes the wrong one or crashes
      (fi_msg(3), fi_recv; fi_tagged(3), fi_trecv).

  - impl: ofi:sm2
    cases: [crowds/mixed, device-memory/crowd]
    rules: [PF-DECLARED]
    observed: ["*send-data*came with no immediate data*"]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [atomics/long]
    variants: ["family=read*"]
    rules: [OFI-ATOMIC-12]
    reason: FI_ATOMIC_READ completes and fetches nothing (fi_atomic(3), Fetch-Atomic Functions).

  - impl: ofi:sm2
    cases: [crowds/beside-addresses]
    variants: ["model=control-threads*"]
    rules: [OFI-DOMAIN-01, OFI-EP-26, PF-CRASH, PF-DECLARED, PF-HANG]
    since: "2.6"
    intermittent: yes
    reason: >-
      Under FI_THREAD_COMPLETION, an insertion goes through the waiting messages with no lock
      (fi_domain(3), Multi-threading Support). That is a race.

  - impl: ofi:sm2
    cases: [full-queues/entries-whole]
    rules: [OFI-11]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [leaks/matching]
    rules: [PF-HANG]
    reason: A discard takes a lock that its caller holds (fi_tagged(3), FI_DISCARD).

  - impl: ofi:sm2
    cases: [messages/multi-receive-once, messages/multi-receive-overrun]
    rules: [PF-CRASH]
    reason: >-
      FI_OPT_MIN_MULTI_RECV crashes before the endpoint is enabled (fi_endpoint(3), fi_getopt /
      fi_setopt).

  - impl: ofi:sm2
    cases: [leaks/fabrics, ofi-domains/answer-as-hints, ofi-domains/answers-open,
            ofi-domains/looser-hints]
    rules: [PF-CRASH]
    reason: Closing an endpoint that was never enabled crashes (fi_endpoint(3), fi_close).

  - impl: ofi:sm2
    cases: [waiting/acknowledged]
    variants: ["fate=discarded,len=3000"]
    rules: [PF-HANG]
    reason: FI_DISCARD takes a lock that it already holds (fi_tagged(3), FI_DISCARD).

  - impl: ofi:sm2
    cases: [waiting/of-a-stranger]
    variants: ["then=discard,len=40"]
    rules: [PF-HANG]
    reason: FI_DISCARD takes a lock that it already holds (fi_tagged(3), FI_DISCARD).

  - impl: ofi:sm2
    cases: [device-memory/entries]
    rules: [OFI-11]
    reason: A message loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION FLAGS).

  - impl: ofi:sm2
    cases: [full-queues/given-back]
    variants: [fate=discarded, fate=copied]
    rules: [PF-HANG]
    reason: FI_DISCARD takes a lock that it already holds (fi_tagged(3), FI_DISCARD).

  - impl: ofi:sm2
    cases: [device-memory/receiver-closes]
    rules: [PF-HANG]
    reason: >-
      Closing an endpoint discards its waiting messages, under that same lock (fi_endpoint(3),
      fi_close).
