format: 1
title: A request keeps its private data while a later one arrives
needs: [dat]
parties:
  acceptor: {}
  connector: {endpoints: [one, two]}
steps:
  - connector: {connect: one, to: acceptor, private-data: the first request}
  - acceptor:  {control: event, is: request, private-data: the first request, rule: CONN-15,
                convention: private-data-framing}
  - connector: {connect: two, to: acceptor, private-data: quite another question}
  - acceptor:  {control: event, is: request, rule: CONN-02}
  - acceptor:  {dat.cr_private_data: earlier-request, facts: {unchanged: yes}, rule: CONN-15}
  - acceptor:  {reject: request}
  - acceptor:  {reject: request}
catches: [requests-share-private-data]
