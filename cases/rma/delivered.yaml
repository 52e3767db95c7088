format: 1
title: A write that is delivery-complete is in the target's memory
needs: [delivery-complete]
vary:
  len: [1, 300, 64KiB, 2MiB]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, level: delivery, until: completed}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: delivered-in-place,
                by: either}
catches: [delivery-reported-early]
