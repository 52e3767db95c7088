# Connection management.
format: 1
api: ofi

rules:
  OFI-24:
    text: A shutdown raises FI_SHUTDOWN at the peer.
    strength: must
    source: fi_cm(3)
    heading: fi_shutdown

  OFI-25:
    text: >-
      An accept raises FI_CONNECTED on both sides, and a reject an error entry at the connecting
      one.
    strength: must
    source: fi_cm(3)
    heading: fi_accept / fi_reject
    claims: [connect-works]

  OFI-26:
    text: Connection data that is too long for the protocol is cut short, with no error.
    strength: must
    source: fi_cm(3)
    heading: NOTES

  OFI-CM-01:
    text: A shutdown can cancel outstanding operations, with completions, or drop them in silence.
    strength: may
    source: fi_cm(3)
    heading: fi_shutdown
    claims: [receives-flushed]
