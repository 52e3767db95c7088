format: 1
title: A write with immediate data is held to its region's bounds like any other
about: It often takes a path of its own, with checks of its own.
needs: [target.exact-bounds]
vary:
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:
    regions:
      memory: {size: 400, later: yes}
      dst:    {over: memory(100..300), access: [remote-write]}
      box:    {size: 8}
  initiator: {regions: {src: {size: 200, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: first-slot, to: box(..4), if: data-consumes-receive}
  - target:    {receive: second-slot, to: box(4..), may-fail: yes, if: data-consumes-receive}
  - initiator: {write: inside, from: src, to: target.dst, data: 0x01010101, until: completed}
  - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
  - initiator: {write: outside, from: src, to: target.dst(1..201), data: 0x02020202,
                until: delivered}
  - initiator: {expect: refusal, of: outside, rule: out-of-bounds-refused}
  - target:    {expect: nothing, status: success, rule: refused-write-data-silent}
  - target:    {expect: memory, at: memory(300..), equals: 0xEE, rule: out-of-bounds-harmless}
catches: [region-one-byte-long]
