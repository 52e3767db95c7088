format: 1
title: FI_DELIVERY_COMPLETE as a default makes a plain write wait for its target
about: >-
  A write that the target refuses cannot have been processed, so its success would show that the
  level was not used.
needs: [ofi, default-delivery]
addressing: offset
parties:
  initiator:
    endpoints: {ep: {ofi.transmit-flags: FI_DELIVERY_COMPLETE}}
    regions: {src: {size: 64, fill: pattern}}
  target: {regions: {dst: {size: 64, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src, to: target.dst, level: delivery, until: completed}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: OFI-EP-14, by: initiator}
  - initiator: {write: bad, from: src, to: target.dst, flip-key: 0x1, level: delivery,
                until: completed}
  - initiator: {expect: refusal, of: bad, rule: OFI-EP-14, by: either}
catches: [key-low-bit-ignored, write-skips-last-byte]
