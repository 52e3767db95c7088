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
    text: Remote write or atomic access is granted only together with local write access.
    strength: undefined
    source: ibv_reg_mr(3)
    heading: DESCRIPTION
    note: This binds the caller; the page does not say what a breach returns.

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
    text: Deallocating a protection domain may fail while a resource belongs to it.
    strength: may
    source: ibv_alloc_pd(3)
    heading: NOTES
    any-error: yes
    claims: [busy-zone-refused]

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
