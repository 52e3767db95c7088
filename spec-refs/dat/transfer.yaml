# Data transfer, the routing of completions, and order.
format: 1
api: dat

rules:
  ROUTE-01:
    text: A receive completes on the recv EVD of its EP.
    strength: must
    source: dat_ep_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [receive-queue]

  ROUTE-02:
    text: Sends, RDMA Reads, RDMA Writes and binds complete on the request EVD of their EP.
    strength: must
    source: dat_ep_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [outbound-queue, error-queue]

  ROUTE-04:
    text: A completion returns its DTO's cookie untouched, and names its EP.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [context-returned, endpoint-named]
    note: The EP is the ep_handle of DAT_DTO_COMPLETION_EVENT_DATA, in dat.h.

  ROUTE-05:
    text: A successful completion says which operation it stands for.
    strength: must
    source: dat.h
    heading: dat_dtos
    since: "2.0"
    claims: [completion-kind]
    note: Inferred from the event's operation field, which has no prose.

  ROUTE-06:
    text: A plain RDMA operation uses no receive and raises no event at its target.
    strength: must
    source: dat_lmr_sync_rdma_write(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [plain-rdma-silent]
    note: Inferred; the page leaves it to the consumers to tell each other that a write has arrived.

  DTO-04:
    text: The segments of a send or an RDMA Write are gathered in list order.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [gather-in-order]

  DTO-05:
    text: >-
      The segments of a receive or an RDMA Read are filled in list order; at most one is partly
      filled, and those after it are untouched.
    strength: must
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [scatter-in-order]

  DTO-08:
    text: >-
      A message that is larger than its receive completes that receive with DAT_DTO_LENGTH_ERROR.
    strength: must
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [oversize-fails-receive]

  DTO-10:
    text: A DTO with a segment outside its LMR fails, at the post or in its completion.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [local-bounds-refused]

  DTO-13:
    text: >-
      An RDMA operation that does not stay inside the remote region fails, and touches nothing
      outside it.
    strength: must
    source: dat_ep_post_rdma_write(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [out-of-bounds-refused, out-of-bounds-harmless]
    note: >-
      The page lists codes that a post cannot know yet, so an error in the completion counts too,
      and so does a lost connection. RFC 5040 8.1.1 demands the check on iWARP.

  DTO-15:
    text: >-
      DAT_COMPLETION_SUPPRESS_FLAG hides the completion of that DTO alone, and only if it succeeds.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: PARAMETERS
    prose: "1.2"
    claims: [suppressed-silent, signalled-completes, suppressed-error-reported]

  DTO-22:
    text: What happens to a message that finds no receive.
    strength: undefined
    source: dat_ep_set_watermark(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [data-waits-for-receive]
    note: RFC 5041 7.1 lets iWARP end the connection; other transports retry.

  DTO-24:
    text: A send transfers all its data to the remote side, and completes.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [send-works]

  DTO-25:
    text: A receive takes the incoming message, and completes once it holds it.
    strength: must
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [receive-works, message-in-place]

  DTO-26:
    text: An RDMA Write transfers all its data into the remote buffer, and completes.
    strength: must
    source: dat_ep_post_rdma_write(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [write-works]

  DTO-27:
    text: An RDMA Read transfers all of the remote buffer into its segments, and completes.
    strength: must
    source: dat_ep_post_rdma_read(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [read-works]

  DTO-28:
    text: A successful receive reports the message's length in transfered_length.
    strength: must
    source: dat.h
    heading: dat_dto_completion_event_data
    claims: [receive-length]
    note: Inferred from the field; dat_srq_post_recv(3DAT) leaves it undefined only after a failure.

  ORD-01:
    text: On one connection, receives complete in the order of the matching sends.
    strength: must
    source: dat_srq_create(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [receives-match-in-order, arrival-order]

  ORD-02:
    text: Requests on one EP complete in the order in which they were posted.
    strength: must
    source: RFC 5040
    heading: 5.5, rule 15
    when: [iwarp]
    claims: [completion-order]

  ORD-09:
    text: Requests on one EP complete in the order in which they were posted.
    strength: should
    source: RFC 5040
    heading: 5.5, rule 15
    when: [not iwarp]
    claims: [completion-order]
    note: The man pages do not say so, and the RFC binds iWARP alone. Hence only a should.
