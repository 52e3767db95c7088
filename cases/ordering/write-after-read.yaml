format: 1
title: A read returns nothing of the write that was posted just after it
needs: [write-after-read, max_ordered >= 64]
vary:
  len: [64, min(2MiB max_ordered)]
parties:
  target:    {regions: {data: {size: $len, fill: 0x11, access: [remote-read, remote-write]}}}
  initiator: {regions: {dst: {size: $len}, new: {size: 8, fill: 0x22}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.data, to: dst}
  - initiator: {write: put, from: new, to: target.data($len-8..)}
  - initiator: {await: get}
  - initiator: {expect: memory, at: dst, equals: 0x11, rule: read-misses-later-write, by: either}
catches: [read-falls-behind]
