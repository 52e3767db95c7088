format: 1
title: A key that was never used dies with its region too
needs: [not target.endpoint-frees-first]
vary:
  len: [8, 256KiB]
parties:
  target:
    regions:
      dst:  {size: $len, access: [remote-write]}
      twin: {size: $len, access: [remote-write]}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.twin, until: delivered}
  - target:    {control: memory, at: twin, equals: initiator.src, rule: write-works}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: second, rule: dead-key-refused}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [unused-key-survives-free]
