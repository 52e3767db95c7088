# Linux's rxe and siw, with rdma-core. docs/findings-lab.md gives the cause of each.
format: 1
waivers:

  - impl: verbs:siw0
    cases: [verbs-memory/iova, verbs-memory/iova-local]
    rules: [VERBS-MR-08]
    reason: The iova is accepted and ignored (ibv_reg_mr(3), DESCRIPTION).

  - impl: &siw [verbs:siw0, dat:cma-siw, "ofi:verbs,domain=siw0"]
    cases: [completion-routing/outbound-order]
    rules: [IWARP-07, ORD-02, OFI-22]
    intermittent: yes
    reason: A write completes before a read that was posted earlier (RFC 5040 5.5, rule 15).

  - impl: *siw
    cases: ["*"]
    rules: [PF-STRAY]
    observed: ["a second completion: *: flushed (*"]
    intermittent: yes
    reason: >-
      A read that is posted while the connection breaks is flushed twice (ibv_poll_cq(3), wr_id).

  - impl: verbs:siw0
    cases: [verbs-queues/busy]
    rules: [VERBS-CQ-02]
    reason: >-
      ibv_destroy_cq() unmaps the queue before it is refused, and the next poll crashes
      (ibv_create_cq(3), NOTES).

  - impl: verbs:siw0
    cases: [verbs-queues/notify-solicited]
    rules: [VERBS-CQ-06]
    reason: A solicited message raises no event (ibv_req_notify_cq(3), DESCRIPTION).

  - impl: dat:cma-siw
    cases: [ordering/fenced-read]
    rules: [DTO-80]
    reason: A read cannot be fenced (dat_ep_post_rdma_read(3DAT), PARAMETERS).

  - impl: [verbs:siw0, "ofi:verbs,domain=siw0"]
    cases: [messages/empty-source-segment]
    rules: [PF-CRASH, PF-HANG]
    reason: A send with an empty segment before its last crashes the kernel.

  - impl: verbs:rxe0
    cases: [windows/read-outside, windows/write-outside]
    rules: [VERBS-MW-03]
    reason: A window's key opens the whole of its region (ibv_alloc_mw(3), DESCRIPTION).

  - impl: *siw
    cases: [crowds/beside-registering, crowds/mixed, crowds/thread-per-endpoint, crowds/threads]
    rules: [PF-DECLARED]
    intermittent: yes
    reason: >-
      A read that waits for its turn also holds up the answers to the peer's reads, so two sides
      that both post more reads than their depth can wait for each other for ever.
