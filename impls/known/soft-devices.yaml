# Linux's rxe and siw, with rdma-core. docs/findings-lab.md gives the cause of each.
format: 1
waivers:
  - impl: [verbs:rxe0, verbs:siw0]
    cases: [verbs-memory/zero-based]
    rules: [VERBS-MR-09]
    reason: IBV_ACCESS_ZERO_BASED is accepted and ignored (ibv_reg_mr(3), DESCRIPTION).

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
    rules: [PF-CRASH]
    reason: >-
      ibv_destroy_cq() unmaps the queue before it is refused, and the next poll crashes
      (ibv_create_cq(3), NOTES).

  - impl: verbs:siw0
    cases: [verbs-queues/notify-solicited]
    rules: [VERBS-CQ-06]
    reason: A solicited message raises no event (ibv_req_notify_cq(3), DESCRIPTION).

  - impl: verbs:siw0
    cases: [verbs-queues/query-qp]
    rules: [VERBS-QP-02]
    reason: A query leaves the state and sq_sig_all unset (ibv_query_qp(3), DESCRIPTION).

  - impl: verbs:siw0
    cases: [verbs-queues/srq-limit]
    rules: [VERBS-SRQ-01, VERBS-SRQ-04]
    reason: The provider has no ibv_query_srq() (ibv_query_srq(3), DESCRIPTION).

  - impl: [verbs:siw0, dat:cma-siw]
    cases: [ordering/fenced-read]
    rules: [VERBS-WR-06, DTO-19]
    reason: A read cannot be fenced (ibv_wr_post(3), Flags).

  - impl: [verbs:siw0, "ofi:verbs,domain=siw0"]
    cases: [messages/empty-source-segment]
    rules: [PF-CRASH, PF-HANG]
    reason: A send with an empty segment before its last crashes the kernel.

  - impl: verbs:rxe0
    cases: [windows/read-outside, windows/write-outside]
    rules: [VERBS-MW-03]
    reason: A window's key opens the whole of its region (ibv_alloc_mw(3), DESCRIPTION).

  - impl: verbs:rxe0
    cases: [verbs-memory/window-type-2]
    variants: [by=peer]
    rules: [VERBS-WC-08]
    reason: >-
      A completion has the kernel's flag for an invalidation, which is another bit in user space
      (ibv_poll_cq(3), wc_flags).
