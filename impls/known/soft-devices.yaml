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

  - impl: dat:cma-siw
    cases: [dat-connection/abrupt-after-graceful]
    rules: [DISC-02]
    observed: ["get*: none in *"]
    intermittent: yes # only if a read still waits for its answer
    reason: A disconnect does not flush the reads that have been sent (dat_ep_disconnect(3DAT)).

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
    reason: &whole A window's key opens the whole of its region (ibv_alloc_mw(3), DESCRIPTION).

  - impl: verbs:rxe0
    cases: [verbs-memory/window-type-2-bounds]
    variants: ["*byte=before-window", "*byte=past-window"]
    rules: [VERBS-MW-03]
    reason: *whole

  - impl: verbs:rxe0
    cases: [verbs-memory/pool-in-other-zone]
    variants: [message=foreign-buffer]
    rules: [VERBS-PD-03]
    reason: A shared receive's key is looked up in the queue pair's protection domain.

  - impl: *siw
    cases: [crowds/beside-endpoints, crowds/beside-registering, crowds/mixed,
            crowds/thread-per-endpoint, crowds/threads]
    rules: [PF-DECLARED]
    intermittent: yes
    reason: >-
      A read that waits for its turn also holds up the answers to the peer's reads, so two sides
      that both post more reads than their depth can wait for each other for ever.

  - impl: verbs:siw0
    cases: [verbs-queues/notify-error]
    rules: [VERBS-CQ-08]
    reason: A flush does not count as solicited (ibv_req_notify_cq(3), DESCRIPTION).

  - impl: verbs:siw0
    cases: [verbs-posts/errno, verbs-posts/inline-too-long]
    rules: [VERBS-LIST-07]
    reason: A post that fails returns a negative errno (ibv_post_send(3), RETURN VALUE).

  - impl: verbs:siw0
    cases: [verbs-posts/refused-request]
    rules: [VERBS-LIST-02]
    reason: >-
      The doorbell's result replaces a list's error, so requests are lost in silence
      (ibv_post_send(3), DESCRIPTION).

  # The next three name versions of libibverbs: rdma-core 64 has 1.17.64.0.
  - impl: verbs:rxe0
    cases: [verbs-posts/builder-segments]
    variants: [setter=inline-list, setter=short-first, setter=long-first]
    rules: [VERBS-WR-03]
    before: "1.17.64"
    reason: >-
      The setters of lists add the lengths up wrongly (ibv_wr_post(3), DATA transfer setters).

  - impl: verbs:rxe0
    cases: [verbs-queues/batch]
    variants: [calls=extended]
    rules: [VERBS-EX-04, PF-HANG, PF-STRAY]
    before: "1.14.55"
    reason: &past-the-end >-
      ibv_end_poll() after an ibv_next_poll() that found nothing moves past the last completion, and
      old ones then come without end (ibv_create_cq_ex(3), Polling an extended CQ).

  - impl: verbs:rxe0
    cases: [verbs-posts/extended-threads]
    variants: [batch=4]
    rules: [VERBS-EX-04, PF-HANG, PF-STRAY]
    before: "1.14.55"
    reason: *past-the-end

  - impl: verbs:rxe0
    cases: [verbs-posts/inline-setter]
    variants: [flag=no]
    rules: [VERBS-EX-03]
    reason: An inline setter works only with IBV_SEND_INLINE (ibv_wr_post(3), DATA transfer setters).

  - impl: verbs:rxe0
    cases: [verbs-states/read-behind-retry]
    variants: [fence=yes]
    rules: [PF-DECLARED]
    reason: &fence >-
      A fenced read or atomic operation that is sent again waits for ever for the place that it
      holds itself.

  - impl: ofi:verbs,domain=rxe0
    cases: [crowds/each-model, crowds/mixed, crowds/small-contexts, crowds/threads,
            crowds/threads-every-form]
    rules: [PF-DECLARED]
    observed: ["*it stands still*"]
    intermittent: yes # only if a message finds no receive
    reason: *fence
