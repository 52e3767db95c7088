format: 1
title: >-
  A disconnect during set-up ends it and flushes the receives, on the side that then accepts too
about: >-
  The late accept may fail, or succeed and then lose its connection. Either way the receives come
  back.
needs: [dat]
vary:
  graceful: [no, yes]
parties:
  connector: {regions: {box: {size: 8}}}
  acceptor: {regions: {box: {size: 8}}}
steps:
  - connector: {receive: eager, to: box}
  - acceptor:  {receive: hopeful, to: box}
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {control: event, is: request, rule: CONN-02}
  - connector: {disconnect: ep, graceful: $graceful, status: success, rule: DISC-08}
  - connector: {expect: completion, of: eager, status: flushed, rule: DISC-08}
  - connector: {dat.ep_get_status: ep, facts: {state: [disconnected, disconnect-pending]},
                rule: DISC-08}
  - acceptor:  {accept: ep, status: success, rule: CONN-21}
  - acceptor:  {expect: completion, of: hopeful, status: flushed, rule: CONN-21}
catches: [flush-reported-as-success, state-misreported, disconnect-reports-failure]
