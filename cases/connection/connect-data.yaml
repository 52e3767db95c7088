format: 1
title: All the private data of a connect reaches the listener, up to the declared size
vary:
  size: [1, 13, max_private_data-1, max_private_data]
parties:
  acceptor: {}
  connector: {}
steps:
  - connector: {connect: ep, to: acceptor, private-data: $size}
  - acceptor:  {expect: event, is: request, private-data: $size, by: either,
                rule: connect-data-delivered, convention: private-data-framing}
  - acceptor:  {accept: ep}
  - connector: {control: event, is: established, rule: connect-works}
catches: [long-connect-data-cut]
