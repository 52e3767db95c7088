# Messages.
format: 1
api: ofi

rules:
  OFI-17:
    text: A successful inject writes no completion, even where completions are the default.
    strength: must
    source: fi_msg(3)
    heading: fi_inject
    claims: [inject-silent]
    note: fi_rma(3) gives fi_inject_write the same semantics.

  OFI-MSG-01:
    text: A send transfers its buffer to the peer as one message, and completes.
    strength: must
    source: fi_msg(3)
    heading: fi_send
    claims: [send-works]

  OFI-MSG-02:
    text: A posted receive takes one message, and completes.
    strength: must
    source: fi_msg(3)
    heading: fi_recv
    claims: [receive-works]

  OFI-MSG-03:
    text: Messages are matched with receives in the order in which those were posted.
    strength: must
    source: fi_msg(3)
    heading: fi_recv
    claims: [receives-match-in-order]

  OFI-MSG-04:
    text: The buffers of a scatter-gather list, in order, make up one transfer.
    strength: must
    source: fi_msg(3)
    heading: fi_sendv, fi_recvv
    claims: [gather-in-order, scatter-in-order]
    note: fi_rma(3) says the same of fi_writev and fi_readv.

  OFI-MSG-05:
    text: A send of 0 bytes is valid, with CQ data as without.
    strength: must
    source: fi_msg(3)
    heading: ARGUMENTS, len
    claims: [empty-send-data]
