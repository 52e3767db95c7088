format: 1
title: An unaligned read is exact at every short length, and around the sizes where paths change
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
  target:    {regions: {src: {size: $least+$count, offset: page-7, access: [remote-read]}}}
  initiator: {regions: {dst: {size: $least+$count, offset: page-2}}}
connect: [[initiator, target]]
steps:
  - repeat: $count
    steps:
      - target:    {fill: src, with: pattern}
      - initiator: {read: get, from: target.src(..$least+$i), to: dst(..$least+$i),
                    until: completed}
      - initiator: {expect: memory, at: dst(..$least+$i), equals: target.src(..$least+$i),
                    rule: transfer-exact, by: either}
      - initiator: {expect: memory, at: dst($least+$i..), equals: 0xEE, rule: transfer-exact}
catches: [read-drops-partial-page]
