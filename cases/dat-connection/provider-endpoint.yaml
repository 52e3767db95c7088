format: 1
title: A PSP that is to create endpoints brings one with each request, or is refused
needs: [dat]
parties:
  acceptor: {}
  connector: {}
steps:
  - acceptor:  {dat.psp_create: listener, flags: provider, status: DAT_MODEL_NOT_SUPPORTED,
                rule: CONN-28, if: not dat-provider-endpoints}
  - if: acceptor.dat-provider-endpoints
    steps:
      - acceptor:  {dat.psp_create: listener, flags: provider, status: success, rule: CONN-03}
      - connector: {connect: ep, to: acceptor}
      - acceptor:  {expect: event, is: request, facts: {local_ep: provider-ep}, rule: CONN-03}
      - acceptor:  {dat.query: provider-ep, rule: CONN-03,
                    facts: {ep_state: tentative-pending, pz_handle: none, recv_evd_handle: none}}
      - acceptor:  {dat.free: provider-ep, status: DAT_INVALID_STATE, rule: EP-06}
      - acceptor:  {dat.ep_modify: provider-ep, pz: zone, recv_evd: rx, request_evd: tx,
                    connect_evd: connect-evd, status: success, rule: EP-05}
      - acceptor:  {dat.cr_accept: request, ep: none, status: success, rule: CONN-03}
      - connector: {expect: event, is: established, by: acceptor, rule: CONN-03}
catches: [pending-endpoint-frees, modify-reports-failure]
