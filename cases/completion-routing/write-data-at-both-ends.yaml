format: 1
title: A write with immediate data completes on its transmit queue, and names both endpoints
needs: [zone-regions]
parties:
  initiator:
    endpoints: [one, two]
    regions: {src: {size: 8, fill: pattern}}
  target:
    endpoints: [one, two]
    regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - target:    {receive: slot, endpoint: two, to: box, if: data-consumes-receive}
  - initiator: {write: put, endpoint: two, from: src, to: target.dst, data: 0x01010101}
  - initiator: {expect: completion, of: put, queue: two-tx, rule: outbound-queue}
  - target:    {control: completion, as: arrival, data: 0x01010101, rule: write-data-delivered}
  - initiator: {expect: completion, of: put, endpoint: two, rule: endpoint-named, if: not ofi}
  - target:    {expect: completion, of: arrival, endpoint: two, rule: endpoint-named, if: not ofi}
catches: [write-with-data-to-receive-queue, completion-names-no-endpoint]
