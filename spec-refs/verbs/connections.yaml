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
