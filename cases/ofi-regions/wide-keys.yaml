format: 1
title: Keys that differ only above bit 31 name different regions
needs: [ofi, target.chosen-keys, key_bits >= 64]
addressing: offset
parties:
  target:
    regions:
      low: {size: 8, key: 0x1234, access: [remote-write]}
      high: {size: 8, key: 0x7654321000001234, access: [remote-read, remote-write],
             later: yes}
  initiator: {regions: {src: {size: 16, fill: pattern}, copy: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {register: high, facts: {key: 0x7654321000001234}, rule: OFI-MR-14, stop: yes}
  - initiator: {write: one, from: src(..8), to: target.low, until: delivered}
  - initiator: {write: two, from: src(8..), to: target.high, until: delivered}
  - target:    {expect: memory, at: low, equals: initiator.src(..8), rule: OFI-MR-14, by: either}
  - target:    {expect: memory, at: high, equals: initiator.src(8..), rule: OFI-MR-14, by: either}
  - initiator: {read: get, from: target.high, to: copy, until: completed}
  - initiator: {expect: memory, at: copy, equals: src(8..), rule: OFI-MR-14, by: either}
catches: [key-cut-to-32-bits, write-moves-nothing]
