# Shared receive queues.
format: 1
api: dat

rules:
  SRQ-01:
    text: An SRQ holds at least as many receives, of as many segments, as were asked for.
    strength: must
    source: dat_srq_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [pool-holds-depth]

  SRQ-02:
    text: An SRQ that an EP uses is not freed; the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_srq_free(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"
    claims: [busy-pool-refused]
    note: >-
      The page names DAT_SRQ_IN_USE, which dat_error.h has only as a subtype of DAT_INVALID_STATE.

  SRQ-03:
    text: An EP on an SRQ cannot be created with null attributes.
    strength: must
    source: dat_ep_create_with_srq(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: No code is named, so any error is accepted.

  SRQ-04:
    text: An EP on an SRQ takes no receives of its own.
    strength: must
    source: dat_ep_create_with_srq(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: No code is named, so any error is accepted.

  SRQ-05:
    text: An EP keeps its SRQ through a reset.
    strength: must
    source: dat_ep_create_with_srq(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  SRQ-06:
    text: A buffer from an SRQ completes as if it had been posted to the EP that took it.
    strength: must
    source: dat_srq_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [pool-completion-queue, pool-receive-works]

  SRQ-07:
    text: >-
      Which buffer is used next, even with one EP, and the order of completions across connections.
    strength: undefined
    source: dat_srq_create(3DAT)
    heading: USAGE
    prose: "1.2"

  SRQ-08:
    text: An SRQ reaches only memory of its own PZ.
    strength: must
    source: dat_srq_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [foreign-pool-buffer-refused]
    note: >-
      dat_srq_post_recv(3DAT) names DAT_PROTECTION_VIOLATION. An error in the completion counts too.

  SRQ-09:
    text: >-
      An EP whose PZ is not its SRQ's can be refused, unless srq_ep_pz_difference_supported is true.
    strength: may
    source: dat_ep_create_with_srq(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  SRQ-10:
    text: >-
      When an EP is disconnected, the buffers that it has taken and not filled are flushed to its
      recv EVD.
    strength: must
    source: dat_srq_post_recv(3DAT)
    heading: USAGE
    prose: "1.2"
    untestable: >-
      A consumer cannot stop a message halfway, so it cannot make an EP hold a buffer at the moment
      of a disconnect.

  SRQ-11:
    text: >-
      The available count drops when a message arrives, and the outstanding count when its
      completion is dequeued. Either can be DAT_VALUE_UNKNOWN.
    strength: must
    source: dat_srq_query(3DAT)
    heading: USAGE
    prose: "1.2"

  SRQ-12:
    text: >-
      A resize loses no buffer. Below the outstanding count or the low watermark it returns
      DAT_INVALID_STATE, or succeeds without shrinking that far.
    strength: must
    source: dat_srq_resize(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"

  SRQ-13:
    text: >-
      When an SRQ first holds fewer buffers than its low watermark, it raises one async event, and
      no more until it is set again.
    strength: must
    source: dat_srq_set_lw(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    when: [dat-low-watermark]
    note: >-
      USAGE has the comparison the other way round for the call itself, so that moment is not
      judged.

  SRQ-14:
    text: >-
      A low watermark above the depth returns DAT_INVALID_PARAMETER; without support for watermarks,
      the call returns DAT_MODEL_NOT_SUPPORTED.
    strength: must
    source: dat_srq_set_lw(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  SRQ-15:
    text: >-
      An EP that holds more buffers than its soft watermark raises one async event; more than its
      hard one, and its connection breaks.
    strength: must
    source: dat_ep_set_watermark(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    when: [dat-high-watermarks]

  SRQ-16:
    text: >-
      An EP reports how many buffers it holds, and a span that is never smaller. Either can be
      DAT_VALUE_UNKNOWN.
    strength: must
    source: dat_ep_recv_query(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"
    when: [dat-receive-counts]

  SRQ-17:
    text: >-
      A buffer stays on its SRQ, for any connected EP of that SRQ, until one takes it for a message.
    strength: must
    source: dat_srq_post_recv(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"
    claims: [pool-serves-all, pool-outlives-connection]
