format: 1
title: Whichever call posts it, a plain write is silent even straight after one with data
vary:
  form: [default, vector, message, inject]
parties:
  target:    {regions: {dst: {size: 24, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: first-slot, to: box(..4), if: data-consumes-receive}
  - target:    {receive: second-slot, to: box(4..), if: data-consumes-receive}
  - initiator: {write: first, from: src, to: target.dst(..8), data: 0x01010101, until: completed}
  - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
  - initiator: {write: plain, from: src, to: target.dst(8..16), form: $form}
  - initiator: {write: last, from: src, to: target.dst(16..), data: 0x02020202, until: completed}
  - target:    {expect: completion, data: 0x02020202, rule: plain-rdma-silent, by: either}
  - initiator: {settle: ep}
  - target:    {expect: nothing, rule: plain-rdma-silent}
catches: [plain-write-completes-at-target]
