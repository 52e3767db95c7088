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

  OFI-MSG-06:
    text: A message may have any length up to max_msg_size, and arrives whole.
    strength: must
    source: fi_msg(3)
    heading: ARGUMENTS, len
    claims: [message-whole]

  OFI-MSG-07:
    text: >-
      A message of 0 bytes is a message: it takes a receive, which completes with a len of 0.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_msg(3)
    heading: ARGUMENTS, len
    claims: [empty-message]
    note: >-
      The page makes 0 a valid length, and exempts it from nothing. A message that took no receive
      would shift all later ones.

  OFI-MSG-08:
    text: Message boundaries are maintained.
    strength: must
    source: fi_msg(3)
    heading: fi_recv
    claims: [message-boundaries]

  OFI-MSG-09:
    text: A list is transferred as one message, whatever the lengths of its buffers, 0 among them.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_msg(3)
    heading: fi_sendv
    claims: [empty-segment-skipped]
    note: The page has the list sent as one message, and sets no least length for a buffer.

  OFI-MSG-10:
    text: fi_sendv sends as fi_send does.
    strength: must
    source: fi_msg(3)
    heading: fi_sendv

  OFI-MSG-11:
    text: fi_sendmsg sends what its struct fi_msg describes, and completes with its context.
    strength: must
    source: fi_msg(3)
    heading: fi_sendmsg

  OFI-MSG-12:
    text: fi_recvv receives as fi_recv does.
    strength: must
    source: fi_msg(3)
    heading: fi_recvv

  OFI-MSG-13:
    text: fi_recvmsg receives into what its struct fi_msg describes, and completes with its context.
    strength: must
    source: fi_msg(3)
    heading: fi_recvmsg

  OFI-MSG-14:
    text: >-
      The buffer of fi_inject, or of a call with FI_INJECT, may be reused when the call returns, at
      any size up to inject_size.
    strength: must
    source: fi_msg(3)
    heading: fi_inject
    claims: [inject-copies]
    note: >-
      fi_rma(3) and fi_tagged(3) say the same. Cases stay one byte below inject_size for the flag,
      where the page says smaller.

  OFI-MSG-15:
    text: >-
      FI_INJECT only gives the buffer back: the operation still completes as any other.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_INJECT

  OFI-MSG-16:
    text: An inject call whose transfer fails writes an error entry.
    strength: must
    source: fi_msg(3)
    heading: fi_inject
    since: "2.5"
    disputed: >-
      It need not have the delivery semantics by which alone a failure at the target would be known.

  OFI-MSG-17:
    text: The data of a struct fi_msg is sent only with FI_REMOTE_CQ_DATA.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_REMOTE_CQ_DATA

  OFI-MSG-18:
    text: >-
      Without FI_SELECTIVE_COMPLETION, FI_COMPLETION is ignored: each operation completes once, with
      the flag or without.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_COMPLETION

  OFI-MSG-19:
    text: >-
      FI_MORE is a hint: operations with it take place once one without it has followed.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_MORE

  OFI-MSG-20:
    text: With FI_DIRECTED_RECV, a receive that names a sender takes only that sender's messages.
    strength: must
    source: fi_msg(3)
    heading: ARGUMENTS, src_addr
    when: [directed-receives]

  OFI-MSG-21:
    text: A receive from FI_ADDR_UNSPEC takes a message of any sender.
    strength: must
    source: fi_msg(3)
    heading: ARGUMENTS, src_addr

  OFI-MSG-22:
    text: Without FI_DIRECTED_RECV, src_addr is ignored.
    strength: must
    source: fi_msg(3)
    heading: ARGUMENTS, src_addr

  OFI-MSG-23:
    text: >-
      A buffer that is posted with FI_MULTI_RECV takes message after message, each with an entry,
      and none over another.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_MULTI_RECV
    when: [multi-receives]

  OFI-MSG-24:
    text: >-
      Such a buffer is released when less than FI_OPT_MIN_MULTI_RECV is left, and later messages go
      to the next.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_MULTI_RECV
    when: [multi-receives]

  OFI-MSG-25:
    text: Its release is reported even where receive completions are suppressed.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_MULTI_RECV
    when: [multi-receives]

  OFI-MSG-26:
    text: >-
      A call that returns -FI_EAGAIN has done nothing, and succeeds when it is tried again after
      progress.
    strength: must
    source: fi_msg(3)
    heading: ERRORS, -FI_EAGAIN

  OFI-MSG-27:
    text: A fenced operation is deferred until earlier ones to the same peer have completed.
    strength: must
    source: fi_msg(3)
    heading: FLAGS, FI_FENCE
    claims: [fence-waits-for-read, fenced-read-works]
    note: fi_rma(3), fi_tagged(3) and fi_atomic(3) say the same.

  OFI-MSG-28:
    text: Under FI_BUFFERED_RECV each message is announced, and is received by a claim.
    strength: must
    source: fi_msg(3)
    heading: Buffered Receives
    before: "2.0"
