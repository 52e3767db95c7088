# Connecting and disconnecting.
format: 1
api: dat

rules:
  CONN-01:
    text: A service point for a qualifier that is in use is refused with DAT_CONN_QUAL_IN_USE.
    strength: must
    source: dat_psp_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  CONN-02:
    text: A PSP raises one event for each request, and goes on listening.
    strength: must
    source: dat_psp_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [listener-persists]

  CONN-03:
    text: >-
      A provider that can create EPs for a PSP brings one with each request, which has no PZ and no
      EVDs.
    strength: must
    source: dat_psp_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-04:
    text: dat_psp_create_any listens on a qualifier that was not in use, and returns it.
    strength: must
    source: dat_psp_create_any(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-05:
    text: >-
      After a PSP is freed, requests fare as if nobody listened. Those that it had delivered stay
      valid.
    strength: must
    source: dat_psp_free(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-06:
    text: >-
      An RSP raises at most one request. Its EP is reserved, then passive pending, then connected by
      an accept or unconnected by a reject.
    strength: must
    source: dat_rsp_create(3DAT)
    heading: DESCRIPTION, USAGE
    prose: "1.2"

  CONN-07:
    text: A connect on an EP that is not unconnected returns DAT_INVALID_STATE.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  CONN-08:
    text: From a connect until the peer answers, the EP is in the active pending state.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-09:
    text: When the peer accepts, each side gets DAT_CONNECTION_EVENT_ESTABLISHED on its connect EVD.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [connect-works]

  CONN-10:
    text: >-
      If the remote consumer rejects, the event is DAT_CONNECTION_EVENT_PEER_REJECTED and the EP is
      disconnected.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [reject-reported]

  CONN-11:
    text: >-
      If nobody listens, the event is DAT_CONNECTION_EVENT_NON_PEER_REJECTED and the EP is
      disconnected.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-12:
    text: >-
      If no answer comes within the timeout, the event is DAT_CONNECTION_EVENT_TIMED_OUT or
      DAT_CONNECTION_EVENT_UNREACHABLE, and the EP is disconnected.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The page names each of the two for a silent peer.

  CONN-13:
    text: >-
      An address that is known locally to be bad can be refused at once, with DAT_INVALID_ADDRESS.
    strength: may
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-14:
    text: A connect with a QoS that the provider lacks returns DAT_MODEL_NOT_SUPPORTED.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-15:
    text: >-
      All the private data of a connect reaches the request, and all that of an accept the active
      side's ESTABLISHED event.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [connect-data-delivered, accept-data-delivered]
    note: The page does not promise an exact size, and InfiniBand pads, so more bytes may follow.

  CONN-16:
    text: The passive side's ESTABLISHED event has a private_data_size of 0.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-17:
    text: >-
      A connect or an accept with more private data than the maximum, or a negative size, returns
      DAT_INVALID_PARAMETER.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: The negative size is from dat_cr_accept(3DAT), RETURN VALUES.

  CONN-18:
    text: >-
      The private data of the active side's ESTABLISHED event stays valid until the EP is freed or
      reset.
    strength: must
    source: dat_evd_wait(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-19:
    text: Use of a request, or of its private data, after it was accepted, rejected or handed off.
    strength: undefined
    source: dat_cr_reject(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-20:
    text: An accept with an EP that does not suit fails, and has no effect on the EP or the request.
    strength: must
    source: dat_cr_accept(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: No code is named for an EP in the wrong state, so any error is accepted.

  CONN-21:
    text: >-
      If an accepted connection cannot be completed, the EP is told, becomes disconnected, and has
      its receives flushed.
    strength: must
    source: dat_cr_accept(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-22:
    text: Whether the private data of a reject reaches the active side.
    strength: undefined
    source: dat.h
    heading: dat_cr_reject
    since: "2.0"
    claims: [reject-data-delivered]

  CONN-23:
    text: >-
      If the two sides' RDMA Read depths do not match, the connection can fail, at once or later.
    strength: may
    source: dat_ep_connect(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [read-depth-mismatch]

  CONN-24:
    text: >-
      Two EPs connect and serve RDMA Reads if neither's outgoing depth exceeds the other's incoming
      one. A depth that is not needed can be 0.
    strength: must
    basis: inferred
    at-stake: data
    source: dat_cr_accept(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [read-depth-served]
    note: The page names only the opposite as a cause of failure.

  CONN-25:
    text: RDMA Reads beyond an EP's outgoing depth wait for their turn, or are refused at the post.
    strength: should
    basis: inferred
    source: dat_ep_post_rdma_read(3DAT)
    heading: USAGE
    prose: "1.2"
    claims: [reads-wait-their-turn]
    note: The page has a connection break only if the depths do not match. Hence only a should.

  CONN-26:
    text: >-
      dat_ep_dup_connect asks for a connection to the IA and qualifier to which another EP
      connected.
    strength: must
    source: dat_ep_dup_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-27:
    text: A request that is handed off arrives at the service point of the other qualifier.
    strength: must
    source: dat_cr_handoff(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  CONN-28:
    text: >-
      A provider that reports DAT_PSP_CREATES_EP_NEVER refuses a PSP that is to create EPs, with
      DAT_MODEL_NOT_SUPPORTED.
    strength: should
    basis: inferred
    source: dat_psp_create(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: >-
      The page demands that only of a provider that cannot do it, whatever it reports. Hence only a
      should.

  CONN-29:
    text: A PSP with an unknown flag is refused with DAT_INVALID_PARAMETER.
    strength: must
    source: dat_psp_create(3DAT)
    heading: RETURN VALUES
    prose: "1.2"

  DISC-01:
    text: >-
      A finished disconnect raises DAT_CONNECTION_EVENT_DISCONNECTED, and the EP is then
      disconnected.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [disconnect-reported]

  DISC-02:
    text: A disconnect completes every outstanding DTO and bind.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [receives-flushed]

  DISC-03:
    text: >-
      In an abrupt disconnect, outstanding DTOs fail and those in progress can go either way; after
      one has failed, none in that direction succeeds.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DISC-04:
    text: >-
      A graceful disconnect lets outstanding requests complete first, and no new one is carried out
      meanwhile.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DISC-05:
    text: >-
      While a disconnect is pending, a graceful call has no effect and an abrupt one ends the
      connection.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    note: No code is named for the graceful call.

  DISC-06:
    text: >-
      Disconnecting a disconnected EP does nothing. On one that is unconnected, reserved or passive
      pending the call returns DAT_INVALID_STATE.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION, RETURN VALUES
    prose: "1.2"

  DISC-07:
    text: >-
      On an EVD that both share, an EP's successful completions come before its disconnect event.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DISC-08:
    text: >-
      A disconnect during set-up abandons it, leaves the EP disconnected, and flushes its receives.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DISC-09:
    text: >-
      Whether the other side sees DAT_CONNECTION_EVENT_DISCONNECTED or DAT_CONNECTION_EVENT_BROKEN.
    strength: undefined
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"

  DISC-10:
    text: >-
      A side whose connection ends without its own call learns of that by one of those events, and
      its receives are flushed.
    strength: should
    basis: inferred
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [peer-disconnect-reported]
    note: The page speaks only of the side that calls. Hence only a should.

  DISC-11:
    text: A disconnect with an unknown flag returns DAT_INVALID_PARAMETER.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: RETURN VALUES
    prose: "1.2"
