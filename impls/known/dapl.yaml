# OFA's dapl, in the cases that every API runs. docs/findings-lab.md gives the cause of each.
format: 1
waivers:

  - impl: [dat:cma-rxe, dat:scm-rxe]
    cases: [completion-routing/receive-error-queue]
    rules: [DTO-08]
    reason: >-
      rxe ends a receive that is too short with IBV_WC_LOC_QP_OP_ERR, which dapl passes on as
      DAT_DTO_ERR_LOCAL_EP, not DAT_DTO_LENGTH_ERROR (dat_ep_post_recv(3DAT)).

  - impl: dat:scm-rxe
    cases: [lmr-free/bystander, lmr-free/connection-fate, dat-connection/broken]
    rules: [FREE-08]
    reason: >-
      rxe raises no event when it refuses an access, and the initiator does not disconnect, so the
      target's connection stays up (dat_lmr_free(3DAT)).

  - impl: dat:cma-rxe
    peer: ofi:verbs
    cases: [lmr-free/bystander, lmr-free/connection-fate]
    rules: [FREE-08]
    intermittent: yes # it shows only where dapl is the target
    reason: >-
      rxe raises no event when it refuses an access, and the initiator does not disconnect, so the
      target's connection stays up (dat_lmr_free(3DAT)).

  - impl: dat:cma-siw
    cases: [connection/reject]
    rules: [CONN-10]
    reason: A consumer's reject is known only by an InfiniBand status (dat_ep_connect(3DAT)).

  - impl: [dat:cma-rxe, dat:scm-rxe, dat:cma-siw]
    cases: ["*"]
    rules: [PF-CRASH, PZ-02] # the second takes any crash after a refused free
    observed: ["* died of SIGSEGV during dat_ia_close"]
    intermittent: yes
    reason: >-
      The provider's thread is not joined, and may still run when the library is unloaded
      (dat_ia_close(3DAT)).
