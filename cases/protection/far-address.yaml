format: 1
title: A write far beyond its region is refused, also where the address wraps around
about: >-
  The first address is right in its low 32 bits. The second makes address plus length overflow, to a
  sum inside the region.
needs: [ofi]
addressing: offset
vary:
  distance: [0x100000000, 0xFFFFFFFFFFFFFFF8]
parties:
  target:    {regions: {dst: {size: 64, access: [remote-write]}}}
  initiator: {regions: {src: {size: 16, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src, to: target.dst(48..), until: delivered}
  - target:    {control: memory, at: dst(48..), equals: initiator.src, rule: write-works}
  - initiator: {write: bad, from: src, to: target.dst(..16), ofi.add-to-address: $distance,
                until: delivered}
  - initiator: {expect: refusal, of: bad, rule: out-of-bounds-refused}
  - target:    {expect: memory, at: dst(..48), equals: unchanged, rule: out-of-bounds-harmless}
catches: [address-cut-to-32-bits]
