# RMRs, which are DAT's memory windows.
format: 1
api: dat

rules:
  RMR-01:
    text: An RMR is created in the PZ that is named.
    strength: must
    source: dat_rmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    when: [windows]
    note: DAT_INSUFFICIENT_RESOURCES is always a legal answer, so the adapter probes for windows.

  RMR-02:
    text: A bind returns a new context and completes on the EP's request EVD with its cookie.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [bind-works]
    note: The page names both a bind event and a DTO event; either is accepted.

  RMR-03:
    text: >-
      Sends, RDMA operations and binds that are posted after a bind do not start until it has
      completed.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  RMR-04:
    text: Once a bind has completed, RDMA with the RMR's previous context fails.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [stale-window-refused]

  RMR-05:
    text: A bind of no bytes leaves the RMR associated with no memory.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  RMR-06:
    text: A bind that reaches outside its LMR returns DAT_INVALID_PARAMETER.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [window-outside-refused]

  RMR-07:
    text: >-
      A remote privilege for which the LMR lacks the local one can be refused, with
      DAT_PRIVILEGES_VIOLATION.
    strength: may
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  RMR-08:
    text: A bind on an EP that is neither connected nor disconnected returns DAT_INVALID_STATE.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  RMR-09:
    text: A bind that a disconnected EP accepts is flushed at once.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  RMR-10:
    text: A bind that fails after the call has returned breaks its EP's connection.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    untestable: >-
      Every mistake that a consumer can make in a bind may be refused by the call itself, so no case
      can force a late failure.

  RMR-11:
    text: >-
      An RMR can be freed, bound or not, and RDMA that arrives afterwards with its context fails.
    strength: must
    source: dat_rmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [dead-window-refused]

  RMR-12:
    text: The range, privileges and context that a query gives for an unbound RMR.
    strength: undefined
    source: dat_rmr_query(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  RMR-13:
    text: RMRs of one EP, a send that invalidates, and a read into an RMR.
    strength: undefined
    source: dat.h
    heading: dat_rmr_create_for_ep, dat_ep_post_send_with_invalidate, dat_ep_post_rdma_read_to_rmr
    since: "2.0"
    note: They have prototypes and no prose, and Debian's libdat2 does not export them.

  RMR-14:
    text: A bound RMR's context reaches the range that it was bound to, and nothing outside it.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [window-reaches-range, window-bounds-refused, window-bounds-harmless]

  RMR-15:
    text: An RMR allows the kinds of remote access that its bind named, and no others.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [window-rights-refused, window-rights-harmless]

  RMR-16:
    text: A query of a bound RMR gives back its range, privileges and context.
    strength: must
    source: dat_rmr_query(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  RMR-17:
    text: A bind whose RMR or LMR is not in the EP's PZ fails.
    strength: must
    source: dat_rmr_bind(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [foreign-bind-refused]
    note: >-
      The page names DAT_PROTECTION_VIOLATION; dat_ep_create(3DAT) says that an EP reaches only LMRs
      and RMRs of its PZ.

  RMR-18:
    text: >-
      Binding, unbinding or freeing one RMR leaves its LMR and the LMR's other RMRs as they were.
    strength: must
    basis: inferred
    at-stake: memory
    source: dat_rmr_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [windows-independent]
    note: Each of these calls acts on one instance of an RMR.
