# Protection domains, memory regions and memory windows.
format: 1
api: verbs

rules:
  VERBS-MR-01:
    text: Memory can be registered with a protection domain, and deregistered again.
    strength: must
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    claims: [register-works, zone-serves-own, new-pages-registered, shared-memory-registers]

  VERBS-MR-02:
    text: >-
      A remote key stands for its region from registration to deregistration; afterwards an
      operation with it fails and touches nothing.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_reg_mr(3)
    heading: RETURN VALUE
    any-error: yes
    when: [not iwarp]
    claims: [dead-key-refused, dead-key-harmless, wrong-key-refused, wrong-key-harmless,
             key-selects-region]
    note: >-
      The page gives a key its meaning only for the region that it was returned with, and names no
      status. A key that outlived its region would open memory that the caller has taken back.

  VERBS-MR-03:
    text: >-
      A region is the given number of bytes from the given address; an operation that reaches
      outside it fails and touches nothing there.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    any-error: yes
    when: [not iwarp]
    claims: [out-of-bounds-refused, out-of-bounds-harmless]
    note: >-
      The page defines a region by its start and its length, and a key as giving access to that. It
      names no status.

  VERBS-MR-04:
    text: >-
      A remote write, read or atomic operation works only on a region whose access flags enable it.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    any-error: yes
    when: [not iwarp]
    claims: [no-right-refused, no-right-harmless, atomic-refused, least-rights-suffice]
    note: >-
      The page has each flag enable one kind of access, which is thus not enabled without it. It
      names no status.

  VERBS-MR-05:
    text: >-
      A local buffer is named by the local key of a region that holds it, and that key is checked
      unless the data goes inline.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_post_send(3)
    heading: DESCRIPTION
    any-error: yes
    claims: [dead-local-key-refused, dead-local-key-harmless, dead-local-key-inline,
             local-bounds-refused]
    note: The page says so by naming IBV_SEND_INLINE as the exception.

  VERBS-MR-06:
    text: >-
      Deregistration ends one region. The memory, and other regions over it, are not its subject.
    strength: must
    basis: inferred
    at-stake: data
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    claims: [freed-buffer-intact, overlap-independent]
    note: The page has the call deregister the one region that it is given, and nothing more.

  VERBS-MR-07:
    text: A registration with remote write or atomic access, but no local write access, is refused.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: MrTest.RemoteWriteWithoutLocalWrite, RemoteAtomicWithoutLocalWrite
    second-source: Linux 6.1, ib_check_mr_access()
    any-error: yes
    note: ibv_reg_mr(3) demands the local right of the caller, and does not say what follows.

  VERBS-MR-08:
    text: With ibv_reg_mr_iova(), both keys address the region's first byte as hca_va.
    strength: must
    source: ibv_reg_mr(3)
    heading: DESCRIPTION

  PMR-14:
    text: With ibv_reg_dmabuf_mr(), the iova and the offset lie at the same place in their pages.
    strength: undefined
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    note: This binds the caller; the page does not say what a breach returns.

  VERBS-MR-09:
    text: >-
      A region that was registered with IBV_ACCESS_ZERO_BASED is addressed by the offset from its
      first byte.
    strength: should
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    note: >-
      The registration may fail, as any can. The page is flat on the rest, but no device is known to
      honour the flag. Hence only a should.

  VERBS-MR-10:
    text: >-
      A region without IBV_ACCESS_LOCAL_WRITE can be read by the device, but is not written by it.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    any-error: yes
    claims: [local-write-right-refused, local-write-right-harmless]
    note: The page always enables local reads, and local writes by this flag.

  VERBS-PD-01:
    text: >-
      A protection domain cannot be deallocated while a region, a window, a queue pair or a shared
      receive queue belongs to it.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: PdTest.MrRefCount, MwRefCount, QpRefCount, SrqRefCount
    second-source: Linux 6.1, uverbs_free_pd(), for any device
    any-error: yes
    claims: [busy-zone-refused]
    note: ibv_alloc_pd(3) says only that the call may fail.

  VERBS-MW-01:
    text: A region cannot be deregistered while a window is bound to it.
    strength: must
    source: ibv_reg_mr(3)
    heading: NOTES
    any-error: yes
    claims: [busy-region-refused]

  VERBS-MW-02:
    text: >-
      Deallocating a window unbinds it, as does a bind of no length; its region can then be
      deregistered.
    strength: must
    source: ibv_alloc_mw(3)
    heading: DESCRIPTION
    claims: [unbound-region-frees]

  VERBS-MW-03:
    text: >-
      A bound window gives remote access to its part of the region, until it is invalidated or
      deallocated.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_alloc_mw(3)
    heading: DESCRIPTION
    any-error: yes
    claims: [bind-works, dead-window-refused, window-reaches-range, window-bounds-refused,
             window-bounds-harmless, window-rights-refused, window-rights-harmless,
             windows-independent]
    note: The page has a window give access to a part of its region, so its key opens no other part.

  VERBS-MW-04:
    text: A bind changes the window's remote key.
    strength: must
    source: ibv_alloc_mw(3)
    heading: RETURN VALUE
    claims: [stale-window-refused]

  VERBS-MW-05:
    text: >-
      A window of type 2 is bound by a work request, and ends with IBV_WR_LOCAL_INV or a peer's
      IBV_WR_SEND_WITH_INV.
    strength: must
    source: ibv_alloc_mw(3)
    heading: DESCRIPTION

  VERBS-PD-02:
    text: A remote key is of no use through a queue pair of another protection domain.
    strength: must
    basis: practice
    at-stake: memory
    source: rdma-unit-test 1f368ab
    heading: PdRcLoopbackMrTest.BasicReadMrOtherPdRemote, BasicWriteMrOtherPdRemote
    second-source: Linux 6.1, the rdmavt driver, rvt_rkey_ok()
    any-error: yes
    claims: [foreign-key-refused, foreign-key-harmless]

  VERBS-PD-03:
    text: >-
      A local key is of no use on a queue pair or a shared receive queue of another protection
      domain.
    strength: must
    basis: practice
    at-stake: memory
    source: rdma-unit-test 1f368ab
    heading: PdRcLoopbackMrTest.SendMrOtherPdLocal, PdSrqTest.SrqRecvMrSrqMismatch
    second-source: Linux 6.1, the rdmavt driver, init_sge()
    any-error: yes
    claims: [foreign-local-refused, foreign-local-harmless, foreign-pool-buffer-refused]

  VERBS-MW-06:
    text: A bind fails unless its window, its region and its queue pair share a protection domain.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: PdBindTest
    second-source: rdma-core 44, ibv_bind_mw() in verbs.h, for the window and the region
    any-error: yes
    claims: [foreign-bind-refused]

  VERBS-MW-07:
    text: >-
      A window is bound only to a region with IBV_ACCESS_MW_BIND, and for writes or atomic
      operations only to one with local write access.
    strength: must
    basis: inferred
    at-stake: memory
    source: ibv_bind_mw(3)
    heading: DESCRIPTION
    any-error: yes
    note: >-
      The page requires the second, and ibv_reg_mr(3) has the flag enable binding. Otherwise a peer
      would write memory that was registered as read-only.

  VERBS-MW-08:
    text: A window of type 2 is used and invalidated only through the queue pair that bound it.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: MwType2Test.CrossQpRead, LoopbackRcQpTest.SendWithInvalidateWrongQp
    second-source: rdma-core 44, the mlx5 provider, which binds it with the queue pair's number
    any-error: yes

  VERBS-MW-09:
    text: A window of type 2 cannot be bound again until it has been invalidated.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: MwType2Test.RebindToDifferentRKey
    second-source: rdma-core 44, the mlx5 provider, MLX5_WQE_UMR_CTRL_FLAG_CHECK_FREE
    any-error: yes

  VERBS-MW-10:
    text: >-
      A peer addresses a window that was bound with IBV_ACCESS_ZERO_BASED by the offset from its
      start.
    strength: should
    source: ibv_bind_mw(3)
    heading: DESCRIPTION
    note: The bind may fail. rdma-unit-test lists irdma as departing from it. Hence only a should.

  VERBS-MW-11:
    text: >-
      The key that a bind gives may be sent on the same queue pair before the bind has completed.
    strength: must
    source: ibv_bind_mw(3)
    heading: NOTES

  VERBS-PD-04:
    text: >-
      The receives of a shared receive queue use the keys of its own protection domain, whichever
      queue pair takes them.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: PdSrqTest.SrqRecvMrSrqMatch
    second-source: Linux 6.1, the rdmavt driver, init_sge()

  VERBS-MW-12:
    text: >-
      A window of type 1 belongs to no queue pair. Any of its protection domain can serve it or bind
      it anew, also when the one that bound it is gone.
    strength: should
    basis: practice
    source: rdma-unit-test 1f368ab
    heading: MwGeneralTest.BindReadDiffQp, MwType1Test.CrossQpManagement
    second-source: rdma-core 44, the mlx5 provider, which binds it without a queue pair's number

  VERBS-MW-13:
    text: An invalidation does not end a window of type 1.
    strength: should
    basis: inferred
    source: ibv_alloc_mw(3)
    heading: DESCRIPTION
    note: The page lists the ways in which a window ends, and has this one for type 2 alone.

  VERBS-MW-14:
    text: A window of another type than 1 or 2 is refused.
    strength: should
    basis: practice
    source: rdma-core's tests
    heading: test_reg_mw_wrong_type
    second-source: Linux 6.1, ib_uverbs_alloc_mw()
    any-error: yes
