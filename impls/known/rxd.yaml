# libfabric's rxd provider. docs/findings.md gives the cause of each, and how it was checked.
format: 1
waivers:
  - impl: ofi:udp;ofi_rxd
    cases:
      - completion-routing/error-queue
      - completion-routing/suppressed-error
      - lmr-free/bystander
      - lmr-free/connector-frees
      - lmr-free/every-endpoint
      - lmr-free/length-not-inherited
      - lmr-free/many-cycles
      - lmr-free/one-of-many
      - lmr-free/overlap-dead-key
      - lmr-free/remote-atomic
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
    cases: [completion-routing/inject-silent]
    rules: [OFI-15, OFI-17]
    reason: fi_sendmsg with FI_INJECT completes with a NULL context (fi_cq(3), op_context).

  - impl: ofi:udp;ofi_rxd
    cases: [immediate-data/send-forms]
    variants: ["call=inject-flag,*"]
    rules: [OFI-11, PF-STRAY]
    reason: >-
      fi_sendmsg with FI_INJECT sends 0 for its CQ data, and completes with a NULL context
      (fi_cq(3), COMPLETION FIELDS).

  - impl: ofi:udp;ofi_rxd
    cases: [lmr-free/zone-with-regions]
    rules: [PF-CRASH, PF-HANG, OFI-09]
    intermittent: yes
    reason: >-
      A domain's close that returns -FI_EBUSY has already closed the core provider's domain, and
      the next one uses freed memory (fi_domain(3), fi_close).
