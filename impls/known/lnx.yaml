# libfabric's lnx provider. docs/findings-profiles.md gives the cause of each.
format: 1
waivers:
  - impl: &over-shm ofi:lnx,env.FI_LNX_PROV_LINKS=shm
    cases:
      - full-queues/errors
      - in-flight/cancel
      - leaks/matching
      - ofi-endpoints/cancel
      - ofi-endpoints/cancel-many
      - ofi-endpoints/cancel-queue
      - ofi-endpoints/cancel-tagged
      - ofi-endpoints/cancel-too-late
      - ofi-queues/batch-with-errors
      - ofi-queues/blocking-read-error
      - ofi-queues/error-entry
    rules: [PF-CRASH]
    observed: ["* during fi_cancel"]
    reason: Every fi_cancel crashes (fi_endpoint(3), fi_cancel).

  - impl: ofi:lnx
    cases:
      - lmr-free/zone-with-endpoint
      - ofi-domains/close-with-children
      - ofi-queues/close
      - ofi-vectors/close-in-use
    rules: [OFI-09, OFI-DOMAIN-09, OFI-CQ-14, OFI-CQ-15, PF-CRASH]
    intermittent: yes
    reason: >-
      A close that returns -FI_EBUSY has freed the domain, queue or vector all the same
      (fi_domain(3), fi_cq(3) and fi_av(3), fi_close).

  - impl: ofi:lnx
    cases: [leaks/objects, peers/new-endpoint]
    variants: [object=spare-endpoint, first=freed]
    rules: [PF-CRASH]
    observed: ["* during fi_ep_bind"]
    intermittent: yes
    reason: >-
      A closed endpoint stays in its vector's list, and the next binding follows it (fi_endpoint(3),
      fi_close).

  - impl: ofi:lnx
    cases: [peers/new-endpoint]
    variants: [first=stays]
    rules: [OFI-AV-65]
    reason: >-
      The endpoints of one vector all send through the first that reached the peer (fi_av(3)).

  - impl: ofi:lnx
    cases: [ofi-endpoints/before-enable]
    variants: [meanwhile=read]
    rules: [PF-CRASH, PF-HANG]
    intermittent: yes
    reason: An endpoint that is newer than a peer's insertion has no way to that peer (fi_av(3)).

  - impl: ofi:lnx
    cases: [ofi-domains/hints]
    variants:
      - member=caps
      - member=?x_attr.size
      - member=tx_attr.msg_order
      - member=?x_attr.iov_limit
      - member=?x_attr.op_flags
      - member=tx_attr.inject_size
      - member=tx_attr.rma_iov_limit
      - member=ep_attr.?x_ctx_cnt
      - member=domain_attr.caps
      - member=domain_attr.cntr_cnt
      - member=domain_attr.mr_cnt
      - member=domain_attr.max_err_data
      - member=domain_attr.cq_data_size
      - member=domain_attr.data_progress
      - member=domain_attr.mr_iov_limit
    rules: [OFI-INFO-90]
    reason: Only the first fi_getinfo of a process looks at its hints (fi_getinfo(3)).

  - impl: ofi:lnx
    cases: [ofi-endpoints/default-inject]
    rules: [PF-DECLARED]
    observed: ["*FI_ENODATA*"]
    reason: >-
      fi_getinfo takes a hint of FI_INJECT that fi_endpoint then refuses (fi_getinfo(3)).

  - impl: ofi:lnx
    cases: [ofi-endpoints/default-completion, ofi-endpoints/default-completion-calls]
    rules: [OFI-EP-11]
    reason: An endpoint's default flags do not reach those that it sends with (fi_endpoint(3)).

  - impl: ofi:lnx
    cases: [ofi-domains/open-instance]
    rules: [OFI-DOMAIN-90]
    reason: fi_getinfo does not refer to the open domain (fi_domain(3), DOMAIN ATTRIBUTES).

  - impl: ofi:lnx
    cases:
      - ofi-vectors/insert-options
      - ofi-vectors/lookup
      - ofi-vectors/remove
      - ofi-vectors/remove-several
      - ofi-vectors/table
    rules: [OFI-AV-03, OFI-AV-05, OFI-AV-08, OFI-AV-10, OFI-AV-13, OFI-AV-14, OFI-AV-15, OFI-AV-16,
            OFI-AV-18, OFI-AV-24]
    observed: ["*av_lookup*FI_EOPNOTSUPP*"]
    reason: fi_av_lookup is a stub (fi_av(3), fi_av_lookup).

  - impl: ofi:lnx
    cases: [ofi-vectors/remove]
    rules: [OFI-AV-17]
    reason: Removing an address that the vector lacks succeeds (fi_av(3), fi_av_remove).

  - impl: ofi:lnx
    cases: [ofi-vectors/straddr]
    rules: [OFI-AV-20, OFI-AV-21]
    reason: fi_av_straddr is a stub (fi_av(3), fi_av_straddr).

  - impl: ofi:lnx
    cases: [ofi-vectors/sync-err]
    rules: [OFI-AV-09]
    reason: FI_SYNC_ERR is ignored (fi_av(3), fi_av_insert).

  # shm's own faults.
  - impl: *over-shm
    cases: [explored/overrun-ends-receive, in-flight/short-receive]
    rules: [PF-HANG]
    reason: &for-ever >-
      shm copies a large message that overruns its receive for ever (fi_domain(3), Resource
      Management).

  - impl: *over-shm
    cases: [messages/after-truncation, messages/oversize, messages/truncation]
    variants: ["*size=large", "shape=large", "shape=both-large"]
    rules: [PF-HANG]
    reason: *for-ever

  - impl: *over-shm
    cases: [messages/after-truncation]
    variants: ["*size=small"]
    rules: [PF-CRASH]
    reason: >-
      A message that waited in shm's inject buffer crashes a receive that is too short
      (fi_domain(3), Resource Management).

  - impl: *over-shm
    cases: [ofi-endpoints/before-enable]
    variants: [meanwhile=insert]
    rules: [PF-CRASH]
    reason: An insertion crashes in an endpoint of shm that is not enabled yet (fi_av(3)).

  - impl: *over-shm
    cases: [tagged/truncation-tag]
    rules: [OFI-CQ-27]
    reason: A truncated receive has its own tag, not the message's (fi_cq(3), COMPLETION FIELDS).

  - impl: *over-shm
    cases: [progress/blocked-beside-calls, progress/entry-already-there]
    variants: ["call=cancel", "entry=error"]
    rules: [PF-CRASH]
    reason: Every fi_cancel crashes (fi_endpoint(3), fi_cancel).

  - impl: ofi:lnx
    cases: [progress/blocked-beside-calls]
    variants: ["call=long", "call=send", "call=receive", "call=tagged"]
    rules: [OFI-CQ-37]
    intermittent: yes
    reason: >-
      A blocking read is not woken for the progress that its links need (fi_cq(3), fi_cq_sread).

  - impl: ofi:lnx
    cases: [leaks/strangers]
    rules: [PF-CRASH, PF-HANG]
    intermittent: yes
    reason: An endpoint that is newer than a peer's insertion has no way to that peer (fi_av(3)).

  - impl: *over-shm
    cases: [waiting/acknowledged]
    variants: ["fate=cut-later,len=3000"]
    rules: [PF-CRASH]
    reason: >-
      A message that waited in shm's inject buffer crashes a receive that is too short
      (fi_domain(3), Resource Management).

  - impl: ofi:lnx
    cases: [crowds/beside-*, crowds/counted, crowds/threads*]
    rules: [OFI-DOMAIN-01, OFI-EP-26, PF-CRASH, PF-DECLARED, PF-HANG, PF-STRAY]
    intermittent: yes
    reason: >-
      Receives and messages are matched with no lock, despite FI_THREAD_SAFE (fi_domain(3),
      Multi-threading Support). That is a race. A closed endpoint that stays in its vector's list
      can strike first.
