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
