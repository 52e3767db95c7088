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

  - impl: [verbs:siw0, dat:cma-siw, "ofi:verbs,domain=siw0"]
    cases: [completion-routing/outbound-order]
    rules: [IWARP-07, ORD-02, OFI-22]
    intermittent: yes
    reason: A write completes before a read that was posted earlier (RFC 5040 5.5, rule 15).

  - impl: [verbs:siw0, dat:cma-siw, "ofi:verbs,domain=siw0"]
    cases: [completion-routing/*error*, lmr-free/*, page-alignment/*out-of-bounds*,
            page-alignment/write-into-neighbour, verbs-memory/*]
    rules: [PF-STRAY]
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
