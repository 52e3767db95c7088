format: 1
title: An unaligned write is exact at every short length, and around the sizes where paths change
about: Implementations switch between inline, buffered and direct transfers at round sizes.
vary:
  lengths:
    1-to-130:    {count: 130, most: 130, len: 1+$i}
    every-256:   {count: 48, most: 4KiB+1, len: ($i/3+1)*256+$i%3-1}
    every-4KiB:  {count: 45, most: 64KiB+1, len: ($i/3+2)*4KiB+$i%3-1}
    every-64KiB: {count: 9, most: 256KiB+1, len: ($i/3+2)*64KiB+$i%3-1}
parties:
  target:    {regions: {dst: {size: $most+1, offset: page-7, access: [remote-write]}}}
  initiator: {regions: {src: {size: $most+1, offset: page-2}}}
connect: [[initiator, target]]
steps:
  - repeat: $count
    steps:
      - initiator: {fill: src, with: pattern}
      - initiator: {write: put, from: src(..$len), to: target.dst(..$len), until: delivered}
      - target:    {expect: memory, at: dst(..$len), equals: initiator.src(..$len),
                    rule: transfer-exact, by: either}
      - target:    {expect: memory, at: dst($len..), equals: 0xEE, rule: transfer-exact}
catches: [write-of-64k-is-empty, registration-clears-ends]
