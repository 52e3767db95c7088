format: 1
title: A write joins unaligned segments in the order of their list, not of their addresses
vary:
  len: [2, page+3, 100KiB+1]
parties:
  initiator: {regions: {src: {size: 3*$len, offset: page-1, fill: pattern}}}
  target:    {regions: {dst: {size: 2*$len+1, offset: 5, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: [src(2*$len..), src($len..$len+1), src(..$len)], to: target.dst,
                until: delivered}
  - target:    {expect: memory, at: dst, rule: gather-in-order, by: initiator,
                equals: [initiator.src(2*$len..), initiator.src($len..$len+1),
                         initiator.src(..$len)]}
catches: [segments-sorted-by-address]
