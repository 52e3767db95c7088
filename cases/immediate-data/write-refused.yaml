format: 1
title: A write with a dead key does not tell its target that data has arrived
needs: [not target.endpoint-frees-first]
vary:
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: 300, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 300, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: first-slot, to: box(..4), if: data-consumes-receive}
  - target:    {receive: second-slot, to: box(4..), may-fail: yes, if: data-consumes-receive}
  - initiator: {write: first, from: src, to: target.dst, data: 0x01010101, until: completed}
  - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
  - target:    {fill: dst, with: 0xEE}
  - target:    {free: dst}
  - initiator: {write: second, from: src, to: target.dst, data: 0x02020202, may-fail: yes}
  - initiator: {settle: ep}
  - target:    {expect: nothing, status: success, rule: refused-write-data-silent}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free]
