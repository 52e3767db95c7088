format: 1
title: At the default completion level too, a write changes nothing outside its region
about: Such a write may report success before its target has seen it, so only the memory is judged.
needs: [target.exact-bounds]
vary:
  reach:
    byte-before: {from: -1, to: 0}
    byte-past:   {from: 200, to: 201}
    over-end:    {from: 1, to: 201}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:
    regions:
      memory: {size: 400, later: yes}
      dst:    {over: memory(100..300), access: [remote-write]}
  initiator: {regions: {src: {size: 200, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: inside, from: src, to: target.dst, until: delivered}
  - target:    {control: memory, at: dst, equals: initiator.src, rule: write-works}
  - initiator: {write: outside, from: src(..$to-($from)), to: target.dst($from..$to), may-fail: yes}
  - initiator: {settle: ep}
  - target:    {expect: memory, at: memory(..100), equals: 0xEE, rule: out-of-bounds-harmless}
  - target:    {expect: memory, at: memory(300..), equals: 0xEE, rule: out-of-bounds-harmless}
catches: [region-rounded-to-pages, region-one-byte-long]
