format: 1
title: Immediate data reaches an endpoint that draws its receives from a pool
needs: [target.zone-regions]
parties:
  target:
    pools: [shared]
    endpoints: {one: {pool: shared}, two: {pool: shared}}
    regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}
  initiator:
    endpoints: [one, two]
    regions: {src: {size: 8, fill: pattern}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - target:    {receive: slot, pool: shared, to: box, if: data-consumes-receive}
  - initiator: {write: put, endpoint: two, from: src, to: target.dst, data: 0x01010101,
                until: completed}
  - target:    {expect: completion, as: arrival, data: 0x01010101, rule: write-data-delivered}
  - target:    {expect: completion, of: arrival, queue: two-rx, rule: write-data-queue}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-data-in-place}
catches: [pool-loses-data, write-data-to-first-endpoint, write-skips-last-byte]
