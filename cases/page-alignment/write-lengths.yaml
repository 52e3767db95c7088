format: 1
title: An unaligned write is exact at every short length, and around the sizes where paths change
about: Implementations switch between inline, buffered and direct transfers near powers of two.
vary:
  lengths:
    1-to-130: {least: 1, count: 130}
    256:      {least: 255, count: 3}
    1KiB:     {least: 1KiB-1, count: 3}
    4KiB:     {least: 4KiB-1, count: 3}
    16KiB:    {least: 16KiB-1, count: 3}
    64KiB:    {least: 64KiB-1, count: 3}
    256KiB:   {least: 256KiB-1, count: 3}
parties:
  target:    {regions: {dst: {size: $least+$count, offset: page-7, access: [remote-write]}}}
  initiator: {regions: {src: {size: $least+$count, offset: page-2}}}
connect: [[initiator, target]]
steps:
  - repeat: $count
    steps:
      - initiator: {fill: src, with: pattern}
      - initiator: {write: put, from: src(..$least+$i), to: target.dst(..$least+$i),
                    until: delivered}
      - target:    {expect: memory, at: dst(..$least+$i), equals: initiator.src(..$least+$i),
                    rule: transfer-exact, by: either}
      - target:    {expect: memory, at: dst($least+$i..), equals: 0xEE, rule: transfer-exact}
catches: [write-of-64k-is-empty]
