format: 1
title: A fenced write does not disturb the read before it
vary:
  len: [64, 2MiB]
parties:
  initiator: {regions: {dst: {size: $len}, new: {size: 8, fill: 0x22}}}
  target:    {regions: {data: {size: $len, fill: 0x11, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.data, to: dst}
  - initiator: {write: put, from: new, to: target.data($len-8..), fence: yes, until: delivered}
  - initiator: {await: get}
  - initiator: {expect: memory, at: dst, equals: 0x11, rule: fence-waits-for-read}
  - target:    {expect: memory, at: data($len-8..), equals: 0x22, rule: write-works, by: either}
catches: [read-falls-behind, write-skips-last-byte]
