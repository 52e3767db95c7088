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
