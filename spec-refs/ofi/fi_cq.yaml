# Completion queues.
format: 1
api: ofi

rules:
  OFI-11:
    text: >-
      A completion with FI_REMOTE_CQ_DATA holds the value that the peer sent, in host order, and the
      flag says that there is one.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, data
    claims: [send-data-delivered, data-only-when-sent]

  OFI-14:
    text: The len of a target's completion for a write with CQ data.
    strength: undefined
    source: fi_cq(3)
    heading: COMPLETION FIELDS, len
    before: "1.18"
    claims: [write-data-length]

  OFI-18:
    text: >-
      Reading an empty queue returns -FI_EAGAIN, and one with an error at its head -FI_EAVAIL;
      fi_cq_readerr then returns 1.
    strength: must
    source: fi_cq(3)
    heading: RETURN VALUES

  OFI-19:
    text: Under FI_NOTIFY_FLAGS_ONLY most completion flags can be missing.
    strength: may
    source: fi_cq(3)
    heading: NOTES
    before: "2.0"

  OFI-20:
    text: An overrun queue gives out its good entries, then reports FI_EOVERRUN for ever.
    strength: must
    source: fi_cq(3)
    heading: NOTES
    untestable: A queue's size is only a minimum, so no caller can force an overrun.

  OFI-27:
    text: A completion with FI_DELIVERY_COMPLETE means that the target has processed the operation.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS

  OFI-CQ-01:
    text: A completion returns the context that its operation was posted with.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, op_context
    claims: [context-returned]

  OFI-CQ-02:
    text: >-
      A completion's flags say which operation it stands for: FI_SEND, FI_RECV, FI_READ, FI_WRITE or
      FI_REMOTE_WRITE.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FLAGS
    claims: [completion-kind, write-data-kind]
    note: >-
      The page is unclear on whether FI_RMA or FI_MSG must come with these, so that is not judged.

  OFI-CQ-03:
    text: The len of a receive's completion is the number of bytes that were placed.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, len
    claims: [receive-length]

  OFI-CQ-04:
    text: The len of a target's completion for a write with CQ data is the number of bytes written.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, len
    since: "1.18"
    claims: [write-data-length]

  OFI-CQ-05:
    text: >-
      A completion at the target means that the data can be read there, whatever level the initiator
      asked for.
    strength: must
    source: fi_cq(3)
    heading: TARGET COMPLETION SEMANTICS
    claims: [write-data-in-place, message-in-place, refused-write-data-silent]

  OFI-CQ-06:
    text: >-
      Without FI_RX_CQ_DATA, a write with CQ data uses no receive, and its completion at the target
      has a NULL context.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, op_context
    when: [not data-consumes-receive]
    claims: [write-data-spares-receive]

  OFI-CQ-07:
    text: A queue holds at least as many completions as its size, until they are read.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_open, size
    claims: [queue-keeps-completions]
