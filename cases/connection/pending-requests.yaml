format: 1
title: Two requests that wait at once keep their own private data, and reach their own endpoints
needs: [zone-regions]
parties:
  acceptor:
    endpoints: [one, two]
    regions: {box: {size: 16}}
  connector:
    endpoints: [one, two]
    regions: {src: {size: 16, fill: pattern}}
steps:
  - connector: {connect: one, to: acceptor, private-data: the first request}
  - acceptor:  {control: event, is: request, rule: connect-works}
  - connector: {connect: two, to: acceptor, private-data: second}
  - acceptor:  {expect: event, is: request, private-data: second, by: either,
                rule: connect-data-delivered, convention: private-data-framing}
  - acceptor:  {accept: one}
  - connector: {expect: event, is: established, endpoint: one, by: either, rule: connect-works}
  - acceptor:  {expect: event, is: established, endpoint: one, rule: connect-works}
  - acceptor:  {accept: two}
  - connector: {expect: event, is: established, endpoint: two, by: either, rule: connect-works}
  - acceptor:  {expect: event, is: established, endpoint: two, rule: connect-works}
  - acceptor:  {receive: first, endpoint: one, to: box(..8)}
  - acceptor:  {receive: second, endpoint: two, to: box(8..)}
  - connector: {send: tail, endpoint: two, from: src(8..), until: completed}
  - connector: {send: head, endpoint: one, from: src(..8), until: completed}
  - acceptor:  {await: first}
  - acceptor:  {await: second}
  - acceptor:  {expect: memory, at: box, equals: connector.src, rule: listener-persists}
catches: [request-data-stale, receive-spoils-segment-ends, later-established-event-lost,
          established-lost-among-several]
