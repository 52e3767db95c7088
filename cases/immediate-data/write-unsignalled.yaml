format: 1
title: A write that asks for no completion of its own still delivers its immediate data
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {src: {size: page, fill: pattern}}
  target: {regions: {dst: {size: page, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: quiet, from: src, to: target.dst, data: 0x01010101, signal: no}
  - target:    {expect: completion, data: 0x01010101, rule: write-data-delivered, by: either}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: write-data-in-place}
  - initiator: {settle: ep}
  - initiator: {expect: nothing, of: quiet, rule: suppressed-silent}
catches: [unsignalled-loses-data, write-skips-last-byte, silent-operation-completes]
