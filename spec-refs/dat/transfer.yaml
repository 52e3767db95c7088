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

  ROUTE-03:
    text: >-
      Connection events go to their EP's connect EVD, and requests to the EVD of their service
      point.
    strength: must
    source: dat_ep_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The latter is from dat_psp_create(3DAT), DESCRIPTION.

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
    strength: should
    basis: inferred
    source: dat.h
    heading: dat_dtos
    since: "2.0"
    claims: [completion-kind]
    note: >-
      The event has a field for the operation, and the header has names for its values, but no prose
      says when it is set.

  ROUTE-06:
    text: A plain RDMA operation uses no receive and raises no event at its target.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_lmr_sync_rdma_write(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [plain-rdma-silent]
    note: The page leaves it to the consumers to tell each other that a write has arrived.

  DTO-01:
    text: >-
      A send or an RDMA operation on an EP that is neither connected nor disconnected returns
      DAT_INVALID_STATE.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  DTO-02:
    text: A disconnected EP accepts a DTO, and flushes it at once.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: All four post pages say so.

  DTO-03:
    text: A receive can be posted in any state of its EP, and is used once that is connected.
    strength: must
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [early-receive-works]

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
    claims: [scatter-in-order, receive-tail-untouched]
    note: dat_ep_post_rdma_read(3DAT), DESCRIPTION, says the same.

  DTO-06:
    text: A message of no bytes can be sent and received with no segments and a null list.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: PARAMETERS
    prose: "1.2"
    claims: [empty-message]

  DTO-07:
    text: A segment of no bytes is legal, whatever its address and context.
    strength: must
    source: dat.h
    heading: comment above dat_lmr_triplet
    claims: [empty-segment-skipped]

  DTO-08:
    text: >-
      A message that is larger than its receive completes that receive with DAT_DTO_LENGTH_ERROR.
    strength: must
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [oversize-fails-receive, oversize-stays-inside]

  DTO-09:
    text: The length and the buffer's content after a completion that failed.
    strength: undefined
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DTO-10:
    text: A DTO with a segment outside its LMR fails, at the post or in its completion.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [local-bounds-refused]

  DTO-11:
    text: >-
      An RDMA Read or a receive into an LMR without the local write privilege fails, at the post or
      in its completion.
    strength: must
    source: dat_ep_post_rdma_read(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [local-write-right-refused, local-write-right-harmless]
    note: >-
      dat_ep_post_recv(3DAT) names the local read privilege, and dat_srq_post_recv(3DAT) the local
      write one.

  DTO-12:
    text: >-
      A send or an RDMA Write from an LMR without the local read privilege is refused with
      DAT_PRIVILEGES_VIOLATION.
    strength: may
    source: dat_ep_post_send(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [local-read-right-refused]
    disputed: Verbs devices cannot withhold local read access (ibv_reg_mr(3)).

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

  DTO-14:
    text: >-
      An RDMA Write or Read whose destination is smaller than its source returns DAT_LENGTH_ERROR.
    strength: must
    source: dat_ep_post_rdma_write(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    note: dat_ep_post_rdma_read(3DAT), RETURN VALUES, says the same.

  DTO-15:
    text: >-
      DAT_COMPLETION_SUPPRESS_FLAG hides the completion of that DTO alone, and only if it succeeds.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: PARAMETERS
    prose: "1.2"
    claims: [suppressed-silent, signalled-completes, suppressed-error-reported]

  DTO-16:
    text: A DTO with DAT_COMPLETION_UNSIGNALLED_FLAG still has a completion, which a dequeue finds.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: PARAMETERS
    prose: "1.2"

  DTO-17:
    text: >-
      DAT_COMPLETION_UNSIGNALLED_FLAG on an EP that was not set up for it returns
      DAT_INVALID_PARAMETER.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DTO-18:
    text: >-
      A send with DAT_COMPLETION_SOLICITED_WAIT_FLAG wakes the waiter for the receive that takes it.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: PARAMETERS
    prose: "1.2"

  DTO-19:
    text: >-
      A request with DAT_COMPLETION_BARRIER_FENCE_FLAG does not start until all earlier RDMA Reads
      have completed.
    strength: must
    source: dat.h
    heading: dat_completion_flags
    claims: [fence-waits-for-read]

  DTO-80:
    text: An RDMA Read can be posted with DAT_COMPLETION_BARRIER_FENCE_FLAG.
    strength: must
    source: dat_ep_post_rdma_read(3DAT)
    heading: PARAMETERS
    prose: "1.2"
    claims: [fenced-read-works]
    note: dat_ep_modify(3DAT), DESCRIPTION, says that requests always support the flag.

  DTO-20:
    text: >-
      The result of changing a buffer, or a list that the provider owns, before the DTO has
      completed.
    strength: undefined
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DTO-21:
    text: A post beyond the depth that was asked for can return DAT_INSUFFICIENT_RESOURCES.
    strength: may
    source: dat_ep_post_send(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  DTO-22:
    text: What happens to a message that finds no receive.
    strength: undefined
    source: dat_ep_set_watermark(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [data-waits-for-receive, message-waits-for-receive]
    note: RFC 5041 7.1 lets iWARP end the connection; other transports retry.

  DTO-23:
    text: >-
      The destination of an RDMA Read needs the remote write privilege if
      rdma_write_for_rdma_read_req says so.
    strength: may
    source: udat.h
    heading: dat_provider_attr
    since: "2.0"

  DTO-24:
    text: A send transfers all its data to the remote side, and completes.
    strength: must
    source: dat_ep_post_send(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [send-works, message-whole, source-reusable, source-untouched, backlog-loses-nothing]

  DTO-25:
    text: A receive takes the incoming message, and completes once it holds it.
    strength: must
    source: dat_ep_post_recv(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [receive-works, message-in-place, message-boundaries]

  DTO-26:
    text: An RDMA Write transfers all its data into the remote buffer, and completes.
    strength: must
    source: dat_ep_post_rdma_write(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [write-works, key-selects-region]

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
    basis: inferred
    at-stake: data
    source: dat.h
    heading: dat_dto_completion_event_data
    claims: [receive-length]
    note: >-
      That is what the field is named for; dat_srq_post_recv(3DAT) leaves it undefined only after a
      failure.

  DTO-29:
    text: >-
      With DAT_IOV_CONSUMER, the list of segments is the consumer's again as soon as the post
      returns.
    strength: must
    source: dat_ia_query(3DAT)
    heading: DAPL Provider Attributes
    prose: "1.2"
    when: [dat-consumer-iov]

  DTO-30:
    text: An RDMA operation with a context that no LMR or RMR has fails, and touches no memory.
    strength: must
    basis: inferred
    at-stake: memory
    source: dat_ep_post_rdma_write(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [wrong-key-refused, wrong-key-harmless]
    note: Such a context has no privileges. A lost connection counts as the refusal.

  DTO-31:
    text: An RDMA Write or Read of no bytes completes, and changes nothing.
    strength: should
    basis: inferred
    source: dat_ep_post_rdma_write(3DAT)
    heading: PARAMETERS
    prose: "1.2"
    claims: [empty-rdma]
    note: The pages provide for no bytes only in sends and receives. Hence only a should.

  DTO-32:
    text: >-
      The local read privilege is enough for a source, the local write one for a destination, and
      the matching remote one at the target.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_ep_post_rdma_write(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
    claims: [least-rights-suffice]
    note: The post pages name no other privilege as a cause of failure.

  ORD-01:
    text: On one connection, receives complete in the order of the matching sends.
    strength: must
    source: dat_srq_create(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [receives-match-in-order, arrival-order, sends-in-order]

  ORD-02:
    text: Requests on one EP complete in the order in which they were posted.
    strength: must
    source: RFC 5040
    heading: 5.5, rule 15
    when: [iwarp]
    claims: [completion-order]

  ORD-03:
    text: Once a send is delivered, the earlier RDMA Writes of its connection are in place.
    strength: must
    source: RFC 5040
    heading: 5.5, rule 10
    when: [iwarp]
    claims: [send-follows-write]

  ORD-04:
    text: An RDMA Read returns what an earlier RDMA Write of its connection put there.
    strength: must
    source: RFC 5040
    heading: 5.5, rule 12
    when: [iwarp]
    claims: [read-sees-write, delivered-in-place, fence-delivers-earlier]

  ORD-05:
    text: An RDMA Read can return the data of a later write that was not fenced.
    strength: may
    source: RFC 5040
    heading: 5.5, rule 12
    claims: [read-misses-later-write]

  ORD-06:
    text: >-
      Bytes can be placed in any order, so the last byte of a buffer says nothing about the others.
    strength: may
    source: RFC 5040
    heading: 5.5, rules 3 to 6
    claims: [writes-in-order]

  ORD-07:
    text: A send or an RDMA Write can complete before it has reached the peer.
    strength: may
    source: RFC 5040
    heading: 5.5, rule 9

  ORD-08:
    text: An RDMA Write of no bytes is not checked against its context or bounds.
    strength: may
    source: RFC 5041
    heading: "5.2"
    note: A must of the iWARP wire; but a provider may check at the post, and DAT says nothing.

  ORD-09:
    text: Requests on one EP complete in the order in which they were posted.
    strength: should
    basis: inferred
    source: RFC 5040
    heading: 5.5, rule 15
    when: [not iwarp]
    claims: [completion-order]
    note: The man pages do not say so, and the RFC binds iWARP alone. Hence only a should.

  ORD-10:
    text: Once a send is delivered, the earlier RDMA Writes of its connection are in place.
    strength: should
    basis: inferred
    source: dat_lmr_sync_rdma_write(3DAT)
    heading: USAGE
    prose: "1.2"
    when: [not iwarp]
    claims: [send-follows-write]
    note: The page relies on this without stating it. Hence only a should.

  ORD-11:
    text: An RDMA Read returns what an earlier RDMA Write of its connection put there.
    strength: should
    basis: inferred
    source: RFC 5040
    heading: 5.5, rule 12
    when: [not iwarp]
    claims: [read-sees-write, delivered-in-place, fence-delivers-earlier]
    note: The man pages do not say so, and the RFC binds iWARP alone. Hence only a should.
