format: 1
title: Once a PSP is freed, a request that it delivered can be accepted, and a new one finds nobody
needs: [dat]
parties:
  connector:
    endpoints: [early, late]
    regions: {box: {size: 8}}
  acceptor: {}
steps:
  - acceptor:  {dat.psp_create: listener}
  - connector: {connect: early, to: acceptor}
  - acceptor:  {control: event, is: request, rule: CONN-02}
  - acceptor:  {dat.free: listener, status: success, rule: CONN-05}
  - acceptor:  {accept: ep, status: success, rule: CONN-05}
  - connector: {expect: event, is: established, endpoint: early, by: acceptor, rule: CONN-05}
  - connector: {connect: late, to: acceptor}
  - connector: {expect: event, is: rejected, endpoint: late, by: either, rule: CONN-11,
                status: DAT_CONNECTION_EVENT_NON_PEER_REJECTED}
  - connector: {dat.ep_get_status: late, facts: {state: disconnected}, rule: CONN-11}
catches: [no-listener-looks-like-reject, state-misreported, psp-free-reports-failure,
          established-lost-among-several, accept-fails-off-the-plain-path]
