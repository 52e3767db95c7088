format: 1
title: A duplicate connect reaches the same listener, with its own private data
needs: [dat]
parties:
  connector: {endpoints: [model, copy]}
  acceptor: {endpoints: [first, second]}
connect: [[connector.model, acceptor.first]]
steps:
  - connector: {connect: copy, to: acceptor, dat.duplicate: model, private-data: me too,
                status: success, rule: CONN-26}
  - acceptor:  {expect: event, is: request, private-data: me too, by: connector, rule: CONN-26}
  - acceptor:  {accept: second}
  - connector: {expect: event, is: established, endpoint: copy, rule: CONN-26}
catches: [duplicate-drops-private-data, duplicate-reports-failure, later-established-event-lost]
