format: 1
title: Requests and connection events go to the EVDs of their own service point and endpoint
needs: [dat]
parties:
  acceptor: {}
  connector: {}
steps:
  - acceptor:  {dat.evd_create: arrivals, streams: cr}
  - acceptor:  {dat.evd_create: own, streams: connection}
  - acceptor:  {dat.psp_create: decoy}
  - acceptor:  {dat.psp_create: listener, evd: arrivals}
  - acceptor:  {dat.query: listener, rule: GEN-06,
                facts: {evd_handle: arrivals, psp_flags: consumer, same_conn_qual: yes}}
  - acceptor:  {dat.ep_create: server, pz: zone, recv_evd: rx, request_evd: tx, connect_evd: own}
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {dat.evd_wait: arrivals, rule: ROUTE-03,
                facts: {event: DAT_CONNECTION_REQUEST_EVENT, service_point: listener}}
  - acceptor:  {dat.cr_accept: request, ep: server}
  - acceptor:  {dat.evd_wait: own, rule: ROUTE-03,
                facts: {event: DAT_CONNECTION_EVENT_ESTABLISHED, ep: server, evd_handle: own}}
  - connector: {control: event, is: established, rule: CONN-09}
  - acceptor:  {dat.free: server}
catches: [request-names-first-service-point, service-point-query-forgets]
