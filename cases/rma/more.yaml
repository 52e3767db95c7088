format: 1
title: Writes with FI_MORE take place once one without it follows
needs: [ofi]
parties:
  initiator: {regions: {src: {size: 24, fill: pattern}}}
  target:    {regions: {dst: {size: 24, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: a, from: src(..8), to: target.dst(..8), level: delivery, ofi.flags: FI_MORE}
  - initiator: {write: b, from: src(8..16), to: target.dst(8..16), level: delivery,
                ofi.flags: FI_MORE}
  - initiator: {write: c, from: src(16..), to: target.dst(16..), until: delivered}
  - initiator: {expect: completion, of: a, rule: OFI-RMA-14}
  - initiator: {expect: completion, of: b, rule: OFI-RMA-14}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: OFI-RMA-14, by: either}
catches: [more-loses-completion, write-skips-last-byte]
