format: 1
title: >-
  An accept with an endpoint that is already connected fails, and harms neither it nor the request
needs: [dat]
parties:
  acceptor: {endpoints: [taken, spare]}
  connector: {endpoints: [first, second]}
connect: [[connector.first, acceptor.taken]]
steps:
  - connector: {connect: second, to: acceptor}
  - acceptor:  {control: event, is: request, rule: CONN-02}
  - acceptor:  {dat.cr_accept: request, ep: taken, status: error, rule: CONN-20}
  - acceptor:  {accept: spare, status: success, rule: CONN-20}
  - connector: {expect: event, is: established, endpoint: second, by: acceptor, rule: CONN-20}
  - acceptor:  {expect: connection, endpoint: taken, is: alive, rule: CONN-20}
catches: [failed-accept-reports-success, later-accept-reports-failure, later-established-event-lost]
