format: 1
title: An endpoint can be created without any one of its EVDs, or without attributes
vary:
  without:
    recv-evd:    {recv: none, request: tx, connect: connect-evd, attributes: yes}
    request-evd: {recv: rx, request: none, connect: connect-evd, attributes: yes}
    connect-evd: {recv: rx, request: tx, connect: none, attributes: yes}
    attributes:  {recv: rx, request: tx, connect: connect-evd, attributes: no}
    everything:  {recv: none, request: none, connect: none, attributes: no}
parties:
  owner: {}
steps:
  - owner: {dat.ep_create: bare, pz: zone, recv_evd: $recv, request_evd: $request,
            connect_evd: $connect, attributes: $attributes, status: success, rule: EP-02,
            stop: yes}
  - owner: {dat.query: bare, rule: EP-01,
            facts: {recv_evd_handle: $recv, request_evd_handle: $request}}
  - owner: {dat.free: bare, status: success, rule: EP-06}
catches: [query-swaps-evds, later-ep-create-reports-failure, endpoint-free-reports-busy]
