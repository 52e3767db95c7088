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
