# Protection zones.
format: 1
api: dat

rules:
  PZ-02:
    text: >-
      A PZ that an EP, an LMR or an RMR uses cannot be freed; the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_pz_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    claims: [busy-zone-refused]
