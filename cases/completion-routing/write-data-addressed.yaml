format: 1
title: Of three endpoints that share a zone and a region, only the addressed one sees a write's data
needs: [zone-regions]
vary:
  via: [one, two, three]
  len: [8, 256KiB]
parties:
  target:
    endpoints: [one, two, three]
    regions: {dst: {size: $len, access: [remote-write]}, box: {size: 3}}
  initiator:
    endpoints: [one, two, three]
    regions: {src: {size: $len, fill: pattern}}
connect: [[initiator.one, target.one], [initiator.two, target.two], [initiator.three, target.three]]
steps:
  - if: target.data-consumes-receive
    steps:
      - target: {receive: slot-one, endpoint: one, to: box(0..1)}
      - target: {receive: slot-two, endpoint: two, to: box(1..2)}
      - target: {receive: slot-three, endpoint: three, to: box(2..3)}
  - initiator: {write: put, endpoint: $via, from: src, to: target.dst, data: 0x01010101,
                until: completed}
  - target:    {expect: completion, as: arrival, data: 0x01010101, rule: write-data-delivered}
  - target:    {expect: completion, of: arrival, queue: $via-rx, rule: write-data-queue}
  - initiator: {settle: $via}
  - target:    {expect: nothing, rule: write-data-queue}
catches: [write-data-to-first-endpoint, write-data-to-all-endpoints, write-data-to-transmit-queue,
          write-data-shows-stale-error]
