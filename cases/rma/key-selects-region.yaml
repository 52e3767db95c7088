format: 1
title: Among regions of one size, a write reaches the one whose key it bears
vary:
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:
    regions:
      a: {size: 64, access: [remote-write]}
      b: {size: 64, access: [remote-write]}
      c: {size: 64, access: [remote-write]}
  initiator: {regions: {src: {size: 192, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: to-b, from: src(64..128), to: target.b, until: delivered}
  - initiator: {write: to-c, from: src(128..), to: target.c, until: delivered}
  - initiator: {write: to-a, from: src(..64), to: target.a, until: delivered}
  - target:    {expect: memory, at: a, equals: initiator.src(..64), rule: key-selects-region}
  - target:    {expect: memory, at: b, equals: initiator.src(64..128), rule: key-selects-region}
  - target:    {expect: memory, at: c, equals: initiator.src(128..), rule: key-selects-region}
catches: [last-key-cached]
