format: 1
title: One connectionless endpoint reaches each of two that share a region, by its address alone
needs: [connectionless, target.zone-regions]
vary:
  form: [default, message, inject]
parties:
  target:
    endpoints: [one, two]
    regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target.one], [initiator, target.two]]
steps:
  - target:    {receive: slot-one, endpoint: one, to: box(..4), if: data-consumes-receive}
  - target:    {receive: slot-two, endpoint: two, to: box(4..), if: data-consumes-receive}
  - initiator: {write: put-two, peer: target.two, from: src, to: target.dst, data: 2, form: $form}
  - target:    {expect: completion, as: at-two, data: 2, rule: write-data-delivered}
  - target:    {expect: completion, of: at-two, queue: two-rx, rule: write-data-queue}
  - initiator: {write: put-one, peer: target.one, from: src, to: target.dst, data: 1, form: $form}
  - target:    {expect: completion, as: at-one, data: 1, rule: write-data-delivered}
  - target:    {expect: completion, of: at-one, queue: one-rx, rule: write-data-queue}
  - initiator: {settle: ep}
  - target:    {expect: nothing, rule: write-data-queue}
catches: [destination-ignored, write-data-to-all-endpoints, write-data-shows-stale-error]
