# Creating an LMR.
format: 1
api: dat

rules:
  LMR-01:
    text: Registering allocated, contiguous memory gives an LMR whose context DTOs can use.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [register-works]

  LMR-04:
    text: An LMR has only the remote privileges that the consumer asked for.
    strength: must
    source: dat_lmr_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [no-right-refused, no-right-harmless]
    note: >-
      On iWARP a write can complete before its target refuses it, so a lost connection counts as the
      refusal.
