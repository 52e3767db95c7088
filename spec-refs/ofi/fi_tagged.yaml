# Tagged messages.
format: 1
api: ofi

rules:
  OFI-TAG-01:
    text: A message goes to a receive whose tag is equal to its own.
    strength: must
    source: fi_tagged(3)
    heading: DESCRIPTION

  OFI-TAG-02:
    text: >-
      A receive takes no message whose tag differs in a bit that is not ignored, and stays posted.
    strength: must
    source: fi_tagged(3)
    heading: DESCRIPTION

  OFI-TAG-03:
    text: Bits that are set in ignore play no part in a match, on either side.
    strength: must
    source: fi_tagged(3)
    heading: DESCRIPTION

  OFI-TAG-04:
    text: Of several receives that match, the one that was posted first takes the message.
    strength: must
    source: fi_tagged(3)
    heading: fi_trecv

  OFI-TAG-05:
    text: A message that came before its receive is matched by the same rule when that is posted.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_tagged(3)
    heading: DESCRIPTION
    when: [retries-sends]
    note: >-
      The page gives one rule for a match, whichever came first. That the message is kept or retried
      is in fi_domain(3), Resource Management.

  OFI-TAG-06:
    text: >-
      With FI_ORDER_SAS, of several waiting messages that match, a receive takes the one that was
      sent first.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_tagged(3)
    heading: DESCRIPTION
    when: [send-after-send]
    note: >-
      The page has matching go by order, and FI_ORDER_SAS in fi_endpoint(3) has messages processed
      in the order of sending.

  OFI-TAG-07:
    text: Tagged messages match only tagged receives, and untagged ones only untagged receives.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_tagged(3)
    heading: DESCRIPTION
    note: >-
      The page matches tagged messages by tag, which an untagged receive lacks; fi_msg(3),
      DESCRIPTION, has its messages go to buffers that were posted for such messages.

  OFI-TAG-08:
    text: A tagged message of any valid length arrives whole, and its boundaries are maintained.
    strength: must
    source: fi_tagged(3)
    heading: fi_tsend

  OFI-TAG-09:
    text: A tagged message of 0 bytes is valid.
    strength: must
    source: fi_tagged(3)
    heading: ARGUMENTS, len
    since: "1.22"

  OFI-TAG-10:
    text: fi_tsendv sends the buffers of its list as one message.
    strength: must
    source: fi_tagged(3)
    heading: fi_tsendv

  OFI-TAG-11:
    text: fi_tsendmsg sends what its struct fi_msg_tagged describes, with that tag.
    strength: must
    source: fi_tagged(3)
    heading: fi_tsendmsg

  OFI-TAG-12:
    text: fi_trecvv scatters a message over its list, and matches by tag and ignore.
    strength: must
    source: fi_tagged(3)
    heading: fi_trecvv

  OFI-TAG-13:
    text: >-
      fi_trecvmsg receives into what its struct fi_msg_tagged describes, and matches by its tag and
      ignore.
    strength: must
    source: fi_tagged(3)
    heading: fi_trecvmsg

  OFI-TAG-14:
    text: fi_tinject gives its buffer back at once, and writes no completion.
    strength: must
    source: fi_tagged(3)
    heading: fi_tinject

  OFI-TAG-15:
    text: fi_tsenddata, and fi_tsendmsg with FI_REMOTE_CQ_DATA, deliver both the tag and the data.
    strength: must
    source: fi_tagged(3)
    heading: fi_tsenddata

  OFI-TAG-16:
    text: fi_tinjectdata delivers both the tag and the data, and writes no completion.
    strength: must
    source: fi_tagged(3)
    heading: fi_tinjectdata

  OFI-TAG-17:
    text: A tagged send completes with its context, on the transmit queue.
    strength: must
    source: fi_tagged(3)
    heading: DESCRIPTION

  OFI-TAG-18:
    text: >-
      With FI_DIRECTED_RECV, a tagged receive that names a sender takes only that sender's messages.
    strength: must
    source: fi_tagged(3)
    heading: ARGUMENTS, src_addr
    when: [directed-receives]

  OFI-TAG-19:
    text: A peek that finds no message completes with FI_ENOMSG.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_PEEK

  OFI-TAG-20:
    text: A peek does not stay posted.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_PEEK

  OFI-TAG-21:
    text: A peek that finds a message completes with its length, tag and CQ data.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_PEEK

  OFI-TAG-22:
    text: A message that was only peeked at can still be received.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_PEEK

  OFI-TAG-23:
    text: A message that a peek has claimed is received by FI_CLAIM with the same context.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_CLAIM

  OFI-TAG-24:
    text: No other receive takes a claimed message.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_CLAIM

  OFI-TAG-25:
    text: FI_DISCARD, with a peek or after a claim, drops the message.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_DISCARD

  OFI-TAG-26:
    text: A peek may copy the start of the message into a buffer.
    strength: may
    source: fi_tagged(3)
    heading: FLAGS, FI_PEEK
    before: "2.0"

  OFI-TAG-27:
    text: The data of a struct fi_msg_tagged is sent only with FI_REMOTE_CQ_DATA.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_REMOTE_CQ_DATA

  OFI-TAG-28:
    text: A list makes up one tagged message, whatever the lengths of its buffers, 0 among them.
    strength: must
    basis: inferred
    at-stake: data
    source: fi_tagged(3)
    heading: fi_tsendv
    note: The page has the list sent as one message, and sets no least length for a buffer.


  OFI-TAG-60:
    text: With FI_SOURCE, a peek that finds a message gives its sender.
    strength: must
    source: fi_tagged(3)
    heading: FLAGS, FI_PEEK
    when: [source-addresses]
