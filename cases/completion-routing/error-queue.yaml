format: 1
title: A refused read fails on its own endpoint's transmit queue, and on no other
needs: [zone-regions]
vary:
  endpoint:
    first:  {via: one, other: two}
    second: {via: two, other: one}
parties:
  initiator:
    endpoints: [one, two]
    regions: {dst: {size: page}}
  target:
    endpoints: [one, two]
    regions: {src: {size: page, fill: pattern, access: [remote-read]}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - initiator: {read: good, endpoint: $other, from: target.src, to: dst, until: completed}
  - initiator: {control: memory, at: dst, equals: target.src, rule: read-works}
  - target:    {free: src}
  - initiator: {read: bad, endpoint: $via, from: target.src, to: dst, until: completed}
  - initiator: {control: refusal, of: bad, rule: dead-key-refused}
  - initiator: {expect: completion, of: bad, status: error, queue: $via-tx, rule: error-queue}
  - initiator: {expect: nothing, rule: error-queue}
catches: [error-to-receive-queue, read-completes-twice]
