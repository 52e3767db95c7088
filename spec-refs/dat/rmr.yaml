# RMRs, which are DAT's memory windows.
format: 1
api: dat

rules:
  RMR-02:
    text: A bind returns a new context and completes on the EP's request EVD with its cookie.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [bind-works]
    note: The page names both a bind event and a DTO event; either is accepted.

  RMR-04:
    text: Once a bind has completed, RDMA with the RMR's previous context fails.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [stale-window-refused]

  RMR-11:
    text: >-
      An RMR can be freed, bound or not, and RDMA that arrives afterwards with its context fails.
    strength: must
    source: dat_rmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-window-refused]
