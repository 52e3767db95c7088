format: 1
title: Two endpoints can share a queue for what they post, and each operation completes there once
needs: [zone-regions]
parties:
  initiator:
    queues: [shared]
    endpoints: {one: {transmit: shared}, two: {transmit: shared}}
    regions: {dst: {size: 2*page}}
  target:
    endpoints: [one, two]
    regions: {src: {size: 2*page, fill: pattern, access: [remote-read]}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - initiator: {read: high, endpoint: two, from: target.src(page..), to: dst(page..)}
  - initiator: {read: low, endpoint: one, from: target.src(..page), to: dst(..page)}
  - initiator: {expect: completion, of: low, queue: shared, rule: outbound-queue}
  - initiator: {expect: completion, of: high, queue: shared, rule: outbound-queue}
  - initiator: {expect: completion, of: low, endpoint: one, rule: endpoint-named, if: not ofi}
  - initiator: {expect: completion, of: high, endpoint: two, rule: endpoint-named, if: not ofi}
  - initiator: {expect: memory, at: dst, equals: target.src, rule: read-works}
  - initiator: {expect: nothing, rule: outbound-queue}
catches: [read-to-receive-queue, completion-names-first-endpoint, completion-names-no-endpoint,
          read-spoils-segment-ends, read-completes-twice]
