format: 1
title: >-
  An endpoint is pending until its peer accepts, then connected, and cannot connect a second time
needs: [dat]
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor, private-data: question}
  - acceptor:  {expect: event, is: request, rule: ROUTE-03,
                facts: {evd: cr-evd, evd_handle: cr-evd, service_point: listener,
                        same_conn_qual: yes}}
  - acceptor:  {dat.get_handle_type: request, facts: {type: cr}, rule: GEN-09}
  - acceptor:  {dat.query: request, mask: each, facts: {unfilled: none}, rule: GEN-06}
  - connector: {dat.ep_get_status: ep, facts: {state: active-pending}, rule: CONN-08}
  - connector: {connect: ep, to: acceptor, status: DAT_INVALID_STATE, rule: CONN-07}
  - acceptor:  {accept: ep, private-data: answer}
  - connector: {expect: event, is: established, facts: {evd: connect-evd, ep: ep}, rule: ROUTE-03}
  - acceptor:  {expect: event, is: established, facts: {private_data_size: 0}, rule: CONN-16}
  - connector: {dat.ep_get_status: ep, facts: {state: connected}, rule: CONN-09}
  - acceptor:  {dat.ep_get_status: ep, facts: {state: connected}, rule: CONN-09}
  - connector: {connect: ep, to: acceptor, status: DAT_INVALID_STATE, rule: CONN-07}
catches: [passive-side-gets-private-data, pending-looks-connected, handle-types-off-by-one,
          state-misreported, request-names-no-service-point, bad-state-to-connect-misnamed]
