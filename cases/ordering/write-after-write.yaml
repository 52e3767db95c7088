format: 1
title: A short write stays on top of the long one before it
needs: [write-after-write, max_ordered >= 64]
vary:
  len: [64, min(2MiB max_ordered)]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
  initiator: {regions: {old: {size: $len, fill: 0x11}, new: {size: 8, fill: 0x22}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: old, to: target.dst}
  - initiator: {write: second, from: new, to: target.dst($len-8..), until: delivered}
  - initiator: {await: first}
  - target:    {expect: memory, at: dst($len-8..), equals: 0x22, rule: writes-in-order, by: either}
catches: [write-falls-behind]
