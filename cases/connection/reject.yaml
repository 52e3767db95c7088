format: 1
title: A reject is reported to the side that connected, as the peer's own decision
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {reject: request}
  - connector: {expect: event, is: rejected, endpoint: ep, by: either, rule: reject-reported,
                if: not dat}
  - if: dat
    steps:
      - connector: {expect: event, is: rejected, endpoint: ep, rule: CONN-10, by: either,
                    status: DAT_CONNECTION_EVENT_PEER_REJECTED, if: acceptor.dat}
      - connector: {expect: event, is: rejected, endpoint: ep, rule: CONN-10, if: not acceptor.dat}
      - connector: {dat.ep_get_status: ep, facts: {state: disconnected}, rule: CONN-10}
catches: [reject-looks-like-no-listener, state-misreported]
