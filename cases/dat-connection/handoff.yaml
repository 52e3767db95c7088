format: 1
title: A request that is handed off arrives at the other service point, and can be accepted there
needs: [dat]
parties:
  acceptor: {}
  connector: {}
steps:
  - acceptor:  {dat.evd_create: arrivals, streams: cr}
  - acceptor:  {dat.psp_create: second, evd: arrivals}
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {control: event, is: request, rule: CONN-02}
  - acceptor:  {dat.cr_handoff: request, service_point: second, status: success, rule: CONN-27,
                stop: yes}
  - acceptor:  {dat.evd_wait: arrivals, facts: {service_point: second}, rule: CONN-27}
  - acceptor:  {dat.cr_accept: request, ep: ep, status: success, rule: CONN-27}
  - connector: {expect: event, is: established, by: acceptor, rule: CONN-27}
catches: [handoff-does-nothing, handoff-reports-failure, accept-fails-off-the-plain-path]
