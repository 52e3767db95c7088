format: 1
title: All the private data of an accept reaches the side that connected, not its own data
vary:
  size: [1, 13, max_private_data-1, max_private_data]
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor, private-data: question}
  - acceptor:  {accept: ep, private-data: $size}
  - connector: {expect: event, is: established, private-data: $size, by: either,
                rule: accept-data-delivered, convention: private-data-framing}
catches: [accept-data-cut-to-words, accept-data-is-a-string]
