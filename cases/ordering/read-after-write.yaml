format: 1
title: A read sees the write that was posted just before it
needs: [read-after-write, max_ordered >= 64]
vary:
  len: [64, min(2MiB max_ordered)]
parties:
  target:    {regions: {dst: {size: $len, access: [remote-read, remote-write]}}}
  initiator: {regions: {src: {size: $len, fill: pattern}, back: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst}
  - initiator: {read: get, from: target.dst($len-8..), to: back, until: completed}
  - initiator: {expect: memory, at: back, equals: src($len-8..), rule: read-sees-write, by: either}
catches: [write-falls-behind]
