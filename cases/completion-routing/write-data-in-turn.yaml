format: 1
title: Two peers that write to one region in turn are each seen on their own endpoint
about: An implementation that remembers the region's first or last user gets this wrong.
needs: [target.zone-regions]
parties:
  target:
    endpoints: [one, two]
    regions: {dst: {size: 16, access: [remote-write]}, box: {size: 8}}
  left:  {regions: {src: {size: 8, fill: pattern}}}
  right: {regions: {src: {size: 8, fill: pattern}}}
connect: [[left, target.one], [right, target.two]]
steps:
  - repeat: 3
    steps:
      - target: {receive: slot-one, endpoint: one, to: box(..4), if: data-consumes-receive}
      - target: {receive: slot-two, endpoint: two, to: box(4..), if: data-consumes-receive}
      - right:  {write: put-two, from: src, to: target.dst(8..), data: 0x02020202, until: completed}
      - target: {expect: completion, as: from-right, data: 0x02020202, rule: write-data-delivered}
      - target: {expect: completion, of: from-right, queue: two-rx, rule: write-data-queue}
      - left:   {write: put-one, from: src, to: target.dst(..8), data: 0x01010101, until: completed}
      - target: {expect: completion, as: from-left, data: 0x01010101, rule: write-data-delivered}
      - target: {expect: completion, of: from-left, queue: one-rx, rule: write-data-queue}
  - target: {expect: memory, at: dst, equals: [left.src, right.src], rule: write-data-in-place}
  - target: {expect: nothing, rule: write-data-queue}
catches: [write-data-to-first-endpoint, write-skips-last-byte, write-data-completes-twice]
