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
    claims: [delivered-in-place]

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

  OFI-CQ-08:
    text: A queue of FI_CQ_FORMAT_CONTEXT gives entries that hold the context, and are no larger.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_open, format

  OFI-CQ-09:
    text: >-
      A queue of FI_CQ_FORMAT_MSG gives entries that hold context, flags and len, and are no larger.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_open, format

  OFI-CQ-10:
    text: A queue of FI_CQ_FORMAT_DATA gives entries that also hold buf and data, and are no larger.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_open, format

  OFI-CQ-11:
    text: A queue of FI_CQ_FORMAT_TAGGED gives entries that also hold the tag, and are no larger.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_open, format

  OFI-CQ-12:
    text: A read gives at most `count` entries, says how many, and leaves the rest for the next.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_read

  OFI-CQ-13:
    text: A read with a count of 0 is valid, and takes no entry.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_read

  OFI-CQ-14:
    text: >-
      A queue with an open endpoint bound to it cannot be closed; the call returns -FI_EBUSY, and
      the queue works on.
    strength: must
    basis: inferred
    at-stake: process
    source: fi_cq(3)
    heading: fi_close
    note: >-
      The page states the code. A close that fails has not released the object, so its caller will
      go on using it.

  OFI-CQ-15:
    text: A queue that still holds entries can be closed once its endpoints are.
    strength: must
    source: fi_cq(3)
    heading: fi_close

  OFI-CQ-16:
    text: While an error entry waits, reads return -FI_EAVAIL and do not consume it.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_read

  OFI-CQ-17:
    text: >-
      With no error entry, fi_cq_readerr returns -FI_EAGAIN at once, and takes no successful entry.
    strength: must
    source: fi_cq(3)
    heading: RETURN VALUES, fi_cq_readerr

  OFI-CQ-18:
    text: fi_cq_readerr removes one error entry, after which the queue gives out what else it holds.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_cq(3)
    heading: fi_cq_readerr
    note: >-
      The page calls the error queue temporary. An entry that stayed would hide every later
      completion.

  OFI-CQ-19:
    text: The err of an error entry is a positive error code.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, err

  OFI-CQ-20:
    text: An error entry holds the context of its operation.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, op_context

  OFI-CQ-21:
    text: An error entry's flags say which operation failed.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, flags
    when: [completion-flags]
    disputed: >-
      The page has flags set for all relevant completions, but lets a provider leave 0 in what it
      does not know about a failure.

  OFI-CQ-22:
    text: fi_cq_readerr copies no more error data than the caller has room for, and says how much.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, err_data_size

  OFI-CQ-23:
    text: >-
      fi_cq_strerror returns a string for an entry's provider error, and keeps inside the buffer
      that it is given.
    strength: must
    source: fi_cq(3)
    heading: ARGUMENTS, buf and len; RETURN VALUES, fi_cq_strerror

  OFI-CQ-24:
    text: Where a truncated receive has an olen, it is the number of bytes that were discarded.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, olen
    note: >-
      That is what did not fit, and at most all that was not placed. For an olen of 0, see
      OFI-CQ-80.

  OFI-CQ-25:
    text: Where a truncated receive has a len, it is the number of bytes that were placed.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, len
    note: >-
      A provider may fail the receive and place nothing (fi_domain(3), Rx Buffer Overrun), so cases
      count the bytes that changed. For a len of 0, see OFI-CQ-80.

  OFI-CQ-80:
    text: >-
      The entry of a truncated receive says how much was placed and discarded, and leaves neither 0.
    strength: should
    basis: inferred
    source: fi_cq(3)
    heading: fi_cq_readerr
    note: >-
      An error entry has as much as the provider can learn of the failure, and 0 in its other
      fields. One that knows of a truncation will mostly know the sizes, but need not.

  OFI-CQ-26:
    text: No more than len bytes are placed in a receive buffer.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_cq(3)
    heading: COMPLETION FIELDS, len
    claims: [receive-tail-untouched]
    note: The page has len count the bytes that were placed, so there are no others.

  OFI-CQ-27:
    text: The entry of a tagged receive holds the tag of the message, not that of the receive.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, tag

  OFI-CQ-28:
    text: For a multi-receive buffer, buf points to where the message was placed.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FIELDS, buf

  OFI-CQ-29:
    text: >-
      An entry bears no flag of another kind of operation: FI_MSG, FI_TAGGED, FI_RMA and FI_ATOMIC
      each say what completed.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FLAGS

  OFI-CQ-30:
    text: >-
      An entry bears no flag of another direction: FI_SEND, FI_RECV, FI_READ, FI_WRITE and
      FI_REMOTE_WRITE each say what completed.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FLAGS

  OFI-CQ-31:
    text: >-
      A local operation's entry bears the flag of its kind: FI_MSG, FI_TAGGED, FI_RMA or FI_ATOMIC.
    strength: should
    source: fi_cq(3)
    heading: COMPLETION FLAGS
    when: [completion-flags]
    note: >-
      The page says that flags are set for all relevant completions, but also that these may be
      combined with the others. Hence only a should.

  OFI-CQ-32:
    text: >-
      FI_MULTI_RECV in an entry says that the buffer was released: it comes once, and nothing
      follows it for that buffer.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION FLAGS, FI_MULTI_RECV

  OFI-CQ-81:
    text: The entry of a multi-receive buffer that was cancelled bears FI_MULTI_RECV.
    strength: should
    basis: inferred
    source: fi_cq(3)
    heading: COMPLETION FLAGS, FI_MULTI_RECV
    note: >-
      The flag tells a caller that the buffer is its own again. The page speaks only of one that was
      used up, and lets an error entry lack what the provider does not know.

  OFI-CQ-33:
    text: With FI_SOURCE, fi_cq_readfrom gives the fi_addr_t of each message's sender.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_readfrom
    when: [source-addresses]

  OFI-CQ-34:
    text: >-
      With FI_SOURCE, a sender that is not in an address table is reported as FI_ADDR_NOTAVAIL, and
      is not inserted.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_readfrom
    when: [source-addresses]

  OFI-CQ-35:
    text: >-
      With FI_SOURCE_ERR, a message from a sender that is not in an address table is delivered, and
      completes with FI_EADDRNOTAVAIL.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_readfrom
    when: [source-errors]

  OFI-CQ-36:
    text: Without FI_SOURCE, fi_cq_readfrom still gives the entries that fi_cq_read would.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_readfrom

  OFI-CQ-37:
    text: The blocking reads return a completion that is there, or that comes before their timeout.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_sread / fi_cq_sreadfrom

  OFI-CQ-38:
    text: When their timeout expires, the blocking reads return -FI_EAGAIN.
    strength: must
    source: fi_cq(3)
    heading: RETURN VALUES, fi_cq_sread

  OFI-CQ-39:
    text: With nothing to read and no signal, the blocking reads do not return before their timeout.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_sread / fi_cq_sreadfrom

  OFI-CQ-40:
    text: With an error entry at the head, the blocking reads return -FI_EAVAIL.
    strength: must
    source: fi_cq(3)
    heading: RETURN VALUES, fi_cq_sread

  OFI-CQ-41:
    text: fi_cq_signal makes a blocked read return.
    note: The -FI_EAGAIN for a signalled thread may not be meant for this, so any code will do.
    strength: must
    source: fi_cq(3)
    heading: fi_cq_signal

  OFI-CQ-42:
    text: For a queue with FI_WAIT_FD, FI_GETWAIT writes an open file descriptor.
    strength: must
    source: fi_cq(3)
    heading: fi_control, FI_GETWAIT

  OFI-CQ-43:
    text: After a completion at any level, the source is not read again.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_INJECT_COMPLETE
    claims: [source-reusable]

  OFI-CQ-44:
    text: FI_INJECT_COMPLETE is not limited by inject_size.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_INJECT_COMPLETE

  OFI-CQ-45:
    text: >-
      On a reliable endpoint, an operation that is transmit-complete has reached the peer, and no
      longer depends on local resources.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_TRANSMIT_COMPLETE
    disputed: >-
      The same clause leaves the operation's state at the peer undefined, so the peer may drop it
      when the sender closes.

  OFI-CQ-46:
    text: A send with FI_MATCH_COMPLETE completes only after it was matched.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_MATCH_COMPLETE
    untestable: >-
      Many providers lack the level, says the page, and fi_getinfo has no dependable way to tell
      which.

  OFI-CQ-47:
    text: A commit-complete write has been made durable when it completes.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_COMMIT_COMPLETE
    when: [commit-complete]
    claims: [committed-survives]
    note: >-
      The page calls the level experimental. A case can end the target's process, but not cut its
      power.

  OFI-CQ-48:
    text: What was committed survives a power failure.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_COMMIT_COMPLETE
    untestable: User space cannot cut the power.

  OFI-CQ-49:
    text: The completion of a fenced operation means that earlier ones have reached its level too.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_FENCE
    claims: [fence-delivers-earlier]

  OFI-CQ-50:
    text: >-
      With FI_ORDER_SAW, a receive's completion means that the data of earlier writes is visible.
    strength: must
    source: fi_cq(3)
    heading: TARGET COMPLETION SEMANTICS
    when: [send-after-write]
    claims: [send-follows-write]

  OFI-CQ-60:
    text: >-
      A message that is delivery-complete is available at its target, where a later receive
      retrieves it.
    strength: must
    source: fi_cq(3)
    heading: COMPLETION EVENT SEMANTICS, FI_DELIVERY_COMPLETE

  OFI-CQ-61:
    text: The target's entry for a write with CQ data bears FI_RMA.
    strength: should
    source: fi_cq(3)
    heading: COMPLETION FLAGS, FI_RMA
    when: [completion-flags]
    basis: inferred
    note: >-
      An entry has each flag that concerns it, and FI_RMA goes with FI_REMOTE_WRITE. But under
      op_context the page names this entry by FI_REMOTE_WRITE and FI_REMOTE_CQ_DATA alone.
