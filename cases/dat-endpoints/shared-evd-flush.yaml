format: 1
title: On an EVD that three endpoints share, each flushed receive names its own endpoint
needs: [dat]
parties:
  owner:
    queues: [shared]
    endpoints: {one: {receive: shared}, two: {receive: shared}, three: {receive: shared}}
    regions: {box: {size: 24}}
  other: {endpoints: [one, two, three]}
connect: [[owner.one, other.one], [owner.two, other.two], [owner.three, other.three]]
steps:
  - owner: {receive: a, endpoint: one, to: box(..8)}
  - owner: {receive: b, endpoint: two, to: box(8..16)}
  - owner: {receive: c, endpoint: three, to: box(16..)}
  - owner: {disconnect: two}
  - owner: {expect: completion, of: b, status: error, endpoint: two, rule: ROUTE-04}
  - owner: {disconnect: one}
  - owner: {expect: completion, of: a, status: error, endpoint: one, rule: ROUTE-04}
  - owner: {disconnect: three}
  - owner: {expect: completion, of: c, status: error, endpoint: three, rule: ROUTE-04}
catches: [completion-names-first-endpoint, completion-names-no-endpoint]
