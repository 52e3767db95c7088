format: 1
title: A write of no bytes delivers its immediate data and changes no memory
about: This is the usual doorbell. It names a valid key and address, so that nothing else is tested.
vary:
  form: [default, message, inject]
parties:
  target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: first-slot, to: box(..4), if: data-consumes-receive}
  - target:    {receive: second-slot, to: box(4..), if: data-consumes-receive}
  - initiator: {write: full, from: src, to: target.dst, data: 0x01010101, until: completed}
  - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
  - target:    {fill: dst, with: 0xEE}
  - initiator: {write: empty, from: src(0..0), to: target.dst(0..0), data: 0x11223344, form: $form,
                status: success, rule: empty-write-data}
  - target:    {expect: completion, data: 0x11223344, rule: empty-write-data, by: either,
                convention: data-byte-order}
  - target:    {expect: memory, at: dst, equals: unchanged, rule: transfer-exact}
catches: [empty-transfer-loses-data, later-write-refused-yet-posted, later-write-one-byte-long]
