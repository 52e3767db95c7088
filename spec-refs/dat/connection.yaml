# Connecting and disconnecting.
format: 1
api: dat

rules:
  CONN-09:
    text: When the peer accepts, each side gets DAT_CONNECTION_EVENT_ESTABLISHED on its connect EVD.
    strength: must
    source: dat_ep_connect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [connect-works]

  DISC-02:
    text: A disconnect completes every outstanding DTO and bind.
    strength: must
    source: dat_ep_disconnect(3DAT)
    heading: DESCRIPTION
    prose: "1.2"
    claims: [receives-flushed]
