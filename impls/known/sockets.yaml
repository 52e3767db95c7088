# libfabric's sockets provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:sockets
    cases: [immediate-data/send-no-receive]
    rules: [OFI-11]
    intermittent: yes
    reason: >-
      A message that arrives before its receive loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION
      FLAGS). Which comes first is a race.

  - impl: ofi:sockets
    cases: [page-alignment/vector-read, page-alignment/vector-write]
    variants: ["part=second-range", "part=seam", "order=*"]
    rules: [PMR-15]
    reason: Only the first buffer of a vector region can be reached (fi_mr(3), fi_mr_regv).

  - impl: ["ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [ofi-regions/raw-attributes, ofi-regions/raw-key]
    rules: [OFI-MR-17]
    reason: >-
      fi_mr_raw_attr returns -FI_ENOSYS, though it may be used on any region (fi_mr(3),
      fi_mr_raw_attr).

  - impl: ["ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [messages/truncation, messages/truncation-scattered, tagged/truncation]
    rules: [OFI-CQ-25]
    reason: The len of a truncated receive is the whole message's (fi_cq(3), COMPLETION FIELDS).

  - impl: ["ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [messages/multi-receive-suppressed]
    rules: [OFI-MSG-25]
    reason: >-
      The release of a multi-receive buffer is suppressed with its messages (fi_msg(3),
      FI_MULTI_RECV).

  - impl: ["ofi:sockets,ep=dgram", "ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [counters/wait, counters/wait-woken]
    rules: [OFI-CNTR-10, OFI-CNTR-11, OFI-CNTR-12]
    before: "2.6"
    intermittent: yes
    reason: fi_cntr_wait returns a positive ETIMEDOUT, before its time (fi_cntr(3), fi_cntr_wait).

  - impl: ofi:sockets
    cases: [counters/wait-woken]
    rules: [OFI-CNTR-12]
    since: "2.6"
    intermittent: yes # an error that comes before the wait has begun is seen
    reason: A change of the error value does not end fi_cntr_wait (fi_cntr(3), fi_cntr_wait).

  - impl: ["ofi:sockets,ep=msg"]
    cases: [ofi-endpoints/implicit-enable]
    rules: [OFI-EP-05]
    reason: fi_connect does not enable the endpoint (fi_endpoint(3), fi_enable).

  - impl: ["ofi:sockets,ep=msg"]
    cases: [ofi-events/close-in-use]
    rules: [OFI-EQ-09]
    reason: An event queue can be closed while it is bound (fi_eq(3), fi_close).

  - impl: ["ofi:sockets,ep=dgram", "ofi:sockets,ep=rdm"]
    cases: [ofi-vectors/sync-err]
    rules: [OFI-AV-09]
    reason: FI_SYNC_ERR is ignored or refused (fi_av(3), fi_av_insert).

  - impl: ["ofi:sockets,ep=rdm"]
    cases: [tagged/peek]
    variants: ["data=0x5678"]
    rules: [OFI-TAG-21]
    reason: The completion of a peek lacks FI_REMOTE_CQ_DATA (fi_tagged(3), FI_PEEK).

  - impl: ofi:sockets,ep=msg
    cases: [ofi-endpoints/long-private-data]
    rules: [OFI-26]
    reason: Private data that is too long is refused, not cut short (fi_cm(3), NOTES).

  - impl: ["ofi:sockets,ep=dgram", "ofi:sockets,ep=rdm"]
    cases: [crowds/beside-addresses, leaks/addresses, ofi-vectors/reinsert]
    rules: [OFI-AV-18]
    since: "2.6"
    reason: Removing a peer that was never sent to returns -FI_EINVAL (fi_av(3), fi_av_remove).

  - impl: ofi:sockets,ep=rdm
    cases: [tagged/unexpected-data]
    rules: [OFI-TAG-15]
    reason: >-
      A message that arrives before its receive loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION
      FLAGS). Which comes first is a race.

  - impl: ofi:sockets
    cases: [counters/wide-values]
    rules: [OFI-CNTR-81]
    since: "2.5"
    reason: A counter keeps 32 bits, whatever max_cntr_value says (fi_domain(3)).

  - impl: ofi:sockets
    cases: [waiting/data]
    rules: [OFI-11]
    intermittent: yes
    reason: >-
      A message that arrives before its receive loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION
      FLAGS). Which comes first is a race.

  - impl: ofi:sockets
    cases: [full-queues/errors]
    rules: [OFI-EP-07]
    reason: An error entry that finds its queue full is lost (fi_domain(3), Resource Management).

  - impl: ofi:sockets,ep=rdm
    cases: [ofi-queues/source-of-each]
    variants: ["by=claim"]
    rules: [OFI-TAG-60]
    intermittent: yes
    reason: >-
      A peek does not give the sender of its message (fi_tagged(3), FI_PEEK). Whether it finds the
      message yet is a race.

  - impl: ofi:sockets,ep=rdm
    cases: [in-flight/peek]
    rules: [PF-CRASH]
    intermittent: yes
    reason: >-
      A claim or a discard can free a message that the progress thread still reads (fi_tagged(3),
      FLAGS).

  - impl: ofi:sockets
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: >-
      fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ["ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [triggers/order]
    rules: [OFI-TRIGGER-91]
    reason: >-
      Operations are triggered in the order of posting, not of their thresholds (fi_trigger(3),
      FI_TRIGGER_THRESHOLD).

  - impl: ofi:sockets
    cases: [crowds/mixed]
    rules: [PF-DECLARED]
    observed: ["*send-data*came with no immediate data*"]
    intermittent: yes
    reason: >-
      A message that arrives before its receive loses FI_REMOTE_CQ_DATA (fi_cq(3), COMPLETION
      FLAGS). Which comes first is a race.

  - impl: ["ofi:sockets,ep=dgram", "ofi:sockets,ep=rdm"]
    cases: [ofi-vectors/by-string]
    rules: [OFI-AV-51]
    reason: A service of NULL is refused (fi_av(3), fi_av_insertsvc).

  - impl: ["ofi:sockets,ep=dgram", "ofi:sockets,ep=rdm"]
    cases: [ofi-vectors/ranges]
    rules: [OFI-AV-50]
    reason: Each fi_addr_t of a range is written to the first place (fi_av(3), fi_av_insertsym).

  - impl: ofi:sockets
    cases: [atomics/not-in-family]
    variants: ["call=base"]
    rules: [OFI-ATOMIC-70]
    reason: >-
      An operation that the call's family lacks is sent unchecked, and the target carries it out
      (fi_atomic(3), ERRORS).

  - impl: ofi:sockets,ep=rdm
    cases: [full-queues/entries-whole]
    rules: [OFI-CQ-33]
    intermittent: yes
    reason: >-
      A full queue holds more entries than senders, and writes over the oldest (fi_cq(3),
      fi_cq_readfrom). Whether it fills before it is read is a race.

  - impl: ofi:sockets
    cases: [ofi-domains/address-format]
    variants: ["format=FI_SOCKADDR_IN"]
    rules: [OFI-INFO-90]
    before: "2.6"
    intermittent: yes
    reason: >-
      Asked for IPv4, fi_getinfo also offers the IPv6 addresses that the host has (fi_getinfo(3),
      addr_format).

  - impl: ["ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [messages/multi-receive-overrun]
    variants: ["taken=1,first=message", "taken=1,first=receive"]
    rules: [OFI-DOMAIN-04]
    intermittent: yes
    reason: >-
      A message that is longer than the rest of a multi-receive buffer is written past its end
      (fi_domain(3), Resource Management).

  - impl: ofi:sockets
    cases: [progress/blocked-beside-calls]
    variants: ["call=cancel"]
    rules: [OFI-CQ-37]
    intermittent: yes
    reason: >-
      A read that has begun to block does not return for an error entry (fi_cq(3), fi_cq_sread).

  - impl: ofi:sockets,ep=msg
    cases: [ofi-endpoints/listener-address]
    rules: [PF-CRASH, PF-HANG]
    intermittent: yes
    reason: >-
      An endpoint that was accepted uses its listener after that was closed (fi_endpoint(3),
      fi_close).

  - impl: ["ofi:sockets,ep=msg", "ofi:sockets,ep=rdm"]
    cases: [counters/atomics-at-the-target]
    rules: [OFI-EP-23, OFI-EP-24]
    reason: At its target every atomic counts as a write (fi_endpoint(3), fi_ep_bind).
