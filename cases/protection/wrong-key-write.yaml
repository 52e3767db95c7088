format: 1
title: A write with a key that no region has is refused and changes nothing
vary:
  bits: [0x1, 0x40000000]
parties:
  target:    {regions: {dst: {size: 64, access: [remote-write]}}}
  initiator: {regions: {src: {size: 64, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src(..8), to: target.dst(..8), until: delivered}
  - target:    {control: memory, at: dst(..8), equals: initiator.src(..8), rule: write-works}
  - initiator: {write: bad, from: src(8..), to: target.dst(8..), flip-key: $bits, until: delivered}
  - initiator: {expect: refusal, of: bad, rule: wrong-key-refused}
  - target:    {expect: memory, at: dst(8..), equals: unchanged, rule: wrong-key-harmless}
catches: [key-low-bit-ignored]
