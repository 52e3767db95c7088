format: 1
title: An RSP holds its endpoint until its one request is answered
needs: [dat]
vary:
  answer: [accept, reject]
parties:
  acceptor: {}
  connector: {endpoints: [first, second]}
steps:
  - acceptor:  {dat.rsp_create: listener, ep: ep}
  - acceptor:  {dat.ep_get_status: ep, facts: {state: reserved}, rule: CONN-06}
  - acceptor:  {dat.query: listener, facts: {ep_handle: ep, same_conn_qual: yes}, rule: GEN-06}
  - acceptor:  {free: ep, status: DAT_INVALID_STATE, rule: EP-06}
  - acceptor:  {disconnect: ep, status: DAT_INVALID_STATE, rule: DISC-06}
  - connector: {connect: first, to: acceptor}
  - acceptor:  {expect: event, is: request, facts: {local_ep: ep}, rule: CONN-06}
  - acceptor:  {dat.ep_get_status: ep, facts: {state: passive-pending}, rule: CONN-06}
  - acceptor:  {free: ep, status: DAT_INVALID_STATE, rule: EP-06}
  - if: $answer = accept
    steps:
      - acceptor:  {accept: ep, dat.ep: none}
      - acceptor:  {expect: event, is: established, endpoint: ep, rule: CONN-06}
  - if: $answer = reject
    steps:
      - acceptor:  {reject: request}
      - acceptor:  {dat.ep_get_status: ep, facts: {state: unconnected}, rule: CONN-06}
      - connector: {control: event, is: rejected, rule: CONN-10}
  - connector: {connect: second, to: acceptor}
  - connector: {expect: event, is: rejected, endpoint: second, by: acceptor, rule: CONN-06}
catches: [pending-endpoint-frees, bad-state-to-connect-misnamed, bad-state-to-free-misnamed,
          service-point-query-forgets, state-misreported, request-names-no-endpoint]
