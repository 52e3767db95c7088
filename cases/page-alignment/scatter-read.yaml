format: 1
title: A read fills unaligned segments in the order of their list, and not the gap between them
vary:
  len: [2, page+3, 100KiB+1]
parties:
  initiator: {regions: {dst: {size: 2*$len+1, offset: page-1}}}
  target:    {regions: {src: {size: 2*$len, offset: 5, fill: pattern, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.src, to: [dst($len+1..), dst(..$len)], until: completed}
  - initiator: {expect: memory, at: dst($len+1..), equals: target.src(..$len),
                rule: scatter-in-order}
  - initiator: {expect: memory, at: dst(..$len), equals: target.src($len..), rule: scatter-in-order}
  - initiator: {expect: memory, at: dst($len..$len+1), equals: 0xEE, rule: scatter-in-order}
catches: [segments-sorted-by-address, read-spoils-byte-after]
