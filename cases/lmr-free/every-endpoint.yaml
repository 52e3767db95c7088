format: 1
title: A freed region's key is dead on every endpoint that had used it
needs: [zone-regions]
vary:
  via: [one, two]
parties:
  target:
    endpoints: [one, two]
    regions: {dst: {size: page, access: [remote-write]}}
  initiator:
    endpoints: [one, two]
    regions: {src: {size: page, fill: pattern}}
connect: [[initiator.one, target.one], [initiator.two, target.two]]
steps:
  - initiator: {write: head, endpoint: one, from: src(..8), to: target.dst(..8), until: delivered}
  - initiator: {write: tail, endpoint: two, from: src(8..), to: target.dst(8..), until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - target:    {fill: dst, with: 0xDD}
  - target:    {free: dst}
  - initiator: {write: late, endpoint: $via, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: late, rule: dead-key-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [used-key-survives-free]
