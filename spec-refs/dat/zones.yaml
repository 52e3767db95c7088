# Protection zones.
format: 1
api: dat

rules:
  PZ-01:
    text: A query of a PZ names the IA with which it was created.
    strength: must
    source: dat_pz_query(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  PZ-02:
    text: >-
      A PZ that an EP, an LMR or an RMR uses cannot be freed; the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_pz_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    claims: [busy-zone-refused]

  PZ-03:
    text: Whether a PZ that only an SRQ uses can be freed.
    strength: undefined
    source: dat_pz_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  PZ-04:
    text: An EP's DTOs reach only local memory of the EP's own PZ.
    strength: must
    source: dat_ep_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [foreign-local-refused, foreign-local-harmless]
    note: The post pages name DAT_PROTECTION_VIOLATION. An error in the completion counts too.

  PZ-05:
    text: >-
      A peer reaches only those LMRs and RMRs that are in the PZ of the EP to which it is connected.
    strength: must
    source: dat_ep_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [foreign-key-refused, foreign-key-harmless]
    note: >-
      On iWARP a write can complete before its target refuses it, so a lost connection counts as the
      refusal.

  PZ-06:
    text: The LMRs of a PZ serve every EP of that PZ.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_pz_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [zone-serves-own]
    note: The purpose of a PZ is to associate them.
