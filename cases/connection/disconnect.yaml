format: 1
title: Whichever side disconnects, both learn that the connection has ended
about: libfabric raises no event on the side that calls, so there only the other side is judged.
needs: [connected]
vary:
  graceful: [no, yes]
  caller:
    connector: {first: caller, second: other}
    acceptor:  {first: other, second: caller}
parties:
  caller: {}
  other: {}
connect: [[$first, $second]]
steps:
  - caller: {disconnect: ep, graceful: $graceful}
  - other:  {expect: event, is: ended, endpoint: ep, by: either, rule: peer-disconnect-reported}
  - other:  {disconnect: ep, may-fail: yes, if: verbs}
  - caller: {expect: event, is: ended, endpoint: ep, rule: disconnect-reported, if: verbs}
  - if: dat
    steps:
      - caller: {expect: event, is: ended, endpoint: ep, rule: DISC-01,
                 status: DAT_CONNECTION_EVENT_DISCONNECTED}
      - caller: {dat.ep_get_status: ep, facts: {state: disconnected}, rule: DISC-01}
catches: [graceful-disconnect-looks-broken, state-misreported, disconnected-event-lost]
