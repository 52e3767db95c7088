# Connections through librdmacm.
format: 1
api: verbs

rules:
  VERBS-CM-01:
    text: A request that the listener accepts ends in RDMA_CM_EVENT_ESTABLISHED.
    strength: must
    source: rdma_get_cm_event(3)
    heading: EVENT TYPES
    claims: [connect-works]

  VERBS-CM-02:
    text: >-
      The private data of a connect or an accept reaches the peer's event; the transport may pad it
      with zeros.
    strength: must
    source: rdma_get_cm_event(3)
    heading: CONN EVENT DATA
    claims: [connect-data-delivered, accept-data-delivered]

  VERBS-CM-03:
    text: A disconnect puts the queue pair in the error state, which flushes its posted requests.
    strength: must
    source: rdma_disconnect(3)
    heading: DESCRIPTION
    claims: [receives-flushed]

  VERBS-CM-04:
    text: An event's responder_resources is the peer's initiator_depth, and the other way round.
    strength: must
    source: rdma_get_cm_event(3)
    heading: CONN EVENT DATA

  VERBS-CM-10:
    text: >-
      Each connection request raises RDMA_CM_EVENT_CONNECT_REQUEST, and a reject
      RDMA_CM_EVENT_REJECTED at the side that connected.
    strength: must
    source: rdma_get_cm_event(3)
    heading: EVENT TYPES
    claims: [listener-persists, reject-reported]

  VERBS-CM-11:
    text: The private data of a reject reaches the peer, if the transport supports that.
    strength: may
    source: rdma_reject(3)
    heading: NOTES
    claims: [reject-data-delivered]

  VERBS-CM-12:
    text: After a disconnect, both sides get RDMA_CM_EVENT_DISCONNECTED.
    strength: must
    source: rdma_disconnect(3)
    heading: DESCRIPTION
    claims: [disconnect-reported, peer-disconnect-reported]

  VERBS-CM-13:
    text: >-
      A side accepts as many outstanding reads as its responder_resources, and issues as many as its
      initiator_depth.
    strength: must
    source: rdma_connect(3)
    heading: CONNECTION PROPERTIES
    claims: [read-depth-served]

  VERBS-CM-14:
    text: A queue pair takes receives as soon as rdma_create_qp() has made it.
    strength: must
    source: rdma_create_qp(3)
    heading: NOTES
    claims: [early-receive-works]

  VERBS-CM-05:
    text: When ibv_create_qp() refuses the attributes, rdma_create_qp() fails with the same errno.
    strength: should
    basis: inferred
    source: rdma_create_qp(3)
    heading: RETURN VALUE
    note: The page has errno tell the reason, and the refusal is that reason.
