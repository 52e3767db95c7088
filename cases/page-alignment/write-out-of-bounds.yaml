format: 1
title: A write that reaches one byte outside a region is refused and changes nothing outside it
about: >-
  The bytes on both sides share a page with the region. What a refused write leaves inside the
  region is not judged, since its earlier packets may have been placed.
needs: [target.exact-bounds]
vary:
  reach:
    byte-before: {size: 200, from: -1, to: 0}
    byte-past:   {size: 201, from: 201, to: 202}
    over-start:  {size: 200, from: -1, to: 199}
    over-end:    {size: 200, from: 1, to: 201}
    large:       {size: 256KiB, from: 0, to: 256KiB+1}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:
    regions:
      memory: {size: $size+200, later: yes}
      dst:    {over: memory(100..100+$size), access: [remote-write]}
  initiator: {regions: {src: {size: $size+1, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: inside, from: src(..$size), to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src(..$size), rule: write-works}
  - initiator: {write: outside, from: src(..$to-($from)), to: target.dst($from..$to),
                until: delivered}
  - initiator: {expect: refusal, of: outside, rule: out-of-bounds-refused}
  - target:    {expect: memory, at: memory(..100), equals: 0xEE, rule: out-of-bounds-harmless}
  - target:    {expect: memory, at: memory(100+$size..), equals: 0xEE, rule: out-of-bounds-harmless}
catches: [region-rounded-to-pages, region-one-byte-long]
