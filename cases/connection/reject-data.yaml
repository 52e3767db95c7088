format: 1
title: The private data of a reject reaches the side that connected, where the API says so
parties:
  connector: {}
  acceptor: {}
steps:
  - connector: {connect: ep, to: acceptor, private-data: question}
  - acceptor:  {reject: request, private-data: not today}
  - connector: {expect: event, is: rejected, private-data: not today, by: either,
                rule: reject-data-delivered, convention: private-data-framing}
catches: [reject-data-dropped]
