# Endpoints: creating, changing, resetting and freeing them.
format: 1
api: dat

rules:
  EP-01:
    text: A new EP is unconnected, and has the PZ and EVDs that it was given.
    strength: must
    source: dat_ep_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The unconfigured and per-path states of dat.h count as their base state.

  EP-02:
    text: Each of an EP's three EVDs can be null, and so can its attributes.
    strength: must
    source: dat_ep_create(3DAT)
    heading: PARAMETERS
    prose: "1.2"

  EP-03:
    text: What happens if EPs whose completion flags differ share an EVD.
    strength: undefined
    source: dat_ep_create(3DAT)
    heading: USAGE
    prose: "1.2"
    note: The page forbids it to the consumer, and names no code.

  EP-04:
    text: >-
      An EP's IA, state, addresses and port qualifiers cannot be modified; the call returns
      DAT_INVALID_PARAMETER.
    strength: must
    source: dat_ep_modify(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  EP-05:
    text: >-
      An EP's PZ, EVDs, sizes and depths can be modified before it connects or accepts; afterwards
      the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_ep_modify(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  EP-06:
    text: >-
      An EP can be freed in any state but reserved, passive pending and tentative pending, in which
      the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_ep_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    claims: [connected-endpoint-frees]

  EP-07:
    text: Completions that were not dequeued can be lost when their EP is freed or reset.
    strength: may
    source: dat_ep_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EP-08:
    text: >-
      A reset makes a disconnected EP unconnected, leaves an unconnected one and its receives alone,
      and otherwise returns DAT_INVALID_STATE.
    strength: must
    source: dat_ep_reset(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  EP-09:
    text: recv_idle and request_idle are true exactly when nothing is outstanding in that direction.
    strength: must
    source: dat_ep_get_status(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The page promises only a snapshot, so cases look while all is at rest.

  EP-10:
    text: A modify changes the parameters in its mask, and no others.
    strength: must
    source: dat_ep_modify(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  EP-11:
    text: >-
      An EP takes as many outstanding receives and requests, with as many segments, as its
      attributes say.
    strength: should
    basis: inferred
    source: dat_ep_modify(3DAT)
    heading: Maximum Recv DTO, Maximum Request DTO
    prose: "1.2"
    note: The page defines them as the most that a consumer expects to use.
