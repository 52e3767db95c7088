# Freeing an LMR.
format: 1
api: dat

rules:
  FREE-01:
    text: An LMR that no RMR uses can be freed.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    claims: [free-works]
    note: The other free calls say the same of their objects, and are judged under this rule.

  FREE-02:
    text: An LMR that an RMR uses is not destroyed; the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    claims: [busy-region-refused]

  FREE-03:
    text: Once its RMRs are unbound or freed, an LMR can be freed.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [unbound-region-frees]

  FREE-04:
    text: Freeing an LMR does not deallocate its memory, which stays the consumer's.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [freed-buffer-intact]

  FREE-05:
    text: Whether the pages are still pinned after the free.
    strength: undefined
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [pins-released]
    disputed: >-
      This page says that the call does not unpin, while dat_lmr_create(3DAT) gives the pinning to
      both the consumer and the provider.

  FREE-06:
    text: A DTO that uses an LMR after it was freed fails, at the post or in its completion.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-local-key-refused, dead-local-key-harmless]
    note: >-
      This page calls it a protection violation and the post pages a privileges violation, so any
      error is accepted.

  FREE-07:
    text: An RDMA operation that arrives after its LMR was freed fails and touches no memory.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-key-refused, dead-key-harmless]
    note: >-
      On iWARP a write can complete before its target refuses it (RFC 5040 5.5, rule 9), so a lost
      connection counts as the refusal.

  FREE-08:
    text: Remote use of a freed LMR's context breaks the connection on which it was used.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-key-ends-connection]

  FREE-09:
    text: An RDMA operation that arrived before the free returned can succeed or fail.
    strength: may
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [free-in-flight]

  FREE-10:
    text: The result of freeing an LMR twice.
    strength: undefined
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [second-free]
    note: >-
      The page exempts this call from its rule that later use of the handle fails, and names no
      result.

  FREE-11:
    text: Freeing an LMR while local DTOs that use it are posted.
    strength: undefined
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The page names only an RMR as standing in the way.

  FREE-12:
    text: Freeing one of two overlapping LMRs leaves the other working.
    strength: should
    basis: inferred
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [overlap-independent]
    note: The page destroys one instance of an LMR, and is silent on overlap. Hence only a should.

  FREE-13:
    text: Freeing an LMR over which another was made.
    strength: undefined
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  FREE-14:
    text: Whether a later registration gets the context of a freed LMR.
    strength: undefined
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  FREE-15:
    text: An RDMA Read with a freed LMR's context completes with DAT_DTO_ERR_REMOTE_ACCESS.
    strength: should
    basis: inferred
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-key-status]
    note: >-
      The page names the status only for an operation that races with the free. Hence only a should.

  FREE-16:
    text: The connection that breaks is the one on which the dead context was used; others go on.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [bystander-unaffected]
    note: The page breaks that one connection, and names no other.

  FREE-17:
    text: A short send or write from a freed LMR fails like any other.
    strength: must
    source: dat_lmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-local-key-inline]
    disputed: >-
      A provider may copy a short source during the post, and ibv_post_send(3) says that such inline
      data has no key check.
